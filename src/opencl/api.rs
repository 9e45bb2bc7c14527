//! The OpenCL library, and the 1.2 entry points that Hearth calls.

use super::{Error, Result, advice::install_driver};
use crate::text::{Problem, msg};
use libloading::Library;
use opencl_sys::{cl_function_types as types, *};
use std::{
    ffi::c_void,
    path::Path,
    ptr,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// A helper trait that takes the `Option` off the function types of `opencl_sys`.
pub(super) trait Nullable {
    type Function;
}

impl<T> Nullable for Option<T> {
    type Function = T;
}

macro_rules! entry_points {
    ($($name:ident: $type:ident,)*) => {
        /// The functions of the loaded OpenCL library.
        #[allow(non_snake_case)]
        pub(super) struct OpenclApi {
            $(pub $name: <types::$type as Nullable>::Function,)*
        }

        impl OpenclApi {
            /// Fails with the name of the first entry point that the library lacks.
            fn resolve(library: &'static Library) -> std::result::Result<Self, &'static str> {
                Ok(Self {
                    // SAFETY: the type is the specification's for this name, and the library stays.
                    $($name: *unsafe { library.get(stringify!($name)) }
                        .map_err(|_| stringify!($name))?,)*
                })
            }
        }
    };
}

entry_points! {
    clGetPlatformIDs: clGetPlatformIDs_t,
    clGetPlatformInfo: clGetPlatformInfo_t,
    clGetDeviceIDs: clGetDeviceIDs_t,
    clGetDeviceInfo: clGetDeviceInfo_t,
    clCreateContext: clCreateContext_t,
    clReleaseContext: clReleaseContext_t,
    clCreateCommandQueue: clCreateCommandQueue_t,
    clReleaseCommandQueue: clReleaseCommandQueue_t,
    clCreateBuffer: clCreateBuffer_t,
    clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_t,
    clReleaseMemObject: clReleaseMemObject_t,
    clCreateProgramWithSource: clCreateProgramWithSource_t,
    clCreateProgramWithBinary: clCreateProgramWithBinary_t,
    clBuildProgram: clBuildProgram_t,
    clGetProgramInfo: clGetProgramInfo_t,
    clGetProgramBuildInfo: clGetProgramBuildInfo_t,
    clReleaseProgram: clReleaseProgram_t,
    clCreateKernel: clCreateKernel_t,
    clSetKernelArg: clSetKernelArg_t,
    clReleaseKernel: clReleaseKernel_t,
    clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_t,
    clEnqueueReadBuffer: clEnqueueReadBuffer_t,
    clEnqueueWriteBuffer: clEnqueueWriteBuffer_t,
    clEnqueueMapBuffer: clEnqueueMapBuffer_t,
    clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_t,
    clFlush: clFlush_t,
    clFinish: clFinish_t,
    clGetEventInfo: clGetEventInfo_t,
    clGetEventProfilingInfo: clGetEventProfilingInfo_t,
    clReleaseEvent: clReleaseEvent_t,
}

impl OpenclApi {
    /// Opens `file`, or the system's library. It is never unloaded: drivers leave threads running.
    pub fn load(file: Option<&Path>) -> std::result::Result<&'static Self, Problem> {
        let name = file.unwrap_or(Path::new(SYSTEM_LIBRARY));
        let remedy = match file {
            Some(_) => msg!(give_other_opencl_loader),
            None => install_driver(),
        };
        // SAFETY: loading runs the library's initialisers, which is what the user asked for.
        let library = unsafe { file.map_or_else(|| system_library(), |file| Library::new(file)) };
        let library = library.map_err(|error| {
            let why = anyhow::Error::from(error).root_cause().to_string();
            Problem::new(msg!(opencl_library_not_loaded, name, why), remedy.clone())
        })?;
        let api = Self::resolve(Box::leak(Box::new(library))).map_err(|symbol| {
            Problem::new(msg!(opencl_library_lacks_function, name, symbol), remedy)
        })?;
        Ok(Box::leak(Box::new(api)))
    }
}

const SYSTEM_LIBRARY: &str = if cfg!(windows) {
    "OpenCL.dll"
} else {
    "libOpenCL.so.1"
};

#[cfg(not(windows))]
unsafe fn system_library() -> std::result::Result<Library, libloading::Error> {
    // SAFETY: the caller accepts that loading runs the library's initialisers.
    unsafe { Library::new(SYSTEM_LIBRARY) }
}

/// Loads the library from the system folder alone, because a DLL of that name beside a download
/// must not be run.
#[cfg(windows)]
unsafe fn system_library() -> std::result::Result<Library, libloading::Error> {
    use libloading::os::windows::{LOAD_LIBRARY_SEARCH_SYSTEM32, Library};
    // SAFETY: the caller accepts that loading runs the library's initialisers.
    unsafe { Library::load_with_flags(SYSTEM_LIBRARY, LOAD_LIBRARY_SEARCH_SYSTEM32) }
        .map(Into::into)
}

/// Makes a call that returns a status. Its arguments must be valid, so it needs an `unsafe` block.
macro_rules! call {
    ($api:expr, $name:ident($($argument:expr),* $(,)?)) => {
        $crate::opencl::Error::check(stringify!($name), ($api.$name)($($argument),*))
    };
}

/// Like `call!`, for a call that returns an object, and its status through a last argument.
macro_rules! create {
    ($api:expr, $name:ident($($argument:expr),* $(,)?)) => {{
        let mut status = 0;
        let object = ($api.$name)($($argument,)* &mut status);
        $crate::opencl::Error::check(stringify!($name), status).map(|()| object)
    }};
}

pub(super) use call;
pub(super) use create;

static HANDLES: AtomicUsize = AtomicUsize::new(0);

/// Returns how many OpenCL objects this process has made and not released.
pub fn live_objects() -> usize {
    HANDLES.load(Relaxed)
}

/// One owned reference to an OpenCL object, which is released on drop.
pub(super) struct Handle {
    pub raw: *mut c_void,
    release: unsafe extern "C" fn(*mut c_void) -> cl_int,
}

// SAFETY: OpenCL's calls are thread-safe, but for clSetKernelArg, which here needs `&mut Kernel`.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Handle {
    /// # Safety
    /// `raw` is a live object of the kind that `release` takes, and the caller's reference to it
    /// passes to the handle.
    pub unsafe fn new(
        raw: *mut c_void,
        release: unsafe extern "C" fn(*mut c_void) -> cl_int,
    ) -> Self {
        HANDLES.fetch_add(1, Relaxed);
        Self { raw, release }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: by `new`'s contract. After a failed release there is nothing else to try.
        unsafe { (self.release)(self.raw) };
        HANDLES.fetch_sub(1, Relaxed);
    }
}

/// A `clGet*Info` call that still needs its last three arguments: the size of the buffer, the
/// buffer, and where to write the value's size.
pub(super) trait InfoQuery: Fn(usize, *mut c_void, *mut usize) -> Result<()> {}
impl<F: Fn(usize, *mut c_void, *mut usize) -> Result<()>> InfoQuery for F {}

pub(super) fn query_bytes(query: impl InfoQuery) -> Result<Vec<u8>> {
    let mut size = 0;
    query(0, ptr::null_mut(), &mut size)?;
    let mut bytes = vec![0; size];
    if size > 0 {
        query(size, bytes.as_mut_ptr().cast(), ptr::null_mut())?;
    }
    Ok(bytes)
}

/// Queries a string and trims it. Drivers pad their strings with spaces, and Wine with NULs.
pub(super) fn query_text(query: impl InfoQuery) -> Result<String> {
    let bytes = query_bytes(query)?;
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    Ok(String::from_utf8_lossy(text).trim().to_owned())
}

pub(super) fn query_value<T: bytemuck::Pod>(
    query: impl InfoQuery,
) -> std::result::Result<T, Error> {
    let mut value = T::zeroed();
    query(size_of::<T>(), (&raw mut value).cast(), ptr::null_mut())?;
    Ok(value)
}

//! The driver underneath, and the one context and queue that a process has on it.

use crate::{faults::Result, state::SCENARIO};
use libloading::Library;
use opencl_sys::*;
use std::{ffi::c_void, ptr, sync::LazyLock};

pub static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| unsafe { Library::new("libOpenCL.so.1") }.unwrap());

/// Calls the system's library. The function is named by its type in `opencl_sys`.
macro_rules! real {
    ($type:ident($($argument:expr),*)) => {{
        let name = stringify!($type).trim_end_matches("_t");
        let function: opencl_sys::cl_function_types::$type =
            *$crate::real::LIBRARY.get(name).unwrap();
        function.unwrap()($($argument),*)
    }};
}

/// Likewise, for a function that returns an object and its status through a last argument.
macro_rules! create {
    ($type:ident($($argument:expr),*)) => {{
        let mut status = 0;
        let object = $crate::real::real!($type($($argument,)* &mut status));
        $crate::faults::check(status).map(|()| object)
    }};
}

pub(crate) use create;
pub(crate) use real;

pub struct Host {
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

unsafe impl Send for Host {}
unsafe impl Sync for Host {}

pub static HOST: LazyLock<Host> = LazyLock::new(|| unsafe { open() }.unwrap());

unsafe fn open() -> Result<Host> {
    let wanted = SCENARIO.wraps.as_deref().unwrap_or("Portable");
    let (mut platforms, mut count) = ([ptr::null_mut(); 16], 0);
    real!(clGetPlatformIDs_t(16, platforms.as_mut_ptr(), &mut count));
    let is_wanted = |&platform: &cl_platform_id| {
        let mut name = [0u8; 256];
        let (value, size) = (name.as_mut_ptr().cast(), ptr::null_mut());
        real!(clGetPlatformInfo_t(
            platform,
            CL_PLATFORM_NAME,
            256,
            value,
            size
        ));
        name.starts_with(wanted.as_bytes())
    };
    let platform = platforms.into_iter().take(count as usize).find(is_wanted);
    let platform = platform.unwrap_or_else(|| panic!("no platform is named {wanted}…"));
    let mut device = ptr::null_mut();
    real!(clGetDeviceIDs_t(
        platform,
        CL_DEVICE_TYPE_ALL,
        1,
        &mut device,
        &mut count
    ));
    let context = create!(clCreateContext_t(
        ptr::null(),
        1,
        &device,
        None,
        ptr::null_mut()
    ))?;
    let queue = create!(clCreateCommandQueue_t(
        context,
        device,
        CL_QUEUE_PROFILING_ENABLE
    ))?;
    Ok(Host {
        device,
        context,
        queue,
    })
}

/// The last three arguments of every `clGet*Info`.
pub struct Answer(pub usize, pub *mut c_void, pub *mut usize);

impl Answer {
    pub unsafe fn bytes(self, bytes: &[u8]) -> Result {
        let Self(room, value, size) = self;
        if !value.is_null() {
            if room < bytes.len() {
                return Err(CL_INVALID_VALUE);
            }
            value.copy_from(bytes.as_ptr().cast(), bytes.len());
        }
        if let Some(size) = size.as_mut() {
            *size = bytes.len();
        }
        Ok(())
    }

    pub unsafe fn text(self, text: &str) -> Result {
        self.bytes(format!("{text}\0").as_bytes())
    }

    pub unsafe fn value(self, value: impl bytemuck::Pod) -> Result {
        self.bytes(bytemuck::bytes_of(&value))
    }
}

//! Compiled programs, the cache of their binaries, and their kernels.

use super::{
    Buffer, Context, Device, Result,
    api::{Handle, call, create, query_text, query_value},
};
use crate::os::FileCache;
use opencl_sys::*;
use std::{
    ffi::{CStr, CString},
    ptr,
};

/// OpenCL code that has been compiled for one device.
pub struct Program {
    context: Context,
    handle: Handle,
}

impl Program {
    /// Returns a binary's name in the cache: a hash of the device, driver, options and source.
    pub fn cache_key(device: &Device, source: &str, options: &CStr) -> String {
        let Device {
            platform_name,
            reported_name,
            version,
            driver_version,
            ..
        } = device;
        let all = format!(
            "{platform_name}\n{reported_name}\n{version}\n{driver_version}\n{options:?}\n{source}"
        );
        blake3::hash(all.as_bytes()).to_hex()[..32].to_owned()
    }

    /// Loads the binary that `cache` holds under its key, or else compiles and keeps one there.
    pub fn build(
        context: &Context,
        source: &str,
        options: &CStr,
        cache: Option<(&FileCache, &str)>,
    ) -> Result<Self> {
        let kept = cache.and_then(|(file_cache, key)| file_cache.get(key));
        if let Some(Ok(program)) = kept.map(|it| Self::from_binary(context, it.as_ref(), options)) {
            return Ok(program);
        }
        let (mut text, length) = (source.as_ptr().cast(), source.len());
        // SAFETY: there is one string, of the length given.
        let program = unsafe {
            let raw = create!(
                context.api,
                clCreateProgramWithSource(context.handle.raw, 1, &mut text, &length)
            )?;
            Self::compile(context, raw, options)?
        };
        if let Some((file_cache, key)) = cache
            && let Ok(binary) = program.binary()
        {
            file_cache.put(key, &binary);
        }
        Ok(program)
    }

    fn from_binary(context: &Context, binary: &[u8], options: &CStr) -> Result<Self> {
        // SAFETY: there is one device and one binary, of the length given.
        unsafe {
            let raw = create!(
                context.api,
                clCreateProgramWithBinary(
                    context.handle.raw,
                    1,
                    &context.device(),
                    &binary.len(),
                    &mut binary.as_ptr(),
                    ptr::null_mut()
                )
            )?;
            Self::compile(context, raw, options)
        }
    }

    /// # Safety
    /// `raw` is a new program of `context`, which the result owns.
    unsafe fn compile(context: &Context, raw: cl_program, options: &CStr) -> Result<Self> {
        let api = context.api;
        // SAFETY: the caller promises that `raw` is a new program, and the options end in a NUL.
        let (handle, built) = unsafe {
            (
                Handle::new(raw, api.clReleaseProgram),
                call!(
                    api,
                    clBuildProgram(
                        raw,
                        1,
                        &context.device(),
                        options.as_ptr(),
                        None,
                        ptr::null_mut()
                    )
                ),
            )
        };
        let program = Self {
            context: context.clone(),
            handle,
        };
        match built {
            Ok(()) => Ok(program),
            Err(mut error) => {
                error.build_log = program.log();
                Err(error)
            }
        }
    }

    /// Returns the compiler's log, which may be empty.
    pub fn log(&self) -> String {
        let (context, raw) = (&self.context, self.handle.raw);
        // SAFETY: the program is live, and the query gives the room that it says.
        query_text(|room, value, size| unsafe {
            call!(
                context.api,
                clGetProgramBuildInfo(
                    raw,
                    context.device(),
                    CL_PROGRAM_BUILD_LOG,
                    room,
                    value,
                    size
                )
            )
        })
        .unwrap_or_default()
    }

    fn binary(&self) -> Result<Vec<u8>> {
        // SAFETY: the program is live. It has one device, so one size and one binary, for which
        // the last query is given room.
        let query = |name, room, value, size| unsafe {
            call!(
                self.context.api,
                clGetProgramInfo(self.handle.raw, name, room, value, size)
            )
        };
        let length =
            query_value(|room, value, size| query(CL_PROGRAM_BINARY_SIZES, room, value, size))?;
        let mut binary = vec![0u8; length];
        let mut pointer = binary.as_mut_ptr();
        query(
            CL_PROGRAM_BINARIES,
            size_of_val(&pointer),
            (&raw mut pointer).cast(),
            ptr::null_mut(),
        )?;
        Ok(binary)
    }

    pub fn kernel(&self, name: &'static str) -> Result<Kernel> {
        let api = self.context.api;
        let c_name = CString::new(name).expect("a name without a NUL");
        // SAFETY: the program is live and built. The kernel keeps it alive from here on.
        let handle = unsafe {
            let raw = create!(api, clCreateKernel(self.handle.raw, c_name.as_ptr()))
                .map_err(|error| error.about(format!("the kernel {name}")))?;
            Handle::new(raw, api.clReleaseKernel)
        };
        Ok(Kernel {
            context: self.context.clone(),
            handle,
            name,
        })
    }
}

/// A value to pass to a kernel: a buffer on the device, or plain bytes.
#[derive(Clone, Copy)]
pub enum KernelArgument<'a> {
    Buffer(&'a Buffer),
    /// A number or a struct, passed by value.
    Bytes(&'a [u8]),
}

impl<'a> KernelArgument<'a> {
    pub fn value(value: &'a impl bytemuck::Pod) -> Self {
        Self::Bytes(bytemuck::bytes_of(value))
    }
}

/// One function of a compiled [`Program`], which can be launched on the device.
pub struct Kernel {
    context: Context,
    pub(super) handle: Handle,
    pub(super) name: &'static str,
}

impl Kernel {
    /// Each argument comes with its name, for errors.
    pub(super) fn set_arguments(&mut self, arguments: &[(&str, KernelArgument)]) -> Result<()> {
        for (index, (name, argument)) in (0..).zip(arguments) {
            let (size, value) = match argument {
                KernelArgument::Buffer(buffer) => {
                    (size_of::<cl_mem>(), (&raw const buffer.handle.raw).cast())
                }
                KernelArgument::Bytes(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            };
            // SAFETY: `value` points at `size` bytes, which the driver copies.
            unsafe {
                call!(
                    self.context.api,
                    clSetKernelArg(self.handle.raw, index, size, value)
                )
            }
            .map_err(|error| {
                error.about(format!(
                    "argument {index} ({name}) of the kernel {}",
                    self.name
                ))
            })?;
        }
        Ok(())
    }
}

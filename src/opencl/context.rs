//! A context on one device, and its buffers.

use super::{
    Device, Error, Result,
    api::{Handle, OpenclApi, create},
};
use crate::text;
use opencl_sys::*;
use std::{ffi::c_void, mem, ptr, sync::Arc};

/// An OpenCL context on one device, in which its buffers, programs and queues are made. Clones
/// share the context.
#[derive(Clone)]
pub struct Context {
    pub(super) api: &'static OpenclApi,
    pub(super) handle: Arc<Handle>,
    /// A `cl_device_id`, which lives as long as the process and may go to any thread.
    device: usize,
    create_buffer_nv: Option<CreateBufferNv>,
}

/// The function `clCreateBufferNV`, which takes NVIDIA's own flags after OpenCL's.
type CreateBufferNv = unsafe extern "C" fn(
    cl_context,
    cl_mem_flags,
    cl_bitfield,
    usize,
    *mut c_void,
    *mut cl_int,
) -> cl_mem;
const CL_MEM_LOCATION_HOST_NV: cl_bitfield = 1;

impl Context {
    /// # Safety
    /// `api` listed `platform`, and `device` on it.
    pub(super) unsafe fn new(
        api: &'static OpenclApi,
        platform: cl_platform_id,
        device: cl_device_id,
        described: &Device,
    ) -> Result<Self> {
        let properties = [CL_CONTEXT_PLATFORM, platform as cl_context_properties, 0];
        // SAFETY: the properties end in 0, and there is one device.
        let handle = unsafe {
            let raw = create!(
                api,
                clCreateContext(properties.as_ptr(), 1, &device, None, ptr::null_mut())
            )?;
            Handle::new(raw, api.clReleaseContext)
        };
        // SAFETY: the extension gives the function this type, and a null pointer becomes `None`.
        let create_buffer_nv = described
            .has_extension("cl_nv_create_buffer")
            .then(|| unsafe {
                let address = (api.clGetExtensionFunctionAddressForPlatform)(
                    platform,
                    c"clCreateBufferNV".as_ptr(),
                );
                mem::transmute::<*mut c_void, Option<CreateBufferNv>>(address)
            });
        Ok(Self {
            api,
            handle: Arc::new(handle),
            device: device.expose_provenance(),
            create_buffer_nv: create_buffer_nv.flatten(),
        })
    }

    pub(super) fn device(&self) -> cl_device_id {
        ptr::with_exposed_provenance_mut(self.device)
    }

    /// Creates a buffer on the device. Many drivers allocate the memory only when it is first used.
    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        self.buffer_with(CL_MEM_READ_WRITE, bytes)
    }

    /// Asks for a buffer that stays in the PC's memory. Only its speed can show whether it does. AMD's
    /// runtime and Mesa take OpenCL's own flag for that, while NVIDIA's driver would copy it to the card.
    pub fn host_buffer(&self, bytes: usize) -> Result<Buffer> {
        let Some(create) = self.create_buffer_nv else {
            return self.buffer_with(CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes);
        };
        let mut status = 0;
        // SAFETY: the context is live, and neither flag takes a host pointer.
        let handle = unsafe {
            let raw = create(
                self.handle.raw,
                CL_MEM_READ_WRITE,
                CL_MEM_LOCATION_HOST_NV,
                bytes,
                ptr::null_mut(),
                &mut status,
            );
            Error::check("clCreateBufferNV", status)?;
            Handle::new(raw, self.api.clReleaseMemObject)
        };
        Ok(Buffer { handle })
    }

    pub(super) fn buffer_with(&self, flags: cl_mem_flags, bytes: usize) -> Result<Buffer> {
        // SAFETY: the context is live, and no flag used here takes a host pointer.
        let handle = unsafe {
            let raw = create!(
                self.api,
                clCreateBuffer(self.handle.raw, flags, bytes, ptr::null_mut())
            )
            .map_err(|error| error.about(format!("a buffer of {}", text::memory(bytes as u64))))?;
            Handle::new(raw, self.api.clReleaseMemObject)
        };
        Ok(Buffer { handle })
    }
}

/// A block of memory on the device. After a drop, the driver keeps the memory until the commands
/// that use it have finished.
pub struct Buffer {
    pub(super) handle: Handle,
}

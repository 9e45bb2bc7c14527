//! A context on one device, and its buffers.

use super::{
    Result,
    api::{Handle, OpenclApi, create},
};
use crate::text;
use opencl_sys::*;
use std::{ptr, sync::Arc};

/// An OpenCL context on one device, in which its buffers, programs and queues are made. Clones
/// share the context.
#[derive(Clone)]
pub struct Context {
    pub(super) api: &'static OpenclApi,
    pub(super) handle: Arc<Handle>,
    /// A `cl_device_id`, which lives as long as the process and may go to any thread.
    device: usize,
}

impl Context {
    /// # Safety
    /// `api` listed `platform`, and `device` on it.
    pub(super) unsafe fn new(
        api: &'static OpenclApi,
        platform: cl_platform_id,
        device: cl_device_id,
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
        Ok(Self {
            api,
            handle: Arc::new(handle),
            device: device.expose_provenance(),
        })
    }

    pub(super) fn device(&self) -> cl_device_id {
        ptr::with_exposed_provenance_mut(self.device)
    }

    /// Creates a buffer on the device. Many drivers allocate the memory only when it is first used.
    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        self.buffer_with(CL_MEM_READ_WRITE, bytes)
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

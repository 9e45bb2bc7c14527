//! A kernel's results, which come back without blocking.

use super::{
    Buffer, Event, Queue, Result,
    api::{call, create},
};
use bytemuck::Pod;
use opencl_sys::*;
use std::ptr;

/// A buffer on the device that holds one `T`, which a kernel fills and the host fetches without
/// blocking.
pub struct ResultBuffer<T: Pod> {
    queue: Queue,
    buffer: Buffer,
    /// Host memory that the driver owns and has pinned, so that copies need no thread to wait on
    /// them. It holds the fetched value, then one that stays zero.
    staging: Buffer,
    mapped: *mut T,
    fetch: Option<Event>,
}

impl<T: Pod> ResultBuffer<T> {
    /// The value starts as zeros.
    pub fn new(queue: &Queue) -> Result<Self> {
        let context = &queue.context;
        let buffer = context.buffer(size_of::<T>())?;
        queue.write(&buffer, 0, &[T::zeroed()])?;
        let bytes = 2 * size_of::<T>();
        let staging = context.buffer_with(CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes)?;
        // SAFETY: the map blocks, and gives `bytes` that are aligned for any OpenCL type.
        let mapped = unsafe {
            let mapped: *mut T = create!(
                context.api,
                clEnqueueMapBuffer(
                    queue.handle.raw,
                    staging.handle.raw,
                    CL_TRUE,
                    CL_MAP_READ | CL_MAP_WRITE,
                    0,
                    bytes,
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )?
            .cast();
            mapped.write_bytes(0, 2);
            mapped
        };
        Ok(Self {
            queue: queue.clone(),
            buffer,
            staging,
            mapped,
            fetch: None,
        })
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Queues a copy of the value's first `bytes` to the host, behind the launch that `filler` stands for,
    /// and sends both to the device. The rest of the fetched value is out of date.
    pub fn fetch(&mut self, filler: &Event, bytes: usize) -> Result<()> {
        self.fetch = None;
        // SAFETY: the mapping outlives the copy (see `drop`), and is not read until it is done.
        let fetch = self.queue.enqueue(filler.kernel, |event| unsafe {
            call!(
                self.queue.context.api,
                clEnqueueReadBuffer(
                    self.queue.handle.raw,
                    self.buffer.handle.raw,
                    CL_FALSE,
                    0,
                    bytes.min(size_of::<T>()),
                    self.mapped.cast(),
                    0,
                    ptr::null(),
                    event
                )
            )
        });
        self.fetch = Some(fetch?);
        self.queue.flush()
    }

    /// Returns the value, or `None` until the last fetch is done.
    pub fn fetched(&self) -> Result<Option<T>> {
        let is_done = self.fetch.as_ref().map_or(Ok(false), Event::is_done)?;
        // SAFETY: the queue is in order, so no copy is under way, and any bytes make a `T`.
        Ok(is_done.then(|| unsafe { self.mapped.read() }))
    }

    /// Queues a write that sets the value's first `bytes` on the device back to zeros.
    pub fn clear(&mut self, bytes: usize) -> Result<()> {
        // SAFETY: the mapping outlives the copy, and nothing writes to its second half.
        unsafe {
            call!(
                self.queue.context.api,
                clEnqueueWriteBuffer(
                    self.queue.handle.raw,
                    self.buffer.handle.raw,
                    CL_FALSE,
                    0,
                    bytes.min(size_of::<T>()),
                    self.mapped.add(1).cast(),
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )
        }
    }
}

impl<T: Pod> Drop for ResultBuffer<T> {
    fn drop(&mut self) {
        let (api, queue) = (self.queue.context.api, self.queue.handle.raw);
        let (staging, mapped) = (self.staging.handle.raw, self.mapped.cast());
        // SAFETY: the unmap is queued behind every copy, and nothing uses the pointer afterwards.
        // After a failure there is nothing else to try.
        unsafe {
            (api.clEnqueueUnmapMemObject)(queue, staging, mapped, 0, ptr::null(), ptr::null_mut());
            (api.clFinish)(queue);
        }
    }
}

//! An in-order queue with profiling, and its events.

use super::{
    Buffer, Context, Error, Kernel, KernelArgument, Result,
    api::{Handle, OpenclApi, call, create, query_value},
};
use bytemuck::Pod;
use opencl_sys::*;
use std::{
    ptr,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Instant,
};

/// A queue of commands that one device runs in order and times. Clones share the queue.
#[derive(Clone)]
pub struct Queue {
    pub(super) context: Context,
    pub(super) handle: Arc<Handle>,
    /// When a launch was last seen to have ended, by the host's clock.
    last_end: Arc<AtomicU64>,
}

impl Queue {
    pub fn new(context: &Context) -> Result<Self> {
        let api = context.api;
        // SAFETY: the context is live and has this device.
        let handle = unsafe {
            let raw = create!(
                api,
                clCreateCommandQueue(
                    context.handle.raw,
                    context.device(),
                    CL_QUEUE_PROFILING_ENABLE
                )
            )?;
            Handle::new(raw, api.clReleaseCommandQueue)
        };
        Ok(Self {
            context: context.clone(),
            handle: Arc::new(handle),
            last_end: Arc::default(),
        })
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Blocks until `data` is in the buffer, from byte `offset` on.
    pub fn write<T: Pod>(&self, buffer: &Buffer, offset: usize, data: &[T]) -> Result<()> {
        // SAFETY: the call blocks, so `data` outlives it. The driver checks the buffer's bounds.
        unsafe {
            call!(
                self.context.api,
                clEnqueueWriteBuffer(
                    self.handle.raw,
                    buffer.handle.raw,
                    CL_TRUE,
                    offset,
                    size_of_val(data),
                    data.as_ptr().cast(),
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )
        }
    }

    /// Blocks until `data` is filled from byte `offset` on.
    pub fn read<T: Pod>(&self, buffer: &Buffer, offset: usize, data: &mut [T]) -> Result<()> {
        // SAFETY: as for `write`, and any bytes make a `T`.
        unsafe {
            call!(
                self.context.api,
                clEnqueueReadBuffer(
                    self.handle.raw,
                    buffer.handle.raw,
                    CL_TRUE,
                    offset,
                    size_of_val(data),
                    data.as_mut_ptr().cast(),
                    0,
                    ptr::null(),
                    ptr::null_mut()
                )
            )
        }
    }

    /// Writes a word to the device and returns whether it comes back. A lost context fails this with
    /// an error, or on some drivers silently.
    pub fn reaches_device(&self) -> Result<bool> {
        let (buffer, written, mut read) = (self.context.buffer(4)?, [fastrand::u32(1..)], [0]);
        self.write(&buffer, 0, &written)?;
        self.read(&buffer, 0, &mut read)?;
        Ok(read == written)
    }

    /// Starts `items` work-items in groups of `group`, and returns at once.
    ///
    /// What a kernel does with its arguments cannot be checked here. One that writes out of bounds
    /// corrupts device memory or, on a CPU driver, this process. That is why kernels run in a child
    /// process.
    pub fn launch(
        &self,
        kernel: &mut Kernel,
        arguments: &[(&str, KernelArgument)],
        items: usize,
        group: usize,
    ) -> Result<Event> {
        let event = self.queue_launch(kernel, arguments, items, group)?;
        self.flush().map(|()| event)
    }

    /// Sends the queued commands to the device. ROCm waits for the card in each call, so there should be
    /// only one for each batch.
    pub(super) fn flush(&self) -> Result<()> {
        // SAFETY: the queue is live.
        unsafe { call!(self.context.api, clFlush(self.handle.raw)) }
    }

    /// Does as [`Self::launch`], but leaves it to a later command to send the launch to the device.
    pub fn queue_launch(
        &self,
        kernel: &mut Kernel,
        arguments: &[(&str, KernelArgument)],
        items: usize,
        group: usize,
    ) -> Result<Event> {
        kernel.set_arguments(arguments)?;
        // SAFETY: there is one dimension, and the driver copies the sizes.
        self.enqueue(kernel.name, |event| unsafe {
            call!(
                self.context.api,
                clEnqueueNDRangeKernel(
                    self.handle.raw,
                    kernel.handle.raw,
                    1,
                    ptr::null(),
                    &items,
                    &group,
                    0,
                    ptr::null(),
                    event
                )
            )
        })
    }

    /// Makes a call that yields an event.
    pub(super) fn enqueue(
        &self,
        kernel: &'static str,
        call: impl FnOnce(*mut cl_event) -> Result<()>,
    ) -> Result<Event> {
        let api = self.context.api;
        let (mut raw, queued) = (ptr::null_mut(), host_clock());
        call(&mut raw).map_err(|error| error.about(format!("the kernel {kernel}")))?;
        // SAFETY: the call succeeded, so it gave an event.
        unsafe {
            let handle = Handle::new(raw, api.clReleaseEvent);

            Ok(Event {
                api,
                handle,
                kernel,
                queued,
                last_end: Arc::clone(&self.last_end),
            })
        }
    }
}

/// A handle to a queued command, which tells whether it has finished and how long it ran.
pub struct Event {
    api: &'static OpenclApi,
    handle: Handle,
    pub(super) kernel: &'static str,
    /// When the command was queued, by the host's clock.
    queued: u64,
    last_end: Arc<AtomicU64>,
}

/// Returns the nanoseconds since this function was first called.
fn host_clock() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}

/// The times at which a command was queued, submitted, started and ended, in nanoseconds on the
/// device's clock.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub queued: u64,
    pub submitted: u64,
    pub start: u64,
    pub end: u64,
}

impl Times {
    pub fn running(&self) -> std::time::Duration {
        std::time::Duration::from_nanos(self.end.saturating_sub(self.start))
    }
}

impl Event {
    /// Returns whether the command has finished. It does not block, since NVIDIA's blocking calls
    /// spin a core.
    pub fn is_done(&self) -> Result<bool> {
        // SAFETY: the event is live, and the query gives the room that it says.
        let status: cl_int = query_value(|room, value, size| unsafe {
            call!(
                self.api,
                clGetEventInfo(
                    self.handle.raw,
                    CL_EVENT_COMMAND_EXECUTION_STATUS,
                    room,
                    value,
                    size
                )
            )
        })?;
        Error::check("A launch", status.min(CL_COMPLETE))
            .map_err(|error| error.about(format!("the kernel {}", self.kernel)))?;
        Ok(status == CL_COMPLETE)
    }

    /// Returns the times of an event that has just been found done. Launches are sized by them, so
    /// if the device's clock stands still or has jumped, the host's clock is used instead.
    pub fn times(&self) -> Result<Times> {
        let time = |name| {
            // SAFETY: as above.
            query_value(|room, value, size| unsafe {
                call!(
                    self.api,
                    clGetEventProfilingInfo(self.handle.raw, name, room, value, size)
                )
            })
        };
        let times = Times {
            queued: time(CL_PROFILING_COMMAND_QUEUED)?,
            submitted: time(CL_PROFILING_COMMAND_SUBMIT)?,
            start: time(CL_PROFILING_COMMAND_START)?,
            end: time(CL_PROFILING_COMMAND_END)?,
        };
        let (queued, end) = (self.queued, host_clock());
        let start = self.last_end.swap(end, Relaxed).max(queued);
        let is_possible = (1..=2 * u128::from(end - queued)).contains(&times.running().as_nanos());
        Ok(match is_possible {
            true => times,
            false => Times {
                queued,
                submitted: queued,
                start,
                end,
            },
        })
    }
}

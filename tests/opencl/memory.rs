//! Buffers, held to the card's limits.

use crate::{
    faults::{Result, check, gate, is_silently_lost, object, status},
    launches::Event,
    real::{HOST, create, real},
    scenario::Deed,
    state::{SCENARIO, card, live, note},
};
use opencl_sys::*;
use std::{
    ffi::c_void,
    ptr::{self, null, null_mut},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// PoCL could never fill a larger buffer, so one has no memory behind it.
const LARGEST_REAL: usize = 256 << 20;

static TAKEN: AtomicU64 = AtomicU64::new(0);

pub struct Buffer {
    /// Null where there is no memory behind it.
    pub real: cl_mem,
    pub bytes: usize,
    /// Whether it is in the PC's memory.
    pub is_on_host: bool,
}

impl Buffer {
    fn gate(&self, call: &str) -> Result {
        gate(&format!(
            "{call} mib={} host={}",
            self.bytes >> 20,
            u8::from(self.is_on_host)
        ))
        .map(drop)
    }

    fn bytes_on_card(&self) -> u64 {
        if self.is_on_host {
            0
        } else {
            self.bytes as u64
        }
    }

    pub unsafe fn write(&self, at: usize, bytes: &[u8]) -> Result {
        check(real!(clEnqueueWriteBuffer_t(
            HOST.queue,
            self.real,
            CL_TRUE,
            at,
            bytes.len(),
            bytes.as_ptr().cast(),
            0,
            null(),
            null_mut()
        )))
    }

    /// Flips a bit in one node of every thousand.
    pub unsafe fn corrupt(&self) -> Result {
        for at in (fastrand::usize(..1000) * 64..self.bytes).step_by(64_000) {
            let (queue, at, mut byte) = (HOST.queue, at + fastrand::usize(..64), 0u8);
            let byte = &raw mut byte;
            check(real!(clEnqueueReadBuffer_t(
                queue,
                self.real,
                CL_TRUE,
                at,
                1,
                byte.cast(),
                0,
                null(),
                null_mut()
            )))?;
            *byte ^= 1 << fastrand::u8(..8);
            check(real!(clEnqueueWriteBuffer_t(
                queue,
                self.real,
                CL_TRUE,
                at,
                1,
                byte.cast(),
                0,
                null(),
                null_mut()
            )))?;
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateBuffer(
    context: cl_context,
    flags: cl_mem_flags,
    bytes: usize,
    host: *mut c_void,
    code: *mut cl_int,
) -> *mut Buffer {
    note(Deed::Buffer {
        bytes: bytes as u64,
    });
    object(code, || {
        let mut buffer = Buffer {
            real: null_mut(),
            bytes,
            is_on_host: flags & CL_MEM_ALLOC_HOST_PTR != 0 && card().host_gb_s.is_some(),
        };
        buffer.gate("clCreateBuffer")?;
        if bytes as u64 > card().max_buffer {
            return Err(CL_INVALID_BUFFER_SIZE);
        }
        if buffer.bytes_on_card() + TAKEN.load(Relaxed) > card().memory {
            return Err(CL_MEM_OBJECT_ALLOCATION_FAILURE);
        }
        if bytes <= LARGEST_REAL || SCENARIO.wraps.is_some() {
            buffer.real = create!(clCreateBuffer_t(context, flags, bytes, host))?;
        }
        TAKEN.fetch_add(buffer.bytes_on_card(), Relaxed);
        live().buffers += 1;
        Ok(Box::into_raw(Box::new(buffer)))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clReleaseMemObject(buffer: Box<Buffer>) -> cl_int {
    TAKEN.fetch_sub(buffer.bytes_on_card(), Relaxed);
    live().buffers -= 1;
    if !buffer.real.is_null() {
        real!(clReleaseMemObject_t(buffer.real));
    }
    status(|| buffer.gate("clReleaseMemObject"))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clEnqueueWriteBuffer(
    queue: cl_command_queue,
    buffer: &Buffer,
    blocks: cl_bool,
    at: usize,
    bytes: usize,
    from: *const c_void,
    _: u32,
    _: *const cl_event,
    _: *mut cl_event,
) -> cl_int {
    status(|| {
        buffer.gate("clEnqueueWriteBuffer")?;
        if buffer.real.is_null() || is_silently_lost() {
            return Ok(());
        }
        check(real!(clEnqueueWriteBuffer_t(
            queue,
            buffer.real,
            blocks,
            at,
            bytes,
            from,
            0,
            null(),
            null_mut()
        )))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clEnqueueReadBuffer(
    queue: cl_command_queue,
    buffer: &Buffer,
    blocks: cl_bool,
    at: usize,
    bytes: usize,
    to: *mut c_void,
    _: u32,
    _: *const cl_event,
    event: *mut *mut Event,
) -> cl_int {
    status(|| {
        buffer.gate("clEnqueueReadBuffer")?;
        if is_silently_lost() {
            if let Some(event) = event.as_mut() {
                *event = Event::of_nothing();
            }
            return Ok(());
        }
        let mut real = null_mut();
        let wanted = if event.is_null() {
            null_mut()
        } else {
            ptr::from_mut(&mut real)
        };
        check(real!(clEnqueueReadBuffer_t(
            queue,
            buffer.real,
            blocks,
            at,
            bytes,
            to,
            0,
            null(),
            wanted
        )))?;
        if let Some(event) = event.as_mut() {
            *event = Event::of_fetch(real, to.cast(), bytes);
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clEnqueueMapBuffer(
    queue: cl_command_queue,
    buffer: &Buffer,
    blocks: cl_bool,
    flags: cl_map_flags,
    at: usize,
    bytes: usize,
    _: u32,
    _: *const cl_event,
    _: *mut cl_event,
    code: *mut cl_int,
) -> *mut c_void {
    object(code, || {
        buffer.gate("clEnqueueMapBuffer")?;
        create!(clEnqueueMapBuffer_t(
            queue,
            buffer.real,
            blocks,
            flags,
            at,
            bytes,
            0,
            null(),
            null_mut()
        ))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clEnqueueUnmapMemObject(
    queue: cl_command_queue,
    buffer: &Buffer,
    mapped: *mut c_void,
    _: u32,
    _: *const cl_event,
    _: *mut cl_event,
) -> cl_int {
    status(|| {
        buffer.gate("clEnqueueUnmapMemObject")?;
        check(real!(clEnqueueUnmapMemObject_t(
            queue,
            buffer.real,
            mapped,
            0,
            null(),
            null_mut()
        )))
    })
}

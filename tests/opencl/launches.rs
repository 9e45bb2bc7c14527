//! Launches and their events, on the real driver's clock or at the card's made-up rate.

use crate::{
    faults::{Result, check, gate, is_silently_lost, status},
    programs::Kernel,
    real::{Answer, real},
    scenario::{self, Deed, Effect, has_words},
    state::{SCENARIO, card, live, note},
};
use abi::{Finds, Search};
use opencl_sys::*;
use std::{
    ffi::c_void,
    mem::offset_of,
    ptr::{null, null_mut},
    sync::{LazyLock, Mutex},
    time::Instant,
};

#[allow(dead_code)]
mod abi {
    include!(concat!(env!("OUT_DIR"), "/abi.rs"));
}

/// A target's upper 64 bits, below which a card with a rate skips the search.
const HOPELESS: u64 = u64::MAX >> 20;
/// Above these it is a self-test, since no test's pool asks for so little.
const TRIVIAL: u64 = u64::MAX / 4 * 3;

/// The last search, if its kernel was sound.
static SOUND: Mutex<Option<Search>> = Mutex::new(None);

fn nanoseconds() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}

fn joined([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn header(search: &Search) -> String {
    hex::encode(bytemuck::bytes_of(&search.header))
}

#[derive(Default)]
pub struct Event {
    /// Null for a launch that was not run.
    real: cl_event,
    /// Start and end by the card's rate.
    times: Option<(u64, u64)>,
    effects: Vec<Effect>,
    /// For the copy of a search's results, until the host has seen it end.
    fetch: Option<(Search, *const Finds, usize)>,
}

impl Event {
    pub fn of_fetch(real: cl_event, to: *const Finds, bytes: usize) -> *mut Self {
        note(Deed::Fetch { bytes });
        let room = (bytes - offset_of!(Finds, finds)) / size_of::<abi::Find>();
        let fetch = SOUND
            .lock()
            .unwrap()
            .take()
            .map(|search| (search, to, room));
        Self {
            real,
            fetch,
            ..Self::default()
        }
        .hand_over()
    }

    /// The event of a command that a lost device has dropped.
    pub fn of_nothing() -> *mut Self {
        Self {
            effects: vec![Effect::NoClock],
            ..Self::default()
        }
        .hand_over()
    }

    fn hand_over(self) -> *mut Self {
        live().events += 1;
        Box::into_raw(Box::new(self))
    }

    unsafe fn status(&mut self) -> Result<cl_int> {
        let mut status = CL_COMPLETE;
        if !self.real.is_null() {
            let (name, value) = (CL_EVENT_COMMAND_EXECUTION_STATUS, (&raw mut status).cast());
            check(real!(clGetEventInfo_t(
                self.real,
                name,
                4,
                value,
                null_mut()
            )))?;
        }
        if self.times.is_some_and(|(_, end)| nanoseconds() < end) {
            status = CL_RUNNING;
        }
        for effect in &self.effects {
            match *effect {
                Effect::Stall => status = CL_RUNNING,
                Effect::Abort(code) => status = code,
                _ => {}
            }
        }
        if let Some((search, finds, room)) = self.fetch.take_if(|_| status == CL_COMPLETE) {
            for find in (*finds)
                .finds
                .iter()
                .take(room.min((*finds).count as usize))
            {
                let nonce = joined(search.first_nonce) + u64::from(find.offset);
                note(Deed::Find {
                    header: header(&search),
                    nonce,
                });
            }
        }
        Ok(status)
    }
}

/// Returns the search's event, and whether to run it.
unsafe fn begin_search(kernel: &mut Kernel, count: u64) -> Result<(Event, bool)> {
    static BUSY_UNTIL: Mutex<u64> = Mutex::new(0);

    let mut search: Search = bytemuck::pod_read_unaligned(&kernel.arguments[&0]);
    let target = joined(search.target);
    let is_job = target < TRIVIAL;
    let words = format!(
        "{} {}",
        kernel.words,
        if is_job { "job" } else { "self-test" }
    );
    let effects = gate(&format!("clEnqueueNDRangeKernel {words}"))?;

    if is_silently_lost() {
        return Ok((Event::default(), false));
    }
    let is_suited = (card().suits.as_ref()).is_some_and(|it| has_words(&words, it));
    let seconds = (card().rate).map(|rate| count as f64 / rate / if is_suited { 1.2 } else { 1.0 });
    let times = seconds.map(|seconds| {
        let mut end = BUSY_UNTIL.lock().unwrap();
        let start = nanoseconds().max(*end);
        *end = start + (seconds * 1e9) as u64;
        (start, *end)
    });
    let live = *live();
    note(Deed::Search(scenario::Search {
        words,
        header: header(&search),
        first: joined(search.first_nonce),
        count,
        seconds,
        live,
    }));

    let is_wrong = effects.contains(&Effect::Wrong);
    *SOUND.lock().unwrap() = (is_job && !is_wrong).then_some(search);
    if is_wrong {
        search.header[0] ^= 1;
        kernel
            .arguments
            .insert(0, bytemuck::bytes_of(&search).into());
    }
    let is_skipped = effects.contains(&Effect::Blind) || seconds.is_some() && target < HOPELESS;
    if is_skipped {
        let (_, finds) = kernel.buffers().next().unwrap();
        finds.write(
            offset_of!(Finds, first_nonce),
            bytemuck::bytes_of(&search.first_nonce),
        )?;
    }
    Ok((
        Event {
            times,
            effects,
            ..Event::default()
        },
        !is_skipped,
    ))
}

unsafe fn begin_other(kernel: &Kernel, items: usize) -> Result<(Event, bool)> {
    let number = |index| bytemuck::pod_read_unaligned::<u32>(&kernel.arguments[&index]) as usize;
    if has_words(&kernel.words, "kernel=read_rows") && SCENARIO.wraps.is_none() {
        let effects = gate(&format!(
            "clEnqueueNDRangeKernel {} first_row={}",
            kernel.words,
            number(2)
        ))?;
        // The first buffer after the sink and the cache holds the rows from 0 on.
        let is_on_host = kernel.buffers().nth(2).is_some_and(|(_, it)| it.is_on_host);
        let usual = card().host_gb_s.filter(|_| is_on_host).unwrap_or(400.0);
        let (gb_s, start) = (
            if effects.contains(&Effect::Moved) {
                10.0
            } else {
                usual
            },
            nanoseconds(),
        );
        let times = Some((
            start,
            start + ((items * number(1) * 16) as f64 / gb_s) as u64,
        ));
        return Ok((
            Event {
                times,
                effects,
                ..Event::default()
            },
            false,
        ));
    }
    let is_last = has_words(&kernel.words, "kernel=build_dag")
        && (kernel.buffers()).any(|(_, part)| part.bytes == (number(3) + number(4)) * 64);
    let last = if is_last { " last" } else { "" };
    let effects = gate(&format!("clEnqueueNDRangeKernel {}{last}", kernel.words))?;
    Ok((
        Event {
            effects,
            ..Event::default()
        },
        true,
    ))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clEnqueueNDRangeKernel(
    queue: cl_command_queue,
    kernel: &mut Kernel,
    _: u32,
    _: *const usize,
    items: &usize,
    group: &usize,
    _: u32,
    _: *const cl_event,
    out: *mut *mut Event,
) -> cl_int {
    status(|| {
        let is_search = has_words(&kernel.words, "kernel=search");
        let (mut event, is_run) = match is_search {
            true => begin_search(kernel, *items as u64)?,
            false => begin_other(kernel, *items)?,
        };
        if is_silently_lost() {
            *out = Event::of_nothing();
            return Ok(());
        }
        if kernel.buffers().any(|(_, buffer)| buffer.real.is_null()) {
            event.effects.push(Effect::Stall);
        } else if is_run {
            let real = kernel.realise()?;
            check(real!(clEnqueueNDRangeKernel_t(
                queue,
                real,
                1,
                null(),
                items,
                group,
                0,
                null(),
                &mut event.real
            )))?;
        }
        if event.effects.contains(&Effect::Flip) {
            // Building and searching both have a part of the DAG as their last buffer.
            kernel.buffers().last().unwrap().1.corrupt()?;
        }
        *out = event.hand_over();
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetEventInfo(
    event: &mut Event,
    _: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    status(|| {
        gate("clGetEventInfo")?;
        Answer(room, value, size).value(event.status()?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetEventProfilingInfo(
    event: &Event,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let answer = Answer(room, value, size);
    status(|| {
        gate("clGetEventProfilingInfo")?;
        match event.times {
            _ if event.effects.contains(&Effect::NoClock) => answer.value(0u64),
            Some((_, end)) if name == CL_PROFILING_COMMAND_END => answer.value(end),
            Some((start, _)) => answer.value(start),
            None if event.real.is_null() => answer.value(nanoseconds()),
            None => check(real!(clGetEventProfilingInfo_t(
                event.real, name, room, value, size
            ))),
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clReleaseEvent(event: Box<Event>) -> cl_int {
    live().events -= 1;
    if !event.real.is_null() {
        real!(clReleaseEvent_t(event.real));
    }
    status(|| gate("clReleaseEvent").map(drop))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clFlush(queue: cl_command_queue) -> cl_int {
    note(Deed::Flush);
    status(|| gate("clFlush").and_then(|_| check(real!(clFlush_t(queue)))))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clFinish(queue: cl_command_queue) -> cl_int {
    status(|| gate("clFinish").and_then(|_| check(real!(clFinish_t(queue)))))
}

//! The PM log that the driver keeps up to date in shared memory, which replaces the direct query.

use super::{Adl, AdlContext, Get, PmLog, filled};
use std::{ffi::c_void, ptr};

const SAMPLE_MILLISECONDS: i32 = 1000;
const ALL_SENSORS: i32 = -1;

/// The functions of ADL that start and read a shared log.
pub(super) struct SharedLogFunctions {
    pub sensors: unsafe extern "C" fn(AdlContext, i32, *mut i32, *mut *mut i32) -> i32,
    pub create_device: Get<u32>,
    pub start: unsafe extern "C" fn(
        AdlContext,
        i32,
        i32,
        i32,
        *mut i32,
        *mut u32,
        *mut *mut c_void,
        i32,
    ) -> i32,
    pub read:
        unsafe extern "C" fn(AdlContext, i32, i32, *mut i32, *mut *mut c_void, *mut PmLog) -> i32,
}

/// One adapter's running log, and the list of its sensors. The log stops when the process ends.
pub(super) struct SharedLog {
    memory: *mut c_void,
    sensors: (i32, *mut i32),
}

impl Adl {
    /// Reads the adapter's shared log, and starts it first if need be.
    pub(super) fn read_shared_log(&self, adapter: i32) -> Option<PmLog> {
        let (functions, context) = (self.functions.shared_log.as_ref()?, self.context);
        // SAFETY: the context is open, and each pointer is to a live value or is the null that
        // stands for all sensors.
        let start = || unsafe {
            let mut count = 0;
            let list = filled(|out| (functions.sensors)(context, adapter, &mut count, out))?;
            let mut device = filled(|out| (functions.create_device)(context, adapter, out))?;
            let memory = filled(|out| {
                (functions.start)(
                    context,
                    adapter,
                    SAMPLE_MILLISECONDS,
                    ALL_SENSORS,
                    ptr::null_mut(),
                    &mut device,
                    out,
                    0,
                )
            })?;
            Some(SharedLog {
                memory,
                sensors: (count, list),
            })
        };
        let mut logs = self.shared_logs.borrow_mut();
        let SharedLog {
            memory,
            sensors: (count, list),
        } = logs.entry(adapter).or_insert_with(start).as_mut()?;
        // SAFETY: ADL gave the list and the memory for this adapter.
        filled(|out| unsafe { (functions.read)(context, adapter, *count, *list, memory, out) })
    }
}

//! Reads the running programs, the power source and this process's memory, and prevents sleep.

use std::{
    marker::PhantomData,
    os::windows::io::{FromRawHandle, OwnedHandle},
};
use windows_sys::Win32::{
    Foundation::INVALID_HANDLE_VALUE,
    System::{
        Diagnostics::ToolHelp::{
            CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW,
            TH32CS_SNAPPROCESS,
        },
        Power::{
            ES_CONTINUOUS, ES_SYSTEM_REQUIRED, GetSystemPowerStatus, SYSTEM_POWER_STATUS,
            SetThreadExecutionState,
        },
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::GetCurrentProcess,
    },
};

/// Returns the bytes that this process has to itself, in memory or paged out.
pub fn own_memory() -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: `counters` has the size that is given.
    let found = unsafe { K32GetProcessMemoryInfo(GetCurrentProcess(), &mut counters, size) };
    (found != 0).then_some(counters.PagefileUsage as u64)
}

pub fn running_programs() -> Option<Vec<String>> {
    Some(processes()?.into_iter().map(|(_, name)| name).collect())
}

/// Returns the id and name of each process. No process is opened, since a game's anti-cheat could
/// treat that as an attack.
pub(super) fn processes() -> Option<Vec<(u32, String)>> {
    // SAFETY: it takes no pointer.
    let snapshot = unsafe { CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0) };
    if snapshot == INVALID_HANDLE_VALUE {
        return None;
    }
    // SAFETY: the handle is open and nothing else closes it.
    let _open = unsafe { OwnedHandle::from_raw_handle(snapshot) };
    let mut entry = PROCESSENTRY32W {
        dwSize: size_of::<PROCESSENTRY32W>() as u32,
        ..Default::default()
    };
    let mut programs = Vec::new();
    // SAFETY: the handle is open and the entry states its size.
    let mut found = unsafe { Process32FirstW(snapshot, &mut entry) };
    while found != 0 {
        programs.extend(
            entry
                .szExeFile
                .split(|&unit| unit == 0)
                .next()
                .map(|name| (entry.th32ProcessID, String::from_utf16_lossy(name))),
        );
        // SAFETY: the handle is still open and the entry states its size.
        found = unsafe { Process32NextW(snapshot, &mut entry) };
    }
    Some(programs)
}

pub fn on_battery() -> Option<bool> {
    let mut status = SYSTEM_POWER_STATUS::default();
    // SAFETY: the pointer is to a live structure.
    let known = unsafe { GetSystemPowerStatus(&mut status) } != 0 && status.ACLineStatus <= 1;
    known.then_some(status.ACLineStatus == 0)
}

/// A request that keeps the machine from going to sleep by itself, until it is dropped. The display
/// still turns off.
///
/// Windows ties the request to a thread, so this cannot be sent to another.
pub struct KeepAwake(PhantomData<*const ()>);

impl KeepAwake {
    pub fn hold(_reason: &str) -> Option<Self> {
        // SAFETY: it takes no pointer.
        let previous = unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED) };
        (previous != 0).then(|| Self(PhantomData))
    }
}

impl Drop for KeepAwake {
    fn drop(&mut self) {
        // SAFETY: it takes no pointer.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_system_awake_but_not_the_display() {
        // SAFETY: it takes no pointer.
        let replace = |state| unsafe { SetThreadExecutionState(state) };
        let awake = KeepAwake::hold("a test").unwrap();
        let held = ES_CONTINUOUS | ES_SYSTEM_REQUIRED;
        assert_eq!(replace(held), held);
        drop(awake);
        assert_eq!(replace(ES_CONTINUOUS), ES_CONTINUOUS);
    }
}

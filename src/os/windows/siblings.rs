//! Ends the other processes of this installation, since Windows will not replace or delete the
//! files of a running program.

use super::machine::processes;
use std::{
    env,
    ffi::OsString,
    fs,
    os::windows::{
        ffi::OsStringExt,
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
    },
    path::{Path, PathBuf},
    process,
};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_NAME_WIN32, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_TERMINATE, QueryFullProcessImageNameW, TerminateProcess, WaitForSingleObject,
};

const PROGRAMS: [&str; 2] = ["hearth.exe", "hearth-cli.exe"];
/// How long to wait for a terminated process, which may still be inside a driver's call.
const EXIT_TIMEOUT_MS: u32 = 20_000;
/// How many times the processes are listed. A miner may start a new child after it was listed and
/// before it is ended.
const PASSES: usize = 3;

/// Ends whatever else runs from this executable's folder, and waits until it has gone: a miner in a
/// terminal, a window that does not answer, and their children.
pub fn end_siblings() {
    let Some(folder) = env::current_exe().ok().and_then(|it| folder_of(&it)) else {
        return;
    };
    for _ in 0..PASSES {
        let siblings: Vec<_> = (processes().into_iter().flatten())
            .filter(|(id, name)| {
                *id != process::id() && PROGRAMS.iter().any(|it| it.eq_ignore_ascii_case(name))
            })
            .filter_map(|(id, _)| open(id))
            .filter(|it| program_of(it).and_then(|it| folder_of(&it)).as_ref() == Some(&folder))
            .collect();
        for sibling in &siblings {
            // SAFETY: the handle is open.
            unsafe { TerminateProcess(sibling.as_raw_handle(), 0) };
        }
        for sibling in &siblings {
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(sibling.as_raw_handle(), EXIT_TIMEOUT_MS) };
        }
    }
}

fn folder_of(program: &Path) -> Option<PathBuf> {
    fs::canonicalize(program.parent()?).ok()
}

fn open(id: u32) -> Option<OwnedHandle> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_TERMINATE | PROCESS_SYNCHRONIZE;
    // SAFETY: it takes no pointer.
    let handle = unsafe { OpenProcess(rights, 0, id) };
    // SAFETY: the handle is open and nothing else closes it.
    (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn program_of(process: &OwnedHandle) -> Option<PathBuf> {
    let mut path = vec![0; 1 << 15];
    let mut length = path.len() as u32;
    let handle = process.as_raw_handle();
    // SAFETY: the handle is open and the length is the buffer's.
    let known = unsafe {
        QueryFullProcessImageNameW(handle, PROCESS_NAME_WIN32, path.as_mut_ptr(), &mut length)
    };
    (known != 0).then(|| OsString::from_wide(&path[..length as usize]).into())
}

//! The gate that every call passes, where faults strike.

use crate::{
    scenario::{self, Deed, Effect, Fault, has_words},
    state::{CARD, FOLDER, note},
};
use opencl_sys::{CL_SUCCESS, cl_int};
use std::{
    fs,
    io::{self, Write},
    ptr,
    sync::OnceLock,
    thread,
};

pub type Result<T = ()> = std::result::Result<T, cl_int>;

static LOST: OnceLock<cl_int> = OnceLock::new();
static SILENTLY_LOST: OnceLock<()> = OnceLock::new();

pub fn is_silently_lost() -> bool {
    SILENTLY_LOST.get().is_some()
}

/// Lets faults strike a call that has `words`, and returns those that the call must act out.
pub fn gate(words: &str) -> Result<Vec<Effect>> {
    if let Some(&code) = LOST.get() {
        return Err(code);
    }
    let bus = CARD.get().map(|card| {
        format!(
            " bus={} platform={}",
            card.bus,
            crate::listing::platform_of(card)
        )
    });
    let words = words.to_owned() + &bus.unwrap_or_default();
    let mut left = Vec::new();
    let files = fs::read_dir(FOLDER.join(scenario::FAULTS));
    for path in files.into_iter().flatten().flatten().map(|it| it.path()) {
        // A file may be half written, or have just been taken by another process.
        let text = fs::read(&path).unwrap_or_default();
        if let Ok(Fault { when, effect, once }) = serde_json::from_slice(&text)
            && has_words(&words, &when)
            && (!once || fs::remove_file(path).is_ok())
        {
            note(Deed::Fault(effect));
            left.extend(strike(effect)?);
        }
    }
    Ok(left)
}

fn strike(effect: Effect) -> Result<Option<Effect>> {
    match effect {
        Effect::Crash => crash(),
        Effect::Hang => loop {
            thread::park();
        },
        Effect::Error(code) => return Err(code),
        Effect::Lose(code) => return Err(*LOST.get_or_init(|| code)),
        Effect::LoseSilently => _ = SILENTLY_LOST.set(()),
        Effect::Leak(mib) => std::mem::forget(std::hint::black_box(vec![1u8; mib << 20])),
        Effect::NoThreads => refuse_threads(),
        Effect::Print => {
            print!("a driver's own words");
            io::stdout().flush().unwrap();
        }
        other => return Ok(Some(other)),
    }
    Ok(None)
}

fn crash() {
    unsafe {
        // No core file.
        libc::prctl(libc::PR_SET_DUMPABLE, 0u64);
        ptr::dangling_mut::<u64>().write_volatile(0);
    }
}

/// Makes the calls that start threads fail on this thread.
fn refuse_threads() {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_JUMP, BPF_LD, BPF_RET, BPF_STMT, BPF_W};
    unsafe {
        let mut filter = [
            BPF_STMT((BPF_LD | BPF_W | BPF_ABS) as u16, 0),
            BPF_JUMP((BPF_JMP | BPF_JEQ) as u16, libc::SYS_clone3 as u32, 1, 0),
            BPF_JUMP((BPF_JMP | BPF_JEQ) as u16, libc::SYS_clone as u32, 0, 1),
            BPF_STMT(
                BPF_RET as u16,
                libc::SECCOMP_RET_ERRNO | libc::EAGAIN as u32,
            ),
            BPF_STMT(BPF_RET as u16, libc::SECCOMP_RET_ALLOW),
        ];
        let program = libc::sock_fprog {
            len: filter.len() as u16,
            filter: filter.as_mut_ptr(),
        };
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1u64, 0u64, 0u64, 0u64);
        assert_eq!(
            libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &program),
            0
        );
    }
}

pub fn check(code: cl_int) -> Result {
    if code == CL_SUCCESS {
        Ok(())
    } else {
        Err(code)
    }
}

/// The body of a call that returns a status.
pub fn status(body: impl FnOnce() -> Result) -> cl_int {
    body().err().unwrap_or(CL_SUCCESS)
}

/// The body of a call that returns an object.
pub unsafe fn object<T>(status: *mut cl_int, body: impl FnOnce() -> Result<*mut T>) -> *mut T {
    let result = body();
    if let Some(status) = status.as_mut() {
        *status = result.err().unwrap_or(CL_SUCCESS);
    }
    result.unwrap_or(ptr::null_mut())
}

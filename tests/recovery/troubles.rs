//! Troubles of the host that a test can cause: a process that is slow to end, and a stalled log.

use std::{
    ffi::CString,
    fs::File,
    io::{Read, Write},
    os::{fd::AsRawFd, unix::ffi::OsStrExt},
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
    thread::{self, JoinHandle},
    time::Duration,
};

/// Makes the process seem to live for `delay` after it has ended, as one inside a slow driver does.
/// Linux tells a parent of its child's end only once the child's tracer has seen it. The thread
/// returns the time at which it let go. Returns `None` if the process cannot be traced.
pub fn delay_exit(process: u32, delay: Duration) -> Option<JoinHandle<f64>> {
    let (tell, is_traced) = crossbeam_channel::bounded(1);
    // SAFETY: the only pointers are to live values of the right types.
    let tracer = thread::spawn(move || unsafe {
        tell.send(libc::ptrace(libc::PTRACE_SEIZE, process, 0u64, 0u64) == 0)
            .unwrap();
        let mut news: libc::siginfo_t = std::mem::zeroed();
        let flags = libc::WEXITED | libc::WNOWAIT | libc::__WALL;
        while libc::waitid(libc::P_PID, process, &mut news, flags) == 0
            && news.si_code == libc::CLD_TRAPPED
        {
            libc::ptrace(
                libc::PTRACE_CONT,
                process,
                0u64,
                (news.si_status() & 0x7f) as u64,
            );
        }
        thread::sleep(delay);
        let released = crate::scenario::now();
        libc::waitpid(process as i32, &mut 0, libc::__WALL);
        released
    });
    is_traced.recv().unwrap().then_some(tracer)
}

/// A named pipe in place of a log file. Its lines are copied to a real file, except during a stall.
pub struct StallableLog {
    pipe: File,
    gate: Arc<Mutex<()>>,
}

impl StallableLog {
    pub fn start(path: &Path, copy: &Path) -> Self {
        let name = CString::new(path.as_os_str().as_bytes()).unwrap();
        // SAFETY: the name ends in a NUL.
        assert_eq!(unsafe { libc::mkfifo(name.as_ptr(), 0o600) }, 0);
        let pipe = File::options().read(true).write(true).open(path).unwrap();
        // SAFETY: the descriptor is open.
        unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, PAGE) };
        let log = Self {
            pipe,
            gate: Arc::default(),
        };
        let (mut from, gate) = (log.pipe.try_clone().unwrap(), log.gate.clone());
        let mut to = File::options()
            .create(true)
            .append(true)
            .open(copy)
            .unwrap();
        thread::spawn(move || {
            let mut bytes = [0; PAGE];
            while let Ok(length) = from.read(&mut bytes) {
                drop(gate.lock());
                to.write_all(&Vec::from_iter(
                    bytes[..length].iter().copied().filter(|&it| it != 0),
                ))
                .unwrap();
            }
        });
        log
    }

    /// Fills the pipe, so that every write to it blocks until the result is dropped.
    pub fn stall(&self) -> MutexGuard<'_, ()> {
        let (stalled, mut pipe) = (self.gate.lock().unwrap(), self.pipe.try_clone().unwrap());
        thread::spawn(move || pipe.write_all(&[0; 3 * PAGE]));
        stalled
    }
}

const PAGE: usize = 4096;

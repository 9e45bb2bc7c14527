//! Allows one window for each set of [`Paths`]. A file lock, which is released when its process
//! ends, says whether there is one; a local socket lets a later launch send it a request.

use super::{Paths, spawn};
use crate::text::{Problem, problem};
use interprocess::local_socket::{ListenerOptions, Name, Stream, prelude::*};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

const LOCK: &str = ".window.lock";
/// How long the other copy has to finish starting or stopping.
const TIMEOUT: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(50);

/// A request from a later launch of Hearth to the copy that is already running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum InstanceRequest {
    Show = b's',
    Start = b'm',
    Quit = b'q',
}

/// The lock that makes this process the only running copy. Keep it until the process is about to
/// end, because [`quit`] waits for its release.
pub struct Instance {
    _lock: File,
}

/// Makes this process the only running copy. If there already is one, it sends `request` to that
/// copy and returns `None`. `on_request` is called on another thread.
pub fn claim(
    paths: &Paths,
    request: InstanceRequest,
    on_request: impl Fn(InstanceRequest) + Send + 'static,
) -> Result<Option<Instance>, Problem> {
    let folder = &paths.data;
    let unusable = |error| unusable(folder, error);
    fs::create_dir_all(folder).map_err(unusable)?;
    let lock = File::create(folder.join(LOCK)).map_err(unusable)?;
    let first = retry_until_timeout(|| {
        let first = takes_lock(&lock).map_err(unusable)?;
        Ok((first || send(folder, request).is_ok()).then_some(first))
    })?;
    // Some file systems cannot hold a socket, which is no reason not to mine.
    if first && let Err(error) = listen(folder, on_request) {
        log::warn!("A second launch will not be able to reach this window: {error}");
    }
    Ok(first.then_some(Instance { _lock: lock }))
}

/// Ends the running copy, if there is one, and waits until it has gone.
pub fn quit(paths: &Paths) -> Result<(), Problem> {
    let folder = &paths.data;
    let unusable = |error| unusable(folder, error);
    let lock = match File::options().write(true).open(folder.join(LOCK)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        lock => lock.map_err(unusable)?,
    };
    let mut asked = false;
    retry_until_timeout(|| {
        let gone = takes_lock(&lock).map_err(unusable)?;
        asked = asked || gone || send(folder, InstanceRequest::Quit).is_ok();
        Ok(gone.then_some(()))
    })
}

/// Ends all that would keep an installer from replacing or removing the program's files. It does
/// not fail: the installer goes on either way, and reports a file that is still in use.
pub fn make_way(paths: &Paths) {
    let _ = quit(paths);
    #[cfg(windows)]
    super::system::end_siblings();
}

fn unusable(folder: &Path, error: io::Error) -> Problem {
    problem!(cannot_use_folder, folder, error)
}

fn retry_until_timeout<T>(
    mut attempt: impl FnMut() -> Result<Option<T>, Problem>,
) -> Result<T, Problem> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(outcome) = attempt()? {
            return Ok(outcome);
        }
        thread::sleep(POLL);
    }
    Err(problem!(other_copy_does_not_answer))
}

/// Returns whether the lock was free, and takes it if so.
fn takes_lock(lock: &File) -> io::Result<bool> {
    match lock.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn listen(folder: &Path, on_request: impl Fn(InstanceRequest) + Send + 'static) -> io::Result<()> {
    let listener = with_socket_name(folder, |name| {
        ListenerOptions::new()
            .name(name)
            .try_overwrite(true)
            .reclaim_name(false)
            .create_sync()
    })?;
    #[cfg(unix)]
    fs::set_permissions(
        folder.join(SOCKET),
        std::os::unix::fs::PermissionsExt::from_mode(0o600),
    )?;
    spawn("second launches", move || {
        for stream in listener.incoming() {
            let mut byte = [0];
            if stream
                .and_then(|mut stream| stream.read_exact(&mut byte))
                .is_err()
            {
                thread::sleep(POLL);
            }
            let known = [
                InstanceRequest::Show,
                InstanceRequest::Start,
                InstanceRequest::Quit,
            ];
            known
                .into_iter()
                .filter(|&request| byte == [request as u8])
                .for_each(&on_request);
        }
    });
    Ok(())
}

fn send(folder: &Path, request: InstanceRequest) -> io::Result<()> {
    super::yield_foreground();
    let mut stream = with_socket_name(folder, Stream::connect)?;
    stream.write_all(&[request as u8])
}

#[cfg(unix)]
const SOCKET: &str = ".window.socket";

/// A socket's path has room for only 107 bytes, so the folder is named by a descriptor.
#[cfg(unix)]
fn with_socket_name<T>(folder: &Path, with: impl FnOnce(Name) -> io::Result<T>) -> io::Result<T> {
    use std::os::fd::AsRawFd;
    let folder = File::open(folder)?;
    let path = format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd());
    with(path.to_fs_name::<interprocess::local_socket::GenericFilePath>()?)
}

/// Named pipes share one namespace, so the name is made from the folder's path. Other users cannot
/// write to the pipe.
#[cfg(windows)]
fn with_socket_name<T>(folder: &Path, with: impl FnOnce(Name) -> io::Result<T>) -> io::Result<T> {
    let hash = blake3::hash(fs::canonicalize(folder)?.as_os_str().as_encoded_bytes());
    with(format!("hearth-{hash}").to_ns_name::<interprocess::local_socket::GenericNamespaced>()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossbeam_channel::bounded;

    #[test]
    fn later_launches_reach_the_first_and_quit_waits_for_it() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(&home.path().join("a long näme ".repeat(10).trim()));
        let (tell, told) = bounded(4);
        let first = claim(&paths, InstanceRequest::Show, move |request| {
            tell.send(request).unwrap()
        })
        .unwrap()
        .unwrap();

        assert!(
            claim(&Paths::under(home.path()), InstanceRequest::Show, drop)
                .unwrap()
                .is_some(),
            "another home is separate"
        );
        for request in [InstanceRequest::Show, InstanceRequest::Start] {
            assert!(claim(&paths, request, drop).unwrap().is_none());
            assert_eq!(told.recv_timeout(TIMEOUT), Ok(request));
        }

        let quitting = spawn("quit", move || quit(&paths));
        assert_eq!(told.recv_timeout(TIMEOUT), Ok(InstanceRequest::Quit));
        thread::sleep(2 * POLL);
        assert!(!quitting.is_finished());
        drop(first);
        assert_eq!(quitting.join().unwrap(), Ok(()));
    }

    #[test]
    fn quitting_nothing_succeeds_and_leaves_nothing() {
        let home = tempfile::tempdir().unwrap();
        assert_eq!(quit(&Paths::under(&home.path().join("unused"))), Ok(()));
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}

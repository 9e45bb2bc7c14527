//! Ends the process at once, and handles the signals that ask it to end.

/// Ends the process without running any library's exit handlers: a driver's can hang or crash while
/// another thread is inside it.
pub fn exit_now(status: u8) -> ! {
    #[cfg(unix)]
    {
        // SAFETY: it takes no pointer.
        unsafe { libc::_exit(status.into()) }
    }
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};
        // SAFETY: the handle is this process's own.
        unsafe { TerminateProcess(GetCurrentProcess(), status.into()) };
        std::process::exit(status.into())
    }
}

/// Calls `handler` at Ctrl-C, SIGTERM and, except under `nohup`, a closing terminal.
pub fn on_interruption(handler: impl FnMut() + Send + 'static) -> Result<(), ctrlc::Error> {
    // SAFETY: ignoring a signal runs no code.
    #[cfg(unix)]
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let is_nohup = ignore_hangups() == libc::SIG_IGN;
    ctrlc::set_handler(handler)?;
    #[cfg(unix)]
    if is_nohup {
        ignore_hangups();
    }
    Ok(())
}

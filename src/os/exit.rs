//! Ends the process at once, and handles the signals that ask it to end.

use std::io;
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
#[cfg(unix)]
pub fn on_interruption(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    // SAFETY: ignoring a signal runs no code.
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let is_nohup = ignore_hangups() == libc::SIG_IGN;
    ctrlc::set_handler(handler).map_err(io::Error::other)?;
    if is_nohup {
        ignore_hangups();
    }
    Ok(())
}

/// Calls `handler` at Ctrl-C and when the terminal closes. Windows ends the process as soon as the
/// handler of a closing terminal returns, which the crate ctrlc lets it do at once.
#[cfg(windows)]
pub fn on_interruption(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    static HANDLER: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>> = std::sync::OnceLock::new();

    extern "system" fn on_event(event: u32) -> i32 {
        HANDLER.get().inspect(|handler| handler());
        if event >= CTRL_CLOSE_EVENT {
            // The main thread ends the process when it has saved all. Windows allows it 5 s.
            std::thread::sleep(std::time::Duration::MAX);
        }
        1
    }

    HANDLER.get_or_init(|| Box::new(handler));
    // SAFETY: the function lives as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

//! Leaving a process that has a driver loaded.

/// Ends the process without running any library's exit handlers: a driver's can hang or crash while
/// another thread is inside it.
pub fn exit_now() -> ! {
    #[cfg(unix)]
    {
        unsafe extern "C" {
            safe fn _exit(status: i32) -> !;
        }
        _exit(0)
    }
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn GetCurrentProcess() -> isize;
            safe fn TerminateProcess(process: isize, status: u32) -> i32;
        }
        TerminateProcess(GetCurrentProcess(), 0);
        std::process::exit(0)
    }
}

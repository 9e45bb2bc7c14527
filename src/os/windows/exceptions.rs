//! Crashes that are not panics, such as an access violation in a driver.

use std::{ptr, sync::OnceLock};
use windows_sys::Win32::System::{
    Diagnostics::Debug::{
        EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS, SetUnhandledExceptionFilter,
    },
    LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GetModuleFileNameW, GetModuleHandleExW,
    },
};

/// A function that is given an uncaught exception's code and the name of the file that raised it.
type Handler = Box<dyn Fn(u32, &str) + Send + Sync>;

static HANDLER: OnceLock<Handler> = OnceLock::new();

/// `handler` gets the code of an exception that nothing caught, and the file whose code raised it.
pub fn on_exception(handler: impl Fn(u32, &str) + Send + Sync + 'static) {
    HANDLER.get_or_init(|| Box::new(handler));
    // SAFETY: the filter lives as long as the process.
    unsafe { SetUnhandledExceptionFilter(Some(filter)) };
}

unsafe extern "system" fn filter(exception: *const EXCEPTION_POINTERS) -> i32 {
    let (mut module, mut path) = (ptr::null_mut(), [0; 512]);
    // SAFETY: Windows passes a live record. The address is only looked up, and `path` has the room
    // that is stated.
    let (code, length) = unsafe {
        let record = &*(*exception).ExceptionRecord;
        let address = record.ExceptionAddress.cast();
        let length = match GetModuleHandleExW(
            GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
            address,
            &mut module,
        ) {
            0 => 0,
            _ => GetModuleFileNameW(module, path.as_mut_ptr(), path.len() as u32),
        };
        (record.ExceptionCode.cast_unsigned(), length as usize)
    };
    let path = String::from_utf16_lossy(&path[..length]);
    let file = path
        .rsplit_once('\\')
        .map_or("unknown code", |(_, file)| file);
    HANDLER.get().inspect(|handler| handler(code, file));
    EXCEPTION_CONTINUE_SEARCH
}

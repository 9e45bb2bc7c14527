//! A thread's queue of window messages, through which the tray icon and its menu get their clicks.

use std::{ptr, time::Duration};
use windows_sys::Win32::{
    System::Threading::GetCurrentThreadId,
    UI::WindowsAndMessaging::{
        DispatchMessageW, MSG, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, PM_REMOVE,
        PeekMessageW, PostThreadMessageW, QS_ALLINPUT, TranslateMessage, WM_NULL,
    },
};

/// The message queue of the thread with this id.
#[derive(Clone)]
pub struct MessageQueue(u32);

impl MessageQueue {
    pub fn of_this_thread() -> Self {
        // SAFETY: it takes no pointer.
        Self(unsafe { GetCurrentThreadId() })
    }

    /// Posts an empty message, which ends the thread's wait.
    pub fn post(&self) {
        // SAFETY: it takes no pointer.
        unsafe { PostThreadMessageW(self.0, WM_NULL, 0, 0) };
    }

    /// Waits for a message to this thread, and passes on all that there are.
    pub fn serve(longest: Duration) {
        let mut message = MSG::default();
        // SAFETY: no handles are given, and the pointers are to a live structure.
        unsafe {
            MsgWaitForMultipleObjectsEx(
                0,
                ptr::null(),
                longest.as_millis() as u32,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            );
            while PeekMessageW(&mut message, ptr::null_mut(), 0, 0, PM_REMOVE) != 0 {
                TranslateMessage(&message);
                DispatchMessageW(&message);
            }
        }
    }
}

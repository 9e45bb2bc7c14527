//! The taskbar and its notifications.

use std::{ptr, thread, time::Duration};
use windows_sys::{
    Win32::{
        System::LibraryLoader::GetModuleHandleW,
        UI::{
            Shell::{
                NIF_ICON, NIF_INFO, NIF_TIP, NIIF_INFO, NIM_ADD, NIM_DELETE, NOTIFYICONDATAW,
                Shell_NotifyIconW,
            },
            WindowsAndMessaging::{
                ASFW_ANY, AllowSetForegroundWindow, CreateWindowExW, DestroyWindow, FindWindowW,
                GetSystemMetrics, HWND_MESSAGE, LoadIconW, SM_CXSMICON,
            },
        },
    },
    w,
};

/// The part of the desktop that shows tray icons, which on Windows is the taskbar.
pub struct TrayHost;

impl TrayHost {
    pub fn find() -> Self {
        Self
    }

    pub fn is_present(&self) -> bool {
        // SAFETY: the class's name ends in a NUL.
        !unsafe { FindWindowW(w!("Shell_TrayWnd"), ptr::null()) }.is_null()
    }
}

/// Returns the side of a tray icon in pixels, at the display's scale.
pub fn tray_icon_pixels() -> usize {
    // SAFETY: it takes no pointer.
    unsafe { GetSystemMetrics(SM_CXSMICON) }.clamp(16, 64) as usize
}

/// Lets another process raise its window, which only the one that the user just started may do.
pub fn yield_foreground() {
    // SAFETY: it takes no pointer.
    unsafe { AllowSetForegroundWindow(ASFW_ANY) };
}

/// Returns `text` unchanged, since Windows reads no markup in a notification or tooltip.
pub fn plain_label(text: &str) -> String {
    text.to_owned()
}

/// Shows a notification and waits while it is on screen. Returns whether the desktop accepted it.
///
/// The notification belongs to a temporary tray icon, because a toast would need an identity
/// registered by an installer, which the portable copy lacks.
pub fn notify(summary: &str, body: &str) -> bool {
    const SHOWN_FOR: Duration = Duration::from_secs(12);
    let first_resource = ptr::without_provenance(1);
    let mut icon = NOTIFYICONDATAW {
        cbSize: size_of::<NOTIFYICONDATAW>() as u32,
        uFlags: NIF_ICON | NIF_TIP | NIF_INFO,
        szTip: field(summary),
        szInfoTitle: field(summary),
        szInfo: field(body),
        dwInfoFlags: NIIF_INFO,
        ..Default::default()
    };
    // SAFETY: all text ends in a NUL, the structure states its size, and the window is made and
    // destroyed on this thread.
    unsafe {
        let none = ptr::null_mut();
        icon.hIcon = LoadIconW(GetModuleHandleW(ptr::null()), first_resource);
        icon.hWnd = CreateWindowExW(
            0,
            w!("STATIC"),
            w!(""),
            0,
            0,
            0,
            0,
            0,
            HWND_MESSAGE,
            none,
            none,
            none,
        );
        let shown = Shell_NotifyIconW(NIM_ADD, &icon) != 0;
        if shown {
            thread::sleep(SHOWN_FOR);
            Shell_NotifyIconW(NIM_DELETE, &icon);
        }
        DestroyWindow(icon.hWnd);
        shown
    }
}

/// Returns as much of the text as fits before a final NUL.
fn field<const N: usize>(text: &str) -> [u16; N] {
    let mut units = text.encode_utf16().take(N - 1);
    std::array::from_fn(|_| units.next().unwrap_or(0))
}

//! Finds out on Windows whether the user is at the computer, and whether they are playing a game.

use crate::{os, os::games::FullScreenProgram};
use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};
use windows_sys::Win32::{
    Foundation::{ERROR_SUCCESS, RECT},
    Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONULL, MONITORINFO, MonitorFromWindow},
    System::SystemInformation::GetTickCount,
    UI::{
        Input::{
            KeyboardAndMouse::{GetLastInputInfo, LASTINPUTINFO},
            XboxController::{XINPUT_STATE, XUSER_MAX_COUNT},
        },
        Shell::{QUNS_BUSY, QUNS_RUNNING_D3D_FULL_SCREEN, SHQueryUserNotificationState},
        WindowsAndMessaging::{
            GetClassNameW, GetForegroundWindow, GetWindowRect, GetWindowThreadProcessId,
        },
    },
};

/// The user's desktop session, which reports idle time and games.
#[derive(Default)]
pub struct DesktopSession {
    asked_before: bool,
    controller_used: Option<Instant>,
}

impl DesktopSession {
    /// Returns the time since the last input. Windows does not count a game controller as input, so
    /// controllers are polled too.
    pub fn idle(&mut self) -> Option<Duration> {
        // The first call may only be a check that idle time can be read, which is not worth loading
        // XInput for.
        if std::mem::replace(&mut self.asked_before, true)
            && (0..XUSER_MAX_COUNT).any(controller_in_use)
        {
            self.controller_used = Some(Instant::now());
        }
        let mut input = LASTINPUTINFO {
            cbSize: size_of::<LASTINPUTINFO>() as u32,
            dwTime: 0,
        };
        // SAFETY: the structure is live and states its size.
        let now = unsafe { (GetLastInputInfo(&mut input) != 0).then(|| GetTickCount()) }?;
        // The count wraps every 49 days, and input can be stamped a little ahead of it.
        const AHEAD: u32 = 60_000;
        let milliseconds = now
            .wrapping_add(AHEAD)
            .wrapping_sub(input.dwTime)
            .saturating_sub(AHEAD);
        let idle = Duration::from_millis(milliseconds.into());
        Some(
            self.controller_used
                .map_or(idle, |used| used.elapsed().min(idle)),
        )
    }

    /// Returns whether a game is running, and the program that fills the screen.
    pub fn game(&mut self) -> (Option<bool>, Option<FullScreenProgram>) {
        let mut state = 0;
        // SAFETY: the pointer is to a live integer.
        let known = unsafe { SHQueryUserNotificationState(&mut state) } >= 0;
        // Borderless games set QUNS_BUSY, but so does an overlay that is merely loaded.
        let is_exclusive = state == QUNS_RUNNING_D3D_FULL_SCREEN;
        let owner = (is_exclusive || state == QUNS_BUSY)
            .then(owner_of_full_screen)
            .flatten();
        let program = owner.and_then(|id| {
            Some(FullScreenProgram {
                id,
                name: self.program_name(id)?,
            })
        });
        if program
            .as_ref()
            .is_some_and(|it| os::bare_name(&it.name) == os::WINDOW_PROGRAM)
        {
            return (known.then_some(false), None);
        }
        (known.then_some(is_exclusive || owner.is_some()), program)
    }

    /// Returns the name of the process, if it still runs.
    pub fn program_name(&mut self, process: u32) -> Option<String> {
        let mut all = super::machine::processes()?.into_iter();
        all.find_map(|(id, name)| (id == process).then_some(name))
    }
}

/// Returns whether this controller is being used. A worn stick does not rest at its centre, so only
/// a clear push counts.
fn controller_in_use(index: u32) -> bool {
    /// The signature of `XInputGetState`.
    type GetState = unsafe extern "system" fn(u32, *mut XINPUT_STATE) -> u32;
    static GET_STATE: LazyLock<Option<GetState>> = LazyLock::new(|| {
        let library = super::system_library("xinput1_4.dll")?;
        // SAFETY: that is the function's type, and the library is never unloaded.
        unsafe { library.get("XInputGetState") }
            .ok()
            .map(|symbol| *symbol)
    });
    let mut state = XINPUT_STATE::default();
    // SAFETY: the pointer is to a live structure.
    let connected = GET_STATE.is_some_and(|get| unsafe { get(index, &mut state) } == ERROR_SUCCESS);
    let pad = state.Gamepad;
    let sticks = [pad.sThumbLX, pad.sThumbLY, pad.sThumbRX, pad.sThumbRY];
    connected
        && (pad.wButtons != 0
            || pad.bLeftTrigger.max(pad.bRightTrigger) > u8::MAX / 4
            || sticks
                .iter()
                .any(|axis| axis.saturating_abs() > i16::MAX / 3))
}

/// Returns the process whose window is in front and fills its monitor. The desktop's background
/// does not count.
fn owner_of_full_screen() -> Option<u32> {
    let mut monitor = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..Default::default()
    };
    let (mut frame, mut owner, mut class) = (RECT::default(), 0, [0; 16]);
    // SAFETY: every pointer is to a live value of the stated size, and the calls fail cleanly for
    // a window that is null or has closed.
    let class_length = unsafe {
        let window = GetForegroundWindow();
        if GetWindowRect(window, &mut frame) == 0
            || GetMonitorInfoW(
                MonitorFromWindow(window, MONITOR_DEFAULTTONULL),
                &mut monitor,
            ) == 0
        {
            return None;
        }
        GetWindowThreadProcessId(window, &mut owner);
        GetClassNameW(window, class.as_mut_ptr(), class.len() as i32)
    };
    let class = String::from_utf16_lossy(&class[..class_length as usize]);
    let screen = monitor.rcMonitor;
    let fills = !matches!(class.as_str(), "Progman" | "WorkerW")
        && frame.left <= screen.left
        && frame.top <= screen.top
        && frame.right >= screen.right
        && frame.bottom >= screen.bottom;
    fills.then_some(owner)
}

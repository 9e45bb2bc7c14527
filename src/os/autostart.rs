//! Opening Hearth at login. The system holds this setting, so that its own tools can change it too.
//!
//! The crate auto-launch is not used. It does not quote a path with spaces, and it reports an entry
//! as enabled even if that names another copy of Hearth or the desktop has switched it off.

use super::system::autostart as system;
use crate::text::{Problem, problem};

pub fn is_enabled() -> bool {
    std::env::current_exe().is_ok_and(|program| system::is_enabled(&program))
}

pub fn set(enabled: bool) -> Result<(), Problem> {
    let result = if enabled {
        std::env::current_exe().and_then(|program| system::enable(&program, "--minimized"))
    } else {
        system::disable()
    };
    result.map_err(|error| problem!(autostart_not_changed, error))
}

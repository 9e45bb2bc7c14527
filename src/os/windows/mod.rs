//! Windows.

#[cfg(feature = "gui")]
pub mod autostart;
mod machine;
mod session;
mod shell;

pub use machine::{KeepAwake, on_battery, running_programs};
pub use session::Session;
pub use shell::{TrayHost, notify, plain_label, tray_icon_pixels, yield_foreground};

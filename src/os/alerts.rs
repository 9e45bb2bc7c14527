//! Desktop notifications and message boxes, which reach the user when the window cannot.

use super::{spawn, system};
use std::io::{self, Write};

/// Shows a desktop notification, without waiting for it.
pub fn notify(summary: &str, body: &str) {
    let (summary, body) = (summary.to_owned(), body.to_owned());
    spawn("notification", move || {
        if !system::notify(&summary, &body) {
            log::debug!("This desktop shows no notifications");
        }
    });
}

/// Shows an error in the system's own box, which needs no renderer, and waits until it is closed.
pub fn message_box(text: &str) {
    // There may be no terminal.
    let _ = writeln!(io::stderr(), "{text}");
    let dialog = rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Hearth")
        .set_description(text);
    // On the caller's thread, the box could go on delivering messages to a window that has crashed.
    let _ = spawn("message box", move || dialog.show()).join();
}

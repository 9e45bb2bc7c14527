//! Starting at login, by a value in the user's `Run` key.

use std::{io, path::Path};
use windows_registry::CURRENT_USER;

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";
/// The key where Task Manager marks an entry that the user switched off, by an odd first byte.
const APPROVED: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run";
const NAME: &str = "Hearth";

/// Returns whether an active value starts `program`. One that names another copy, such as an
/// earlier zip's, does not count.
pub fn is_enabled(program: &Path) -> bool {
    let note = CURRENT_USER
        .open(APPROVED)
        .and_then(|key| key.get_value(NAME));
    let switched_off = note.is_ok_and(|note| note.first().is_some_and(|byte| byte % 2 == 1));
    let command = CURRENT_USER.open(RUN).and_then(|key| key.get_string(NAME));
    let own = program.to_string_lossy().to_lowercase();
    command.is_ok_and(|it| it.to_lowercase().contains(&own)) && !switched_off
}

pub fn enable(program: &Path, argument: &str) -> io::Result<()> {
    let command = format!("\"{}\" {argument}", program.display());
    CURRENT_USER.create(RUN)?.set_string(NAME, command)?;
    remove(APPROVED)
}

pub fn disable() -> io::Result<()> {
    remove(RUN)?;
    remove(APPROVED)
}

fn remove(key: &str) -> io::Result<()> {
    match CURRENT_USER.options().read().write().open(key) {
        Ok(key) if key.get_value(NAME).is_ok() => Ok(key.remove_value(NAME)?),
        _ => Ok(()),
    }
}

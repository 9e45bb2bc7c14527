//! Starting at login, by a value in the user's `Run` key.

use std::{io, path::Path};
use windows_registry::CURRENT_USER;

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";
/// Where Task Manager notes an entry that the user switched off there, by an odd first byte.
const APPROVED: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run";
const NAME: &str = "Hearth";

pub fn is_enabled() -> bool {
    let value = |key| CURRENT_USER.open(key).and_then(|key| key.get_value(NAME));
    let switched_off =
        value(APPROVED).is_ok_and(|note| note.first().is_some_and(|byte| byte % 2 == 1));
    value(RUN).is_ok() && !switched_off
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

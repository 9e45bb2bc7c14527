//! Starting at login, by an entry in the user's `autostart` folder.

use directories::BaseDirs;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

fn entry() -> io::Result<PathBuf> {
    let folders = BaseDirs::new().ok_or(io::Error::other("this user has no home folder"))?;
    Ok(folders.config_dir().join("autostart/hearth.desktop"))
}

/// Returns whether an active entry starts `program`. One that names another copy, such as an
/// earlier tarball's, does not count.
pub fn is_enabled(program: &Path) -> bool {
    let own = program.to_string_lossy().replace('\\', r"\\");
    entry()
        .and_then(fs::read_to_string)
        .is_ok_and(|text| text.contains(&own) && is_active(&text))
}

pub fn enable(program: &Path, argument: &str) -> io::Result<()> {
    let entry = entry()?;
    fs::create_dir_all(entry.with_file_name(""))?;
    fs::write(entry, entry_text(program, argument)?)
}

pub fn disable() -> io::Result<()> {
    match fs::remove_file(entry()?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Returns whether the entry is switched on. A desktop's own settings switch an entry off by adding
/// a line to it.
fn is_active(entry: &str) -> bool {
    !entry.lines().any(|line| {
        matches!(
            line.trim(),
            "Hidden=true" | "X-GNOME-Autostart-enabled=false"
        )
    })
}

/// Returns the text of the desktop entry. `TryExec` makes the desktop ignore it once Hearth has
/// been removed.
fn entry_text(program: &Path, argument: &str) -> io::Result<String> {
    let program = program
        .to_str()
        .filter(|path| !path.contains(char::is_control))
        .ok_or(io::Error::other(
            "a desktop entry cannot name the folder that Hearth is in",
        ))?;
    // A command is escaped twice: as a quoted argument, then as any value.
    let value = |text: &str| text.replace('\\', r"\\");
    let quoted = ['\\', '"', '`', '$']
        .into_iter()
        .fold(program.replace('%', "%%"), |path, special| {
            path.replace(special, &format!("\\{special}"))
        });
    Ok(format!(
        "[Desktop Entry]\nType=Application\nName=Hearth\nIcon=hearth\nTryExec={}\nExec=\"{}\" {argument}\n",
        value(program),
        value(&quoted),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_folder_stays_one_argument() {
        let text = entry_text(Path::new(r#"/home/zoë/100% "$a\b/hearth"#), "--minimized").unwrap();
        assert_eq!(
            text.lines().last(),
            Some(r#"Exec="/home/zoë/100%% \\"\\$a\\\\b/hearth" --minimized"#)
        );
        assert!(entry_text(Path::new("/a\nExec=b"), "").is_err());

        assert!(is_active(&text));
        assert!(!is_active(&format!("{text}Hidden=true\n")));
    }
}

//! Reading and writing the files that people edit.

use crate::work::{Problem, text};
use atomic_write_file::AtomicWriteFile;
use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    process, thread,
    time::Duration,
};

const MAX_TEXT_BYTES: u64 = 1 << 20;

/// Reads up to 1 MiB of UTF-8, or of UTF-16 that begins with a byte-order mark.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Problem::new(
                format!("{name} cannot be read: {error}."),
                "Check its name and who may read it.",
            )
        })?;
    if bytes.len() as u64 > MAX_TEXT_BYTES {
        return Err(Problem::new(
            format!("{name} is larger than {}.", text::memory(MAX_TEXT_BYTES)),
            "Check that it is the right file.",
        ));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(Problem::new(
            format!("{name} is not Unicode text."),
            "Save it again as UTF-8.",
        )),
    }
}

/// Whatever interrupts this, `path` holds all of its old content or all of the new.
pub fn write_atomically(path: &Path, content: &[u8]) -> Result<(), Problem> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let commit = |path: &Path| {
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(content)?;
            file.commit()
        };
        if !cfg!(windows) {
            return commit(path);
        }
        let draft = path.with_added_extension(format!("new-{}", process::id()));
        commit(&draft)?;
        rename_patiently(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    write().map_err(|error| {
        Problem::new(
            format!("{} cannot be saved: {error}.", path.display()),
            "Check that the disk has room and that you may write there.",
        )
    })
}

/// Windows may not replace a file that is open, as it is for a moment in a virus scanner.
fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 0..200 {
        match fs::rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// An optional value is written bare, without `Some(…)`.
fn ron() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(super) fn from_ron<T: DeserializeOwned>(path: &Path, source: &str) -> Result<T, Problem> {
    if source.trim().is_empty() {
        return Err(Problem::new(
            format!("{} is empty.", path.display()),
            "Restore it from a copy, or delete it.",
        ));
    }
    ron().from_str(source).map_err(|error| {
        Problem::new(
            format!(
                "Line {} of {} cannot be understood: {}.",
                error.span.end.line,
                path.display(),
                text::printable(&error.code.to_string()).trim_end_matches('.')
            ),
            "Correct that line in a text editor.",
        )
    })
}

pub(super) fn to_ron(value: &impl Serialize) -> String {
    let written = ron().to_string_pretty(value, PrettyConfig::new().compact_arrays(false));
    written.expect("plain values can be written as RON") + "\n"
}

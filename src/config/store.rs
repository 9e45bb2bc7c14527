//! The settings' file, which is written only if it could be read.

use super::Settings;
use crate::{os::Paths, work::Problem};
use std::{fs, io::ErrorKind, path::PathBuf};

pub struct Store {
    path: PathBuf,
    /// What the file holds.
    saved: Result<Settings, Problem>,
}

impl Store {
    /// With no file yet, the settings are the defaults.
    pub fn open(paths: &Paths) -> Self {
        let path = paths.config.join("settings.ron");
        let saved = match path.try_exists() {
            Ok(false) => Ok(Settings::default()),
            _ => Settings::read(&path),
        };
        Self { path, saved }
    }

    pub fn saved(&self) -> Result<&Settings, &Problem> {
        self.saved.as_ref()
    }

    /// Does nothing if nothing changed.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Problem> {
        if self.saved().map_err(Problem::clone)? != settings {
            settings.write(&self.path)?;
            self.saved = Ok(settings.clone());
        }
        Ok(())
    }

    /// Begins with the defaults. A file is moved to a name that is not taken, which is returned.
    pub fn set_aside(&mut self) -> Result<Option<PathBuf>, Problem> {
        let kept = (1..)
            .map(|number| self.path.with_extension(format!("old-{number}.ron")))
            .find(|path| !path.exists())
            .expect("an endless list of names");
        let kept = match fs::rename(&self.path, &kept) {
            Ok(()) => Some(kept),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => {
                return Err(Problem::new(
                    format!("{} cannot be renamed: {error}.", self.path.display()),
                    "Close any program that has it open, and check that you may write there.",
                ));
            }
        };
        self.saved = Ok(Settings::default());
        Ok(kept)
    }
}

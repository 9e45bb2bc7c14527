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

    /// Saves over a file that may not have been readable. It is first copied to a name that is not
    /// taken, which is returned.
    pub fn replace(&mut self, settings: &Settings) -> Result<Option<PathBuf>, Problem> {
        let kept = (1..)
            .map(|number| self.path.with_extension(format!("old-{number}.ron")))
            .find(|path| !path.exists())
            .expect("an endless list of names");
        let kept = match fs::copy(&self.path, &kept) {
            Ok(_) => Some(kept),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => {
                return Err(Problem::new(
                    format!("{} cannot be copied: {error}.", self.path.display()),
                    "Close any program that has it open, and check that you may write there.",
                ));
            }
        };
        settings.write(&self.path)?;
        self.saved = Ok(settings.clone());
        Ok(kept)
    }
}

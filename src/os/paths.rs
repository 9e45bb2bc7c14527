//! Where Hearth keeps its files.

use crate::text::{Problem, problem};
use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The folders in which Hearth keeps its files. Code that writes into one must create it first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    /// Settings, and the user's own coins and pools.
    pub config: PathBuf,
    /// History and crash reports.
    pub data: PathBuf,
    /// Light caches, compiled kernels and tuning: all of it can be made again.
    pub cache: PathBuf,
    pub logs: PathBuf,
}

impl Paths {
    /// Returns the system's usual folders, or the one that `HEARTH_HOME` names.
    pub fn find() -> Result<Self, Problem> {
        if let Some(home) = std::env::var_os("HEARTH_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let dirs = ProjectDirs::from("", "", "Hearth").ok_or_else(|| problem!(no_home_folder))?;
        Ok(Self {
            config: dirs.config_dir().to_owned(),
            data: dirs.data_local_dir().to_owned(),
            cache: dirs.cache_dir().to_owned(),
            logs: dirs.data_local_dir().join("logs"),
        })
    }

    pub fn under(home: &Path) -> Self {
        Self {
            config: home.to_owned(),
            data: home.to_owned(),
            cache: home.join("cache"),
            logs: home.join("logs"),
        }
    }
}

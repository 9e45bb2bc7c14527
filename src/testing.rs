//! What the unit tests of several layers share.

use crate::{algo::LightCaches, os::Paths};
use std::path::Path;

/// Folders beside the test executable that outlive a run, so light caches are built once.
pub fn shared_paths() -> Paths {
    let executable = std::env::current_exe().unwrap();
    Paths::under(&executable.with_file_name("test-home"))
}

/// Fresh folders under `home`, but the shared cache.
pub fn paths(home: &Path) -> Paths {
    Paths {
        cache: shared_paths().cache,
        ..Paths::under(home)
    }
}

pub fn light_caches() -> LightCaches {
    LightCaches::new(&shared_paths())
}

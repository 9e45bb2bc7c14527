//! What the unit tests of several layers share.

pub mod staged;
pub mod vectors;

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

/// Makes files as sysfs has them, from a list such as `name=amdgpu BAT0/status=Full`.
#[cfg(target_os = "linux")]
pub fn write_tree(folder: &Path, files: &str) {
    for file in files.split_whitespace() {
        let (name, value) = file.split_once('=').unwrap();
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, format!("{value}\n")).unwrap();
    }
}

/// Waits for another thread to make something true.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !condition() {
        assert!(start.elapsed().as_secs() < 60, "it never came true");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

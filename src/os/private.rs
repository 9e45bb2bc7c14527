//! Keeps files that hold passwords or wallets from the computer's other users. On Windows the
//! user's own folders do that already.

use std::{fs::OpenOptions, path::Path};

/// Returns options that create a file which only its owner can read.
pub fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Takes all rights to a file or folder away from everybody but its owner, where the file system
/// has such rights.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn make_private(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = path.metadata() {
        use std::{fs, os::unix::fs::PermissionsExt};
        let owners = metadata.permissions().mode() & 0o700;
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(owners));
    }
}

//! A folder of files that can be made again: checksummed, shared by processes, bounded in number.

use atomic_write_file::AtomicWriteFile;
use memmap2::Mmap;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::SystemTime,
};

const LOCK: &str = ".lock";

/// A folder of cached files, each with a checksum, that keeps only those used most recently.
#[derive(Clone, Debug)]
pub struct FileCache {
    folder: PathBuf,
    capacity: usize,
}

/// A cached file's content, mapped into memory so that processes share one copy. It starts on a
/// page boundary.
pub struct CachedFile(Mmap);

impl AsRef<[u8]> for CachedFile {
    fn as_ref(&self) -> &[u8] {
        &self.0[..self.0.len() - blake3::OUT_LEN]
    }
}

fn checksum(name: &str, content: &[u8]) -> blake3::Hash {
    blake3::Hasher::new_keyed(blake3::hash(name.as_bytes()).as_bytes())
        .update(content)
        .finalize()
}

impl FileCache {
    /// Makes a cache that keeps the `capacity` files that were used last.
    pub fn new(folder: PathBuf, capacity: usize) -> Self {
        Self { folder, capacity }
    }

    /// Returns `None` for a file that is absent or damaged.
    pub fn get(&self, name: &str) -> Option<CachedFile> {
        let path = self.folder.join(name);
        // SAFETY: files here are replaced by renaming, never changed in place.
        let map = unsafe { Mmap::map(&File::open(&path).ok()?) }.ok()?;
        let (content, sum) = map.split_last_chunk::<{ blake3::OUT_LEN }>()?;
        if checksum(name, content) != *sum {
            log::info!("{} is damaged and will be made again", path.display());
            return None;
        }
        // Only the order of eviction depends on this.
        let _ = File::options()
            .write(true)
            .open(&path)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some(CachedFile(map))
    }

    /// Stores a file. A failure only costs time later, so it is logged, not returned.
    pub fn put(&self, name: &str, content: &[u8]) {
        if let Err(error) = self.write(name, content) {
            log::warn!("Cannot keep a file in {}: {error}", self.folder.display());
        }
    }

    pub fn remove(&self, name: &str) {
        // The file may never have been stored.
        let _ = fs::remove_file(self.folder.join(name));
    }

    pub fn clear(&self) {
        // There may be no folder yet.
        let _ = fs::remove_dir_all(&self.folder);
    }

    /// Returns a file to lock, for processes that would otherwise make `name` side by side. It is
    /// removed when `name` has been stored.
    pub fn lock_file(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::create(self.folder.join(name.to_owned() + LOCK))
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = AtomicWriteFile::open(self.folder.join(name))?;
        file.write_all(content)?;
        file.write_all(checksum(name, content).as_bytes())?;
        file.commit()?;
        self.remove(&(name.to_owned() + LOCK));

        let mut files: Vec<_> = fs::read_dir(&self.folder)?
            .flatten()
            .filter(|entry| {
                !entry.file_name().to_string_lossy().ends_with(LOCK) && entry.file_name() != name
            })
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort();
        for (_, path) in files.iter().rev().skip(self.capacity - 1) {
            // Windows refuses while another process maps the file; the next write tries again.
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_and_misplaced_files_are_absent() {
        let folder = tempfile::tempdir().unwrap();
        let file_cache = FileCache::new(folder.path().to_owned(), 4);
        file_cache.put("a", b"content");
        assert_eq!(file_cache.get("a").unwrap().as_ref(), b"content");

        let whole = fs::read(folder.path().join("a")).unwrap();
        fs::write(folder.path().join("b"), &whole).unwrap();
        assert!(file_cache.get("b").is_none());
        for length in 0..whole.len() {
            fs::write(folder.path().join("a"), &whole[..length]).unwrap();
            assert!(file_cache.get("a").is_none());
        }
    }

    #[test]
    fn evicts_the_file_used_longest_ago() {
        let folder = tempfile::tempdir().unwrap();
        let file_cache = FileCache::new(folder.path().to_owned(), 2);
        for (age, name) in [(1, "used"), (2, "unused")] {
            file_cache.put(name, b"x");
            let file = File::options().write(true).open(folder.path().join(name));
            let then = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age * 1000);
            file.unwrap().set_modified(then).unwrap();
        }
        file_cache.get("used").unwrap();
        file_cache.put("new", b"x");
        let kept = ["used", "unused", "new"].map(|name| file_cache.get(name).is_some());
        assert_eq!(kept, [true, false, true]);
    }
}

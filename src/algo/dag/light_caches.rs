//! Light caches on disk: built once, then shared by every process that needs the epoch.

use crate::{
    os::{FileCache, Paths},
    pow::dag::{Epoch, LightCache, Node, dataset::fill_cache},
};
use std::{fs::TryLockError, sync::Arc, thread, time::Duration};

/// This epoch and the next, for two coins. Tests share more.
const KEPT: usize = if cfg!(test) { 12 } else { 4 };

#[derive(Clone, Debug)]
pub struct LightCaches(FileCache);

struct InMemory(Vec<Node>);

impl AsRef<[u8]> for InMemory {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}

impl LightCaches {
    pub fn new(paths: &Paths) -> Self {
        Self(FileCache::new(paths.cache.join("light"), KEPT))
    }

    /// Loads the epoch's cache, or builds it, which takes seconds.
    pub fn get(&self, epoch: Epoch) -> Arc<LightCache> {
        self.get_with(epoch, &mut |_| true)
            .expect("nothing gives up")
    }

    /// As [`Self::get`]. `progress` hears the fraction done many times a second (`None` while
    /// another process builds), and returns false to give up.
    pub fn get_with(
        &self,
        epoch: Epoch,
        progress: &mut dyn FnMut(Option<f32>) -> bool,
    ) -> Option<Arc<LightCache>> {
        let name = format!("seed{}-nodes{}", epoch.seed_rounds, epoch.cache_nodes);
        let load = || Some(Arc::new(LightCache::new(epoch, self.0.get(&name)?)));
        if let Some(cache) = load() {
            return Some(cache);
        }

        // In a folder that cannot be locked or written, each process builds its own.
        let lock = self.0.lock_file();
        while let Ok(Err(TryLockError::WouldBlock)) = lock.as_ref().map(|file| file.try_lock()) {
            if !progress(None) {
                return None;
            }
            thread::sleep(Duration::from_millis(20));
        }
        load().or_else(|| {
            let mut built = InMemory(vec![[0; 16]; epoch.cache_nodes as usize]);
            fill_cache(&epoch, &mut built.0, &mut |done| progress(Some(done))).then(|| {
                self.0.put(&name, built.as_ref());
                load().unwrap_or_else(|| Arc::new(LightCache::new(epoch, built)))
            })
        })
    }
}

//! Light caches on disk: built once, then shared by every process that needs the epoch.

use crate::{
    os::{FileCache, Paths},
    pow::dag::{Epoch, LightCache, Node, dataset::fill_cache},
};
use std::{
    fs::TryLockError,
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::Duration,
};

/// The number of files kept: this epoch and the next, for two coins. Tests share more.
const KEPT: usize = if cfg!(test) { 12 } else { 4 };

/// The folder of light caches. A light cache is the small table from which any row of an epoch's
/// DAG can be computed.
#[derive(Clone, Debug)]
pub struct LightCaches {
    files: FileCache,
    /// The cache that was handed out last, which is not loaded again while it is in use.
    latest: Arc<Mutex<Weak<LightCache>>>,
}

/// A light cache's nodes in ordinary memory, while they are built or if they cannot be saved.
struct InMemory(Vec<Node>);

impl AsRef<[u8]> for InMemory {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}

impl LightCaches {
    pub fn new(paths: &Paths) -> Self {
        Self {
            files: FileCache::new(paths.cache.join("light"), KEPT),
            latest: Arc::default(),
        }
    }

    /// Loads the epoch's cache, or builds it, which takes seconds.
    pub fn get(&self, epoch: Epoch) -> Arc<LightCache> {
        self.get_with(epoch, &mut |_| true)
            .expect("nothing gives up")
    }

    /// Does as [`Self::get`], but can be cancelled. `progress` is called many times a second with
    /// the fraction done (`None` while another process builds). If it returns false, this returns
    /// `None`.
    pub fn get_with(
        &self,
        epoch: Epoch,
        progress: &mut dyn FnMut(Option<f32>) -> bool,
    ) -> Option<Arc<LightCache>> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let in_use = latest().upgrade().filter(|it| it.epoch() == epoch);
        let cache = in_use.or_else(|| self.load_or_build(epoch, progress))?;
        *latest() = Arc::downgrade(&cache);
        Some(cache)
    }

    fn load_or_build(
        &self,
        epoch: Epoch,
        progress: &mut dyn FnMut(Option<f32>) -> bool,
    ) -> Option<Arc<LightCache>> {
        let name = format!("seed{}-nodes{}", epoch.seed_rounds, epoch.cache_nodes);
        let load = || Some(Arc::new(LightCache::new(epoch, self.files.get(&name)?)));
        if let Some(cache) = load() {
            return Some(cache);
        }

        // In a folder that cannot be locked or written, each process builds its own.
        let lock = self.files.lock_file();
        while let Ok(Err(TryLockError::WouldBlock)) = lock.as_ref().map(|file| file.try_lock()) {
            if !progress(None) {
                return None;
            }
            thread::sleep(Duration::from_millis(20));
        }
        load().or_else(|| {
            let mut built = InMemory(vec![[0; 16]; epoch.cache_nodes as usize]);
            fill_cache(&epoch, &mut built.0, &mut |done| progress(Some(done))).then(|| {
                self.files.put(&name, built.as_ref());
                load().unwrap_or_else(|| Arc::new(LightCache::new(epoch, built)))
            })
        })
    }
}

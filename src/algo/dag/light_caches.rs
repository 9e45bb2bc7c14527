//! Light caches on disk: built once, then shared by every process that needs the epoch.

use crate::{
    os::{FileCache, Paths},
    pow::dag::{Epoch, LightCache, Node, dataset::fill_cache},
};
use std::{
    fs::{File, TryLockError},
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

/// The number of files kept: this epoch and the next, for two coins. Tests share more.
const KEPT: usize = if cfg!(test) { 12 } else { 4 };

/// How long another process may take to build a cache, before this one builds its own.
const PATIENCE: Duration = Duration::from_secs(30);

/// The folder of light caches. A light cache is the small table from which any row of an epoch's
/// DAG can be computed.
#[derive(Clone, Debug)]
pub struct LightCaches {
    files: FileCache,
    patience: Duration,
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

fn file_name(epoch: Epoch) -> String {
    format!("seed{}-nodes{}", epoch.seed_rounds, epoch.cache_nodes)
}

impl LightCaches {
    pub fn new(paths: &Paths) -> Self {
        Self {
            files: FileCache::new(paths.cache.join("light"), KEPT),
            patience: PATIENCE,
            latest: Arc::default(),
        }
    }

    /// Loads the epoch's cache, or builds it, which takes seconds.
    pub fn get(&self, epoch: Epoch) -> Arc<LightCache> {
        self.get_with(epoch, &mut |_| true, drop)
            .expect("nothing gives up")
    }

    /// Does as [`Self::get`], but can be cancelled. `progress` is called many times a second with
    /// the fraction done (`None` while another process builds). If it returns false, this returns
    /// `None`. `built` is given a new cache before it is saved, which can take a second.
    pub fn get_with(
        &self,
        epoch: Epoch,
        progress: &mut dyn FnMut(Option<f32>) -> bool,
        built: impl FnOnce(Arc<LightCache>),
    ) -> Option<Arc<LightCache>> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let in_use = latest().upgrade().filter(|it| it.epoch() == epoch);
        let cache = in_use.or_else(|| self.load_or_build(epoch, progress, built))?;
        *latest() = Arc::downgrade(&cache);
        Some(cache)
    }

    fn load_or_build(
        &self,
        epoch: Epoch,
        progress: &mut dyn FnMut(Option<f32>) -> bool,
        built: impl FnOnce(Arc<LightCache>),
    ) -> Option<Arc<LightCache>> {
        let name = file_name(epoch);
        let load = || Some(Arc::new(LightCache::new(epoch, self.files.get(&name)?)));
        if let Some(cache) = load() {
            return Some(cache);
        }

        // In a folder that cannot be locked or written, each process builds its own.
        let (mut lock, start) = (self.files.lock_file(&name).ok(), Instant::now());
        let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if lock.as_ref().is_some_and(is_taken) {
            while lock.as_ref().is_some_and(is_taken) && start.elapsed() < self.patience {
                if !progress(None) {
                    return None;
                }
                thread::sleep(Duration::from_millis(20));
            }
            // If the other process could not store its cache, then all that waited build at once.
            lock = None;
        }
        let _held = lock;
        load().or_else(|| {
            let mut nodes = InMemory(vec![[0; 16]; epoch.cache_nodes as usize]);
            fill_cache(&epoch, &mut nodes.0, &mut |done| progress(Some(done))).then(|| {
                let cache = Arc::new(LightCache::new(epoch, nodes));
                built(Arc::clone(&cache));
                self.files.put(&name, bytemuck::cast_slice(cache.nodes()));
                load().unwrap_or(cache)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_never_released_is_given_up_and_holds_up_no_other_epoch() {
        let home = tempfile::tempdir().unwrap();
        let caches = LightCaches {
            patience: Duration::from_millis(100),
            ..LightCaches::new(&Paths::under(home.path()))
        };
        let [locked, other] =
            [0, 7500].map(|height| crate::testing::kawpow().epoch(height).unwrap());
        let lock = caches.files.lock_file(&file_name(locked)).unwrap();
        lock.lock().unwrap();
        let waits_before_building = |epoch| {
            let mut waited = false;
            caches.get_with(
                epoch,
                &mut |done| {
                    waited |= done.is_none();
                    done.is_none()
                },
                drop,
            );
            waited
        };
        assert_eq!([locked, other].map(waits_before_building), [true, false]);
    }
}

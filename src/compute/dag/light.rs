//! Loads or builds a light cache on a thread of its own, while the driver opens and kernels compile.

use crate::{
    algo::LightCaches,
    os,
    pow::dag::{Epoch, LightCache},
};
use crossbeam_channel::{Receiver, TrySendError, bounded, select_biased};
use std::{sync::Arc, time::Duration};

/// A light cache that is on its way. Dropping this cancels its build.
pub struct PendingLightCache {
    pub epoch: Epoch,
    progress: Receiver<Option<f32>>,
    done: Receiver<Arc<LightCache>>,
}

/// A report from the thread that gets a light cache.
pub enum LightCacheNews {
    /// The fraction that is built, or `None` while another process builds it.
    Progress(Option<f32>),
    Done(Arc<LightCache>),
}

impl PendingLightCache {
    pub fn start(caches: LightCaches, epoch: Epoch) -> Self {
        let ((report, progress), (deliver, done)) = (bounded(1), bounded(1));
        os::spawn("light cache", move || {
            let mut report =
                |done| !matches!(report.try_send(done), Err(TrySendError::Disconnected(_)));
            // The send fails if the cache is no longer wanted, or was delivered before it was saved.
            let deliver = |light| drop(deliver.try_send(light));
            caches
                .get_with(epoch, &mut report, deliver)
                .into_iter()
                .for_each(deliver);
        });
        Self {
            epoch,
            progress,
            done,
        }
    }

    /// Waits a moment for news.
    pub fn next(&self) -> Option<LightCacheNews> {
        select_biased! {
            recv(self.done) -> light => light.ok().map(LightCacheNews::Done),
            recv(self.progress) -> done => done.ok().map(LightCacheNews::Progress),
            default(Duration::from_millis(25)) => None,
        }
    }
}

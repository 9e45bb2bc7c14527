//! Jobs from pools, and from the built-in practice pool.

use super::{JobSource, SourceEvent};
use crate::{
    algo::{Algo, LightCaches},
    os::Paths,
    pool::{
        ClientOptions, JobFilter, PoolClient, PoolConfig, PoolUrl, PracticeOptions, PracticePool,
    },
    text::Problem,
    work::Solution,
};
use crossbeam_channel::{Receiver, bounded};
use std::time::{Duration, Instant};

const REPORT_INTERVAL: Duration = Duration::from_secs(60);

/// A source of jobs that stays connected to the first working pool of a list.
pub struct PoolSource {
    client: PoolClient,
    events: Receiver<SourceEvent>,
    urls: Vec<PoolUrl>,
    hashrate_reported: Option<Instant>,
    /// The practice pool, if this source mines on it. It runs until the source is dropped.
    _practice: Option<PracticePool>,
}

impl PoolSource {
    /// Starts connecting. The first of `pools` is preferred, and the rest are fallbacks.
    pub fn connect(algo: Algo, pools: Vec<PoolConfig>, options: ClientOptions) -> Self {
        let (sender, events) = bounded(256);
        Self {
            urls: pools.iter().map(|pool| pool.url.clone()).collect(),
            client: PoolClient::start(algo, pools, options, sender),
            events,
            hashrate_reported: None,
            _practice: None,
        }
    }

    /// Starts a practice pool and connects to it.
    pub fn practice(options: PracticeOptions, paths: &Paths) -> Result<Self, Problem> {
        let algo = options.algo;
        let pool = PracticePool::start(options, LightCaches::new(paths))?;
        let source = Self::connect(algo, vec![pool.config()], ClientOptions::default());
        Ok(Self {
            _practice: Some(pool),
            ..source
        })
    }
}

impl JobSource for PoolSource {
    fn events(&self) -> &Receiver<SourceEvent> {
        &self.events
    }

    fn submit(&mut self, solution: Solution) {
        self.client.submit(solution);
    }

    fn tick(&mut self, now: Instant, hashrate: Option<f64>) {
        let is_due = (self.hashrate_reported).is_none_or(|then| now - then >= REPORT_INTERVAL);
        if let Some(hashrate) = hashrate.filter(|_| is_due) {
            self.client.report_hashrate(hashrate);
            self.hashrate_reported = Some(now);
        }
    }

    fn url(&self, pool: usize) -> Option<&PoolUrl> {
        self.urls.get(pool)
    }

    fn filter_jobs(&mut self, fits: JobFilter) {
        self.client.filter_jobs(fits);
    }
}

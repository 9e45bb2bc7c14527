//! An open connection to where jobs come from.

use super::{Plan, Source};
use crate::{
    algo::LightCaches,
    os::Paths,
    pool::{ClientOptions, PoolClient, PoolUrl, PracticePool, SourceEvent},
    text::Problem,
};
use crossbeam_channel::{Receiver, bounded};

/// Dropping it disconnects.
pub struct PoolSource {
    pub client: PoolClient,
    pub events: Receiver<SourceEvent>,
    pub urls: Vec<PoolUrl>,
    _practice: Option<PracticePool>,
}

impl PoolSource {
    /// `None` for a plan with no pool.
    pub fn open(plan: &Plan, paths: &Paths) -> Result<Option<Self>, Problem> {
        let (pools, options, practice) = match &plan.source {
            Source::Benchmark { .. } => return Ok(None),
            Source::Pools(pools, options) => {
                let configs = pools.iter().map(|pool| pool.config.clone());
                (configs.collect(), options.clone(), None)
            }
            Source::Practice(options) => {
                let pool = PracticePool::start(options.clone(), LightCaches::new(paths))?;
                (vec![pool.config()], ClientOptions::default(), Some(pool))
            }
        };
        let (sender, events) = bounded(256);
        Ok(Some(Self {
            urls: pools.iter().map(|pool| pool.url.clone()).collect(),
            client: PoolClient::start(plan.algo, pools, options, sender),
            events,
            _practice: practice,
        }))
    }
}

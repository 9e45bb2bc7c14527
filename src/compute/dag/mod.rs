//! The searcher for the algorithms that read a DAG.

mod bandwidth;
mod buffers;
mod build;
mod fit;
mod host;
mod light;
mod manager;

pub use buffers::Dag;
#[cfg(test)]
pub use build::try_to_build;
pub use fit::{Fit, USUAL_HOST};
pub use manager::{DagManager, free_memory};

use super::{
    Step,
    device::{DeviceContext, OpenDevice},
    searcher::{SearchData, Searcher, Upcoming},
};
use crate::{
    algo::{Layout, Purpose},
    compute::{Bandwidth, Phase},
    os,
    work::Job,
};
use std::time::{Duration, Instant};

/// The next epoch's light cache is built this many blocks ahead, or after this long in the present
/// epoch, since some pools send no height.
const EPOCH_NOTICE: (u64, Duration) = (100, Duration::from_secs(600));

/// A period of up to this many blocks is short enough to wait out.
const LONGEST_SHORT_PERIOD: u64 = 50;

/// A searcher that keeps one epoch's DAG on the device.
pub struct DagSearcher {
    manager: DagManager,
    fixed_height: bool,
    dag: Option<Dag>,
    /// The last height seen and its planned layout, which takes a search for primes to find.
    planned: Option<(u64, Layout)>,
    /// The layout that the next period will need, if it fits.
    next_layout: Option<Layout>,
    /// When the DAG became ready. It is cleared once the next epoch's light cache has been started.
    epoch_began: Option<Instant>,
}

impl DagSearcher {
    pub fn new(manager: DagManager, fixed_height: bool) -> Self {
        Self {
            manager,
            fixed_height,
            dag: None,
            planned: None,
            next_layout: None,
            epoch_began: None,
        }
    }

    /// Returns the layout of the DAG that is on the device, if that serves in place of `planned`.
    fn held_for(&self, planned: Layout) -> Option<Layout> {
        Some(self.dag.as_ref()?.layout).filter(|held| held.epoch == planned.epoch)
    }
}

impl Searcher for DagSearcher {
    fn warm_up(&mut self, height: u64) {
        if let Some(epoch) = self.manager.algo.epoch(height) {
            self.manager.begin_light_cache(epoch);
        }
    }

    fn plan(&mut self, job: &Job, gpu: &OpenDevice) -> Step<Purpose> {
        let height = job.height.expect("a DAG algorithm's job has a height");
        let planned = match self.planned {
            Some((known, layout)) if known == height => layout,
            _ => {
                let layout = self.manager.plan(gpu, height)?;
                let next = self.manager.plan(gpu, layout.algo.period(height).end);
                self.next_layout = next.ok().filter(|_| !self.fixed_height);
                self.planned.insert((height, layout)).1
            }
        };
        let held = self
            .held_for(planned)
            .filter(|_| !self.manager.wants_more());
        Ok(Purpose::dag_search(held.unwrap_or(planned), height))
    }

    fn data_for(&self, search: Purpose) -> Option<&dyn SearchData> {
        Some(
            self.dag
                .as_ref()
                .filter(|dag| Some(dag.layout) == search.layout())?,
        )
    }

    fn prepare(&mut self, search: Purpose, context: &mut DeviceContext) -> Step {
        // The old DAG is freed first, since few cards have room for two. What is measured meanwhile can
        // change the plan.
        (self.dag, self.planned) = (None, None);
        self.dag = search
            .layout()
            .map(|planned| self.manager.prepare(context, planned))
            .transpose()?;
        self.epoch_began = (!self.fixed_height).then(Instant::now);
        Ok(())
    }

    fn audit(&self, context: &mut DeviceContext) -> Step {
        context.channel.announce(Phase::SelfTest)?;
        (self.dag.iter()).try_for_each(|dag| manager::audit(&context.gpu, dag, manager::DEEP_AUDIT))
    }

    fn has_short_periods(&self) -> bool {
        let period = self.manager.algo.period(0);
        !self.fixed_height && period.end - period.start <= LONGEST_SHORT_PERIOD
    }

    fn periods_near(&self, search: Purpose, most: usize) -> Vec<Purpose> {
        let Purpose::DagSearch {
            layout,
            period_start,
        } = search
        else {
            return vec![search];
        };
        let period = layout.algo.period(period_start);
        let steps = (0..most as i64).chain((1..most as i64).map(|it| -it));
        steps
            .filter_map(|step| {
                period_start
                    .checked_add_signed(step.checked_mul((period.end - period.start) as i64)?)
            })
            .filter(|&height| layout.algo.epoch(height) == Some(layout.epoch))
            .map(|height| Purpose::dag_search(layout, height))
            .take(most)
            .collect()
    }

    fn look_ahead(&mut self, job: &Job) -> Upcoming {
        let (algo, height) = (self.manager.algo, job.height.unwrap_or_default());
        let next_epoch_height = algo.next_epoch_height(height);
        let is_due = |began: &mut Instant| {
            next_epoch_height - height <= EPOCH_NOTICE.0 || began.elapsed() >= EPOCH_NOTICE.1
        };
        if self.epoch_began.take_if(is_due).is_some()
            && let Some(epoch) = algo.epoch(next_epoch_height)
        {
            let caches = self.manager.caches.clone();
            os::spawn("next light cache", move || drop(caches.get(epoch)));
        }
        let Some(next) = self.next_layout else {
            return Upcoming::default();
        };
        let held = self.held_for(next);
        Upcoming {
            search: Some(Purpose::dag_search(
                held.unwrap_or(next),
                algo.period(height).end,
            )),
            preparation: (held.is_none() && next.stored_rows > 0)
                .then_some(Purpose::BuildDag(next)),
        }
    }

    fn bandwidth_kernel(&self) -> Option<Purpose> {
        bandwidth::purpose(self.dag.as_ref()?)
    }

    fn measure_bandwidth(&mut self, context: &mut DeviceContext) -> Step<Option<Bandwidth>> {
        (self.dag.as_ref()).map_or(Ok(None), |dag| bandwidth::measure(context, dag))
    }
}

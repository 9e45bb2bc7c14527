//! The engine's access to the outside world: child processes, sources of jobs and pollers.

use super::{
    Plan, Source,
    rules::{CardPoller, DesktopPoller, poll_cards, poll_desktop},
};
use crate::{
    compute,
    compute::{DriverOptions, Worker, WorkerSetup},
    jobs::{BenchmarkSource, JobSource, PoolSource},
    opencl::Inventory,
    os,
    os::Paths,
    sensors::SensorReader,
    text::Problem,
};
use crossbeam_channel::{Receiver, bounded};

/// The starter of the processes, connections and threads that the engine uses. Tests use a fake
/// one.
pub trait Environment: Send {
    /// Starts looking for devices, and returns where the answer will arrive.
    fn discover(&self, options: &DriverOptions) -> Receiver<Result<Inventory, Problem>>;

    fn start_worker(&self, setup: WorkerSetup) -> Worker;

    fn open_source(&self, plan: &Plan, paths: &Paths) -> Result<Box<dyn JobSource>, Problem> {
        Ok(match &plan.source {
            Source::Pools(pools, options) => {
                let configs = pools.iter().map(|pool| pool.config.clone()).collect();
                Box::new(PoolSource::connect(plan.algo, configs, options.clone()))
            }
            Source::Practice(options) => Box::new(PoolSource::practice(options.clone(), paths)?),
            Source::Benchmark { height, .. } => Box::new(BenchmarkSource::new(plan.algo, *height)?),
        })
    }

    /// Starts watching the cards' sensors and the desktop.
    fn start_pollers(&self) -> (CardPoller, DesktopPoller);
}

/// The real environment, in which every driver runs in a child process.
pub struct SystemEnvironment;

impl Environment for SystemEnvironment {
    fn start_pollers(&self) -> (CardPoller, DesktopPoller) {
        let mut sensors = SensorReader::default();
        (poll_cards(move |cards| sensors.read(cards)), poll_desktop())
    }

    fn discover(&self, options: &DriverOptions) -> Receiver<Result<Inventory, Problem>> {
        let ((found, answer), options) = (bounded(1), options.clone());
        os::spawn("discovery", move || {
            found.send(compute::discover(&options)).ok()
        });
        answer
    }

    fn start_worker(&self, setup: WorkerSetup) -> Worker {
        Worker::in_child(setup)
    }
}

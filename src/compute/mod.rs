//! The compute thread, which mines on one device. It takes the engine's commands, sends events
//! back, and owns every OpenCL object of its device.

mod batches;
mod channel;
mod compiler;
mod dag;
mod device;
mod direct;
mod kernels;
mod launch;
mod leaks;
mod mining_loop;
mod options;
mod pacer;
mod probe;
mod process;
mod protocol;
mod recheck;
mod searcher;
mod self_test;
mod trials;
mod tuner;
mod tuning;
mod variants;

pub use dag::{Fit, USUAL_HOST};
pub use mining_loop::run;
pub use options::{DriverOptions, Goal, Mode, Pace};
pub use probe::hash_on_device;
pub use process::{Worker, discover, record_answers, serve_if_child};
pub use protocol::*;

use crate::{
    opencl,
    text::{Describe, Problem, problem},
};

/// A reason why the compute thread's present task ends early.
#[derive(Debug)]
enum Halt {
    /// The engine has gone.
    Stopped,
    /// The job has changed, and no longer needs this task.
    Superseded,
    Driver(opencl::Error),
    /// This job cannot be mined here, though another might.
    JobDoesNotFit(Problem),
    /// The driver would not give memory that the device has, which another process may yet free.
    MemoryRefused(Problem),
    /// No kernel is right for this period's program, though one may be for the next.
    NoKernelThisPeriod(Problem),
    Failed(WorkerFailure),
}

/// The result of one of the compute thread's tasks, which a [`Halt`] can end early.
type Step<T = ()> = Result<T, Halt>;

impl Halt {
    fn failed(kind: FailureKind, problem: Problem) -> Self {
        Self::Failed(WorkerFailure { problem, kind })
    }

    fn permanent(problem: Problem) -> Self {
        Self::failed(FailureKind::Permanent, problem)
    }

    fn device_lost() -> Self {
        Self::failed(FailureKind::Driver, problem!(device_lost))
    }

    fn into_failure(self) -> Option<WorkerFailure> {
        match self {
            Self::Stopped | Self::Superseded => None,
            Self::Driver(error) if error.is_out_of_memory() => Some(WorkerFailure::retryable(
                Problem::new(error.message(), dag::free_memory()),
            )),
            Self::Driver(error) => Some(WorkerFailure::of_driver(error.message())),
            Self::JobDoesNotFit(problem)
            | Self::MemoryRefused(problem)
            | Self::NoKernelThisPeriod(problem) => Some(WorkerFailure::retryable(problem)),
            Self::Failed(failure) => Some(failure),
        }
    }
}

impl From<opencl::Error> for Halt {
    fn from(error: opencl::Error) -> Self {
        Self::Driver(error)
    }
}

#[cfg(test)]
mod tests;

//! The compute thread: commands in, events out. It owns every OpenCL object of its device.

mod batches;
mod checker;
mod dag;
mod fit;
mod forge;
mod gpu;
mod host;
mod kernels;
mod leaks;
mod link;
mod mine;
mod options;
mod pacer;
mod probe;
mod protocol;
mod tuner;
mod tuning;

pub use fit::Fit;
pub use host::{Hosting, Worker, discover, serve_if_child};
pub use mine::run;
pub use options::{DriverOptions, Goal, Mode, Pace};
pub use probe::hash_on_device;
pub use protocol::*;

use crate::{cl, work::Problem};

/// Why the work in hand ends early.
#[derive(Debug)]
enum Halt {
    /// The engine has gone.
    Stopped,
    /// The job no longer needs it.
    Superseded,
    Driver(cl::Error),
    /// This job cannot be mined here, though another might.
    Unfit(Problem),
    Failed(Failure),
}

type Step<T = ()> = Result<T, Halt>;

impl Halt {
    fn permanent(problem: Problem) -> Self {
        Self::Failed(Failure {
            problem,
            patience: 1,
        })
    }

    fn into_failure(self) -> Option<Failure> {
        match self {
            Self::Stopped | Self::Superseded => None,
            Self::Driver(error) if error.is_out_of_memory() => Some(Failure::passing(
                Problem::new(format!("{error}."), dag::FREE_MEMORY),
            )),
            Self::Driver(error) => Some(Failure::of_driver(format!("{error}."))),
            Self::Unfit(problem) => Some(Failure::passing(problem)),
            Self::Failed(failure) => Some(failure),
        }
    }
}

impl From<cl::Error> for Halt {
    fn from(error: cl::Error) -> Self {
        Self::Driver(error)
    }
}

#[cfg(test)]
mod tests;

//! What Hearth asks of the operating system.

pub mod crash;
pub mod logging;
mod paths;
mod shelf;
mod signals;

pub use paths::Paths;
pub use shelf::Shelf;
pub use signals::{SignalSet, Signals};

use std::thread::{Builder, JoinHandle};

/// Starts a thread with a name, which crash reports and profilers show.
pub fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    Builder::new()
        .name(name.to_owned())
        .spawn(work)
        .expect("the system has no room for another thread")
}

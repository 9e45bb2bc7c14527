//! The compute thread: commands in, events out.

mod fit;
mod host;
mod options;
mod protocol;

pub use fit::Fit;
pub use host::{Hosting, Worker, discover, serve_if_child};
pub use options::{DriverOptions, Goal, Mode, Pace};
pub use protocol::*;

pub fn run(_: crossbeam_channel::Receiver<Command>, _: crossbeam_channel::Sender<Event>) {}

//! OpenCL, loaded at run time. All of its `unsafe` is here.

mod advice;
mod answers;
mod api;
mod cards;
mod context;
mod discover;
mod error;
mod inventory;
mod naming;
mod pci;
mod program;
mod queue;
mod results;
mod select;

pub use answers::{PlatformAnswers, record_answers};
pub use api::live_objects;
pub use context::{Buffer, Context};
pub use discover::{Drivers, driver_environment};
pub use error::{Error, Result};
pub use inventory::*;
pub use program::{Kernel, KernelArgument, Program};
pub use queue::{Event, Queue, Times};
pub use results::ResultBuffer;
pub use select::Selection;

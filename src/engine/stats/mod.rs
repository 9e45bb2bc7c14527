//! What the engine measures and remembers: hashrates, their history, batch times and events.

mod events;
mod history;
mod history_writer;
mod meter;
pub mod profile;

pub use events::{Event, EventLog};
pub use history::{History, Mark, Span};
pub use history_writer::HistoryWriter;
pub use meter::Meter;

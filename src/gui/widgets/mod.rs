//! The parts that pages are made of.

mod controls;
mod fields;
mod layout;
mod words;

pub use controls::*;
pub use fields::*;
pub use layout::*;
pub use lucide_icons::Icon;
pub use words::*;

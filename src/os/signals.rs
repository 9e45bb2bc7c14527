//! What the desktop says about its user.

use std::time::Duration;

/// Each signal is `None` where it cannot be read, or was not asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signals {
    /// Since the last input.
    pub idle: Option<Duration>,
    /// A game is running, or another program fills the screen.
    pub game: Option<bool>,
    /// Those of the named programs that are running, as the user wrote them.
    pub programs: Option<Vec<String>>,
    pub on_battery: Option<bool>,
}

/// A choice among the signals: those to read, or those that can be read on this desktop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SignalSet {
    pub idle: bool,
    pub game: bool,
    pub programs: bool,
    pub battery: bool,
}

//! Why mining waits.

use crate::work::text;
use chrono::NaiveDateTime;
use std::fmt;

/// Times are local.
#[derive(Clone, Debug, PartialEq)]
pub enum PauseReason {
    /// The user asked for a break.
    Timed {
        until: NaiveDateTime,
    },
    UserPresent {
        away_minutes: u32,
    },
    /// Mining is for when the user is away, and this desktop does not say when that is.
    PresenceUnknown,
    Game,
    Program(String),
    Battery,
    Schedule {
        resumes: Option<NaiveDateTime>,
    },
    TooHot {
        sensor: &'static str,
        celsius: i32,
    },
}

impl PauseReason {
    /// Whether the GPU's memory is given back. Building the DAG again takes seconds, so it stays
    /// only while the card cools.
    pub fn frees_memory(&self) -> bool {
        !matches!(self, Self::TooHot { .. })
    }
}

impl fmt::Display for PauseReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Timed { until } => write!(f, "Paused until {}.", until.format("%H:%M")),
            Self::UserPresent { away_minutes: ..=1 } => {
                write!(f, "Paused until you have been away for a minute.")
            }
            Self::UserPresent { away_minutes } => {
                write!(
                    f,
                    "Paused until you have been away for {away_minutes} minutes."
                )
            }
            Self::PresenceUnknown => write!(
                f,
                "Paused because this desktop does not say when you are away. Turn that rule off to mine."
            ),
            Self::Game => write!(f, "Paused for a game or other full-screen program."),
            Self::Program(name) => write!(f, "Paused while {} is running.", text::printable(name)),
            Self::Battery => write!(f, "Paused while on battery."),
            Self::Schedule {
                resumes: Some(start),
            } => {
                write!(
                    f,
                    "Paused by your schedule until {}.",
                    start.format("%A %H:%M")
                )
            }
            Self::Schedule { resumes: None } => {
                write!(f, "Paused because your schedule has no hours in it.")
            }
            Self::TooHot { sensor, celsius } => {
                write!(f, "Paused to cool down: the {sensor} reached {celsius} °C.")
            }
        }
    }
}

//! Temperature, power, fan and clocks, matched to a card by its PCI address alone.

use serde::{Deserialize, Serialize};

/// What a card says of itself at one moment. What it does not say is `None`, never 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The temperature that most tools show as the GPU's.
    pub edge: Option<Temperature>,
    /// The hottest spot on the chip.
    pub junction: Option<Temperature>,
    pub memory: Option<Temperature>,
    pub power: Option<Power>,
    pub fan_rpm: Option<u32>,
    pub fan_percent: Option<u32>,
    pub core_mhz: Option<u32>,
    pub memory_mhz: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Temperature {
    pub celsius: f32,
    /// Where the card starts to protect itself.
    pub critical: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Power {
    pub watts: f32,
    pub kind: PowerKind,
}

/// How much of the card a power figure covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PowerKind {
    Board,
    /// The whole card draws more than this.
    Chip,
    /// The driver does not say which of the two it is.
    Unspecified,
}

impl Reading {
    /// The one temperature to show.
    pub fn celsius(&self) -> Option<f32> {
        Some(self.edge.or(self.junction)?.celsius)
    }

    pub fn watts(&self) -> Option<f32> {
        Some(self.power?.watts)
    }
}

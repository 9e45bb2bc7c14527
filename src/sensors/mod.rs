//! Temperature, power, fan and clocks, matched to a card by its PCI address alone.

#[cfg(any(windows, test))]
mod adl;
#[cfg(not(windows))]
mod hwmon;
mod nvml;
mod process;

pub use process::{SensorReader, serve_if_child};

use crate::work::PciAddress;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// Every source of readings on this system. A vendor's library is loaded only when a card that no
/// earlier source knows is asked for.
pub struct Sensors {
    #[cfg(not(windows))]
    amd: hwmon::Hwmon,
    #[cfg(windows)]
    amd: OnceLock<Option<adl::Adl>>,
    nvidia: OnceLock<Option<nvml::Nvml>>,
}

impl Sensors {
    #[cfg(windows)]
    pub fn open() -> Self {
        Self {
            amd: OnceLock::new(),
            nvidia: OnceLock::new(),
        }
    }

    #[cfg(not(windows))]
    pub fn open() -> Self {
        Self::under("/sys/bus/pci/devices".as_ref())
    }

    /// Looks for amdgpu's files in another folder of PCI devices.
    #[cfg(not(windows))]
    pub fn under(pci_devices: &std::path::Path) -> Self {
        Self {
            amd: hwmon::Hwmon::under(pci_devices),
            nvidia: OnceLock::new(),
        }
    }

    /// Reads a card's sensors. This calls into the driver, which can take milliseconds or, while it
    /// resets, far longer.
    pub fn read(&self, card: PciAddress) -> Reading {
        #[cfg(not(windows))]
        let amd = Some(&self.amd);
        #[cfg(windows)]
        let amd = self.amd.get_or_init(adl::Adl::load).as_ref();

        amd.and_then(|amd| amd.read(card))
            .or_else(|| {
                self.nvidia
                    .get_or_init(nvml::Nvml::load)
                    .as_ref()?
                    .read(card)
            })
            .unwrap_or_default()
    }
}

/// The values of a card's sensors at one moment. A value that the card does not report is `None`,
/// never 0.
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

/// One temperature sensor's value, with its critical limit if the driver gives one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Temperature {
    pub celsius: f32,
    /// The temperature at which the card starts to protect itself.
    pub critical: Option<f32>,
}

impl Temperature {
    /// Returns `None` for an impossible value. Drivers give 0, 511 or 65535 for a sensor that is
    /// absent or asleep.
    fn checked(celsius: f32, critical: Option<f32>) -> Option<Self> {
        let believable = |celsius: &f32| (1.0..200.0).contains(celsius);
        believable(&celsius).then_some(Self {
            celsius,
            critical: critical.filter(believable),
        })
    }
}

/// A card's power draw, and how much of the card the figure covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Power {
    pub watts: f32,
    pub kind: PowerKind,
}

impl Power {
    fn checked(watts: f32, kind: PowerKind) -> Option<Self> {
        (watts > 0.0 && watts < 2000.0).then_some(Self { watts, kind })
    }
}

/// How much of the card a power figure covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PowerKind {
    Board,
    /// The figure covers the chip alone, so the whole card draws more than this.
    Chip,
    /// The driver does not say which of the two it is.
    Unspecified,
}

impl Reading {
    /// Returns the one temperature to show: the edge's, or else the junction's.
    pub fn celsius(&self) -> Option<f32> {
        Some(self.edge.or(self.junction)?.celsius)
    }

    pub fn has_temperature(&self) -> bool {
        self.celsius().is_some() || self.memory.is_some()
    }

    pub fn watts(&self) -> Option<f32> {
        Some(self.power?.watts)
    }
}

//! Takes over those options of another miner that Hearth has a setting for.

use crate::{
    config::{Settings, TemperatureGuard},
    opencl::{Device, DeviceKind},
    text,
    text::{Message, msg},
};

/// Options that ask for what Hearth does anyway, so that nothing is lost by ignoring them.
const WITHOUT_EFFECT: &str = "opencl nocpu k keepalive G U nocolor colors nicehash autosave title \
                              watch dmi donatelevel donateoverproxy httpenabled";

/// A flag or key of another miner that does not concern its pools.
#[derive(Clone, Debug, PartialEq)]
pub struct MinerOption {
    /// The option's name, with any dashes in front.
    pub written: String,
    pub values: Vec<String>,
}

impl MinerOption {
    pub fn name(&self) -> &str {
        self.written.trim_start_matches('-')
    }

    /// Returns the name in a form to compare, since miners join the same words in different ways.
    fn key(&self) -> String {
        match self.name() {
            letter if letter.len() == 1 => letter.to_owned(),
            name => name.to_lowercase().replace(['-', '_', '.'], ""),
        }
    }

    pub fn has_effect(&self) -> bool {
        !WITHOUT_EFFECT.split_whitespace().any(|it| it == self.key())
    }

    fn numbers<T: std::str::FromStr>(&self) -> Option<Vec<T>> {
        let parts = self.values.iter().flat_map(|it| it.split([',', ' ']));
        let numbers = parts.filter(|it| !it.is_empty()).map(|it| it.parse().ok());
        numbers
            .collect::<Option<_>>()
            .filter(|it: &Vec<T>| !it.is_empty())
    }

    /// Changes `settings` and says how, or returns `None` if Hearth has no such setting.
    pub fn apply(&self, settings: &mut Settings, devices: &[&Device]) -> Option<Message> {
        let rules = &mut settings.rules;
        Some(match self.key().as_str() {
            "templimit" | "temperaturelimit" | "tstop" | "tmax" | "maxtemp"
            | "gpuofftemperature" => {
                (rules.guard.edge_limit, rules.guard.enabled) = (self.temperature()?, true);
                msg!(taken_gpu_limit, edge_limit = rules.guard.edge_limit)
            }
            "memtemplimit" | "templimitmem" => {
                (rules.guard.memory_limit, rules.guard.enabled) = (self.temperature()?, true);
                msg!(taken_memory_limit, memory_limit = rules.guard.memory_limit)
            }
            "pauseonbattery" => {
                rules.pause_on_battery = true;
                msg!(taken_battery_pause)
            }
            "pauseonactive" => {
                let seconds = self.numbers::<u32>().map_or(60, |it| it[0]);
                rules.only_when_away = (seconds > 0).then_some(true)?;
                rules.away_minutes = seconds.div_ceil(60);
                msg!(taken_away_rule, away_minutes = rules.away_minutes)
            }
            "httpport" => {
                let port = self.numbers::<std::num::NonZeroU16>()?[0];
                settings.api_port = Some(port.get());
                msg!(taken_api_port, port)
            }
            key @ ("d" | "devices" | "gpuid" | "cldevices" | "opencldevices") => {
                let mut cards: Vec<_> = devices
                    .iter()
                    .filter(|it| it.kind != DeviceKind::Cpu)
                    .collect();
                // XMRig numbers cards as the driver lists them, and other miners by PCI address.
                if key != "opencldevices" {
                    cards.sort_by_key(|card| card.pci_address);
                }
                let chosen = self.numbers::<usize>()?.into_iter().map(|at| cards.get(at));
                let chosen: Vec<_> = chosen.collect::<Option<_>>()?;
                settings.devices = Some(chosen.iter().map(|card| card.key.clone()).collect());
                let names: Vec<_> = chosen
                    .iter()
                    .map(|card| text::printable(&card.name))
                    .collect();
                msg!(taken_devices, names)
            }
            _ => return None,
        })
    }

    /// Returns the lowest temperature of the list, since Hearth has one limit for all cards.
    /// Returns `None` if that is outside the limits that can be set.
    fn temperature(&self) -> Option<u8> {
        let lowest = self.numbers::<u8>()?.into_iter().min()?;
        TemperatureGuard::LIMITS.contains(&lowest).then_some(lowest)
    }
}

//! The files in which Linux's amdgpu driver reports on a card.

use super::{Power, PowerKind, Reading, Temperature};
use crate::work::PciAddress;
use std::{fs, path::PathBuf};

/// A reader of AMD cards' sensors on Linux, through the hwmon files of each PCI device.
pub struct Hwmon {
    pci_devices: PathBuf,
}

impl Hwmon {
    pub fn under(pci_devices: impl Into<PathBuf>) -> Self {
        Self {
            pci_devices: pci_devices.into(),
        }
    }

    /// Returns `None` unless amdgpu drives this card. The folder is found afresh each time, because
    /// its number changes when the driver is reloaded.
    pub fn read(&self, card: PciAddress) -> Option<Reading> {
        let folders = self.pci_devices.join(card.to_string()).join("hwmon");
        let folder = fs::read_dir(folders)
            .ok()?
            .flatten()
            .map(|entry| entry.path())
            .find(|folder| {
                fs::read_to_string(folder.join("name")).is_ok_and(|name| name.trim() == "amdgpu")
            })?;
        let text = |file: &str| fs::read_to_string(folder.join(file)).ok();
        let number = |file: &str| text(file)?.trim().parse::<u64>().ok();
        let whole = |file: &str, unit: u64| u32::try_from(number(file)? / unit).ok();
        let watts = |file: &str| Power::checked(number(file)? as f32 / 1e6, PowerKind::Unspecified);

        let mut reading = Reading {
            power: watts("power1_average").or_else(|| watts("power1_input")),
            fan_rpm: whole("fan1_input", 1),
            fan_percent: whole("pwm1", 1)
                .filter(|&pwm| pwm <= 255)
                .map(|pwm| (pwm * 100 + 127) / 255),
            core_mhz: whole("freq1_input", 1_000_000),
            memory_mhz: whole("freq2_input", 1_000_000),
            ..Reading::default()
        };
        for index in 1..=3 {
            let sensor = match text(&format!("temp{index}_label"))
                .as_deref()
                .map(str::trim)
            {
                Some("edge") => &mut reading.edge,
                Some("junction") => &mut reading.junction,
                Some("mem") => &mut reading.memory,
                // Older kernels have one sensor and no label.
                None if index == 1 => &mut reading.edge,
                _ => continue,
            };
            let celsius = |file| Some(number(&format!("temp{index}_{file}"))? as f32 / 1000.0);
            *sensor = celsius("input").and_then(|now| Temperature::checked(now, celsius("crit")));
        }
        Some(reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::write_tree;

    fn read(files: &str, card: &str) -> Option<Reading> {
        let root = tempfile::tempdir().unwrap();
        write_tree(&root.path().join("0000:0a:00.0/hwmon/hwmon7"), files);
        write_tree(
            &root.path().join("0000:0b:00.0/hwmon/hwmon0"),
            "name=amdgpu temp1_input=33000",
        );
        Hwmon::under(root.path()).read(card.parse().unwrap())
    }

    #[test]
    fn reads_an_rdna_card_by_its_labels() {
        let files = "name=amdgpu temp1_label=edge temp1_input=61000 temp1_crit=100000
            temp2_label=mem temp2_input=84000 temp2_crit=105000
            temp3_label=junction temp3_input=72500 temp3_crit=110000
            power1_average=143250000 fan1_input=1480 pwm1=102
            freq1_input=2415000000 freq2_input=1000000000";
        let at = |celsius, critical| {
            Some(Temperature {
                celsius,
                critical: Some(critical),
            })
        };
        let expected = Reading {
            edge: at(61.0, 100.0),
            junction: at(72.5, 110.0),
            memory: at(84.0, 105.0),
            power: Some(Power {
                watts: 143.25,
                kind: PowerKind::Unspecified,
            }),
            fan_rpm: Some(1480),
            fan_percent: Some(40),
            core_mhz: Some(2415),
            memory_mhz: Some(1000),
        };
        assert_eq!(read(files, "0a:00.0"), Some(expected));
    }

    #[test]
    fn reads_a_polaris_card_with_one_sensor_and_a_resting_fan() {
        let files =
            "name=amdgpu temp1_input=45000 temp1_crit=94000 power1_input=31000000 fan1_input=0";
        let reading = read(files, "0a:00.0").unwrap();
        assert_eq!(
            (reading.celsius(), reading.watts()),
            (Some(45.0), Some(31.0))
        );
        assert_eq!(
            (reading.junction, reading.memory, reading.fan_rpm),
            (None, None, Some(0))
        );
    }

    #[test]
    fn what_is_not_a_reading_is_unknown() {
        let files = "name=amdgpu temp1_input=511000 temp2_label=junction temp2_input=
            temp3_label=mem temp3_input=0 power1_average=0 fan1_input=-1 pwm1=4294967295 freq1_input=x";
        assert_eq!(read(files, "0a:00.0"), Some(Reading::default()));
    }

    #[test]
    fn only_the_address_picks_a_card() {
        let files = "name=nvme temp1_input=50000";
        assert_eq!(read(files, "0a:00.0"), None);
        assert_eq!(read(files, "0b:00.0").unwrap().celsius(), Some(33.0));
        assert_eq!(read(files, "0001:0b:00.0"), None);
    }
}

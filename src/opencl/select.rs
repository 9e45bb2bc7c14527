//! Finds the devices that the user's flags and environment variables choose.

use super::{Device, DeviceKind, Inventory};
use crate::{
    text,
    text::{Problem, problem},
    work::PciAddress,
};

/// The user's choice of devices, from the command line or the environment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The values of `--device`. When there are any, they alone decide.
    pub ids: Vec<String>,
    /// `OCL_PLATFORM`: an index, or part of a name or vendor.
    pub platform: Option<String>,
    /// `OCL_DEVICE`: an index within the platform, or part of a name.
    pub device: Option<String>,
}

impl Inventory {
    /// Returns the chosen devices: at least one, and each card only once.
    pub fn choose(&self, selection: &Selection) -> Result<Vec<&Device>, Problem> {
        let mut named = Vec::new();
        for id in &selection.ids {
            named.extend(self.named(text::unquote(id))?);
        }
        if selection.ids.is_empty() {
            named = self.by_variables(selection)?;
        }
        // A duplicate has its card's key, and stands for the listing that is used.
        let chosen = self.devices();
        Ok(chosen
            .filter(|device| named.iter().any(|it| it.key == device.key))
            .collect())
    }

    fn named(&self, id: &str) -> Result<Vec<&Device>, Problem> {
        let address = id.parse::<PciAddress>().ok();
        let found = self.listed().filter(|device| {
            id.eq_ignore_ascii_case("all")
                || device.id == id
                || address.is_some() && device.pci_address == address
        });
        self.some(found.collect(), &format!("--device {id}"))
    }

    fn by_variables(&self, selection: &Selection) -> Result<Vec<&Device>, Problem> {
        let mut found = Vec::new();
        for platform in &self.platforms {
            let names = [&platform.name, &platform.vendor];
            if matches(&selection.platform, platform.index, names) {
                let devices = platform.devices.iter().enumerate();
                found.extend(devices.filter_map(|(index, device)| {
                    matches(
                        &selection.device,
                        index,
                        [&device.name, &device.reported_name],
                    )
                    .then_some(device)
                }));
            }
        }
        let asked = [
            ("OCL_PLATFORM", &selection.platform),
            ("OCL_DEVICE", &selection.device),
        ];
        let asked: Vec<_> = (asked.iter())
            .filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)))
            .collect();
        let mut found = self.some(found, &asked.join(" "))?;

        // Keep all the discrete GPUs among them, or else the one best device.
        found.sort_by_key(|device| device.kind);
        let discrete = found.iter().filter(|it| it.kind == DeviceKind::Gpu).count();
        found.truncate(discrete.max(1));
        Ok(found)
    }

    fn some<'a>(&self, found: Vec<&'a Device>, asked: &str) -> Result<Vec<&'a Device>, Problem> {
        if !found.is_empty() {
            return Ok(found);
        }
        let known: Vec<_> = (self.devices())
            .map(|device| format!("{} ({})", device.id, device.name))
            .collect();
        Err(problem!(
            no_device_matches,
            asked = text::printable(asked),
            known
        ))
    }
}

fn matches(wanted: &Option<String>, index: usize, names: [&String; 2]) -> bool {
    let Some(wanted) = wanted.as_deref().map(text::unquote) else {
        return true;
    };
    match wanted.parse::<usize>() {
        Ok(number) => number == index,
        Err(_) => (names.iter()).any(|name| name.to_lowercase().contains(&wanted.to_lowercase())),
    }
}

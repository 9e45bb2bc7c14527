//! Finds the devices that the user's flags and environment variables choose.

use super::{
    Device, DeviceKey, DeviceKind, Inventory, Platform,
    cards::{DIRECT3D, is_makers_own},
};
use crate::{
    text,
    text::{Problem, problem},
    work::PciAddress,
};
use serde::{Deserialize, Serialize};

/// The user's choice of devices, from the command line or the environment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// The values of `--device`. When there are any, they alone decide.
    pub ids: Vec<String>,
    /// `OCL_PLATFORM`: an index, or part of a name or vendor.
    pub platform: Option<String>,
    /// `OCL_DEVICE`: an index within the platform, or part of a name.
    pub device: Option<String>,
}

impl Selection {
    fn allows(&self, platform: &Platform) -> bool {
        matches(
            &self.platform,
            platform.index,
            [&platform.name, &platform.vendor],
        )
    }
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
        // A duplicate has its card's key. Its driver is chosen by `listings_to_try`.
        let chosen = self.devices();
        Ok(chosen
            .filter(|device| named.iter().any(|it| it.key == device.key))
            .collect())
    }

    /// Returns the listings of a card that may mine, the best first: those that `selection` names by
    /// their platform, or else all but Direct3D's, which is too slow to fall back to.
    pub fn listings_to_try(&self, key: &DeviceKey, selection: &Selection) -> Vec<&Device> {
        let all = self.listings(key);
        let has_id = |device: &Device| {
            selection
                .ids
                .iter()
                .any(|id| text::unquote(id) == device.id)
        };
        let is_on_platform = |device: &Device| {
            let mut platforms = self.platforms.iter().filter(|it| selection.allows(it));
            selection.platform.is_some() && platforms.any(|it| it.devices.contains(device))
        };
        let is_native = |device: &Device| device.platform_name != DIRECT3D;
        let rules: [&dyn Fn(&Device) -> bool; 3] = [&has_id, &is_on_platform, &is_native];
        let mut choices = rules
            .iter()
            .map(|rule| Vec::from_iter(all.iter().copied().filter(|it| rule(it))));
        choices.find(|it| !it.is_empty()).unwrap_or(all)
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
            if selection.allows(platform) {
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

        // Direct3D may list a card once more under a name that could not be matched.
        if found
            .iter()
            .any(|it| it.kind == DeviceKind::Gpu && is_makers_own(&it.platform_name))
        {
            found.retain(|it| it.platform_name != DIRECT3D);
        }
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

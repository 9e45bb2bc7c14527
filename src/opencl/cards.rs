//! Finds the listings that are one card, since a PC may have several drivers for it.

use super::{Device, DeviceKey, DeviceKind, Inventory, Platform, naming};
use crate::work::PciAddress;
use std::cmp::Reverse;

/// Microsoft's OpenCL on top of Direct3D 12. It lists every card in the PC, with no PCI address.
pub(super) const DIRECT3D: &str = "OpenCLOn12";

pub(super) fn is_makers_own(platform_name: &str) -> bool {
    ["AMD", "NVIDIA", "Intel"]
        .iter()
        .any(|it| platform_name.starts_with(it))
}

/// Returns a platform's rank. Lower is better: the maker's own driver, then Mesa's current one,
/// then the rest, and within each the newest.
fn rank(platform: &Platform) -> impl Ord + use<> {
    let numbers = platform.version.split(|c: char| !c.is_ascii_digit());
    let version: Vec<u64> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    (
        !is_makers_own(&platform.name),
        platform.name != "rusticl",
        Reverse(version),
    )
}

/// Returns the card among `unclaimed` that a listing with no PCI address stands for.
fn by_name<'a>(listing: &Device, unclaimed: &[&'a Device]) -> Option<&'a Device> {
    let bare = |device: &Device| device.name.trim_start_matches("AMD ").to_owned();
    let is_radeon = |device: &Device| device.name.contains("Radeon");
    let is_alike = |card: &Device| {
        is_radeon(card) == is_radeon(listing)
            && naming::is_same_model(&card.name, &listing.name) == Some(true)
    };
    let cards = || unclaimed.iter().copied();
    (cards().find(|card| bare(card) == bare(listing)))
        .or_else(|| cards().find(|card| is_alike(card)))
}

/// Gives every device its key, and marks all but the best listing of each card as duplicates.
pub(super) fn merge(inventory: &mut Inventory) {
    let mut platforms: Vec<&mut Platform> = inventory.platforms.iter_mut().collect();
    platforms.sort_by_key(|it| rank(it));

    let (mut cards, mut integrated) = (Vec::<Device>::new(), Vec::new());
    for platform in platforms {
        let mut claimed = Vec::new();
        for device in &mut platform.devices {
            let unclaimed: Vec<_> = cards
                .iter()
                .filter(|it| !claimed.contains(&it.key))
                .collect();
            let card = match device.pci_address {
                Some(_) => cards.iter().find(|it| it.pci_address == device.pci_address),
                None if platform.name == DIRECT3D => by_name(device, &unclaimed),
                None => None,
            };
            if let Some(card) = card {
                (device.key, device.duplicate_of) = (card.key.clone(), Some(card.id.clone()));
            } else {
                // The model is part of the key, so that another card in the same slot is another
                // device.
                let mut keys = (1..).map(|n| match device.pci_address {
                    Some(address) => DeviceKey(format!("{address} {}", device.name)),
                    None => DeviceKey(format!("{} #{n} on {}", device.name, platform.name)),
                });
                let is_free = |key: &DeviceKey| cards.iter().all(|it| it.key != *key);
                device.key = keys.find(is_free).expect("a free number");
                cards.push(device.clone());
            }
            claimed.push(device.key.clone());
            integrated
                .extend((device.kind == DeviceKind::IntegratedGpu).then(|| device.key.clone()));
        }
    }
    // Some drivers fail to say that a card is integrated, and none says so wrongly.
    let listings = inventory
        .platforms
        .iter_mut()
        .flat_map(|it| &mut it.devices);
    for device in listings.filter(|it| integrated.contains(&it.key)) {
        device.kind = DeviceKind::IntegratedGpu;
    }
}

impl DeviceKey {
    /// Returns whether `other` may be this card under the name that a later driver gives it.
    fn may_have_become(&self, other: &Self) -> bool {
        let [(old, old_slot), (new, new_slot)] = [self, other].map(Self::name_and_slot);
        let is_same_place = match old_slot.zip(new_slot) {
            // AMD's runtime gives no PCI domain, so a saved 0 may stand for any.
            Some((old, new)) => old == new || old == PciAddress { domain: 0, ..new },
            None => old.rfind(" #").is_some_and(|at| new.ends_with(&old[at..])),
        };
        is_same_place && naming::is_same_model(old, new) != Some(false)
    }
}

impl Inventory {
    /// Returns the card that a key stands for, though a new driver may have changed its name.
    pub fn by_key(&self, key: &DeviceKey) -> Option<&Device> {
        let name = key.name_and_slot().0;
        // When a card is taken out, the processor's graphics can move to its PCI address.
        let is_renamed = |device: &&Device| {
            key.may_have_become(&device.key)
                && (device.kind == DeviceKind::Gpu || device.name == name)
        };
        (self.devices().find(|device| device.key == *key))
            .or_else(|| self.devices().find(is_renamed))
    }

    /// Returns the card's listing by each driver that has it, the best first.
    pub fn listings(&self, key: &DeviceKey) -> Vec<&Device> {
        let mut platforms: Vec<_> = self.platforms.iter().collect();
        platforms.sort_by_key(|it| rank(it));
        let key = self.by_key(key).map(|card| &card.key);
        let all = platforms.into_iter().flat_map(|it| &it.devices);
        all.filter(|device| Some(&device.key) == key).collect()
    }

    /// Returns what stands for `earlier` in this inventory: the same card on the same driver, or
    /// else on another version of that driver.
    pub fn listing_like(&self, earlier: &Device) -> Option<&Device> {
        (self.listings(&earlier.key).into_iter())
            .filter(|it| it.platform_name == earlier.platform_name)
            .min_by_key(|it| {
                (
                    it.driver_version != earlier.driver_version,
                    it.version != earlier.version,
                )
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opencl::Selection;

    type ListedDevice = (&'static str, &'static str, DeviceKind);

    fn inventory(platforms: &[(&str, &str, &[ListedDevice])]) -> Inventory {
        let platform =
            |(index, &(name, version, devices)): (usize, &(&str, &str, &[ListedDevice]))| {
                Platform {
                    index,
                    name: name.into(),
                    version: version.into(),
                    devices: (devices.iter().enumerate())
                        .map(|(at, &(model, address, kind))| Device {
                            id: format!("{index}:{at}"),
                            name: model.into(),
                            platform_name: name.into(),
                            pci_address: address.parse().ok(),
                            kind,
                            ..Device::default()
                        })
                        .collect(),
                    ..Platform::default()
                }
            };
        let mut inventory = Inventory {
            platforms: platforms.iter().enumerate().map(platform).collect(),
        };
        merge(&mut inventory);
        inventory
    }

    const AMD: &str = "AMD Accelerated Parallel Processing";
    const APU: ListedDevice = ("AMD Radeon Graphics", "0c:00.0", DeviceKind::IntegratedGpu);
    const CARD: ListedDevice = ("AMD Radeon RX 9070 XT", "03:00.0", DeviceKind::Gpu);
    const TWIN: ListedDevice = (CARD.0, "04:00.0", CARD.2);

    fn crowded() -> Inventory {
        inventory(&[
            (
                "Portable Computing Language",
                "OpenCL 3.0",
                &[("Ryzen", "", DeviceKind::Cpu)],
            ),
            ("rusticl", "OpenCL 3.0", &[CARD]),
            (AMD, "OpenCL 2.1 AMD-APP (3652.0)", &[APU, CARD, TWIN]),
            (AMD, "OpenCL 2.1 AMD-APP (3679.0)", &[APU, CARD, TWIN]),
            (
                "OpenCLOn12",
                "OpenCL 3.0",
                &[(CARD.0, "", CARD.2), (CARD.0, "", CARD.2)],
            ),
        ])
    }

    #[test]
    fn a_card_has_one_row_on_the_best_platform() {
        let ids: Vec<_> = crowded().devices().map(|it| it.id.clone()).collect();
        assert_eq!(ids, ["0:0", "3:0", "3:1", "3:2"]);
    }

    #[test]
    fn a_key_follows_its_card_when_the_order_changes() {
        let key = crowded().devices().nth(2).unwrap().key.clone();
        let later = inventory(&[(AMD, "OpenCL 2.1 AMD-APP (3700.0)", &[TWIN, APU, CARD])]);
        assert_eq!(later.by_key(&key).unwrap().id, "0:2");
    }

    #[test]
    fn a_saved_key_finds_its_card_under_a_new_name_and_no_other_card() {
        let found = |saved: &str| {
            crowded()
                .by_key(&DeviceKey(saved.into()))
                .map(|it| it.id.clone())
        };
        assert_eq!(found("0000:04:00.0 AMD Radeon").as_deref(), Some("3:2"));
        assert_eq!(
            found("0000:03:00.0 AMD Radeon RX 9070").as_deref(),
            Some("3:1")
        );
        assert_eq!(found("0000:03:00.0 AMD Radeon RX 6800"), None);
        assert_eq!(found("0000:0c:00.0 AMD Radeon RX 6800"), None);
    }

    #[test]
    fn direct3d_adds_no_row_for_a_known_card_and_no_default_beside_a_makers_driver() {
        let family = (
            "AMD Radeon RX 470/480/570/580/590",
            "03:00.0",
            DeviceKind::Gpu,
        );
        let wrapped = ["Radeon RX 480 Graphics", "Radeon Vega Frontier", APU.0]
            .map(|it| (it, "", DeviceKind::Gpu));
        let both = inventory(&[
            (DIRECT3D, "OpenCL 3.0", &wrapped),
            (AMD, "OpenCL 2.1", &[family, APU]),
        ]);
        let ids = |devices: Vec<&Device>| {
            Vec::from_iter(devices.iter().map(|it| it.id.as_str())).join(" ")
        };
        assert_eq!(ids(both.devices().collect()), "0:1 1:0 1:1");
        assert_eq!(both.platforms[0].devices[2].kind, DeviceKind::IntegratedGpu);
        assert_eq!(ids(both.choose(&Selection::default()).unwrap()), "1:0");
        let named = Selection {
            platform: Some(DIRECT3D.into()),
            ..Selection::default()
        };
        assert_eq!(ids(both.choose(&named).unwrap()), "0:1 1:0");
    }

    #[test]
    fn a_driver_that_the_user_names_is_the_only_one_and_otherwise_all_are_tried() {
        let drivers = |id: Option<&str>, platform: Option<&str>| {
            let (inventory, ids) = (crowded(), Vec::from_iter(id.map(Into::into)));
            let selection = Selection {
                ids,
                platform: platform.map(Into::into),
                device: None,
            };
            let listings =
                inventory.listings_to_try(&inventory.platforms[1].devices[0].key, &selection);
            Vec::from_iter(listings.iter().map(|it| it.id.as_str())).join(" ")
        };
        for id in [None, Some("all"), Some("03:00.0")] {
            assert_eq!(drivers(id, None), "3:1 2:1 1:0");
        }
        assert_eq!(drivers(Some(" '2:1'"), Some("rusticl")), "2:1");
        assert_eq!(drivers(Some("4:0"), None), "4:0");
        assert_eq!(drivers(None, Some("rusticl")), "1:0");
        assert_eq!(drivers(Some("03:00.0"), Some("rusticl")), "1:0");
        assert_eq!(drivers(None, Some("amd")), "3:1 2:1");
    }

    #[test]
    fn selections() {
        let choose = |ids: &[&str], platform: Option<&str>, device: Option<&str>| {
            let selection = Selection {
                ids: ids.iter().map(|&it| it.into()).collect(),
                platform: platform.map(Into::into),
                device: device.map(Into::into),
            };
            match crowded().choose(&selection) {
                Ok(found) => found
                    .iter()
                    .map(|it| it.id.as_str())
                    .collect::<Vec<_>>()
                    .join(" "),
                Err(problem) => problem.cause.to_string(),
            }
        };
        assert_eq!(choose(&[], None, None), "3:1 3:2");
        assert_eq!(choose(&["ALL"], None, None), "0:0 3:0 3:1 3:2");
        assert_eq!(
            choose(&["2:1", " '0000:0C:00.0'", "3:1"], Some("0"), None),
            "3:0 3:1"
        );
        assert_eq!(choose(&[], Some("portable"), None), "0:0");
        assert_eq!(choose(&[], Some("3"), Some("0")), "3:0");
        assert_eq!(choose(&[], None, Some("rx 9070")), "3:1 3:2");
        assert_eq!(
            choose(&[], Some("9"), None),
            "No device matches OCL_PLATFORM=9."
        );
        assert_eq!(
            choose(&["3:7"], None, None),
            "No device matches --device 3:7."
        );
    }
}

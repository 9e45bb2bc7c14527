//! Turns what drivers report into one entry for each card, with a name that a person would know.

use super::{Device, DeviceKey, Inventory, Platform};
use std::{cmp::Reverse, collections::HashMap};

/// The names under which each chip is sold, for when AMD's driver does not know the board.
const CHIPS: [(&str, &str); 20] = [
    ("ellesmere", "RX 470/480/570/580/590"),
    ("baffin", "RX 460/560"),
    ("gfx803", "RX 400/500 series"),
    ("gfx900", "RX Vega"),
    ("gfx906", "VII"),
    ("gfx1010", "RX 5600/5700"),
    ("gfx1012", "RX 5500"),
    ("gfx1030", "RX 6800/6900"),
    ("gfx1031", "RX 6700"),
    ("gfx1032", "RX 6600"),
    ("gfx1034", "RX 6400/6500"),
    ("gfx1100", "RX 7900"),
    ("gfx1101", "RX 7700/7800"),
    ("gfx1102", "RX 7600"),
    ("gfx1200", "RX 9060"),
    ("gfx1201", "RX 9070"),
    ("hawaii", "R9 290/390"),
    ("fiji", "R9 Fury"),
    ("tonga", "R9 285/380"),
    ("gfx804", "RX 550"),
];

const INTEGRATED_CHIPS: [&str; 8] = [
    "gfx902", "gfx90c", "gfx1033", "gfx1035", "gfx1036", "gfx1103", "gfx1150", "gfx1151",
];

/// Returns the chip in a reported name: `gfx1010:xnack-` gives `gfx1010`.
fn chip(reported: &str) -> String {
    let chip = reported.split(':').next().unwrap_or_default();
    chip.to_lowercase()
}

pub fn is_integrated(reported: &str) -> bool {
    INTEGRATED_CHIPS.contains(&chip(reported).as_str())
}

/// Returns whether the device is a software renderer, which runs on the CPU but calls itself a GPU.
pub fn is_software(reported: &str) -> bool {
    reported.starts_with("Microsoft Basic Render") || reported.starts_with("llvmpipe")
}

pub fn readable(reported: &str, board: &str) -> String {
    // An unknown board comes as its PCI ids: `Device 67df` or `687F:C1`.
    let is_id = |name: &str| name.chars().all(|c| c.is_ascii_hexdigit() || c == ':');
    let chip = chip(reported);
    let name = if !is_id(board.trim_start_matches("Device ")) {
        board.to_owned()
    } else if let Some((_, family)) = CHIPS.iter().find(|(known, _)| *known == chip) {
        format!("AMD Radeon {family}")
    } else if chip.starts_with("gfx") {
        format!("AMD Radeon ({chip})")
    } else {
        // Mesa appends its versions, and Intel an id. PoCL puts its own driver's name first.
        let name = reported.split(" [0x").next().unwrap_or_default();
        let name = name.split_once(" (").map_or(name, |(name, _)| name);
        let is_pocl = name.starts_with("pthread-") || name.starts_with("cpu-");
        let model = name.match_indices('-').find(|(at, _)| {
            is_pocl && name[at + 1..].starts_with(|c: char| c.is_ascii_uppercase())
        });
        model.map_or(name, |(at, _)| &name[at + 1..]).to_owned()
    };
    let name = name.replace("(R)", "").replace("(TM)", "");
    match name.split_whitespace().collect::<Vec<_>>().join(" ") {
        name if name.is_empty() => "Unnamed device".to_owned(),
        name => name,
    }
}

/// Returns a platform's rank. Lower is better: the maker's own driver, then Mesa's current one,
/// then the rest.
fn tier(platform_name: &str) -> u8 {
    match platform_name {
        name if ["AMD", "NVIDIA", "Intel"]
            .iter()
            .any(|it| name.starts_with(it)) =>
        {
            0
        }
        "rusticl" => 1,
        _ => 2,
    }
}

/// Returns the numbers in a version string, such as `[2, 1, 3679, 0]`.
fn numbers(version: &str) -> Vec<u64> {
    (version.split(|c: char| !c.is_ascii_digit()))
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// Gives every device its key, and marks all but the best listing of each card as duplicates.
pub fn merge_cards(inventory: &mut Inventory) {
    let mut platforms: Vec<&mut Platform> = inventory.platforms.iter_mut().collect();
    platforms.sort_by_key(|it| (tier(&it.name), Reverse(numbers(&it.version))));

    let mut cards: Vec<Device> = Vec::new();
    for platform in platforms {
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for device in &mut platform.devices {
            let nth = namesakes.entry(device.name.clone()).or_default();
            let card = match device.pci_address {
                Some(_) => cards.iter().find(|it| it.pci_address == device.pci_address),
                // These two platforms give no address, and only ever wrap a card that a better
                // driver may list too. The card can be matched only by its name.
                None if ["OpenCLOn12", "Clover"].contains(&platform.name.as_str()) => cards
                    .iter()
                    .filter(|it| it.platform_name != platform.name)
                    .filter(|it| {
                        device.name.trim_start_matches("AMD ") == it.name.trim_start_matches("AMD ")
                    })
                    .nth(*nth),
                None => None,
            };
            *nth += 1;
            if let Some(card) = card {
                device.key = card.key.clone();
                device.duplicate_of = Some(card.id.clone());
                continue;
            }
            // The model is part of the key, so that another card in the same slot is another
            // device.
            let key = |n| match device.pci_address {
                Some(address) => DeviceKey(format!("{address} {}", device.name)),
                None => DeviceKey(format!("{} #{n} on {}", device.name, platform.name)),
            };
            let mut keys = (1..).map(key);
            device.key = keys
                .find(|key| cards.iter().all(|it| it.key != *key))
                .expect("a free number");
            cards.push(device.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opencl::{DeviceKind, Selection};

    #[test]
    fn names_are_readable() {
        for (reported, board, name) in [
            ("gfx1032", "AMD Radeon RX 6600 XT", "AMD Radeon RX 6600 XT"),
            ("gfx1036", "AMD Radeon(TM) Graphics", "AMD Radeon Graphics"),
            (
                "Ellesmere",
                "Device 67df",
                "AMD Radeon RX 470/480/570/580/590",
            ),
            ("gfx900", "687F:C1", "AMD Radeon RX Vega"),
            ("gfx1010:xnack-", "", "AMD Radeon RX 5600/5700"),
            ("gfx1300", "", "AMD Radeon (gfx1300)"),
            (
                "AMD Radeon RX 6700 XT (navi22, LLVM 15.0.7, DRM 3.54, 6.5)",
                "",
                "AMD Radeon RX 6700 XT",
            ),
            (
                "Intel(R) Iris(R) Xe Graphics [0x9a49]",
                "",
                "Intel Iris Xe Graphics",
            ),
            (
                "pthread-skylake-avx512-Intel(R) Core(TM) i7-9700K",
                "",
                "Intel Core i7-9700K",
            ),
            ("", "", "Unnamed device"),
        ] {
            assert_eq!(readable(reported, board), name);
        }
    }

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
        merge_cards(&mut inventory);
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

//! Turns the names that drivers report into names that a person would know.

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

/// How the names of the graphics in AMD's processors begin, in AMD's runtime and then in Mesa.
const INTEGRATED_CHIPS: &str = "gfx902 gfx909 gfx90c gfx1033 gfx1035 gfx1036 gfx1037 gfx1103 gfx115 \
    kaveri kabini mullins carrizo stoney raven renoir vangogh rembrandt yellow_carp \
    raphael_mendocino phoenix strix krackan";

/// Returns the chip in a reported name: `gfx1010:xnack-` gives `gfx1010`.
fn chip(reported: &str) -> String {
    let chip = reported.split(':').next().unwrap_or_default();
    chip.to_lowercase()
}

/// Returns whether the device is the graphics of an AMD processor. Mesa up to 25.0 does not say so
/// in any other way than by the chip in its brackets.
pub fn is_integrated(reported: &str) -> bool {
    let details = reported
        .rsplit_once(" (")
        .map_or(reported, |(_, details)| details);
    details.split([',', ' ']).map(chip).any(|word| {
        INTEGRATED_CHIPS
            .split_whitespace()
            .any(|known| word.starts_with(known))
    })
}

/// Returns whether two names share a model number, or `None` if one of them has no such number.
pub fn is_same_model(one: &str, other: &str) -> Option<bool> {
    let [one, other] = [one, other].map(|name| {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric());
        Vec::from_iter(
            words
                .filter_map(|word| word.parse::<u32>().ok())
                .filter(|&it| it >= 50),
        )
    });
    (!one.is_empty() && !other.is_empty()).then(|| one.iter().any(|it| other.contains(it)))
}

/// Returns whether the device is a software renderer, which runs on the CPU but calls itself a GPU.
pub fn is_software(reported: &str) -> bool {
    reported.starts_with("Microsoft Basic Render") || reported.starts_with("llvmpipe")
}

pub fn readable(reported: &str, board: &str) -> String {
    // An unknown board comes as its PCI ids: `Device 67df` or `687F:C1`.
    let is_id = |name: &str| name.chars().all(|c| c.is_ascii_hexdigit() || c == ':');
    let [reported, board] = &[reported, board].map(|it| it.replace("(R)", "").replace("(TM)", ""));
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

    match name.split_whitespace().collect::<Vec<_>>().join(" ") {
        name if name.is_empty() => "Unnamed device".to_owned(),
        name => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            (
                "AMD Radeon (TM) RX 480 Graphics (radeonsi, polaris10, LLVM 18.1.8, DRM 3.57, 6.8.0)",
                "",
                "AMD Radeon RX 480 Graphics",
            ),
            ("Radeon (TM) RX 480 Graphics", "", "Radeon RX 480 Graphics"),
            ("", "", "Unnamed device"),
        ] {
            assert_eq!(readable(reported, board), name);
        }
    }

    #[test]
    fn a_ryzens_graphics_are_known_under_every_driver() {
        for (reported, expected) in [
            ("gfx1036", true),
            ("gfx90c:xnack-", true),
            ("gfx1152", true),
            (
                "AMD Radeon Graphics (radeonsi, raphael_mendocino, LLVM 18.1.8, DRM 3.57, 6.8.0)",
                true,
            ),
            (
                "AMD Ryzen 9 9950X 16-Core Processor (radeonsi, raphael_mendocino, ACO, DRM 3.61)",
                true,
            ),
            (
                "AMD Radeon 780M (radeonsi, gfx1103_r1, LLVM 17.0.6, DRM 3.57, 6.8.0)",
                true,
            ),
            (
                "AMD Radeon(TM) Vega 8 Graphics (RAVEN, DRM 3.40.0, 5.10.0, LLVM 11.0.1)",
                true,
            ),
            (
                "AMD Radeon RX 7800 XT (radeonsi, navi32, LLVM 18.1.8, DRM 3.57, 6.8.0)",
                false,
            ),
            ("gfx1100", false),
        ] {
            assert_eq!(is_integrated(reported), expected, "{reported}");
        }
    }

    #[test]
    fn model_numbers_tell_a_renamed_card_from_another() {
        for (one, other, expected) in [
            (
                "Radeon RX 580 Series",
                "AMD Radeon RX 580 2048SP",
                Some(true),
            ),
            (
                "AMD Radeon RX 470/480/570/580/590",
                "Radeon RX 570 Series",
                Some(true),
            ),
            (
                "AMD Radeon RX 6700 XT",
                "AMD Radeon RX 6600 XT",
                Some(false),
            ),
            ("AMD Radeon", "AMD Radeon RX 480 Graphics", None),
            ("AMD Radeon (gfx1300)", "AMD Radeon RX 9080", None),
        ] {
            assert_eq!(is_same_model(one, other), expected, "{one}, {other}");
        }
    }
}

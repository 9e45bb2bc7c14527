//! Says which driver to install, in terms that hold on the user's system.

use super::{Device, Error, Platform};
use crate::text::{Describe, Message, Problem, msg};
use sysinfo::System;

pub(super) fn install_driver() -> Message {
    match cfg!(windows) {
        true => msg!(install_driver_windows),
        false => msg!(install_driver_linux, radeon = radeon_driver()),
    }
}

pub(super) fn no_devices(platform: &Platform, failure: Option<Error>) -> Problem {
    let remedy = match platform.name.starts_with("AMD") && !cfg!(windows) {
        true => msg!(join_render_group, radeon = radeon_driver()),
        false => install_driver(),
    };
    Problem::new(
        msg!(platform_lists_no_device, platform = platform.name),
        remedy,
    )
    .with_detail(failure.map(|it| it.message()))
}

/// Returns the problem of a device whose driver is older than OpenCL 1.2.
pub(super) fn too_old(device: &Device) -> Problem {
    let cause = msg!(
        driver_too_old,
        platform = device.platform_name,
        version = device.version,
        device = device.name
    );
    Problem::new(
        cause,
        if device.platform_name == "Clover" {
            radeon_driver()
        } else {
            install_driver()
        },
    )
}

/// Returns whether `problem` is one that [`too_old`] makes.
pub(super) fn is_refusal(problem: &Problem) -> bool {
    problem.cause.code() == "driver_too_old"
}

fn radeon_driver() -> Message {
    let mut family = vec![System::distribution_id()];
    family.extend(System::distribution_id_like());
    radeon_driver_on(&family, &System::os_version().unwrap_or_default())
}

/// Says how to get Rusticl. `family` has the distribution's id, then those of the ones it is like.
fn radeon_driver_on(family: &[String], version: &str) -> Message {
    let major: Option<u32> = version.split('.').next().and_then(|it| it.parse().ok());
    // Before these releases, Mesa's package has only Clover for a Radeon.
    let first_with_rusticl = match family.first().map(String::as_str) {
        Some("debian") => Some(("Debian 13", 13)),
        Some("ubuntu" | "pop") => Some(("Ubuntu 24.04", 24)),
        Some("linuxmint") => Some(("Linux Mint 22", 22)),
        _ => None,
    };
    if let Some((release, _)) =
        first_with_rusticl.filter(|(_, first)| major.is_some_and(|it| it < *first))
    {
        return msg!(rusticl_needs_upgrade, release);
    }
    let package = family.iter().find_map(|id| match id.as_str() {
        "debian" | "ubuntu" => Some("mesa-opencl-icd"),
        "fedora" => Some("mesa-libOpenCL"),
        "arch" => Some("opencl-mesa"),
        "suse" | "opensuse" => Some("Mesa-libRusticlOpenCL"),
        _ => None,
    });
    package.map_or(msg!(install_rusticl), |package| {
        msg!(install_rusticl_package, package)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_advised_only_where_it_holds_rusticl() {
        for (family, version, expected) in [
            ("debian", "12", "upgrade to Debian 13"),
            ("debian", "13", "mesa-opencl-icd"),
            ("debian", "", "mesa-opencl-icd"),
            ("ubuntu debian", "22.04", "upgrade to Ubuntu 24.04"),
            ("linuxmint ubuntu debian", "22.1", "mesa-opencl-icd"),
            ("fedora", "43", "mesa-libOpenCL"),
            ("manjaro arch", "", "opencl-mesa"),
            ("nixos", "26.05", "Mesa 23.1 or later"),
        ] {
            let advice = radeon_driver_on(
                &Vec::from_iter(family.split(' ').map(String::from)),
                version,
            );
            assert!(advice.contains(expected), "{family} {version}: {advice}");
            assert_eq!(advice.contains("upgrade"), expected.contains("upgrade"));
        }
    }
}

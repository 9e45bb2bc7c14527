//! Completes the PCI addresses that AMD's runtime gives, which lack the domain.

use crate::work::PciAddress;
use std::{fs, path::Path};

/// Returns the address with the domain of the one AMD card that Linux has at that bus and slot. If
/// there is none or more than one, the domain stays 0.
pub(super) fn with_domain(address: PciAddress) -> PciAddress {
    match cfg!(target_os = "linux") {
        true => among(Path::new("/sys/bus/pci/drivers/amdgpu"), address),
        false => address,
    }
}

fn among(cards: &Path, address: PciAddress) -> PciAddress {
    let entries = fs::read_dir(cards).into_iter().flatten().flatten();
    let alike: Vec<PciAddress> = entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|it| PciAddress { domain: 0, ..*it } == address)
        .collect();
    if let [only] = alike[..] {
        only
    } else {
        address
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_domain_is_taken_from_the_only_card_that_fits() {
        let folder = tempfile::tempdir().unwrap();
        crate::testing::write_tree(
            folder.path(),
            "0001:03:00.0= 0001:04:00.0= 0002:04:00.0= bind=",
        );
        let found = ["03:00.0", "04:00.0", "05:00.0"]
            .map(|it| among(folder.path(), it.parse().unwrap()).domain);
        assert_eq!(found, [1, 0, 0]);
    }
}

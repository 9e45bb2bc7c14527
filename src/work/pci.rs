//! PCI addresses, by which an OpenCL device is matched with its sensors.

use crate::text::{Message, msg};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A card's place on the PCI bus. It is the only name for a card that OpenCL platforms and sensors
/// agree on.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct PciAddress {
    pub domain: u32,
    pub bus: u8,
    pub device: u8,
    pub function: u8,
}

/// Reads `0000:0a:00.0`, or `0a:00.0` in domain 0.
impl FromStr for PciAddress {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let parse = || {
            let (place, function) = text.trim().split_once('.')?;
            let (rest, device) = place.rsplit_once(':')?;
            let (domain, bus) = rest.split_once(':').unwrap_or(("0", rest));
            let byte = |digits| u8::from_str_radix(digits, 16).ok();
            Some(Self {
                domain: u32::from_str_radix(domain, 16).ok()?,
                bus: byte(bus)?,
                device: byte(device)?,
                function: byte(function)?,
            })
        };
        parse().ok_or_else(|| msg!(not_a_pci_address, text = format!("{:?}", text)))
    }
}

/// Writes the address as Linux names the device's folder, such as `0000:0a:00.0`.
impl fmt::Display for PciAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:04x}:{:02x}:{:02x}.{:x}",
            self.domain, self.bus, self.device, self.function
        )
    }
}

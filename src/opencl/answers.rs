//! Everything that the drivers say about their platforms and devices, exactly as they say it.

use super::{
    Result,
    api::{InfoQuery, OpenclApi, call, query_bytes},
    discover::{device_ids, platform_ids},
};
use crate::text::Problem;
use opencl_sys::*;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive, path::Path};

const PLATFORM_QUERIES: RangeInclusive<u32> = CL_PLATFORM_PROFILE..=CL_PLATFORM_EXTENSIONS;
const DEVICE_QUERIES: RangeInclusive<u32> = CL_DEVICE_TYPE..=0x1072;
/// These queries are not recorded, because they give addresses in memory or the card's unique ids.
const PRIVATE_QUERIES: [RangeInclusive<u32>; 3] = [
    CL_DEVICE_PLATFORM..=CL_DEVICE_PLATFORM,
    CL_DEVICE_PARENT_DEVICE..=CL_DEVICE_PARENT_DEVICE,
    CL_DEVICE_UUID_KHR..=CL_DEVICE_NODE_MASK_KHR,
];
const EXTENSION_QUERIES: [(&str, RangeInclusive<u32>); 3] = [
    (
        "cl_khr_pci_bus_info",
        CL_DEVICE_PCI_BUS_INFO_KHR..=CL_DEVICE_PCI_BUS_INFO_KHR,
    ),
    ("cl_amd_device_attribute_query", 0x4030..=0x4050),
    ("cl_nv_device_attribute_query", 0x4000..=0x400A),
];

/// A driver's answer to one `clGetPlatformInfo` or `clGetDeviceInfo` query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DriverAnswer {
    /// The bytes were this text and one NUL.
    Text(String),
    Hex(String),
    Error(i32),
}

/// A platform's answers, by each query's number, and those of its devices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlatformAnswers {
    pub answers: BTreeMap<String, DriverAnswer>,
    pub cards: Vec<DeviceAnswers>,
}

/// A device's answers, by each query's number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeviceAnswers {
    pub answers: BTreeMap<String, DriverAnswer>,
}

/// Loads `library`, or else the system's, and records its answers. Devices that Hearth refuses count too.
pub fn record_answers(
    library: Option<&Path>,
) -> std::result::Result<Vec<PlatformAnswers>, Problem> {
    let api = OpenclApi::load(library)?;
    let record = |platform| PlatformAnswers {
        answers: BTreeMap::from_iter(PLATFORM_QUERIES.map(|name| {
            // SAFETY: the library listed the platform, and the query gives the room that it says.
            ask(name, |room, value, size| unsafe {
                call!(api, clGetPlatformInfo(platform, name, room, value, size))
            })
        })),
        cards: (device_ids(api, platform).into_iter().flatten())
            .map(|it| record_device(api, it))
            .collect(),
    };
    Ok(platform_ids(api)?.into_iter().map(record).collect())
}

fn record_device(api: &OpenclApi, device: cl_device_id) -> DeviceAnswers {
    let query = |name| {
        // SAFETY: the library listed the device, and the query gives the room that it says.
        move |room, value, size| unsafe {
            call!(api, clGetDeviceInfo(device, name, room, value, size))
        }
    };
    let extensions = super::api::query_text(query(CL_DEVICE_EXTENSIONS)).unwrap_or_default();
    let offered = EXTENSION_QUERIES
        .into_iter()
        .filter(|(name, _)| extensions.contains(name));
    let names = DEVICE_QUERIES
        .filter(|name| !PRIVATE_QUERIES.iter().any(|it| it.contains(name)))
        .chain(offered.flat_map(|(_, names)| names));
    DeviceAnswers {
        answers: names.map(|name| ask(name, query(name))).collect(),
    }
}

fn ask(name: u32, query: impl InfoQuery) -> (String, DriverAnswer) {
    (format!("{name:#06x}"), answer_of(query_bytes(query)))
}

fn answer_of(result: Result<Vec<u8>>) -> DriverAnswer {
    match result.as_deref() {
        Err(error) => DriverAnswer::Error(error.code),
        Ok([text @ .., 0]) if text.iter().all(|byte| (b' '..=b'~').contains(byte)) => {
            DriverAnswer::Text(String::from_utf8_lossy(text).into_owned())
        }
        Ok(bytes) => DriverAnswer::Hex(hex::encode(bytes)),
    }
}

//! The ways to build a search kernel that give the same hashes at different speeds.

use crate::opencl::{Device, DeviceKind};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How the work-items of a team pass a word to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Lanes {
    /// Local memory and barriers, which every driver has
    Local,
    /// Sub-group shuffles, on Mesa and Intel
    Subgroup,
    /// ds_bpermute, on AMD's LLVM-based compiler
    Amd,
    /// shfl.sync, as inline PTX
    Nvidia,
}

impl Lanes {
    /// What is worth trying on a device, fastest first and ending in `Local`. The choice goes by
    /// platform, since a vendor id says nothing about the compiler.
    pub fn offered_by(device: &Device) -> Vec<Self> {
        let platform = &device.platform_name;
        let shuffles = ["cl_khr_subgroup_shuffle", "cl_intel_subgroups"];
        [
            (Self::Nvidia, platform.starts_with("NVIDIA")),
            (
                Self::Amd,
                platform.starts_with("AMD") && device.driver_version.contains("LC"),
            ),
            (
                Self::Subgroup,
                shuffles.iter().any(|name| device.has_extension(name)),
            ),
        ]
        .into_iter()
        .filter_map(|(lanes, offered)| (offered && device.kind != DeviceKind::Cpu).then_some(lanes))
        .chain([Self::Local])
        .collect()
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub lanes: Lanes,
    /// Work-items in a group: a power of two, 16 or more.
    pub group_size: u32,
    /// Rounds in one pass of the loop.
    pub unroll: u32,
    /// Hashes that a team works on at once, each with a DAG load of its own under way.
    pub in_flight: u32,
    /// Nothing but OpenCL C 1.2: none of the compiler's built-ins, attributes or assembly.
    pub portable: bool,
}

impl Variant {
    /// Where tuning starts on a GPU.
    pub fn new(lanes: Lanes) -> Self {
        Self {
            lanes,
            group_size: 256,
            unroll: match lanes {
                Lanes::Nvidia => 4,
                // Which set of slots has its turn is then known when compiling.
                Lanes::Local => 2,
                // A Radeon's instruction cache is small, and its scalar unit counts rounds for free.
                Lanes::Amd | Lanes::Subgroup => 1,
            },
            in_flight: 1,
            portable: false,
        }
    }

    /// The last resort.
    pub fn plainest(device: &Device) -> Self {
        Self {
            portable: true,
            ..Self::for_device(Lanes::Local, device)
        }
    }

    /// Where tuning starts on this device.
    pub fn for_device(lanes: Lanes, device: &Device) -> Self {
        let usual = Self::new(lanes);
        match device.kind {
            // A CPU runs a group on one core, and takes seconds to compile each copy of a round.
            DeviceKind::Cpu => Self {
                group_size: 16,
                unroll: 1,
                ..usual
            },
            _ => Self {
                group_size: (usual.group_size).min(1 << device.max_work_group.max(16).ilog2()),
                ..usual
            },
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} lanes, groups of {}, unroll {}, {} in flight{}",
            self.lanes,
            self.group_size,
            self.unroll,
            self.in_flight,
            if self.portable { ", portable" } else { "" }
        )
    }
}

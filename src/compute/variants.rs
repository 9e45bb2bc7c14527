//! Which variants of a kernel suit a device.

use crate::{
    algo::{Lanes, Variant},
    opencl::{Device, DeviceKind},
};

impl Lanes {
    /// Returns the lane exchanges that are worth trying on a device, fastest first and ending in
    /// `Local`. The choice goes by platform, since a vendor id says nothing about the compiler.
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

impl Variant {
    /// Returns the most portable variant, which is the last resort.
    pub fn portable(device: &Device) -> Self {
        Self {
            portable: true,
            ..Self::for_device(Lanes::Local, device)
        }
    }

    /// Returns the variant from which tuning starts on this device.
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

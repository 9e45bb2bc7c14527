//! Which variants of a kernel suit a device.

use crate::{
    algo::{Algo, Lanes, Variant},
    opencl::{Device, DeviceKind},
};
use std::ops::RangeInclusive;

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
                platform.starts_with("AMD") && !has_closed_amd_compiler(device),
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
    /// Returns the variant of the kernels that are never tuned, such as the DAG builder.
    pub fn portable(device: &Device) -> Self {
        Self {
            portable: true,
            ..Self::for_device(Lanes::Local, device)
        }
    }

    /// Returns the portable variants to try on this device once all others have failed.
    pub fn fallbacks_for(device: &Device) -> Vec<Self> {
        match device.kind {
            DeviceKind::Cpu => vec![Self::portable(device)],
            _ => Self::portable(device).fallbacks().into(),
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

/// Returns whether the device's kernels go through AMD's closed compiler, as those of an RX 470 to
/// 590 or a Vega do on Windows. AMD's LLVM-based compiler puts `LC` in the driver's version.
fn has_closed_amd_compiler(device: &Device) -> bool {
    device.platform_name.starts_with("AMD") && !device.driver_version.contains("LC")
}

/// The values that each setting of a variant may take on one device.
pub struct VariantChoices {
    pub lanes: Vec<Lanes>,
    pub group_sizes: Vec<u32>,
    pub in_flight: Vec<u32>,
    pub unrolls: Vec<u32>,
}

impl VariantChoices {
    pub fn new(lanes: &[Lanes], algo: Algo, device: &Device) -> Self {
        let most_in_flight = algo.dag().map_or(1, |it| it.most_in_flight());
        // With no unrolling, AMD's closed compiler is known to get some periods wrong.
        let least_unroll = if has_closed_amd_compiler(device) {
            2
        } else {
            1
        };
        // Only NVIDIA's kernel gains by a group of 1024, for which it keeps copies of L1.
        let largest_group = if lanes.contains(&Lanes::Nvidia) {
            1024
        } else {
            512
        };
        let among = |all: &[u32], range: RangeInclusive<u32>| {
            all.iter()
                .copied()
                .filter(|it| range.contains(it))
                .collect()
        };
        // With no DAG, no loop is unrolled, and the lanes choose between assembly and C.
        let unrolls = match (algo.dag(), lanes) {
            (None, [first, ..]) => vec![Variant::new(*first).unroll],
            _ => among(&[1, 2, 4, 8], least_unroll..=8),
        };
        Self {
            lanes: lanes.to_vec(),
            group_sizes: among(
                &[128, 256, 64, 512, 1024],
                0..=device.max_work_group.min(largest_group) as u32,
            ),
            in_flight: among(&[1, 2, 4, 8], 1..=most_in_flight),
            unrolls,
        }
    }

    /// Returns every combination of the values.
    pub fn all(&self) -> Vec<Variant> {
        let mut all = Vec::new();
        for &lanes in &self.lanes {
            for &group_size in &self.group_sizes {
                for &in_flight in &self.in_flight {
                    all.extend(self.unrolls.iter().map(|&unroll| Variant {
                        group_size,
                        in_flight,
                        unroll,
                        ..Variant::new(lanes)
                    }));
                }
            }
        }
        all
    }
}

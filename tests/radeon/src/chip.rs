//! The Radeon chips that kernels are compiled for.

use anyhow::{Context, Result};

/// A generation of AMD's instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    Gcn3,
    Vega,
    Rdna1,
    Rdna2,
    Rdna3,
    Rdna4,
}

/// A chip, by its names in the two compilers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chip {
    /// LLVM's name.
    pub name: &'static str,
    /// The `AMDGPU_GPU_ID` that makes Mesa's stand-in for the kernel's driver report this chip.
    pub stand_in: &'static str,
    pub generation: Generation,
}

#[rustfmt::skip]
pub const CHIPS: [Chip; 7] = [
    Chip { name: "gfx803", stand_in: "POLARIS10", generation: Generation::Gcn3 },
    Chip { name: "gfx900", stand_in: "VEGA10", generation: Generation::Vega },
    Chip { name: "gfx906", stand_in: "VEGA20", generation: Generation::Vega },
    Chip { name: "gfx1010", stand_in: "NAVI10", generation: Generation::Rdna1 },
    Chip { name: "gfx1030", stand_in: "NAVI21", generation: Generation::Rdna2 },
    Chip { name: "gfx1100", stand_in: "NAVI31", generation: Generation::Rdna3 },
    Chip { name: "gfx1201", stand_in: "GFX1201", generation: Generation::Rdna4 },
];

impl Chip {
    pub fn named(name: &str) -> Result<Self> {
        let names = CHIPS.map(|chip| chip.name).join(", ");
        let found = CHIPS.into_iter().find(|chip| chip.name == name);
        found.with_context(|| format!("{name} is none of the chips {names}"))
    }
}

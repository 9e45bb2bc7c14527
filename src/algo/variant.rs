//! The ways to build a search kernel that give the same hashes at different speeds.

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

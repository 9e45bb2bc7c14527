//! Compiles OpenCL C for a Radeon. The compilers run in children of this executable, so that
//! several can work at once and a crash fails only its own case.

pub mod comgr;
pub mod comgr_library;
mod listing;
pub mod mesa;
pub mod opencl_library;

use crate::{chip::Chip, machine::Line};
use anyhow::{Result, bail};
use std::fmt;

/// The address at which a code object is loaded.
pub const CODE: u64 = 0x7fab_ffff_e000;

/// One of the two compilers that Radeons' drivers use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    /// AMD's code object manager over LLVM, as ROCm and Adrenalin on RDNA call it.
    Comgr,
    /// Mesa's Rusticl and radeonsi, whose back end is ACO.
    Mesa,
}

impl Compiler {
    pub const ALL: [Self; 2] = [Self::Comgr, Self::Mesa];

    pub fn named(name: &str) -> Result<Self> {
        match name {
            "comgr" => Ok(Self::Comgr),
            "mesa" => Ok(Self::Mesa),
            _ => bail!("{name} is neither of the compilers comgr and mesa"),
        }
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What a driver puts at some place among a kernel's arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The host's argument of this index.
    Argument(usize),
    /// The address of [`Kernel::image`].
    Constants,
    /// The number of work-items in a group, in 16 bits.
    GroupSize,
    /// The number of groups in the launch.
    Groups,
}

/// What a driver puts in a scalar register before a wave starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UserRegister {
    Value(u32),
    /// The low (0) or high (1) word of the arguments' address.
    Arguments(u32),
    /// The low (0) or high (1) word of the address of HSA's dispatch packet.
    Packet(u32),
}

/// A compiled kernel, and all that a driver needs to know to launch it.
pub struct Kernel {
    pub chip: Chip,
    pub lines: Vec<Line>,
    /// The address of the first instruction to run.
    pub entry: u64,
    /// What is loaded at [`CODE`], which includes the kernel's constants.
    pub image: Vec<u8>,
    pub wave_width: usize,
    pub registers: u32,
    /// The scratch memory of each work-item.
    pub scratch_bytes: u32,
    pub local_bytes: u32,
    pub first_shared_vgpr: Option<usize>,
    /// The hardware's `COMPUTE_PGM_RSRC2`, which says what follows the user registers.
    pub rsrc2: u32,
    pub user_registers: Vec<UserRegister>,
    /// The arguments, each with its offset.
    pub slots: Vec<(usize, Slot)>,
    /// What the compiler has said, which Hearth would show to the user.
    pub log: String,
}

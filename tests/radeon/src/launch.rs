//! Starts one group of a kernel as the driver and the chip would.

use crate::{
    chip::Generation,
    compile::{CODE, Kernel, Slot, UserRegister},
    machine::{Content, Global, Group, TTMP, Wave},
};
use anyhow::{Context, Result, ensure};
use std::{array, sync::Arc};

/// The number of groups in a launch.
pub const GROUPS: u32 = 1000;
/// The number of the group whose results are checked.
pub const GROUP: u32 = 777;

/// Mesa passes only the low word of this address. Its code supplies one of these for the rest.
const ARGUMENTS: [u64; 2] = [0x40_0000, 0x8000_0040_0000];
const PACKET: u64 = 0x50_0000;
/// A kernel may load whole blocks that reach past its arguments or its constants.
const PADDING: usize = 1024;

/// Returns the group of this number, ready to run. `arguments` has the bytes of each of the host's
/// arguments.
pub fn prepare(
    kernel: &Kernel,
    group: u32,
    items: u32,
    arguments: &[Vec<u8>],
    mut global: Global,
) -> Result<Group> {
    let mut block = Vec::new();
    for &(offset, slot) in &kernel.slots {
        let bytes = match slot {
            Slot::Argument(index) => arguments.get(index).context("too few arguments")?.clone(),
            Slot::Constants => CODE.to_le_bytes().into(),
            Slot::GroupSize => (items as u16).to_le_bytes().into(),
            Slot::Groups => GROUPS.to_le_bytes().into(),
        };
        block.resize(block.len().max(offset + bytes.len()), 0);
        block[offset..][..bytes.len()].copy_from_slice(&bytes);
    }
    // The packet has the dimensions, the group's size in 16 bits each, and the launch's size.
    let packet = [1 << 16, 1 << 16 | items, 1, GROUPS * items, 1, 1].map(u32::to_le_bytes);
    for (address, bytes) in [
        (ARGUMENTS[0], &block[..]),
        (ARGUMENTS[1], &block),
        (PACKET, packet.as_flattened()),
        (CODE, &kernel.image),
    ] {
        let padded = [bytes, &[0; PADDING]].concat();
        global.map(address, Content::ReadOnly(Arc::new(padded)));
    }

    let waves =
        (0..(items as usize).div_ceil(kernel.wave_width)).map(|id| start_wave(kernel, group, id));
    Group::new(
        &kernel.lines,
        kernel.chip.generation,
        waves.collect::<Result<_>>()?,
        items as usize,
        global,
        kernel.local_bytes as usize,
    )
}

/// Sets the registers that the kernel asks for. All others hold rubbish.
fn start_wave(kernel: &Kernel, group: u32, id: usize) -> Result<Wave> {
    let mut wave = Wave::new(id, kernel.wave_width, kernel.scratch_bytes as usize);
    let entry = kernel
        .lines
        .iter()
        .position(|it| it.address == kernel.entry);
    wave.next = entry.context("no instruction is at the entry point")?;
    wave.first_shared_vgpr = kernel.first_shared_vgpr.unwrap_or(usize::MAX);

    let mut scalars = Vec::from_iter(kernel.user_registers.iter().map(|it| match *it {
        UserRegister::Value(value) => value,
        UserRegister::Arguments(half) => (ARGUMENTS[1] >> (32 * half)) as u32,
        UserRegister::Packet(half) => (PACKET >> (32 * half)) as u32,
    }));
    let bits = |first: u32, count: u32| (kernel.rsrc2 >> first & ((1 << count) - 1)) as usize;
    let (scratch_en, user_sgpr, tg_size_en) = (bits(0, 1), bits(1, 5), bits(10, 1));
    ensure!(
        tg_size_en == 0,
        "the register with the wave's number is not known here"
    );
    scalars.resize(user_sgpr, 0);
    let generation = kernel.chip.generation;
    if generation < Generation::Rdna4 {
        let group_ids = (7..).zip([group, 0, 0]);
        scalars.extend(group_ids.filter_map(|(bit, id)| (bits(bit, 1) == 1).then_some(id)));
    } else {
        (wave.sgprs[TTMP + 9], wave.sgprs[TTMP + 7]) = (group, 0);
    }
    // Each wave has scratch of its own here, so its offset is zero.
    scalars.extend((scratch_en == 1 && generation < Generation::Rdna3).then_some(0));
    wave.sgprs[..scalars.len()].copy_from_slice(&scalars);

    wave.vgprs[0] = array::from_fn(|lane| (id * kernel.wave_width + lane) as u32);
    // The other two dimensions have registers of their own until RDNA 3.
    if generation < Generation::Rdna3 {
        wave.vgprs[1..][..bits(11, 2)].fill([0; 64]);
    }
    Ok(wave)
}

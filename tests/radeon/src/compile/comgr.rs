//! Compiles through comgr, and reads the code object as AMD's loader would. The format is in
//! LLVM's "User Guide for AMDGPU Backend".

use super::{CODE, Kernel, Slot, UserRegister, listing};
use crate::{
    chip::Chip,
    machine::ADD_TID_ENABLE,
    tools::{TempFolder, output_of},
};
use anyhow::{Context, Result, bail, ensure};
use elf::{ElfBytes, abi::PT_LOAD, endian::LittleEndian, note::Note};
use rmpv::Value;
use std::{env, fs, process::Command};

/// The first argument that makes this executable the child that calls comgr.
pub const CHILD: &str = "call-comgr";
// The files that the child reads and writes.
pub const SOURCE: &str = "kernel.cl";
pub const CODE_OBJECT: &str = "kernel.co";

type Elf<'a> = ElfBytes<'a, LittleEndian>;

pub fn compile(chip: Chip, source: &str) -> Result<Kernel> {
    let folder = TempFolder::new()?;
    fs::write(folder.0.join(SOURCE), source)?;
    let mut child = Command::new(env::current_exe()?);
    let (listing, log) = output_of(child.args([CHILD, chip.name]).arg(&folder.0))?;
    let bytes = fs::read(folder.0.join(CODE_OBJECT))?;
    let elf = Elf::minimal_parse(&bytes)?;

    let (image, metadata) = (load(&elf)?, metadata(&elf)?);
    let number = |key: &str| {
        let number = metadata[key].as_u64().map(|it| it as u32);
        number.with_context(|| format!("the metadata lacks {key}"))
    };
    let descriptor = symbol(&elf, metadata[".symbol"].as_str().unwrap_or_default())?;
    let word = |at: usize| u32::from_le_bytes(image[descriptor as usize + at..].as_chunks().0[0]);
    let text = elf.section_header_by_name(".text")?.context("no code")?;
    let mut lines = listing::parse(&listing, CODE + text.sh_addr)?;
    lines.retain(|line| line.text != "s_code_end");
    Ok(Kernel {
        chip,
        lines,
        entry: (CODE + descriptor).wrapping_add_signed((word(16) as i32).into()),
        wave_width: number(".wavefront_size")? as usize,
        registers: number(".vgpr_count")?,
        scratch_bytes: number(".private_segment_fixed_size")?,
        local_bytes: number(".group_segment_fixed_size")?,
        first_shared_vgpr: None,
        rsrc2: word(52),
        user_registers: user_registers(word(56))?,
        slots: slots(&metadata)?,
        image,
        log,
    })
}

fn load(elf: &Elf) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    let segments = elf.segments().into_iter().flatten();
    for segment in segments.filter(|it| it.p_type == PT_LOAD) {
        image.resize(segment.p_vaddr as usize, 0);
        image.extend(elf.segment_data(&segment)?);
    }
    Ok(image)
}

fn symbol(elf: &Elf, name: &str) -> Result<u64> {
    let (symbols, names) = elf.symbol_table()?.context("no symbols")?;
    let found =
        (symbols.iter()).find(|it| names.get(it.st_name as usize).is_ok_and(|it| it == name));
    Ok(found.with_context(|| format!("no symbol {name}"))?.st_value)
}

/// Returns the metadata of the code object's only kernel.
fn metadata(elf: &Elf) -> Result<Value> {
    let section = elf.section_header_by_name(".note")?.context("no notes")?;
    let Some(Note::Unknown(mut note)) = elf.section_data_as_notes(&section)?.next() else {
        bail!("no metadata");
    };
    match rmpv::decode::read_value(&mut note.desc)?["amdhsa.kernels"].as_array() {
        Some(kernels) if kernels.len() == 1 => Ok(kernels[0].clone()),
        _ => bail!("the source must have exactly one kernel"),
    }
}

/// Lists the registers that the descriptor's `kernel_code_properties` ask for, in their order.
fn user_registers(properties: u32) -> Result<Vec<UserRegister>> {
    use UserRegister::{Arguments, Packet, Value};
    let by_bit: [&[UserRegister]; 7] = [
        // The descriptor of the scratch buffer, which starts at 0.
        &[Value(0), Value(0), Value(u32::MAX), Value(ADD_TID_ENABLE)],
        &[Packet(0), Packet(1)],
        // The queue.
        &[Value(0); 2],
        &[Arguments(0), Arguments(1)],
        // The dispatch's number, the place of flat scratch, and the size of scratch.
        &[Value(0); 2],
        &[Value(0); 2],
        &[Value(0)],
    ];
    ensure!(
        properties >> 16 == 0,
        "preloaded arguments are not known here"
    );
    let enabled = (0..)
        .zip(by_bit)
        .filter(|(bit, _)| properties >> bit & 1 == 1);
    Ok(enabled.flat_map(|it| it.1).copied().collect())
}

/// The hidden arguments that are not listed here are zero, as the launch's offsets are.
fn slots(metadata: &Value) -> Result<Vec<(usize, Slot)>> {
    let mut slots = Vec::new();
    for (index, argument) in metadata[".args"]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
    {
        let slot = match argument[".value_kind"].as_str().unwrap_or_default() {
            "hidden_group_size_x" => Slot::GroupSize,
            "hidden_block_count_x" => Slot::Groups,
            other if other.starts_with("hidden_") => continue,
            _ => Slot::Argument(index),
        };
        slots.push((
            argument[".offset"].as_u64().context("no offset")? as usize,
            slot,
        ));
    }
    Ok(slots)
}

//! Compiles through Mesa, and reads the result from its debugging output: the code, the places of
//! the arguments, and the registers that it sets for a launch.

use super::{CODE, Kernel, Slot, UserRegister, listing};
use crate::{
    chip::{Chip, Generation},
    tools::{OnMesa, TempFolder, output_of},
};
use anyhow::{Context, Result, bail};
use std::fs;

/// The first argument that makes this executable the child that calls OpenCL.
pub const CHILD: &str = "call-opencl";

/// The user register in which radeonsi passes the low word of the arguments' address.
const ARGUMENTS_REGISTER: u32 = 2;

/// `this` is a copy of this executable, and `options` are those of `clBuildProgram`.
pub fn compile(
    this: &OnMesa,
    chip: Chip,
    source: &str,
    entry: &str,
    options: &str,
    group_size: u32,
) -> Result<Kernel> {
    let folder = TempFolder::new()?;
    let path = folder.0.join("kernel.cl");
    fs::write(&path, source)?;
    let mut child = this.command(chip.stand_in)?;
    child.envs([
        ("RUSTICL_ENABLE", "radeonsi"),
        ("RUSTICL_DEBUG", "nir"),
        ("AMD_DEBUG", "cs,asm,stats,ib"),
    ]);
    child
        .arg(CHILD)
        .arg(path)
        .args([entry, options, &group_size.to_string()]);
    let (log, dump) = output_of(&mut child)?;

    // Each kernel is built twice. The second is for launches with no offsets, as Hearth's are.
    let shader = after_last(&dump, "Shader main disassembly:")?;
    let (code, stats) = shader
        .split_once("*** SHADER STATS ***")
        .context("no statistics")?;
    let (code, constants) = code.split_once("/* constant data */").unwrap_or((code, ""));
    let constants = constants
        .split_whitespace()
        .filter(|it| !it.starts_with('['));
    let constants = constants.map(|word| u32::from_str_radix(word, 16).map(u32::to_le_bytes));

    let field = |name: &str| number_after(stats, &format!(" {name} = "));
    let wave_width = if matches!(field("CS_W32_EN"), Ok(1)) {
        32
    } else {
        64
    };
    let registers = number_after(stats, "\nVGPRS: ")?;
    let may_share = matches!(chip.generation, Generation::Rdna1 | Generation::Rdna2);
    let shares = may_share && field("SHARED_VGPR_CNT").is_ok_and(|count| count > 0);
    let user_register = |number| match number {
        ARGUMENTS_REGISTER => UserRegister::Arguments(0),
        _ => UserRegister::Value(
            register(stats, &format!("COMPUTE_USER_DATA_{number}")).unwrap_or(0),
        ),
    };
    Ok(Kernel {
        chip,
        lines: listing::parse(code, CODE)?,
        entry: CODE,
        image: constants.collect::<Result<Vec<_>, _>>()?.concat(),
        wave_width: wave_width as usize,
        registers,
        scratch_bytes: number_after(stats, "\nScratch: ")? / wave_width,
        local_bytes: number_after(stats, "\nLDS: ")?,
        first_shared_vgpr: shares.then_some(4 * (field("VGPRS")? as usize + 1)),
        rsrc2: register(stats, "COMPUTE_PGM_RSRC2")?,
        user_registers: (0..field("USER_SGPR")?).map(user_register).collect(),
        slots: slots(&dump)?,
        log,
    })
}

fn after_last<'a>(text: &'a str, label: &str) -> Result<&'a str> {
    let found = text.rsplit_once(label).map(|it| it.1);
    found.with_context(|| format!("Mesa's output lacks {label:?}"))
}

fn number_after(text: &str, label: &str) -> Result<u32> {
    let word = after_last(text, label)?.split_whitespace().next();
    Ok(word.unwrap_or_default().parse()?)
}

/// Returns what the command buffer last writes to a register. Such a line ends with the value.
fn register(commands: &str, name: &str) -> Result<u32> {
    let names = |line: &&str| {
        let mut rests = line.split(name).skip(1);
        rests.any(|rest| rest.contains("<-") && !rest.starts_with(char::is_alphanumeric))
    };
    let line = commands
        .lines()
        .rfind(names)
        .with_context(|| format!("Mesa does not set {name}"))?;
    let value = line
        .rsplit(['(', ' '])
        .next()
        .unwrap_or_default()
        .trim_end_matches(')');
    Ok(u32::from_str_radix(value.trim_start_matches("0x"), 16)?)
}

/// Rusticl leaves out the arguments that a kernel does not use, and adds some of its own. The last
/// list of uniforms has them all, each as `NAME (INDEX, OFFSET, 0)`.
fn slots(dump: &str) -> Result<Vec<(usize, Slot)>> {
    let is_uniform = |line: &&str| line.starts_with("decl_var uniform ");
    let from_last = dump.lines().rev().skip_while(|line| !is_uniform(line));
    let mut slots = Vec::new();
    for line in from_last.take_while(is_uniform) {
        let words = Vec::from_iter(line.split([' ', '(', ',', ')']).filter(|it| !it.is_empty()));
        let [.., name, index, offset, _] = words[..] else {
            bail!("cannot read {line}");
        };
        let slot = match name {
            "constant_buffer_addr" => Slot::Constants,
            _ if name.starts_with('#') => Slot::Argument(index.parse()?),
            _ => bail!("Rusticl adds the unknown argument {name}"),
        };
        slots.push((offset.parse()?, slot));
    }
    Ok(slots)
}

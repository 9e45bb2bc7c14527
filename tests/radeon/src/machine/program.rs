//! Turns a listing into a program that can be run, and decodes the instructions that steer it.

use super::{
    Action, access, compute, scalar,
    syntax::{Instruction, Operand, VCC},
    vector,
    wave::{State, Wave},
};
use crate::chip::Generation;
use anyhow::{Context, Result, bail, ensure};
use std::{collections::BTreeMap, rc::Rc};

/// One instruction of a listing.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub address: u64,
    pub text: String,
    /// The instruction's encoding.
    pub words: Vec<u32>,
}

impl Line {
    pub fn mnemonic(&self) -> &str {
        self.text.split(' ').next().unwrap_or_default()
    }

    pub fn end(&self) -> u64 {
        self.address + 4 * self.words.len() as u64
    }
}

/// The beginnings of the mnemonics that only concern timing, caches or the place of scratch.
#[rustfmt::skip]
const WITHOUT_EFFECT: &[&str] = &[
    "s_nop", "v_nop", "s_wait", "s_delay_alu", "s_clause", "s_setprio", "s_inst_prefetch",
    "s_set_inst_prefetch_distance", "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)", "s_barrier_signal",
    "s_setreg_b32 hwreg(HW_REG_FLAT_SCR", "s_dcache_", "buffer_wbinvl1", "buffer_gl0_inv",
    "buffer_gl1_inv", "global_inv", "global_wb",
];

/// The instructions that a group's run watches for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Atomic,
    LocalRead,
    /// A load of 16 bytes a lane from global memory, which is how the DAG is read.
    SliceLoad,
    Other,
}

impl Role {
    fn of(mnemonic: &str) -> Self {
        let starts = |prefixes: [&str; 2]| prefixes.iter().any(|it| mnemonic.starts_with(it));
        if mnemonic.contains("_atomic_") {
            Self::Atomic
        } else if starts(["ds_read", "ds_load"]) {
            Self::LocalRead
        } else if starts(["flat_load", "global_load"]) && matches!(access::width(mnemonic), Ok(16))
        {
            Self::SliceLoad
        } else {
            Self::Other
        }
    }
}

/// An instruction that is ready to run.
pub struct Step {
    pub line: Line,
    pub role: Role,
    pub action: Action,
}

/// Decodes a listing. It fails if any instruction is unknown, even one that would never run.
pub fn decode(lines: &[Line], generation: Generation) -> Result<Vec<Step>> {
    let addresses: Rc<[u64]> = lines.iter().map(|line| line.address).collect();
    let (mut steps, mut faults) = (Vec::new(), BTreeMap::new());
    for line in lines {
        match decode_line(line, &addresses, generation) {
            Ok(action) => steps.push(Step {
                line: line.clone(),
                role: Role::of(line.mnemonic()),
                action,
            }),
            Err(why) => drop(faults.insert(line.mnemonic(), format!("{why}: {}", line.text))),
        }
    }
    ensure!(
        faults.is_empty(),
        Vec::from_iter(faults.into_values()).join("\n")
    );
    Ok(steps)
}

fn index_of(addresses: &[u64], address: u64) -> Result<usize> {
    let index = addresses.binary_search(&address).ok();
    index.with_context(|| format!("a jump to {address:#x}, where no instruction starts"))
}

fn decode_line(line: &Line, addresses: &Rc<[u64]>, generation: Generation) -> Result<Action> {
    if WITHOUT_EFFECT.iter().any(|it| line.text.starts_with(it)) {
        return compute(|_| {});
    }
    if let Some((first, second)) = line.text.split_once("::") {
        return vector::decode_dual(first, second);
    }
    if line.mnemonic().contains("branch") {
        return decode_branch(line, addresses);
    }
    let mut it = Instruction::parse(&line.text)?;
    let (end, addresses) = (line.end(), Rc::clone(addresses));
    let action = match (it.mnemonic, it.mnemonic.split('_').next()) {
        ("s_endpgm", _) => compute(|wave| wave.state = State::Ended),
        ("s_barrier" | "s_barrier_wait", _) => compute(|wave| wave.state = State::AtBarrier),
        ("s_getpc_b64" | "s_setpc_b64" | "s_swappc_b64", _) => {
            let (link, target) = match (it.mnemonic, it.padded()?) {
                ("s_getpc_b64", [link, _]) => (link, Operand::Integer(end as i64)),
                ("s_setpc_b64", [target, _]) => (Operand::Null, target),
                (_, [link, target]) => (link, target),
            };
            Ok(Box::new(move |wave: &mut Wave, _: &mut _| {
                wave.next = index_of(&addresses, wave.scalar_pair(target))?;
                wave.set_scalar_pair(link, end);
                Ok(())
            }) as Action)
        }
        (name, Some("s")) if name.contains("_load_") => access::decode_scalar_load(&mut it),
        (_, Some("s")) => scalar::decode(&mut it),
        (_, Some("v")) => vector::decode(&mut it),
        (_, Some("ds")) => access::decode_local(&mut it, generation),
        (_, Some("flat" | "global" | "scratch" | "buffer")) => {
            access::decode_vector_access(&mut it)
        }
        _ => bail!("unknown instruction"),
    }?;
    it.finish().map(|()| action)
}

/// The target comes from the encoding, since each compiler prints it in its own way.
fn decode_branch(line: &Line, addresses: &[u64]) -> Result<Action> {
    let is_taken: fn(&Wave) -> bool = match line.mnemonic() {
        "s_branch" => |_| true,
        "s_cbranch_scc0" => |wave| !wave.scc,
        "s_cbranch_scc1" => |wave| wave.scc,
        "s_cbranch_vccz" => |wave| wave.mask(Operand::Scalar(VCC)) == 0,
        "s_cbranch_vccnz" => |wave| wave.mask(Operand::Scalar(VCC)) != 0,
        "s_cbranch_execz" => |wave| wave.exec() == 0,
        "s_cbranch_execnz" => |wave| wave.exec() != 0,
        _ => bail!("unknown instruction"),
    };
    let distance = 4 * i64::from(line.words[0] as i16);
    let target = index_of(addresses, line.end().wrapping_add_signed(distance))?;
    compute(move |wave| {
        if is_taken(wave) {
            wave.next = target;
        }
    })
}

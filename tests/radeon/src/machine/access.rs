//! The instructions that read and write global, scratch and local memory.

use super::{
    Action, compute,
    memory::Memory,
    syntax::{Instruction, M0, Operand},
    wave::{Wave, lanes_in},
};
use crate::chip::Generation;
use anyhow::{Context, Result, bail, ensure};
use std::array;

/// Returns the number of bytes that the end of a mnemonic names. Shorter loads are zero-extended.
pub fn width(mnemonic: &str) -> Result<usize> {
    Ok(match mnemonic.rsplit('_').next().unwrap_or_default() {
        "byte" | "ubyte" | "b8" | "u8" => 1,
        "short" | "ushort" | "b16" | "u16" => 2,
        "dword" | "b32" => 4,
        "dwordx2" | "b64" => 8,
        "dwordx3" | "b96" => 12,
        "dwordx4" | "b128" => 16,
        "dwordx8" | "b256" => 32,
        "dwordx16" | "b512" => 64,
        _ => bail!("unknown instruction"),
    })
}

/// The bits of a buffer's descriptor that hold its address.
const DESCRIPTOR_ADDRESS: u64 = (1 << 48) - 1;
/// The bit in a descriptor's last word that gives each lane memory of its own, as scratch needs.
pub const ADD_TID_ENABLE: u32 = 1 << 23;

fn word_of(bytes: &[u8]) -> u32 {
    match bytes.try_into() {
        Ok(word) => u32::from_le_bytes(word),
        Err(_) => (bytes.iter().rev()).fold(0, |word, &byte| word << 8 | u32::from(byte)),
    }
}

/// Decodes `s_load` and `s_buffer_load`.
pub fn decode_scalar_load(it: &mut Instruction) -> Result<Action> {
    let (length, offset) = (width(it.mnemonic)?, it.take_number("offset", 0)?);
    let [Operand::Scalar(to), base, more] = it.exactly()? else {
        bail!("expected a scalar destination");
    };
    let has_descriptor = it.mnemonic.starts_with("s_buffer");
    let base_bits = if has_descriptor {
        DESCRIPTOR_ADDRESS
    } else {
        u64::MAX
    };
    Ok(Box::new(move |wave, memory| {
        let more = match more {
            Operand::Integer(signed) => signed,
            register => wave.scalar(register).into(),
        };
        let address = (wave.scalar_pair(base) & base_bits).wrapping_add_signed(offset + more);
        let bytes = memory.global.read(&[address], length)?;
        for (register, word) in (to..).zip(bytes.chunks(4)) {
            wave.sgprs[register] = word_of(word);
        }
        Ok(())
    }))
}

/// How a vector memory instruction forms its addresses, before its constant offset.
#[derive(Clone, Copy)]
enum Addressing {
    /// 64 bits in each lane, or else a scalar base and 32 bits in each lane.
    Global {
        lanes: Operand,
        base: Operand,
    },
    Scratch {
        lanes: Operand,
        base: Operand,
    },
    /// The buffer that four scalar registers describe, which may be scratch.
    Buffer {
        lanes: Operand,
        descriptor: usize,
        offset: Operand,
    },
}

impl Addressing {
    /// Returns the addresses of the lanes that are on, and whether they are in scratch.
    fn resolve(self, wave: &Wave, offset: i64) -> (Vec<u64>, bool) {
        let plus = |base: u64, lanes| wave.vector(lanes).map(|it| base.wrapping_add(it.into()));
        let (all, is_scratch) = match self {
            Self::Global {
                lanes,
                base: Operand::Null,
            } => (wave.vector_pair(lanes), false),
            Self::Global { lanes, base } => (plus(wave.scalar_pair(base), lanes), false),
            Self::Scratch { lanes, base } => (plus(wave.scalar(base).into(), lanes), true),
            Self::Buffer {
                lanes,
                descriptor,
                offset,
            } => {
                let base = wave.scalar_pair(Operand::Scalar(descriptor)) & DESCRIPTOR_ADDRESS;
                let base = base + u64::from(wave.scalar(offset));
                // In scratch the scalar part counts the bytes of a whole wave.
                let is_scratch = wave.sgprs[descriptor + 3] & ADD_TID_ENABLE != 0;
                let sharers = if is_scratch { wave.width as u64 } else { 1 };
                (plus(base / sharers, lanes), is_scratch)
            }
        };
        let mut addresses = Vec::with_capacity(wave.width);
        addresses.extend(lanes_in(wave.exec()).map(|lane| all[lane].wrapping_add_signed(offset)));
        (addresses, is_scratch)
    }
}

/// What a vector memory instruction does, with the first registers of its data.
#[derive(Clone, Copy)]
enum Transfer {
    Load {
        to: usize,
        length: usize,
    },
    Store {
        from: usize,
        length: usize,
    },
    AtomicAdd {
        addend: usize,
        returns_to: Option<usize>,
    },
}

/// Decodes the `flat`, `global`, `scratch` and `buffer` instructions. A flat address is always
/// taken to be global.
pub fn decode_vector_access(it: &mut Instruction) -> Result<Action> {
    let offset = it.take_number("offset", 0)?;
    let returns = it.take("glc").is_some() | (it.take("th") == Some("TH_ATOMIC_RETURN"));
    for cache_policy in ["slc", "dlc", "scope"] {
        it.take(cache_policy);
    }
    let (space, operation) = it.mnemonic.split_once('_').context("no operation")?;
    let is_load = operation.starts_with("load_");
    let is_add = matches!(operation, "atomic_add" | "atomic_add_u32");
    ensure!(
        is_load || is_add || operation.starts_with("store_"),
        "unknown instruction"
    );

    let operands = it.padded::<4>()?;
    let (to, lanes, from, base) = match operands {
        [data, lanes, descriptor, _] if space == "buffer" => (data, lanes, data, descriptor),
        [to, lanes, base, _] if is_load => (to, lanes, Operand::Null, base),
        [to, lanes, from, base] if is_add && returns => (to, lanes, from, base),
        [lanes, from, base, _] => (Operand::Null, lanes, from, base),
    };
    let addressing = match (space, base) {
        ("buffer", Operand::Scalar(descriptor)) => {
            let has_offsets = it.take("offen").is_some();
            ensure!(
                has_offsets == (lanes != Operand::Null),
                "unknown addressing"
            );
            Addressing::Buffer {
                lanes,
                descriptor,
                offset: operands[3],
            }
        }
        ("scratch", _) => Addressing::Scratch { lanes, base },
        _ => Addressing::Global { lanes, base },
    };
    let transfer = if is_add {
        let returns_to = returns.then(|| to.vector()).transpose()?;
        Transfer::AtomicAdd {
            addend: from.vector()?,
            returns_to,
        }
    } else {
        ensure!(!operation.contains("d16"), "unknown instruction");
        let length = width(operation)?;
        match is_load {
            true => Transfer::Load {
                to: to.vector()?,
                length,
            },
            false => Transfer::Store {
                from: from.vector()?,
                length,
            },
        }
    };
    Ok(Box::new(move |wave, memory| {
        match addressing.resolve(wave, offset) {
            (addresses, true) => transfer.in_scratch(wave, &addresses),
            (addresses, false) => transfer.in_global(wave, memory, &addresses),
        }
    }))
}

fn bytes_of_lane(wave: &Wave, first: usize, lane: usize) -> [[u8; 4]; 4] {
    array::from_fn(|n| {
        wave.vgprs
            .get(first + n)
            .map_or(0, |it| it[lane])
            .to_le_bytes()
    })
}

fn fill_lane(wave: &mut Wave, first: usize, lane: usize, bytes: &[u8]) {
    for (register, word) in (first..).zip(bytes.chunks(4)) {
        wave.set_lane(register, lane, word_of(word));
    }
}

impl Transfer {
    fn in_global(self, wave: &mut Wave, memory: &mut Memory, addresses: &[u64]) -> Result<()> {
        let lanes = lanes_in(wave.exec());
        match self {
            Self::Load { to, length } => {
                let bytes = memory.global.read(addresses, length)?;
                for (lane, bytes) in lanes.zip(bytes.chunks(length)) {
                    fill_lane(wave, to, lane, bytes);
                }
            }
            Self::Store { from, length } => {
                for (lane, &address) in lanes.zip(addresses) {
                    let bytes = bytes_of_lane(wave, from, lane);
                    memory
                        .global
                        .write(address, &bytes.as_flattened()[..length])?;
                }
            }
            Self::AtomicAdd { addend, returns_to } => {
                for (lane, &address) in lanes.zip(addresses) {
                    let before = word_of(&memory.global.read(&[address], 4)?);
                    let after = before.wrapping_add(wave.vgprs[addend][lane]);
                    memory.global.write(address, &after.to_le_bytes())?;
                    returns_to.inspect(|&to| wave.set_lane(to, lane, before));
                }
            }
        }
        Ok(())
    }

    fn in_scratch(self, wave: &mut Wave, addresses: &[u64]) -> Result<()> {
        let (Self::Load {
            to: register,
            length,
        }
        | Self::Store {
            from: register,
            length,
        }) = self
        else {
            bail!("an atomic operation on scratch");
        };
        wave.scratch_accesses += 1;
        for (lane, &address) in lanes_in(wave.exec()).zip(addresses) {
            let mut held = bytes_of_lane(wave, register, lane);
            let held = &mut held.as_flattened_mut()[..length];
            let start = address as u32 as usize;
            let place = wave.scratch[lane].get_mut(start..start + length);
            let place = place.with_context(|| format!("stray scratch address {address:#x}"))?;
            if let Self::Load { .. } = self {
                held.copy_from_slice(place);
                fill_lane(wave, register, lane, held);
            } else {
                place.copy_from_slice(held);
            }
        }
        Ok(())
    }
}

/// Decodes the `ds` instructions: whole words of local memory, and the permutation between lanes.
pub fn decode_local(it: &mut Instruction, generation: Generation) -> Result<Action> {
    let (operation, _) = it.mnemonic.rsplit_once('_').context("no type")?;
    let (writes, stride) = match operation {
        "ds_bpermute" => return decode_permute(it, generation),
        "ds_read" | "ds_load" => (false, None),
        "ds_read2" | "ds_load_2addr" => (false, Some(1)),
        "ds_read2st64" | "ds_load_2addr_stride64" => (false, Some(64)),
        "ds_write" | "ds_store" => (true, None),
        "ds_write2" | "ds_store_2addr" => (true, Some(1)),
        "ds_write2st64" | "ds_store_2addr_stride64" => (true, Some(64)),
        _ => bail!("unknown instruction"),
    };
    let length = width(it.mnemonic)?;
    ensure!(length >= 4, "unknown instruction");
    let offsets = match stride.map(|elements| elements * length as i64) {
        None => vec![it.take_number("offset", 0)?],
        Some(step) => vec![
            it.take_number("offset0", 0)? * step,
            it.take_number("offset1", 0)? * step,
        ],
    };
    // Each word that a lane moves, as its register and its distance from the lane's address.
    let (operands, mut words) = (it.padded::<3>()?, Vec::new());
    for (element, offset) in offsets.into_iter().enumerate() {
        let first = match writes {
            true => operands[1 + element].vector()?,
            false => operands[0].vector()? + element * length / 4,
        };
        words.extend((0..length / 4).map(|n| (first + n, offset as u32 + 4 * n as u32)));
    }
    let addresses = operands[usize::from(!writes)];
    Ok(Box::new(move |wave, memory| {
        let addresses = wave.vector(addresses);
        // On GCN 3 a kernel must first open its local memory by setting M0.
        let limit = if generation == Generation::Gcn3 {
            wave.sgprs[M0]
        } else {
            u32::MAX
        };
        for &(register, offset) in &words {
            for lane in lanes_in(wave.exec()) {
                let address = addresses[lane].wrapping_add(offset);
                ensure!(address < limit, "local address {address:#x} is beyond M0");
                if writes {
                    memory
                        .local
                        .write(wave.id, address, wave.vgprs[register][lane])?;
                } else {
                    wave.set_lane(register, lane, memory.local.read(wave.id, address)?);
                }
            }
        }
        Ok(())
    }))
}

fn decode_permute(it: &mut Instruction, generation: Generation) -> Result<Action> {
    let offset = it.take_number("offset", 0)? as u32;
    let [to, addresses, words] = it.exactly()?;
    let to = to.vector()?;
    // RDNA 1 to 3 run a wave of 64 as two of 32, which cannot reach each other.
    let is_halved = (Generation::Rdna1..=Generation::Rdna3).contains(&generation);
    compute(move |wave| {
        let (addresses, words, exec) = (wave.vector(addresses), wave.vector(words), wave.exec());
        let reach = if is_halved { 31 } else { wave.width - 1 };
        let results = array::from_fn(|lane| {
            let from = lane & !reach | (addresses[lane].wrapping_add(offset) / 4) as usize & reach;
            if exec >> from & 1 == 1 {
                words[from]
            } else {
                0
            }
        });
        wave.set_vector(to, &results, exec);
    })
}

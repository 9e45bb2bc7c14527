//! The scalar unit's arithmetic. Each instruction is one line of [`decode`].

use super::{
    Action, compute,
    syntax::{EXEC, Instruction, Operand},
    vector::Comparison,
};
use anyhow::{Result, bail};

/// Decodes an instruction of the scalar ALU. The closures take both sources and SCC.
#[rustfmt::skip]
pub fn decode(it: &mut Instruction) -> Result<Action> {
    // A 16-bit constant is sign-extended, and the destination is the other source.
    if let ("s_addk_i32" | "s_addk_co_i32" | "s_mulk_i32", &[to, constant]) = (it.mnemonic, &it.operands[..]) {
        it.operands = vec![to, to, sign_extended(constant)];
    }
    if let ("s_bitset0_b32" | "s_bitset1_b32", &[to, bit]) = (it.mnemonic, &it.operands[..]) {
        it.operands = vec![to, to, bit];
    }
    match it.mnemonic {
        "s_mov_b32" => word(it, |a, _, _| a),
        "s_mov_b64" => pair(it, |a, _, _| a),
        "s_movk_i32" | "s_sext_i32_i16" => word(it, |a, _, _| a as i16 as u32),
        "s_cselect_b32" => word(it, |a, b, scc| if *scc { a } else { b }),
        "s_cselect_b64" => pair(it, |a, b, scc| if *scc { a } else { b }),

        "s_add_u32" | "s_add_co_u32" => word(it, |a, b, scc| flagged(a.overflowing_add(b), scc)),
        "s_sub_u32" | "s_sub_co_u32" => word(it, |a, b, scc| flagged(a.overflowing_sub(b), scc)),
        "s_addc_u32" | "s_add_co_ci_u32" => word(it, |a, b, scc| flagged(a.carrying_add(b, *scc), scc)),
        "s_subb_u32" | "s_sub_co_ci_u32" => word(it, |a, b, scc| flagged(a.borrowing_sub(b, *scc), scc)),
        "s_add_i32" | "s_add_co_i32" | "s_addk_i32" | "s_addk_co_i32" => word(it, |a, b, scc| flagged((a as i32).overflowing_add(b as i32), scc) as u32),
        "s_sub_i32" | "s_sub_co_i32" => word(it, |a, b, scc| flagged((a as i32).overflowing_sub(b as i32), scc) as u32),
        "s_add_nc_u64" => pair(it, |a, b, _| a.wrapping_add(b)),
        "s_sub_nc_u64" => pair(it, |a, b, _| a.wrapping_sub(b)),
        "s_lshl1_add_u32" => word(it, shift_add::<1>),
        "s_lshl2_add_u32" => word(it, shift_add::<2>),
        "s_lshl3_add_u32" => word(it, shift_add::<3>),
        "s_lshl4_add_u32" => word(it, shift_add::<4>),
        "s_mul_i32" | "s_mulk_i32" => word(it, |a, b, _| a.wrapping_mul(b)),
        "s_mul_hi_u32" => word(it, |a, b, _| a.carrying_mul(b, 0).1),
        "s_mul_u64" => pair(it, |a, b, _| a.wrapping_mul(b)),
        "s_min_u32" => word(it, |a, b, scc| flagged((a.min(b), a < b), scc)),

        "s_not_b32" => word(it, |a, _, scc| tested(!a, scc)),
        "s_not_b64" => pair(it, |a, _, scc| tested(!a, scc)),
        "s_and_b32" => word(it, |a, b, scc| tested(a & b, scc)),
        "s_and_b64" => pair(it, |a, b, scc| tested(a & b, scc)),
        "s_or_b32" => word(it, |a, b, scc| tested(a | b, scc)),
        "s_or_b64" => pair(it, |a, b, scc| tested(a | b, scc)),
        "s_xor_b32" => word(it, |a, b, scc| tested(a ^ b, scc)),
        "s_xor_b64" => pair(it, |a, b, scc| tested(a ^ b, scc)),
        "s_xnor_b32" => word(it, |a, b, scc| tested(!(a ^ b), scc)),
        "s_andn2_b32" | "s_and_not1_b32" => word(it, |a, b, scc| tested(a & !b, scc)),
        "s_andn2_b64" | "s_and_not1_b64" => pair(it, |a, b, scc| tested(a & !b, scc)),
        "s_orn2_b32" | "s_or_not1_b32" => word(it, |a, b, scc| tested(a | !b, scc)),
        "s_orn2_b64" | "s_or_not1_b64" => pair(it, |a, b, scc| tested(a | !b, scc)),
        "s_lshl_b32" => word(it, |a, b, scc| tested(a.wrapping_shl(b), scc)),
        "s_lshl_b64" => pair(it, |a, b, scc| tested(a.wrapping_shl(b as u32), scc)),
        "s_lshr_b32" => word(it, |a, b, scc| tested(a.wrapping_shr(b), scc)),
        "s_lshr_b64" => pair(it, |a, b, scc| tested(a.wrapping_shr(b as u32), scc)),
        "s_ashr_i32" => word(it, |a, b, scc| tested((a as i32).wrapping_shr(b) as u32, scc)),
        "s_bfe_u32" => word(it, |a, b, scc| tested(a.wrapping_shr(b) & !u32::MAX.unbounded_shl(b >> 16 & 127), scc)),
        "s_bfm_b32" => word(it, |a, b, _| (!u32::MAX.wrapping_shl(a)).wrapping_shl(b)),
        "s_bfm_b64" => pair(it, |a, b, _| (!u64::MAX.wrapping_shl(a as u32)).wrapping_shl(b as u32)),
        "s_bitreplicate_b64_b32" => pair(it, |a, _, _| (0..32).map(|bit| ((a >> bit & 1) * 3) << (2 * bit)).sum()),
        "s_brev_b32" => word(it, |a, _, _| a.reverse_bits()),
        "s_bitset0_b32" => word(it, |a, b, _| a & !1u32.wrapping_shl(b)),
        "s_bitset1_b32" => word(it, |a, b, _| a | 1u32.wrapping_shl(b)),
        "s_pack_ll_b32_b16" => word(it, |a, b, _| b << 16 | a & 0xffff),
        "s_pack_hh_b32_b16" => word(it, |a, b, _| b & 0xffff_0000 | a >> 16),
        "s_bcnt1_i32_b32" => word(it, |a, _, scc| tested(a.count_ones(), scc)),
        "s_bcnt1_i32_b64" => word_of_pair(it, |a, scc| tested(a.count_ones(), scc)),
        "s_ff1_i32_b32" | "s_ctz_i32_b32" => word(it, |a, _, _| lowest_bit(a.into())),
        "s_ff1_i32_b64" | "s_ctz_i32_b64" => word_of_pair(it, |a, _| lowest_bit(a)),

        "s_and_saveexec_b32" | "s_and_saveexec_b64" => save_exec(it, |a, exec| a & exec),
        "s_or_saveexec_b32" | "s_or_saveexec_b64" => save_exec(it, |a, exec| a | exec),
        "s_xor_saveexec_b32" | "s_xor_saveexec_b64" => save_exec(it, |a, exec| a ^ exec),
        "s_andn2_saveexec_b32" | "s_andn2_saveexec_b64" | "s_and_not1_saveexec_b32" | "s_and_not1_saveexec_b64" => save_exec(it, |a, exec| a & !exec),
        "s_andn2_wrexec_b32" | "s_andn2_wrexec_b64" | "s_and_not1_wrexec_b32" | "s_and_not1_wrexec_b64" => write_exec(it, |a, exec| a & !exec),

        "s_bitcmp0_b32" => test_bit(it, 0),
        "s_bitcmp1_b32" => test_bit(it, 1),
        name if name.starts_with("s_cmp_") || name.starts_with("s_cmpk_") => compare(it),
        _ => bail!("unknown instruction"),
    }
}

/// Passes a result on, and sets SCC to its flag.
fn flagged<T>((result, flag): (T, bool), scc: &mut bool) -> T {
    *scc = flag;
    result
}

/// Passes a result on, and sets SCC if it is not zero.
fn tested<T: Copy + Into<u64>>(result: T, scc: &mut bool) -> T {
    flagged((result, result.into() != 0), scc)
}

fn shift_add<const BITS: u32>(a: u32, b: u32, scc: &mut bool) -> u32 {
    let sum = (u64::from(a) << BITS) + u64::from(b);
    flagged((sum as u32, sum >> 32 != 0), scc)
}

fn lowest_bit(a: u64) -> u32 {
    if a == 0 { u32::MAX } else { a.trailing_zeros() }
}

fn sign_extended(constant: Operand) -> Operand {
    match constant {
        Operand::Integer(value) => Operand::Integer((value as i16).into()),
        other => other,
    }
}

fn word(it: &Instruction, operation: fn(u32, u32, &mut bool) -> u32) -> Result<Action> {
    let [to, a, b] = it.padded()?;
    compute(move |wave| {
        let result = operation(wave.scalar(a), wave.scalar(b), &mut wave.scc);
        wave.set_scalar(to, result);
    })
}

fn pair(it: &Instruction, operation: fn(u64, u64, &mut bool) -> u64) -> Result<Action> {
    let [to, a, b] = it.padded()?;
    compute(move |wave| {
        let result = operation(wave.scalar_pair(a), wave.scalar_pair(b), &mut wave.scc);
        wave.set_scalar_pair(to, result);
    })
}

fn word_of_pair(it: &Instruction, operation: fn(u64, &mut bool) -> u32) -> Result<Action> {
    let [to, a] = it.exactly()?;
    compute(move |wave| {
        let result = operation(wave.scalar_pair(a), &mut wave.scc);
        wave.set_scalar(to, result);
    })
}

/// Saves EXEC and changes it. Compilers use the form that is as wide as the wave.
fn save_exec(it: &Instruction, operation: fn(u64, u64) -> u64) -> Result<Action> {
    let [to, a] = it.exactly()?;
    compute(move |wave| {
        let before = wave.exec();
        wave.set_mask(Operand::Scalar(EXEC), operation(wave.mask(a), before));
        wave.set_mask(to, before);
        wave.scc = wave.exec() != 0;
    })
}

/// Changes EXEC, and keeps a copy of the result.
fn write_exec(it: &Instruction, operation: fn(u64, u64) -> u64) -> Result<Action> {
    let [to, a] = it.exactly()?;
    compute(move |wave| {
        let after = operation(wave.mask(a), wave.exec());
        wave.set_mask(Operand::Scalar(EXEC), after);
        wave.set_mask(to, after);
        wave.scc = after != 0;
    })
}

fn test_bit(it: &Instruction, wanted: u32) -> Result<Action> {
    let [a, bit] = it.exactly()?;
    compute(move |wave| wave.scc = wave.scalar(a).wrapping_shr(wave.scalar(bit)) & 1 == wanted)
}

fn compare(it: &Instruction) -> Result<Action> {
    let comparison = Comparison::of(it.mnemonic)?;
    let [a, mut b] = it.exactly()?;
    if it.mnemonic.starts_with("s_cmpk_") && comparison.signed {
        b = sign_extended(b);
    }
    compute(move |wave| {
        let [a, b] = [a, b].map(|source| match comparison.bits {
            64 => wave.scalar_pair(source),
            _ => wave.scalar(source).into(),
        });
        wave.scc = comparison.holds(a, b);
    })
}

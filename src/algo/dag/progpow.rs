//! ProgPoW on a device: each period's program becomes straight-line OpenCL C.

use super::DagAlgorithm;
use crate::{
    pow::dag::{
        DagHashes, Epoch, LightCache, progpow,
        progpow::{
            Framing, Params, program,
            program::{Instruction, Math, Merge, Operand},
        },
    },
    work::Hash256,
};
use std::ops::Range;

impl DagAlgorithm for Params {
    fn epoch(&self, height: u64) -> Option<Epoch> {
        self.epoch(height)
    }

    fn next_epoch_height(&self, height: u64) -> u64 {
        super::span(height, self.epoch_length).end
    }

    fn first_height_of_seed(&self, seed_rounds: u64) -> u64 {
        seed_rounds * self.epoch_length
    }

    fn period(&self, height: u64) -> Range<u64> {
        super::span(height, self.period_length)
    }

    fn hash(&self, cache: &LightCache, height: u64, header: &Hash256, nonce: u64) -> DagHashes {
        progpow::hash(self, cache, height, header, nonce)
    }

    fn row_nodes(&self) -> u32 {
        progpow::ROW_NODES as u32
    }

    fn rounds(&self) -> u32 {
        progpow::ROUNDS as u32
    }

    fn most_in_flight(&self) -> u32 {
        64 / self.registers as u32
    }

    fn search_source(&self, height: u64) -> String {
        let list = |words: &[u32]| {
            let words: Vec<_> = words.iter().map(|word| format!("{word:#x}u")).collect();
            words.join(", ")
        };
        let (loads, arithmetic): (Vec<_>, Vec<_>) = program::generate(self, height)
            .into_iter()
            .partition(|step| matches!(step.operand, Operand::Load(_)));
        format!(
            "#define REGISTERS {}\n\
             #define LEGACY_FRAMING {}\n\
             #define OPENING_TAIL {}\n\
             #define CLOSING_TAIL {}\n\n\
             // The program of period {}.\n\
             #define PROGRAM_ARITHMETIC(r){}\n\
             #define PROGRAM_LOADS(r, data){}\n\n\
             #include \"progpow/search.cl\"\n",
            self.registers,
            u8::from(matches!(self.framing, Framing::Legacy)),
            list(&self.framing.opening_tail()),
            list(&self.framing.closing_tail()),
            height / self.period_length,
            body(&arithmetic),
            body(&loads),
        )
    }
}

/// Returns `steps` as the lines of a macro, using the operations of `progpow/operations.h`.
///
/// Each lookup is started before the previous one is used, where its register allows. A compiler
/// that is short of registers keeps this order, and would otherwise wait for each in turn.
fn body(steps: &[Instruction]) -> String {
    // For each step, these hold the lookups that start just before it, and the step itself.
    let mut lookups = vec![Vec::new(); steps.len()];
    let mut merges = Vec::new();
    let mut last_lookup = 0;
    for (at, step) in steps.iter().enumerate() {
        let value = match step.operand {
            Operand::Lookup(from) => {
                let written = steps[..at].iter().rposition(|it| it.register == from);
                let start = written.map_or(0, |it| it + 1).max(last_lookup);
                lookups[start].push(format!("const uint l1_{at} = LOOKUP(r[{from}]);"));
                last_lookup = at;
                format!("l1_{at}")
            }
            Operand::Math(math, a, b) => format!("{}(r[{a}], r[{b}])", math_name(math)),
            Operand::Load(word) => format!("data.s{word}"),
        };
        let target = format!("r[{}]", step.register);
        let merged = match step.merge {
            Merge::MulAdd => format!("merge_mul_add({target}, {value})"),
            Merge::XorMul => format!("merge_xor_mul({target}, {value})"),
            Merge::RotateXor(bits) => format!("merge_rotate_xor({target}, {bits}, {value})"),
        };
        merges.push(format!("{target} = {merged};"));
    }
    (lookups.into_iter().zip(merges))
        .flat_map(|(lookups, merge)| lookups.into_iter().chain([merge]))
        .map(|line| format!(" \\\n    {line}"))
        .collect()
}

fn math_name(math: Math) -> &'static str {
    match math {
        Math::Add => "math_add",
        Math::Mul => "math_mul",
        Math::MulHigh => "math_mul_high",
        Math::Min => "math_min",
        Math::RotateLeft => "rotate_left",
        Math::RotateRight => "rotate_right",
        Math::And => "math_and",
        Math::Or => "math_or",
        Math::Xor => "math_xor",
        Math::LeadingZeros => "math_leading_zeros",
        Math::Ones => "math_ones",
    }
}

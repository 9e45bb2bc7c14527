//! The random program that ProgPoW runs in each round. It changes with each period, which is a
//! fixed number of blocks.

use super::Params;
use crate::pow::dag::{FNV_BASIS, fnv1a};

/// Marsaglia's KISS99 generator of pseudo-random numbers.
pub struct Kiss99 {
    pub z: u32,
    pub w: u32,
    pub s: u32,
    pub c: u32,
}

impl Kiss99 {
    pub fn seeded([p, q, r, t]: [u32; 4]) -> Self {
        let z = fnv1a(FNV_BASIS, p);
        let w = fnv1a(z, q);
        let s = fnv1a(w, r);
        let c = fnv1a(s, t);
        Self { z, w, s, c }
    }

    pub fn draw(&mut self) -> u32 {
        self.z = 36969 * (self.z & 0xffff) + (self.z >> 16);
        self.w = 18000 * (self.w & 0xffff) + (self.w >> 16);
        self.s ^= self.s << 17;
        self.s ^= self.s >> 13;
        self.s ^= self.s << 5;
        self.c = self.c.wrapping_mul(69069).wrapping_add(1_234_567);
        ((self.z << 16).wrapping_add(self.w) ^ self.c).wrapping_add(self.s)
    }
}

/// A way to fold a value into a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merge {
    MulAdd,
    XorMul,
    /// Rotates the register left by 1 to 31 bits first.
    RotateXor(u32),
}

impl Merge {
    pub fn from_draw(draw: u32) -> Self {
        let bits = (draw >> 16) % 31 + 1;
        match draw % 4 {
            0 => Self::MulAdd,
            1 => Self::XorMul,
            2 => Self::RotateXor(bits),
            _ => Self::RotateXor(32 - bits),
        }
    }

    pub fn apply(self, register: u32, value: u32) -> u32 {
        match self {
            Self::MulAdd => register.wrapping_mul(33).wrapping_add(value),
            Self::XorMul => (register ^ value).wrapping_mul(33),
            Self::RotateXor(bits) => register.rotate_left(bits) ^ value,
        }
    }
}

/// An operation that ProgPoW can apply to two registers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Math {
    Add,
    Mul,
    MulHigh,
    Min,
    RotateLeft,
    RotateRight,
    And,
    Or,
    Xor,
    LeadingZeros,
    Ones,
}

impl Math {
    pub fn from_draw(draw: u32, shift: u32) -> Self {
        use Math::*;
        let table = [
            Add,
            Mul,
            MulHigh,
            Min,
            RotateLeft,
            RotateRight,
            And,
            Or,
            Xor,
            LeadingZeros,
            Ones,
        ];
        table[((draw % 11 + shift) % 11) as usize]
    }

    pub fn apply(self, x: u32, y: u32) -> u32 {
        match self {
            Self::Add => x.wrapping_add(y),
            Self::Mul => x.wrapping_mul(y),
            Self::MulHigh => ((u64::from(x) * u64::from(y)) >> 32) as u32,
            Self::Min => x.min(y),
            Self::RotateLeft => x.rotate_left(y),
            Self::RotateRight => x.rotate_right(y),
            Self::And => x & y,
            Self::Or => x | y,
            Self::Xor => x ^ y,
            Self::LeadingZeros => x.leading_zeros() + y.leading_zeros(),
            Self::Ones => x.count_ones() + y.count_ones(),
        }
    }
}

/// The source of an instruction's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    /// The word from the start of the dataset (L1) that this register picks.
    Lookup(usize),
    /// An operation on two registers.
    Math(Math, usize, usize),
    /// One of the four words that the lane read from the DAG.
    Load(usize),
}

/// One step of a program, which merges an operand's value into a register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instruction {
    pub operand: Operand,
    pub register: usize,
    pub merge: Merge,
}

/// Returns the program for `height`. The order of the random draws is part of the algorithm.
pub fn generate(params: &Params, height: u64) -> Vec<Instruction> {
    let period = height / params.period_length;
    let (low, high) = (period as u32, (period >> 32) as u32);
    let mut random = Kiss99::seeded([low, high, low, high]);
    let registers = params.registers;

    let mut targets: Vec<usize> = (0..registers).collect();
    let mut sources = targets.clone();
    for n in (2..=registers).rev() {
        targets.swap(n - 1, random.draw() as usize % n);
        sources.swap(n - 1, random.draw() as usize % n);
    }

    let mut program = Vec::new();
    let mut emit = |operand, draw| {
        let register = match operand {
            // Register 0 picks the next row, so it always takes in a word of the row just read.
            Operand::Load(0) => 0,
            _ => {
                targets.rotate_left(1);
                targets[registers - 1]
            }
        };
        program.push(Instruction {
            operand,
            register,
            merge: Merge::from_draw(draw),
        });
    };
    for step in 0..params.maths {
        if step < params.lookups {
            emit(Operand::Lookup(sources[step % registers]), random.draw());
        }
        let pair = random.draw() as usize % (registers * (registers - 1));
        let (a, b) = (pair % registers, pair / registers);
        let math = Math::from_draw(random.draw(), params.math_shift);
        emit(
            Operand::Math(math, a, b + usize::from(b >= a)),
            random.draw(),
        );
    }
    for word in 0..4 {
        emit(Operand::Load(word), random.draw());
    }
    program
}

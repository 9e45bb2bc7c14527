//! A wave: the registers and the scratch memory of 32 or 64 work-items that run in lockstep.

use super::syntax::{EXEC, Operand, SCALAR_REGISTERS};

/// One vector register. A wave of 32 uses the first half.
pub type Lanes = [u32; 64];

/// Why a wave is or is not running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

/// The whole state of one wave.
#[derive(Clone)]
pub struct Wave {
    /// The wave's number in its group.
    pub id: usize,
    pub width: usize,
    pub state: State,
    /// The index of the next instruction in the program.
    pub next: usize,
    pub scc: bool,
    pub sgprs: [u32; SCALAR_REGISTERS],
    pub vgprs: Vec<Lanes>,
    /// From this register on, lanes n and n + 32 are the same storage. RDNA 1 and 2 have these.
    pub first_shared_vgpr: usize,
    /// Each lane's private memory.
    pub scratch: Vec<Vec<u8>>,
    /// The instructions that have read or written scratch.
    pub scratch_accesses: u64,
    /// The local reads since the last jump backwards, unless a DAG load has followed that jump.
    pub reads_in_pass: Option<u64>,
}

/// Returns the numbers of the lanes whose bits are set.
pub fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

impl Wave {
    /// Makes a wave whose registers and scratch hold rubbish, as another kernel would leave them.
    pub fn new(id: usize, width: usize, scratch_bytes: usize) -> Self {
        let mut state = 0x2545_f491 + id as u32;
        let mut rubbish = move || {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            state
        };
        Self {
            id,
            width,
            state: State::Running,
            next: 0,
            scc: rubbish() % 2 == 1,
            sgprs: std::array::from_fn(|_| rubbish()),
            vgprs: Vec::from_iter((0..256).map(|_| std::array::from_fn(|_| rubbish()))),
            first_shared_vgpr: usize::MAX,
            scratch: (0..width)
                .map(|_| (0..scratch_bytes).map(|_| rubbish() as u8).collect())
                .collect(),
            scratch_accesses: 0,
            reads_in_pass: None,
        }
    }

    /// Reads 32 bits of an operand that is the same for all lanes.
    pub fn scalar(&self, operand: Operand) -> u32 {
        match operand {
            Operand::Scalar(register) => self.sgprs[register],
            Operand::Float(value) => (value as f32).to_bits(),
            _ => self.scalar_pair(operand) as u32,
        }
    }

    /// Reads 64 bits of an operand that is the same for all lanes.
    pub fn scalar_pair(&self, operand: Operand) -> u64 {
        match operand {
            Operand::Scalar(low) => join(self.sgprs[low], self.sgprs[low + 1]),
            Operand::Scc => self.scc.into(),
            Operand::Integer(value) => value as u64,
            Operand::Float(value) => value.to_bits(),
            Operand::Null => 0,
            Operand::Vector(_) | Operand::Half(..) | Operand::Signed(_) => {
                panic!("{operand:?} is not scalar")
            }
        }
    }

    pub fn set_scalar(&mut self, operand: Operand, value: u32) {
        if let Operand::Scalar(register) = operand {
            self.sgprs[register] = value;
        }
    }

    pub fn set_scalar_pair(&mut self, operand: Operand, value: u64) {
        if let Operand::Scalar(low) = operand {
            self.sgprs[low..low + 2].copy_from_slice(&[value as u32, (value >> 32) as u32]);
        }
    }

    fn all_lanes(&self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    /// Reads an operand that has a bit for each lane.
    pub fn mask(&self, operand: Operand) -> u64 {
        self.scalar_pair(operand) & self.all_lanes()
    }

    /// Writes a bit for each lane, which in a wave of 32 takes one register and not two.
    pub fn set_mask(&mut self, operand: Operand, mask: u64) {
        match self.width {
            32 => self.set_scalar(operand, mask as u32),
            _ => self.set_scalar_pair(operand, mask),
        }
    }

    /// Returns the mask of the lanes that are switched on.
    pub fn exec(&self) -> u64 {
        self.mask(Operand::Scalar(EXEC))
    }

    /// Reads 32 bits of an operand in every lane.
    pub fn vector(&self, operand: Operand) -> Lanes {
        match operand {
            Operand::Vector(register) | Operand::Signed(register) => self.vgprs[register],
            Operand::Half(register, half) => {
                self.vgprs[register].map(|word| word >> (16 * half) & 0xffff)
            }
            _ => [self.scalar(operand); 64],
        }
    }

    /// Reads 64 bits of an operand in every lane.
    pub fn vector_pair(&self, operand: Operand) -> [u64; 64] {
        match operand {
            Operand::Vector(low) => {
                std::array::from_fn(|lane| join(self.vgprs[low][lane], self.vgprs[low + 1][lane]))
            }
            _ => [self.scalar_pair(operand); 64],
        }
    }

    /// Writes a register in the lanes of `mask`.
    pub fn set_vector(&mut self, register: usize, values: &Lanes, mask: u64) {
        if mask == self.all_lanes() && register < self.first_shared_vgpr {
            self.vgprs[register] = *values;
        } else {
            lanes_in(mask).for_each(|lane| self.set_lane(register, lane, values[lane]));
        }
    }

    /// Writes two registers in the lanes that are switched on.
    pub fn set_vector_pair(&mut self, low: usize, values: &[u64; 64]) {
        self.set_vector(low, &values.map(|it| it as u32), self.exec());
        self.set_vector(low + 1, &values.map(|it| (it >> 32) as u32), self.exec());
    }

    pub fn set_lane(&mut self, register: usize, lane: usize, value: u32) {
        self.vgprs[register][lane] = value;
        if register >= self.first_shared_vgpr {
            self.vgprs[register][lane ^ 32] = value;
        }
    }
}

/// Makes 64 bits of two words.
pub fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

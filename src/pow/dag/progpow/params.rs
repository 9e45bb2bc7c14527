//! The table that tells ProgPoW's variants apart.

use crate::pow::dag::{Epoch, epoch::GIB};

/// The constants that define one variant of ProgPoW, such as KawPow.
#[derive(Debug)]
pub struct Params {
    pub epoch_length: u64,
    pub growth: Growth,
    pub first_dataset_bytes: u64,
    pub parents: u32,
    /// The number of blocks in a period. The blocks of one period share a random program.
    pub period_length: u64,
    pub registers: usize,
    pub lookups: usize,
    pub maths: usize,
    /// How far the table of math operations is rotated.
    pub math_shift: u32,
    pub framing: Framing,
}

/// The rule by which the dataset's size grows with the epoch.
#[derive(Debug)]
pub enum Growth {
    Steady,
    /// Every epoch after `after` is replaced by epoch `at`.
    Frozen {
        after: u64,
        at: u64,
    },
    /// From epoch `from` on, sizes are those of `factor` times the epoch.
    Multiplied {
        from: u64,
        factor: u64,
    },
}

/// The layout of the two Keccak states that open and close a hash.
#[derive(Debug)]
pub enum Framing {
    /// Both are filled up with letters, one to a word.
    Letters(&'static [u8; 15]),
    /// Both end in Keccak-style padding.
    Padded,
    /// Both are as in ProgPoW 0.9.2: zeros, a byte-swapped seed, and the header hashed again at the
    /// close.
    Legacy,
}

impl Framing {
    /// Returns the words that follow the header and the nonce in the opening state.
    pub fn opening_tail(&self) -> [u32; 15] {
        match self {
            Self::Letters(letters) => letters.map(u32::from),
            Self::Padded => [1, 0, 0, 0, 0, 0, 0, 0, 0x8000_8081, 0, 0, 0, 0, 0, 0],
            Self::Legacy => [0; 15],
        }
    }

    /// Returns the words that follow the mix in the closing state.
    pub fn closing_tail(&self) -> Vec<u32> {
        match self {
            Self::Letters(_) => self.opening_tail()[..9].to_vec(),
            Self::Padded => vec![0, 1, 0, 0, 0, 0, 0, 0, 0x8000_8081],
            Self::Legacy => vec![0; 7],
        }
    }
}

pub const KAWPOW: Params = Params {
    epoch_length: 7500,
    growth: Growth::Steady,
    first_dataset_bytes: GIB,
    parents: 512,
    period_length: 3,
    registers: 32,
    lookups: 11,
    maths: 18,
    math_shift: 0,
    // The lower-case first letter is part of the consensus.
    framing: Framing::Letters(b"rAVENCOINKAWPOW"),
};

pub const FIROPOW: Params = Params {
    epoch_length: 1300,
    growth: Growth::Frozen {
        after: 926,
        at: 650,
    },
    first_dataset_bytes: GIB * 3 / 2,
    period_length: 1,
    framing: Framing::Padded,
    ..KAWPOW
};

pub const EVRPROGPOW: Params = Params {
    epoch_length: 12_000,
    first_dataset_bytes: 3 * GIB,
    framing: Framing::Letters(b"EVRMORE-PROGPOW"),
    ..KAWPOW
};

pub const MEOWPOW: Params = Params {
    growth: Growth::Multiplied {
        from: 110,
        factor: 4,
    },
    period_length: 6,
    registers: 16,
    lookups: 6,
    maths: 9,
    framing: Framing::Letters(b"MEOWCOINMEOWPOW"),
    ..KAWPOW
};

pub const PROGPOWZ: Params = Params {
    epoch_length: 30_000,
    parents: 256,
    period_length: 50,
    lookups: 12,
    maths: 20,
    math_shift: 9,
    framing: Framing::Legacy,
    ..KAWPOW
};

impl Params {
    pub fn epoch(&self, height: u64) -> Option<Epoch> {
        let counted = height / self.epoch_length;
        let (number, age) = match self.growth {
            // A block header holds a 32-bit height.
            _ if height > u64::from(u32::MAX) => return None,
            Growth::Frozen { after, at } if counted > after => (at, at),
            Growth::Multiplied { from, factor } if counted >= from => (counted, counted * factor),
            _ => (counted, counted),
        };
        Epoch::new(number, age, self.first_dataset_bytes, self.parents)
    }
}

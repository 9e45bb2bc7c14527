//! The part of the 64-bit nonce space that a miner may search.

use super::hash::hex_digits;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The most significant bytes of every nonce, fixed by the pool (its "extranonce").
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NoncePrefix {
    value: u32,
    bytes: u32,
}

impl NoncePrefix {
    /// How many of a nonce's bits the miner chooses: 32 to 64.
    pub fn free_bits(&self) -> u32 {
        64 - 8 * self.bytes
    }

    /// The nonce whose free bits are the low bits of `counter`.
    pub fn nonce(&self, counter: u64) -> u64 {
        let fixed = u64::from(self.value).unbounded_shl(self.free_bits());
        fixed | counter & u64::MAX >> (8 * self.bytes)
    }

    pub fn allows(&self, nonce: u64) -> bool {
        self.nonce(nonce) == nonce
    }
}

impl FromStr for NoncePrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = hex_digits(text)?;
        match hex::decode(digits) {
            Ok(bytes) if bytes.len() <= 4 => Ok(Self {
                value: bytes
                    .iter()
                    .fold(0, |all, &byte| all << 8 | u32::from(byte)),
                bytes: bytes.len() as u32,
            }),
            _ => Err(format!(
                "an extranonce has 0, 2, 4, 6 or 8 hex digits, not {}",
                digits.len()
            )),
        }
    }
}

impl fmt::Display for NoncePrefix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(
            &self.value.to_be_bytes()[4 - self.bytes as usize..],
        ))
    }
}

/// `count` consecutive nonces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NonceRange {
    pub first: u64,
    pub count: u64,
}

impl NonceRange {
    /// Splits off the first `count` nonces, or all that are left.
    pub fn take(&mut self, count: u64) -> Self {
        let taken = Self {
            first: self.first,
            count: count.min(self.count),
        };
        // Wraps only on leaving a range empty.
        self.first = self.first.wrapping_add(taken.count);
        self.count -= taken.count;
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_never_carries_into_the_prefix() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..500 {
            let text = format!("{:08x}", rng.u32(..))[..2 * rng.usize(0..=4)].to_owned();
            let prefix: NoncePrefix = text.parse().unwrap();
            assert_eq!(prefix.to_string(), text);
            let nonce = prefix.nonce(rng.u64(..));
            assert!(format!("{nonce:016x}").starts_with(&text));
            assert!(prefix.allows(nonce));
            assert_eq!(prefix.allows(nonce ^ 1 << 63), text.is_empty());
        }
    }

    #[test]
    fn refuses_odd_and_long_prefixes() {
        assert!("abc".parse::<NoncePrefix>().is_err());
        assert!("0102030405".parse::<NoncePrefix>().is_err());
        assert_eq!("0x0001".parse::<NoncePrefix>().unwrap().free_bits(), 48);
    }
}

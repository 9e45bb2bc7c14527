//! Nonces: the numbers that a miner tries, one for each hash. A nonce has 8 bytes or more, but
//! ranges, leases and kernels count only its last 64 bits.

use super::{Hash512, hash::hex_digits, last_word};
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A pool must leave the miner at least this many bytes of each nonce.
const LEAST_FREE_BYTES: usize = 4;

/// The first bytes of every nonce, and the length of the whole nonce. The pool fixes those bytes,
/// which it calls the extranonce, so that its miners try different nonces. The default is a nonce
/// of 8 bytes with nothing fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoncePrefix {
    /// The fixed bytes, and zeros after them.
    padded: Hash512,
    fixed_bytes: u8,
    nonce_bytes: u8,
}

impl NoncePrefix {
    /// Makes a prefix of the bytes `fixed`, which may be as long as the nonce (8 to 64 bytes).
    pub fn new(fixed: &[u8], nonce_bytes: usize) -> Self {
        let mut padded = Hash512([0; 64]);
        padded.0[..fixed.len()].copy_from_slice(fixed);
        Self {
            padded,
            fixed_bytes: fixed.len() as u8,
            nonce_bytes: nonce_bytes as u8,
        }
    }

    /// Reads a pool's extranonce.
    pub fn parse(text: &str, nonce_bytes: usize) -> Result<Self, Message> {
        let (digits, most) = (hex_digits(text)?, nonce_bytes - LEAST_FREE_BYTES);
        match hex::decode(digits) {
            Ok(fixed) if fixed.len() <= most => Ok(Self::new(&fixed, nonce_bytes)),
            _ => Err(msg!(
                extranonce_length_wrong,
                most = 2 * most,
                count = digits.len()
            )),
        }
    }

    fn fixed(&self) -> &[u8] {
        &self.padded.0[..self.fixed_bytes.into()]
    }

    /// Returns how many of a nonce's last 64 bits the miner chooses.
    pub fn free_bits(&self) -> u32 {
        8 * u32::from(self.nonce_bytes - self.fixed_bytes).min(8)
    }

    /// Returns the last 64 bits of the nonce whose free bits are the low bits of `counter`.
    pub fn nonce(&self, counter: u64) -> u64 {
        let free = u64::MAX.unbounded_shr(64 - self.free_bits());
        last_word(&self.padded.0[..self.nonce_bytes.into()]) | counter & free
    }

    /// Returns all bytes of the nonce that ends in `last`, as a pool reads them.
    pub fn whole_nonce(&self, last: u64) -> Vec<u8> {
        let rest = usize::from(self.nonce_bytes) - size_of::<u64>();
        [&self.padded.0[..rest], &last.to_be_bytes()].concat()
    }

    pub fn allows(&self, whole_nonce: &[u8]) -> bool {
        whole_nonce.len() == usize::from(self.nonce_bytes) && whole_nonce.starts_with(self.fixed())
    }
}

impl Default for NoncePrefix {
    fn default() -> Self {
        Self::new(&[], size_of::<u64>())
    }
}

impl fmt::Display for NoncePrefix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.fixed()))
    }
}

/// A range of `count` consecutive nonces, starting at `first`.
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
        // This wraps only when it leaves the range empty.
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
        for nonce_bytes in [8, 12, 64].repeat(300) {
            let fixed: Vec<_> = (0..rng.usize(..=nonce_bytes - 4))
                .map(|_| rng.u8(..))
                .collect();
            let text = hex::encode(&fixed);
            let prefix = NoncePrefix::parse(&text, nonce_bytes).unwrap();
            assert_eq!(prefix.to_string(), text);
            let counter = rng.u64(..);
            let mut nonce = prefix.whole_nonce(prefix.nonce(counter));
            assert!(
                nonce.len() == nonce_bytes && nonce.starts_with(&fixed) && prefix.allows(&nonce)
            );
            assert_eq!(last_word(&nonce) as u32, counter as u32);
            nonce[0] ^= 0x80;
            assert_eq!(prefix.allows(&nonce), fixed.is_empty());
        }
    }

    #[test]
    fn refuses_odd_and_long_prefixes() {
        assert!(NoncePrefix::parse("abc", 8).is_err());
        assert!(NoncePrefix::parse("0102030405", 8).is_err());
        assert_eq!(NoncePrefix::parse("0x0001", 8).unwrap().free_bits(), 48);
        assert_eq!(
            NoncePrefix::parse("0102030405", 64).unwrap().free_bits(),
            64
        );
    }
}

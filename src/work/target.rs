//! The 256-bit bound that a final hash must not exceed.

use super::hash::{Hash256, hex_digits};
use ruint::aliases::U256;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const HASH_SPACE: f64 = (1u128 << 64) as f64 * (1u128 << 64) as f64 * TWO_TO_128;
const TWO_TO_128: f64 = (1u128 << 127) as f64 * 2.0;

/// A big-endian number above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Target(Hash256);

impl Target {
    /// Every hash meets it.
    pub const ANY: Self = Self(Hash256([0xff; 32]));

    fn new(value: U256) -> Option<Self> {
        (!value.is_zero()).then(|| Self(Hash256(value.to_be_bytes())))
    }

    /// The target met once in `hashes` tries. `None` unless that is a positive, reachable number.
    pub fn from_difficulty(hashes: f64) -> Option<Self> {
        if hashes <= 1.0 {
            return (hashes > 0.0).then_some(Self::ANY);
        }
        Self::new(U256::try_from(HASH_SPACE / hashes).ok()?)
    }

    /// Expands the `bits` field of a block header.
    pub fn from_compact(bits: u32) -> Option<Self> {
        let mantissa = U256::from(bits & 0x7f_ffff);
        Self::new(match (bits >> 24) as usize {
            size @ 0..3 => mantissa >> (8 * (3 - size)),
            size => mantissa.checked_shl(8 * (size - 3))?,
        })
    }

    /// The hardest target that `hash` meets.
    pub fn reached_by(hash: &Hash256) -> Self {
        Self(Hash256(
            U256::from_be_bytes(hash.0).max(U256::ONE).to_be_bytes(),
        ))
    }

    pub fn is_met_by(&self, hash: &Hash256) -> bool {
        *hash <= self.0
    }

    /// The hashes that one share takes, on average.
    pub fn difficulty(&self) -> f64 {
        HASH_SPACE / f64::from(U256::from_be_bytes(self.0.0))
    }

    /// The most significant 64 bits, which are all that a kernel compares.
    pub fn upper(&self) -> u64 {
        U256::from_be_bytes(self.0.0).as_limbs()[3]
    }
}

/// Reads up to 64 hex digits: some pools drop the leading zeros.
impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hash: Hash256 = format!("{:0>64}", hex_digits(text)?).parse()?;
        Self::new(U256::from_be_bytes(hash.0)).ok_or_else(|| "no hash meets a target of 0".into())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn difficulty_survives_the_round_trip() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..500 {
            let hashes = 2f64.powf(rng.f64() * 100.0);
            let back = Target::from_difficulty(hashes).unwrap().difficulty();
            assert!((back / hashes - 1.0).abs() < 1e-9, "{hashes} became {back}");
        }
        for bad in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e300] {
            assert_eq!(Target::from_difficulty(bad), None);
        }
    }

    #[test]
    fn compares_all_256_bits() {
        let target: Target = "9f60000000000000000000000000000000000000000000000000000ff"
            .parse()
            .unwrap();
        assert_eq!(target.upper(), 0x9_f600_0000);
        let mut hash = target.0;
        assert!(target.is_met_by(&hash));
        hash.0[30] = 1;
        assert!(!target.is_met_by(&hash));
        assert!("0x00".parse::<Target>().is_err());
    }

    #[test]
    fn expands_a_mainnet_header() {
        let target = Target::from_compact(0x1b00_bb14).unwrap();
        assert_eq!(target.to_string(), format!("{:0<64}", "000000000000bb14"));
        assert_eq!(Target::from_compact(0xff00_bb14), None);
    }
}

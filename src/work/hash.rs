//! Hashes and nonces, and their spelling in hex.

use crate::text::unquote;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, str::FromStr};

/// 32 bytes, in the order in which they are written and hashed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hash256(pub [u8; 32]);

impl Hash256 {
    pub fn from_words(words: [u32; 8]) -> Self {
        Self(bytemuck::cast(words.map(u32::to_le)))
    }

    pub fn words(&self) -> [u32; 8] {
        bytemuck::cast::<_, [u32; 8]>(self.0).map(u32::from_le)
    }
}

/// The digits of a hex value, without the spaces, quotes or `0x` around them.
pub(super) fn hex_digits(text: &str) -> Result<&str, String> {
    let text = unquote(text);
    let digits = ["0x", "0X"]
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix))
        .unwrap_or(text);
    match digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        Some(bad) => Err(format!("{bad:?} is not a hex digit (0-9, a-f)")),
        None => Ok(digits),
    }
}

/// Reads a nonce: a number in hex, most significant digit first.
pub fn parse_nonce(text: &str) -> Result<u64, String> {
    let digits = hex_digits(text)?;
    u64::from_str_radix(digits, 16)
        .map_err(|_| format!("a nonce has 1 to 16 hex digits, not {}", digits.len()))
}

impl FromStr for Hash256 {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = hex_digits(text)?;
        let mut bytes = [0; 32];
        hex::decode_to_slice(digits, &mut bytes)
            .map_err(|_| format!("a hash has 64 hex digits, not {}", digits.len()))?;
        Ok(Self(bytes))
    }
}

/// Lower case, without `0x`.
impl fmt::Display for Hash256 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Hash256 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Hash256 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hash256 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_spellings_read_as_the_clean_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let hash = Hash256(std::array::from_fn(|_| rng.u8(..)));
            let clean = hash.to_string();
            let upper = clean.to_uppercase();
            for text in [
                &clean,
                &format!("0X{upper}"),
                &format!(" \"0x{clean}\"\r\n"),
            ] {
                assert_eq!(text.parse(), Ok(hash));
            }
            assert_eq!(Hash256::from_words(hash.words()), hash);
            let nonce = rng.u64(..);
            assert_eq!(parse_nonce(&format!("'0x{nonce:X}'")), Ok(nonce));
        }
    }

    #[test]
    fn errors_name_the_cause() {
        assert!("abcd".parse::<Hash256>().unwrap_err().contains("not 4"));
        assert!(parse_nonce("+1").unwrap_err().contains("'+'"));
        assert!(parse_nonce("").unwrap_err().contains("not 0"));
        assert!(parse_nonce(&"f".repeat(17)).unwrap_err().contains("not 17"));
    }
}

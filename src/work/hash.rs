//! Hashes of 256 and 512 bits, and the reading and writing of hashes and numbers in hex.

use crate::text::{Message, msg, unquote};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A 256-bit hash: 32 bytes, in the order in which they are written and hashed.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Hash256(pub [u8; 32]);

impl Hash256 {
    pub fn from_words(words: [u32; 8]) -> Self {
        Self(bytemuck::cast(words.map(u32::to_le)))
    }

    pub fn words(&self) -> [u32; 8] {
        bytemuck::cast::<_, [u32; 8]>(self.0).map(u32::from_le)
    }
}

/// A 512-bit hash, which has room for the final hash of any algorithm. A shorter hash fills its
/// first bytes, so that it compares with a target in the same way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Hash512(pub [u8; 64]);

impl Hash512 {
    pub fn from_halves(first: Hash256, second: Hash256) -> Self {
        Self(bytemuck::cast([first.0, second.0]))
    }

    pub fn first_half(&self) -> Hash256 {
        Hash256(bytemuck::cast::<_, [[u8; 32]; 2]>(self.0)[0])
    }
}

impl From<Hash256> for Hash512 {
    fn from(hash: Hash256) -> Self {
        Self::from_halves(hash, Hash256::default())
    }
}

/// Returns the digits of a hex value, without the spaces, quotes or `0x` around them.
pub(super) fn hex_digits(text: &str) -> Result<&str, Message> {
    let text = unquote(text);
    let digits = ["0x", "0X"]
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix))
        .unwrap_or(text);
    match digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        Some(bad) => Err(msg!(not_a_hex_digit, bad = format!("{:?}", bad))),
        None => Ok(digits),
    }
}

/// Reads a number in hex into `length` bytes, the most significant first.
pub fn parse_hex_bytes(text: &str, length: usize) -> Result<Vec<u8>, Message> {
    let (digits, most) = (hex_digits(text)?, 2 * length);
    let padded = (1..=most)
        .contains(&digits.len())
        .then(|| format!("{digits:0>most$}"));
    (padded.and_then(|it| hex::decode(it).ok()))
        .ok_or_else(|| msg!(hex_number_length_wrong, most, count = digits.len()))
}

/// Reads a number of up to 64 bits in hex.
pub fn parse_hex_u64(text: &str) -> Result<u64, Message> {
    parse_hex_bytes(text, size_of::<u64>()).map(|bytes| last_word(&bytes))
}

/// Returns the last 64 bits of a big-endian number.
pub fn last_word(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0, |word, &byte| word << 8 | u64::from(byte))
}

fn parse_hash<const BYTES: usize>(text: &str) -> Result<[u8; BYTES], Message> {
    let (digits, mut bytes) = (hex_digits(text)?, [0; BYTES]);
    hex::decode_to_slice(digits, &mut bytes)
        .map_err(|_| msg!(hash_length_wrong, wanted = 2 * BYTES, count = digits.len()))?;
    Ok(bytes)
}

impl FromStr for Hash256 {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        parse_hash(text).map(Self)
    }
}

impl FromStr for Hash512 {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        parse_hash(text).map(Self)
    }
}

impl fmt::Display for Hash512 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Hash512 {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Writes the hash in lower-case hex, without `0x`.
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
            assert_eq!(parse_hex_u64(&format!("'0x{nonce:X}'")), Ok(nonce));
        }
    }

    #[test]
    fn errors_name_the_cause() {
        assert!("abcd".parse::<Hash256>().unwrap_err().contains("not 4"));
        assert!(parse_hex_u64("+1").unwrap_err().contains("'+'"));
        assert!(parse_hex_u64("").unwrap_err().contains("not 0"));
        assert!(
            parse_hex_u64(&"f".repeat(17))
                .unwrap_err()
                .contains("not 17")
        );
    }
}

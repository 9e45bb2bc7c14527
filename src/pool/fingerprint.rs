//! The fingerprint of a TLS certificate, by which the user can pin it.

use crate::{
    text,
    text::{Message, msg},
    work::Hash256,
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};
use std::{fmt, str::FromStr};

/// The SHA-256 hash of a certificate in DER, as XMRig and OpenSSL print it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Fingerprint(Hash256);

impl Fingerprint {
    pub(super) fn of(certificate: &[u8]) -> Self {
        Self(Hash256(Sha256::digest(certificate).into()))
    }
}

/// Reads the hex digits alone, or OpenSSL's whole line, `sha256 Fingerprint=AB:CD:…`.
impl FromStr for Fingerprint {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let value = text.rsplit_once('=').map_or(text, |(_label, value)| value);
        let digits = text::unquote(value).replace([':', ' '], "");
        digits
            .parse()
            .map(Self)
            .map_err(|why| msg!(not_a_fingerprint, why))
    }
}

crate::text::text_arguments!(Fingerprint);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_other_tools_print() {
        let fingerprint = Fingerprint::of(b"abc");
        let plain = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(fingerprint.to_string(), plain);
        let pairs: Vec<_> = (0..64).step_by(2).map(|at| &plain[at..at + 2]).collect();
        let colons = pairs.join(":").to_uppercase();
        for text in [
            format!("sha256 Fingerprint={colons}\r\n"),
            format!("\"{}\"", pairs.join(" ")),
            colons,
        ] {
            assert_eq!(text.parse(), Ok(fingerprint));
        }
        let sha1 = plain[..40].parse::<Fingerprint>().unwrap_err();
        assert!(sha1.contains("SHA-256") && sha1.contains("not 40"));
    }
}

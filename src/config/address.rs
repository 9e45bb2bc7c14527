//! Wallet addresses, checked by their checksums.

use super::{Catalog, Coin};
use crate::work::{Problem, text};
use serde::Deserialize;
use sha3::{Digest, Keccak256};

/// Longer than any address or private key. Decoding Base58 takes quadratic time.
const MAX_ADDRESS_BYTES: usize = 128;
const BITCOIN_VERSIONS: [u8; 2] = [0, 5];
const COPY_AGAIN: &str = "Copy it again from your wallet.";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum AddressFormat {
    /// Base58Check of a version byte and a 20-byte hash.
    Base58 {
        versions: Vec<u8>,
        #[serde(default)]
        testnet: Vec<u8>,
    },
    /// `0x` and 40 hex digits, whose letter case is a checksum (EIP-55) if it is mixed.
    Ethereum,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AddressCheck {
    Empty,
    Valid,
    /// A typo would go unnoticed, for the reason in this sentence.
    Unchecked(String),
    Wrong(Problem),
    /// A private key or a recovery phrase, which must not be saved or sent.
    Secret(Problem),
}

/// What a text is, whichever coin it was meant for.
enum Shape {
    Base58 { version: u8 },
    Ethereum { has_checksum: bool },
    Secret(&'static str),
    Mistyped(String),
}

impl Catalog {
    /// A rig's name after a dot or slash is passed over, as pools do.
    pub fn check_address(&self, coin: &Coin, typed: &str) -> AddressCheck {
        let typed = text::unquote(typed);
        if typed.is_empty() {
            return AddressCheck::Empty;
        }
        let address = typed.split(['.', '/']).next().unwrap_or(typed);
        let shape = if is_recovery_phrase(typed) {
            Shape::Secret("a recovery phrase")
        } else {
            shape_of(address)
        };
        let name = &coin.name;
        let wrong = |cause: String, remedy: &str| AddressCheck::Wrong(Problem::new(cause, remedy));
        match (&shape, &coin.address) {
            (Shape::Secret(what), _) => AddressCheck::Secret(Problem::new(
                format!("That looks like {what}: whoever has it can take your coins."),
                "Keep it to yourself, and paste your wallet's receiving address.",
            )),
            (_, None) => AddressCheck::Unchecked(format!(
                "Hearth cannot check {name} addresses. Compare it with your wallet."
            )),
            (Shape::Ethereum { has_checksum: false }, Some(AddressFormat::Ethereum)) => {
                AddressCheck::Unchecked(
                    "This address is all in one letter case, so it has no checksum. Compare it with your wallet.".to_owned(),
                )
            }
            (_, Some(format)) if format.takes(&shape) => AddressCheck::Valid,
            (Shape::Base58 { version }, Some(AddressFormat::Base58 { testnet, .. }))
                if testnet.contains(version) =>
            {
                wrong(
                    format!("This is a testnet address, which cannot receive real {name}."),
                    "Switch your wallet to the main network and copy an address there.",
                )
            }
            (Shape::Mistyped(why), _) if !address.starts_with("bc1") => {
                wrong(format!("This is not a valid {name} address: {why}."), COPY_AGAIN)
            }
            _ => wrong(
                format!("This address is for {}, not {name}.", self.owner_of(&shape)),
                &format!("Paste the receiving address of your {name} wallet."),
            ),
        }
    }

    /// Why `typed` must not be saved or sent, if it is a private key or a recovery phrase.
    pub fn secret_in(&self, coin: &Coin, typed: &str) -> Option<Problem> {
        match self.check_address(coin, typed) {
            AddressCheck::Secret(problem) => Some(problem),
            _ => None,
        }
    }

    fn owner_of(&self, shape: &Shape) -> &str {
        let takes = |coin: &&Coin| coin.address.as_ref().is_some_and(|it| it.takes(shape));
        match (shape, self.coins.iter().find(takes)) {
            (Shape::Ethereum { .. }, _) => "Ethereum or Ethereum Classic",
            (_, Some(coin)) => &coin.name,
            (Shape::Base58 { version }, _) if !BITCOIN_VERSIONS.contains(version) => "another coin",
            _ => "Bitcoin",
        }
    }
}

impl AddressFormat {
    fn takes(&self, shape: &Shape) -> bool {
        match (self, shape) {
            (Self::Base58 { versions, .. }, Shape::Base58 { version }) => {
                versions.contains(version)
            }
            (Self::Ethereum, Shape::Ethereum { .. }) => true,
            _ => false,
        }
    }
}

fn is_recovery_phrase(typed: &str) -> bool {
    let is_word = |word: &&str| word.chars().all(char::is_alphabetic);
    typed.split_whitespace().filter(is_word).count() >= 12
}

fn shape_of(address: &str) -> Shape {
    if address.len() > MAX_ADDRESS_BYTES {
        return Shape::Mistyped("it is far too long".to_owned());
    }
    let prefixed = address.strip_prefix("0x").or(address.strip_prefix("0X"));
    let digits = prefixed.unwrap_or(address);
    let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    match (prefixed, is_hex, digits.len()) {
        (_, true, 64) => Shape::Secret("a private key"),
        (Some(_), true, 40) => ethereum_shape(digits),
        (Some(_), true, count) => {
            Shape::Mistyped(format!("it has {count} digits after 0x instead of 40"))
        }
        (Some(_), false, _) => Shape::Mistyped("only 0 to 9 and a to f can follow 0x".to_owned()),
        (None, true, 40) => Shape::Mistyped("it has no 0x in front".to_owned()),
        (None, ..) => base58_shape(address),
    }
}

fn ethereum_shape(digits: &str) -> Shape {
    let lower = digits.to_ascii_lowercase();
    if digits == lower || digits == digits.to_ascii_uppercase() {
        return Shape::Ethereum {
            has_checksum: false,
        };
    }
    let hash = hex::encode(Keccak256::digest(&lower));
    let agrees = |(digit, nibble): (char, char)| {
        digit.is_ascii_digit() || digit.is_ascii_uppercase() == (nibble >= '8')
    };
    if digits.chars().zip(hash.chars()).all(agrees) {
        Shape::Ethereum { has_checksum: true }
    } else {
        Shape::Mistyped("a character is wrong".to_owned())
    }
}

fn base58_shape(address: &str) -> Shape {
    let foreign = |c: &char| !c.is_ascii_alphanumeric() || "0OIl".contains(*c);
    if let Some(stray) = address.chars().find(foreign) {
        return Shape::Mistyped(format!("addresses never hold {stray:?}"));
    }
    let why = match bs58::decode(address).with_check(None).into_vec() {
        Ok(bytes) if bytes.len() == 21 => return Shape::Base58 { version: bytes[0] },
        Ok(bytes) if matches!(bytes.len(), 33 | 34) => return Shape::Secret("a private key"),
        _ if address.len() < 34 => "it is too short",
        _ if address.len() > 34 => "it is too long",
        _ => "a character is wrong",
    };
    Shape::Mistyped(why.to_owned())
}

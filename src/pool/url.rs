//! Pool addresses, in the forms that pools and other miners write them.

use crate::{
    stratum::Dialect,
    text,
    text::{Message, Problem, msg, problem},
};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use std::{fmt, net::Ipv6Addr, str::FromStr};
use url::Host;

const MAX_URL_BYTES: usize = 4096;

/// The address of a pool or a proxy: its host, its port and whether it uses TLS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PoolUrl {
    /// A name in lower case, or an IP address without brackets.
    pub host: String,
    pub port: u16,
    pub tls: bool,
}

impl PoolUrl {
    /// Returns `host:port`, with brackets around an IPv6 address.
    pub fn authority(&self) -> String {
        if self.host.contains(':') {
            format!("[{}]:{}", self.host, self.port)
        } else {
            format!("{}:{}", self.host, self.port)
        }
    }

    /// Reads the address of a SOCKS5 proxy: `host:port`, with or without `socks5://`.
    pub fn parse_proxy(text: &str) -> Result<Self, Problem> {
        let (scheme, place) = split_scheme(text)?;
        if !matches!(scheme.as_str(), "" | "socks5" | "socks5h") || place.contains('@') {
            return Err(problem!(proxy_not_socks5));
        }
        parse_authority(place, false).map_err(|it| Problem::new(it.cause, msg!(proxy_example)))
    }
}

crate::text::text_arguments!(PoolUrl);

impl fmt::Display for PoolUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let transport = if self.tls { "ssl" } else { "tcp" };
        write!(f, "stratum+{transport}://{}", self.authority())
    }
}

/// Reads any form of address, and keeps only its host, its port and whether it uses TLS.
impl FromStr for PoolUrl {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        text.parse().map(|pasted: PastedUrl| pasted.url)
    }
}

/// A pool's address as it was pasted, with all that `scheme://login:password@host:port/more-login`
/// can say.
pub(super) struct PastedUrl {
    pub url: PoolUrl,
    /// Whether the address says that it is TLS or that it is plain.
    pub has_scheme: bool,
    pub dialect: Option<Dialect>,
    pub login: String,
    pub password: String,
}

impl FromStr for PastedUrl {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (scheme, rest) = split_scheme(text)?;
        let (tls, dialect) = parse_scheme(&scheme)?;
        let (credentials, place) = split_credentials(rest);
        let (authority, path) = place.split_at(place.find('/').unwrap_or(place.len()));
        let (login, password) = split_password(credentials);
        let decode = |part: &str| {
            let bare = part.replace('`', "");
            percent_decode_str(&bare).decode_utf8_lossy().into_owned()
        };
        Ok(Self {
            url: parse_authority(authority, tls)?,
            has_scheme: !scheme.is_empty(),
            dialect,
            login: match login {
                "" => String::new(),
                _ => decode(login) + &decode(path),
            },
            password: decode(password),
        })
    }
}

/// Returns the scheme in lower case, which may be empty, and what follows it.
fn split_scheme(text: &str) -> Result<(String, &str), Problem> {
    if text.len() > MAX_URL_BYTES {
        return Err(malformed(msg!(address_too_long, limit = MAX_URL_BYTES)));
    }
    let text = text::unquote(text);
    let (scheme, rest) = text
        .split_once("://")
        .filter(|(scheme, _)| !scheme.contains([':', '@']))
        .unwrap_or(("", text));
    Ok((scheme.to_ascii_lowercase(), rest.trim_end_matches('/')))
}

/// Returns whether the scheme means TLS, and the dialect that it names.
fn parse_scheme(scheme: &str) -> Result<(bool, Option<Dialect>), Problem> {
    let (protocol, transport) = match scheme {
        "" | "stratum" => ("stratum", "tcp"),
        "stratums" | "stratumss" => ("stratum", "ssl"),
        "stratum1" | "stratum2" | "stratum3" => (scheme, "tcp"),
        _ => scheme.split_once('+').unwrap_or(("stratum", scheme)),
    };
    let unknown = || {
        let scheme = text::printable(scheme);
        malformed(msg!(address_scheme_unknown, scheme))
    };
    let tls = match transport {
        "tcp" => false,
        "ssl" | "tls" | "tls12" | "tcps" => true,
        "http" | "https" | "getwork" => {
            return Err(problem!(address_of_website));
        }
        _ => return Err(unknown()),
    };
    match protocol {
        "stratum" => Ok((tls, None)),
        "stratum1" | "stratum-1" | "ethproxy" => Ok((tls, Some(Dialect::EthProxy))),
        // Miners disagree on which dialect this name means.
        "ethstratum" => Ok((tls, None)),
        "stratum2" | "stratum-2" | "nicehash" | "ethnh" => {
            Ok((tls, Some(Dialect::EthereumStratum)))
        }
        "stratum3" => Err(problem!(address_asks_for_stratum3)),
        _ => Err(unknown()),
    }
}

/// Splits at the last `@` that a host follows. One further on is part of the path, where some
/// pools want an e-mail address.
fn split_credentials(text: &str) -> (&str, &str) {
    let mut splits = text
        .rmatch_indices('@')
        .map(|(at, _)| (&text[..at], &text[at + 1..]));
    let last = splits.clone().next().unwrap_or(("", text));
    let has_port = |place: &str| place.split('/').next().is_some_and(|it| it.contains(':'));
    splits.find(|(_, place)| has_port(place)).unwrap_or(last)
}

/// Splits at the last colon that is not between backticks.
fn split_password(credentials: &str) -> (&str, &str) {
    credentials
        .rmatch_indices(':')
        .map(|(at, _)| (&credentials[..at], &credentials[at + 1..]))
        .find(|(_, password)| password.matches('`').count() % 2 == 0)
        .filter(|(login, password)| !is_prefixed_address(login, password))
        .unwrap_or((credentials, ""))
}

/// Splits `LOGIN:PASSWORD` at its last colon. Returns `None` if there is no password.
pub fn split_userpass(text: &str) -> Option<(&str, &str)> {
    (text.rsplit_once(':')).filter(|(login, password)| !is_prefixed_address(login, password))
}

/// Returns whether `word:rest` is all one login. Pools let `solo` or a ticker, and a colon, stand
/// before a wallet address.
fn is_prefixed_address(word: &str, rest: &str) -> bool {
    let is_ticker = (2..=6).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_uppercase());
    let account = rest.bytes().take_while(u8::is_ascii_alphanumeric);
    (is_ticker || word.eq_ignore_ascii_case("solo")) && account.count() >= 26
}

/// Reads `host:port`. No error repeats the text, since a mistyped address can have its password
/// anywhere.
fn parse_authority(text: &str, tls: bool) -> Result<PoolUrl, Problem> {
    if text.is_empty() {
        return Err(malformed(msg!(address_no_host)));
    }
    if text.parse::<Ipv6Addr>().is_ok() {
        return Err(problem!(ipv6_address_needs_brackets));
    }
    let (host, port) = text
        .rsplit_once(':')
        .filter(|(_, port)| !port.is_empty() && !port.ends_with(']'))
        .ok_or_else(|| problem!(address_no_port))?;
    let port = port.trim().parse().ok().filter(|&port| port != 0);
    let is_name = |name: &str| {
        let allowed = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        name.len() <= 253 && name.chars().all(allowed)
    };
    Ok(PoolUrl {
        host: match Host::parse(host.trim()) {
            Ok(Host::Ipv6(address)) => address.to_string(),
            Ok(Host::Ipv4(address)) => address.to_string(),
            Ok(Host::Domain(name)) if is_name(&name) => name,
            _ => return Err(malformed(msg!(address_host_wrong))),
        },
        port: port.ok_or_else(|| malformed(msg!(address_port_wrong)))?,
        tls,
    })
}

fn malformed(cause: Message) -> Problem {
    Problem::new(cause, msg!(address_example))
}

//! Decides whether an HTTP request is allowed, by its token or by the host name that it used.

use hyper::{HeaderMap, StatusCode, header, http::uri::Authority};
use std::{fmt, net::IpAddr};

/// Endings of names that the public DNS cannot hold.
const PRIVATE_DOMAINS: [&str; 6] = [
    ".localhost",
    ".local",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
];

/// The refusal of a request: an HTTP status and the reason to show.
pub type HttpError = (StatusCode, &'static str);

/// The access token that API clients must send. Only a digest is kept. Digests compare in constant
/// time, whatever the tokens' lengths.
#[derive(Clone, PartialEq)]
pub struct Token(blake3::Hash);

impl Token {
    pub fn new(secret: &[u8]) -> Self {
        Self(blake3::hash(secret.trim_ascii()))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token")
    }
}

/// Checks that a request may be served. A refusal has the status that XMRig would give.
pub fn check(headers: &HeaderMap, token: Option<&Token>) -> Result<(), HttpError> {
    match (token, headers.get(header::AUTHORIZATION)) {
        (Some(_), None) => Err((
            StatusCode::UNAUTHORIZED,
            "Send the header Authorization: Bearer TOKEN.",
        )),
        (Some(token), Some(given)) => match given.as_bytes().split_at_checked("Bearer ".len()) {
            Some((scheme, secret))
                if scheme.eq_ignore_ascii_case(b"Bearer ") && Token::new(secret) == *token =>
            {
                Ok(())
            }
            _ => Err((StatusCode::FORBIDDEN, "The token is wrong.")),
        },
        (None, Some(_)) => Err((StatusCode::UNAUTHORIZED, "No token is set, so send none.")),
        (None, None) if headers.get_all(header::HOST).iter().all(is_private) => Ok(()),
        (None, None) => Err((
            StatusCode::FORBIDDEN,
            "Ask by IP address or by a local name, or set --http-access-token.",
        )),
    }
}

/// Returns whether a `Host` header holds an IP address or a local name. A web page can point its
/// own public name at this computer, and then read the API as its own site (DNS rebinding). It
/// cannot make the browser send another `Host`.
fn is_private(host: &header::HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']).to_lowercase();
        name.parse::<IpAddr>().is_ok()
            || !name.contains('.')
            || PRIVATE_DOMAINS.iter().any(|it| name.ends_with(it))
    })
}

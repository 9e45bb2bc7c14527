//! What the user chooses about pools.

use super::{Fingerprint, PoolUrl, url::PastedUrl};
use crate::{
    stratum::Dialect,
    text,
    text::{Problem, msg, problem},
};
use serde::{Deserialize, Serialize};
use std::{fmt, time::Duration};

/// Pools hang up on a line of about 10 KB, and every share repeats the login.
const MAX_CREDENTIAL_BYTES: usize = 1024;

/// Everything needed to connect and log in to one pool.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PoolConfig {
    pub url: PoolUrl,
    pub login: String,
    pub password: String,
    /// The dialect to speak. With `None`, each dialect of the algorithm is tried.
    pub dialect: Option<Dialect>,
    /// The pinned certificate. If there is one, no other is trusted.
    pub tls_fingerprint: Option<Fingerprint>,
    /// Whether to trust any certificate, unless one is pinned.
    pub tls_unchecked: bool,
    pub extranonce_subscribe: bool,
    /// A SOCKS5 server, which also looks up the pool's name.
    pub proxy: Option<PoolUrl>,
    /// Whether to tell the pool the hashrate, even in a dialect whose pools may not expect that.
    pub reports_hashrate: bool,
    /// The coin's average time between blocks, which sets how long the pool may go without a new
    /// job.
    pub block_time: Duration,
}

impl PoolConfig {
    /// Reads an address as people paste it. A login or password inside it stands in for an empty
    /// field.
    pub fn parse(url: &str, login: &str, password: &str) -> Result<Self, Problem> {
        let pasted: PastedUrl = url.parse()?;
        let login = credential("login", text::unquote(login), &pasted.login)?
            .ok_or_else(|| problem!(login_missing, url = pasted.url))?;
        // Quotes may be part of a password.
        let password = credential("password", text::trim(password), &pasted.password)?;
        Ok(Self {
            password: password.unwrap_or("x").to_owned(),
            dialect: pasted.dialect,
            ..Self::new(pasted.url, login)
        })
    }

    /// Reads the address of a pool that reuses the login of `previous`. It also inherits what
    /// protects that login: the proxy, and TLS unless its own address has a scheme.
    pub fn inheriting(url: &str, password: &str, previous: &Self) -> Result<Self, Problem> {
        let mut config = Self::parse(url, &previous.login, password)?;
        config.url.tls |= previous.url.tls && !url.parse::<PastedUrl>()?.has_scheme;
        config.proxy.clone_from(&previous.proxy);
        Ok(config)
    }

    pub(super) fn new(url: PoolUrl, login: &str) -> Self {
        Self {
            url,
            login: login.to_owned(),
            password: "x".to_owned(),
            dialect: None,
            tls_fingerprint: None,
            tls_unchecked: false,
            extranonce_subscribe: true,
            proxy: None,
            reports_hashrate: false,
            block_time: Duration::from_secs(60),
        }
    }
}

/// Returns the login or password that was typed in its own field, or else the one in the address.
fn credential<'a>(
    field: &str,
    typed: &'a str,
    in_url: &'a str,
) -> Result<Option<&'a str>, Problem> {
    let chosen = [typed, in_url].into_iter().find(|value| !value.is_empty());
    match chosen {
        Some(value) if value.len() > MAX_CREDENTIAL_BYTES => Err(Problem::new(
            msg!(credential_too_long, field, limit = MAX_CREDENTIAL_BYTES),
            msg!(check_what_was_pasted),
        )),
        Some(value) if value.contains(char::is_control) => Err(Problem::new(
            msg!(credential_not_one_line, field),
            msg!(paste_as_one_line),
        )),
        _ => Ok(chosen),
    }
}

impl fmt::Debug for PoolConfig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("PoolConfig")
            .field("url", &self.url)
            .field("login", &self.login)
            .field("dialect", &self.dialect)
            .field("tls_fingerprint", &self.tls_fingerprint)
            .field("tls_unchecked", &self.tls_unchecked)
            .field("extranonce_subscribe", &self.extranonce_subscribe)
            .field("proxy", &self.proxy)
            .finish_non_exhaustive()
    }
}

/// The IP versions that a connection to a pool may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum IpFamily {
    #[default]
    Any,
    V4,
    V6,
}

/// The settings that apply to every pool of a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClientOptions {
    pub user_agent: String,
    /// The number of attempts on a pool before the next one is tried.
    pub retries: u32,
    /// The pause between two attempts on one pool.
    pub retry_pause: Duration,
    pub ip_family: IpFamily,
}

impl Default for ClientOptions {
    fn default() -> Self {
        Self {
            user_agent: concat!("Hearth/", env!("CARGO_PKG_VERSION")).to_owned(),
            retries: 2,
            retry_pause: Duration::from_secs(3),
            ip_family: IpFamily::Any,
        }
    }
}

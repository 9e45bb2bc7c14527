//! Pools as miners' command lines, scripts and XMRig's `config.json` give them. Each is read into
//! the same list of flags.

mod adopt;
mod script;
#[cfg(test)]
mod tests;
mod xmrig;

pub use xmrig::XmrigConfig;

use super::{Catalog, Coin};
use crate::{
    algo::Algo,
    pool::{Fingerprint, PoolConfig, PoolUrl},
    stratum::Dialect,
    work::{Problem, text},
};
use std::fmt;

/// A long flag's name, and its value if it takes one.
type Flag = (&'static str, String);

/// In the order given: each `url` starts a pool, and the flags after it are that pool's.
#[derive(Clone, Default, PartialEq)]
pub struct PoolFlags(Vec<Flag>);

impl PoolFlags {
    /// The pools of a pasted command line, script or `config.json`. `None` for any other text.
    pub fn recognise(text: &str, catalog: &Catalog) -> Option<Result<Self, Problem>> {
        let text = text.trim_start_matches('\u{feff}');
        if XmrigConfig::resembles(text) {
            return Some(XmrigConfig::parse(text, catalog).and_then(|config| config.pools));
        }
        script::read(text)
    }

    pub fn push(&mut self, name: &'static str, value: &str) {
        match (name, value.rsplit_once(':')) {
            ("userpass", Some((login, password))) => {
                self.push("user", login);
                self.push("pass", password);
            }
            ("userpass", None) => self.push("user", value),
            _ => self.0.push((name, value.to_owned())),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names_a_pool(&self) -> bool {
        self.values("url").next().is_some()
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.0.iter().filter(move |flag| flag.0 == name);
        named.map(|flag| flag.1.as_str())
    }

    /// Flags before the first `url` belong to the first pool.
    fn groups(&self) -> impl Iterator<Item = &[Flag]> {
        let mut has_url = self.0.first().is_some_and(|flag| flag.0 == "url");
        self.0
            .chunk_by(move |_, next| next.0 != "url" || !std::mem::replace(&mut has_url, true))
    }

    /// With `more` given to every pool, in place of its own flags of the same names.
    pub fn overridden_by(&self, more: &Self) -> Self {
        let names_work = |flag: &Flag| matches!(flag.0, "algo" | "coin");
        let replaces_work = more.0.iter().any(names_work);
        let pools = self.groups().flat_map(|group| {
            let kept = group.iter().filter(|it| !(replaces_work && names_work(it)));
            kept.chain(&more.0)
        });
        Self(pools.cloned().collect())
    }

    /// Fills in each `${NAME}` of a login or password. A password may hold one that is not set.
    pub fn expand(&mut self, variable: impl Fn(&str) -> Option<String>) -> Result<(), Problem> {
        for (flag, value) in &mut self.0 {
            if !matches!(*flag, "user" | "pass") {
                continue;
            }
            let (filled, unset) = script::fill(value, "${", "}", &variable);
            if let Some(name) = unset.filter(|_| *flag == "user") {
                return Err(Problem::new(
                    format!("The login holds ${{{name}}}, which is not set."),
                    "Set that environment variable, or write its value in the login.",
                ));
            }
            *value = filled;
        }
        Ok(())
    }

    fn coin<'a>(&self, catalog: &'a Catalog) -> Result<Option<&'a Coin>, Problem> {
        let first = self.values("coin").next();
        first.map(|name| coin_named(catalog, name)).transpose()
    }

    /// What every `algo` and `coin` agree on.
    pub fn algo(&self, catalog: &Catalog) -> Result<Option<Algo>, Problem> {
        let of_coin = |name| Ok(coin_named(catalog, name)?.algorithm);
        let named = self.values("algo").map(str::parse);
        let all: Vec<_> =
            (named.chain(self.values("coin").map(of_coin))).collect::<Result<_, _>>()?;
        if let Some(other) = all.iter().find(|it| **it != all[0]) {
            return Err(Problem::new(
                format!("Both {} and {other} are asked for.", all[0]),
                "Name one algorithm or coin: a pool and its fallbacks share it.",
            ));
        }
        let algo = all.first().copied();
        for name in self.values("dialect") {
            let (dialect, algo) = (dialect_named(name)?, algo.unwrap_or_default());
            if !algo.dialects().contains(&dialect) {
                return Err(Problem::new(
                    format!("{} cannot carry {} jobs.", dialect.title(), algo.title()),
                    "Leave out --dialect, and Hearth finds one that can.",
                ));
            }
        }
        Ok(algo)
    }

    pub fn configs(&self) -> Result<Vec<PoolConfig>, Problem> {
        if !self.names_a_pool() {
            return match self.0.iter().find(|it| !matches!(it.0, "algo" | "coin")) {
                None => Ok(Vec::new()),
                Some((name, _)) => Err(Problem::new(
                    format!("--{name} was given without a pool."),
                    "Name one with -o HOST:PORT.",
                )),
            };
        }
        let before_any_pool = self.0.split(|flag| flag.0 == "url").next();
        let common_proxy = before_any_pool.and_then(|flags| value(flags, "proxy"));
        let mut pools: Vec<PoolConfig> = Vec::new();
        for group in self.groups() {
            let mut pool = config(group, pools.last())?;
            let proxy = value(group, "proxy").or(common_proxy);
            pool.proxy = proxy.map(PoolUrl::parse_proxy).transpose()?;
            pools.push(pool);
        }
        Ok(pools)
    }
}

/// Names only: a value may be a password.
impl fmt::Debug for PoolFlags {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.0.iter().map(|flag| flag.0);
        f.debug_list().entries(names).finish()
    }
}

fn value<'a>(group: &'a [Flag], name: &str) -> Option<&'a str> {
    let (_, value) = group.iter().rfind(|(flag, _)| *flag == name)?;
    Some(value)
}

fn config(group: &[Flag], previous: Option<&PoolConfig>) -> Result<PoolConfig, Problem> {
    let get = |name| value(group, name);
    let (url, password) = (get("url").unwrap_or(""), get("pass").unwrap_or(""));
    let mut pool = match (get("user"), previous) {
        (None, Some(previous)) => PoolConfig::parse(url, "", password)
            .or_else(|_| PoolConfig::parse(url, &previous.login, password)),
        (login, _) => PoolConfig::parse(url, login.unwrap_or_default(), password),
    }?;
    pool.tls_fingerprint = (get("tls-fingerprint").map(str::parse::<Fingerprint>))
        .transpose()
        .map_err(|why| {
            Problem::new(
                format!("--tls-fingerprint: {why}."),
                "Copy the SHA-256 that Hearth shows for the certificate.",
            )
        })?;
    pool.tls_unchecked = get("tls-no-check").is_some();
    pool.url.tls |= get("tls").is_some() || pool.tls_fingerprint.is_some();
    pool.extranonce_subscribe =
        get("nicehash").is_some() || get("no-extranonce-subscribe").is_none();
    pool.dialect = (get("dialect").map(dialect_named).transpose()?).or(pool.dialect);
    Ok(pool)
}

fn coin_named<'a>(catalog: &'a Catalog, name: &str) -> Result<&'a Coin, Problem> {
    let name = text::unquote(name);
    let is_it = |coin: &&Coin| {
        coin.ticker.eq_ignore_ascii_case(name) || coin.name.eq_ignore_ascii_case(name)
    };
    catalog.coins.iter().find(is_it).ok_or_else(|| {
        let tickers: Vec<_> = catalog.coins.iter().map(|it| it.ticker.as_str()).collect();
        Problem::new(
            format!("Hearth does not mine \"{}\".", text::printable(name)),
            format!("Choose one of {}.", tickers.join(", ")),
        )
    })
}

fn dialect_named(name: &str) -> Result<Dialect, Problem> {
    match text::unquote(name).to_lowercase().as_str() {
        "kawpow" => Ok(Dialect::KawPow),
        "ethereum-stratum" => Ok(Dialect::EthereumStratum),
        "eth-proxy" => Ok(Dialect::EthProxy),
        other => Err(Problem::new(
            format!("There is no dialect \"{}\".", text::printable(other)),
            "Choose kawpow, ethereum-stratum or eth-proxy.",
        )),
    }
}

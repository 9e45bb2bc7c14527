//! Coins and pool presets: `assets/coins.ron`, and the user's own.

use super::{AddressFormat, file};
use crate::{
    algo::Algo,
    os::Paths,
    pool::PoolUrl,
    stratum::Dialect,
    work::{Problem, text},
};
use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, de::Error};
use std::path::Path;

pub(super) const DAY_SECONDS: f64 = 86_400.0;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Catalog {
    /// In the order in which they are proposed.
    pub coins: Vec<Coin>,
    pools: Vec<Preset>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coin {
    #[serde(deserialize_with = "read_ticker")]
    pub ticker: String,
    pub name: String,
    pub algorithm: Algo,
    pub address: Option<AddressFormat>,
    pub seen: Option<Sighting>,
    pub block_seconds: Option<f64>,
    pub reward: Option<Reward>,
    /// Where to look for a wallet.
    pub website: Option<String>,
}

/// A height that the chain had on a known day.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    pub height: u64,
    pub date: NaiveDate,
}

/// What a block pays its miner: `first`, of which the fraction `kept` remains after each era.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    first: f64,
    era_blocks: Option<u64>,
    kept: Option<f64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    #[serde(deserialize_with = "read_ticker")]
    coin: String,
    pub name: String,
    pub fee_percent: Option<f64>,
    #[serde(default)]
    pub login: LoginRule,
    pub dialect: Option<Dialect>,
    pub servers: Vec<Server>,
    /// A sentence about logins.
    pub hint: Option<String>,
}

/// A region's name, and the pool's address there.
#[derive(Clone, Debug, Deserialize)]
pub struct Server(
    pub String,
    #[serde(deserialize_with = "read_url")] pub PoolUrl,
);

/// What a pool takes as a login.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum LoginRule {
    /// Only an address of the coin.
    Address,
    /// An address of the coin, and perhaps other things.
    #[default]
    Any,
    /// An account with the pool, never an address of the coin.
    Account,
}

pub(super) fn ticker(typed: &str) -> String {
    text::unquote(typed).to_uppercase()
}

fn read_ticker<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(ticker(&String::deserialize(deserializer)?))
}

fn read_url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PoolUrl, D::Error> {
    let url = String::deserialize(deserializer)?;
    url.parse().map_err(D::Error::custom)
}

impl Catalog {
    pub fn built_in() -> Self {
        let source = include_str!("../../assets/coins.ron");
        file::from_ron(Path::new("assets/coins.ron"), source).expect("a test reads this file")
    }

    /// The built-in coins and pools with the user's. If the user's file is wrong, none of it is
    /// used and the problem says why.
    pub fn load(paths: &Paths) -> (Self, Option<Problem>) {
        let path = paths.config.join("coins.ron");
        if !path.exists() {
            return (Self::built_in(), None);
        }
        let extended = file::read_text(&path)
            .and_then(|source| file::from_ron(&path, &source))
            .and_then(|own| Self::built_in().extended(own, &path));
        match extended {
            Ok(catalog) => (catalog, None),
            Err(problem) => (Self::built_in(), Some(problem)),
        }
    }

    /// A coin replaces the one with its ticker, and a pool the one with its coin and name.
    fn extended(mut self, own: Self, path: &Path) -> Result<Self, Problem> {
        fn put<T>(list: &mut Vec<T>, item: T, same: impl Fn(&T, &T) -> bool) {
            match list.iter_mut().find(|old| same(old, &item)) {
                Some(old) => *old = item,
                None => list.push(item),
            }
        }
        for coin in own.coins {
            put(&mut self.coins, coin, |a, b| a.ticker == b.ticker);
        }
        for pool in own.pools {
            put(&mut self.pools, pool, |a, b| {
                a.coin == b.coin && a.name.eq_ignore_ascii_case(&b.name)
            });
        }
        match self.first_flaw() {
            None => Ok(self),
            Some((name, flaw)) => Err(Problem::new(
                format!("In {}, {} {flaw}.", path.display(), text::printable(name)),
                "Correct it in a text editor.",
            )),
        }
    }

    /// The name of a coin or pool, and what is wrong with it.
    pub(super) fn first_flaw(&self) -> Option<(&str, &'static str)> {
        let of_coins = self.coins.iter().map(|coin| (&coin.name, coin.flaw()));
        let of_pools = self.pools.iter().map(|pool| (&pool.name, pool.flaw(self)));
        of_coins
            .chain(of_pools)
            .find_map(|(name, flaw)| Some((name.as_str(), flaw?)))
    }

    pub fn coin(&self, ticker: &str) -> Result<&Coin, Problem> {
        let found = self.coins.iter().find(|coin| coin.ticker == ticker);
        found.ok_or_else(|| {
            Problem::new(
                format!("Hearth knows no coin \"{}\".", text::printable(ticker)),
                "Choose another, or add it to coins.ron beside your settings.",
            )
        })
    }

    pub fn presets<'a>(&'a self, coin: &'a Coin) -> impl Iterator<Item = &'a Preset> {
        self.pools.iter().filter(|pool| pool.coin == coin.ticker)
    }

    /// The preset that an address belongs to, whether it was picked or typed.
    pub fn preset_at<'a>(&'a self, coin: &'a Coin, url: &PoolUrl) -> Option<&'a Preset> {
        self.presets(coin)
            .find(|pool| pool.servers.iter().any(|server| server.1 == *url))
    }
}

impl Preset {
    fn flaw(&self, catalog: &Catalog) -> Option<&'static str> {
        let Ok(coin) = catalog.coin(&self.coin) else {
            return Some("is a pool for a coin that is not listed");
        };
        let spoken = coin.algorithm.dialects();
        if self.servers.is_empty() {
            Some("has no server")
        } else if self.dialect.is_some_and(|it| !spoken.contains(&it)) {
            Some("has a dialect that its coin's algorithm does not use")
        } else {
            let fee = self.fee_percent.unwrap_or(0.0);
            (!(0.0..=100.0).contains(&fee)).then_some("has a fee outside 0 to 100 percent")
        }
    }
}

impl Coin {
    fn flaw(&self) -> Option<&'static str> {
        let beyond = |seen: Sighting| self.algorithm.epoch(seen.height).is_none();
        let unlikely = |seconds| !(0.1..=DAY_SECONDS).contains(&seconds);
        if self.block_seconds.is_some_and(unlikely) {
            Some("has a block time outside 0.1 seconds to a day")
        } else if self.seen.is_some_and(beyond) {
            Some("has a height beyond any chain")
        } else if self.reward.is_some_and(|reward| !reward.is_sound()) {
            Some("needs a reward above 0, with both of era_blocks and kept (0 to 1) or neither")
        } else {
            None
        }
    }

    /// An estimate. With no block time, the chain is taken to stand still.
    pub fn height_on(&self, date: NaiveDate) -> Option<u64> {
        let seen = self.seen?;
        let days = (date - seen.date).num_days().max(0) as f64;
        let blocks = self.block_seconds.map_or(0.0, |it| days * DAY_SECONDS / it);
        Some(seen.height + blocks as u64)
    }
}

impl Reward {
    fn is_sound(&self) -> bool {
        let eras = match (self.era_blocks, self.kept) {
            (None, None) => true,
            (Some(1..), Some(kept)) => (0.0..=1.0).contains(&kept),
            _ => false,
        };
        eras && self.first.is_finite() && self.first > 0.0
    }

    pub fn at(&self, height: u64) -> f64 {
        let eras = self.era_blocks.map_or(0, |length| height / length);
        self.first * self.kept.unwrap_or(1.0).powf(eras as f64)
    }
}

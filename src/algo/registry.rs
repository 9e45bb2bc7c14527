//! The list of algorithms. Nothing else matches on an algorithm's name.

use super::DagAlgorithm;
use crate::{
    pow::dag::{
        Epoch, epoch,
        epoch::{MAX_EPOCH, NODE_BYTES},
        ethash,
        progpow::params,
    },
    stratum::{
        Dialect,
        Dialect::{EthProxy, EthProxyWholeLogin, EthereumStratum, KawPow},
    },
    text,
    text::Problem,
    work::Hash256,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, ops::Deref, str::FromStr};

struct RegistryEntry {
    name: &'static str,
    /// What other miners call it, in lower case and without `-` or `_`.
    aliases: &'static [&'static str],
    title: &'static str,
    dialects: &'static [Dialect],
    typical_height: u64,
    algorithm: &'static dyn DagAlgorithm,
}

const ETHASH_DIALECTS: &[Dialect] = &[EthereumStratum, EthProxy];

#[rustfmt::skip]
static REGISTRY: [RegistryEntry; 7] = [
    RegistryEntry { name: "kawpow", aliases: &["kawpowrvn", "rvn", "ravencoin"], title: "KawPow", dialects: &[KawPow], typical_height: 4_690_000, algorithm: &params::KAWPOW },
    RegistryEntry { name: "firopow", aliases: &["progpowfiro", "firo"], title: "FiroPoW", dialects: &[KawPow], typical_height: 1_400_000, algorithm: &params::FIROPOW },
    RegistryEntry { name: "progpowz", aliases: &["progpowzano", "zano"], title: "ProgPoWZ", dialects: &[EthProxyWholeLogin, EthProxy], typical_height: 4_010_000, algorithm: &params::PROGPOWZ },
    RegistryEntry { name: "evrprogpow", aliases: &["progpowevr", "evrmore"], title: "EvrProgPow", dialects: &[KawPow], typical_height: 2_170_000, algorithm: &params::EVRPROGPOW },
    RegistryEntry { name: "meowpow", aliases: &["meowcoin"], title: "MeowPow", dialects: &[KawPow], typical_height: 2_220_000, algorithm: &params::MEOWPOW },
    RegistryEntry { name: "etchash", aliases: &["etc"], title: "Etchash", dialects: ETHASH_DIALECTS, typical_height: 26_100_000, algorithm: &ethash::ETCHASH },
    RegistryEntry { name: "ethash", aliases: &["daggerhashimoto"], title: "Ethash", dialects: ETHASH_DIALECTS, typical_height: 15_537_393, algorithm: &ethash::ETHASH },
];

/// An algorithm of the registry. It is saved and sent as its name. The default is KawPow.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Algo(usize);

impl Algo {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REGISTRY.len()).map(Self)
    }

    /// As typed after `-a`.
    pub fn name(self) -> &'static str {
        REGISTRY[self.0].name
    }

    pub fn title(self) -> &'static str {
        REGISTRY[self.0].title
    }

    /// What its pools speak, most likely first.
    pub fn dialects(self) -> &'static [Dialect] {
        REGISTRY[self.0].dialects
    }

    /// A height of realistic size, for practice and benchmarks: about that of the algorithm's main
    /// chain in December 2026, or its last.
    pub fn typical_height(self) -> u64 {
        REGISTRY[self.0].typical_height
    }

    /// The epoch of `height`, or why there is none.
    pub fn checked_epoch(self, height: u64) -> Result<Epoch, Problem> {
        self.epoch(height).ok_or_else(|| {
            Problem::new(
                format!(
                    "Height {height} is beyond any {} chain: Hearth goes up to epoch {MAX_EPOCH}.",
                    self.title()
                ),
                "Check the height and the algorithm.",
            )
        })
    }

    /// The first height of the epoch that has this seed.
    pub fn height_of_seed(self, seed: &Hash256) -> Option<u64> {
        let rounds = epoch::seed_rounds(seed)?;
        let height = self.first_height_of_seed(rounds);
        (u64::from(self.epoch(height)?.seed_rounds) == rounds).then_some(height)
    }

    pub fn row_bytes(self) -> u64 {
        u64::from(self.row_nodes()) * NODE_BYTES
    }

    /// The rows that a hash can read. A last, partial row is never read.
    pub fn rows(self, epoch: &Epoch) -> u32 {
        (epoch.dataset_bytes() / self.row_bytes()) as u32
    }

    pub fn bytes_per_hash(self) -> u64 {
        u64::from(self.rounds()) * self.row_bytes()
    }
}

impl Deref for Algo {
    type Target = dyn DagAlgorithm;

    fn deref(&self) -> &Self::Target {
        REGISTRY[self.0].algorithm
    }
}

impl FromStr for Algo {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        let name = text::unquote(name);
        // XMRig also writes the coin after the name: `kawpow/rvn`.
        let bare = name.split_once('/').map_or(name, |(bare, _coin)| bare);
        let bare = bare.to_lowercase().replace(['-', '_'], "");
        Self::all()
            .find(|algo| algo.name() == bare || REGISTRY[algo.0].aliases.contains(&&*bare))
            .ok_or_else(|| {
                let names: Vec<_> = Self::all().map(Self::name).collect();
                Problem::new(
                    format!("Hearth does not mine \"{}\".", text::printable(name)),
                    format!("Choose one of {}.", names.join(", ")),
                )
            })
    }
}

impl fmt::Display for Algo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Algo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Algo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Algo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

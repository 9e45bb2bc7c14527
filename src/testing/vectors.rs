//! Test vectors: the hashes that other implementations gave for known inputs.

use crate::{
    algo::Algo,
    pow::dag::DagHashes,
    work::{Hash256, parse_hex_u64},
};
use serde::{Deserialize, Deserializer};
use std::{fs, path::Path};

/// One known input of an algorithm, with the hashes that another implementation gave for it.
#[derive(Clone, Deserialize)]
pub struct Vector {
    pub height: u64,
    pub header_hash: Hash256,
    #[serde(deserialize_with = "hex_nonce")]
    pub nonce: u64,
    #[serde(flatten)]
    pub hashes: DagHashes,
    pub target: Option<String>,
}

fn hex_nonce<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    parse_hex_u64(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// Returns the one built-in vector of `algo`, from a small epoch. KawPow's is from Ravencoin's
/// tests, FiroPoW's from Firo's, and Ethash's from chfast/ethash; Etchash's is a block of Ethereum
/// Classic or pyetchash's result. The others are the results of each coin's own library.
pub fn known_answer(algo: Algo) -> Vector {
    // Each line holds the height, header hash, nonce, mix hash and final hash.
    let line = match algo.name() {
        "kawpow" => {
            "49 63155f732f2bf556967f906155b510c917e48e99685ead76ea83f4eca03ab12b 0000000007073c07 d36f7e815ee09e74eceb9c96993a3d681edf2bf0921fc7bb710364042db99777 e7ced124598fd2500a55ad9f9f48e3569327fe50493c77a4ac9799b96efb9463"
        }
        "firopow" => {
            "1 2d794e900dcad779e658de9078d9a88eee87d75f7b09a8fdd270d3a8e76650c7 85f22c9b3cd2f123 cfab3766331d6c4e6913e6688a71e4c26b7f36c1581cdbec0f5b19db8956eb50 00017c7de1fa499314f9e3dd3537546982073624f7d478592cf28a6d13929f2d"
        }
        "progpowz" => {
            "49 115c887cfbe2416dca59ba96b071204c0a4cd2ed52ae31920e530ab6a2c782e1 33cb9981ea655ed3 b16616107a0acbeff33a17329f9c16b2f59f0f4aee88a56bb750177ea2274d64 f7656656b613d76e7677197d98ced9a33b48ab8d6d5dfa156212edf0ae76ad10"
        }
        "evrprogpow" => {
            "0 2a37ec5fcd90bf12707e67718c5b36aec644a23857b3c68b0a918d771250945f 406b4d7ae881d4b4 2428a5008306feb9f47753f4cc282bb0ed1a12177d04ffff9558678d5e4d6017 57f74ffd91e0f358082c78b6423547e61a07133ed7bf4325c0111703b46b39ae"
        }
        "meowpow" => {
            "5 de85df4e35c8cde11b6c7cc6f4f03c3a2475a813d0d0713704ad3c0224b6308b 97df7a795c78c80c 91f7ce6abdb8ed8e206c70e7970a366dadf3d46d3ac325bcd361577d50d02115 9a9fb8ce58d22af3c8f293e2d586118cd621aa74e9b888c187d5062220f5ba10"
        }
        "etchash" => {
            "11699999 fef7b3fa27f31916b446b13b0fee63ce3ab39a86a6b266721d03c28f427b53d6 d130ec22b643f4f7 e5226ef999121e4f7962f4a7bac1da1e71d4c61d6e9cafc8c46bdb1d43f1bff8 e270318f5e195f7d6a29c4c69b1104013b7e5bd6af4da6a99089601fb1f25c36"
        }
        "ethash" => {
            "0 2a8de2adf89af77358250bf908bf04ba94a6e8c3ba87775564a41d269a05e4ce 4242424242424242 58f759ede17a706c93f13030328bcea40c1d1341fb26f2facd21ceb0dae57017 dd47fd2d98db51078356852d7c4014e6a5d6c387c35f40e2875b74a256ed7906"
        }
        name => panic!("add a known answer for {name}"),
    };
    let fields: Vec<_> = line.split(' ').collect();
    Vector {
        height: fields[0].parse().unwrap(),
        header_hash: fields[1].parse().unwrap(),
        nonce: parse_hex_u64(fields[2]).unwrap(),
        hashes: DagHashes {
            mix_hash: fields[3].parse().unwrap(),
            final_hash: fields[4].parse().unwrap(),
        },
        target: None,
    }
}

fn read(name: &str) -> Option<serde_json::Value> {
    let text = fs::read(Path::new(env!("VECTOR_FOLDER")).join(format!("{name}.json"))).ok()?;
    Some(serde_json::from_slice(&text).unwrap())
}

pub fn file(name: &str) -> serde_json::Value {
    read(name).unwrap_or_else(|| panic!("{name}.json is not among the vector files"))
}

/// Returns all that the vector files hold for `algo`, which is nothing if the files are missing.
pub fn all(algo: Algo) -> Vec<Vector> {
    ["", "-generated", "-mainnet"]
        .iter()
        .filter_map(|suffix| read(&format!("{algo}{suffix}")))
        .flat_map(|file| Vec::<Vector>::deserialize(&file["vectors"]).unwrap())
        .collect()
}

//! Reads XMRig's `config.json` as the flags that would say the same.

use super::{Catalog, MinerConfig, MinerOption, PoolFlags, json};
use crate::{
    algo::Algo,
    text,
    text::{Message, Problem, msg, problem},
};
use serde_json::Value;

/// Keys of a pool that hold text, and their flags.
const POOL_TEXTS: [(&str, &str); 7] = [
    ("url", "url"),
    ("user", "user"),
    ("pass", "pass"),
    ("algo", "algo"),
    ("coin", "coin"),
    ("tls-fingerprint", "tls-fingerprint"),
    ("socks5", "proxy"),
];

/// The other keys of a pool that Hearth reads, or that ask for what it does anyway.
const OTHER_POOL_KEYS: &str = "enabled tls nicehash daemon rig-id worker keepalive sni";

/// The JSON pointers of other values, and their flags. The value `true` becomes the bare flag.
const SETTINGS: [(&str, &str); 12] = [
    ("/api/id", "api-id"),
    ("/api/worker-id", "api-worker-id"),
    ("/http/host", "http-host"),
    ("/http/access-token", "http-access-token"),
    ("/background", "background"),
    ("/log-file", "log-file"),
    ("/print-time", "print-time"),
    ("/health-print-time", "health-print-time"),
    ("/retries", "retries"),
    ("/retry-pause", "retry-pause"),
    ("/user-agent", "user-agent"),
    ("/pause-on-battery", "pause-on-battery"),
];

/// The content of a `config.json` of the miner XMRig, turned into Hearth's flags.
pub struct XmrigConfig {
    /// The enabled pools that have the same algorithm as the first one that Hearth can mine.
    pub pools: Result<PoolFlags, Problem>,
    /// Everything else that Hearth honours, as arguments of `hearth-cli mine`.
    pub arguments: Vec<String>,
    /// The pools, and the keys of pools, that were skipped.
    pub skipped: Vec<Message>,
    root: Value,
}

impl XmrigConfig {
    pub(super) fn resembles(text: &str) -> bool {
        text.starts_with(['{', '/']) && text.to_ascii_lowercase().contains("\"pools\"")
    }

    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, Problem> {
        let (root, mut skipped) = (json::parse(text)?, Vec::new());
        Ok(Self {
            pools: pools(&root, catalog, &mut skipped),
            arguments: arguments(&root),
            skipped,
            root,
        })
    }

    pub(super) fn into_miner_config(self) -> Result<MinerConfig, Problem> {
        let mut pools = self.pools?;
        // XMRig sends no `rig-id` to these pools, but it is the name that the user gave the rig.
        let rig = (self.root["pools"].as_array().into_iter().flatten())
            .filter(|pool| pool["enabled"] != false)
            .find_map(|pool| pool["rig-id"].as_str().filter(|it| !it.is_empty()));
        for (_, login) in pools.0.iter_mut().filter(|it| it.0 == "user") {
            add_rig(login, rig);
        }
        Ok(MinerConfig {
            pools,
            options: options(&self.root),
            skipped: self.skipped,
        })
    }
}

fn add_rig(login: &mut String, rig: Option<&str>) {
    if let Some(rig) = rig.filter(|rig| !rig.is_empty() && !login.contains('.')) {
        *login = format!("{login}.{rig}");
    }
}

/// Returns whether a value switches something on. A stock file has dozens of keys that do not.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Object(section) => section
            .get("enabled")
            .map_or(section.values().any(is_set), is_set),
        _ => *value != 0 && *value != "",
    }
}

/// Returns the keys that are set, apart from those of the pools.
fn options(root: &Value) -> Vec<MinerOption> {
    let mut options = Vec::new();
    let mut add = |written: String, value: &Value| {
        let values = vec![value.as_str().map_or(value.to_string(), str::to_owned)];
        options.push(MinerOption { written, values });
    };
    for (key, value) in root
        .as_object()
        .into_iter()
        .flatten()
        .filter(|it| is_set(it.1))
    {
        match (key.as_str(), value.as_object()) {
            ("pools" | "algo" | "coin" | "worker", _) => {}
            ("http", Some(section)) => (section.iter().filter(|it| is_set(it.1)))
                .filter(|(name, value)| *name != "restricted" && **value != "127.0.0.1")
                .for_each(|(name, value)| add(format!("http.{name}"), value)),
            _ => add(key.clone(), value),
        }
    }
    options
}

/// Returns whether an unknown `name` is so near a known algorithm's or coin's that it is a typo.
fn is_typo(name: &str, catalog: &Catalog) -> bool {
    let name = text::unquote(name).to_lowercase();
    let coins = catalog
        .coins
        .iter()
        .flat_map(|coin| [&*coin.ticker, &*coin.name]);
    let mut known = Algo::all()
        .map(|it| it.name())
        .chain(coins)
        .map(str::to_lowercase);
    // Tickers of real coins differ by one letter, as ETC and ETH do, so in a short name only a swap
    // of two letters counts.
    let is_swap = |known: &str| strsim::levenshtein(known, &name) == 2;
    known.any(|known| match strsim::damerau_levenshtein(&known, &name) {
        1 => known.len() > 4 || is_swap(&known),
        2 => known.len() > 5,
        _ => false,
    })
}

fn pools(
    root: &Value,
    catalog: &Catalog,
    skipped: &mut Vec<Message>,
) -> Result<PoolFlags, Problem> {
    let (mut all, mut chosen, mut unmined) = (PoolFlags::default(), None, None);
    for (index, entry) in root["pools"].as_array().into_iter().flatten().enumerate() {
        let number = index + 1;
        let mistyped = |cause| Problem::new(cause, msg!(correct_in_editor));
        let switch = |key: &str| match &entry[key] {
            Value::Null => Ok(None),
            Value::Bool(on) => Ok(Some(*on)),
            _ => Err(mistyped(msg!(config_key_not_boolean, key, number))),
        };
        if switch("enabled")? == Some(false) {
            continue;
        }
        let mut flags = PoolFlags::default();
        for (key, flag) in POOL_TEXTS {
            // T-Rex names the algorithm and the coin once, at the top of its file.
            let is_shared = matches!(key, "algo" | "coin") && entry[key].is_null();
            match if is_shared { &root[key] } else { &entry[key] } {
                Value::String(value) if key == "user" => {
                    let mut login = value.clone();
                    add_rig(
                        &mut login,
                        entry["worker"].as_str().or(root["worker"].as_str()),
                    );
                    flags.0.extend((!value.is_empty()).then_some((flag, login)));
                }
                Value::String(value) if !value.is_empty() => flags.push(flag, value),
                Value::String(_) | Value::Null if key != "url" => {}
                Value::Number(port) if key == "socks5" => {
                    flags.push(flag, &format!("127.0.0.1:{port}"));
                }
                _ => return Err(mistyped(msg!(config_key_not_text, key, number))),
            }
        }
        for key in ["tls", "nicehash"] {
            if switch(key)? == Some(true) {
                flags.push(key, "");
            }
        }
        let algo = match flags.algo(catalog) {
            Ok(_) if switch("daemon")? == Some(true) => Err(problem!(config_asks_for_node)),
            // XMRig's own sample leads to its makers' pool, which must not be imported.
            Ok(_) if entry["user"] == "YOUR_WALLET_ADDRESS" => Err(problem!(config_is_sample)),
            Err(problem)
                if flags
                    .values("algo")
                    .chain(flags.values("coin"))
                    .any(|it| is_typo(it, catalog)) =>
            {
                return Err(problem.within(msg!(in_config_pool, number)));
            }
            algo => algo.map(Option::unwrap_or_default),
        };
        let why =
            match algo {
                Ok(algo) if *chosen.get_or_insert(algo) == algo => {
                    all.0.extend(flags.0);
                    let is_read = |key: &str| {
                        POOL_TEXTS.iter().any(|it| it.0 == key)
                            || OTHER_POOL_KEYS.split(' ').any(|it| it == key)
                    };
                    let unread = (entry.as_object().into_iter().flatten())
                        .filter(|(key, value)| is_set(value) && !is_read(key));
                    skipped.extend(unread.map(|(key, _)| {
                        msg!(left_key_of_pool, key = text::one_line(key, 40), number)
                    }));
                    continue;
                }
                Ok(algo) => msg!(pool_mines_other_algorithm, algo = algo.title()),
                Err(problem) => {
                    let cause = problem.cause.clone();
                    unmined.get_or_insert(problem);
                    cause
                }
            };
        skipped.push(msg!(left_pool_by_number, number, why));
    }
    if all.is_empty() {
        return Err(unmined.unwrap_or_else(|| problem!(config_has_no_pool)));
    }
    Ok(all)
}

fn arguments(root: &Value) -> Vec<String> {
    let at = |pointer| root.pointer(pointer).unwrap_or(&Value::Null);
    let mut given: Vec<_> = (SETTINGS.iter())
        .map(|&(pointer, flag)| (flag, at(pointer).clone()))
        .collect();
    if at("/http/enabled") == true {
        let has_token = at("/http/access-token")
            .as_str()
            .is_some_and(|it| !it.is_empty());
        given.extend([
            ("http-port", at("/http/port").clone()),
            (
                "http-no-restricted",
                (has_token && at("/http/restricted") == false).into(),
            ),
            (
                "tls-cert",
                if at("/tls/enabled") == true {
                    "any".into()
                } else {
                    Value::Null
                },
            ),
        ]);
    }
    // "AMD" is what XMRig writes when the user has chosen no platform.
    if at("/opencl/enabled") == true && at("/opencl/platform") != "AMD" {
        given.push(("opencl-platform", at("/opencl/platform").clone()));
    }
    let idle_seconds = match at("/pause-on-active") {
        Value::Bool(true) => 60.into(),
        other => other.clone(),
    };
    given.extend([
        ("pause-on-active", idle_seconds),
        (
            "verbose",
            (at("/verbose") == true || at("/verbose").as_u64() > Some(0)).into(),
        ),
        ("ipv4", (at("/dns/ip_version") == 4).into()),
        ("ipv6", (at("/dns/ip_version") == 6).into()),
    ]);
    let argument = |(flag, value)| match value {
        Value::Null | Value::Bool(false) => None,
        Value::Bool(true) => Some(format!("--{flag}")),
        Value::String(text) => (!text.is_empty()).then(|| format!("--{flag}={text}")),
        other => Some(format!("--{flag}={other}")),
    };
    given.into_iter().filter_map(argument).collect()
}

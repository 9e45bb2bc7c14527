//! XMRig's `config.json`, read as the flags that would say the same.

use super::{Catalog, PoolFlags};
use crate::work::{Problem, text};
use jsonc_parser::ParseOptions;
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

/// Other values and their flags. `true` is the bare flag.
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

pub struct XmrigConfig {
    /// Those that are enabled, and for the algorithm of the first that Hearth mines.
    pub pools: Result<PoolFlags, Problem>,
    /// Everything else that Hearth honours, as arguments of `hearth-cli mine`.
    pub arguments: Vec<String>,
}

impl XmrigConfig {
    pub(super) fn resembles(text: &str) -> bool {
        text.contains("\"pools\"") && text.trim_start().starts_with(['{', '/'])
    }

    /// Takes comments and trailing commas, as XMRig does.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, Problem> {
        let root: Value = jsonc_parser::parse_to_serde_value(text, &ParseOptions::default())
            .map_err(|error| {
                Problem::new(
                    format!(
                        "Line {} of the configuration is not JSON: {}.",
                        error.line_display(),
                        text::printable(&error.kind().to_string())
                    ),
                    "Correct that line in a text editor.",
                )
            })?;
        Ok(Self {
            pools: pools(&root, catalog),
            arguments: arguments(&root),
        })
    }
}

fn pools(root: &Value, catalog: &Catalog) -> Result<PoolFlags, Problem> {
    let (mut all, mut chosen, mut unmined) = (PoolFlags::default(), None, None);
    for (index, entry) in root["pools"].as_array().into_iter().flatten().enumerate() {
        let mistyped = |key: &str, kind: &str| {
            Problem::new(
                format!(
                    "In the configuration, \"{key}\" of pool {} is not {kind}.",
                    index + 1
                ),
                "Correct it in a text editor.",
            )
        };
        let switch = |key| match &entry[key] {
            Value::Null => Ok(None),
            Value::Bool(on) => Ok(Some(*on)),
            _ => Err(mistyped(key, "true or false")),
        };
        if switch("enabled")? == Some(false) {
            continue;
        }
        let mut flags = PoolFlags::default();
        for (key, flag) in POOL_TEXTS {
            match &entry[key] {
                Value::String(value) if !value.is_empty() => flags.push(flag, value),
                Value::String(_) | Value::Null if key != "url" => {}
                Value::Number(port) if key == "socks5" => {
                    flags.push(flag, &format!("127.0.0.1:{port}"));
                }
                _ => return Err(mistyped(key, "text between quotes")),
            }
        }
        for key in ["tls", "nicehash"] {
            if switch(key)? == Some(true) {
                flags.push(key, "");
            }
        }
        let algo = match flags.algo(catalog) {
            Ok(_) if switch("daemon")? == Some(true) => Err(Problem::new(
                "Hearth cannot mine alone on a node, which \"daemon\" asks for.",
                "Name a pool or a Stratum proxy.",
            )),
            // XMRig's own sample, which leads to its makers' pool.
            Ok(_) if entry["user"] == "YOUR_WALLET_ADDRESS" => Err(Problem::new(
                "The configuration still says YOUR_WALLET_ADDRESS.",
                "Put your own pool and wallet address in it.",
            )),
            algo => algo.map(Option::unwrap_or_default),
        };
        match algo {
            Ok(algo) if *chosen.get_or_insert(algo) == algo => all.0.extend(flags.0),
            Ok(_) => {}
            Err(problem) => unmined = unmined.or(Some(problem)),
        }
    }
    if all.is_empty() {
        return Err(unmined.unwrap_or_else(|| {
            Problem::new(
                "The configuration has no pool that is enabled.",
                "Add one to its \"pools\", with a \"url\" and a \"user\".",
            )
        }));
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
    // "AMD" is what XMRig writes when nobody has chosen.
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

//! Reads the words of another miner's command line. Each miner has its own names for the same few
//! things, and its own way to add a second coin, which must never become a fallback.

use super::{Flag, MinerConfig, MinerOption, PoolFlags};
use crate::{
    pool::PoolUrl,
    text::{Message, msg},
};

/// The characters that can begin a flag. Web pages turn hyphens into dashes.
const DASHES: [char; 3] = ['-', '–', '—'];

/// A table of Hearth's flags, each with other miners' names for it, separated by spaces.
type Spellings = [(&'static str, &'static str)];

/// Hearth's flags, and what other miners call them. Case matters only in one- or two-letter names.
#[rustfmt::skip]
const SPELLINGS: &Spellings = &[
    ("url", "o o1 o2 P s url pool pool1 pool2 pool3 pool4 epool server hostname"),
    ("user", "u u1 u2 user username wal wal2 wallet ewal"),
    ("pass", "p p1 p2 pass pass2 password epsw pool_password server-passwd rigpassword"),
    ("userpass", "O userpass"),
    ("algo", "a algo algorithm par"),
    ("coin", "coin"),
    ("proxy", "x proxy socks5"),
    ("tls-fingerprint", "tls-fingerprint"),
    ("tls", "tls ssl"),
    ("no-extranonce-subscribe", "no-extranonce-subscribe pool_no_ensub"),
    ("port", "n port"),
    ("worker", "w worker worker-name worker_name eworker rigname rig-id"),
];
/// BzMiner and TeamBlackMiner give other meanings to the usual letters.
const BZMINER: &Spellings = &[("url", "p"), ("user", "w"), ("worker", "r"), ("", "p2")];
#[rustfmt::skip]
const TEAM_BLACK: &Spellings = &[
    ("url", "H"), ("port", "p x ssl-port"), ("user", "W"), ("pass", "P"), ("tls", "s"), ("", "o n"),
];

pub fn read(words: &[String]) -> MinerConfig {
    let mut config = MinerConfig::default();
    let options = without_second_coins(options(words), &mut config.skipped);
    let own_spellings = spellings_of(&options);
    let (mut flags, mut worker) = (Vec::new(), None);
    for option in options {
        let name =
            meaning(option.name(), own_spellings).or_else(|| meaning(option.name(), SPELLINGS));
        match (name, option.values.first().map(String::as_str)) {
            (Some("tls"), Some(no)) if matches!(&*no.to_lowercase(), "0" | "off" | "false") => {}
            (Some(name @ ("tls" | "no-extranonce-subscribe")), _) => {
                flags.push((name, String::new()))
            }
            (Some("worker"), Some(name)) => worker = Some(name.to_owned()),
            (Some("port"), Some(port)) => add_port(&mut flags, port),
            // A value with no dot or colon is no pool: this miner uses the flag for something else.
            (Some("url"), Some(value)) if !value.contains(['.', ':']) => {
                config.options.push(option)
            }
            (Some("proxy"), Some(value)) if !value.contains(':') => config.options.push(option),
            (Some("url"), Some(first)) => {
                let more = option.values[1..].iter().filter(|it| is_url(it));
                let all = [first].into_iter().chain(more.map(String::as_str));
                flags.extend(all.map(|url| ("url", url.to_owned())));
            }
            (Some(name), Some(value)) if !name.is_empty() => flags.push((name, value.to_owned())),
            _ => config.options.push(option),
        }
    }
    let flags = first_coin_only(flags, &mut config.skipped);
    for (name, value) in paired(split_lists(flags)) {
        match &worker {
            Some(worker) if name == "user" && !value.contains('.') => {
                config.pools.push(name, &format!("{value}.{worker}"));
            }
            _ => config.pools.push(name, &value),
        }
    }
    config
}

/// Groups the words into options. Each is a word that begins with a dash, with the words up to the
/// next such one.
fn options(words: &[String]) -> Vec<MinerOption> {
    let mut options: Vec<MinerOption> = Vec::new();
    for word in words {
        let bare = word.trim_start_matches(DASHES);
        let awaits_password = |it: &MinerOption| {
            it.values.is_empty() && meaning(it.name(), SPELLINGS) == Some("pass")
        };
        let is_value = bare == word || !bare.starts_with(char::is_alphabetic);
        match options.last_mut() {
            Some(last) if is_value || awaits_password(last) => last.values.push(word.clone()),
            None if is_value => {}
            _ => {
                let (written, joined) = word.split_once('=').unzip();
                options.push(MinerOption {
                    written: written.unwrap_or(word).replace(DASHES, "-"),
                    values: joined.into_iter().map(str::to_owned).collect(),
                });
            }
        }
    }
    options
}

fn meaning(name: &str, spellings: &Spellings) -> Option<&'static str> {
    let is_it = |it: &str| it == name || it.len() > 2 && it.eq_ignore_ascii_case(name);
    let (flag, _) = spellings
        .iter()
        .find(|(_, all)| all.split(' ').any(is_it))?;
    Some(flag)
}

fn is_url(text: &str) -> bool {
    text.parse::<PoolUrl>().is_ok()
}

fn spellings_of(options: &[MinerOption]) -> &'static Spellings {
    let has = |is_it: &dyn Fn(&str, &str) -> bool| {
        (options.iter()).any(|it| {
            it.values
                .first()
                .is_some_and(|value| is_it(it.name(), value))
        })
    };
    let names_a_pool = |name: &str, value: &str| {
        meaning(name, SPELLINGS) == Some("url") && value.contains(['.', ':'])
    };
    if has(&|name, value| matches!(name, "H" | "hostname") && value.contains('.')) {
        TEAM_BLACK
    } else if !has(&names_a_pool)
        && has(&|name, value| name == "p" && is_url(value))
        && has(&|name, _| name == "w")
    {
        BZMINER
    } else {
        &[]
    }
}

/// Removes the options of a second coin, which TeamRedMiner puts between `--NAME` and `--NAME_end`.
fn without_second_coins(
    mut options: Vec<MinerOption>,
    skipped: &mut Vec<Message>,
) -> Vec<MinerOption> {
    let mut at = 0;
    while let Some(option) = options.get(at) {
        let name = option.name().to_owned();
        let end =
            (options[at..].iter()).position(|it| it.name().strip_suffix("_end") == Some(&name));
        // The end may be left out when the block is the last thing on the line.
        let is_open_block = name == "zil" && options[..at].iter().any(|it| it.name() == "o");
        match end.or(is_open_block.then_some(options.len() - at - 1)) {
            Some(length) => {
                skipped.push(msg!(left_second_coin_named, flag = option.written));
                options.drain(at..=at + length);
            }
            None => at += 1,
        }
    }
    options
}

fn add_port(flags: &mut [Flag], port: &str) {
    if let Some((_, url)) = (flags.iter_mut().rfind(|it| it.0 == "url")).filter(|it| !is_url(&it.1))
    {
        *url = format!("{url}:{port}");
    }
}

/// Keeps only the first coin's flags. SRBMiner lists coins with `;` or names a second algorithm,
/// and Rigel numbers them as `[2]`.
fn first_coin_only(mut flags: Vec<Flag>, skipped: &mut Vec<Message>) -> Vec<Flag> {
    let before = flags.clone();
    let has_list = flags
        .iter()
        .any(|(name, value)| *name == "algo" && value.contains(';'));
    flags.retain(|(_, value)| !["[2]", "[3]"].iter().any(|it| value.starts_with(it)));
    for (_, value) in &mut flags {
        let own = value.strip_prefix("[1]").unwrap_or(value);
        *value = own
            .split(|c| has_list && c == ';')
            .next()
            .unwrap_or(own)
            .to_owned();
    }
    let place = |name| flags.iter().position(|it| it.0 == name);
    if let (Some(algo), Some(url)) = (place("algo"), place("url"))
        && algo < url
        && let Some([.., (at, _), _]) = (flags.iter().enumerate().collect::<Vec<_>>().windows(2))
            .find(|pair| pair[0].1.0 == "algo" && *pair[0].1 != flags[algo] && pair[1].1.0 == "url")
    {
        let at = *at;
        flags.truncate(at);
    }
    if has_list || flags.len() < before.len() {
        skipped.push(msg!(left_second_coin));
    }
    flags
}

/// Splits lists into single flags. SRBMiner writes a pool and its fallbacks as one value, and their
/// wallets likewise.
fn split_lists(flags: Vec<Flag>) -> Vec<Flag> {
    let splits = |separator: &char| {
        let is_list =
            |value: &str| value.contains(*separator) && value.split(*separator).all(is_url);
        flags
            .iter()
            .any(|(name, value)| *name == "url" && is_list(value))
    };
    let Some(separator) = ['!', ','].into_iter().find(splits) else {
        return flags;
    };
    let parts = |(name, value): &Flag| -> Vec<Flag> {
        let parts = value.split(|c| c == separator && matches!(*name, "url" | "user" | "pass"));
        parts.map(|part| (*name, part.to_owned())).collect()
    };
    flags.iter().flat_map(parts).collect()
}

/// Some miners take all the pools first and the logins after them. This gives the first login to
/// the first pool, and so on, and every other flag to all of them.
fn paired(flags: Vec<Flag>) -> Vec<Flag> {
    let all = PoolFlags(flags);
    let has_login = |group: &[Flag]| group.iter().any(|it| matches!(it.0, "user" | "userpass"));
    if all.groups().next().is_none_or(has_login) || !has_login(&all.0) {
        return all.0;
    }
    let is_own = |name| matches!(name, "url" | "user" | "userpass" | "pass");
    let mut flags = Vec::new();
    for index in 0..all.values("url").count() {
        for name in ["url", "user", "userpass", "pass"] {
            flags.extend(all.values(name).nth(index).map(|it| (name, it.to_owned())));
        }
        flags.extend(all.0.iter().filter(|it| !is_own(it.0)).cloned());
    }
    flags
}

//! A miner's command line, alone or in a batch file or shell script. It is read, never run, and
//! whatever does not concern pools is passed over.

use super::PoolFlags;
use crate::{
    pool::PoolUrl,
    work::{Problem, text},
};
use std::collections::HashMap;

const MAX_SCRIPT_BYTES: usize = 64 << 10;
/// Past this, variables are left as they stand, so that they cannot multiply each other.
const MAX_FILLED_BYTES: usize = 8 << 10;

/// Hearth's flags, and what the miners on pools' help pages call them.
const SPELLINGS: [(&str, &[&str]); 11] = [
    (
        "url",
        &["o", "o1", "o2", "P", "s", "url", "pool", "pool2", "server"],
    ),
    ("user", &["u", "u1", "u2", "user", "wal", "wal2", "wallet"]),
    ("pass", &["p", "p1", "p2", "pass", "pass2", "password"]),
    ("userpass", &["O", "userpass"]),
    ("algo", &["a", "algo", "algorithm"]),
    ("coin", &["coin"]),
    ("proxy", &["x", "proxy", "socks5"]),
    ("tls-fingerprint", &["tls-fingerprint"]),
    ("tls", &["tls", "ssl"]),
    ("port", &["n", "port"]),
    ("worker", &["w", "worker", "worker-name"]),
];

/// `None` if no line names a pool.
pub fn read(script: &str) -> Option<Result<PoolFlags, Problem>> {
    if script.len() > MAX_SCRIPT_BYTES {
        return None;
    }
    let is_sound = |flags: &PoolFlags| flags.values("url").any(|it| it.parse::<PoolUrl>().is_ok());
    let all = commands(script)
        .into_iter()
        .map(|line| flags(&split(&line).words));
    let (mut sound, others): (Vec<_>, Vec<_>) = all.partition(is_sound);
    sound.dedup();
    if sound.len() > 1 {
        return Some(Err(Problem::new(
            format!("This holds {} different mining commands.", sound.len()),
            "Paste only the line that you want.",
        )));
    }
    // A command whose pool is mistyped is told why.
    let has_login = |flags: &PoolFlags| flags.names_a_pool() && flags.values("user").count() > 0;
    sound.pop().or(others.into_iter().find(has_login)).map(Ok)
}

/// The lines that would run, joined where they continue and with the script's variables filled in.
fn commands(script: &str) -> Vec<String> {
    let mut variables: HashMap<String, String> = HashMap::new();
    let (mut commands, mut begun) = (Vec::new(), String::new());
    for line in script.lines().map(str::trim) {
        let line = line.strip_prefix('@').unwrap_or(line);
        if line.starts_with(['#', ':'])
            || ["rem", "echo"].iter().any(|it| after(it, line).is_some())
        {
            continue;
        }
        let line = split(line).code;
        if let Some(part) = line.strip_suffix(['^', '\\', '`']) {
            begun += part;
            begun.push(' ');
            continue;
        }
        let known = |name: &str| variables.get(&name.to_uppercase()).cloned();
        let mut line = std::mem::take(&mut begun) + line;
        for (open, close) in [("%", "%"), ("!", "!"), ("${", "}"), ("$", "")] {
            line = fill(&line, open, close, known).0;
        }
        match assignment(&line) {
            Some((name, value)) => drop(variables.insert(name.to_uppercase(), value.to_owned())),
            None => commands.push(line),
        }
    }
    commands.push(begun);
    commands
}

/// What follows `keyword`, if the line begins with that word.
fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_once(char::is_whitespace)?;
    first.eq_ignore_ascii_case(keyword).then_some(rest)
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    let declared = after("set", line).or(after("export", line));
    let (name, value) = text::unquote(declared.unwrap_or(line)).split_once('=')?;
    // In a shell, `NAME=value command` is a command.
    let is_whole = declared.is_some() || split(line).words.len() == 1;
    (is_whole && name.chars().all(is_in_name)).then(|| (name, text::unquote(value)))
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Replaces each name between `open` and `close` that has a value. Also gives the first that has none.
pub fn fill<'a>(
    mut text: &'a str,
    open: &str,
    close: &str,
    value: impl Fn(&str) -> Option<String>,
) -> (String, Option<&'a str>) {
    let (mut filled, mut unset) = (String::new(), None);
    while let Some((before, rest)) = text.split_once(open)
        && filled.len() < MAX_FILLED_BYTES
    {
        filled += before;
        let (name, tail) = rest.split_at(rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()));
        let tail = tail.strip_prefix(close).filter(|_| !name.is_empty());
        if let Some((tail, value)) = tail.and_then(|tail| Some((tail, value(name)?))) {
            filled += &value;
            text = tail;
        } else {
            unset = unset.or(tail.map(|_| name));
            filled += open;
            text = rest;
        }
    }
    (filled + text, unset)
}

struct Line<'a> {
    /// Up to a `#` that begins a word outside quotes.
    code: &'a str,
    words: Vec<String>,
}

/// Splits at white space outside quotes. A backslash is an ordinary character, as on Windows.
fn split(line: &str) -> Line<'_> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for (at, c) in line.char_indices() {
        if c == '#' && word.is_none() {
            let code = line[..at].trim_end();
            return Line { code, words };
        }
        // Web pages curl their quotes.
        let mark = match c {
            '"' | '“' | '”' => Some('"'),
            '\'' | '‘' | '’' => Some('\''),
            _ => None,
        };
        let is_inside_word = word.as_ref().is_some_and(|it| !it.ends_with('='));
        if quote.is_some() && mark == quote {
            quote = None;
        } else if quote.is_none() && (mark == Some('"') || mark.is_some() && !is_inside_word) {
            quote = mark;
            word.get_or_insert_default();
        } else if quote.is_none() && c.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(c);
        }
    }
    words.extend(word);
    Line { code: line, words }
}

fn flags(words: &[String]) -> PoolFlags {
    // Web pages also turn hyphens into dashes.
    const DASHES: [char; 3] = ['-', '–', '—'];
    let (mut flags, mut worker) = (PoolFlags::default(), None);
    let mut words = words.iter().map(String::as_str).peekable();
    while let Some(word) = words.next() {
        let bare = word.trim_start_matches(DASHES);
        let (spelling, joined) = bare
            .split_once('=')
            .map_or((bare, None), |(a, b)| (a, Some(b)));
        let known = SPELLINGS.iter().find(|it| it.1.contains(&spelling));
        let Some(&(name, _)) = known.filter(|_| bare != word) else {
            continue;
        };
        let value =
            joined.or_else(|| words.next_if(|it| name == "pass" || !it.starts_with(DASHES)));
        match (name, value) {
            ("tls", Some(no)) if matches!(&*no.to_lowercase(), "0" | "off" | "false") => {}
            ("tls", _) => flags.push(name, ""),
            ("worker", _) => worker = value,
            ("port", Some(port)) => {
                let url = flags.0.iter_mut().rfind(|it| it.0 == "url");
                if let Some((_, url)) = url.filter(|it| it.1.parse::<PoolUrl>().is_err()) {
                    *url = format!("{url}:{port}");
                }
            }
            // The same letter means something else to another program.
            ("url", Some(value)) if !value.contains(['.', ':']) => {}
            (_, Some(value)) => flags.push(name, value),
            (_, None) => {}
        }
    }
    for (name, login) in &mut flags.0 {
        if let Some(worker) = worker.filter(|_| *name == "user" && !login.contains('.')) {
            *login = format!("{login}.{worker}");
        }
    }
    flags
}

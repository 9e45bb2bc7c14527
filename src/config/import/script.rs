//! Finds the miner's command in a batch file, a shell script or a single line. The text is read
//! and never run.
//!
//! The crates shlex and shellexpand are not used. The first drops the backslashes of Windows paths
//! and passwords, and the second puts no bound on how far variables grow and knows no `%NAME%`.

use super::{MinerConfig, command};
use crate::{
    pool::PoolUrl,
    text,
    text::{Problem, problem},
};
use std::collections::HashMap;

const MAX_SCRIPT_BYTES: usize = 64 << 10;
/// The most that a script's variables may add to it. Variables can double each other on each line.
const MAX_FILLED_BYTES: usize = 64 << 10;

/// Reads the miner's command in `script`. Returns `None` if no line names a pool.
pub fn read(script: &str) -> Option<Result<MinerConfig, Problem>> {
    if script.len() > MAX_SCRIPT_BYTES {
        return Some(Err(problem!(
            script_too_long,
            limit = MAX_SCRIPT_BYTES >> 10
        )));
    }
    let lines = match commands(script) {
        Ok(lines) => lines,
        Err(problem) => return Some(Err(problem)),
    };
    let is_sound = |it: &MinerConfig| {
        it.pools
            .values("url")
            .any(|it| it.parse::<PoolUrl>().is_ok())
    };
    let all = lines.iter().map(|line| command::read(&split(line).words));
    let (mut sound, others): (Vec<_>, Vec<_>) = all.partition(is_sound);
    sound.dedup_by(|a, b| a.pools == b.pools);
    if sound.len() > 1 {
        return Some(Err(problem!(
            script_has_several_commands,
            count = sound.len()
        )));
    }
    // A command whose pool is mistyped is still returned, so that the user is told what is wrong.
    let has_login =
        |it: &MinerConfig| it.pools.names_a_pool() && it.pools.values("user").count() > 0;
    (sound.pop())
        .or_else(|| others.into_iter().find(has_login))
        .or_else(|| Some(command::read(&ini_words(script))).filter(has_login))
        .map(Ok)
}

/// Reads nanominer's `config.ini` as flags. Each section after the first is another coin.
fn ini_words(script: &str) -> Vec<String> {
    let (mut words, mut sections) = (Vec::new(), 0);
    for line in script
        .lines()
        .map(str::trim)
        .filter(|it| !it.starts_with([';', '#']))
    {
        let section = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        sections += usize::from(section.is_some());
        match (section, line.split_once('='), sections) {
            (Some(algo), _, 1) => words.push(format!("-algo={algo}")),
            (Some(algo), ..) => words.push(format!("-{algo}")),
            (_, Some((key, value)), ..=1) => {
                words.push(format!("-{}={}", key.trim(), value.trim()))
            }
            _ => {}
        }
    }
    words
}

/// Returns the lines that would run, joined where they continue and with the script's variables
/// filled in.
fn commands(script: &str) -> Result<Vec<String>, Problem> {
    let mut variables: HashMap<String, String> = HashMap::new();
    let (mut commands, mut begun) = (Vec::<String>::new(), String::new());
    let mut room = MAX_FILLED_BYTES;
    for line in script.lines().map(text::trim) {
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
        let mut line = std::mem::take(&mut begun) + line;
        let mut has_overflowed = false;
        let mut known = |name: &str| {
            let value = variables.get(&name.to_uppercase())?;
            has_overflowed |= value.len() > room;
            room = room.checked_sub(value.len())?;
            Some(value.clone())
        };
        for (open, close) in [("%", "%"), ("!", "!"), ("${", "}"), ("$", "")] {
            line = fill(&line, open, close, &mut known).0;
        }
        if has_overflowed {
            return Err(problem!(
                script_variables_too_large,
                limit = MAX_FILLED_BYTES >> 10
            ));
        }
        match (assignment(&line), commands.last_mut()) {
            (Some((name, value)), _) => {
                drop(variables.insert(name.to_uppercase(), value.to_owned()))
            }
            // PhoenixMiner's config.txt has one flag on each line.
            (None, Some(last)) if last.starts_with('-') && line.starts_with('-') => {
                *last += &format!(" {line}");
            }
            (None, _) if line.is_empty() => {}
            (None, _) => commands.push(line),
        }
    }
    commands.push(begun);
    Ok(commands)
}

/// Returns what follows `keyword`, or `None` if the line does not begin with that word.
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

/// Replaces each name between `open` and `close` that has a value. Returns the new text, and the
/// first name that has no value.
pub fn fill<'a>(
    mut text: &'a str,
    open: &str,
    close: &str,
    mut value: impl FnMut(&str) -> Option<String>,
) -> (String, Option<&'a str>) {
    let (mut filled, mut unset) = (String::new(), None);
    while let Some((before, rest)) = text.split_once(open) {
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

/// One line of a script, without its comment and split into words.
struct Line<'a> {
    /// The line up to its comment, which is a `#` that begins a word outside quotes.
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
        // Web pages turn straight quotes into curly ones.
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

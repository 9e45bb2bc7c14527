//! Reads JSON as people edit it: with comments, trailing commas, keys in any letter case, and
//! Windows paths whose backslashes were not doubled.

use crate::{
    text,
    text::{Problem, problem},
};
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions, tokens::Token};
use serde_json::{Map, Value};

const MAX_VALUE_BYTES: usize = 4096;

/// Parses `source`, and puts every key of the result in lower case.
pub fn parse(source: &str) -> Result<Value, Problem> {
    check_texts(source)?;
    let root = jsonc_parser::parse_to_serde_value(source, &ParseOptions::default());
    normalised(root.map_err(|error| {
        problem!(
            config_not_json,
            line = error.line_display(),
            why = text::printable(&error.kind().to_string())
        )
    })?)
}

/// Refuses a string that is too long or has a lone backslash. The parser would drop the backslash,
/// and `\n` or `\t` in a path would become a control character.
fn check_texts(source: &str) -> Result<(), Problem> {
    let mut scanner = Scanner::new(source, &ScannerOptions::default());
    loop {
        let token = scanner.scan();
        let start = scanner.token_start();
        let written = match &token {
            Ok(Some(Token::String(_))) => &source[start..scanner.token_end()],
            Ok(Some(_)) => continue,
            Ok(None) => return Ok(()),
            // The scanner fails on `\U` in `C:\Users`, with a message that would not help.
            Err(_) => source[start..].lines().next().unwrap_or_default(),
        };
        let line = || source[..start].matches('\n').count() + 1;
        if written.len() > MAX_VALUE_BYTES && token.is_ok() {
            return Err(problem!(
                config_value_too_long,
                line = line(),
                limit = MAX_VALUE_BYTES
            ));
        }
        let singles = written.replace(r"\\", "");
        let is_escape = |rest: &str| {
            let is_unicode = |hex: &str| hex.bytes().all(|it| it.is_ascii_hexdigit());
            rest.starts_with(['"', '\'', '/'])
                || rest.starts_with('u') && rest.get(1..5).is_some_and(is_unicode)
        };
        if !singles.split('\\').skip(1).all(is_escape) {
            return Err(problem!(config_lone_backslash, line = line()));
        }
        if token.is_err() {
            return Ok(());
        }
    }
}

fn normalised(value: Value) -> Result<Value, Problem> {
    Ok(match value {
        Value::Array(items) => items
            .into_iter()
            .map(normalised)
            .collect::<Result<_, _>>()?,
        Value::Object(entries) => {
            let mut object = Map::new();
            for (key, value) in entries {
                let (key, value) = (key.trim().to_lowercase(), normalised(value)?);
                if object
                    .insert(key.clone(), value.clone())
                    .is_some_and(|it| it != value)
                {
                    return Err(problem!(config_key_twice, key = text::printable(&key)));
                }
            }
            object.into()
        }
        // Some programs write every number with a fraction, as in 5.0.
        Value::Number(number) => match number.as_f64() {
            Some(whole) if number.is_f64() && whole.fract() == 0.0 && whole.abs() < 1e15 => {
                (whole as i64).into()
            }
            _ => number.into(),
        },
        other => other,
    })
}

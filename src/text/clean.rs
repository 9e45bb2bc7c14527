//! Text on its way in from people and pools, and figures on their way out.

pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Whether `c` is one of the marks of direction, joining and hyphenation that web pages and chat
/// programs put around copied text.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
    )
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub fn without_invisibles(text: &str) -> String {
    text.replace(is_invisible, "")
}

/// Drops the white space and invisible marks that come along with a pasted value.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// As [`trim`], and its quotes too.
pub fn unquote(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || QUOTES.contains(&c))
}

/// Makes foreign text safe for one line of a log or terminal: controls and direction overrides
/// become spaces, and it is cut at 300 characters.
pub fn printable(text: &str) -> String {
    one_line(text, 300)
}

/// As [`printable`], but cut at `limit` characters.
pub fn one_line(text: &str, limit: usize) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String = text
        .chars()
        .take(limit)
        .map(|c| if steers(c) { ' ' } else { c })
        .collect();
    line.trim().to_owned()
}

/// A count as a figure below 1000 and its SI prefix: 31_250_000 is `(31.25, "M")`.
///
/// The crate unit-prefix changes prefix at 1000, so 999.6 would round to four digits, for which the
/// tray icon has no room.
pub fn scaled(mut value: f64) -> (f64, &'static str) {
    for prefix in ["", "k", "M", "G", "T"] {
        if value < 999.5 {
            return (value, prefix);
        }
        value /= 1000.0;
    }
    (value, "P")
}

/// Such as `31.25 MH/s`, or a dash for no reading.
pub fn hashrate(rate: impl Into<Option<f64>>) -> String {
    match rate.into().map(scaled) {
        Some((value, "")) => format!("{value:.0} H/s"),
        Some((value, prefix)) => format!("{value:.2} {prefix}H/s"),
        None => "–".to_owned(),
    }
}

/// Such as `5.88 GiB` or `94 MiB`.
pub fn memory(bytes: u64) -> String {
    let mib = bytes as f64 / f64::from(1 << 20);
    if mib < 1024.0 {
        format!("{mib:.0} MiB")
    } else {
        format!("{:.2} GiB", mib / 1024.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn foreign_text_cannot_steer_a_terminal() {
        assert_eq!(printable("a\x1b[2J\r\nb\u{202e}c\0"), "a [2J  b c");
        assert_eq!(printable(&"é".repeat(1000)).chars().count(), 300);
    }

    #[test]
    fn figures_carry_their_units() {
        assert_eq!(hashrate(412.4), "412 H/s");
        assert_eq!(hashrate(999_999.0), "1.00 MH/s");
        assert_eq!(hashrate(None), "–");
        assert_eq!(memory(6_316_620_928), "5.88 GiB");
    }
}

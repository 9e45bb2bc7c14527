//! Reads a listing in Mesa's form: on each line an instruction, a semicolon, and its encoding.

use crate::machine::Line;
use anyhow::{Context, Result};

/// Returns the instructions, the first of which is at `start`. A line that is neither a label nor
/// an instruction is an error, since skipping one would look just like a fault in the kernel.
pub fn parse(listing: &str, start: u64) -> Result<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    for row in listing.lines().map(str::trim) {
        if row.is_empty() || row.starts_with("BB") && row.ends_with(':') {
            continue;
        }
        let repeats = row
            .strip_prefix("(then repeated ")
            .and_then(|it| it.split(' ').next());
        let (text, words, copies) = if let (Some(times), Some(last)) = (repeats, lines.last()) {
            (last.text.clone(), last.words.clone(), times.parse()?)
        } else {
            let unreadable = || format!("cannot read this line of the listing: {row}");
            let (text, encoding) = row.rsplit_once(';').with_context(unreadable)?;
            let words = encoding
                .split_whitespace()
                .map(|it| u32::from_str_radix(it, 16));
            let words = words
                .collect::<Result<Vec<_>, _>>()
                .with_context(unreadable)?;
            let text = match (text.trim(), &words[..]) {
                ("(invalid instruction)", &[word]) => swap_b16(word).with_context(unreadable)?,
                (text, _) => text.to_owned(),
            };
            (text, words, 1)
        };
        for _ in 0..copies {
            lines.push(Line {
                address: lines.last().map_or(start, Line::end),
                text: text.clone(),
                words: words.clone(),
            });
        }
    }
    Ok(lines)
}

/// Disassembles RDNA 3's `v_swap_b16`, which Mesa emits and its LLVM cannot read.
fn swap_b16(word: u32) -> Option<String> {
    const VOP1: u32 = 0x3f;
    const OPCODE: u32 = 102;
    let half = |field: u32| format!("v{}.{}", field & 127, ["l", "h"][field as usize >> 7 & 1]);
    let is_swap = word >> 25 == VOP1 && word >> 9 & 255 == OPCODE && word >> 8 & 1 == 1;
    is_swap.then(|| format!("v_swap_b16 {}, {}", half(word >> 17), half(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_count_literals_and_repeats() {
        let listing = " BB0:\n\ts_mov_b32 s3, 0x27fac ; be8300ff 00027fac\n\ts_nop 0 ; bf800000\n\
                       \t(then repeated 2 times)\nBB1:\n\ts_endpgm   ; bf810000\n";
        let lines = parse(listing, 256).unwrap();
        let found = Vec::from_iter(lines.iter().map(|it| (it.address, it.mnemonic())));
        let nops = [(264, "s_nop"), (268, "s_nop"), (272, "s_nop")];
        assert_eq!(
            found,
            [&[(256, "s_mov_b32")], &nops[..], &[(276, "s_endpgm")]].concat()
        );
    }

    #[test]
    fn only_the_swap_of_halves_may_be_undecoded() {
        let lines = parse("(invalid instruction) ; 7f04cd03", 0).unwrap();
        assert_eq!(lines[0].text, "v_swap_b16 v2.h, v3.l");
        assert!(parse("(invalid instruction) ; 7f04cf03", 0).is_err());
        assert!(parse("something else", 0).is_err());
    }
}

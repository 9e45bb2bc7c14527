//! Fields that are typed into.

use super::{Tone, labelled, note};
use crate::work::text;
use egui::{Margin, Response, TextEdit, Ui};

/// More than any address, login or URL.
const MAX_CHARACTERS: usize = 4096;

fn line<'a>(value: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(value)
        .hint_text(hint.to_owned())
        .char_limit(MAX_CHARACTERS)
        .margin(Margin::symmetric(10, 8))
        .desired_width(f32::INFINITY)
}

pub fn text_field(ui: &mut Ui, label: &str, hint: &str, value: &mut String) -> Response {
    labelled(ui, label, |ui| {
        ui.add(line(value, hint)).accessible_name(label)
    })
}

pub fn password_field(ui: &mut Ui, label: &str, hint: &str, value: &mut String) -> Response {
    labelled(ui, label, |ui| {
        ui.add(line(value, hint).password(true))
            .accessible_name(label)
    })
}

/// A field for a value that is not text. What cannot be parsed stays in the field with the reason,
/// and leaves `value` as it was.
pub fn parsed_field<T>(
    ui: &mut Ui,
    [label, hint]: [&str; 2],
    value: &mut T,
    show: impl Fn(&T) -> String,
    parse: impl Fn(&str) -> Result<T, String>,
) {
    /// What was typed, and the value that it stands in for.
    #[derive(Clone)]
    struct Draft {
        typed: String,
        shown: String,
    }

    let id = ui.make_persistent_id(("draft", label));
    let shown = show(value);
    let draft = ui.data(|data| data.get_temp::<Draft>(id));
    let mut typed = match draft {
        Some(draft) if draft.shown == shown => draft.typed,
        _ => shown,
    };
    let changed = text_field(ui, label, hint, &mut typed).changed();
    match parse(text::unquote(&typed)) {
        Ok(parsed) if changed => *value = parsed,
        Ok(_) => {}
        Err(why) => note(ui, Tone::Error, &why),
    }
    let shown = show(value);
    ui.data_mut(|data| data.insert_temp(id, Draft { typed, shown }));
}

/// An amount of money, or nothing.
pub fn price_field(ui: &mut Ui, label: &str, hint: &str, value: &mut Option<f64>) {
    let show = |price: &Option<f64>| price.map(|it| it.to_string()).unwrap_or_default();
    parsed_field(ui, [label, hint], value, show, parse_price);
}

fn parse_price(typed: &str) -> Result<Option<f64>, String> {
    let bare = typed.trim_matches(|c: char| c.is_whitespace() || "$€£¥₹₽".contains(c));
    if bare.is_empty() {
        return Ok(None);
    }
    if let Some((whole, part)) = bare.split_once(',')
        && part.len() == 3
        && whole.starts_with(|c| matches!(c, '1'..='9'))
    {
        return Err(format!(
            "Write {whole}{part} or {whole}.{part}, whichever you mean."
        ));
    }
    match bare.replace(',', ".").parse::<f64>() {
        Ok(price) if price.is_finite() && price >= 0.0 => Ok(Some(price)),
        _ => Err("Write a number, such as 0.25.".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_price;

    #[test]
    fn a_price_is_read_as_people_write_it_or_not_at_all() {
        for typed in ["0.25", "0,25", "0,250", ".25", "$0.25", "0,25 €"] {
            assert_eq!(parse_price(typed), Ok(Some(0.25)), "{typed}");
        }
        assert_eq!(parse_price(""), Ok(None));
        for typed in ["1,250", "1,250.00", "25c", "25¢", "-1", "NaN", "inf"] {
            assert!(parse_price(typed).is_err(), "{typed}");
        }
    }
}

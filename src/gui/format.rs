//! Formats hashrates, money and times for the window.

use super::widgets::DASH;
use crate::text;
use std::time::Duration;

/// Joins the parts of a line with middle dots.
pub fn dotted(parts: impl IntoIterator<Item = impl Into<String>>) -> String {
    Vec::<String>::from_iter(parts.into_iter().map(Into::into)).join(" · ")
}

pub fn or_dash<T>(value: Option<T>, write: impl FnOnce(T) -> String) -> String {
    value.map_or_else(|| DASH.to_owned(), write)
}

/// Returns a hashrate's digits and its unit.
pub fn rate_parts(rate: Option<f64>) -> (String, String) {
    let figure = text::hashrate(rate);
    (figure.digits(), figure.unit)
}

/// Formats the hashrate per watt, such as `182 kH/W`. Returns `None` if either figure is missing.
pub fn efficiency(rate: Option<f64>, watts: Option<f64>) -> Option<String> {
    let (value, prefix) = text::scaled(rate? / watts.filter(|&watts| watts > 0.0)?);
    Some(format!("{} {prefix}H/W", amount(value)))
}

/// Formats a number to three significant digits, or as a whole number from 100 up.
pub fn amount(value: f64) -> String {
    let decimals = if value > 0.0 {
        2.0 - value.log10().floor()
    } else {
        0.0
    };
    format!("{value:.*}", decimals.clamp(0.0, 8.0) as usize)
}

/// Formats an amount of money to the cent.
pub fn money(value: f64, currency: &str) -> String {
    in_currency(format!("{value:.2}"), currency)
}

/// Formats an amount of money with all its digits.
pub fn price(value: f64, currency: &str) -> String {
    in_currency(value.to_string(), currency)
}

/// Puts a currency's sign before the figure, or a code such as `CHF` after it.
fn in_currency(figure: String, currency: &str) -> String {
    match text::unquote(currency) {
        code if code.contains(char::is_alphabetic) => format!("{figure} {code}"),
        sign => format!("{sign}{figure}"),
    }
}

/// Formats a duration in seconds, in minutes, or from an hour up in its two largest units.
pub fn duration(duration: Duration) -> String {
    match duration.as_secs() {
        seconds @ ..60 => tr!(seconds, seconds),
        seconds @ ..3600 => tr!(minutes, minutes = seconds / 60),
        seconds @ ..86_400 => tr!(
            hours_and_minutes,
            hours = seconds / 3600,
            minutes = seconds / 60 % 60
        ),
        seconds => tr!(
            days_and_hours,
            days = seconds / 86_400,
            hours = seconds / 3600 % 24
        ),
    }
}

pub fn milliseconds(value: f64) -> String {
    format!("{value:.2} ms")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_short_and_honest() {
        assert_eq!(
            [1782.4, 12.345, 0.004_567, 0.0].map(amount),
            ["1782", "12.3", "0.00457", "0"]
        );
        assert_eq!([money(1.5, "€"), money(1.5, "CHF")], ["€1.50", "1.50 CHF"]);
        assert_eq!(efficiency(Some(30e6), Some(150.0)).unwrap(), "200 kH/W");
        assert_eq!(efficiency(Some(30e6), Some(0.0)), None);
        assert_eq!(duration(Duration::from_secs(3725)), "1 h 2 min");
    }
}

//! Formats hashrates, money, times and states for the window, in its language and its region's way.

use super::widgets::DASH;
use crate::{
    compute::Phase,
    config::currency,
    engine::{Bound, DailyEstimate, DeviceState, FigureOrigin, Market, MarketFigure, Snapshot},
    text::{self, DateForm, Describe, Figure, Formats, Language},
};
use chrono::NaiveDateTime;
use std::time::Duration;

pub fn region() -> &'static Formats {
    &Language::of_window().formats
}

pub fn number(value: f64, decimals: usize) -> String {
    text::rounded(value, decimals).localized()
}

pub fn money(value: f64, currency: &str) -> String {
    currency::amount(value, currency, region())
}

pub fn in_currency(figure: Figure, currency: &str) -> String {
    currency::beside(&figure.localized(), currency, region())
}

pub fn moment(when: impl Into<NaiveDateTime>, form: DateForm) -> String {
    region().date(when.into(), form)
}

/// Says what a device is doing, in words that need no knowledge of mining. The log has the technical ones.
pub fn device_state(state: &DeviceState) -> String {
    match state {
        DeviceState::Working(Phase::Tuning(_)) => tr!(mining_while_tuning).to_owned(),
        DeviceState::Working(Phase::Idle | Phase::Mining) => state.localized(),
        DeviceState::Working(phase) => tr!(getting_ready, activity = phase.activity()),
        DeviceState::AwaitingPeriod(_) => tr!(waiting_a_few_minutes).to_owned(),
        DeviceState::Failed(_) => tr!(stopped_after_failures).to_owned(),
        _ => state.localized(),
    }
}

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
    (region().number(&figure.digits()), figure.unit)
}

/// Returns the hashrates that stand for the whole PC: the total, or one for each algorithm with its coin's ticker.
pub fn headline_rates(snapshot: &Snapshot) -> Vec<(f64, Option<&str>)> {
    let mut rates = Vec::new();
    for (run, rate) in snapshot.rates_by_algorithm() {
        let is_mixed = snapshot.runs_in_use().any(|it| it.1.algo != run.algo);
        let name = run.coin.as_ref().map_or(run.algo.title(), |it| &*it.ticker);
        rates.push((rate, is_mixed.then_some(name)));
    }
    rates
}

/// Formats the hashes per joule, such as `182 kH/J`. Returns `None` if either figure is missing.
pub fn efficiency(rate: Option<f64>, watts: Option<f64>) -> Option<String> {
    let (value, prefix) = text::scaled(rate? / watts.filter(|&watts| watts > 0.0)?);
    Some(format!("{} {prefix}H/J", amount(value)))
}

/// Formats a number to three significant digits, or as a whole number from 100 up.
pub fn amount(value: f64) -> String {
    let decimals = if value > 0.0 {
        2.0 - value.log10().floor()
    } else {
        0.0
    };
    number(value, decimals.clamp(0.0, 8.0) as usize)
}

/// Formats an amount of money with "at least" or "at most" if a part of it is unknown.
pub fn bounded(amount: f64, bound: Bound, currency: &str) -> String {
    let amount = money(amount, currency);
    match bound {
        Bound::About => amount,
        Bound::AtLeast => tr!(at_least, amount),
        Bound::AtMost => tr!(at_most, amount),
    }
}

/// Says what an estimate comes to: its profit or loss, or else its income.
pub fn outcome(estimate: &DailyEstimate, currency: &str) -> Option<String> {
    Some(match estimate.profit() {
        Some((loss, Bound::About)) if loss < 0.0 => {
            tr!(loss_after_power, amount = money(-loss, currency))
        }
        Some((loss, _)) if loss < 0.0 => tr!(
            loss_after_power,
            amount = bounded(-loss, Bound::AtLeast, currency)
        ),
        Some((profit, bound)) => tr!(
            profit_after_power,
            amount = bounded(profit, bound, currency)
        ),
        None => {
            let (income, bound) = estimate.income?;
            tr!(
                worth_before_power,
                amount = bounded(income, bound, currency)
            )
        }
    })
}

/// Formats an amount of money with all its digits.
pub fn price(value: f64, currency: &str) -> String {
    in_currency(text::exact(value), currency)
}

pub fn coins(amount: f64, ticker: &str) -> String {
    format!("{} {ticker}", text::coins(amount).localized())
}

/// Says how long ago a time in seconds since 1970 was.
pub fn age(time: i64) -> String {
    match chrono::Utc::now().timestamp().saturating_sub(time) {
        ..60 => tr!(just_now).to_owned(),
        seconds @ ..172_800 => tr!(
            time_ago,
            time = duration(Duration::from_secs(seconds as u64))
        ),
        seconds => tr!(days_ago, days = seconds as u64 / 86_400),
    }
}

/// Returns the local date of a time in seconds since 1970.
pub fn date(time: i64) -> String {
    let local = chrono::DateTime::from_timestamp(time, 0)
        .unwrap_or_default()
        .with_timezone(&chrono::Local)
        .naive_local();
    moment(local, DateForm::Day)
}

/// Says where a coin's price and difficulty are from, and how old they are.
pub fn market(market: &Market, currency: &str) -> Vec<String> {
    let origin = |it: MarketFigure| match (it.origin, it.time) {
        (_, None) => tr!(typed).to_owned(),
        (FigureOrigin::Typed, Some(time)) => tr!(typed_on, date = date(time)),
        (FigureOrigin::LookedUp, Some(time)) => tr!(looked_up, age = age(time)),
        (FigureOrigin::Jobs, Some(time)) => tr!(from_the_pool, age = age(time)),
    };
    let price = market.price.map(|it| {
        tr!(
            price_and_origin,
            price = match it.value {
                0.1.. => money(it.value, currency),
                _ => in_currency(text::coins(it.value), currency),
            },
            origin = origin(it)
        )
    });
    price
        .into_iter()
        .chain(
            market
                .hashes_per_block
                .map(|it| tr!(difficulty_origin, origin = origin(it))),
        )
        .collect()
}

/// Returns the time that an estimate's day has, if a schedule makes that less than 24 hours.
pub fn scheduled_time(estimate: &DailyEstimate) -> Option<String> {
    (estimate.hours < 24.0)
        .then(|| duration(Duration::from_mins((estimate.hours * 60.0).round() as u64)))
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
    number(value, 2) + " ms"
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
        assert_eq!(efficiency(Some(30e6), Some(150.0)).unwrap(), "200 kH/J");
        assert_eq!(efficiency(Some(30e6), Some(0.0)), None);
        assert_eq!(duration(Duration::from_secs(3725)), "1 h 2 min");
    }
}

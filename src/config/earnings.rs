//! Estimates what a day of mining earns and what it costs.

use super::{Coin, Settings, coins::DAY_SECONDS};
use crate::work::Job;

/// The relation of a figure to the true value, a part of which may be unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    About,
    AtLeast,
    AtMost,
}

/// The power that the cards report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerDraw {
    pub watts: f64,
    /// Whether some card in use reports nothing, or only its chip's power.
    pub is_partial: bool,
}

/// The expected earnings and cost of an average day under the user's schedule. A figure is `None`
/// if something that it needs is unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyEstimate {
    pub hours: f64,
    pub coins: Option<(f64, Bound)>,
    pub income: Option<(f64, Bound)>,
    pub cost: Option<(f64, Bound)>,
}

impl DailyEstimate {
    /// Makes an estimate that has only the cost. [`Self::earning`] adds the income.
    pub fn new(settings: &Settings, power: Option<PowerDraw>) -> Self {
        let hours = settings.rules.schedule.hours_a_day();
        let cost = |(power, tariff): (PowerDraw, f64)| {
            let bound = if power.is_partial {
                Bound::AtLeast
            } else {
                Bound::About
            };
            (power.watts * hours / 1000.0 * tariff, bound)
        };
        Self {
            hours,
            coins: None,
            income: None,
            cost: power.zip(settings.tariff).map(cost),
        }
    }

    /// Adds what `hashrate` earns at the network target of `job`, which must be a job of `coin`.
    /// Transaction fees are left out.
    pub fn earning(
        mut self,
        settings: &Settings,
        coin: &Coin,
        job: &Job,
        hashrate: f64,
        fee_percent: Option<f64>,
    ) -> Self {
        let hashes = hashrate * DAY_SECONDS * self.hours / 24.0;
        let kept = 1.0 - fee_percent.unwrap_or(0.0) / 100.0;
        let bound = fee_percent.map_or(Bound::AtMost, |_| Bound::About);
        self.coins = (job.network_target.zip(coin.reward.as_ref())).map(|(network, reward)| {
            (
                hashes / network.difficulty() * reward.at(job.height.unwrap_or_default()) * kept,
                bound,
            )
        });
        let price = settings.accounts.get(&coin.ticker).and_then(|it| it.price);
        self.income = (self.coins.zip(price)).map(|((coins, bound), price)| (coins * price, bound));
        self
    }

    /// Returns the profit, which is negative for a loss.
    pub fn profit(&self) -> Option<(f64, Bound)> {
        let ((income, of_income), (cost, of_cost)) = (self.income?, self.cost?);
        let is_whole = of_income == Bound::About && of_cost == Bound::About;
        Some((
            income - cost,
            if is_whole {
                Bound::About
            } else {
                Bound::AtMost
            },
        ))
    }
}

//! What a day of mining is expected to bring, and to cost.

use super::{Coin, Settings, coins::DAY_SECONDS};
use crate::work::Target;

/// Each figure is for one day, and `None` if something that it needs is unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Earnings {
    pub income: Option<f64>,
    cost: Option<f64>,
}

impl Coin {
    /// The average after the pool's fee, at this network target and without transaction fees.
    pub fn coins_a_day(
        &self,
        hashrate: f64,
        height: u64,
        network: Target,
        fee_percent: f64,
    ) -> Option<f64> {
        let blocks = hashrate * DAY_SECONDS / network.difficulty();
        Some(blocks * self.reward?.at(height) * (1.0 - fee_percent / 100.0))
    }
}

impl Settings {
    pub fn cost_a_day(&self, watts: f64) -> Option<f64> {
        Some(watts * 24.0 / 1000.0 * self.tariff?)
    }
}

impl Earnings {
    pub fn new(settings: &Settings, coin: &Coin, coins: f64, watts: Option<f64>) -> Self {
        let price = settings.accounts.get(&coin.ticker).and_then(|it| it.price);
        Self {
            income: price.map(|price| price * coins),
            cost: watts.and_then(|watts| settings.cost_a_day(watts)),
        }
    }

    /// Negative for a loss.
    pub fn profit(&self) -> Option<f64> {
        Some(self.income? - self.cost?)
    }
}

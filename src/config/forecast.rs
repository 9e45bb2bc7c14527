//! Which coins fit a card, and roughly until when.

use super::{Catalog, Coin};
use crate::{
    compute::{DriverOptions, Fit},
    opencl::{Device, DeviceKind},
    text::memory,
};
use chrono::{Days, NaiveDate};
use std::fmt;

/// How far ahead a DAG's growth is followed.
const HORIZON_DAYS: u64 = 3650;

/// How a coin's estimated DAG suits a device. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FitForecast {
    /// `until` is `None` if no end is in sight.
    Fits {
        fit: Fit,
        until: Option<NaiveDate>,
    },
    /// Mines, with rows missing.
    Slow(Fit),
    TooSmall(Fit),
    /// Stores no DAG, so every coin runs and none runs well.
    Processor,
    /// The coin needs next to no memory.
    NoDag,
    /// The coin has no dated height.
    Unknown,
}

impl Coin {
    pub fn forecast(
        &self,
        device: &Device,
        options: &DriverOptions,
        today: NaiveDate,
    ) -> FitForecast {
        let fit_after = |days| {
            let height = self.height_on(today + Days::new(days))?;
            let algo = self.algorithm.dag()?;
            Some(Fit::of(device, algo, &algo.epoch(height)?, options))
        };
        match fit_after(0) {
            _ if device.kind == DeviceKind::Cpu => FitForecast::Processor,
            None if self.algorithm.dag().is_none() => FitForecast::NoDag,
            None => FitForecast::Unknown,
            Some(fit) if fit.too_small => FitForecast::TooSmall(fit),
            Some(fit) if !fit.is_whole() => FitForecast::Slow(fit),
            Some(fit) => {
                let weeks: Vec<_> = (0..HORIZON_DAYS).step_by(7).collect();
                let whole = |&days: &u64| fit_after(days).is_some_and(|fit| fit.is_whole());
                let end = weeks.get(weeks.partition_point(whole));
                let until = end.map(|&days| today + Days::new(days));
                FitForecast::Fits { fit, until }
            }
        }
    }
}

impl Catalog {
    /// The first coin that has a preset and that fits every one of `devices` for half a year, or
    /// failing that, today. A coin with a caution comes after all others.
    pub fn propose(
        &self,
        devices: &[&Device],
        options: &DriverOptions,
        today: NaiveDate,
    ) -> Option<&Coin> {
        let searches = [(false, 183), (false, 0), (true, 183), (true, 0)];
        searches.into_iter().find_map(|(has_caution, days)| {
            let date = today + Days::new(days);
            self.coins.iter().find(|coin| {
                let fits = |it: &&Device| coin.forecast(it, options, date).fits();
                coin.caution.is_some() == has_caution
                    && self.presets(coin).next().is_some()
                    && devices.iter().all(fits)
            })
        })
    }
}

impl FitForecast {
    pub fn is_too_large(&self) -> bool {
        matches!(self, Self::Slow(_) | Self::TooSmall(_))
    }

    fn fits(&self) -> bool {
        matches!(self, Self::Fits { .. } | Self::NoDag)
    }
}

impl fmt::Display for FitForecast {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fits { fit, until } => {
                write!(f, "Needs {} and fits", memory(fit.need))?;
                match until {
                    Some(date) => write!(f, " until about {}.", date.format("%B %Y")),
                    None => write!(f, "."),
                }
            }
            Self::Slow(fit) | Self::TooSmall(fit) if fit.has_room() => write!(
                f,
                "Needs {}, but a limit on buffers or on the DAG lets this card store only {:.0}% of it.",
                memory(fit.need),
                (fit.layout.stored_fraction() * 100.0).floor()
            ),
            Self::Slow(fit) => write!(
                f,
                "Needs {} and this card has {}: expect {:.0}% of its full speed.",
                memory(fit.need),
                memory(fit.have),
                fit.expected_speed() * 100.0
            ),
            Self::TooSmall(fit) if fit.expected_speed() >= 0.01 => write!(
                f,
                "Needs {} and this card has {}: it would make only {:.0}% of its speed, at full power.",
                memory(fit.need),
                memory(fit.have),
                fit.expected_speed() * 100.0
            ),
            Self::TooSmall(fit) => write!(
                f,
                "Needs {} and this card has {}: it does not fit.",
                memory(fit.need),
                memory(fit.have)
            ),
            Self::Processor => write!(f, "Runs on a processor, far too slowly to earn anything."),
            Self::NoDag => write!(f, "Needs almost no memory, and fits."),
            Self::Unknown => write!(f, "Its size is unknown until a pool sends a job."),
        }
    }
}

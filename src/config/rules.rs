//! When mining gives way: the user's choices. `engine::rules` and `engine::guard` apply them.

use chrono::{Datelike, NaiveDateTime, NaiveTime, Timelike, Weekday};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Rules only ever pause mining that the user started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub only_when_away: bool,
    /// How long without input counts as away.
    pub away_minutes: u32,
    /// Any program that fills the screen counts.
    pub pause_for_games: bool,
    /// Names of executables. Folders, letter case and `.exe` make no difference.
    pub pause_for_programs: Vec<String>,
    pub pause_on_battery: bool,
    pub schedule: Schedule,
    pub guard: TemperatureGuard,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            only_when_away: false,
            away_minutes: 5,
            pause_for_games: true,
            pause_for_programs: Vec::new(),
            pause_on_battery: true,
            schedule: Schedule::default(),
            guard: TemperatureGuard::default(),
        }
    }
}

impl Rules {
    /// For a command that should run until it is interrupted.
    pub fn guard_only() -> Self {
        Self {
            pause_for_games: false,
            pause_on_battery: false,
            ..Self::default()
        }
    }
}

/// The times of the week at which mining is allowed, by the local clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Schedule {
    pub enabled: bool,
    pub spans: Vec<Span>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            enabled: false,
            spans: vec![Span::default()],
        }
    }
}

/// Begins on each of `days` at `from`. If `until` is not later, it ends on the next day, so equal
/// times make 24 hours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Span {
    pub days: Vec<Weekday>,
    pub from: NaiveTime,
    pub until: NaiveTime,
}

/// Every night.
impl Default for Span {
    fn default() -> Self {
        use Weekday::*;
        Self {
            days: vec![Mon, Tue, Wed, Thu, Fri, Sat, Sun],
            from: const { NaiveTime::from_hms_opt(23, 0, 0).unwrap() },
            until: const { NaiveTime::from_hms_opt(7, 0, 0).unwrap() },
        }
    }
}

impl Span {
    fn covers(&self, moment: NaiveDateTime) -> bool {
        let (day, time) = (moment.weekday(), moment.time());
        let began_today = self.days.contains(&day) && time >= self.from;
        if self.from < self.until {
            began_today && time < self.until
        } else {
            began_today || (self.days.contains(&day.pred()) && time < self.until)
        }
    }
}

impl Schedule {
    pub fn allows(&self, moment: NaiveDateTime) -> bool {
        !self.enabled || self.spans.iter().any(|span| span.covers(moment))
    }

    /// The hours that the schedule allows, as an average over the week. Spans may overlap.
    pub fn hours_a_day(&self) -> f64 {
        const DAY: u32 = 24 * 3600;
        if !self.enabled {
            return 24.0;
        }
        let mut stretches = Vec::new();
        for span in &self.spans {
            let [from, until] = [span.from, span.until].map(|it| it.num_seconds_from_midnight());
            let length = if from < until {
                until - from
            } else {
                until + DAY - from
            };
            for day in &span.days {
                let start = day.num_days_from_monday() * DAY + from;
                // Sunday night runs on into Monday.
                stretches.push((start, (start + length).min(7 * DAY)));
                stretches.push((0, (start + length).saturating_sub(7 * DAY)));
            }
        }
        stretches.sort_unstable();
        let (mut seconds, mut reached) = (0, 0);
        for (start, end) in stretches {
            seconds += end.saturating_sub(start.max(reached));
            reached = reached.max(end);
        }
        f64::from(seconds) / 3600.0 / 7.0
    }

    /// When a span next begins. `None` if no span has a day.
    pub fn next_start(&self, after: NaiveDateTime) -> Option<NaiveDateTime> {
        let starts_on = |date: chrono::NaiveDate| {
            self.spans
                .iter()
                .filter(move |span| span.days.contains(&date.weekday()))
                .map(move |span| date.and_time(span.from))
        };
        let week = after.date().iter_days().take(8);
        week.flat_map(starts_on)
            .filter(|&start| start > after)
            .min()
    }
}

/// Mining slows above a limit, in °C, and pauses a little further up. A card's own critical
/// temperature lowers a limit that is too near it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TemperatureGuard {
    pub enabled: bool,
    /// The temperature that most tools show as the GPU's.
    pub edge_limit: u8,
    /// The hottest spot on the chip.
    pub junction_limit: u8,
    pub memory_limit: u8,
}

impl TemperatureGuard {
    /// What a limit can be set to.
    pub const LIMITS: RangeInclusive<u8> = 40..=110;
}

impl Default for TemperatureGuard {
    fn default() -> Self {
        Self {
            enabled: true,
            edge_limit: 83,
            junction_limit: 100,
            memory_limit: 96,
        }
    }
}

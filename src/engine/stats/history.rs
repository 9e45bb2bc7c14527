//! Hashrates at three resolutions, kept across restarts. Space is bounded by a count of points and
//! never by the clock, so that mining under a wrong date erases nothing.

use crate::{bounded::push_bounded, config, opencl::DeviceKey, os::Paths};
use anyhow::ensure;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, VecDeque},
    fs,
    io::{self, Read},
    path::PathBuf,
};

const FORMAT: u32 = 1;
const MARKS_OF_A_KIND: usize = 500;
const MAX_DEVICES: usize = 64;
/// This is several times the file of the most devices with the most points.
const MAX_FILE_BYTES: u64 = 32 << 20;
/// No rig comes near this rate, and the plot's arithmetic is safe below it.
const MAX_RATE: f64 = 1e18;

/// A length of time that the hashrate plot can show, each with a resolution of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlotSpan {
    #[default]
    FiveMinutes,
    Hour,
    Day,
}

impl PlotSpan {
    pub const ALL: [Self; 3] = [Self::FiveMinutes, Self::Hour, Self::Day];

    pub fn seconds(self) -> i64 {
        [300, 3600, 86_400][self as usize]
    }

    /// Returns the seconds that one point covers.
    pub fn step(self) -> i64 {
        [1, 15, 300][self as usize]
    }

    /// Returns how many points are kept. It is twice as many as are shown, so that points with a
    /// wrong date push none of those out.
    fn capacity(self) -> usize {
        2 * (self.seconds() / self.step()) as usize
    }
}

/// One point of the plot: the mean of `samples` hashrate readings. Times are seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Point {
    time: i64,
    rate: f64,
    samples: u32,
}

/// The hashrate over time of one device or of all, with a list of points for each [`PlotSpan`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series([VecDeque<Point>; 3]);

impl Series {
    fn record(&mut self, now: i64, rate: f64) {
        for (span, points) in PlotSpan::ALL.into_iter().zip(&mut self.0) {
            let time = now - now.rem_euclid(span.step());
            match points.iter_mut().rfind(|point| point.time == time) {
                Some(point) => {
                    point.samples = point.samples.saturating_add(1);
                    point.rate += (rate - point.rate) / f64::from(point.samples);
                }
                None => push_bounded(
                    points,
                    Point {
                        time,
                        rate,
                        samples: 1,
                    },
                    span.capacity(),
                ),
            }
        }
    }

    /// Drops what no Hearth would have written: impossible rates, and points past the capacity.
    fn drop_invalid(&mut self) {
        for (span, points) in PlotSpan::ALL.into_iter().zip(&mut self.0) {
            points.retain(|point| (0.0..MAX_RATE).contains(&point.rate));
            points.drain(..points.len().saturating_sub(span.capacity()));
        }
    }

    /// Returns `[seconds from now, H/s]` points, as one line for each stretch of mining.
    pub fn lines(&self, span: PlotSpan, now: i64) -> Vec<Vec<[f64; 2]>> {
        let mut points: Vec<_> = self.0[span as usize]
            .iter()
            .filter(|point| (now - span.seconds()..=now).contains(&point.time))
            .map(|point| [(point.time - now) as f64, point.rate])
            .collect();
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        // Readings come about once a second, so the finest span can miss a point.
        let longest_step = span.step().max(2) as f64;
        points
            .chunk_by(|a, b| b[0] - a[0] <= longest_step)
            .map(<[_]>::to_vec)
            .collect()
    }
}

/// A kind of event that is marked on the plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Share,
    Rejection,
    Pause,
    NewProgram,
}

/// The data behind the plot: the hashrate over time of each device and of all, and the marks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub total: Series,
    pub gpus: BTreeMap<DeviceKey, Series>,
    marks: BTreeMap<Mark, VecDeque<i64>>,
}

/// The content of `history.json`, with the version of its format.
#[derive(Serialize, Deserialize)]
struct HistoryFile<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

impl History {
    /// Records the rates of the devices that are hashing. `now` is seconds since 1970.
    pub fn record(&mut self, now: i64, rates: &[(DeviceKey, f64)]) {
        if self.gpus.len() >= MAX_DEVICES {
            self.gpus
                .retain(|key, _| rates.iter().any(|(hashing, _)| hashing == key));
        }
        for (key, rate) in rates {
            self.gpus.entry(key.clone()).or_default().record(now, *rate);
        }
        if !rates.is_empty() {
            self.total
                .record(now, rates.iter().map(|(_, rate)| rate).sum());
        }
    }

    pub fn mark(&mut self, now: i64, mark: Mark) {
        let times = self.marks.entry(mark).or_default();
        if times.back() != Some(&now) {
            push_bounded(times, now, MARKS_OF_A_KIND);
        }
    }

    /// Returns the times at which `mark` happened within `span`, in seconds from now.
    pub fn marks(&self, mark: Mark, span: PlotSpan, now: i64) -> impl Iterator<Item = f64> {
        (self.marks.get(&mark).into_iter().flatten())
            .filter(move |time| (now - span.seconds()..=now).contains(time))
            .map(move |time| (time - now) as f64)
    }

    pub(super) fn file(paths: &Paths) -> PathBuf {
        paths.data.join("history.json")
    }

    pub(super) fn load(paths: &Paths) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        match fs::File::open(Self::file(paths)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            file => file?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?,
        };
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "it is far too large");
        let HistoryFile { format, .. } = serde_json::from_slice::<HistoryFile<()>>(&bytes)?;
        ensure!(format <= FORMAT, "a newer Hearth wrote it");
        let mut history = serde_json::from_slice::<HistoryFile<Self>>(&bytes)?.content;
        (history.gpus.values_mut().chain([&mut history.total])).for_each(Series::drop_invalid);
        Ok(history)
    }

    pub(super) fn save(&self, paths: &Paths) -> anyhow::Result<()> {
        let stored = HistoryFile {
            format: FORMAT,
            content: self,
        };
        Ok(config::write_private(
            &Self::file(paths),
            &serde_json::to_vec(&stored)?,
        )?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: i64 = 1_800_000_000;

    fn two_cards(rate: f64) -> [(DeviceKey, f64); 2] {
        ["a", "b"].map(|key| (DeviceKey(key.into()), rate))
    }

    #[test]
    fn a_pause_is_a_gap_and_the_total_is_the_sum() {
        let mut history = History::default();
        for second in (0..10).chain(40..50) {
            history.record(START + second, &two_cards(5.0));
        }
        let lines = history.total.lines(PlotSpan::FiveMinutes, START + 49);
        assert_eq!(lines.iter().map(Vec::len).collect::<Vec<_>>(), [10, 10]);
        assert!(lines.concat().iter().all(|point| point[1] == 10.0));
        assert_eq!(history.total.lines(PlotSpan::Day, START), [[[0.0, 10.0]]]);
    }

    #[test]
    fn space_is_bounded_even_when_the_clock_goes_back() {
        let mut history = History::default();
        for minute in (0..3000).chain(2000..2100) {
            history.record(START + minute * 60, &two_cards(1.0));
            history.mark(START + minute * 60, Mark::Share);
        }
        for points in &history.total.0 {
            assert!(points.len() <= 600);
        }
        assert_eq!(history.marks[&Mark::Share].len(), MARKS_OF_A_KIND);
    }

    #[test]
    fn mining_under_a_wrong_clock_erases_nothing() {
        let (mut day, now) = (History::default(), START + 86_400);
        for minute in 0..=1440 {
            day.record(START + minute * 60, &two_cards(1.0));
        }
        for error in [2 * 86_400, -25 * 365 * 86_400, -2 * 3600] {
            let mut history = day.clone();
            for second in 0..600 {
                history.record(now + error + second, &two_cards(1.0));
            }
            assert_eq!(
                history.total.lines(PlotSpan::Day, now),
                day.total.lines(PlotSpan::Day, now)
            );
        }
    }

    #[test]
    fn an_impossible_point_is_dropped_and_the_rest_opens() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let points = [(START, 1.7e308), (i64::MIN, 1.0), (START - 1, 2.5)].map(
            |(time, rate)| serde_json::json!({"time": time, "rate": rate, "samples": u32::MAX}),
        );
        let file =
            serde_json::json!({"format": 1, "total": [points, [], []], "gpus": {}, "marks": {}});
        fs::write(History::file(&paths), file.to_string()).unwrap();
        let mut history = History::load(&paths).unwrap();
        history.total.record(START - 1, 2.5);
        assert_eq!(
            history.total.lines(PlotSpan::FiveMinutes, START),
            [[[-1.0, 2.5]]]
        );
    }

    #[test]
    fn the_released_file_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let released = include_str!("../../../tests/released/history.json");
        fs::write(History::file(&paths), released).unwrap();
        let history = History::load(&paths).unwrap();
        assert_eq!(history.gpus.len(), 2);
        assert_eq!(history.total.0.each_ref().map(VecDeque::len), [27, 3, 1]);
        let end = 1_798_585_743;
        assert_eq!(
            history.total.lines(PlotSpan::Day, end)[0][0][1].round(),
            26.0
        );
        let count = |mark| history.marks(mark, PlotSpan::Hour, end).count();
        assert_eq!([Mark::Share, Mark::NewProgram].map(count), [10, 1]);
    }

    #[test]
    fn format_1_opens_and_a_newer_one_is_refused() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let series = r#"[[{"time":1800000000,"rate":2.5,"samples":1}],[],[]]"#;
        let text = format!(
            r#"{{"format":1,"total":{series},"gpus":{{"a":{series}}},"marks":{{"Rejection":[1],"Pause":[1800000000]}}}}"#
        );
        fs::write(History::file(&paths), &text).unwrap();
        let history = History::load(&paths).unwrap();
        assert_eq!(
            history.total.lines(PlotSpan::FiveMinutes, START),
            [[[0.0, 2.5]]]
        );
        assert_eq!(history.marks(Mark::Pause, PlotSpan::Hour, START).count(), 1);
        history.save(&paths).unwrap();
        assert_eq!(History::load(&paths).unwrap(), history);

        fs::write(History::file(&paths), r#"{"format":2,"other":[]}"#).unwrap();
        assert!(
            History::load(&paths)
                .unwrap_err()
                .to_string()
                .contains("newer")
        );
    }
}

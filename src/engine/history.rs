//! Hashrates of the last day at three resolutions, in bounded space, kept across restarts.

use crate::{cl::DeviceKey, os::Paths};
use anyhow::ensure;
use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, VecDeque},
    fs,
    io::{self, Write},
    path::PathBuf,
};

const FORMAT: u32 = 1;
const MARKS_OF_A_KIND: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    FiveMinutes,
    Hour,
    Day,
}

impl Span {
    pub const ALL: [Self; 3] = [Self::FiveMinutes, Self::Hour, Self::Day];

    pub fn seconds(self) -> i64 {
        [300, 3600, 86_400][self as usize]
    }

    /// The seconds that one point covers.
    pub fn step(self) -> i64 {
        [1, 15, 300][self as usize]
    }
}

/// The mean of `samples` readings. Times are seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Point {
    time: i64,
    rate: f64,
    samples: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series([VecDeque<Point>; 3]);

impl Series {
    fn record(&mut self, now: i64, rate: f64) {
        for (span, points) in Span::ALL.into_iter().zip(&mut self.0) {
            let time = now - now.rem_euclid(span.step());
            match points.back_mut() {
                Some(last) if last.time == time => {
                    last.samples += 1;
                    last.rate += (rate - last.rate) / f64::from(last.samples);
                }
                _ => points.push_back(Point {
                    time,
                    rate,
                    samples: 1,
                }),
            }
        }
    }

    /// Drops what is too old, and what lies in the future because the clock was set back.
    fn trim(&mut self, now: i64) {
        for (span, points) in Span::ALL.into_iter().zip(&mut self.0) {
            points.retain(|point| (now - span.seconds()..=now).contains(&point.time));
        }
    }

    /// `[seconds from now, H/s]` points, as one line for each stretch of mining.
    pub fn lines(&self, span: Span, now: i64) -> Vec<Vec<[f64; 2]>> {
        let points: Vec<_> = self.0[span as usize]
            .iter()
            .filter(|point| point.time >= now - span.seconds())
            .map(|point| [(point.time - now) as f64, point.rate])
            .collect();
        // Readings come about once a second, so the finest span can miss a point.
        let longest_step = span.step().max(2) as f64;
        points
            .chunk_by(|a, b| b[0] - a[0] <= longest_step)
            .map(<[_]>::to_vec)
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Share,
    Rejection,
    Pause,
    NewProgram,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub total: Series,
    pub gpus: BTreeMap<DeviceKey, Series>,
    marks: BTreeMap<Mark, VecDeque<i64>>,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

impl History {
    /// Takes the rates of the devices that are hashing. `now` is seconds since 1970.
    pub fn record(&mut self, now: i64, rates: &[(DeviceKey, f64)]) {
        self.total.trim(now);
        self.gpus.retain(|_, series| {
            series.trim(now);
            *series != Series::default()
        });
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
            super::push_bounded(times, now, MARKS_OF_A_KIND);
        }
    }

    /// When `mark` happened within `span`, in seconds from now.
    pub fn marks(&self, mark: Mark, span: Span, now: i64) -> impl Iterator<Item = f64> {
        (self.marks.get(&mark).into_iter().flatten())
            .filter(move |time| (now - span.seconds()..=now).contains(time))
            .map(move |time| (time - now) as f64)
    }

    pub(super) fn file(paths: &Paths) -> PathBuf {
        paths.data.join("history.json")
    }

    pub(super) fn load(paths: &Paths) -> anyhow::Result<Self> {
        let bytes = match fs::read(Self::file(paths)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            other => other?,
        };
        let Stored { format, .. } = serde_json::from_slice::<Stored<()>>(&bytes)?;
        ensure!(format <= FORMAT, "a newer Hearth wrote it");
        Ok(serde_json::from_slice::<Stored<Self>>(&bytes)?.content)
    }

    pub(super) fn save(&self, paths: &Paths) -> io::Result<()> {
        fs::create_dir_all(&paths.data)?;
        let mut file = AtomicWriteFile::open(Self::file(paths))?;
        file.write_all(&serde_json::to_vec(&Stored {
            format: FORMAT,
            content: self,
        })?)?;
        file.commit()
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
        let lines = history.total.lines(Span::FiveMinutes, START + 49);
        assert_eq!(lines.iter().map(Vec::len).collect::<Vec<_>>(), [10, 10]);
        assert!(lines.concat().iter().all(|point| point[1] == 10.0));
        assert_eq!(history.total.lines(Span::Day, START), [[[0.0, 10.0]]]);
    }

    #[test]
    fn space_is_bounded_even_when_the_clock_goes_back() {
        let mut history = History::default();
        for minute in (0..3000).chain(2000..2100) {
            history.record(START + minute * 60, &two_cards(1.0));
            history.mark(START + minute * 60, Mark::Share);
        }
        for points in &history.total.0 {
            assert!(points.len() <= 301);
            assert!(points.iter().is_sorted_by_key(|point| point.time));
        }
        assert_eq!(history.marks[&Mark::Share].len(), MARKS_OF_A_KIND);
    }

    #[test]
    fn format_1_opens_and_a_newer_one_is_refused() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let series = r#"[[{"time":1800000000,"rate":2.5,"samples":1}],[],[]]"#;
        let text = format!(
            r#"{{"format":1,"total":{series},"gpus":{{"a":{series}}},"marks":{{"Pause":[1800000000]}}}}"#
        );
        fs::write(History::file(&paths), &text).unwrap();
        let history = History::load(&paths).unwrap();
        assert_eq!(
            history.total.lines(Span::FiveMinutes, START),
            [[[0.0, 2.5]]]
        );
        assert_eq!(history.marks(Mark::Pause, Span::Hour, START).count(), 1);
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

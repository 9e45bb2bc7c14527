//! Finds the best variant of the search kernel by mining with one after another.

use super::{Goal, variants::VariantChoices};
use crate::{
    algo::{Algo, KernelSpec, Lanes, Purpose, Sources, Variant},
    opencl::{Device, Program},
    os::{FileCache, Paths},
};
use std::time::{Duration, Instant};

/// The longest that tuning takes. It leaves a second to switch to the winner within the promised
/// 20.
const BUDGET: Duration = Duration::from_secs(19);
/// A variant must beat the best by this factor, which is more than measurements scatter.
const MARGIN: f64 = 1.003;
/// This many runners-up are timed again at the end, beside the best and for longer. A card at its power
/// limit runs faster just after each compile's stall, so the first timings can be off by some percent.
const RUNNERS_UP: usize = 3;
/// The time that this final needs.
const FINAL_LENGTH: Duration = Duration::from_secs(7);

/// A search for the best kernel variant, which changes one setting at a time and keeps each change
/// that helps.
pub struct Tuner {
    goal: Goal,
    started: Instant,
    best: Variant,
    /// The best variant's score, or `None` until it has been timed on this program.
    best_score: Option<Score>,
    /// The changes left to try, next first.
    changes: Vec<VariantChange>,
    every_change: Vec<VariantChange>,
    tried: Vec<Variant>,
    /// Each timed variant's score, over that of the first.
    standings: Vec<(Variant, f64)>,
    /// How often the list of changes has been begun.
    passes: u32,
    /// Whether the search is over, and the runners-up are being timed again.
    is_in_final: bool,
    sample: TunerSample,
}

/// How well a variant did: its hashes for each second, or for each joule.
#[derive(Clone, Copy)]
struct Score {
    in_kernel: f64,
    /// The score with the usual gap between launches counted. That gap scatters with the PC's load, so
    /// only the number of queues is judged by it.
    with_gaps: f64,
}

/// A new value for one setting of a kernel variant.
#[derive(Clone, Copy)]
enum VariantChange {
    Lanes(Lanes),
    GroupSize(u32),
    Unroll(u32),
    InFlight(u32),
    Queues(u32),
    /// All settings at once, as those of a runner-up.
    All(Variant),
}

impl VariantChange {
    fn apply(self, mut variant: Variant) -> Variant {
        match self {
            Self::Lanes(lanes) => variant.lanes = lanes,
            Self::GroupSize(size) => variant.group_size = size,
            Self::Unroll(rounds) => variant.unroll = rounds,
            Self::InFlight(hashes) => variant.in_flight = hashes,
            Self::Queues(queues) => variant.queues = queues,
            Self::All(other) => variant = other,
        }
        variant
    }
}

/// The measurements so far of the variant that is being timed.
#[derive(Default)]
struct TunerSample {
    /// The kernel time so far, including the first stretch, which is not counted.
    seen: Duration,
    counted: Duration,
    hashes: u64,
    gaps: Vec<Duration>,
    watts: Vec<f32>,
}

impl Tuner {
    pub fn new(
        start: Variant,
        lanes: &[Lanes],
        algo: Algo,
        device: &Device,
        goal: Goal,
        now: Instant,
    ) -> Self {
        let choices = VariantChoices::new(lanes, algo, device);
        let every_change = (choices.lanes.into_iter().map(VariantChange::Lanes))
            .chain(
                choices
                    .group_sizes
                    .into_iter()
                    .map(VariantChange::GroupSize),
            )
            .chain(choices.in_flight.into_iter().map(VariantChange::InFlight))
            .chain(choices.unrolls.into_iter().map(VariantChange::Unroll))
            .chain([VariantChange::Queues(2)])
            .collect();
        let mut tuner = Self {
            goal,
            started: now,
            best: start,
            best_score: None,
            changes: Vec::new(),
            every_change,
            tried: vec![start],
            standings: vec![(start, 1.0)],
            passes: 0,
            is_in_final: false,
            sample: TunerSample::default(),
        };
        tuner.drop_what_was_tried();
        tuner
    }

    /// Drops the changes that give a variant already tried. When none is left, the list starts
    /// again from the best, since one change can make another worthwhile.
    fn drop_what_was_tried(&mut self) {
        let is_new = |change: &VariantChange| !self.tried.contains(&change.apply(self.best));
        self.changes.retain(is_new);
        if self.changes.is_empty() && !self.is_in_final {
            self.passes += 1;
            self.changes
                .extend(self.every_change.iter().copied().filter(is_new));
            if self.changes.is_empty() {
                self.begin_final();
            }
        }
    }

    /// Ends the search if every change has been tried once, and only the time for the final is left.
    /// With under half of that, the final would compare nothing, and so the search goes on.
    pub fn keep_time_for_final(&mut self, now: Instant) {
        let left = BUDGET.saturating_sub(now - self.started);
        if self.passes > 1 && !self.is_in_final && (FINAL_LENGTH / 2..=FINAL_LENGTH).contains(&left)
        {
            self.sample = TunerSample::default();
            self.begin_final();
        }
    }

    fn begin_final(&mut self) {
        self.standings.sort_by(|a, b| b.1.total_cmp(&a.1));
        let with_best_queues = |&(variant, _): &(Variant, f64)| Variant {
            queues: self.best.queues,
            ..variant
        };
        let mut runners_up = Vec::new();
        for variant in self.standings.iter().map(with_best_queues) {
            if variant != self.best
                && !runners_up.contains(&variant)
                && runners_up.len() < RUNNERS_UP
            {
                runners_up.push(variant);
            }
        }
        self.tried.retain(|it| !runners_up.contains(it));
        self.changes = runners_up.into_iter().map(VariantChange::All).collect();
        (self.is_in_final, self.best_score) = (true, None);
    }

    pub fn best(&self) -> Variant {
        self.best
    }

    /// Returns the best variant, or `None` if it was never compared with another. That happens
    /// under an easy target, where no batch is timed.
    pub fn winner(&self) -> Option<Variant> {
        (self.tried.len() > 1 || self.standings.len() > 1).then_some(self.best)
    }

    /// Returns the variant to time now.
    pub fn candidate(&self) -> Variant {
        match (self.best_score, self.changes.first()) {
            (Some(_), Some(change)) => change.apply(self.best),
            _ => self.best,
        }
    }

    /// Returns the variant that is most likely to be timed next, which is worth compiling
    /// meanwhile.
    pub fn upcoming(&self) -> Option<Variant> {
        let at = usize::from(self.best_score.is_some());
        Some(self.changes.get(at)?.apply(self.best))
    }

    /// Returns how far tuning is, from 0 to 1. At 1, [`Self::best`] is final.
    pub fn progress(&self, now: Instant) -> f32 {
        match self.changes.is_empty() {
            true => 1.0,
            false => (now - self.started).div_duration_f32(BUDGET).min(1.0),
        }
    }

    /// Forgets the scores when the program changes, since programs differ by more than variants do.
    pub fn new_program(&mut self) {
        self.best_score = None;
        self.sample = TunerSample::default();
    }

    /// Moves on from a candidate that does not work.
    pub fn pass_over(&mut self) {
        self.sample = TunerSample::default();
        match self.best_score {
            Some(_) => {
                self.tried.push(self.candidate());
                self.drop_what_was_tried();
            }
            None => self.changes.clear(),
        }
    }

    /// Records a batch that ran on the candidate variant.
    pub fn record(
        &mut self,
        hashes: u64,
        took: Duration,
        gap: Duration,
        watts: impl FnOnce() -> Option<f32>,
    ) {
        // Power readings trail the load by up to a second.
        let (settle, length) = match self.goal {
            Goal::Speed if self.is_in_final => {
                (Duration::from_millis(600), Duration::from_millis(900))
            }
            Goal::Speed => (Duration::from_millis(100), Duration::from_millis(400)),
            Goal::Efficiency => (Duration::from_millis(1000), Duration::from_millis(600)),
        };
        let sample = &mut self.sample;
        sample.seen += took;
        if sample.seen < settle {
            return;
        }
        sample.counted += took;
        sample.hashes += hashes;
        sample.gaps.push(gap);
        if self.goal == Goal::Efficiency {
            sample.watts.extend(watts());
        }
        if sample.counted < length {
            return;
        }

        let TunerSample {
            counted,
            hashes,
            mut gaps,
            watts,
            ..
        } = std::mem::take(sample);
        let mean_watts = match watts.len() {
            0 => 1.0,
            count => f64::from(watts.iter().sum::<f32>()) / count as f64,
        };
        gaps.sort();
        let score_over = |time: Duration| hashes as f64 / time.as_secs_f64() / mean_watts;
        let score = Score {
            in_kernel: score_over(counted),
            with_gaps: score_over(counted + gaps[gaps.len() / 2] * gaps.len() as u32),
        };
        let Some(best_score) = self.best_score else {
            self.best_score = Some(score);
            return;
        };
        self.tried.push(self.candidate());
        let gain = match self.candidate().queues == self.best.queues {
            true => score.in_kernel / best_score.in_kernel,
            false => score.with_gaps / best_score.with_gaps,
        };
        log::debug!("{} scores {gain:.3} of the best", self.candidate());
        let of_best = self
            .standings
            .iter()
            .rfind(|it| it.0 == self.best)
            .map_or(1.0, |it| it.1);
        self.standings.push((self.candidate(), of_best * gain));
        if gain > MARGIN {
            (self.best, self.best_score) = (self.candidate(), Some(score));
        }
        self.drop_what_was_tried();
    }
}

/// The file cache of tuned variants, by device, driver, kernel source and goal.
pub struct TuningStore(FileCache);

impl TuningStore {
    pub fn new(paths: &Paths) -> Self {
        Self(FileCache::new(paths.cache.join("tuning"), 256))
    }

    /// Returns the key of the variant that is tuned among `lanes`. Epoch and period are left out,
    /// because the winner outlasts them.
    pub fn key(
        device: &Device,
        sources: &Sources,
        search: Purpose,
        lanes: &[Lanes],
        goal: Goal,
    ) -> String {
        let first = Purpose::search(search.algo(), 0, u64::MAX, u64::MAX);
        let source = first
            .and_then(|purpose| {
                sources.assemble(&KernelSpec {
                    purpose,
                    variant: Variant::for_device(lanes[0], device),
                })
            })
            .unwrap_or_default();
        let setting = format!(
            "{} {goal:?} {lanes:?} {:?}\n{source}",
            device.key.0,
            search.missing_rows()
        );
        Program::cache_key(device, &setting, c"")
    }

    pub fn get(&self, key: &str) -> Option<Variant> {
        ron::de::from_bytes(self.0.get(key)?.as_ref()).ok()
    }

    pub fn put(&self, key: &str, variant: Variant) {
        let text = ron::to_string(&variant).expect("plain values");
        self.0.put(key, text.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tunes a made-up card whose `model` gives a variant's hashes a batch and its watts.
    fn tune(goal: Goal, model: impl Fn(Variant, u32) -> Option<(u64, f32)>) -> (Variant, Duration) {
        tune_with_gaps(goal, model, |_| Duration::ZERO)
    }

    fn tune_with_gaps(
        goal: Goal,
        model: impl Fn(Variant, u32) -> Option<(u64, f32)>,
        gap: impl Fn(Variant) -> Duration,
    ) -> (Variant, Duration) {
        let device = Device {
            max_work_group: 256,
            ..Device::default()
        };
        let lanes = [Lanes::Amd, Lanes::Local];
        let start = Instant::now();
        let mut tuner = Tuner::new(
            Variant::new(Lanes::Amd),
            &lanes,
            Algo::default(),
            &device,
            goal,
            start,
        );
        assert_eq!(tuner.winner(), None);
        let batch = Duration::from_millis(30);
        let mut batches = 0;
        while tuner.progress(start + batch * batches) < 1.0 {
            batches += 1;
            if batches == 50 {
                tuner.new_program();
            }
            assert!(tuner.candidate().group_size <= 256);
            match model(tuner.candidate(), batches) {
                Some((hashes, watts)) => {
                    tuner.record(hashes, batch, gap(tuner.candidate()), || Some(watts))
                }
                None => tuner.pass_over(),
            }
            tuner.keep_time_for_final(start + batch * batches);
        }
        (tuner.winner().unwrap(), batch * batches)
    }

    #[test]
    fn keeps_what_helps_and_passes_over_what_fails() {
        let (best, took) = tune(Goal::Speed, |variant, batch| {
            // The second program is faster for every variant, which must not count as a win.
            let program = if batch < 50 { 1000 } else { 1100 };
            let gain =
                30 * u64::from(variant.group_size == 128) + 20 * u64::from(variant.unroll == 4);
            (variant.in_flight == 1).then_some((program + gain, 100.0))
        });
        let expected = Variant {
            group_size: 128,
            unroll: 4,
            ..Variant::new(Lanes::Amd)
        };
        assert_eq!(best, expected);
        assert!(took < BUDGET);
    }

    #[test]
    fn a_variant_that_was_first_timed_at_a_lucky_moment_loses_the_final() {
        let (best, _) = tune(Goal::Speed, |variant, batch| {
            let luck = 60 * u64::from(variant.unroll == 8 && batch < 190);
            Some((
                1000 + 30 * u64::from(variant.group_size == 64) + luck
                    - 40 * u64::from(variant.unroll == 8),
                100.0,
            ))
        });
        assert_eq!((best.group_size, best.unroll), (64, 1));
    }

    #[test]
    fn a_search_that_keeps_finding_gains_still_ends_in_the_final() {
        // Until 12 s have passed, each timing is luckier than the one before.
        let (best, took) = tune(Goal::Speed, |variant, batch| {
            let luck = if batch < 400 { batch / 2 } else { 0 };
            let rate = 1000 + luck + 200 * u32::from(variant.group_size == 64) - variant.unroll * 5;
            Some((rate.into(), 100.0))
        });
        assert_eq!((best.group_size, best.unroll), (64, 1));
        assert!(took < BUDGET);
    }

    #[test]
    fn a_run_that_is_held_to_one_lane_exchange_has_a_winner_of_its_own() {
        let (device, sources) = (Device::default(), Sources(None));
        let search = Purpose::search(Algo::default(), 0, u64::MAX, u64::MAX).unwrap();
        let key = |lanes| TuningStore::key(&device, &sources, search, lanes, Goal::Speed);
        assert_eq!(key(&[Lanes::Amd]), key(&[Lanes::Amd]));
        assert_ne!(key(&[Lanes::Amd]), key(&[Lanes::Amd, Lanes::Local]));
    }

    #[test]
    fn gaps_decide_the_number_of_queues_and_nothing_else() {
        let gap = |it: Variant| {
            Duration::from_micros(300 * u64::from(it.queues == 1) + 300 * u64::from(it.unroll == 1))
        };
        let (best, _) = tune_with_gaps(Goal::Speed, |_, _| Some((1000, 100.0)), gap);
        assert_eq!(
            best,
            Variant {
                queues: 2,
                ..Variant::new(Lanes::Amd)
            }
        );
    }

    #[test]
    fn efficiency_trades_speed_for_watts() {
        let model = |variant: Variant, _| match variant.lanes {
            Lanes::Local => Some((900, 70.0)),
            _ => Some((1000, 100.0)),
        };
        assert_eq!(tune(Goal::Speed, model).0.lanes, Lanes::Amd);
        let (best, took) = tune(Goal::Efficiency, model);
        assert_eq!(best.lanes, Lanes::Local);
        assert!(took <= Duration::from_secs(20));
    }
}

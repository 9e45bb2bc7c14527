//! What the tray shows for a snapshot, apart from how it is shown.

use super::icon::Look;
use crate::{
    compute::Mode,
    engine::{GpuState, Link, PauseReason, RunKind, Snapshot, Status},
    work::{Problem, text},
};
use std::time::Duration;

/// A pool that is out of reach for this long is not just restarting: the user should hear of it.
const LONG_OUTAGE: Duration = Duration::from_mins(10);
/// Windows has room for 127 UTF-16 units in a tooltip, and a longer line makes a menu unwieldy.
const HEADLINE_UNITS: usize = 110;

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub look: Look,
    /// The tooltip, and the menu's first line.
    pub headline: String,
    /// Whether there is anything to stop.
    pub active: bool,
    /// Whether the pause is the user's own, which they can end.
    pub resumable: bool,
    pub mode: Mode,
    /// Why mining has stopped, if it will not go on without the user.
    pub trouble: Option<Problem>,
}

impl Face {
    /// `lost_for` is how long there has been an [`outage`].
    pub fn of(snapshot: &Snapshot, lost_for: Duration) -> Self {
        let chosen = snapshot
            .gpus
            .iter()
            .map(|gpu| &gpu.state)
            .filter(|state| **state != GpuState::Off);
        let trouble = match &snapshot.status {
            Status::Failed(problem) => Some(problem),
            Status::Running
                if chosen
                    .clone()
                    .all(|state| matches!(state, GpuState::Unfit(_) | GpuState::Parked(_))) =>
            {
                chosen.clone().find_map(GpuState::problem)
            }
            _ => outage(snapshot).filter(|_| lost_for >= LONG_OUTAGE),
        };
        let (look, headline) = match (trouble, &snapshot.status) {
            (Some(problem), _) => (Look::Failed, format!("Stopped: {}", problem.cause)),
            (None, Status::Paused(reason)) => (Look::Paused, reason.to_string()),
            (None, Status::Running) => running(snapshot, chosen),
            (None, _) => (Look::Stopped, "Stopped".to_owned()),
        };
        Self {
            look,
            headline: shortened(&text::printable(&headline)),
            active: snapshot.status.is_active(),
            resumable: matches!(
                snapshot.status,
                Status::Paused(PauseReason::Timed { .. } | PauseReason::Requested)
            ),
            mode: snapshot.mode,
            trouble: trouble.cloned(),
        }
    }
}

/// Why no pool can be reached, while one is wanted.
pub fn outage(snapshot: &Snapshot) -> Option<&Problem> {
    match (&snapshot.status, &snapshot.run.as_ref()?.pool.link) {
        (Status::Running, Link::Lost { problem, .. }) => Some(problem),
        _ => None,
    }
}

fn running<'a>(snapshot: &Snapshot, states: impl Iterator<Item = &'a GpuState>) -> (Look, String) {
    let run = snapshot.run.as_ref();
    // The device that is nearest to mining speaks for all.
    let foremost = states.min_by_key(|state| match state {
        GpuState::Working(phase) if phase.is_hashing() => 0,
        GpuState::Working(_) | GpuState::Restarting(_) => 1,
        GpuState::Paused(_) => 2,
        _ => 3,
    });
    match (foremost, snapshot.rates.ten_seconds, outage(snapshot)) {
        (Some(GpuState::Paused(reason)), ..) => (Look::Paused, reason.to_string()),
        (_, _, Some(problem)) => (Look::Busy, format!("Reconnecting: {}", problem.cause)),
        (_, Some(rate), _) => {
            let label = match run.map(|run| run.kind) {
                Some(RunKind::Practice) => " (practice)",
                Some(RunKind::Benchmark) => " (benchmark)",
                _ => "",
            };
            (
                Look::of_rate(rate),
                format!("{}{label}", text::hashrate(rate)),
            )
        }
        (state, None, _) => (
            Look::Busy,
            state.map_or("Starting".to_owned(), GpuState::to_string),
        ),
    }
}

fn shortened(line: &str) -> String {
    let mut units = 0;
    let too_far = line.char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > HEADLINE_UNITS
    });
    too_far.map_or(line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        compute::Phase,
        engine::{Gpu, Run},
    };

    fn running_with(states: &[GpuState], rate: Option<f64>) -> Snapshot {
        let gpu = |state: &GpuState| Gpu {
            state: state.clone(),
            ..Gpu::default()
        };
        let mut snapshot = Snapshot {
            status: Status::Running,
            run: Some(Run {
                kind: RunKind::Pool,
                ..Run::default()
            }),
            gpus: states.iter().map(gpu).collect(),
            ..Snapshot::default()
        };
        snapshot.rates.ten_seconds = rate;
        snapshot
    }

    #[track_caller]
    fn shows(snapshot: &Snapshot, look: Look, headline: &str) -> Face {
        let face = Face::of(snapshot, Duration::ZERO);
        assert_eq!((&face.look, face.headline.as_str()), (&look, headline));
        face
    }

    #[test]
    fn mining_shows_its_rate_and_practice_says_so() {
        let mut snapshot = running_with(
            &[GpuState::Off, GpuState::Working(Phase::Mining)],
            Some(31.25e6),
        );
        shows(&snapshot, Look::Figure("31".into()), "31.25 MH/s");
        snapshot.run = Some(Run {
            kind: RunKind::Practice,
            ..Run::default()
        });
        shows(
            &snapshot,
            Look::Figure("31".into()),
            "31.25 MH/s (practice)",
        );
        let building = running_with(&[GpuState::Working(Phase::Dag(0.5))], None);
        shows(&building, Look::Busy, "Building the DAG");
        assert!(!shows(&Snapshot::default(), Look::Stopped, "Stopped").active);
    }

    #[test]
    fn a_pause_says_why_and_troubles_nobody() {
        let snapshot = Snapshot {
            status: Status::Paused(PauseReason::Battery),
            ..Snapshot::default()
        };
        let face = shows(&snapshot, Look::Paused, "Paused while on battery.");
        assert!(face.active && !face.resumable && face.trouble.is_none());

        let hot = PauseReason::TooHot {
            sensor: "GPU",
            celsius: 90,
        };
        let mut snapshot = running_with(&[GpuState::Paused(hot.clone()), GpuState::Off], Some(1e6));
        shows(&snapshot, Look::Paused, &hot.to_string());
        snapshot.gpus[1].state = GpuState::Working(Phase::Mining);
        shows(&snapshot, Look::Figure("1.0".into()), "1.00 MH/s");
    }

    #[test]
    fn a_lost_pool_is_trouble_only_when_it_lasts() {
        let problem = Problem::new("The pool refused the login.", "Check the wallet.");
        let mut snapshot = running_with(&[GpuState::Working(Phase::Idle)], None);
        snapshot.run.as_mut().unwrap().pool.link = Link::Lost {
            problem: problem.clone(),
            untrusted: None,
        };
        let face = shows(
            &snapshot,
            Look::Busy,
            "Reconnecting: The pool refused the login.",
        );
        assert_eq!(face.trouble, None);
        assert_eq!(Face::of(&snapshot, LONG_OUTAGE).trouble, Some(problem));
    }

    #[test]
    fn trouble_is_when_nothing_can_mine() {
        let problem = Problem::new("It does not fit.", "Choose another coin.");
        let mut snapshot = running_with(&[GpuState::Unfit(problem.clone()), GpuState::Off], None);
        let face = shows(&snapshot, Look::Failed, "Stopped: It does not fit.");
        assert_eq!(face.trouble, Some(problem.clone()));
        snapshot.gpus[1].state = GpuState::Restarting(problem);
        assert_eq!(shows(&snapshot, Look::Busy, "Restarting").trouble, None);

        snapshot.status = Status::Failed(Problem::new("🔥\n".repeat(200), ""));
        let headline = Face::of(&snapshot, Duration::ZERO).headline;
        assert!(headline.encode_utf16().count() <= HEADLINE_UNITS + 1 && !headline.contains('\n'));
    }
}

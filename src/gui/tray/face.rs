//! What the tray shows for a snapshot, apart from how it is shown.

use super::icon::Look;
use crate::{
    compute::Mode,
    engine::{EarningState, GpuState, Link, RunKind, Snapshot, Status},
    work::text,
};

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
    /// Whether Start would be practice.
    pub starts_practice: bool,
}

impl Face {
    pub fn of(snapshot: &Snapshot, starts_practice: bool) -> Self {
        let (look, headline) = match (&snapshot.status, snapshot.earning.state) {
            (Status::Failed(problem), _) => (Look::Failed, format!("Stopped: {}", problem.cause)),
            (_, EarningState::NotEarning) => (Look::Failed, snapshot.earning.to_string()),
            (Status::Paused(reason), _) => (Look::Paused, reason.to_string()),
            (Status::Running, _) => running(snapshot),
            (Status::Stopped, _) => (Look::Stopped, "Stopped".to_owned()),
        };
        Self {
            look,
            headline: shortened(&text::printable(&headline)),
            active: snapshot.status.is_active(),
            resumable: matches!(&snapshot.status, Status::Paused(reason) if reason.is_resumable()),
            mode: snapshot.mode,
            starts_practice,
        }
    }
}

fn running(snapshot: &Snapshot) -> (Look, String) {
    let (run, earning) = (snapshot.run.as_ref(), &snapshot.earning);
    // The device that is nearest to mining speaks for all.
    let foremost = (snapshot.in_use().map(|gpu| &gpu.state)).min_by_key(|state| match state {
        GpuState::Working(phase) if phase.is_hashing() => 0,
        GpuState::Working(_) | GpuState::Restarting(_) => 1,
        GpuState::Paused(_) => 2,
        _ => 3,
    });
    let rate = snapshot.rates.ten_seconds;
    let doing = match (foremost, rate, run.map(|run| &run.pool.link)) {
        (Some(GpuState::Paused(reason)), ..) => return (Look::Paused, reason.to_string()),
        (.., Some(Link::Lost { problem, .. })) => format!("Reconnecting: {}", problem.cause),
        (_, Some(rate), _) => text::hashrate(rate),
        (state, None, _) => state.map_or("Starting".to_owned(), GpuState::to_string),
    };
    let figure = rate.map(Look::figure);
    match (run.map(|run| run.kind), figure) {
        (Some(RunKind::Practice), figure) => (Look::Unpaid(figure), format!("{doing} (practice)")),
        (Some(RunKind::Benchmark), figure) => {
            (Look::Unpaid(figure), format!("{doing} (benchmark)"))
        }
        (_, Some(figure)) if !earning.alerts.is_empty() => {
            (Look::Troubled(figure), format!("{doing} · {earning}"))
        }
        (_, Some(figure)) if earning.state.is_paid() => {
            (Look::Figure(figure), format!("{doing} · {earning}"))
        }
        (_, Some(figure)) if earning.state == EarningState::AwaitingShare => {
            (Look::Unconfirmed(figure), format!("{doing} · {earning}"))
        }
        _ => (Look::Busy, doing),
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
        engine::{PauseReason, ShareCredit},
        testing::staged::{judged, mining},
        work::Problem,
    };

    #[track_caller]
    fn shows(snapshot: &Snapshot, look: Look, headline: &str) -> Face {
        let face = Face::of(&judged(snapshot.clone()), false);
        assert_eq!((&face.look, face.headline.as_str()), (&look, headline));
        face
    }

    #[test]
    fn only_paid_mining_has_the_orange_figure() {
        let (mut snapshot, figure) = (mining(&[8]), || "30".to_owned());
        shows(&snapshot, Look::Figure(figure()), "30.00 MH/s · Earning");
        snapshot.run.as_mut().unwrap().credit = ShareCredit::default();
        shows(
            &snapshot,
            Look::Unconfirmed(figure()),
            "30.00 MH/s · Waiting for an accepted share",
        );
        snapshot.run.as_mut().unwrap().kind = RunKind::Practice;
        shows(
            &snapshot,
            Look::Unpaid(Some(figure())),
            "30.00 MH/s (practice)",
        );
        (snapshot.gpus[0].state, snapshot.rates) =
            (GpuState::Working(Phase::Dag(0.5)), Default::default());
        shows(&snapshot, Look::Unpaid(None), "Building the DAG (practice)");
        assert!(!shows(&Snapshot::default(), Look::Stopped, "Stopped").active);
    }

    #[test]
    fn a_pause_says_why() {
        let mut snapshot = mining(&[8, 8]);
        let hot = PauseReason::TooHot {
            sensor: "GPU",
            celsius: 90,
        };
        snapshot.gpus[0].state = GpuState::Paused(hot.clone());
        shows(&snapshot, Look::Figure("60".into()), "60.00 MH/s · Earning");
        snapshot.gpus[1].state = GpuState::Off;
        shows(&snapshot, Look::Paused, &hot.to_string());
        snapshot.status = Status::Paused(PauseReason::Battery);
        let face = shows(&snapshot, Look::Paused, "Paused while on battery.");
        assert!(face.active && !face.resumable);
    }

    #[test]
    fn an_alert_turns_the_icon_red() {
        let mut snapshot = mining(&[8, 8]);
        snapshot.gpus[0].state = GpuState::Parked(Problem::new("It crashed.", ""));
        shows(
            &snapshot,
            Look::Troubled("60".into()),
            "60.00 MH/s · Earning less: Card 0 has stopped.",
        );
        snapshot.gpus[1].state = GpuState::Off;
        shows(&snapshot, Look::Failed, "Not earning: Card 0 has stopped.");

        snapshot.status = Status::Failed(Problem::new("🔥\n".repeat(200), ""));
        let headline = Face::of(&snapshot, false).headline;
        assert!(headline.encode_utf16().count() <= HEADLINE_UNITS + 1 && !headline.contains('\n'));
    }
}

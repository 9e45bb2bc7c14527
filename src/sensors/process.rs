//! Reads the sensors in a child process, because AMD's library is known to crash after standby and
//! after a driver update. A new process also loads the new driver's library.

use super::{Reading, Sensors};
use crate::{
    os::child::{self, ChildProcess},
    text::{Problem, problem},
    work::PciAddress,
};
use crossbeam_channel::{Receiver, Sender, bounded};
use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

const ROLE: &str = "--child-sensors";
/// A process that takes longer than this to answer is ended.
const DEADLINE: Duration = Duration::from_secs(8);
/// While some card has no reading, the process is replaced after a wait that doubles within these
/// bounds. A driver that was reset no longer knows the old handles, and some cards have no sensors.
const RESTART_WAITS: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_mins(4);

/// The readings of the cards that were asked for, in their order.
type SensorAnswer = Result<Vec<Reading>, Problem>;

/// A reader of sensors that starts, watches and replaces the process in which they are read.
#[derive(Default)]
pub struct SensorReader {
    process: Option<SensorProcess>,
    /// While a reading is missing: when the wait for a new process began, and how long it is.
    restarted: Option<(Instant, Duration)>,
}

/// A running process that reads sensors, and its channels.
struct SensorProcess {
    requests: Sender<Vec<PciAddress>>,
    answers: Receiver<SensorAnswer>,
    has_answered: bool,
    _child: ChildProcess,
}

impl SensorProcess {
    fn start() -> Result<Self, Problem> {
        let ((requests, inbox), (outbox, answers)) = (bounded(1), bounded(1));
        let _child = ChildProcess::start(ROLE, [], inbox, move |it| outbox.send(it).is_ok())?;
        Ok(Self {
            requests,
            answers,
            has_answered: false,
            _child,
        })
    }

    fn read(&mut self, cards: &[PciAddress]) -> SensorAnswer {
        // If the child is gone already, the lack of an answer says so.
        let _ = self.requests.try_send(cards.to_vec());
        let answer = self
            .answers
            .recv_timeout(DEADLINE)
            .map_err(|_| problem!(sensors_failed))?;
        self.has_answered |= answer.is_ok();
        answer
    }
}

impl SensorReader {
    /// Returns a reading for each card, or none if the process has failed. It blocks, up to a
    /// deadline. With no cards, the process is ended.
    pub fn read(&mut self, cards: &[PciAddress]) -> Vec<Reading> {
        if cards.is_empty() {
            *self = Self::default();
            return Vec::new();
        }
        if self
            .restarted
            .map_or(self.process.is_none(), |(when, wait)| {
                when.elapsed() >= wait
            })
        {
            let wait = self
                .restarted
                .map_or(*RESTART_WAITS.start(), |(_, wait)| wait * 2);
            self.restarted = Some((Instant::now(), wait.min(*RESTART_WAITS.end())));
            self.process = SensorProcess::start()
                .inspect_err(|problem| log::warn!("{problem}"))
                .ok();
        }
        let readings = match self.process.as_mut().map(|it| it.read(cards)) {
            Some(Err(problem)) => {
                log::warn!("{problem}");
                // The other cards must not go unguarded for the long wait of one with no sensors.
                if self.process.take().is_some_and(|it| it.has_answered) {
                    self.restarted = None;
                }
                Vec::new()
            }
            answer => answer.and_then(Result::ok).unwrap_or_default(),
        };
        if readings.is_empty() || readings.contains(&Reading::default()) {
            self.restarted
                .get_or_insert((Instant::now(), *RESTART_WAITS.start()));
        } else {
            self.restarted = None;
        }
        readings
    }
}

/// Reads sensors for the parent and exits, if this process was started for that.
pub fn serve_if_child() {
    if child::is_started_as(ROLE) {
        let answer = |requests: Receiver<Vec<PciAddress>>, answers: Sender<SensorAnswer>| {
            let sensors = Sensors::open();
            for cards in requests {
                // The send fails only if the parent has gone.
                let _ = answers.send(Ok(cards.into_iter().map(|it| sensors.read(it)).collect()));
            }
        };
        child::serve(answer, Err);
    }
}

//! The short list of recent events that views show, such as connections, pauses and failures.

use crate::{bounded::push_bounded, text::Message};
use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const EVENTS_KEPT: usize = 200;
/// An event that repeats one of this many latest events is counted and not listed again, since a
/// pool that is down alternates between a few.
const REPEATS_WITHIN: usize = 4;

/// One thing that happened, perhaps several times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedEvent {
    /// When it last happened.
    pub time: DateTime<Local>,
    pub is_warning: bool,
    pub text: Message,
    pub count: u32,
}

/// The latest events, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EventLog(VecDeque<LoggedEvent>);

impl LoggedEvent {
    pub fn info(text: Message) -> Self {
        Self {
            time: DateTime::default(),
            is_warning: false,
            text,
            count: 1,
        }
    }

    pub fn warning(text: Message) -> Self {
        Self {
            is_warning: true,
            ..Self::info(text)
        }
    }
}

impl EventLog {
    pub fn add(&mut self, mut event: LoggedEvent) {
        let recent = self.0.len().saturating_sub(REPEATS_WITHIN)..self.0.len();
        let same = recent.into_iter().find(|&at| self.0[at].text == event.text);
        if let Some(earlier) = same.and_then(|at| self.0.remove(at)) {
            event.count = earlier.count.saturating_add(1);
        }
        push_bounded(&mut self.0, event, EVENTS_KEPT);
    }

    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = &LoggedEvent> {
        self.0.iter().rev()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_night_of_reconnections_does_not_push_out_what_came_before() {
        let mut log = EventLog::default();
        log.add(LoggedEvent::warning("The driver crashed.".into()));
        for _ in 0..1000 {
            log.add(LoggedEvent::info("Connected.".into()));
            log.add(LoggedEvent::warning("The pool hung up.".into()));
        }
        let listed: Vec<_> = log
            .newest_first()
            .map(|it| (it.text.to_string(), it.count))
            .collect();
        assert_eq!(
            listed,
            [
                ("The pool hung up.".to_owned(), 1000),
                ("Connected.".to_owned(), 1000),
                ("The driver crashed.".to_owned(), 1)
            ]
        );
    }
}

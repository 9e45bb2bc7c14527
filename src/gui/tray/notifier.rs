//! Decides which of the engine's alerts the user has yet to be notified of.

use crate::{
    engine::{AlertKind, Snapshot},
    text::Describe,
};

/// A record of what the user has been notified of, so that nothing is announced twice.
#[derive(Default)]
pub struct Notifier {
    last_alert: u64,
    has_timed_out: bool,
    is_testing: bool,
}

impl Notifier {
    /// Returns the title and text of each notification that is due, and records them as sent.
    pub fn take_notifications(&mut self, snapshot: &Snapshot) -> Vec<(&'static str, String)> {
        let (mut notifications, known) = (Vec::new(), self.last_alert);
        for alert in snapshot
            .earning
            .alerts
            .iter()
            .filter(|it| it.number > known)
        {
            self.last_alert = self.last_alert.max(alert.number);
            let title = match alert.kind {
                AlertKind::Failed => tr!(stopped_mining),
                _ if alert.stops_earning => tr!(notifier_not_earning),
                _ => tr!(notifier_earning_less),
            };
            notifications.push((title, alert.problem().localized()));
        }
        let has_timed_out = snapshot.run().is_some_and(|run| run.has_timed_out);
        if !std::mem::replace(&mut self.has_timed_out, has_timed_out) && has_timed_out {
            let words = tr!(notify_practice_ended);
            notifications.push((tr!(practice_has_ended), words.to_owned()));
        }
        let is_testing =
            snapshot.status.is_active() && snapshot.run().is_some_and(|run| run.is_full_test);
        let has_ended = std::mem::replace(&mut self.is_testing, is_testing) && !is_testing;
        if has_ended && snapshot.benchmarks.iter().any(|it| it.full_test.is_some()) {
            notifications.push((
                tr!(full_test_has_ended),
                tr!(notify_full_test_ended).to_owned(),
            ));
        }
        notifications
    }
}

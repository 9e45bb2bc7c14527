//! Follows whether the pool credits shares. The record outlasts connections, since a pool that
//! rejects everything is also reconnected to again and again.

use super::AlertKind;
use crate::{bounded::push_bounded, pool::Verdict, text::Problem};
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

const REJECTED_IN_A_ROW: u32 = 3;
const UNANSWERED_IN_A_ROW: u32 = 2;
/// A new block can make several shares stale at once, so these must also go on for a while.
const UNCREDITED_IN_A_ROW: (u32, Duration) = (5, Duration::from_secs(30));
/// A share that is lost sooner than this went down with its connection, which has its own alert.
const UNANSWERED_AFTER: Duration = Duration::from_secs(20);
/// So many of the latest verdicts are kept, of which so many may be rejected, or not credited.
const RECENT: usize = 20;
const MOST_REJECTED: usize = 4;
const MOST_UNCREDITED: usize = 10;

/// What became of the latest shares.
#[derive(Clone, Debug, Default)]
pub struct ShareCredit {
    recent: VecDeque<Verdict>,
    /// These three count from the last accepted share.
    rejected: u32,
    unanswered: u32,
    uncredited: Option<(u32, Instant, Instant)>,
    pub last_accepted: Option<Instant>,
}

/// Why shares are not being paid for.
pub(super) struct CreditShortfall {
    pub kind: AlertKind,
    pub is_total: bool,
    pub summary: &'static str,
    pub problem: Problem,
}

impl ShareCredit {
    pub fn note(&mut self, verdict: &Verdict, latency: Duration, now: Instant) {
        match verdict {
            Verdict::Lost if latency < UNANSWERED_AFTER => return,
            Verdict::Lost => self.unanswered += 1,
            Verdict::Rejected(_) => self.rejected += 1,
            Verdict::Stale(_) | Verdict::Accepted => {}
        }
        let (count, first, _) = self.uncredited.unwrap_or((0, now, now));
        self.uncredited = Some((count + 1, first, now));
        if *verdict == Verdict::Accepted {
            (self.rejected, self.unanswered, self.uncredited) = (0, 0, None);
            self.last_accepted = Some(now);
        }
        push_bounded(&mut self.recent, verdict.clone(), RECENT);
    }

    /// Another pool has taken over, which is not to blame for the earlier one's verdicts. A total
    /// loss stays on record until a share is accepted.
    pub fn change_pool(&mut self) {
        self.recent.clear();
    }

    /// The share of the work that the pool credits, where enough is lost to raise an alert.
    pub fn paid_fraction(&self) -> f64 {
        let accepted = self.recent.iter().filter(|it| **it == Verdict::Accepted);
        (self.shortfall()).map_or(1.0, |_| {
            accepted.count() as f64 / self.recent.len().max(1) as f64
        })
    }

    pub(super) fn shortfall(&self) -> Option<CreditShortfall> {
        use AlertKind::{SharesRejected, SharesUncredited};
        let count = |is: fn(&Verdict) -> bool| self.recent.iter().filter(|it| is(it)).count();
        let rejected = count(|it| matches!(it, Verdict::Rejected(_)));
        let uncredited = count(|it| *it != Verdict::Accepted);
        let is_lasting = |(count, first, last): (u32, Instant, Instant)| {
            count >= UNCREDITED_IN_A_ROW.0 && last - first >= UNCREDITED_IN_A_ROW.1
        };
        let (kind, is_total, summary) = if self.rejected >= REJECTED_IN_A_ROW {
            (SharesRejected, true, "The pool rejects every share.")
        } else if self.unanswered >= UNANSWERED_IN_A_ROW {
            (SharesUncredited, true, "The pool does not answer shares.")
        } else if self.uncredited.is_some_and(is_lasting) {
            (
                SharesUncredited,
                true,
                "Every share reaches the pool too late.",
            )
        } else if rejected > MOST_REJECTED {
            (SharesRejected, false, "The pool has rejected many shares.")
        } else if uncredited > MOST_UNCREDITED {
            (
                SharesUncredited,
                false,
                "Many shares have reached the pool too late.",
            )
        } else {
            return None;
        };
        let words = self
            .recent
            .iter()
            .rev()
            .find_map(|verdict| match (verdict, kind) {
                (Verdict::Rejected(words), SharesRejected)
                | (Verdict::Stale(words), SharesUncredited) => Some(words),
                _ => None,
            });
        let cause = words.map_or(summary.to_owned(), |words| {
            format!("{summary} It says: {words}.")
        });
        let remedy = match kind {
            SharesRejected => {
                "Check that the pool's address is for this coin and that it takes this login, or choose another pool."
            }
            _ => "Check the network, or choose a nearer server or another pool.",
        };
        Some(CreditShortfall {
            kind,
            is_total,
            summary,
            problem: Problem::new(cause, remedy),
        })
    }
}

//! Decides which pool to mine on, and when to try again. It has no socket and no clock.

use super::{
    PoolConfig, SourceEvent,
    attempt::{ClientContext, ConnectionAttempt},
    transport::ConnectionFailure,
};
use crate::{
    stratum::Dialect,
    text::{Problem, msg},
    work::{Job, Solution},
};
use std::time::{Duration, Instant};

/// Pauses double up to this, unless the user asked for a longer one.
const MAX_RETRY_PAUSE: Duration = Duration::from_secs(15);
/// The shortest pause after a refused login or certificate. Some pools ban an address for 10
/// seconds then.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(30);
/// How long a repeated attempt has to log in while a fallback waits. With the default options, the
/// fallback is dialled at most 8 seconds after a connection is refused or closed.
const RETRY_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a fallback stays connected after the return to the first pool, for shares on their way.
const FALLBACK_LINGER: Duration = Duration::from_secs(10);
/// A pool that failed less long ago than this is not counted on as a fallback.
const RECENT_FAILURE: Duration = Duration::from_mins(5);
/// The first pool is left alone for this many times as long as it was mined on with no share
/// accepted.
const REST_PER_UNPAID: u32 = 10;
const MAX_PROBE_DELAY: Duration = Duration::from_hours(1);

/// A function that tells whether some device has the memory for a job.
pub type JobFilter = Box<dyn Fn(&Job) -> bool + Send>;

/// One pool's settings, with the history of its failures.
struct PoolRecord {
    config: PoolConfig,
    /// The dialect that the user named, or that an earlier attempt found.
    dialect: Option<Dialect>,
    /// The number of attempts that have failed since one worked.
    failures: u32,
    /// How many of those failures came after the pool had accepted the login.
    failures_after_login: u32,
    rest_until: Instant,
    failed_at: Option<Instant>,
    /// How long the last attempt's jobs were mined with no share accepted.
    unpaid: Duration,
}

/// A connection attempt on the first pool, made while mining on a fallback, to see whether it is
/// back.
struct PrimaryProbe {
    attempt: ConnectionAttempt,
    /// The `Connected` event, which is held back until there is a job to go with it.
    connected: Option<SourceEvent>,
}

/// The state machine that chooses among a list of pools. It retries a pool that fails, moves on to
/// a fallback, and returns to the first pool when that works again.
pub struct Failover {
    context: ClientContext,
    pools: Vec<PoolRecord>,
    current: ConnectionAttempt,
    probe: Option<PrimaryProbe>,
    lingering: Option<(ConnectionAttempt, Instant)>,
    events: Vec<SourceEvent>,
    fits: JobFilter,
    /// The newest job of the current attempt.
    job: Option<Job>,
}

impl PoolRecord {
    fn attempt(
        &self,
        index: usize,
        context: &ClientContext,
        at: Instant,
        login_deadline: Option<Instant>,
    ) -> ConnectionAttempt {
        let dialects = match self.dialect {
            Some(dialect) => vec![dialect],
            None => context.algo.dialects().to_vec(),
        };
        ConnectionAttempt::new(index, self.config.clone(), dialects, at, login_deadline)
    }

    fn record(
        &mut self,
        attempt: &ConnectionAttempt,
        failure: &ConnectionFailure,
        context: &ClientContext,
        now: Instant,
    ) {
        self.dialect = self.dialect.or(attempt.proven_dialect());
        (self.failed_at, self.unpaid) = (Some(now), attempt.unpaid_time(now));
        if attempt.has_worked() && !failure.lasting {
            (self.failures, self.failures_after_login) = (0, 0);
        } else if attempt.dialect().is_some() {
            self.failures_after_login = self.failures_after_login.saturating_add(1);
        }
        let options = &context.options;
        let pause =
            (options.retry_pause).clamp(Duration::from_millis(100), Duration::from_hours(24));
        let doublings = self.failures / options.retries.max(1);
        let rest = (pause * (1 << doublings.min(8))).min(MAX_RETRY_PAUSE.max(pause));
        let least = REST_AFTER_REFUSAL * u32::from(failure.lasting);
        self.rest_until = now + rest.max(least);
        self.failures = self.failures.saturating_add(1);
    }
}

impl Failover {
    /// `configs` must not be empty.
    pub fn new(context: ClientContext, configs: Vec<PoolConfig>, now: Instant) -> Self {
        let pool = |config: PoolConfig| PoolRecord {
            // A dialect that cannot carry this algorithm's jobs is no help in finding one that can.
            dialect: (config.dialect).filter(|named| context.algo.dialects().contains(named)),
            config,
            failures: 0,
            failures_after_login: 0,
            rest_until: now,
            failed_at: None,
            unpaid: Duration::ZERO,
        };
        let pools: Vec<_> = configs.into_iter().map(pool).collect();
        Self {
            current: pools[0].attempt(0, &context, now, None),
            context,
            pools,
            probe: None,
            lingering: None,
            events: Vec::new(),
            fits: Box::new(|_| true),
            job: None,
        }
    }

    pub fn filter_jobs(&mut self, fits: JobFilter) {
        self.fits = fits;
    }

    /// Queues a hashrate report for the next [`Self::advance`].
    pub fn report_hashrate(&mut self, hashrate: f64) {
        self.current.report_hashrate(hashrate);
    }

    pub fn take_events(&mut self) -> Vec<SourceEvent> {
        std::mem::take(&mut self.events)
    }

    /// Returns when to advance again if the network stays quiet.
    pub fn deadline(&self) -> Instant {
        let probe = self.probe.iter().map(|probe| probe.attempt.deadline());
        let lingering =
            (self.lingering.iter()).map(|(attempt, until)| attempt.deadline().min(*until));
        probe
            .chain(lingering)
            .fold(self.current.deadline(), Instant::min)
    }

    /// Queues a share for the next [`Self::advance`], or reports it as lost if its job's connection
    /// is gone.
    pub fn submit(&mut self, solution: Solution, now: Instant) {
        let taken = self.current.submit(solution, now)
            || (self.lingering.as_mut()).is_some_and(|(attempt, _)| attempt.submit(solution, now));
        if !taken {
            self.events.push(SourceEvent::unsent(solution));
        }
    }

    pub fn advance(&mut self, now: Instant) {
        if let Err(failure) = self.advance_current(now) {
            self.move_on(failure, now);
        }
        self.advance_lingering(now);
        self.advance_probe(now);
    }

    /// Hangs up everywhere, and returns the last events.
    pub fn close(mut self, now: Instant) -> Vec<SourceEvent> {
        self.current.hang_up(now, &mut self.events);
        self.finish_lingering(now);
        self.events
    }

    /// Returns whether another pool is likely to do better than the current one.
    fn has_waiting_fallback(&self, now: Instant) -> bool {
        let is_promising =
            |pool: &PoolRecord| pool.failed_at.is_none_or(|at| now - at >= RECENT_FAILURE);
        let mut pools = self.pools.iter().enumerate();
        pools.any(|(index, pool)| index != self.current.pool && is_promising(pool))
    }

    fn advance_current(&mut self, now: Instant) -> Result<(), ConnectionFailure> {
        let (has_fallback, known) = (self.has_waiting_fallback(now), self.events.len());
        self.current.has_fallback = has_fallback;
        self.current.advance(&self.context, now, &mut self.events)?;
        for event in &self.events[known..] {
            match event {
                SourceEvent::Job(job) => self.job = Some(*job),
                SourceEvent::Disconnected { .. } => self.job = None,
                _ => {}
            }
        }
        let Some(job) = self.job.filter(|job| has_fallback && !(self.fits)(job)) else {
            return Ok(());
        };
        self.current.hang_up(now, &mut self.events);
        let cause = msg!(
            job_fits_no_card,
            pool = self.pools[self.current.pool].config.url.authority(),
            height = job.height.unwrap_or_default()
        );
        Err(ConnectionFailure {
            lasting: true,
            ..Problem::new(cause, msg!(check_pool_is_for_coin)).into()
        })
    }

    fn move_on(&mut self, failure: ConnectionFailure, now: Instant) {
        let (failed, count) = (self.current.pool, self.pools.len());
        self.job = None;
        // A pool that has stalled is not retried before the fallback.
        let gives_way = failure.lasting || failure.stalled && self.has_waiting_fallback(now);
        let pool = &mut self.pools[failed];
        pool.record(&self.current, &failure, &self.context, now);
        let stay = pool.failures < self.context.options.retries && !gives_way;
        let ready_at = |&index: &usize| self.pools[index].rest_until.max(now);
        let in_turn = (1..=count).map(|step| (failed + step) % count);
        let next = (in_turn.filter(|_| !stay).min_by_key(ready_at)).unwrap_or(failed);
        let at = ready_at(&next);
        let login_deadline = (stay && count > 1).then(|| at + RETRY_TIMEOUT);
        self.current = self.pools[next].attempt(next, &self.context, at, login_deadline);
        if next == 0 {
            self.probe = None;
        }
        self.events.push(SourceEvent::Disconnected {
            pool: failed,
            problem: failure.problem,
            retry_in: at - now,
            untrusted: failure.untrusted,
            lasting: failure.lasting,
        });
    }

    fn advance_probe(&mut self, now: Instant) {
        if self.current.pool == 0 {
            return;
        }
        let first = &mut self.pools[0];
        let probe = self
            .probe
            .get_or_insert_with(|| PrimaryProbe::new(first, &self.context));
        let mut events = Vec::new();
        if let Err(failure) = probe.attempt.advance(&self.context, now, &mut events) {
            first.record(&probe.attempt, &failure, &self.context, now);
            *probe = PrimaryProbe::new(first, &self.context);
            return;
        }
        let mut job = None;
        for event in events {
            match event {
                SourceEvent::Connected { .. } => probe.connected = Some(event),
                SourceEvent::Job(newest) => job = Some(newest),
                SourceEvent::Disconnected { .. } => job = None,
                _ => {}
            }
        }
        if let Some(job) = job.filter(|job| (self.fits)(job))
            && let Some(probe) = self.probe.take()
        {
            self.finish_lingering(now);
            self.job = Some(job);
            let fallback = std::mem::replace(&mut self.current, probe.attempt);
            self.current.has_fallback = self.has_waiting_fallback(now);
            if fallback.dialect().is_some() {
                let pool = &mut self.pools[fallback.pool];
                pool.dialect = pool.dialect.or(fallback.proven_dialect());
                (pool.failures, pool.failed_at) = (0, None);
                self.lingering = Some((fallback, now + FALLBACK_LINGER));
            }
            self.events.extend(probe.connected);
            self.events.push(SourceEvent::Job(job));
        }
    }

    fn advance_lingering(&mut self, now: Instant) {
        let Some((attempt, until)) = &mut self.lingering else {
            return;
        };
        let mut events = Vec::new();
        let outcome = attempt.advance(&self.context, now, &mut events);
        if outcome.is_err() || attempt.dialect().is_none() || *until <= now {
            self.finish_lingering(now);
        }
        events.retain(|event| matches!(event, SourceEvent::Share { .. }));
        self.events.append(&mut events);
    }

    fn finish_lingering(&mut self, now: Instant) {
        if let Some((mut attempt, _)) = self.lingering.take() {
            attempt.hang_up(now, &mut self.events);
        }
    }
}

impl PrimaryProbe {
    /// Schedules the next probe. Each return to a pool that then fails costs mining time, so it
    /// doubles the wait, up to 8 minutes. The wait is longer still if the pool was mined on for a
    /// long time with no share accepted.
    fn new(first: &PoolRecord, context: &ClientContext) -> Self {
        let delay = MAX_RETRY_PAUSE * ((1 << first.failures_after_login.min(5)) - 1);
        let delay = delay
            .max(first.unpaid * REST_PER_UNPAID)
            .min(MAX_PROBE_DELAY);
        Self {
            attempt: first.attempt(0, context, first.rest_until + delay, None),
            connected: None,
        }
    }
}

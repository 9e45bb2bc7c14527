//! One connection attempt on one pool: connect, find its dialect, follow it to another port, and
//! mine until the connection ends.

use super::{
    ClientOptions, PoolConfig, SourceEvent, Verdict,
    buffered_socket::RESEND_PAUSE,
    chain::AlgoChain,
    transport::{ConnectionFailure, Network, Peer, Transport},
};
use crate::{
    algo::Algo,
    stratum::{Credentials, Dialect, DisconnectReason, SessionOutput, StratumSession, Timeouts},
    text::{Problem, msg, problem},
    work::Solution,
};
use std::{
    io::{self, ErrorKind},
    time::{Duration, Instant},
};

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a greeting may go unanswered while another dialect is left to try.
const DIALECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The most requests to reconnect that are followed with no useful work between them.
const MAX_MOVES: u32 = 3;
/// A connection that still brings jobs after this long has worked, even if no share was found.
const STEADY: Duration = Duration::from_secs(60);

/// The algorithm, options and network that all of a client's connection attempts share.
pub struct ClientContext {
    pub algo: Algo,
    pub options: ClientOptions,
    pub network: Box<dyn Network>,
}

/// Where a connection attempt stands: waiting to dial, dialling or connected.
enum AttemptState {
    Waiting {
        until: Instant,
    },
    Dialling {
        transport: Box<dyn Transport>,
        until: Instant,
    },
    Open(Box<OpenConnection>),
}

/// An established connection, with the Stratum session that runs over it.
struct OpenConnection {
    transport: Box<dyn Transport>,
    peer: Peer,
    session: StratumSession,
    since: Instant,
    resend_at: Option<Instant>,
}

/// A connection to one pool, from dialling until it ends. It dials again by itself to try another
/// dialect, or when the pool asks it to reconnect.
pub struct ConnectionAttempt {
    pub pool: usize,
    /// Whether another pool is waiting, in which case this one is given less time.
    pub has_fallback: bool,
    config: PoolConfig,
    /// The dialect in use, then those left to try.
    dialects: Vec<Dialect>,
    state: AttemptState,
    /// When to give up unless logged in, so that another pool gets its turn.
    login_deadline: Option<Instant>,
    /// The most informative failure among the dialects tried so far.
    earlier_failure: Option<ConnectionFailure>,
    moves: u32,
    logged_in: bool,
    has_worked: bool,
    /// When the first job came, for as long as no share has been accepted.
    unpaid_since: Option<Instant>,
    /// Whether the pool took the login in a dialect, but then sent jobs that are not in it.
    sent_foreign_jobs: bool,
}

impl ConnectionAttempt {
    pub fn new(
        pool: usize,
        config: PoolConfig,
        dialects: Vec<Dialect>,
        start: Instant,
        login_deadline: Option<Instant>,
    ) -> Self {
        Self {
            pool,
            has_fallback: false,
            config,
            dialects,
            state: AttemptState::Waiting { until: start },
            login_deadline,
            earlier_failure: None,
            moves: 0,
            logged_in: false,
            has_worked: false,
            unpaid_since: None,
            sent_foreign_jobs: false,
        }
    }

    /// Returns the dialect in which the pool took the login, if it has.
    pub fn dialect(&self) -> Option<Dialect> {
        self.logged_in.then(|| self.dialects[0])
    }

    /// Returns the dialect for later attempts: one that the pool took the login in, unless its jobs
    /// were then in another form.
    pub fn proven_dialect(&self) -> Option<Dialect> {
        self.dialect().filter(|_| !self.sent_foreign_jobs)
    }

    /// Returns how long the pool's jobs have been mined with no share accepted.
    pub fn unpaid_time(&self, now: Instant) -> Duration {
        (self.unpaid_since).map_or(Duration::ZERO, |since| now - since)
    }

    pub fn report_hashrate(&mut self, hashrate: f64) {
        if let AttemptState::Open(connection) = &mut self.state {
            connection.session.report_hashrate(hashrate);
        }
    }

    pub fn has_worked(&self) -> bool {
        self.has_worked
    }

    /// Queues the solution for the next [`Self::advance`]. Returns false if its job did not come
    /// over this connection.
    pub fn submit(&mut self, solution: Solution, now: Instant) -> bool {
        match &mut self.state {
            AttemptState::Open(connection) => connection.session.submit(solution, now),
            _ => false,
        }
    }

    pub fn deadline(&self) -> Instant {
        let (own, others) = match &self.state {
            AttemptState::Waiting { until } => return *until,
            AttemptState::Dialling { until, .. } => (*until, [None, None]),
            AttemptState::Open(connection) => (
                connection.session.deadline(),
                [connection.resend_at, self.dialect_deadline(connection)],
            ),
        };
        let others = others.into_iter().chain([self.login_deadline]).flatten();
        others.fold(own, Instant::min)
    }

    fn dialect_deadline(&self, connection: &OpenConnection) -> Option<Instant> {
        let is_guessing = self.dialects.len() > 1 && !connection.session.is_understood();
        is_guessing.then(|| connection.since + DIALECT_TIMEOUT)
    }

    /// Does all that can be done now. After an error the attempt is over.
    pub fn advance(
        &mut self,
        context: &ClientContext,
        now: Instant,
        events: &mut Vec<SourceEvent>,
    ) -> Result<(), ConnectionFailure> {
        if matches!(self.state, AttemptState::Waiting { until } if until <= now) {
            events.push(SourceEvent::Connecting { pool: self.pool });
            self.state = AttemptState::Dialling {
                transport: context.network.dial(&self.config),
                until: now + CONNECT_TIMEOUT,
            };
        }
        if let AttemptState::Dialling { transport, .. } = &mut self.state {
            match transport.opened() {
                Some(peer) => self.start_session(peer?, context, now),
                None if self.deadline() <= now => return Err(self.timed_out()),
                None => {}
            }
        }
        if let Err(reason) = self.advance_connection(now, events) {
            self.hang_up(now, events);
            return self.recover(reason, now, events);
        }
        if self.login_deadline.is_some_and(|limit| limit <= now) {
            return Err(self.timed_out());
        }
        Ok(())
    }

    /// Closes the connection, and reports its unanswered shares as lost.
    pub fn hang_up(&mut self, now: Instant, events: &mut Vec<SourceEvent>) {
        if let AttemptState::Open(connection) = &mut self.state {
            connection.session.close(now);
            self.report(now, events);
        }
        self.state = AttemptState::Waiting { until: now };
    }

    fn timed_out(&self) -> ConnectionFailure {
        ConnectionFailure::from(problem!(
            connection_timed_out,
            pool = self.config.url.authority()
        ))
    }

    fn start_session(&mut self, peer: Peer, context: &ClientContext, now: Instant) {
        let login = Credentials {
            agent: context.options.user_agent.clone(),
            user: self.config.login.clone(),
            password: self.config.password.clone(),
            extranonce_subscribe: self.config.extranonce_subscribe,
            reports_hashrate: self.config.reports_hashrate,
        };
        let chain = Box::new(AlgoChain::new(context.algo));
        let session =
            StratumSession::new(self.dialects[0], login, &self.config.url.host, chain, now);
        let waiting = AttemptState::Waiting { until: now };
        if let AttemptState::Dialling { transport, .. } =
            std::mem::replace(&mut self.state, waiting)
        {
            self.state = AttemptState::Open(Box::new(OpenConnection {
                transport,
                peer,
                session,
                since: now,
                resend_at: None,
            }));
        }
    }

    fn advance_connection(
        &mut self,
        now: Instant,
        events: &mut Vec<SourceEvent>,
    ) -> Result<(), DisconnectReason> {
        if let AttemptState::Open(connection) = &mut self.state {
            connection.session.set_timeouts(Timeouts {
                block_time: self.config.block_time,
                has_fallback: self.has_fallback,
            });
            connection.exchange(now)?;
            self.report(now, events);
        }
        match &self.state {
            AttemptState::Open(connection)
                if self
                    .dialect_deadline(connection)
                    .is_some_and(|at| at <= now) =>
            {
                Err(connection.session.cut_off(msg!(pool_fell_silent)))
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, now: Instant, events: &mut Vec<SourceEvent>) {
        let AttemptState::Open(connection) = &mut self.state else {
            return;
        };
        while let Some(output) = connection.session.next_output() {
            events.push(match output {
                SessionOutput::LoggedIn => {
                    (self.logged_in, self.login_deadline, self.earlier_failure) =
                        (true, None, None);
                    SourceEvent::Connected {
                        pool: self.pool,
                        peer: connection.peer.address,
                        tls: connection.peer.tls.clone(),
                        dialect: self.dialects[0],
                    }
                }
                SessionOutput::Job(job) => {
                    self.dialects.truncate(1);
                    self.has_worked |= now >= connection.since + STEADY;
                    if !connection.session.has_credited() {
                        self.unpaid_since.get_or_insert(now);
                    }
                    SourceEvent::Job(job)
                }
                SessionOutput::Share {
                    solution,
                    verdict,
                    latency,
                } => {
                    if verdict == Verdict::Accepted {
                        (self.has_worked, self.unpaid_since) = (true, None);
                    }
                    SourceEvent::Share {
                        solution,
                        verdict,
                        latency,
                    }
                }
                SessionOutput::Note(note) => SourceEvent::Message(note),
            });
        }
    }

    /// Carries on after a connection has ended, if another port or dialect may help. Otherwise it
    /// returns the failure that ends the attempt.
    fn recover(
        &mut self,
        reason: DisconnectReason,
        now: Instant,
        events: &mut Vec<SourceEvent>,
    ) -> Result<(), ConnectionFailure> {
        let failure = match reason {
            DisconnectReason::Moved { port, wait } => return self.follow(port, wait, now, events),
            DisconnectReason::Broken(problem) => {
                // A connection that merely dropped says nothing against the work before it.
                self.unpaid_since = None;
                return Err(problem.into());
            }
            DisconnectReason::Stalled(problem) => {
                return Err(ConnectionFailure {
                    stalled: true,
                    ..problem.into()
                });
            }
            DisconnectReason::ForeignJobs(problem) => {
                self.sent_foreign_jobs = true;
                problem.into()
            }
            // A login that was taken settles the dialect, whatever is refused later.
            DisconnectReason::Refused(problem) if self.logged_in => {
                return Err(ConnectionFailure {
                    lasting: true,
                    ..problem.into()
                });
            }
            DisconnectReason::NotUnderstood(problem) => {
                (self.earlier_failure.take()).unwrap_or_else(|| problem.into())
            }
            DisconnectReason::Refused(problem) => ConnectionFailure {
                lasting: true,
                ..self.earlier_refusal().unwrap_or(problem).into()
            },
        };
        if self.dialects.len() == 1 {
            return Err(failure);
        }
        self.earlier_failure = Some(failure);
        (self.logged_in, self.sent_foreign_jobs) = (false, false);
        let tried = self.dialects.remove(0).title();
        let next = self.dialects[0].title();
        let note = msg!(trying_next_dialect, tried, next);
        events.push(SourceEvent::Message(note));
        Ok(())
    }

    /// Takes an earlier dialect's refusal, which is the one to report. A pool that refused the
    /// login in its own dialect also refuses it in the next, but for the wrong reason.
    fn earlier_refusal(&mut self) -> Option<Problem> {
        let failure = self.earlier_failure.take_if(|failure| failure.lasting)?;
        Some(failure.problem)
    }

    fn follow(
        &mut self,
        port: Option<u16>,
        wait: Duration,
        now: Instant,
        events: &mut Vec<SourceEvent>,
    ) -> Result<(), ConnectionFailure> {
        self.moves = if self.has_worked { 1 } else { self.moves + 1 };
        (self.logged_in, self.has_worked) = (false, false);
        if self.moves > MAX_MOVES {
            return Err(ConnectionFailure::from(problem!(pool_keeps_reconnecting)));
        }
        self.config.url.port = port.unwrap_or(self.config.url.port);
        self.state = AttemptState::Waiting { until: now + wait };
        self.login_deadline = None;
        events.push(SourceEvent::Disconnected {
            pool: self.pool,
            problem: problem!(pool_asked_new_connection, port = self.config.url.port),
            retry_in: wait,
            untrusted: None,
            lasting: false,
        });
        Ok(())
    }
}

impl OpenConnection {
    fn exchange(&mut self, now: Instant) -> Result<(), DisconnectReason> {
        // Shares are sent before anything is read. If sending fails, the pool's last message may
        // say why.
        let sent = self.send(now);
        let mut buffer = [0; 16 * 1024];
        loop {
            match self.transport.receive(&mut buffer) {
                Ok(0) => break,
                Ok(count) => self.session.receive(&buffer[..count], now)?,
                Err(error) => return Err(self.cut_off(&error)),
            }
        }
        let sent = sent.and_then(|()| self.send(now));
        sent.map_err(|error| self.cut_off(&error))?;
        self.session.tick(now)
    }

    fn send(&mut self, now: Instant) -> io::Result<()> {
        let waiting = self.transport.send(&self.session.take_outgoing())?;
        self.resend_at = waiting.then(|| now + RESEND_PAUSE);
        Ok(())
    }

    fn cut_off(&self, error: &io::Error) -> DisconnectReason {
        self.session.cut_off(match error.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => {
                msg!(pool_closed_connection)
            }
            _ => msg!(connection_cut_off, error),
        })
    }
}

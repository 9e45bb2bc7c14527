//! The practice pool's thread: its sockets, and the clock that makes jobs and blocks.

use super::{
    PracticeOptions, PracticeState,
    client::{Block, ClientSession},
    verifier::ShareVerifier,
};
use crate::{
    algo::{Algo, LightCaches},
    pool::buffered_socket::{BufferedSocket, RESEND_PAUSE},
    stratum::{Lines, RpcMessage},
    work::Hash256,
};
use mio::{Events, Interest, Poll, Token};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

const MAX_MINERS: usize = 64;
/// The most lines and reads handled for one miner before the others, and the clock, get their turn.
const TURN: usize = 256;
/// Intervals are capped at a year, which is in effect never but cannot overflow the clock.
const LONGEST_INTERVAL: Duration = Duration::from_hours(365 * 24);

/// One miner's socket, with its unread input and its session.
struct MinerConnection {
    stream: BufferedSocket,
    lines: Lines,
    client: ClientSession,
}

/// The practice pool's event loop, which accepts miners, answers them and makes jobs and blocks.
pub struct PracticeServer {
    options: PracticeOptions,
    shared: Arc<PracticeState>,
    poll: Poll,
    verifier: ShareVerifier,
    connections: Vec<MinerConnection>,
    admitted: u64,
    block: Block,
    next_job: Instant,
    next_block: Instant,
}

fn block_at(algo: Algo, height: u64) -> Option<Block> {
    let seed = match algo.dag() {
        Some(dag) => dag.epoch(height)?.seed(),
        None => Hash256::default(),
    };
    Some(Block { height, seed })
}

fn after(now: Instant, interval: Duration) -> Instant {
    now + interval.min(LONGEST_INTERVAL)
}

impl PracticeServer {
    pub(super) fn new(
        options: PracticeOptions,
        caches: LightCaches,
        shared: Arc<PracticeState>,
        poll: Poll,
    ) -> Self {
        let now = Instant::now();
        Self {
            verifier: ShareVerifier::start(options.algo, caches, shared.clone()),
            connections: Vec::new(),
            admitted: 0,
            block: block_at(options.algo, options.height).expect("the options were checked"),
            next_job: after(now, options.job_interval),
            next_block: after(now, options.block_interval),
            options,
            shared,
            poll,
        }
    }

    pub fn run(mut self) {
        // There are few sockets, so any wake-up tries them all.
        let mut ready = Events::with_capacity(MAX_MINERS);
        while self.shared.is_running() {
            let now = Instant::now();
            self.admit();
            self.settle_checked();
            self.keep_time(now);
            let mut wake = self.next_job.min(self.next_block);
            self.connections.retain_mut(|connection| {
                let served = connection.serve(&self.verifier, &self.shared, now);
                served
                    .map(|again| wake = again.unwrap_or(wake).min(wake))
                    .is_some()
            });
            let wait = wake.saturating_duration_since(Instant::now());
            // The only error is an interruption by a signal, which is one more wake-up.
            let _ = self.poll.poll(&mut ready, Some(wait));
        }
    }

    fn admit(&mut self) {
        let accept = || self.shared.listener().as_ref()?.accept().ok();
        while let Some((mut socket, _)) = accept() {
            let registered = (self.poll.registry())
                .register(&mut socket, Token(1), Interest::READABLE)
                .and_then(|()| socket.set_nodelay(true));
            if registered.is_ok() && self.connections.len() < MAX_MINERS {
                self.admitted += 1;
                self.connections.push(MinerConnection {
                    stream: BufferedSocket::new(socket),
                    lines: Lines::default(),
                    client: ClientSession::new(self.admitted, self.options.clone(), self.block),
                });
            }
        }
    }

    fn settle_checked(&mut self) {
        for (check, outcome) in self.verifier.outcomes.try_iter() {
            let tally = &mut self.shared.tally();
            let mut clients = self.connections.iter_mut().map(|it| &mut it.client);
            match clients.find(|client| client.number == check.client) {
                Some(client) => client.settle(&check.request, outcome, tally),
                None => outcome.count(tally),
            }
        }
    }

    fn keep_time(&mut self, now: Instant) {
        let clients = self.connections.iter_mut().map(|it| &mut it.client);
        if self.next_block <= now {
            self.block = block_at(self.options.algo, self.block.height + 1).unwrap_or(self.block);
            clients.for_each(|client| client.start_block(self.block));
            self.next_block = after(now, self.options.block_interval);
            self.next_job = after(now, self.options.job_interval);
        } else if self.next_job <= now {
            clients.for_each(ClientSession::send_job);
            self.next_job = after(now, self.options.job_interval);
        }
    }
}

impl MinerConnection {
    /// Reads from the miner and writes to it. Returns `None` if the connection is over. Otherwise
    /// it returns when to serve it again if nothing arrives, which may be never.
    fn serve(
        &mut self,
        verifier: &ShareVerifier,
        shared: &PracticeState,
        now: Instant,
    ) -> Option<Option<Instant>> {
        let has_more = self.read(verifier, shared, now);
        self.client.tick(now);
        let is_backed_up = self.stream.send(&self.client.take_outgoing()).ok()?;
        Some(match (has_more?, is_backed_up) {
            (true, _) => Some(now),
            (_, true) => Some(now + RESEND_PAUSE),
            _ => self.client.deadline(),
        })
    }

    /// Returns whether the miner's turn ended with more to read, or `None` if the connection is
    /// over. Reading also stops while the verifier's queue is full; the verifier then wakes this
    /// thread.
    fn read(
        &mut self,
        verifier: &ShareVerifier,
        shared: &PracticeState,
        now: Instant,
    ) -> Option<bool> {
        let mut buffer = [0; 4096];
        for _ in 0..TURN {
            if verifier.checks.is_full() {
                return Some(false);
            }
            match self.lines.pop().ok()?.as_deref().map(RpcMessage::parse) {
                Some(Some(RpcMessage::Call { id, method, params })) => {
                    let tally = &mut shared.tally();
                    if let Some(check) =
                        self.client.handle_message(id, &method, &params, tally, now)
                    {
                        verifier.checks.try_send(check).ok()?;
                    }
                }
                Some(_) => {}
                None => match self.stream.receive(&mut buffer).ok()? {
                    0 => return Some(false),
                    count => self.lines.push(&buffer[..count]),
                },
            }
        }
        Some(true)
    }
}

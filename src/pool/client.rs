//! The thread that keeps a pool connected.

use super::{
    ClientOptions, JobFilter, PoolConfig, SourceEvent, attempt::ClientContext, dial::Sockets,
    failover::Failover,
};
use crate::{algo::Algo, os, text::problem, work::Solution};
use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded, select_biased};
use mio::{Events, Poll, Token, Waker};
use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

const QUEUED_REQUESTS: usize = 4096;

/// A request from the engine to the client's thread.
enum ClientRequest {
    Submit(Solution),
    ReportHashrate(f64),
    FilterJobs(JobFilter),
}

/// A handle to the thread that keeps one of a list of pools connected and submits shares to it.
/// Dropping it sends the solutions still queued and disconnects, without waiting for either.
pub struct PoolClient {
    events: Sender<SourceEvent>,
    /// This is `None` if the thread could not start, which was reported as an event.
    thread: Option<ClientThread>,
}

/// The channels and the waker through which a [`PoolClient`] reaches its thread.
struct ClientThread {
    requests: Sender<ClientRequest>,
    /// Nothing is sent on this channel. The thread ends when this is dropped.
    _alive: Sender<()>,
    /// This is declared last, so that the thread wakes to find the channels closed.
    waker: WakeOnDrop,
}

/// A waker that also wakes the client's thread when it is dropped.
struct WakeOnDrop(Arc<Waker>);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        let _ = self.0.wake();
    }
}

impl PoolClient {
    /// Starts the thread. `pools` must not be empty: the first is preferred, and the rest are
    /// fallbacks.
    pub fn start(
        algo: Algo,
        pools: Vec<PoolConfig>,
        options: ClientOptions,
        events: Sender<SourceEvent>,
    ) -> Self {
        let thread = spawn(algo, pools, options, events.clone()).inspect_err(|error| {
            let _ = events.try_send(SourceEvent::Disconnected {
                pool: 0,
                problem: problem!(network_unavailable, error),
                retry_in: Duration::ZERO,
                untrusted: None,
                lasting: true,
            });
        });
        Self {
            events,
            thread: thread.ok(),
        }
    }

    /// Queues a solution without blocking. One that cannot be queued is reported as lost.
    pub fn submit(&self, solution: Solution) {
        if !self.request(ClientRequest::Submit(solution)) {
            let _ = self.events.try_send(SourceEvent::unsent(solution));
        }
    }

    /// Passes the hashrate on, if the pool is one that shows it.
    pub fn report_hashrate(&self, hashrate: f64) {
        self.request(ClientRequest::ReportHashrate(hashrate));
    }

    /// Makes a pool whose jobs fail `fits` give way to another.
    pub fn filter_jobs(&self, fits: JobFilter) {
        self.request(ClientRequest::FilterJobs(fits));
    }

    /// Returns whether the request was queued for the thread.
    fn request(&self, request: ClientRequest) -> bool {
        let thread = (self.thread.as_ref()).filter(|it| it.requests.try_send(request).is_ok());
        thread.map(|it| it.waker.0.wake()).is_some()
    }
}

fn spawn(
    algo: Algo,
    pools: Vec<PoolConfig>,
    options: ClientOptions,
    events: Sender<SourceEvent>,
) -> io::Result<ClientThread> {
    let poll = Poll::new()?;
    let waker = Arc::new(Waker::new(poll.registry(), Token(0))?);
    let sockets = Sockets {
        registry: Arc::new(poll.registry().try_clone()?),
        waker: waker.clone(),
        family: options.ip_family,
    };
    let (requests, requested) = bounded(QUEUED_REQUESTS);
    let (alive, dropped) = bounded(0);
    os::spawn("pool", move || {
        let context = ClientContext {
            algo,
            options,
            network: Box::new(sockets),
        };
        let failover = Failover::new(context, pools, Instant::now());
        run(failover, poll, &requested, &dropped, &events);
    });
    Ok(ClientThread {
        requests,
        _alive: alive,
        waker: WakeOnDrop(waker),
    })
}

fn run(
    mut failover: Failover,
    mut poll: Poll,
    requested: &Receiver<ClientRequest>,
    dropped: &Receiver<()>,
    events: &Sender<SourceEvent>,
) {
    let tell = |news: Vec<SourceEvent>| {
        for event in news {
            select_biased! {
                send(events, event) -> _ => {}
                recv(dropped) -> _ => {}
            }
        }
    };
    // There are three sockets at most, so any wake-up tries them all.
    let mut ready = Events::with_capacity(8);
    loop {
        let is_last_round = dropped.try_recv() == Err(TryRecvError::Disconnected);
        let now = Instant::now();
        for request in requested.try_iter().take(QUEUED_REQUESTS) {
            match request {
                ClientRequest::Submit(solution) => failover.submit(solution, now),
                ClientRequest::ReportHashrate(hashrate) => failover.report_hashrate(hashrate),
                ClientRequest::FilterJobs(fits) => failover.filter_jobs(fits),
            }
        }
        failover.advance(now);
        if is_last_round {
            return tell(failover.close(now));
        }
        tell(failover.take_events());
        let wait = failover
            .deadline()
            .saturating_duration_since(Instant::now());
        // The only error is an interruption by a signal, which is one more wake-up.
        let _ = poll.poll(&mut ready, Some(wait));
    }
}

//! The batch loop: keeps the device busy at the pace that was asked for, and reports each launch.

use super::{
    Batch, Event, Failure, Halt, Step,
    checker::{Case, Checker},
    gpu::Gpu,
    link::Link,
    pacer::Pacer,
};
use crate::{
    algo::{Compiled, Dag, KernelSpec, SAFE_FINDS, Slot},
    pow::LightCache,
    work::{Job, NonceRange},
};
use std::{collections::VecDeque, sync::Arc, time::Instant};

/// The next launch is queued when this much of the running one is left: late, so that a new job
/// waits little, but early enough for a thread that wakes late.
const LEAD: f64 = 0.25;

/// Finds that were to be expected, before none means a fault. Luck does that once in 10^17.
const DROUGHT: f64 = 40.0;

pub struct Batches {
    pub checker: Checker,
    pacer: Pacer,
    /// A slot is always here or in `flights`. Dropping one waits for the driver, which after a
    /// failure may never answer.
    spare: Vec<Slot>,
    flights: VecDeque<Flight>,
    total_hashes: u64,
    /// The finds that were to be expected since the last.
    overdue: f64,
    /// Finished batches that the tuner has yet to see.
    pub finished: Vec<(KernelSpec, Batch)>,
}

struct Flight {
    slot: Slot,
    job: Job,
    nonces: NonceRange,
    spec: KernelSpec,
    light: Arc<LightCache>,
    /// When it was queued, or when the launch before it was seen to end.
    started: Instant,
}

impl Batches {
    pub fn new(link: &Link) -> Self {
        Self {
            checker: Checker::start(link.events.clone()),
            pacer: Pacer::default(),
            spare: Vec::new(),
            flights: VecDeque::new(),
            total_hashes: 0,
            overdue: 0.0,
            finished: Vec::new(),
        }
    }

    /// Starts small again, for work whose speed may be quite different.
    pub fn forget_speed(&mut self) {
        self.pacer = Pacer::default();
    }

    /// Queues one launch, and returns when it is time for the next. False if no nonce is left.
    pub fn step(
        &mut self,
        gpu: &Gpu,
        link: &mut Link,
        dag: &Dag,
        compiled: &mut Compiled,
        job: Job,
    ) -> Step<bool> {
        let group = compiled.spec.variant.group_size;
        let by_time = self.pacer.items(
            gpu.launch_length(link.pace),
            group,
            gpu.device.compute_units,
        );
        let by_finds = job.target.difficulty() * SAFE_FINDS / dag.layout.finished_fraction();
        let most = by_time.min(by_finds as u64).max(group.into());
        let Some(nonces) = link.take_nonces(most, group.into())? else {
            return Ok(false);
        };

        if self.spare.is_empty() {
            self.spare.push(Slot::new(&gpu.queue)?);
        }
        self.spare[0].launch(&gpu.queue, compiled, dag, &job.header, job.target, nonces)?;
        self.flights.push_back(Flight {
            slot: self.spare.remove(0),
            job,
            nonces,
            spec: compiled.spec,
            light: Arc::clone(&dag.light),
            started: Instant::now(),
        });

        if link.pace.duty < 1.0 {
            self.drain(link)?;
            let gap = link.pace.gap_after(self.pacer.expected(nonces.count));
            link.sleep_until(Instant::now() + gap)?;
        } else {
            if self.flights.len() > 1 {
                self.finish_oldest(link)?;
            }
            self.sleep_through_most_of_oldest(link, 1.0 - LEAD)?;
        }
        Ok(true)
    }

    /// Waits for every launch under way.
    pub fn drain(&mut self, link: &mut Link) -> Step {
        while !self.flights.is_empty() {
            self.finish_oldest(link)?;
        }
        Ok(())
    }

    fn sleep_through_most_of_oldest(&self, link: &mut Link, share: f64) -> Step {
        let flight = &self.flights[0];
        link.sleep_until(flight.started + self.pacer.expected(flight.nonces.count).mul_f64(share))
    }

    fn finish_oldest(&mut self, link: &mut Link) -> Step {
        self.sleep_through_most_of_oldest(link, 0.92)?;
        let outcome = link.wait_for(|| Ok(self.flights[0].slot.outcome()?))?;
        let flight = self.flights.pop_front().expect("a launch under way");
        self.spare.push(flight.slot);
        if let Some(next) = self.flights.front_mut() {
            next.started = Instant::now();
        }
        let (times, hashes) = (outcome.times, outcome.finished);
        self.pacer.record(flight.nonces.count, times.running());
        self.overdue = match outcome.claims.is_empty() {
            true => self.overdue + hashes as f64 / flight.job.target.difficulty(),
            false => 0.0,
        };
        if self.overdue > DROUGHT {
            let cause = "The driver reports launches as done, but they find nothing.";
            return Err(Halt::Failed(Failure::of_driver(cause.to_owned())));
        }
        self.total_hashes += hashes;
        let bytes = hashes * flight.spec.layout.algo.bytes_per_hash();
        let batch = Batch {
            job: flight.job.id,
            nonces: flight.nonces,
            queued: times.queued,
            submitted: times.submitted,
            start: times.start,
            end: times.end,
            hashes,
            total_hashes: self.total_hashes,
            gb_s: bytes as f64 / times.running().as_nanos().max(1) as f64,
        };
        link.send(Event::Batch(batch))?;
        self.finished.push((flight.spec, batch));
        for claim in outcome.claims {
            self.checker.check(Case {
                job: flight.job,
                nonces: flight.nonces,
                spec: flight.spec,
                light: Arc::clone(&flight.light),
                claim,
            })?;
        }
        Ok(())
    }
}

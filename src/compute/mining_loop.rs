//! The thread's main loop: what the job needs, in order, then a batch, then a look ahead.

use super::{
    Halt, KernelInfo, Phase, Step, WorkerCommand, WorkerEvent, WorkerFailure, WorkerSetup,
    batches::BatchLoop,
    channel::EngineChannel,
    compiler::{self, KernelCompiler},
    dag::{Dag, DagManager, light_cache, measure_bandwidth},
    device::OpenDevice,
    kernels::{KernelSet, TestResult},
    leaks::LeakWatch,
    tuning::Tuning,
};
use crate::{
    algo::{Algo, KernelSpec, Lanes, Layout, LightCaches, Purpose, Sources, Variant},
    opencl, os,
    work::Job,
};
use crossbeam_channel::{Receiver, Sender, bounded};
use std::time::{Duration, Instant};

/// The next epoch's light cache is built this many blocks ahead, or after this long in the present
/// one, since some pools send no height.
const EPOCH_NOTICE: (u64, Duration) = (100, Duration::from_secs(600));

/// Runs until `commands` closes, or until it has sent [`WorkerEvent::Failed`].
pub fn run(commands: Receiver<WorkerCommand>, events: Sender<WorkerEvent>) {
    let Ok(WorkerCommand::Setup(setup)) = commands.recv() else {
        return;
    };
    if setup.recompile {
        compiler::binaries(&setup.paths).clear();
    }
    let mut channel = EngineChannel::new(commands, events, setup.pace);
    let halt = match open(&mut channel, &setup) {
        Ok(gpu) => {
            let mut miner = MiningLoop::new(&gpu, &mut channel, &setup);
            let halt = miner.mine();
            miner.batches.recheck.finish();
            // Releasing objects can hang on a broken driver, so the engine hears before most go.
            return report(miner.channel, halt);
        }
        Err(halt) => halt,
    };
    report(&channel, halt);
}

/// Opening a driver and making a light cache can each take seconds, so they run side by side.
fn open(channel: &mut EngineChannel, setup: &WorkerSetup) -> Step<OpenDevice> {
    let (done, opened) = bounded(1);
    let (device, options) = (setup.device.clone(), setup.options.clone());
    // Nobody receives it after a stop.
    os::spawn("open", move || {
        drop(done.send(OpenDevice::open(&device, &options)))
    });
    while opened.is_empty() && channel.job.is_none() {
        channel.sleep_until(Instant::now() + Duration::from_millis(5))?;
    }
    if let Some(epoch) = channel.job.and_then(|job| setup.algo.epoch(job.height))
        && opened.is_empty()
    {
        match light_cache(channel, &LightCaches::new(&setup.paths), setup.algo, epoch) {
            Ok(_) | Err(Halt::Superseded) => channel.announce(Phase::Opening)?,
            Err(halt) => return Err(halt),
        }
    }
    channel.wait_for(|| opened.try_recv().ok().transpose())
}

fn report(channel: &EngineChannel, halt: Halt) {
    if let Some(failure) = halt.into_failure() {
        // It fails only where the engine has gone.
        let _ = channel.send(WorkerEvent::Failed(failure));
    }
}

struct MiningLoop<'a> {
    gpu: &'a OpenDevice,
    channel: &'a mut EngineChannel,
    algo: Algo,
    fixed_height: bool,
    compiler: KernelCompiler,
    dag_manager: DagManager,
    kernels: KernelSet,
    tuning: Tuning,
    batches: BatchLoop,
    leaks: LeakWatch,
    dag: Option<Dag>,
    /// The last height seen and its planned layout, which takes a search for primes.
    planned: Option<(u64, Layout)>,
    /// The layout of the period after that, if it fits.
    next_layout: Option<Layout>,
    /// When the DAG was ready, until the next light cache has been seen to.
    epoch_began: Option<Instant>,
    in_use: Option<KernelSpec>,
}

impl<'a> MiningLoop<'a> {
    fn new(gpu: &'a OpenDevice, channel: &'a mut EngineChannel, setup: &WorkerSetup) -> Self {
        let options = &setup.options;
        let lanes = options
            .lanes
            .map_or_else(|| Lanes::offered_by(&gpu.device), |it| vec![it]);
        let mut fallback_order: Vec<_> = (lanes.iter().filter(|_| !setup.plain))
            .map(|&it| Variant::for_device(it, &gpu.device))
            .collect();
        if setup.plain || !gpu.is_cpu() && lanes.contains(&Lanes::Local) {
            fallback_order.push(Variant::plainest(&gpu.device));
        }
        let sources = Sources(options.kernel_dir.clone());
        Self {
            gpu,
            algo: setup.algo,
            fixed_height: setup.fixed_height,
            compiler: KernelCompiler::new(gpu, sources, &setup.paths, channel.events.clone()),
            dag_manager: DagManager::new(
                setup.algo,
                options.clone(),
                LightCaches::new(&setup.paths),
            ),
            kernels: KernelSet::new(fallback_order),
            tuning: Tuning::new(gpu, setup, lanes),
            batches: BatchLoop::new(channel),
            leaks: LeakWatch::default(),
            channel,
            dag: None,
            planned: None,
            next_layout: None,
            epoch_began: None,
            in_use: None,
        }
    }

    fn mine(&mut self) -> Halt {
        loop {
            let step = match self.step() {
                Err(Halt::Superseded) => Ok(()),
                Err(Halt::JobDoesNotFit(problem)) => {
                    self.stand_by(WorkerEvent::JobDoesNotFit(problem))
                }
                other => other,
            };
            if let Err(halt) = step {
                return halt;
            }
        }
    }

    fn stand_by(&mut self, why: WorkerEvent) -> Step {
        let job = self.channel.job;
        self.batches.drain(self.channel)?;
        self.channel.poll()?;
        if self.channel.job != job || self.channel.take_fresh_nonces() {
            return Ok(());
        }
        self.tuning.interrupt();
        self.channel.stand_by(why)
    }

    /// Does the next thing that the job needs. Any of them can take long enough for the job to
    /// change, so each is followed by a fresh look.
    fn step(&mut self) -> Step {
        self.channel.poll()?;
        if let Some(goal) = self.channel.retune.take() {
            self.tuning.restart(goal);
        }
        let Some(job) = self.channel.job else {
            return self.stand_by(WorkerEvent::Phase(Phase::Idle));
        };
        let planned = self.plan(job.height)?;
        let will_do = |it: &Layout| it.epoch == planned.epoch && !self.dag_manager.wants_more();
        let Some(layout) = self.layout().filter(will_do) else {
            return self.change_epoch(planned, job.height);
        };
        if let Ok(mismatch) = self.batches.recheck.mismatches.try_recv() {
            return self.investigate(mismatch.spec, mismatch.is_repeated);
        }

        self.tuning.recall(self.gpu, &layout, &mut self.kernels);
        let usual = (self.kernels.choose(layout, job.height))
            .ok_or_else(|| self.kernels.give_up(self.gpu, layout, job.height))?;
        if self.kernels.get(&usual).is_none() {
            self.batches.drain(self.channel)?;
            // A pool that races through heights must not leave a compile behind for each.
            self.channel
                .wait_for(|| Ok((self.compiler.retain(|it| *it == usual) <= 2).then_some(())))?;
            return self.advance(usual, true);
        }
        if std::mem::take(&mut self.channel.measure_bandwidth) {
            return self.measure_bandwidth();
        }

        let finished = self.batches.finished.drain(..);
        let trials =
            self.tuning
                .advance((self.gpu, self.channel), &mut self.kernels, usual, finished)?;
        // A variant that has just won is tested already, and takes over at once.
        let usual = (self.kernels.choose(layout, job.height))
            .filter(|it| self.kernels.get(it).is_some())
            .unwrap_or(usual);
        let timed = trials.first().filter(|it| self.kernels.get(it).is_some());
        self.launch(job, *timed.unwrap_or(&usual))?;
        self.look_ahead(job, usual, trials)
    }

    fn layout(&self) -> Option<Layout> {
        self.dag.as_ref().map(|dag| dag.layout)
    }

    fn plan(&mut self, height: u64) -> Step<Layout> {
        if let Some((_, layout)) = self.planned.filter(|(known, _)| *known == height) {
            return Ok(layout);
        }
        let layout = self.dag_manager.plan(self.gpu, height)?;
        let next = self
            .dag_manager
            .plan(self.gpu, self.algo.period(height).end);
        self.next_layout = next.ok().filter(|_| !self.fixed_height);
        self.planned = Some((height, layout));
        Ok(layout)
    }

    fn change_epoch(&mut self, planned: Layout, height: u64) -> Step {
        // The old DAG goes first: few cards have room for two.
        self.batches.drain(self.channel)?;
        self.batches.forget_speed();
        self.kernels.keep_only(&[]);
        self.dag = None;
        self.leaks.pause();

        self.tuning.recall(self.gpu, &planned, &mut self.kernels);
        let usual = self.kernels.choose(planned, height);
        if self.compiler.retain(|it| it.layout == planned) <= 2 {
            usual.map(|spec| self.compiler.request(spec));
        } else {
            return self
                .channel
                .sleep_until(Instant::now() + Duration::from_millis(50));
        }
        self.dag =
            Some(
                self.dag_manager
                    .prepare(self.gpu, &mut self.compiler, self.channel, planned)?,
            );
        self.epoch_began = (!self.fixed_height).then(Instant::now);
        Ok(())
    }

    /// Moves a kernel towards being tested.
    fn advance(&mut self, spec: KernelSpec, wait: bool) -> Step {
        let Some(dag) = &self.dag else {
            return Ok(());
        };
        match self.kernels.advance(
            (self.gpu, &mut self.compiler, self.channel),
            dag,
            spec,
            wait,
        )? {
            TestResult::Wrong => self.investigate(spec, true),
            TestResult::Pending | TestResult::Passed | TestResult::Unusable => Ok(()),
        }
    }

    /// After a wrong hash: drops the DAG if that is corrupt, or else the kernel if it is `suspect`.
    fn investigate(&mut self, spec: KernelSpec, suspect: bool) -> Step {
        self.batches.drain(self.channel)?;
        let Some(dag) = self.dag.as_ref().filter(|dag| dag.layout == spec.layout) else {
            return Ok(());
        };
        if self.kernels.is_rejected(&spec) {
            return Ok(());
        }
        let passes_audit = self.dag_manager.passes_audit(self.gpu, self.channel, dag)?;
        // The audit answers for the results that were found while it waited, too.
        let mut others = self.batches.recheck.mismatches.try_iter();
        let suspect = others
            .by_ref()
            .fold(suspect, |any, it| any || it.is_repeated && it.spec == spec);
        if !passes_audit {
            self.dag = None;
        } else if suspect {
            let why = "gave other hashes than the CPU".to_owned();
            self.kernels
                .reject(&self.compiler, self.channel, spec, why)?;
        }
        Ok(())
    }

    fn measure_bandwidth(&mut self) -> Step {
        self.batches.drain(self.channel)?;
        if let Some(dag) = &self.dag
            && let Some(gb_s) = measure_bandwidth(self.gpu, &mut self.compiler, self.channel, dag)?
        {
            self.channel.send(WorkerEvent::Bandwidth(gb_s))?;
        }
        Ok(())
    }

    fn launch(&mut self, job: Job, spec: KernelSpec) -> Step {
        let (Some(dag), Some(compiled)) = (&self.dag, self.kernels.get(&spec)) else {
            return Ok(());
        };
        if self.in_use.replace(spec) != Some(spec) {
            if let Some(problem) = self.leaks.look() {
                self.batches.drain(self.channel)?;
                return Err(Halt::Failed(WorkerFailure::retryable(problem)));
            }
            self.channel.send(WorkerEvent::Kernel(KernelInfo {
                variant: spec.variant,
                epoch: spec.layout.epoch.number,
                period_start: self.algo.period(job.height).start,
                stored_fraction: spec.layout.stored_fraction(),
                buffers: spec.layout.parts().count(),
                missing_rows: spec.layout.missing,
                live_objects: opencl::live_objects(),
            }))?;
        }
        self.channel.announce(self.tuning.phase())?;
        if !self
            .batches
            .step(self.gpu, self.channel, dag, compiled, job)?
        {
            self.stand_by(WorkerEvent::Phase(Phase::Idle))?;
        }
        Ok(())
    }

    /// Gets the next trial, the next period and the next epoch ready while the device works.
    fn look_ahead(&mut self, job: Job, usual: KernelSpec, trials: Vec<KernelSpec>) -> Step {
        let layout = usual.layout;
        let next_layout = self
            .next_layout
            .map(|it| if it.epoch == layout.epoch { layout } else { it });
        let next_height = self.algo.period(job.height).end;
        let next = next_layout.and_then(|layout| self.kernels.choose(layout, next_height));
        let next_dag = (next_layout.filter(|it| *it != layout && it.stored_rows > 0))
            .map(|layout| self.gpu.plain_kernel(Purpose::BuildDag, layout));

        // While tuning, the next period's variant is not known yet.
        let ahead = match trials.is_empty() {
            true => next.into_iter().chain(next_dag).collect(),
            false => trials,
        };
        let wanted = [&[usual][..], &ahead].concat();
        self.kernels.keep_only(&wanted);
        if self.compiler.retain(|it| wanted.contains(it)) <= 2 {
            for spec in ahead {
                // A test needs its epoch's DAG. On a CPU it also stops mining for as long as a compile.
                if spec.layout != layout || self.gpu.is_cpu() {
                    self.compiler.request(spec);
                } else if !self.kernels.is_rejected(&spec) {
                    self.advance(spec, false)?;
                }
            }
        }

        let next_epoch_height = self.algo.next_epoch_height(job.height);
        let is_due = |began: &mut Instant| {
            next_epoch_height - job.height <= EPOCH_NOTICE.0 || began.elapsed() >= EPOCH_NOTICE.1
        };
        if self.epoch_began.take_if(is_due).is_some()
            && let Some(epoch) = self.algo.epoch(next_epoch_height)
        {
            let caches = self.dag_manager.caches.clone();
            os::spawn("next light cache", move || drop(caches.get(epoch)));
        }
        Ok(())
    }
}

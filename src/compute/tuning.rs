//! Decides when a device is tuned, and stores and recalls the result.

use super::{
    Goal, Phase, Step, WorkerEvent, WorkerSetup,
    batches::TimedBatch,
    device::{DeviceContext, OpenDevice},
    kernels::KernelSet,
    tuner::{Tuner, TuningStore},
};
use crate::{
    algo::{KernelSpec, Lanes, MissingRows, Purpose, Sources, VariantFlags},
    sensors::Sensors,
};
use std::time::Instant;

/// The state of one device's tuning: whether it is due, the [`Tuner`] while it runs, and the store
/// of earlier results.
pub struct Tuning {
    store: TuningStore,
    sources: Sources,
    sensors: Sensors,
    lanes: Vec<Lanes>,
    goal: Goal,
    enabled: bool,
    /// Whether to ignore the stored variant.
    afresh: bool,
    /// The kind of layout that the tuned variant was looked up for, and its key in the store.
    looked_up: Option<(MissingRows, String)>,
    /// While tuning runs, the tuner and the best variant's kernel, which identifies the program.
    running: Option<(Tuner, KernelSpec)>,
    is_due: bool,
}

impl Tuning {
    pub fn new(gpu: &OpenDevice, setup: &WorkerSetup, lanes: Vec<Lanes>) -> Self {
        Self {
            store: TuningStore::new(&setup.paths),
            sources: Sources(setup.options.kernel_dir.clone()),
            sensors: Sensors::open(),
            lanes,
            goal: setup.goal,
            // On a CPU, the variants take longer to compile than tuning is allowed.
            enabled: !setup.options.no_tune
                && setup.options.variant == VariantFlags::default()
                && !gpu.is_cpu(),
            afresh: setup.retune,
            looked_up: None,
            running: None,
            is_due: false,
        }
    }

    pub fn restart(&mut self, goal: Goal) {
        (self.goal, self.afresh) = (goal, true);
        (self.looked_up, self.running) = (None, None);
    }

    /// Stops tuning while there is no work. It begins anew with the next job, from its best so far.
    pub fn interrupt(&mut self) {
        self.is_due |= self.running.take().is_some();
    }

    /// Makes the stored winner the tuned variant. If none is stored, tuning becomes due.
    pub fn load_tuned(&mut self, gpu: &OpenDevice, search: Purpose, kernels: &mut KernelSet) {
        if !self.enabled
            || (self.looked_up.as_ref()).is_some_and(|(it, _)| *it == search.missing_rows())
        {
            return;
        }
        let key = TuningStore::key(&gpu.device, &self.sources, search, &self.lanes, self.goal);
        let afresh = std::mem::take(&mut self.afresh);
        kernels.tuned = self.store.get(&key).filter(|_| !afresh);
        self.is_due = kernels.tuned.is_none();
        self.running = None;
        self.looked_up = Some((search.missing_rows(), key));
    }

    /// Takes in finished batches, and returns the kernels that tuning wants: the one to time now,
    /// then the one after it. `usual` is the kernel that would run otherwise.
    pub fn advance(
        &mut self,
        DeviceContext { gpu, channel, .. }: &DeviceContext,
        kernels: &mut KernelSet,
        usual: KernelSpec,
        finished: impl Iterator<Item = TimedBatch>,
    ) -> Step<Vec<KernelSpec>> {
        let now = Instant::now();
        let watts = || self.sensors.read(gpu.device.pci_address?).watts();
        if std::mem::take(&mut self.is_due) {
            let mut goal = self.goal;
            if goal == Goal::Efficiency && watts().is_none() {
                goal = Goal::Speed;
                channel.send(WorkerEvent::Note(
                    "This card's power cannot be read, so it is tuned for speed".into(),
                ))?;
            }

            let tuner = Tuner::new(
                usual.variant,
                &self.lanes,
                usual.purpose.algo(),
                &gpu.device,
                goal,
                now,
            );
            self.running = Some((tuner, usual));
        }
        let Some((tuner, program)) = &mut self.running else {
            return Ok(Vec::new());
        };
        let with = |variant| KernelSpec { variant, ..usual };
        if with(program.variant) != std::mem::replace(program, usual) {
            tuner.new_program();
        }
        for TimedBatch {
            spec,
            hashes,
            took,
            gap,
        } in finished
        {
            // A short batch, as at the start or under an easy target, does not fill the device.
            if spec == with(tuner.candidate()) && took >= channel.pace.launch / 2 {
                tuner.record(hashes, took, gap, watts);
            }
        }
        if kernels.is_rejected(&with(tuner.candidate())) {
            tuner.pass_over();
        }
        tuner.keep_time_for_final(now);
        kernels.tuned = Some(tuner.best());
        if tuner.progress(now) < 1.0 {
            return Ok([Some(tuner.candidate()), tuner.upcoming()]
                .into_iter()
                .flatten()
                .map(with)
                .collect());
        }

        let note = match (tuner.winner(), &self.looked_up) {
            (Some(best), Some((_, key))) => {
                self.store.put(key, best);
                format!("Tuned to {best}")
            }
            _ => "No variants could be compared, so the next start tunes again".to_owned(),
        };
        self.running = None;
        channel.send(WorkerEvent::Note(note))?;
        Ok(Vec::new())
    }

    pub fn phase(&self) -> Phase {
        (self.running.as_ref()).map_or(Phase::Mining, |(tuner, _)| {
            Phase::Tuning(tuner.progress(Instant::now()))
        })
    }
}

//! An interpreter for one work-group of a Radeon's integer machine code, from GCN 3 to RDNA 4.
//!
//! It has no timing, so wait counts, hazards and caches are not checked. Each wave runs alone from
//! one barrier to the next.

mod access;
mod memory;
mod program;
mod routing;
mod scalar;
mod syntax;
#[cfg(test)]
mod tests;
mod vector;
mod wave;

pub use access::ADD_TID_ENABLE;
pub use memory::{Content, Global};
pub use program::Line;
pub use syntax::TTMP;
pub use wave::Wave;

use crate::chip::Generation;
use anyhow::{Context, Result, ensure};
use memory::{Local, Memory};
use program::{Role, Step};
use std::rc::Rc;
use syntax::{EXEC, Operand};
use wave::State;

/// What an instruction does.
type Action = Box<dyn Fn(&mut Wave, &mut Memory) -> Result<()>>;

/// Makes the action of an instruction that touches only registers, and so cannot fail.
fn compute(action: impl Fn(&mut Wave) + 'static) -> Result<Action> {
    Ok(Box::new(move |wave, _| {
        action(wave);
        Ok(())
    }))
}

/// A group that executes more instructions than this is taken to be in an endless loop.
const MOST_STEPS: u64 = 500_000_000;

/// A work-group, before, during or after its run.
#[derive(Clone)]
pub struct Group {
    program: Rc<[Step]>,
    waves: Vec<Wave>,
    memory: Memory,
    /// How often each instruction has run, in all waves together.
    runs: Vec<u64>,
    steps: u64,
    /// The passes of loops that have loaded a slice, and their local reads before the first load.
    loading_passes: u64,
    reads_before_loads: u64,
}

impl Group {
    /// Makes a group of `items` work-items in `waves`, whose registers the caller has set.
    pub fn new(
        lines: &[Line],
        generation: Generation,
        mut waves: Vec<Wave>,
        items: usize,
        global: Global,
        local_bytes: usize,
    ) -> Result<Self> {
        for wave in &mut waves {
            let lanes = wave.width.min(items - wave.id * wave.width);
            wave.set_mask(Operand::Scalar(EXEC), u64::MAX >> (64 - lanes));
        }
        let local = Local::new(local_bytes);
        Ok(Self {
            program: program::decode(lines, generation)?.into(),
            waves,
            memory: Memory { global, local },
            runs: vec![0; lines.len()],
            steps: 0,
            loading_passes: 0,
            reads_before_loads: 0,
        })
    }

    pub fn global(&mut self) -> &mut Global {
        &mut self.memory.global
    }

    /// Runs the group to its end.
    pub fn run(&mut self) -> Result<()> {
        while self.run_to_barrier()? {}
        Ok(())
    }

    /// Runs each wave up to its first atomic operation. A search has then computed its hashes and
    /// reported none, so copies of the group can report them in several ways at little cost.
    pub fn run_to_first_atomic(&mut self) -> Result<()> {
        while self.advance(Some(Role::Atomic))? {}
        Ok(())
    }

    /// Runs the group through its next barrier. Returns false if it has ended instead.
    pub fn run_to_barrier(&mut self) -> Result<bool> {
        self.advance(None)
    }

    /// Runs each wave until it waits, ends or comes to `stop`. Returns whether they pass a barrier.
    fn advance(&mut self, stop: Option<Role>) -> Result<bool> {
        for id in 0..self.waves.len() {
            self.run_wave(id, stop)?;
        }
        let any_is = |state| self.waves.iter().any(|wave| wave.state == state);
        if any_is(State::Running) || !any_is(State::AtBarrier) {
            return Ok(false);
        }
        self.memory.local.pass_barrier();
        for wave in self.waves.iter_mut().filter(|it| it.state != State::Ended) {
            wave.state = State::Running;
        }
        Ok(true)
    }

    fn run_wave(&mut self, id: usize, stop: Option<Role>) -> Result<()> {
        let wave = &mut self.waves[id];
        while wave.state == State::Running {
            let at = wave.next;
            let step = self.program.get(at).context("the code has no end")?;
            match step.role {
                role if Some(role) == stop => break,
                Role::LocalRead => wave.reads_in_pass = wave.reads_in_pass.map(|it| it + 1),
                Role::SliceLoad => {
                    if let Some(reads) = wave.reads_in_pass.take() {
                        self.loading_passes += 1;
                        self.reads_before_loads += reads;
                    }
                }
                Role::Atomic | Role::Other => {}
            }
            wave.next += 1;
            self.runs[at] += 1;
            self.steps += 1;
            (step.action)(wave, &mut self.memory).with_context(|| {
                format!("wave {id}, at {:#x}, {}", step.line.address, step.line.text)
            })?;
            if wave.next <= at {
                ensure!(self.steps < MOST_STEPS, "the kernel does not end");
                wave.reads_in_pass = Some(0);
            }
        }
        Ok(())
    }

    /// Returns how often each instruction has run, as the mean of the waves.
    pub fn runs_a_wave(&self) -> Vec<f64> {
        let mean = |&runs: &u64| runs as f64 / self.waves.len() as f64;
        self.runs.iter().map(mean).collect()
    }

    pub fn scratch_accesses_a_wave(&self) -> f64 {
        let all: u64 = self.waves.iter().map(|wave| wave.scratch_accesses).sum();
        all as f64 / self.waves.len() as f64
    }

    /// Returns how many reads of local memory a pass of a loop issues before its first DAG load.
    /// The mean is rounded, since the first pass also counts what came before the loop.
    pub fn reads_before_dag_load(&self) -> u64 {
        (self.reads_before_loads as f64 / self.loading_passes.max(1) as f64).round() as u64
    }
}

//! One launch of a search kernel, from its arguments to what it found.

use super::dag::Dag;
use crate::{
    algo::{KernelSpec, MissingRows, abi, abi::MAX_FINDS},
    opencl::{self, Argument, Event, Kernel, Queue, ResultBuffer, Times},
    work::{Hash256, Hashes, NonceRange, Target},
};

/// The finds to aim for at most in one launch, so that chance never overflows it.
pub const SAFE_FINDS: f64 = MAX_FINDS as f64 / 4.0;

pub struct CompiledKernel {
    pub spec: KernelSpec,
    pub kernel: Kernel,
}

/// What a kernel claims for a nonce, not yet rechecked.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub nonce: u64,
    pub hashes: Hashes,
}

pub struct LaunchResult {
    pub times: Times,
    pub finished: u64,
    pub candidates: Vec<Candidate>,
}

/// Room for one launch at a time.
pub struct LaunchSlot {
    results: ResultBuffer<abi::Finds>,
    launch: Option<(Event, NonceRange, MissingRows)>,
}

impl LaunchSlot {
    pub fn new(queue: &Queue) -> opencl::Result<Self> {
        Ok(Self {
            results: ResultBuffer::new(queue)?,
            launch: None,
        })
    }

    /// `nonces` is a whole number of work-groups. The last launch's outcome has been taken.
    pub fn launch(
        &mut self,
        queue: &Queue,
        compiled: &mut CompiledKernel,
        dag: &Dag,
        header: &Hash256,
        target: Target,
        nonces: NonceRange,
    ) -> opencl::Result<()> {
        let halves = |number: u64| [number as u32, (number >> 32) as u32];
        let search = abi::Search {
            header: header.words(),
            first_nonce: halves(nonces.first),
            target: halves(target.upper()),
        };
        let mut arguments = vec![
            ("search", Argument::value(&search)),
            ("finds", Argument::Buffer(self.results.buffer())),
            ("dag_start", Argument::Buffer(&dag.start)),
        ];
        arguments.extend(dag.arguments());
        let group = compiled.spec.variant.group_size as usize;
        let event = queue.launch(
            &mut compiled.kernel,
            &arguments,
            nonces.count as usize,
            group,
        )?;
        self.results.fetch(&event)?;
        self.launch = Some((event, nonces, dag.layout.missing));
        Ok(())
    }

    /// `None` while the launch runs.
    pub fn outcome(&mut self) -> opencl::Result<Option<LaunchResult>> {
        let (event, nonces, missing) = self.launch.as_ref().expect("a launch");
        if !event.is_done()? {
            return Ok(None);
        }
        let Some(finds) = self.results.fetched()? else {
            return Ok(None);
        };
        let candidates = finds
            .finds
            .iter()
            .take(finds.count as usize)
            .map(|find| Candidate {
                nonce: nonces.first.wrapping_add(u64::from(find.offset)),
                hashes: Hashes {
                    mix_hash: Hash256::from_words(find.mix_hash),
                    final_hash: Hash256::from_words(find.final_hash),
                },
            });
        let outcome = LaunchResult {
            times: event.times()?,
            finished: match missing {
                MissingRows::Skip => u64::from(finds.finished).min(nonces.count),
                _ => nonces.count,
            },
            candidates: candidates.collect(),
        };
        if finds.count > 0 || finds.finished > 0 {
            self.results.clear()?;
        }
        self.launch = None;
        Ok(Some(outcome))
    }
}

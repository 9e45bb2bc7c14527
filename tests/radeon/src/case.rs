//! One case: a kernel that is compiled for a chip, run, checked and measured.

use crate::{
    check::{self, Run, Subject},
    chip::Chip,
    compile::{Compiler, Kernel, comgr, mesa},
    hearth::{Hearth, Source, Work},
    tools::OnMesa,
};
use anyhow::{Context, Result, ensure};
use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

/// What all cases of a run share.
pub struct Bench {
    pub hearth: Hearth,
    /// This executable and `hearth-cli`, made to run on Mesa.
    pub this_on_mesa: OnMesa,
    pub hearth_on_mesa: OnMesa,
    pub kernel_dir: Option<PathBuf>,
    /// The folder in which listings are saved.
    pub listings: Option<PathBuf>,
}

/// A compiler, a chip, and the flags of `hearth-cli kernel` that give a source.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub compiler: Compiler,
    pub chip: Chip,
    pub flags: Vec<String>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:5} {:7} {}",
            self.compiler,
            self.chip.name,
            self.flags.join(" ")
        )
    }
}

/// What a kernel takes. A figure for a round is all that a wave executes, Keccak included, divided
/// by its rounds.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub registers: u32,
    pub scratch_bytes: u32,
    pub local_bytes: u32,
    /// Vector instructions a round. A dual instruction counts once.
    pub vector: f64,
    /// How many of those are full multiplications, which take four times as long.
    pub multiplications: f64,
    pub scratch_accesses: f64,
}

impl Figures {
    pub const HEADING: &str = "VGPRs scratch  local   vector    mul  spill";
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:5} {:7} {:6} ",
            self.registers, self.scratch_bytes, self.local_bytes
        )?;
        write!(
            f,
            "{:8.1} {:6.1} {:6.1}",
            self.vector, self.multiplications, self.scratch_accesses
        )
    }
}

impl Case {
    /// Reads `COMPILER CHIP FLAG...`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut words = text.split_whitespace();
        Ok(Self {
            compiler: Compiler::named(words.next().context("no compiler")?)?,
            chip: Chip::named(words.next().context("no chip")?)?,
            flags: words.map(str::to_owned).collect(),
        })
    }

    /// Fails if the kernel's results are wrong, or if it breaks a rule of [`check_schedule`].
    pub fn run(&self, bench: &Bench, kernel_dir: Option<&Path>) -> Result<Figures> {
        let source = bench.hearth.source(&self.flags, kernel_dir)?;
        // Hearth asks for the newer language only where it needs the sub-group functions.
        let version = if source.has("LANES", "LANES_SUBGROUP") {
            "3.0"
        } else {
            "1.2"
        };
        let kernel = self.compile(bench, &source, check::entry_point(&source)?, version)?;
        let subject = Subject {
            hearth: &bench.hearth,
            work: &Work::of(&self.flags)?,
            source: &source,
            kernel: &kernel,
        };
        let run = subject.check();
        self.save_listing(bench, &kernel, run.as_ref().ok())?;
        let run = run?;
        ensure!(!kernel.log.contains("warning:"), "{}", kernel.log.trim());
        check_schedule(self.compiler, &source, &kernel, &run)?;
        Ok(measure(&kernel, &run))
    }

    /// Compiles and counts another miner's kernel, whose file is the only flag.
    pub fn run_peer(&self, bench: &Bench) -> Result<Figures> {
        let path = &self.flags[0];
        let source =
            Source(fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?);
        let declared = source
            .0
            .split("kernel void ")
            .nth(1)
            .and_then(|it| it.split_once('('));
        let (entry, _) = declared.context("the file has no `kernel void NAME(`")?;
        let kernel = self.compile(bench, &source, entry.trim(), "1.2")?;
        let run = check::count_peer(&kernel, source.number("GROUP_SIZE")?);
        self.save_listing(bench, &kernel, run.as_ref().ok())?;
        Ok(measure(&kernel, &run?))
    }

    fn compile(
        &self,
        bench: &Bench,
        source: &Source,
        entry: &str,
        version: &str,
    ) -> Result<Kernel> {
        match self.compiler {
            Compiler::Comgr => comgr::compile(self.chip, &source.0),
            Compiler::Mesa => {
                let (options, items) =
                    (format!("-cl-std=CL{version}"), source.number("GROUP_SIZE")?);
                mesa::compile(
                    &bench.this_on_mesa,
                    self.chip,
                    &source.0,
                    entry,
                    &options,
                    items,
                )
            }
        }
    }

    /// Each line has how often a wave ran it, if the run ended well, and then its address.
    fn save_listing(&self, bench: &Bench, kernel: &Kernel, run: Option<&Run>) -> Result<()> {
        let Some(folder) = &bench.listings else {
            return Ok(());
        };
        let runs = run.map(|it| it.group.runs_a_wave()).unwrap_or_default();
        let mut text = format!("; {self}\n");
        for (index, line) in kernel.lines.iter().enumerate() {
            let runs = runs
                .get(index)
                .map_or(String::new(), |it| format!("{it:.1}"));
            text += &format!("{runs:>10}  {:#x}  {}\n", line.address, line.text);
        }
        let name = self.to_string();
        let words = name
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        fs::create_dir_all(folder)?;
        Ok(fs::write(
            folder.join(Vec::from_iter(words).join("-") + ".s"),
            text,
        )?)
    }
}

/// Returns how often a wave runs the instructions whose mnemonics start in one of these ways.
fn executed(kernel: &Kernel, run: &Run, beginnings: &[&str]) -> f64 {
    let lines = kernel.lines.iter().zip(run.group.runs_a_wave());
    let chosen = lines.filter(|(line, _)| beginnings.iter().any(|it| line.text.starts_with(it)));
    chosen.fold(0.0, |sum, (_, runs)| sum + runs)
}

fn measure(kernel: &Kernel, run: &Run) -> Figures {
    const MULTIPLICATIONS: &[&str] = &[
        "v_mul_lo_u32",
        "v_mul_hi_u32 ",
        "v_mul_hi_i32 ",
        "v_mad_u64",
        "v_mad_i64",
        "v_mad_co_",
    ];
    let a_round = |beginnings| executed(kernel, run, beginnings) / f64::from(run.rounds);
    Figures {
        registers: kernel.registers,
        scratch_bytes: kernel.scratch_bytes,
        local_bytes: kernel.local_bytes,
        vector: a_round(&["v_"]),
        multiplications: a_round(MULTIPLICATIONS),
        scratch_accesses: run.group.scratch_accesses_a_wave() / f64::from(run.rounds),
    }
}

/// Holds a search with a DAG to the two rules that keep its rounds from waiting: a shuffle needs no
/// barrier, and ProgPoW's DAG load is under way during its L1 lookups.
fn check_schedule(compiler: Compiler, source: &Source, kernel: &Kernel, run: &Run) -> Result<()> {
    if check::entry_point(source)? != "search" || source.define("TEAM_SIZE").is_none() {
        return Ok(());
    }
    let shuffles = !source.has("LANES", "LANES_LOCAL");
    // One barrier follows the filling of L1.
    let barriers =
        executed(kernel, run, &["s_barrier"]) - executed(kernel, run, &["s_barrier_signal"]);
    ensure!(
        !shuffles || barriers <= 1.0,
        "{barriers} barriers in a kernel that shuffles"
    );

    // Only AMD's compiler can be told to keep the order.
    let keeps_order = compiler == Compiler::Comgr && source.has("PORTABLE", "0");
    let reads_dag_only = !source.has("MISSING_ROWS", "MISSING_COMPUTE");
    if keeps_order && reads_dag_only && source.define("L1_WORDS").is_some() {
        let exchanges = if shuffles {
            0
        } else {
            source.number("IN_FLIGHT")?
        };
        let lookups = run
            .group
            .reads_before_dag_load()
            .saturating_sub(exchanges.into());
        ensure!(
            lookups == 0,
            "the DAG load comes after {lookups} L1 lookups"
        );
    }
    Ok(())
}

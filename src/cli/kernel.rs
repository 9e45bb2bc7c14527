//! `hearth-cli kernel`, which prints the source of any kernel that Hearth can build.

use super::Usage;
use crate::{
    algo::{HostMemory, KernelSpec, Lanes, Purpose, Sources, Variant, VariantFlags},
    args::AlgoArg,
    text::problem,
};
use std::{
    io::{self, Write},
    path::PathBuf,
};

/// The flags of `hearth-cli kernel`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    algo: AlgoArg,

    /// The block's height [default: a recent one]
    #[arg(long, value_name = "H")]
    height: Option<u64>,

    /// Which kernel to print
    #[arg(long, ignore_case = true, default_value = "search")]
    task: KernelTask,

    /// Print the Nth of the portable search kernels that are the last resort
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=3), conflicts_with_all = ["task", "lanes", "unroll", "in_flight"])]
    fallback: Option<u32>,

    /// How a team's work-items exchange words; for Quantus, assembly or C [default: local, or for Quantus amd]
    #[arg(long, ignore_case = true)]
    lanes: Option<Lanes>,

    #[command(flatten)]
    variant: VariantFlags,
    /// Store at most this much of the DAG
    #[arg(long, value_name = "MIB")]
    dag_limit: Option<u32>,

    /// Read the rest of the DAG from the PC's memory
    #[arg(long, requires = "dag_limit")]
    host_rows: bool,

    /// Split the DAG into buffers of at most this size
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    max_buffer: Option<u32>,

    /// Read kernel sources from this folder
    #[arg(long, value_name = "DIR")]
    kernel_dir: Option<PathBuf>,
}

/// What a kernel does, as `--task` names it.
#[derive(Clone, Copy, clap::ValueEnum)]
enum KernelTask {
    /// Hash nonces
    Search,
    /// Build the DAG
    Dag,
    /// Measure the memory
    Bandwidth,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let height = args.height.unwrap_or(args.algo.algo.typical_height());

    let bytes = |mib: Option<u32>| mib.map_or(u64::MAX, |mib| u64::from(mib) << 20);
    let mut search = Purpose::search(
        args.algo.algo,
        height,
        bytes(args.dag_limit),
        bytes(args.max_buffer),
    )
    .map_err(Usage)?;
    if let Purpose::DagSearch { layout, .. } = &mut search
        && args.host_rows
    {
        *layout = layout.or_on_host(HostMemory {
            room: u64::MAX,
            read_cost: 1.0,
        });
    }
    // Both defaults compile on every driver. With no DAG, `amd` only allows a Radeon's assembly.
    let usual = search.layout().map_or(Lanes::Amd, |_| Lanes::Local);
    let variant = args
        .variant
        .apply(Variant::new(args.lanes.unwrap_or(usual)));
    let portable = Variant {
        portable: true,
        group_size: variant.group_size,
        ..Variant::new(Lanes::Local)
    };
    let stored = || {
        let layout = search.layout().filter(|it| it.stored_rows > 0);
        layout.ok_or_else(|| Usage(problem!(task_needs_stored_dag)))
    };
    let (purpose, variant) = match (args.task, args.fallback) {
        (KernelTask::Search, None) => (search, variant),
        (KernelTask::Search, Some(number)) => (search, variant.fallbacks()[number as usize - 1]),
        (KernelTask::Dag, _) => (Purpose::BuildDag(stored()?), portable),
        (KernelTask::Bandwidth, _) => (Purpose::ReadRows(stored()?), portable),
    };
    let source = Sources(args.kernel_dir.clone()).assemble(&KernelSpec { purpose, variant })?;
    Ok(io::stdout().write_all(source.as_bytes())?)
}

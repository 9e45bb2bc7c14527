//! `hearth-cli hash` and `hearth-cli kernel`, which print one hash or the kernel's source at a
//! given height, for other tools to check.

use super::{Usage, console};
use crate::{
    algo::{KernelSpec, Lanes, LightCaches, Purpose, Sources, Variant},
    args::{AlgoArg, DeviceArgs},
    compute, export, opencl,
    os::Paths,
    text::{Problem, msg, problem},
    work::{Hash256, parse_hex_bytes},
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{
    io::{self, Write},
    path::PathBuf,
};

/// The flags of `hearth-cli hash`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    algo: AlgoArg,

    /// The block's height, which an algorithm with a DAG needs
    #[arg(long, value_name = "H")]
    height: Option<u64>,

    /// The header hash: 64 hex digits
    #[arg(long, value_name = "HEX")]
    header: Hash256,

    /// A number in hex, of up to 16 digits for a 64-bit nonce
    #[arg(long, value_name = "HEX")]
    nonce: String,

    #[command(flatten)]
    devices: DeviceArgs,
}

pub fn run(args: &Args, paths: &Paths) -> anyhow::Result<()> {
    let (algo, header) = (args.algo.algo, args.header);
    let nonce = parse_hex_bytes(&args.nonce, algo.nonce_bytes())
        .map_err(|why| Usage(Problem::new(why, msg!(correct_nonce))))?;
    let Some(height) = args.height.or(algo.dag().is_none().then_some(0)) else {
        return Err(Usage(problem!(hash_needs_height, algo = algo.title())).into());
    };
    algo.checked_height(height).map_err(Usage)?;
    if args.devices.ids.is_empty() {
        let verifier = algo.verifier(height, &LightCaches::new(paths), || true);
        let proof = verifier
            .expect("the height was checked")
            .hash(&header, &nonce);
        return console::print_json(&export::proof(&proof));
    }
    for (name, value) in opencl::driver_environment() {
        // SAFETY: no other thread has been started yet.
        unsafe { std::env::set_var(name, value) };
    }
    let driver = &args.devices.driver;
    let inventory = compute::discover(driver)?;
    let [device] = &args.devices.choose(&inventory).map_err(Usage)?[..] else {
        let problem = problem!(hash_needs_one_device);
        return Err(Usage(problem).into());
    };
    let proof = compute::hash_on_device(device, driver, paths, (algo, height), header, &nonce)?;
    console::print_json(&export::proof(&proof))
}

/// The flags of `hearth-cli kernel`.
#[derive(clap::Args)]
pub struct KernelArgs {
    #[command(flatten)]
    algo: AlgoArg,

    /// The block's height [default: a recent one]
    #[arg(long, value_name = "H")]
    height: Option<u64>,

    /// How a team's work-items exchange words
    #[arg(long, ignore_case = true, default_value = "local")]
    lanes: Lanes,

    /// Work-items in a group
    #[arg(long, value_parser = one_of(&["16", "32", "64", "128", "256", "512", "1024"]))]
    group_size: Option<u32>,

    /// Rounds in one pass of the loop
    #[arg(long, value_parser = one_of(&["1", "2", "4", "8", "16"]))]
    unroll: Option<u32>,

    /// Hashes that a team works on at once
    #[arg(long, value_parser = one_of(&["1", "2", "4", "8"]))]
    in_flight: Option<u32>,

    /// Store at most this much of the DAG
    #[arg(long, value_name = "MIB")]
    dag_limit: Option<u32>,

    /// Split the DAG into buffers of at most this size
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    max_buffer: Option<u32>,

    /// Read kernel sources from this folder
    #[arg(long, value_name = "DIR")]
    kernel_dir: Option<PathBuf>,
}

fn one_of(numbers: &'static [&'static str]) -> impl TypedValueParser<Value = u32> {
    PossibleValuesParser::new(numbers).try_map(|number| number.parse::<u32>())
}

pub fn print_kernel(args: &KernelArgs) -> anyhow::Result<()> {
    let height = args.height.unwrap_or(args.algo.algo.typical_height());

    let bytes = |mib: Option<u32>| mib.map_or(u64::MAX, |mib| u64::from(mib) << 20);
    let purpose = Purpose::search(
        args.algo.algo,
        height,
        bytes(args.dag_limit),
        bytes(args.max_buffer),
    )
    .map_err(Usage)?;
    let usual = Variant::new(args.lanes);
    let variant = Variant {
        group_size: args.group_size.unwrap_or(usual.group_size),
        unroll: args.unroll.unwrap_or(usual.unroll),
        in_flight: args.in_flight.unwrap_or(usual.in_flight),
        ..usual
    };
    let source = Sources(args.kernel_dir.clone()).assemble(&KernelSpec { purpose, variant })?;
    Ok(io::stdout().write_all(source.as_bytes())?)
}

//! Compiles Hearth's kernels for Radeons, interprets the machine code, and compares the results
//! with the CPU's. scripts/radeon-test installs the compilers and starts this.

mod broken;
mod case;
mod check;
mod chip;
mod compile;
mod dag;
mod driver;
mod hearth;
mod launch;
mod machine;
mod suite;
mod table;
mod tools;

use anyhow::{Context, Result, bail, ensure};
use case::{Bench, Case};
use chip::{CHIPS, Chip};
use compile::{Compiler, comgr, comgr_library, mesa, opencl_library};
use hearth::Hearth;
use lexopt::prelude::*;
use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};
use suite::Test;
use table::Limits;
use tools::OnMesa;

const USAGE: &str = "\
Usage: scripts/radeon-test HEARTH_CLI [OPTION...] [WORD...]
       scripts/radeon-test HEARTH_CLI [OPTION...] --case COMPILERS CHIPS [FLAG...]
       scripts/radeon-test HEARTH_CLI [OPTION...] --peer COMPILERS CHIPS FILE

The first form runs the cases of tests/radeon/cases.txt, the broken kernels and the tests of the
driver, or only those whose names contain every WORD. The second checks and measures the kernel that
`hearth-cli kernel FLAG...` prints. The third only measures another miner's KawPow kernel, from a
file that needs no includes or options and defines GROUP_SIZE.

COMPILERS  comgr or mesa, both with a comma between, or all
CHIPS      gfx803, gfx900, gfx906, gfx1010, gfx1030, gfx1100 or gfx1201, likewise

  --all             Add many more variants, on every chip
  --kernel-dir DIR  Read kernel sources from this folder
  --listings DIR    Save each listing here, with how often a wave ran each instruction
  --tighten         Lower the limits in cases.txt to what was measured

The columns are seconds, vector registers, bytes of scratch a work-item and of local memory a group,
and then for a round: vector instructions, the full multiplications among them, and scratch
accesses. A round is one parent in the DAG builder, and the whole hash where there is no DAG.";

/// The command line.
#[derive(Default)]
struct Options {
    hearth_cli: Option<PathBuf>,
    words: Vec<String>,
    /// The tests that `--case` or `--peer` asks for, in place of the usual ones.
    one_offs: Vec<Test>,
    all: bool,
    tighten: bool,
    kernel_dir: Option<PathBuf>,
    listings: Option<PathBuf>,
}

impl Options {
    /// Returns `None` if the user asks for help.
    fn parse() -> Result<Option<Self>> {
        let (mut options, mut parser) = (Self::default(), lexopt::Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => return Ok(None),
                Long("all") => options.all = true,
                Long("tighten") => options.tighten = true,
                Long("kernel-dir") => options.kernel_dir = Some(parser.value()?.into()),
                Long("listings") => options.listings = Some(parser.value()?.into()),
                Long("case") => {
                    let unlimited = |case| Test::Kernel(case, Limits::default());
                    options
                        .one_offs
                        .extend(one_offs(&mut parser)?.into_iter().map(unlimited));
                }
                Long("peer") => {
                    let cases = one_offs(&mut parser)?;
                    ensure!(cases[0].flags.len() == 1, "--peer takes one file");
                    options.one_offs.extend(cases.into_iter().map(Test::Peer));
                }
                Value(path) if options.hearth_cli.is_none() => {
                    options.hearth_cli = Some(path.into())
                }
                Value(word) => options.words.push(word.string()?),
                _ => bail!(argument.unexpected()),
            }
        }
        Ok(Some(options))
    }
}

/// Reads the rest of the command line as `COMPILERS CHIPS FLAG...`.
fn one_offs(parser: &mut lexopt::Parser) -> Result<Vec<Case>> {
    fn list<T: Copy>(names: &str, all: &[T], named: fn(&str) -> Result<T>) -> Result<Vec<T>> {
        match names {
            "all" => Ok(all.to_vec()),
            _ => names.split(',').map(named).collect(),
        }
    }
    let compilers = list(&parser.value()?.string()?, &Compiler::ALL, Compiler::named)?;
    let chips = list(&parser.value()?.string()?, &CHIPS, Chip::named)?;
    let flags = parser
        .raw_args()?
        .map(|it| it.string())
        .collect::<Result<Vec<_>, _>>()?;
    let pairs = compilers
        .iter()
        .flat_map(|&it| chips.iter().map(move |&chip| (it, chip)));
    let case = |(compiler, chip)| Case {
        compiler,
        chip,
        flags: flags.clone(),
    };
    Ok(pairs.map(case).collect())
}

fn usual_tests(hearth: &Hearth, all: bool) -> Result<Vec<Test>> {
    let mut rows = table::read()?;
    let listed = Vec::from_iter(rows.iter().map(|it| it.0.clone()));
    if all {
        let wider = table::wider(&hearth.algorithms()?)?.into_iter();
        rows.extend(
            wider
                .filter(|it| !listed.contains(it))
                .map(|it| (it, Limits::default())),
        );
    }
    let mut tests = vec![Test::Coverage(listed)];
    tests.extend(
        driver::CARDS
            .iter()
            .flat_map(|it| [Test::Devices(it), Test::Doctor(it)]),
    );
    tests.extend(
        rows.into_iter()
            .map(|(case, limits)| Test::Kernel(case, limits)),
    );
    tests.extend(broken::BREAKAGES.iter().map(Test::Broken));
    tests.push(Test::LostCard(&driver::CARDS[0]));
    Ok(tests)
}

fn test(options: Options) -> Result<()> {
    let start = Instant::now();
    let executable = options
        .hearth_cli
        .context("give the path of hearth-cli, or --help")?;
    let missing = || format!("cannot use {}", executable.display());
    let executable = executable.canonicalize().with_context(missing)?;
    let bench = Bench {
        this_on_mesa: OnMesa::copy_of(&env::current_exe()?)?,
        hearth_on_mesa: OnMesa::copy_of(&executable)?,
        hearth: Hearth::new(executable),
        kernel_dir: options.kernel_dir,
        listings: options.listings,
    };
    let mut tests = options.one_offs;
    if tests.is_empty() {
        tests = usual_tests(&bench.hearth, options.all)?;
    }
    tests.retain(|test| {
        options
            .words
            .iter()
            .all(|word| test.to_string().contains(word))
    });
    ensure!(
        !tests.is_empty(),
        "no test's name has all of {:?}",
        options.words
    );

    let (figures, failures) = suite::run(&tests, &bench);
    if options.tighten {
        table::tighten(&figures)?;
    }
    let (passed, seconds) = (tests.len() - failures, start.elapsed().as_secs());
    println!("{passed} passed and {failures} failed in {seconds} s");
    ensure!(failures == 0, "the Radeon test failed");
    Ok(())
}

fn dispatch() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [comgr::CHILD, chip, folder] => comgr_library::main(Chip::named(chip)?, Path::new(folder)),
        [mesa::CHILD, source, entry, options, group_size] => {
            opencl_library::main(Path::new(source), entry, options, group_size.parse()?)
        }
        _ => match Options::parse()? {
            Some(options) => test(options),
            None => Ok(writeln!(io::stdout(), "{USAGE}")?),
        },
    }
}

fn main() -> ExitCode {
    match dispatch() {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("Error: {why:#}");
            ExitCode::FAILURE
        }
    }
}

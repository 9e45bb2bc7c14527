//! Tests the barriers of the lane exchange through local memory. `tests/radeon` runs the shuffles.

use super::*;
use std::{env, fs};
use tempfile::TempDir;

/// Makes a kernel folder whose `file` is the built-in `text` with each replacement made.
pub fn edited(file: &str, text: &str, replacements: &[(&str, &str)]) -> (TempDir, DriverOptions) {
    let mut text = text.to_owned();
    for (from, to) in replacements {
        assert!(text.contains(from), "{file} no longer has {from}");
        text = text.replace(from, to);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("abi.h"),
        include_str!("../../../kernels/abi.h"),
    )
    .unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    let options = DriverOptions {
        kernel_dir: Some(folder.path().to_owned()),
        ..DriverOptions::default()
    };
    (folder, options)
}

/// Oclgrind takes its settings from the environment and reports on standard error, so the test runs
/// itself again as a child.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Oclgrind")]
fn the_plain_kernels_are_clean_under_oclgrinds_race_check() {
    const CASE: &str = "HEARTH_TEST_OCLGRIND";
    if let Ok(case) = env::var(CASE) {
        return run_under_oclgrind(&case);
    }
    let report = |case| {
        let output = std::process::Command::new(env::current_exe().unwrap())
            .args([
                std::thread::current().name().unwrap(),
                "--exact",
                "--nocapture",
            ])
            .envs([
                (CASE, case),
                ("OCLGRIND_DATA_RACES", "1"),
                ("OCLGRIND_UNIFORM_WRITES", "1"),
                ("OCLGRIND_MAX_ERRORS", "5"),
            ])
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{case}: {report}");
        report
    };
    for case in ["kawpow", "ethash"] {
        assert_eq!(report(case), "", "{case}");
    }
    assert!(report("one slot").contains("data race"));
}

fn run_under_oclgrind(case: &str) {
    // A kernel whose two sets of slots are the same shows that the check can find a race.
    let breakage = [("^ SLOTS_A_TURN", "^ 0"), ("^= SLOTS_A_TURN", "^= 0")];
    let is_broken = case == "one slot";
    let lanes = include_str!("../../../kernels/lanes.h");
    // Oclgrind cannot interpret what its own compiler makes of `restrict` in an inlined function.
    let lanes = format!("#define restrict\n{lanes}");
    let (_folder, mut options) = edited("lanes.h", &lanes, if is_broken { &breakage } else { &[] });
    options.opencl_loader = Some("/usr/lib/oclgrind/liboclgrind-rt.so".into());
    let algo = crate::testing::dag_algo(if is_broken { "ethash" } else { case });
    let mut context = open(&options);
    let dag = small_dag(&mut context, algo, 97, MissingRows::Compute);
    let passed = passes_self_test(&mut context, &dag, variant(Lanes::Local, 32));
    assert!(passed || is_broken);
}

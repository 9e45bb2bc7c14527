//! Tests the lane exchanges that the test drivers cannot run natively, and the plain one's
//! barriers.

use super::*;
use std::{env, fs};
use tempfile::TempDir;

/// Makes a kernel folder whose `file` is the built-in `text` with each replacement made.
fn edited(file: &str, text: &str, replacements: &[(&str, &str)]) -> (TempDir, DriverOptions) {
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

/// OpenCL C that emulates a hardware shuffle through local memory. The lane arithmetic is the
/// kernel's. As in AMD's manuals, `ds_bpermute` takes a byte address, of which it ignores the high
/// bits.
const WAVES: &str = "
INLINE uint read_wave(LOCAL uint *wave, uint lane, uint word) {
    wave[item_in_group()] = word;
    group_barrier();
    word = wave[item_in_group() / WIDTH * WIDTH + lane];
    group_barrier();
    return word;
}
#define __builtin_amdgcn_ds_bpermute(address, word) read_wave(wave, (uint)(address) / 4 % WIDTH, word)
#if WIDTH == 64
// The older chips also have their own way to find a row among several buffers.
#define OLDER_RADEON
#endif
#define cl_khr_subgroup_shuffle 1
#define get_sub_group_local_id() (item_in_group() % WIDTH)
#define sub_group_shuffle(word, lane) read_wave(wave, lane, word)
typedef struct {";

#[test]
fn shuffles_reach_the_right_lane_in_waves_of_32_and_64() {
    for (name, lanes, width) in [
        ("kawpow", Lanes::Amd, "32"),
        ("kawpow", Lanes::Amd, "64"),
        ("ethash", Lanes::Amd, "64"),
        ("ethash", Lanes::Subgroup, "32"),
        ("ethash", Lanes::Subgroup, "64"),
    ] {
        let (_folder, options) = edited(
            "lanes.h",
            include_str!("../../../kernels/lanes.h"),
            &[
                ("typedef struct {", &WAVES.replace("WIDTH", width)),
                (
                    "uint offered[IN_FLIGHT];",
                    "uint offered[IN_FLIGHT]; LOCAL uint *wave;",
                ),
                (
                    "Team name = {item_in_group() % TEAM_SIZE, {0}}",
                    "LOCAL uint wave[GROUP_SIZE]; Team name = {item_in_group() % TEAM_SIZE, {0}, wave}",
                ),
                (
                    "shuffle_in_team(uint",
                    "shuffle_in_team(LOCAL uint *wave, uint",
                ),
                ("shuffle_in_team(team", "shuffle_in_team(team->wave, team"),
            ],
        );
        let algo = testing::dag_algo(name);
        let mut context = open(&options);
        let dag = small_dag(&mut context, algo, 100, MissingRows::None);
        assert!(
            passes_self_test(&mut context, &dag, variant(lanes, 128)),
            "{name}, {lanes}, {width} wide"
        );
    }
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

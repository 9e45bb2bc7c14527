//! The kernels on real drivers: PoCL, and Oclgrind for races.

mod exchange;
mod vectors;

use super::{DriverOptions, dag::Dag, launch::LaunchSlot, probe::Probe, recheck::self_test};
use crate::{
    algo::{Algo, KernelSpec, Lanes, Layout, MissingRows, Variant, abi},
    opencl::{Argument, Drivers, Program},
    pow::dag::Epoch,
    testing,
};

fn open(algo: Algo, options: &DriverOptions) -> Probe {
    let inventory = Drivers::load(options.opencl_loader.as_deref())
        .map(|it| it.inventory)
        .expect("scripts/test installs the drivers");
    let is_tested = |name: &str| name.starts_with("Portable") || name == "Oclgrind";
    let device = inventory.devices().find(|it| is_tested(&it.platform_name));
    let key = &device.expect("scripts/test installs PoCL").key;
    Probe::open(key, options, &testing::shared_paths(), algo).unwrap()
}

/// A dataset of 130 KiB, which a CPU builds at once. The algorithm is otherwise the real one.
const SMALL_EPOCH: Epoch = Epoch {
    number: 0,
    seed_rounds: 0,
    cache_nodes: 509,
    pages: 1039,
    parents: 16,
};

fn small_dag(probe: &mut Probe, algo: Algo, percent: u64, missing: MissingRows) -> Dag {
    let room = SMALL_EPOCH.dataset_bytes() * percent / 100;
    let layout = Layout {
        missing,
        ..Layout::new(algo, SMALL_EPOCH, room, 48 << 10)
    };
    let Probe {
        gpu,
        channel,
        compiler,
        dag_manager,
    } = probe;
    dag_manager.prepare(gpu, compiler, channel, layout).unwrap()
}

fn passes_self_test(probe: &mut Probe, dag: &Dag, variant: Variant) -> bool {
    let Probe {
        gpu,
        channel,
        compiler,
        ..
    } = probe;
    let spec = KernelSpec::search(dag.layout, variant, 0);
    let mut compiled = compiler.wait_for(spec, channel).unwrap();
    self_test(
        gpu,
        channel,
        &mut LaunchSlot::new(&gpu.queue).unwrap(),
        dag,
        &mut compiled,
    )
    .unwrap()
}

fn variant(lanes: Lanes, group_size: u32) -> Variant {
    Variant {
        group_size,
        unroll: 1,
        ..Variant::new(lanes)
    }
}

#[test]
fn host_and_kernel_agree_on_every_size_and_offset() {
    let queue = open(Algo::default(), &DriverOptions::default()).gpu.queue;
    let lines = (abi::LAYOUT.iter().enumerate()).map(|(at, (c, _))| format!("out[{at}] = {c};\n"));
    let source = format!(
        "{}__kernel void measure(__global uint *out) {{\n{}}}",
        include_str!("../../../kernels/abi.h"),
        lines.collect::<String>()
    );
    let program = Program::build(queue.context(), &source, c"", None).unwrap();
    let mut measured = vec![0u32; abi::LAYOUT.len()];
    let out = queue.context().buffer(size_of_val(&measured[..])).unwrap();
    let mut kernel = program.kernel("measure").unwrap();
    queue
        .launch(&mut kernel, &[("out", Argument::Buffer(&out))], 1, 1)
        .unwrap();
    queue.read(&out, 0, &mut measured).unwrap();
    for (&(what, process), kernel) in abi::LAYOUT.iter().zip(measured) {
        assert_eq!(process, kernel as usize, "{what}");
    }

    let error = queue.launch(&mut kernel, &[("out", Argument::value(&0u8))], 1, 1);
    assert_eq!(
        error.err().unwrap().to_string(),
        "clSetKernelArg failed with CL_INVALID_ARG_SIZE (-51) for argument 0 (out) of the kernel measure"
    );
}

#[test]
fn a_failed_build_keeps_the_compilers_log() {
    let queue = open(Algo::default(), &DriverOptions::default()).gpu.queue;
    let source = "#line 7 \"mine.cl\"\n__kernel void f(void) { nonsense; }";
    let error = Program::build(queue.context(), source, c"", None)
        .err()
        .unwrap();
    assert!(error.to_string().contains("CL_BUILD_PROGRAM_FAILURE"));
    assert!(error.build_log.contains("mine.cl:7") && error.build_log.contains("nonsense"));
}

/// One of each kernel file, with every setting that tuning can change away from its default.
#[test]
fn tuned_variants_that_skip_missing_rows_match_the_cpu() {
    for name in ["meowpow", "ethash"] {
        let algo = name.parse().unwrap();
        let mut probe = open(algo, &DriverOptions::default());
        let dag = small_dag(&mut probe, algo, 99, MissingRows::Skip);
        let tuned = Variant {
            unroll: 2,
            in_flight: 2,
            ..variant(Lanes::Local, 32)
        };
        assert!(passes_self_test(&mut probe, &dag, tuned), "{name}");
    }
}

#[test]
fn the_self_test_and_the_audit_notice_a_corrupt_dag() {
    let algo = "ethash".parse().unwrap();
    let mut probe = open(algo, &DriverOptions::default());
    let good = small_dag(&mut probe, algo, 100, MissingRows::None);
    assert!(passes_self_test(
        &mut probe,
        &good,
        variant(Lanes::Local, 16)
    ));

    let unbuilt = Dag::allocate(&probe.gpu.queue, good.layout, good.light.clone()).unwrap();
    assert!(!unbuilt.audit(&probe.gpu.queue, 1024).unwrap());
    assert!(!passes_self_test(
        &mut probe,
        &unbuilt,
        variant(Lanes::Local, 16)
    ));
}

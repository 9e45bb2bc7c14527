//! Tests the kernels on real drivers: PoCL, and Oclgrind for races.

mod exchange;
mod vectors;

use super::{
    DriverOptions,
    dag::{Dag, DagManager},
    device::DeviceContext,
    launch::LaunchSlot,
    self_test::SelfTest,
};
use crate::{
    algo::{Algo, DagAlgo, KernelSpec, Lanes, Layout, MissingRows, Purpose, Variant, abi},
    opencl::{KernelArgument, Program},
    pow::dag::Epoch,
    testing,
};

fn open(options: &DriverOptions) -> DeviceContext {
    super::probe::open(
        &testing::test_device(options),
        options,
        &testing::shared_paths(),
    )
    .unwrap()
}

/// A dataset of 130 KiB, which a CPU builds at once. The algorithm is otherwise the real one.
const SMALL_EPOCH: Epoch = Epoch {
    number: 0,
    seed_rounds: 0,
    cache_nodes: 509,
    pages: 1039,
    parents: 16,
};

fn small_dag(
    context: &mut DeviceContext,
    algo: DagAlgo,
    percent: u64,
    missing: MissingRows,
) -> Dag {
    let room = SMALL_EPOCH.dataset_bytes() * percent / 100;
    let layout = Layout {
        missing,
        ..Layout::new(algo, SMALL_EPOCH, room, 48 << 10)
    };
    DagManager::new(algo, DriverOptions::default(), testing::light_caches())
        .prepare(context, layout)
        .unwrap()
}

fn passes_self_test(context: &mut DeviceContext, dag: &Dag, variant: Variant) -> bool {
    let spec = KernelSpec {
        purpose: Purpose::dag_search(dag.layout, 0),
        variant,
    };
    let mut compiled = context
        .compiler
        .wait_for(spec, &mut context.channel)
        .unwrap();
    let mut slot = LaunchSlot::new(&context.gpu.queue).unwrap();
    SelfTest::run(context, &mut slot, dag, &mut compiled, 0)
        .unwrap()
        .passes(dag)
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
    let queue = open(&DriverOptions::default()).gpu.queue;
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
        .launch(&mut kernel, &[("out", KernelArgument::Buffer(&out))], 1, 1)
        .unwrap();
    queue.read(&out, 0, &mut measured).unwrap();
    for (&(what, host), kernel) in abi::LAYOUT.iter().zip(measured) {
        assert_eq!(host, kernel as usize, "{what}");
    }

    let error = queue.launch(&mut kernel, &[("out", KernelArgument::value(&0u8))], 1, 1);
    assert_eq!(
        error.err().unwrap().to_string(),
        "clSetKernelArg failed with CL_INVALID_ARG_SIZE (-51) for argument 0 (out) of the kernel measure"
    );
}

#[test]
fn a_failed_build_keeps_the_compilers_log() {
    let queue = open(&DriverOptions::default()).gpu.queue;
    let source = "#line 7 \"mine.cl\"\n__kernel void f(void) { nonsense; }";
    let error = Program::build(queue.context(), source, c"", None)
        .err()
        .unwrap();
    assert!(error.to_string().contains("CL_BUILD_PROGRAM_FAILURE"));
    assert!(error.build_log.contains("mine.cl:7") && error.build_log.contains("nonsense"));
}

/// Runs one algorithm of each kernel file, with every setting that tuning can change away from its
/// default.
#[test]
fn tuned_variants_that_skip_missing_rows_match_the_cpu() {
    for name in ["meowpow", "ethash"] {
        let algo = testing::dag_algo(name);
        let mut context = open(&DriverOptions::default());
        let dag = small_dag(&mut context, algo, 99, MissingRows::Skip);
        let tuned = Variant {
            unroll: 2,
            in_flight: 2,
            ..variant(Lanes::Local, 32)
        };
        assert!(passes_self_test(&mut context, &dag, tuned), "{name}");
    }
}

#[test]
fn the_self_test_and_the_audit_notice_a_corrupt_dag() {
    let algo = testing::dag_algo("ethash");
    let mut context = open(&DriverOptions::default());
    let good = small_dag(&mut context, algo, 100, MissingRows::None);
    assert!(passes_self_test(
        &mut context,
        &good,
        variant(Lanes::Local, 16)
    ));

    let unbuilt = Dag::allocate(&context.gpu.queue, good.layout, good.light.clone()).unwrap();
    assert!(unbuilt.audit(&context.gpu.queue, 1024).unwrap() > 0.5);
    assert!(!passes_self_test(
        &mut context,
        &unbuilt,
        variant(Lanes::Local, 16)
    ));
}

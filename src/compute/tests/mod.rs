//! Tests the kernels on real drivers: PoCL, and Oclgrind for races.

mod exchange;
mod vectors;

use super::{
    DriverOptions,
    dag::{self, Dag, DagManager},
    device::DeviceContext,
    direct::DirectSearcher,
    launch::LaunchSlot,
    searcher::SearchData,
    self_test::SelfTest,
};
use crate::{
    algo::{
        Algo, DagAlgo, Family, HostMemory, KernelSpec, Lanes, Layout, MissingRows, Purpose,
        Sources, Variant, abi,
    },
    opencl::{KernelArgument, Program},
    pow::dag::Epoch,
    testing,
    work::{Hash256, NonceRange, Target},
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
    let purpose = Purpose::dag_search(dag.layout, 0);
    kernel_passes(context, dag, KernelSpec { purpose, variant })
}

fn kernel_passes(context: &mut DeviceContext, data: &dyn SearchData, spec: KernelSpec) -> bool {
    let mut compiled = context
        .compiler
        .wait_for(spec, &mut context.channel)
        .unwrap();
    let mut slot = LaunchSlot::new(&context.gpu.queue).unwrap();
    SelfTest::run(context, &mut slot, data, &mut compiled, 0)
        .unwrap()
        .passes(data)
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
fn the_fast_and_the_exact_kernel_of_quantus_match_the_cpu() {
    let mut context = open(&DriverOptions::default());
    let algo: Algo = "quantus".parse().unwrap();
    let Family::Direct(rules) = algo.family() else {
        panic!("Quantus has no DAG");
    };
    let (data, purpose) = (DirectSearcher { algo, rules }, Purpose::DirectSearch(algo));
    for portable in [false, true] {
        let variant = Variant {
            portable,
            ..variant(Lanes::Local, 16)
        };
        let spec = KernelSpec { purpose, variant };
        assert!(kernel_passes(&mut context, &data, spec), "{variant}");
    }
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
fn rows_in_the_pcs_memory_give_the_cpus_hashes() {
    let mut context = open(&DriverOptions::default());
    let algo = testing::kawpow();
    let on_card = Layout::new(
        algo,
        SMALL_EPOCH,
        SMALL_EPOCH.dataset_bytes() * 4 / 5,
        48 << 10,
    );
    let layout = on_card.or_on_host(HostMemory {
        room: u64::MAX,
        read_cost: 25.0,
    });
    assert_eq!(
        (layout.missing, layout.parts().count()),
        (MissingRows::Host, 4)
    );
    let light = testing::light_caches().get(SMALL_EPOCH);
    let dag = dag::try_to_build(&mut context, layout, layout, &light)
        .unwrap()
        .unwrap();
    assert_eq!(dag.audit(&context.gpu.queue, 4096).unwrap(), 0.0);
    assert!(passes_self_test(
        &mut context,
        &dag,
        variant(Lanes::Local, 16)
    ));
}

/// A kernel that finds far more than its target lets the host expect stands for a lucky launch.
#[test]
fn a_launch_that_finds_more_than_was_fetched_loses_nothing() {
    let finds = include_str!("../../../kernels/finds.h");
    let (_folder, options) =
        exchange::edited("finds.h", finds, &[("return upper <= ", "return 0 <= ")]);
    let mut context = open(&options);
    let dag = small_dag(
        &mut context,
        testing::dag_algo("ethash"),
        100,
        MissingRows::None,
    );
    let spec = KernelSpec {
        purpose: Purpose::dag_search(dag.layout, 0),
        variant: variant(Lanes::Local, 16),
    };
    let mut compiled = context
        .compiler
        .wait_for(spec, &mut context.channel)
        .unwrap();
    let mut job = super::probe::job_for(Hash256([7; 32]), 0, &[0; 8]);
    job.target = Target::from_difficulty(1e9).unwrap();
    let mut slot = LaunchSlot::new(&context.gpu.queue).unwrap();
    for nonces in [100..148, 200..216] {
        let range = NonceRange {
            first: nonces.start,
            count: nonces.end - nonces.start,
        };
        slot.launch(&mut compiled, &dag, &job, range).unwrap();
        let outcome = context.channel.wait_for(|| slot.outcome()).unwrap();
        let mut found = Vec::from_iter(outcome.candidates.iter().map(|it| it.nonce));
        found.sort();
        assert_eq!(found, Vec::from_iter(nonces));
    }
}

#[test]
fn remainders_by_constants_are_exact() {
    let queue = open(&DriverOptions::default()).gpu.queue;
    let purpose = Purpose::search(Algo::default(), 0, u64::MAX, u64::MAX).unwrap();
    let kernels = Sources::default()
        .assemble(&KernelSpec {
            purpose,
            variant: variant(Lanes::Local, 16),
        })
        .unwrap();
    let source = format!(
        "#define MESA\n{kernels}\n__kernel void divide(__global uint2 *pairs) {{
            __global uint2 *pair = pairs + get_global_id(0);
            (*pair).x = remainder_of((*pair).x, (*pair).y);
        }}"
    );
    let mut random = fastrand::Rng::with_seed(15);
    let pairs: Vec<[u32; 2]> = (0..1 << 12)
        .flat_map(|_| {
            let divisor = (random.u32(..) >> random.u32(1..30)).max(2);
            let top = u32::MAX / divisor * divisor;
            [
                0,
                divisor - 1,
                divisor,
                top - 1,
                top,
                u32::MAX - 1,
                u32::MAX,
                random.u32(..),
            ]
            .map(|x| [x, divisor])
        })
        .collect();
    let buffer = queue.context().buffer(size_of_val(&pairs[..])).unwrap();
    queue.write(&buffer, 0, &pairs).unwrap();
    let mut kernel = Program::build(queue.context(), &source, c"", None)
        .unwrap()
        .kernel("divide")
        .unwrap();
    queue
        .launch(
            &mut kernel,
            &[("pairs", KernelArgument::Buffer(&buffer))],
            pairs.len(),
            16,
        )
        .unwrap();
    let mut answers = pairs.clone();
    queue.read(&buffer, 0, &mut answers).unwrap();
    for ([x, divisor], [remainder, _]) in pairs.into_iter().zip(answers) {
        assert_eq!(remainder, x % divisor, "{x} % {divisor}");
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

//! Checks that the search kernel of each algorithm in the registry gives the published hashes.

use super::*;
use crate::{
    algo::Purpose,
    compute::{dag::Dag, device::DeviceContext},
    pow::dag::dataset::NODES_READ,
    testing::vectors::{self, Vector},
};

#[derive(Clone, Copy, Debug)]
enum Rows {
    /// The whole DAG is stored, in one buffer if the driver allows.
    Stored,
    /// Two thirds of it are stored in several buffers, and the rest is computed on demand.
    Split,
    OnDemand,
}

/// Checks one vector. The buffers have their real size, but only the rows that this hash reads are
/// built in them, so a wrong address gives a wrong hash.
fn check(algo: Algo, vector: &Vector, rows: Rows) {
    let mut context = open(&DriverOptions::default());
    let algo = algo.dag().unwrap();
    let epoch = algo.epoch(vector.height).unwrap();
    let light = testing::light_caches().get(epoch);
    let (whole, largest) = (epoch.dataset_bytes(), context.gpu.device.max_buffer_bytes);
    let layout = match rows {
        Rows::Stored => Layout::new(algo, epoch, whole, largest),
        Rows::Split => Layout::new(algo, epoch, whole * 2 / 3, whole / 4),
        Rows::OnDemand => Layout::new(algo, epoch, 0, largest),
    };
    let dag = Dag::allocate(&context.gpu.queue, layout, light.clone()).unwrap();

    NODES_READ.set(Some(Vec::new()));
    algo.hash(&light, vector.height, &vector.header_hash, vector.nonce);
    let mut read = NODES_READ.take().unwrap();
    read.retain(|&node| node < dag.stored_nodes());
    if !matches!(rows, Rows::OnDemand) {
        assert!(read.len() > 20);
        let DeviceContext {
            gpu,
            channel,
            compiler,
            ..
        } = &mut context;
        let mut builder = compiler
            .wait_for(gpu.portable_kernel(Purpose::BuildDag(layout)), channel)
            .unwrap();
        for node in read {
            dag.build(&gpu.queue, &mut builder.kernel, 16, node, algo.row_nodes())
                .unwrap();
        }
    }

    let spec = KernelSpec {
        purpose: Purpose::dag_search(layout, vector.height),
        variant: variant(Lanes::Local, 16),
    };
    let job = crate::compute::probe::job_for(
        vector.header_hash,
        vector.height,
        &vector.nonce.to_be_bytes(),
    );
    let hashes = crate::compute::probe::hash(&mut context, &dag, spec, &job, vector.nonce).unwrap();
    assert_eq!(
        hashes,
        vector.hashes.into(),
        "{algo:?} at {}, {rows:?}",
        vector.height
    );
}

#[test]
#[ignore = "takes minutes: scripts/test -- --ignored"]
fn every_algorithm_gives_its_known_answer_from_split_and_computed_rows() {
    for algo in Algo::all().filter(|it| it.dag().is_some()) {
        check(algo, &vectors::known_answer(algo), Rows::Split);
    }
}

#[test]
fn kawpow_gives_its_known_answer_from_stored_split_and_computed_rows() {
    let algo = Algo::default();
    for rows in [Rows::Stored, Rows::Split, Rows::OnDemand] {
        check(algo, &vectors::known_answer(algo), rows);
    }
}

fn by_height(algo: Algo) -> Vec<Vector> {
    let mut all = vectors::all(algo);
    all.sort_by_key(|vector| vector.height);
    all
}

/// Covers a middling epoch, and a dataset of over 4 GiB.
#[test]
#[ignore = "takes minutes: scripts/test -- --ignored"]
fn a_spread_of_kawpow_vectors_matches() {
    let algo = Algo::default();
    let all = by_height(algo);
    for (height, rows) in [(170_915, Rows::OnDemand), (4_690_000, Rows::Split)] {
        check(
            algo,
            all.iter().find(|it| it.height == height).unwrap(),
            rows,
        );
    }
}

#[test]
#[ignore = "takes minutes: scripts/test -- --ignored"]
fn the_latest_vector_of_every_algorithm_matches() {
    for algo in Algo::all().filter(|it| it.dag().is_some()) {
        let rows = if algo == Algo::default() {
            Rows::Stored
        } else {
            Rows::OnDemand
        };
        check(algo, by_height(algo).last().unwrap(), rows);
    }
}

//! Checks the kernel that builds the DAG, and the one that measures the memory by reading it.

use super::{Run, Subject, pointer};
use crate::{
    dag::NODE_BYTES,
    launch::{self, GROUP},
    machine::{Content, Global},
};
use anyhow::{Result, ensure};
use std::{collections::HashSet, sync::Arc};

fn words<const N: usize>(values: [u32; N]) -> [Vec<u8>; N] {
    values.map(|value| value.to_le_bytes().into())
}

/// Builds nodes that lie more than 4 GiB into their buffer. The launch ends inside the group, so
/// its last work-items must write nothing.
pub fn check_builder(subject: &Subject) -> Result<Run> {
    const FIRST: u32 = 80_000_003;
    const AT: u32 = 70_000_005;
    const IDLE_ITEMS: u32 = 5;
    let (dag, items) = (subject.dag()?, subject.items()?);
    let (before, built) = (GROUP * items, items - IDLE_ITEMS);

    let mut global = Global::default();
    let cache = pointer(&mut global, Content::ReadOnly(Arc::clone(&dag.light_cache)));
    // Only this group's nodes of the buffer exist.
    let length = built as usize * NODE_BYTES;
    let window = global.allocate(Content::Writable(vec![0; length]));
    let part = window - u64::from(AT + before) * NODE_BYTES as u64;
    let mut arguments = vec![cache, part.to_le_bytes().into()];
    arguments.extend(words([FIRST, AT, before + built]));

    let mut group = launch::prepare(subject.kernel, GROUP, items, &arguments, global)?;
    group.run()?;
    let found = group.global().read(&[window], length)?;
    let expected = dag.bytes(FIRST + before, built);
    let pairs = found.chunks(NODE_BYTES).zip(expected.chunks(NODE_BYTES));
    for (item, (found, expected)) in pairs.enumerate() {
        ensure!(found == expected, "wrong node from work-item {item}");
    }
    let rounds = subject.source.number("PARENTS")?;
    Ok(Run { group, rounds })
}

/// The reader has no result. It must read as many bytes as Hearth counts, in whole rows that lie
/// all over the DAG.
pub fn check_reader(subject: &Subject) -> Result<Run> {
    const SEED: u32 = 0x5eed_1234;
    const READS: u32 = 64;
    let items = subject.items()?;
    let mut global = Global::default();
    let mut arguments = words([SEED, READS, 0, subject.source.number("STORED_ROWS")?]).to_vec();
    arguments.push(pointer(&mut global, Content::Writable(vec![0; 4])));
    arguments.extend(subject.dag_arguments(&mut global)?);

    let mut group = launch::prepare(subject.kernel, GROUP, items, &arguments, global)?;
    group.run()?;
    let (bytes, counted) = (group.global().dag_bytes_read, u64::from(items * READS * 16));
    ensure!(
        bytes == counted,
        "{bytes} bytes were read, and Hearth counts {counted}"
    );
    let nodes: HashSet<u32> = group.global().dag_nodes_read.iter().copied().collect();
    let are_distinct = (nodes.len() * NODE_BYTES) as f64 > 0.99 * bytes as f64;
    ensure!(
        are_distinct,
        "only {} different nodes were read",
        nodes.len()
    );
    let stored = subject.source.number("STORED_ROWS")? * subject.row_nodes()?;
    let eighths: HashSet<u32> = nodes.iter().map(|node| node / stored.div_ceil(8)).collect();
    ensure!(eighths.len() == 8, "the reads miss part of the DAG");
    Ok(Run {
        group,
        rounds: READS,
    })
}

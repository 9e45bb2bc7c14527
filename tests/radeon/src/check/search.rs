//! Compares what a search kernel reports with the CPU's hashes.

use super::{Run, Subject, pointer};
use crate::{
    hearth::{FIRST_NONCE, HEADER, Hashes, nonce_prefix},
    launch::{self, GROUP},
    machine::{Content, Global, Group},
};
use anyhow::{Result, ensure};
use std::{collections::BTreeMap, sync::Arc};

// The version of kernels/abi.h that this file is written for, and the sizes of its structs.
const KERNEL_INTERFACE: u32 = 2;
const FIND_BYTES: usize = 4 + size_of::<Hashes>();
const NONCE_BYTES: usize = 64;

/// The number of nodes at the DAG's start that ProgPoW keeps in local memory.
const L1_NODES: u32 = 256;

/// Returns the part of a hash that a kernel compares with the target.
fn upper_bits(hashes: &Hashes) -> u64 {
    u64::from_be_bytes(hashes[32..].as_chunks().0[0])
}

pub fn check(subject: &Subject) -> Result<Run> {
    let Subject { source, .. } = subject;
    let interface = source.number("KERNEL_INTERFACE")?;
    ensure!(interface == KERNEL_INTERFACE, "this test does not know interface {interface}");
    let expected = subject.hearth.hashes(subject.work, source)?;
    let skips = source.has("MISSING_ROWS", "MISSING_SKIP");
    // One hash equals the target and two miss it. A kernel that skips reports all that it finishes.
    let mut ranking = Vec::from_iter(expected.values().map(upper_bits));
    ranking.sort();
    let target = if skips { u64::MAX } else { ranking[ranking.len().saturating_sub(3)] };

    let (mut hashed, finds) = prepare(subject, target)?;
    hashed.run_to_first_atomic()?;
    let reports = Reports::collect(&hashed, finds, subject)?;
    for (item, hashes) in &expected {
        let meets_target = upper_bits(hashes) <= target;
        match reports.found.get(item) {
            Some(found) => ensure!(
                found == hashes,
                "wrong hash from work-item {item}: {} and not {}",
                hex::encode(&found[32..]),
                hex::encode(&hashes[32..])
            ),
            None => ensure!(skips || !meets_target, "wrong hash or lost find from work-item {item}"),
        }
    }
    let all_meet_target = reports.found.values().all(|it| upper_bits(it) <= target);
    ensure!(all_meet_target, "a find that misses the target");
    if skips {
        check_skipping(subject, &reports)?;
        let any_compared = reports.found.keys().any(|it| expected.contains_key(it));
        ensure!(any_compared, "no finished hash was among those compared");
    }
    let rounds = match source.define("TEAM_SIZE") {
        Some(_) => source.number("TEAM_SIZE")? * source.number("ROUNDS")?,
        None => 1,
    };
    let group = reports.group;
    Ok(Run { group, rounds })
}

/// Returns the group, and the address of its `Finds`.
fn prepare(subject: &Subject, target: u64) -> Result<(Group, u64)> {
    let (source, items) = (subject.source, subject.items()?);
    let mut global = Global::default();
    let room = 8 + source.number("MAX_FINDS")? as usize * FIND_BYTES;
    let finds = global.allocate(Content::Writable(vec![0; room]));
    let first_nonce = FIRST_NONCE - u64::from(GROUP * items);
    let search = [&HEADER[..], &first_nonce.to_le_bytes(), &target.to_le_bytes()].concat();
    let mut arguments = vec![search, finds.to_le_bytes().into()];
    if source.define("TEAM_SIZE").is_some() {
        let start = Arc::new(subject.dag()?.bytes(0, L1_NODES));
        arguments.push(pointer(&mut global, Content::ReadOnly(start)));
        arguments.extend(subject.dag_arguments(&mut global)?);
    } else {
        let mut nonce = nonce_prefix(4 * source.number("NONCE_WORDS")? as usize);
        nonce.resize(NONCE_BYTES, 0);
        arguments.push(nonce);
    }
    Ok((launch::prepare(subject.kernel, items, &arguments, global)?, finds))
}

/// All that a group reports.
struct Reports {
    /// The hashes, by their work-item in the group.
    found: BTreeMap<usize, Hashes>,
    finished: u32,
    /// The group at the end of an ordinary run.
    group: Group,
}

impl Reports {
    /// `Finds` has room for fewer than a group's hashes. A count that starts below zero gives that
    /// room to later ones, so the end of the kernel is run once for each roomful.
    fn collect(hashed: &Group, finds: u64, subject: &Subject) -> Result<Self> {
        let (room, items) = (subject.source.number("MAX_FINDS")?, subject.items()?);
        let finish = |passed_over: u32| -> Result<_> {
            let mut group = hashed.clone();
            group.global().write(finds, &passed_over.wrapping_neg().to_le_bytes())?;
            group.run()?;
            let bytes = group.global().read(&[finds], 8 + room as usize * FIND_BYTES)?;
            Ok((group, bytes))
        };
        let word = |bytes: &[u8], at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]);
        let (group, first) = finish(0)?;
        let (count, finished) = (word(&first, 0), word(&first, 1));
        ensure!(count <= items, "{count} finds from {items} work-items");
        let mut found = BTreeMap::new();
        for passed_over in (0..count).step_by(room as usize) {
            let (_, bytes) = finish(passed_over)?;
            for find in bytes[8..].chunks(FIND_BYTES).take((count - passed_over) as usize) {
                let item = word(find, 0).wrapping_sub(GROUP * items);
                let is_new = found.insert(item as usize, find[4..].try_into()?).is_none();
                ensure!(item < items && is_new, "a find with the wrong offset {}", word(find, 0));
            }
        }
        Ok(Self {
            found,
            finished,
            group,
        })
    }
}

/// Which hashes need a missing row is not known here, but how many should is.
fn check_skipping(subject: &Subject, reports: &Reports) -> Result<()> {
    let (finished, found) = (reports.finished, reports.found.len());
    ensure!(finished as usize == found, "{finished} hashes counted as finished, and {found} found");
    let number = |name| subject.source.number(name).map(f64::from);
    let chance = (number("STORED_ROWS")? / number("ROWS")?).powf(number("ROUNDS")?);
    let mean = chance * f64::from(subject.items()?);
    let deviation = (mean * (1.0 - chance)).sqrt();
    let is_likely = (f64::from(finished) - mean).abs() <= 4.0 * deviation + 1.0;
    ensure!(is_likely, "{finished} hashes finished, where about {mean:.0} should");
    Ok(())
}

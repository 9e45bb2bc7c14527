//! Accounts for every share of a chaos run.

use crate::{
    proxy::Connection,
    scenario::{Deed, Effect, Entry},
};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The longest that a share may be on its way when its process or its connection ends.
const IN_TRANSIT: f64 = 20.0;

/// Follows each result that a sound kernel handed to Hearth, and counts them by what became of
/// them. One may be missing only if it was in transit when its process or its connection ended.
/// Results travel in order, so none is in transit once a later one has arrived.
pub fn account(
    journal: &[Entry],
    connections: &[Connection],
    mut ended: HashMap<u32, f64>,
    stopped: f64,
) -> BTreeMap<&'static str, u32> {
    let sent: Vec<_> = connections.iter().flat_map(|it| &it.shares).collect();
    let mut unexplained: HashSet<_> = sent.iter().copied().collect();
    assert_eq!(unexplained.len(), sent.len(), "a share was sent twice");
    let mut connection_of = HashMap::new();
    for (at, connection) in connections.iter().enumerate() {
        connection_of.extend(connection.jobs.values().map(|header| (header, at)));
    }

    let mut fates = BTreeMap::new();
    let (mut process_lived, mut connection_lived) = (HashSet::new(), HashSet::new());
    for entry in journal.iter().rev() {
        let Entry {
            process,
            seconds,
            deed,
            ..
        } = entry;
        if *deed == Deed::Fault(Effect::Crash) {
            ended.insert(*process, *seconds);
        }
        let Deed::Find { header, nonce } = deed else {
            continue;
        };
        let at = connection_of[header];
        let is_soon = |end: Option<f64>| end.is_some_and(|end| end < seconds + IN_TRANSIT);
        let fate = if unexplained.remove(&(header.clone(), *nonce)) {
            process_lived.insert(process);
            connection_lived.insert((process, at));
            "sent"
        } else if !process_lived.contains(process) && is_soon(ended.get(process).copied()) {
            "ended with its process"
        } else if !process_lived.contains(process) && is_soon(Some(stopped)) {
            "ended with the run"
        } else if !connection_lived.contains(&(process, at)) && is_soon(connections[at].ended) {
            "ended with its connection"
        } else {
            panic!("lost while its job and connection lived: {entry:?}");
        };
        *fates.entry(fate).or_default() += 1;
    }
    assert!(
        unexplained.is_empty(),
        "no sound kernel found {unexplained:?}"
    );
    fates
}

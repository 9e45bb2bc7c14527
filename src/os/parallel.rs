//! A short job shared among a few cores.

use std::thread;

/// Enough to hide the job's length, and few enough for a PC that is in use.
const MOST_THREADS: usize = 8;

/// Whether `test` holds for every item.
pub fn all_in_parallel<T: Sync>(items: &[T], test: impl Fn(&T) -> bool + Sync) -> bool {
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS));
    thread::scope(|scope| {
        let shares: Vec<_> = (items.chunks(items.len().div_ceil(threads).max(1)))
            .map(|share| scope.spawn(|| share.iter().all(&test)))
            .collect();
        (shares.into_iter()).all(|share| share.join().expect("a test that does not panic"))
    })
}

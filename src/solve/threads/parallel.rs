//! Work on all cores.

use std::sync::LazyLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::Result;
use crate::progress::Progress;

/// However many cores there are, only two threads do large work: an allocator keeps what each has freed.
pub fn as_large_work<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static LARGE: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| ThreadPoolBuilder::new().num_threads(rayon::current_num_threads().min(2)).build().ok());
    match LARGE.as_ref() {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// Does `work` on all cores, with a progress bar that counts `unit`.
///
/// The error is that of the first item that fails, and no later item is begun after it.
pub fn in_parallel<I: Sync, T: Send>(
    items: &[I],
    unit: &'static str,
    work: impl Fn(&I) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    if let [only] = items {
        return Ok(vec![work(only)?]);
    }
    let progress = Progress::new(items.len() as u64, unit);
    let first_failure = AtomicUsize::new(usize::MAX);
    // The bridge hands out one item at a time, in order, which balances very uneven work.
    let mut answers: Vec<(usize, Result<T>)> = items
        .iter()
        .enumerate()
        .take_while(|(index, _)| *index < first_failure.load(Relaxed))
        .par_bridge()
        .map(|(index, item)| {
            let answer = work(item);
            if answer.is_err() {
                first_failure.fetch_min(index, Relaxed);
            }
            progress.advance();
            (index, answer)
        })
        .collect();
    answers.sort_unstable_by_key(|(index, _)| *index);
    answers.into_iter().map(|(_, answer)| answer).collect()
}

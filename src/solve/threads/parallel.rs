//! Work on all cores. The functions that call rayon are not generic, so that it is compiled once.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::Result;
use crate::progress::Progress;

/// However many cores there are, only two threads do large work: an allocator keeps what each has freed.
pub fn as_large_work<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let mut answer = None;
    on_two_threads(Box::new(|| answer = Some(work())));
    answer.expect("the work has been done")
}

fn on_two_threads(work: Box<dyn FnOnce() + Send + '_>) {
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
    let answers: Vec<Mutex<Option<Result<T>>>> = items.iter().map(|_| Mutex::new(None)).collect();
    until_failure(items.len(), unit, &|index| {
        let answer = work(&items[index]);
        answers[index].lock().unwrap_or_else(PoisonError::into_inner).insert(answer).is_ok()
    });
    answers.into_iter().map_while(|answer| answer.into_inner().ok().flatten()).collect()
}

fn until_failure(count: usize, unit: &'static str, succeeds: &(dyn Fn(usize) -> bool + Sync)) {
    if count == 1 {
        succeeds(0);
        return;
    }
    let progress = Progress::new(count as u64, unit);
    let first_failure = AtomicUsize::new(usize::MAX);
    // The bridge hands out one item at a time, in order, which balances very uneven work.
    (0..count).take_while(|&index| index < first_failure.load(Relaxed)).par_bridge().for_each(|index| {
        if !succeeds(index) {
            first_failure.fetch_min(index, Relaxed);
        }
        progress.advance();
    });
}

/// Does `work`. If a thread is to be had, `aside` meanwhile fills a `Memo` that the caller will ask next.
///
/// Unlike the pool, this never hands the waiting thread other work, so both may wait for a `Memo`.
pub fn with_aside<T>(work: impl FnOnce() -> T, aside: &(dyn Fn() -> bool + Sync)) -> T {
    std::thread::scope(|scope| {
        if rayon::current_num_threads() > 1 {
            let _left_out = std::thread::Builder::new().spawn_scoped(scope, aside);
        }
        work()
    })
}

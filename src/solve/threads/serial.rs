//! What `parallel` offers, on one thread.

use crate::error::Result;

pub fn as_large_work<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn in_parallel<I, T>(items: &[I], _unit: &str, work: impl Fn(&I) -> Result<T>) -> Result<Vec<T>> {
    items.iter().map(work).collect()
}

pub fn with_aside<T>(work: impl FnOnce() -> T, _aside: &(dyn Fn() -> bool + Sync)) -> T {
    work()
}

//! Spreads work over the cores. Without the feature `cli` there are no threads, and the same functions work serially.

#[cfg(feature = "cli")]
mod parallel;
#[cfg(not(feature = "cli"))]
mod serial;

#[cfg(feature = "cli")]
pub use parallel::{as_large_work, in_parallel, with_aside};
#[cfg(not(feature = "cli"))]
pub use serial::{as_large_work, in_parallel, with_aside};

//! Ranks, outcomes, winning moves and periods.

pub mod kernel;

//! Finds a formula for the lost positions of a game, and proves it for all numbers.
//!
//! `guess` proposes, and `checker` alone makes a certificate. `outline` then looks for the
//! steps of an argument that a reader can follow, and has those checked too.

mod checker;
pub mod family;
mod guess;
mod least;
mod lowest_power;
pub mod outline;
mod proved;
mod question;
#[cfg(test)]
mod tests;

pub use checker::{Checker, Disguise, Instance, Lemma, Obligation, StrategyMove, smt2};
pub use guess::{levelling, same_remainder};
pub use least::{always_holds, goes_without_saying, least, results_in, smallest_position};
pub use proved::Proved;
#[cfg(feature = "cli")]
pub use question::doubts;
pub use question::{Question, Verdict};

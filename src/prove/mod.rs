//! Finds a formula for the lost positions of a game, and proves it for all numbers.
//!
//! `guess` proposes, and `checker` alone makes a [`Certificate`]. `outline` then looks for the
//! steps of an argument that a reader can follow, and has those checked too.

pub mod cell;
mod checker;
mod guess;
pub mod outline;
mod question;
pub mod tidy;

pub use checker::{Certificate, Claim, Instance, Lemma, Play, smt2};
pub use question::{Question, Verdict};

//! Rules, answers, walkthroughs and proofs, as whole sentences from the language files.

mod all_even;
mod answer;
mod application;
mod argument;
mod binary;
mod cases;
pub mod collection;
mod family;
mod goal;
mod hint;
mod idea;
mod justification;
mod motion;
mod move_phrase;
mod occurring;
mod phases;
mod playable;
mod proof;
mod question;
mod remainders;
mod rules;
mod solution;
mod story;
mod strategy;
mod voice;
mod walkthrough;

pub use answer::{answer, brief_answer, move_list, reason};
pub use application::conclusion;
pub use family::{class_label, family_pattern, family_proof};
pub use hint::hint;
pub use idea::idea;
pub use playable::play;
#[cfg(feature = "cli")]
pub use proof::nothing_known;
pub use proof::{has_own_proof, pattern, proof, strategy};
pub use question::Question;
pub use rules::{family_rules, rules, title};
pub use solution::{solution, solved};
pub use story::{as_meant, is_symmetric};
pub use walkthrough::walkthrough;

pub use crate::words::{Items, Story, Voice};

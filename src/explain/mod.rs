//! Rules, answers, walkthroughs and proofs, as whole sentences from the language files.

mod answer;
mod argument;
mod cases;
mod condition;
mod family;
mod hint;
mod lemmas;
mod play;
mod plays;
mod proof;
mod rules;
mod statement;
mod voice;
mod walkthrough;

pub use answer::{answer, move_list, reason};
pub use family::{class_label, family_pattern, family_proof};
pub use hint::hint;
pub use play::play;
pub use proof::{nothing_known, pattern, proof, strategy};
pub use rules::{family_rules, rules};
pub use voice::Voice;
pub use walkthrough::walkthrough;

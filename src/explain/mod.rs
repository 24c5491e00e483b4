//! Rules, answers, walkthroughs and proofs, as whole sentences from the language files.

mod answer;
mod application;
mod argument;
mod cases;
mod condition;
mod deed;
mod family;
mod hint;
mod idea;
mod items;
mod justification;
mod lemmas;
mod motion;
mod play;
mod plays;
mod proof;
mod rules;
mod statement;
mod story;
mod title;
mod voice;
mod walkthrough;

pub use answer::{answer, brief_answer, move_list, reason};
pub use application::application;
pub use family::{class_label, family_pattern, family_proof};
pub use hint::hint;
pub use idea::idea;
pub use items::Items;
pub use play::play;
pub use proof::{has_own_proof, nothing_known, pattern, proof, strategy};
pub use rules::{family_rules, rules};
pub use story::{Story, is_symmetric};
pub use title::title;
pub use voice::Voice;
pub use walkthrough::walkthrough;

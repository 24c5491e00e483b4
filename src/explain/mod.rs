//! Rules, answers, walkthroughs and proofs, as whole sentences from the language files.

mod answer;
mod condition;
mod play;
mod proof;
mod rules;
mod voice;
mod walkthrough;

pub use answer::{answer, move_list, reason};
pub use play::play;
pub use proof::{Scope, pattern, proof};
pub use rules::rules;
pub use voice::Voice;
pub use walkthrough::walkthrough;

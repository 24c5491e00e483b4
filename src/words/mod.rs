//! Says what it is given, in the sentences of the language files.
//!
//! It stands before the solver and the checker in the pipeline, so it cannot ask them anything.

mod cases_table;
pub mod collection;
pub mod condition_writer;
mod declension;
pub mod formula_writer;
mod glossary;
pub mod grounds;
mod items;
pub mod lemmas;
pub mod rules;
pub mod said;
pub mod solution;
#[cfg(test)]
mod tests;
pub mod value;
mod voice;

pub use cases_table::table;
pub use items::Items;
pub use voice::{Story, Voice};

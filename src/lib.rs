//! nimpress turns the rules of a Nim-like game into a finished publication.
//!
//! ```
//! use nimpress::{Game, Outcome};
//!
//! let kayles: Game = "kayles".parse()?;
//! let answer = kayles.solve(&[4, 5, 2])?;
//! assert_eq!(answer.outcome, Outcome::Win);
//! assert_eq!(answer.winning_moves, [vec![4, 3, 2], vec![4, 1, 2, 2]]);
//! # Ok::<(), nimpress::Error>(())
//! ```
//!
//! The public interface is small: [`Game`] answers for one game, and [`Build`] does all that
//! `nimpress build` does.
//!
//! # The pipeline
//!
//! Each module imports only those before it.
//!
//! 1. `error`, `named`, `limits`, `progress`, `input`, `lang`, `messages` and `template` serve all stages.
//! 2. `game` reads the notation, and knows the legal moves.
//! 3. `search` works a game out from its moves alone.
//! 4. `prove` finds a formula for the lost positions, and proves it for all numbers.
//! 5. `solve` finds outcomes, ranks, winning moves and counts, proves periods, and says what is known.
//! 6. `content` is the model of a publication, free of any format.
//! 7. `explain`, `tables` and `figures` turn what the solver knows into that model.
//! 8. `render` writes the model in each format, and does all escaping.
//! 9. `check` compares someone's table or formula with the solver.
//! 10. `lesson` sets the tasks of a worksheet, and writes their key.
//! 11. `document` runs a source's template, reads its Markdown, and cuts its editions.
//! 12. `publish` builds batches, and changes the output folder without losing anything.
//! 13. `api` and `cli` are the two ways in.

mod api;
mod check;
mod cli;
mod content;
mod document;
mod error;
mod explain;
mod figures;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod input;
mod lang;
mod lesson;
mod limits;
mod messages;
mod named;
mod progress;
mod prove;
mod publish;
mod render;
mod search;
mod solve;
mod tables;
mod template;

pub use api::{Answer, Period};
pub use cli::main as run_command_line;
pub use document::Edition;
pub use error::{Error, Result};
pub use game::Game;
pub use lang::Lang;
pub use publish::{Build, Built};
pub use render::{CsvDialect, Format};
pub use solve::Outcome;

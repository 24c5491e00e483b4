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
//! The public interface is small: [`Game`] answers for one game, [`press()`] builds a source in memory, and `Build`
//! does all that `nimpress build` does. `Build` needs the default feature `cli`, which adds the disk, the clock,
//! threads and other programs. Without it, the crate runs as WebAssembly.
//!
//! # The pipeline
//!
//! Each module imports only those before it.
//!
//! 1. `error`, `named`, `lang`, `limits`, `memo`, `progress`, `input`, `disk` and `template` serve all stages. The one
//!    exception is here: an error holds messages of `lang`, and the name of a language can be an error.
//! 2. `game` reads the notation, and knows the legal moves. `algebra` rewrites its terms and conditions.
//! 3. `argument` has the reasons why a start is won, as values with a cost.
//! 4. `content` is the model of a publication, free of any format.
//! 5. `words` says conditions and arguments in that model. It comes too early to ask the solver or the checker.
//! 6. `search` works a game out from its moves alone.
//! 7. `prove` finds a formula for the lost positions, and proves it for all numbers.
//! 8. `solve` finds outcomes, ranks, winning moves and counts, proves periods, and says what is known.
//! 9. `argue` proposes arguments for a start, checks them, and keeps the cheapest.
//! 10. `ask` answers the question that a problem sets: for which n, how many, or with which score.
//! 11. `explain`, `tables` and `figures` turn what the solver knows into that model.
//! 12. `render` writes the model in each format, and does all escaping.
//! 13. `check` compares someone's table or formula with the solver.
//! 14. `lesson` sets the tasks of a worksheet, and writes their key.
//! 15. `document` runs a source's template, reads its Markdown, and cuts its editions.
//! 16. `press` makes the files of a document, in memory.
//! 17. `studio` answers the questions of the studio's page.
//! 18. `column` says what is due on a day, and makes the front page, the notices and the book of many pages.
//! 19. `publish` builds batches, and changes the output folder without losing anything.
//! 20. `api` and `cli` are the two ways in.

mod algebra;
mod api;
mod argue;
mod argument;
mod ask;
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod column;
mod content;
#[cfg(feature = "cli")]
mod disk;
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
mod memo;
mod named;
mod press;
mod progress;
mod prove;
#[cfg(feature = "cli")]
mod publish;
mod render;
mod search;
mod solve;
mod studio;
mod tables;
mod template;
mod words;

pub use api::{Answer, Period};
#[cfg(feature = "cli")]
pub use cli::main as run_command_line;
pub use document::Edition;
pub use error::{Error, Result};
pub use game::Game;
pub use input::Files;
pub use lang::Lang;
pub use press::{Options, Pressed, press};
#[cfg(feature = "cli")]
pub use publish::{Build, Built, PdfEngine};
pub use render::{CsvDialect, Format};
pub use solve::Outcome;
#[doc(hidden)]
pub use studio::answer_alone as answer_the_studio;

//! Many sources as one publication that changes from day to day.
//!
//! `settings` reads `column.toml`, and `schedule` says what is due. Each source that is due becomes a [`Page`], which
//! holds its solution only once that is due too. The front page, the notices and the book are made of pages alone, so
//! none of them can show more.

mod book;
mod compilation;
mod excerpts;
mod front;
mod links;
mod notice;
mod page;
mod picture;
mod schedule;
mod settings;
mod starter;

pub use book::book;
pub use excerpts::summary;
pub use front::front;
pub use links::{Links, Needs, identity};
pub use notice::notice;
pub use page::{Cut, Page};
pub use schedule::{Timing, today};
pub use settings::{Column, FILE_NAME};
pub use starter::{next_free_date, starter};

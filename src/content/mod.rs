//! What a publication consists of, free of any format. Builders make it and writers read it.

mod blank;
#[cfg(feature = "cli")]
pub mod column;
mod data;
mod date;
mod document;
mod figure;
mod formula;
mod length;
pub mod markup;
mod naming;
mod phrase;
mod play;
pub mod symbols;
mod table;
mod text;

pub use blank::{AnswerColumn, Asked, Assignment, BlankTable};
#[cfg(feature = "cli")]
pub use data::OWN_COLUMNS;
pub use data::{Data, Datum, Record, translated_column};
pub use date::Date;
pub use document::{Block, Document, Heading, Role, SheetHead};
pub use figure::{Anchor, Drawing, Figure, Ink, Mark, Point};
pub use formula::{Formula, Macros, Numbering};
pub use length::Length;
pub(crate) use naming::binary_width;
pub use naming::{NumberList, game_name, letter, number_list, position_text};
pub(crate) use phrase::say;
pub use phrase::{Phrase, PhraseSource, Variant, cardinal, enumeration, joined, ordinal};
pub use play::{Board, Engine, PackedPlay, Play, Start};
pub use table::{Align, Arrangement, Grid, Group, Layout, Note, Table, TableCell, Tone};
pub use text::{Image, Inline, Label, Link, LinkKind, Numbered, Style, Text};

//! Every word that reaches a reader, from the Fluent files in `templates/lang`.

mod catalogue;
pub mod foreign;
mod message;

pub use catalogue::{CAPITAL_MARK, ids_of_play};

pub(crate) use message::message;
pub use message::{Argument, Message, ToArgument};

crate::named::named_enum! {
    /// The language of a document or a table.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Lang as "language" {
        /// German.
        De = "de",
        /// English.
        #[default]
        En = "en",
    }
}

crate::named::named_enum! {
    /// What the heaps of a document are made of.
    pub enum Item as "item" {
        Stones = "stones",
        Matches = "matches",
        Coins = "coins",
        Beans = "beans",
        Counters = "counters",
        Pins = "pins",
    }
}

impl Lang {
    pub(crate) fn decimal(self, number: f64) -> String {
        number.to_string().replace('.', self.word("format-decimal-mark"))
    }
}

//! What nimpress tells its user: an id with its arguments, which gets its words only when it is shown.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Lang;

/// Makes the [`Message`] with this id in `templates/lang`. A test reads each use, so the id is a literal.
macro_rules! message {
    ($id:literal $(,)?) => {
        $crate::lang::Message::plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::lang::Message::new($id, &[$((stringify!($name), &$value)),+])
    };
}

pub(crate) use message;

/// It has no `Display`, so that it cannot turn into English by accident.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Printed as it is, in every language.
    Text(String),
    /// It can choose a plural.
    Number(i64),
    Message(Message),
    /// The first two lines of a message, as one.
    Beginning(Message),
    List {
        items: Vec<Argument>,
        separator: &'static str,
    },
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: Display + ?Sized> ToArgument for T {
    fn to_argument(&self) -> Argument {
        Argument::of_text(self.to_string())
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

impl ToArgument for &Message {
    fn to_argument(&self) -> Argument {
        Argument::Message((*self).clone())
    }
}

impl ToArgument for Argument {
    fn to_argument(&self) -> Argument {
        self.clone()
    }
}

impl Argument {
    /// Fluent's numbers are `f64`, so a larger one stays text, and takes the general plural.
    const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

    /// A number only if it prints as `text` again, which `007` does not.
    fn of_text(text: String) -> Self {
        match text.parse::<i64>() {
            Ok(number) if number.unsigned_abs() <= Self::LARGEST_EXACT && number.to_string() == text => {
                Self::Number(number)
            }
            _ => Self::Text(text),
        }
    }

    pub fn list(items: impl IntoIterator<Item = impl ToArgument>, separator: &'static str) -> Self {
        Self::List { items: items.into_iter().map(|item| item.to_argument()).collect(), separator }
    }

    fn worded(&self, lang: Lang) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Message(message) => message.worded(lang),
            Self::Beginning(message) => message.worded(lang).lines().take(2).collect::<Vec<_>>().join(" "),
            Self::List { items, separator } => {
                items.iter().map(|item| item.worded(lang)).collect::<Vec<_>>().join(separator)
            }
        }
    }
}

impl Message {
    /// For [`message!`] only.
    pub const fn plain(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// For [`message!`] only.
    pub fn new(id: &'static str, arguments: &[(&'static str, &dyn ToArgument)]) -> Self {
        Self { id, arguments: arguments.iter().map(|(name, value)| (*name, value.to_argument())).collect() }
    }

    /// Text from outside, or a list, with no words of nimpress around it.
    pub fn verbatim(text: impl ToArgument) -> Self {
        message!("part-verbatim", text = text)
    }

    /// Something that the user has typed.
    pub fn quoted(text: impl Display) -> Self {
        message!("part-quoted", text = text)
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn in_file(self, file: &str) -> Self {
        message!("part-in-file", file = file, message = self)
    }

    pub fn in_file_at(self, file: &str, line: usize) -> Self {
        message!("part-in-file-at-line", file = file, line = line, message = self)
    }

    /// Takes the place off again, if it is in `file`. Gives the message and its line.
    pub fn without_file(&self, file: &str) -> (&Self, Option<i64>) {
        let argument = |name: &str| self.arguments.iter().find(|(own, _)| *own == name).map(|(_, value)| value);
        let is_in_file = argument("file") == Some(&file.to_argument());
        match (argument("message").filter(|_| is_in_file), argument("line")) {
            (Some(Argument::Message(inner)), Some(Argument::Number(line))) => (inner, Some(*line)),
            (Some(Argument::Message(inner)), _) => (inner, None),
            _ => (self, None),
        }
    }

    /// The argument `name` in words, here or in a message within.
    pub fn part(&self, name: &str, lang: Lang) -> Option<String> {
        self.arguments.iter().find_map(|(own, argument)| match argument {
            _ if *own == name => Some(argument.worded(lang)),
            Argument::Message(inner) => inner.part(name, lang),
            _ => None,
        })
    }

    /// The message itself, if a quoted text stands before it as its context.
    pub fn without_quoted_context(&self) -> Option<&Self> {
        match &self.arguments[..] {
            [("context", Argument::Message(context)), (_, Argument::Message(inner))] if context.id == "part-quoted" => {
                Some(inner)
            }
            _ => None,
        }
    }

    /// Other words for the same arguments.
    pub fn renamed(&self, id: &'static str) -> Self {
        Self { id, ..self.clone() }
    }

    /// With what `replace` gives in place of it, or of the messages within.
    pub fn replaced(&self, replace: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let mut message = replace(self).unwrap_or_else(|| self.clone());
        for (_, argument) in &mut message.arguments {
            if let Argument::Message(inner) | Argument::Beginning(inner) = argument {
                *inner = inner.replaced(replace);
            }
        }
        message
    }

    pub fn worded(&self, lang: Lang) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            other => FluentValue::from(other.worded(lang)),
        };
        let arguments: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        lang.format(self.id, &arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::{Argument, Lang, Message};

    #[test]
    fn numbers_and_text_that_looks_like_them_print_exactly() {
        for text in ["0", "-0", "+1", "007", "1.50", "9007199254740992", "9007199254740993", "18446744073709551615"] {
            assert_eq!(Message::verbatim(text).worded(Lang::De), text);
        }
    }

    #[test]
    fn a_number_chooses_the_plural() {
        let agreeing = |count: u64| message!("notice-values-agree", count = count).worded(Lang::En);
        assert_eq!(agreeing(1), "1 value agrees with the solver.");
        assert_eq!(agreeing(u64::MAX), "18446744073709551615 values agree with the solver.");
    }

    #[test]
    fn nested_messages_are_translated_and_the_text_of_a_user_is_not() {
        let items = [Message::verbatim("none"), message!("part-none")];
        assert_eq!(Message::verbatim(Argument::list(items, ", ")).worded(Lang::De), "none, keine");
    }
}

//! The one error type: what went wrong, where, and what to do about it.

use std::fmt;
use std::io;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The result of anything in nimpress that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure that a user can act on. Its `Display` is the whole message, with source lines.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    cause: Cause,
    message: String,
    hint: Option<String>,
    /// The user's text that is at fault, where only a caller can find its place.
    culprit: Option<String>,
    /// Innermost first: the character in a rule, then the line of the document that quotes it.
    places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Invalid,
    Refuted,
    /// A problem edition would show its solution.
    Leak,
    /// A game cannot be solved from some position.
    Unsolvable,
    PastLimit,
    ClosedPipe,
}

#[derive(Clone, Debug)]
struct Place {
    file: Option<String>,
    line_number: usize,
    line: String,
    /// The characters before `line`, which is cut if it is long.
    indent: usize,
    span: Range<usize>,
}

impl Error {
    fn with_cause(cause: Cause, message: String) -> Self {
        Self(Box::new(Details { cause, message, hint: None, culprit: None, places: Vec::new() }))
    }

    /// Input that nimpress cannot use.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::with_cause(Cause::Invalid, message.into())
    }

    /// A claim that the solver shows to be false.
    pub(crate) fn refuted(message: impl Into<String>) -> Self {
        Self::with_cause(Cause::Refuted, message.into())
    }

    /// Something of the solution that a problem edition would show.
    pub(crate) fn leak(message: impl Into<String>) -> Self {
        Self::with_cause(Cause::Leak, message.into())
    }

    /// A request that is well formed but too large.
    pub(crate) fn past_limit(message: impl Into<String>) -> Self {
        Self::with_cause(Cause::PastLimit, message.into())
    }

    /// A file operation that failed; `action` completes "cannot …".
    pub(crate) fn file(action: &str, path: &Path, error: &io::Error) -> Self {
        let hint = match error.kind() {
            io::ErrorKind::NotFound => "check the spelling of the path, and that its folder exists",
            io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge => "free some disk space and try again",
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
                "a file stands where a folder is needed; choose another path"
            }
            io::ErrorKind::IsADirectory => "this is a folder; name a file",
            _ => "check the permissions and that no other program holds the file, or choose another path",
        };
        Self::new(format!("cannot {action} `{}`: {error}", path.display())).hint(hint)
    }

    /// A name that is none of the `known` ones; `what` says what kind of name it is.
    pub(crate) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: &[S]) -> Self {
        let error = Self::new(format!("unknown {what} `{}`", shortened(name)));
        let names: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        match closest(name, &names) {
            Some(guess) => error.hint(format!("did you mean `{guess}`?")),
            None if names.is_empty() => error.hint(format!("there is no {what} to choose here")),
            None => error.hint(format!("choose from: {}", names.join(", "))),
        }
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn caused_by(mut self, culprit: impl Into<String>) -> Self {
        self.0.culprit = Some(culprit.into());
        self
    }

    pub(crate) fn culprit(&self) -> Option<&str> {
        self.0.culprit.as_deref()
    }

    pub(crate) fn remedy(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Says what was being done, in front of the message.
    pub(crate) fn context(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    /// Points at the bytes `span` of a short `text` that the user typed.
    pub(crate) fn within(mut self, text: &str, span: Range<usize>) -> Self {
        self.0.places.push(Place::new(None, text, span));
        self
    }

    /// Points at the bytes `span` of `text`, the content of `file`.
    pub(crate) fn in_file(mut self, file: &str, text: &str, span: Range<usize>) -> Self {
        self.0.places.push(Place::new(Some(file.to_owned()), text, span));
        self
    }

    pub(crate) fn is_a_leak(&self) -> bool {
        self.0.cause == Cause::Leak
    }

    pub(crate) fn is_past_limit(&self) -> bool {
        self.0.cause == Cause::PastLimit
    }

    pub(crate) fn while_solving(mut self) -> Self {
        self.0.cause = if self.0.cause == Cause::Invalid { Cause::Unsolvable } else { self.0.cause };
        self
    }

    /// Whether the request was well formed, and the game is too large or ill defined for it.
    pub(crate) fn is_of_the_game(&self) -> bool {
        matches!(self.0.cause, Cause::Unsolvable | Cause::PastLimit)
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.0.cause == Cause::ClosedPipe
    }

    /// Whether the input was understood, and a claim in it is false.
    pub fn is_refutation(&self) -> bool {
        self.0.cause == Cause::Refuted
    }

    /// What went wrong, without the place and the hint.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl Place {
    /// A line of megabytes is cut to this many bytes on either side of the fault.
    const CONTEXT: usize = 120;

    fn new(file: Option<String>, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(4 * Self::CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + 2 * Self::CONTEXT));
        let end = text.floor_char_boundary(span.end.clamp(start, to));
        Self {
            file,
            line_number: text[..start].matches('\n').count() + 1,
            line: text[from..to].to_owned(),
            indent: text[line_start..from].chars().count(),
            span: start - from..end - from,
        }
    }
}

/// Where an error points.
pub struct Spot<'a> {
    /// `None` within a notation or an expression.
    pub file: Option<&'a str>,
    pub line_number: usize,
    /// In characters.
    pub column: usize,
    /// What stands before the fault, the fault, and what follows it.
    pub parts: [&'a str; 3],
}

impl Error {
    /// From the innermost outwards.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot<'_>> {
        self.0.places.iter().map(|Place { file, line_number, line, indent, span }| Spot {
            file: file.as_deref(),
            line_number: *line_number,
            column: indent + line[..span.start].chars().count(),
            parts: [&line[..span.start], &line[span.clone()], &line[span.end..]],
        })
    }

    /// The whole message with its source lines, in the words that `say` makes of the English ones.
    pub(crate) fn rendered(&self, say: impl Fn(&str) -> String) -> String {
        let mut group = Group::with_title(Level::ERROR.with_name(say("error")).secondary_title(say(&self.0.message)));
        for place in self.0.places.iter().rev() {
            let snippet = Snippet::source(&place.line)
                .line_start(place.line_number)
                .path(place.file.as_deref())
                .annotation(AnnotationKind::Primary.span(place.span.clone()));
            group = group.element(snippet);
        }
        if let Some(hint) = &self.0.hint {
            group = group.element(Level::HELP.with_name(say("help")).message(say(hint)));
        }
        Renderer::plain().render(&[group])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rendered(str::to_owned))
    }
}

impl std::error::Error for Error {}

/// A failure to write output.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::BrokenPipe => Cause::ClosedPipe,
            _ => Cause::Invalid,
        };
        Self::with_cause(cause, format!("cannot write the output: {error}")).hint("check that the disk has room")
    }
}

/// The name that `name` most likely misspells.
pub fn closest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = shortened(name).to_lowercase();
    let tolerance = name.chars().count().div_ceil(3).min(3);
    known
        .iter()
        .map(|candidate| (strsim::damerau_levenshtein(&name, candidate), *candidate))
        .filter(|(distance, _)| *distance <= tolerance && *distance < name.chars().count())
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// As much of a user's text as a message can quote.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

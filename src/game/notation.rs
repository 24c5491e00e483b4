//! Reads the one-line notation of a game.

use std::str::FromStr;
use std::sync::Arc;

use super::kinds::{self, Reader};
use super::{CATALOGUE, Game, Rules, braces};
use crate::error::{Error, Result, shortened};
use crate::lang::{Message, message};
use crate::limits;

/// The games of several notations, each of which may enumerate parameters in braces.
pub fn parse_sweep<S: AsRef<str>>(notations: &[S]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for notation in notations {
        for single in braces::expand(notation.as_ref(), limits::SWEEP)? {
            games.push(single.parse()?);
        }
        limits::at_most(games.len() as u64, limits::SWEEP as u64, "games-in-a-sweep", message!("fix-split-sweep"))?;
    }
    Ok(games)
}

/// For each game, its m: the one number in which their rules differ.
pub fn parameters(games: &[Game]) -> Option<Vec<u64>> {
    if let [game] = games {
        return Some(vec![game.max_take()?]);
    }
    let all: Vec<_> = games.iter().map(|game| game.rules.numbers()).collect::<Option<_>>()?;
    let first = all.first()?;
    let is_alike = all.iter().all(|other| other.form == first.form && other.values.len() == first.values.len())
        && games.iter().all(|game| game.misere == games[0].misere);
    let differs = |place: &usize| is_alike && all.iter().any(|other| other.values[*place] != first.values[*place]);
    let &[place] = (0..first.values.len()).filter(differs).collect::<Vec<_>>().as_slice() else { return None };
    all.iter().map(|numbers| u32::try_from(numbers.values[place]).ok().map(u64::from)).collect()
}

/// `text` with the kind of game in front, if that is all it lacks.
pub fn completed(text: &str) -> Option<String> {
    let text = text.trim();
    let whole =
        ["sub", "rule", "moves"].into_iter().filter(|_| !text.contains(':')).map(|kind| format!("{kind}:{text}"));
    whole.into_iter().find(|whole| whole.parse::<Game>().is_ok())
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = text.chars().count() as u64;
        limits::at_most(length, limits::NOTATION_LENGTH as u64, "characters-in-a-game", message!("fix-shorten-rules"))?;
        let whole = Part { text, start: 0 };
        let (name, argument) = whole.split();
        let misere = matches!(name.as_str(), "misere" | "misère");
        let rules = match argument {
            Some(inner) if misere => inner.rules()?,
            _ => whole.rules()?,
        };
        if misere && rules.goal().is_some() {
            return Err(Error::new(message!("error-misere-needs-last-move")).hint(message!("fix-swap-odd-and-even")));
        }
        let endings = rules.statute().map(|own| &own.endings).or(rules.collection().map(|own| &own.endings));
        if misere && endings.is_some_and(|endings| endings.score.is_some()) {
            return Err(whole.error(message!("error-misere-with-score"), message!("fix-negate-score")));
        }
        Ok(Self::new(rules, misere))
    }
}

/// The end of a notation from the byte `start`. Errors quote the whole notation.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Part<'a> {
    pub fn content(self) -> &'a str {
        self.text[self.start..].trim()
    }

    pub fn error(self, message: Message, hint: Message) -> Error {
        Error::new(message).hint(hint).within(self.text, self.start..self.text.len())
    }

    /// The name in lower case, and what follows its colon.
    fn split(self) -> (String, Option<Self>) {
        let rest = &self.text[self.start..];
        match rest.find(':') {
            Some(colon) => (rest[..colon].trim().to_lowercase(), Some(Self { start: self.start + colon + 1, ..self })),
            None => (rest.trim().to_lowercase(), None),
        }
    }

    pub fn rules(self) -> Result<Arc<dyn Rules>> {
        let (name, argument) = self.split();
        let name = name.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        if argument.is_none() && name.starts_with(|c: char| c == '.' || c.is_ascii_digit()) {
            return kinds::octal(self);
        }
        let Some(kind) = CATALOGUE.iter().find(|kind| kind.name == name) else {
            let names: Vec<&str> = CATALOGUE.iter().map(|kind| kind.name).collect();
            let error = Error::unknown("game", &name, &names);
            return Err(match completed(self.content()) {
                Some(whole) => error.hint(message!("fix-write", example = whole)),
                None => error,
            });
        };
        match (&kind.reader, argument) {
            (Reader::Bare(make), None) => Ok(make()),
            (Reader::Short(text) | Reader::Optional(_, text), None) => Part { text, start: 0 }.rules(),
            (Reader::Argument(read) | Reader::Optional(read, _), Some(argument)) => read(argument),
            (Reader::Bare(_) | Reader::Short(_), Some(argument)) => Err(argument
                .error(message!("error-game-has-no-parameter", name = name), message!("fix-write", example = name))),
            (Reader::Prefix, Some(_)) => {
                Err(self.error(message!("error-misplaced-misere"), message!("fix-misere-once")))
            }
            (Reader::Argument(_) | Reader::Prefix, None) => Err(self.error(
                message!("error-game-needs-parameter", name = name),
                message!("fix-for-example", example = kind.example),
            )),
        }
    }

    /// `digits` as a take of at most `limit`.
    pub fn amount(self, digits: &str, limit: u64, example: &str) -> Result<u64> {
        let digits = digits.trim();
        let quoted = shortened(digits);
        let hint = message!("fix-for-example", example = example);
        if digits.contains('{') {
            return Err(self.error(message!("error-one-game-needed"), hint));
        }
        if digits.contains(';') && [" if ", "score"].iter().any(|word| digits.contains(word)) {
            return Err(self.error(message!("error-misplaced-ending"), message!("fix-endings-follow-moves")));
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(message!("error-not-a-positive-number", text = quoted), hint));
        }
        match digits.parse() {
            Ok(0) => Err(self.error(message!("error-take-of-zero"), hint)),
            Ok(amount) if amount <= limit => Ok(amount),
            _ => Err(self.error(
                message!("error-take-past-limit", take = quoted, limit = limit),
                message!("fix-smaller-number"),
            )),
        }
    }
}

//! Reads the one-line notation of a game.

use std::str::FromStr;

use super::{Game, Parity, Rule, Rules, TakeSet, TupleRules, braces, rule};
use crate::error::{Error, Result, shortened};
use crate::limits;

/// Every form of the notation: its name, an example and what it means.
pub const CATALOGUE: &[(&str, &str, &str)] = &[
    ("odd", "odd:3", "Take 1…M from an odd number; whoever ends with an odd number wins"),
    ("even", "even:4", "The same, but an even number wins"),
    ("take", "take:5", "Take 1…M from one of the heaps"),
    ("nim", "nim", "Take any number from one heap"),
    ("lasker", "lasker", "Take any number from one heap, or split a heap in two"),
    ("wythoff", "wythoff", "Two heaps: any number from one, or the same number from both"),
    ("kayles", "kayles:3", "Knock down 1…K adjacent pins; `kayles` alone has K = 2"),
    ("grundy", "grundy", "Split a heap into two unequal heaps"),
    ("slide", "slide", "Move a stone right along a strip, without jumps"),
    ("welter", "welter", "Move a stone right along a strip, with jumps"),
    ("sub", "sub:1,3,4", "Take an amount from a set; also sub:squares, sub:primes, sub:powers2"),
    ("octal", "octal:0.137", "Any octal game; `octal:` may be left out"),
    ("dawson-chess", "dawson-chess", "The octal game 0.137"),
    ("dawson-kayles", "dawson-kayles", "The octal game 0.07"),
    ("officers", "officers", "The octal game 0.6"),
    ("rule", "rule:t <= n/2", "Take t from a heap of n when the condition holds"),
    ("fibonacci", "fibonacci", "Not all at first, then at most twice the last take"),
    ("moves", "moves:(a,b) -> (a-t,b); (a-1,b-1)", "Any game on a tuple of numbers"),
    ("misere", "misere:nim", "The same moves, but the player who cannot move wins"),
];

/// The games of several notations, each of which may enumerate parameters in braces.
pub fn parse_sweep<S: AsRef<str>>(notations: &[S]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for notation in notations {
        for single in braces::expand(notation.as_ref(), limits::SWEEP)? {
            games.push(single.parse()?);
        }
        limits::at_most(games.len() as u64, limits::SWEEP as u64, "games in a sweep", "sweep in several parts")?;
    }
    Ok(games)
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = text.chars().count() as u64;
        limits::at_most(length, limits::NOTATION_LENGTH as u64, "characters in a game", "shorten the rules")?;
        let whole = Part { text, start: 0 };
        let (name, argument) = whole.split();
        let misere = matches!(name.as_str(), "misere" | "misère");
        let rules = match argument {
            Some(inner) if misere => inner.rules()?,
            _ => whole.rules()?,
        };
        if misere && matches!(rules, Rules::Parity { .. }) {
            return Err(Error::new("`misere:` needs a game in which the last move decides")
                .hint("to turn the goal round, swap `odd` and `even`"));
        }
        Ok(Self { rules, misere })
    }
}

/// The end of a notation from the byte `start`. Errors quote the whole notation.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Part<'a> {
    fn content(self) -> &'a str {
        self.text[self.start..].trim()
    }

    fn error(self, message: String, hint: impl Into<String>) -> Error {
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

    fn rules(self) -> Result<Rules> {
        let (name, argument) = self.split();
        let name = name.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        if argument.is_none() && name.starts_with(|c: char| c == '.' || c.is_ascii_digit()) {
            return self.octal();
        }
        let Some((_, example, _)) = CATALOGUE.iter().find(|(known, ..)| *known == name) else {
            let names: Vec<&str> = CATALOGUE.iter().map(|(name, ..)| *name).collect();
            return Err(Error::unknown("game", &name, &names));
        };
        let named_code = |code: &str| Part { text: code, start: 0 }.octal();
        let parity = |goal: Parity, argument: Self| {
            Ok(Rules::Parity { goal, max_take: argument.amount(argument.content(), limits::PARITY_TAKE, example)? })
        };
        match (name.as_str(), argument) {
            ("nim", None) => Ok(Rules::Nim),
            ("lasker", None) => Ok(Rules::Lasker),
            ("wythoff", None) => Ok(Rules::Wythoff),
            ("kayles", None) => Ok(Rules::Kayles(2)),
            ("grundy", None) => Ok(Rules::Grundy),
            ("slide", None) => Ok(Rules::Slide),
            ("welter", None) => Ok(Rules::Welter),
            ("dawson-chess", None) => named_code("0.137"),
            ("dawson-kayles", None) => named_code("0.07"),
            ("officers", None) => named_code("0.6"),
            ("fibonacci", None) => Rule::parse(rule::FIBONACCI, 0).map(Rules::Rule),
            ("odd", Some(argument)) => parity(Parity::Odd, argument),
            ("even", Some(argument)) => parity(Parity::Even, argument),
            ("take", Some(argument)) => argument.amount(argument.content(), limits::TAKE, example).map(Rules::Take),
            ("kayles", Some(argument)) => {
                argument.amount(argument.content(), limits::OCTAL_DIGITS, example).map(Rules::Kayles)
            }
            ("sub", Some(argument)) => argument.take_set(example).map(Rules::Subtraction),
            ("octal", Some(argument)) => argument.octal(),
            ("rule", Some(argument)) => Rule::parse(self.text, argument.start).map(Rules::Rule),
            ("moves", Some(argument)) => TupleRules::parse(self.text, argument.start).map(Rules::Tuple),
            ("misere", Some(_)) => Err(self.error("`misere:` stands twice".into(), "write it once")),
            (_, Some(argument)) => Err(argument.error(format!("`{name}` has no parameter"), format!("write `{name}`"))),
            (_, None) => {
                Err(self.error(format!("`{name}` needs more after a colon"), format!("for example `{example}`")))
            }
        }
    }

    fn amount(self, digits: &str, limit: u64, example: &str) -> Result<u64> {
        let digits = digits.trim();
        let quoted = shortened(digits);
        if digits.contains('{') {
            return Err(self.error("one game is needed here, not a sweep".into(), format!("for example `{example}`")));
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let message = format!("expected a whole number from 1 up, not `{quoted}`");
            return Err(self.error(message, format!("for example `{example}`")));
        }
        match digits.parse() {
            Ok(0) => Err(self.error("a move takes at least 1, not 0".into(), format!("for example `{example}`"))),
            Ok(amount) if amount <= limit => Ok(amount),
            _ => Err(self.error(format!("the take {quoted} is past the limit of {limit}"), "use a smaller number")),
        }
    }

    fn take_set(self, example: &str) -> Result<TakeSet> {
        let content = self.content().to_lowercase();
        match content.as_str() {
            "squares" => Ok(TakeSet::Squares),
            "primes" => Ok(TakeSet::Primes),
            "powers2" => Ok(TakeSet::PowersOfTwo),
            name if name.starts_with(char::is_alphabetic) => {
                Err(Error::unknown("set", name, &["squares", "primes", "powers2"]))
            }
            list => {
                let list = braces::literal_set(list).unwrap_or(list);
                let mut takes: Vec<u64> =
                    list.split(',').map(|take| self.amount(take, limits::TAKE, example)).collect::<Result<_>>()?;
                takes.sort_unstable();
                takes.dedup();
                Ok(TakeSet::Finite(takes))
            }
        }
    }

    fn octal(self) -> Result<Rules> {
        let invalid = |reason: &str| {
            let message = format!("`{}` is no octal code: {reason}", shortened(self.content()));
            self.error(message, "a code is `0.` or `4.` and digits from 0 to 7, as in `0.137`")
        };
        let (lead, places) = self.content().split_once('.').ok_or_else(|| invalid("it has no point"))?;
        let mut digits = match lead.trim() {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => return Err(invalid("only 0 or 4 can stand before the point")),
        };
        for place in places.trim().chars() {
            digits.push(place.to_digit(8).ok_or_else(|| invalid(&format!("`{place}` is no octal digit")))? as u8);
        }
        if digits == [0] {
            return Err(invalid("it has no digit after the point"));
        }
        while digits.len() > 1 && digits.last() == Some(&0) {
            digits.pop();
        }
        limits::at_most(digits.len() as u64 - 1, limits::OCTAL_DIGITS, "octal digits", "use a shorter code")?;
        Ok(Rules::Octal(digits))
    }
}

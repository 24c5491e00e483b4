//! A problem as it is set: the game, the start, the letter that is free in them, and the question.

use super::extent::Extent;
use crate::algebra::cell::{Cell, union};
use crate::algebra::tidy::tidy_condition;
use crate::error::{Error, Result, shortened};
use crate::game::expr::{Condition, Parser, Spelling, Term, Token, Variable, spaced};
use crate::game::{Family, Game, Mover, Parity, Position, Shape, join, parse_heaps};
use crate::lang::{Message, message};
use crate::limits;
use crate::prove::goes_without_saying;
use crate::solve::may_be_endless;

crate::named::named_enum! {
    pub enum Ask as "question" {
        Winner = "winner",
        Moves = "moves",
        Which = "which",
        Count = "count",
        Least = "least",
        Greatest = "greatest",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// In a family, one of its members.
    pub game: Game,
    pub family: Option<Family>,
    /// At most one, unless all starts are asked about. Then they are the numbers of a position.
    pub letters: Vec<Variable>,
    /// The values of the letters. Each gives a game and a position of it.
    pub among: Condition,
    /// In the letters.
    pub start: Vec<Term>,
    pub holds: Option<Parity>,
    pub ask: Ask,
    pub winner: Mover,
    /// As typed: a condition that the author wants a player to restore.
    pub invariant: Option<String>,
    /// Whether no start was given.
    pub is_general: bool,
    /// Whether to try every kind of argument, even where it cannot be the cheapest.
    pub tries_all: bool,
}

/// What a user has typed. An empty text counts as none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Typed<'a> {
    pub game: &'a str,
    pub mover: Option<Mover>,
    pub start: &'a str,
    pub family: &'a str,
    pub holds: Option<Parity>,
    pub ask: Option<Ask>,
    pub winner: Option<Mover>,
    pub invariant: &'a str,
}

/// The names of one letter in `text`, in their order.
pub(super) fn letters_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '_');
    words.filter(|word| word.len() == 1 && *word != "_").map(str::to_lowercase).collect()
}

/// Whether `start` is more than numbers, or a picture of a strip.
pub fn has_a_letter(start: &str) -> bool {
    !letters_in(start).is_empty() && !start.chars().all(|c| c.is_whitespace() || ".oO".contains(c))
}

fn terms(text: &str, letter: &Variable) -> Result<Vec<Term>> {
    let length = text.chars().count() as u64;
    limits::at_most(length, limits::NOTATION_LENGTH as u64, "characters-in-a-game", message!("fix-fewer-heaps"))?;
    let text = text.trim().to_lowercase().replace(';', ",").replace('[', "(").replace(']', ")");
    let mut parser = Parser::new(&text, 0, vec![letter.clone()])?;
    let is_bracketed = parser.begins_a_list() && parser.accept(&Token::Open);
    let mut terms = vec![parser.term()?];
    while parser.accept(&Token::Comma) {
        terms.push(parser.term()?);
    }
    if is_bracketed {
        parser.expect(&Token::Close, Message::quoted(")"), message!("fix-close-bracket"))?;
    }
    parser.finish().map(|()| terms)
}

/// That `start` is a position of `game`, or of each member of `family`.
fn is_position(game: &Game, family: Option<&Family>, start: &[Term], holds: Option<Parity>) -> Condition {
    let referee = family.map_or_else(|| game.referee(), Family::referee);
    let dimension = game.dimension();
    let in_domain = start.chunks_exact(dimension).flat_map(|numbers| {
        let value = |index: usize| numbers.get(index).cloned().unwrap_or(Term::Variable(0));
        referee.as_ref().map(|referee| referee.frame().domain.substituted(&value))
    });
    let is_odd = (game.shape() == Shape::Parity && holds.is_none()).then(|| (start[0].clone() % 2).equals(1));
    let are_apart = (0..start.len())
        .filter(|_| game.shape() == Shape::Strip)
        .flat_map(|place| start[..place].iter().map(move |earlier| !earlier.clone().equals(&start[place])));
    let are_natural = start.iter().map(|number| number.wholeness() & number.clone().at_least(0));
    Condition::all(are_natural.chain(in_domain).chain(is_odd).chain(are_apart).chain(family.map(Family::validity)))
}

/// `given`, and those parts of `further` that say more.
pub(super) fn narrowed(given: Condition, further: &Condition, letters: usize) -> Condition {
    let parts = tidy_condition(&further.folded()).conjuncts();
    let narrow =
        |all: Condition, part: Condition| match goes_without_saying(&all.clone().implies(part.clone()), letters) {
            true => all,
            false => union(&Cell::all_of(&(all & part))),
        };
    parts.into_iter().fold(given, narrow)
}

impl Typed<'_> {
    /// Whether it names a letter, in the start or for its values.
    pub fn is_lettered(&self) -> bool {
        has_a_letter(self.start) || !self.family.trim().is_empty()
    }

    fn with_letter(&self, read: &dyn Fn(Game) -> Game) -> Result<Task> {
        let in_start = letters_in(self.start).into_iter().filter(|_| has_a_letter(self.start));
        let mut names = letters_in(self.family).into_iter().take(1).chain(in_start);
        let names_its_values = self.family.trim().is_empty() || !letters_in(self.family).is_empty();
        let name = names.next().filter(|_| names_its_values).ok_or_else(|| {
            Error::new(message!("error-condition-without-letter", condition = shortened(self.family)))
                .hint(message!("fix-start-example"))
        })?;
        if let Some(other) = names.find(|other| *other != name) {
            return Err(Error::new(message!("error-two-letters", letter = name, other = other))
                .hint(message!("fix-one-letter", letter = name)));
        }
        let letter = Variable::number(&name);
        let condition = if self.family.trim().is_empty() { format!("{name} >= 1") } else { self.family.to_lowercase() };
        let (game, family) = match self.game.parse::<Game>() {
            Ok(game) => (read(game).with_mover(self.mover)?, None),
            Err(error) if !letters_in(self.game).contains(&name) => return Err(error),
            Err(_) => Family::new(self.game, &condition, self.mover)
                .and_then(|family| Ok((family.first_member()?, Some(family))))?,
        };
        let start = match (self.start.trim(), &family) {
            ("", None) if game.dimension() == 1 => vec![Term::Variable(0)],
            ("", _) => {
                return Err(Error::new(message!("error-question-without-start")).hint(message!("fix-start-example")));
            }
            (start, _) if has_a_letter(start) => terms(start, &letter)?,
            (start, Some(_)) => parse_heaps(&game, start)?.into_iter().map(|heap| Term::Number(heap as i64)).collect(),
            (_, None) => {
                return Err(
                    Error::new(message!("error-letter-unused", letter = name)).hint(message!("fix-start-example"))
                );
            }
        };
        let given = match &family {
            Some(family) => family.condition.clone(),
            None => Condition::parse(&condition, std::slice::from_ref(&letter))?,
        };
        let is_position = is_position(&game, family.as_ref(), &start, self.holds);
        if given.holds(&[-1]) == Ok(true) && is_position.holds(&[-1]) == Ok(true) && family.is_none() {
            return Err(Error::new(message!("error-negative-letter", letter = name, value = -1))
                .hint(message!("fix-shift-letter", letter = name)));
        }
        let among = narrowed(given, &is_position, 1);
        let first: Vec<i64> = Extent::of(&among).values(&among).take(8).collect();
        let typical = *first.last().ok_or_else(|| {
            Error::new(message!("error-no-value-fits", letter = name)).hint(message!("fix-loosen-condition"))
        })?;
        let family = family.map(|family| family.with_condition(among.clone()));
        let game = family.as_ref().map_or(Ok(game), |family| family.member(typical as u64))?;
        let task = Task { family, letters: vec![letter], among, ..Task::new(&game, start) };
        Task { holds: self.holds, ..task.clone() }.instance(&first[..1]).map(|_| task)
    }

    /// `read` says how the rules of a single game are meant.
    pub fn task(&self, read: &dyn Fn(Game) -> Game) -> Result<Task> {
        let task = match self.is_lettered() {
            true => self.with_letter(read)?,
            false => {
                let game = read(self.game.parse()?).with_mover(self.mover)?;
                match self.start.trim() {
                    "" => Task::of_all_starts(&game, game.dimension(), 1),
                    start => Task::of_start(&game, &game.position(parse_heaps(&game, start)?, self.holds, None)?),
                }
            }
        };
        let usual = if task.letters.is_empty() { Ask::Winner } else { Ask::Which };
        let invariant = Some(self.invariant.trim().to_owned()).filter(|text| !text.is_empty());
        let (ask, winner) = (self.ask.unwrap_or(usual), self.winner.unwrap_or(Mover::Second));
        Task { holds: self.holds, ask, winner, invariant, ..task }.checked()
    }
}

impl Task {
    pub(super) fn new(game: &Game, start: Vec<Term>) -> Self {
        Self {
            game: game.clone(),
            family: None,
            letters: Vec::new(),
            among: Condition::always(),
            start,
            holds: None,
            ask: Ask::Winner,
            winner: Mover::Second,
            invariant: None,
            is_general: false,
            tries_all: false,
        }
    }

    pub fn of_start(game: &Game, start: &Position) -> Self {
        Self::new(game, start.heaps.iter().map(|&heap| Term::Number(heap as i64)).collect())
    }

    /// For which starts of `count` numbers each player wins. A single number is at least `least`, unless it can rise.
    pub fn of_all_starts(game: &Game, count: usize, least: i64) -> Self {
        let names =
            if count == game.dimension() { game.names() } else { ["a", "b", "c", "d", "e", "f", "g", "h"].into() };
        let letters: Vec<Variable> = names.into_iter().take(count).map(Variable::number).collect();
        let start: Vec<Term> = (0..letters.len()).map(Term::Variable).collect();
        let is_filled = count == 1 && least > 0 && game.shrinks();
        let given = if is_filled { start[0].clone().at_least(least) } else { Condition::always() };
        let among = narrowed(given, &is_position(game, None, &start, None), count);
        Self { letters, among, ask: Ask::Which, is_general: true, ..Self::new(game, start) }
    }

    /// Refuses a question that does not fit the start or the game.
    pub(super) fn checked(self) -> Result<Self> {
        let ask = self.ask.name();
        let (error, fix) = match (self.ask, self.letters.len()) {
            (Ask::Moves, 1..) => (message!("error-question-needs-one-start"), message!("fix-give-numbers")),
            (Ask::Which | Ask::Count | Ask::Least | Ask::Greatest, 0)
            | (Ask::Count | Ask::Least | Ask::Greatest, 2..) => {
                (message!("error-question-needs-letter", question = ask), message!("fix-start-example"))
            }
            (Ask::Count | Ask::Least | Ask::Greatest, _) if self.game.has_score() => {
                (message!("error-question-needs-winner", question = ask), message!("fix-ask-for-score"))
            }
            _ => return Ok(self),
        };
        Err(Error::new(error).hint(fix))
    }

    /// Who makes the first move.
    pub fn mover(&self) -> Mover {
        self.game.mover.unwrap_or(Mover::First)
    }

    /// Whether the letters are the numbers of the start.
    pub fn is_by_its_numbers(&self) -> bool {
        self.family.is_none() && self.start.iter().cloned().eq((0..self.letters.len()).map(Term::Variable))
    }

    /// The start at these values of the letters.
    pub fn position(&self, game: &Game, values: &[i64]) -> Result<Position> {
        let place =
            || join(self.letters.iter().zip(values).map(|(own, value)| format!("{} = {value}", own.name)), ", ");
        let number = |term: &Term| {
            let whole = term.value(values).map_err(|fault| fault.at(&place()))?.as_whole();
            whole.and_then(|number| u64::try_from(number).ok()).ok_or_else(|| {
                Error::new(message!("error-start-is-no-position", place = place())).hint(message!("fix-narrow-values"))
            })
        };
        game.position(self.start.iter().map(number).collect::<Result<_>>()?, self.holds, None)
    }

    /// The game and the start at these values.
    pub fn instance(&self, values: &[i64]) -> Result<(Game, Position)> {
        let game = self.family.as_ref().map_or_else(|| Ok(self.game.clone()), |own| own.member(values[0] as u64))?;
        self.position(&game, values).map(|start| (game, start))
    }

    /// Its one start, unless it has a letter.
    pub fn only_start(&self) -> Option<Position> {
        self.letters.is_empty().then(|| self.position(&self.game, &[]).ok())?
    }

    /// Whether it asks who wins from one start, or from which, in a game that ends when a player cannot move.
    pub fn is_usual(&self) -> bool {
        let is_plain_question = self.ask == if self.is_general { Ask::Which } else { Ask::Winner };
        let is_plain_start = self.letters.is_empty() || self.is_general && self.invariant.is_none();
        is_plain_question
            && is_plain_start
            && !self.game.is_refereed()
            && !may_be_endless(&self.game, self.only_start().as_ref())
    }

    pub fn notation(&self) -> String {
        self.family.as_ref().map_or_else(|| self.game.to_string(), Family::to_string)
    }

    /// `n, 100 - n`.
    pub fn start_spelling(&self) -> String {
        join(self.start.iter().map(|term| spaced(&Spelling(&self.letters).term(term))), ", ")
    }

    /// A condition on the letters, in the notation.
    pub fn spelling(&self, condition: &Condition) -> Option<String> {
        let condition = match condition {
            _ if condition.is_never() => Term::Variable(0).below(0),
            _ if condition.is_always() => Term::Variable(0).at_least(0),
            _ => condition.clone(),
        };
        crate::game::Formula { condition, variables: self.letters.clone(), has_parameter: false }.spelling()
    }
}

//! A question about a bag, a row or a circle, from what a user has typed.

use crate::argue::collection::evident_schedule;
use crate::ask::extent::Extent;
use crate::ask::task::{letters_in, narrowed};
use crate::ask::{self, Ask, Typed};
use crate::error::{Error, Result, shortened};
use crate::game::collection::{Collection, EMPTY, Entries, Layout, Pick, Piece, Start, State};
use crate::game::expr::{Condition, Term, Variable};
use crate::game::{Game, Mover};
use crate::lang::message;

/// The smallest start of a shape is sought among so many.
const LARGEST_LEAST: i64 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// The letter, its values and the question. Its start is empty.
    pub frame: ask::Task,
    /// These rules may name the letter.
    pub game: Collection,
    pub start: Start,
    has_lettered_rules: bool,
}

/// The starts that the rules most likely are meant for.
fn usual_start(game: &Collection) -> Start {
    let (letter, first) = (Term::Variable(0), &game.clauses[0]);
    let grows = game.clauses.iter().all(|clause| clause.picks.len() == 1 && !clause.result.is_empty());
    let piece = match first.picks[0] {
        Pick::Exactly(value) => Piece::Repeat { count: letter, value: value.into() },
        Pick::Named(_) if grows && game.layout == Layout::Bag => Piece::One(letter),
        Pick::Named(_) => Piece::Range { low: 1.into(), high: letter, step: 1 },
    };
    Start { pieces: vec![piece], letter: Some(Variable::number("n")) }
}

/// That the letter makes a position of `start`.
fn is_a_position(start: &Start) -> Condition {
    let is_natural = |term: &Term, least: i64| match term {
        Term::Number(EMPTY) => Condition::always(),
        _ => term.wholeness() & term.clone().at_least(least),
    };
    Condition::all(start.pieces.iter().map(|piece| match piece {
        Piece::One(value) => is_natural(value, 0),
        Piece::Repeat { count, value } => is_natural(count, (start.pieces.len() == 1).into()) & is_natural(value, 0),
        Piece::Range { low, high, step: 1 } => is_natural(low, 0) & high.wholeness() & high.clone().at_least(low),
        Piece::Range { low, high, step } => high.clone().at_least(low) & ((high.clone() - low) % *step).equals(0),
    }))
}

/// `notation` with `value` for each word that is `letter`.
fn with_value(notation: &str, letter: &str, value: i64) -> String {
    let signs: Vec<char> = notation.chars().collect();
    let words = signs.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric()).map(String::from_iter);
    words.map(|word| if word == letter { value.to_string() } else { word }).collect()
}

impl Task {
    /// `None` unless the game is a bag, a row or a circle. Without a start, it asks about the usual ones.
    pub fn of(typed: &Typed<'_>) -> Option<Result<Self>> {
        Collection::is_meant_by(typed.game).then(|| Self::read(typed))
    }

    fn read(typed: &Typed<'_>) -> Result<Self> {
        if typed.mover.is_some_and(|mover| mover == Mover::Second) || typed.holds.is_some() {
            return Err(Error::new(message!("error-entries-from-first-move")).hint(message!("fix-solve-knows-mover")));
        }
        let given: Option<Start> =
            Some(typed.start.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()?;
        let in_start = given.as_ref().and_then(|start| start.letter.as_ref()).map(|letter| letter.name.clone());
        let in_family = letters_in(typed.family).into_iter().next();
        if in_family.is_none() && !typed.family.trim().is_empty() {
            let error = Error::new(message!("error-condition-without-letter", condition = shortened(typed.family)));
            return Err(error.hint(message!("fix-start-example")));
        }
        let name = match (in_family, in_start) {
            (Some(letter), Some(other)) if letter != other => {
                return Err(Error::new(message!("error-two-letters", letter = letter, other = other))
                    .hint(message!("fix-one-letter", letter = letter)));
            }
            (in_family, in_start) => in_family.or(in_start).or(given.is_none().then(|| "n".into())),
        };
        let (game, has_lettered_rules) = match (typed.game.parse::<Game>(), &name) {
            (Ok(game), _) => (game.collection().ok_or_else(Game::needs_a_tuple)?, false),
            (Err(error), Some(name)) if letters_in(typed.game).contains(name) => {
                (Collection::with_letter(typed.game, name).ok_or(error)??, true)
            }
            (Err(error), _) => return Err(error),
        };
        let letter = name.as_deref().map(Variable::number);
        let start = match given {
            Some(start) if start.letter.is_none() => Start::of(&start.entries(game.layout, None)?),
            Some(start) => start,
            None => Start { letter: letter.clone(), ..usual_start(&game) },
        };
        let mut among = Condition::always();
        if let Some(letter) = &letter {
            if start.letter.is_none() && !has_lettered_rules {
                let error = Error::new(message!("error-letter-unused", letter = letter.name));
                return Err(error.hint(message!("fix-start-example")));
            }
            let given = match typed.family.trim() {
                "" => Term::Variable(0).at_least(1),
                family => Condition::parse(&family.to_lowercase(), std::slice::from_ref(letter))?,
            };
            among = narrowed(given, &is_a_position(&start), 1);
        }
        let first = Extent::of(&among).values(&among).next().ok_or_else(|| {
            Error::new(message!("error-no-value-fits", letter = name.clone().unwrap_or_default()))
                .hint(message!("fix-loosen-condition"))
        })?;
        start.entries(game.layout, Some(first))?;
        let member = name.filter(|_| has_lettered_rules).map(|name| with_value(&game.to_string(), &name, first));
        let frame = ask::Task {
            ask: typed.ask.unwrap_or(if letter.is_some() { Ask::Which } else { Ask::Winner }),
            letters: Vec::from_iter(letter),
            among,
            winner: typed.winner.unwrap_or(Mover::Second),
            invariant: Some(typed.invariant.trim().to_owned()).filter(|text| !text.is_empty()),
            ..ask::Task::new(&member.unwrap_or_else(|| game.to_string()).parse()?, Vec::new())
        };
        if game.has_score()
            && (frame.invariant.is_some() || matches!(frame.ask, Ask::Count | Ask::Least | Ask::Greatest))
        {
            return Err(Error::new(message!("error-score-has-no-winner")).hint(message!("fix-ask-for-score")));
        }
        Ok(Self { frame: frame.checked()?, game, start, has_lettered_rules })
    }

    /// The condition on its letter as it would be typed, or empty text.
    pub fn family(&self) -> String {
        self.frame.letters.first().and_then(|_| self.frame.spelling(&self.frame.among)).unwrap_or_default()
    }

    /// The rules, unless they name the letter.
    pub fn fixed_game(&self) -> Option<&Collection> {
        (!self.has_lettered_rules).then_some(&self.game)
    }

    /// The rules where the letter has this `value`.
    pub fn game_at(&self, value: i64) -> Result<Collection> {
        let Some(letter) = self.frame.letters.first().filter(|_| self.has_lettered_rules) else {
            return Ok(self.game.clone());
        };

        with_value(&self.game.to_string(), &letter.name, value)
            .parse::<Game>()?
            .collection()
            .ok_or_else(Game::needs_a_tuple)
    }

    pub fn state_at(&self, value: i64) -> Result<State> {
        self.start.entries(self.game.layout, self.start.letter.as_ref().map(|_| value)).map(State::new)
    }

    /// Its one start, unless it has a letter.
    pub fn only_start(&self) -> Option<Entries> {
        self.frame.letters.is_empty().then(|| self.start.entries(self.game.layout, None).ok())?
    }

    /// The values of its letter, the least first. Without a letter, any one number stands for it.
    pub fn values(&self) -> impl Iterator<Item = i64> {
        let count = if self.frame.letters.is_empty() { 1 } else { usize::MAX };
        Extent::of(&self.frame.among).values(&self.frame.among).take(count)
    }

    /// A start that shows what the others are like.
    pub fn typical_start(&self) -> Entries {
        self.values()
            .take(8)
            .filter_map(|value| self.state_at(value).ok())
            .last()
            .map(|own| own.entries)
            .unwrap_or_default()
    }

    /// The question who wins from each start of this one's shape, whatever its own values are.
    pub fn generalised(&self) -> Option<Self> {
        if !self.frame.letters.is_empty() {
            return Some(Self {
                frame: ask::Task { ask: Ask::Which, invariant: None, tries_all: false, ..self.frame.clone() },
                ..self.clone()
            });
        }
        let (family, own) = self.start.generalised()?;
        // A start that is past the end of the game shows nothing.
        let end = evident_schedule(&self.game, &self.only_start()?).map_or(0, |schedule| schedule.size as usize);
        let least = (1..own.min(LARGEST_LEAST))
            .find(|&value| family.at(self.game.layout, value).is_some_and(|all| all.size() > end));
        let (game, start, family) = (self.game.to_string(), family.to_string(), format!("n >= {}", least.unwrap_or(1)));
        Self::read(&Typed { game: &game, start: &start, family: &family, ..Typed::default() }).ok()
    }
}

//! Games on many numbers at once: in a bag, which has no order, in a row, or in a circle.
//!
//! A [`Collection`] has the rules, and a [`State`] all that decides the rest of a game. An [`Umpire`] lists the moves
//! and says when play is over. `sight` tells what the rules look at, on which search and arguments build.

mod entries;
mod evaluation;
mod periodicity;
mod sight;
mod start;
mod umpire;

pub use entries::{EMPTY, Entries, Run, entry_text};
pub use sight::demands;
pub use start::{Piece, Start};
pub use umpire::{Move, Umpire, Values};

use super::expr::{Condition, FIRST_READING, Parser, Reading, Scope, Spelling, Term, Variable, Word};
use super::notation::Part;
use super::referee::{Award, Endings};
use super::{Choice, Game, Mover};
use crate::error::{Error, Result};
use crate::lang::message;

crate::named::named_enum! {
    pub enum Layout as "game" {
        Bag = "bag",
        Row = "row",
        Circle = "circle",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Any number, as the variable with this index.
    Named(usize),
    /// This number, or [`EMPTY`].
    Exactly(i64),
}

/// One kind of move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    pub picks: Vec<Pick>,
    /// The names among the picks, and then those of the choices.
    pub names: Vec<Variable>,
    pub choices: Vec<Choice>,
    /// How many choices `for` declares. An undeclared `t` comes last.
    pub declared: usize,
    pub result: Vec<Term>,
    pub gain: Option<Term>,
    /// Which other entries go too: the index of the name for such an entry, and the condition on it.
    pub sweep: Option<(usize, Condition)>,
    pub condition: Condition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub layout: Layout,
    pub clauses: Vec<Clause>,
    pub endings: Endings,
    /// What the variables from [`FIRST_READING`] on stand for. Each reads only those before it.
    pub readings: Vec<Reading>,
    pub is_misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub entries: Entries,
    pub mover: Mover,
    pub moves_made: i64,
    pub last: i64,
    pub held: [i64; 2],
}

/// How a game ends with the best play of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// Without one, it is a draw.
    Winner(Option<Mover>),
    Score(i64),
}

impl Upshot {
    pub fn won_by(winner: Mover) -> Self {
        Self::Winner(Some(winner))
    }

    pub fn winner(self) -> Option<Mover> {
        if let Self::Winner(winner) = self { winner } else { None }
    }
}

impl State {
    pub fn new(entries: Entries) -> Self {
        Self { entries, mover: Mover::First, moves_made: 0, last: 0, held: [0; 2] }
    }

    /// A position that a user asks about. It refuses a `mover` or a `last` that the rules do not read.
    pub fn given(game: &Collection, entries: Entries, mover: Option<Mover>, last: Option<u64>) -> Result<Self> {
        let notation = crate::error::shortened(&game.to_string());
        if mover.is_some() && !game.tells_players_apart() {
            return Err(Error::new(message!("error-meaningless-mover", game = notation))
                .hint(message!("fix-mover-belongs-to-partisan")));
        }
        if last.is_some() && !game.reads(Word::Last) {
            return Err(Error::new(message!("error-meaningless-last", game = notation))
                .hint(message!("fix-last-belongs-to-rule")));
        }
        let last = last.map(|last| last.min(crate::limits::HEAP_SIZE) as i64);
        let moves_made = last.is_some().into();
        Ok(Self { mover: mover.unwrap_or(Mover::First), last: last.unwrap_or(0), moves_made, ..Self::new(entries) })
    }

    /// After this many `moves`, whatever they were.
    pub fn later(entries: Entries, moves: i64) -> Self {
        let mover = if moves % 2 == 0 { Mover::First } else { Mover::Second };
        Self { mover, moves_made: moves, ..Self::new(entries) }
    }
}

impl Pick {
    pub fn term(self) -> Term {
        match self {
            Self::Named(index) => Term::Variable(index),
            Self::Exactly(number) => Term::Number(number),
        }
    }
}

impl Clause {
    /// The index of its first choice.
    pub fn first_choice(&self) -> usize {
        self.names.len() - self.choices.len()
    }

    pub fn is_choice(&self, index: usize) -> bool {
        (self.first_choice()..self.names.len()).contains(&index)
    }

    /// Whether it picks any one number, whatever the condition then says.
    pub fn picks_one_number(&self) -> bool {
        self.picks == [Pick::Named(0)]
    }
}

impl Collection {
    /// The rules in `notation`, which may name the free `letter` of a problem. `None` for another kind of game.
    pub fn with_letter(notation: &str, letter: &str) -> Option<Result<Self>> {
        let (layout, is_misere, start) = Self::heading(notation)?;
        let rules = super::kinds::collection::parse(layout, Part { text: notation, start }, Some(letter));
        Some(rules.map(|rules| Self { is_misere, ..rules }))
    }

    /// The layout that `notation` names, whether `misere:` stands before it, and where its clauses begin.
    fn heading(notation: &str) -> Option<(Layout, bool, usize)> {
        let (name, rest) = notation.split_once(':')?;
        let is_misere = matches!(name.trim().to_lowercase().as_str(), "misere" | "misère");
        let (name, rest) = if is_misere { rest.split_once(':')? } else { (name, rest) };
        Some((name.trim().to_lowercase().parse().ok()?, is_misere, notation.len() - rest.len()))
    }

    /// Whether `notation` is meant for such a game, even if it has a fault or a free letter.
    pub fn is_meant_by(notation: &str) -> bool {
        Self::heading(notation).is_some()
    }

    /// Each clause may use `t` without declaring it. One that does not has no such choice.
    pub(super) fn without_idle_takes(mut self) -> Self {
        for index in 0..self.clauses.len() {
            let clause = &self.clauses[index];
            let take = clause.names.len().saturating_sub(1);
            if clause.choices.len() > clause.declared && !self.sight_of_clause(clause, true).variables.contains(&take) {
                self.clauses[index].choices.pop();
                self.clauses[index].names.pop();
            }
        }
        self
    }

    pub fn reading(&self, index: usize) -> Option<&Reading> {
        self.readings.get(index.checked_sub(FIRST_READING)?)
    }

    /// The reading that `term` is, if it is no more than that.
    pub fn reading_of(&self, term: &Term) -> Option<&Reading> {
        if let Term::Variable(index) = term { self.reading(*index) } else { None }
    }

    /// The number that `term` always is, or [`EMPTY`].
    pub fn fixed_entry(&self, term: &Term) -> Option<i64> {
        let blank = (self.reading_of(term) == Some(&Reading::Blank)).then_some(EMPTY);
        blank.or(term.constant().filter(|&number| number >= 0))
    }

    /// The `names` of a clause, and after them each reading as it is typed.
    pub fn spellings(&self, names: &[Variable]) -> Vec<Variable> {
        let mut all = names.to_vec();
        all.resize(FIRST_READING, Variable::number(""));
        for reading in &self.readings {
            let spelling = Spelling(&all);
            let name = match reading {
                Reading::Size => "size".into(),
                Reading::Sum => "sum".into(),
                Reading::Value => "value".into(),
                Reading::Place => "i".into(),
                Reading::Blank => "_".into(),
                Reading::At(place) => format!("at({})", spelling.term(place)),
                Reading::Bound(name) | Reading::Letter(name) => name.clone(),
                Reading::Over(quantifier, bound, test) => {
                    format!("{quantifier}({}: {})", all[*bound].name, spelling.condition(test))
                }
            };
            all.push(Variable::number(&name));
        }
        all
    }

    /// `text` as a condition on a position, and these rules with all that it reads.
    pub fn with_condition(&self, text: &str) -> Result<(Self, Condition)> {
        let scope = Scope::new(self.readings.clone(), self.layout != Layout::Bag);
        let mut parser = Parser::within(Some(scope), text, 0, Vec::new())?;
        parser.words = &Word::ALL[..Word::Stuck as usize];
        let condition = parser.condition()?;
        parser.finish()?;
        Ok((Self { readings: parser.scope.unwrap_or_default().readings, ..self.clone() }, condition))
    }

    pub fn has_score(&self) -> bool {
        self.endings.score.is_some()
    }

    pub fn has_draws(&self) -> bool {
        self.endings.clauses.iter().any(|(award, _)| *award == Award::Draw)
    }

    /// Whether the last move wins or loses, if nothing else decides.
    pub fn last_move_wins(&self) -> Option<bool> {
        match &self.endings.clauses[..] {
            _ if self.has_score() => None,
            [] => Some(!self.is_misere),
            [(award @ (Award::Mover | Award::Opponent), Condition::Flag(flag))] if *flag == Word::Stuck.index() => {
                Some(*award == Award::Opponent)
            }
            _ => None,
        }
    }

    /// Whether both players have the same moves at each position, and the last move wins.
    pub fn is_plain(&self) -> bool {
        self.last_move_wins() == Some(true) && self.sight_of_moves().words.is_empty()
    }

    /// Whether entries only go, and none comes.
    pub fn only_removes(&self) -> bool {
        self.clauses.iter().all(|clause| clause.result.is_empty())
    }

    /// Whether each move picks one number, and gains just that.
    pub fn gains_its_picks(&self) -> bool {
        self.clauses.iter().all(|clause| clause.picks_one_number() && clause.gain == Some(Term::Variable(0)))
    }

    pub fn keeps_its_size(&self) -> bool {
        self.clauses.iter().all(|clause| clause.result.len() == clause.picks.len() && clause.sweep.is_none())
    }
}

impl Game {
    /// Its rules, if it is played on a bag, a row or a circle.
    pub(crate) fn collection(&self) -> Option<Collection> {
        self.rules.collection().map(|rules| Collection { is_misere: self.misere, ..rules.clone() })
    }

    /// The refusal of what only knows heaps and tuples.
    pub(crate) fn needs_a_tuple() -> Error {
        Error::new(message!("error-needs-heaps")).hint(message!("fix-use-what-knows-entries")).while_solving()
    }

    /// Refuses a bag, a row or a circle.
    pub(crate) fn of_heaps(self) -> Result<Self> {
        if self.rules.collection().is_some() { Err(Self::needs_a_tuple()) } else { Ok(self) }
    }
}

//! Arguments that know how a game ends: with draws and scores, with memory, and for all values of a letter.
//!
//! Their conditions read the state of a referee, and after it the choices of a move.

use super::{Kind, State};
use crate::algebra::Instance;
use crate::algebra::cell::Values;
use crate::game::Mover;
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Term, Variable};
use crate::game::referee::{End, Lead};

pub use crate::game::collection::Upshot;

/// The starts that an argument speaks of: one for all values of the `letters` that meet `among`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Starts {
    pub letters: Vec<Variable>,
    pub among: Condition,
    /// In the letters.
    pub state: Vec<Term>,
    pub mover: Mover,
}

/// That the starts whose letters meet `among` end in this way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub among: Condition,
    pub upshot: Upshot,
}

#[derive(Clone, Debug)]
pub enum Grounds {
    Keeping(Vec<Guarantee>),
    Chart(Box<Chart>),
    Layers(Layers),
    Growth(Growth),
    Halves(Halves),
}

/// What one player plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    NoLoss,
    /// The first player for at least this, and the second for at most this.
    Score(i64),
}

/// The `keeper` reaches an aim by always leaving a state that meets `invariant`.
#[derive(Clone, Debug)]
pub struct Guarantee {
    pub keeper: Mover,
    pub aim: Aim,
    pub invariant: Condition,
    /// One for each clause of the opponent.
    pub rounds: Vec<Round>,
    /// Each round lowers it, and it is not negative while a move is left. None is needed if endless play serves the aim.
    pub measure: Option<Linear>,
    /// Whether the game can end, by one of its own endings, in a state that meets the invariant.
    pub may_end: bool,
    /// How play gets there. Where both players have the same rules, each may have one.
    pub entries: Vec<Entry>,
}

/// The answers to the moves of one clause. It has none if no such move can be made, or each ends the game well.
#[derive(Clone, Debug, Default)]
pub struct Round {
    pub answers: Vec<Response>,
    /// Whether the opponent's move may end the game, and then as the keeper wants.
    pub may_end: bool,
    /// The facts about numbers by which the answers cover all moves.
    pub lemmas: Vec<Instance>,
}

/// A move of `clause` with these `choices`, wherever `guard` holds.
#[derive(Clone, Debug)]
pub struct Response {
    pub guard: Condition,
    pub clause: usize,
    pub choices: Vec<Term>,
    /// The state that it leads to. The checker fills in this and the rest.
    pub result: Vec<Term>,
    /// Whether it may end the game well, in place of restoring the invariant.
    pub may_end: bool,
    /// What it needs and only the invariant gives, with what the opponent's move adds to that.
    pub needs: Vec<Condition>,
    pub because: Vec<Condition>,
    /// It takes a multiple of the first number, and leaves the kept one that has the same remainder.
    /// The kept numbers are as far apart as the second.
    pub by_remainder: Option<[i64; 2]>,
}

/// For the starts whose letters meet `among`. The openings read those letters; the second to move has none.
#[derive(Clone, Debug)]
pub struct Entry {
    pub keeper: Mover,
    pub among: Condition,
    pub openings: Vec<Response>,
    /// Whether the game may be over at once, and then as the keeper wants.
    pub may_end: bool,
}

/// The values of positions, with one of their numbers across. Each follows from those that its moves lead to.
#[derive(Clone, Debug)]
pub struct Chart {
    pub axis: usize,
    /// From the end of the game.
    pub columns: Vec<i64>,
    pub lines: Vec<Line>,
    pub cycle: Option<Cycle>,
    /// Whether the entries are the lead of the player to move, which is the same for both.
    pub is_of_leads: bool,
    /// If the entries are scores that decide who wins.
    pub lead: Option<Lead>,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// A node, with 0 in place of the number across.
    pub node: State,
    pub entries: Vec<Option<End>>,
}

/// From the column `from` on, an entry recurs after `period` columns, and a score is then `drift` more.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub from: usize,
    pub period: usize,
    /// No move goes back by more columns.
    pub reach: usize,
    pub drift: i64,
}

/// The won and the lost positions, found backwards from the end in rounds.
#[derive(Clone, Debug)]
pub struct Layers {
    pub tables: Vec<Attractor>,
    /// The least and the greatest value of each number, if the tables have all that can be found among those positions.
    pub bounds: Option<Vec<(i64, i64)>>,
    /// How the other positions end, if the argument needs them.
    pub rest: Option<Option<Mover>>,
    /// Whether the sum of the numbers rises or falls with every move, if the argument needs that play ends.
    pub rises: Option<bool>,
}

/// Where `winner` can force a win. Without one, the rules are the same for both, and it speaks of either.
#[derive(Clone, Debug)]
pub struct Attractor {
    pub winner: Option<Mover>,
    /// The game is over there, and the player to move has won.
    pub won_at_once: Vec<State>,
    /// Lost positions, and then those with a move to one of them. In the first, the game is over.
    pub rows: Vec<[Vec<State>; 2]>,
}

/// A move covers 1 to `widest` of the `distance` that is left, and `widest` grows with the number of the move.
#[derive(Clone, Debug)]
pub struct Growth {
    pub winner: Mover,
    pub widest: Linear,
    pub distance: i64,
    pub is_upward: bool,
    /// Whether the winner stops one short, since the last step loses.
    pub is_misere: bool,
    pub opening: Option<i64>,
    pub rounds: i64,
}

/// The first player splits the one heap into two equal ones, beside some that allow no move, and then copies.
#[derive(Clone, Debug)]
pub struct Halves {
    /// From this size on.
    pub from: i64,
    /// For the even and for the odd sizes.
    pub splits: [Split; 2],
    /// The smaller starts, each with a move that ends the game, unless it has no move.
    pub small: Vec<(i64, Option<Vec<u64>>)>,
}

/// A heap of 2h + `offset` becomes h, h and the `idle` ones.
#[derive(Clone, Debug)]
pub struct Split {
    pub offset: i64,
    pub idle: Vec<i64>,
    pub clause: usize,
    /// In h.
    pub choices: Vec<Term>,
}

impl Upshot {
    pub fn of(end: End, mover: Mover) -> Self {
        match end {
            End::MoverWins => Self::Winner(Some(mover)),
            End::MoverLoses => Self::Winner(Some(mover.other())),
            End::Draw => Self::Winner(None),
            End::Score(score) => Self::Score(score),
        }
    }

    /// As `mover` sees it.
    pub fn end(self, mover: Mover) -> End {
        match self {
            Self::Winner(winner) => End::won_by(winner, mover),
            Self::Score(score) => End::Score(score),
        }
    }

    /// What each player must be shown to reach.
    pub fn aims(self) -> Vec<(Mover, Aim)> {
        let both = |aim: Aim| vec![(Mover::First, aim), (Mover::Second, aim)];
        match self {
            Self::Winner(Some(winner)) => vec![(winner, Aim::Win)],
            Self::Winner(None) => both(Aim::NoLoss),
            Self::Score(score) => both(Aim::Score(score)),
        }
    }
}

impl Aim {
    pub fn is_met(self, keeper: Mover, upshot: Upshot) -> bool {
        match (self, upshot) {
            (Self::Win, Upshot::Winner(winner)) => winner == Some(keeper),
            (Self::NoLoss, Upshot::Winner(winner)) => winner != Some(keeper.other()),
            (Self::Score(bound), Upshot::Score(score)) => score == bound || (score > bound) == (keeper == Mover::First),
            (Self::Win | Self::NoLoss, Upshot::Score(_)) | (Self::Score(_), Upshot::Winner(_)) => false,
        }
    }
}

impl Starts {
    /// The start at which the letters have these `values`, as the node of a course in which `is_partisan`.
    pub fn node(&self, values: &[i64], is_partisan: bool) -> Option<State> {
        let turn = i64::from(is_partisan && self.mover == Mover::Second);
        let node = self.state.iter().map(|term| term.whole_at(values)).chain([Some(turn)]);
        (values.len() == self.letters.len()).then(|| node.collect())?
    }
}

impl Response {
    pub fn new(guard: Condition, clause: usize, choices: Vec<Term>) -> Self {
        let (result, needs, because) = Default::default();
        Self { guard, clause, choices, result, may_end: false, needs, because, by_remainder: None }
    }
}

impl Chart {
    /// The column that has the entry of `number`, and how many periods earlier that is.
    pub fn column_of(&self, number: i64) -> Option<(usize, i64)> {
        if let Some(column) = self.columns.iter().position(|&own| own == number) {
            return Some((column, 0));
        }
        let Cycle { from, period, .. } = self.cycle?;
        let beyond = (number - self.columns[from]) * (self.columns[1] - self.columns[0]);
        (beyond >= 0).then(|| (from + (beyond % period as i64) as usize, beyond / period as i64))
    }

    pub fn line_of(&self, node: &[i64]) -> Option<&Line> {
        let is_its =
            |line: &&Line| line.node.iter().zip(node).enumerate().all(|(place, (a, b))| place == self.axis || a == b);
        self.lines.iter().find(is_its)
    }

    /// `node` has only what the rules can tell apart.
    pub fn entry(&self, node: &[i64]) -> Option<End> {
        let (column, periods) = self.column_of(node[self.axis])?;
        match self.line_of(node)?.entries[column]? {
            End::Score(score) => {
                Some(End::Score(score.checked_add(periods.checked_mul(self.cycle.map_or(0, |cycle| cycle.drift))?)?))
            }
            end => Some(end),
        }
    }
}

impl Growth {
    /// The number of the loser's move in `round`, which counts from 1.
    pub fn turn(&self, round: i64) -> i64 {
        2 * round - i64::from(self.opening.is_none())
    }

    /// The least and the greatest total to which the winner can complete `round`.
    pub fn totals(&self, round: i64) -> [i64; 2] {
        [0, 1].map(|later| self.widest.at(&[self.turn(round) + later]) as i64 + 1)
    }

    /// The same for all rounds together.
    pub fn sums(&self) -> [i128; 2] {
        let [first, last] = [1, self.rounds].map(|round| self.totals(round).map(i128::from));
        [0, 1].map(|side| (first[side] + last[side]) * i128::from(self.rounds) / 2)
    }

    /// What the rounds must add up to.
    pub fn target(&self) -> i64 {
        self.distance - i64::from(self.is_misere) - self.opening.unwrap_or(0)
    }
}

/// The numbers of one-number `states`.
pub fn runs(states: &[State]) -> Values {
    Values::of(states.iter().map(|state| (state[0], state[0])))
}

impl Guarantee {
    pub fn cost(&self) -> usize {
        let size = |condition: &Condition| {
            let mut atoms = 0;
            condition.each_atom(&mut |atom| atoms += usize::from(!atom.is_always()));
            atoms
        };
        let has_remainder = |term: &Term| term.contains(|part| part.as_remainder().is_some());
        // A reader can hardly tell which moves "n + t leaves remainder 1" stands for.
        let is_mixed = |term: &Term| {
            let form = term.as_remainder().and_then(|(top, _)| Linear::of(top));
            form.is_some_and(|form| form.factors().iter().filter(|&&factor| factor != 0).count() > 1)
        };
        let response = |own: &Response| {
            let extras = [
                (!own.needs.is_empty(), 10),
                (own.choices.iter().any(has_remainder), 10),
                (own.guard.contains(is_mixed), 30),
            ];
            10 + 7 * size(&own.guard) + extras.iter().map(|&(applies, cost)| usize::from(applies) * cost).sum::<usize>()
        };
        let answers: usize = self.rounds.iter().flat_map(|round| &round.answers).map(response).sum();
        let entries: usize =
            self.entries.iter().map(|entry| 12 + entry.openings.iter().map(response).sum::<usize>() / 2).sum();
        45 + 9 * size(&self.invariant) + answers + entries
    }
}

impl Grounds {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Keeping(_) | Self::Growth(_) => Kind::Invariant,
            Self::Chart(chart) if chart.cycle.is_some() => Kind::Period,
            Self::Chart(_) | Self::Layers(_) => Kind::Finite,
            Self::Halves(_) => Kind::Sum,
        }
    }

    /// In the unit of [`super::Argument::cost`].
    pub fn cost(&self) -> usize {
        let size = |states: &Vec<State>| match states.first().map(Vec::len) {
            Some(1) => 3 * runs(states).0.len(),
            _ => 2 * states.iter().map(Vec::len).sum::<usize>(),
        };
        match self {
            Self::Keeping(guarantees) => guarantees.iter().map(Guarantee::cost).sum(),
            Self::Chart(chart) => {
                let entries = chart.lines.iter().flat_map(|line| &line.entries).flatten().count();
                let entries = entries / (1 + usize::from(chart.is_of_leads));
                130 + chart.columns.len() + 3 * entries / 2 + 6 * chart.lines.len() + chart.cycle.map_or(0, |_| 40)
            }
            Self::Layers(layers) => {
                let rows = layers.tables.iter().flat_map(|table| &table.rows);
                let entries: usize = rows.map(|[lost, won]| 3 + size(lost) + size(won)).sum();
                90 + 40 * layers.tables.len() + entries + layers.rest.map_or(0, |_| 45)
            }
            Self::Growth(_) => 140,
            Self::Halves(halves) => 90 + 10 * halves.small.len(),
        }
    }
}

//! Lists the moves from a position, makes them, and says when play is over.

use std::rc::Rc;

use smallvec::SmallVec;

use super::evaluation::{Evaluated, Evaluation};
use super::{Clause, Collection, EMPTY, Entries, Layout, Pick, State, Upshot};
use crate::error::{Error, Result, shortened};
use crate::game::expr::{Bounds, Condition, Reading, Term, Word};
use crate::game::{Flow, Mover};
use crate::lang::message;
use crate::limits::{self, Budget};

pub type Values = SmallVec<[i64; 2]>;
type Visitor<'v> = dyn FnMut(Move) -> Flow + 'v;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    pub clause: usize,
    /// Of the first pick, from 0. In a bag it is 0.
    pub place: usize,
    pub picks: Values,
    pub choices: Values,
    pub result: Values,
    pub gain: i64,
    /// What the next move reads as `last`.
    pub last: i64,
}

/// How the choices of one clause are gone through.
struct Plan {
    /// The parts of its condition that read no choice.
    early: Vec<Condition>,
    /// What bounds the choices, and the variables that it reads, each with whether it depends on a choice.
    limit: Condition,
    read: Vec<(usize, bool)>,
}

pub struct Umpire<'a> {
    pub game: &'a Collection,
    pub budget: Budget,
    evaluation: Evaluation<'a>,
    plans: Rc<[Plan]>,
    bounds: Vec<Bounds>,
}

impl Plan {
    fn of(game: &Collection, clause: &Clause) -> Self {
        let chooses = |conditions: &[&Condition], terms: &[&Term]| {
            game.sight_of(conditions, terms).variables.iter().any(|&index| clause.is_choice(index))
        };
        let parts = super::demands(&clause.condition).into_iter();
        let (late, early): (Vec<_>, Vec<_>) = parts.partition(|part| chooses(&[part], &[]));
        let numbers = clause.result.iter().filter(|term| game.reading_of(term).is_none() && chooses(&[], &[term]));
        let limit = Condition::all(late.into_iter().chain(numbers.map(|term| term.clone().at_least(0))));
        let mut read = Vec::new();
        limit.walk(&mut |term| match *term {
            Term::Variable(index) if !clause.is_choice(index) => read.push((index, chooses(&[], &[term]))),
            _ => {}
        });
        Self { early, limit, read }
    }
}

impl<'a> Umpire<'a> {
    pub fn new(game: &'a Collection, budget: Budget) -> Self {
        let plans = game.clauses.iter().map(|clause| Plan::of(game, clause)).collect();
        Self { game, budget, evaluation: Evaluation::new(game), plans, bounds: Vec::new() }
    }

    /// Turns to `state`. The methods that name no state are about the one that was loaded last.
    pub fn load(&mut self, state: &State) {
        self.evaluation.load(state);
    }

    /// Keeps the entries, and takes the rest from `state`.
    pub fn remember(&mut self, state: &State) {
        self.evaluation.remember(state);
    }

    /// Whether positions are read as a circle or as a row, which is what a part of a circle is.
    pub fn set_layout(&mut self, layout: Layout) {
        self.evaluation.layout = layout;
    }

    /// The entries of a row or a circle, to be changed in place. The sum does not follow.
    pub fn cells(&mut self) -> &mut [i64] {
        &mut self.evaluation.cells
    }

    /// Pays for what was evaluated, and gives a fault its place.
    fn settled<T>(&mut self, value: Evaluated<T>) -> Result<T> {
        self.budget.spend(std::mem::take(&mut self.evaluation.steps))?;
        self.evaluation.most_steps = self.budget.left();
        value.map_err(|fault| fault.at(&self.place()).while_solving())
    }

    fn place(&self) -> String {
        let Evaluation { runs, cells, layout, .. } = &self.evaluation;
        let entries = if cells.is_empty() { runs.iter().copied().collect() } else { Entries::of(*layout, cells) };
        shortened(&entries.to_string())
    }

    pub fn holds(&mut self, condition: &Condition) -> Result<bool> {
        self.evaluation.most_steps = self.budget.left();
        let holds = self.evaluation.holds(condition);
        self.settled(holds)
    }

    /// A gain or a score. To those, an empty cell adds nothing.
    fn whole(&mut self, term: &Term, name: &'static str) -> Result<i64> {
        let value = self.evaluation.prepare(term).and_then(|_| {
            let is_blank = |index: usize| self.game.reading(index).is_some() && self.evaluation.slots[index] == EMPTY;
            match term.reads(is_blank) {
                true => term
                    .replaced(&|own| matches!(*own, Term::Variable(index) if is_blank(index)).then_some(0.into()))
                    .value(&self.evaluation.slots),
                false => term.value(&self.evaluation.slots),
            }
        });
        self.settled(value)?.as_whole().ok_or_else(|| {
            let error = Error::new(message!("error-fractional-points", what = name, place = self.place()));
            error.hint(message!("fix-round-first")).while_solving()
        })
    }

    /// For each choice of the clause `index`, a value from which on it gives no move.
    fn ends(&mut self, index: usize) -> Result<Values> {
        let (clause, plans) = (&self.game.clauses[index], Rc::clone(&self.plans));
        let Plan { limit, read, .. } = &plans[index];
        self.bounds.resize(self.evaluation.slots.len(), Bounds::whole(0, 0));
        for &(variable, is_open) in read {
            let is_known = !is_open && self.evaluation.prepare(&Term::Variable(variable)) == Ok(false);
            let value = self.evaluation.slots[variable];
            let any = Bounds::whole(EMPTY, limits::HEAP_SIZE as i64);
            self.bounds[variable] = if is_known { Bounds::whole(value, value) } else { any };
        }
        let slots = clause.first_choice()..;
        slots.clone().zip(&clause.choices).for_each(|(slot, own)| self.bounds[slot] = Bounds::from(own.least));
        let mut ends: SmallVec<[Option<i64>; 2]> = clause.choices.iter().map(|_| None).collect();
        // The end of one choice may show only once another has one.
        for _ in &clause.choices {
            for ((slot, choice), end) in slots.clone().zip(&clause.choices).zip(&mut ends).filter(|own| own.1.is_none())
            {
                *end = (0..62).map(|power| choice.least + (1 << power)).find(|&end| {
                    self.evaluation.steps += 6 * limit.cost();
                    self.bounds[slot] = Bounds::from(end);
                    limit.is_excluded(&self.bounds)
                });
                self.bounds[slot] = end.map_or(Bounds::from(choice.least), |end| Bounds::whole(choice.least, end - 1));
            }
        }
        let endless = |name: &str| {
            let error = Error::new(message!("error-endless-choice", choice = name, position = self.place()));
            error.hint(message!("fix-bound-choice", choice = name)).while_solving()
        };
        ends.iter().zip(&clause.choices).map(|(end, choice)| end.ok_or_else(|| endless(&choice.name))).collect()
    }

    /// Completes `made`, whose picks and choices are in their slots, if it is a move.
    fn completed(&mut self, made: &Move) -> Result<Option<Move>> {
        let clause = &self.game.clauses[made.clause];
        if !self.holds(&clause.condition)? {
            return Ok(None);
        }
        let mut made = made.clone();
        for term in &clause.result {
            let entry = self.evaluation.entry(term);
            let Some(entry) = self.settled(entry)? else { return Ok(None) };
            made.result.push(entry);
        }
        made.gain = clause.gain.as_ref().map_or(Ok(0), |gain| self.whole(gain, "gain"))?;
        let take = clause.choices.iter().position(|choice| choice.name == "t").map(|place| made.choices[place]);
        made.last = take.or(made.picks.iter().copied().find(|&pick| pick != EMPTY)).unwrap_or(0);
        self.budget.spend(60).map(|()| Some(made))
    }

    /// Puts the picks of `made` into their slots, and says whether they are what its clause picks.
    fn takes(&mut self, made: &Move) -> bool {
        let mut named = 0;
        let slots = &mut self.evaluation.slots;
        self.game.clauses[made.clause].picks.iter().zip(&made.picks).all(|(pick, &value)| match *pick {
            Pick::Exactly(own) => own == value,
            Pick::Named(index) if index < named => slots[index] == value,
            Pick::Named(index) => {
                (slots[index], named) = (value, index + 1);
                value != EMPTY
            }
        })
    }

    /// Visits the moves with the clause, the place and the picks of `made`. Whether those are there is not asked.
    pub fn moves_like(&mut self, mut made: Move, visit: &mut Visitor<'_>) -> Result<Flow> {
        let (clause, plans) = (&self.game.clauses[made.clause], Rc::clone(&self.plans));
        self.budget.spend(20)?;
        self.evaluation.set(&Reading::Place, made.place as i64 + 1);
        let early = &plans[made.clause].early;
        if !self.takes(&made)
            || !clause.choices.is_empty() && early.iter().any(|part| self.evaluation.holds(part) == Ok(false))
        {
            return self.settled(Ok(Flow::Continue(())));
        }
        let ends = if clause.choices.is_empty() { Values::new() } else { self.ends(made.clause)? };
        made.choices = clause.choices.iter().map(|choice| choice.least).collect();
        loop {
            self.evaluation.slots[clause.first_choice()..clause.names.len()].copy_from_slice(&made.choices);
            if self.completed(&made)?.is_some_and(|made| visit(made).is_break()) {
                return Ok(Flow::Break(()));
            }
            let Some(place) = (0..ends.len()).rfind(|&place| made.choices[place] + 1 < ends[place]) else {
                return Ok(Flow::Continue(()));
            };
            made.choices[place] += 1;
            (place + 1..ends.len()).for_each(|later| made.choices[later] = clause.choices[later].least);
        }
    }

    /// The moves of any clause that pick these entries of a bag, in this order.
    pub fn moves_picking(&mut self, picks: &[i64]) -> Result<Vec<Move>> {
        let mut all = Vec::new();
        for clause in (0..self.game.clauses.len()).filter(|&own| self.game.clauses[own].picks.len() == picks.len()) {
            let made = Move { clause, picks: picks.into(), ..Move::default() };
            within_limit(self.moves_like(made, &mut |made| collect(&mut all, made))?)?;
        }
        Ok(all)
    }

    fn moves_in_bag(&mut self, made: &mut Move, visit: &mut Visitor<'_>) -> Result<Flow> {
        let Some(&pick) = self.game.clauses[made.clause].picks.get(made.picks.len()) else {
            return self.moves_like(made.clone(), visit);
        };
        self.budget.spend(3 * self.evaluation.runs.len() as u64)?;
        for index in 0..self.evaluation.runs.len() {
            let run = self.evaluation.runs[index];
            let is_left = made.picks.iter().filter(|&&own| own == run.value).count() < run.count;
            if is_left && !matches!(pick, Pick::Exactly(own) if own != run.value) {
                made.picks.push(run.value);
                let flow = self.moves_in_bag(made, visit)?;
                made.picks.pop();
                if flow.is_break() {
                    return Ok(flow);
                }
            }
        }
        Ok(Flow::Continue(()))
    }

    /// Visits the moves of a row or a circle whose first pick is at `place`.
    pub fn moves_at(&mut self, place: usize, visit: &mut Visitor<'_>) -> Result<Flow> {
        let size = self.evaluation.cells.len();
        let room = if self.evaluation.layout == Layout::Circle { size } else { size - place };
        for (clause, own) in self.game.clauses.iter().enumerate().filter(|(_, own)| own.picks.len() <= room) {
            let picks = (place..place + own.picks.len()).map(|place| self.evaluation.cells[place % size]).collect();
            if self.moves_like(Move { clause, place, picks, ..Move::default() }, visit)?.is_break() {
                return Ok(Flow::Break(()));
            }
        }
        Ok(Flow::Continue(()))
    }

    /// Visits the moves that the clauses allow at `state`, whether or not an ending applies.
    pub fn each_move(&mut self, state: &State, visit: &mut Visitor<'_>) -> Result<Flow> {
        self.load(state);
        let is_a_bag = self.game.layout == Layout::Bag;
        for index in 0..if is_a_bag { self.game.clauses.len() } else { self.evaluation.cells.len() } {
            let flow = match is_a_bag {
                true => self.moves_in_bag(&mut Move { clause: index, ..Move::default() }, visit)?,
                false => self.moves_at(index, visit)?,
            };
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Flow::Continue(()))
    }

    pub fn allowed_moves(&mut self, state: &State) -> Result<Vec<Move>> {
        let mut all = Vec::new();
        within_limit(self.each_move(state, &mut |made| collect(&mut all, made))?).map(|()| all)
    }

    pub fn has_a_move(&mut self, state: &State) -> Result<bool> {
        Ok(self.each_move(state, &mut |_| Flow::Break(()))?.is_break())
    }

    /// The index of the ending that applies.
    pub fn deciding(&mut self, is_stuck: bool) -> Result<Option<usize>> {
        self.evaluation.slots[Word::Stuck.index()] = is_stuck.into();
        for (index, (_, condition)) in self.game.endings.clauses.iter().enumerate() {
            if self.holds(condition)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// How play ends at `state`, if it does, given whether a move is left.
    pub fn verdict(&mut self, state: &State, is_stuck: bool) -> Result<Option<Upshot>> {
        self.load(state);
        let Collection { endings, is_misere, .. } = self.game;
        Ok(match (self.deciding(is_stuck)?, &endings.score) {
            (Some(index), _) => Some(Upshot::Winner(endings.clauses[index].0.winner(state.mover))),
            _ if !is_stuck => None,
            (None, Some(score)) => Some(Upshot::Score(self.whole(score, "score")?)),
            (None, None) => Some(Upshot::won_by(if *is_misere { state.mover } else { state.mover.other() })),
        })
    }

    /// The moves from `state`, or else how play ends there.
    pub fn options(&mut self, state: &State) -> Result<std::result::Result<Vec<Move>, Upshot>> {
        let early = self.verdict(state, false)?;
        let moves = if early.is_some() { Vec::new() } else { self.allowed_moves(state)? };
        let is_stuck = if early.is_some() { !self.has_a_move(state)? } else { moves.is_empty() };
        Ok(if is_stuck { self.verdict(state, true)? } else { early }.map_or(Ok(moves), Err))
    }

    /// The rising values of the entries that `made` removes besides its picks.
    pub fn swept(&mut self, made: &Move) -> Result<Vec<i64>> {
        let clause = &self.game.clauses[made.clause];
        let Some((bound, test)) = &clause.sweep else { return Ok(Vec::new()) };
        self.takes(made);
        self.evaluation.slots[clause.first_choice()..clause.names.len()].copy_from_slice(&made.choices);
        let mut swept = Vec::new();
        for index in 0..self.evaluation.runs.len() {
            let run = self.evaluation.runs[index];
            self.evaluation.slots[*bound] = run.value;
            if made.picks.iter().filter(|&&pick| pick == run.value).count() < run.count && self.holds(test)? {
                swept.push(run.value);
            }
        }
        Ok(swept)
    }

    pub fn after(&mut self, state: &State, made: &Move) -> Result<State> {
        self.budget.spend(90 + 14 * state.entries.runs().len() as u64)?;
        if self.game.clauses[made.clause].sweep.is_some() {
            self.load(state);
        }
        let entries = match self.game.layout {
            Layout::Bag => state.entries.exchanged(&made.picks, &self.swept(made)?, &made.result),
            Layout::Row | Layout::Circle => state.entries.spliced(made.place, made.picks.len(), &made.result),
        };
        if made.result.len() > made.picks.len() {
            limits::at_most(entries.size() as u64, limits::ENTRIES as u64, "entries", message!("fix-smaller-number"))?;
        }
        let mut held = state.held;
        let own = &mut held[usize::from(state.mover == Mover::Second)];
        *own = self.settled(own.checked_add(made.gain).ok_or(crate::game::expr::Fault::Overflow))?;
        Ok(State { entries, mover: state.mover.other(), moves_made: state.moves_made + 1, last: made.last, held })
    }
}

fn collect(all: &mut Vec<Move>, made: Move) -> Flow {
    all.push(made);
    if all.len() > limits::OPTIONS { Flow::Break(()) } else { Flow::Continue(()) }
}

fn within_limit(flow: Flow) -> Result<()> {
    let count = (limits::OPTIONS + usize::from(flow.is_break())) as u64;
    limits::at_most(count, limits::OPTIONS as u64, "or-more-moves-from-one-position", message!("fix-smaller-number"))
}

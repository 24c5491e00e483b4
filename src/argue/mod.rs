//! Finds the argument that a person would give for one start.
//!
//! `normal` makes the rules independent of their spelling, and `sample` solves some positions. From these each of
//! `propose` guesses arguments. They go to `check` in the order of their cost, and the cheapest that holds is kept.
//! `general` offers what is known of all starts as one more candidate. `refereed` has the arguments for other endings,
//! and for all values of a letter.

mod arena;
mod check;
pub mod collection;
mod general;
mod ledger;
mod normal;
mod parts;
mod propose;
mod refereed;
mod refute;
mod sample;
mod steps;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use arena::{Arena, budget};
pub use check::{Checked, Reduction, Sound};
pub use general::appraisal;
use propose::{Miss, PROPOSERS, Survey};
pub use refereed::{Attempt, Stage, halves};
pub use refute::{Breach, invariant};

use crate::argument::{Argument, Kind, Reasoning};
use crate::error::Result;
use crate::game::expr::Condition;
use crate::game::{Game, Move, Position, Shape};
use crate::limits::Limits;
use crate::memo::Memo;
use crate::prove::Obligation;
use crate::solve::{self, Knowledge, Outcome, Query, Reason, Solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub game: Game,
    pub start: Position,
    /// A condition that the author wants the winner to restore.
    pub invariant: Option<Condition>,
    /// Whether to try every kind of argument, even where it cannot be the cheapest.
    pub tries_all: bool,
}

/// All that the pieces of a page say about one problem.
#[derive(Clone, Debug)]
pub struct Solution {
    pub mover_wins: bool,
    /// The first move that the proof makes, if it names one.
    pub opening: Option<Move>,
    pub proof: Proof,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub trials: Vec<Trial>,
}

#[derive(Clone, Debug)]
pub enum Proof {
    Argument(Box<Checked>),
    /// What is known of all starts. Without a kind, it is no argument that a reader can check.
    General(Option<Kind>, Knowledge),
    /// The author's invariant fails at this position and move.
    Refuted(Breach),
}

/// What has come of one proposer.
#[derive(Clone, Debug)]
pub struct Trial {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub kind: Kind,
    pub result: std::result::Result<Proof, Miss>,
}

/// The cheapest argument that the checker accepts, and what each proposer has found.
fn cheapest(survey: &Survey<'_>, tries_all: bool) -> (Option<Checked>, Vec<Trial>) {
    let (mut best, mut trials): (Option<Checked>, _) = (None, Vec::new());
    for proposer in PROPOSERS.iter().filter(|proposer| proposer.takes_an_invariant || survey.invariant.is_none()) {
        let to_beat = best.as_ref().map_or(usize::MAX, |best| best.argument().cost());
        let is_wanted = |cost: usize| tries_all || cost < to_beat;
        if !is_wanted(proposer.least_cost) {
            continue;
        }
        let result = (proposer.propose)(survey).and_then(|mut arguments| {
            arguments.sort_by_cached_key(Argument::cost);
            let wanted = arguments.into_iter().filter(|argument| is_wanted(argument.cost()));
            wanted.filter_map(|argument| check::check(survey.arena, argument).ok()).next().ok_or("tried-rejected")
        });
        if let Some(checked) = result.as_ref().ok().filter(|checked| checked.argument().cost() < to_beat) {
            best = Some(checked.clone());
        }
        trials.push(Trial { kind: proposer.kind, result: result.map(|checked| Proof::Argument(checked.into())) });
    }
    (best, trials)
}

impl Problem {
    pub fn new(game: &Game, start: &Position, query: &Query) -> Self {
        Self { game: game.clone(), start: start.clone(), invariant: query.invariant.clone(), tries_all: false }
    }

    /// Each piece of a page asks again, in each language, and all share one answer.
    pub fn solution(&self, query: &Query, limits: Limits) -> Result<Arc<Solution>> {
        static SOLUTIONS: Memo<(Limits, Problem, Query), Result<Arc<Solution>>> = Memo::new(32);
        let query = Query { start: Some(self.start.clone()), ..query.clone() };
        SOLUTIONS.get((limits, self.clone(), query.clone()), || {
            self.work_out(&mut Solver::new(&self.game, limits), &query).map(Arc::new)
        })
    }

    fn work_out(&self, solver: &mut Solver, query: &Query) -> Result<Solution> {
        let arena = Arena::new(&self.game, &self.start);
        let survey = Survey::new(&arena, self.invariant.as_ref());
        let breach = self.invariant.as_ref().and_then(|invariant| refute::breach(&survey, invariant));
        if let Some(breach) = breach {
            return Ok(Solution {
                mover_wins: false,
                opening: None,
                proof: Proof::Refuted(breach),
                trials: Vec::new(),
            });
        }
        // An author's own formula is always the subject of the page, so no other argument takes its place.
        let (best, mut trials) =
            if query.formula.is_some() { (None, Vec::new()) } else { cheapest(&survey, self.tries_all) };
        let to_beat = best.as_ref().map_or(usize::MAX, |best| best.argument().cost());
        let is_beaten = to_beat <= general::LEAST_COST && !self.tries_all || best.is_some() && self.invariant.is_some();
        let general = if is_beaten { None } else { Some(general::candidate(self, solver, query, best.is_some())?) };
        trials.extend(general.as_ref().map(general::Candidate::trial));
        match (best, general) {
            (best, Some(general)) if best.is_none() || general.cost < to_beat => {
                let mover_wins = !solver.is_lost(&self.start)?;
                let opening = if mover_wins { general.opening(self, solver)? } else { None };
                Ok(Solution { mover_wins, opening, proof: Proof::General(general.kind, general.knowledge), trials })
            }
            (Some(best), _) => Ok(self.solved_by(best, trials)),
            (None, _) => unreachable!("without an argument, the general candidate is always asked for"),
        }
    }

    /// The cheapest argument that holds even if play can go round in a circle: an invariant, or a list of replies.
    pub fn despite_circles(&self) -> Option<Solution> {
        let arena = Arena::new(&self.game, &self.start);
        let (_, trials) = cheapest(&Survey::new(&arena, self.invariant.as_ref()), true);
        let ends = |checked: &Checked| {
            matches!(
                checked.argument().reasoning,
                Reasoning::March(_) | Reasoning::Rounds(_) | Reasoning::Remainders(_) | Reasoning::Replies(_)
            )
        };
        let found = trials
            .into_iter()
            .filter_map(|trial| if let Ok(Proof::Argument(checked)) = trial.result { Some(*checked) } else { None });
        found.filter(ends).min_by_key(|checked| checked.argument().cost()).map(|best| self.solved_by(best, Vec::new()))
    }

    fn solved_by(&self, best: Checked, trials: Vec<Trial>) -> Solution {
        let opening = best.argument().opening.as_ref().and_then(|to| self.move_to(to));
        Solution { mover_wins: best.argument().mover_wins, opening, proof: Proof::Argument(best.into()), trials }
    }

    /// The move from the start that leads to `to`, whose heaps may stand in another order.
    fn move_to(&self, to: &Position) -> Option<Move> {
        let game = &self.game;
        let start = &self.start;
        if let Shape::Tuple(_) = game.shape() {
            return Some(Move { to: to.clone(), take: 0, index: 0 });
        }
        let mut changed = (0..start.heaps.len()).filter(|&place| to.heaps.get(place) != Some(&start.heaps[place]));
        if let (Some(index), None, true) = (changed.next(), changed.next(), to.heaps.len() == start.heaps.len()) {
            return Some(Move::replacing(game, start, index, &to.heaps[index..=index]));
        }
        let essence = game.essence(&to.heaps);
        game.moves_where(start, 1, &mut budget(1_000_000_000), &mut |next, _| {
            Ok(game.essence(&next.to.heaps) == essence)
        })
        .ok()?
        .pop()
    }

    /// The largest start of the same shape that a few halvings find to have an argument.
    pub fn nearest_with_an_argument(&self) -> Option<Position> {
        const TRIES: usize = 7;
        const LARGEST_TRIED: u64 = 400;
        let arena = Arena::new(&self.game, &self.start);
        let sum = |state: &[i64]| state.iter().sum::<i64>();
        let start = arena.state(&self.start);
        let mut rises = false;
        arena.each_move(&start, &mut budget(1_000_000), |to| {
            rises = sum(arena.shown(to)) > sum(arena.shown(&start));
            false
        });
        // Where the numbers grow, a smaller start is further from the end.
        let largest = self.start.heaps.iter().copied().max().filter(|_| !rises)?;
        let mut low = 1;
        let mut high = largest.min(LARGEST_TRIED);
        let mut found = None;
        for _ in 0..TRIES {
            let size = (low * high).isqrt().max(low + 1);
            let scaled = self
                .start
                .heaps
                .iter()
                .map(|&heap| (u128::from(heap) * u128::from(size)).div_ceil(largest.max(1).into()) as u64);
            let start = self.game.position(scaled.collect(), None, None).ok().filter(|_| size < high);
            let has_one =
                |start: &Position| cheapest(&Survey::new(&Arena::new(&self.game, start), None), false).0.is_some();
            match start.filter(has_one) {
                Some(start) => (low, found) = (size, Some(start)),
                None => high = size,
            }
        }
        found
    }

    /// The steps of `checked` for an SMT solver, and how many rows of tables it cannot be given.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn obligations(&self, checked: &Checked) -> (Vec<Obligation>, usize) {
        checked.obligations(&Arena::new(&self.game, &self.start))
    }
}

impl Proof {
    /// Whether the two are of one kind and cost, and so stand for each other in a list.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn is_as_dear_as(&self, other: &Self) -> bool {
        let cost =
            |proof: &Self| if let Self::Argument(checked) = proof { Some(checked.argument().cost()) } else { None };
        (self.kind(), cost(self)) == (other.kind(), cost(other))
    }

    /// `None` unless a reader can check it.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Argument(checked) => Some(checked.argument().kind()),
            Self::General(kind, _) => *kind,
            Self::Refuted(_) => None,
        }
    }
}

impl Solution {
    /// `all` with the opening as the first of its winning moves.
    pub fn first_in(&self, mut all: solve::Solution) -> solve::Solution {
        if let Some(opening) = &self.opening {
            let essence = |next: &Move| all.game.essence(&next.to.heaps);
            let others: Vec<Move> =
                all.moves.iter().filter(|next| essence(next) != essence(opening)).cloned().collect();
            all.moves = [vec![opening.clone()], others].concat();
        }
        all
    }

    /// The winning moves from `start`, the opening first, unless the start is too large to find them quickly.
    pub fn with_other_moves(&self, solver: &Solver, start: &Position) -> Option<solve::Solution> {
        const LISTED: usize = 2;
        let game = &solver.game;
        let limits = solver.budget.limits;
        let mut moves =
            Solver::new(game, Limits { steps: limits.steps / 30, ..limits }).winning_moves(start, LISTED + 1).ok()?;
        let more_moves = moves.len() > LISTED;
        moves.truncate(LISTED);
        Some(self.first_in(self.as_answer(game, start, moves, more_moves)))
    }

    pub fn as_answer(&self, game: &Game, start: &Position, moves: Vec<Move>, more_moves: bool) -> solve::Solution {
        let game = game.clone();
        let position = start.clone();
        let outcome = Outcome::win_if(self.mover_wins);
        solve::Solution {
            game,
            position,
            outcome,
            score: None,
            rank: None,
            moves,
            more_moves,
            is_one_example: false,
            reason: Reason::Search,
        }
    }

    pub fn argument(&self) -> Option<&Argument> {
        if let Proof::Argument(checked) = &self.proof { Some(checked.argument()) } else { None }
    }
}

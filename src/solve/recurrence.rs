//! How the value of one heap follows from those of the smaller heaps.

use super::kernel::{self, Splitting};
use super::lasker;
use super::period::Criterion;
use crate::error::Result;
use crate::game::compiled::{Case, Piece, Run};
use crate::game::{Flow, Game, Parity, Position, Shape, TakeSet, Theory};
use crate::limits::Budget;
use crate::search::Mex;

#[derive(Debug)]
pub enum Recurrence {
    /// Ranks: the heap size modulo this number.
    Modulo(u64),
    Nim,
    Lasker,
    Octal(Vec<u8>),
    Grundy,
    /// Ranks. `takes` holds the set's members up to `listed_to`.
    Subtraction {
        set: TakeSet,
        takes: Vec<u64>,
        listed_to: u64,
        mex: Mex,
    },
    /// Ranks, from the pieces of a rule whose last choice is the take.
    Rule(Vec<Piece>, Mex),
    /// Outcomes: bit 0 is set if the mover wins holding an even number, bit 1 for an odd one.
    Parity {
        goal: Parity,
        max_take: u64,
        latest_loss: [Option<u64>; 2],
    },
    /// Outcomes, 1 for a win, of a misère game that never splits.
    Misere(Game),
}

impl Recurrence {
    /// The recurrence for one heap of `game`, if it has one.
    ///
    /// Misère `nim`, `take` and `sub` get their normal ranks, which decide them too; see `sums`.
    pub fn of(game: &Game) -> Option<Self> {
        let ranks = match game.theory() {
            Some(Theory::Parity { goal, max_take }) => {
                return Some(Self::Parity { goal, max_take, latest_loss: [None; 2] });
            }
            Some(Theory::Interval(max_take)) => return Some(Self::Modulo(max_take + 1)),
            Some(Theory::Nim) => return Some(Self::Nim),
            Some(Theory::Subtraction(set)) => {
                return Some(Self::Subtraction {
                    set: set.clone(),
                    takes: Vec::new(),
                    listed_to: 0,
                    mex: Mex::default(),
                });
            }
            Some(Theory::Wythoff | Theory::Slide | Theory::Welter | Theory::Fibonacci(_) | Theory::Memory(_)) => {
                return None;
            }
            Some(Theory::Lasker) => Self::Lasker,
            Some(Theory::Grundy) => Self::Grundy,
            Some(Theory::Octal(digits)) => Self::Octal(digits.to_vec()),
            None => Self::of_takes(game)?,
        };
        if game.misere { (!game.splits()).then(|| Self::Misere(game.clone())) } else { Some(ranks) }
    }

    /// For a game on heaps in which every move is a choice of a take.
    fn of_takes(game: &Game) -> Option<Self> {
        let relation =
            game.relation().filter(|_| game.shape() == Shape::Heaps && game.mover.is_none() && game.shrinks())?;
        let taking = crate::game::Relation::taking(crate::game::expr::Condition::always()).clauses.remove(0);
        let mut pieces = Vec::new();
        for clause in &relation.clauses {
            if clause.result != taking.result || clause.choices.len() != 1 {
                return None;
            }
            let cases = Case::whole(&relation, clause).split();
            pieces.extend(cases.iter().map(|case| Piece::new(case, relation.names_in(clause))));
        }
        Some(Self::Rule(pieces, Mex::default()))
    }

    /// The theorem that can prove a period of these values.
    pub fn criterion(&self) -> Option<Criterion> {
        let window =
            |rows: u64, uniform_from: u64, even_only: bool| Criterion::Window { rows, uniform_from, even_only };
        match self {
            Self::Modulo(modulus) => Some(window(modulus - 1, 0, false)),
            Self::Subtraction { set: TakeSet::Finite(takes), .. } => Some(window(*takes.last()?, 0, false)),
            Self::Parity { max_take, .. } => Some(window(*max_take, 0, true)),
            Self::Octal(digits) => Some(Criterion::GuySmith { max_take: digits.len() as u64 - 1 }),
            // An octal digit treats the take of a whole heap apart, so the law is uniform only above it.
            Self::Misere(game) => game.max_take().map(|max_take| window(max_take.max(1), 1, false)),
            Self::Nim | Self::Lasker | Self::Grundy | Self::Subtraction { .. } | Self::Rule(..) => None,
        }
    }

    /// The value by a closed formula, where there is one.
    pub fn formula(&self, heap: u64) -> Option<u64> {
        match self {
            Self::Modulo(modulus) => Some(heap % modulus),
            Self::Nim => Some(heap),
            Self::Lasker => Some(lasker::rank(heap)),
            _ => None,
        }
    }

    pub fn uses_kernel(&self) -> bool {
        matches!(self, Self::Octal(_) | Self::Grundy)
    }

    /// The members of a subtraction set, at least those up to `heap`.
    pub fn listed_takes(&mut self, heap: u64) -> &[u64] {
        let Self::Subtraction { set, takes, listed_to, .. } = self else { return &[] };
        if *listed_to < heap {
            *listed_to = if matches!(set, TakeSet::Finite(_)) { u64::MAX } else { heap.max(2 * *listed_to) };
            *takes = set.up_to(*listed_to).collect();
        }
        takes
    }

    /// Steps that the heaps `first..=last` are certain to cost, since no period will spare them.
    pub fn certain_steps(&mut self, first: u64, last: u64) -> u64 {
        if self.criterion().is_some() {
            return 0;
        }
        self.listed_takes(last).iter().map(|&take| (last + 1).saturating_sub(take.max(first))).sum()
    }

    /// Appends values up to `last_heap`. Returns the kernel's steps, which `budget` does not pay.
    pub fn extend(
        &mut self,
        values: &mut Vec<u32>,
        last_heap: u64,
        budget: &mut Budget,
        progress: &dyn Fn(usize),
    ) -> Result<u64> {
        match self {
            Self::Octal(digits) => {
                return Ok(kernel::extend(Splitting::Octal(digits), values, last_heap as usize, progress));
            }
            Self::Grundy => return Ok(kernel::extend(Splitting::Grundy, values, last_heap as usize, progress)),
            Self::Rule(pieces, _) => {
                // Rounded up, so that a caller who asks heap by heap does not have them listed each time.
                pieces
                    .iter_mut()
                    .try_for_each(|piece| piece.list((last_heap + 1).next_power_of_two() as i64, budget))?;
            }
            _ => {}
        }
        self.listed_takes(last_heap);
        for heap in values.len() as u64..=last_heap {
            values.push(self.next(values, budget)?);
            if heap % 1024 == 0 {
                progress(values.len());
            }
        }
        Ok(0)
    }

    fn next(&mut self, values: &[u32], budget: &mut Budget) -> Result<u32> {
        let heap = values.len() as u64;
        match self {
            Self::Subtraction { takes, mex, .. } => {
                let legal = &takes[..takes.partition_point(|&take| take <= heap)];
                budget.spend(legal.len() as u64 + 10)?;
                mex.begin(legal.len());
                legal.iter().for_each(|take| mex.mark(values[(heap - take) as usize]));
                Ok(mex.least_unmarked())
            }
            Self::Rule(pieces, mex) => {
                mex.begin(values.len());
                let mut state = Piece::values(&[heap as i64]);
                for piece in pieces.iter() {
                    let _never_breaks = piece.runs(&mut state, budget, &mut |_, run, budget| {
                        match run {
                            Run::Steps { low, high, step: 1 } => {
                                values[values.len() - high as usize..=values.len() - low as usize]
                                    .iter()
                                    .for_each(|&rank| mex.mark(rank));
                            }
                            _ => run.for_each(|take| mex.mark(values[values.len() - take as usize])),
                        }
                        budget.spend(run.count() + 3).map(|()| Flow::Continue(()))
                    })?;
                }
                Ok(mex.least_unmarked())
            }
            Self::Parity { goal, max_take, latest_loss } => {
                // What the opponent holds does not depend on the take, so the nearest loss decides.
                let wins = [Parity::Even, Parity::Odd].map(|holds| match heap {
                    0 => holds == *goal,
                    _ => latest_loss[holds.of_opponent(heap) as usize].is_some_and(|lost| heap - lost <= *max_take),
                });
                for (latest, _) in latest_loss.iter_mut().zip(wins).filter(|(_, wins)| !wins) {
                    *latest = Some(heap);
                }
                Ok(u32::from(wins[0]) | u32::from(wins[1]) << 1)
            }
            Self::Misere(game) => {
                let mut can_move = false;
                let to_a_loss = game.moves_where(&Position::of(&[heap]), 1, budget, &mut |next, _| {
                    can_move = true;
                    Ok(values[next.to.heaps[0] as usize] == 0)
                })?;
                Ok(u32::from(!can_move || !to_a_loss.is_empty()))
            }
            Self::Modulo(_) | Self::Nim | Self::Lasker | Self::Octal(_) | Self::Grundy => {
                Ok(self.formula(heap).unwrap_or_default() as u32)
            }
        }
    }
}

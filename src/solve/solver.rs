//! One game's solver: picks the method, and keeps what it has computed.

use super::memory::Memory;
use super::recurrence::Recurrence;
use super::row::Row;
use super::search::Search;
use super::sums::{self, Wanted};
use super::{Outcome, Rank, fibonacci, strip, wythoff};
use crate::error::{Error, Result};
use crate::game::{Game, Move, Parity, Position, Rules};
use crate::limits::{Budget, Limits};

#[derive(Debug)]
pub struct Solver {
    pub game: Game,
    pub budget: Budget,
    pub(super) method: Method,
}

#[derive(Debug)]
pub(super) enum Method {
    Sums(Row),
    Parity(Row),
    /// One heap by its row of outcomes, several by search.
    MisereHeaps(Row, Search),
    Wythoff(wythoff::Ranks),
    Strip,
    Fibonacci,
    Memory(Memory),
    Search(Search),
}

impl Solver {
    pub fn new(game: &Game, limits: Limits) -> Self {
        let method = match (Recurrence::of(game), &game.rules) {
            (Some(outcomes @ Recurrence::Parity { .. }), _) => Method::Parity(Row::new(outcomes)),
            (Some(outcomes @ Recurrence::Misere(_)), _) => Method::MisereHeaps(Row::new(outcomes), Search::new(game)),
            (Some(ranks), _) => Method::Sums(Row::new(ranks)),
            (None, Rules::Wythoff) => Method::Wythoff(wythoff::Ranks::default()),
            (None, Rules::Slide | Rules::Welter) if !game.misere => Method::Strip,
            (None, Rules::Rule(rule)) if rule.is_fibonacci() && !game.misere => Method::Fibonacci,
            (None, Rules::Rule(rule)) => Method::Memory(Memory::new(game, rule)),
            (None, _) => Method::Search(Search::new(game)),
        };
        Self { game: game.clone(), budget: Budget::new(limits), method }
    }

    /// About the memory that holds what has been computed.
    pub fn bytes(&self) -> usize {
        match &self.method {
            Method::Sums(row) | Method::Parity(row) => row.bytes(),
            Method::MisereHeaps(row, search) => row.bytes() + search.bytes(),
            Method::Memory(memory) => memory.bytes(),
            Method::Search(search) => search.bytes(),
            Method::Wythoff(ranks) => ranks.bytes(),
            Method::Strip | Method::Fibonacci => 0,
        }
    }

    /// Whether an ordinary question may take tens of megabytes.
    pub fn may_grow_large(&self) -> bool {
        matches!(self.method, Method::Search(_)) || self.game.max_take().is_some_and(|take| take > 50_000)
    }

    /// Computes the single heaps up to `heap` in one go, or says at once that they are too many.
    pub fn prepare(&mut self, heap: u64) -> Result<()> {
        match &mut self.method {
            Method::Sums(row) | Method::Parity(row) | Method::MisereHeaps(row, _) => row.reach(heap, &mut self.budget),
            Method::Memory(_) => self.budget.admit_heap(heap),
            Method::Wythoff(_) | Method::Strip | Method::Fibonacci | Method::Search(_) => Ok(()),
        }
    }

    pub fn outcome(&mut self, position: &Position) -> Result<Outcome> {
        let (heaps, budget) = (position.heaps.as_slice(), &mut self.budget);
        budget.spend(20)?;
        Ok(match &mut self.method {
            Method::Sums(row) => sums::outcome(&self.game, &sums::ranks(row, heaps, budget)?),
            Method::Parity(row) => {
                row.reach(heaps[0], budget)?;
                parity_outcome(row, heaps[0], position.holds.unwrap_or(Parity::Even))
            }
            Method::MisereHeaps(row, search) => misere_outcome(row, search, heaps, budget)?,
            Method::Wythoff(_) => Outcome::win_if(wythoff::partner(heaps[0], self.game.misere) != heaps[1]),
            Method::Strip => strip::rank(&self.game, heaps).outcome(),
            Method::Search(search) => Outcome::win_if(search.value(heaps, budget)? != 0),
            Method::Fibonacci | Method::Memory(_) => Outcome::win_if(
                !self.winning_moves(position, 1)?.is_empty() || (self.game.misere && self.is_over(position)?),
            ),
        })
    }

    /// The rank, unless the game has none or it is out of reach.
    pub fn rank(&mut self, position: &Position) -> Result<Option<Rank>> {
        let heaps = position.heaps.as_slice();
        Ok(match &mut self.method {
            _ if !self.game.has_ranks() => None,
            Method::Sums(row) => Some(sums::ranks(row, heaps, &mut self.budget)?.into_iter().sum()),
            Method::Wythoff(_) if wythoff::partner(heaps[0], false) == heaps[1] => Some(Rank(0)),
            Method::Wythoff(ranks) => ranks.get(heaps[0], heaps[1]),
            Method::Strip => Some(strip::rank(&self.game, heaps)),
            Method::Search(search) => Some(Rank(search.value(heaps, &mut self.budget)?.into())),
            Method::Parity(_) | Method::MisereHeaps(..) | Method::Fibonacci | Method::Memory(_) => None,
        })
    }

    /// The rank of a single heap, or an error if single heaps have none.
    pub fn heap_rank(&mut self, heap: u64) -> Result<Rank> {
        if let (Method::Sums(row), false) = (&mut self.method, self.game.misere) {
            return row.value(heap, &mut self.budget).map(Rank);
        }
        let rank = if self.game.dimension() == 1 { self.rank(&Position::of(&[heap]))? } else { None };
        rank.ok_or_else(|| Error::new("a single heap of this game has no rank").hint("ask for its outcome instead"))
    }

    /// The one second heap that is lost with `heap`, in the game that has exactly one.
    pub fn losing_partner(&self, heap: u64) -> Option<u64> {
        matches!(self.method, Method::Wythoff(_)).then(|| wythoff::partner(heap, self.game.misere))
    }

    /// The first `most` legal moves.
    pub fn legal_moves(&mut self, position: &Position, most: usize) -> Result<Vec<Move>> {
        self.game.first_moves(position, most, &mut self.budget)
    }

    pub fn is_over(&mut self, position: &Position) -> Result<bool> {
        Ok(self.legal_moves(position, 1)?.is_empty())
    }

    /// The first `most` winning moves, by heap and then by rising take. `most` is at least 1.
    pub fn winning_moves(&mut self, position: &Position, most: usize) -> Result<Vec<Move>> {
        self.find_moves(position, Wanted { moves: most, splits_per_take: usize::MAX })
    }

    /// The distinct winning takes in rising order. A mere split is no take.
    pub fn winning_takes(&mut self, position: &Position) -> Result<Vec<u64>> {
        if !self.game.has_takes() {
            return Ok(Vec::new());
        }
        Ok(takes_of(&self.find_moves(position, Wanted { moves: usize::MAX, splits_per_take: 1 })?))
    }

    fn find_moves(&mut self, from: &Position, wanted: Wanted) -> Result<Vec<Move>> {
        let (game, budget, heap) = (&self.game, &mut self.budget, from.heaps[0]);
        let taking = |take: u64| Move::replacing(game, from, 0, &[heap - take]);
        let mut moves = match &mut self.method {
            Method::Sums(row) => sums::winning_moves(game, row, from, wanted, budget)?,
            Method::Wythoff(_) => wythoff::winning_moves(heap, from.heaps[1], game.misere),
            Method::Strip => strip::winning_moves(game, from),
            Method::Fibonacci => fibonacci::winning_takes(heap, from.last).into_iter().map(taking).collect(),
            Method::Parity(row) => {
                let largest = heap.min(game.max_take().unwrap_or(0));
                let opponent = from.holds.unwrap_or(Parity::Even).of_opponent(heap);
                row.reach(heap, budget)?;
                budget.spend(largest + 50)?;
                (1..=largest)
                    .filter(|take| parity_outcome(row, heap - take, opponent) == Outcome::Loss)
                    .map(taking)
                    .collect()
            }
            Method::MisereHeaps(row, search) => game.moves_where(from, wanted.moves, budget, &mut |next, budget| {
                Ok(misere_outcome(row, search, &next.to.heaps, budget)? == Outcome::Loss)
            })?,
            Method::Memory(memory) => {
                budget.admit_heap(heap)?;
                game.moves_where(from, wanted.moves, budget, &mut |next, budget| {
                    Ok(memory.outcome_after_move(&next.to, budget)? == Outcome::Loss)
                })?
            }
            Method::Search(search) => {
                // Searching from the position itself also finds a circle that leads back to it.
                search.value(&from.heaps, budget)?;
                game.moves_where(from, wanted.moves, budget, &mut |next, budget| {
                    Ok(search.value(&next.to.heaps, budget)? == 0)
                })?
            }
        };
        moves.truncate(wanted.moves);
        Ok(moves)
    }
}

/// The distinct takes of `moves` in rising order. A mere split is no take.
pub fn takes_of(moves: &[Move]) -> Vec<u64> {
    let mut takes: Vec<u64> = moves.iter().map(|next| next.take).filter(|&take| take > 0).collect();
    takes.sort_unstable();
    takes.dedup();
    takes
}

fn parity_outcome(row: &Row, heap: u64, holds: Parity) -> Outcome {
    Outcome::win_if(row.known(heap) >> holds as u64 & 1 == 1)
}

fn misere_outcome(row: &mut Row, search: &mut Search, heaps: &[u64], budget: &mut Budget) -> Result<Outcome> {
    let mut filled = heaps.iter().filter(|&&heap| heap > 0);
    let value = match (filled.next(), filled.next()) {
        (only, None) => row.value(only.copied().unwrap_or(0), budget)?,
        _ => search.value(heaps, budget)?.into(),
    };
    Ok(Outcome::win_if(value != 0))
}

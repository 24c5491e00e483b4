//! The method that suits a game's rules, with what it has computed so far.

use super::memory::Memory;
use super::recurrence::Recurrence;
use super::row::HeapValues;
use super::wythoff;
use crate::game::{Game, Shape, Theory};
use crate::search::{HeapRanks, Search};

#[derive(Debug)]
pub enum Method {
    Sums(HeapValues),
    Parity(HeapValues),
    /// One heap by its row of outcomes, several by search.
    MisereHeaps(HeapValues, Search),
    HeapSums(HeapRanks),
    Wythoff(wythoff::Ranks),
    Strip,
    Fibonacci,
    Memory(Box<Memory>),
    Search(Search),
}

impl Method {
    pub fn of(game: &Game) -> Self {
        match (Recurrence::of(game), game.theory()) {
            (Some(outcomes @ Recurrence::Parity { .. }), _) => Self::Parity(HeapValues::new(outcomes)),
            (Some(outcomes @ Recurrence::Misere(_)), _) => {
                Self::MisereHeaps(HeapValues::new(outcomes), Search::new(game))
            }
            (Some(ranks), _) => Self::Sums(HeapValues::new(ranks)),
            (None, Some(Theory::Wythoff)) => Self::Wythoff(wythoff::Ranks::default()),
            (None, Some(Theory::Slide | Theory::Welter)) if !game.misere => Self::Strip,
            (None, Some(Theory::Fibonacci(_))) if !game.misere => Self::Fibonacci,
            (None, Some(Theory::Fibonacci(rule) | Theory::Memory(rule))) => {
                Self::Memory(Memory::new(game, rule).into())
            }
            (None, None) if game.shape() == Shape::Heaps && game.has_ranks() => Self::HeapSums(HeapRanks::new(game)),
            // Any other game is solved by its moves alone.
            (None, Some(_) | None) => Self::Search(Search::new(game)),
        }
    }

    /// Whether a theorem or a period takes this method to positions of any size.
    pub fn has_theory(&self) -> bool {
        match self {
            Self::Sums(row) | Self::MisereHeaps(row, _) => {
                row.recurrence.criterion().is_some() || row.recurrence.formula(0).is_some()
            }
            Self::HeapSums(_) | Self::Memory(_) | Self::Search(_) => false,
            Self::Parity(_) | Self::Wythoff(_) | Self::Strip | Self::Fibonacci => true,
        }
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::HeapSums(ranks) => ranks.bytes(),
            Self::Sums(row) | Self::Parity(row) => row.bytes(),
            Self::MisereHeaps(row, search) => row.bytes() + search.bytes(),
            Self::Memory(memory) => memory.bytes(),
            Self::Search(search) => search.bytes(),
            Self::Wythoff(ranks) => ranks.bytes(),
            Self::Strip | Self::Fibonacci => 0,
        }
    }
}

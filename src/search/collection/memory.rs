//! What a search must remember of a state besides its entries, and the key under which it does.

use smallvec::SmallVec;

use crate::algebra::tidy::Sum;
use crate::game::collection::{Collection, Entries, State, demands};
use crate::game::expr::{Condition, Term, Word};

/// Numbers of seven bits to a byte.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(SmallVec<[u8; 24]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holdings {
    /// Nothing reads them, or else only the score, which has them with these factors.
    Banked([i64; 2]),
    Modulo(i64),
    /// Only their difference is read.
    Lead,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
    has_mover: bool,
    /// Later moves are all alike.
    most_moves: i64,
    has_last: bool,
    holdings: Holdings,
}

impl Key {
    pub fn push(&mut self, number: i64) {
        let mut rest = ((number << 1) ^ (number >> 63)) as u64;
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub fn push_entries(&mut self, entries: &Entries) {
        self.push(entries.runs().len() as i64);
        for run in entries.runs() {
            self.push(2 * run.value + i64::from(run.count > 1));
            if run.count > 1 {
                self.push(run.count as i64);
            }
        }
    }

    /// What it takes in a table.
    pub fn bytes(&self) -> usize {
        70 + if self.0.spilled() { self.0.capacity() } else { 0 }
    }
}

fn is_held(index: usize) -> bool {
    (Word::HeldByFirst.index()..=Word::HeldByOther.index()).contains(&index)
}

/// The factors of the words for holdings in `term`, if it is their sum and something that reads none.
fn factors(game: &Collection, term: &Term) -> Option<[i64; 4]> {
    let mut factors = [0; 4];
    for (part, factor) in Sum::of(term).parts {
        match part {
            Term::Variable(index) if is_held(index) => factors[index - Word::HeldByFirst.index()] = factor,
            _ if game.sight_of(&[], &[&part]).has_holdings() => return None,
            _ => {}
        }
    }
    Some(factors)
}

fn reads_only_the_lead(game: &Collection, condition: &Condition) -> bool {
    let is_of_the_lead = |link: &Condition| match link.sides() {
        Some((left, _, right)) => {
            factors(game, &(left.clone() - right)).is_some_and(|all| all.iter().sum::<i64>() == 0)
        }
        None => !game.sight_of(&[link], &[]).has_holdings(),
    };
    let mut is_so = true;
    condition.each_atom(&mut |atom| is_so &= demands(atom).iter().all(is_of_the_lead));
    is_so
}

impl Holdings {
    fn of(game: &Collection) -> Self {
        let is_in_moves = game.sight_of_moves().has_holdings();
        if !is_in_moves && !game.sight_of_endings().has_holdings() {
            return Self::Banked([0; 2]);
        }
        match game.endings.score.as_ref().map(|score| factors(game, score)) {
            Some(Some([first, second, 0, 0])) if !is_in_moves => Self::Banked([first, second]),
            _ if let Some(modulus) = game.periodicity(&is_held).of_all() => Self::Modulo(modulus),
            None if !is_in_moves && game.ending_conditions().iter().all(|own| reads_only_the_lead(game, own)) => {
                Self::Lead
            }
            _ => Self::Exact,
        }
    }
}

impl Memory {
    pub fn of(game: &Collection) -> Self {
        Self {
            has_mover: game.tells_players_apart(),
            most_moves: if game.reads(Word::Turn) { i64::MAX } else { game.reads(Word::First).into() },
            has_last: game.reads(Word::Last),
            holdings: Holdings::of(game),
        }
    }

    /// Whether the entries and the player to move are all that it needs.
    pub fn is_empty(&self) -> bool {
        self.most_moves == 0 && !self.has_last && matches!(self.holdings, Holdings::Banked(_))
    }

    /// What a point adds to the score for each player, as far as the key leaves that out.
    pub fn factors(&self) -> [i64; 2] {
        if let Holdings::Banked(factors) = self.holdings { factors } else { [0; 2] }
    }

    /// The part of the score that the key leaves out.
    pub fn banked(&self, state: &State) -> i64 {
        let [first, second] = self.factors();
        first.saturating_mul(state.held[0]).saturating_add(second.saturating_mul(state.held[1]))
    }

    /// The beginning of a key, before the entries.
    pub fn key(&self, state: &State) -> Key {
        let mut key = Key::default();
        key.push(2 * state.moves_made.min(self.most_moves) + if self.has_mover { state.mover as i64 } else { 0 });
        if self.has_last {
            key.push(state.last);
        }
        match self.holdings {
            Holdings::Banked(_) => {}
            Holdings::Modulo(modulus) => state.held.iter().for_each(|held| key.push(held.rem_euclid(modulus))),
            Holdings::Lead => key.push(state.held[0].saturating_sub(state.held[1])),
            Holdings::Exact => state.held.iter().for_each(|&held| key.push(held)),
        }
        key
    }

    /// With the entries as they stand.
    pub fn plain_key(&self, state: &State) -> Key {
        let mut key = self.key(state);
        key.push_entries(&state.entries);
        key
    }
}

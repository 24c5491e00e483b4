//! A row whose empty cells get numbers, where only a remainder of the whole decides.

use super::admit;
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Collection, EMPTY, Entries, Layout, Move, Pick, State, Umpire, Upshot};
use crate::game::expr::{Reading, Word};
use crate::limits::Budget;

const LARGEST_MODULUS: i64 = 20_000;

/// An empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub place: usize,
    /// What a 1 in it adds to the remainder.
    pub weight: i64,
    /// The rising numbers that each player may write into it.
    pub digits: [Vec<i64>; 2],
}

pub struct Filling {
    pub modulus: i64,
    /// Whether the remainder is that of the row read as digits, and not that of its sum.
    pub is_by_value: bool,
    /// Whether the cells must be filled in their order here. Otherwise any empty one may be chosen.
    pub is_ordered: bool,
    pub cells: Vec<Cell>,
    /// The remainder of the cells that are filled already.
    pub base: i64,
    pub mover: Mover,
    /// How the game ends with each remainder.
    pub verdicts: Vec<Upshot>,
}

fn modulus(game: &Collection) -> Option<i64> {
    let is_total = |index: usize| matches!(game.reading(index), Some(Reading::Sum | Reading::Value));
    game.periodicity(&is_total).of_endings().filter(|&modulus| modulus <= LARGEST_MODULUS)
}

fn digits_of(moves: &[Move]) -> Vec<i64> {
    Entries::of(Layout::Bag, &moves.iter().map(|made| made.result[0]).collect::<Vec<_>>())
        .runs()
        .iter()
        .map(|run| run.value)
        .collect()
}

/// The empty cells, if each player may always write into each.
fn free_cells(umpire: &mut Umpire<'_>, state: &State) -> Result<Option<Vec<Cell>>> {
    let places = state.entries.values().into_iter().enumerate().filter(|(_, value)| *value == EMPTY);
    let mut cells: Vec<Cell> = places.map(|(place, _)| Cell { place, weight: 1, digits: Default::default() }).collect();
    for mover in [Mover::First, Mover::Second] {
        let moves = umpire.allowed_moves(&State { mover, ..state.clone() })?;
        for (cell, own) in cells.iter_mut().zip(moves.chunk_by(|one, other| one.place == other.place)) {
            cell.digits[mover as usize] = digits_of(own);
        }
    }
    Ok(cells.iter().all(|cell| cell.digits.iter().all(|own| !own.is_empty())).then_some(cells))
}

/// The empty cells in the order in which they must be filled, if there is one.
fn ordered_cells(umpire: &mut Umpire<'_>, state: &State) -> Result<Option<Vec<Cell>>> {
    let (mut state, mut cells) = (state.clone(), Vec::new());
    while state.entries.count(|value| value == EMPTY) > 0 {
        let moves = umpire.allowed_moves(&state)?;
        let Some(made) = moves.first().filter(|first| moves.iter().all(|own| own.place == first.place)) else {
            return Ok(None);
        };
        cells.push(Cell { place: made.place, weight: 1, digits: [digits_of(&moves), digits_of(&moves)] });
        state = umpire.after(&state, made)?;
    }
    Ok(Some(cells))
}

impl Filling {
    pub fn may_apply_to(game: &Collection) -> bool {
        let (moves, endings) = (game.sight_of_moves(), game.sight_of_endings());
        let counters = [Word::Turn, Word::First, Word::Mover, Word::Stuck];
        let is_a_cell = |index: usize| matches!(game.reading(index), Some(Reading::At(_)));
        let cells = game.periodicity(&is_a_cell);
        let fills_one = game.clauses.iter().all(|clause| {
            clause.picks == [Pick::Exactly(EMPTY)]
                && matches!(&clause.result[..], [term] if cells.of_term(term) == Some(1))
        });
        let is_blind = cells.of_guards() == Some(1) && !moves.has_sum && !moves.has_value && moves.has_only(&counters);
        let reads_one_total = endings.has_sum != endings.has_value
            && !(endings.has_size || endings.has_quantifier || endings.has_place)
            && endings.has_only(&counters);
        fills_one
            && is_blind
            && reads_one_total
            && !game.has_score()
            && game.ends_when_stuck()
            && modulus(game).is_some()
    }

    pub fn of(umpire: &mut Umpire<'_>, state: &State) -> Result<Option<Self>> {
        let game = umpire.game;
        let Some(modulus) = modulus(game).filter(|_| Self::may_apply_to(game)) else { return Ok(None) };
        let sight = game.sight_of_moves();
        let looks_around = sight.variables.iter().any(|&index| matches!(game.reading(index), Some(Reading::At(_))));
        let is_ordered = looks_around || !sight.has_only(&[Word::Mover]);
        let cells = if is_ordered { ordered_cells(umpire, state)? } else { free_cells(umpire, state)? };
        let Some(mut cells) = cells else { return Ok(None) };
        let (values, is_by_value) = (state.entries.values(), game.sight_of_endings().has_value);
        let written = || cells.iter().flat_map(|cell| cell.digits.iter().flatten());
        if written().any(|&digit| digit == EMPTY) || is_by_value && written().chain(&values).any(|&digit| digit > 9) {
            return Ok(None);
        }
        let factor = if is_by_value { 10 } else { 1 };
        let mut weights: Vec<i64> =
            std::iter::successors(Some(1 % modulus), |own| Some(own * factor % modulus)).take(values.len()).collect();
        weights.reverse();
        cells.iter_mut().for_each(|cell| cell.weight = weights[cell.place]);
        let base = values.iter().zip(weights).map(|(value, weight)| value.max(&0) % modulus * weight).sum::<i64>();
        let mut verdicts = Vec::new();
        let moves_made = state.moves_made + cells.len() as i64;
        let mover = if cells.len() % 2 == 0 { state.mover } else { state.mover.other() };
        for rest in 0..modulus {
            let end = State { mover, ..State::later(Entries::of(game.layout, &[rest]), moves_made) };
            verdicts.extend(umpire.verdict(&end, true)?);
        }
        Ok(Some(Self { modulus, is_by_value, is_ordered, cells, base: base % modulus, mover: state.mover, verdicts }))
    }

    /// Who writes the number with this `index`, from 0.
    pub fn writer(&self, index: usize) -> Mover {
        if index.is_multiple_of(2) { self.mover } else { self.mover.other() }
    }

    pub fn with(&self, rest: i64, cell: &Cell, digit: i64) -> i64 {
        (rest + digit % self.modulus * cell.weight) % self.modulus
    }

    /// Lets `writer` choose, for each remainder, between what is `best` so far and a number in `cell`.
    fn choose(&self, best: &mut [Option<Mover>], cell: &Cell, writer: Mover, later: &[Option<Mover>]) {
        for (rest, best) in (0..).zip(best) {
            for &digit in &cell.digits[writer as usize] {
                let winner = later[self.with(rest, cell, digit) as usize];
                *best = if *best == Some(writer) || winner == Some(writer.other()) { *best } else { winner };
            }
        }
    }

    pub fn upshot(&self, budget: &mut Budget) -> Result<Upshot> {
        // Cells that are alike are only counted. In a given order, each takes the one place of a single count.
        let mut kinds: Vec<(&Cell, usize)> = Vec::new();
        for cell in &self.cells {
            budget.spend(10 * kinds.len() as u64)?;
            let is_alike = |own: &Cell| self.is_ordered || (own.weight, &own.digits) == (cell.weight, &cell.digits);
            match kinds.iter_mut().find(|(own, _)| is_alike(own)) {
                Some((_, count)) => *count += 1,
                None => kinds.push((cell, 1)),
            }
        }
        let width = self.verdicts.len();
        let rows = kinds.iter().fold(1, |rows: usize, (_, count)| rows.saturating_mul(count + 1));
        let digits: usize = kinds.iter().map(|(cell, _)| cell.digits[0].len().max(cell.digits[1].len())).sum();
        admit(rows.saturating_mul(width), budget)?;
        budget.spend((rows * width) as u64 * 12 * digits as u64)?;
        let mut table: Vec<Option<Mover>> = self.verdicts.iter().map(|verdict| verdict.winner()).collect();
        for row in 1..rows {
            let strides =
                kinds.iter().scan(1, |stride, (_, count)| Some(std::mem::replace(stride, *stride * (count + 1))));
            let left: Vec<(usize, usize)> =
                strides.zip(&kinds).map(|(stride, (_, count))| (stride, row / stride % (count + 1))).collect();
            let index = self.cells.len() - left.iter().map(|(_, count)| count).sum::<usize>();
            let mut best = vec![Some(self.writer(index).other()); width];
            for (&(cell, _), &(stride, _)) in kinds.iter().zip(&left).filter(|(_, (_, count))| *count > 0) {
                let cell = if self.is_ordered { &self.cells[index] } else { cell };
                self.choose(&mut best, cell, self.writer(index), &table[(row - stride) * width..]);
            }
            table.extend(best);
        }
        Ok(Upshot::Winner(table[(rows - 1) * width + self.base as usize]))
    }
}

//! How long a game lasts in which each move leaves so many entries fewer, and a move is possible while there are enough.

use super::logic::{always, closure, general_sketch, is_legal, sketch, split_demands, tuples};
use crate::argument::collection::Schedule;
use crate::error::Result;
use crate::game::collection::{Collection, EMPTY, Entries, Layout, State, Umpire, Upshot, demands};
use crate::game::expr::{Condition, FIRST_READING, Reading, Term, Word};
use crate::limits::{Budget, Limits};

/// So many values are few enough to list all moves with them.
pub const FEW_VALUES: usize = 4;

/// A game whose moves read their picks, and besides only how far play has got.
pub struct Course {
    /// Without what they read besides.
    pub inner: Collection,
    outer: Vec<Condition>,
    /// All that can occur, if they are few.
    pub values: Option<Vec<i64>>,
    /// No entry is ever less. It is 0 or 1.
    least: i64,
}

/// What each move adds to the number of entries, if all add the same.
pub fn common_step(game: &Collection) -> Option<i64> {
    let mut steps =
        game.clauses.iter().map(|own| own.sweep.is_none().then(|| own.result.len() as i64 - own.picks.len() as i64));
    let step = steps.next()??;
    steps.all(|other| other == Some(step)).then_some(step)
}

fn reads_only_counters(game: &Collection, condition: &Condition) -> bool {
    let sight = game.sight_of(&[condition], &[]);
    let is_counter = |&index: &usize| Word::at(index).is_some() || game.reading(index) == Some(&Reading::Size);
    sight.has_only(&[Word::Turn, Word::First, Word::Mover, Word::Stuck]) && sight.variables.iter().all(is_counter)
}

/// Whether no move makes a 0 of positive entries.
pub fn stays_positive(game: &Collection, budget: &mut Budget) -> Result<bool> {
    for index in 0..game.clauses.len() {
        let Some((made, _, count)) = general_sketch(game, index) else { return Ok(false) };
        let are_positive = |terms: &[Term]| Condition::all(terms.iter().map(|term| term.clone().at_least(1)));
        if !always(
            game,
            count,
            &(are_positive(&made.picks) & is_legal(&made)).implies(are_positive(&made.result)),
            budget,
        )? {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Course {
    pub fn of(game: &Collection, start: &Entries, budget: &mut Budget) -> Result<Option<Self>> {
        let Some((inner, outer)) = split_demands(game) else { return Ok(None) };
        if game.reads(Word::Last) || !outer.iter().all(|own| reads_only_counters(game, own)) {
            return Ok(None);
        }
        let steps = budget.left().min(1_000_000);
        budget.spend(steps / 10)?;
        let mut umpire = Umpire::new(&inner, Budget::new(Limits { steps, ..budget.limits }));
        let values = start.runs().iter().map(|run| run.value).collect();
        let values = closure(&mut umpire, values, FEW_VALUES, i64::MAX).ok().flatten();
        let has_blanks = start.count(|value| value == EMPTY) > 0 || game.readings.contains(&Reading::Blank);
        let least = i64::from(start.count(|value| value < 1) == 0 && stays_positive(&inner, budget)?);
        Ok((values.is_some() || !has_blanks).then_some(Self { inner, outer, values, least }))
    }

    /// Whether any entries, as many as the `clauses` pick at least, allow a move by one of them.
    fn is_covered(&self, clauses: &[usize], budget: &mut Budget) -> Result<bool> {
        let game = &self.inner;
        let length = clauses.iter().map(|&index| game.clauses[index].picks.len()).min().unwrap_or(0);
        let clauses = || clauses.iter().copied().filter(|&index| game.clauses[index].picks.len() == length);
        let is_an_order = |order: &Vec<usize>| match game.layout {
            Layout::Bag => (0..length).all(|index| order.contains(&index)),
            Layout::Row | Layout::Circle => order.iter().copied().eq(0..length),
        };
        if length > 4 {
            return Ok(false);
        }
        let orders: Vec<Vec<usize>> = tuples(length, length).filter(is_an_order).collect();
        if let Some(values) = &self.values {
            let mut umpire = Umpire::new(game, Budget::new(budget.limits.for_a_page()));
            for picks in tuples(values.len(), length) {
                let mut moves = Vec::new();
                for order in &orders {
                    moves.extend(
                        umpire.moves_picking(&order.iter().map(|&own| values[picks[own]]).collect::<Vec<_>>())?,
                    );
                }
                if !moves.iter().any(|made| clauses().any(|index| index == made.clause)) {
                    return Ok(false);
                }
            }
            return Ok(true);
        }
        let ways = clauses().flat_map(|index| {
            let choices: Vec<Term> = game.clauses[index].choices.iter().map(|own| own.least.into()).collect();
            let picks = |order: &Vec<usize>| order.iter().map(|&own| Term::Variable(own)).collect::<Vec<_>>();
            orders.iter().filter_map(move |order| Some(is_legal(&sketch(game, index, &picks(order), &choices)?)))
        });
        let are_entries = Condition::all((0..length).map(|index| Term::Variable(index).at_least(self.least)));
        always(game, length, &are_entries.implies(Condition::any(ways)), budget)
    }

    /// Play from `size` entries goes on until no move is left, or until an ending might apply.
    pub fn schedule(&self, size: i64, budget: &mut Budget) -> Result<Option<Schedule>> {
        let game = &self.inner;
        let Some(step) = common_step(game).filter(|&step| step < 0) else { return Ok(None) };
        let gate =
            |own: &Condition| Condition::all(demands(own).into_iter().filter(|part| reads_only_counters(game, part)));
        let gates = Condition::any(game.ending_conditions().into_iter().map(gate));
        let size_slot = game.readings.iter().position(|own| *own == Reading::Size).map_or(0, |own| FIRST_READING + own);
        let (mut slots, mut covered) = (vec![0; Word::Stuck.index() + 1], Vec::new());
        for moves in 0.. {
            budget.spend(200)?;
            let size = size + moves * step;
            slots[size_slot] = size;
            for (word, value) in
                [(Word::Turn, moves + 1), (Word::First, (moves == 0).into()), (Word::Mover, moves % 2 + 1)]
            {
                slots[word.index()] = value;
            }
            let is_open = |&index: &usize| {
                game.clauses[index].picks.len() as i64 <= size && self.outer[index].holds(&slots) == Ok(true)
            };
            let open: Vec<usize> = (0..game.clauses.len()).filter(is_open).collect();
            let is_stuck = open.is_empty();
            if !is_stuck && !covered.contains(&open) {
                if !self.is_covered(&open, budget)? {
                    break;
                }
                covered.push(open);
            }
            slots[Word::Stuck.index()] = is_stuck.into();
            if is_stuck || gates.holds(&slots) != Ok(false) {
                return Ok(Some(Schedule { moves, step, size, is_stuck }));
            }
        }
        Ok(None)
    }

    /// Whether a move removes any one entry, and does nothing else to the others.
    pub fn removes_any_one(&self) -> bool {
        let is_free = |own: &crate::game::collection::Clause| {
            own.picks_one_number() && own.result.is_empty() && own.condition.is_always() && own.sweep.is_none()
        };
        self.inner.layout == Layout::Bag && matches!(&self.inner.clauses[..], [only] if is_free(only))
    }
}

/// How play ends with these `entries` and holdings, and by which ending.
pub fn outcome(
    umpire: &mut Umpire<'_>,
    schedule: Schedule,
    entries: Entries,
    held: [i64; 2],
) -> Result<Option<(Upshot, Option<usize>)>> {
    umpire.budget.spend(100)?;
    let Some(upshot) = umpire.verdict(&State { held, ..State::later(entries, schedule.moves) }, schedule.is_stuck)?
    else {
        return Ok(None);
    };
    Ok(Some((upshot, umpire.deciding(schedule.is_stuck)?)))
}

/// How long every play from `start` lasts, where the rules make that plain.
pub fn evident_schedule(game: &Collection, start: &Entries) -> Option<Schedule> {
    let budget = &mut Budget::new(Limits::default().for_a_page());
    Course::of(game, start, budget).ok()??.schedule(start.size() as i64, budget).ok()?
}

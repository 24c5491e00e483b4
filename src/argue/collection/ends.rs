//! Games that always end in the same position, and so after the same number of moves.

use super::Found;
use super::counting::keeps_its_sum;
use super::logic::{always, closure, is_legal, sketch};
use super::schedule::{common_step, outcome, stays_positive};
use crate::algebra::tidy::unordered;
use crate::argument::collection::{Argument, Counting, End, Reasoning, Schedule};
use crate::error::Result;
use crate::game::collection::{Clause, Collection, Entries, Layout, Run, State, Umpire, demands};
use crate::game::expr::{Comparison, Condition, Quantifier, Reading, Term, Word};
use crate::limits::{self, Budget, Limits};

const MOST_VALUES: usize = 24;
const LONGEST_CHAIN: usize = 25;

/// The argument that play from `start` ends at `last`.
fn ending_at(umpire: &mut Umpire<'_>, start: &State, last: Entries, end: End) -> Found {
    let game = umpire.game;
    let (size, is_remembered) = (last.size() as i64, game.reads(Word::Last) || game.sight_of_endings().has_holdings());
    let Some(step) = common_step(game).filter(|&step| step != 0 && game.ends_when_stuck() && !is_remembered) else {
        return Ok(None);
    };
    let schedule = Schedule { moves: (size - start.entries.size() as i64) / step, step, size, is_stuck: true };
    let found = outcome(umpire, schedule, last, [0; 2])?.filter(|_| schedule.moves > 0);
    Ok(found.map(|(upshot, deciding)| {
        let counting = Counting { schedule, end, quantity: None, deciding };
        Argument { upshot, opening: None, reasoning: Reasoning::Counting(counting) }
    }))
}

/// Whether each entry from 2 up allows a move, and no move leaves a 0.
fn ends_in_ones(game: &Collection, budget: &mut Budget) -> Result<bool> {
    if !game.clauses.iter().all(|clause| clause.picks.len() == 1) || !stays_positive(game, budget)? {
        return Ok(false);
    }
    let mut ways = Vec::new();
    for (index, clause) in game.clauses.iter().enumerate() {
        let choices: Vec<Term> = clause.choices.iter().map(|choice| choice.least.into()).collect();
        ways.extend(sketch(game, index, &[Term::Variable(0)], &choices).map(|own| is_legal(&own)));
    }
    always(game, 1, &Term::Variable(0).at_least(2).implies(Condition::any(ways)), budget)
}

/// The ways to write `sum` with each of the falling `values` at most `most` times, until there are two.
fn ways_to_write(sum: i64, values: &[i64], most: i64, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
    budget.spend(200)?;
    let [value, smaller @ ..] = values else { return Ok(Vec::from_iter((sum == 0).then(Vec::new))) };
    let mut ways = Vec::new();
    for count in (0..=most.min(sum / value)).filter(|count| sum - count * value <= most * smaller.iter().sum::<i64>()) {
        let rests = ways_to_write(sum - count * value, smaller, most, budget)?.into_iter();
        ways.extend(rests.map(|rest| [rest, vec![*value; count as usize]].concat()));
        if ways.len() > 1 {
            break;
        }
    }
    Ok(ways)
}

/// For a game that keeps the sum of its positive entries.
pub fn by_sum(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let is_apt =
        game.layout == Layout::Bag && game.sight_of_moves().is_local(&[]) && start.entries.count(|own| own == 0) == 0;
    let Some(sum) = start.entries.sum().filter(|&sum| is_apt && sum <= 10 * limits::ENTRIES as i64) else {
        return Ok(None);
    };
    if common_step(game).is_none() || !keeps_its_sum(game, &mut umpire.budget)? {
        return Ok(None);
    }
    if ends_in_ones(game, &mut umpire.budget)? {
        return ending_at(
            umpire,
            start,
            [Run { value: 1, count: sum as usize }].into_iter().collect(),
            End::AllAlike(1),
        );
    }
    let Some(values) = closure(umpire, start.entries.values(), MOST_VALUES, sum)?.filter(|all| all[0] > 0) else {
        return Ok(None);
    };
    let most = game.clauses.iter().map(|clause| clause.picks.len() - 1).max().unwrap_or(0);
    for &value in &values {
        if !umpire.has_a_move(&State::new(Entries::of(Layout::Bag, &vec![value; most + 1])))? {
            return Ok(None);
        }
    }
    let falling: Vec<i64> = values.iter().rev().copied().collect();
    let [last] = &ways_to_write(sum, &falling, most as i64, &mut umpire.budget)?[..] else { return Ok(None) };
    let last = Entries::of(Layout::Bag, last);
    ending_at(umpire, start, last.clone(), End::Unique { values, most, last })
}

/// For a row in which a move swaps two neighbours, and may do so just where they stand in the wrong order.
pub fn by_sorting(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let swaps = |clause: &Clause| {
        let entry = |term: &Term| game.fixed_entry(term).map_or(term.clone(), Term::Number);
        clause.picks.len() == 2 && clause.result.iter().map(entry).eq(clause.picks.iter().rev().map(|pick| pick.term()))
    };
    let is_apt = game.layout == Layout::Row && game.clauses.iter().all(swaps) && game.sight_of_moves().is_local(&[]);
    if !is_apt || game.last_move_wins().is_none() {
        return Ok(None);
    }
    let values = start.entries.values();
    let kinds = Entries::of(Layout::Bag, &values);
    let mut orders = std::collections::BTreeSet::new();
    for (one, other) in
        kinds.runs().iter().flat_map(|one| kinds.runs().iter().map(move |other| (one.value, other.value)))
    {
        match (one == other, umpire.moves_picking(&[one, other])?.is_empty()) {
            (true, true) => {}
            (true, false) => return Ok(None),
            (false, is_left) => _ = orders.insert(is_left == (one < other)),
        }
    }
    let [rises] = Vec::from_iter(orders)[..] else { return Ok(None) };
    let runs = start.entries.runs();
    umpire.budget.spend(runs.len().pow(2) as u64)?;
    let wrong_before = |place: usize| {
        let is_wrong = |run: &&Run| run.value != runs[place].value && (run.value > runs[place].value) == rises;
        runs[..place].iter().filter(is_wrong).map(|run| run.count * runs[place].count).sum::<usize>()
    };
    let moves = (0..runs.len()).map(wrong_before).sum::<usize>() as i64;
    let schedule = Schedule { moves, step: 0, size: values.len() as i64, is_stuck: true };
    Ok(outcome(umpire, schedule, start.entries.clone(), [0; 2])?.filter(|_| moves > 0).map(|(upshot, deciding)| {
        let counting = Counting { schedule, end: End::Sorted { rises }, quantity: None, deciding };
        Argument { upshot, opening: None, reasoning: Reasoning::Counting(counting) }
    }))
}

/// Whether `demand` says that no entry equals `new`.
fn demands_absence(game: &Collection, demand: &Condition, new: &Term) -> bool {
    let (index, wanted, sign) = match demand {
        Condition::Not(inner) if let Condition::Flag(index) = **inner => (index, Quantifier::Any, Comparison::Equal),
        &Condition::Flag(index) => (index, Quantifier::All, Comparison::Unequal),
        _ if let Some((&Term::Variable(index), Comparison::Equal, Term::Number(0))) = demand.sides() => {
            (index, Quantifier::Count, Comparison::Equal)
        }
        _ => return false,
    };
    let Some(Reading::Over(quantifier, bound, test)) = game.reading(index) else { return false };
    let is_it = |one: &Term, other: &Term| *one == Term::Variable(*bound) && unordered(other) == unordered(new);
    *quantifier == wanted
        && test.sides().is_some_and(|(left, own, right)| own == sign && (is_it(left, right) || is_it(right, left)))
}

/// `clause` without its demand that the number which it adds is missing. `None` if it is no such clause.
fn without_novelty(game: &Collection, clause: &Clause) -> Option<Clause> {
    let mut added = clause.result.clone();
    for pick in &clause.picks {
        added.remove(added.iter().position(|term| *term == pick.term())?);
    }
    let [new] = &added[..] else { return None };
    let (novelty, others): (Vec<_>, Vec<_>) =
        demands(&clause.condition).into_iter().partition(|demand| demands_absence(game, demand, new));
    (!novelty.is_empty()).then(|| Clause { condition: Condition::all(others), result: added.clone(), ..clause.clone() })
}

/// For a game whose moves add a missing number. What can be added stays so until it is.
pub fn by_closure(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let clauses: Option<Vec<Clause>> = game.clauses.iter().map(|clause| without_novelty(game, clause)).collect();
    let inner = clauses.map(|clauses| Collection { clauses, ..game.clone() });
    let is_apt = |own: &Collection| {
        own.layout == Layout::Bag
            && own.sight_of_moves().is_local(&[])
            && own.clauses.iter().all(|own| own.picks.len() <= 2)
    };
    let Some(inner) = inner.filter(|own| is_apt(own) && start.entries.are_distinct()) else { return Ok(None) };
    let mut adder = Umpire::new(&inner, Budget::new(Limits { steps: umpire.budget.left(), ..umpire.budget.limits }));
    let (mut order, mut waiting) = (Vec::new(), std::collections::BTreeSet::new());
    let mut known: rustc_hash::FxHashSet<i64> = start.entries.values().into_iter().collect();
    let mut given = start.entries.values().into_iter();
    while let Some(value) = given.next().or_else(|| waiting.pop_first()) {
        let mut moves = adder.moves_picking(&[value])?;
        for &other in &order {
            moves
                .extend(adder.moves_picking(&[value, other])?.into_iter().chain(adder.moves_picking(&[other, value])?));
        }
        waiting.extend(moves.into_iter().map(|made| made.result[0]).filter(|&new| known.insert(new)));
        order.push(value);
    }
    umpire.budget.spend(umpire.budget.left() - adder.budget.left())?;
    let (last, added) = (Entries::of(Layout::Bag, &order), &order[start.entries.size()..]);
    // Once the least number of a progression is there, a reader sees the rest.
    let is_regular = last.values().windows(2).all(|two| two[1] - two[0] == last.runs()[0].value);
    let least = added.iter().position(|&value| value == last.runs()[0].value).map_or(0, |place| place + 1);
    let chain = if is_regular && added.len() > LONGEST_CHAIN / 2 { &added[..least] } else { added };
    if chain.len() > LONGEST_CHAIN {
        return Ok(None);
    }
    ending_at(umpire, start, last.clone(), End::Closure { chain: chain.to_vec(), last })
}

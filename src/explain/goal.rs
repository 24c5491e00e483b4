//! Finds the numbers at which a game is over, so that the rules can name a goal in place of a condition on every move.

use super::{motion, occurring};
use crate::algebra::cell::{Atom, TOP, Values};
use crate::algebra::tidy::{single_bounds, unordered};
use crate::game::expr::{Comparison, Condition, Term};
use crate::game::{Clause, Game, Position, Relation, Shape};
use crate::prove::goes_without_saying;
use crate::solve::{Direction, Solver, endgame};
use crate::words::rules::motion::{Motion, Way, listed};
use crate::words::rules::{Approach, Goal, Mark, Quantity};

/// A goal is looked for among at most this many numbers.
const MOST_NUMBERS: u64 = 100_000;

/// The largest value that `condition` leaves the one number, and what else it says.
fn ceiling(condition: &Condition) -> Option<(u64, Condition)> {
    let end = |part: &Condition| match Atom::of(part) {
        Atom::Among(Term::Variable(0), Values(runs)) => {
            matches!(runs[..], [(..=0, high)] if (0..TOP).contains(&high)).then(|| runs[0].1 as u64)
        }
        _ => None,
    };
    let parts = condition.conjuncts();
    Some((parts.iter().filter_map(end).min()?, Condition::all(parts.into_iter().filter(|part| end(part).is_none()))))
}

fn implies(given: Condition, follows: Condition) -> bool {
    goes_without_saying(&(!given | follows), 2)
}

/// That a move in this rising `way` ends at `number` at most. Never, if that is not linear.
fn stays_within(way: &Way, amount: &Term, number: u64) -> Condition {
    let from = Term::Variable(0);
    if way.step().is_some() {
        return (from + amount).at_most(number as i64);
    }
    let factors = listed(amount, &way.demand).filter(|factors| factors.len() <= 12).unwrap_or_default();
    let by = |factor: i64| amount.clone().equals(factor) & (from.clone() * factor).at_most(number as i64);
    Condition::any(factors.into_iter().map(|factor| by(factor as i64)))
}

/// The end of a game on one rising number, if no move can go beyond it.
fn wall(solver: &mut Solver, motion: &Motion) -> Option<u64> {
    if let Some((number, rest)) = ceiling(&motion.relation.domain) {
        // Whatever else `where` says must go without saying.
        return implies(Term::Variable(0).at_least(1), rest).then_some(number);
    }
    let (stretch, direction) = endgame::last_stretch(solver, 1);
    let amount = motion.amount();
    let keeps_within = |way: &Way| implies(way.allows(&amount), stays_within(way, &amount, stretch.last));
    let is_silent = implies(Term::Variable(0).at_least(1), motion.relation.domain.clone());
    (direction == Direction::Up && is_silent && motion.ways.iter().all(keeps_within)).then_some(stretch.last)
}

/// The mark that `part` keeps play away from, if it bounds one term on one side.
fn mark(part: &Condition, dimension: usize) -> Option<Mark> {
    let Atom::Among(term, Values(runs)) = Atom::of(part) else { return None };
    let (number, approach) = match runs[..] {
        [(..=0, high @ 0..)] if high < TOP => (high + 1, Approach::Rising),
        [(1, TOP)] => (0, Approach::FallingExactly),
        [(low @ 2.., TOP)] => (low - 1, Approach::Falling),
        _ => return None,
    };
    // A remainder or a difference is no goal, but a condition on the way.
    let grows = !term.contains(|part| part.as_remainder().is_some() || occurring::lowers(part));
    let named = (0..dimension).map(Quantity::Place).chain([Quantity::Total, Quantity::Product]);
    let quantity = named.into_iter().find(|own| unordered(&own.terms(dimension)[0]) == unordered(&term));
    grows.then(|| Mark { quantity: quantity.unwrap_or(Quantity::Formula(term)), number: number as u64, approach })
}

/// The marks at which no clause gives a move. Some clause must name each: the end of the numbers is no goal.
fn marks(relation: &Relation, occurs: &Condition) -> Vec<Mark> {
    let dimension = relation.dimension();
    let follows = |given: Condition, clause: &Clause, claim: &Condition| {
        let is_named = |part: &Condition| occurring::are_alike(part, claim);
        single_bounds(&given).iter().any(is_named)
            || goes_without_saying(&given.implies(claim.clone()), dimension + clause.choices.len())
    };
    let mut marks: Vec<Mark> = Vec::new();
    for clause in &relation.clauses {
        let bare = relation.requirement(&Clause { condition: Condition::always(), ..clause.clone() });
        for part in single_bounds(&clause.condition).iter().filter(|part| !part.reads(|index| index >= dimension)) {
            let Some(mark) = mark(part, dimension).filter(|mark| !marks.contains(mark)) else { continue };
            let ends_all = relation.clauses.iter().all(|other| follows(relation.requirement(other), other, part));
            if ends_all && !follows(bare.clone() & relation.domain.clone() & occurs.clone(), clause, part) {
                marks.push(mark);
            }
        }
    }
    let on_place = |mark: &Mark, place: usize| Mark { quantity: Quantity::Place(place), ..mark.clone() };
    let is_on_all = |mark: &Mark| {
        matches!(mark.quantity, Quantity::Place(_))
            && (0..dimension).all(|place| marks.contains(&on_place(mark, place)))
    };
    let told = |mark: &Mark| {
        let mut mark =
            if is_on_all(mark) { Mark { quantity: Quantity::AnyNumber, ..mark.clone() } } else { mark.clone() };
        let stops_there = |clause: &Clause| {
            let after =
                |term: Term| term.substituted(&|index| clause.result[index].clone()).at_least(mark.number as i64);
            let given = relation.requirement(clause) & occurs.clone();
            mark.quantity.terms(dimension).into_iter().all(|term| follows(given.clone(), clause, &after(term)))
        };
        let is_floor = mark.number == 1
            && !occurs.is_always()
            && matches!(mark.quantity, Quantity::AnyNumber | Quantity::Place(_));
        if mark.approach == Approach::Falling && (is_floor || relation.clauses.iter().all(stops_there)) {
            mark.approach = Approach::FallingExactly;
        }
        mark
    };
    let is_first = |mark: &&Mark| !is_on_all(mark) || mark.quantity == Quantity::Place(0);
    marks.iter().filter(is_first).map(told).collect()
}

/// Whether some clause gives a move, with one of its first choices, wherever `given` holds.
fn always_moves(relation: &Relation, given: Condition) -> bool {
    const TRIED: i64 = 4;
    let size = relation.size();
    let with_choices = |clause: &Clause, more: i64| {
        let value = |index: usize| {
            if index < size { Term::Variable(index) } else { (clause.choices[index - size].least + more).into() }
        };
        let is_plain = |part: &Condition| matches!(part.sides(), Some((term, Comparison::AtLeast, Term::Number(0))) if !term.contains(occurring::lowers));
        Condition::all(relation.requirement(clause).conjuncts().into_iter().filter(|part| !is_plain(part)))
            .substituted(&value)
    };
    let moves = relation.clauses.iter().flat_map(|clause| {
        (0..if clause.choices.is_empty() { 1 } else { TRIED }).map(move |more| with_choices(clause, more))
    });
    goes_without_saying(&given.implies(Condition::any(moves)), size)
}

/// The rules of a game on tuples whose players have the same moves.
pub fn plain_rules(game: &Game) -> Option<Relation> {
    const MOST_CLAUSES: usize = 16;
    let relation = matches!(game.shape(), Shape::Tuple(_)).then(|| game.relation_within(200))??;
    (relation.hidden.is_empty() && relation.clauses.len() <= MOST_CLAUSES).then_some(relation)
}

/// `None` unless play from `start`, or from any start, goes on until exactly this goal.
pub fn of(solver: &mut Solver, start: Option<&Position>) -> Option<Goal> {
    let game = solver.game.clone();
    let relation = plain_rules(&game)?;
    let dimension = game.dimension();
    let occurs = occurring::positions(&relation, start);
    let rising = motion::of_game(&game).filter(|motion| dimension == 1 && motion.ways.iter().all(Way::rises));
    let goal = match rising.as_ref().and_then(|motion| wall(solver, motion)) {
        Some(number) => Goal::Wall(number),
        None => Goal::Marks(Some(marks(&relation, &occurs)).filter(|marks| !marks.is_empty())?),
    };
    let is_ahead = goal.is_ahead(dimension);
    if !start.is_none_or(|start| is_ahead.holds(&relation.state(start)) == Ok(true)) {
        return None;
    }
    let given = relation.domain.clone() & occurs & is_ahead;
    if always_moves(&occurring::trimmed(&relation, &given), given) {
        return Some(goal);
    }
    let first = start.map_or_else(|| (0..3).find(|&number| game.admits(&[number])), |start| Some(start.heaps[0]));
    let first = rising.and(first)?;
    let end = goal.race_to(dimension)?;
    let goes_on = |number: u64| solver.is_over(&game.start(&[number])).is_ok_and(|is_over| !is_over);
    ((1..=MOST_NUMBERS).contains(&end.saturating_sub(first)) && (first..end).all(goes_on)).then_some(goal)
}

/// The moves without the condition that they stay within the `wall`.
pub fn within(wall: u64, mut motion: Motion) -> Motion {
    let amount = motion.amount();
    for way in &mut motion.ways {
        let within = stays_within(way, &amount, wall) & amount.clone().at_least(1);
        // The amounts of a product are part of `within`, so they must stay.
        let is_bound = |part: &Condition| {
            !within.is_never() && part.reads(|index| index == 0) && implies(within.clone(), part.clone())
        };
        for condition in [&mut way.guard, &mut way.demand] {
            *condition = Condition::all(condition.conjuncts().into_iter().filter(|part| !is_bound(part)));
        }
    }
    motion
}

//! Hands the script the relation itself and the proved formula, for a game that is too large to store.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::{Prepared, texts};

use crate::content::{Engine, Start};
use crate::explain::motion;
use crate::game::compiled::{Linear, System};
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::game::{Clause, HeapRange, Position, Relation, Shape, Theory, join};
use crate::limits::{self, Budget, Limits};
use crate::prove::smallest_position;
use crate::solve::{Evidence, Query, Solver, exercises};
use crate::words::rules::motion::Way;

/// The script can try this many choices in one position. As much again is allowed for skipping ranges of them.
const REACH: i64 = 60_000;
/// The most positions that are solved for a list of the lost ones.
const MOST_LISTED_FROM: u64 = 300_000;
/// The most moves that are followed to find those positions.
const MOST_FOLLOWED: usize = 1_000_000;
/// From a larger number on, the page offers a short game too.
const LONG_GAME: u64 = 120;

/// A number is text, a variable its index, and all else a list that begins with its sign.
fn term_json(term: &Term) -> Value {
    match term {
        Term::Number(number) => number.to_string().into(),
        Term::Variable(index) => (*index).into(),
        Term::Negative(inner) => json!(["-", "0", term_json(inner)]),
        Term::Arithmetic(operator, left, right) => {
            let sign = match operator {
                Operator::Add => "+",
                Operator::Subtract => "-",
                Operator::Multiply => "*",
                Operator::Divide => "/",
                Operator::Remainder => "%",
                Operator::Power => "^",
            };
            json!([sign, term_json(left), term_json(right)])
        }
        Term::Call(function, arguments) => call(function.name(), arguments.iter().map(term_json)),
    }
}

fn call(name: &str, arguments: impl Iterator<Item = Value>) -> Value {
    [name.into()].into_iter().chain(arguments).collect()
}

fn condition_json(condition: &Condition) -> Value {
    match condition {
        Condition::Flag(index) => json!(["!=", index, "0"]),
        Condition::Not(inner) => json!(["not", condition_json(inner)]),
        Condition::And(left, right) => json!(["and", condition_json(left), condition_json(right)]),
        Condition::Or(left, right) => json!(["or", condition_json(left), condition_json(right)]),
        Condition::Test(property, arguments) => call(property.name(), arguments.iter().map(term_json)),
        Condition::Compare(left, chain) if chain.len() == 1 => {
            let sign = match chain[0].0 {
                Comparison::Equal => "==",
                Comparison::Unequal => "!=",
                Comparison::Less => "<",
                Comparison::AtMost => "<=",
                Comparison::Greater => ">",
                Comparison::AtLeast => ">=",
            };
            json!([sign, term_json(left), term_json(&chain[0].1)])
        }
        Condition::Compare(..) => call("and", condition.conjuncts().iter().map(condition_json)),
    }
}

/// A term in the state that no choice of `clause` exceeds.
fn end(relation: &Relation, clause: &Clause) -> Option<Term> {
    let size = relation.size();
    let requirement = relation.requirement(clause);
    let largest = i64::try_from(relation.largest_number()).ok()?.max(1);
    let total = (0..size).map(Term::Variable).reduce(|sum, number| sum + number)?;
    let choices = || (size..size + clause.choices.len()).map(Term::Variable);
    let system = System::of(&requirement.conjuncts(), size);
    let is_end = |end: &Term| {
        let beyond = Condition::any(choices().map(|choice| end.clone().below(choice)));
        let mut budget = Budget::new(Limits { steps: 3_000_000, ..Limits::default() });
        choices().all(|choice| Linear::of(&(end.clone() - choice)).is_some_and(|form| system.implies(&form)))
            || matches!(
                smallest_position(size + clause.choices.len(), vec![requirement.clone(), beyond], &mut budget),
                Ok(None)
            )
    };
    let small = [1, 3, 10, 100].into_iter().filter(|&end| end < largest).map(Term::Number);
    small.chain([largest.into(), total.clone(), total.clone() + largest, total * largest + largest]).find(is_end)
}

/// In Nim, a winning move makes one heap the nim-sum of the others.
fn nim_solution(heaps: usize) -> Value {
    let nim_sum = |left_out: Option<usize>| {
        let others = (0..heaps).filter(|&place| Some(place) != left_out).map(Term::Variable);
        Term::Call(Function::Xor, others.chain([0.into()]).collect())
    };
    let play = |place: usize| {
        let leaves = |own: usize| if own == place { nim_sum(Some(place)) } else { Term::Variable(own) };
        let to: Value = (0..heaps).map(|own| term_json(&leaves(own))).collect();
        json!({ "when": condition_json(&nim_sum(Some(place)).below(Term::Variable(place))), "to": to })
    };
    json!({ "losing": condition_json(&nim_sum(None).equals(0)), "plays": (0..heaps).map(play).collect::<Value>() })
}

/// All positions that play can reach from `start`, and perhaps more, with the earlier ones first.
fn positions_to_solve(solver: &mut Solver, start: &Position, relation: &Relation) -> Option<Vec<Position>> {
    if relation.hidden.is_empty() && motion::of(relation, false).is_some_and(|own| own.ways.iter().all(Way::only_takes))
    {
        let heaps = HeapRange { first: 0, last: start.heaps.iter().copied().max()? };
        if heaps.count().checked_pow(start.heaps.len() as u32)? > MOST_LISTED_FROM {
            return None;
        }
        solver.prepare(heaps.last).ok()?;
        return Some(solver.game.starts(heaps, start.heaps.len()).collect::<Vec<_>>().into_iter().rev().collect());
    }
    let (mut reached, mut done, mut moves) = (IndexSet::from([start.clone()]), 0, 0);
    while let Some(position) = reached.get_index(done).cloned() {
        let legal = solver.legal_moves(&position, MOST_FOLLOWED).ok()?;
        (done, moves) = (done + 1, moves + legal.len());
        reached.extend(legal.into_iter().map(|next| next.to));
        if moves >= MOST_FOLLOWED || reached.len() > 4 * limits::PLAY_POSITIONS {
            return None;
        }
    }
    Some(reached.into_iter().collect())
}

/// What the computer knows, and whether that names its moves.
fn solution(solver: &mut Solver, start: &Position, relation: &Relation, limits: Limits) -> Option<(Value, bool)> {
    let game = solver.game.clone();
    let state = relation.state(start);
    let by_formula = |losing: &Condition| Some((json!({ "losing": condition_json(losing) }), false));
    if game.theory() == Some(Theory::Nim) && !game.misere {
        return Some((nim_solution(state.len()), true));
    }
    let knowledge = (start.heaps.len() == game.dimension())
        .then(|| Solver::new(&game, limits).knowledge(&Query::default()).ok())
        .flatten();
    match knowledge.as_ref().map(|knowledge| (&knowledge.evidence, &knowledge.formula)) {
        Some((Evidence::Certificate(proved), _))
            if proved.relation().variables == relation.variables && proved.is_lost(&state).is_some() =>
        {
            let plays = proved.claim().strategy.iter().map(|play| {
                json!({ "when": condition_json(&play.when), "to": play.to[..relation.dimension()].iter().map(term_json).collect::<Value>() })
            });
            return Some((
                json!({ "losing": condition_json(&proved.claim().losing), "plays": plays.collect::<Value>() }),
                true,
            ));
        }
        Some((Evidence::Period(_), Some(formula))) if relation.hidden.is_empty() => {
            return by_formula(&formula.condition);
        }
        _ => {}
    }
    let mut lost = Vec::new();
    for position in positions_to_solve(solver, start, relation)? {
        solver.budget.grant_row();
        lost.extend(solver.is_lost(&position).ok()?.then(|| join(relation.state(&position), ",")));
    }
    (lost.len() <= limits::PLAY_POSITIONS).then(|| (json!({ "lost": lost }), false))
}

/// A formula is looked for within these `limits`.
pub fn prepared(solver: &mut Solver, start: &Position, is_solved: bool, limits: Limits) -> Option<Prepared> {
    let game = solver.game.clone();
    let mut relation = game.relation_within(limits::PROVED_RULES)?;
    if game.shape() == Shape::Heaps && start.heaps.len() > 1 {
        if start.heaps.len() > limits::TUPLE_LENGTH {
            return None;
        }
        relation = relation.on_heaps(&vec![Variable::number("n"); start.heaps.len()]);
    }
    let state = relation.state(start);
    let mut clauses = Vec::new();
    let mut tries = 0_i64;

    for clause in &relation.clauses {
        let end = end(&relation, clause).unwrap_or(Term::Number(limits::HEAP_SIZE as i64));
        let range = end.whole_at(&state).unwrap_or(i64::MAX).saturating_add(1);
        tries = tries.saturating_add(range.saturating_pow(clause.choices.len() as u32));

        clauses.push(json!({
            "least": clause.choices.iter().map(|choice| choice.least.to_string()).collect::<Value>(),
            "end": term_json(&end),
            "allows": condition_json(&relation.requirement(clause)),
            "result": clause.result.iter().map(term_json).collect::<Value>(),
        }));
    }
    let (solution, names_moves) = if is_solved {
        solution(solver, start, &relation, limits).map(|(known, named)| (Some(known), named))?
    } else {
        (None, true)
    };
    if tries > REACH && !names_moves {
        return None;
    }
    let is_long = start.heaps.iter().any(|&heap| heap > LONG_GAME)
        && start.last == 0
        && start.holds.is_none_or(|_| start.heaps[0] % 2 == 1);
    let is_smaller =
        |other: &Position| other.heaps.len() == start.heaps.len() && other.heaps.iter().all(|&heap| heap <= LONG_GAME);
    let smaller = is_long.then(|| exercises::example(solver).ok().filter(is_smaller)).flatten();
    let begin = |position: &Position| Start {
        heaps: texts(&position.heaps),
        memory: texts(&relation.state(position)[position.heaps.len()..]),
    };
    Some(Prepared {
        engine: Engine::Rules(json!({ "clauses": clauses, "reach": 2 * REACH })),
        starts: [start].into_iter().chain(&smaller).map(begin).collect(),
        solution,
        referee: None,
    })
}

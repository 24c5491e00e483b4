//! Functions that give data to the template, or check what it says.

use serde_json::{Value, json};

use super::{Arguments, Functions, Output};
use crate::check;
use crate::content::{Datum, game_name, position_text, say};
use crate::document::tokens::Insert;
use crate::error::{Error, Result, shortened};
use crate::game::{Heaps, Rules, Shape};
use crate::limits;
use crate::solve::Solution;
use crate::tables::{Kind, Request};

pub fn solve(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let position = functions.position(&game, arguments)?;
    let most = arguments.number("max_moves")?.map_or(Solution::USUAL_MOVES, |most| most as usize);
    Ok(Output::Value(functions.solvers.ask(&game, |solver| solver.solve(&position, most))?.to_json()))
}

/// An object for one game, and a list of them for a sweep.
pub fn period(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let request = Request {
        kind: Some(Kind::Periods),
        limit: arguments.number("limit")?,
        ..Request::new(functions.games(arguments)?, functions.lang)
    };
    let data = request.build(&functions.solvers, true)?.data;
    let mut rows: Vec<Value> = data.records.iter().map(|record| record.to_json(&data.columns)).collect();
    Ok(Output::Value(if rows.len() == 1 { rows.remove(0) } else { rows.into() }))
}

pub fn count(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let heaps = arguments.range("heaps")?.ok_or_else(|| arguments.missing("heaps"))?;
    let (heap_count, unordered) = (arguments.number("heap_count")?, arguments.flag("unordered")?.unwrap_or(false));
    let count = functions
        .solvers
        .ask(&game, |solver| solver.count(heaps, heap_count.map(|count| count as usize), unordered))?;
    // A count that a template cannot hold as a number stays exact as text.
    let [wins, losses] = [count.wins, count.losses]
        .map(|number| i64::try_from(&number).map_or_else(|_| number.to_string().into(), Value::from));
    Ok(Output::Value(json!({ "game": game.to_string(), "wins": wins, "losses": losses })))
}

/// The lost starts: numbers for one heap, else lists.
pub fn losing(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (shape, dimension) = (game.shape(), game.dimension());
    let request = Request {
        kind: Some(Kind::Losing),
        heaps: arguments.range("heaps")?,
        ..Request::new(vec![game], functions.lang)
    };
    let data = request.build(&functions.solvers, true)?.data;
    let starts = data.records.iter().filter_map(|record| match &record.cells[1..] {
        [Datum::Integer(heap), holds] if shape == Shape::Parity => {
            (heap % 2 == 1 && *holds == "even".into()).then(|| json!(heap))
        }
        [heap, _] if dimension == 1 => Some(heap.to_json()),
        numbers => Some(numbers.iter().map(Datum::to_json).collect()),
    });
    Ok(Output::Value(starts.collect()))
}

/// The period of a `block` table, or the status "none" where there would be no such table.
pub fn block(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (game, limit) = (functions.game(arguments)?, arguments.number("limit")?);
    let found = functions.solvers.ask(&game, |solver| solver.find_block(limit))?;
    Ok(Output::Value(match found {
        Some(block) => {
            json!({ "status": block.periodicity.status(), "preperiod": block.cycle.preperiod, "period": block.cycle.period })
        }
        None => json!({ "status": "none", "preperiod": null, "period": null }),
    }))
}

pub fn describe(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let position = functions.position_or_example(&game, arguments)?;
    let shape = match game.shape() {
        Shape::Heaps => "heaps",
        Shape::Parity => "parity",
        Shape::Memory => "memory",
        Shape::Tuple(_) => "tuple",
        Shape::Strip => "strip",
    };
    // A title needs a name, and a notation is none.
    let name = match &game.rules {
        Rules::Rule(rule) if !rule.is_fibonacci() => say!(functions.lang, "name.rule"),
        Rules::Tuple(_) => say!(functions.lang, "name.tuple"),
        _ => game_name(&game, functions.lang),
    };
    Ok(Output::Value(json!({
        "notation": game.to_string(),
        "name": functions.tokens.keep(Insert::Text(name), 0..0),
        "shape": shape,
        "dimension": game.dimension(),
        "has_ranks": game.has_ranks(),
        "splits": game.splits(),
        "misere": game.misere,
        "max_take": game.max_take(),
        "position": position.heaps,
        "position_text": position_text(&game, &position.heaps),
        "size": game.size(&position.heaps),
    })))
}

pub fn exercises(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (seed, count) = (arguments.number("seed")?.unwrap_or(1), arguments.number("count")?.unwrap_or(4));
    limits::at_most(count, limits::HEAP_COUNT as u64, "exercises", "ask for fewer")?;
    let positions =
        functions.solvers.ask(&functions.game(arguments)?, |solver| solver.exercises(seed, count as usize))?;
    Ok(Output::Value(positions.into_iter().map(|position| position.heaps).collect()))
}

/// Equality in which 3 and 3.0 are the same.
fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(x), Value::Number(y)) if x.is_f64() || y.is_f64() => x.as_f64() == y.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        _ => a == b,
    }
}

pub fn expect(_: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let value = arguments.values.get("value").ok_or_else(|| arguments.missing("value"))?;
    let failure = match arguments.values.get("equals") {
        Some(expected) if is_same(value, expected) => None,
        Some(expected) => Some(format!(
            "expected {}, but the value is {}",
            shortened(&expected.to_string()),
            shortened(&value.to_string())
        )),
        None => (!value.as_bool().ok_or_else(|| arguments.missing("equals"))?)
            .then(|| "this condition does not hold".to_owned()),
    };
    let hint = arguments.string("message")?.unwrap_or("correct the expectation, and the text that relies on it");
    failure.map_or(Ok(Output::Value("".into())), |failure| Err(Error::refuted(failure).hint(hint)))
}

pub fn claim(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let formula = arguments.string("losing")?.ok_or_else(|| arguments.missing("losing"))?;
    let heaps: Heaps = arguments.range("heaps")?.ok_or_else(|| arguments.missing("heaps"))?;
    let (holds, last) = (arguments.parsed("holds")?, arguments.number("last")?);
    functions
        .solvers
        .ask_each(&functions.games(arguments)?, |solver| check::claim(solver, formula, heaps, holds, last))?;
    Ok(Output::Value("".into()))
}

//! Functions that write sentences.

use super::{Arguments, Functions, Output};
use crate::content::enumeration;
use crate::error::{Error, Result};
use crate::explain::{self, Scope, Voice};
use crate::game::{Game, Heaps};
use crate::lang::Item;
use crate::solve::Solution;

/// A sentence lists no more winning moves than this.
const NAMED_MOVES: usize = 20;

pub fn rules(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (start, voice) = (functions.optional_position(&game, arguments)?, functions.voice(&game, arguments)?);
    functions.solvers.ask(&game, |solver| explain::rules(solver, start.as_ref(), &voice)).map(Output::from)
}

fn solution(functions: &Functions, arguments: &Arguments) -> Result<(Solution, Voice)> {
    let game = functions.game(arguments)?;
    let position = functions.position(&game, arguments)?;
    Ok((
        functions.solvers.ask(&game, |solver| solver.solve(&position, NAMED_MOVES))?,
        functions.voice(&game, arguments)?,
    ))
}

pub fn answer(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (solution, voice) = solution(functions, arguments)?;
    Ok(explain::answer(&solution, &voice).into())
}

pub fn reason(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (solution, voice) = solution(functions, arguments)?;
    Ok(explain::reason(&solution, &voice).into())
}

/// The key of the word before the last part of a list.
fn conjunction(arguments: &Arguments) -> Result<&'static str> {
    match arguments.string("conjunction")? {
        None | Some("and") => Ok("word.and"),
        Some("or") => Ok("word.or"),
        Some(other) => Err(Error::unknown("conjunction", other, &["and", "or"])),
    }
}

pub fn winning_moves(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (solution, voice) = solution(functions, arguments)?;
    if solution.moves.is_empty() {
        return Err(
            Error::refuted(format!("{} has no winning move", solution.position)).hint("use `answer`, which says so")
        );
    }
    Ok(explain::move_list(&solution, conjunction(arguments)?, &voice).into())
}

pub fn walkthrough(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (heaps, voice) = (arguments.range("heaps")?.unwrap_or(Heaps::DEFAULT), functions.voice(&game, arguments)?);
    let with_intro = arguments.flag("intro")?.unwrap_or(true);
    let blocks = functions.solvers.ask(&game, |solver| explain::walkthrough(solver, heaps, with_intro, &voice))?;
    functions.grow(4 * heaps.count())?;
    Ok(blocks.into())
}

fn scope(functions: &Functions, game: &Game, arguments: &Arguments) -> Result<Scope> {
    Ok(Scope { limit: arguments.number("limit")?, start: functions.optional_position(game, arguments)? })
}

pub fn proof(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (scope, voice) = (scope(functions, &game, arguments)?, functions.voice(&game, arguments)?);
    functions.grow(100)?;
    functions.solvers.ask(&game, |solver| explain::proof(solver, &scope, &voice)).map(Output::from)
}

pub fn pattern(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (scope, voice) = (scope(functions, &game, arguments)?, functions.voice(&game, arguments)?);
    functions.solvers.ask(&game, |solver| explain::pattern(solver, &scope, &voice)).map(Output::from)
}

/// "1, 2 and 3".
pub fn list(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let values = arguments.list("values")?.ok_or_else(|| arguments.missing("values"))?;
    let parts =
        values.iter().map(|value| functions.tokens.argument(&functions.shown(value)?)).collect::<Result<Vec<_>>>()?;
    Ok(enumeration(functions.lang, conjunction(arguments)?, parts).into())
}

/// "one stone" or "1 or 4 stones", as the object of "take".
pub fn items(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let mut amounts =
        arguments.numbers("count")?.filter(|amounts| !amounts.is_empty()).ok_or_else(|| arguments.missing("count"))?;
    amounts.sort_unstable();
    amounts.dedup();
    let item = functions.item(arguments)?.unwrap_or(Item::Stones);
    Ok(Voice { lang: functions.lang, item, players: None }.taken(&amounts).into())
}

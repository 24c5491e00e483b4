//! Functions that write sentences.

use super::{Arguments, Functions, Output};
use crate::argue::{Problem, Proof};
use crate::check;
use crate::content::enumeration;
use crate::error::{Error, Result};
use crate::explain::{self, Story, Voice};
use crate::game::{Game, HeapRange, Theory};
use crate::lang::message;
use crate::solve::{Evidence, FamilyKnowledge, Knowledge, Query, Solution, Solver};

/// A sentence lists no more winning moves than this.
const NAMED_MOVES: usize = 20;

pub fn rules(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    if let Some(family) = functions.family(arguments)? {
        return explain::family_rules(&family, &functions.voice(&family.first_member()?, arguments)?).map(Output::from);
    }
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
    if arguments.flag("brief")? != Some(true) {
        return solution(functions, arguments).map(|(solution, voice)| explain::answer(&solution, &voice).into());
    }
    let game = functions.game(arguments)?;
    let (start, query) = (functions.position(&game, arguments)?, functions.query(&game, arguments)?);
    let solution = functions.solvers.ask(&game, |solver| {
        let solved = explain::solved(solver, &start, &query)?;
        let with_moves = solved.opening.as_ref().and_then(|_| solved.with_other_moves(solver, &start));
        Ok(with_moves.unwrap_or_else(|| solved.as_answer(&game, &start, Vec::from_iter(solved.opening.clone()), true)))
    })?;
    Ok(explain::brief_answer(&solution, &functions.voice(&game, arguments)?).into())
}

pub fn reason(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (solution, voice) = solution(functions, arguments)?;
    Ok(explain::reason(&solution, &voice).into())
}

/// The key of the word before the last part of a list.
fn conjunction(arguments: &Arguments) -> Result<&'static str> {
    match arguments.string("conjunction")? {
        None | Some("and") => Ok("word-and"),
        Some("or") => Ok("word-or"),
        Some(other) => Err(Error::unknown("conjunction", other, &["and", "or"])),
    }
}

pub fn winning_moves(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (solution, voice) = solution(functions, arguments)?;
    if solution.moves.is_empty() || solution.value().is_draw() {
        return Err(Error::refuted(message!("error-no-winning-move", position = solution.position.named()))
            .hint(message!("fix-use-answer")));
    }
    Ok(explain::move_list(&solution, conjunction(arguments)?, &voice).into())
}

pub fn walkthrough(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let heaps = arguments.range("heaps")?.unwrap_or(HeapRange::DEFAULT);
    let voice = functions.voice(&game, arguments)?;
    let with_intro = arguments.flag("intro")?.unwrap_or(true);
    let blocks = functions.solvers.ask(&game, |solver| explain::walkthrough(solver, heaps, with_intro, &voice))?;
    functions.grow(4 * heaps.count())?;
    Ok(blocks.into())
}

fn refuse_if_false(solver: &mut Solver, knowledge: &Knowledge, query: &Query) -> Result<()> {
    match (check::refutation_in(solver, knowledge), &knowledge.evidence) {
        (Some(refutation), _) => Err(refutation),
        (None, Evidence::Nothing(Some(fault))) if query.formula.is_some() => Err(fault.clone()),
        (None, _) => Ok(()),
    }
}

/// What `tell` says of what is known. A false formula stops the build.
fn known<T: Into<Output>>(
    functions: &Functions,
    arguments: &Arguments,
    tell: fn(&mut Solver, &Knowledge, &Query, &Voice) -> Result<T>,
) -> Result<Output> {
    let game = functions.game(arguments)?;
    let (query, voice) = (functions.query(&game, arguments)?, functions.voice(&game, arguments)?);
    // These games have arguments of their own, which also cover what is said of every holding.
    let has_own_words = matches!(game.theory(), Some(Theory::Interval(_) | Theory::Parity { .. }))
        && arguments.function != "strategy"
        && voice.story == Story::Heaps;
    functions.solvers.ask(&game, |solver| {
        let knowledge = if has_own_words && query.formula.is_none() {
            solver.without_the_prover(&query)?
        } else {
            solver.knowledge(&query)?
        };
        refuse_if_false(solver, &knowledge, &query)?;
        tell(solver, &knowledge, &query, &voice).map(Into::into)
    })
}

/// The same for a family, if the call is about one.
fn of_family<T: Into<Output>>(
    functions: &Functions,
    arguments: &Arguments,
    tell: fn(&FamilyKnowledge, &Query, &Voice) -> T,
) -> Result<Option<Output>> {
    let Some(family) = functions.family(arguments)? else { return Ok(None) };
    let (known, query) = functions.family_knowledge(&family, arguments, false)?;
    Ok(Some(tell(&known, &query, &functions.voice(&known.sample, arguments)?).into()))
}

pub fn proof(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    functions.grow(100)?;
    if let Some(blocks) = of_family(functions, arguments, explain::family_proof)? {
        return Ok(blocks);
    }
    let game = functions.game(arguments)?;
    let (query, voice) = (functions.query(&game, arguments)?, functions.voice(&game, arguments)?);
    let Some(start) = &query.start else { return known(functions, arguments, explain::proof) };
    let voice = Voice { has_letters: functions.lettered.take().is_some_and(|lettered| lettered == game), ..voice };
    let (solved, blocks) = functions.solvers.ask(&game, |solver| {
        let solved = explain::solved(solver, start, &query)?;
        if let Proof::General(_, knowledge) = &solved.proof {
            refuse_if_false(solver, knowledge, &query)?;
        }
        let blocks = explain::solution(solver, &solved.proof, &query, false, &voice)?;
        Ok((solved, blocks))
    })?;
    if solved.proof.kind().is_none() && query.formula.is_none() {
        functions.warn(match Problem::new(&game, start, &Query::default()).nearest_with_an_argument() {
            Some(nearest) => {
                message!("warning-no-short-argument-but-nearby", start = start.named(), other_start = nearest.named())
            }
            None => message!("warning-no-short-argument", start = start.named()),
        });
    }
    Ok(blocks.into())
}

pub fn pattern(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    of_family(functions, arguments, explain::family_pattern)?
        .map_or_else(|| known(functions, arguments, explain::pattern), Ok)
}

pub fn strategy(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    functions.grow(30)?;
    known(functions, arguments, explain::strategy)
}

pub fn is_second_hint(arguments: &Arguments) -> Result<bool> {
    match arguments.number("level")?.unwrap_or(1) {
        level @ 1..=2 => Ok(level == 2),
        level => Err(Error::new(message!("error-hint-level", level = level)).hint(message!("fix-use-hint-level"))),
    }
}

pub fn hint(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (game, is_second) = (functions.game(arguments)?, is_second_hint(arguments)?);
    let (query, voice) = (functions.query(&game, arguments)?, functions.voice(&game, arguments)?);
    functions.solvers.ask(&game, |solver| explain::hint(solver, &query, is_second, &voice)).map(Output::from)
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
    let voice = Voice::in_story(&"nim".parse::<Game>()?, functions.lang, Story::Heaps, functions.items(arguments)?);
    Ok(voice.taken(&amounts).into())
}

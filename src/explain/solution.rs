//! The solution of one start: its argument, or else what is known of all starts.

use std::sync::Arc;

use super::application::application;
use super::argument::is_opaque;
use super::{Voice, goal, pattern, proof};
use crate::algebra::cell::{Atom, Cell};
use crate::argue::{Problem, Proof, Solution};
use crate::content::{Block, say};
use crate::error::Result;
use crate::game::Position;
use crate::solve::{Evidence, Knowledge, Query, Solver};
use crate::words::solution::ArgumentWriter;

/// The one solution that all pieces of a page tell. A false invariant stops the build.
pub fn solved(solver: &mut Solver, start: &Position, query: &Query) -> Result<Arc<Solution>> {
    let solution = Problem::new(&solver.game, start, query).solution(query, solver.budget.limits)?;
    if let Proof::Refuted(breach) = &solution.proof { Err(breach.error(start)) } else { Ok(solution) }
}

/// Whether the formula goes through many single numbers, which says no more than a table.
fn is_a_list(knowledge: &Knowledge) -> bool {
    const MOST_RUNS: usize = 12;
    let atoms = knowledge.formula.iter().flat_map(|formula| Cell::all_of(&formula.condition)).flat_map(|cell| cell.0);
    atoms.map(|atom| if let Atom::Among(_, values) = atom { values.0.len() } else { 1 }).sum::<usize>() > MOST_RUNS
}

/// The words of `told` for the start of `query`. With `is_whole`, a proof for all starts is also applied to that one.
pub fn solution(solver: &mut Solver, told: &Proof, query: &Query, is_whole: bool, voice: &Voice) -> Result<Vec<Block>> {
    let Some(start) = &query.start else { return Ok(Vec::new()) };
    let (kind, knowledge) = match told {
        Proof::Argument(checked) => {
            let is_race = !solver.game.misere && goal::of(solver, Some(start)).is_some();
            return Ok(ArgumentWriter::new(
                &solver.game,
                start,
                checked.argument(),
                &Voice { is_race, ..voice.clone() },
            )
            .blocks());
        }
        Proof::General(kind, knowledge) => (kind, knowledge),
        Proof::Refuted(breach) => return Err(breach.error(start)),
    };
    // An author's own formula is always told in full.
    let is_computed = kind.is_none() && query.formula.is_none();
    let mut blocks = Vec::from_iter(is_computed.then(|| Block::Paragraph(say!(voice, "solved-computed"))));
    match &knowledge.evidence {
        Evidence::Nothing(_) => {}
        // Without ranks, what is known of one heap says nothing of several.
        _ if is_computed && start.heaps.len() > solver.game.dimension() && !solver.game.has_ranks() => {}
        Evidence::Certificate(_) if is_computed && (is_opaque(knowledge) || is_a_list(knowledge)) => {}
        Evidence::Certificate(_) if is_computed => {
            let claim = pattern(solver, knowledge, query, voice)?;
            blocks.push(Block::Paragraph(say!(voice, "solved-in-general", claim = claim)));
        }
        _ => blocks.extend(proof(solver, knowledge, query, voice)?),
    }
    if is_whole && kind.is_some() {
        let solution = solved(solver, start, query)?.first_in(solver.solve(start, 12)?);
        blocks.push(Block::Paragraph(application(&solution, knowledge, &voice.with_turn_of(start.mover))?));
    }
    Ok(blocks)
}

//! A formula for the lost positions, against the solver.

use crate::error::{Error, Result, shortened};
use crate::game::{Formula, Heaps, Parity, Position};
use crate::limits::Limits;
use crate::solve::{FamilyGround, FamilyKnowledge, Ground, Knowledge, Outcome, Solver};

/// The error for an author's formula, if `knowledge` is that it is false.
pub fn refutation_in(solver: &mut Solver, knowledge: &Knowledge) -> Option<Error> {
    let (Ground::Refuted { position, outcome }, Some(formula)) = (&knowledge.ground, &knowledge.formula) else {
        return None;
    };
    Some(refutation(solver, formula, position, *outcome))
}

pub fn refutation_in_family(known: &FamilyKnowledge, limits: Limits) -> Option<Error> {
    let FamilyGround::Refuted { value, game, knowledge } = &known.ground else { return None };
    let error = refutation_in(&mut Solver::new(game, limits), knowledge)?;
    Some(error.context(format!(
        "`{}` for {} = {value}",
        shortened(&known.family.to_string()),
        known.family.letter.name
    )))
}

fn refutation(solver: &mut Solver, formula: &Formula, position: &Position, outcome: Outcome) -> Error {
    let truth = match outcome {
        Outcome::Loss => "is lost, but the formula says that it is won".to_owned(),
        Outcome::Win => {
            let next = solver.winning_moves(position, 1).unwrap_or_default().pop();
            let proof = next.map(|next| format!(" (move to {})", Position::of(&next.to.heaps)));
            format!("is won{}, but the formula says that it is lost", proof.unwrap_or_default())
        }
    };
    Error::refuted(format!("the claim is false: {} {truth}", formula.place(&position.heaps)))
        .hint("this is the first counterexample; a table of the kind `losing` lists the lost positions")
}

/// Checks that `formula` holds for exactly the lost positions, and returns how many it checked.
///
/// These are the starts, or with `holds` or `last` every heap with that holding or previous take.
pub fn claim(
    solver: &mut Solver,
    formula: &str,
    heaps: Heaps,
    holds: Option<Parity>,
    last: Option<u64>,
) -> Result<u64> {
    let game = solver.game.clone();
    let formula = game.formula(formula)?;
    let (count, cost) = (formula.variables.len(), formula.condition.cost() + 40);
    if heaps.count().saturating_pow(count as u32).saturating_mul(cost) > solver.budget.limits.steps {
        return Err(solver.budget.exhausted());
    }
    solver.prepare(heaps.last)?;
    let positions: Box<dyn Iterator<Item = Result<Position>>> = match holds.is_some() || last.is_some() {
        true => Box::new(heaps.sizes().map(|heap| game.position(vec![heap], holds, last))),
        false => Box::new(game.starts(heaps, count).map(Ok)),
    };
    let mut checked = 0;
    for position in positions {
        let position = position?;
        let (is_claimed_lost, outcome) = (formula.holds(&position.heaps)?, solver.outcome(&position)?);
        if is_claimed_lost != (outcome == Outcome::Loss) {
            return Err(refutation(solver, &formula, &position, outcome));
        }
        checked += 1;
    }
    if checked == 0 {
        return Err(Error::new(format!("the range {heaps} holds no start position, so nothing was checked"))
            .hint("widen the range"));
    }
    Ok(checked)
}

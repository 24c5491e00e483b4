//! A formula for the lost positions, against the solver.

use crate::error::{Error, Result};
use crate::game::expr::{Condition, Term, Variable};
use crate::game::{Game, Heaps, Parity, Position, Shape, join};
use crate::solve::{Outcome, Solver};

const LETTERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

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
    let (condition, names) = parse(&game, formula)?;
    let cost = condition.cost() + 40;
    if heaps.count().saturating_pow(names.len() as u32).saturating_mul(cost) > solver.budget.limits.steps {
        return Err(solver.budget.exhausted());
    }
    solver.prepare(heaps.last)?;
    let positions: Box<dyn Iterator<Item = Result<Position>>> = match holds.is_some() || last.is_some() {
        true => Box::new(heaps.sizes().map(|heap| game.position(vec![heap], holds, last))),
        false => Box::new(game.starts(heaps, names.len()).map(Ok)),
    };
    let mut checked = 0;
    for position in positions {
        let position = position?;
        let values: Vec<i64> = position.heaps.iter().map(|&heap| heap as i64).collect();
        let place = || join(names.iter().zip(&values).map(|(name, value)| format!("{name} = {value}")), ", ");
        let is_claimed_lost = condition.holds(&values).map_err(|fault| fault.at(&place()))?;
        let truth = match (solver.outcome(&position)?, is_claimed_lost) {
            (Outcome::Loss, false) => "is lost, but the formula says that it is won".to_owned(),
            (Outcome::Win, true) => {
                let proof = solver
                    .winning_moves(&position, 1)?
                    .pop()
                    .map(|next| format!(" (move to {})", Position::of(&next.to.heaps)));
                format!("is won{}, but the formula says that it is lost", proof.unwrap_or_default())
            }
            _ => {
                checked += 1;
                continue;
            }
        };
        return Err(Error::refuted(format!("the claim is false: {} {truth}", place()))
            .hint("this is the first counterexample; a table of the kind `losing` lists the lost positions"));
    }
    if checked == 0 {
        return Err(Error::new(format!("the range {heaps} holds no start position, so nothing was checked"))
            .hint("widen the range"));
    }
    Ok(checked)
}

/// The formula, and the names of the numbers that a position has in it.
fn parse(game: &Game, formula: &str) -> Result<(Condition, Vec<String>)> {
    let with = |names: &[&str]| {
        let variables: Vec<Variable> = names.iter().map(|name| Variable::number(name)).collect();
        Ok((Condition::parse(formula, &variables)?, names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>()))
    };
    let usual: Result<_> = with(game.coordinates());
    let own = game.own_names();
    if let Some(Ok(parsed)) = own.as_deref().filter(|_| game.shape() == Shape::Heaps).map(with) {
        return Ok(parsed);
    }
    match (own.filter(|_| game.shape() != Shape::Heaps), game.shape()) {
        // The game's own names come first: in `moves:(b,a) -> …`, b is the first number.
        (Some(own), _) => with(&own).or_else(|error| usual.map_err(|_| error)),
        // Several heaps or stones are as many as the letters that the formula uses.
        (_, Shape::Heaps | Shape::Strip) => usual.or_else(|error| {
            let (condition, mut names) = with(&LETTERS).map_err(|_| error)?;
            let mut count = 1;
            condition
                .walk(&mut |term| count = if let Term::Variable(index) = term { count.max(index + 1) } else { count });
            names.truncate(count);
            Ok((condition, names))
        }),
        _ => usual,
    }
}

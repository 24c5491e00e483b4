//! Compares the moves that a table names with the winning ones.

use super::compare::name;
use super::entries::{Entry, Field};
use super::{Role, values};
use crate::error::{Error, Result};
use crate::game::{Position, Shape, join};
use crate::lang::{Message, message};
use crate::limits;
use crate::solve::{Solver, takes_of};

/// What is wrong with the takes or the results in `field`, if anything.
pub fn fault(
    field: &Field<'_>,
    entry: &Entry<'_>,
    position: &Position,
    solver: &mut Solver,
    mark: Option<char>,
) -> Result<Option<Message>> {
    let (cell, is_cut_short) = values::cut_short(field.text);
    let is_of_a_period = entry.iter().any(|key| key.role == Role::Heap && values::progression(key.text).is_some());
    let listed = |values: String| if values.is_empty() { message!("part-none") } else { Message::verbatim(values) };
    Ok(match field.role {
        Role::AllTakes | Role::SomeTakes => {
            let mut said = match (values::by_holding(cell), position.holds) {
                (Some(parts), Some(holds)) => {
                    let own = parts.into_iter().filter(|(_, parity)| *parity == holds).map(|(takes, _)| takes);
                    values::takes(&join(own, "|"), mark)?
                }
                _ => values::takes(&unmerged(cell, position, solver)?, mark)?,
            };
            // In a period, a take applies only to the heaps that are large enough for it.
            said.retain(|&take| !is_of_a_period || take <= position.heaps[0]);
            let takes = winning_steps(position, solver)?;
            // A split, or a move on a tuple, takes nothing but wins all the same.
            let denies_any_move = field.role == Role::SomeTakes
                && said.is_empty()
                && entry.iter().all(|field| !matches!(field.role, Role::Results | Role::SomeResults));
            if denies_any_move
                && takes.is_empty()
                && let Some(next) = solver.gaining_moves(position, 1)?.pop()
            {
                return Ok(Some(message!(
                    "notice-has-winning-move",
                    position = name(position),
                    next = Position::of(&next.to.heaps)
                )));
            }
            let is_enough = (field.role == Role::SomeTakes || is_cut_short)
                && !said.is_empty()
                && said.iter().all(|take| takes.contains(take));
            (said != takes && !is_enough).then(|| {
                message!(
                    "notice-wrong-takes",
                    position = name(position),
                    takes = listed(join(&takes, ", ")),
                    claimed = listed(join(&said, ", "))
                )
            })
        }
        _ => {
            let said = values::results(cell, mark)?;
            let moves: Vec<Vec<u64>> =
                solver.gaining_moves(position, limits::LISTED_MOVES)?.into_iter().map(|next| next.to.heaps).collect();
            let set = |results: &[Vec<u64>]| {
                results.iter().map(|heaps| solver.game.essence(heaps)).collect::<std::collections::BTreeSet<_>>()
            };
            let spelt = |results: &[Vec<u64>]| listed(join(results.iter().map(|heaps| join(heaps, "+")), ", "));
            let is_enough = (field.role == Role::SomeResults || is_cut_short)
                && !said.is_empty()
                && set(&said).is_subset(&set(&moves));
            (set(&said) != set(&moves) && !is_enough).then(|| {
                message!(
                    "notice-wrong-moves",
                    position = name(position),
                    results = spelt(&moves),
                    claimed = spelt(&said)
                )
            })
        }
    })
}

/// What the winning moves take. In a game on one number that has no takes, by how much they change it.
fn winning_steps(position: &Position, solver: &mut Solver) -> Result<Vec<u64>> {
    if solver.game.shape() != Shape::Tuple(1) {
        return solver.winning_takes(position);
    }
    let moves = solver.gaining_moves(position, limits::LISTED_MOVES)?;
    let steps: std::collections::BTreeSet<u64> =
        moves.iter().map(|next| next.to.heaps[0].abs_diff(position.heaps[0])).collect();
    Ok(steps.into_iter().collect())
}

/// A German spreadsheet takes the list `1,3` for a decimal, and saves it as 1.3. It drops the 0 of `1,30` too.
fn unmerged(cell: &str, position: &Position, solver: &mut Solver) -> Result<String> {
    let is_take = |digits: &str| {
        (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with('0')
    };
    let Some((first, second)) = cell.split_once('.').filter(|(first, second)| is_take(first) && is_take(second)) else {
        return Ok(cell.to_owned());
    };
    let legal = takes_of(&solver.legal_moves(position, limits::LISTED_MOVES)?);
    let is_legal = |take: &str| take.parse().is_ok_and(|take| legal.contains(&take));
    match (is_legal(second), is_legal(&format!("{second}0"))) {
        (true, true) => Err(Error::new(message!("error-ambiguous-takes", cell = cell, first = first, second = second))
            .hint(message!("fix-format-column-as-text"))),
        (_, has_lost_a_zero) => Ok(format!("{first}|{second}{}", if has_lost_a_zero { "0" } else { "" })),
    }
}

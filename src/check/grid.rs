//! Grids: the first number of a pair down the side, the second along the top, and a rank or an outcome in each cell.

use std::collections::HashSet;

use compact_str::CompactString;

use super::entries::{Field, Table};
use super::layout::at_line;
use super::sheet::{Line, Lines};
use super::unread::skipped;
use super::values::{is_nothing, is_numeric};
use super::{Hints, Role};
use crate::error::Result;
use crate::explain::is_symmetric;
use crate::game::{Game, Shape};
use crate::lang::message;
use crate::limits;

/// The corner of `line`, and the numbers after it.
fn heading(line: &Line) -> (String, &[CompactString]) {
    let (corner, numbers) = line.cells.split_at(line.cells.iter().take_while(|cell| !is_numeric(cell)).count());
    (corner.join(" ").replace(r"\backslash", r"\").replace(['$', '*', ' '], ""), numbers)
}

fn has_two_names(corner: &str) -> bool {
    corner.contains(['\\', '/', '∖'])
}

pub fn begins_with(line: &Line, next: Option<&Line>, hints: &Hints) -> bool {
    let (corner, numbers) = heading(line);
    let Some(next) = next.filter(|next| is_numeric(&next.cells[0]) && hints.game.as_ref().is_some_and(Game::has_pairs))
    else {
        return false;
    };
    let is_corner = has_two_names(&corner)
        || Role::of(&corner).is_none() && corner.chars().count() <= 3 && next.cells.len() == numbers.len() + 1;
    is_corner && numbers.len() >= 2 && numbers.iter().all(|cell| is_numeric(cell))
}

fn is_unordered(game: &Game) -> bool {
    !matches!(game.shape(), Shape::Tuple(_)) || is_symmetric(game)
}

/// The role of the numbers down the side, if the corner, a flag or the game settles it.
fn side(corner: &str, hints: &Hints) -> Option<Role> {
    let named = corner
        .split(['\\', '/', '∖'])
        .next()
        .filter(|_| has_two_names(corner))
        .and_then(|name| hints.own_role(name).or_else(|| Role::of(name)));
    let is_symmetric = hints.game.as_ref().is_some_and(is_unordered);
    match hints.columns.first().copied().or(named) {
        Some(Role::A | Role::Heap) => Some(Role::A),
        Some(Role::B) => Some(Role::B),
        _ => is_symmetric.then_some(Role::A),
    }
}

pub fn read(mut lines: Lines<'_>, by_spaces: bool, hints: &Hints) -> Result<Table> {
    let Some(mut header) = lines.next() else { return Ok(Table::default()) };
    let hint = message!("fix-name-grid-sides");
    let down =
        side(&heading(&header).0, hints).ok_or_else(|| at_line(&header, message!("error-unclear-grid-sides"), hint))?;
    let along = if down == Role::A { Role::B } else { Role::A };
    let mut table = Table::read_as(message!("part-read-grid", down = down, across = along));
    let mut filled = HashSet::new();
    let mut empty = Vec::new();
    for line in lines {
        // A wide grid goes on in a second band.
        if has_two_names(&heading(&line).0) && !heading(&line).1.is_empty() && heading(&line).0 == heading(&header).0 {
            header = line;
            continue;
        }
        if line.is_comment || !is_numeric(&line.cells[0]) {
            table.note(skipped(&line)?);
            continue;
        }
        let numbers = heading(&header).1;
        let values = &line.cells[1..];
        if values.len() > numbers.len() || by_spaces && values.len() < numbers.len() {
            return Err(at_line(&line, message!("error-grid-row-length"), message!("fix-add-missing-value")));
        }
        for (column, number) in numbers.iter().enumerate() {
            let Some((side, top)) = line.cells[0].parse::<u64>().ok().zip(number.parse::<u64>().ok()) else { continue };
            let pair = if down == Role::A { [side, top] } else { [top, side] };
            if values.get(column).is_none_or(|value| is_nothing(value)) {
                empty.push(pair);
            } else {
                filled.insert(pair);
            }
            limits::at_most(
                (empty.len() + filled.len()) as u64,
                limits::CHECKED_ROWS,
                "or-more-cells",
                message!("fix-split-table"),
            )?;
        }
        for (number, value) in numbers.iter().zip(values).filter(|(_, value)| !is_nothing(value)) {
            let field = |role: Role, text| Field { role, line: line.number, text };
            table.push(&[
                field(down, &line.cells[0]),
                field(along, number),
                field(if is_numeric(value) { Role::Rank } else { Role::Outcome }, value),
            ])?;
        }
    }
    // Where the order of the numbers does not matter, half of the grid says it all.
    let is_unordered = hints.game.as_ref().is_some_and(is_unordered);
    let is_open = |&&[a, b]: &&[u64; 2]| {
        !(is_unordered && filled.contains(&[b, a]))
            && hints.game.as_ref().is_some_and(|game| game.position(vec![a, b], None, None).is_ok())
    };
    table.open_cells = empty.iter().filter(is_open).count() as u64;
    Ok(table)
}

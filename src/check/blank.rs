//! A blank table of nimpress's, as a pupil has filled it in. Its record says which cells were asked.

use super::entries::{Field, Table};
use super::sheet::Line;
use super::{Hints, Role, values};
use crate::content::{Asked, Assignment};
use crate::error::{Error, Result, shortened};
use crate::game::Game;
use crate::lang::{Lang, message};

/// The numbers in the name of a row, however a spreadsheet has saved them.
fn numbers(name: &str) -> Option<Vec<u64>> {
    let name = name.trim_start_matches('\'');
    match name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(list) => list.split([',', ';']).map(|number| number.trim().parse().ok()).collect(),
        None => {
            values::number(name, Some(',')).or_else(|_| values::number(name, Some('.'))).ok().map(|number| vec![number])
        }
    }
}

/// What follows "Name:" in `line`: in the same cell, or in the next that is not empty.
fn name_in(line: &Line) -> Option<String> {
    let after_label = |cell: &str| {
        let (label, rest) = cell.split_once(':').unwrap_or((cell, ""));
        Lang::ALL
            .iter()
            .any(|lang| label.trim().eq_ignore_ascii_case(lang.word("page-name")))
            .then(|| rest.trim().to_owned())
    };
    let (place, own) = line.cells.iter().enumerate().find_map(|(place, cell)| Some((place, after_label(cell)?)))?;
    [own].into_iter().chain(line.cells[place + 1..].iter().map(ToString::to_string)).find(|name| !name.is_empty())
}

/// Where the table stands in the file.
struct Columns {
    header: usize,
    key: usize,
    answers: Vec<Option<usize>>,
    moves: Option<usize>,
}

fn columns(lines: &[Line], assignment: &Assignment) -> Option<Columns> {
    let is_same = |cell: &str, heading: &str| {
        cell.eq_ignore_ascii_case(heading) || numbers(cell).is_some_and(|own| Some(own) == numbers(heading))
    };
    let corner = |(header, line): (usize, &Line)| {
        Some((header, line.cells.iter().position(|cell| is_same(cell, &assignment.corner))?))
    };
    let (header, key) = lines.iter().enumerate().find_map(corner)?;
    let place = |heading: &String| {
        (key + 1..lines[header].cells.len()).find(|&place| is_same(&lines[header].cells[place], heading))
    };
    let answers: Vec<Option<usize>> = assignment.columns.iter().map(|column| place(&column.heading)).collect();
    let moves = assignment.moves.as_ref().and_then(place);
    answers.iter().any(Option::is_some).then_some(Columns { header, key, answers, moves })
}

fn entries(lines: &[Line], assignment: &Assignment) -> Result<Table> {
    let Columns { header, key, answers, moves } = columns(lines, assignment)
        .ok_or_else(|| Error::new(message!("error-blank-table-without-header")).hint(message!("fix-restore-header")))?;
    let cell = |line: &Line, place: Option<usize>| {
        place.and_then(|place| line.cells.get(place)).map_or("", |cell| &**cell).to_owned()
    };
    let names: Vec<Option<Vec<u64>>> = assignment.rows.iter().map(|(name, _)| numbers(name)).collect();
    let mut table = Table::read_as(message!("part-read-blank-table"));
    (table.is_assigned, table.pupil) = (true, lines.iter().find_map(name_in));
    let mut found: Vec<Vec<&Line>> = vec![Vec::new(); names.len()];
    for line in &lines[header + 1..] {
        let own = numbers(&cell(line, Some(key)));
        match names.iter().position(|name| own.is_some() && *name == own) {
            Some(row) => found[row].push(line),
            None if name_in(line).is_some() => {}
            None => {
                table.note(message!("notice-line-is-no-row", line = line.number, text = shortened(line.text().trim())))
            }
        }
    }
    let value = match assignment.asked {
        Asked::Outcome => Role::Outcome,
        Asked::Rank => Role::Rank,
        Asked::Score => Role::Score,
    };
    let mut missing = 0_u64;
    for (row, column) in (0..names.len()).flat_map(|row| (0..answers.len()).map(move |column| (row, column))) {
        if !assignment.is_asked(row, column) {
            continue;
        }
        missing += u64::from(found[row].is_empty() || answers[column].is_none());
        let own = &assignment.columns[column];
        let filled = found[row].iter().filter(|line| !values::is_nothing(&cell(line, answers[column])));
        let line = filled.clone().chain(&found[row]).next().map_or(lines[header].number, |line| line.number);
        let [second, mover] = [own.second, own.mover].map(|number| number.map(|number| number.to_string()));
        let keys = [
            (if second.is_some() { Role::A } else { Role::Heap }, Some(assignment.rows[row].0.clone())),
            (Role::B, second),
            (Role::Holds, own.holds.clone()),
            (Role::Mover, mover),
        ];
        let mut fields: Vec<(Role, String)> = keys.into_iter().filter_map(|(role, text)| Some((role, text?))).collect();
        // A row that stands twice is right only if it is right both times.
        let said: Vec<(Role, String)> = filled.map(|line| (value, cell(line, answers[column]))).collect();
        let move_role = if assignment.moves_are_takes { Role::SomeTakes } else { Role::SomeResults };
        let moved =
            found[row].iter().map(|line| (move_role, cell(line, moves))).filter(|(_, text)| !values::is_nothing(text));
        match said.is_empty() {
            true => {
                fields.push((value, found[row].first().map(|line| cell(line, answers[column])).unwrap_or_default()))
            }
            false => fields.extend(said.into_iter().chain(moved)),
        }
        table.push(&fields.iter().map(|(role, text)| Field { role: *role, line, text }).collect::<Vec<_>>())?;
    }
    table.notes.extend((missing > 0).then(|| message!("notice-asked-cells-missing", count = missing)));
    Ok(table)
}

/// The entries that were asked for, and `hints` with the table's own game. `None` if `lines` have no record.
pub fn read(lines: &[Line], hints: &Hints) -> Option<Result<(Table, Hints)>> {
    let record = lines.iter().flat_map(|line| &line.cells).find_map(|cell| Assignment::of_record(cell))?;
    let damaged = |_| Error::new(message!("error-blank-table-damaged")).hint(message!("fix-fill-in-fresh-copy"));
    Some(record.map_err(damaged).and_then(|assignment| {
        let game: Game = assignment.game.parse()?;
        if let Some(given) =
            hints.game.as_ref().filter(|given| !hints.is_game_a_guess && given.to_string() != game.to_string())
        {
            return Err(super::compare::other_game(&game, given));
        }
        let table = entries(lines, &assignment)?;
        Ok((table, Hints { game: Some(game), holds: None, mover: None, ..hints.clone() }))
    }))
}

//! A blank table of nimpress's, as a pupil has filled it in. Its record says which cells were asked.

use super::entries::{Field, Table};
use super::sheet::Line;
use super::{Findings, Hints, Role, compare, values};
use crate::content::{Asked, Assignment};
use crate::error::{Error, Result, shortened};
use crate::game::Game;
use crate::lang::{Lang, message};
use crate::solve::Solvers;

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
    let place = |heading: &String| lines[header].cells.iter().position(|cell| is_same(cell, heading));
    let answers: Vec<Option<usize>> = assignment.columns.iter().map(|column| place(&column.heading)).collect();
    let moves = assignment.moves.as_ref().and_then(place);
    answers.iter().any(Option::is_some).then_some(Columns { header, key, answers, moves })
}

fn cell(line: &Line, place: Option<usize>) -> String {
    place.and_then(|place| line.cells.get(place)).map_or("", |cell| &**cell).to_owned()
}

/// For each row of `assignment`, the lines that have it. What belongs to none is noted in `table`.
fn rows<'l>(lines: &'l [Line], columns: &Columns, assignment: &Assignment, table: &mut Table) -> Vec<Vec<&'l Line>> {
    let Columns { header, key, answers, .. } = columns;
    let names: Vec<Option<Vec<u64>>> = assignment.rows.iter().map(|(name, _)| numbers(name)).collect();
    let mut found: Vec<Vec<&Line>> = vec![Vec::new(); names.len()];
    let mut is_below = false;
    for (above, line) in lines[*header..].iter().zip(&lines[header + 1..]) {
        is_below |= line.number > above.number + 1 || above.cells.iter().all(|cell| cell.is_empty());
        let own = numbers(&cell(line, Some(*key)));
        // Below an empty line, a second "7" is a remark, and no second answer.
        let row = names.iter().position(|name| own.is_some() && *name == own);
        match row.filter(|&row| !is_below || found[row].is_empty()) {
            Some(row) => found[row].push(line),
            None if name_in(line).is_some() => {}
            None => {
                table.note(message!("notice-line-is-no-row", line = line.number, text = shortened(line.text().trim())))
            }
        }
    }
    let is_misplaced = |line: &&&Line| {
        let mut filled =
            (0..line.cells.len()).filter(|&place| place != *key && !line.cells[place].is_empty()).peekable();
        filled.peek().is_some() && filled.all(|place| !answers.contains(&Some(place)))
    };
    let misplaced = found.iter().flatten().filter(is_misplaced).count();
    table.notes.extend((misplaced > 0).then(|| message!("notice-entries-beside", count = misplaced)));
    found
}

fn entries(lines: &[Line], assignment: &Assignment) -> Result<Table> {
    let columns = columns(lines, assignment)
        .ok_or_else(|| Error::new(message!("error-blank-table-without-header")).hint(message!("fix-restore-header")))?;
    let mut table = Table::read_as(message!("part-read-blank-table"));
    (table.is_assigned, table.pupil) = (true, lines.iter().find_map(name_in));
    let found = rows(lines, &columns, assignment, &mut table);
    let Columns { header, answers, moves, .. } = columns;
    let value = match assignment.asked {
        Asked::Outcome => Role::Outcome,
        Asked::Rank => Role::Rank,
        Asked::Score => Role::Score,
    };
    let mut missing = 0_u64;
    for (row, column) in (0..found.len()).flat_map(|row| (0..answers.len()).map(move |column| (row, column))) {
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

/// What was asked. `None` if `lines` have no record.
pub fn assignment(lines: &[Line]) -> Option<Result<Assignment>> {
    let record = lines.iter().flat_map(|line| &line.cells).find_map(|cell| Assignment::of_record(cell))?;
    Some(record.map_err(|_| Error::new(message!("error-blank-table-damaged")).hint(message!("fix-fill-in-fresh-copy"))))
}

pub fn mark(lines: &[Line], assignment: &Assignment, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let game: Game = assignment.game.parse()?;
    let is_other = |given: &&Game| !hints.is_game_a_guess && given.to_string() != game.to_string();
    if let Some(given) = hints.game.as_ref().filter(is_other) {
        return Err(compare::other_game(&game, given));
    }
    let hints = Hints { game: Some(game), holds: None, mover: None, ..hints.clone() };
    compare::compare(&entries(lines, assignment)?, &hints, solvers)
}

/// Whether `lines` are the table of `asked`, or a copy of its cells that a pupil has made.
pub fn is_copy(lines: &[Line], asked: &Assignment) -> bool {
    let begins_its_line = |own: Columns| lines[own.header].cells[..own.key].iter().all(|cell| cell.is_empty());
    match assignment(lines) {
        Some(own) => own.is_ok_and(|own| own == *asked),
        None => columns(lines, asked).is_some_and(begins_its_line),
    }
}

/// Marks the one of `copies` that has the most answers, or of several such the last. Also gives its name.
pub fn mark_fullest<'c>(
    copies: &'c [(String, Vec<Line>)],
    assignment: &Assignment,
    hints: &Hints,
    solvers: &Solvers,
) -> Result<(&'c str, Findings)> {
    let marked = copies.iter().map(|(name, lines)| Ok((name.as_str(), mark(lines, assignment, hints, solvers)?)));
    // A copy that cannot be read counts for more than an untouched one, so that the pupil hears of it.
    let fullest = marked.max_by_key(|marked: &Result<(&str, Findings)>| {
        marked.as_ref().map_or(1, |(_, own)| 2 * (own.agreeing + own.wrong_count))
    });
    let (name, mut findings) = fullest.unwrap_or_else(|| Ok(Default::default()))?;
    findings.pupil = findings.pupil.or_else(|| copies.iter().flat_map(|(_, lines)| lines).find_map(name_in));
    findings.notes.extend((copies.len() > 1).then(|| message!("notice-copy-that-counts", sheet = name)));
    Ok((name, findings))
}

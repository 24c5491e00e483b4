//! Tables that nimpress has written and that are no list of positions, such as periods and summaries.
//!
//! Their cells cannot be read one by one, so the table is made again and compared line by line.

use compact_str::CompactString;
use indexmap::IndexSet;

use super::sheet::{Line, Separator, cut, line};
use super::values::{is_numeric, progression};
use super::{Findings, Hints, markup};
use crate::content::{Table, Text, translated_column};
use crate::error::{Result, shortened};
use crate::game::sweep::is_varying_name;
use crate::game::{Game, HeapRange};
use crate::lang::{Lang, message};
use crate::render::{self, Format};
use crate::solve::Solvers;
use crate::tables::{Kind, Request};

/// The header of a kind has this phrase, and its data this column.
const SIGNS: [(Kind, &str, &str); 5] = [
    (Kind::Summary, "summary-lost", "losing_residues"),
    (Kind::Periods, "table-checked-to", "outcome_status"),
    (Kind::Block, "", "residue"),
    (Kind::General, "", "residue"),
    (Kind::Nimsum, "table-column-sum", ""),
];

fn words(line: &Line) -> Vec<String> {
    line.cells.iter().flat_map(|cell| cell.split_whitespace()).filter(|word| *word != "|").map(str::to_owned).collect()
}

fn is_same(found: &Line, expected: &Line, format: Format) -> bool {
    let number = |cell: &str| cell.replace(',', ".").parse::<f64>().ok().filter(|_| cell.contains([',', '.']));
    let is_same_cell = |(a, b): (&CompactString, &CompactString)| {
        a.trim_start_matches('\'').eq_ignore_ascii_case(b)
            || number(a).zip(b.parse::<f64>().ok()).is_some_and(|(a, b)| (a - b).abs() < 1e-8)
    };
    match format {
        Format::Csv => {
            found.cells.len() == expected.cells.len() && found.cells.iter().zip(&expected.cells).all(is_same_cell)
        }
        _ => words(found) == words(expected),
    }
}

/// `table` as the lines that a file in this format has.
fn lines_of(table: &Table, format: Format, lang: Lang, is_translated: bool) -> Result<Vec<Line>> {
    let text = match format {
        Format::Md => render::markdown::table(table, lang),
        Format::Html => render::html::table(table, lang)?,
        Format::Tex => render::latex::table(table, lang)?,
        Format::Text => render::text::table(table, lang),
        _ => {
            let data = if is_translated { table.data.translated(lang).into() } else { table.data.clone() };
            let rows = data.records.iter().map(|record| {
                record
                    .cells
                    .iter()
                    .map(|datum| datum.to_json())
                    .map(|value| value.as_str().map_or(value.to_string().replace("null", ""), str::to_owned))
                    .collect()
            });
            return Ok([data.columns.clone()]
                .into_iter()
                .chain(rows)
                .filter_map(|cells: Vec<String>| line(0, cells))
                .collect());
        }
    };
    Ok(markup::tables(&text).map_or_else(|| cut(&text, Separator::Spaces).collect(), |(_, tables)| tables.concat()))
}

/// `lines` with the columns of `header`, if their own header has no others but those of a sweep's numbers.
///
/// A spreadsheet has no column that would be empty, so one that is missing counts as empty.
fn in_columns(lines: &[Line], header: &Line) -> Option<Vec<Line>> {
    let own = &lines.first()?.cells;
    let place = |name: &CompactString| own.iter().position(|heading| heading.eq_ignore_ascii_case(name));
    let places: Vec<Option<usize>> = header.cells.iter().map(place).collect();
    let is_known =
        |column: usize| places.contains(&Some(column)) || own[column].len() == 1 || is_varying_name(&own[column]);
    let rearranged = |row: &Line| {
        let cells = places.iter().map(|place| place.and_then(|place| row.cells.get(place)).map_or("", |cell| cell));
        line(row.number, cells)
    };
    let fits = places.iter().flatten().count() > 2 && places[0] == Some(0) && (0..own.len()).all(is_known);
    fits.then(|| {
        [Line { number: lines[0].number, ..header.clone() }]
            .into_iter()
            .chain(lines[1..].iter().filter_map(rearranged))
            .collect()
    })
}

/// The findings, if `lines` are `table` but for a few of them.
fn compare(
    lines: &[Line],
    mut table: Table,
    request: &Request,
    format: Format,
    is_translated: bool,
) -> Option<Findings> {
    table.caption = Text::default();
    let expected = lines_of(&table, format, request.lang, is_translated).ok()?;
    let has_marks = table.layout.notes.iter().any(|note| note.marked_text() != note.text);
    table.layout.notes.clear();
    let rows = lines_of(&table, format, request.lang, is_translated).ok()?.len().min(expected.len());
    let found = match format {
        Format::Csv => (0..lines.len()).find_map(|start| in_columns(&lines[start..], &expected[0]))?,
        _ => lines[lines.iter().position(|line| is_same(line, &expected[0], format))?..].to_vec(),
    };
    if !(rows..=expected.len()).contains(&found.len()) {
        return None;
    }
    let mut findings =
        Findings { readings: vec![message!("part-read-own-table", kind = request.kind())], ..Findings::default() };
    for (found, expected) in found.iter().zip(&expected).skip(1) {
        match is_same(found, expected, format) {
            true => findings.agreeing += 1,
            false => {
                findings.record(found.number, message!("notice-wrong-row", row = shortened(&words(expected).join(" "))))
            }
        }
    }
    // A block without notes can be read cell by cell, which also accepts other right answers.
    let is_free = request.kind() == Kind::Block && !has_marks && format != Format::Csv && request.games.len() == 1;
    (findings.wrong_count == 0 || !is_free && findings.wrong_count <= 1 + findings.agreeing / 4).then_some(findings)
}

/// The games of the command, or else those that begin the lines.
fn games(lines: &[Line], hints: &Hints) -> Vec<Game> {
    let named = |line: &Line| {
        let cells = line.cells.iter().map(|cell| cell.trim_matches(['`', '*'])).filter(|cell| *cell != "|");
        let texts = cells.take(20).scan(String::new(), |so_far, cell| {
            *so_far += &format!(" {cell}");
            Some(so_far.clone())
        });
        texts.filter(|text| !is_numeric(text)).filter_map(|text| text.parse::<Game>().ok()).next()
    };
    let own: IndexSet<Game> = lines.iter().filter(|_| hints.games.is_empty()).filter_map(named).collect();
    hints.games.iter().cloned().chain(own).filter_map(|game| game.with_mover(hints.mover).ok()).collect()
}

/// The ranges that the caption may name, or else the usual one.
fn ranges(lines: &[Line]) -> Vec<HeapRange> {
    let numbers = |text: String| {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect::<Vec<u64>>()
    };
    let caption =
        (1..=lines.len().min(3)).map(|count| numbers(lines[..count].iter().map(|line| line.text() + " ").collect()));
    let named = caption
        .filter_map(|numbers| numbers.last_chunk().map(|&[first, last]| HeapRange { first, last }))
        .filter(|heaps| heaps.first <= heaps.last && heaps.count() <= 2_000);
    named.chain([HeapRange::DEFAULT]).collect()
}

/// With `is_last_resort`, it also tries the kinds whose cells can be read as a rule.
pub fn read(
    lines: &[Line],
    format: Format,
    is_last_resort: bool,
    hints: &Hints,
    solvers: &Solvers,
) -> Option<Findings> {
    let head: Vec<Vec<String>> = lines.iter().take(12).map(words).collect();
    let all: String = lines.iter().map(|line| words(line).join(" ") + " ").collect();
    let is_data = format == Format::Csv;
    let has_sign = |&(kind, phrase, column): &(Kind, &str, &str), lang: Lang| match kind {
        _ if is_data => {
            !column.is_empty()
                && lines
                    .iter()
                    .take(3)
                    .flat_map(|line| &line.cells)
                    .any(|cell| cell.eq_ignore_ascii_case(column) || *cell == translated_column(column, lang))
        }
        Kind::Block => head
            .iter()
            .flatten()
            .any(|word| word.contains('k') && progression(word.trim_matches(['$', '*', '(', ','])).is_some()),
        Kind::General => {
            (hints.family.is_some() || hints.games.len() > 1)
                && head.iter().flatten().any(|word| word.trim_matches('$') == "j")
        }
        _ => all.contains(lang.word(phrase)),
    };
    let plain =
        [Kind::Ranks, Kind::Strategy, Kind::Losing, Kind::Grid].into_iter().filter(|_| is_last_resort && !is_data);
    let candidates = Lang::ALL.iter().flat_map(|&lang| {
        let signed: Vec<Kind> =
            SIGNS.iter().filter(|sign| !is_last_resort && has_sign(sign, lang)).map(|(kind, ..)| *kind).collect();
        signed.into_iter().chain(plain.clone()).map(move |kind| (kind, lang))
    });
    let candidates: Vec<(Kind, Lang)> = candidates.collect();
    let games = Some(&candidates)
        .filter(|all| !all.is_empty())
        .map(|_| games(lines, hints))
        .filter(|games| !games.is_empty())?;
    let numbers_at = |place: fn(&[String]) -> Option<&String>| {
        lines.iter().filter_map(|line| place(&words(line))?.parse::<u64>().ok()).collect::<Vec<_>>()
    };
    let requests = candidates.into_iter().flat_map(|(kind, lang)| {
        let base = hints
            .family
            .clone()
            .and_then(|family| Request::of_family(family, lang).ok())
            .unwrap_or_else(|| Request::new(games.clone(), lang));
        let base = Request { kind: Some(kind), varying: Vec::new(), ..base };
        match kind {
            Kind::Nimsum => vec![Request { position: Some(numbers_at(<[String]>::first)), ..base }],
            Kind::Periods => {
                let limits = lines.iter().flat_map(words).filter_map(|word| word.parse::<u64>().ok()).max();
                vec![base.clone(), Request { limit: limits, ..base }]
            }
            Kind::Block | Kind::General | Kind::Summary => vec![base],
            Kind::Ranks | Kind::Strategy | Kind::Losing | Kind::Grid => {
                let with = |heaps: HeapRange| {
                    [true, false].map(|shows_ranks| Request { heaps: Some(heaps), shows_ranks, ..base.clone() })
                };
                // A grid has a line for each number, and a large one is dear to make.
                ranges(lines)
                    .into_iter()
                    .filter(|heaps| kind != Kind::Grid || heaps.count() <= lines.len().max(100) as u64)
                    .flat_map(with)
                    .filter(|request| request.shows_ranks || kind == Kind::Grid)
                    .collect()
            }
        }
    });
    let mut best: Option<Findings> = None;
    for request in requests {
        let Ok(table) = request.build(solvers, is_data) else { continue };
        for found in [false, true]
            .into_iter()
            .filter(|&is_translated| is_data || !is_translated)
            .filter_map(|is_translated| compare(lines, table.clone(), &request, format, is_translated))
        {
            if found.wrong_count == 0 {
                return Some(found);
            }
            best = best.into_iter().chain([found]).min_by_key(|found| found.wrong_count);
        }
    }
    best
}

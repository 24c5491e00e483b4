//! Values that stand in no table: sequences, lines of the OEIS, equations and labelled lists.

use super::entries::{Field, Table};
use super::layout::at_line;
use super::sheet::Line;
use super::unread::{refuse_title_of_wins, verdict_of};
use super::values::{is_numeric, is_outcome};
use super::{Hints, Role};
use crate::error::Result;
use crate::game::Game;
use crate::lang::{Message, message};
use crate::solve::Outcome;

/// What people call the rank in an equation.
const RANK_NAMES: &str = "g sg grundy gr nim nimber rank rang r a f mathcalg 𝒢";

/// The entries of a list, without the dots that end it.
fn entries(text: &str) -> Vec<&str> {
    let is_filler = |word: &&str| ["", "…", "and", "und", "usw", "etc"].contains(word);
    text.split([',', ';', '|', ' ', '\t', '{', '}', '[', ']'])
        .map(|word| word.trim_end_matches(['.', '…']))
        .filter(|word| !is_filler(word))
        .collect()
}

fn is_list(text: &str) -> bool {
    let words = entries(text);
    let is_heading = matches!(words[..], [word] if Role::of(word).is_some_and(Role::is_key));
    !words.is_empty()
        && !is_heading
        && (words.iter().all(|word| is_numeric(word)) || words.iter().all(|word| is_outcome(word)))
}

/// Whether `line` can stand beside the values and say nothing of them.
pub fn is_remark(line: &Line) -> bool {
    let text = line.text();
    let is_heading =
        entries(&text).iter().any(|word| Role::of(word).is_some_and(Role::is_key)) && entries(&text).len() <= 3;
    line.is_comment
        || !is_heading
            && entries(&text).iter().filter(|word| is_numeric(word)).count() <= 1
            && text.contains(char::is_alphabetic)
            && !text.contains('=')
}

/// `lines` as such values, or `None` if they are something else.
pub fn read(lines: &[Line], hints: &Hints) -> Option<Result<Table>> {
    let game = hints.game.as_ref().filter(|_| hints.columns.len() <= 1)?;
    equations(lines)
        .or_else(|| labelled_lists(lines).filter(|_| game.dimension() == 1))
        .or_else(|| sequence(lines, game, hints).filter(|_| game.dimension() == 1))
}

/// `g(0) = 0`, `sg[3] = mex{0, 1} = 2` or `G(1, 2) = 0`, any number to a line.
fn equations(lines: &[Line]) -> Option<Result<Table>> {
    let mut table = Table::read_as(message!("part-read-equations"));
    let mut others = Vec::new();
    for line in lines.iter().filter(|line| !line.is_comment) {
        let text = line.text().replace(['$', '\\', '`'], "").replace(":=", "=");
        let name_at = |open: usize| {
            let name = text[..open]
                .trim_end_matches(['_', ' ', '}'])
                .rsplit(|c: char| !c.is_alphabetic())
                .next()
                .unwrap_or_default();
            if !RANK_NAMES.split(' ').any(|known| known.eq_ignore_ascii_case(name)) {
                return None;
            }
            let (inside, after) = text[open + 1..].split_once([')', ']'])?;
            let is_position = !entries(inside).is_empty() && entries(inside).iter().all(|word| is_numeric(word));
            (is_position && after.trim_start().starts_with('='))
                .then(|| (open - name.len().min(open), inside, text.len() - after.len()))
        };
        let found: Vec<_> = text
            .match_indices(['(', '['])
            .filter(|_| text.len() < 20_000)
            .filter_map(|(open, _)| name_at(open))
            .collect();
        others.extend(found.is_empty().then_some(line));
        for (index, &(_, position, end)) in found.iter().enumerate() {
            let right = text
                .get(end..found.get(index + 1).map_or(text.len(), |next| text.floor_char_boundary(next.0)))
                .unwrap_or_default();
            let last = right.rsplit('=').next().unwrap_or_default();
            // In `g(1) = g(3) = 1`, the value stands at the end.
            let last = if last.trim().is_empty() {
                text[end..].split([',', ';']).next().and_then(|chain| chain.rsplit('=').next()).unwrap_or_default()
            } else {
                last
            };
            let value = last
                .trim()
                .trim_end_matches([',', ';', '.', '…', ' '])
                .trim_end_matches(" and")
                .trim_end_matches(" und");
            let role = if is_outcome(value) { Role::Outcome } else { Role::Rank };
            let key = format!("({position})");
            let fields = [
                Field { role: Role::Heap, line: line.number, text: &key },
                Field { role, line: line.number, text: value },
            ];
            if let Err(error) = table.push(&fields) {
                return Some(Err(error));
            }
        }
    }
    (!table.is_empty()).then(|| {
        let stray =
            others.into_iter().find(|line| line.text().contains(|c: char| c.is_ascii_digit()) && !is_remark(line));
        stray
            .map_or(Ok(table), |line| Err(at_line(line, message!("error-no-equation"), message!("fix-write-equation"))))
    })
}

/// `Lost: 0, 4, 8` and `Won: 1, 2, 3`.
fn labelled_lists(lines: &[Line]) -> Option<Result<Table>> {
    let mut table = Table::read_as(message!("part-read-lists"));
    let mut verdict = None;
    for line in lines.iter().filter(|line| !line.is_comment) {
        let text = line.text();
        let (label, list) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        match verdict_of(label).filter(|_| is_list(list)) {
            Some(own) => verdict = Some(own),
            None if verdict.is_some() && label.trim().is_empty() && is_list(list) => {}
            None if table.is_empty() && is_remark(line) => continue,
            None => return None,
        }
        for text in entries(list) {
            let fields = [
                Field { role: Role::Heap, line: line.number, text },
                Field { role: Role::Outcome, line: line.number, text: verdict?.name() },
            ];
            if let Err(error) = table.push(&fields) {
                return Some(Err(error));
            }
        }
    }
    (!table.is_empty()).then_some(Ok(table))
}

/// Each with the part of it that holds terms.
type TermLines<'a> = Vec<(&'a Line, String)>;

/// The lines of terms of an entry of the OEIS, and its offset.
fn oeis(lines: &[Line]) -> Option<(TermLines<'_>, Option<u64>)> {
    let field = |line: &Line, tags: &[&str]| {
        let text = line.text();
        let rest = tags.iter().find_map(|tag| text.strip_prefix(tag))?.trim_start().strip_prefix('A')?;
        rest.get(..6)?.bytes().all(|byte| byte.is_ascii_digit()).then(|| rest[6..].trim_start_matches(':').to_owned())
    };
    let terms: Vec<_> = lines
        .iter()
        .filter_map(|line| Some((line, field(line, &["%S", "%T", "%U", ""]).filter(|terms| is_list(terms))?)))
        .collect();
    let offset = lines.iter().find_map(|line| entries(&field(line, &["%O"])?).first()?.parse().ok());
    (!terms.is_empty()).then_some((terms, offset))
}

fn sequence(lines: &[Line], game: &Game, hints: &Hints) -> Option<Result<Table>> {
    let of_oeis = oeis(lines);
    let first_list = lines.iter().position(|line| is_list(&line.text()) && !line.is_comment);
    let (title, lists, offset) = match of_oeis.clone() {
        Some((lists, offset)) => (&[][..], lists, offset),
        None => {
            let (title, rest) = lines.split_at(first_list?);
            let lists: Vec<_> = rest.iter().filter(|line| !line.is_comment).map(|line| (line, line.text())).collect();
            (title.iter().all(is_remark) && lists.iter().all(|(_, text)| is_list(text)))
                .then_some((title, lists, None))?
        }
    };
    let rows: Vec<Vec<(u32, &str)>> =
        lists.iter().map(|(line, text)| entries(text).into_iter().map(|word| (line.number, word)).collect()).collect();
    let steps = |row: &[(u32, &str)]| {
        row.windows(2)
            .map(|pair| Some(pair[1].1.parse::<i64>().ok()? - pair[0].1.parse::<i64>().ok()?))
            .collect::<Option<Vec<_>>>()
    };
    let counts_up = |row: &[(u32, &str)]| steps(row).is_some_and(|steps| steps.iter().all(|&step| step == 1));
    let role_of = |word: &str| if is_numeric(word) { Role::Rank } else { Role::Outcome };
    let fields = |role: Role, &(line, text): &(u32, &'_ str)| (role, line, text.to_owned());
    let (reading, pairs): (Message, Vec<Vec<_>>) = match &rows[..] {
        [heaps, values]
            if of_oeis.is_none()
                && hints.columns.is_empty()
                && heaps.len() >= 3
                && heaps.len() == values.len()
                && counts_up(heaps) =>
        {
            let pairs = heaps
                .iter()
                .zip(values)
                .map(|(heap, value)| vec![fields(Role::Heap, heap), fields(role_of(value.1), value)]);
            (message!("part-read-two-rows"), pairs.collect())
        }
        _ => {
            let is_wrapped = lists.iter().rev().skip(1).all(|(_, text)| text.ends_with(','))
                || rows.iter().all(|row| row.len() == 1);
            let all = rows.concat();
            if of_oeis.is_none() && (!is_wrapped || all.len() < 3 && hints.columns.is_empty()) {
                return None;
            }
            // Lost heaps rise too, and ranks that count up from 0 or 1 are not the lost heaps of a game that can be played.
            let rises = steps(&all).is_some_and(|steps| steps.iter().all(|&step| step > 0));
            let may_be_heaps = rises && !(counts_up(&all) && game.has_ranks() && ["0", "1"].contains(&all[0].1));
            let says_lost = title.iter().any(|line| verdict_of(&line.text()) == Some(Outcome::Loss));
            let role = match hints.columns.first() {
                Some(&role) => role,
                None if may_be_heaps && says_lost => Role::Heap,
                None if may_be_heaps => {
                    let hint = message!("fix-say-heaps-or-ranks");
                    return Some(Err(at_line(lists[0].0, message!("error-heaps-or-ranks"), hint)));
                }
                None => role_of(all[0].1),
            };
            let first = hints.first.or(offset).unwrap_or(0);
            let pair = |(heap, value): (u64, &(u32, &str))| {
                (role != Role::Heap)
                    .then(|| (Role::Heap, value.0, heap.to_string()))
                    .into_iter()
                    .chain([fields(role, value)])
                    .collect()
            };
            let reading = if role == Role::Heap {
                message!("part-read-heap-list")
            } else {
                message!("part-read-sequence", role = role, first = first)
            };
            (reading, (first..).zip(&all).map(pair).collect())
        }
    };
    let mut table = Table::read_as(reading);
    let pushed = pairs.iter().try_for_each(|pair| {
        table.push(&pair.iter().map(|(role, line, text)| Field { role: *role, line: *line, text }).collect::<Vec<_>>())
    });
    let titled =
        title.iter().filter(|_| table.is_list() && hints.columns.is_empty()).try_for_each(refuse_title_of_wins);
    Some(pushed.and(titled).map(|()| table))
}

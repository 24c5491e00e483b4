//! What a pupil's program prints: `dp[0] = false`, `[False, True]`, `{0: 0, 1: 1}` and `1 -> win`.

use super::entries::{Field, Table};
use super::layout::at_line;
use super::running::is_remark;
use super::sheet::Line;
use super::values::{is_numeric, is_outcome};
use super::{Hints, Role};
use crate::error::Result;
use crate::game::Game;
use crate::lang::message;

const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
/// What programs call a table without saying what it holds.
const PLAIN_NAMES: [&str; 6] = ["dp", "memo", "table", "tabelle", "result", "ergebnis"];

/// One position with its value.
struct Pair<'a> {
    line: &'a Line,
    /// `None` in a list, which counts the heaps.
    key: Option<String>,
    value: String,
}

/// The pairs of one form, and the name that the program gives them.
struct Printout<'a> {
    name: String,
    pairs: Vec<Pair<'a>>,
    has_arrows: bool,
}

fn is_truth_value(word: &str) -> bool {
    ["true", "false", "wahr", "falsch"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn is_value(word: &str) -> bool {
    is_numeric(word) || is_outcome(word) || is_truth_value(word)
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', '"', '\'', ',', ';'])
}

/// `3`, `(1, 2)` or `1][2` as a position in brackets.
fn position(key: &str) -> Option<String> {
    let key = bare(key).replace("][", ",");
    let inside = key.trim_matches(['(', ')', '[', ']']);
    inside.split(',').all(|number| number.trim().parse::<u64>().is_ok()).then(|| format!("({inside})"))
}

/// What the name of a table says of a `true` in it.
fn meaning(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    let has = |stems: &[&str]| stems.iter().any(|stem| name.contains(stem));
    match (has(&["win", "won", "gewonnen", "sieg"]), has(&["los", "verlust", "verlor", "verlier"])) {
        (true, false) => Some(Role::IsWon),
        (false, true) => Some(Role::IsLost),
        _ => None,
    }
}

/// `dp[0] = false` or `0 -> loss`, one to a line.
fn assignments(lines: &[Line]) -> Option<Printout<'_>> {
    let mut printout = Printout { name: String::new(), pairs: Vec::new(), has_arrows: false };
    for line in lines.iter().filter(|line| !line.is_comment) {
        let text = line.text();
        let by_arrow = ARROWS.iter().find_map(|arrow| text.split_once(arrow));
        let pair = by_arrow.or_else(|| text.rsplit_once(['=', ':'])).and_then(|(left, value)| {
            let (name, key) = left.split_at(left.find(|c: char| c.is_ascii_digit() || "([".contains(c))?);
            let is_named = key.starts_with(['(', '[']) && !name.trim().is_empty();
            let is_printed = is_named || by_arrow.is_some() || is_truth_value(bare(value));
            (is_printed && is_value(bare(value))).then_some((name.trim(), position(key)?, bare(value)))
        });
        match pair {
            Some((name, key, value)) if printout.pairs.is_empty() || name == printout.name => {
                (printout.name, printout.has_arrows) = (name.to_owned(), by_arrow.is_some());
                printout.pairs.push(Pair { line, key: Some(key), value: value.to_owned() });
            }
            None if printout.pairs.is_empty() && is_remark(line) => {}
            _ => return None,
        }
    }
    // `g(3) = 1` is an equation as people write it.
    let is_known = meaning(&printout.name).is_some() || PLAIN_NAMES.contains(&printout.name.to_lowercase().as_str());
    let has_truth_values = printout.pairs.iter().any(|pair| is_truth_value(&pair.value));
    (printout.has_arrows || is_known || has_truth_values).then_some(printout)
}

/// A list or a dictionary in its brackets, perhaps after a name.
fn collection(lines: &[Line]) -> Option<Printout<'_>> {
    let first = lines.iter().position(|line| !line.is_comment && line.text().contains(['[', '{']))?;
    let (title, body) = lines.split_at(first);
    let opening = body[0].text();
    let label = opening.split(['[', '{']).next()?;
    let is_closed = body.last()?.text().trim_end_matches([';', ')']).ends_with([']', '}']);
    if !is_closed || !title.iter().all(is_remark) || label.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut pairs = Vec::new();
    for (index, line) in body.iter().enumerate().filter(|(_, line)| !line.is_comment) {
        let text = line.text();
        let mut depth = 0;
        let inside = text[if index == 0 { label.len() + 1 } else { 0 }..].trim_end_matches([']', '}', ';', ')']);
        let entries = inside.split(|c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        });
        for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
            match entry.split_once("=>").or_else(|| entry.split_once([':', '='])) {
                Some((key, value)) => {
                    pairs.push(Pair { line, key: Some(position(key)?), value: bare(value).to_owned() })
                }
                None => {
                    pairs.extend(entry.split(' ').map(|value| Pair { line, key: None, value: bare(value).to_owned() }))
                }
            }
        }
    }
    let name = title.iter().map(Line::text).chain([label.to_owned()]).collect::<Vec<_>>().join(" ");
    // A list of numbers alone may be one of lost heaps, which `running` tells apart.
    let is_whole = pairs.iter().all(|pair| pair.key.is_some() && is_value(&pair.value))
        || pairs.iter().all(|pair| pair.key.is_none() && is_truth_value(&pair.value));
    is_whole.then_some(Printout { name, pairs, has_arrows: false })
}

impl Printout<'_> {
    /// What its values are.
    fn role(&self, game: &Game, hints: &Hints) -> Result<Role> {
        let all = |test: fn(&str) -> bool| self.pairs.iter().all(|pair| test(&pair.value));
        let are_flags = all(|value| ["0", "1"].contains(&value));
        let is_plain = PLAIN_NAMES.contains(&self.name.trim_matches([' ', '=', ':']).to_lowercase().as_str());
        Ok(match (hints.columns.last(), meaning(&self.name)) {
            (Some(&role), _) => role,
            (None, _) if all(is_outcome) => Role::Outcome,
            (None, Some(role)) if are_flags || all(is_truth_value) => role,
            (None, _) if all(is_truth_value) || are_flags && (is_plain || !game.has_ranks()) => Role::IsWon,
            (None, _) if self.has_arrows => {
                let hint = message!("fix-say-what-arrow-means");
                return Err(at_line(self.pairs[0].line, message!("error-ambiguous-arrow"), hint));
            }
            (None, _) => Role::Rank,
        })
    }

    fn table(&self, game: &Game, hints: &Hints) -> Result<Table> {
        let role = self.role(game, hints)?;
        let first = hints.first.unwrap_or(0);
        let mut table = Table::read_as(match role {
            Role::IsWon => {
                message!("part-read-program-verdicts")
            }
            role => message!("part-read-program-output", role = role),
        });
        for (heap, Pair { line, key, value }) in (first..).zip(&self.pairs) {
            let key = key.clone().unwrap_or_else(|| heap.to_string());
            let field = |role: Role, text| Field { role, line: line.number, text };
            table.push(&[field(Role::Heap, &key), field(role, value)])?;
        }
        Ok(table)
    }
}

/// `lines` as such output, or `None` if they are something else.
pub fn read(lines: &[Line], hints: &Hints) -> Option<Result<Table>> {
    let game = hints.game.as_ref().filter(|_| hints.columns.len() <= 1)?;
    let is_filled = |printout: &Printout<'_>| !printout.pairs.is_empty();
    Some(assignments(lines).filter(is_filled).or_else(|| collection(lines).filter(is_filled))?.table(game, hints))
}

//! Lost positions in running text, as in `(1,2) (3,5) and (4|7) …`.

use super::Role;
use super::entries::{Field, Table};
use super::layout::at_line;
use super::sheet::Line;
use super::unread::{refuse_title_of_wins, refuse_wins, skipped};
use super::values::is_outcome;
use crate::error::Result;
use crate::lang::message;

pub fn read(text: &str) -> Result<Table> {
    let mut table = Table::read_as(message!("part-read-brackets"));
    let mut doubt = Ok(());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let mut has_positions = false;
        let mut outside = String::new();
        for piece in line.split_inclusive(')') {
            let is_position = |inside: &str| {
                inside.contains([',', ';', '|']) && inside.chars().all(|c| c.is_ascii_digit() || " ,;|)".contains(c))
            };
            let (before, position) =
                piece.rsplit_once('(').filter(|(_, inside)| is_position(inside)).unwrap_or((piece, ""));
            outside += before;
            if !position.is_empty() {
                has_positions = true;
                outside.push(' ');
                let text = format!("({}", position.replace('|', ","));
                table.push(&[Field { role: Role::Heap, line: number, text: &text }])?;
            }
        }
        let rest = Line { number, cells: vec![outside.trim().into()], is_comment: false };
        doubt = doubt.and_then(|()| match has_positions {
            true => beside_positions(&rest),
            false => refuse_title_of_wins(&rest).and_then(|()| skipped(&rest)).map(|note| table.note(note)),
        });
    }
    if table.is_empty() { Ok(table) } else { doubt.map(|()| table) }
}

fn beside_positions(rest: &Line) -> Result<()> {
    let text = rest.text();
    if text.contains(|c: char| c.is_ascii_digit()) {
        let hint = message!("fix-write-pairs");
        return Err(at_line(rest, message!("error-unpaired-numbers"), hint));
    }
    refuse_wins(rest)?;
    // What stands before a colon names the list.
    let among = text.split_once(':').map_or(text.as_str(), |(_, list)| list);
    let is_mark = |word: &str| word.chars().count() == 1 && word != "a" && (is_outcome(word) || "+✓✗".contains(word));
    match among.split([' ', ',', ';']).find(|word| is_mark(word)) {
        Some(mark) => {
            let hint = message!("fix-add-header");
            Err(at_line(rest, message!("error-possible-verdict", mark = mark), hint))
        }
        None => Ok(()),
    }
}

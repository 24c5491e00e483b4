//! A table with one entry for each number, and why it repeats.

use crate::content::{Arrangement, Block, Cell, Table, enumeration, say};
use crate::explain::Voice;
use crate::solve::tactic::Repetition;

/// The numbers from `least` on above their `entries`, with the phrases of these keys as `headings`.
pub fn two_lines(headings: [&str; 2], least: u64, entries: Vec<Cell>, voice: &Voice) -> Block {
    let numbers: Vec<Cell> = (least..).take(entries.len()).map(Cell::from).collect();
    let line = |(key, cells): (&str, Vec<Cell>)| [say!(voice, key).into()].into_iter().chain(cells).collect();
    let arrangement = Arrangement::Bands(headings.into_iter().zip([numbers, entries]).map(line).collect());
    Block::Table(Box::new(Table::bare(arrangement, Vec::new())))
}

/// In the words of this `section` of the language files.
pub fn repetition(section: &str, Repetition { from, period, reach }: Repetition, voice: &Voice) -> Block {
    let window = |first: u64| match reach {
        ..3 => enumeration(voice.lang, "word.and", first..first + reach),
        _ => say!(voice, "word.from_to", low = first, high = first + reach - 1),
    };
    Block::Paragraph(say!(
        voice,
        &format!("{section}.repeat{}", if reach == 1 { "_of_one" } else { "" }),
        reach = reach,
        ready = from + reach,
        earlier = window(from),
        later = window(from + period),
        from = from,
        period = period
    ))
}

//! Notes on where a block differs from the first rows of its game.

use super::advice::Entry;
use crate::content::{Note, Text, enumeration, say};
use crate::lang::Lang;
use crate::solve::BlockRow;

/// How the first heaps of a residue depart from its row.
#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    None,
    /// For k = 0 the outcome is the same, but the takes at these indices do not win or do not exist.
    Dropped(Vec<usize>),
    /// Anything else, as the text of a note.
    Other(Text),
}

impl Departure {
    /// `None` if it takes a note of its own to tell.
    pub fn without_words(row: &BlockRow) -> Option<Self> {
        let takes = &row.advice.takes;
        match row.exceptions.as_slice() {
            [] => Some(Self::None),
            [(heap, first)]
                if *heap == row.residue
                    && first.outcome == row.advice.outcome
                    && first.takes.iter().all(|take| takes.contains(take)) =>
            {
                Some(Self::Dropped((0..takes.len()).filter(|&index| !first.takes.contains(&takes[index])).collect()))
            }
            _ => None,
        }
    }

    pub fn of(row: &BlockRow, lang: Lang) -> Self {
        const LISTED: usize = 3;
        if let Some(departure) = Self::without_words(row) {
            return departure;
        }
        match row.exceptions.as_slice() {
            exceptions if exceptions.len() > LISTED => Self::Other(say!(lang, "note-from", n = row.from)),
            exceptions => {
                let cases = exceptions.iter().map(|(heap, advice)| match advice.takes.as_slice() {
                    [] => say!(lang, "note-outcome-at", outcome = advice.outcome, n = *heap),
                    takes => say!(
                        lang,
                        "note-takes-at",
                        n = *heap,
                        takes = enumeration(lang, "word-or", takes.iter().copied())
                    ),
                });
                Self::Other(say!(lang, "note-except", cases = Text::join(cases, "; ")))
            }
        }
    }
}

/// Marks each entry that has a departure, and returns the notes. Equal notes share a mark.
pub fn annotate(lang: Lang, mut entries: Vec<(&mut Entry, Departure)>) -> Vec<Note> {
    let partial: Vec<(usize, &[usize])> = entries
        .iter()
        .filter_map(|(entry, departure)| match departure {
            Departure::Dropped(dropped) if dropped.len() < entry.takes.len() => {
                Some((entry.takes.len(), dropped.as_slice()))
            }
            _ => None,
        })
        .collect();
    let always_the_second = partial.len() > 1 && partial.iter().all(|&case| case == (2, &[1]));
    let mut notes: Vec<Note> = Vec::new();
    for (entry, departure) in &mut entries {
        let text = match departure {
            Departure::None => continue,
            Departure::Other(text) => text.clone(),
            Departure::Dropped(dropped) if dropped.len() == entry.takes.len() => say!(lang, "note-dropped"),
            Departure::Dropped(_) if always_the_second => say!(lang, "note-second-dropped"),
            Departure::Dropped(dropped) => {
                let takes = enumeration(lang, "word-and", dropped.iter().map(|&index| &entry.takes[index]));
                say!(lang, "note-takes-dropped", count = dropped.len() as u64, takes = takes)
            }
        };
        let index = notes.iter().position(|note| note.text == text).unwrap_or_else(|| {
            notes.push(Note { mark: mark(notes.len()), text });
            notes.len() - 1
        });
        entry.mark = Some(notes[index].mark.clone());
    }
    notes
}

/// A number or a bare letter as a mark would read as an exponent of the take before it.
fn mark(index: usize) -> String {
    match index.checked_sub(2) {
        None => "*".repeat(index + 1),
        Some(letter) => char::from(b'a' + (letter % 26) as u8).to_string().repeat(letter / 26 + 1) + ")",
    }
}

//! Decides whether a column, a row or a line may stay unread while the rest of a table passes.

use super::Role;
use super::layout::at_line;
use super::sheet::Line;
use super::values::{self, is_numeric, is_outcome};
use crate::error::{Result, shortened};
use crate::lang::{Message, message};
use crate::solve::Outcome;

const WIN_STEMS: &[&str] = &["win", "won", "gewinn", "gewonnen", "sieg"];
const LOSS_STEMS: &[&str] = &["los", "verlust", "verlor", "verlier"];
/// Other beginnings of words by which a heading speaks of a position or its value.
const SUBJECT_STEMS: &[&str] = &[
    "who", "wer", "player", "spieler", "heap", "pile", "haufen", "rank", "rang", "grundy", "nim", "move", "zug", "züg",
    "take", "outcome", "result", "ausgang", "ergebnis", "answer", "antwort", "lösung", "position", "stellung",
];

fn mentions(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    text.split(|c: char| !c.is_alphabetic()).any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

fn speaks_of_outcomes(text: &str) -> bool {
    mentions(text, WIN_STEMS) || mentions(text, LOSS_STEMS)
}

/// What a label such as "Lost:" or "Gewinnstellungen" says of the positions after it. One that names a player is not clear.
pub fn verdict_of(label: &str) -> Option<Outcome> {
    const PLAYERS: &[&str] = &[
        "first", "second", "erste", "zweite", "anzieh", "nachzieh", "player", "spieler", "not", "nicht", "kein", "for",
        "für", "move", "zug", "züg", "take",
    ];
    let squeezed = label.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    match (
        mentions(label, WIN_STEMS) || squeezed.starts_with("npos"),
        mentions(label, LOSS_STEMS) || squeezed.starts_with("ppos"),
    ) {
        (is_won, is_lost) if is_won == is_lost || mentions(label, PLAYERS) => None,
        (is_won, _) => Some(Outcome::win_if(is_won)),
    }
}

/// Bare positions are checked as lost ones, so the words above them must not say otherwise.
pub fn refuse_title_of_wins(line: &Line) -> Result<()> {
    match mentions(&line.text(), LOSS_STEMS) {
        true => Ok(()),
        false => refuse_wins(line),
    }
}

/// Nor must the words among them.
pub fn refuse_wins(line: &Line) -> Result<()> {
    if mentions(&line.text(), WIN_STEMS) {
        let hint = message!("fix-add-outcome-column");
        return Err(at_line(line, message!("error-wins-among-positions"), hint));
    }
    Ok(())
}

/// Whether the first two words are a number and a value.
pub fn is_data<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    words.next().is_some_and(is_numeric) && words.next().is_some_and(|second| is_numeric(second) || is_outcome(second))
}

/// Whether another separator would make a row of `line`.
pub fn looks_like_a_row(line: &Line) -> bool {
    is_data(line.text().replace([',', ';', '|', '&', '(', ')'], " ").split_whitespace())
}

/// The note on a line that is no row.
pub fn skipped(line: &Line) -> Result<Message> {
    if !line.is_comment && looks_like_a_row(line) {
        let message = message!("error-row-does-not-fit");
        return Err(at_line(line, message, message!("fix-same-separator-and-columns")));
    }
    Ok(message!("notice-line-is-no-row", line = line.number, text = shortened(line.text().trim())))
}

/// What has been seen of a column, or a labelled row, that has no role.
#[derive(Default)]
pub struct Unread {
    heading: String,
    first_line: Option<u32>,
    filled: u64,
    has_values: bool,
    /// The first three different cells.
    distinct: Vec<String>,
    /// The last number, while the cells count up by one.
    count: Option<u64>,
}

impl Unread {
    pub fn new(heading: &str) -> Self {
        Self { heading: heading.to_owned(), ..Self::default() }
    }

    pub fn see(&mut self, line: u32, cell: &str) {
        if cell.is_empty() {
            return;
        }
        self.first_line.get_or_insert(line);
        self.count =
            cell.parse().ok().filter(|&next: &u64| self.filled == 0 || self.count == next.checked_sub(1) && next > 0);
        self.filled += 1;
        self.has_values = self.has_values || values::may_be_a_value(cell) || speaks_of_outcomes(cell);
        if self.distinct.len() < 3 && !self.distinct.iter().any(|known| known == cell) {
            self.distinct.push(cell.to_owned());
        }
    }

    /// The note on this column, or the reason why it cannot be left out. In a list of positions
    /// anything might be the verdict. `is_position_whole` says that no number of it can be missing.
    pub fn dismiss(&self, is_list: bool, is_position_whole: bool) -> Result<Option<Message>> {
        let heading = shortened(&self.heading);
        let Some(line) = self.first_line else {
            return Ok((!self.heading.is_empty()).then(|| message!("notice-empty-column", heading = heading)));
        };
        let may_number_rows =
            self.heading.is_empty() || matches!(Role::of(&self.heading), Some(Role::Serial | Role::Heap));
        if may_number_rows
            && (self.count.is_some() && self.filled >= 3 || is_position_whole && !self.heading.is_empty())
        {
            return Ok(None);
        }
        // Two names or two colours tell the winners as well as any usual mark.
        let has_two_marks = self.distinct.len() == 2 && self.distinct.iter().all(|cell| cell.split(' ').count() <= 2);
        let is_announced = speaks_of_outcomes(&self.heading) || mentions(&self.heading, SUBJECT_STEMS);
        if is_list || self.has_values || has_two_marks || is_announced {
            let message = match heading.is_empty() {
                true => message!("error-unclear-nameless-column"),
                false => message!("error-unclear-column", heading = heading),
            };
            let hint = message!("fix-name-heap-columns");
            return Err(crate::error::Error::new(message!("part-at-line", line = line, message = message)).hint(hint));
        }
        Ok(Some(match heading.is_empty() {
            true => message!("notice-unchecked-nameless-column"),
            false => message!("notice-unchecked-column", heading = heading),
        }))
    }
}

//! What has come of checking one file.

use crate::lang::{Message, message};
use crate::limits;

/// So many faulty or open cells of a file count towards the class's results.
const REMEMBERED: usize = 5_000;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The name that the file has in its field for it.
    pub pupil: Option<String>,
    /// Whether it is a blank table of nimpress's.
    pub is_assigned: bool,
    pub agreeing: u64,
    pub wrong_count: u64,
    /// For the first wrong cells: the line, what is true, and what it says.
    pub wrong: Vec<Message>,
    /// How many cells are still to be filled in.
    pub empty: u64,
    /// The positions whose cells are wrong, each with its fault, or else open.
    pub troubles: Vec<(Message, Option<Message>)>,
    /// How each table was read.
    pub readings: Vec<Message>,
    /// What was not checked.
    pub notes: Vec<Message>,
}

impl Findings {
    pub(super) fn is_empty(&self) -> bool {
        self.asked() == 0
    }

    pub fn asked(&self) -> u64 {
        self.agreeing + self.wrong_count + self.empty
    }

    /// The verdict on a table that is right as far as it is filled in.
    pub fn progress(&self) -> Message {
        message!("notice-file-incomplete", right = self.agreeing, empty = self.empty, count = self.asked())
    }

    pub(super) fn record(&mut self, line: u32, fault: Message) {
        self.wrong_count += 1;
        if self.wrong.len() < limits::LISTED_FINDINGS {
            self.wrong.push(message!("part-finding-at-line", line = line, finding = fault));
        }
    }

    pub(super) fn remember(&mut self, position: impl FnOnce() -> Message, fault: Option<&Message>) {
        if self.troubles.len() < REMEMBERED {
            self.troubles.push((position(), fault.cloned()));
        }
    }

    /// Adds what was found on the sheet of a workbook that has this name.
    pub(super) fn absorb(&mut self, other: Self, sheet: &str) {
        let on_sheet = |finding: &Message| message!("part-from-sheet", finding = finding, sheet = sheet);
        self.pupil = self.pupil.take().or(other.pupil);
        self.agreeing += other.agreeing;
        self.wrong_count += other.wrong_count;
        self.empty += other.empty;
        self.troubles.extend(other.troubles);
        self.readings.extend(other.readings.iter().map(on_sheet));
        let room = limits::LISTED_FINDINGS - self.wrong.len();
        self.wrong.extend(other.wrong.iter().take(room).map(on_sheet));
        self.notes.extend(other.notes.iter().map(|note| message!("part-in-sheet", sheet = sheet, message = note)));
    }
}

//! What a table says, position by position.

use super::Role;
use crate::error::Result;
use crate::lang::{Message, message};
use crate::limits;

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub role: Role,
    pub line: u32,
    pub text: &'a str,
}

/// The fields about one position.
pub type Entry<'a> = [Field<'a>];

struct Slot {
    role: Role,
    ends_entry: bool,
    line: u32,
    text_end: u32,
}

/// All cells share one text, so that a million rows fit in memory.
#[derive(Default)]
pub struct Table {
    text: String,
    slots: Vec<Slot>,
    rows: u64,
    /// The headings of the columns that hold the position.
    pub key_headings: Vec<(Role, String)>,
    /// The cells that are still to be filled in, and that have no entry.
    pub open_cells: u64,
    /// Whether its entries are the cells that a blank table has asked for, one each.
    pub is_assigned: bool,
    pub pupil: Option<String>,
    /// How it was read, for the user to see.
    pub reading: Option<Message>,
    /// What was left unread, for the user to see.
    pub notes: Vec<Message>,
}

impl Table {
    pub fn read_as(reading: Message) -> Self {
        Self { reading: Some(reading), ..Self::default() }
    }

    pub fn push(&mut self, entry: &Entry<'_>) -> Result<()> {
        for (index, &Field { role, line, text }) in entry.iter().enumerate() {
            self.text += text;
            self.slots.push(Slot {
                role,
                line,
                ends_entry: index + 1 == entry.len(),
                text_end: self.text.len() as u32,
            });
        }
        self.rows += 1;
        limits::at_most(self.slots.len() as u64, limits::CHECKED_CELLS, "or-more-cells", message!("fix-split-table"))?;
        limits::at_most(self.rows, limits::CHECKED_ROWS, "or-more-rows", message!("fix-split-table"))
    }

    pub fn note(&mut self, note: Message) {
        match self.notes.len().cmp(&limits::LISTED_FINDINGS) {
            std::cmp::Ordering::Less => self.notes.push(note),
            std::cmp::Ordering::Equal => self.notes.push(message!("notice-further-notes")),
            std::cmp::Ordering::Greater => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        self.slots.iter().scan(0, |start, slot| {
            let text = &self.text[std::mem::replace(start, slot.text_end as usize)..slot.text_end as usize];
            Some(Field { role: slot.role, line: slot.line, text })
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = Vec<Field<'_>>> {
        let mut fields = self.fields();
        self.slots.split_inclusive(|slot| slot.ends_entry).map(move |slots| fields.by_ref().take(slots.len()).collect())
    }

    pub fn has(&self, role: Role) -> bool {
        self.slots.iter().any(|slot| slot.role == role)
    }

    /// Whether the table has nothing but positions, and so claims that each is lost.
    pub fn is_list(&self) -> bool {
        !self.slots.iter().any(|slot| slot.role.is_value())
    }
}

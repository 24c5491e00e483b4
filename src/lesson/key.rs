//! The answers of a class set: what the sheets share once, and a few lines for each.

use indexmap::IndexMap;

use super::stock::{Task, heading};
use crate::content::{Block, Text, enumeration, say};
use crate::lang::Lang;

struct Shared {
    title: Text,
    blocks: Vec<Block>,
    sheets: Vec<u64>,
}

#[derive(Default)]
pub struct Key {
    /// By the number of the task, and the stock from which it was drawn.
    shared: IndexMap<(u64, usize), Shared>,
    own: IndexMap<u64, Text>,
}

impl Key {
    pub fn add(&mut self, sheet: u64, stock: usize, task: &Task<'_>) {
        let shared = self.shared.entry((task.number, stock)).or_insert_with(|| Shared {
            title: Text::from(format!("{}. ", task.number)) + task.title,
            blocks: task.parts.iter().flat_map(|(_, part)| part.shared.clone()).collect(),
            sheets: Vec::new(),
        });
        shared.sheets.push(sheet);
        let own = self.own.entry(sheet).or_default();
        for (letter, part) in task.parts.iter().filter(|(_, part)| !part.answer.is_empty()) {
            let mark = if letter.is_empty() { ")" } else { letter };
            own.append(Text::from(if own.is_empty() { "" } else { " \u{a0} " }));
            own.append(Text::from(format!("{}{mark}", task.number)).strong_if(true) + "\u{a0}" + &part.answer);
        }
    }

    /// The first two sheets whose exercises are the same.
    pub fn twins(&self) -> Option<(u64, u64)> {
        let mut seen = std::collections::HashMap::new();
        self.own.iter().find_map(|(&sheet, answers)| Some((seen.insert(answers.plain(), sheet)?, sheet)))
    }

    pub fn blocks(&self, lang: Lang) -> Vec<Block> {
        let mut blocks = vec![Block::Key];
        for shared in self.shared.values().filter(|shared| !shared.blocks.is_empty()) {
            blocks.extend((blocks.len() == 1).then(|| heading(2, say!(lang, "key-shared"))));
            let some = (shared.sheets.len() < self.own.len()).then(|| {
                say!(lang, "key-on-sheets", numbers = enumeration(lang, "word-and", shared.sheets.iter().copied()))
            });
            blocks.push(heading(3, Text::join([shared.title.clone()].into_iter().chain(some), " ")));
            blocks.extend(shared.blocks.iter().cloned());
        }
        let lines = self.own.iter().filter(|(_, answers)| !answers.is_empty());
        let cases: Vec<(Text, Text)> = lines
            .map(|(&sheet, answers)| (say!(lang, "key-sheet", number = sheet).strong_if(true), answers.clone()))
            .collect();
        if !cases.is_empty() {
            let legend = Block::Paragraph(say!(lang, "key-legend"));
            blocks.extend([heading(2, say!(lang, "key-own")), legend, Block::Cases(cases)]);
        }
        blocks
    }
}

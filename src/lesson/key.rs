//! The answers of a class set: what the sheets share once, and a few lines for each.

use indexmap::IndexMap;

use super::stock::{Task, heading, lettered};
use crate::content::{Block, Inline, Text, enumeration, say};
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
    /// For each sheet, a line for each task.
    own: IndexMap<u64, Vec<Text>>,
}

impl Key {
    pub fn add(&mut self, sheet: u64, stock: usize, task: &Task<'_>) {
        let shared = self.shared.entry((task.number, stock)).or_insert_with(|| {
            let of_part = |(letter, part): &(String, &super::stock::Part)| {
                let mut blocks = part.shared.clone();
                if let Some(Block::Paragraph(first)) = blocks.first_mut() {
                    *first = lettered(letter, first.clone());
                }
                blocks
            };
            let title = Text::from(format!("{}. ", task.number)) + task.title;
            Shared { title, blocks: task.parts.iter().flat_map(of_part).collect(), sheets: Vec::new() }
        });
        shared.sheets.push(sheet);
        let answered = task.parts.iter().filter(|(_, part)| !part.answer.is_empty());
        let answers = Text::join(answered.map(|(letter, part)| lettered(letter, part.answer.clone())), " \u{a0} ");
        let line = (!answers.is_empty()).then(|| lettered(&format!("{}.", task.number), answers));
        self.own.entry(sheet).or_default().extend(line);
    }

    /// `set` names the class set.
    pub fn blocks(&self, set: Text, lang: Lang) -> Vec<Block> {
        let about = say!(lang, "key-about", count = self.own.len() as u64);
        let mut blocks = vec![Block::Key];
        blocks.extend(
            [set.strong_if(true), about].into_iter().filter(|text| !text.plain().is_empty()).map(Block::Paragraph),
        );
        let shared = self.shared.values().filter(|shared| !shared.blocks.is_empty());
        for (index, shared) in shared.enumerate() {
            blocks.extend((index == 0).then(|| heading(2, say!(lang, "key-shared"))));
            let some = (shared.sheets.len() < self.own.len()).then(|| {
                say!(lang, "key-on-sheets", numbers = enumeration(lang, "word-and", shared.sheets.iter().copied()))
            });
            blocks.push(heading(3, Text::join([shared.title.clone()].into_iter().chain(some), " ")));
            blocks.extend(shared.blocks.iter().cloned());
        }
        let case = |(&sheet, lines): (&u64, &Vec<Text>)| {
            let all = lines.iter().cloned().reduce(|above, line| above + Text::from(Inline::Break) + line)?;
            Some((say!(lang, "key-sheet", number = sheet).strong_if(true), all))
        };
        let cases: Vec<(Text, Text)> = self.own.iter().filter_map(case).collect();
        if !cases.is_empty() {
            let legend = Block::Paragraph(say!(lang, "key-legend"));
            blocks.extend([heading(2, say!(lang, "key-own")), legend, Block::Cases(cases)]);
        }
        blocks
    }
}

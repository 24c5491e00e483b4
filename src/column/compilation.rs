//! Makes one document of parts of several: their ids are kept apart, and all is numbered anew.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;

use super::links::ids_in;
use crate::content::{Block, Document, Inline, Label};

#[derive(Default)]
pub struct Compilation {
    /// Those of every document so far, cited or not.
    footnotes: Vec<Vec<Block>>,
}

impl Compilation {
    /// `blocks` of `document`, with their highest headings at `level`, and each id as `renamed` has it.
    pub fn excerpt(
        &mut self,
        document: &Document,
        mut blocks: Vec<Block>,
        level: usize,
        renamed: &dyn Fn(&str) -> String,
    ) -> Vec<Block> {
        let offset = self.footnotes.len();
        let highest = blocks.iter().filter_map(Block::heading).map(|heading| heading.level).min().unwrap_or(2);
        let mut footnotes = document.footnotes.clone();
        for blocks in [&mut blocks].into_iter().chain(&mut footnotes) {
            Block::visit_all(blocks, &mut |block| match block {
                Block::Heading(heading) | Block::Section { heading, .. } => {
                    heading.level = heading.level.saturating_sub(highest) + level;
                    (heading.id, heading.has_own_id) = (renamed(&heading.id), true);
                }
                Block::Table(table) => table.label.iter_mut().for_each(|label| label.id = renamed(&label.id)),
                Block::Figure(figure) => {
                    figure.id = renamed(&figure.id);
                    figure.label.iter_mut().for_each(|label| label.id = renamed(&label.id));
                }
                _ => {}
            });
            Block::visit_inlines(blocks, &mut |inline| match inline {
                Inline::Footnote(number) => *number += offset,
                Inline::Reference(label) => label.id = renamed(&label.id),
                Inline::Link(link) if link.url.starts_with('#') => link.url = format!("#{}", renamed(&link.url[1..])),
                _ => {}
            });
        }
        self.footnotes.append(&mut footnotes);
        blocks
    }

    /// Numbers `parts`, and gives `document` their footnotes and images. What refers to a missing part becomes mere text.
    pub fn finish(self, parts: &mut [Vec<Block>], document: &mut Document) {
        let mut labels: HashMap<String, Label> = HashMap::new();
        let mut counts = [0; 2];
        for part in parts.iter_mut() {
            Block::visit_all(part, &mut |block| {
                let (label, count) = match block {
                    Block::Table(table) => (table.label.as_mut(), &mut counts[0]),
                    Block::Figure(figure) => (figure.label.as_mut(), &mut counts[1]),
                    _ => return,
                };
                let Some(label) = label else { return };
                *count += 1;
                label.number = *count;
                labels.insert(label.id.clone(), label.clone());
            });
        }
        let ids: IndexSet<String> = parts.iter().flat_map(|part| ids_in(part)).collect();
        let mut cited = IndexSet::new();
        let mut resolve = |blocks: &mut [Block], cited: &mut IndexSet<usize>| {
            Block::visit_inlines(blocks, &mut |inline| match inline {
                Inline::Footnote(number) => *number = cited.insert_full(*number).0 + 1,
                Inline::Reference(label) => match labels.get(&label.id) {
                    Some(target) => **label = target.clone(),
                    None => *inline = Inline::Plain(label.title(document.lang)),
                },
                Inline::Link(link) if link.url.strip_prefix('#').is_some_and(|id| !ids.contains(id)) => {
                    *inline = Inline::Plain(link.text.plain());
                }
                Inline::Image(image) => document.images.push(Arc::clone(image)),
                _ => {}
            });
        };
        parts.iter_mut().for_each(|part| resolve(part, &mut cited));
        // Footnotes may cite further footnotes.
        let mut footnotes = Vec::new();
        while let Some(&number) = cited.get_index(footnotes.len()) {
            let mut note = self.footnotes[number - 1].clone();
            resolve(&mut note, &mut cited);
            footnotes.push(note);
        }
        document.footnotes = footnotes;
    }
}

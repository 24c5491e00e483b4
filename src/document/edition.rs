//! Cuts an edition from a draft, then numbers it and resolves its references.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;

use super::markdown::Draft;
use super::outline;
use crate::content::{Block, Document, Inline, Label, Numbered};
use crate::error::{Error, Result};
use crate::lang::message;
use crate::limits::ID_LENGTH;
use crate::template::SourceText;

crate::named::named_enum! {
    /// Which parts of a document are published.
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum Edition as "edition" {
        /// Without the solution, with a game for two in place of that against the computer, and with the blanks left empty.
        Problem = "problem",
        /// Everything.
        #[default]
        Solution = "solution",
        /// The problem under the document's name, and the solution beside it.
        Both = "both",
    }
}

/// Fills `document`, which has its title, with the blocks of one edition of `draft`.
pub fn finish(mut document: Document, mut draft: Draft, is_problem: bool, source: &SourceText) -> Result<Document> {
    let mut ids = Ids::of_author(&draft.ids, source)?;
    document.blocks = outline::nest(std::mem::take(&mut draft.blocks));
    let linked: HashSet<&str> = draft.citations.iter().filter_map(|(name, _)| name.strip_prefix('#')).collect();
    Block::visit_all(&mut document.blocks, &mut |block| {
        if let Block::Heading(heading) | Block::Section { heading, .. } = block
            && !heading.has_own_id
        {
            heading.id = ids.unused(&outline::slug(&heading.text));
            heading.has_own_id = linked.contains(heading.id.as_str());
        }
    });
    // The whole document is resolved first, so that a slip in the solution shows a month early.
    let whole = resolve(document.clone(), &draft, ids.clone(), source, false)?;
    if !is_problem {
        return Ok(whole);
    }
    resolve(document.without_solutions(), &draft, ids, source, true)
}

/// The ids in use, in lower case, because they become file names.
#[derive(Clone)]
struct Ids(HashSet<String>);

impl Ids {
    fn of_author(given: &[(String, Range<usize>)], source: &SourceText) -> Result<Self> {
        let mut ids = HashSet::new();
        for (id, place) in given {
            let is_valid =
                id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') && (1..=ID_LENGTH).contains(&id.len());
            let error = if !is_valid {
                Error::new(message!("error-invalid-id", id = id)).hint(message!("fix-id-letters", limit = ID_LENGTH))
            } else if !ids.insert(id.to_lowercase()) {
                Error::new(message!("error-duplicate-id", id = id)).hint(message!("fix-give-own-id"))
            } else {
                continue;
            };
            return Err(source.blame(error, place.clone()));
        }
        Ok(Self(ids))
    }

    fn unused(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        // After the first few, jump ahead, so that thousands of equal headings take no quadratic time.
        let mut suffixes = (1..10).chain(self.0.len()..);
        while !self.0.insert(id.to_lowercase()) {
            id = format!("{wanted}-{}", suffixes.next().unwrap_or_default());
        }
        id
    }
}

/// Numbers the tables and figures. Returns each id, with its label unless it is a heading's.
fn number(blocks: &mut [Block], ids: &mut Ids) -> HashMap<String, Option<Label>> {
    let mut targets = HashMap::new();
    let (mut tables, mut figures, mut drawings) = (0, 0, 0);
    let mut assign = |label: &mut Label, count: &mut usize, stem: &str| {
        *count += 1;
        label.number = *count;
        if label.id.is_empty() {
            label.id = ids.unused(&format!("{stem}-{count}"));
        }
        label.clone()
    };
    Block::visit_all(blocks, &mut |block| {
        let label = match block {
            Block::Table(table) => table.label.as_mut().map(|label| assign(label, &mut tables, "table")),
            Block::Figure(figure) => {
                let label = figure.label.as_mut().map(|label| assign(label, &mut figures, "figure"));
                let mut unnumbered = Label { id: figure.id.clone(), kind: Numbered::Figure, number: 0 };
                figure.id = label.clone().unwrap_or_else(|| assign(&mut unnumbered, &mut drawings, "drawing")).id;
                label
            }
            _ => None,
        };
        targets.extend(block.heading().map(|heading| (heading.id.clone(), None)));
        targets.extend(label.map(|label| (label.id.clone(), Some(label))));
    });
    targets
}

/// `absence` says why a target is missing that the whole document has.
fn resolve(
    mut document: Document,
    draft: &Draft,
    mut ids: Ids,
    source: &SourceText,
    is_problem: bool,
) -> Result<Document> {
    outline::level(&mut document.blocks);
    let targets = number(&mut document.blocks, &mut ids);
    let dangling = |id: &str, what: &str, needs_number: bool, place: Option<&Range<usize>>| {
        let mut known: Vec<&String> =
            targets.iter().filter(|(_, label)| label.is_some() || !needs_number).map(|(id, _)| id).collect();
        known.sort();
        let error = match is_problem {
            true => Error::new(message!("error-reference-into-solution", id = id)).hint(message!("fix-move-reference")),
            false if targets.contains_key(id) => Error::new(message!("error-reference-to-heading", id = id))
                .hint(message!("fix-link-to-heading", id = id)),
            false => Error::unknown(what, id, &known),
        };
        source.blame(error, place.cloned().unwrap_or_default())
    };
    let mut cited: IndexSet<&str> = IndexSet::new();
    let mut images = Vec::new();
    let mut fault = None;
    // Footnotes may cite further footnotes, so they are worked off as a queue.
    let mut current = std::mem::take(&mut document.blocks);
    let mut finished: Vec<Vec<Block>> = Vec::new();
    loop {
        let mut visit = |inline: &mut Inline| match inline {
            Inline::Reference(label) => match targets.get(&label.id) {
                Some(Some(target)) => **label = target.clone(),
                _ => drop(fault.get_or_insert_with(|| {
                    dangling(&label.id, "table-or-figure", true, Some(&draft.citations[label.number].1))
                })),
            },
            Inline::Link(link) if link.url.strip_prefix('#').is_some_and(|id| !targets.contains_key(id)) => {
                let place = draft.citations.iter().find(|(name, _)| *name == link.url).map(|(_, place)| place);
                fault.get_or_insert_with(|| dangling(&link.url[1..], "id", false, place));
            }
            Inline::Footnote(number) => *number = cited.insert_full(&draft.citations[*number].0[1..]).0 + 1,
            Inline::Image(image) => images.push(Arc::clone(image)),
            _ => {}
        };
        Block::visit_inlines(&mut current, &mut visit);
        finished.push(current);
        let Some(label) = cited.get_index(finished.len() - 1) else { break };
        current = draft.footnotes.get(*label).cloned().unwrap_or_default();
    }
    document.footnotes = finished.split_off(1);
    document.blocks = finished.remove(0);
    document.images = images;
    fault.map_or(Ok(document), Err)
}

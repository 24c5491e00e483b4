//! The headings of a document: its title, their levels and their sections.

use crate::content::{Block, Inline, Text};

/// Removes and returns a first heading that is the only one of level 1.
pub fn take_title(blocks: &mut Vec<Block>) -> Option<Text> {
    let tops = blocks.iter().filter_map(Block::heading).filter(|heading| heading.level == 1).count();
    let Some(Block::Heading(heading)) = blocks.first_mut().filter(|_| tops == 1) else { return None };
    let mut is_fit = heading.level == 1 && !heading.has_own_id;
    heading.text.visit(&mut |inline| {
        is_fit &= !matches!(inline, Inline::Footnote(_) | Inline::Reference(_) | Inline::Image(_) | Inline::Link(_))
    });
    let title = is_fit.then(|| heading.text.clone())?;
    blocks.remove(0);
    Some(title)
}

/// Moves into each hint or solution all that follows it, up to a heading of its level or above.
pub fn nest(flat: Vec<Block>) -> Vec<Block> {
    let mut nested = Vec::new();
    let mut rest = flat.into_iter().peekable();
    while let Some(mut block) = rest.next() {
        if let Block::Section { heading, blocks, .. } = &mut block {
            let belongs = |next: &Block| next.heading().is_none_or(|next| next.level > heading.level);
            blocks.extend(std::iter::from_fn(|| rest.next_if(belongs)));
        }
        block.children_mut().iter_mut().for_each(|inner| *inner = nest(std::mem::take(inner)));
        nested.push(block);
    }
    nested
}

/// Makes the top level 2, and closes the gaps between levels, on which screen readers rely.
pub fn level(blocks: &mut [Block]) {
    let mut open: Vec<usize> = Vec::new();
    Block::visit_all(blocks, &mut |block| {
        if let Block::Heading(heading) | Block::Section { heading, .. } = block {
            open.retain(|&level| level < heading.level);
            open.push(heading.level);
            heading.level = open.len() + 1;
        }
    });
}

/// The id that GitHub gives a heading, so that the same links work in both places.
pub fn slug(text: &Text) -> String {
    let text = text.plain().to_lowercase().replace([' ', '\u{a0}'], "-");
    let slug: String = text.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').take(60).collect();
    if slug.is_empty() { "section".into() } else { slug }
}

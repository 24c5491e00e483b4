//! The author's own wording of a problem, for its class set.

use std::sync::Arc;

use crate::content::{Block, Inline, Text};
use crate::document::{self, Source};
use crate::limits::Limits;
use crate::solve::Solvers;

/// As the setting `problem` takes it: plain, with `$…$` for formulas.
fn as_setting(text: &Text) -> String {
    let mut typed = text.clone();
    typed.visit(&mut |inline| {
        if let Inline::Math(formula) | Inline::DisplayMath(formula) = inline {
            *inline = Inline::Plain(format!("${}$", formula.tex()));
        }
    });
    typed.plain()
}

fn paragraphs(block: &Block) -> Vec<String> {
    match block {
        Block::Paragraph(text) => vec![as_setting(text)],
        Block::List { items, .. } => items
            .iter()
            .map(|item| format!("• {}", item.iter().flat_map(paragraphs).collect::<Vec<_>>().join(" ")))
            .collect(),
        other => other.children().iter().flatten().flat_map(paragraphs).collect(),
    }
}

/// The setting `problem`, or else the text with which the problem edition begins. `None` if nimpress words the problem.
pub fn own(source: &Source, limits: Limits) -> Option<String> {
    let lang = source.front.lang.unwrap_or_default();
    let mut expanded = document::expand(source, lang, &Arc::new(Solvers::new(limits))).ok();
    if expanded.as_ref().is_none_or(|expanded| expanded.has_called("problem") || expanded.has_called("sheet")) {
        return source.front.problem.clone();
    }
    let blocks = expanded.as_mut()?.document(true).ok()?.blocks;
    let statement = blocks
        .iter()
        .skip_while(|block| matches!(block, Block::Heading(_)))
        .take_while(|block| block.heading().is_none());
    Some(statement.flat_map(paragraphs).collect::<Vec<_>>().join("\n\n")).filter(|text| !text.trim().is_empty())
}

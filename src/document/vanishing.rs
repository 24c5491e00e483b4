//! Finds the words that Markdown would drop without a trace.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::error::Error;
use crate::lang::message;

/// The error for the first such place in `markdown`, which was made of `source`.
pub fn first(markdown: &str, source: &str) -> Option<(Error, Range<usize>)> {
    let parser = Parser::new_ext(markdown, super::markdown::OPTIONS).into_offset_iter();
    let definitions = parser.reference_definitions().iter().filter(|(_, link)| is_a_word(&link.dest));
    let mut unused: HashMap<String, Range<usize>> =
        definitions.map(|(_, link)| (link.dest.to_string(), link.span.clone())).collect();
    // These are counted in the source, since a template may cite a footnote only for some parameters.
    let marks = footnote_marks(source);
    for (event, span) in parser {
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => drop(unused.remove(&*dest_url)),
            Event::Start(Tag::FootnoteDefinition(label)) if marks.get(&label.to_lowercase()) == Some(&1) => {
                let error =
                    Error::new(message!("error-unused-footnote")).hint(message!("fix-refer-to-footnote", name = label));
                return Some((error, span));
            }
            _ => {}
        }
    }
    let error = Error::new(message!("error-link-definition")).hint(message!("fix-escape-square-bracket"));
    Some((error, unused.into_values().min_by_key(|span| span.start)?))
}

/// As in `[Tip]: Backwards!`, which defines a link.
fn is_a_word(address: &str) -> bool {
    address.starts_with(char::is_alphanumeric) && !address.trim_end_matches('.').contains(['.', '/', ':', '#'])
}

/// How often `text` has each label of a footnote.
fn footnote_marks(text: &str) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for (label, _) in text.split("[^").skip(1).filter_map(|rest| rest.split_once(']')) {
        *counts.entry(label.to_lowercase()).or_default() += 1;
    }
    counts
}

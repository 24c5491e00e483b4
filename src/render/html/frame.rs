//! Puts what a column adds to a page into a layout, also into one that knows nothing of columns.

use serde_json::Value;

use super::LAYOUT;
use crate::error::Result;
use crate::render::theme;
use crate::template::{SourceText, Syntax};

/// Each part is HTML, and all are empty outside a column.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// For the element `head`: the feed, the tags for messengers, and the column's style.
    pub head: String,
    /// The way home.
    pub masthead: String,
    /// The page's tags and other formats, and how far it has come.
    pub status: String,
    pub neighbours: String,
    pub footer: String,
}

/// Whether `layout` prints the variable `name`.
fn inserts(layout: &str, name: &str) -> bool {
    let first_word = |value: &str| {
        value.trim_start_matches(['-', ' ']).split(|c: char| !c.is_alphanumeric() && c != '_').next() == Some(name)
    };
    layout.split("{{").skip(1).any(first_word)
}

impl Frame {
    /// Fills the author's `layout`, or else the bundled one. A part for which it has no place joins the body.
    pub(super) fn fill(&self, layout: Option<&SourceText>, mut variables: Value) -> Result<String> {
        let parts = [
            ("head", &self.head),
            ("masthead", &self.masthead),
            ("status", &self.status),
            ("neighbours", &self.neighbours),
            ("footer", &self.footer),
        ];
        let [head, masthead, status, neighbours, footer] = parts.map(|(name, part)| {
            variables[name] = part.as_str().into();
            if layout.is_some_and(|own| !inserts(&own.text, name)) { part.as_str() } else { "" }
        });
        let body = variables["body"].as_str().unwrap_or_default();
        // The tags of the head may be left out in HTML.
        let end_of_head = |page: &str| page.to_ascii_lowercase().find("</head>");
        let has_head = layout.is_none_or(|own| end_of_head(&own.text).is_some());
        variables["body"] =
            [if has_head { "" } else { head }, masthead, status, body, neighbours, footer].concat().into();
        let mut page = theme::fill(layout, LAYOUT, Syntax::BRACES, variables)?;
        if has_head && !head.is_empty() {
            page.insert_str(end_of_head(&page).unwrap_or(page.len()), head);
        }
        Ok(page)
    }
}

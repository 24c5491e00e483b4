//! From a source to a finished [`Document`].
//!
//! The template runs once. What it prints crosses Markdown as `tokens`, so that values stay text
//! and tables stay structured. Each edition then reads the Markdown, drops what it must not show,
//! and numbers the rest.

mod edition;
mod front_matter;
mod functions;
mod images;
mod inlines;
mod markdown;
mod outline;
mod page;
mod parameters;
mod secrets;
mod source;
mod tokens;

use std::sync::{Arc, Mutex, PoisonError};

pub use edition::Edition;
pub use front_matter::FrontMatter;
pub use parameters::{Setting, settable, variants};
pub use source::{REPORTS, Report, Source, read_text};
pub use tokens::caption;

use crate::content::{Document, Text};
use crate::error::Result;
use crate::lang::Lang;
use crate::solve::Solvers;
use crate::template::{self, Expansion, Syntax};
use functions::Functions;

use tokens::Tokens;

/// A source whose template has run.
pub struct Expanded<'a> {
    source: &'a Source,
    lang: Lang,
    expansion: Expansion,
    tokens: Tokens,
    pub warnings: Vec<String>,
}

/// Runs the template: solves its games and checks its claims.
pub fn expand<'a>(source: &'a Source, lang: Lang, solvers: &Arc<Solvers>) -> Result<Expanded<'a>> {
    let parameters = &source.front.params;
    let host = Arc::new(Mutex::new(Functions::new(source, lang, solvers)));
    let expansion = template::expand(&source.text, source.body_start, Syntax::BRACES, parameters, &host)?;
    let mut host = host.lock().unwrap_or_else(PoisonError::into_inner);
    let (warnings, tokens) = ([expansion.warnings.clone(), host.warnings()].concat(), std::mem::take(&mut host.tokens));
    Ok(Expanded { source, lang, expansion, tokens, warnings })
}

impl Expanded<'_> {
    /// The problem edition if `is_problem`, else the solution edition.
    pub fn document(&mut self, is_problem: bool) -> Result<Document> {
        let front = &self.source.front;
        let mut draft = markdown::read(self.source, self.lang, &self.expansion, &self.tokens, is_problem)?;
        self.warnings.append(&mut draft.warnings);
        if is_problem {
            let (expansion, tokens) = (&self.expansion, &self.tokens);
            let cover = secrets::Cover::of(&expansion.text, tokens);
            let inspection = secrets::Inspection {
                source: &self.source.text,
                expansion,
                tokens,
                cover,
                has_blanks: draft.has_blanks,
            };
            inspection.refuse_foreign_marks()?;
            self.warnings.extend(inspection.warnings());
        }
        let filled =
            |text: &Option<String>| text.as_deref().map(|text| Text::from(parameters::fill(text, &front.params)));
        let title = filled(&front.title).or_else(|| outline::take_title(&mut draft.blocks));
        let head = Document {
            lang: self.lang,
            title: title.filter(|title| !title.is_empty()).unwrap_or_else(|| self.source.name.as_str().into()),
            subtitle: filled(&front.subtitle).unwrap_or_default(),
            author: front.author.clone().unwrap_or_default(),
            date: front.date,
            contents: front.contents,
            ..Document::default()
        };
        edition::finish(head, draft, is_problem, &self.source.text)
    }
}

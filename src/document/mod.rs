//! From a source to a finished [`Document`].
//!
//! The template runs once. What it prints crosses Markdown as `tokens`, so that values stay text
//! and tables stay structured. `habits` makes plain CommonMark of it. Each edition then reads that Markdown, drops what it must not show,
//! and numbers the rest.

mod edition;
mod front_matter;
mod functions;
mod habits;
mod html;
mod images;
mod inlines;
mod lines;
mod markdown;
mod outline;
mod page;
mod parameters;
mod secrets;
mod sheets;
mod signs;
mod source;
mod tokens;
mod yaml;

use std::sync::{Arc, Mutex, PoisonError};

pub use edition::Edition;
pub use front_matter::FrontMatter;
pub use parameters::{Setting, variants};
pub use source::{REPORTS, Report, Source, check_name, read_text};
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
    markdown: habits::Markdown,
    tokens: Tokens,
    pub warnings: Vec<String>,
}

/// Runs the template: solves its games and checks its claims.
pub fn expand<'a>(source: &'a Source, lang: Lang, solvers: &Arc<Solvers>) -> Result<Expanded<'a>> {
    let parameters = &source.front.params;
    let host = Arc::new(Mutex::new(Functions::new(source, lang, solvers)));
    let expansion = template::expand(&source.text, source.body_start, Syntax::BRACES, parameters, &host)?;
    let mut host = host.lock().unwrap_or_else(PoisonError::into_inner);
    let mut tokens = std::mem::take(&mut host.tokens);
    let markdown = habits::normalise(&source.text, &expansion, lang, &mut tokens)?;
    let warnings =
        [source.front.warnings.clone(), expansion.warnings.clone(), host.warnings(), markdown.warnings.clone()]
            .concat();
    Ok(Expanded { source, lang, expansion, markdown, tokens, warnings })
}

impl Expanded<'_> {
    /// The problem edition if `is_problem`, else the solution edition.
    pub fn document(&mut self, is_problem: bool) -> Result<Document> {
        let front = &self.source.front;
        let mut draft = markdown::read(self, is_problem)?;
        self.warnings.append(&mut draft.warnings);
        if is_problem {
            let (expansion, tokens) = (&self.expansion, &self.tokens);
            let cover = secrets::Cover::of(&self.markdown, tokens);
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
        let is_id_free = draft.ids.iter().all(|(id, _)| !id.eq_ignore_ascii_case("cases"));
        let all_fit;
        (draft.blocks, all_fit) = sheets::arrange(std::mem::take(&mut draft.blocks), &head, is_problem, is_id_free);
        self.warnings.extend((!all_fit).then(|| {
            format!(
                "{}: a sheet may need more than two pages; shorten its text or leave a task out, and look at the print",
                self.source.text.name
            )
        }));
        edition::finish(head, draft, is_problem, &self.source.text)
    }
}

//! From a source to a finished [`Document`].
//!
//! The template runs once. What it prints crosses Markdown as `tokens`, so that values stay text
//! and tables stay structured. `habits` makes plain CommonMark of it. Each edition then reads that Markdown, drops what it must not show,
//! and numbers the rest.

mod cover;
mod edition;
mod foreign;
mod front_matter;
mod functions;
mod habits;
mod html;
mod images;
mod inlines;
mod lead_in;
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
mod vanishing;
mod yaml;

use std::sync::{Arc, Mutex, PoisonError};

pub use edition::Edition;
pub use front_matter::{FrontMatter, as_strict_toml};
#[cfg(feature = "cli")]
pub use front_matter::{date, toml_entries};
#[cfg(feature = "cli")]
pub use functions::Showcase;
#[cfg(feature = "cli")]
pub use images::load_image;
pub use parameters::{Setting, variants};
pub use secrets::Hidden;
#[cfg(feature = "cli")]
pub use source::{REPORTS, check_name};
pub use source::{Report, Source, read_text};
pub use tokens::caption;

use crate::content::{Block, Document, Text};
use crate::error::Result;
use crate::lang::{Lang, Message, message};
use crate::solve::Solvers;
use crate::template::{self, Expansion, Syntax};
use functions::Functions;

use tokens::Tokens;

/// A source whose template has run.
pub struct Expanded<'a> {
    pub source: &'a Source,
    lang: Lang,
    expansion: Expansion,
    markdown: habits::Markdown,
    tokens: Tokens,
    image_files: images::ImageFiles,
    functions: Arc<Mutex<Functions>>,
    /// Whether it may be a page that sets no problem. Its problem edition is still searched for a solution.
    pub may_hide_nothing: bool,
    /// Whether a date publishes its problem edition, which is then searched more strictly.
    pub is_unattended: bool,
    pub warnings: Vec<Message>,
}

/// Runs the template: solves its games and checks its claims.
pub fn expand<'a>(source: &'a Source, lang: Lang, solvers: &Arc<Solvers>) -> Result<Expanded<'a>> {
    let parameters = &source.front.params;
    let functions = Arc::new(Mutex::new(Functions::new(source, lang, solvers)));
    let expansion = template::expand(&source.text, source.body_start, Syntax::BRACES, parameters, &functions)?;
    let mut host = functions.lock().unwrap_or_else(PoisonError::into_inner);
    let mut tokens = std::mem::take(&mut host.tokens);
    markdown::admit(&expansion.text).map_err(|error| error.context(&source.text.name))?;
    let markdown = habits::normalise(&source.text, &expansion, lang, &mut tokens)?;
    if let Some((error, span)) = vanishing::first(&markdown.text, &source.text.text) {
        return Err(source.text.blame(error, expansion.map.source_span(markdown.map.source_span(span))));
    }
    let warnings = source.front.warnings.iter().cloned().chain(host.warnings()).collect();
    drop(host);
    Ok(Expanded {
        source,
        lang,
        expansion,
        markdown,
        tokens,
        image_files: Default::default(),
        functions,
        may_hide_nothing: false,
        is_unattended: false,
        warnings,
    })
}

impl Expanded<'_> {
    /// The title, and what the problem edition would leave out.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn survey(&self) -> Result<(String, Hidden)> {
        let mut draft = markdown::read(self, false)?;
        let title = self.title(&mut draft.blocks);
        let mut hidden = Hidden { has_blanks: draft.has_blanks, has_answers: draft.has_answers, ..Hidden::default() };
        hidden.note(&outline::nest(draft.blocks), false);
        Ok((title.plain(), hidden))
    }

    pub fn has_called(&self, function: &str) -> bool {
        self.functions.lock().unwrap_or_else(PoisonError::into_inner).has_called(function)
    }

    /// Whether the source states a game, or says who wins one.
    #[cfg(feature = "cli")]
    pub fn is_about_a_game(&self) -> bool {
        self.functions.lock().unwrap_or_else(PoisonError::into_inner).has_a_subject()
    }

    /// The game that the problem is about, if that can be told from what `statement` shows anyway.
    #[cfg(feature = "cli")]
    pub fn showcase(&self, statement: &str, needs_play: bool) -> Option<Showcase> {
        let cover = cover::Cover::of(&self.markdown, &self.tokens);
        let first_hidden = cover.solutions.iter().chain(&cover.hints).map(|section| section.start).min();
        let end = first_hidden.map_or(usize::MAX, |offset| self.expansion.map.source_offset(offset));
        self.functions.lock().unwrap_or_else(PoisonError::into_inner).showcase(end, statement, needs_play)
    }

    fn filled(&self, text: &Option<String>) -> Option<Text> {
        text.as_deref().map(|text| parameters::fill(text, &self.source.front.params).into())
    }

    /// A first heading that serves as the title is taken out of `blocks`.
    fn title(&self, blocks: &mut Vec<Block>) -> Text {
        let title = self.filled(&self.source.front.title).or_else(|| outline::take_title(blocks));
        title.filter(|title| !title.is_empty()).unwrap_or_else(|| self.source.name.as_str().into())
    }

    /// The problem edition if `is_problem`, else the solution edition.
    pub fn document(&mut self, is_problem: bool) -> Result<Document> {
        let front = &self.source.front;
        let mut draft = markdown::read(self, is_problem)?;
        self.warnings.append(&mut draft.warnings);
        if is_problem {
            let expansion = &self.expansion;
            let tokens = &self.tokens;
            let cover = cover::Cover::of(&self.markdown, tokens);
            let inspection = secrets::Inspection {
                source: &self.source.text,
                expansion,
                tokens,
                cover,
                may_lack_solution: draft.has_blanks || self.may_hide_nothing,
            };
            inspection.refuse_leaks()?;
            if self.is_unattended {
                self.warnings.extend(inspection.refuse_sequels()?);
            }
        }
        let head = Document {
            lang: self.lang,
            title: self.title(&mut draft.blocks),
            subtitle: self.filled(&front.subtitle).unwrap_or_default(),
            author: front.author.clone().unwrap_or_default(),
            date: front.date,
            contents: front.contents,
            ..Document::default()
        };
        let is_id_free = draft.ids.iter().all(|(id, _)| !id.eq_ignore_ascii_case("cases"));
        let all_fit;
        (draft.blocks, all_fit) = sheets::arrange(std::mem::take(&mut draft.blocks), &head, is_problem, is_id_free);
        self.warnings.extend((!all_fit).then(|| message!("warning-long-sheet").in_file(&self.source.text.name)));
        edition::finish(head, draft, is_problem, &self.source.text)
    }
}

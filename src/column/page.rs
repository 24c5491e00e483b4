//! One source as it stands on the day of a build.

use super::excerpts::{self, is_furniture, sections};
use super::links::Mentions;
use super::picture::picture_in;
use super::schedule::Timing;
use crate::content::column::{Entry, Hold, Picture, Stage};
use crate::content::{Block, Document, Inline, Role, Text, say};
use crate::document::{Edition, Expanded, Hidden, Showcase, Source};
use crate::error::{Error, Result};
use crate::figures::emblem;
use crate::lang::message;
use crate::press::{Version, versions};

/// A solution that has no other words than these is not written yet.
const PLACEHOLDERS: &str = "todo tbd xxx die lösung folgt kommt fehlt noch bald später demnächst in kürze hier \
    the solution to do will follow follows come coming soon later here";
/// One of more bytes is not searched for them.
const LONGEST_PLACEHOLDER: usize = 100;

/// How a source is to be cut.
pub struct Cut<'a> {
    pub name: &'a str,
    pub edition: Edition,
    /// Whether the calendar has chosen `edition`, which then gives way to what the source turns out to be.
    pub is_scheduled: bool,
    pub timing: Timing,
    /// Why a preview marks the page.
    pub mark: Option<Hold>,
    /// Whether an argument names the source by itself. Only then is a solution published before its day.
    pub is_named: bool,
    pub hidden: &'a Hidden,
    /// Whether a front page, a notice or a book shows parts of it.
    pub is_quoted: bool,
    /// Whether it may be the current problem.
    pub needs_play: bool,
}

pub struct Page {
    pub entry: Entry,
    pub edition: Edition,
    /// What is printed under its name.
    pub versions: Vec<Version>,
    /// The page without its solution. That of an article is the whole page. It is empty unless the page is quoted.
    pub problem: Document,
    /// Why `problem` may give the solution away, which is public by now.
    pub leak: Option<Error>,
    /// The game that it is about, if the front page needs it.
    pub showcase: Option<Showcase>,
    pub mentions: Mentions,
}

impl Cut<'_> {
    /// A page that sets no problem awaits no solution, and an unwritten solution is not announced as one.
    fn fitting_edition(&self, expanded: &mut Expanded<'_>) -> Result<Edition> {
        // A flag for a whole column is meant for its problems that are solved.
        let is_in_passing = self.timing.is_in_column && !self.is_named && !self.timing.is_pending;
        match self.edition {
            Edition::Problem if self.is_scheduled => self.before_its_day(expanded),
            _ if !self.is_scheduled && !is_in_passing => Ok(self.edition),
            _ if is_in_passing && self.hidden.is_empty() && !expanded.is_about_a_game() => Ok(Edition::Solution),
            Edition::Problem => Ok(Edition::Problem),
            Edition::Solution | Edition::Both => self.after_its_day(expanded),
        }
    }

    fn before_its_day(&self, expanded: &mut Expanded<'_>) -> Result<Edition> {
        let Source { front, text, body_start, .. } = expanded.source;
        expanded.is_unattended = true;
        let is_said = front.solution_date.is_some() || front.edition == Some(Edition::Problem);
        if is_said || self.hidden.has_a_solution() || self.timing.is_pending && !self.hidden.is_empty() {
            return Ok(Edition::Problem);
        }
        // A solution whose heading is not marked must not pass for news.
        if self.timing.is_pending {
            expanded.may_hide_nothing = !expanded.is_about_a_game();
            expanded.document(true)?;
            let is_a_question = text.text[*body_start..].contains('?');
            expanded.warnings.extend(is_a_question.then(|| message!("warning-question-is-news").in_file(&text.name)));
        }
        Ok(Edition::Solution)
    }

    fn after_its_day(&self, expanded: &mut Expanded<'_>) -> Result<Edition> {
        let is_long = self.hidden.passages.concat().len() > LONGEST_PLACEHOLDER;
        if self.hidden.headings.is_empty() || is_long || !is_unwritten(&expanded.document(false)?) {
            return Ok(self.edition);
        }
        expanded.warnings.push(message!("warning-solution-is-empty").in_file(&expanded.source.text.name));
        Ok(Edition::Problem)
    }

    fn stage(&self, edition: Edition, shown: &Document) -> Stage {
        let date = self.timing.solution_date;
        match edition {
            Edition::Solution if !self.hidden.has_a_solution() => Stage::Article,
            Edition::Solution => {
                let heading = sections(&shown.blocks, Role::Solution).into_iter().find_map(Block::heading);
                Stage::Solved { date, id: heading.map(|heading| heading.id.clone()) }
            }
            Edition::Problem | Edition::Both => Stage::Open(date.filter(|_| self.timing.is_pending)),
        }
    }
}

impl Page {
    pub fn of(expanded: &mut Expanded<'_>, cut: &Cut<'_>) -> Result<Self> {
        let edition = cut.fitting_edition(expanded)?;
        let versions = versions(edition, &mut |is_problem| expanded.document(is_problem))?;
        let shown = &versions[versions.len() - 1].document;
        let stage = cut.stage(edition, shown);
        let (problem, leak) = match stage {
            _ if !cut.is_quoted => (Document::default(), None),
            Stage::Article | Stage::Open(_) => (shown.clone(), None),
            Stage::Solved { .. } => expanded
                .document(true)
                .map_or_else(|leak| (shown.clone().without_solutions(), Some(leak)), |problem| (problem, None)),
        };
        let mentions = match edition {
            Edition::Problem if cut.timing.is_in_column => Mentions::of(&expanded.document(false)?, shown),
            _ if cut.timing.is_in_column => Mentions::of(&versions[0].document, shown),
            _ => Mentions::default(),
        };
        let mut statement = excerpts::statement(&problem);
        let summary = excerpts::summary(&statement, &problem);
        let picture = picture_in(&mut statement);
        let needs_play = cut.needs_play && !statement.iter().any(|block| matches!(block, Block::Play(_)));
        let is_shown_off = cut.is_quoted && (cut.needs_play || picture.is_none());
        let showcase = is_shown_off.then(|| expanded.showcase(&summary, needs_play)).flatten();
        let of_game = showcase.as_ref().map(|showcase| showcase.picture.clone());
        let drawn = || Picture::Drawn(of_game.unwrap_or_else(|| emblem::of_page(stage != Stage::Article)));
        let entry = Entry {
            folder: format!("{}/{}", shown.lang, cut.name),
            name: cut.name.to_owned(),
            lang: shown.lang,
            title: shown.title.clone(),
            author: shown.author.clone(),
            summary,
            date: shown.date,
            tags: expanded.source.front.tags.clone(),
            picture: picture.unwrap_or_else(drawn),
            stage,
            hold: cut.mark,
        };
        let mut page = Self { entry, edition, versions, problem, leak, showcase, mentions };
        page.announce(cut);
        Ok(page)
    }

    /// Marks a preview, and says when the solution comes. A class set has no room for that.
    fn announce(&mut self, &Cut { timing, is_named, .. }: &Cut<'_>) {
        let Entry { lang, hold, stage, .. } = &self.entry;
        let promise = stage
            .promise(*lang)
            .filter(|_| self.edition == Edition::Problem && (timing.is_pending || timing.is_in_column));
        let is_shown_early = !is_named && self.edition != Edition::Problem && *stage != Stage::Article;
        let early = timing.solution_date.filter(|_| timing.is_pending && is_shown_early);
        let early = early.map(|date| say!(*lang, "column-is-early", date = date.in_words(*lang)));
        let mark: Option<Text> = hold.map(|hold| hold.mark(*lang)).or(early);
        for Version { document: Document { blocks, .. }, .. } in &mut self.versions {
            if !blocks.iter().any(|block| matches!(block, Block::Sheet(_))) {
                blocks.extend(promise.clone().map(|promise| Block::Paragraph(promise.strong_if(true))));
            }
            blocks.splice(0..0, mark.clone().map(|mark| Block::Quote(vec![Block::Paragraph(mark.strong_if(true))])));
        }
    }

    /// The whole page, once its solution is public.
    pub fn solution(&self) -> Option<&Document> {
        matches!(self.entry.stage, Stage::Solved { .. }).then(|| &self.versions[0].document)
    }
}

/// Whether the solution sections of `whole` are empty, or only say that they are still to come.
fn is_unwritten(whole: &Document) -> bool {
    let is_placeholder = |block: &Block| match block {
        Block::Paragraph(text) => {
            let is_only_words = text.0.iter().all(|inline| matches!(inline, Inline::Plain(_) | Inline::Styled(..)));
            let text = text.plain().to_lowercase();
            let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            is_only_words && words.all(|word| PLACEHOLDERS.split(' ').any(|known| known == word))
        }
        other => is_furniture(other) || matches!(other, Block::Heading(_)),
    };
    sections(&whole.blocks, Role::Solution).iter().flat_map(|section| section.children()).flatten().all(is_placeholder)
}

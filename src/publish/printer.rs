//! From the job for one document to its files.

use std::path::PathBuf;

use super::batch::Job;
use super::record::{Entry, Record};
use super::release::{self, Choice};
use super::{Build, Installed, Publication};
use crate::column::{self, Cut, Links, Needs, Page};
use crate::content::column::{ROOT, Stage};
use crate::content::{Block, Document};
use crate::document::{Hidden, Source};
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, message};
use crate::press::{Addresses, Placement, Printed, Setup, located};
use crate::render::Format;
use crate::render::html::Frame;

/// A statement of more characters is set too small to read on a wall.
const LONGEST_NOTICE: usize = 3_000;

pub struct Printer<'a> {
    pub build: &'a Build,
    /// Its formats are without the notice.
    pub setup: &'a Setup<'a>,
    pub programs: &'a Installed,
    pub record: &'a Record,
}

/// A document whose edition is cut, and whose links still lead to sources.
pub struct Prepared {
    pub page: Page,
    /// All that it gets.
    pub formats: Vec<Format>,
    entry: Entry,
    choice: Choice,
    hidden: Hidden,
    pub warnings: Vec<Message>,
    pub needs: Needs,
}

impl Prepared {
    pub fn resolve(&mut self, job: &Job, links: &Links) -> Result<()> {
        let source = &job.source;
        let Page { versions, problem, mentions, .. } = &mut self.page;
        links.check(source, mentions)?;
        let folder = job.folder() + "/";
        let mut documents = versions.iter_mut().map(|version| &mut version.document).chain([problem]);
        documents
            .try_for_each(|document| links.resolve(document, source, &folder, job.column.is_some(), &mut self.needs))
    }
}

impl Printer<'_> {
    /// `is_quoted` and `needs_play` are those of [`Cut`].
    pub fn prepare(&self, job: &Job, is_quoted: bool, needs_play: bool) -> Result<Prepared> {
        let build = self.build;
        let folder = job.folder();
        let mut expanded = self.setup.expand(&job.source, job.lang)?;
        let (title, hidden) = expanded.survey()?;
        let mut entry = Entry {
            title: title + &job.mark().map(|hold| format!(" ({})", hold.word(job.lang))).unwrap_or_default(),
            date: job.source.front.date.map(|date| date.to_string()),
            source: job.origin.recorded(&build.out),
            batch: job.origin.batch.clone(),
            lang_by_flag: job.origin.lang_by_flag,
            edition: None,
            stated_edition: job.source.front.edition,
            source_hash: job.origin.source_hash.clone(),
            settings: job.origin.settings.clone(),
            is_of_column: false,
        };
        let choice = release::scheduled(build, job).unwrap_or_else(|| {
            release::choose(build, self.record, &release::Page { folder: &folder, entry: &entry, hidden: &hidden })
        });
        let kept_formats = if build.prune { Vec::new() } else { self.record.formats_of(&folder) };
        let mut formats = [&self.setup.options.formats[..], &kept_formats].concat();
        formats.extend(build.formats.contains(&Format::Notice).then_some(Format::Notice));
        let cut = Cut {
            name: &job.name,
            edition: choice.edition(),
            is_scheduled: matches!(choice, Choice::Scheduled(_)),
            timing: job.timing,
            mark: job.mark(),
            is_named: job.is_named,
            hidden: &hidden,
            is_quoted: is_quoted || formats.contains(&Format::Notice),
            needs_play,
        };
        let page = Page::of(&mut expanded, &cut).map_err(|error| self.with_reason(error, choice, job))?;
        let mut warnings = expanded.warnings;
        if formats.contains(&Format::Notice)
            && (page.leak.is_some() || page.entry.stage == Stage::Article && !job.is_named)
        {
            formats.retain(|format| *format != Format::Notice);
            let leak = page.leak.as_ref().map(|leak| message!("warning-no-notice", reason = leak.reason()));
            warnings.extend(leak.map(|warning| warning.in_file(&job.source.text.name)));
        }
        entry.edition = Some(page.edition);
        let choice =
            if cut.is_scheduled || page.edition != choice.edition() { Choice::Scheduled(page.edition) } else { choice };
        Ok(Prepared { page, formats, entry, choice, hidden, warnings, needs: Needs::default() })
    }

    /// A leak says why the page is a problem, if this build's flags do not.
    fn with_reason(&self, error: Error, choice: Choice, job: &Job) -> Error {
        match (choice, job.timing.solution_date) {
            _ if !error.is_a_leak() => error,
            (Choice::Kept(_) | Choice::Presumed, _) => {
                error.context(message!("part-stays-problem", page = self.build.out.join(job.folder()).display()))
            }
            (Choice::Scheduled(_), Some(date)) => error.context(message!("part-problem-until", date = date)),
            _ => error,
        }
    }

    /// A source that is no page, such as the footer. Its links are resolved.
    ///
    /// It has no problem edition that could hold a solution back, and so may have one only if it says that it is solved.
    pub fn piece(
        &self,
        source: &Source,
        lang: Lang,
        is_solved: bool,
        links: &Links,
        needs: &mut Needs,
    ) -> Result<Document> {
        let mut expanded = self.setup.expand(source, lang)?;
        let (_, hidden) = expanded.survey()?;
        if !is_solved && hidden.has_a_solution() {
            let error =
                Error::leak(message!("error-solution-in-introduction")).hint(message!("fix-own-source-for-problem"));
            let mark = [".solution", "blank", "workspace"].into_iter().find(|mark| source.text.text.contains(mark));
            return Err(match mark {
                Some(mark) => located(error.caused_by(mark), source),
                None => error.context(&source.text.name),
            });
        }
        let mut document = expanded.document(false)?;
        links.resolve(&mut document, source, "", true, needs)?;
        Ok(document)
    }

    /// A document that needs nothing of the others but their names.
    pub fn print_alone(&self, job: &Job, links: &Links) -> Result<Publication> {
        let mut prepared = self.prepare(job, false, false)?;
        prepared.resolve(job, links)?;
        self.print(job, prepared, Frame::default(), links)
    }

    pub fn print(&self, job: &Job, prepared: Prepared, frame: Frame, links: &Links) -> Result<Publication> {
        let Prepared { page, mut formats, entry, choice, hidden, mut warnings, needs } = prepared;
        let url = job.column.as_ref().and_then(|column| column.url.as_deref());
        let addresses = Addresses { root: ROOT, url, has_links: needs.has_links };
        let has_notice = formats.contains(&Format::Notice);
        formats.retain(|format| *format != Format::Notice);
        let placement = Placement { kept_formats: &formats, frame, addresses };
        let mut printed = self.setup.print_versions(&job.source, &page.versions, &job.name, &placement)?;
        if has_notice {
            self.print_notice(job, &page, addresses, links, &mut printed)?;
        }
        let Printed { mut files, mut inputs, warnings: mut all_warnings, .. } = printed;
        all_warnings.append(&mut warnings);
        files.extend(needs.attachments);
        inputs.extend(self.layouts());
        Ok(Publication { folder: job.folder(), entry, choice, hidden, files, inputs, warnings: all_warnings })
    }

    /// The files that the flags name.
    pub fn layouts(&self) -> impl Iterator<Item = PathBuf> {
        [&self.build.css, &self.build.html_layout, &self.build.tex_layout].into_iter().flatten().cloned()
    }

    fn print_notice(
        &self,
        job: &Job,
        page: &Page,
        addresses: Addresses<'_>,
        links: &Links,
        printed: &mut Printed,
    ) -> Result<()> {
        let column = job.column.as_deref();
        let footer = column
            .map(|column| self.piece(&column.settings, job.lang, false, links, &mut Needs::default()))
            .transpose()?;
        let mut notice = column::notice(page, column, &footer.unwrap_or_default());
        let parts: [&mut Vec<Block>; 2] = [&mut notice.document.blocks, &mut notice.footer];
        parts.into_iter().chain(&mut notice.document.footnotes).for_each(|blocks| addresses.give(blocks, Format::Pdf));
        let (pdf, fault) = self.programs.notice(&notice).map_err(|error| located(error, &job.source))?;
        let name = Format::Notice.file_name(&job.name);
        printed.warn_of_browser(name.trim_end_matches(".pdf"), fault);
        printed.warnings.extend(addresses.url.is_none().then_some(message!("warning-notice-without-address")));
        printed.warnings.extend(
            (page.entry.summary.chars().count() > LONGEST_NOTICE).then(|| message!("warning-long-notice", name = name)),
        );
        printed.files.insert(name, pdf);
        Ok(())
    }
}

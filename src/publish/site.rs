//! The builds in which the pages know each other: that of a column, and that with a book.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use tiny_sort::stable::sort_by_key;

use super::batch::{Job, Plan};
use super::printer::{Prepared, Printer};
use super::{Delivery, Publication};
use crate::column::{self, Column, Links, Needs, Page, Timing};
use crate::content::column::{BOOK, FEED, FRONT_PAGE, Hold, Picture, Site};
use crate::content::{Block, Date, Document, Heading};
use crate::document::{Edition, Source};
use crate::error::{Error, Result};
use crate::input::Files;
use crate::lang::{Message, message};
use crate::press::{Addresses, Options, Placement, Setup, Version};
use crate::render::html::column::{Place, frame};
use crate::render::html::{self, Frame, natural_key};
use crate::render::{Format, Surroundings, feed, png};
use crate::solve::in_parallel;

/// Those in which there can be a book, the best for printing first.
pub const BOOK_FORMATS: [Format; 6] = [Format::Pdf, Format::Docx, Format::Html, Format::Md, Format::Tex, Format::Text];

/// What the pages of a build share.
struct Shared<'a> {
    printer: &'a Printer<'a>,
    column: Option<&'a Column>,
    site: Site,
    introduction: Document,
    footer: Document,
    /// Those of the introduction and the footer.
    needs: Needs,
}

pub fn deliver(printer: &Printer<'_>, plan: &Plan) -> Result<Delivery> {
    let column = plan.column.as_deref();
    let mut links = plan.links();
    let newest = plan.jobs.iter().filter(|job| job.mark().is_none()).filter_map(|job| job.source.front.date).max();
    let may_be_current = |job: &Job| column.is_some() && (job.timing.is_pending || job.source.front.date == newest);
    let mut prepared = in_parallel(&plan.jobs, "documents", |job| printer.prepare(job, true, may_be_current(job)))?;
    plan.jobs.iter().zip(&prepared).for_each(|(job, own)| links.learn(&job.source, &own.page.mentions));
    let mut warnings = if column.is_some() { foresee(printer, plan, &mut links)? } else { Vec::new() };
    plan.jobs.iter().zip(&mut prepared).try_for_each(|(job, own)| own.resolve(job, &links))?;

    let mut prepared: Vec<(&Job, Prepared)> = plan.jobs.iter().zip(prepared).collect();
    sort_by_key(&mut prepared, |(job, own)| (own.page.entry.date, natural_key(&job.name)));
    let pages: Vec<&Page> = prepared.iter().map(|(_, own)| &own.page).collect();
    let shared = Shared::of(printer, plan, &pages, &links)?;
    let (files, inputs) = shared.files(&pages, plan.today, &mut warnings)?;
    let needs = prepared.iter().map(|(_, own)| &own.needs).chain([&shared.needs]);
    let wanted: Vec<(String, Message)> = needs.flat_map(|needs| needs.other_files.clone()).collect();

    // Each page is dropped as soon as it is printed.
    let queue: Vec<_> = prepared.into_iter().enumerate().map(|entry| Mutex::new(Some(entry))).collect();
    let printed = in_parallel(&queue, "documents", |slot| {
        let taken = slot.lock().unwrap_or_else(PoisonError::into_inner).take();
        taken.map(|(index, (job, own))| shared.publication(index, job, own, &links)).transpose()
    })?;
    let mut delivery = Delivery { publications: printed.into_iter().flatten().collect(), files, inputs, warnings };
    let missing = wanted
        .into_iter()
        .filter(|(path, _)| !delivery.has(path) && !path.starts_with("../") && !printer.build.out.join(path).exists());
    let missing: Vec<Message> = missing.map(|(_, warning)| warning).collect();
    delivery.warnings.extend(missing);
    Ok(delivery)
}

/// Warns of the faults in pages that are still to come. They do not stop today's build, but would stop that of their day.
fn foresee(printer: &Printer<'_>, plan: &Plan, links: &mut Links) -> Result<Vec<Message>> {
    let coming: Vec<&Job> = plan.held_back.iter().filter(|job| job.timing.hold != Some(Hold::Draft)).collect();
    let tried = in_parallel(&coming, "documents", |job| Ok(printer.prepare(job, false, false)))?;
    for (job, prepared) in coming.iter().zip(&tried) {
        prepared.iter().for_each(|own| links.learn(&job.source, &own.page.mentions));
    }
    let warning = |(job, prepared): (&&Job, Result<Prepared>)| {
        let error = prepared.and_then(|mut own| own.resolve(job, links)).err()?;
        let name = &job.source.text.name;
        let warning = message!("warning-will-stop-build", date = job.source.front.date?, reason = error.reason());
        Some(match error.spots().find(|spot| spot.file == Some(name)) {
            Some(spot) => warning.in_file_at(name, spot.line_number),
            None => warning.in_file(name),
        })
    };
    Ok(coming.iter().zip(tried).filter_map(warning).collect())
}

impl<'a> Shared<'a> {
    fn of(printer: &'a Printer<'a>, plan: &'a Plan, pages: &[&Page], links: &Links) -> Result<Self> {
        let column = plan.column.as_deref();
        let front = column.map(|column| column.settings.front.clone()).unwrap_or_default();
        let lang = printer.build.lang.or(front.lang).or(pages.last().map(|page| page.entry.lang)).unwrap_or_default();
        let site = Site {
            lang,
            title: column.map_or_else(|| lang.word("column-book-title").into(), Column::title),
            subtitle: front.subtitle.unwrap_or_default(),
            author: front.author.unwrap_or_default(),
            url: column.and_then(|column| column.url.clone()),
            look: column.map(|column| column.look.clone()).unwrap_or_default(),
            entries: pages.iter().map(|page| page.entry.clone()).collect(),
        };
        let mut shared = Self {
            printer,
            column,
            site,
            introduction: Document::default(),
            footer: Document::default(),
            needs: Needs::default(),
        };
        let Some(column) = column else { return Ok(shared) };
        shared.footer = shared.piece(&column.settings, false, links)?;
        let timing = |source: &Source| Timing::of(&source.front, Some(column), plan.today);
        if let Some(source) =
            column.introduction.as_ref().filter(|source| timing(source).hold.is_none() || printer.build.drafts)
        {
            let is_solved = timing(source).edition(source.front.edition) == Some(Edition::Solution);
            shared.introduction = shared.piece(source, is_solved, links)?;
        }
        Ok(shared)
    }

    /// A title that only repeats the column's is dropped, and any other stays as a heading.
    fn piece(&mut self, source: &Source, is_solved: bool, links: &Links) -> Result<Document> {
        let mut document = self.printer.piece(source, self.site.lang, is_solved, links, &mut self.needs)?;
        if ![&self.site.title, &source.name].contains(&&document.title.plain()) {
            Block::visit_all(&mut document.blocks, &mut |block| {
                if let Block::Heading(heading) | Block::Section { heading, .. } = block {
                    heading.level += 1;
                }
            });
            let heading =
                Heading { level: 2, id: "column.title".into(), has_own_id: false, text: document.title.clone() };
            document.blocks.insert(0, Block::Heading(heading));
        }
        Ok(document)
    }

    fn frame(&self, place: Place<'_>) -> Result<Frame> {
        if self.column.is_none() {
            return Ok(Frame::default());
        }
        let mut footer = self.footer.blocks.clone();
        Addresses { root: place.root(), ..self.addresses() }.give(&mut footer, Format::Html);
        frame(&self.site, place, &footer)
    }

    /// Those of the files in the output folder itself.
    fn addresses(&self) -> Addresses<'_> {
        Addresses { root: "", url: self.site.url.as_deref(), has_links: true }
    }

    /// `index` is the page's place among the entries.
    fn publication(&self, index: usize, job: &Job, prepared: Prepared, links: &Links) -> Result<Publication> {
        let frame = self.frame(Place::Entry(index, &prepared.formats))?;
        let mut publication = self.printer.print(job, prepared, frame, links)?;
        publication.entry.is_of_column = self.column.is_some();
        let entry = &self.site.entries[index];
        let preview = self.site.url.as_ref().and_then(|_| match &entry.picture {
            Picture::Drawn(drawing) => png::preview(drawing),
            Picture::Photo(jpeg) => Some(jpeg.to_vec()),
        });
        publication.files.extend(preview.map(|picture| (entry.preview_name(), picture)));
        Ok(publication)
    }

    /// The book, the front page and the feed, and the author's files that went into them.
    fn files(&self, pages: &[&Page], today: Date, warnings: &mut Vec<Message>) -> Result<(Files, Vec<PathBuf>)> {
        let stand_in = Source::in_memory(BOOK, "", Files::new())?;
        let settings = self.column.map_or(&stand_in, |column| &column.settings);
        let mut files = self.book(pages, settings, warnings)?;
        let mut inputs = Vec::new();
        let Some(column) = self.column else { return Ok((files, inputs)) };
        let for_readers = [Format::Html, Format::Pdf, Format::Docx].into_iter();
        let book: Vec<Format> = for_readers.filter(|format| files.contains_key(&format.file_name(BOOK))).collect();
        let mut front = column::front(&self.site, pages, &self.introduction);
        let statement = front.current.iter_mut().map(|(_, statement)| statement);
        for blocks in statement.chain([&mut front.introduction]).chain(&mut front.document.footnotes) {
            self.addresses().give(blocks, Format::Html);
        }
        let description = column::summary(&self.introduction.blocks, &self.introduction);
        let surroundings = Surroundings { frame: self.frame(Place::Front(&description))?, ..Surroundings::default() };
        let styled = column.introduction.as_ref().unwrap_or(settings);
        let theme = self.printer.setup.theme_of(styled, &mut inputs)?;
        files.insert(FRONT_PAGE.into(), html::front(&self.site, &front, &book, &theme, &surroundings)?.into_bytes());
        files.insert(FEED.into(), feed::feed(&self.site, today)?);
        files.extend(self.needs.attachments.clone());
        inputs.extend(
            self.printer
                .layouts()
                .chain(styled.path.clone())
                .chain(column.look.logo.iter().map(|logo| logo.source.clone())),
        );
        inputs.extend(
            [&self.introduction, &self.footer]
                .into_iter()
                .flat_map(|piece| &piece.images)
                .map(|image| image.source.clone()),
        );
        Ok((files, inputs))
    }

    /// A column keeps its book up to date in the formats that it has, as a page does.
    fn book(&self, pages: &[&Page], settings: &Source, warnings: &mut Vec<Message>) -> Result<Files> {
        let Printer { build, setup, record, .. } = self.printer;
        let is_kept = |format: &Format| !build.prune && record.files.contains_key(&format.file_name(BOOK));
        let mut kept: Vec<Format> = BOOK_FORMATS.into_iter().filter(is_kept).collect();
        let mut asked: Vec<Format> =
            build.formats.iter().copied().filter(|format| build.book && BOOK_FORMATS.contains(format)).collect();
        if asked.is_empty() && kept.is_empty() {
            let error = Error::new(message!("error-no-format-for-book")).hint(message!("fix-name-book-format"));
            return if build.book { Err(error) } else { Ok(Files::new()) };
        }
        // With the default formats, LaTeX is left out where it cannot be written, as a kept format is.
        if build.formats == Options::default().formats {
            kept.extend(asked.extract_if(.., |format| *format == Format::Tex));
        }
        let [from, to] = self.column.map(|column| column.book_dates).unwrap_or_default();
        let is_within = |date: Date| from.is_none_or(|from| from <= date) && to.is_none_or(|to| date <= to);
        let pages: Vec<&Page> = pages.iter().copied().filter(|page| page.entry.date.is_none_or(is_within)).collect();
        let document = column::book(&self.site, &pages, &self.introduction);
        let options = Options { formats: asked, ..setup.options.clone() };
        let setup = Setup { options: &options, theme: setup.theme.clone(), ..**setup };
        let placement = Placement { kept_formats: &kept, frame: self.frame(Place::Book)?, addresses: self.addresses() };
        let printed = setup.print_versions(settings, &[Version { document, suffix: "" }], BOOK, &placement);
        let mut printed = printed.map_err(|error| error.context(BOOK))?;
        warnings.append(&mut printed.warnings);
        Ok(printed.files)
    }
}

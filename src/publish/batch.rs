//! Which documents a build consists of, and their names.

use std::collections::HashSet;
use std::sync::Arc;

use super::origin::{ANY_VALUE, Origin};
use super::sources::{Found, Sources};
use super::{Build, record};
use crate::column::{Column, Links, Timing};
use crate::content::Date;
use crate::content::column::Hold;
use crate::document::{Setting, Source, check_name, variants};
use crate::error::{Error, Result};
use crate::input;
use crate::lang::{Lang, message};
use crate::limits;

pub struct Plan {
    pub today: Date,
    pub jobs: Vec<Job>,
    /// The drafts, and the pages that are not due.
    pub held_back: Vec<Job>,
    /// The column that the build is of as a whole.
    pub column: Option<Arc<Column>>,
}

/// One document to build.
pub struct Job {
    /// Its front matter has the values of `--set`.
    pub source: Source,
    pub column: Option<Arc<Column>>,
    pub timing: Timing,
    /// Whether an argument names its source by itself.
    pub is_named: bool,
    pub lang: Lang,
    pub name: String,
    pub origin: Origin,
}

impl Job {
    /// Below the output folder.
    pub fn folder(&self) -> String {
        format!("{}/{}", self.lang, self.name)
    }

    /// Why it is built only for a preview.
    pub fn mark(&self) -> Option<Hold> {
        self.timing.hold.filter(|_| !self.is_named)
    }
}

impl Plan {
    /// All jobs, due or not.
    pub fn all(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().chain(&self.held_back)
    }

    /// A source of a column can link to its other pages, also if it is built without them.
    pub fn links(&self) -> Links {
        let mut links = Links::default();
        for (job, is_due) in
            self.jobs.iter().map(|job| (job, true)).chain(self.held_back.iter().map(|job| (job, false)))
        {
            links.add(&job.source, Some(format!("{}/{}", job.folder(), job.name)), job.timing.hold.filter(|_| !is_due));
        }
        let mut seen = HashSet::new();
        let columns = self.column.iter().chain(self.all().filter_map(|job| job.column.as_ref()));
        for column in columns.filter(|column| seen.insert(&column.folder)) {
            column.introduction.iter().for_each(|source| links.add(source, None, None));
            for source in column.sources.iter().filter(|_| self.column.is_none()) {
                let stem = format!("{}/{1}/{1}", source.front.lang.unwrap_or_default(), source.name);
                links.add(source, Some(stem), Timing::of(&source.front, Some(column), self.today).hold);
            }
        }
        links
    }

    /// The last day on which a page or a solution has appeared. Files without a date of their own carry it, so that they
    /// stay the same until the next.
    pub fn last_event(&self) -> Date {
        let dates = self.jobs.iter().flat_map(|job| [job.source.front.date, job.timing.solution_date]).flatten();
        dates.filter(|date| *date <= self.today).max().unwrap_or(self.today)
    }
}

pub fn plan(build: &Build, today: Date) -> Result<Plan> {
    let Sources { found, column, .. } = Sources::of(build)?;
    let settings = Setting::all(&build.settings, found.iter().map(|found| &found.source))?;
    let mut plan = Plan { today, jobs: Vec::new(), held_back: Vec::new(), column };
    let mut folders = HashSet::new();
    for Found { source, column, is_named } in found {
        let lang = build.lang.or(source.front.lang).unwrap_or_default();
        for variant in variants(&source.front, &settings)? {
            let stem = input::composed(build.name.as_ref().unwrap_or(&source.name));
            let name = stem.clone() + &variant.suffix;
            check_name(&name)?;
            if !folders.insert((lang, name.to_lowercase())) {
                return Err(Error::new(message!("error-documents-collide", folder = lang, name = name))
                    .hint(message!("fix-rename-one-source")));
            }
            let origin = Origin {
                source: source.path.clone().ok_or_else(|| source.name.clone()),
                batch: (stem != name).then_some(stem),
                lang_by_flag: source.path.is_some() && lang != source.front.lang.unwrap_or_default(),
                source_hash: source.path.as_ref().map(|_| record::hash(source.text.text.as_bytes())),
                settings: variant.settings.iter().map(recorded).collect(),
            };
            let timing = Timing::of(&variant.front, column.as_deref(), today);
            let source = Source { front: variant.front, ..source.clone() };
            let job = Job { source, column: column.clone(), timing, is_named, lang, name, origin };
            if job.mark().is_some() && !build.drafts { &mut plan.held_back } else { &mut plan.jobs }.push(job);
        }
        limits::at_most(folders.len() as u64, limits::PAGES, "documents-in-one-build", message!("fix-split-sources"))?;
    }
    Ok(plan)
}

/// A setting as the record has it.
fn recorded((key, value): &(String, Option<String>)) -> (String, String) {
    const DIGITS: usize = 8;
    let hash = value.as_ref().map(|value| record::hash(value.as_bytes())[..DIGITS].to_owned());
    (key.clone(), hash.unwrap_or_else(|| ANY_VALUE.into()))
}

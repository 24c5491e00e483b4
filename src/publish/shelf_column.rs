//! The studio's folder as a column: its schedule, and the build of its site.

use std::collections::BTreeMap;

use chrono::{DateTime, Local};
use serde_json::{Value, json};
use tiny_sort::stable::sort_by_key;

use super::shelf::{Shelf, version};
use super::{Account, Build, create_new, write_whole};
use crate::column::{self, Column, FILE_NAME, Timing};
use crate::content::Date;
use crate::content::column::{FRONT_PAGE, Hold};
use crate::document::{Edition, FrontMatter, Source};
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, message};
use crate::render::Format;
use crate::studio::faults::{described, plainly};
use crate::studio::settings::{self, Settings};
use crate::studio::title_of;

/// The folder of the site, within the studio's.
pub const SITE: &str = "site";
const SCHEDULE_KEYS: [&str; 3] = ["date", "solution_date", "draft"];

/// The values of the [`SCHEDULE_KEYS`], as text.
fn schedule_of(front: &FrontMatter) -> [String; 3] {
    let [date, solution_date] = [front.date, front.solution_date].map(|date| date.map(|date| date.to_string()));
    [date, solution_date, front.is_draft.then(|| "true".into())].map(Option::unwrap_or_default)
}

fn has_solution(source: &Source) -> bool {
    source.text.text[source.body_start..].contains("solution")
}

/// The days on which a page changes the site, each with whether its solution comes then.
fn events(source: &Source, timing: Timing) -> Vec<(Date, bool)> {
    let all = [(source.front.date, false), (timing.solution_date.filter(|_| has_solution(source)), true)];
    all.into_iter()
        .filter(|_| !source.front.is_draft)
        .filter_map(|(date, is_solution)| Some((date?, is_solution)))
        .collect()
}

fn standing(source: &Source, timing: Timing, lang: Lang) -> Message {
    let solution = events(source, timing).into_iter().find(|(_, is_solution)| *is_solution);
    match (timing.hold, solution) {
        (Some(Hold::Draft), _) => message!("plain-stands-as-draft"),
        (Some(Hold::Until(date)), _) => message!("plain-stands-until", date = date.in_words(lang)),
        _ if !has_solution(source) => message!("plain-stands-as-page"),
        _ if timing.edition(source.front.edition) != Some(Edition::Problem) => message!("plain-stands-solved"),
        (None, Some((date, _))) => message!("plain-stands-as-problem", date = date.in_words(lang)),
        (None, None) => message!("plain-stands-without-date"),
    }
}

impl Shelf {
    fn column(&self) -> Result<Option<Column>> {
        Column::is_at(&self.0)?.then(|| Column::read(&self.0, Vec::new())).transpose()
    }

    /// The settings that the column gives each of its pages.
    pub(super) fn inherited(&self) -> BTreeMap<&'static str, String> {
        let front = self.column().ok().flatten().map(|column| column.settings.front).unwrap_or_default();
        let all = [("lang", front.lang.map(|lang| lang.to_string())), ("author", front.author)];
        all.into_iter().filter_map(|(key, text)| Some((key, text?))).collect()
    }

    /// The pages by their dates, what has come due since the last build, and what is due next.
    pub(super) fn schedule(&self, lang: Lang) -> Result<Value> {
        let Some(column) = self.column()? else { return Ok(json!({ "title": null })) };
        let today = column::today(None)?;
        let changed = self.0.join(SITE).join(FRONT_PAGE).metadata().and_then(|file| file.modified()).ok();
        let built = changed.map(|time| Date(DateTime::<Local>::from(time).date_naive()));
        let (mut pages, mut all_events) = (Vec::new(), Vec::new());
        for name in self.sources()?.into_iter().filter(|name| name != "index.md") {
            let source = match self.read(&name).and_then(|(text, _)| settings::parsed(&text)) {
                Ok(source) => column.adopted(source),
                Err(error) => {
                    pages.push((None, json!({ "name": name, "title": name, "error": described(&error, None, lang) })));
                    continue;
                }
            };
            let (front, timing) = (&source.front, Timing::of(&source.front, Some(&column), today));
            let title = title_of(&source).unwrap_or_else(|| name.clone());
            all_events.extend(
                events(&source, timing).into_iter().map(|(date, is_solution)| (date, is_solution, title.clone())),
            );
            let page = json!({
                "name": name,
                "title": title,
                "date": front.date.map(|date| date.to_string()),
                "solution_date": timing.solution_date.map(|date| date.to_string()),
                "draft": front.is_draft,
                "standing": standing(&source, timing, lang).worded(lang),
            });
            pages.push((front.date, page));
        }
        sort_by_key(&mut pages, |(date, _)| (date.is_some(), std::cmp::Reverse(*date)));
        sort_by_key(&mut all_events, |(date, is_solution, _)| (*date, !is_solution));
        let next = all_events.iter().map(|(date, ..)| *date).find(|date| *date > today);
        let told = |is_wanted: &dyn Fn(Date) -> bool| -> Vec<String> {
            let tell = |(_, is_solution, title): &(Date, bool, String)| {
                let what = if *is_solution { "solution" } else { "problem" };
                message!("plain-event", what = what, title = title).worded(lang)
            };
            all_events.iter().filter(|(date, ..)| is_wanted(*date)).map(tell).collect()
        };
        Ok(json!({
            "title": column.title(),
            "pages": pages.into_iter().map(|(_, page)| page).collect::<Value>(),
            "has_site": built.is_some(),
            "due": told(&|date| date <= today && built.is_some_and(|built| built < date)),
            "next_date": next.map(|date| date.in_words(lang)),
            "next": told(&|date| Some(date) == next),
        }))
    }

    /// Makes the folder a column, in which no solution appears before its day.
    pub(super) fn found(&self, title: &str, lang: Lang) -> Result<Value> {
        let title = toml_edit::Value::from(crate::input::printable(title)?);
        create_new(&self.path(FILE_NAME)?, &format!("title = {title}\nlang = \"{lang}\"\n"))?;
        Ok(json!({}))
    }

    /// The answer has the version of the file before and after, and the `drafts` with the same change.
    pub(super) fn reschedule(&self, name: &str, key: &str, value: &str, drafts: &[String]) -> Result<Value> {
        if !SCHEDULE_KEYS.contains(&key) || !self.sources()?.iter().any(|own| own == name) {
            return Err(Error::new(message!("error-no-such-page")));
        }
        let (old, old_version) = self.read(name)?;
        let mut changes = Settings::from([(key.to_owned(), value.to_owned())]);
        if let Some(column) = self.column()?.filter(|_| key == "date") {
            // An earlier day for the problem must not bring its solution out with it.
            let today = column::today(None)?;
            let timing = |text: &str| Ok::<_, Error>(Timing::of(&settings::parsed(text)?.front, Some(&column), today));
            let (before, after) = (timing(&old)?, timing(&settings::patched(&old, &changes)?)?);
            if after.solution_date.is_some()
                && !after.is_pending
                && (before.is_pending || before.solution_date.is_none())
            {
                let date = before.solution_date.unwrap_or_else(|| column.solution_after.after(today));
                changes.insert("solution_date".into(), date.to_string());
            }
        }
        let changed = |text: &str| settings::patched(text, &changes);
        let new = changed(&old)?;
        settings::parsed(&new)?;
        write_whole(&self.path(name)?, &mut new.as_bytes())?;
        let drafts: Value = drafts.iter().map(|text| changed(text).ok()).collect();
        Ok(json!({ "old_version": old_version, "version": version(new.as_bytes()), "drafts": drafts }))
    }

    /// `text` as the file `name` of a column is to have it, so that saving publishes nothing early. A file keeps the
    /// dates that `text` lacks, and a new problem gets the next free date, which is returned too.
    pub(super) fn scheduled(&self, name: &str, text: String, is_copy: bool) -> Result<(String, Option<Date>)> {
        let (Ok(Some(mut column)), Ok(source)) = (self.column(), settings::parsed(&text)) else {
            return Ok((text, None));
        };
        let read = |name: &str| settings::parsed(&self.read(name).ok()?.0).ok();
        let own = schedule_of(&source.front);
        let (wanted, date) = match read(name) {
            Some(old) => {
                let kept = schedule_of(&old.front).into_iter().zip(&own);
                (kept.map(|(old, own)| if own.is_empty() || is_copy { old } else { own.clone() }).collect(), None)
            }
            None if has_solution(&source) && (is_copy || source.front.date.is_none()) => {
                column.sources = self.sources()?.iter().filter_map(|name| read(name)).collect();
                let date = column::next_free_date(&column, column::today(None)?);
                (vec![date.to_string(), String::new()], Some(date))
            }
            None => return Ok((text, None)),
        };
        let changes = SCHEDULE_KEYS.iter().zip(wanted).zip(own).filter(|((_, wanted), own)| wanted != own);
        Ok((settings::patched(&text, &changes.map(|((key, wanted), _)| (key.to_string(), wanted)).collect())?, date))
    }

    pub(super) fn build(&self, lang: Lang) -> Result<Value> {
        self.column()?.ok_or_else(|| Error::new(message!("error-no-such-page")))?;
        let build = Build {
            inputs: vec![self.0.clone()],
            formats: vec![Format::Html],
            out: self.path(SITE)?,
            ..Build::default()
        };
        let folder = format!("{}{}", self.0.display(), std::path::MAIN_SEPARATOR);
        let told = |messages: Vec<Message>| -> Vec<String> {
            messages.iter().map(|message| plainly(message).worded(lang).replace(&folder, "")).collect()
        };
        Ok(match build.carry_out() {
            Ok(Account { documents, warnings, .. }) => json!({ "count": documents.len(), "warnings": told(warnings) }),
            Err(error) => {
                let file = error.spots().find_map(|spot| spot.file);
                let name = file.and_then(|file| file.strip_prefix(&folder)).map(|name| name.replace('\\', "/"));
                json!({ "error": described(&error, file, lang), "name": name })
            }
        })
    }
}

//! The sources that nimpress has written: the gallery, and the solution page on which the form sets any game.

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use tiny_sort::stable::sort_by_key;

use super::settings::{self, CLASS, Settings};
use super::{Draft, reading};
use crate::document::{Report, Source};
use crate::error::Result;
use crate::explain::Items;
use crate::lang::{Lang, Message, message};
use crate::limits::Limits;

static PAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples/pages");

fn report(name: &str, lang: Lang) -> &'static str {
    Report::named(name).map_or("", |report| report.text(lang))
}

fn solution_body(lang: Lang) -> &'static str {
    report("solution", lang).rsplit_once("+++\n").map_or("", |(_, body)| body)
}

pub fn is_solution_page(source: &Source) -> bool {
    Lang::ALL.iter().any(|&lang| source.text.text[source.body_start..] == *solution_body(lang))
}

/// The bundled report `name` with those of `settings` that make sense in `lang`.
pub fn in_report(name: &str, mut settings: Settings, lang: Lang) -> Result<String> {
    settings
        .retain(|key, text| !text.is_empty() && key != "lang" && (key != "item" || Items::parse(text, lang).is_ok()));
    settings::patched(report(name, lang), &settings)
}

/// The text of `draft` with the settings `after`. A page of the gallery speaks of its own game, so it is written anew.
pub fn changed(draft: &Draft, source: &Source, before: &Settings, after: &Settings) -> Result<String> {
    let changes: Settings = after.clone().into_iter().filter(|(key, text)| before[key] != *text).collect();
    let lang = after["lang"].parse()?;
    let is_in_the_text = |key: &String| key != "author" && CLASS.iter().all(|(own, _)| own != key);
    let is_translated = changes.contains_key("lang");
    if !draft.is_own && changes.keys().any(is_in_the_text) && (is_translated || !is_solution_page(source)) {
        return in_report("solution", after.clone(), lang);
    }
    match is_translated && is_solution_page(source) {
        true => settings::patched(&[&source.text.text[..source.body_start], solution_body(lang)].concat(), &changes),
        false => settings::patched(&draft.source, &changes),
    }
}

/// What the author should know of how the text follows the form.
pub fn note(draft: &Draft) -> Option<Message> {
    let source = draft.parsed().ok()?;
    match is_solution_page(&source) {
        true => source.front.problem.is_some().then(|| message!("form-text-is-own")),
        false if draft.is_own => Some(message!("form-text-is-own")),
        false => Some(message!("form-text-is-renewed")),
    }
}

/// Each page as it is written, or if that is in another language, its game on a new solution page.
pub fn gallery(lang: Lang, limits: Limits) -> Result<Value> {
    let mut files: Vec<_> = PAGES
        .files()
        .filter(|file| !["column.toml", "index.md"].iter().any(|name| file.path().ends_with(name)))
        .collect();
    sort_by_key(&mut files, |file| file.path());
    let page = |file: &&include_dir::File<'_>| {
        let text = file.contents_utf8().unwrap_or_default();
        let source = settings::parsed(text)?;
        let is_in_language = source.front.lang == Some(lang);
        let text = if is_in_language {
            // Its place in the gallery's own column is of no use to another.
            settings::patched(text, &["date", "tags"].map(|key| (key.to_owned(), String::new())).into())?
        } else {
            let mut settings = settings::of(&source);
            settings["problem"].clear();
            in_report("solution", settings, lang)?
        };
        let (title, rules) = reading::summary(&settings::parsed(&text)?, limits)?;
        let own_title =
            text.lines().find_map(|line| line.strip_prefix("# ")).filter(|own| is_in_language && !own.contains("{{"));
        Ok(json!({ "title": own_title.unwrap_or(&title), "rules": rules, "source": text }))
    };
    let first = Settings::from([("start".into(), "23".into())]);
    Ok(json!({
        "pages": files.iter().map(page).collect::<Result<Vec<_>>>()?,
        "first": in_report("solution", first, lang)?,
    }))
}

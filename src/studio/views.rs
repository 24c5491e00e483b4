//! What the studio shows of a source, and what it offers to download.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::archive::{Mentions, download};
use super::form::question::START;
use super::settings::{self, CLASS, Settings, among};
use super::{Draft, Studio, bundled, decoded, faults};
use crate::document::{Edition, Source};
use crate::error::{Error, Result};
use crate::game::collection::Collection;
use crate::input::Files;
use crate::lang::{Lang, Message, message};
use crate::limits::Limits;
use crate::press::{Options, SOLUTION_SUFFIX, Setup};
use crate::render::{CsvDialect, Format, Theme};

const TABLE: &str = include_str!("../../templates/studio/table.md");

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
enum View {
    Solution,
    Problem,
    Sheets,
    Key,
    Table,
}

#[derive(Deserialize)]
pub struct Order {
    name: String,
    #[serde(flatten)]
    draft: Draft,
    /// In Base64.
    assets: BTreeMap<String, String>,
    view: View,
    /// The parameters of a table.
    options: Settings,
    /// A format, `source`, or `all` for what `build` writes. Without it, the page is shown.
    download: Option<String>,
}

impl Order {
    /// The source of the view, and the name of its files.
    fn source(&self, limits: Limits) -> Result<(Source, String)> {
        let own = self.draft.beside(&self.name, decoded(&self.assets)?)?;
        let lang = own.front.lang.unwrap_or_default();
        let with =
            |keys: &str, options: Settings| among(&own, keys).map(|given| options.into_iter().chain(given).collect());
        // The start of a bag, a row or a circle gives its shape to all smaller ones.
        let shape = if Collection::is_meant_by(&settings::of(&own)["game"]) { "start" } else { "" };
        let (text, key) = match self.view {
            View::Solution | View::Problem => return Ok((own, self.name.clone())),
            View::Table => (
                settings::patched(
                    TABLE,
                    &with(&format!("game title item story players {shape}"), self.options.clone())?,
                )?,
                "page-table",
            ),
            View::Sheets | View::Key => {
                let wording = super::wording::own(&own, limits);
                // The key answers the author's own question too, if that is about one start.
                let asks_for_the_winner = among(&own, "family ask")?.len() == 1;
                let has_start = wording.is_some() && asks_for_the_winner;
                let keys = format!(
                    "game title item story players author copies level seed {}",
                    if has_start { "start" } else { shape }
                );
                let mut all: Settings = with(&keys, CLASS.map(|(key, usual)| (key.into(), usual.into())).into())?;
                all.extend(wording.map(|text| ("problem".to_owned(), text)));
                (bundled::in_report("handout", all, lang)?, "task-file-name")
            }
        };
        let name = format!("{}-{}", self.name, lang.word(key).to_lowercase());
        Ok((Source::in_memory(&name, &text, Files::new())?, name))
    }

    /// What a download is called: after the problem, and after what it shows of it.
    fn file_name(&self, lang: Lang) -> String {
        let is_blank = self.options.get("blank").is_some_and(|rows| !rows.is_empty());
        let view = match self.view {
            View::Solution => "solution",
            View::Problem => "problem",
            View::Sheets => "sheets",
            View::Key => "key",
            View::Table if is_blank => "blank",
            View::Table => "table",
        };
        format!("{}-{}", self.name, message!("form-file-name", view = view).worded(lang))
    }

    /// A fault of the table's own fields, in their words.
    fn of_table(&self, error: &Error) -> Option<Error> {
        let has_kind = self.options.get("kind").is_some_and(|kind| !kind.is_empty());
        let (reason, remedy) = match error.reason().id() {
            "error-reversed-ends" | "error-not-a-range" | "error-not-a-whole-number" => {
                (message!("plain-table-range"), message!("plain-mend-table-range"))
            }
            _ if error.is_past_limit() => (message!("plain-table-too-large"), message!("plain-smaller-table")),
            _ if has_kind => (message!("plain-no-such-table"), message!("plain-other-table")),
            _ => return None,
        };
        Some(Error::new(reason).hint(remedy))
    }

    /// `error` for the page. A game that is too large to solve is the fault of its start.
    pub fn fault(&self, error: &Error, lang: Lang) -> Value {
        let for_table = (self.view == View::Table && self.source(Limits::default()).is_ok())
            .then(|| self.of_table(error))
            .flatten();
        let mut fault = faults::fault(for_table.as_ref().unwrap_or(error), Some(&format!("{}.md", self.name)), lang);
        let is_of_the_start = error.is_of_the_game() && matches!(self.view, View::Solution | View::Problem);
        if is_of_the_start && self.draft.parsed().is_ok_and(|source| bundled::is_solution_page(&source)) {
            fault["error"]["field"] = START.into();
        }
        fault
    }

    fn options(&self, lang: Lang) -> Result<Options> {
        let edition = match self.view {
            View::Solution => Edition::Solution,
            View::Table if self.options.get("blank").is_none_or(String::is_empty) => Edition::Solution,
            View::Problem | View::Table => Edition::Problem,
            View::Sheets | View::Key => Edition::Both,
        };
        let formats = match self.download.as_deref() {
            Some("all") => Options::default().formats,
            format => vec![format.unwrap_or("html").parse()?],
        };
        let translate = self.view == View::Table || matches!(formats[..], [Format::Csv | Format::Xlsx]);
        let csv_dialect =
            translate.then(|| lang.word("format-spreadsheet-dialect").parse::<CsvDialect>()).transpose()?;
        Ok(Options { formats, edition: Some(edition), csv_dialect, translate, ..Options::default() })
    }
}

pub fn press(order: &Order, lang: Lang, studio: &Studio<'_>) -> Result<Value> {
    if order.download.as_deref() == Some("source") {
        let source = &order.draft.source;
        let mut files = decoded(&order.assets)?;
        Mentions::of(source).keep_named(&mut files);
        files.insert(format!("{}.md", order.name), source.clone().into_bytes());
        return download(&order.name, "", files);
    }
    let (source, name) = order.source(studio.limits)?;
    let page_lang = source.front.lang.unwrap_or_default();
    let options = &order.options(page_lang)?;
    let setup = Setup { options, theme: Theme::default(), programs: studio.programs, limits: studio.limits };
    let mut printed = setup.print(&source, page_lang, &name)?;
    if let [format] = options.formats[..] {
        let is_of_key = |path: &str| path.strip_prefix(&name).unwrap_or(path).contains(SOLUTION_SUFFIX);
        let is_shown = |path: &str| match order.view {
            View::Sheets | View::Key => is_of_key(path) == (order.view == View::Key),
            View::Solution | View::Problem | View::Table => true,
        };
        printed.files.retain(|path, _| {
            is_shown(path) && (format == Format::Csv || !path.starts_with("tables") || !path.contains('/'))
        });
    }
    if let Some(format) = &order.download {
        return download(&order.file_name(page_lang), &format!("-{format}"), printed.files);
    }
    let warning = |warning: &Message| {
        let (message, line) = warning.without_file(&source.text.name);
        json!({ "message": faults::plainly(message).worded(lang), "line": line.filter(|_| name == order.name) })
    };
    // The page says beside the result whether the proof is short.
    let is_of_the_proof = |warning: &Message| {
        let id = warning.without_file(&source.text.name).0.id();
        ["warning-no-short-argument", "warning-no-short-argument-but-nearby", "warning-question-unargued"].contains(&id)
    };
    let is_told_beside =
        |warning: &Message| is_of_the_proof(warning) && (!order.draft.is_own || bundled::is_solution_page(&source));
    let warnings: indexmap::IndexSet<&Message> = printed.warnings.iter().filter(|own| !is_told_beside(own)).collect();
    let title = match order.view {
        View::Solution | View::Problem => Some(printed.title),
        View::Sheets | View::Key | View::Table => super::title_of(&order.draft.parsed()?),
    };
    let page = printed.files.values().next().map(|page| String::from_utf8_lossy(page));
    let warnings: Value = warnings.into_iter().map(warning).collect();
    Ok(json!({ "page": page, "title": title.unwrap_or_default(), "warnings": warnings }))
}

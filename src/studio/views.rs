//! What the studio shows of a source, and what it offers to download.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::settings::{self, Settings};
use super::{Studio, decoded, fault};
use crate::content::Block;
use crate::document::{self, Edition, Source};
use crate::error::{Error, Result};
use crate::input::Files;
use crate::lang::{Lang, Message, message};
use crate::limits::Limits;
use crate::press::{Options, SOLUTION_SUFFIX, Setup};
use crate::render::{CsvDialect, Format, Theme};
use crate::solve::Solvers;

const SUMMARY: &str = include_str!("../../templates/studio/summary.md");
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
    pub name: String,
    source: String,
    /// In Base64.
    assets: BTreeMap<String, String>,
    view: View,
    /// The parameters of a class set or a table.
    options: Settings,
    /// A format, `source`, or `all` for what `build` writes. Without it, the page is shown.
    download: Option<String>,
}

/// The settings of `source` that are among `keys`, and its language.
fn shared(source: &Source, keys: &str) -> Result<Settings> {
    let mut all = settings::with_question(source);
    if all["game"].trim().is_empty() {
        return Err(Error::new(message!("error-source-without-game")).hint(message!("fix-choose-game-first")));
    }
    all.retain(|key, text| !text.is_empty() && keys.split(' ').any(|known| known == key));
    all.insert("lang".into(), source.front.lang.unwrap_or_default().to_string());
    Ok(all)
}

/// A title for the game of `source`, and its rules in words.
pub fn summary(source: &Source, limits: Limits) -> Result<(String, String)> {
    let short =
        settings::parsed(&settings::patched(SUMMARY, &shared(source, "game start family item story players")?)?)?;
    let page = document::expand(&short, short.front.lang.unwrap_or_default(), &Arc::new(Solvers::new(limits)))?
        .document(false)?;
    let words = page
        .blocks
        .iter()
        .filter_map(|block| if let Block::Paragraph(text) = block { Some(text.plain()) } else { None });
    Ok((page.title.plain(), words.collect()))
}

/// The settings of `source`, and its rules or what is wrong with them.
pub fn rules(source: &str, lang: Lang, limits: Limits) -> Result<Value> {
    let source = settings::parsed(source)?;
    let mut answer = match summary(&source, limits) {
        Ok((title, rules)) => json!({ "title": title, "rules": rules }),
        Err(error) => fault(&error, None, lang),
    };
    answer["settings"] = settings::of(&source).into_iter().collect();
    answer["has_own_wording"] = source.front.problem.is_some().into();
    Ok(answer)
}

impl Order {
    /// The source of the view, and the name of its files.
    fn source(&self, limits: Limits) -> Result<(Source, String)> {
        let own = Source::in_memory(&self.name, &self.source, decoded(&self.assets)?)?;
        let lang = own.front.lang.unwrap_or_default();
        let with_options =
            |keys: &str| shared(&own, keys).map(|all| all.into_iter().chain(self.options.clone()).collect());
        let (text, key) = match self.view {
            View::Solution | View::Problem => return Ok((own, self.name.clone())),
            View::Table => (settings::patched(TABLE, &with_options("game title item story players")?)?, "page-table"),
            View::Sheets | View::Key => {
                let wording = super::wording::own(&own, limits);
                // The key answers the author's own question too, if that is about one start.
                let asks_for_the_winner = shared(&own, "family ask")?.len() == 1;
                let has_start = wording.is_some() && asks_for_the_winner;
                let mut all: Settings = with_options(if has_start {
                    "game title item story players author start"
                } else {
                    "game title item story players author"
                })?;
                all.extend(wording.map(|text| ("problem".to_owned(), text)));
                (settings::in_report("handout", all, lang)?, "task-file-name")
            }
        };
        let name = format!("{}-{}", self.name, lang.word(key).to_lowercase());
        Ok((Source::in_memory(&name, &text, Files::new())?, name))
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

/// The one file, or an archive of them all.
fn download(name: &str, format: &str, files: Files) -> Result<Value> {
    let archive = || -> zip::result::ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in &files {
            writer.start_file(path, SimpleFileOptions::DEFAULT)?;
            writer.write_all(content)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    let (name, content) = match files.first_key_value() {
        None => return Err(Error::new(message!("error-page-without-table")).hint(message!("fix-switch-to-table"))),
        Some((path, content)) if files.len() == 1 => {
            (if path.contains('/') { format!("{name}.csv") } else { path.clone() }, content.clone())
        }
        Some(_) => (format!("{name}-{format}.zip"), archive().map_err(|error| Error::new(Message::verbatim(error)))?),
    };
    Ok(json!({ "name": name, "content": BASE64_STANDARD.encode(content) }))
}

pub fn press(order: &Order, lang: Lang, studio: &Studio<'_>) -> Result<Value> {
    if order.download.as_deref() == Some("source") {
        let (mut files, name, text) = match order.view {
            View::Solution | View::Problem => (decoded(&order.assets)?, order.name.clone(), order.source.clone()),
            View::Sheets | View::Key | View::Table => {
                let (source, name) = order.source(studio.limits)?;
                (Files::new(), name, source.text.text.clone())
            }
        };
        files.insert(format!("{name}.md"), text.into_bytes());
        return download(&name, "source", files);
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
        return download(&name, format, printed.files);
    }
    let warning = |warning: &Message| {
        let (message, line) = warning.without_file(&source.text.name);
        json!({ "message": message.worded(lang), "line": line.filter(|_| name == order.name) })
    };
    let warnings: indexmap::IndexSet<&Message> = printed.warnings.iter().collect();
    let page = printed.files.values().next().map(|page| String::from_utf8_lossy(page));
    Ok(
        json!({ "page": page, "title": printed.title, "warnings": warnings.into_iter().map(warning).collect::<Value>() }),
    )
}

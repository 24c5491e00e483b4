//! Tells an earlier export of a table or a figure, which `-o` may replace, from a file of the user's. No record lists exports.

use std::io::Read;
use std::path::Path;

use crate::content::{OWN_COLUMNS, translated_column};
use crate::error::{Error, Result};
use crate::game::sweep::is_varying_name;
use crate::lang::{Lang, message};
use crate::render::{latex, png, xlsx};

/// An export may have gigabytes, and its beginning says enough.
const LOOKED_AT: usize = 1 << 20;

/// Refuses to replace the file at `path`, unless it is a table or a figure as nimpress writes them.
pub fn admit_export(path: &Path) -> Result<()> {
    let Some(metadata) = path.metadata().ok().filter(std::fs::Metadata::is_file) else { return Ok(()) };
    let message = if metadata.permissions().readonly() {
        message!("error-read-only", path = path.display())
    } else if metadata.len() > 0 && !is_export(path).map_err(|error| Error::file("read", path, &error))? {
        message!("error-no-earlier-table", path = path.display())
    } else {
        return Ok(());
    };
    Err(Error::new(message).hint(message!("fix-other-name-or-force")))
}

fn is_export(path: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(path)?.take(LOOKED_AT as u64).read_to_end(&mut start)?;
    if start.starts_with(b"PK") {
        return Ok(is_own_workbook(std::fs::File::open(path)?));
    }
    if start.starts_with(b"\x89PNG") {
        return Ok(png::is_signed(&start));
    }
    let text = String::from_utf8_lossy(&start);
    let forms: [fn(&str) -> bool; 7] = [is_figure, is_csv, is_json, is_html, is_latex, is_markdown, is_text];
    Ok(forms.iter().any(|is_of_form| is_of_form(&text)))
}

/// A spreadsheet program that saves the workbook sets the date of its last change, or else its own name.
fn is_own_workbook(file: std::fs::File) -> bool {
    let Ok(mut archive) = zip::ZipArchive::new(file) else { return false };
    let mut has = |part: &str, text: &str| {
        let mut xml = String::new();
        archive.by_name(part).is_ok_and(|part| part.take(10_000).read_to_string(&mut xml).is_ok()) && xml.contains(text)
    };
    has("docProps/core.xml", &format!(">{}-01-01T00:00:00Z</dcterms:modified>", xlsx::YEAR))
        && has("docProps/app.xml", "<AppVersion>12.0000<")
}

/// All headings are those of data, and the first is that of the game.
fn is_csv(text: &str) -> bool {
    let header: Vec<&str> =
        text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default().split([',', ';']).collect();
    let spellings = |name: &str| {
        Lang::ALL.iter().map(|&lang| translated_column(name, lang)).chain([name.to_owned()]).collect::<Vec<_>>()
    };
    let known: Vec<String> = OWN_COLUMNS.into_iter().flat_map(spellings).collect();
    let is_known =
        |heading: &&str| heading.len() == 1 || is_varying_name(heading) || known.iter().any(|known| known == heading);
    let names_the_game = spellings("game").iter().any(|word| word == header[0]);
    // The last line may be cut off.
    let whole_lines =
        if text.len() < LOOKED_AT { text } else { text.rsplit_once('\n').map_or(text, |(lines, _)| lines) };
    let is_row = |line: &str| line.split([',', ';']).count() >= header.len() && !line.starts_with([',', ';']);
    names_the_game && header.len() > 1 && header.iter().all(is_known) && whole_lines.lines().all(is_row)
}

/// An editor that saves a drawing anew writes another beginning.
fn is_figure(text: &str) -> bool {
    let is_svg = text.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"drawing\" role=");
    is_svg || text.starts_with(latex::NEEDS_TIKZ) && text.trim_end().ends_with(r"\endgroup") && !text.contains("\n\n")
}

fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect();
    start == "[{\"game\":" || start == "[]"
}

fn is_html(text: &str) -> bool {
    let body = text.split_once("</header>\n").map_or(text, |(_, body)| body);
    body.starts_with("<div class=\"table\">\n<div class=\"scroll\"")
        && body.matches("<table").count() == 1
        && !body.contains("<p>")
        && (text.len() >= LOOKED_AT || ["</div>", "</html>"].iter().any(|end| text.trim_end().ends_with(end)))
}

fn is_latex(text: &str) -> bool {
    let body = match text.split_once("{0.8pt}\\par\n\n") {
        Some((_, body)) => body,
        None if text.starts_with(latex::NEEDS) => text.split_once('\n').map_or("", |(_, body)| body),
        None => return false,
    };
    let table = body.trim_end().trim_end_matches(r"\end{document}").trim_end();
    table.starts_with('\\')
        && table.contains(r"\toprule")
        && !table.contains("\n\n")
        && (text.len() >= LOOKED_AT || table.lines().last().is_some_and(|line| line.starts_with(['\\', '}', '{'])))
}

/// A caption, one table with the rule that nimpress draws, and perhaps notes.
fn is_markdown(text: &str) -> bool {
    let paragraphs: Vec<&str> = text.split("\n\n").collect();
    let is_rule = |line: &str| {
        let cells = line.strip_prefix("| ").and_then(|line| line.strip_suffix(" |"));
        cells.is_some_and(|cells| cells.split(" | ").all(|cell| [":--", ":-:", "--:"].contains(&cell)))
    };
    matches!(paragraphs[..], [caption, table] | [caption, table, _] if !caption.contains('\n') && table.lines().nth(1).is_some_and(is_rule) && table.lines().all(|line| line.starts_with('|')))
        && !text.contains("{{")
}

/// A caption, and then a table with its rule, or a band of numbers and as many values.
fn is_text(text: &str) -> bool {
    let Some(table) = text.split("\n\n").nth(1) else { return false };
    let is_band = |head: &str| {
        let numbers = head.split_whitespace().rev().take_while(|word| word.parse::<u64>().is_ok()).count();
        let is_aligned = |line: &str| line.chars().count() == head.chars().count();
        numbers > 0 && table.lines().count() > 1 && table.lines().take(2).all(is_aligned)
    };
    let has_rule = table.lines().take(3).any(|line| line.starts_with('─') && line.chars().all(|c| c == '─'));
    !text.contains("{{") && (has_rule || table.lines().next().is_some_and(is_band))
}

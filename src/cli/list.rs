//! `nimpress list`.

use super::print;
use crate::document::REPORTS;
use crate::error::Result;
use crate::game::CATALOGUE;
use crate::tables::Kind;

fn section(title: &str, entries: impl Iterator<Item = (&'static str, &'static str, String)>) -> String {
    let entries = entries
        .map(|(name, description, example)| format!("  {name:14} {description}\n  {:14}   nimpress {example}\n", ""));
    format!("{title}\n{}", entries.collect::<String>())
}

pub fn run() -> Result<()> {
    let games = CATALOGUE.iter().map(|kind| {
        let (name, example, description) = (kind.name, kind.example, kind.meaning);
        let quote = if example.contains(' ') { "\"" } else { "" };
        (name, description, format!("table {quote}{example}{quote}"))
    });
    let kinds =
        Kind::ALL.iter().map(|kind| (kind.name(), kind.description().0, format!("table {}", kind.description().1)));
    let reports = REPORTS.iter().map(|report| (report.name, report.description, format!("build {}", report.example)));
    print(&[section("Games", games), section("Table kinds", kinds), section("Reports", reports)].join("\n"))
}

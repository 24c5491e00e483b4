//! `nimpress list`.

use super::print;
use crate::document::REPORTS;
use crate::error::Result;
use crate::game::CATALOGUE;
use crate::lang::{Lang, Message, message};
use crate::tables::Kind;

fn section(title: Message, entries: impl Iterator<Item = (&'static str, Message, String)>, lang: Lang) -> String {
    let entries = entries.map(|(name, description, example)| {
        format!("  {name:14} {}\n  {:14}   nimpress {example}\n", description.worded(lang), "")
    });
    format!("{}\n{}", title.worded(lang), entries.collect::<String>())
}

pub fn run(lang: Lang) -> Result<()> {
    let games = CATALOGUE.iter().map(|kind| {
        let name = kind.name;
        let example = kind.example;
        let description = kind.meaning.clone();
        let quote = if example.contains(' ') { "\"" } else { "" };
        (name, description, format!("table {quote}{example}{quote}"))
    });
    let kinds =
        Kind::ALL.iter().map(|kind| (kind.name(), kind.description().0, format!("table {}", kind.description().1)));
    let reports =
        REPORTS.iter().map(|report| (report.name, report.description.clone(), format!("build {}", report.example)));
    print(
        &[
            section(message!("notice-games"), games, lang),
            section(message!("notice-table-kinds"), kinds, lang),
            section(message!("notice-reports"), reports, lang),
        ]
        .join("\n"),
    )
}

//! The small column that `nimpress new` writes, and the date that it gives a further problem.

use chrono::{Datelike, Months};
use include_dir::{Dir, include_dir};

use super::Column;
use super::schedule::Delay;
use crate::content::Date;
use crate::lang::Lang;

/// A folder for each language.
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/column");
const WORKFLOW: &str = include_str!("../../templates/column/publish.yml");

fn first_of_month(Date(day): Date) -> Date {
    Date(day.with_day(1).unwrap_or(day))
}

/// The paths and texts of its files. One problem is solved by `today`, one is open, and one is still to come.
pub fn starter(lang: Lang, today: Date) -> Vec<(String, String)> {
    let this_month = first_of_month(today);
    let dates = [
        ("LAST_MONTH", Date(this_month.0 - Months::new(1))),
        ("THIS_MONTH", this_month),
        ("NEXT_MONTH", Delay::Months(1).after(this_month)),
    ];
    let folder = FILES.get_dir(lang.name()).or(FILES.get_dir(Lang::En.name()));
    let sources = folder.into_iter().flat_map(Dir::files).filter_map(|file| {
        let text = dates
            .iter()
            .fold(file.contents_utf8()?.to_owned(), |text, (mark, date)| text.replace(mark, &date.to_string()));
        Some((file.path().file_name()?.to_str()?.to_owned(), text))
    });
    let for_github = [(".github/workflows/publish.yml", WORKFLOW), (".gitignore", "/output\n/site\n")];
    sources.chain(for_github.map(|(path, text)| (path.to_owned(), text.to_owned()))).collect()
}

/// A month after the last problem of `column`, or else the first of next month. It is after `today`.
pub fn next_free_date(column: &Column, today: Date) -> Date {
    let last = column.sources.iter().filter_map(|source| source.front.date).max();
    let next = last.map(|date| Delay::Months(1).after(date)).filter(|date| *date > today);
    next.unwrap_or_else(|| Delay::Months(1).after(first_of_month(today)))
}

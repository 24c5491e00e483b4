//! `nimpress new`.

use std::path::PathBuf;

use tiny_sort::stable::sort_by_key;

use super::{choice, tell};
use crate::document::{REPORTS, Report};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};
use crate::publish;
use crate::render::Theme;
use crate::{column, disk};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, value_name = "REPORT")]
    from: Option<String>,
    #[arg(long, value_name = "L", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Option<Lang>,
    #[arg(long, value_name = "DATE")]
    today: Option<String>,
}

/// What `--from` calls a whole column.
const COLUMN: &str = "column";

impl Arguments {
    pub fn run(self) -> Result<()> {
        let from = self.from.as_deref();
        let is_from = |name: &str| from.is_some_and(|from| name.eq_ignore_ascii_case(from));
        if is_from(COLUMN) {
            return self.write_column();
        }
        if let Some((_, layout)) = Theme::BUNDLED.iter().find(|(name, _)| is_from(name)) {
            publish::create_new(&self.file, layout)?;
            tell(message!("notice-wrote-file", file = self.file.display()));
            return Ok(());
        }
        self.write_source(from.map_or(Ok(Report::STARTER), report)?)
    }

    /// In a column, a source gets a date, so that it is not published before it is written.
    fn write_source(&self, report: &Report) -> Result<()> {
        let Some(column) = publish::column_of(&self.file)? else {
            publish::create_new(&self.file, report.text(self.lang.unwrap_or_default()))?;
            tell(message!("notice-wrote-source", file = self.file.display()));
            return Ok(());
        };
        let date = column::next_free_date(&column, column::today(self.today.as_deref())?);
        let text = report.text(self.lang.or(column.settings.front.lang).unwrap_or_default());
        // The calendar publishes it, so the advice on editions would mislead.
        let is_kept = |line: &&str| !line.starts_with("# date = ") && !line.contains("--edition");
        let lines: String = text.split_inclusive('\n').filter(is_kept).collect();
        let file =
            if disk::has_source_ending(&self.file) { self.file.clone() } else { self.file.with_added_extension("md") };
        publish::create_new(&file, &lines.replacen("\nlang = ", &format!("\ndate = {date}\nlang = "), 1))?;
        tell(message!("notice-wrote-dated-source", file = file.display(), date = date));
        Ok(())
    }

    /// Writes nothing if one of its files is there already.
    fn write_column(&self) -> Result<()> {
        let starter = column::starter(self.lang.unwrap_or_default(), column::today(self.today.as_deref())?);
        let mut files: Vec<(PathBuf, String)> =
            starter.into_iter().map(|(path, text)| (self.file.join(path), text)).collect();
        sort_by_key(&mut files, |(path, _)| path.symlink_metadata().is_err());
        files.iter().try_for_each(|(path, text)| publish::create_new(path, text))?;
        tell(message!("notice-wrote-column", folder = self.file.display()));
        Ok(())
    }
}

fn report(name: &str) -> Result<&'static Report> {
    Report::named(name).ok_or_else(|| {
        let names =
            REPORTS.iter().map(|report| report.name).chain([COLUMN]).chain(Theme::BUNDLED.map(|(name, _)| name));
        Error::unknown("report", name, &names.collect::<Vec<_>>())
    })
}

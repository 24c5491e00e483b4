//! `nimpress new`.

use std::path::PathBuf;

use super::{choice, tell};
use crate::document::{REPORTS, Report};
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::publish;
use crate::render::Theme;

/// Write a source to start from; it never overwrites a file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimpress new may.md --lang de
  nimpress new sheet.md --from handout
  nimpress new mine.css --from style.css")]
pub struct Arguments {
    /// The file to write
    file: PathBuf,
    /// Copy a bundled report, or one of page.html, page.tex and style.css
    #[arg(long, value_name = "REPORT")]
    from: Option<String>,
    /// The language of the source
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let file = self.file.display();
        let from = self.from.as_deref();
        let layout = Theme::BUNDLED.iter().find(|(name, _)| from.is_some_and(|from| name.eq_ignore_ascii_case(from)));
        let (content, advice) = match layout {
            Some((_, layout)) => (*layout, String::new()),
            None => (
                from.map_or(Ok(&Report::STARTER), report)?.text(self.lang),
                format!(" See it with: nimpress serve \"{file}\""),
            ),
        };
        publish::create_new(&self.file, content)?;
        tell(&format!("Wrote {file}.{advice}"));
        Ok(())
    }
}

fn report(name: &str) -> Result<&'static Report> {
    Report::named(name).ok_or_else(|| {
        let names = REPORTS.iter().map(|report| report.name).chain(Theme::BUNDLED.map(|(name, _)| name));
        Error::unknown("report", name, &names.collect::<Vec<_>>())
    })
}

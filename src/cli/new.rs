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
    lang: Lang,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let reports = REPORTS.iter().map(|report| (report.name, report.text(self.lang)));
        let originals: Vec<(&str, &str)> = reports.chain(Theme::BUNDLED).collect();
        let content = match &self.from {
            None => Report::STARTER.text(self.lang),
            Some(from) => {
                let unknown =
                    || Error::unknown("report", from, &originals.iter().map(|(name, _)| *name).collect::<Vec<_>>());
                originals.iter().find(|(name, _)| name.eq_ignore_ascii_case(from)).ok_or_else(unknown)?.1
            }
        };
        publish::create_new(&self.file, content)?;
        let file = self.file.display();
        let is_source = !Theme::BUNDLED.iter().any(|(_, bundled)| *bundled == content);
        tell(&if is_source {
            format!("Wrote {file}. See it with: nimpress serve \"{file}\"")
        } else {
            format!("Wrote {file}.")
        });
        Ok(())
    }
}

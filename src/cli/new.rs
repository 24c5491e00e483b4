//! `nimpress new`.

use std::path::PathBuf;

use super::{choice, tell};
use crate::document::{REPORTS, Report};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};
use crate::publish;
use crate::render::Theme;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, value_name = "REPORT")]
    from: Option<String>,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let file = self.file.display();
        let from = self.from.as_deref();
        let layout = Theme::BUNDLED.iter().find(|(name, _)| from.is_some_and(|from| name.eq_ignore_ascii_case(from)));
        let (content, notice) = match layout {
            Some((_, layout)) => (*layout, message!("notice-wrote-file", file = file)),
            None => (
                from.map_or(Ok(Report::STARTER), report)?.text(self.lang),
                message!("notice-wrote-source", file = file),
            ),
        };
        publish::create_new(&self.file, content)?;
        tell(notice);
        Ok(())
    }
}

fn report(name: &str) -> Result<&'static Report> {
    Report::named(name).ok_or_else(|| {
        let names = REPORTS.iter().map(|report| report.name).chain(Theme::BUNDLED.map(|(name, _)| name));
        Error::unknown("report", name, &names.collect::<Vec<_>>())
    })
}

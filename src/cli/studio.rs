//! `nimpress studio`.

use std::path::PathBuf;
use std::time::Duration;

use super::{choice, print, tell};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};
use crate::limits::{self, Limits};
use crate::publish::Installed;
use crate::publish::studio_server::{ANSWER_VARIABLE, StudioServer};
use crate::studio::Studio;

/// The browser keeps unsaved text by address, so the port should stay the same.
const USUAL_PORT: u16 = 4748;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = ".")]
    folder: PathBuf,
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        // Each question is put to this same command in a child process.
        if std::env::var_os(ANSWER_VARIABLE).is_some() {
            let programs =
                Installed { timeout: Duration::from_secs(limits::PROGRAM_SECONDS), pdf_engine: None, date: None };
            return print(
                &Studio { programs: Some(&programs), limits }.answer(&std::io::read_to_string(std::io::stdin())?),
            );
        }
        let folder = std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::path::absolute(&self.folder))
            .map_err(|error| Error::file("create-the-folder", &self.folder, &error))?;
        let server = match self.port {
            Some(port) => StudioServer::bind(folder.clone(), port, self.lang),
            None => StudioServer::bind(folder.clone(), USUAL_PORT, self.lang)
                .or_else(|_| StudioServer::bind(folder.clone(), 0, self.lang)),
        }?;
        let address = server.address();
        print(&format!("{address}\n"))?;
        tell(message!("notice-studio-saves-in", folder = folder.display()));
        if !self.no_open {
            // A browser in the terminal would not return. If none opens, the address is there to be copied.
            std::thread::spawn(move || open::that(&address));
        }
        server.run();
        Ok(())
    }
}

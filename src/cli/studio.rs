//! `nimpress studio`.

use std::path::PathBuf;
use std::time::Duration;

use super::{choice, print, tell};
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::limits::{self, Limits};
use crate::publish::Installed;
use crate::publish::studio_server::{ANSWER_VARIABLE, StudioServer};
use crate::studio::Studio;

/// The browser keeps unsaved text by address, so the port should stay the same.
const USUAL_PORT: u16 = 4748;

/// Describe a game, see its solution and print a class set, all in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimpress studio\n  nimpress studio problems --port 8080 --no-open")]
pub struct Arguments {
    /// Where sources are saved
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The port on 127.0.0.1; 0 picks a free one [default: 4748, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// The language of messages on the terminal; the page has its own switch
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        // Each question is put to this same command in a child process.
        if std::env::var_os(ANSWER_VARIABLE).is_some() {
            let programs = Installed { timeout: Duration::from_secs(limits::PROGRAM_SECONDS), pdf_engine: None };
            return print(
                &Studio { programs: Some(&programs), limits }.answer(&std::io::read_to_string(std::io::stdin())?),
            );
        }
        let folder = std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::path::absolute(&self.folder))
            .map_err(|error| Error::file("create the folder", &self.folder, &error))?;
        let server = match self.port {
            Some(port) => StudioServer::bind(folder.clone(), port),
            None => StudioServer::bind(folder.clone(), USUAL_PORT).or_else(|_| StudioServer::bind(folder.clone(), 0)),
        }?;
        let address = server.address();
        print(&format!("{address}\n"))?;
        tell(&format!("The studio saves in `{}`. Ctrl-C stops it.", folder.display()));
        if !self.no_open {
            // A browser in the terminal would not return. If none opens, the address is there to be copied.
            std::thread::spawn(move || webbrowser::open(&address));
        }
        server.run();
        Ok(())
    }
}

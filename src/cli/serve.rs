//! `nimpress serve`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::build::Options;
use super::write_message;
use crate::error::{Error, Result};
use crate::lang::{foreign, message};
use crate::limits::Limits;
use crate::publish::serve::{OUT_VARIABLE, Preview};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, default_value_t = 4747)]
    port: u16,
}

impl Arguments {
    pub fn run(mut self, limits: Limits) -> Result<()> {
        // Each rebuild is this same command in a child process, which is told where to write.
        if let Some(out) = env::var_os(OUT_VARIABLE) {
            // A temporary folder holds nothing that is worth keeping.
            self.options.prune |= self.out.is_none();
            return self.options.build(out.into(), limits);
        }
        let watched = self.options.paths();
        if let Some(missing) = watched.iter().find(|path| !path.exists()) {
            return Err(Error::new(message!("error-nothing-to-watch", path = missing.display()))
                .hint(message!("fix-start-with-new")));
        }
        let mut build =
            Command::new(env::current_exe().map_err(|error| {
                Error::new(message!("error-cannot-find-itself", reason = foreign::of_system(&error)))
            })?);
        build.args(env::args_os().skip(1));
        Preview { build, watched, out: self.out, port: self.port, lang: self.options.lang.unwrap_or_default() }
            .run(&write_message)
    }
}

//! `nimpress serve`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::build::Options;
use super::tell;
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::publish::serve::{OUT_VARIABLE, Preview};

/// Show documents in the browser, and rebuild them whenever a source is saved
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimpress serve may.md\n  nimpress serve may.md --edition problem --port 8080")]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    /// Keep the output in this folder [default: a temporary one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one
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
            return Err(Error::new(format!("there is no file `{}` to watch", missing.display()))
                .hint("start one with `nimpress new FILE`"));
        }
        let mut build = Command::new(
            env::current_exe().map_err(|error| Error::new(format!("cannot find nimpress itself: {error}")))?,
        );
        build.args(env::args_os().skip(1));
        Preview { build, watched, out: self.out, port: self.port }.run(&tell)
    }
}

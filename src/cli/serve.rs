//! `nimpress serve`.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use super::build::Options;
use super::tell;
use crate::document::Report;
use crate::error::{Error, Result};
use crate::game::join;
use crate::limits::Limits;
use crate::publish::serve::Preview;

/// Show documents in the browser, and rebuild them whenever a source is saved
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimpress serve may.md\n  nimpress serve may.md --edition problem --port 8080")]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
    /// Keep the output in this folder [default: a temporary one]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value_t = 4747)]
    port: u16,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let Options {
            inputs,
            lang,
            settings,
            formats,
            edition,
            name,
            force,
            csv_dialect,
            css,
            html_layout,
            tex_layout,
            body_only,
            timeout,
        } = self.options;
        let program =
            std::env::current_exe().map_err(|error| Error::new(format!("cannot find nimpress itself: {error}")))?;
        let mut build = Command::new(program);
        build.arg("build").args(&inputs).args(force.then_some("--force")).args(body_only.then_some("--body-only"));
        let texts = [
            ("--lang", lang.map(|lang| lang.to_string())),
            ("--format", Some(join(formats, ","))),
            ("--edition", edition.map(|edition| edition.to_string())),
            ("--name", name),
            ("--csv-dialect", csv_dialect.map(|dialect| dialect.to_string())),
            ("--timeout", Some(timeout.to_string())),
            ("--max-heap", Some(limits.heaps.to_string())),
            ("--max-positions", Some(limits.positions.to_string())),
            ("--max-steps", Some(limits.steps.to_string())),
        ];
        let settings = settings.into_iter().map(|setting| ("--set", Some(setting)));
        build.args(texts.into_iter().chain(settings).filter_map(|(flag, value)| Some(format!("{flag}={}", value?))));
        let mut watched = inputs;
        for (flag, path) in [("--css", css), ("--html-layout", html_layout), ("--tex-layout", tex_layout)] {
            build.args(path.iter().flat_map(|path| [OsStr::new(flag), path.as_os_str()]));
            watched.extend(path);
        }
        if let Some(missing) =
            watched.iter().find(|path| !path.exists() && path.to_str().and_then(Report::named).is_none())
        {
            return Err(Error::new(format!("there is no file `{}` to watch", missing.display()))
                .hint("start one with `nimpress new FILE`"));
        }
        Preview { build, watched, out: self.out, port: self.port }.run(&tell)
    }
}

//! `nimpress table`.

use std::path::PathBuf;

use super::output::Output;
use super::{Turn, choice};
use crate::disk::Disk;
use crate::document::read_text;
use crate::error::{Error, Result};
use crate::game::{Family, parse_heaps};
use crate::lang::message;
use crate::lesson::Blank;
use crate::limits::Limits;
use crate::tables::{Kind, Request};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    #[arg(long, value_name = "K", ignore_case = true, value_parser = choice!(Kind))]
    kind: Option<Kind>,
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    heaps: Option<String>,
    #[arg(long, value_name = "P,…", allow_hyphen_values = true)]
    position: Option<String>,
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[arg(long, value_name = "A..B", num_args = 0..=1)]
    blank: Option<Option<String>>,
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    #[arg(long = "for", value_name = "COND", allow_hyphen_values = true)]
    family: Option<String>,
    #[arg(long)]
    no_ranks: bool,
    #[command(flatten)]
    turn: Turn,
    #[command(flatten)]
    pub output: Output,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let plain = match (&self.family, self.games.as_slice()) {
            (None, _) => self.turn.request(&self.games, self.output.lang)?,
            (Some(condition), [notation]) => {
                Request::of_family(Family::new(notation, condition, self.turn.mover)?, self.output.lang)?
            }
            (Some(_), _) => {
                return Err(
                    Error::new(message!("error-family-of-several-games")).hint(message!("fix-table-for-each-family"))
                );
            }
        };
        let request = Request {
            kind: self.kind,
            heaps: self.heaps.map(|heaps| heaps.parse()).transpose()?,
            position: self.position.map(|position| parse_heaps(&plain.games[0], &position)).transpose()?,
            limit: self.limit,
            shows_ranks: !self.no_ranks,
            pattern: self.pattern.as_deref().map(|path| read_text(&Disk, path)).transpose()?,
            ..plain
        };
        let blank =
            self.blank.map(|rows| rows.map_or(Ok(Blank::Usual), |rows| rows.parse().map(Blank::Rows))).transpose()?;
        self.output.write(request.fitted(&crate::solve::Solvers::new(limits)), blank, limits)
    }
}

//! `nimpress table`.

use std::path::PathBuf;

use super::output::Output;
use super::{Turn, choice};
use crate::disk::Disk;
use crate::document::read_text;
use crate::error::{Error, Result};
use crate::game::{Family, parse_heaps};
use crate::limits::Limits;
use crate::tables::{Kind, Request};

/// Print one table for a game or a sweep
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimpress table kayles --heaps 1..30
  nimpress table odd:3 --kind block --lang de --format tex
  nimpress table 'take:{2..9}' --kind summary
  nimpress table sub:1,m --for 'm >= 2' --kind general
  nimpress table nim --kind nimsum --position 13,5,6,1
  nimpress table grundy --heaps 0..10000 -o grundy.xlsx")]
pub struct Arguments {
    /// Games; braces in quotes make a sweep (see `nimpress list`)
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    /// What to show [default: ranks; grid for pairs; strategy where there are no ranks]
    #[arg(long, value_name = "K", ignore_case = true, value_parser = choice!(Kind))]
    kind: Option<Kind>,
    /// The heap sizes, with both ends [default: 0..30]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    heaps: Option<String>,
    /// The position for `nimsum`, or the start to set in bold in `strategy`
    #[arg(long, value_name = "P,…", allow_hyphen_values = true)]
    position: Option<String>,
    /// The last heap to search for a period
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Leave these rows for the reader to fill in
    #[arg(long, value_name = "A..B")]
    blank: Option<String>,
    /// Your own pattern for the kind `general`, in place of the one that nimpress finds
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// For `general` and `summary`: make a family of the game's one free letter, with the values that meet this condition
    #[arg(long = "for", value_name = "COND", allow_hyphen_values = true)]
    family: Option<String>,
    /// In a grid, show wins and losses instead of ranks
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
            (None, _) => Request::new(self.turn.games(&self.games)?, self.output.lang),
            (Some(condition), [notation]) => {
                Request::of_family(Family::new(notation, condition, self.turn.mover)?, self.output.lang)?
            }
            (Some(_), _) => return Err(Error::new("`--for` takes one game").hint("make a table for each family")),
        };
        let request = Request {
            kind: self.kind,
            heaps: self.heaps.map(|heaps| heaps.parse()).transpose()?,
            position: self.position.map(|position| parse_heaps(&plain.games[0], &position)).transpose()?,
            limit: self.limit,
            shows_ranks: !self.no_ranks,
            blank: self.blank.map(|blank| blank.parse()).transpose()?,
            pattern: self.pattern.as_deref().map(|path| read_text(&Disk, path)).transpose()?,
            ..plain
        };
        self.output.write(request, limits)
    }
}

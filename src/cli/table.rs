//! `nimpress table`.

use std::path::PathBuf;

use super::output::Output;
use super::{Turn, choice};
use crate::ask::Typed;
use crate::ask::collection::Task;
use crate::disk::Disk;
use crate::document::read_text;
use crate::error::{Error, Result};
use crate::explain::Voice;
use crate::explain::collection::Account;
use crate::game::{Family, Game, parse_heaps};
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
    /// The starts of one shape, in a bag, a row or a circle.
    fn of_entries(self, task: &Task, limits: Limits) -> Result<()> {
        if self.blank.is_some() || self.pattern.is_some() || self.kind.is_some_and(|kind| kind != Kind::Strategy) {
            return Err(Game::needs_a_tuple());
        }
        let voice = Voice::of_entries(&task.game, &task.typical_start(), self.output.lang, None, None)?;
        let values = self.heaps.map(|heaps| heaps.parse()).transpose()?;
        self.output.write_whole(|caption| Account { task, voice: &voice, limits }.table(values, caption))
    }

    pub fn run(self, limits: Limits) -> Result<()> {
        let (start, family) =
            (self.position.as_deref().unwrap_or_default(), self.family.as_deref().unwrap_or_default());
        let typed = Typed { game: &self.games[0], start, family, mover: self.turn.mover, ..Typed::default() };
        if let Some(task) = Task::of(&typed).filter(|_| self.games.len() == 1) {
            return self.of_entries(&task?, limits);
        }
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

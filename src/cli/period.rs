//! `nimpress period`.

use super::Turn;
use super::output::Output;
use crate::error::Result;
use crate::limits::Limits;
use crate::tables::{Kind, Request};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    turn: Turn,
    #[command(flatten)]
    pub output: Output,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let request = Request {
            kind: Some(Kind::Periods),
            limit: self.limit,
            ..self.turn.request(&self.games, self.output.lang)?
        };
        self.output.write(request, None, limits)
    }
}

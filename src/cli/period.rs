//! `nimpress period`.

use super::Turn;
use super::output::Output;
use crate::error::Result;
use crate::limits::Limits;
use crate::tables::{Kind, Request};

/// Find the periods of ranks and outcomes, and say whether they are proved
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimpress period kayles
  nimpress period 0.16 --limit 510000
  nimpress period '0.{0..7}{0..7}{0..7}' --format csv")]
pub struct Arguments {
    /// Games; braces in quotes make a sweep (see `nimpress list`)
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    /// The last heap to compute [default: by the game; 20000 for octal games]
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
            ..Request::new(self.turn.games(&self.games)?, self.output.lang)
        };
        self.output.write(request, limits)
    }
}

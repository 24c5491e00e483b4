//! `nimpress count`.

use super::{AnswerFormat, Turn, choice, print};
use crate::error::Result;
use crate::lang::Lang;
use crate::limits::Limits;
use crate::solve::Solvers;

/// Count the won and the lost start positions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimpress count sub:1,4 --heaps 1..2024
  nimpress count kayles --heaps 1..100000 --heap-count 3 --unordered")]
pub struct Arguments {
    /// The game (see `nimpress list`)
    game: String,
    /// The sizes that each heap may have, with both ends
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    heaps: String,
    /// How many heaps a position has [default: 1, or as many as the game needs]
    #[arg(long, value_name = "K")]
    heap_count: Option<usize>,
    /// Count positions that differ only in the order of their heaps once
    #[arg(long)]
    unordered: bool,
    #[command(flatten)]
    turn: Turn,
    /// The language of the answer
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    /// Sentences, or data
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true)]
    format: AnswerFormat,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let (game, heaps) = (self.turn.game(&self.game)?, self.heaps.parse()?);
        let count = Solvers::new(limits).ask(&game, |solver| solver.count(heaps, self.heap_count, self.unordered))?;
        print(&match self.format {
            AnswerFormat::Json => count.to_json(&game) + "\n",
            AnswerFormat::Text => {
                let (won, lost) = (self.lang.word("count-won"), self.lang.word("count-lost"));
                let width = won.chars().count().max(lost.chars().count());
                format!("{won:width$} {}\n{lost:width$} {}\n", count.wins, count.losses)
            }
        })
    }
}

//! What a Rust program can ask about one game.

use crate::ask::collection::Solved;
use crate::error::Result;
use crate::game::collection::{Collection, Move, Start, State, Upshot};
use crate::game::{Game, Mover, join};
use crate::limits::Limits;
use crate::solve::{Outcome, Periodicity, Solution, Solver};

/// What [`Game::solve`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How the position ends for the player to move. Nobody wins a game with a score, so that is a draw.
    pub outcome: Outcome,
    /// The score with the best play of both, where the game has one.
    pub score: Option<i64>,
    /// The Grundy rank, where the game has ranks.
    pub rank: Option<u64>,
    /// The position after each of the first hundred moves that win, or that reach the score.
    pub winning_moves: Vec<Vec<u64>>,
    /// Whether more moves may win than are listed.
    pub more_moves: bool,
}

/// What [`Game::period`] finds: the least period of the ranks, or of the outcomes in a game without ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// A theorem shows that the values repeat for ever.
    Proved {
        /// The first heap of the periodic part.
        preperiod: u64,
        /// The length of the period.
        period: u64,
    },
    /// The values repeat up to the limit, and may stop doing so beyond it.
    Observed {
        /// The first heap of the periodic part.
        preperiod: u64,
        /// The length of the period.
        period: u64,
    },
    /// No period shows up to the limit.
    NoneFound,
}

fn of_entries(game: &Collection, values: &[u64]) -> Result<Answer> {
    let typed = values.iter().map(|&value| if value == u64::MAX { "_".into() } else { value.to_string() });
    let start = State::new(join(typed, ", ").parse::<Start>()?.entries(game.layout, None)?);
    let Solved { upshot, rank, moves, has_more_moves, .. } =
        Solved::of(game, start, Solution::USUAL_MOVES, Limits::default())?;
    let are_winning = upshot != Upshot::Winner(None);
    let numbers = |(_, next): (Move, State)| next.entries.values().into_iter().map(|value| value as u64).collect();
    Ok(Answer {
        outcome: match upshot.winner() {
            Some(Mover::First) => Outcome::Win,
            Some(Mover::Second) => Outcome::Loss,
            None => Outcome::Draw,
        },
        score: if let Upshot::Score(score) = upshot { Some(score) } else { None },
        rank,
        winning_moves: moves.into_iter().filter(|_| are_winning).map(numbers).collect(),
        more_moves: has_more_moves && are_winning,
    })
}

impl Game {
    /// Solves the start position with these heap sizes, numbers of a tuple, fields of stones, or entries of a bag, a row
    /// or a circle. An empty cell is `u64::MAX`.
    pub fn solve(&self, heaps: &[u64]) -> Result<Answer> {
        if let Some(game) = self.collection() {
            return of_entries(&game, heaps);
        }
        let position = self.position(heaps.to_vec(), None, None)?;
        let Solution { outcome, score, rank, moves, more_moves, .. } =
            Solver::new(self, Limits::default()).solve(&position, Solution::USUAL_MOVES)?;
        let are_winning = score.is_some() || !outcome.is_draw();
        let winning_moves = moves.into_iter().filter(|_| are_winning).map(|next| next.to.heaps).collect();
        Ok(Answer {
            outcome,
            score,
            rank: rank.map(|rank| rank.0),
            winning_moves,
            more_moves: more_moves && are_winning,
        })
    }

    /// Looks for a period among the single heaps up to `limit`.
    ///
    /// ```
    /// use nimpress::{Game, Period};
    ///
    /// let kayles: Game = "kayles".parse()?;
    /// assert_eq!(kayles.period(1000)?, Period::Proved { preperiod: 71, period: 12 });
    /// # Ok::<(), nimpress::Error>(())
    /// ```
    pub fn period(&self, limit: u64) -> Result<Period> {
        Ok(match Solver::new(&self.clone().of_heaps()?, Limits::default()).periods(Some(limit))?.main() {
            Periodicity::Proved(proof) => {
                Period::Proved { preperiod: proof.cycle().preperiod, period: proof.cycle().period }
            }
            Periodicity::Observed { cycle, .. } => {
                Period::Observed { preperiod: cycle.preperiod, period: cycle.period }
            }
            Periodicity::NoneFound { .. } => Period::NoneFound,
        })
    }
}

//! Depth-first search for a game that cannot go round. It stops at the first move that wins.

use super::{Key, Search, admit};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Layout, Move, State, Upshot};

/// A position whose moves are being gone through.
struct Frame {
    key: Key,
    state: State,
    moves: std::vec::IntoIter<Move>,
    best: i64,
    /// What the move that is being followed earns its player.
    earned: i64,
    bytes: usize,
}

/// The first player wants a score high, and the second low.
fn sign(mover: Mover) -> i64 {
    if mover == Mover::First { 1 } else { -1 }
}

impl Search<'_> {
    pub fn key(&mut self, state: &State) -> Result<Key> {
        let per_run = if self.umpire.game.layout == Layout::Bag { 8 } else { 70 };
        self.umpire.budget.spend(160 + per_run * state.entries.runs().len() as u64)?;
        let mut key = self.memory.key(state);
        self.forms.add_to(&mut key, &state.entries);
        Ok(key)
    }

    fn worth(&self, state: &State, upshot: Upshot) -> i64 {
        match upshot {
            Upshot::Score(score) => sign(state.mover) * score.saturating_sub(self.memory.banked(state)),
            Upshot::Winner(None) => 0,
            Upshot::Winner(Some(winner)) => sign(winner) * sign(state.mover),
        }
    }

    /// `None` if it meets a circle.
    pub(super) fn without_circles(&mut self, start: &State) -> Result<Option<Upshot>> {
        let mut frames = Vec::new();
        let worth = self.descend(start, &mut frames);
        frames.into_iter().for_each(|frame| _ = self.worths.remove(&frame.key));
        Ok(worth?.map(|worth| match worth {
            _ if self.umpire.game.has_score() => {
                Upshot::Score((sign(start.mover) * worth).saturating_add(self.memory.banked(start)))
            }
            0 => Upshot::Winner(None),
            1.. => Upshot::won_by(start.mover),
            _ => Upshot::won_by(start.mover.other()),
        }))
    }

    fn descend(&mut self, start: &State, frames: &mut Vec<Frame>) -> Result<Option<i64>> {
        let enough = if self.umpire.game.has_score() { i64::MAX } else { 1 };
        let (mut state, mut open_bytes) = (start.clone(), 0);
        loop {
            let key = self.key(&state)?;
            let mut found = match self.worths.get(&key) {
                Some(None) => return Ok(None),
                Some(&known) => known,
                None => {
                    self.umpire.budget.spend(300)?;
                    admit(open_bytes + self.worths.len() * key.bytes(), &self.umpire.budget)?;
                    let options = self.umpire.options(&state)?;
                    let worth = options.as_ref().err().map(|&upshot| self.worth(&state, upshot));
                    self.worths.insert(key.clone(), worth);
                    if let Ok(moves) = options {
                        let bytes = 200 + 16 * state.entries.runs().len() + size_of::<Move>() * moves.capacity();
                        open_bytes += bytes;
                        frames.push(Frame { key, state, moves: moves.into_iter(), best: -i64::MAX, earned: 0, bytes });
                    }
                    worth
                }
            };
            state = loop {
                let Some(frame) = frames.last_mut() else { return Ok(found) };
                frame.best = found.map_or(frame.best, |worth| frame.best.max(frame.earned.saturating_sub(worth)));
                if let Some(made) = frame.moves.next().filter(|_| frame.best < enough) {
                    let mover = frame.state.mover;
                    frame.earned = made.gain.saturating_mul(sign(mover) * self.memory.factors()[mover as usize]);
                    break self.umpire.after(&frame.state, &made)?;
                }
                (found, open_bytes) = (Some(frame.best), open_bytes - frame.bytes);
                self.worths.extend(frames.pop().map(|frame| (frame.key, found)));
            };
        }
    }
}

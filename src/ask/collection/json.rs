//! The answers of `solve` and `prove` as data.

use serde_json::{Value, json};

use super::{Finding, Solved, Task};
use crate::ask::Ask;
use crate::game::collection::{Collection, EMPTY, Entries, Move, State, Upshot};
use crate::game::expr::Word;

impl Entries {
    /// An empty cell is `null`.
    pub fn to_json(&self) -> Value {
        self.values().into_iter().map(|value| (value != EMPTY).then_some(value)).collect()
    }
}

fn moves_json(game: &Collection, moves: &[(Move, State)]) -> Value {
    let reads_last = game.reads(Word::Last);
    let entry = |(_, next): &(Move, State)| {
        let mut entry = json!({ "to": next.entries.to_json() });
        if reads_last {
            entry["last"] = next.last.into();
        }
        if next.held != [0, 0] {
            entry["held"] = json!(next.held);
        }
        entry
    };
    moves.iter().map(entry).collect()
}

impl Solved {
    pub fn to_json(&self, game: &Collection) -> Value {
        let Self { state, upshot, rank, moves, has_more_moves, .. } = self;
        let mut answer = json!({ "game": game.to_string(), "position": state.entries.to_json() });
        if state.last > 0 {
            answer["last"] = state.last.into();
        }
        if game.tells_players_apart() {
            answer["mover"] = state.mover.number().into();
        }
        let (mut moves, is_drawn) = (moves_json(game, moves), *upshot == Upshot::Winner(None));
        answer["outcome"] = match *upshot {
            Upshot::Winner(winner) => {
                winner.map_or("draw", |own| if own == state.mover { "win" } else { "loss" }).into()
            }
            Upshot::Score(_) => Value::Null,
        };
        if let Upshot::Score(score) = *upshot {
            answer["score"] = score.into();
        }
        if is_drawn {
            answer["drawing_moves"] = std::mem::replace(&mut moves, json!([]));
        }
        (answer["grundy"], answer["winning_moves"]) = ((*rank).into(), moves);
        answer["more_moves"] = (*has_more_moves && !is_drawn).into();
        answer
    }
}

impl Finding {
    /// Without the words.
    pub fn to_json(&self, task: &Task) -> Value {
        let mut answer = self.known.to_json(&task.frame);
        (answer["game"], answer["status"]) = (task.game.to_string().into(), self.status().into());
        answer["start"] = task.only_start().map_or_else(|| task.start.to_string().into(), |start| start.to_json());
        let is_drawn = self.known.upshot() == Some(Upshot::Winner(None));
        if task.frame.letters.is_empty() {
            answer["opening"] = self.moves.first().map(|(_, next)| next.entries.to_json()).into();
        } else if !self.known.is_settled && !self.known.is_proved() {
            // What is only observed names no winner for all values.
            answer["answer"] = Value::Null;
        }
        if task.frame.ask == Ask::Moves {
            answer["moves"] = moves_json(&task.game, if is_drawn { &[] } else { &self.moves });
            answer["more_moves"] = (self.has_more_moves && !is_drawn).into();
        }
        answer
    }
}

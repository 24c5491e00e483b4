//! Positions, moves and verdicts, in the words of a sheet and its key.

use indexmap::IndexSet;
use tiny_sort::stable::sort_by_key;

use super::Lesson;
use super::regularity::is_halved;
use crate::content::{PhraseSource, Text, enumeration, position_text, say};
use crate::error::Result;
use crate::explain::Story;
use crate::game::{Position, Shape};
use crate::solve::Value;
use crate::words::condition_writer::number;

/// The key names no more moves than this from one position.
const NAMED_MOVES: usize = 6;

impl Lesson<'_> {
    pub(super) fn say(&self, id: &str) -> Text {
        self.phrase(id).text()
    }

    pub(super) fn name(&self, position: &Position) -> String {
        position_text(&self.game, &position.heaps)
    }

    /// "1, 3 and 4".
    pub(super) fn names<'p>(&self, positions: impl IntoIterator<Item = &'p Position>) -> Text {
        enumeration(self.voice.lang, "word-and", positions.into_iter().map(|position| self.name(position)))
    }

    /// What lies on the table, or stands on the board.
    pub(super) fn scene(&self, position: &Position) -> Text {
        let voice = &self.voice;
        let heaps = &position.heaps;
        let is_row = voice.story == Story::Heaps && self.game.has_rows();
        let key = match heaps.len() {
            _ if self.game.shape() == Shape::Strip => "task-scene-strip",
            1 if is_row => "task-scene-single-row",
            1 if heaps[0] == 1 && voice.story == Story::Heaps => "task-scene-single",
            1 => "task-scene-one",
            2 if heaps[0] == heaps[1] && heaps[0] > 0 && voice.story == Story::Heaps => "task-scene-twins",
            _ if is_row => "task-scene-rows",
            _ => "task-scene-many",
        };
        let sizes = enumeration(voice.lang, "word-and", heaps.iter().copied());
        let (a, b) = (heaps[0], heaps[heaps.len() - 1]);
        say!(
            voice,
            key,
            rows = is_row,
            sizes = sizes,
            a = a,
            b = b,
            amount = voice.counted(a.into()),
            one = voice.owned(a)
        )
    }

    /// "1, 3 or 4", cut short where there are many.
    pub(super) fn alternatives(&self, all: impl IntoIterator<Item = String>) -> Text {
        let all: IndexSet<String> = all.into_iter().collect();
        let more = (all.len() > NAMED_MOVES).then(|| self.say("answer-more"));
        enumeration(self.voice.lang, "word-or", all.into_iter().take(NAMED_MOVES).map(Text::from).chain(more))
    }

    /// Where the best moves from `from` lead. A lost position has none.
    pub(super) fn best_targets(&self, from: &Position) -> Result<Vec<Position>> {
        let moves = self.ask(|solver| solver.best_moves(from, 4 * NAMED_MOVES))?;
        let mut targets: Vec<Position> = moves.into_iter().map(|next| self.shown(next.to)).collect();
        // Equal parts are what pupils find first.
        sort_by_key(&mut targets, |to| self.game.splits() && !is_halved(self, to));
        Ok(targets)
    }

    /// Parts that a move has cut stand in the order of their sizes.
    pub(super) fn shown(&self, position: Position) -> Position {
        if self.game.splits() { self.plain(&position) } else { position }
    }

    /// "20 or 19".
    pub(super) fn targets(&self, targets: &[Position]) -> Text {
        self.alternatives(targets.iter().map(|to| self.name(to)))
    }

    /// "take 3 or 4", or "move to 20 or 19", for all the best moves.
    pub(super) fn advice(&self, from: &Position) -> Result<Text> {
        let targets = self.best_targets(from)?;
        let takes = self.voice.is_taking && self.voice.items.is_some() && from.heaps.len() == 1 && !self.game.splits();
        let take = |to: &Position| (from.heaps[0] - to.heaps.iter().sum::<u64>()).to_string();
        Ok(match takes {
            _ if targets.is_empty() => Text::default(),
            true => say!(self, "key-take", takes = self.alternatives(targets.iter().map(take))),
            false => say!(self, "key-move-to", targets = self.targets(&targets)),
        })
    }

    /// What a table has for `value`: a letter, or the score.
    pub(super) fn entry(&self, value: Value) -> Text {
        match value {
            Value::Score(score) => number(score),
            Value::Outcome(outcome) => say!(self, "word-outcome-letter", outcome = outcome),
        }
    }

    /// How the game from `start` ends.
    pub(super) fn ending(&self, start: &Position) -> Result<Text> {
        Ok(match self.ask(|solver| solver.value(start))? {
            Value::Score(score) => say!(self, "key-score", score = number(score)),
            Value::Outcome(outcome) => say!(self.voice, "key-outcome", outcome = outcome),
        })
    }

    /// Who wins from `start`, and how. The youngest are themselves to move.
    pub(super) fn verdict(&self, start: &Position) -> Result<Text> {
        let advice = self.advice(start)?;
        let verdict = match (self.is_young() && self.stakes == super::Stakes::Win, advice.is_empty()) {
            (true, true) => self.say("key-trap"),
            (true, false) => advice,
            (false, true) => self.ending(start)?,
            (false, false) => self.ending(start)? + "; " + advice,
        };
        Ok(Text::from(self.name(start)) + ": " + verdict)
    }
}

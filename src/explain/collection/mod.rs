//! The problem, the answer, the hints and the proof of a question about a bag, a row or a circle.

mod playable;
mod proof;
mod small_cases;
#[cfg(test)]
mod tests;

pub use small_cases::{entry, pattern};

use super::{Question, Voice};
use crate::argue::collection::evident_schedule;
use crate::argument::collection::Schedule;
use crate::ask::Ask;
use crate::ask::collection::{Finding, Task};
use crate::content::{Text, Variant, say};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Clause, Collection, Entries, Move, Piece, State, Upshot};
use crate::limits::Limits;
use crate::words::Story;
use crate::words::collection::{Action, Writer};
use crate::words::condition_writer::number;
use crate::words::formula_writer::FormulaWriter;

/// So many moves are named in a sentence.
const MOST_NAMED: usize = 12;

/// A task, as a page says it.
pub struct Account<'a> {
    pub task: &'a Task,
    pub voice: &'a Voice,
    pub limits: Limits,
}

/// A writer that knows what is plain about all plays from `start`.
fn writer_from<'a>(game: &'a Collection, start: &Entries, voice: &'a Voice) -> Writer<'a> {
    let mut writer = Writer::new(game, voice);
    writer.schedule = evident_schedule(game, start);
    writer.are_distinct = game.only_removes() && start.are_distinct();
    writer
}

/// `moves` from `state`, as things to do.
pub fn move_list(writer: &Writer<'_>, state: &State, moves: &[(Move, State)], has_more: bool) -> Text {
    let named = moves
        .iter()
        .take(MOST_NAMED)
        .map(|(made, _)| writer.in_play(&writer.of_move(made, state.entries.size()), false));
    let list = Text::join(named, "; ");
    say!(writer, "entries-move-list", moves = list, is_whole = !has_more && moves.len() <= MOST_NAMED)
}

/// What `solve` prints.
#[cfg(feature = "cli")]
pub fn solved(game: &Collection, solved: &crate::ask::collection::Solved, voice: &Voice) -> [Text; 2] {
    let crate::ask::collection::Solved { state, upshot, rank, moves, has_more_moves, is_argued } = solved;
    let writer = Writer::new(game, voice);
    let answer = verdict(*upshot, state.mover, voice);
    let moves = (!moves.is_empty()).then(|| {
        let list = move_list(&writer, state, moves, *has_more_moves);
        let aim = match upshot {
            Upshot::Winner(Some(_)) => "win",
            Upshot::Winner(None) => "draw",
            Upshot::Score(_) => "score",
        };
        say!(voice, "entries-best-moves", aim = Variant(aim), moves = list)
    });
    let reason = match rank {
        Some(rank) => say!(voice, "entries-by-rank", rank = *rank),
        None => say!(voice, if *is_argued { "entries-by-argument" } else { "entries-by-search" }),
    };
    [Text::join([answer].into_iter().chain(moves), " "), reason]
}

/// How the game ends if `mover` is to move.
fn verdict(upshot: Upshot, mover: Mover, voice: &Voice) -> Text {
    match upshot {
        Upshot::Score(score) => say!(voice, "answered-score", score = number(score)),
        Upshot::Winner(None) => say!(voice, "answered-draw"),
        Upshot::Winner(Some(winner)) => {
            say!(voice.with_turn_of(Some(mover)), if winner == mover { "answer-win" } else { "answer-loss" })
        }
    }
}

impl<'a> Account<'a> {
    pub fn writer(&self) -> Writer<'a> {
        let mut writer = writer_from(&self.task.game, &self.task.typical_start(), self.voice);
        // With a letter, the smallest starts may be stuck before an ending applies.
        let is_known =
            |own: &Schedule| self.task.fixed_game().is_some() && (own.is_stuck || self.task.frame.letters.is_empty());
        writer.schedule = writer.schedule.filter(is_known);
        writer.are_distinct &=
            self.task.frame.letters.is_empty() || matches!(self.task.start.pieces[..], [Piece::Range { .. }]);
        writer
    }

    fn asked(&self) -> Question<'a> {
        Question::new(&self.task.frame, self.voice, self.limits)
    }

    /// The letter, the set-up, the moves and the endings. One that `is_general` names no start.
    pub fn rules(&self, is_general: bool) -> Text {
        let has_letter = !is_general || self.task.fixed_game().is_none();
        let values = if has_letter { self.asked().values() } else { Text::default() };
        Text::join([values, self.writer().rules((!is_general).then_some(&self.task.start))], " ")
    }

    /// Whether it is plain from the rules that every play ends.
    fn evidently_ends(&self) -> bool {
        let game = &self.task.game;
        let uses_up = |clause: &Clause| {
            let is_spent = |term: &_| game.fixed_entry(term).is_some_and(|value| !game.may_pick(value));
            let fills = Action::of(game, clause, Story::Cells) == Action::Fill;
            clause.result.iter().all(is_spent)
                || fills && game.clauses.iter().all(|own| own.picks[0] == clause.picks[0])
        };
        let shrinks = game.clauses.iter().all(|clause| clause.result.len() < clause.picks.len());
        let never_merges =
            self.voice.story == Story::Heaps && game.clauses.iter().all(|clause| clause.picks.len() == 1);
        shrinks || never_merges || game.clauses.iter().all(uses_up)
    }

    /// It rests on the rules alone, so it gives nothing away.
    pub fn question(&self) -> Text {
        let Task { frame, game, .. } = self.task;
        let may_be_drawn = game.has_draws() || game.endings.endless.is_none() && !self.evidently_ends();
        let id = match (frame.ask, game.has_score(), &frame.letters[..]) {
            (_, true, [_]) => {
                let letter =
                    FormulaWriter::new(self.voice.lang, &frame.letters).math(&crate::game::expr::Term::Variable(0));
                return say!(self.voice, "question-scores", letter = letter);
            }
            (_, false, [_]) => return self.asked().question(),
            (Ask::Moves, true, _) => "question-best-moves",
            (Ask::Moves, false, _) => "question-moves",
            (_, true, _) => "question-score",
            _ if may_be_drawn => "question-winner-or-draw",
            _ => "page-question",
        };
        say!(self.voice, id, mover = self.voice.player(0))
    }

    /// Unless it `is_brief`, it names a first move too.
    pub fn answer(&self, finding: &Finding, is_brief: bool) -> Result<Text> {
        let (task, voice) = (self.task, self.voice);
        let Some(start) = task.only_start().map(State::new) else {
            return match task.game.has_score() && finding.known.claims.is_empty() {
                true => Ok(self.scores(&finding.known.seen, finding.known.is_settled)),
                false if finding.known.seen.is_empty() && !finding.known.is_proved() => {
                    Ok(say!(voice, "answered-open"))
                }
                false => self.asked().with(&finding.known).answer(),
            };
        };
        let Some(upshot) = finding.known.upshot() else {
            return Ok(say!(voice, "entries-unsettled", has_score = task.game.has_score()));
        };
        let writer = self.writer();
        let moves = match (task.frame.ask, upshot, &finding.moves[..]) {
            (Ask::Moves, Upshot::Winner(None | Some(Mover::Second)), _) => {
                say!(voice, "answered-no-move", mover = voice.player(0))
            }
            (Ask::Moves, _, []) => say!(voice, "entries-moves-unknown"),
            (Ask::Moves, _, moves) => {
                let aim = Variant(if task.game.has_score() { "score" } else { "win" });
                say!(
                    voice,
                    "entries-best-moves",
                    aim = aim,
                    moves = move_list(&writer, &start, moves, finding.has_more_moves)
                )
            }
            (_, _, [(made, _), ..]) if !is_brief => writer.opening(&writer.of_move(made, start.entries.size())),
            _ => Text::default(),
        };
        Ok(Text::join([verdict(upshot, Mover::First, voice), moves], " "))
    }
}

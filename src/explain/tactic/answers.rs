//! The tactics that meet each move with a fixed answer: completing a round, and repeating the move.

use super::{Telling, paragraph};
use crate::content::{Block, Text, enumeration, letter, position_text, say};
use crate::explain::Voice;
use crate::game::{Game, Position, Shape, join};
use crate::solve::tactic::{Rounds, Tactic, Trick};

/// How the winner plays from `start` in a game on one number, if each answer only completes a round.
pub fn in_practice(game: &Game, start: &Position, tactic: &Tactic, voice: &Voice) -> Option<Text> {
    let (Trick::Rounds(rounds), 1) = (&tactic.trick, start.heaps.len()) else { return None };
    let telling = Telling { game, start, tactic, voice };
    Some(telling.answer_rule(rounds) + " " + telling.path(rounds))
}

impl Telling<'_> {
    fn answer_rule(&self, rounds: &Rounds) -> Text {
        let [round] = rounds.round[..] else {
            let names: Vec<String> = self.game.names().into_iter().map(letter).collect();
            let moved = names.iter().zip(&rounds.round).map(|(name, step)| match step {
                0 => name.clone(),
                _ => format!("{name} {} {}", if *step < 0 { '-' } else { '+' }, step.abs()),
            });
            let [from, to] = [join(&names, ", "), join(moved, ", ")].map(|tuple| Text::math(format!("({tuple})")));
            return self.phrase("rounds.complete").with("from", from).with("to", to).text();
        };
        let key = if round < 0 { "rounds.take" } else { "rounds.add" };
        self.phrase(key).with("total", round.unsigned_abs()).text()
    }

    /// The positions that the winner leaves.
    fn path(&self, Rounds { path, .. }: &Rounds) -> Text {
        let name = |heaps: &Vec<u64>| position_text(self.game, heaps);
        let positions = match &path[..] {
            [first @ .., last] if path.len() > 6 => {
                format!("{},\u{a0}…, {}", join(first[..3].iter().map(name), ", "), name(last)).into()
            }
            _ => enumeration(self.voice.lang, "word.and", path.iter().map(name)),
        };
        self.phrase("rounds.path").with("positions", positions).text()
    }

    pub(super) fn by_rounds(&self, rounds: &Rounds) -> Vec<Block> {
        let voice = self.voice;
        let name = |step: Vec<i64>| match step[..] {
            [amount] => Text::from(amount.unsigned_abs()),
            _ => Text::math(format!("({})", join(step, ", "))),
        };
        let pair = |step: &Vec<i64>| {
            let answer = rounds.round.iter().zip(step).map(|(both, own)| both - own).collect();
            say!(voice, "rounds.pair", step = name(step.clone()), answer = name(answer))
        };
        let allowed = match rounds.range().filter(|_| rounds.steps.len() > 4 && self.game.shape() != Shape::Memory) {
            Some((low, high)) => say!(voice, "rounds.in_range", low = low, high = high, total = low + high),
            None => {
                let key = if rounds.round.len() == 1 { "rounds.pairs" } else { "rounds.pairs_of_changes" };
                self.phrase(key)
                    .with("pairs", enumeration(voice.lang, "word.and", rounds.steps.iter().map(pair)))
                    .text()
            }
        };
        let end = self.said(if self.game.misere { "rounds.end_misere" } else { "rounds.end" });
        vec![
            paragraph("proof.strategy", [self.opening(), self.answer_rule(rounds)], voice),
            paragraph("proof.proof", [allowed, self.path(rounds), end], voice),
        ]
    }

    pub(super) fn by_repeating(&self, is_upward: bool) -> Vec<Block> {
        let (voice, heaps) = (self.voice, &self.foothold().heaps);
        let parity = |heap: &u64| if heap.is_multiple_of(2) { "even" } else { "odd" };
        let is_alike = heaps.iter().all(|heap| parity(heap) == parity(&heaps[0]));
        let kind = if is_alike { parity(&heaps[0]) } else { "mixed" };
        let has_no_bounds = self.game.relation().is_some_and(|relation| relation.domain.is_always());
        let room = if kind == "even" && has_no_bounds { "repeat.not_empty" } else { "repeat.not_at_the_limit" };
        let end = if is_upward { "tactic.rises" } else { "tactic.falls" };
        let proof = [format!("repeat.stays_{kind}").as_str(), room, end].map(|key| self.said(key));
        vec![
            paragraph("proof.strategy", [self.opening(), self.said("repeat.strategy")], voice),
            paragraph("proof.proof", proof, voice),
        ]
    }
}

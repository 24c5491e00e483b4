//! The strategy that keeps the smallest numbers equal.

use super::ArgumentWriter;
use crate::argument::Level;
use crate::content::{Block, Text};

impl ArgumentWriter<'_> {
    pub(super) fn by_level(&self, Level { count, lowered, keeps_total }: &Level) -> Vec<Block> {
        let counted = |id: &str, count: usize| self.phrase(id).with("count", count as u64).text();
        let equal = if *count == self.dimension() { self.said("level-all") } else { counted("level-smallest", *count) };
        let is_uniform = lowered.iter().all(|more| *more == lowered[0]);
        let answer = |(smallest, &more): (usize, &usize)| {
            let phrase = self.phrase(if is_uniform { "level-only-answer" } else { "level-answer" });
            let rest = if *keeps_total { self.said("level-to-the-largest") } else { Text::default() };
            phrase
                .with("case", counted("level-case", smallest))
                .with("next", counted("level-next", more))
                .with("rest", rest)
                .text()
        };
        let proof = [self.holds_at_first(None), counted("level-move", lowered.len())].into_iter();
        let proof = proof
            .chain((1..).zip(lowered).take(if is_uniform { 1 } else { usize::MAX }).map(answer))
            .chain([self.said("level-end")]);
        vec![
            self.led("proof-strategy", [self.opening(), self.always("solved-keeps").with("condition", equal).text()]),
            self.led("proof-proof", proof),
        ]
    }
}

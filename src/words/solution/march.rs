//! A strategy that makes every round the same.

use super::{ArgumentWriter, list, sentences};
use crate::algebra::cell::Values;
use crate::argument::{March, Stride, heaps, numbers};
use crate::content::{Block, Text, say};
use crate::game::compiled::Linear;

impl ArgumentWriter<'_> {
    /// The rule, and why it is allowed, where each answer makes up the same `total`.
    fn completion(&self, march: &March, total: i64) -> [Text; 2] {
        let direction = [total.signum()];
        let sum = total.abs();
        let answer = self.move_phrase_by(&direction, &[Linear::new(vec![-1], sum)]);
        let rule = self.move_phrase_by(&direction, &[Linear::variable(0)]).fill(self.phrase("march-complete"));
        let pair = |(low, high): (i64, i64)| {
            let step = Values::run(low, high);
            let answer = Values::run(sum - high, sum - low);
            say!(self.voice, "march-pair", step = self.runs(&step), answer = self.runs(&answer))
        };
        let allowed = match &march.strides[..] {
            [first, second, .., last] if march.is_evenly_spaced() => {
                let [first, second, last] = [first, second, last].map(|stride| pair((stride.low, stride.high)));
                self.phrase("march-spaced").with("first", first).with("second", second).with("last", last)
            }
            &[Stride { low, high, .. }] if high - low > 1 => {
                let key = if low + high == sum { "rounds-in-range" } else { "march-in-other-range" };
                let [low, high, sum, least, most] = [low, high, sum, sum - high, sum - low].map(|number| number as u64);
                let phrase = self.phrase(key).with("low", low).with("high", high).with("total", sum);
                phrase.with("least", least).with("most", most)
            }
            strides => {
                let runs = strides.iter().flat_map(|&Stride { low, high, .. }| match high - low {
                    1 => vec![(low, low), (high, high)],
                    _ => vec![(low, high)],
                });
                self.phrase("march-pairs").with("pairs", self.and(runs.map(pair)))
            }
        };
        [rule.with("reply_verb", answer.verb).with("reply", answer.rest).text(), allowed.text()]
    }

    /// The positions that the loser faces, and how the game ends at the last.
    fn course(&self, march: &March) -> [Text; 3] {
        const SHOWN: i64 = 6;
        let name = |rounds: i64| self.name(&heaps(&march.after(&numbers(&self.foothold().heaps), rounds)));
        let (key, positions) = match march.rounds {
            ..SHOWN => ("march-path", self.and((0..=march.rounds).map(name))),
            _ => ("march-long-path", Text::join((0..3).map(name), ", ")),
        };
        let said = |key: &str| {
            let phrase = self.phrase(key).with("positions", &positions).with("count", march.rounds as u64);
            phrase.with("last", name(march.rounds)).text()
        };
        [key, "march-room", if self.game.misere { "march-end-misere" } else { "march-end" }].map(said)
    }

    pub(super) fn by_march(&self, march: &March) -> Vec<Block> {
        let (rule, cases, reason) = match march.total() {
            Some(total) => {
                let [rule, allowed] = self.completion(march, total);
                let together = self.phrase("march-together").with("total", total.unsigned_abs()).text();
                (rule, None, sentences([allowed, together]))
            }
            None if march.swaps() => (self.always("march-swap").text(), None, self.said("march-swapped")),
            None => {
                let case = |stride: &Stride| {
                    let step = stride.step(stride.low);
                    let reply = self.answer_words(&step, &march.reply(&step));
                    let phrase = self.step_words(&step).fill(self.phrase("march-case"));
                    phrase.with("reply_verb", reply.verb).with("reply", reply.rest).text()
                };
                let cases = list(march.strides.iter().map(case).collect());
                (self.always("march-by-cases").text(), Some(cases), self.said("march-alike"))
            }
        };
        let proof = self.led("proof-proof", [reason].into_iter().chain(self.course(march)));
        [self.led("proof-strategy", [self.opening(), rule])].into_iter().chain(cases).chain([proof]).collect()
    }
}

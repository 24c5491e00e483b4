//! The arguments that give no strategy: counting the moves, and stealing.

use super::{ArgumentWriter, list, sentences};
use crate::argument::{Counting, Stealing, Stretch, heaps, numbers};
use crate::content::{Block, Text, ordinal};
use crate::game::compiled::Linear;
use crate::game::expr::{Term, Variable};
use crate::game::join;
use crate::words::formula_writer::FormulaWriter;

impl ArgumentWriter<'_> {
    /// Who wins a game whose number of moves has this parity.
    fn last_move(&self, moves: i128) -> Text {
        let parity = self.said(if moves % 2 == 0 { "said-even" } else { "said-odd" });
        self.phrase(if self.game.misere { "counting-verdict-misere" } else { "counting-verdict" })
            .with("parity", parity)
            .text()
    }

    pub(super) fn by_counting(&self, counting: &Counting) -> Vec<Block> {
        let moves = counting.moves(&self.start.heaps);
        let start = &self.start.heaps;
        let lasts = |sum: String| self.phrase("counting-lasts").with("count", Text::math(sum)).text();
        let proof = match counting {
            &Counting::Splits { parts } => {
                let count = start.iter().filter(|&&heap| heap > 0).count() as i128;
                let more = parts - 1;
                let total = moves * i128::from(more) + count;
                let splits = self.phrase(if self.game.has_rows() { "counting-splits-rows" } else { "counting-splits" });
                let splits =
                    splits.with("more", more).with("count", count as u64).with("total", total.to_string()).text();
                if more == 1 {
                    vec![splits, lasts(format!("{total} - {count} = {moves}"))]
                } else {
                    let sizes = self.phrase("counting-sizes").with("kind", self.number_with(more as i64, &[1])).text();
                    vec![sizes, splits, lasts(format!("({total} - {count}) / {more} = {moves}"))]
                }
            }
            Counting::Separate { amounts, counts } => {
                let room = |(place, count): (usize, &i64)| {
                    self.phrase("counting-room")
                        .with("ordinal", ordinal(self.voice.lang, place))
                        .with("size", start[place])
                        .with("amount", amounts[place] as u64)
                        .with("count", *count as u64)
                        .text()
                };
                let rooms = sentences(counts.iter().enumerate().map(room));
                vec![self.said("counting-separate"), rooms, lasts(format!("{} = {moves}", join(counts, " + ")))]
            }
            Counting::Quantity { quantity, step, end } => {
                let is_upward = quantity.factors().iter().all(|&factor| factor <= 0);
                let sign = if is_upward { -1 } else { 1 };
                let form = quantity.times(sign).unwrap_or_default();
                let end = sign * end;
                let (naming, subject) = match (form.factors() == vec![1; self.dimension()], self.dimension()) {
                    (true, 1) => (Text::default(), self.said("counting-the-number")),
                    (true, _) => (Text::default(), self.said("counting-the-total")),
                    (false, _) => (self.naming(), self.math(&form.term())),
                };
                let value = form.at(&numbers(start));
                let changes = self.phrase(if step.is_some() { "counting-steps" } else { "counting-odd" });
                let changes =
                    changes.with("is_down", !is_upward).with("subject", subject).with("step", step.unwrap_or(1) as u64);
                let changes = changes.with("end", Text::math(end.to_string())).with("value", value.to_string()).text();
                let count = match step {
                    Some(_) => lasts(moves.to_string()),
                    None => self
                        .phrase("counting-odd-sum")
                        .with("distance", moves.to_string())
                        .with("parity", self.said(if moves % 2 == 0 { "said-even" } else { "said-odd" }))
                        .text(),
                };
                vec![naming, changes, count]
            }
        };
        let verdict = match counting {
            Counting::Quantity { step: None, .. } => {
                self.said(if self.game.misere { "counting-hence-misere" } else { "counting-hence" })
            }
            _ => self.last_move(moves),
        };
        vec![self.led("proof-proof", proof.into_iter().chain([verdict]))]
    }

    pub(super) fn by_forced_moves(&self, stretches: &[Stretch]) -> Vec<Block> {
        let variables = [Variable::number("k")];
        let words = FormulaWriter::new(self.voice.lang, &variables);
        let at = |position: &[i64], shift: &[i64], times: i64| {
            position.iter().zip(shift).map(|(number, step)| number + times * step).collect::<Vec<_>>()
        };
        let name = |state: Vec<i64>| self.name(&heaps(&state));
        let item = |group: &[Stretch]| {
            let Stretch { positions, shift, times } = &group[group.len() - 1];
            let end = name(at(&positions[0], shift, *times));
            if *times == 1 {
                let line =
                    Text::join(group.iter().map(|stretch| name(stretch.positions[0].clone())).chain([end]), " → ");
                return self.phrase("forced-line").with("line", line).with("count", group.len() as u64).text();
            }
            let in_k = |position: Vec<i64>| {
                let entries: Vec<String> = position
                    .iter()
                    .zip(shift)
                    .map(|(&number, &step)| words.term(&Linear::new(vec![step], number).term()))
                    .collect();
                Text::math(if entries.len() == 1 { entries.concat() } else { format!("({})", entries.join(", ")) })
            };
            let line = Text::join(positions.iter().cloned().chain([at(&positions[0], shift, 1)]).map(in_k), " → ");
            self.phrase("forced-run")
                .with("line", line)
                .with("last", *times as u64 - 1)
                .with("count", group[0].moves() as u64)
                .with("end", end)
                .text()
        };
        let groups = || stretches.chunk_by(|a, b| a.times == 1 && b.times == 1);
        let counts: Vec<i64> = groups().map(|group| group.iter().map(Stretch::moves).sum()).collect();
        let moves: i64 = counts.iter().sum();
        let sum = if counts.len() > 1 { format!("{} = {moves}", join(&counts, " + ")) } else { moves.to_string() };
        let lasts = self.phrase("counting-lasts").with("count", Text::math(sum)).text();
        vec![
            self.led("proof-proof", [self.said("forced-opening")]),
            list(groups().map(item).collect()),
            Block::Paragraph(sentences([self.said("forced-end"), lasts, self.last_move(moves.into())])),
        ]
    }

    pub(super) fn by_waiting(&self, waiting: &[i64]) -> Vec<Block> {
        let ends = self.said(if self.dimension() == 1 { "solved-number-falls" } else { "solved-total-falls" });
        let proof = self.phrase("waiting-proof").with("ends", ends).with("waiting", self.name(&heaps(waiting)));
        vec![self.led("proof-proof", [proof.with("start", self.name(&self.start.heaps)).text()])]
    }

    pub(super) fn by_stealing(&self, stealing: &Stealing) -> Vec<Block> {
        let Stealing { number, least, waiting, options, smaller, first_cases } = stealing;
        let variables = [Variable::number("k")];
        let math = |form: &Linear| FormulaWriter::new(self.voice.lang, &variables).math(&form.term());
        let first = first_cases.first().map_or(number.at(&[*least]) as u64, |&(first, _)| first as u64);
        let claim = self
            .phrase("stealing-claim")
            .with("kind", self.number_with(number.factor(0), &[number.constant]))
            .with("first", first);
        let case = |&(from, to): &(i64, i64)| {
            self.phrase("stealing-first-case").with("from", from as u64).with("to", to as u64).text()
        };
        let said = |key: &str| {
            let phrase = self
                .phrase(key)
                .with("number", math(number))
                .with("least", *least as u64)
                .with("waiting", math(waiting));
            let phrase = phrase
                .with("options", self.or(options.iter().map(math)))
                .with("smaller", self.or(smaller.iter().map(math)));
            phrase.with("replies", self.or(options.iter().chain(smaller).map(math))).text()
        };
        let step = if smaller.is_empty() {
            ["stealing-let", "stealing-try", "stealing-wait"].map(said).to_vec()
        } else {
            ["stealing-induction", "stealing-try", "stealing-wait", "stealing-smaller"].map(said).to_vec()
        };
        let start =
            self.phrase("stealing-start").with("start", self.math(&Term::Number(self.start.heaps[0] as i64))).text();
        vec![
            self.led("proof-claim", [claim.text()]),
            self.led("proof-proof", first_cases.iter().map(case).chain(step).chain([start])),
        ]
    }
}

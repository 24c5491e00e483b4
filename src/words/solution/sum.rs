//! Positions of separate parts: copying, and ranks.

use super::finite::bands;
use super::{ArgumentWriter, sentences};
use crate::argument::{Copying, RankTable, Ranked, Ranks};
use crate::content::{Block, TableCell, Text, binary_width, enumeration, ordinal, say};
use crate::game::join;
use crate::words::Voice;

/// The numbers in binary, all of one length.
pub fn in_binary(numbers: &[u64], voice: &Voice) -> Text {
    let width = binary_width(numbers.iter().copied());
    enumeration(voice.lang, "word-and", numbers.iter().map(|number| format!("{number:0width$b}")))
}

/// Each size with its rank. Where most neighbours have the same rank, they share a column.
fn columns(table: &RankTable) -> Vec<(TableCell, TableCell)> {
    let entries: Vec<(u64, u64)> = (table.least..).zip(table.ranks.iter().copied()).collect();
    let has_runs = table.repetition.is_none() && 3 * table.ranks.chunk_by(|a, b| a == b).count() < entries.len();
    let column = |run: &[(u64, u64)]| match *run {
        [(low, rank), .., (high, _)] => (Text::from(format!("{low}–{high}")).into(), rank.into()),
        _ => (run[0].0.into(), run[0].1.into()),
    };
    entries.chunk_by(|a, b| has_runs && a.1 == b.1).map(column).collect()
}

impl ArgumentWriter<'_> {
    fn pairs(&self, pairs: &[[usize; 2]], sizes: &[u64]) -> Text {
        self.and(pairs.iter().map(|&[place, _]| say!(self.voice, "copy-pair", size = sizes[place])))
    }

    fn shrinking(&self) -> Text {
        self.said(match self.game.splits() {
            _ if self.game.has_rows() => "copy-end-of-rows",
            true => "copy-end-of-splits",
            false => "copy-end",
        })
    }

    pub(super) fn by_copying(&self, Copying { pairs, idle }: &Copying) -> Vec<Block> {
        let sizes = &self.foothold().heaps;
        if self.game.misere {
            return vec![
                self.led("proof-strategy", [self.opening(), self.said("copy-misere")]),
                self.led("proof-proof", [self.said("copy-misere-proof")]),
            ];
        }
        let idle: indexmap::IndexSet<u64> = idle.iter().map(|&place| sizes[place]).filter(|&size| size > 0).collect();
        let idle = (!idle.is_empty()).then(|| {
            self.phrase(if self.game.has_rows() { "copy-idle-row" } else { "copy-idle" })
                .with("sizes", self.or(idle))
                .text()
        });
        let (strategy, proof) = match pairs.len() {
            1 if self.game.splits() => ("copy-sides", "copy-sides-proof"),
            1 => ("copy-two", "copy-two-proof"),
            _ => ("copy-pairs", "copy-pairs-proof"),
        };
        let strategy = self.phrase(strategy).with("pairs", self.pairs(pairs, sizes)).text();
        vec![
            self.led("proof-strategy", [self.opening(), idle.unwrap_or_default(), strategy]),
            self.led("proof-proof", [self.said(proof), self.shrinking()]),
        ]
    }

    fn rank_example(&self, table: &RankTable) -> Option<Text> {
        let (size, moves) = table.example.as_ref()?;
        let ranks = |parts: &Vec<u64>| parts.iter().map(|&part| table.rank(part)).collect::<Option<Vec<u64>>>();
        let value = |ranks: Vec<u64>| match ranks[..] {
            [only] => only.into(),
            _ => {
                Text::math(format!("{} = {}", join(&ranks, r" \oplus "), ranks.iter().fold(0, |sum, rank| sum ^ rank)))
            }
        };
        let values = moves.iter().map(|parts| ranks(parts).map(value)).collect::<Option<Vec<_>>>()?;
        let phrase = self
            .phrase("ranks-example")
            .with("number", *size)
            .with("reached", self.or(moves.iter().map(|parts| self.name(parts))));
        Some(phrase.with("ranks", self.and(values)).with("rank", table.rank(*size)?).text())
    }

    /// What a rank is, and a table for each part.
    fn rank_tables(&self, tables: &[RankTable]) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (place, table) in tables.iter().enumerate() {
            let told = [
                (place == 0).then(|| {
                    self.said(match self.game.splits() {
                        _ if self.game.has_rows() => "ranks-definition-of-rows",
                        true => "ranks-definition-of-splits",
                        false => "ranks-definition",
                    })
                }),
                (place == 0 && self.game.splits()).then(|| self.said("ranks-of-a-split")),
                (tables.len() > 1)
                    .then(|| self.phrase("ranks-of-part").with("ordinal", ordinal(self.voice.lang, place)).text()),
                self.rank_example(table).filter(|_| place == 0),
            ];
            let (sizes, ranks) = columns(table).into_iter().unzip();
            blocks.push(Block::Paragraph(sentences(told.into_iter().flatten())));
            blocks.push(bands(vec![
                (self.said(if self.game.has_rows() { "row-ranks-number" } else { "ranks-number" }), sizes),
                (self.said("table-rank"), ranks),
            ]));
            blocks.extend(table.repetition.map(|found| Block::Paragraph(self.repetition("ranks-repeat", found))));
        }
        blocks
    }

    /// The rank of each part, and where it comes from.
    fn ranks_of(&self, parts: &[Ranked], tables: &[RankTable]) -> Text {
        let alike =
            |part: &Ranked| tables[part.place % tables.len()].alike(part.size).filter(|&alike| alike != part.size);
        let mut parts = parts.to_vec();
        parts.dedup_by_key(|part| (part.size, part.rank));
        let fact = |same: &[Ranked]| {
            let key = match (same.len(), alike(&same[0])) {
                (2.., _) => "ranks-have",
                (_, Some(_)) => "ranks-has-as",
                (_, None) => "ranks-has",
            };
            let sizes = self.and(same.iter().map(|part| part.size));
            let alike = alike(&same[0]).unwrap_or(0);
            say!(self.voice, key, number = sizes, rank = same[0].rank, alike = alike)
        };
        let facts: Vec<Text> =
            parts.chunk_by(|a, b| a.rank == b.rank && alike(a).or(alike(b)).is_none()).map(fact).collect();
        if facts.len() < parts.len() { Text::join(facts, "; ") } else { self.and(facts) }
    }

    /// The same argument where each rank is a remainder, so that it needs no other name.
    fn by_rests(&self, Ranks { balanced, .. }: &Ranks, moduli: &[u64], cancel: Text) -> Vec<Block> {
        let is_uniform = moduli.iter().all(|&modulus| modulus == moduli[0]);
        let divided = self.phrase(if is_uniform { "rests-by-one" } else { "rests-by-several" });
        let divided =
            divided.with("moduli", self.and(moduli[..if is_uniform { 1 } else { moduli.len() }].iter().copied()));
        let rests = balanced.iter().map(|part| part.rank).collect::<Vec<_>>();
        let is_two = self.dimension() == 2;
        let said = |id: &str| {
            let phrase = self.phrase(id).with("is_pair", is_two);
            let phrase = phrase.with("sizes", self.and(balanced.iter().map(|part| part.size)));
            phrase.with("rests", self.and(rests.iter().copied())).with("binary", in_binary(&rests, &self.voice)).text()
        };
        vec![
            self.led(
                "proof-strategy",
                [divided.text(), said("rests-aim"), self.opening(), cancel, said("rests-first")],
            ),
            self.led("proof-proof", [self.said("rests-facts"), said("rests-proof"), self.shrinking()]),
        ]
    }

    pub(super) fn by_ranks(&self, all @ Ranks { tables, cancelled, balanced, .. }: &Ranks) -> Vec<Block> {
        let ranks = |parts: &[Ranked]| parts.iter().map(|part| part.rank).collect::<Vec<_>>();
        let cancel = (!cancelled.is_empty())
            .then(|| self.phrase("ranks-cancel").with("pairs", self.pairs(cancelled, &self.start.heaps)).text());
        let balance = |key: &str| {
            let sizes = self.and(balanced.iter().map(|part| part.size));
            self.phrase(key).with("sizes", sizes).with("binary", in_binary(&ranks(balanced), &self.voice)).text()
        };
        if let Some(moduli) = all.moduli() {
            return self.by_rests(all, &moduli, cancel.unwrap_or_default());
        }
        if tables.is_empty() {
            let strategy = [self.opening(), cancel.unwrap_or_default(), balance("ranks-nim-strategy")];
            return vec![
                self.led("proof-strategy", strategy),
                self.led("proof-proof", [self.said("ranks-nim-proof"), self.shrinking()]),
            ];
        }
        let is_pair = self.dimension() == 2 && !self.game.splits();
        let [aim, proof] = ["ranks-aim", "ranks-proof"].map(|id| self.phrase(id).with("is_pair", is_pair).text());
        let facts = self.said(if self.game.splits() { "ranks-facts-of-splits" } else { "ranks-facts" });
        let key = if self.argument.opening.is_some() { "ranks-after-opening" } else { "ranks-at-start" };
        let ranked = self.phrase(key).with("facts", self.ranks_of(balanced, tables)).text();
        let is_paired = |part: &Ranked| {
            part.rank == 0 || ranks(balanced).iter().filter(|&&rank| rank == part.rank).count() % 2 == 0
        };
        let verdict = match balanced.iter().all(is_paired) {
            _ if is_pair => Text::default(),
            true => self.said("ranks-zero"),
            false => balance("ranks-balanced"),
        };
        let mut blocks = self.rank_tables(tables);
        blocks.extend([
            self.led("proof-strategy", [aim, self.opening(), cancel.unwrap_or_default(), ranked, verdict]),
            self.led("proof-proof", [facts, proof, self.shrinking()]),
        ]);
        blocks
    }
}

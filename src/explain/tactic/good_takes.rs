//! The solution of a game that remembers a take, by a table of the moves that would win.

use super::tables::{repetition, two_lines};
use super::{Telling, paragraph};
use crate::content::{Block, Cell, Text, enumeration, say};
use crate::game::join;
use crate::solve::tactic::GoodTakes;

impl Telling<'_> {
    /// The first move that is good only because it bars the good answers.
    fn barring_move(&self, table: &GoodTakes) -> Option<Text> {
        let heaps = 0..table.columns.len() as u64;
        let mut moves = heaps.flat_map(|heap| table.at(heap).iter().map(move |&take| (heap, take)));
        let (heap, take) = moves.find(|&(heap, take)| !table.at(heap - take).is_empty())?;
        let answers = table.at(heap - take);
        Some(say!(
            self.voice,
            if answers.len() == 1 { "good.example_of_one" } else { "good.example" },
            number = heap,
            take = take,
            left = heap - take,
            answers = enumeration(self.voice.lang, "word.and", answers.iter().copied())
        ))
    }

    /// What the table says of the start, and who wins therefore.
    fn good_at_start(&self, table: &GoodTakes) -> [Text; 2] {
        let (voice, start) = (self.voice, self.start.heaps[0]);
        let (alike, takes) = (table.alike(start), table.at(start));
        let place = match table.repetition.filter(|_| alike != start) {
            Some(found) => {
                let sum = format!(r"{start} = {} \cdot {} + {alike}", (start - alike) / found.period, found.period);
                say!(voice, "good.start_like", sum = Text::math(sum), alike = alike)
            }
            None => say!(voice, "start.is", position = start),
        };
        let verdict = match (&self.tactic.opening, takes.is_empty()) {
            (Some(next), _) => self.phrase("good.won").with("take", start - next.to.heaps[0]).text(),
            (None, true) => self.said("good.lost"),
            (None, false) => self.said("good.barred"),
        };
        [place, verdict]
    }

    pub(super) fn by_good_takes(&self, table: &GoodTakes) -> Vec<Block> {
        let voice = self.voice;
        let cell =
            |takes: &Vec<u64>| Cell::from(Text::from(if takes.is_empty() { "–".into() } else { join(takes, ", ") }));
        let rule = self.said(if self.game.misere { "good.rule_misere" } else { "good.rule" });
        let method = [self.said("good.definition"), rule].into_iter().chain(self.barring_move(table));
        let mut blocks = vec![
            Block::Paragraph(Text::join(method, " ")),
            two_lines(["good.number", "good.moves"], 0, table.columns.iter().map(cell).collect(), voice),
        ];
        blocks.extend(table.repetition.map(|found| repetition("good", found, voice)));
        blocks.push(paragraph("start.lead", self.good_at_start(table), voice));
        blocks
    }
}

//! Tells the arguments that rest on a table: separate games with their ranks, and all moves of a small game.

use super::pairings::Telling;
use crate::argument::collection::{LeadRow, PartKind, ReplyRow, Sum};
use crate::content::{Block, Text, Variant, say};
use crate::game::collection::{Entries, Layout, Upshot};
use crate::game::join;
use crate::words::condition_writer::number;
use crate::words::table;

/// So many parts are named in a sentence.
const FEW_PARTS: usize = 6;

fn paragraph(sentences: impl IntoIterator<Item = Text>) -> Block {
    Block::Paragraph(Text::join(sentences, " "))
}

impl Telling<'_> {
    fn name_of(&self, sum: &Sum, kind: &PartKind) -> Text {
        let layout = self.writer.game.layout;
        match &kind.example[..] {
            _ if sum.is_by_length => number(kind.example.len() as i64),
            [only] if layout == Layout::Bag => number(*only),
            values => Text::from("[") + self.writer.position(&Entries::of(layout, values)) + "]",
        }
    }

    pub fn sum(&self, sum: &Sum) -> Vec<Block> {
        let (writer, game) = (self.writer, self.writer.game);
        let are_single = game.clauses.iter().all(|clause| clause.picks.len() == 1 && clause.sweep.is_none());
        let sort = match (game.layout, sum.is_by_length) {
            (Layout::Bag, _) if are_single => "entries",
            (Layout::Bag, true) => "chains",
            (Layout::Bag, false) => "groups",
            (_, true) => "runs",
            (_, false) => "stretches",
        };
        let sum = &Sum { is_by_length: sum.is_by_length && sort != "entries", ..sum.clone() };
        let mut kinds: Vec<&PartKind> = sum.kinds.iter().collect();
        tiny_sort::stable::sort_by_key(&mut kinds, |kind| (kind.example.len(), kind.example[0]));
        let present = || kinds.iter().filter(|kind| !kind.firsts.is_empty());
        let example = present().next_back().map(|kind| writer.numbers(&kind.example)).unwrap_or_default();
        let parts = say!(self, "entries-parts", sort = Variant(sort), example = example);
        let heading = say!(self, "entries-parts-heading", sort = Variant(sort));
        let has_firsts = matches!(sort, "chains" | "groups");
        let census_row = |kind: &&PartKind| {
            let firsts = has_firsts.then(|| writer.numbers(&kind.firsts));
            [self.name_of(sum, kind), number(kind.firsts.len() as i64)].into_iter().chain(firsts).collect()
        };
        let headings = [heading.clone(), say!(self, "entries-how-many")]
            .into_iter()
            .chain(has_firsts.then(|| say!(self, "entries-smallest-numbers")));
        let all: Vec<Text> =
            present().flat_map(|kind| vec![self.name_of(sum, kind); kind.firsts.len().min(FEW_PARTS + 1)]).collect();
        let is_alone = all.len() == 1;
        let census = match all.len() <= FEW_PARTS && !has_firsts {
            true => paragraph([say!(
                self,
                "entries-parts-are",
                what = &heading,
                count = all.len() as u64,
                names = writer.listed(all)
            )]),
            false => table(headings, present().map(census_row).collect(), Text::default()),
        };
        if sum.cancels {
            let ends = sum.descent.map_or_else(|| say!(self, "entries-no-circle"), |own| self.descent(own));
            let copies = [say!(self, "entries-parts-cancel"), say!(self, "entries-always-answers", ends = ends)];
            return vec![paragraph([self.opening(), parts]), census, paragraph(copies)];
        }
        let option = |kinds: &Vec<usize>| match kinds.is_empty() {
            true => say!(self, "entries-nothing"),
            false => Text::join(kinds.iter().map(|&own| self.name_of(sum, &sum.kinds[own])), "\u{a0}+\u{a0}"),
        };
        let rank_of = |kinds: &Vec<usize>| kinds.iter().fold(0, |all, &own| all ^ sum.kinds[own].rank.unwrap_or(0));
        let rank_row = |kind: &&PartKind| {
            let (options, ranks) =
                (Text::join(kind.options.iter().map(option), "; "), join(kind.options.iter().map(rank_of), "; "));
            Some(vec![self.name_of(sum, kind), options, ranks.into(), number(kind.rank?.into())])
        };
        let headings =
            [heading, say!(self, "entries-move-leaves"), say!(self, "entries-their-ranks"), say!(self, "entries-rank")];
        let ranks = table(headings, kinds.iter().filter_map(rank_row).collect(), say!(self, "entries-idle-parts"));
        let odd: Vec<u32> = present().filter(|kind| kind.firsts.len() % 2 == 1).filter_map(|kind| kind.rank).collect();
        let total = odd.iter().fold(0, |all, rank| all ^ rank);
        let equation =
            if odd.len() > 1 { format!(r"{} = {total}", join(&odd, r" \oplus ")) } else { total.to_string() };

        let result = say!(
            self,
            "entries-rank-of-start",
            has_twins = present().any(|kind| kind.firsts.len() > 1),
            rank = Text::math(equation)
        );
        let verdict = writer.by_the_rules(self.argument.upshot, None);
        let opening =
            self.argument.opening.as_ref().map(|_| self.opening() + " " + say!(self, "entries-leaves-rank-zero"));
        let first = [paragraph([parts])].into_iter().chain((!is_alone).then_some(census));
        first
            .chain([
                paragraph([say!(self, "entries-ranks")]),
                ranks,
                paragraph([result, verdict].into_iter().chain(opening)),
            ])
            .collect()
    }

    pub fn replies(&self, rows: &[ReplyRow]) -> Vec<Block> {
        let writer = self.writer;
        if rows.is_empty() {
            return vec![paragraph([self.opening(), say!(self, "entries-over-at-once")])];
        }
        let row = |(index, row): (usize, &ReplyRow)| {
            let is_new = index == 0 || rows[index - 1].left != row.left;
            let answer =
                row.answered.as_ref().map_or_else(|| say!(self, "entries-has-won"), |own| writer.position(own));
            vec![
                if is_new { writer.position(&row.left) } else { Text::default() },
                writer.position(&row.reached),
                answer,
            ]
        };
        let headings = ["entries-finds", "entries-makes-of-it", "entries-answers-with"].map(|id| say!(self, id));
        let note = (writer.voice.story == crate::words::Story::Coins).then(|| say!(self, "entries-coin-signs"));
        let replies = table(headings, rows.iter().enumerate().map(row).collect(), note.unwrap_or_default());
        vec![
            paragraph([self.opening(), say!(self, "entries-all-replies")]),
            replies,
            paragraph([say!(self, "entries-replies-end")]),
        ]
    }

    pub fn leads(&self, rows: &[LeadRow]) -> Vec<Block> {
        let bracketed = |own: i64| if own < 0 { format!("({own})") } else { own.to_string() };
        let row = |row: &LeadRow| {
            let options = row.options.iter().map(|[gain, other]| Text::math(format!("{gain} - {}", bracketed(*other))));
            vec![self.writer.position(&row.entries), Text::join(options, ", "), number(row.lead)]
        };
        let headings = ["entries-position", "entries-moves-give", "entries-lead-column"].map(|id| say!(self, id));
        let Upshot::Score(score) = self.argument.upshot else { return Vec::new() };
        let result = say!(self, "entries-lead-of-start", score = number(score));
        vec![
            paragraph([say!(self, "entries-leads")]),
            table(headings, rows.iter().map(row).collect(), Text::default()),
            paragraph([result, self.opening()]),
        ]
    }
}

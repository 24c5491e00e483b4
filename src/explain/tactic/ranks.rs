//! The solution of a game whose numbers are separate games, by a table of their ranks.

use super::tables::{repetition, two_lines};
use super::{Telling, paragraph};
use crate::content::{Block, Cell, Text, enumeration, position_text, say};
use crate::explain::Voice;
use crate::explain::binary::in_binary;
use crate::solve::tactic::{Part, Ranks};

fn listed(word: &str, numbers: impl IntoIterator<Item = u64>, voice: &Voice) -> Text {
    enumeration(voice.lang, word, numbers)
}

fn table(part: &Part, voice: &Voice) -> Block {
    two_lines(["ranks.number", "table.rank"], part.least, part.ranks.iter().copied().map(Cell::from).collect(), voice)
}

fn example(part: &Part, voice: &Voice) -> Option<Text> {
    let (number, reached) = part.example.as_ref()?;
    let ranks: Vec<u64> = reached.iter().map(|&target| part.rank(target)).collect::<Option<_>>()?;
    Some(say!(
        voice,
        if ranks.len() == 1 { "ranks.example_of_one" } else { "ranks.example" },
        number = *number,
        reached = listed("word.or", reached.iter().copied(), voice),
        ranks = listed("word.and", ranks, voice),
        rank = part.rank(*number)?
    ))
}

impl Telling<'_> {
    /// What a rank is, and a table for each part.
    fn rank_tables(&self, parts: &[Part]) -> Vec<Block> {
        let (voice, mut blocks) = (self.voice, Vec::new());
        for (place, part) in parts.iter().enumerate() {
            let ordinal = say!(voice, &format!("ordinal.{}", place + 1));
            let sentences = [
                (place == 0).then(|| self.said("ranks.definition")),
                (parts.len() > 1).then(|| say!(voice, "ranks.of_part", ordinal = ordinal)),
                example(part, voice).filter(|_| place == 0),
            ];
            blocks.extend([Block::Paragraph(Text::join(sentences.into_iter().flatten(), " ")), table(part, voice)]);
            blocks.extend(part.repetition.map(|found| repetition("ranks", found, voice)));
        }
        blocks
    }

    /// The rank of each number of the start, and where it comes from.
    fn ranks_at_start(&self, Ranks { parts, at_start, .. }: &Ranks) -> Text {
        let (voice, mut facts, mut is_computed) = (self.voice, Vec::new(), false);
        for (place, (&number, &rank)) in self.start.heaps.iter().zip(at_start).enumerate() {
            let alike = parts[place % parts.len()].alike(number);
            let key = if alike.is_some_and(|alike| alike != number) { "ranks.has_as" } else { "ranks.has" };
            let fact = say!(voice, key, number = number, rank = rank, alike = alike.unwrap_or(0));
            facts.extend((parts.len() > 1 || !facts.contains(&fact)).then_some(fact));
            is_computed |= alike.is_none();
        }
        let key = if is_computed { "ranks.computed" } else { "ranks.at_start" };
        say!(voice, key, facts = enumeration(voice.lang, "word.and", facts))
    }

    pub(super) fn by_ranks(&self, ranks: &Ranks) -> Vec<Block> {
        let (voice, count) = (self.voice, if self.start.heaps.len() == 2 { "two" } else { "many" });
        let own = |name: &str| self.phrase(&format!("ranks.{name}_{count}"));
        let verdict = own(if self.tactic.opening.is_some() { "won" } else { "lost" })
            .with("binary", in_binary(&ranks.at_start, voice))
            .with("target", position_text(self.game, &self.foothold().heaps))
            .with("rank", ranks.balanced[0])
            .with("after", in_binary(&ranks.balanced, voice));
        let proof = [self.said("ranks.facts"), own("proof").text(), self.said("ranks.conclusion")];
        let mut blocks = self.rank_tables(&ranks.parts);
        blocks.extend([
            paragraph("proof.claim", [own("claim").text()], voice),
            paragraph("proof.proof", proof, voice),
            paragraph("start.lead", [self.ranks_at_start(ranks), verdict.text()], voice),
        ]);
        blocks
    }
}

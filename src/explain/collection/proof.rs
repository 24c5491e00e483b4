//! The proof, or the plain word that there is none, and what leads up to it.

use super::Account;
use crate::argue::collection::general::General;
use crate::argument::collection::{Onto, Reasoning, Reduction};
use crate::ask::collection::{Finding, Proof};
use crate::ask::{self, Ask};
use crate::content::{Block, Text, say};
use crate::error::Result;
use crate::explain::{Items, Question, Story, Voice};
use crate::game::collection::{Start, Upshot};
use crate::game::expr::Term;
use crate::lang::Item;
use crate::words::collection::Writer;
use crate::words::grounds::{closed, in_letters};

/// Lines for the author's own proof.
const ROOM: usize = 8;

/// `blocks` with `words` before their first paragraph.
fn introduced(words: Text, mut blocks: Vec<Block>) -> Vec<Block> {
    match blocks.first_mut() {
        Some(Block::Paragraph(first)) => *first = Text::join([words, std::mem::take(first)], " "),
        _ => blocks.insert(0, Block::Paragraph(words)),
    }
    blocks
}

impl Account<'_> {
    fn general(&self, general: &General, known: &ask::Finding) -> Result<Vec<Block>> {
        let (task, writer) = (self.task, self.writer());
        let said = |condition: &_| in_letters(condition, &task.frame.letters, self.voice);
        let mut blocks = Vec::new();
        let exceptions =
            || general.exceptions.iter().filter(|(value, _)| task.frame.among.holds(&[*value]) == Ok(true));
        for (value, argument) in exceptions() {
            let case = say!(writer, "entries-case", condition = said(&Term::Variable(0).equals(*value)));
            blocks.extend(introduced(case, writer.proof(argument, &Start::of(&task.state_at(*value)?.entries))));
        }
        let mut told: Vec<Vec<Block>> =
            general.cases.iter().map(|(_, argument)| writer.proof(argument, &task.start)).collect();
        let is_shared = told.len() > 1 && told.iter().all(|own| own.len() > 1 && own.last() == told[0].last());
        let shared = told.iter_mut().filter(|_| is_shared).filter_map(Vec::pop).collect::<Vec<_>>().pop();
        for (index, ((among, _), own)) in general.cases.iter().zip(told).enumerate() {
            let others = (index == 0 && exceptions().count() > 0).then(|| say!(writer, "entries-other-values"));
            let case = (!among.is_always()).then(|| say!(writer, "entries-case", condition = said(among)));
            blocks.extend(introduced(Text::join(others.into_iter().chain(case), " "), own));
        }
        blocks.extend(shared.into_iter().flat_map(|own| introduced(say!(writer, "entries-in-both-cases"), vec![own])));
        if matches!(general.cases[0].1.reasoning, Reasoning::Counting(_)) {
            let pattern = self.asked().with(known).pattern()?;
            blocks.push(Block::Paragraph(say!(writer, "entries-it-follows") + " " + pattern));
        }
        Ok(closed(blocks))
    }

    fn reduced(&self, reduction: &Reduction, task: &ask::Task, finding: &ask::Finding) -> Result<Vec<Block>> {
        let (lang, are_counts) = (self.voice.lang, matches!(reduction.onto, Onto::Counts(_)));
        let keeps_story = !are_counts && self.voice.story.check(&task.game, None).is_ok();
        let (story, items) = match keeps_story {
            true => (self.voice.story, self.voice.items.clone()),
            false => (Story::Heaps, Some(Items::usual(Item::Counters, lang))),
        };
        let voice = Voice { players: self.voice.players.clone(), ..Voice::in_story(&task.game, lang, story, items) };
        let question = Question::new(task, &voice, self.limits);
        let things = voice.items.as_ref().map_or("", |items| &items.many);
        let setting = (!keeps_story).then(|| self.writer().reduction(&reduction.onto, things));
        let rules = are_counts.then(|| question.rules_without_letter()).transpose()?;
        let setting = Some(Text::join(setting.into_iter().chain(rules), " ")).filter(|text| !text.is_empty());
        let answered = question.with(finding);
        let conclusion = Some(answered.conclusion()?).filter(|text| !text.is_empty());
        Ok(setting
            .map(Block::Paragraph)
            .into_iter()
            .chain(answered.proof()?)
            .chain(conclusion.map(Block::Paragraph))
            .collect())
    }

    pub fn proof(&self, finding: &Finding) -> Result<Vec<Block>> {
        let task = self.task;
        let mut blocks = match &finding.proof {
            Some(Proof::Argument(argument)) => return Ok(closed(self.writer().proof(argument, &task.start))),
            Some(Proof::General(general)) => return self.general(general, &finding.known),
            Some(Proof::Reduction(reduction, task, finding)) => return self.reduced(reduction, task, finding),
            &Some(Proof::Kept(winner, positions)) => {
                let (game, invariant) =
                    task.game.with_condition(task.frame.invariant.as_deref().unwrap_or_default())?;
                return Ok(vec![Block::Paragraph(Writer::new(&game, self.voice).kept(&invariant, winner, positions))]);
            }
            None => self.asked().with(&finding.known).proof()?,
        };
        if let (Some(start), [(made, _), ..], Some(Block::Paragraph(text))) =
            (task.only_start(), &finding.moves[..], blocks.last_mut())
            && task.frame.ask != Ask::Moves
            && finding.known.upshot() != Some(Upshot::Winner(None))
        {
            let writer = self.writer();
            let deed = writer.in_play(&writer.of_move(made, start.size()), false);
            text.append(Text::from(" ") + say!(writer, "entries-good-first-move", deed = deed));
        }
        blocks.extend((!finding.known.is_settled && !finding.known.is_proved()).then_some(Block::Workspace(ROOM)));
        Ok(blocks)
    }

    /// From the proof to the number that was asked for.
    pub fn conclusion(&self, finding: &Finding) -> Result<Text> {
        match &finding.proof {
            Some(Proof::Reduction(..)) => Ok(Text::default()),
            Some(Proof::General(general)) if matches!(general.cases[0].1.reasoning, Reasoning::Counting(_)) => {
                Ok(self.asked().with(&finding.known).tally())
            }
            _ => self.asked().with(&finding.known).conclusion(),
        }
    }

    /// What to look for, or with `is_idea` what has led to the proof.
    pub fn guidance(&self, finding: &Finding, is_idea: bool) -> Text {
        let writer = Writer::new(&self.task.game, self.voice);
        match &finding.proof {
            Some(Proof::Argument(argument)) => writer.guidance(argument, is_idea),
            Some(Proof::General(general)) => writer.guidance(&general.cases[0].1, is_idea),
            Some(Proof::Reduction(Reduction { onto: Onto::Counts(_), .. }, ..)) => {
                writer.guidance_for("counts", is_idea)
            }
            Some(Proof::Kept(..)) => writer.guidance_for("form", is_idea),
            Some(Proof::Reduction(..)) | None => writer.guidance_for("backwards", is_idea),
        }
    }

    /// Neither hint says who wins.
    pub fn hint(&self, finding: &Finding, is_second: bool) -> Text {
        match is_second {
            true => self.guidance(finding, false),
            false => say!(self.voice, "entries-try-small", has_score = self.task.game.has_score()),
        }
    }
}

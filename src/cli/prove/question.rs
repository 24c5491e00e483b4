//! `nimpress prove` for a letter, another question than who wins, or a game with endings of its own.

use serde_json::json;

use super::start::{PLAYERS, Trial};
use super::{Answer, Arguments, ProofFormat, no_obligations};
use crate::argument::grounds::Upshot;
use crate::ask::{Ask, Finding, Task, Typed};
use crate::content::{Block, Text, say};
use crate::error::{Error, Result, shortened};
use crate::explain::{Question, Voice};
use crate::game::Position;
use crate::lang::{Message, message};
use crate::limits::Limits;

/// The proof of `finding`, and the step from it to what was asked.
fn argument(question: &Question<'_>, finding: &Finding) -> Result<Vec<Block>> {
    let answered = question.with(finding);
    let conclusion = Some(answered.conclusion()?).filter(|text| !text.is_empty());
    Ok(answered.proof()?.into_iter().chain(conclusion.map(Block::Paragraph)).collect())
}

pub(super) fn obligations(task: &Task, finding: &Finding) -> Result<String> {
    let proof = finding.proof.as_ref().filter(|_| finding.is_proved());
    let proof = proof
        .ok_or_else(|| no_obligations(message!("part-nothing-proved"), message!("fix-text-says-what-is-known")))?;
    let (steps, left_out) = proof.obligations();
    super::start::exported(&format!("{} from {}", task.notation(), task.start_spelling()), &steps, left_out)
}

impl Arguments {
    pub(super) fn typed<'a>(&'a self, notation: &'a str) -> Typed<'a> {
        Typed {
            game: notation,
            mover: self.turn.mover,
            start: self.start.as_deref().unwrap_or_default(),
            family: self.family.as_deref().unwrap_or_default(),
            holds: self.holds,
            ask: self.ask,
            winner: self.winner,
            invariant: self.invariant.as_deref().unwrap_or_default(),
        }
    }

    pub(super) fn task(&self, notation: &str) -> Result<Task> {
        Ok(Task { tries_all: self.tried, ..self.typed(notation).task(&|game| game)? })
    }

    /// Each kind of argument once, with its shortest proof.
    fn trials_of(&self, question: &Question<'_>, finding: &Finding) -> Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        let mut all: Vec<_> = finding.trials.iter().filter(|_| self.tried).collect();
        tiny_sort::stable::sort_by_key(&mut all, |(kind, result)| {
            (*kind as usize, result.as_ref().map_or(usize::MAX, |own| own.cost))
        });
        all.dedup_by_key(|(kind, _)| *kind);
        for (kind, result) in all {
            let result = match result {
                Ok(proof) if proof.kind.is_none() => Err("tried-no-formula"),
                Ok(proof) => {
                    let blocks = argument(question, &Finding { proof: Some(proof.clone()), ..finding.clone() })?;
                    Ok(self.plain(&blocks).split_whitespace().count())
                }
                Err(reason) => Err(*reason),
            };
            trials.push((*kind, result));
        }
        Ok(trials)
    }

    pub(super) fn of_task(&self, task: &Task, limits: Limits, is_one_of_many: bool) -> Result<Answer> {
        if self.losing.is_some() {
            return Err(Error::new(message!("error-losing-beside-question")).hint(message!("fix-use-invariant")));
        }
        let finding = task.finding(limits)?;
        let voice = Voice { players: Some(PLAYERS.map(String::from)), ..Voice::new(&task.game, self.lang) };
        let question = Question::new(task, &voice, limits);
        let start = task.only_start().unwrap_or_else(|| Position::of(&[]));
        let refutation = finding.breach.as_ref().map(|breach| breach.error(&start));
        let blocks = if refutation.is_some() { Vec::new() } else { argument(&question, &finding)? };
        let trials = self.trials_of(&question, &finding)?;
        let printed = match self.format {
            ProofFormat::Json => {
                let mut answer = finding.to_json(task);
                answer["text"] = json!(finding.kind().map(|_| self.plain(&blocks)));
                self.with_trials(answer, &trials).to_string()
            }
            _ if refutation.is_some() => String::new(),
            ProofFormat::Smt2 => obligations(task, &finding)?,
            ProofFormat::Text => {
                let voice = voice.with_turn_of(task.game.mover);
                let answer = match finding.upshot().filter(|_| task.letters.is_empty() && task.ask == Ask::Winner) {
                    Some(Upshot::Winner(Some(winner))) => {
                        say!(voice, "solved-winner", player = PLAYERS[winner as usize])
                    }
                    _ => Text::join(
                        [question.values(), say!(voice, "answered-who-begins"), question.with(&finding).answer()?],
                        " ",
                    ),
                };
                let blocks =
                    [vec![Block::Paragraph(answer)], blocks, self.tried_list(&trials, finding.kind())].concat();
                self.text(blocks, is_one_of_many.then(|| task.notation()))
            }
        };
        let name = Message::quoted(shortened(&task.notation()));
        Ok(Answer { printed, refutation: refutation.map(|error| error.context(&name)), fault: None })
    }
}

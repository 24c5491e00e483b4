//! `nimpress prove` for a bag, a row or a circle.

use serde_json::json;

use super::start::{PLAYERS, Trial};
use super::{Answer, Arguments, ProofFormat, no_obligations};
use crate::ask::collection::{Finding, Proof, Task};
use crate::content::{Block, Text, say};
use crate::error::{Error, Result, shortened};
use crate::explain::collection::Account;
use crate::explain::{Question, Voice};
use crate::lang::{Message, message};
use crate::limits::Limits;

/// The proof of `finding`, and the step from it to what was asked.
fn argument(account: &Account<'_>, finding: &Finding) -> Result<Vec<Block>> {
    let conclusion = Some(account.conclusion(finding)?).filter(|text| !text.is_empty());
    let is_text = |block: &Block| !matches!(block, Block::Workspace(_));
    Ok(account.proof(finding)?.into_iter().filter(is_text).chain(conclusion.map(Block::Paragraph)).collect())
}

impl Arguments {
    /// Each kind of argument once, with its shortest proof.
    fn trials_of_entries(&self, account: &Account<'_>, finding: &Finding) -> Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        for (kind, result) in finding.trials.iter().filter(|_| self.tried) {
            let words = |proof: &Proof| {
                let blocks = argument(account, &Finding { proof: Some(proof.clone()), ..finding.clone() })?;
                Ok::<_, Error>(self.plain(&blocks).split_whitespace().count())
            };
            trials.push((*kind, result.as_ref().map_or_else(|reason| Ok(Err(*reason)), |proof| words(proof).map(Ok))?));
        }
        tiny_sort::stable::sort_by_key(&mut trials, |(kind, result)| (*kind as usize, result.unwrap_or(usize::MAX)));
        trials.dedup_by_key(|(kind, _)| *kind);
        Ok(trials)
    }

    pub(super) fn of_entries(&self, mut task: Task, limits: Limits) -> Result<Answer> {
        if self.losing.is_some() {
            return Err(Error::new(message!("error-losing-beside-question")).hint(message!("fix-use-invariant")));
        }
        task.frame.tries_all = self.tried;
        let finding = task.finding(limits)?;
        let voice = Voice::of_entries(&task.game, &task.typical_start(), self.lang, None, None)?;
        let voice = Voice { players: Some(PLAYERS.map(String::from)), ..voice };
        let account = Account { task: &task, voice: &voice, limits };
        let blocks = if finding.refutation.is_some() { Vec::new() } else { argument(&account, &finding)? };
        let trials = self.trials_of_entries(&account, &finding)?;
        let printed = match (self.format, &finding.proof) {
            (ProofFormat::Json, _) => {
                let mut answer = finding.to_json(&task);
                answer["text"] = json!(finding.proof.as_ref().map(|_| self.plain(&blocks)));
                self.with_trials(answer, &trials).to_string()
            }
            _ if finding.refutation.is_some() => String::new(),
            (ProofFormat::Smt2, Some(Proof::Reduction(_, task, finding))) => {
                super::question::obligations(task, finding)?
            }
            (ProofFormat::Smt2, _) => {
                return Err(no_obligations(message!("part-no-step-on-numbers"), message!("fix-text-gives-argument")));
            }
            (ProofFormat::Text, proof) => {
                let values = Question::new(&task.frame, &voice, limits).values();
                let setup = (!values.is_empty()).then(|| account.writer().setup(Some(&task.start)));
                let rest = [say!(voice, "answered-who-begins"), account.answer(&finding, true)?];
                let answer = Block::Paragraph(Text::join([values].into_iter().chain(setup).chain(rest), " "));
                let is_open = proof.is_none() && !finding.known.is_settled && task.frame.letters.is_empty();
                let body = if is_open { account.idea(&finding)? } else { blocks };
                let tried = self.tried_list(&trials, proof.as_ref().map(Proof::kind));
                self.text([vec![answer], body, tried].concat(), (self.games.len() > 1).then(|| task.game.to_string()))
            }
        };
        let name = Message::quoted(shortened(&task.game.to_string()));
        Ok(Answer { printed, refutation: finding.refutation.clone().map(|error| error.context(&name)), fault: None })
    }
}

//! `nimpress prove`.

mod entries;
mod question;
mod start;

use super::{Turn, choice, print, warn};
use crate::ask::{Ask, collection, has_a_letter};
use crate::check;
use crate::content::{Block, Document};
use crate::error::{Error, Result};
use crate::explain::{self, Voice};
use crate::game::collection::Collection;
use crate::game::{Family, Game, Mover, Parity, braces};
use crate::lang::{Lang, Message, message};
use crate::limits::{self, Limits};
use crate::prove::smt2;
use crate::render::text;
use crate::solve::{Evidence, FamilyKnowledge, Knowledge, Query, Solver, Solvers};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(long, value_name = "QUESTION", ignore_case = true, value_parser = choice!(Ask))]
    ask: Option<Ask>,
    #[arg(long, value_name = "PLAYER", value_parser = choice!(Mover))]
    winner: Option<Mover>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, requires = "start", conflicts_with = "losing")]
    invariant: Option<String>,
    #[arg(long, requires = "start")]
    tried: bool,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    losing: Option<String>,
    #[arg(long = "for", value_name = "COND", allow_hyphen_values = true)]
    family: Option<String>,
    #[arg(long, value_name = "P", ignore_case = true, value_parser = choice!(Parity))]
    holds: Option<Parity>,
    #[command(flatten)]
    turn: Turn,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true)]
    format: ProofFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ProofFormat {
    Text,
    Json,
    Smt2,
}

/// What is printed for one game, and what is then said of it.
struct Answer {
    printed: String,
    refutation: Option<Error>,
    fault: Option<Message>,
}

fn obligations(solver: &Solver, knowledge: &Knowledge) -> Result<String> {
    let (reason, hint) = match &knowledge.evidence {
        Evidence::Certificate(proved) => {
            let (relation, claim) = (proved.relation(), proved.claim());
            let heading = format!(
                "{}\nLost: {}\nEach (check-sat) must answer unsat.",
                solver.game,
                relation.spelling(&claim.losing)
            );
            return Ok(smt2(&heading, &proved.obligations()));
        }
        Evidence::Theorem(_) | Evidence::Disguise(_) => {
            (message!("part-proof-is-theorem"), message!("fix-text-names-theorem"))
        }
        Evidence::Period(_) => (message!("part-proof-is-period"), message!("fix-text-gives-argument")),
        Evidence::Conjecture { .. } | Evidence::Row(_) | Evidence::Refuted { .. } | Evidence::Nothing(_) => {
            (message!("part-nothing-proved"), message!("fix-text-says-what-is-known"))
        }
    };
    Err(no_obligations(reason, hint))
}

fn no_obligations(reason: Message, hint: Message) -> Error {
    Error::new(message!("error-no-obligations", reason = reason)).hint(hint)
}

impl Arguments {
    fn answer(&self, solver: &mut Solver, is_one_of_many: bool) -> Result<Answer> {
        let game = solver.game.clone();
        let limits = solver.budget.limits;
        let as_a_task = || self.of_task(&self.task(&game.to_string())?, limits, is_one_of_many);
        let is_asked = self.start.is_some() || self.ask.is_some();
        if is_asked && !self.task(&game.to_string())?.is_usual() || game.is_refereed() {
            return as_a_task();
        }
        let query = Query {
            formula: self.losing.as_deref().map(|text| game.formula(text)).transpose()?,
            holds: self.holds,
            ..Query::default()
        };
        if let Some(start) = self.start.as_deref().filter(|start| !start.trim().is_empty()) {
            return match self.of_start(solver, start, query, is_one_of_many) {
                Err(error) if error.is_circle() => as_a_task(),
                answer => answer,
            };
        }
        let knowledge = solver.knowledge(&query)?;
        if matches!(&knowledge.evidence, Evidence::Nothing(Some(fault)) if fault.is_circle()) && query.formula.is_none()
        {
            return as_a_task();
        }
        let refutation = check::refutation_in(solver, &knowledge);
        let fault = if let Evidence::Nothing(Some(fault)) = &knowledge.evidence { Some(fault) } else { None };
        let printed = match self.format {
            ProofFormat::Json => knowledge.to_json(&game).to_string(),
            ProofFormat::Smt2 if refutation.is_some() => knowledge
                .formula
                .as_ref()
                .and_then(|formula| crate::prove::doubts(&game, formula, self.holds))
                .unwrap_or_default(),
            _ if refutation.is_some() => String::new(),
            ProofFormat::Smt2 => obligations(solver, &knowledge)?,
            ProofFormat::Text => {
                let blocks = match fault {
                    Some(_) => explain::nothing_known(self.lang),
                    None => explain::proof(solver, &knowledge, &query, &Voice::new(&game, self.lang))?,
                };
                self.text(blocks, is_one_of_many.then(|| game.to_string()))
            }
        };
        let name = Message::quoted(crate::error::shortened(&game.to_string()));
        Ok(Answer {
            printed,
            refutation: refutation.map(|error| error.context(&name)),
            fault: fault.map(|fault| message!("part-in-context", context = name, message = fault.reason())),
        })
    }

    fn text(&self, blocks: Vec<Block>, title: Option<String>) -> String {
        let title = title.unwrap_or_default().into();
        text::document(&Document { lang: self.lang, title, blocks, ..Document::default() }).trim_start().to_owned()
    }

    fn of_family(&self, notation: &str, condition: &str, limits: Limits) -> Result<Answer> {
        let family = Family::new(notation, condition, self.turn.mover)?;
        if family.first_member()?.is_refereed() {
            return self.of_task(&self.task(notation)?, limits, self.games.len() > 1);
        }
        let query = Query {
            formula: self.losing.as_deref().map(|text| family.formula(text)).transpose()?,
            holds: self.holds,
            ..Query::default()
        };
        let known = FamilyKnowledge::of(&family, &query, limits)?;
        let refutation = check::refutation_in_family(&known, limits);
        let printed = match self.format {
            ProofFormat::Json => known.to_json().to_string(),
            _ if refutation.is_some() => String::new(),
            ProofFormat::Smt2 => known.smt2().ok_or_else(|| {
                no_obligations(message!("part-nothing-proved"), message!("fix-text-says-what-is-known"))
            })?,
            ProofFormat::Text => {
                let blocks = explain::family_proof(&known, &query, &Voice::new(&known.sample, self.lang));
                self.text(blocks, (self.games.len() > 1).then(|| family.to_string()))
            }
        };
        Ok(Answer { printed, refutation, fault: None })
    }

    pub fn run(self, limits: Limits) -> Result<()> {
        let is_asked = self.start.is_some() || self.ask.is_some();
        let answers: Vec<Answer> = match &self.family {
            _ if self.games.iter().all(|notation| Collection::is_meant_by(notation)) => {
                let notations = self
                    .games
                    .iter()
                    .map(|notation| braces::expand(notation, limits::SWEEP))
                    .collect::<Result<Vec<_>>>()?
                    .concat();
                let tasks = notations.iter().filter_map(|notation| collection::Task::of(&self.typed(notation)));
                tasks.map(|task| self.of_entries(task?, limits)).collect::<Result<_>>()?
            }
            _ if is_asked && self.family.is_some() || self.start.as_deref().is_some_and(has_a_letter) => {
                // Rules with a free letter are no game yet.
                let games = self.turn.games(&self.games).map(|games| games.iter().map(Game::to_string).collect());
                let notations: Vec<String> = games.unwrap_or_else(|_| self.games.clone());
                let answer = |notation: &String| self.of_task(&self.task(notation)?, limits, notations.len() > 1);
                notations.iter().map(answer).collect::<Result<_>>()?
            }
            Some(condition) => {
                self.games.iter().map(|notation| self.of_family(notation, condition, limits)).collect::<Result<_>>()?
            }
            None => {
                let games = self.turn.games(&self.games)?;
                Solvers::new(limits).ask_each(&games, |solver| self.answer(solver, games.len() > 1))?
            }
        };
        answers.iter().filter_map(|answer| answer.fault.as_ref()).take(5).for_each(warn);
        let parts: Vec<&str> =
            answers.iter().map(|answer| answer.printed.as_str()).filter(|part| !part.is_empty()).collect();
        let printed = print(&match (self.format, answers.len()) {
            (ProofFormat::Json, 1) => parts.concat() + "\n",
            (ProofFormat::Json, _) => format!("[{}]\n", parts.join(",\n")),
            (ProofFormat::Text, _) => parts.join("\n"),
            (ProofFormat::Smt2, _) => parts.join("\n(reset)\n"),
        });
        // A closed pipe must not turn a false formula into a success.
        answers.into_iter().find_map(|answer| answer.refutation).map_or(printed, Err)
    }
}

//! What the functions do for a bag, a row or a circle.

use serde_json::{Value, json};

use super::{Arguments, Functions, Output, displays, sentences};
use crate::ask::Typed;
use crate::ask::collection::{Finding, Solved, Task};
use crate::content::{Block, Text, say};
use crate::document::tokens::Insert;
use crate::error::{Error, Result, shortened};
use crate::explain::collection::{Account, move_list};
use crate::explain::{Story, Voice};
use crate::figures;
use crate::game::collection::{Collection, Start, State};
use crate::game::{Game, join};
use crate::lang::message;
use crate::lesson::EntriesLesson;
use crate::solve::Solution;

/// A start with more entries is not drawn beside its problem.
const MOST_DRAWN: usize = 24;

/// A start as it would be typed, from text, a number or a list of those.
fn typed_start(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Array(values) => join(values.iter().map(typed_start), ", "),
        Value::Null => "_".into(),
        other => other.to_string(),
    }
}

impl Arguments {
    fn own_start(&self) -> Option<String> {
        self.value("start").or(self.value("position")).map(typed_start)
    }
}

impl Functions {
    /// What the call is about, if its game is a bag, a row or a circle. Without a start, it takes the parameter.
    pub(super) fn task_of_entries(&self, arguments: &Arguments) -> Option<Result<Task>> {
        let game = arguments
            .value("game")
            .or(self.parameters.get("game"))?
            .as_str()
            .filter(|own| Collection::is_meant_by(own))?;
        let parameter = |name: &str| self.parameters.get(name).filter(|_| self.is_the_main_notation(game));
        let start = arguments.own_start().or(parameter("start").map(typed_start)).unwrap_or_default();
        let has_a_letter = start.is_empty()
            || start.parse::<Start>().is_ok_and(|own| own.letter.is_some())
            || game.parse::<Game>().is_err();
        let typed = || {
            let family = parameter("family").and_then(Value::as_str).filter(|_| has_a_letter);
            let typed = Typed {
                game,
                start: &start,
                family: arguments.string("family")?.or(family).unwrap_or_default(),
                ask: arguments.string("ask")?.filter(|text| !text.is_empty()).map(str::parse).transpose()?,
                winner: arguments.number("winner")?.map(|number| number.to_string().parse()).transpose()?,
                invariant: arguments.string("invariant")?.unwrap_or_default(),
                holds: arguments.parsed("holds")?,
                mover: arguments.mover()?.filter(|_| !matches!(arguments.function, "solve" | "winning_moves")),
            };
            Task::of(&typed).unwrap_or_else(|| Err(Game::needs_a_tuple()))
        };
        Some(typed())
    }

    fn is_the_main_notation(&self, notation: &str) -> bool {
        let spelling = |text: &str| text.parse::<Game>().map_or_else(|_| text.to_owned(), |game| game.to_string());
        self.parameters.get("game").and_then(Value::as_str).is_none_or(|main| spelling(main) == spelling(notation))
    }

    pub(super) fn voice_of_entries(&self, task: &Task, arguments: &Arguments) -> Result<Voice> {
        let front = &self.source.front;
        let story = arguments
            .parsed::<Story>("story")?
            .or(front.story.filter(|_| self.is_the_main_notation(&task.game.to_string())));
        let voice = Voice::of_entries(&task.game, &task.typical_start(), self.lang, story, self.items(arguments)?)?;
        Ok(Voice { players: front.players.clone(), ..voice })
    }

    /// A false invariant stops the build.
    fn finding_of(&self, task: &Task) -> Result<std::sync::Arc<Finding>> {
        let finding = task.finding(self.solvers.limits).map_err(Error::while_solving)?;
        finding.refutation.clone().map_or(Ok(finding), Err)
    }

    fn solved(&self, task: &Task, arguments: &Arguments) -> Result<Solved> {
        let entries = task.only_start().ok_or_else(|| arguments.missing("position"))?;
        let state = State::given(&task.game, entries, arguments.mover()?, arguments.number("last")?)?;
        let most = arguments.number("max_moves")?.map_or(Solution::USUAL_MOVES, |most| most as usize);
        Solved::of(&task.game, state, most, self.solvers.limits)
    }

    fn described(&mut self, account: &Account<'_>) -> Value {
        let Account { task, voice, .. } = account;
        let title = self.tokens.keep(Insert::Text(account.writer().title()), 0..0);
        let start = task.only_start();
        json!({
            "notation": task.game.to_string(),
            "name": title,
            "title": title,
            "story": voice.story.name(),
            "shape": task.game.layout.name(),
            "dimension": null,
            "has_ranks": task.game.is_plain(),
            "splits": false,
            "misere": task.game.is_misere,
            "partisan": task.game.tells_players_apart(),
            "max_take": null,
            "several_heaps": false,
            "by_ranks": false,
            "by_normal_ranks": false,
            "names": [],
            "position": start.as_ref().map(|own| own.to_json()),
            "position_text": task.start.to_string(),
            "size": start.map(|own| own.size()),
            "start": task.start.to_string(),
            "family": task.family(),
        })
    }

    fn problem_of_entries(&mut self, account: &Account<'_>, arguments: &Arguments) -> Result<Output> {
        let Account { task, voice, .. } = account;
        let is_general = arguments.flag("general")? == Some(true);
        let paragraphs = [account.rules(is_general)].into_iter().chain((!is_general).then(|| account.question()));
        let mut blocks = self.wording(paragraphs.collect(), self.is_the_main_notation(&task.game.to_string()))?;
        let start = task
            .only_start()
            .filter(|own| !is_general && (3..=MOST_DRAWN).contains(&own.size()) && voice.story != Story::Heaps);
        if let Some(start) = start {
            blocks.push(crate::lesson::unnumbered(figures::entries::position(&task.game, &start, voice)?));
        }
        self.worksheets.wording.clone_from(&blocks);
        Ok(blocks.into())
    }

    fn figure_of_entries(&mut self, account: &Account<'_>, arguments: &Arguments) -> Result<Output> {
        let Account { task, voice, .. } = account;
        let to = arguments.value("to").map(|own| typed_start(own).parse::<Start>()).transpose()?;
        let start = task.only_start().ok_or_else(|| arguments.missing("position"))?;
        let drawing = figures::entries::requested(&task.game, arguments.parsed("kind")?, &start, to, voice)?;
        displays::framed(self, arguments, drawing, account.writer().setup(Some(&task.start)))
    }

    fn proof_of_entries(&mut self, account: &Account<'_>) -> Result<Output> {
        let (task, finding) = (account.task, self.finding_of(account.task)?);
        self.grow(100)?;
        if finding.proof.is_none() {
            self.warn(match task.frame.letters.is_empty() {
                true if finding.known.is_settled => {
                    message!("warning-no-short-argument", start = shortened(&task.start.to_string()))
                }
                true => message!("warning-start-unsettled", start = shortened(&task.start.to_string())),
                false => message!("warning-question-unargued"),
            });
        }
        account.proof(&finding).map(Output::from)
    }

    pub(super) fn on_entries(&mut self, task: &Task, arguments: &Arguments) -> Result<Output> {
        let voice = &self.voice_of_entries(task, arguments)?;
        let account = Account { task, voice, limits: self.solvers.limits };
        let is_given = |name: &&str| arguments.value(name).is_some_and(|value| *value != "");
        let of_heaps = match arguments.function {
            "solve" | "winning_moves" => &["losing"][..],
            "table" => &["pattern", "blank"],
            _ => &["losing", "last"],
        };
        if of_heaps.iter().any(is_given) {
            return Err(Game::needs_a_tuple());
        }
        Ok(match arguments.function {
            "describe" => Output::Value(self.described(&account)),
            "rules" => account.rules(arguments.own_start().is_none()).into(),
            "problem" => self.problem_of_entries(&account, arguments)?,
            "figure" => self.figure_of_entries(&account, arguments)?,
            "play" => displays::played(self, arguments, account.play(arguments.flag("shrink")? == Some(true))?)?,
            "table" => {
                let table = account.table(arguments.range("heaps")?, self.text(arguments, "caption")?)?;
                displays::numbered(self, arguments, table)?.into()
            }
            "hint" => account.hint(&*self.finding_of(task)?, sentences::is_second_hint(arguments)?).into(),
            "answer" => {
                // The sheets of a class set are about other starts than this.
                let setup = self.has_called("sheet").then(|| account.writer().setup(Some(&task.start)));
                let answer = account.answer(&*self.finding_of(task)?, arguments.flag("brief")? == Some(true))?;
                Text::join(setup.into_iter().chain([answer]), " ").into()
            }
            "idea" => account.idea(&*self.finding_of(task)?)?.into(),
            "proof" => self.proof_of_entries(&account)?,
            "conclusion" => {
                let text = account.conclusion(&*self.finding_of(task)?)?;
                Vec::from_iter((!text.is_empty()).then_some(Block::Paragraph(text))).into()
            }
            "pattern" => {
                let general = task.generalised().ok_or_else(Game::needs_a_tuple)?;
                Account { task: &general, ..account }.answer(&*self.finding_of(&general)?, true)?.into()
            }
            "prove" => Output::Value(task.finding(self.solvers.limits)?.to_json(task)),
            "solve" => Output::Value(self.solved(task, arguments)?.to_json(&task.game)),
            "winning_moves" => {
                let Solved { state, moves, has_more_moves, upshot, .. } = self.solved(task, arguments)?;
                let is_drawn = upshot == crate::game::collection::Upshot::Winner(None);
                let list = (!moves.is_empty() && !is_drawn)
                    .then(|| move_list(&account.writer(), &state, &moves, has_more_moves));
                list.unwrap_or_else(|| say!(voice, "entries-key-no-move")).into()
            }
            name if name.starts_with("task_") => {
                let identity = format!("{} {} {:?}", task.game, task.start, (voice.story, &voice.items));

                return self
                    .drawn_task(arguments, &identity, |_, kind, level| EntriesLesson { account, level }.stock(kind));
            }
            _ => return Err(Game::needs_a_tuple()),
        })
    }
}

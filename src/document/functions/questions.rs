//! The pieces of a solution, for whatever a call asks. Who wins one start of a usual game is left to `pieces`.

use serde_json::Value;

use super::{Arguments, Functions, Output, displays, facts, pieces, sentences};
use crate::ask::{Ask, Finding, Task, Typed, Way, has_a_letter};
use crate::content::{Block, Text, say};
use crate::document::page::Page;
use crate::document::tokens::Insert;
use crate::error::Result;
use crate::explain::{self, Question, Voice, as_meant};
use crate::game::{Game, Position, join};
use crate::lang::message;
use crate::solve::{Query, may_be_endless};
use crate::words::formula_writer::FormulaWriter;

/// The game on the page is played with the value of the letter that has this place.
const PLAYED_VALUE: usize = 12;

pub(super) enum Subject {
    /// The call means what it would without a question.
    Usual,
    /// From which starts each player wins, in a usual game or in a family of them.
    AllStarts,
    Asked(Box<Task>),
}

impl Arguments {
    pub(super) fn with(&self, name: &str, value: impl Into<Value>) -> Self {
        let mut values = self.values.clone();
        values.insert(name.to_owned(), value.into());
        Self { function: self.function, values }
    }

    /// The start as it would be typed, or empty text.
    pub(super) fn start_text(&self, name: &str) -> Result<String> {
        let single = self.value(name).map(|own| own.as_array().filter(|all| all.len() == 1).map_or(own, |all| &all[0]));
        match single.and_then(Value::as_str) {
            Some(text) => Ok(text.trim().to_owned()),
            None => Ok(join(self.numbers(name)?.unwrap_or_default(), ",")),
        }
    }
}

impl Functions {
    /// For a call that names no `start` and asks nothing. Some pieces then take an example for the start.
    fn unasked(&self, arguments: &Arguments, takes_an_example: bool) -> Result<Subject> {
        let game = self.game(arguments).ok().filter(|_| !matches!(self.family(arguments), Ok(Some(_))));
        let Some(game) = game else { return Ok(Subject::Usual) };
        let given = self.optional_position(&game, arguments)?;
        if !game.is_refereed() && !may_be_endless(&game, given.as_ref()) {
            return Ok(Subject::Usual);
        }
        let task = match given.is_some() || takes_an_example {
            true => Task::of_start(&game, &self.position_or_example(&game, arguments)?),
            false => Task::of_all_starts(&game, game.dimension(), 1),
        };
        let invariant = arguments.string("invariant")?.filter(|text| !text.trim().is_empty()).map(str::to_owned);
        Ok(Subject::Asked(Task { invariant, ..task }.into()))
    }

    /// What the call is about, and its arguments with one game and with the start as `position`.
    pub(super) fn subject(&self, arguments: &Arguments, takes_an_example: bool) -> Result<(Subject, Arguments)> {
        let name = if arguments.values.contains_key("start") { "start" } else { "position" };
        let start = arguments.start_text(name)?;
        let ask: Option<Ask> = arguments.string("ask")?.filter(|text| !text.is_empty()).map(str::parse).transpose()?;
        let family = self.family(arguments);
        let is_in_a_family = matches!(family, Ok(Some(_)));
        let plain = arguments.with("position", arguments.value(name).filter(|_| !start.is_empty()).cloned());
        let is_asked = name == "start" || ask.is_some() || has_a_letter(&start) || is_in_a_family && !start.is_empty();
        if !is_asked {
            return Ok((self.unasked(arguments, takes_an_example)?, plain));
        }
        let is_of_all = start.is_empty() && ask.is_none_or(|ask| ask == Ask::Which);
        if is_of_all
            && family.is_ok_and(|family| {
                family.and_then(|own| own.first_member().ok()).is_some_and(|game| !game.is_refereed())
            })
        {
            return Ok((Subject::AllStarts, plain));
        }
        let notation = arguments.value("game").or(self.parameters.get("game")).and_then(Value::as_str);
        let parameter = self.parameters.get("family").and_then(Value::as_str).filter(|_| is_in_a_family);
        let condition = arguments.string("family")?.or(parameter).unwrap_or_default();
        let is_lettered = has_a_letter(&start) || !condition.trim().is_empty();
        let notation = match notation.filter(|_| is_lettered) {
            Some(notation) => notation.to_owned(),
            None => self.game(arguments)?.to_string(),
        };
        let typed = Typed {
            game: &notation,
            mover: arguments.mover()?,
            start: &start,
            family: condition,
            holds: arguments.parsed("holds")?,
            ask,
            winner: arguments.number("winner")?.map(|number| number.to_string().parse()).transpose()?,
            invariant: arguments.string("invariant")?.unwrap_or_default(),
        };
        let task = typed.task(&as_meant)?;
        if task.is_usual() {
            return Ok((if task.is_general { Subject::AllStarts } else { Subject::Usual }, plain));
        }
        let position = task.only_start().map(|start| start.heaps);
        let plain = plain.with("game", task.game.to_string()).with("position", position).with("family", "");
        Ok((Subject::Asked(task.into()), plain))
    }

    /// What `tell` says of `task`. A false invariant stops the build.
    fn answered<T>(
        &self,
        task: &Task,
        arguments: &Arguments,
        tell: impl FnOnce(&Question<'_>, &Finding) -> Result<T>,
    ) -> Result<T> {
        let limits = self.solvers.limits;
        let finding = task.finding(limits).map_err(|error| error.while_solving())?;
        if let Some(breach) = &finding.breach {
            return Err(breach.error(&task.only_start().unwrap_or_else(|| Position::of(&[]))));
        }
        tell(&Question::new(task, &self.voice(&task.game, arguments)?, limits), &finding)
    }

    /// The usual problem whose argument `task` borrows, if its hints and small cases suit too.
    fn borrowed(&self, task: &Task, arguments: &Arguments) -> Result<Option<pieces::Problem>> {
        let voice = self.voice(&task.game, arguments)?;
        self.answered(task, arguments, |_, finding| {
            let Some(Way::Usual(problem, _)) = finding.proof.as_ref().map(|proof| &proof.way) else { return Ok(None) };
            let (game, start) = (problem.game.clone(), problem.start.clone());
            let query = Query { start: Some(start.clone()), ..Query::default() };
            Ok((!may_be_endless(&game, Some(&start))).then_some(pieces::Problem { game, query, voice }))
        })
    }

    /// The arguments with a member in place of a family.
    pub(super) fn with_a_member(&self, arguments: &Arguments) -> Result<Arguments> {
        let member = self.family(arguments)?.map(|family| family.member(family.values().take(3).last().unwrap_or(0)));
        let game = member.unwrap_or_else(|| self.game(arguments))?;
        Ok(arguments.with("game", game.to_string()).with("family", ""))
    }

    fn voice_of_all(&self, arguments: &Arguments) -> Result<Voice> {
        let arguments = self.with_a_member(arguments)?;
        self.voice(&self.game(&arguments)?, &arguments)
    }
}

/// One game and start of `task`, with the values of its letters.
fn sample(task: &Task) -> Result<(Vec<i64>, Game, Position)> {
    let values = task.first_values(PLAYED_VALUE).pop().unwrap_or_default();
    task.instance(&values).map(|(game, start)| (values, game, start))
}

pub fn rules(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    match functions.subject(arguments, false)? {
        (Subject::Asked(task), plain) if task.letters.len() == 1 => {
            Question::new(&task, &functions.voice(&task.game, &plain)?, functions.solvers.limits)
                .rules()
                .map(Output::from)
        }
        (_, plain) => sentences::rules(functions, &plain),
    }
}

pub fn problem(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (subject, plain) = functions.subject(arguments, arguments.flag("general")? != Some(true))?;
    let (rules, question) = match subject {
        Subject::Usual => return pieces::problem(functions, &plain),
        Subject::AllStarts => {
            let voice = functions.voice_of_all(&plain)?;
            let rules = match functions.family(&plain)? {
                Some(family) => explain::family_rules(&family, &voice)?,
                None => {
                    functions.solvers.ask(&functions.game(&plain)?, |solver| explain::rules(solver, None, &voice))?
                }
            };
            (rules, say!(voice, "question-starts"))
        }
        Subject::Asked(task) => {
            let question = Question::new(&task, &functions.voice(&task.game, &plain)?, functions.solvers.limits);
            (question.rules()?, question.question())
        }
    };
    let question = (arguments.flag("general")? != Some(true)).then_some(question);
    let plain = functions.with_a_member(&plain)?;
    let game = functions.game(&plain)?;
    let start = functions.optional_position(&game, &plain)?;
    functions.set_out(&game, start, [rules].into_iter().chain(question).collect(), &plain)
}

pub fn describe(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (subject, plain) = functions.subject(arguments, true)?;
    let family = functions.family(arguments).ok().flatten();
    let (sample, start, condition) = match &subject {
        Subject::Asked(task) if !task.letters.is_empty() && !task.is_general => {
            let (_, game, position) = sample(task)?;
            let sample = plain.with("game", game.to_string()).with("position", position.heaps);
            (sample, Some(task.start_spelling()), task.spelling(&task.among))
        }
        Subject::Asked(task) if task.is_general => (plain, Some(String::new()), None),
        Subject::AllStarts => {
            (functions.with_a_member(&plain)?, Some(String::new()), family.as_ref().map(|own| own.condition_spelling()))
        }
        Subject::Usual | Subject::Asked(_) => (plain, None, None),
    };
    let mut about = facts::describe(functions, &sample, start.is_none())?;
    let notation = if let Subject::Asked(task) = &subject { task.family.as_ref().cloned() } else { None }.or(family);
    if let Some(family) = notation.filter(|_| condition.is_some()) {
        let title =
            say!(functions.lang, "title-family", letter = Text::math(crate::content::letter(&family.letter.name)));
        about["title"] = functions.tokens.keep(Insert::Text(title), 0..0).into();
        (about["notation"], about["name"]) = (family.to_string().into(), about["title"].clone());
    }
    let numbers = about["position"].as_array().map(|numbers| join(numbers, ", "));
    (about["start"], about["family"]) = (start.or(numbers).into(), condition.unwrap_or_default().into());
    Ok(Output::Value(about))
}

pub fn play(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    match functions.subject(arguments, true)? {
        (Subject::Asked(task), plain) if task.letters.len() == 1 && !task.is_general => {
            let (values, game, start) = sample(&task)?;
            let letters =
                Question::new(&task, &functions.voice(&game, &plain)?, functions.solvers.limits).letters().to_vec();
            let letter = FormulaWriter::new(functions.lang, &letters).math(&crate::game::expr::Term::Variable(0));
            let notice = say!(functions.lang, "page-played-value", letter = letter, value = values[0] as u64);
            displays::play(
                functions,
                &plain.with("game", game.to_string()).with("position", start.heaps),
                &notice.plain(),
            )
        }
        (Subject::AllStarts, plain) => displays::play(functions, &functions.with_a_member(&plain)?, ""),
        (_, plain) => displays::play(functions, &plain, ""),
    }
}

/// A question of its own chooses no table and no figure.
pub fn outline(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    match functions.subject(arguments, true)? {
        (Subject::Asked(task), plain) => {
            let (voice, start) = (functions.voice(&task.game, &plain)?, task.only_start());
            let mut outline = Page::bare(&task.game, start.as_ref(), &voice).to_json();
            (outline["story"], outline["position"]) =
                (voice.story.name().into(), start.map(|start| start.heaps).into());
            Ok(Output::Value(outline))
        }
        (_, plain) => pieces::outline(functions, &functions.with_a_member(&plain)?),
    }
}

pub fn hint(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let is_second = sentences::is_second_hint(arguments)?;
    match functions.subject(arguments, false)? {
        (Subject::Asked(task), plain) => match functions.borrowed(&task, &plain)? {
            Some(own) => {
                functions.solvers.ask(&own.game, |solver| explain::hint(solver, &own.query, is_second, &own.voice))
            }
            None => functions.answered(&task, &plain, |question, finding| question.with(finding).hint(is_second)),
        }
        .map(Output::from),
        (Subject::AllStarts, plain) if functions.family(&plain)?.is_some() => {
            let id = if is_second { "guidance-members-compared" } else { "guidance-members" };
            Ok(say!(functions.voice_of_all(&plain)?, id).into())
        }
        (_, plain) => sentences::hint(functions, &plain),
    }
}

pub fn answer(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let is_brief = arguments.flag("brief")? == Some(true);
    let is_mid_game = ["holds", "last"].iter().any(|name| arguments.value(name).is_some());
    match functions.subject(arguments, false)? {
        (Subject::Asked(task), plain)
            if !task.letters.is_empty() || task.ask == Ask::Moves || is_brief && !is_mid_game =>
        {
            functions.answered(&task, &plain, |question, finding| question.with(finding).answer()).map(Output::from)
        }
        (Subject::Asked(_), plain) => sentences::answer(functions, &plain.with("brief", false)),
        (Subject::AllStarts, plain) => sentences::pattern(functions, &plain),
        (Subject::Usual, plain) => sentences::answer(functions, &plain),
    }
}

pub fn idea(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (task, plain) = match functions.subject(arguments, true)? {
        (Subject::Usual, plain) => return functions.idea(&functions.problem(&plain)?, &plain),
        (Subject::AllStarts, plain) if functions.family(&plain)?.is_some() => {
            return Ok(vec![Block::Paragraph(say!(functions.voice_of_all(&plain)?, "idea-method"))].into());
        }
        (Subject::AllStarts, plain) => {
            let game = functions.game(&plain)?;
            let (query, voice) = (functions.query(&game, &plain)?, functions.voice(&game, &plain)?);
            return functions.idea(&pieces::Problem { game, query, voice }, &plain);
        }
        (Subject::Asked(task), plain) => (task, plain),
    };
    if let Some(problem) = functions.borrowed(&task, &plain)? {
        return functions.idea(&problem, &plain);
    }
    let (mut blocks, wants_a_table) = functions.answered(&task, &plain, |question, finding| {
        Ok((question.with(finding).idea()?, question.with(finding).wants_a_table()))
    })?;
    if wants_a_table {
        blocks.extend(functions.small_table(&task.game, &plain)?);
    }
    Ok(blocks.into())
}

pub fn proof(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let (task, plain) = match functions.subject(arguments, false)? {
        (Subject::Asked(task), plain) => (task, plain),
        (_, plain) => return sentences::proof(functions, &plain),
    };
    functions.grow(100)?;
    let (blocks, kind) =
        functions.answered(&task, &plain, |question, finding| Ok((question.with(finding).proof()?, finding.kind())))?;
    if kind.is_none() {
        let warning = task
            .only_start()
            .filter(|_| task.ask == Ask::Winner)
            .map_or(message!("warning-question-unargued"), |start| {
                message!("warning-no-short-argument", start = start.named())
            });
        functions.warn(warning);
    }
    Ok(blocks.into())
}

pub fn conclusion(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let text = match functions.subject(arguments, true)? {
        (Subject::Usual, plain) => return pieces::conclusion(functions, &plain),
        (Subject::AllStarts, _) => Text::default(),
        (Subject::Asked(task), plain) => {
            functions.answered(&task, &plain, |question, finding| question.with(finding).conclusion())?
        }
    };
    Ok(Vec::from_iter((!text.is_empty()).then_some(Block::Paragraph(text))).into())
}

/// The data of `prove --format json`, without the words.
pub fn prove(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let is_asked = ["start", "ask"].iter().any(|name| arguments.value(name).is_some_and(|value| *value != ""));
    let task = match functions.subject(arguments, false)? {
        (Subject::Asked(task), _) if is_asked || task.game.is_refereed() => *task,
        (Subject::Usual, plain) if is_asked => {
            let game = functions.game(&plain)?;
            Task { holds: plain.parsed("holds")?, ..Task::of_start(&game, &functions.position(&game, &plain)?) }
        }
        _ => return facts::prove(functions, arguments),
    };
    Ok(Output::Value(task.finding(functions.solvers.limits)?.to_json(&task)))
}

//! Functions that put something on the page: tables, figures, a game, room to write.

use std::sync::Arc;

use serde_json::Value;

use super::{Arguments, Functions, Output};
use crate::content::{Block, Datum, Drawing, Figure, Label, Numbered, Play, Record, Table, Text, game_name, say};
use crate::document::tokens::Insert;
use crate::document::{Edition, read_text};
use crate::error::{Error, Result};
use crate::game::{Game, HeapRange, Name, sweep};
use crate::lang::message;
use crate::lesson::Blank;
use crate::tables::Request;
use crate::tables::custom::Custom;
use crate::{explain, figures, limits};

/// Without an id, and until the edition is numbered, the label is a mere mark.
fn label(arguments: &Arguments, kind: Numbered) -> Result<Label> {
    Ok(Label { id: arguments.string("id")?.unwrap_or_default().into(), kind, number: 0 })
}

/// What a caption calls the game: never by its notation.
fn name(functions: &Functions, game: &Game, arguments: &Arguments) -> Result<Text> {
    let Name::Typed = game.name() else { return Ok(game_name(game, functions.lang)) };
    let voice = functions.voice(game, arguments)?;
    functions.solvers.ask(game, |solver| Ok(explain::title(solver, None, &voice)))
}

pub(super) fn numbered(functions: &mut Functions, arguments: &Arguments, table: Table) -> Result<Vec<Block>> {
    functions.grow(table.data.records.iter().map(Record::size).sum::<u64>() + 10)?;
    Ok(vec![Block::Table(Box::new(Table { label: Some(label(arguments, Numbered::Table)?), ..table }))])
}

pub fn table(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let plain = match functions.family(arguments)? {
        Some(family) => Request::of_family(family, functions.lang)?,
        None => Request {
            varying: sweep::varying(&functions.notations(arguments)?)?,
            ..Request::new(functions.games(arguments)?, functions.lang)
        },
    };
    let request = Request {
        kind: arguments.parsed("kind")?,
        heaps: arguments.range("heaps")?,
        position: arguments.heaps_of("position", &plain.games[0])?,
        limit: arguments.number("limit")?,
        pattern: arguments
            .string("pattern")?
            .map(|name| read_text(&*functions.source.assets, &functions.source.neighbour(name)?))
            .transpose()?,
        caption: functions.text(arguments, "caption")?,
        name: if let [game] = &plain.games[..] { Some(name(functions, game, arguments)?) } else { None },
        has_legend: arguments.flag("legend")?.unwrap_or(true),
        shows_ranks: arguments.flag("ranks")?.unwrap_or(true),
        ..plain
    }
    .fitted(&functions.solvers);
    let blank = match arguments.value("blank") {
        Some(Value::Bool(is_blank)) => is_blank.then_some(Blank::Usual),
        _ => arguments.range("blank")?.map(Blank::Rows),
    };

    let (solution, problem) = match blank {
        None => (request.build(&functions.solvers, true)?, None),
        Some(blank) => {
            let [solution, problem] =
                blank.tables(&request, &functions.voice(&request.games[0], arguments)?, &functions.solvers)?;
            (solution, Some(problem))
        }
    };
    let solution = numbered(functions, arguments, solution)?;
    let problem = problem.map(|problem| numbered(functions, arguments, problem)).transpose()?;
    Ok(Output::Insert(Insert::Blocks { solution, problem }))
}

pub fn custom_table(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let required = |name: &str| arguments.list(name)?.ok_or_else(|| arguments.missing(name));
    let text = |value: &Value| functions.tokens.argument(&functions.shown(value)?);
    let cell = |value: &Value| {
        let shown = if value.is_null() { Text::default() } else { text(value)? };
        let datum = match (value.as_i64(), value.as_f64()) {
            (Some(integer), _) => Datum::Integer(integer),
            (_, Some(decimal)) if value.is_f64() => Datum::Decimal(decimal),
            _ => shown.plain().replace('\u{a0}', " ").into(),
        };
        Ok((shown, datum))
    };
    let row = |row: &Value| match row {
        Value::Array(values) => values.iter().map(cell).collect(),
        _ => Err(Error::new(message!("error-rows-not-lists"))
            .hint(message!("fix-for-example", example = "rows=[[1, 2], [3, 4]]"))),
    };
    let names = |values: &Vec<Value>| values.iter().map(|value| Ok(text(value)?.plain())).collect::<Result<Vec<_>>>();
    let custom = Custom {
        caption: functions.text(arguments, "caption")?.ok_or_else(|| arguments.missing("caption"))?,
        header: required("header")?.iter().map(text).collect::<Result<_>>()?,
        columns: arguments.list("columns")?.map(names).transpose()?,
        rows: required("rows")?.iter().map(row).collect::<Result<_>>()?,
        note: functions.text(arguments, "note")?,
        is_across: arguments.flag("across")?.unwrap_or(false),
    };
    let solution = numbered(functions, arguments, custom.build(None)?)?;
    let problem = arguments
        .range("blank")?
        .map(|blank| numbered(functions, arguments, custom.build(Some(blank))?))
        .transpose()?;
    Ok(Output::Insert(Insert::Blocks { solution, problem }))
}

pub fn figure(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let lang = functions.lang;
    let (drawing, usual_caption) = match functions.family(arguments)? {
        Some(family) => {
            let heaps = arguments.range("heaps")?.unwrap_or(HeapRange::DEFAULT);
            let subject = say!(lang, "subject-losing", first = heaps.first, last = heaps.last);
            (
                figures::members(&family, heaps, &functions.solvers, lang)?,
                say!(lang, "table-sweep-caption", subject = subject),
            )
        }
        None => {
            let game = functions.game(arguments)?;
            let (drawing, subject) = drawing(functions, &game, arguments)?;
            (drawing, say!(lang, "table-caption", game = name(functions, &game, arguments)?, subject = subject))
        }
    };
    framed(functions, arguments, drawing, usual_caption)
}

/// `drawing` as a figure, with the label and the caption that the arguments ask for.
pub(super) fn framed(
    functions: &mut Functions,
    arguments: &Arguments,
    drawing: Drawing,
    usual_caption: Text,
) -> Result<Output> {
    functions.grow(drawing.marks.len() as u64 / 2 + 10)?;
    let label = label(arguments, Numbered::Figure)?;
    let caption = functions.text(arguments, "caption")?;
    let figure = match arguments.flag("numbered")?.unwrap_or(true) {
        true => Figure { id: label.id.clone(), label: Some(label), caption: caption.unwrap_or(usual_caption), drawing },
        false if caption.is_some() => {
            return Err(Error::new(message!("error-caption-without-number")).hint(message!("fix-remove-one-of-two")));
        }
        false => Figure { id: label.id, label: None, caption: Text::default(), drawing },
    };
    Ok(vec![Block::Figure(Box::new(figure))].into())
}

/// The drawing, and what its default caption says after the game's name.
pub(super) fn drawing(functions: &Functions, game: &Game, arguments: &Arguments) -> Result<(Drawing, Text)> {
    let request = figures::Request {
        kind: arguments.parsed("kind")?,
        heaps: arguments.range("heaps")?,
        position: functions.optional_position(game, arguments)?,
        to: arguments.heaps_of("to", game)?,
    };
    let voice = functions.voice(game, arguments)?;
    functions.solvers.ask(game, |solver| request.draw(solver, &voice))?.ok_or_else(|| arguments.missing("position"))
}

pub fn reference(_: &mut Functions, arguments: &Arguments) -> Result<Output> {
    Ok(Output::Insert(Insert::Reference(arguments.string("id")?.ok_or_else(|| arguments.missing("id"))?.into())))
}

/// `notice` stands above the game.
pub fn play(functions: &mut Functions, arguments: &Arguments, notice: &str) -> Result<Output> {
    let game = functions.game(arguments)?;
    let voice = functions.voice(&game, arguments)?;
    let start = functions.position_or_example(&game, arguments)?;
    let may_shrink = arguments.flag("shrink")? == Some(true);
    let edition = arguments.parsed("edition")?.unwrap_or(Edition::Both);
    let play = functions
        .solvers
        .ask(&game, |solver| explain::play(solver, &start, may_shrink, edition != Edition::Problem, &voice));
    let noticed = |play: Play| Play { notice: format!("{notice} {}", play.notice).trim().to_owned(), ..play };
    played(functions, arguments, play?.map(noticed))
}

/// `play` in each edition that is to have it.
pub(super) fn played(functions: &mut Functions, arguments: &Arguments, play: Option<Play>) -> Result<Output> {
    let edition = arguments.parsed("edition")?.unwrap_or(Edition::Both);
    let Some(play) = play else {
        functions.warn(message!("warning-no-game-to-play"));
        return Ok(Output::Insert(Insert::Blocks { solution: Vec::new(), problem: Some(Vec::new()) }));
    };
    functions.grow(play.engine.size())?;
    let shown = |play: Play, left_out: Edition| {
        Vec::from_iter((edition != left_out).then(|| Block::Play(Arc::new(play.packed()))))
    };
    let problem = Some(shown(play.for_two(), Edition::Solution));
    Ok(Output::Insert(Insert::Blocks { solution: shown(play, Edition::Problem), problem }))
}

pub fn workspace(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let lines = arguments.number("lines")?.unwrap_or(4);
    limits::at_most(lines, limits::WORKSPACE_LINES, "lines-to-write-on", message!("fix-call-workspace-again"))?;
    let room = vec![Block::Workspace(lines as usize)];
    Ok(match functions.text(arguments, "answer")? {
        Some(answer) => {
            Output::Insert(Insert::Blocks { solution: vec![Block::Paragraph(answer)], problem: Some(room) })
        }
        None => room.into(),
    })
}

pub fn name_lines(_: &mut Functions, _: &Arguments) -> Result<Output> {
    Ok(vec![Block::NameLines(Text::default())].into())
}

pub fn page_break(_: &mut Functions, _: &Arguments) -> Result<Output> {
    Ok(vec![Block::PageBreak].into())
}

//! The pieces of a solution page, each of which decides for itself what a game needs.

use serde_json::{Map, Value};

use super::{Arguments, Functions, Output, displays};
use crate::content::{Block, Text, say};
use crate::document::page::Page;
use crate::document::tokens::{Insert, caption};
use crate::error::Result;
use crate::explain::{self, Voice};
use crate::game::{Game, HeapRange, Position, Shape, join};
use crate::solve::Query;
use crate::tables::Kind;

/// The game of a call. Its query has the start, unless all starts are asked about.
pub struct Problem {
    pub game: Game,
    pub query: Query,
    pub voice: Voice,
}

impl Functions {
    /// Without a start, it takes an example.
    pub(super) fn problem(&self, arguments: &Arguments) -> Result<Problem> {
        let game = self.game(arguments)?;
        let start = Some(self.position_or_example(&game, arguments)?);
        Ok(Problem {
            voice: self.voice(&game, arguments)?,
            query: Query { start, ..self.query(&game, arguments)? },
            game,
        })
    }

    fn page(&self, Problem { game, query, voice }: &Problem) -> Result<Page> {
        self.solvers.ask(game, |solver| Page::of(solver, query, voice))
    }

    /// What `function` shows for the same game. A page does without it if the game is too hard for it.
    fn display(
        &mut self,
        function: super::Function,
        arguments: &Arguments,
        more: Vec<(&str, Value)>,
    ) -> Result<Vec<Block>> {
        let kept =
            arguments.values.iter().filter(|(name, _)| ["game", "mover", "item", "story"].contains(&name.as_str()));
        let values: Map<String, Value> = kept
            .map(|(name, value)| (name.clone(), value.clone()))
            .chain(more.into_iter().map(|(name, value)| (name.to_owned(), value)))
            .collect();
        match function(self, &Arguments { function: arguments.function, values }) {
            Ok(Output::Insert(Insert::Blocks { solution, .. })) => Ok(solution),
            Err(error) if !error.is_of_the_game() => Err(error),
            _ => Ok(Vec::new()),
        }
    }

    fn captioned(
        &mut self,
        kind: &str,
        heaps: Option<HeapRange>,
        id: Option<&str>,
        caption: Text,
    ) -> Vec<(&'static str, Value)> {
        let caption = self.tokens.keep(Insert::Text(caption), 0..0);
        let id = id.filter(|id| {
            self.own_ids.insert((*id).to_owned()) && !self.source.text.text.contains(&format!("\"{id}\""))
        });
        vec![
            ("kind", kind.into()),
            ("heaps", heaps.map(|heaps| heaps.to_string()).into()),
            ("id", id.into()),
            ("caption", caption.into()),
        ]
    }
}

pub fn outline(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let problem = functions.problem(arguments)?;
    let mut outline = functions.page(&problem)?.to_json();
    outline["story"] = problem.voice.story.name().into();
    outline["position"] = problem.query.start.map(|start| start.heaps).into();
    Ok(Output::Value(outline))
}

/// The rules and who can force a win.
pub fn problem(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = &functions.game(arguments)?;
    let voice = &functions.voice(game, arguments)?;
    let is_general = arguments.flag("general")? == Some(true);
    let start = (!is_general).then(|| functions.position_or_example(game, arguments)).transpose()?;
    let rules = functions.solvers.ask(game, |solver| explain::rules(solver, start.as_ref(), voice))?;
    let question = start.as_ref().map(|_| say!(voice, "page-question"));
    functions.set_out(game, start, [rules].into_iter().chain(question).collect(), arguments)
}

impl Functions {
    /// The author's wording of the main game, or else these `paragraphs`.
    pub(super) fn wording(&self, paragraphs: Vec<Text>, is_the_main_game: bool) -> Result<Vec<Block>> {
        let Some(text) = self.source.front.problem.as_deref().filter(|_| is_the_main_game) else {
            return Ok(paragraphs.into_iter().map(Block::Paragraph).collect());
        };
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        paragraphs.map(|lines| Ok(Block::Paragraph(caption(&join(lines, " "))?))).collect()
    }

    /// The [`Self::wording`], with a picture of the start if it is small.
    pub(super) fn set_out(
        &mut self,
        game: &Game,
        start: Option<Position>,
        paragraphs: Vec<Text>,
        arguments: &Arguments,
    ) -> Result<Output> {
        let voice = &self.voice(game, arguments)?;
        let mut blocks = self.wording(paragraphs, self.is_the_main_game(game))?;
        if let Some(start) = start.filter(|start| Page::shows_start(game, start, voice)) {
            let picture = vec![("position", start.heaps.clone().into()), ("numbered", false.into())];
            blocks.extend(self.display(displays::figure, arguments, picture)?);
        }
        self.worksheets.wording.clone_from(&blocks);
        Ok(blocks.into())
    }

    /// The small cases: in words, in a table and in a figure.
    pub(super) fn idea(&mut self, problem: &Problem, arguments: &Arguments) -> Result<Output> {
        let page = self.page(problem)?;
        let Problem { game, voice, .. } = problem;
        if let Some(idea) = page.own_idea {
            return Ok(vec![Block::Paragraph(idea)].into());
        }
        let words = self.solvers.ask(game, |solver| explain::idea(solver, page.small, voice));
        self.lettered = (words.is_ok() && game.dimension() > 1).then(|| game.clone());
        let mut blocks = words.or_else(|error| {
            if error.is_of_the_game() { Ok(vec![Block::Paragraph(say!(voice, "idea-method"))]) } else { Err(error) }
        })?;
        let voice = &voice.with_turn_of(game.mover);

        if let Some((kind, heaps)) = page.table {
            let id = if game.shape() == Shape::Memory { "caption-first-moves" } else { "caption-table" };
            let caption = say!(voice, id, kind = kind, low = heaps.first, high = heaps.last);
            let mut more = self.captioned(kind.name(), Some(heaps), Some(kind.name()), caption);
            more.push(("ranks", false.into()));
            blocks.extend(self.display(displays::table, arguments, more)?);
        }
        if let Some((kind, heaps)) = page.figure {
            let id = if game.shape() == Shape::Memory { "caption-figure-of-starts" } else { "caption-figure" };
            let caption = say!(voice, id, kind = kind, low = heaps.first, high = heaps.last);
            // A table's caption says whose turn it is by itself.
            let caption = if game.mover.is_some() { caption + " " + say!(voice, "caption-turn") } else { caption };
            let more = self.captioned(kind.name(), Some(heaps), Some("pattern"), caption);
            blocks.extend(self.display(displays::figure, arguments, more)?);
        }
        blocks.extend(page.insight.map(Block::Paragraph));
        Ok(blocks.into())
    }

    /// The smallest positions of a game that has no usual page.
    pub(super) fn small_table(&mut self, game: &Game, arguments: &Arguments) -> Result<Vec<Block>> {
        let (kind, last) = if game.dimension() == 1 { (Kind::Strategy, 10) } else { (Kind::Grid, 7) };
        let caption = say!(self.voice(game, arguments)?, "caption-small-starts");
        let more = self.captioned(kind.name(), Some(HeapRange { first: 0, last }), Some(kind.name()), caption);
        self.display(displays::table, arguments, more)
    }
}

/// What follows for the start.
pub fn conclusion(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let problem = functions.problem(arguments)?;
    let page = functions.page(&problem)?;
    let Problem { game, query, voice } = &problem;
    let Some(start) = &query.start else { return Ok(Vec::new().into()) };
    let text = functions.solvers.ask(game, |solver| explain::conclusion(solver, start, query, voice))?;
    let mut blocks = Vec::from_iter((!text.is_empty()).then_some(Block::Paragraph(text)));
    if page.has_nim_sum {
        let mut more = functions.captioned("nimsum", None, Some("sum"), say!(voice, "caption-nim-sum"));
        more.push(("position", start.heaps.clone().into()));
        blocks.extend(functions.display(displays::table, arguments, more)?);
    }
    Ok(blocks.into())
}

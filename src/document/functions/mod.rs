//! The functions that a source can call. `docs/functions.md` is their reference.

mod arguments;
mod displays;
mod entries;
mod facts;
mod pieces;
mod questions;
mod sentences;
#[cfg(feature = "cli")]
mod showcase;
mod tasks;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::Source;
use super::tokens::{Insert, Tokens};
use crate::check;
use crate::content::{Block, Text};
use crate::error::{Error, Result};
use crate::explain::{Items, Story, Voice, as_meant};
use crate::game::{Family, Game, Position, join};
use crate::lang::{Lang, Message, message};
use crate::limits;
use crate::solve::{FamilyKnowledge, Query, Solvers, exercises};
use crate::template::{Host, Signature};
use arguments::Arguments;
#[cfg(feature = "cli")]
pub use showcase::Showcase;

/// What a function gives back.
enum Output {
    /// Data for the template to work with.
    Value(Value),
    /// Something for readers, which crosses the template and Markdown as a token.
    Insert(Insert),
}

impl From<Text> for Output {
    fn from(text: Text) -> Self {
        Self::Insert(Insert::Text(text))
    }
}

impl From<Vec<Block>> for Output {
    fn from(blocks: Vec<Block>) -> Self {
        Self::Insert(Insert::Blocks { solution: blocks, problem: None })
    }
}

type Function = fn(&mut Functions, &Arguments) -> Result<Output>;

const TASK: &str = "game level seed losing item story mover if_room";

const FUNCTIONS: &[(Signature, Function)] = &[
    (
        ("table", "game kind heaps position limit pattern blank legend ranks id caption family mover optional"),
        displays::table,
    ),
    (("custom_table", "header rows columns note across blank id caption"), displays::custom_table),
    (
        ("figure", "game kind heaps position holds last to item story numbered id caption family mover optional"),
        displays::figure,
    ),
    (("ref", "id"), displays::reference),
    (
        ("play", "game position holds last item story shrink edition mover start family ask winner invariant"),
        questions::play,
    ),
    (("workspace", "lines answer"), displays::workspace),
    (("name_lines", ""), displays::name_lines),
    (("page_break", ""), displays::page_break),
    (("sheets", "copies"), tasks::sheets),
    (("sheet", "number label"), tasks::sheet),
    (("task_play", TASK), tasks::task),
    (("task_colour", TASK), tasks::task),
    (("task_cross_out", TASK), tasks::task),
    (("task_table", TASK), tasks::task),
    (("task_starts", TASK), tasks::task),
    (("task_pattern", TASK), tasks::task),
    (("task_large", TASK), tasks::task),
    (("task_mistake", TASK), tasks::task),
    (("task_reason", TASK), tasks::task),
    (("task_formula", TASK), tasks::task),
    (("task_variant", TASK), tasks::task),
    (("task_ranks", TASK), tasks::task),
    (("key", ""), tasks::key),
    (("solve", "game position holds last max_moves mover"), facts::solve),
    (("period", "game limit mover optional"), facts::period),
    (("count", "game heaps heap_count unordered mover"), facts::count),
    (("losing", "game heaps mover"), facts::losing),
    (("block", "game limit mover optional"), facts::block),
    (("describe", "game position item story mover start family ask winner invariant"), questions::describe),
    (("outline", "game position invariant losing limit item story mover start family ask winner"), questions::outline),
    (("problem", "game position item story general mover start family ask winner invariant"), questions::problem),
    (("idea", "game position invariant losing limit item story mover start family ask winner"), questions::idea),
    (
        ("conclusion", "game position invariant losing limit item story mover start family ask winner"),
        questions::conclusion,
    ),
    (("exercises", "game seed count mover optional"), facts::exercises),
    (("small_cases", "game count mover"), facts::small_cases),
    (("expect", "value equals message"), facts::expect),
    (("claim", "game heaps losing holds last family mover"), facts::claim),
    (("rules", "game position item story family mover start ask winner invariant"), questions::rules),
    (
        ("answer", "game position invariant holds last item story brief mover start family ask winner"),
        questions::answer,
    ),
    (("reason", "game position holds last mover"), sentences::reason),
    (("winning_moves", "game position holds last conjunction mover"), sentences::winning_moves),
    (("walkthrough", "game heaps item story intro mover optional"), sentences::walkthrough),
    (("prove", "game losing holds last family mover start ask winner invariant"), questions::prove),
    (("members", "game family count mover"), facts::members),
    (
        ("proof", "game position invariant losing limit item story family mover optional start ask winner"),
        questions::proof,
    ),
    (("pattern", "game position losing limit item story family mover optional"), sentences::pattern),
    (("strategy", "game position losing item story mover optional"), sentences::strategy),
    (("hint", "game level position invariant item story mover optional start family ask winner"), questions::hint),
    (("list", "values conjunction"), sentences::list),
    (("items", "count item"), sentences::items),
];

pub struct Functions {
    source: Source,
    lang: Lang,
    parameters: Map<String, Value>,
    solvers: Arc<Solvers>,
    pub tokens: Tokens,
    /// The rows of all tables and the lines of all arguments so far.
    rows: u64,
    /// The ids that tables and figures have got without the author naming them.
    own_ids: HashSet<String>,
    /// The game whose letters the latest idea has explained, so that its proof need not.
    lettered: Option<Game>,
    worksheets: tasks::Worksheets,
    /// Such as that a solution has no argument.
    warned: indexmap::IndexSet<Message>,
    /// The first call of each function, with its offset in the source.
    first_calls: Vec<(usize, Arguments)>,
}

impl Functions {
    pub fn new(source: &Source, lang: Lang, solvers: &Arc<Solvers>) -> Self {
        let parameters = &source.front.params;
        let mut tokens = Tokens::new(&format!("{}{parameters:?}", source.text.text));
        // A faulty definition is reported with its place when the text is read.
        let _faulty = tokens.macros.absorb(&source.text.text);
        Self {
            source: source.clone(),
            lang,
            parameters: parameters.clone(),
            solvers: Arc::clone(solvers),
            tokens,
            rows: 0,
            own_ids: HashSet::new(),
            lettered: None,
            worksheets: tasks::Worksheets::default(),
            warned: indexmap::IndexSet::new(),
            first_calls: Vec::new(),
        }
    }

    /// The argument `game`, or else the parameter of that name.
    fn notations<'a>(&'a self, arguments: &'a Arguments) -> Result<Vec<&'a str>> {
        arguments::notations(
            arguments.value("game").or(self.parameters.get("game")).ok_or_else(|| arguments.missing("game"))?,
        )
    }

    fn games(&self, arguments: &Arguments) -> Result<Vec<Game>> {
        let mover = arguments.mover()?;
        crate::game::parse_sweep(&self.notations(arguments)?)?
            .into_iter()
            .map(|game| as_meant(game.of_heaps()?).with_mover(mover))
            .collect()
    }

    /// The family that the argument `family` makes of the game. The parameter of that name does so too, unless the game has no letter.
    fn family(&self, arguments: &Arguments) -> Result<Option<Family>> {
        let notation = arguments.value("game").or(self.parameters.get("game"));
        let parameter = self
            .parameters
            .get("family")
            .and_then(Value::as_str)
            .filter(|_| notation.is_some_and(|notation| arguments::games(notation).is_err()));
        let Some(condition) = arguments.string("family")?.or(parameter).filter(|text| !text.trim().is_empty()) else {
            return Ok(None);
        };
        Family::new(
            notation.and_then(Value::as_str).ok_or_else(|| arguments.missing("game"))?,
            condition,
            arguments.mover()?,
        )
        .map(Some)
    }

    /// What is known of `family`, and what the arguments ask. A false formula is an error unless it `may_be_false`.
    fn family_knowledge(
        &self,
        family: &Family,
        arguments: &Arguments,
        may_be_false: bool,
    ) -> Result<(FamilyKnowledge, Query)> {
        if let Some(name) =
            ["position", "last", "heaps", "limit"].into_iter().find(|name| arguments.value(name).is_some())
        {
            return Err(Error::new(message!("error-meaningless-for-family", argument = name))
                .hint(message!("fix-leave-out-or-name-game")));
        }
        let formula =
            arguments.string("losing")?.filter(|text| !text.trim().is_empty()).map(|text| family.formula(text));
        let query = Query { formula: formula.transpose()?, holds: arguments.parsed("holds")?, ..Query::default() };
        let limits = self.solvers.limits;
        let known = FamilyKnowledge::of(family, &query, limits)?;
        check::refutation_in_family(&known, limits).filter(|_| !may_be_false).map_or(Ok((known, query)), Err)
    }

    /// A bag, a row or a circle has its own way with each function that is about a game.
    fn dispatch(&mut self, call: Function, arguments: &Arguments) -> Result<Output> {
        let takes_a_game = |((name, parameters), _): &(Signature, Function)| {
            *name == arguments.function && parameters.starts_with("game")
        };
        match FUNCTIONS.iter().any(takes_a_game).then(|| self.task_of_entries(arguments)).flatten() {
            Some(task) => self.on_entries(&task?, arguments),
            None => call(self, arguments),
        }
    }

    pub fn has_called(&self, function: &str) -> bool {
        self.first_calls.iter().any(|(_, arguments)| arguments.function == function)
    }

    fn warn(&mut self, warning: Message) {
        self.warned.insert(warning.in_file(&self.source.text.name));
    }

    /// What the author should know before publishing.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        self.warned.iter().cloned().chain(self.twin_sheets())
    }

    /// Says how many sheets of a class set differ, unless all do.
    fn twin_sheets(&self) -> Option<Message> {
        let (all, different) = self.worksheets.plan.variety();
        let warning = message!("warning-same-exercises", count = all, different = different);
        (different < all).then(|| warning.in_file(&self.source.text.name))
    }

    fn game(&self, arguments: &Arguments) -> Result<Game> {
        match <[Game; 1]>::try_from(self.games(arguments)?) {
            Ok([game]) => Ok(game),
            Err(_) => Err(Error::new(message!("error-function-needs-one-game", function = arguments.function))
                .hint(message!("fix-call-in-loop"))),
        }
    }

    fn optional_position(&self, game: &Game, arguments: &Arguments) -> Result<Option<Position>> {
        let holds = arguments.parsed("holds")?;
        let last = arguments.number("last")?;
        arguments.heaps_of("position", game)?.map(|heaps| game.position(heaps, holds, last)).transpose()
    }

    fn position(&self, game: &Game, arguments: &Arguments) -> Result<Position> {
        self.optional_position(game, arguments)?.ok_or_else(|| arguments.missing("position"))
    }

    /// The position given, or else a small one that is won.
    fn position_or_example(&self, game: &Game, arguments: &Arguments) -> Result<Position> {
        match self.optional_position(game, arguments)? {
            Some(position) => Ok(position),
            None => self.solvers.ask(game, exercises::example),
        }
    }

    /// What the arguments ask of the prover. An empty formula is none.
    fn query(&self, game: &Game, arguments: &Arguments) -> Result<Query> {
        let own = self.source.front.losing.as_deref().filter(|_| self.is_the_main_game(game));
        let formula =
            arguments.string("losing")?.or(own).filter(|text| !text.trim().is_empty()).map(|text| game.formula(text));
        let start = self.optional_position(game, arguments)?;
        let limit = arguments.number("limit")?;
        let invariant = arguments.string("invariant")?.filter(|text| !text.trim().is_empty());
        let invariant =
            invariant.map(|text| crate::argue::invariant(game, &self.position_or_example(game, arguments)?, text));
        Ok(Query {
            invariant: invariant.transpose()?,
            formula: formula.transpose()?,
            holds: arguments.parsed("holds")?,
            last: arguments.number("last")?,
            limit,
            start,
        })
    }

    /// Whether the front matter speaks of `game`: it is that of the parameter `game`, or there is no such parameter.
    fn is_the_main_game(&self, game: &Game) -> bool {
        let main = self.parameters.get("game").and_then(|notation| arguments::games(notation).ok());
        main.is_none_or(|games| games.into_iter().any(|main| as_meant(main).to_string() == game.to_string()))
    }

    fn voice(&self, game: &Game, arguments: &Arguments) -> Result<Voice> {
        let front = &self.source.front;
        let items = self.items(arguments)?;
        let start = self.optional_position(game, arguments).ok().flatten();
        let story = match arguments.parsed::<Story>("story")?.or(front.story.filter(|_| self.is_the_main_game(game))) {
            Some(story) => story.check(game, start.as_ref())?,
            None => Story::usual(game, items.is_some()),
        };
        Ok(Voice { players: front.players.clone(), ..Voice::in_story(game, self.lang, story, items) })
    }

    /// From the call, or else from a parameter `item` that is not empty, or else from the front matter.
    fn items(&self, arguments: &Arguments) -> Result<Option<Items>> {
        let parameter = self.parameters.get("item").and_then(Value::as_str).filter(|name| !name.is_empty());
        let name = arguments.string("item")?.or(parameter).or(self.source.front.item.as_deref());
        name.map(|name| Items::parse(name, self.lang)).transpose()
    }

    /// Text for readers from an argument, which may hold formulas and what other functions gave.
    fn text(&self, arguments: &Arguments, name: &str) -> Result<Option<Text>> {
        arguments.value(name).map(|value| self.tokens.argument(&self.shown(value)?)).transpose()
    }

    /// A value as readers see it.
    fn shown(&self, value: &Value) -> Result<String> {
        match value {
            Value::String(text) => Ok(text.clone()),
            Value::Number(number) if number.is_f64() => {
                Ok(self.lang.decimal(number.as_f64().unwrap_or_default() + 0.0))
            }
            Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
            Value::Array(values) => {
                Ok(join(values.iter().map(|value| self.shown(value)).collect::<Result<Vec<_>>>()?, ", "))
            }
            Value::Null => Err(Error::new(message!("error-no-value-to-print")).hint(message!("fix-test-for-none"))),
            Value::Object(fields) => Err(Error::new(message!("error-several-fields"))
                .hint(message!("fix-print-one-field", fields = join(fields.keys(), ", ")))),
        }
    }

    /// Counts `rows` against the size of a document.
    fn grow(&mut self, rows: u64) -> Result<()> {
        self.rows = self.rows.saturating_add(rows);
        limits::at_most(self.rows, limits::DOCUMENT_ROWS, "rows-in-one-document", message!("fix-export-large-tables"))
    }
}

impl Host for Functions {
    fn signatures(&self) -> Vec<Signature> {
        FUNCTIONS.iter().map(|(signature, _)| *signature).collect()
    }

    fn call(&mut self, name: &str, values: Map<String, Value>, span: Range<usize>) -> Result<Value> {
        let found = FUNCTIONS.iter().find(|((known, _), _)| *known == name);
        let ((function, _), call) = found.ok_or_else(|| Error::unknown::<&str>("function", name, &[]))?;
        let arguments = Arguments { function, values };
        let output = match self.dispatch(*call, &arguments) {
            Err(error) if error.is_of_the_game() && arguments.flag("optional")? == Some(true) => {
                Output::Value("".into())
            }
            output => output?,
        };
        if self.first_calls.iter().all(|(_, earlier)| earlier.function != name) {
            self.first_calls.push((span.start, arguments));
        }
        Ok(match output {
            Output::Value(value) => value,
            Output::Insert(insert) => self.tokens.keep(insert, span).into(),
        })
    }

    fn print(&mut self, value: Value, span: Range<usize>) -> Result<String> {
        let text = self.shown(&value)?;
        self.tokens.protect(&text, &span)
    }

    fn readable(&self, text: &str) -> String {
        self.tokens.readable(text)
    }

    fn tells(function: &str, arguments: &[&str]) -> bool {
        super::secrets::tells(function, arguments)
    }
}

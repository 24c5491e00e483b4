//! The functions of a worksheet: its sheets, its tasks, and their key.

use indexmap::IndexMap;

use super::{Arguments, Functions, Output};
use crate::content::{Block, SheetHead, Text, say};
use crate::document::sheets::{self, Filling};
use crate::document::tokens::Insert;
use crate::error::{Error, Result};
use crate::lang::message;
use crate::lesson::{Key, Kind, Lesson, Level, Plan, Stock};
use crate::limits;

/// Where a source has got to.
#[derive(Default)]
pub struct Worksheets {
    /// The number of this sheet, less one.
    index: u64,

    /// By all that a stock depends on, each with the blocks of its longest task.
    stocks: IndexMap<String, Option<(Stock, Vec<Block>)>>,
    /// The wording of the problem, which every sheet is taken to begin with.
    pub wording: Vec<Block>,
    /// Of this sheet, as if each task had its longest exercises. So all sheets have room for the same tasks.
    filling: Filling,
    pub plan: Plan,
    key: Key,
}

impl Functions {
    /// From the call, or else from the parameter of that name.
    fn setting(&self, arguments: &Arguments, name: &'static str, usual: u64) -> Result<u64> {
        let parameters = Arguments { function: arguments.function, values: self.parameters.clone() };
        Ok(match arguments.number(name)? {
            Some(number) => number,
            None => parameters.number(name)?.unwrap_or(usual),
        })
    }

    /// "Set 1 · Level 2", as far as the source has these parameters.
    fn name_of_set(&self, arguments: &Arguments) -> Result<Text> {
        let mut parts = Vec::new();
        for (name, id) in [("seed", "task-set"), ("level", "task-level")] {
            if self.parameters.contains_key(name) {
                parts.push(say!(self.lang, id, number = self.setting(arguments, name, 1)?));
            }
        }
        Ok(Text::join(parts, " · "))
    }
}

/// The numbers of the sheets.
pub fn sheets(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let copies = functions.setting(arguments, "copies", 1)?;
    if copies == 0 {
        return Err(Error::new(message!("error-no-copies")).hint(message!("fix-set-copies")));
    }
    limits::at_most(copies, limits::SHEETS, "sheets-in-one-class-set", message!("fix-make-several-sets"))?;
    Ok(Output::Value((1..=copies).collect()))
}

pub fn sheet(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let number = arguments.number("number")?.unwrap_or(1).max(1);
    functions.worksheets.index = number - 1;
    functions.worksheets.plan.next_sheet();
    functions.worksheets.filling = Filling::default().with(&functions.worksheets.wording);
    let label = functions.text(arguments, "label")?.unwrap_or(number.into());
    let name = say!(functions.lang, "task-sheet", number = label);
    let set = functions.name_of_set(arguments)?;
    functions.grow(10)?;
    Ok(vec![Block::Sheet(Box::new(SheetHead { name, set, title: Text::default(), subtitle: Text::default() }))].into())
}

/// The task of the kind that the function's name ends in, or empty text if it makes no sense for the game.
pub fn task(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let game = functions.game(arguments)?;
    let identity =
        format!("{game} {:?} {:?}", game.mover, ["item", "story", "losing"].map(|name| arguments.value(name)));
    functions.drawn_task(arguments, &identity, |functions, kind, level| {
        let (voice, query) = (functions.voice(&game, arguments)?, functions.query(&game, arguments)?);
        Lesson::new(game, level, &voice, query, &functions.solvers).stock(kind)
    })
}

impl Functions {
    /// One task from the `stock`, which is made once for each kind, level and `subject`.
    pub(super) fn drawn_task(
        &mut self,
        arguments: &Arguments,
        subject: &str,
        stock: impl FnOnce(&Self, Kind, Level) -> Result<Option<Stock>>,
    ) -> Result<Output> {
        let kind = arguments.function.trim_start_matches("task_").parse::<Kind>()?;
        let level: Level = self.setting(arguments, "level", 2)?.to_string().parse()?;
        let (seed, identity) = (self.setting(arguments, "seed", 1)?, format!("{kind} {level} {subject}"));
        if !self.worksheets.stocks.contains_key(&identity) {
            let stock = stock(self, kind, level)?;
            let longest = stock.as_ref().map(|stock| stock.longest(sheets::height).blocks(false));
            self.worksheets.stocks.insert(identity.clone(), stock.zip(longest));
        }
        self.grow(40)?;
        let needs_room = arguments.flag("if_room")? == Some(true);
        let Worksheets { index, stocks, plan, key, filling, .. } = &mut self.worksheets;
        let nothing = Ok(Output::Value("".into()));
        let Some((place, _, Some((stock, longest)))) = stocks.get_full(&identity) else { return nothing };
        let fuller = filling.with(longest);
        if needs_room && !fuller.fits_a_leaf() {
            return nothing;
        }
        let Some(task) = plan.draw(place, stock, seed) else { return nothing };
        *filling = fuller;
        key.add(*index + 1, place, &task);
        Ok(Output::Insert(Insert::Blocks { solution: task.blocks(true), problem: Some(task.blocks(false)) }))
    }
}

pub fn key(functions: &mut Functions, arguments: &Arguments) -> Result<Output> {
    let solution = functions.worksheets.key.blocks(functions.name_of_set(arguments)?, functions.lang);
    Ok(Output::Insert(Insert::Blocks { solution, problem: Some(vec![Block::Key]) }))
}

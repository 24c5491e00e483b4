//! One builder for each kind of table. A builder never asks for the format.

mod advice;
mod block;
mod builder;
mod classes;
mod confirm;
pub mod custom;
mod exceptions;
mod fit;
mod general;
mod grid;
mod linear;
mod losing;
mod nimsum;
mod pattern;
mod periods;
mod ranks;
mod strategy;
mod summary;

pub use builder::Sink;

use crate::content::{Data, Table, Text, letter, say};
use crate::error::{Error, Result};
use crate::explain;
use crate::game::expr::{Condition, Term};
use crate::game::sweep::Varying;
use crate::game::{Family, Game, HeapRange, Shape, parameters};
use crate::lang::{Lang, Message, message};
use crate::prove::family::Class;
use crate::solve::{Solver, Solvers};
use crate::template::SourceText;
use builder::Driver;

/// The members of a family that a table is compared with, and has data rows for.
const FAMILY_MEMBERS: usize = 40;

crate::named::named_enum! {
    pub enum Kind as "table-kind" {
        Ranks = "ranks",
        Strategy = "strategy",
        Block = "block",
        General = "general",
        Summary = "summary",
        Losing = "losing",
        Grid = "grid",
        Nimsum = "nimsum",
        Periods = "periods",
    }
}

impl Kind {
    /// What the kind shows, and arguments of `table` that ask for it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn description(self) -> (Message, &'static str) {
        match self {
            Self::Ranks => (message!("notice-table-ranks"), "kayles --heaps 1..30"),
            Self::Strategy => (message!("notice-table-strategy"), "odd:3 --kind strategy --heaps 0..17"),
            Self::Block => (message!("notice-table-block"), "sub:1,3,4 --kind block"),
            Self::General => (message!("notice-table-general"), "sub:1,m --for 'm >= 2' --kind general"),
            Self::Summary => (message!("notice-table-summary"), "'take:{2..9}' --kind summary"),
            Self::Losing => (message!("notice-table-losing"), "wythoff --kind losing --heaps 1..29"),
            Self::Grid => (message!("notice-table-grid"), "wythoff --heaps 0..12"),
            Self::Nimsum => (message!("notice-table-nimsum"), "nim --kind nimsum --position 13,5,6,1"),
            Self::Periods => (message!("notice-table-periods"), "'0.7{0..7}' --kind periods"),
        }
    }

    /// The options that change a table of this kind.
    fn options(self) -> &'static [&'static str] {
        match self {
            Self::Ranks | Self::Grid => &["heaps", "blank"],
            Self::Strategy => &["heaps", "position", "blank"],
            Self::Block => &["limit", "blank"],
            Self::General => &["pattern"],
            Self::Summary | Self::Periods => &["limit"],
            Self::Losing => &["heaps"],
            Self::Nimsum => &["position", "blank"],
        }
    }
}

/// What a user asks of `table`.
#[derive(Clone, Debug)]
pub struct Request {
    /// Never empty.
    pub games: Vec<Game>,
    /// The family of which `games` are the first members.
    pub family: Option<Family>,
    /// The numbers in which the games differ, for the data.
    pub varying: Vec<Varying>,
    pub kind: Option<Kind>,
    pub heaps: Option<HeapRange>,
    pub position: Option<Vec<u64>>,
    /// The last heap to search for a period.
    pub limit: Option<u64>,
    pub pattern: Option<SourceText>,
    /// The rows that the reader fills in.
    pub blank: Option<HeapRange>,
    pub caption: Option<Text>,
    /// What the usual caption calls the one game, in place of its name.
    pub name: Option<Text>,
    /// Whether to explain the abbreviations below the table.
    pub has_legend: bool,
    /// Whether a grid shows ranks where it can, rather than wins and losses.
    pub shows_ranks: bool,
    pub lang: Lang,
}

fn nothing_blank(blank: HeapRange) -> Error {
    Error::new(message!("error-blank-rows-outside", rows = blank))
}

impl Request {
    pub fn new(games: Vec<Game>, lang: Lang) -> Self {
        let (kind, heaps, position, limit, pattern, blank, caption) = Default::default();
        Self {
            games,
            family: None,
            varying: Vec::new(),
            kind,
            heaps,
            position,
            limit,
            pattern,
            blank,
            caption,
            name: None,
            has_legend: true,
            shows_ranks: true,
            lang,
        }
    }

    pub fn of_family(family: Family, lang: Lang) -> Result<Self> {
        let values: Vec<u64> = family.values().take(FAMILY_MEMBERS).collect();
        let games = values.iter().map(|&value| family.member(value)).collect::<Result<_>>()?;
        let varying = vec![(family.letter.name.clone(), values.into_iter().map(Some).collect())];
        Ok(Self { family: Some(family), varying, ..Self::new(games, lang) })
    }

    /// The family that was given, or that of a sweep.
    fn family(&self) -> Option<Family> {
        self.family.clone().or_else(|| Family::of_sweep(&self.games))
    }

    /// The m of each game.
    fn parameters(&self) -> Option<Vec<u64>> {
        self.family
            .as_ref()
            .map(|family| family.values().take(self.games.len()).collect())
            .or_else(|| parameters(&self.games))
    }

    /// The members of `family` in `class`.
    fn class_label(&self, family: Option<&Family>, class: &Class) -> Text {
        let allowed =
            family.filter(|_| class.modulus > 0).map_or_else(Condition::always, |family| family.condition.clone());
        explain::class_label(&(class.condition(&Term::Variable(0)) & allowed), &self.games[0], self.lang)
    }

    /// A table needs k for the periods, so it calls every parameter m.
    fn letter_note(&self) -> Option<Text> {
        let family = self.family.as_ref().filter(|family| family.letter.name != "m")?;
        Some(say!(
            self.lang,
            "note-letter",
            letter = Text::math(letter(&family.letter.name)),
            game = Text::code(family)
        ))
    }

    pub fn kind(&self) -> Kind {
        let all = |test: fn(&Game) -> bool| self.games.iter().all(test);
        self.kind.unwrap_or(match self.games[0].dimension() {
            _ if self.family.is_some() => Kind::General,
            _ if self.position.is_some() && all(Game::has_ranks) => Kind::Nimsum,
            1 if all(Game::has_ranks) => Kind::Ranks,
            1 => Kind::Strategy,
            2 => Kind::Grid,
            _ => Kind::Losing,
        })
    }

    /// With the strategy in place of the usual ranks, if play can go round in a circle and so has none.
    pub fn fitted(self, solvers: &Solvers) -> Self {
        let circles = |game: &Game| {
            let ends = self.heaps().sizes().take(31).chain([self.heaps().last]);
            let ranks = |solver: &mut Solver| {
                ends.filter(|&heap| game.admits(&[heap])).try_for_each(|heap| solver.heap_rank(heap).map(drop))
            };
            game.shape() == Shape::Tuple(1) && solvers.ask(game, ranks).is_err_and(|error| error.is_circle())
        };
        let has_no_ranks =
            self.kind.is_none() && self.kind() == Kind::Ranks && self.games.iter().take(FAMILY_MEMBERS).any(circles);
        Self { kind: has_no_ranks.then_some(Kind::Strategy).or(self.kind), ..self }
    }

    fn has_scores(&self) -> bool {
        self.games.iter().any(Game::has_score)
    }

    /// That each entry is a start, in a game whose later positions depend on more than their numbers.
    fn memory_note(&self) -> Option<Text> {
        self.games.iter().any(Game::has_memory).then(|| say!(self.lang, "note-starts-only"))
    }

    fn heaps(&self) -> HeapRange {
        self.heaps.unwrap_or(HeapRange::DEFAULT)
    }

    /// What the games call their numbers, as formulas. If they differ in that, the names of the data serve.
    fn names(&self) -> Vec<String> {
        let names = self.games[0].names();
        let is_shared = self.games.iter().all(|game| game.names() == names);
        if is_shared { names } else { self.games[0].coordinates().into() }.into_iter().map(letter).collect()
    }

    fn pair_names(&self) -> [String; 2] {
        self.names().try_into().unwrap_or(["a".into(), "b".into()])
    }

    fn is_blank(&self, row: u64) -> bool {
        self.blank.is_some_and(|blank| blank.sizes().contains(&row))
    }

    /// Refuses the first game that fails `test`; `need` says what the kind needs.
    fn require(&self, test: impl Fn(&Game) -> bool, need: Message) -> Result<()> {
        let Some(game) = self.games.iter().find(|game| !test(game)) else { return Ok(()) };
        let fitting = match game.dimension() {
            1 => message!("part-strategy-or-losing"),
            2 => message!("part-grid-or-losing"),
            _ => Message::quoted("losing"),
        };
        Err(Error::new(message!("error-table-does-not-fit", game = game, kind = self.kind(), wanted = need))
            .while_solving()
            .hint(message!("fix-try-kind", kinds = fitting)))
    }

    fn builder(&self) -> Result<Box<dyn Driver + '_>> {
        let kind = self.kind();
        let given = [
            ("position", self.position.is_some()),
            ("limit", self.limit.is_some()),
            ("pattern", self.pattern.is_some()),
            ("blank", self.blank.is_some()),
        ];
        if let Some((option, _)) = given.iter().find(|(option, is_given)| *is_given && !kind.options().contains(option))
        {
            return Err(Error::new(message!("error-meaningless-for-table", option = option, kind = kind))
                .hint(message!("fix-table-options", options = kind.options().join(", "))));
        }
        if self.family.is_some() && !matches!(kind, Kind::General | Kind::Summary) {
            return Err(Error::new(message!("error-table-not-for-family", kind = kind))
                .hint(message!("fix-general-summary-or-sweep")));
        }
        Ok(match kind {
            Kind::Ranks => Box::new(ranks::Ranks::new(self)?),
            Kind::Strategy => Box::new(strategy::Strategy::new(self)?),
            Kind::Block => Box::new(block::Blocks::new(self)?),
            Kind::General => Box::new(general::General::new(self)?),
            Kind::Summary => Box::new(summary::Summary::new(self)?),
            Kind::Losing => Box::new(losing::Losing::new(self)?),
            Kind::Grid => Box::new(grid::Pairs::new(self)?),
            Kind::Nimsum => Box::new(nimsum::Nimsum::new(self)?),
            Kind::Periods => Box::new(periods::PeriodRows(self)),
        })
    }

    /// The columns of the data. It has its rows too, unless these may be millions and have to be streamed.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn data(&self, solvers: &Solvers) -> Result<(Data, bool)> {
        let builder = self.builder()?;
        let mut records = Vec::new();
        if !builder.is_streamed() {
            builder.stream(self, solvers, &mut |record| {
                records.push(record);
                Ok(())
            })?;
        }
        Ok((builder.data(self, records), builder.is_streamed()))
    }

    /// How many data rows there will be, where that is known without solving.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn row_count(&self) -> Result<u64> {
        Ok(self.builder()?.row_count(self))
    }

    /// Hands each data row to `sink` as soon as it is solved, so that no table has to fit in memory.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn stream(&self, solvers: &Solvers, sink: &mut Sink<'_>) -> Result<()> {
        self.builder()?.stream(self, solvers, sink)
    }

    /// The table for readers; with its data rows too, if `with_data`.
    pub fn build(&self, solvers: &Solvers, with_data: bool) -> Result<Table> {
        self.builder()?.build(self, solvers, with_data)
    }
}

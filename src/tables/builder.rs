//! What each kind of table must provide, and the steps that all kinds share.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Request;
use crate::content::{Align, Arrangement, Data, Datum, Layout, Note, Record, Table, TableCell, Text, game_name, say};
use crate::error::Result;
use crate::game::{Game, Mover, Shape};
use crate::lang::message;
use crate::limits::{self, Limits};
use crate::progress::Progress;
use crate::solve::{Solver, Solvers};

/// Takes the data rows of a table, one at a time.
pub type Sink<'a> = dyn FnMut(Record) -> Result<()> + 'a;

pub type Visit<'a, Row> = dyn FnMut(Row) -> Result<()> + 'a;

/// One kind of table. Its rows are solved once, and then become data, layout or both.
pub trait Builder: Sync {
    type Row: Send;

    /// The data columns after `game`.
    fn columns(&self) -> Vec<&'static str>;

    /// The data rows for one game, where they follow from the request and may be millions.
    fn rows_per_game(&self) -> Option<u64> {
        None
    }

    /// The most rows that can be laid out.
    fn printed_limit(&self) -> u64 {
        limits::PRINTED_ROWS
    }

    /// Works out what concerns all games together.
    fn prepare(&self, _limits: Limits) -> Result<()> {
        Ok(())
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Self::Row>) -> Result<()>;

    /// How many data rows a solved row stands for.
    fn weight(&self, _row: &Self::Row) -> u64 {
        1
    }

    /// The data for a solved row, without the `game` cell.
    fn records(&self, row: &Self::Row) -> Vec<Record>;

    /// `rows` has an entry for each game.
    fn layout(&self, rows: &[Vec<Self::Row>]) -> Result<Layout>;

    /// What the default caption says after the game's name.
    fn subject(&self) -> Text;

    /// What any caption must add, so that it claims no more than was checked.
    fn scope(&self) -> Text {
        Text::default()
    }
}

/// A [`Builder`] without its row type.
pub trait Driver {
    fn is_streamed(&self) -> bool;
    fn data(&self, request: &Request, records: Vec<Record>) -> Data;
    fn row_count(&self, request: &Request) -> u64;
    fn stream(&self, request: &Request, solvers: &Solvers, sink: &mut Sink<'_>) -> Result<()>;
    fn build(&self, request: &Request, solvers: &Solvers, with_data: bool) -> Result<Table>;
}

impl<B: Builder> Driver for B {
    fn is_streamed(&self) -> bool {
        self.rows_per_game().is_some()
    }

    fn data(&self, request: &Request, records: Vec<Record>) -> Data {
        let varying = request.varying.iter().map(|(name, _)| name.as_str());
        let own = self.columns().into_iter().chain(request.mover().map(|_| "mover"));
        let columns: Vec<String> = ["game"].into_iter().chain(varying).chain(own).map(str::to_owned).collect();
        // The columns of one game do not depend on what is found, so that a program can rely on them.
        let is_unused = |place: usize| {
            let is_empty = |record: &Record| record.cells[place] == Datum::Empty && !record.is_blank;
            request.games.len() > 1 && !self.is_streamed() && !records.is_empty() && records.iter().all(is_empty)
        };
        let idle = columns.iter().enumerate().filter(|(place, name)| !request.needs_column(name) || is_unused(*place));
        Data { idle: idle.map(|(_, name)| name.clone()).collect(), columns, records, ..Data::default() }
    }

    fn row_count(&self, request: &Request) -> u64 {
        self.rows_per_game().unwrap_or(1).saturating_mul(request.games.len() as u64)
    }

    fn stream(&self, request: &Request, solvers: &Solvers, sink: &mut Sink<'_>) -> Result<()> {
        limits::at_most(self.row_count(request), limits::DATA_ROWS, "rows", message!("fix-fewer-heaps-or-games"))?;
        let mut has_blanks = false;
        let sink = &mut |record: Record| {
            has_blanks |= record.is_blank;
            sink(record)
        };
        if !self.is_streamed() {
            emit_all(self, request, &solve_all(self, request, solvers)?, sink)?;
            return request.require_blanks(|| has_blanks);
        }
        let progress = Progress::new(request.games.len() as u64, "games");
        for (index, game) in request.games.iter().enumerate() {
            let frame = request.frame(index);
            solvers.ask(game, |solver| self.solve(solver, &mut |row| emit(self, &frame, &row, sink)))?;
            progress.advance();
        }
        request.require_blanks(|| has_blanks)
    }

    fn build(&self, request: &Request, solvers: &Solvers, with_data: bool) -> Result<Table> {
        let hint = message!("fix-fewer-rows-or-csv");
        limits::at_most(self.row_count(request), self.printed_limit(), "rows-to-lay-out", hint.clone())?;
        let rows = solve_all(self, request, solvers)?;
        request
            .require_blanks(|| rows.iter().flatten().flat_map(|row| self.records(row)).any(|record| record.is_blank))?;
        let mut records = Vec::new();
        if with_data {
            let mut size = 0;
            emit_all(self, request, &rows, &mut |record| {
                size += record.size();
                records.push(record);
                limits::at_most(size, limits::DOCUMENT_ROWS, "rows-in-a-document", hint.clone())
            })?;
        }
        let caption = request.caption.clone().unwrap_or_else(|| match request.games.as_slice() {
            [game] => {
                say!(
                    request.lang,
                    "table-caption",
                    game = request.name.clone().unwrap_or_else(|| game_name(game, request.lang)),
                    subject = self.subject()
                )
            }
            _ => say!(request.lang, "table-sweep-caption", subject = self.subject()),
        });
        let turn =
            request.mover().map(|mover| say!(request.lang, "table-mover", mover = mover.number())).unwrap_or_default();
        Ok(Table {
            label: None,
            caption: Text::join([caption, turn, self.scope()], " "),
            layout: self.layout(&rows)?,
            data: self.data(request, records).into(),
        })
    }
}

fn solve_all<B: Builder>(builder: &B, request: &Request, solvers: &Solvers) -> Result<Vec<Vec<B::Row>>> {
    builder.prepare(solvers.limits)?;
    let total = AtomicU64::new(0);
    solvers.ask_each(&request.games, |solver| {
        let mut rows = Vec::new();
        builder.solve(solver, &mut |row| {
            let weight = builder.weight(&row);
            rows.push(row);
            let total = total.fetch_add(weight, Ordering::Relaxed) + weight;
            limits::at_most(total, builder.printed_limit(), "or-more-rows", message!("fix-fewer-heaps-or-games"))
        })?;
        Ok(rows)
    })
}

fn emit_all<B: Builder>(builder: &B, request: &Request, rows: &[Vec<B::Row>], sink: &mut Sink<'_>) -> Result<()> {
    rows.iter().enumerate().try_for_each(|(index, rows)| {
        let frame = request.frame(index);
        rows.iter().try_for_each(|row| emit(builder, &frame, row, sink))
    })
}

fn emit<B: Builder>(
    builder: &B,
    (before, mover): &(Vec<Datum>, Option<Datum>),
    row: &B::Row,
    sink: &mut Sink<'_>,
) -> Result<()> {
    builder.records(row).into_iter().try_for_each(|mut record| {
        record.cells.splice(..0, before.iter().cloned());
        record.cells.extend(mover.clone());
        sink(record)
    })
}

impl Request {
    /// Refuses a `blank` that hits no row.
    fn require_blanks(&self, has_blanks: impl FnOnce() -> bool) -> Result<()> {
        match self.blank {
            Some(blank) if !has_blanks() => Err(super::nothing_blank(blank).hint(message!("fix-name-blank-rows"))),
            _ => Ok(()),
        }
    }

    /// Whose turn it is, if that matters in any of the games.
    fn mover(&self) -> Option<Mover> {
        self.games.iter().find_map(|game| game.mover)
    }

    /// The cells before and after each data row of the game at `index`.
    fn frame(&self, index: usize) -> (Vec<Datum>, Option<Datum>) {
        let game = &self.games[index];
        let varying = self.varying.iter().map(|(_, values)| values[index].into());
        let before = [game.to_string().into()].into_iter().chain(varying).collect();
        (before, self.mover().map(|_| game.mover.map(Mover::number).into()))
    }

    /// Whether any of the games can have a value in the data column `name`.
    fn needs_column(&self, name: &str) -> bool {
        let can_have = |game: &Game| match name {
            "holds" => game.shape() == Shape::Parity,
            "winning_moves" => game.has_takes(),
            "outcome" => !game.has_score(),
            "grundy" | "max_grundy" => game.has_ranks(),
            _ => true,
        };
        self.games.iter().any(can_have)
    }

    pub(super) fn heap_heading(&self) -> TableCell {
        Text::math(self.names().swap_remove(0)).into()
    }

    /// A data row whose `answers` are left out if the row `key` is blank.
    pub(super) fn record(&self, key: u64, mut cells: Vec<Datum>, answers: Vec<Datum>, is_lost: bool) -> Record {
        let is_blank = self.is_blank(key);
        cells.extend(answers.into_iter().map(|answer| if is_blank { Datum::Empty } else { answer }));
        Record { cells, is_lost: is_lost && !is_blank, is_blank }
    }

    /// The cell, or a blank in its place if the row `key` is blank.
    pub(super) fn answer(&self, key: u64, cell: impl Into<TableCell>, is_lost: bool) -> TableCell {
        if self.is_blank(key) { TableCell::blank() } else { cell.into().lost_if(is_lost) }
    }

    pub(super) fn heading(&self, key: &str) -> TableCell {
        say!(self.lang, key).into()
    }

    /// The label of a game's line in a band: `key` for one game, the notation in a sweep.
    pub(super) fn line_label(&self, game: &Game, key: &str) -> TableCell {
        if self.games.len() == 1 { self.heading(key) } else { Text::code(game).into() }
    }

    /// A list with one section for each game. In a sweep, a first column names the game.
    pub(super) fn list(
        &self,
        columns: Vec<(TableCell, Align)>,
        mut sections: Vec<Vec<Vec<TableCell>>>,
        notes: Vec<Note>,
    ) -> Layout {
        let (mut header, mut aligns): (Vec<TableCell>, Vec<Align>) = columns.into_iter().unzip();
        if self.games.len() > 1 {
            header.insert(0, self.heading("table-game"));
            aligns.insert(0, Align::Left);
            for (game, rows) in self.games.iter().zip(&mut sections) {
                for (index, row) in rows.iter_mut().enumerate() {
                    row.insert(0, if index == 0 { Text::code(game) } else { Text::default() }.into());
                }
            }
        }
        Layout { arrangement: Arrangement::List { groups: Vec::new(), header, aligns, sections }, notes }
    }
}

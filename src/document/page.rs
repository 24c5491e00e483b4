//! Which tables and figures the solution of a game needs, and how large. Every report and language follows this.

use serde_json::{Value, json};

use crate::algebra::cell::membership;
use crate::argue::Proof;
use crate::content::{Text, say};
use crate::error::Result;
use crate::explain::{Story, Voice, solved};
use crate::game::expr::{Condition, Term};
use crate::game::{Formula, Game, HeapRange, Position, Shape, Theory};
use crate::solve::{Direction, Query, Solver, endgame};
use crate::words::solution::ArgumentWriter;
use crate::{figures, tables};

/// The most items in a picture of the start.
const DRAWN_ITEMS: u64 = 60;
/// The most rows of the table of winning moves.
const TABLE_ROWS: u64 = 14;
/// The most numbers on a number line, and along a grid.
const LINE: u64 = 125;
const GRID: u64 = 30;
/// The most numbers that are worked through from a goal back to the start.
const FOLLOWED: u64 = 20_000;

pub struct Page {
    pub shows_start: bool,
    /// The numbers that the idea goes through.
    pub small: HeapRange,
    pub table: Option<(tables::Kind, HeapRange)>,
    pub figure: Option<(figures::Kind, HeapRange)>,
    /// Whether the start is decided by a nim-sum that a table can show.
    pub has_nim_sum: bool,
    /// What takes the place of the small cases.
    pub own_idea: Option<Text>,
    /// What leads from the small cases to the argument.
    pub insight: Option<Text>,
}

/// The greatest divisor in `formula`.
fn modulus(formula: &Formula) -> u64 {
    let mut modulus = 0;
    formula.condition.walk(&mut |term: &Term| {
        let own = term.as_remainder().and_then(|(_, divisor)| divisor.constant());
        modulus = own.map_or(modulus, |own| modulus.max(own as u64));
    });
    modulus
}

/// How many numbers from the end show the pattern of a game on one number, which may have a `period`.
fn span(formula: Option<&Formula>, period: Option<u64>) -> u64 {
    let mut has_sequence = false;
    let mut visit = |atom: &Condition| has_sequence |= membership(atom).is_some();
    formula.iter().for_each(|formula| formula.condition.each_atom(&mut visit));
    match period {
        _ if has_sequence => 64,
        Some(period) if 2 * period < LINE => (3 * period + 1).clamp(13, LINE),
        _ => 50,
    }
}

impl Page {
    pub fn shows_start(game: &Game, start: &Position, voice: &Voice) -> bool {
        match voice.story {
            Story::Heaps => game.size(&start.heaps) <= DRAWN_ITEMS,
            Story::Piece if game.shape() == Shape::Strip => game.size(&start.heaps) <= DRAWN_ITEMS,
            Story::Piece | Story::Chocolate => {
                start.heaps.iter().all(|&heap| heap <= if game.dimension() == 1 { 30 } else { 20 })
            }
            Story::Blackboard | Story::Total | Story::Cards | Story::Coins | Story::Cells => false,
        }
    }

    /// With no table and no figure.
    pub fn bare(game: &Game, start: Option<&Position>, voice: &Voice) -> Self {
        let shows_start = start.is_some_and(|start| Self::shows_start(game, start, voice));
        let small = HeapRange { first: 0, last: 7 };
        Self { shows_start, small, table: None, figure: None, has_nim_sum: false, own_idea: None, insight: None }
    }

    /// Without a start in `query`, it shows what is known of all.
    pub fn of(solver: &mut Solver, query: &Query, voice: &Voice) -> Result<Self> {
        let game = solver.game.clone();
        let start = &query.start.clone().unwrap_or_else(|| Position::of(&[]));
        let solution = query.start.as_ref().map(|start| solved(solver, start, query)).transpose()?;
        let argument = solution.as_ref().and_then(|solution| solution.argument());
        let telling = argument.map(|argument| ArgumentWriter::new(&game, start, argument, voice));
        let formula = match solution.as_ref().map(|solution| &solution.proof) {
            Some(Proof::General(_, knowledge)) => knowledge.formula.clone(),
            Some(Proof::Argument(_) | Proof::Refuted(_)) => None,
            None => solver.knowledge(query)?.formula,
        };
        let formula = formula.as_ref();
        let divisors = telling.iter().flat_map(ArgumentWriter::divisions).map(|(_, modulus)| modulus as u64);
        let period = divisors.chain(formula.map(modulus)).max().filter(|&period| period > 0);
        let largest = start.heaps.iter().copied().max().unwrap_or(0);
        let up_to = |last: u64| HeapRange { first: 0, last };
        let is_sum = game.has_ranks() && (game.shape() == Shape::Heaps || game.theory() == Some(Theory::Slide));
        let is_sum = is_sum && telling.is_none() && !game.needs_several_heaps();
        let is_computed = solution.as_ref().is_some_and(|solution| solution.proof.kind().is_none());
        let is_beyond_one_heap = is_computed && start.heaps.len() > game.dimension() && !game.has_ranks();
        let mut page = Self {
            own_idea: telling
                .as_ref()
                .and_then(ArgumentWriter::idea)
                .or_else(|| is_beyond_one_heap.then(|| say!(voice, "idea-method"))),
            insight: telling.as_ref().and_then(ArgumentWriter::insight),

            has_nim_sum: is_sum && !game.only_splits() && (2..=20).contains(&start.heaps.len()),
            ..Self::bare(&game, query.start.as_ref(), voice)
        };
        match game.dimension() {
            _ if game.needs_several_heaps() || game.only_splits() || page.own_idea.is_some() => {}
            // A corner of a board that is far from the goal shows nothing.
            2 if largest > GRID && endgame::counts_up(solver) => {}
            2 => {
                let is_admitted = |a: u64, b: u64| game.admits(&[a, b]) || game.admits(&[b, a]);
                let needed = if formula.is_some() || telling.is_some() {
                    (2 * period.unwrap_or(0) + 2).clamp(8, GRID)
                } else {
                    20
                };
                let last = if largest <= GRID { needed.max(largest) } else { needed };
                let last = (0..=last).rfind(|&end| (0..=end).any(|other| is_admitted(end, other))).unwrap_or(last);
                let first = u64::from(!(0..=last).any(|other| is_admitted(0, other)));
                if last <= 12 && voice.story != Story::Piece {
                    page.table = Some((tables::Kind::Grid, HeapRange { first, last }));
                } else {
                    page.figure = Some((figures::Kind::Grid, HeapRange { first, last }));
                }
            }
            3 if endgame::counts_up(solver) => {}
            3 => {
                let first = u64::from(game.starts(up_to(3), 3).all(|position| !position.heaps.contains(&0)));
                page.table = Some((tables::Kind::Losing, HeapRange { first, last: first + 3 }));
            }
            // With so many numbers, no table that fits a page shows a pattern.
            4.. => {}
            _ if game.splits() && game.has_ranks() => {
                page.table = Some((
                    tables::Kind::Ranks,
                    up_to(if largest < 96 { (largest / 12 * 12 + 11).max(23) } else { 47 }),
                ));
            }
            _ if game.mover.is_some() && !game.splits() => {
                page.small = endgame::last_stretch(solver, span(formula, period).min(16)).0
            }
            _ => {
                // Where no move raises the number, those above the start do not occur.
                let is_capped = telling.is_some() && endgame::last_stretch(solver, 1).1 == Direction::Down;
                let span = span(formula, period).min(if is_capped { largest.saturating_add(1) } else { u64::MAX });
                let needs_the_moves = telling.as_ref().is_none_or(ArgumentWriter::needs_the_moves);
                page.lay_out_one_number(solver, span, largest, needs_the_moves);
            }
        }
        Ok(page)
    }

    fn lay_out_one_number(&mut self, solver: &mut Solver, span: u64, start: u64, needs_the_moves: bool) {
        let game = solver.game.clone();
        let span = if game.splits() { 16 } else { span };
        let (mut near, direction) = endgame::last_stretch(solver, span);
        // A heap that no move leaves, such as 0 where one may not take all, does not occur.
        let mut is_reached = |heap: u64| {
            let mut leads_there = |from: u64| {
                solver
                    .legal_moves(&game.start(&[from]), 200)
                    .unwrap_or_default()
                    .iter()
                    .any(|next| next.to.heaps == [heap])
            };
            heap == start || (heap + 1..=start.min(heap + LINE)).any(&mut leads_there)
        };
        if direction == Direction::Down && near.first == 0 && !game.splits() && !is_reached(0) {
            near.first = 1;
        }
        self.small = match direction {
            Direction::Up if near.last.saturating_sub(start) <= FOLLOWED => {
                HeapRange { first: start.min(near.last), ..near }
            }
            Direction::Down | Direction::Both if start < near.first + LINE => {
                HeapRange { last: near.last.max(start), ..near }
            }
            _ => near,
        };
        let shown = if self.small.count() <= LINE { self.small } else { near };
        let rows = endgame::last_stretch(solver, (span / 3 + 2).clamp(9, TABLE_ROWS).min(span)).0;
        let rows = if direction == Direction::Down { HeapRange { first: near.first, ..rows } } else { rows };
        let mut losses = |heaps: HeapRange| {
            heaps
                .sizes()
                .filter(|&heap| {
                    game.admits(&[heap]) && solver.outcome(&game.start(&[heap])).is_ok_and(|outcome| outcome.is_loss())
                })
                .count()
        };
        // Long stretches of won numbers show nothing in a table or on a line.
        let is_telling = direction != Direction::Up || (2..shown.count() as usize - 1).contains(&losses(shown));
        let has_win = (2..rows.count() as usize - 1).contains(&losses(rows));
        if !needs_the_moves {
            // The words go through the first numbers, and the figure shows the rest.
            self.figure = is_telling.then_some((figures::Kind::Line, shown));
            return;
        }
        self.figure = (is_telling && shown.count() > rows.count() + 4).then_some((figures::Kind::Line, shown));
        let rows = if self.figure.is_none() && shown.count() <= TABLE_ROWS + 4 { shown } else { rows };
        self.table = (is_telling && (has_win || rows == shown)).then_some((tables::Kind::Strategy, rows));
    }

    pub fn to_json(&self) -> Value {
        let display = |kind: &str, heaps: HeapRange| json!({ "kind": kind, "heaps": heaps.to_string() });
        json!({
            "shows_start": self.shows_start,
            "small_cases": self.small.to_string(),
            "table": self.table.map(|(kind, heaps)| display(kind.name(), heaps)),
            "figure": self.figure.map(|(kind, heaps)| display(kind.name(), heaps)),
            "nim_sum": self.has_nim_sum,
        })
    }
}

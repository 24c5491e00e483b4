//! `grid`: every pair of two heaps, two stones or two numbers, with its rank or its outcome.

use super::Request;
use super::builder::{Builder, Visit};
use crate::content::{Arrangement, Layout, Note, Record, TableCell, Text, say};
use crate::error::Result;
use crate::game::{Game, Shape};
use crate::lang::message;
use crate::limits;
use crate::solve::{Outcome, Rank, Solver};

pub struct Pairs<'a>(&'a Request);

pub struct PairRow {
    pair: [u64; 2],
    outcome: Outcome,
    rank: Option<Rank>,
}

impl<'a> Pairs<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        request.require(Game::has_pairs, message!("part-table-needs-pairs"))?;
        Ok(Self(request))
    }
}

impl Builder for Pairs<'_> {
    type Row = PairRow;

    fn columns(&self) -> Vec<&'static str> {
        vec!["a", "b", "outcome", "grundy"]
    }

    fn rows_per_game(&self) -> Option<u64> {
        Some(self.0.heaps().count().saturating_pow(2))
    }

    fn printed_limit(&self) -> u64 {
        limits::PRINTED_VALUES
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, PairRow>) -> Result<()> {
        solver.prepare(self.0.heaps().last)?;
        for position in solver.game.clone().starts(self.0.heaps(), 2) {
            solver.budget.grant_row();
            let pair = [position.heaps[0], position.heaps[1]];
            visit(PairRow { pair, outcome: solver.outcome(&position)?, rank: solver.rank(&position)? })?;
        }
        Ok(())
    }

    fn records(&self, PairRow { pair: [a, b], outcome, rank }: &PairRow) -> Vec<Record> {
        let answers = vec![outcome.name().into(), rank.map(|rank| rank.0).into()];
        vec![self.0.record(*a, vec![(*a).into(), (*b).into()], answers, *outcome == Outcome::Loss)]
    }

    fn layout(&self, rows: &[Vec<PairRow>]) -> Result<Layout> {
        let request = self.0;
        let lang = self.0.lang;
        let heaps = self.0.heaps();
        let shows_ranks = request.shows_ranks && rows.iter().flatten().all(|row| row.rank.is_some());
        let [a, b] = request.pair_names();
        let corner = Text::math(format!(r"{a} \backslash {b}"));
        let mut lines: Vec<Vec<TableCell>> =
            vec![[corner.into()].into_iter().chain(heaps.sizes().map(TableCell::from)).collect()];
        for (game, rows) in request.games.iter().zip(rows) {
            let mut rows = rows.iter().peekable();
            for a in heaps.sizes() {
                let label =
                    if request.games.len() > 1 { (Text::code(game) + " " + a).into() } else { TableCell::from(a) };
                let cells = heaps.sizes().map(|b| match rows.next_if(|row| row.pair == [a, b]) {
                    Some(PairRow { outcome, rank: Some(rank), .. }) if shows_ranks => {
                        request.answer(a, rank.0, *outcome == Outcome::Loss)
                    }
                    Some(PairRow { outcome, .. }) => request.answer(
                        a,
                        say!(lang, "word-outcome-letter", outcome = *outcome),
                        *outcome == Outcome::Loss,
                    ),
                    None => "".into(),
                });
                lines.push([label].into_iter().chain(cells).collect());
            }
        }
        let mut notes = vec![say!(lang, if shows_ranks { "note-grid-ranks" } else { "note-grid-letters" })];
        notes.extend(
            request.games.iter().any(|game| game.shape() == Shape::Strip).then(|| say!(lang, "note-grid-strip")),
        );
        Ok(Layout { arrangement: Arrangement::Square(lines), notes: notes.into_iter().map(Note::general).collect() })
    }

    fn subject(&self) -> Text {
        say!(self.0.lang, "subject-grid", first = self.0.heaps().first, last = self.0.heaps().last)
    }
}

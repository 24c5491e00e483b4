//! `ranks`: the Grundy rank of each heap, in a row that wraps.

use super::Request;
use super::builder::{Builder, Visit};
use crate::content::{Arrangement, Layout, Record, TableCell, Text, say};
use crate::error::Result;
use crate::lang::message;
use crate::limits;
use crate::solve::{Rank, Solver};

pub struct Ranks<'a>(&'a Request);

impl<'a> Ranks<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        request.require(|game| game.has_ranks() && game.dimension() == 1, message!("part-table-needs-rank"))?;
        Ok(Self(request))
    }
}

impl Builder for Ranks<'_> {
    type Row = (u64, Rank);

    fn columns(&self) -> Vec<&'static str> {
        vec!["n", "grundy"]
    }

    fn rows_per_game(&self) -> Option<u64> {
        Some(self.0.heaps().count())
    }

    fn printed_limit(&self) -> u64 {
        limits::PRINTED_VALUES
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Self::Row>) -> Result<()> {
        solver.prepare_ranks(self.0.heaps().last)?;
        let game = solver.game.clone();
        self.0
            .heaps()
            .sizes()
            .filter(|&heap| game.admits(&[heap]))
            .try_for_each(|heap| visit((heap, solver.heap_rank(heap)?)))
    }

    fn records(&self, &(heap, rank): &Self::Row) -> Vec<Record> {
        vec![self.0.record(heap, vec![heap.into()], vec![rank.0.into()], rank == Rank(0))]
    }

    fn layout(&self, rows: &[Vec<Self::Row>]) -> Result<Layout> {
        let request = self.0;
        let heaps = || request.heaps().sizes().filter(|&heap| request.games.iter().any(|game| game.admits(&[heap])));
        let mut lines = vec![[request.heap_heading()].into_iter().chain(heaps().map(TableCell::from)).collect()];
        for (game, ranks) in request.games.iter().zip(rows) {
            let mut ranks = ranks.iter().peekable();
            let cells = heaps().map(|heap| {
                let rank = ranks.next_if(|(own, _)| *own == heap);
                rank.map_or("".into(), |&(_, rank)| request.answer(heap, rank.0, rank == Rank(0)))
            });
            lines.push([request.line_label(game, "table-rank")].into_iter().chain(cells).collect());
        }
        Ok(Layout { arrangement: Arrangement::Bands(lines), notes: Vec::new() })
    }

    fn subject(&self) -> Text {
        say!(self.0.lang, "subject-ranks", first = self.0.heaps().first, last = self.0.heaps().last)
    }
}

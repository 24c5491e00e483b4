//! `nimsum`: the ranks of a position's heaps in binary, and the sums of the columns.

use super::Request;
use super::builder::{Builder, Visit};
use crate::content::{Align, Arrangement, Group, Layout, Record, TableCell, Text, binary_width, position_text, say};
use crate::error::{Error, Result};
use crate::game::{Game, Shape, Theory};
use crate::lang::message;
use crate::solve::{Rank, Solver, gaps};

/// Longer binary numbers are set in one column, not in one for each digit.
const MOST_DIGIT_COLUMNS: usize = 10;

pub struct Nimsum<'a> {
    request: &'a Request,
    position: &'a [u64],
}

/// Each heap, or each gap of `slide`, with its rank.
type Summands = Vec<(u64, Rank)>;

impl<'a> Nimsum<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        let is_a_sum = |game: &Game| game.has_ranks() && (game.shape() == Shape::Heaps || has_gaps(game));
        request.require(is_a_sum, message!("part-table-needs-sum"))?;
        let position = request
            .position
            .as_deref()
            .ok_or_else(|| Error::new(message!("error-nimsum-needs-position")).hint(message!("fix-add-position")))?;
        Ok(Self { request, position })
    }
}

fn has_gaps(game: &Game) -> bool {
    game.theory() == Some(Theory::Slide)
}

fn digits(summands: &[(u64, Rank)]) -> usize {
    binary_width(summands.iter().map(|(_, rank)| rank.0))
}

impl Builder for Nimsum<'_> {
    type Row = Summands;

    fn columns(&self) -> Vec<&'static str> {
        vec!["heap", "grundy", "binary"]
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Summands>) -> Result<()> {
        let heaps = solver.game.position(self.position.to_vec(), None, None)?.heaps;
        visit(match has_gaps(&solver.game) {
            true => gaps(&heaps).into_iter().map(|gap| (gap, Rank(gap))).collect(),
            false => heaps.into_iter().map(|heap| Ok((heap, solver.heap_rank(heap)?))).collect::<Result<_>>()?,
        })
    }

    fn weight(&self, summands: &Summands) -> u64 {
        summands.len() as u64
    }

    fn records(&self, summands: &Summands) -> Vec<Record> {
        // The number of digits would give a blank rank away.
        let shown: Summands = summands.iter().copied().filter(|(heap, _)| !self.request.is_blank(*heap)).collect();
        let width = digits(&shown);
        let record = |&(heap, rank): &(u64, Rank)| {
            self.request.record(
                heap,
                vec![heap.into()],
                // Without its prefix, a spreadsheet would read 0101 as a hundred and one.
                vec![rank.0.into(), format!("0b{:0width$b}", rank.0).into()],
                false,
            )
        };
        summands.iter().map(record).collect()
    }

    fn layout(&self, rows: &[Vec<Summands>]) -> Result<Layout> {
        let (request, lang) = (self.request, self.request.lang);
        let all: Summands = rows.concat().concat();
        let width = digits(&all).max(3);
        let is_spread = width <= MOST_DIGIT_COLUMNS;
        let bits = || (0..width).rev();
        let binary = |rank: Rank| -> Vec<TableCell> {
            match is_spread {
                true => bits().map(|bit| (rank.0 >> bit & 1).into()).collect(),
                false => vec![Text::code(format!("{:0width$b}", rank.0)).into()],
            }
        };
        let line = |label: TableCell, rank: TableCell, digits: Vec<TableCell>, is_blank: bool| -> Vec<TableCell> {
            let answers = [rank].into_iter().chain(digits).map(|cell| if is_blank { TableCell::blank() } else { cell });
            [label].into_iter().chain(answers).collect()
        };
        let mut sections = Vec::new();
        for (game, summands) in request.games.iter().zip(rows.iter().flatten()) {
            let name = |heap: u64| {
                if request.games.len() > 1 { (Text::code(game) + " " + heap).into() } else { TableCell::from(heap) }
            };
            sections.push(
                summands
                    .iter()
                    .map(|&(heap, rank)| line(name(heap), rank.0.into(), binary(rank), request.is_blank(heap)))
                    .collect(),
            );
            let is_blank = summands.iter().any(|(heap, _)| request.is_blank(*heap));
            let ones = |bit: usize| summands.iter().map(|(_, rank)| rank.0 >> bit & 1).sum::<u64>().into();
            let column_sums = is_spread
                .then(|| line(request.heading("table-column-sum"), "".into(), bits().map(ones).collect(), is_blank));
            let total: Rank = summands.iter().map(|(_, rank)| *rank).sum();
            let nim_sum = line(
                request.heading("table-nim-sum"),
                Text::from(total.0).strong_if(true).into(),
                binary(total),
                is_blank,
            );
            sections.push(column_sums.into_iter().chain([nim_sum]).collect());
        }
        let first = match (has_gaps(&request.games[0]), request.games[0].has_rows()) {
            (true, _) => "table-gap",
            (false, true) => "table-row",
            (false, false) => "table-heap",
        };
        let mut header = vec![request.heading(first), request.heading("table-rank")];
        let mut groups = Vec::new();
        if is_spread {
            header.extend(bits().map(|bit| TableCell::from(1 << bit)));
            groups = vec![
                Group { title: Text::default(), span: 2 },
                Group { title: say!(lang, "table-binary"), span: width },
            ];
        } else {
            header.push(request.heading("table-binary"));
        }
        let aligns = (0..header.len()).map(|column| if column < 2 { Align::Right } else { Align::Center }).collect();
        Ok(Layout { arrangement: Arrangement::List { groups, header, aligns, sections }, notes: Vec::new() })
    }

    fn subject(&self) -> Text {
        say!(self.request.lang, "subject-nimsum", position = position_text(&self.request.games[0], self.position))
    }
}

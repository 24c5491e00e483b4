//! A scatter plot of ranks. Many points are drawn on a raster, so the drawing stays small.

use super::label_width;
use crate::content::{Anchor, Drawing, Ink, Mark, Point, say};
use crate::error::Result;
use crate::game::HeapRange;
use crate::lang::Lang;
use crate::solve::Solver;

const PLOT: Point = (120.0, 54.0);
const MOST_DOTS: u64 = 600;
/// Columns and rows of the raster; a cell is as high as a broad line.
const RASTER: (usize, usize) = (160, 90);

pub fn scatter(solver: &mut Solver, heaps: HeapRange, lang: Lang) -> Result<Drawing> {
    solver.budget.admit_heap(heaps.count() - 1)?;
    solver.prepare_ranks(heaps.last)?;
    let game = solver.game.clone();
    let rank = |heap: u64| game.admits(&[heap]).then(|| Ok(solver.heap_rank(heap)?.0)).transpose();
    let ranks: Vec<Option<u64>> = heaps.sizes().map(rank).collect::<Result<_>>()?;
    let largest = ranks.iter().flatten().copied().max().unwrap_or(0);
    let left = (label_width(&largest.to_string()) + 4.0).min(18.0);
    let bottom = PLOT.1 + 7.0;
    let across = |index: u64| index as f32 / (heaps.count() - 1).max(1) as f32;
    let up = |rank: u64| rank as f32 / largest.max(1) as f32;
    let place = |x: f32, y: f32| (left + 1.5 + x * PLOT.0, bottom - 1.5 - y * (PLOT.1 - 1.5));

    let mut drawing = Drawing { width: left + PLOT.0 + 11.0, height: bottom + 7.0, ..Drawing::default() };
    drawing.line(&[(left, bottom - PLOT.1 - 1.0), (left, bottom), (left + PLOT.0 + 3.0, bottom)], Ink::Outline);
    drawing.label((left + PLOT.0 + 5.0, bottom), "n", Anchor::Start);
    drawing.label((left - 2.0, 2.5), lang.word("table-rank"), Anchor::Start);
    for heap in ticks(heaps.first, heaps.last) {
        let x = place(across(heap - heaps.first), 0.0).0;
        drawing.line(&[(x, bottom), (x, bottom + 1.2)], Ink::Outline);
        drawing.label((x, bottom + 3.8), heap, Anchor::Middle);
    }
    for rank in ticks(0, largest) {
        let y = place(0.0, up(rank)).1;
        drawing.line(&[(left - 1.2, y), (left, y)], Ink::Outline);
        drawing.label((left - 2.0, y), rank, Anchor::End);
    }
    let points = (0..).zip(&ranks).filter_map(|(index, &rank)| Some((across(index), up(rank?))));
    if heaps.count() <= MOST_DOTS {
        points.for_each(|(x, y)| drawing.circle(place(x, y), 0.5, Ink::Accent));
    } else {
        // With few ranks, each gets a raster row of its own at its exact height.
        let rows = RASTER.1.min(largest.max(1) as usize + 1);
        let lines = runs(points, rows).into_iter().map(|(from, to, y)| vec![place(from, y), place(to, y)]);
        drawing.marks.push(Mark::Lines { lines: lines.collect(), ink: Ink::Accent });
    }
    drawing.description =
        say!(lang, "figure-scatter", first = heaps.first, last = heaps.last, largest = largest).plain();
    Ok(drawing)
}

/// The horizontal runs (from, to, height) of the raster cells that hold a point of the unit square.
fn runs(points: impl Iterator<Item = Point>, rows: usize) -> Vec<(f32, f32, f32)> {
    let mut raster = vec![[false; RASTER.0]; rows];
    for (x, y) in points {
        raster[(y * (rows - 1) as f32).round() as usize][((x * RASTER.0 as f32) as usize).min(RASTER.0 - 1)] = true;
    }
    let mut runs = Vec::new();
    for (row, cells) in raster.iter().enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            let edge = |column: usize| column as f32 / RASTER.0 as f32;
            runs.extend(run[0].then(|| (edge(column), edge(column + run.len()), row as f32 / (rows - 1) as f32)));
            column += run.len();
        }
    }
    runs
}

/// A few round numbers from `first` to `last`.
fn ticks(first: u64, last: u64) -> impl Iterator<Item = u64> {
    let steps = (0..19).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_u64.pow(exponent)));
    let most = if last < 100_000_000 { 6 } else { 2 };
    let step = steps.into_iter().find(|step| (last - first) / step <= most).unwrap_or(u64::MAX);
    (first.div_ceil(step)..=last / step).map(move |multiple| multiple * step)
}

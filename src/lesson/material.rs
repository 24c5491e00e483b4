//! What pupils of one age can find out about a game by hand. Every task is set from this.

use std::collections::HashSet;

use super::chart::{Case, Form};
use super::charting::{Charts, small_positions, turns};
use super::regularity::{ROWS_WITH_MEMORY, Regularity, Rule};
use super::{Lesson, Level, Stakes};
use crate::error::Result;
use crate::explain::Story;
use crate::game::{Position, Shape};
use crate::solve::Value;

pub struct Material {
    pub regularity: Option<Regularity>,
    pub charts: Charts,
    /// The starts that every sheet's chart decides, those nearest to the end first. None is an example of a chart.
    pub starts: Vec<Case>,
    /// The positions that it decides.
    pub known: HashSet<Position>,
}

impl Lesson<'_> {
    pub(super) fn form(&self) -> Form {
        let game = &self.game;
        match game.dimension() {
            _ if game.splits() => Form::List,
            1 if !game.needs_several_heaps() => Form::Line,
            1 | 2 if game.mover.is_none() => Form::Square,
            _ => Form::List,
        }
    }
}

fn charts(lesson: &Lesson<'_>, regularity: Option<&Regularity>) -> Result<Charts> {
    let has_one_row = turns(lesson).len() == 1;
    match lesson.form() {
        Form::Line => {
            let usual = match lesson.stakes {
                Stakes::Score => 17,
                _ if lesson.remembers() => ROWS_WITH_MEMORY as _,
                _ if has_one_row => 21,
                _ => 12,
            };
            Charts::of_line(lesson, regularity.map_or(usual, |regularity| regularity.shown_by.max(usual)))
        }
        // The fifth pair is the first that shows a number being skipped twice.
        Form::Square if matches!(regularity, Some(Regularity { rule: Rule::Steps, .. })) => {
            Charts::of_square(lesson, 7, &[[7, 11], [11, 7]])
        }
        Form::Square => {
            let side = if lesson.level == Level::Third { 7 } else { 6 };
            Charts::of_square(lesson, side, &[[side, side + 2], [side + 2, side], [side + 1, side + 1]])
        }
        Form::List => Charts::of_list(lesson, if has_one_row { 16 } else { 10 }),
    }
}

impl Material {
    pub fn of(lesson: &Lesson<'_>) -> Result<Self> {
        let regularity = Regularity::of(lesson)?;
        let charts = charts(lesson, regularity.as_ref())?;
        Self::with(lesson, regularity, charts)
    }

    pub fn with(lesson: &Lesson<'_>, regularity: Option<Regularity>, charts: Charts) -> Result<Self> {
        let core = &charts.core;
        let mut known: HashSet<Position> = core.cases().map(|case| lesson.plain(&case.position)).collect();
        let mut starts: Vec<Case> = core.starts().into_iter().cloned().collect();
        if core.form == Form::List {
            let nearby = one_move_further(lesson, &known)?;
            known.extend(nearby.iter().map(|case| lesson.plain(&case.position)));
            starts.extend(nearby);
        }
        let examples: HashSet<Position> =
            core.examples().chain(core.worked()).map(|case| lesson.plain(&case.position)).collect();
        starts.retain(|case| !examples.contains(&lesson.plain(&case.position)) && lesson.is_proper(&case.position));
        // Nobody lays out an empty heap, unless the game has hardly any other start.
        let is_full = |case: &Case| lesson.voice.story != Story::Heaps || !case.position.heaps.contains(&0);
        if starts.iter().filter(|case| is_full(case)).count() >= 8 {
            let has_full_losses = starts.iter().filter(|case| is_full(case) && case.value.is_loss()).count() > 1;
            starts.retain(|case| is_full(case) || case.value.is_loss() && !has_full_losses);
        }
        Ok(Self { regularity, charts, starts, known })
    }
}

impl Lesson<'_> {
    /// Whether no other start says the same, and this one has no heap that is not there.
    pub(super) fn is_proper(&self, start: &Position) -> bool {
        let has_void = self.game.shape() == Shape::Heaps && start.heaps.contains(&0);
        !has_void && (!self.is_unordered || start.heaps.is_sorted())
    }
}

/// Starts outside `known` that have a winning move into it, or no move but into it.
fn one_move_further(lesson: &Lesson<'_>, known: &HashSet<Position>) -> Result<Vec<Case>> {
    const MOST: usize = 14;
    let mut found = Vec::new();
    for position in small_positions(lesson)?.0.into_iter().filter(|position| !known.contains(position)).take(4 * MOST) {
        let options = lesson.options(&position)?.unwrap_or_default();
        let is_known = |to: &Position| lesson.is_decided_by(known, to);
        let wins = |to: &Position| is_known(to) && lesson.ask(|solver| solver.value(to)).is_ok_and(Value::is_loss);
        if found.len() < MOST && !options.is_empty() && (options.iter().all(is_known) || options.iter().any(wins)) {
            found.push(Case { value: lesson.ask(|solver| solver.value(&position))?, is_over: false, position });
        }
    }
    Ok(found)
}

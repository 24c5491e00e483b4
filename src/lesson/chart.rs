//! Positions next to the end of a game, which a pupil can work out by hand, in rows and columns.

use std::collections::BTreeSet;

use tiny_sort::stable::sort_by_key;

use super::Lesson;
use crate::content::{Arrangement, Table, TableCell, Text, enumeration, letter, say};
use crate::explain::Story;
use crate::game::{HeapRange, Parity, Position, Shape};
use crate::solve::Value;

#[derive(Clone)]
pub struct Case {
    pub position: Position,
    pub value: Value,
    pub is_over: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One number. There is a row for each holding, or for each player whose turn it may be.
    Line,
    /// Two numbers, with a row for each value of the first.
    Square,
    /// The same rows as in a line, of any positions.
    List,
}

/// It begins at the end of the game, so that each case can be decided by those before it.
#[derive(Clone)]
pub struct Chart {
    pub form: Form,
    pub is_upward: bool,
    pub columns: Vec<Text>,
    pub rows: Vec<(Text, Vec<Option<Case>>)>,
}

impl Chart {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.rows.iter().flat_map(|(_, row)| row).flatten()
    }

    /// Covers all numbers of its positions.
    pub fn span(&self) -> HeapRange {
        let numbers = || self.cases().flat_map(|case| &case.position.heaps).copied();
        HeapRange { first: numbers().min().unwrap_or(0), last: numbers().max().unwrap_or(0) }
    }

    /// The cases that a table shows as examples.
    pub fn examples(&self) -> impl Iterator<Item = &Case> {
        let shown = |row: usize| if self.form == Form::Square { 2_usize.saturating_sub(row) } else { 2 };
        self.rows.iter().enumerate().flat_map(move |(row, (_, cases))| cases.iter().take(shown(row)).flatten())
    }

    /// The boxes of which a sheet says whether they are lost: the first that is, and in a parity game the worked examples.
    pub fn worked(&self) -> Vec<&Case> {
        let is_worked = |case: &&Case| {
            case.position.holds.is_some_and(|holds| case.position.heaps[0] < if holds == Parity::Even { 3 } else { 2 })
        };
        let worked: Vec<&Case> = self.cases().filter(is_worked).collect();
        if worked.is_empty() { self.cases().filter(|case| case.value.is_loss()).take(1).collect() } else { worked }
    }

    /// The cases with which a game can begin and has a move, those nearest to the end first.
    pub fn starts(&self) -> Vec<&Case> {
        let rows = if self.form == Form::Square { self.rows.len() } else { 1 };
        let is_start =
            |case: &&Case| !case.is_over && (case.position.holds.is_none() || case.position.heaps[0] % 2 == 1);
        let mut starts: Vec<&Case> =
            self.rows.iter().take(rows).flat_map(|(_, row)| row).flatten().filter(is_start).collect();
        let size = |case: &Case| case.position.heaps.iter().map(|&heap| i128::from(heap)).sum::<i128>();
        sort_by_key(&mut starts, |case| if self.is_upward { -size(case) } else { size(case) });
        starts
    }

    /// "(0, 3)" in a square, where no number may be left out.
    pub fn name(&self, lesson: &Lesson<'_>, position: &Position) -> String {
        match self.form {
            Form::Square => format!("({})", crate::game::join(&position.heaps, ",\u{a0}")),
            Form::Line | Form::List => lesson.name(position),
        }
    }

    /// The lost cases, row by row if the rows have names.
    pub fn losses(&self, lesson: &Lesson<'_>) -> Text {
        let listed = |cases: Vec<&Case>| {
            let names = cases.iter().filter(|case| case.value.is_loss()).map(|case| self.name(lesson, &case.position));
            Some(enumeration(lesson.voice.lang, "word-and", names))
                .filter(|list| !list.is_empty())
                .unwrap_or("–".into())
        };
        if self.form == Form::Square || self.rows.len() == 1 {
            return listed(self.cases().collect());
        }
        Text::join(
            self.rows.iter().map(|(label, row)| listed(row.iter().flatten().collect()) + " (" + label + ")"),
            "; ",
        )
    }

    /// By what the key tells this chart from those of other sheets, which all hold `core`.
    pub fn extent(&self, lesson: &Lesson<'_>, core: &Self) -> Text {
        let further = self.columns.iter().filter(|column| !core.columns.contains(column));
        match (self.form, self.columns.last()) {
            (Form::Square, _) => {
                let Self { columns, rows, .. } = self.upright(lesson);
                say!(lesson, "key-extent-square", rows = rows.len() as u64, columns = columns.len() as u64)
            }
            (Form::List, _) if self.columns.len() > core.columns.len() => {
                say!(lesson, "key-extent-list", positions = enumeration(lesson.voice.lang, "word-and", further))
            }
            (_, last) => say!(lesson, "key-extent-line", last = last.cloned().unwrap_or_default()),
        }
    }

    /// Whether its cases are the squares of a board, and so lie as these do.
    pub fn is_board(&self, lesson: &Lesson<'_>) -> bool {
        self.form == Form::Square && lesson.voice.story == Story::Piece && lesson.game.shape() != Shape::Strip
    }

    /// The same with the first number from left to right, and the second from the bottom up, if it is a board.
    pub fn upright(&self, lesson: &Lesson<'_>) -> Self {
        if !self.is_board(lesson) {
            return self.clone();
        }
        let axis = |place: usize| self.cases().map(|case| case.position.heaps[place]).collect::<BTreeSet<u64>>();
        let at = |a: u64, b: u64| self.cases().find(|case| case.position.heaps == [a, b]).cloned();
        let rows = axis(1).into_iter().rev().map(|b| (b.into(), axis(0).into_iter().map(|a| at(a, b)).collect()));
        Self { columns: axis(0).into_iter().map(Text::from).collect(), rows: rows.collect(), ..*self }
    }

    /// How to read the rows and the columns.
    pub fn note(&self, lesson: &Lesson<'_>) -> Text {
        let is_of_heaps = lesson.voice.story == Story::Heaps;
        lesson.say(match (self.form, lesson.game.shape()) {
            (Form::Square, _) if self.is_board(lesson) => "task-note-board",
            (Form::Square, _) => "task-note-square",
            (_, Shape::Parity) => "task-note-parity",
            (Form::Line, _) if lesson.remembers() => "task-note-memory",
            (Form::List, _) if is_of_heaps && lesson.game.has_rows() => "task-note-rows",
            (Form::List, _) if lesson.is_unordered => "task-note-unordered",
            (Form::List, _) => "task-note-list",
            (Form::Line, _) => return Text::default(),
        })
    }

    /// What heads the column of the rows' names.
    pub fn corner(&self, lesson: &Lesson<'_>) -> Text {
        match self.form {
            Form::Square if lesson.is_young() || self.is_board(lesson) => Text::default(),
            Form::Square => {
                let names = Some(lesson.game.names()).filter(|names| names.len() == 2).unwrap_or(vec!["a", "b"]);
                Text::math(format!(r"{} \backslash {}", letter(names[0]), letter(names[1])))
            }
            Form::Line => lesson.say("task-number"),
            Form::List => lesson.say("task-position"),
        }
    }

    /// The lines of a table with `cell` in each place. `label` names a single row.
    pub fn lines(&self, lesson: &Lesson<'_>, label: &Text, cell: &dyn Fn(&Case) -> TableCell) -> Vec<Vec<TableCell>> {
        let Self { columns, rows, .. } = self.upright(lesson);
        let head = [self.corner(lesson)].iter().chain(&columns).cloned().map(TableCell::from).collect();
        let line = |(own, cases): &(Text, Vec<Option<Case>>)| {
            let cells = cases.iter().map(|case| case.as_ref().map_or_else(|| "–".into(), cell));
            [if own.is_empty() { label } else { own }.clone().into()].into_iter().chain(cells).collect()
        };
        [head].into_iter().chain(rows.iter().map(line)).collect()
    }

    pub fn table(&self, lines: Vec<Vec<TableCell>>) -> Table {
        let arrangement =
            if self.form == Form::Square { Arrangement::Square(lines) } else { Arrangement::Bands(lines) };
        Table::bare(arrangement, Vec::new())
    }
}

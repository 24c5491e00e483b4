//! Compares the entries of a table with the solver.

use super::entries::{Entry, Field, Table};
use super::values::{self, Outcomes};
use super::{Hints, Role};
use crate::error::{Error, Result};
use crate::game::{Game, Parity, Position, Shape, join, parse_heaps};
use crate::limits;
use crate::solve::{Outcome, Solver, Solvers};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub agreeing: u64,
    pub wrong_count: u64,
    /// For the first wrong cells: the line, what is true, and what it says.
    pub wrong: Vec<String>,
    /// What was not checked.
    pub notes: Vec<String>,
}

impl Findings {
    pub(super) fn is_empty(&self) -> bool {
        self.agreeing == 0 && self.wrong.is_empty()
    }

    pub(super) fn absorb(&mut self, other: Self, sheet: &str) {
        self.agreeing += other.agreeing;
        self.wrong_count += other.wrong_count;
        let room = limits::LISTED_FINDINGS - self.wrong.len();
        self.wrong.extend(other.wrong.iter().take(room).map(|wrong| format!("{wrong} (sheet `{sheet}`)")));
        self.notes.extend(other.notes.iter().map(|note| format!("sheet `{sheet}`: {note}")));
    }
}

fn field<'a>(entry: &Entry<'a>, role: Role) -> Option<Field<'a>> {
    entry.iter().copied().find(|field| field.role == role)
}

fn at_line(line: u32) -> impl Fn(Error) -> Error {
    move |error| error.context(format_args!("line {line}"))
}

pub fn compare(table: &Table, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let cells = |role: Role| table.fields().filter(move |field| field.role == role).map(|field| field.text);
    let marks = || cells(Role::Outcome);
    let is_crossed = |role: Role| {
        let mut filled = cells(role).filter(|cell| !values::is_nothing(cell)).peekable();
        filled.peek().is_some() && filled.all(|cell| ["x", "X", "✓"].contains(&cell))
    };
    let mut comparison = Comparison {
        hints,
        outcomes: Outcomes::new(marks(), hints),
        covers_both_holdings: marks().any(|cell| values::by_holding(cell).is_some()),
        findings: Findings { notes: table.notes.clone(), ..Findings::default() },
        empty_lines: Vec::new(),
        has_crosses: table.has(Role::IsWon) != table.has(Role::IsLost)
            && (is_crossed(Role::IsWon) || is_crossed(Role::IsLost)),
    };
    let (mut entries, mut previous) = (table.entries().peekable(), None);
    while let Some(first) = entries.peek() {
        let notation = field(first, Role::Game).map(|field| field.text);
        let game = game_of(first, hints, previous).map_err(at_line(first[0].line))?;
        refuse_other_order(table, &game)?;
        let mut same_game = std::iter::from_fn(|| {
            entries.next_if(|entry| field(entry, Role::Game).map(|field| field.text) == notation)
        });
        solvers.ask(&game, |solver| same_game.try_for_each(|entry| comparison.entry(&entry, solver)))?;
        previous = Some(game);
    }
    if table.is_list() && !table.is_empty() {
        comparison
            .findings
            .notes
            .push("the table has positions only, so it is read as a list of lost positions".into());
    }
    let Comparison { mut findings, mut empty_lines, .. } = comparison;
    empty_lines.dedup();
    if !empty_lines.is_empty() {
        let lines = join(empty_lines.iter().take(20), ", ") + if empty_lines.len() > 20 { ", …" } else { "" };
        findings.notes.push(format!("empty cells are not checked; lines: {lines}"));
    }
    Ok(findings)
}

/// The columns get their roles before a file's own game is known, which may give `x` and `y` other places.
fn refuse_other_order(table: &Table, game: &Game) -> Result<()> {
    let is_usual =
        table.key_headings.iter().all(|(role, heading)| heading == role.name()) && table.key_headings.is_sorted();
    let is_misplaced =
        |(role, heading): &&(Role, String)| super::own_role(game, heading).is_some_and(|own| own != *role);
    match table.key_headings.iter().find(is_misplaced) {
        Some((_, heading)) if !is_usual => {
            Err(Error::new(format!("in `{game}`, `{heading}` is not the number that this heading usually means"))
                .hint("name the game first, as in `nimpress check GAME FILE`"))
        }
        _ => Ok(()),
    }
}

/// An empty `game` cell continues the game above it.
fn game_of(entry: &Entry<'_>, hints: &Hints, previous: Option<Game>) -> Result<Game> {
    let named = field(entry, Role::Game)
        .filter(|field| !field.text.is_empty())
        .map(|field| field.text.trim_matches('`').parse::<Game>());
    match (named, &hints.game) {
        (Some(Ok(named)), Some(given)) if named != *given => {
            Err(Error::new(format!("the file says `{named}`, but the command says `{given}`"))
                .hint("leave the game out of the command to use the file's"))
        }
        (_, Some(given)) => Ok(given.clone()),
        (Some(named), None) => named,
        (None, None) => previous.ok_or_else(|| {
            Error::new("the file does not name its game").hint("name it first, as in `nimpress check kayles FILE`")
        }),
    }
}

struct Comparison<'a> {
    hints: &'a Hints,
    outcomes: Outcomes<'a>,
    /// Whether the table has the parity games' own notation, in which a row speaks of both holdings.
    covers_both_holdings: bool,
    findings: Findings,
    empty_lines: Vec<u32>,
    /// Whether one column has a cross at each won, or each lost, position, so that no cross says the opposite.
    has_crosses: bool,
}

impl Comparison<'_> {
    fn entry(&mut self, entry: &Entry<'_>, solver: &mut Solver) -> Result<()> {
        solver.budget.grant_row();
        let positions = self.positions(entry, &solver.game).map_err(at_line(entry[0].line))?;
        if !entry.iter().any(|field| field.role.is_value()) {
            let is_won = solver.outcome(&positions[0]).map_err(at_line(entry[0].line))? == Outcome::Win;
            self.record(
                entry[0].line,
                is_won.then(|| format!("{} is a win for the player to move, not a loss", name(&positions[0]))),
            );
            return Ok(());
        }
        // An empty list of moves is a statement, unless the whole row is left blank.
        let is_blank = |field: &Field<'_>| match field.role {
            Role::Outcome => self.outcomes.is_blank(field.text),
            Role::IsWon | Role::IsLost => !self.has_crosses && self.outcomes.is_blank(field.text),
            _ => values::is_nothing(field.text),
        };
        let said: Vec<(&Field<'_>, bool)> =
            entry.iter().filter(|field| field.role.is_value()).map(|field| (field, is_blank(field))).collect();
        let is_left_blank = field(entry, Role::Outcome).is_some() && said.iter().all(|(_, is_blank)| *is_blank);
        for (field, is_blank) in said {
            if is_left_blank || is_blank && !matches!(field.role, Role::AllTakes | Role::SomeTakes | Role::Results) {
                self.empty_lines.push(field.line);
                continue;
            }
            let faults: Vec<Option<String>> = positions
                .iter()
                .map(|position| self.fault(field, entry, position, solver))
                .collect::<Result<_>>()
                .map_err(at_line(field.line))?;
            self.record(field.line, faults.into_iter().flatten().reduce(|first, second| format!("{first}; {second}")));
        }
        Ok(())
    }

    fn record(&mut self, line: u32, fault: Option<String>) {
        match fault {
            Some(fault) => {
                self.findings.wrong_count += 1;
                if self.findings.wrong.len() < limits::LISTED_FINDINGS {
                    self.findings.wrong.push(format!("Line {line}: {fault}"));
                }
            }
            None => self.findings.agreeing += 1,
        }
    }

    /// The position that the entry is about, or both holdings of its heap.
    fn positions(&self, entry: &Entry<'_>, game: &Game) -> Result<Vec<Position>> {
        let mover =
            field(entry, Role::Mover).filter(|field| !field.text.is_empty()).map(|field| values::mover(field.text));
        let game = &game.clone().with_mover(mover.transpose()?.or(self.hints.mover))?;
        let mut heaps = Vec::new();
        let is_given = |role: Role| field(entry, role).is_some();
        if let Some(gap) = Role::COORDINATES.windows(2).find(|pair| !is_given(pair[0]) && is_given(pair[1])) {
            return Err(Error::new(format!("the position has a number `{}`, but no `{}`", gap[1], gap[0]))
                .hint("say what each column is, as in `--columns a,b,outcome`, with `-` for one to leave out"));
        }
        for key in [Role::Heap].into_iter().chain(Role::COORDINATES).filter_map(|role| field(entry, role)) {
            match key.text.starts_with('(') || (key.role == Role::Heap && game.dimension() > 1) {
                true => heaps.extend(parse_heaps(game, key.text)?),
                false => heaps.push(values::number(key.text, self.hints.decimal_mark)?),
            }
        }
        let holds = field(entry, Role::Holds)
            .filter(|field| !field.text.is_empty())
            .map(|field| values::holding(field.text))
            .transpose()?;
        let last = field(entry, Role::Last)
            .filter(|field| !values::is_nothing(field.text))
            .map(|field| values::number(field.text, self.hints.decimal_mark))
            .transpose()?;
        match (holds.or(self.hints.holds), heaps.as_slice()) {
            (None, &[heap]) if self.covers_both_holdings && last.is_none() && game.shape() == Shape::Parity => {
                Ok(game.cases(heap).collect())
            }
            (holds, _) => Ok(vec![game.position(heaps, holds, last)?]),
        }
    }

    /// What is wrong with `field`, if anything.
    fn fault(
        &self,
        field: &Field<'_>,
        entry: &Entry<'_>,
        position: &Position,
        solver: &mut Solver,
    ) -> Result<Option<String>> {
        let (cell, mark, name) = (field.text, self.hints.decimal_mark, name(position));
        let listed = |values: String| if values.is_empty() { "none".to_owned() } else { values };
        Ok(match field.role {
            Role::Rank => {
                let said = values::number(cell, mark)?;
                let no_rank = || {
                    Error::new("this position has no rank")
                        .hint("leave the column out with --columns, or check outcomes")
                };
                let rank = solver.rank(position)?.ok_or_else(no_rank)?;
                (rank.0 != said).then(|| format!("{name} has rank {rank}, not {said}"))
            }
            Role::Binary => {
                let not_binary = |_| {
                    Error::new(format!("`{cell}` is no binary number"))
                        .hint("correct the cell, or leave the column out with --columns")
                };
                let said = u64::from_str_radix(cell.trim_matches(['`', '\'']), 2).map_err(not_binary)?;
                // Beside no rank, the column may just spell the heap.
                let meant = if self::field(entry, Role::Rank).is_some() {
                    solver.rank(position)?.map(|rank| rank.0)
                } else {
                    None
                };
                let meant = meant.unwrap_or(position.heaps[0]);
                (said != meant && (said != position.heaps[0] || self::field(entry, Role::Game).is_some()))
                    .then(|| format!("at {name}, {meant} is {meant:b} in binary, not {cell}"))
            }
            Role::Outcome | Role::IsWon | Role::IsLost => {
                let (said, outcome) = (self.outcome(field, position)?, solver.outcome(position)?);
                said.iter()
                    .find(|said| **said != outcome)
                    .map(|said| format!("{name} is a {outcome} for the player to move, not a {said} (`{cell}`)"))
            }
            Role::AllTakes | Role::SomeTakes => {
                let said = match (values::by_holding(cell), position.holds) {
                    (Some(parts), Some(holds)) => {
                        let own = parts.into_iter().filter(|(_, parity)| *parity == holds).map(|(takes, _)| takes);
                        values::takes(&join(own, "|"), mark)?
                    }
                    _ => values::takes(cell, mark)?,
                };
                let takes = solver.winning_takes(position)?;
                // A split, or a move on a tuple, takes nothing but wins all the same.
                let denies_any_move =
                    field.role == Role::SomeTakes && said.is_empty() && self::field(entry, Role::Results).is_none();
                if denies_any_move
                    && takes.is_empty()
                    && let Some(next) = solver.winning_moves(position, 1)?.pop()
                {
                    return Ok(Some(format!("{name} has a winning move, to {}", Position::of(&next.to.heaps))));
                }
                let is_enough =
                    field.role == Role::SomeTakes && !said.is_empty() && said.iter().all(|take| takes.contains(take));
                (said != takes && !is_enough).then(|| {
                    format!(
                        "the winning takes at {name} are {}, not {}",
                        listed(join(&takes, ", ")),
                        listed(join(&said, ", "))
                    )
                })
            }
            _ => {
                let said = values::results(cell, mark)?;
                let moves: Vec<Vec<u64>> = solver
                    .winning_moves(position, limits::LISTED_MOVES)?
                    .into_iter()
                    .map(|next| next.to.heaps)
                    .collect();
                let set = |results: &[Vec<u64>]| {
                    results.iter().map(|heaps| solver.game.essence(heaps)).collect::<std::collections::BTreeSet<_>>()
                };
                let spelt = |results: &[Vec<u64>]| listed(join(results.iter().map(|heaps| join(heaps, "+")), ", "));
                (set(&said) != set(&moves))
                    .then(|| format!("the winning moves at {name} leave {}, not {}", spelt(&moves), spelt(&said)))
            }
        })
    }

    /// All that `field` says of the position. `N – G` says that the other player wins with G, and only so.
    fn outcome(&self, field: &Field<'_>, position: &Position) -> Result<Vec<Outcome>> {
        let cell = field.text;
        let is_so = values::yes_or_no(cell).or((self.has_crosses && values::is_nothing(cell)).then_some(false));
        if let (Role::IsWon | Role::IsLost, Some(is_so)) = (field.role, is_so) {
            return Ok(vec![Outcome::win_if(is_so == (field.role == Role::IsWon))]);
        }
        let (Some(parts), Some(holds)) = (values::by_holding(cell), position.holds) else {
            return Ok(vec![self.outcomes.read(cell)?]);
        };
        let said = |(player, parity): &(String, Parity)| {
            Ok(match self.outcomes.read(player)? {
                Outcome::Win => Outcome::win_if(holds == *parity),
                Outcome::Loss => Outcome::win_if(holds.of_opponent(position.heaps[0]) != *parity),
            })
        };
        parts.iter().map(said).collect()
    }
}

fn name(position: &Position) -> String {
    match (position.heaps.len(), position.last) {
        (1, 0) => format!("n = {position}"),
        (1, last) => format!("n = {position} after a take of {last}"),
        _ => position.to_string(),
    }
}

//! Compares the entries of a table with the solver.

use super::layout::{Entry, Field, Table};
use super::values::{self, Outcomes};
use super::{Hints, Role};
use crate::error::{Error, Result};
use crate::game::{Game, Parity, Position, Shape, join, parse_heaps};
use crate::limits;
use crate::solve::{Outcome, Solver, Solvers};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub agreeing: u64,
    /// For each wrong cell: its line, what is true, and what it says.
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
        self.wrong.extend(other.wrong.iter().map(|wrong| format!("{wrong} (sheet `{sheet}`)")));
        self.notes.extend(other.notes.iter().map(|note| format!("sheet `{sheet}`: {note}")));
    }
}

fn field(entry: &Entry, role: Role) -> Option<&Field> {
    entry.iter().find(|field| field.role == role)
}

fn at_line(line: u32) -> impl Fn(Error) -> Error {
    move |error| error.context(format_args!("line {line}"))
}

pub fn compare(table: &Table, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let marks = || table.entries.iter().filter_map(|entry| Some(&*field(entry, Role::Outcome)?.text));
    let mut comparison = Comparison {
        hints,
        outcomes: Outcomes::new(marks(), hints),
        covers_both_holdings: marks().any(|cell| values::by_holding(cell).is_some()),
        findings: Findings { notes: table.notes.clone(), ..Findings::default() },
        empty_lines: Vec::new(),
    };
    let notation = |entry: &Entry| field(entry, Role::Game).map(|field| field.text.clone());
    let mut previous = None;
    for entries in table.entries.chunk_by(|a, b| notation(a) == notation(b)) {
        let game = game_of(&entries[0], hints, previous).map_err(at_line(entries[0][0].line))?;
        solvers.ask(&game, |solver| entries.iter().try_for_each(|entry| comparison.entry(entry, solver)))?;
        previous = Some(game);
    }
    if table.entries.first().is_some_and(|entry| !entry.iter().any(|field| field.role.is_value())) {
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

/// An empty `game` cell continues the game above it.
fn game_of(entry: &Entry, hints: &Hints, previous: Option<Game>) -> Result<Game> {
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
}

impl Comparison<'_> {
    fn entry(&mut self, entry: &Entry, solver: &mut Solver) -> Result<()> {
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
        let is_blank = |role: Role| field(entry, role).is_some_and(|field| values::is_nothing(&field.text));
        let is_left_blank =
            is_blank(Role::Outcome) && entry.iter().all(|field| !field.role.is_value() || is_blank(field.role));
        for field in entry.iter().filter(|field| field.role.is_value()) {
            if is_left_blank
                || (matches!(field.role, Role::Rank | Role::Outcome | Role::IsWon | Role::IsLost)
                    && is_blank(field.role))
            {
                self.empty_lines.push(field.line);
                continue;
            }
            let faults: Vec<Option<String>> = positions
                .iter()
                .map(|position| self.fault(field, position, solver))
                .collect::<Result<_>>()
                .map_err(at_line(field.line))?;
            self.record(field.line, faults.into_iter().flatten().reduce(|first, second| format!("{first}; {second}")));
        }
        Ok(())
    }

    fn record(&mut self, line: u32, fault: Option<String>) {
        match fault {
            Some(fault) => self.findings.wrong.push(format!("Line {line}: {fault}")),
            None => self.findings.agreeing += 1,
        }
    }

    /// The position that the entry is about, or both holdings of its heap.
    fn positions(&self, entry: &Entry, game: &Game) -> Result<Vec<Position>> {
        let mut heaps = Vec::new();
        for key in [Role::Heap, Role::A, Role::B, Role::C, Role::D].into_iter().filter_map(|role| field(entry, role)) {
            match key.text.starts_with('(') || (key.role == Role::Heap && game.dimension() > 1) {
                true => heaps.extend(parse_heaps(game, &key.text)?),
                false => heaps.push(values::number(&key.text, self.hints.decimal_mark)?),
            }
        }
        let holds = field(entry, Role::Holds)
            .filter(|field| !field.text.is_empty())
            .map(|field| values::holding(&field.text))
            .transpose()?;
        match (holds.or(self.hints.holds), heaps.as_slice()) {
            (None, &[heap]) if self.covers_both_holdings && game.shape() == Shape::Parity => {
                Ok(game.cases(heap).collect())
            }
            (holds, _) => Ok(vec![game.position(heaps, holds, None)?]),
        }
    }

    /// What is wrong with `field`, if anything.
    fn fault(&self, field: &Field, position: &Position, solver: &mut Solver) -> Result<Option<String>> {
        let (cell, mark, name) = (&*field.text, self.hints.decimal_mark, name(position));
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
    fn outcome(&self, field: &Field, position: &Position) -> Result<Vec<Outcome>> {
        let cell = &*field.text;
        if let (Role::IsWon | Role::IsLost, Some(is_so)) = (field.role, values::yes_or_no(cell)) {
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
    if position.heaps.len() == 1 { format!("n = {position}") } else { position.to_string() }
}

//! Compares the entries of a table with the solver.

use super::entries::{Entry, Field, Table};
use super::values::{self, Outcomes};
use super::{Findings, Hints, Role, moves};
use crate::error::{Error, Result};
use crate::game::{Game, Mover, Parity, Position, Shape, join, parse_heaps};
use crate::lang::{Message, message};
use crate::limits;
use crate::solve::{Outcome, Solver, Solvers};

fn field<'a>(entry: &Entry<'a>, role: Role) -> Option<Field<'a>> {
    entry.iter().copied().find(|field| field.role == role)
}

fn at_line(line: u32) -> impl Fn(Error) -> Error {
    move |error| error.context(message!("part-line", line = line))
}

pub fn compare(table: &Table, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let cells = |role: Role| table.fields().filter(move |field| field.role == role).map(|field| field.text);
    let marks = || cells(Role::Outcome);
    let is_crossed = |role: Role| {
        let mut filled = cells(role).filter(|cell| !values::is_nothing(cell)).peekable();
        filled.peek().is_some() && filled.all(|cell| ["x", "X", "✓"].contains(&cell))
    };
    let is_untouched = |role: Role| {
        let says_nothing = |cell: &str| {
            if matches!(role, Role::Rank | Role::Score) { values::is_nothing(cell) } else { cell.is_empty() }
        };
        let main = [Role::Score, Role::Outcome, Role::Rank].into_iter().find(|&main| table.has(main));
        main.is_some_and(|main| main != role) && cells(role).all(says_nothing)
    };
    let mut comparison = Comparison {
        hints,
        outcomes: Outcomes::new(marks(), hints),
        covers_both_holdings: marks().any(|cell| values::by_holding(cell).is_some()),
        is_assigned: table.is_assigned,
        slips: None,
        findings: Findings {
            pupil: table.pupil.clone(),
            is_assigned: table.is_assigned,
            notes: table.notes.clone(),
            readings: Vec::from_iter(table.reading.clone()),
            ..Findings::default()
        },
        empty_lines: Vec::new(),
        untouched: Role::ALL.iter().copied().filter(|&role| is_untouched(role)).collect(),
        has_crosses: table.has(Role::IsWon) != table.has(Role::IsLost)
            && (is_crossed(Role::IsWon) || is_crossed(Role::IsLost)),
    };
    let mut entries = table.entries().peekable();
    let mut previous = None;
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
        comparison.findings.notes.push(message!("notice-positions-only"));
    }
    let Comparison { mut findings, mut empty_lines, slips, .. } = comparison;
    // Where most cells cannot be read, the table has marks of its own, or has been taken for another kind.
    let is_misread = |(count, _): &(u64, Error)| {
        2 * count > findings.agreeing + findings.wrong_count && (*count > 2 || !table.is_assigned)
    };
    if let Some((_, first)) = slips.filter(is_misread) {
        return Err(first);
    }
    findings.empty = empty_lines.len() as u64 + table.open_cells;
    empty_lines.dedup();
    if !empty_lines.is_empty() && !table.is_assigned {
        let lines = join(empty_lines.iter().take(20), ", ") + if empty_lines.len() > 20 { ", …" } else { "" };
        findings.notes.push(message!("notice-empty-cells", lines = lines));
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
            Err(Error::new(message!("error-heading-means-other-number", game = game, heading = heading))
                .hint(message!("fix-name-game-in-command")))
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
        (Some(Ok(named)), Some(given)) if named != *given => Err(other_game(&named, given)),
        (_, Some(given)) => Ok(given.clone()),
        (Some(named), None) => named,
        (None, None) => previous.ok_or_else(no_game),
    }
}

pub fn other_game(in_file: &Game, in_command: &Game) -> Error {
    Error::new(message!("error-file-names-other-game", in_file = in_file, in_command = in_command))
        .hint(message!("fix-leave-game-out"))
}

/// Whether `error` is about a slip in one cell, and not about how the whole table is meant.
fn is_a_slip(error: &Error) -> bool {
    const SLIPS: [&str; 6] = [
        "error-not-a-number",
        "error-unclear-verdict",
        "error-not-a-whole-number",
        "error-date-for-number",
        "error-not-binary",
        "error-not-a-parity",
    ];
    SLIPS.contains(&error.reason().id())
}

pub fn no_game() -> Error {
    Error::new(message!("error-file-names-no-game")).hint(message!("fix-name-game-before-file"))
}

struct Comparison<'a> {
    hints: &'a Hints,
    outcomes: Outcomes<'a>,
    /// Whether the table has the parity games' own notation, in which a row speaks of both holdings.
    covers_both_holdings: bool,
    findings: Findings,
    empty_lines: Vec<u32>,
    /// Whether each entry is one cell that was asked, with whatever else the pupil has said of its position.
    is_assigned: bool,
    /// How many cells cannot be read, and why not the first.
    slips: Option<(u64, Error)>,
    /// The columns beside the outcome or the rank in which nothing at all was written, so that they say nothing.
    untouched: Vec<Role>,
    /// Whether one column has a cross at each won, or each lost, position, so that no cross says the opposite.
    has_crosses: bool,
}

impl Comparison<'_> {
    fn entry(&mut self, entry: &Entry<'_>, solver: &mut Solver) -> Result<()> {
        solver.budget.grant_row();
        let heaps = self.heaps_of_a_period(entry, solver).map_err(at_line(entry[0].line))?;
        let cases = heaps.into_iter().map(|heap| self.positions(entry, heap, &solver.game));
        let positions = match cases.collect::<Result<Vec<_>>>() {
            Ok(positions) => positions.concat(),
            Err(error) => {
                let fault = self.slip(error, entry[0].line)?;
                self.findings.record(entry[0].line, fault);
                return Ok(());
            }
        };
        let subject = || positions.first().map_or_else(|| message!("part-none"), name);
        if !entry.iter().any(|field| field.role.is_value()) {
            let mut won = None;
            for position in positions.iter().rev() {
                won = (!solver.result(position).map_err(at_line(entry[0].line))?.is_loss()).then_some(position).or(won);
            }
            self.record(
                entry[0].line,
                &subject,
                won.map(|position| {
                    message!(
                        "notice-won-not-lost",
                        position = name(position),
                        outcome = solver.result(position).unwrap_or(Outcome::Win)
                    )
                }),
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
        let is_left_blank =
            [Role::Score, Role::Outcome, Role::Rank].into_iter().any(|main| field(entry, main).is_some())
                && said.iter().all(|(_, is_blank)| *is_blank);
        // No move beside "win" is a cell left open, and no claim that there is none.
        let says_win =
            field(entry, Role::Outcome).is_some_and(|said| self.outcomes.read(said.text).is_ok_and(Outcome::is_win));
        let mut verdicts: Vec<(u32, Option<Message>)> = Vec::new();
        for (field, is_blank) in said {
            // Wythoff's game has outcomes further out than ranks.
            let has_no_value = |solver: &mut Solver| {
                field.role == Role::Rank && !is_left_blank && matches!(solver.rank(&positions[0]), Ok(None))
            };
            let has_no_outcome = field.role == Role::Outcome && solver.game.has_score();
            if is_blank
                && (self.untouched.contains(&field.role)
                    || has_no_outcome
                    || positions.is_empty()
                    || has_no_value(solver))
            {
                continue;
            }
            let is_of_moves =
                matches!(field.role, Role::AllTakes | Role::SomeTakes | Role::Results | Role::SomeResults);
            let faults: Result<Vec<Option<Message>>> = match is_left_blank || is_blank && !is_of_moves {
                true => Ok(Vec::new()),
                false => positions.iter().map(|position| self.fault(field, entry, position, solver)).collect(),
            };
            let fault = match faults {
                Ok(faults) => faults
                    .into_iter()
                    .flatten()
                    .take(2)
                    .reduce(|first, second| message!("part-both", first = first, second = second)),
                Err(error) => {
                    Some(message!("part-in-context", context = subject(), message = self.slip(error, field.line)?))
                }
            };
            if is_left_blank || is_blank && !is_of_moves || fault.is_some() && says_win && field.text.is_empty() {
                self.empty_lines.push(field.line);
                self.findings.remember(subject, None);
            } else {
                verdicts.push((field.line, fault));
            }
        }
        if self.is_assigned {
            verdicts = Vec::from_iter(verdicts.iter().find(|(_, fault)| fault.is_some()).or(verdicts.first()).cloned());
        }
        verdicts.into_iter().for_each(|(line, fault)| self.record(line, &subject, fault));
        Ok(())
    }

    /// The fault of a cell that cannot be read. Any other `error` ends the check.
    fn slip(&mut self, error: Error, line: u32) -> Result<Message> {
        if !is_a_slip(&error) {
            return Err(at_line(line)(error));
        }
        let fault = error.reason().clone();
        self.slips.get_or_insert((0, at_line(line)(error))).0 += 1;
        Ok(fault)
    }

    fn record(&mut self, line: u32, subject: &dyn Fn() -> Message, fault: Option<Message>) {
        match fault {
            Some(fault) => {
                self.findings.remember(subject, Some(&fault));
                self.findings.record(line, fault);
            }
            None => self.findings.agreeing += 1,
        }
    }

    /// The heaps that stand for all of a row such as `4k + 1`; for any other row, one `None`.
    fn heaps_of_a_period(&mut self, entry: &Entry<'_>, solver: &mut Solver) -> Result<Vec<Option<u64>>> {
        let found = field(entry, Role::Heap)
            .filter(|_| solver.game.dimension() == 1)
            .and_then(|key| values::progression(key.text));
        let Some((period, residue)) =
            found.filter(|&(period, _)| period > 1 || entry.iter().any(|field| field.text.contains('k')))
        else {
            return Ok(vec![None]);
        };
        let periods = solver.periods(None)?;
        let deciding = periods.ranks.filter(|_| field(entry, Role::Rank).is_some()).unwrap_or(periods.outcomes);
        let reach = solver.game.max_take().filter(|_| !solver.game.splits());
        let has_moves = entry
            .iter()
            .any(|field| matches!(field.role, Role::AllTakes | Role::SomeTakes | Role::Results | Role::SomeResults));
        let needed =
            deciding.cycle().filter(|_| deciding.is_proved() && (reach.is_some() || !has_moves)).map(|cycle| {
                (cycle.preperiod + reach.unwrap_or(0) + residue).saturating_add(period.saturating_mul(cycle.period))
            });
        let last = needed
            .unwrap_or(deciding.checked_to().min(if has_moves { 200 } else { 1_000 }))
            .min(limits::PROGRESSION_HEAPS)
            .max(residue);
        let note = match needed {
            Some(needed) if needed <= last => {
                message!("notice-progression-proved")
            }
            _ => message!("notice-progression-checked-up-to", last = last),
        };
        self.findings.notes.extend((!self.findings.notes.contains(&note)).then_some(note));
        Ok((residue..=last).step_by(period as usize).filter(|&heap| solver.game.admits(&[heap])).map(Some).collect())
    }

    /// The position that the entry is about, or both holdings of its heap. `heap` replaces what its row names.
    fn positions(&self, entry: &Entry<'_>, heap: Option<u64>, game: &Game) -> Result<Vec<Position>> {
        let mover =
            field(entry, Role::Mover).filter(|field| !field.text.is_empty()).map(|field| values::mover(field.text));
        let game = &game.clone().with_mover(mover.transpose()?.or(self.hints.mover))?;
        let mut heaps = Vec::new();
        let is_given = |role: Role| field(entry, role).is_some();
        if let Some(gap) = Role::COORDINATES.windows(2).find(|pair| !is_given(pair[0]) && is_given(pair[1])) {
            return Err(Error::new(message!("error-position-lacks-number", present = gap[1], missing = gap[0]))
                .hint(message!("fix-name-pair-columns")));
        }
        for key in [Role::Heap].into_iter().chain(Role::COORDINATES).filter_map(|role| field(entry, role)) {
            match key.text.starts_with('(') || (key.role == Role::Heap && game.dimension() > 1) {
                _ if key.role == Role::Heap && heap.is_some() => heaps.extend(heap),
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
    ) -> Result<Option<Message>> {
        let (cell, _) = values::cut_short(field.text);
        let mark = self.hints.decimal_mark;
        // In a grid or a running list, any number is first taken for a rank.
        let role = if field.role == Role::Rank && solver.game.has_score() { Role::Score } else { field.role };
        Ok(match role {
            Role::Rank => {
                let said = values::number(cell, mark)?;
                let no_rank =
                    || Error::new(message!("error-position-without-rank")).hint(message!("fix-leave-rank-column-out"));
                let rank = solver.rank(position)?.ok_or_else(no_rank)?;
                (rank.0 != said)
                    .then(|| message!("notice-wrong-rank", position = name(position), rank = rank, claimed = said))
            }
            Role::Binary => {
                let not_binary = |_| {
                    Error::new(message!("error-not-binary", cell = cell))
                        .hint(message!("fix-correct-cell-or-leave-column"))
                };
                let said = u64::from_str_radix(cell.trim_matches(['`', '\'']).trim_start_matches("0b"), 2)
                    .map_err(not_binary)?;
                // Beside no rank, the column may just spell the heap.
                let meant = if self::field(entry, Role::Rank).is_some() {
                    solver.rank(position)?.map(|rank| rank.0)
                } else {
                    None
                };
                let meant = meant.unwrap_or(position.heaps[0]);
                (said != meant && (said != position.heaps[0] || self::field(entry, Role::Game).is_some())).then(|| {
                    message!(
                        "notice-wrong-binary",
                        position = name(position),
                        number = meant,
                        binary = format!("{meant:b}"),
                        claimed = cell
                    )
                })
            }
            Role::Outcome | Role::IsWon | Role::IsLost => {
                let (said, outcome) = (self.outcome(field, position)?, solver.result(position)?);
                // A "no" in the column of the won positions is right for a draw, and so is one in that of the lost.
                let is_denial = |said: &Outcome| {
                    matches!((field.role, said), (Role::IsWon, Outcome::Loss) | (Role::IsLost, Outcome::Win))
                };
                said.iter().find(|said| **said != outcome && !(outcome.is_draw() && is_denial(said))).map(|said| {
                    message!(
                        "notice-wrong-outcome",
                        position = name(position),
                        outcome = outcome,
                        claimed = message!("part-outcome", outcome = *said),
                        cell = cell
                    )
                })
            }
            Role::Score => {
                let said = values::signed_number(cell, mark)?;
                let no_score = || {
                    Error::new(message!("error-game-without-score")).hint(message!("fix-correct-cell-or-leave-column"))
                };
                let score = solver.value(position)?.score().ok_or_else(no_score)?;
                (score != said)
                    .then(|| message!("notice-wrong-score", position = name(position), score = score, claimed = said))
            }
            _ => moves::fault(field, entry, position, solver, mark)?,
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
                Outcome::Draw => Outcome::Draw,
                Outcome::Loss => Outcome::win_if(holds.of_opponent(position.heaps[0]) != *parity),
            })
        };
        parts.iter().map(said).collect()
    }
}

pub fn name(position: &Position) -> Message {
    let named = match (position.heaps.len(), position.last) {
        (1, 0) => message!("part-heap", heap = position.named()),
        (1, last) => {
            message!("part-position-after-take", position = message!("part-heap", heap = position.named()), take = last)
        }
        _ => position.named(),
    };
    if position.mover == Some(Mover::Second) { message!("part-position-of-second", position = named) } else { named }
}

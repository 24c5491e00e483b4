//! The arguments that are a table, with how to read and to check it.

use std::collections::{BTreeMap, BTreeSet};

use super::{ArgumentWriter, list, sentences};
use crate::algebra::cell::Values;
use crate::argument::{GoodTakes, Outcomes, Repetition, Replies, ReplyRow, Sieve, SieveRow, State, heaps, step};
use crate::content::{Arrangement, Block, Table, TableCell, Text, Variant, say};
use crate::game::expr::Term;
use crate::game::{Mover, Shape, join};
use crate::words::{Story, table};

fn lines(all: Vec<(Text, Vec<TableCell>)>) -> Vec<Vec<TableCell>> {
    all.into_iter().map(|(label, cells)| [label.into()].into_iter().chain(cells).collect()).collect()
}

/// Long lines, each after its label.
pub fn bands(all: Vec<(Text, Vec<TableCell>)>) -> Block {
    Block::Table(Box::new(Table::bare(Arrangement::Bands(lines(all)), Vec::new())))
}

impl ArgumentWriter<'_> {
    /// The numbers of `state` that lie on the table.
    pub(super) fn shown<'s>(&self, state: &'s [i64]) -> &'s [i64] {
        &state[..state.len() - usize::from(self.game.mover.is_some() || self.game.goal().is_some())]
    }

    /// In the words of the message `id`.
    pub(super) fn repetition(&self, id: &str, Repetition { from, period, reach }: Repetition) -> Text {
        let window = |first: u64| match reach {
            ..3 => self.and(first..first + reach),
            _ => say!(self.voice, "word-from-to", low = first, high = first + reach - 1),
        };
        let phrase = self
            .phrase(id)
            .with("reach", reach)
            .with("ready", from + reach)
            .with("earlier", window(from))
            .with("later", window(from + period));
        phrase.with("from", from).with("period", period).text()
    }

    /// That `number` has the entry of an earlier one.
    fn like_an_earlier(&self, number: u64, alike: u64, repetition: Option<Repetition>) -> Text {
        let Some(Repetition { period, .. }) = repetition.filter(|_| alike != number) else { return Text::default() };
        let sum = format!(r"{number} = {} \cdot {period} + {alike}", (number - alike) / period);
        self.phrase("outcomes-like").with("sum", Text::math(sum)).with("number", number).with("alike", alike).text()
    }

    /// The names of `states`, with dots in place of the middle of each long straight line among them.
    fn in_lines(&self, states: &[State]) -> Vec<Text> {
        const LONGEST_WRITTEN: usize = 5;
        let name = |state: &State| self.name(&heaps(self.shown(state)));
        let mut names = Vec::new();
        let mut rest = states;
        while let [first, others @ ..] = rest {
            let stride = others.first().filter(|second| second.len() == first.len()).map(|second| step(first, second));
            let goes_on = |pair: &&[State]| pair[0].len() == pair[1].len() && Some(step(&pair[0], &pair[1])) == stride;
            let length = 1 + rest.windows(2).take_while(goes_on).count();
            let is_long = length > LONGEST_WRITTEN;
            names.extend(match is_long {
                true => vec![name(first), name(&others[0]) + ", …", name(&rest[length - 2]), name(&rest[length - 1])],
                false => vec![name(first)],
            });
            rest = &rest[if is_long { length } else { 1 }..];
        }
        names
    }

    pub(super) fn by_replies(&self, replies @ Replies { rows, is_sorted }: &Replies) -> Vec<Block> {
        if rows.is_empty() {
            let key = match (&self.argument.opening, self.argument.mover_wins) {
                (Some(_), _) => "finite-over-at-once",
                (None, true) => "finite-won-from-the-start",
                (None, false) => "finite-lost-from-the-start",
            };
            return vec![self.led("proof-proof", [self.opening(), self.said(key)])];
        }
        let name = |state: &State| self.name(&heaps(self.shown(state)));
        let targets = |moves: &[State]| match moves.iter().all(|to| self.shown(to).len() == 1) {
            true => self.numbers(moves.iter().map(|to| to[0])),
            false => self.or(self.in_lines(moves)),
        };
        let row = |ReplyRow { from, moves, answer }: &ReplyRow| {
            vec![name(from), targets(moves), answer.as_ref().map_or_else(|| self.said("finite-has-won"), name)]
        };
        let usage = self.said(if self.argument.opening.is_some() { "finite-then" } else { "finite-always" });
        let is_unordered = *is_sorted || self.game.splits() || self.game.shape() == Shape::Strip;
        let order = (is_unordered && rows.iter().any(|row| row.moves.iter().any(|to| self.shown(to).len() > 1)))
            .then(|| self.said("finite-sorted"));
        let is_on_a_board = self.voice.story == Story::Piece && matches!(self.game.shape(), Shape::Tuple(2));
        let order = sentences(is_on_a_board.then(|| self.said("finite-notation")).into_iter().chain(order));
        if replies.is_short() {
            let item = |group: &[ReplyRow]| {
                let phrase = |ReplyRow { from, moves, answer }: &ReplyRow, key: &str| {
                    let reached = Values::of(moves.iter().filter_map(|to| to.first()).map(|&to| (to, to)));
                    let moves = match reached.0[..] {
                        [(low, high)] if high > low + 2 && moves.iter().all(|to| self.shown(to).len() == 1) => {
                            say!(self.voice, "finite-any-from-to", low = low as u64, high = high as u64)
                        }
                        _ => targets(moves),
                    };
                    let phrase = self.phrase(key).with("from", name(from)).with("moves", moves);
                    phrase.with("answer", answer.as_ref().map(name).unwrap_or_default())
                };
                let all =
                    ReplyRow { moves: group.iter().flat_map(|row| row.moves.clone()).collect(), ..group[0].clone() };
                let answer = |row: &ReplyRow| {
                    let end = match &row.answer {
                        None => "over",
                        Some(_) if replies.ends_with(row) => "wins",
                        Some(_) => "goes_on",
                    };
                    phrase(row, "finite-reply").with("end", Variant(end)).with("rows", group.len() as u64).text()
                };
                let (last, others): (Vec<_>, Vec<_>) = group.iter().partition(|row| replies.ends_with(row));
                let end = match last.len() {
                    ..=1 => last.into_iter().map(answer).next(),
                    _ => {
                        let pairs = self.and(last.into_iter().map(|row| phrase(row, "finite-pair").text()));
                        Some(self.phrase("finite-each-wins").with("pairs", pairs).text())
                    }
                };
                sentences(
                    [phrase(&all, "finite-can-only").text()]
                        .into_iter()
                        .chain(others.into_iter().map(answer))
                        .chain(end),
                )
            };
            let mut items: Vec<Text> = rows.chunk_by(|a, b| a.from == b.from).map(item).collect();
            let opening = [self.opening(), order];
            let verdict = self.said("finite-verdict");
            return match items.len() {
                1 => vec![self.led("proof-proof", opening.into_iter().chain(items.pop()).chain([verdict]))],
                _ => vec![
                    self.led("proof-proof", opening.into_iter().chain([self.said("finite-follow")])),
                    list(items),
                    Block::Paragraph(verdict),
                ],
            };
        }
        let ends = self.said(if self.game.misere { "finite-ends-misere" } else { "finite-ends" });
        vec![
            self.led("proof-strategy", [self.opening(), usage, order]),
            table(
                ["finite-from", "finite-moves", "finite-answer"].map(|key| self.said(key)),
                rows.iter().map(row).collect(),
                Text::default(),
            ),
            self.led("proof-proof", [ends]),
        ]
    }

    pub(super) fn by_sieve(&self, sieve: &Sieve) -> Vec<Block> {
        let over = (!sieve.won_at_once.0.is_empty())
            .then(|| say!(self.voice, "idea-end", outcome = Variant("win"), numbers = self.runs(&sieve.won_at_once)));
        let reach = |row: &SieveRow| row.reach.map(|(low, high)| Values::run(low, high)).unwrap_or_default();
        // Where all moves from a row stay among won numbers, their range is the whole argument.
        let lost = sieve.lost();
        let has_ranges = sieve.rows.iter().all(|row| reach(row).intersection(&lost).0.is_empty());
        let won = |row: &SieveRow| {
            let run = |&((low, high), factor): &((i64, i64), i64)| {
                say!(self.voice, "finite-times", numbers = self.runs(&Values::run(low, high)), factor = factor as u64)
            };
            if row.factors.is_empty() { self.runs(&row.won) } else { Text::join(row.factors.iter().map(run), "; ") }
        };
        let row = |row: &SieveRow| {
            [self.runs(&row.lost)]
                .into_iter()
                .chain(has_ranges.then(|| self.runs(&reach(row))))
                .chain([won(row)])
                .collect()
        };
        let headings = ["finite-lost"].into_iter().chain(has_ranges.then_some("finite-reach")).chain(["finite-won"]);
        let how = if sieve.has_factors() { "finite-how-by-factors" } else { "finite-how" };
        let proof = self.said(if has_ranges { "finite-ranges" } else { "finite-sieve" });
        vec![
            self.led("proof-strategy", [self.opening(), self.always("solved-left-column").text(), self.said(how)]),
            table(headings.map(|key| self.said(key)), sieve.rows.iter().map(row).collect(), Text::default()),
            self.led(
                "proof-proof",
                [
                    over.unwrap_or_default(),
                    proof,
                    self.phrase("finite-start").with("position", self.name(&self.foothold().heaps)).text(),
                ],
            ),
        ]
    }

    /// The first numbers of a line at which the player to move loses.
    pub(super) fn losses(&self, outcomes: &Outcomes) -> Text {
        const NAMED: usize = 7;
        let of = |turn: Option<u64>| {
            let is_own = |state: &State| turn.is_none_or(|turn| state[1] == turn as i64);
            let lost = outcomes.entries.iter().filter(|(state, is_lost)| *is_lost && is_own(state));
            let lost = Values::of(lost.map(|(state, _)| (state[0], state[0])));
            let is_upward = outcomes.entries.iter().all(|(state, _)| state[0] >= self.start.heaps[0] as i64);
            let first = if is_upward { lost.0.len().saturating_sub(NAMED) } else { 0 };
            let runs = lost.0.iter().skip(first).take(NAMED);
            let named = runs.flat_map(
                |&(low, high)| if high == low + 1 { vec![(low, low), (high, high)] } else { vec![(low, high)] },
            );
            self.and(named.map(|(low, high)| self.runs(&Values::run(low, high))))
        };
        let Some(mover) = self.start.mover else { return self.phrase("line-losses").with("numbers", of(None)).text() };
        let side = |(index, mover): (usize, Mover)| {
            let numbers = Some(of(Some(mover.number()))).filter(|numbers| !numbers.is_empty())?;
            Some(say!(self.voice, "line-losses-of", player = self.voice.player(index), numbers = numbers))
        };
        sentences(
            [self.said("line-sides")]
                .into_iter()
                .chain([mover, mover.other()].into_iter().enumerate().filter_map(side)),
        )
    }

    /// What the lost numbers of a line have in common once it repeats.
    fn pattern(&self, Outcomes { entries, repetition }: &Outcomes) -> Option<Text> {
        let Repetition { from, period, .. } = repetition.filter(|found| found.period > 1)?;
        let lost = entries.iter().filter(|(state, is_lost)| *is_lost && state[0] >= from as i64);
        let rests = Vec::from_iter(lost.map(|(state, _)| state[0] % period as i64).collect::<BTreeSet<_>>());
        let is_said = entries[0].0.len() == 1 && !rests.is_empty() && self.foothold().heaps[0] >= from;
        is_said.then(|| say!(self.voice, "period-pattern", kind = self.number_with(period as i64, &rests)))
    }

    pub(super) fn by_outcomes(&self, outcomes @ Outcomes { entries, repetition }: &Outcomes) -> Vec<Block> {
        let known: BTreeMap<&[i64], bool> = entries.iter().map(|(state, is_lost)| (&state[..], *is_lost)).collect();
        let values = |place: usize| entries.iter().map(|(state, _)| state[place]).collect::<BTreeSet<i64>>();
        let cell = |state: &[i64]| {
            let letter = |&is_lost: &bool| {
                let outcome = Variant(if is_lost { "loss" } else { "win" });
                say!(self.voice, "word-outcome-letter", outcome = outcome).strong_if(is_lost)
            };
            TableCell::from(known.get(state).map(letter).unwrap_or_default())
        };
        let heads =
            |place: usize| values(place).into_iter().map(|number| TableCell::from(number as u64)).collect::<Vec<_>>();
        let line =
            |rest: &[i64]| values(0).into_iter().map(|number| cell(&[&[number], rest].concat())).collect::<Vec<_>>();
        let (layout, shown) = if self.dimension() == 2 {
            let mut seconds = Vec::from_iter(values(1));
            // The rows of a board are numbered from the bottom.
            if self.voice.story == Story::Piece {
                seconds.reverse();
            }
            let rows = seconds.into_iter().map(|second| (Text::from(second as u64).strong_if(true), line(&[second])));
            let corner = self.math(&Term::Variable(1)) + " \\ " + self.math(&Term::Variable(0));
            let square = lines([(corner, heads(0))].into_iter().chain(rows).collect());
            let layout = self
                .phrase("outcomes-grid")
                .with("a", self.math(&Term::Variable(0)))
                .with("b", self.math(&Term::Variable(1)))
                .text();
            (
                sentences([self.naming(), layout]),
                Block::Table(Box::new(Table::bare(Arrangement::Square(square), Vec::new()))),
            )
        } else {
            let rows = match self.start.mover {
                None if self.game.goal().is_some() => {
                    vec![(self.said("outcomes-holds-even"), line(&[0])), (self.said("outcomes-holds-odd"), line(&[1]))]
                }
                None => vec![(self.said("table-outcome"), line(&[]))],
                Some(mover) => {
                    let row = |(index, turn): (usize, i64)| {
                        (say!(self.voice, "outcomes-to-move", player = self.voice.player(index)), line(&[turn]))
                    };
                    [mover, mover.other()].map(|mover| mover.number() as i64).into_iter().enumerate().map(row).collect()
                }
            };
            (Text::default(), bands([vec![(self.said("outcomes-number"), heads(0))], rows].concat()))
        };
        let rule = match self.game.goal() {
            Some(goal) => self
                .phrase("outcomes-rule-of-holdings")
                .with("holding", say!(self.voice, "holdings-parity", parity = goal))
                .text(),
            None => self.said(if self.game.misere { "outcomes-rule-misere" } else { "outcomes-rule" }),
        };
        let number = self.foothold().heaps[0];
        let like =
            self.like_an_earlier(number, repetition.map_or(number, |found| found.first_like(number)), *repetition);
        let repeats = repetition.map(|found| {
            self.repetition(if self.game.goal().is_some() { "holdings-repeat" } else { "outcomes-repeat" }, found)
        });
        let holding = self.foothold().holds.map(|holds| say!(self.voice, "holdings-parity", parity = holds));
        let verdict = self.phrase(if holding.is_some() { "holdings-verdict" } else { "outcomes-verdict" });
        let verdict = verdict
            .with("position", self.name(&self.foothold().heaps))
            .with("holding", holding.unwrap_or_default())
            .text();
        let end = match self.pattern(outcomes) {
            Some(pattern) => {
                let key =
                    if self.argument.opening.is_some() { "period-opening" } else { "solved-first-number-is-start" };
                let first = self
                    .phrase(key)
                    .with("position", self.with_rest(repetition.map(|found| found.period as i64)))
                    .text();
                [pattern, first, self.said("period-verdict")]
            }
            None => [self.opening(), like, verdict],
        };
        vec![
            self.led(
                "proof-proof",
                [self.said(if repetition.is_some() { "outcomes-first" } else { "outcomes-all" }), rule, layout],
            ),
            shown,
            Block::Paragraph(sentences(repeats.into_iter().chain(end))),
        ]
    }

    /// The first move that is good only because it bars the good answers.
    fn barring_move(&self, table: &GoodTakes) -> Option<Text> {
        let mut moves =
            (0..table.columns.len() as u64).flat_map(|heap| table.at(heap).iter().map(move |&take| (heap, take)));
        let (heap, take) = moves.find(|&(heap, take)| !table.at(heap - take).is_empty())?;
        let answers = table.at(heap - take);
        let phrase = self
            .phrase(if table.is_least { "least-example" } else { "good-example" })
            .with("count", answers.len() as u64);
        Some(
            phrase
                .with("number", heap)
                .with("take", take)
                .with("left", heap - take)
                .with("answers", self.and(answers.iter().copied()))
                .text(),
        )
    }

    pub(super) fn by_good_takes(&self, table: &GoodTakes) -> Vec<Block> {
        let run =
            |(low, high): (i64, i64)| if high > low + 2 { format!("{low}–{high}") } else { join(low..=high, ", ") };
        let cell = |takes: &Vec<u64>| {
            let runs = Values::listing(takes.iter().copied()).0.into_iter().map(run);
            TableCell::from(Text::from(if takes.is_empty() { "–".into() } else { join(runs, ", ") }))
        };
        let rule = match (table.is_least, self.game.misere) {
            (true, _) => self.said("least-rule"),
            (false, is_misere) => self.said(if is_misere { "good-rule-misere" } else { "good-rule" }),
        };
        let start = self.start.heaps[0];
        let verdict = match (&self.argument.opening, table.at(start).is_empty()) {
            (Some(to), _) => self.phrase("good-won").with("take", start - to.heaps[0]),
            (None, true) => self.phrase("good-lost"),
            (None, false) if table.is_least => self.phrase("least-barred").with("take", table.at(start)[0]),
            (None, false) => self.phrase("good-barred"),
        };
        let repeats = table.repetition.map(|found| self.repetition("good-repeat", found));
        let numbers = (0..table.columns.len() as u64).map(TableCell::from).collect();
        vec![
            self.led("proof-proof", [self.said("good-definition"), rule].into_iter().chain(self.barring_move(table))),
            bands(vec![
                (self.said("good-number"), numbers),
                (
                    self.said(if table.is_least { "least-moves" } else { "good-moves" }),
                    table.columns.iter().map(cell).collect(),
                ),
            ]),
            Block::Paragraph(sentences([
                repeats.unwrap_or_default(),
                self.like_an_earlier(start, table.alike(start), table.repetition),
                verdict.with("start", start).text(),
            ])),
        ]
    }
}

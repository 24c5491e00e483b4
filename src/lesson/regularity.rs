//! The pattern in a game's chart, if pupils of the lesson's age can see it, and in words that they would use.
//!
//! A rule is guessed from the first positions, and kept only if the solver agrees far beyond those of any sheet.

use std::collections::BTreeSet;

use super::chart::Form;
use super::charting::{is_position, last_numbers, turns};
use super::{Lesson, Level, Stakes, proof};
use crate::argument::Reasoning;
use crate::content::{PhraseSource, Text, Variant, enumeration, say};
use crate::error::Result;
use crate::game::expr::Term;
use crate::game::{Position, Theory, join};
use crate::solve::{Evidence, Knowledge, Value, endgame};
use crate::{check, explain};

/// Of the table of a game that remembers the move before.
pub(super) const ROWS_WITH_MEMORY: u64 = 9;
/// How many numbers of a line are solved, and how many along each side of a square.
pub const LINE_REACH: u64 = 1_200;
const REMEMBERING_REACH: u64 = 130;
const SQUARE_REACH: u64 = 40;

/// The numbers of a line, and for each row of its chart their values.
type Rows = (Vec<u64>, Vec<Vec<Value>>);

pub enum Rule {
    /// After the first `early` numbers, the values repeat.
    Cycle { early: usize, period: usize, rows: Rows },
    /// Each of these lost numbers is `factor` times the one before, plus `addend`.
    Growth { factor: u64, addend: i64, lost: Vec<u64> },
    /// Each is the sum of the two before.
    Sums { lost: Vec<u64> },
    /// With its name in the language files, and the divisor that it speaks of.
    Pairs(&'static str, u64),
    /// Wythoff's rule: the least number that no lost pair has yet, and the next difference.
    Steps,
    /// Two equal parts are lost, and this single heap can be cut into such.
    Halves(Position),
    /// Only a formula says it.
    Formula,
}

pub struct Regularity {
    pub rule: Rule,
    /// How many numbers a line needs to show it.
    pub shown_by: u64,
    /// The last number that was solved.
    pub reach: u64,
    pub knowledge: Option<Knowledge>,
}

type PairTest = fn(u64, u64, u64) -> bool;

/// What may be so of all lost pairs and no others, with the divisors to try.
const PAIR_RULES: [(&str, &[u64], PairTest); 11] = [
    ("equal", &[1], |a, b, _| a == b),
    ("near", &[1], |a, b, _| a.abs_diff(b) <= 1),
    ("both-even", &[2], |a, b, _| a % 2 + b % 2 == 0),
    ("both-odd", &[2], |a, b, _| a % 2 + b % 2 == 2),
    ("one-even", &[2], |a, b, _| a % 2 + b % 2 < 2),
    ("one-odd", &[2], |a, b, _| a % 2 + b % 2 > 0),
    ("sum-even", &[2], |a, b, _| (a + b) % 2 == 0),
    ("sum-odd", &[2], |a, b, _| (a + b) % 2 == 1),
    ("both-multiples", &[3], |a, b, m| a % m + b % m == 0),
    ("sum-multiple", &[3, 4], |a, b, m| (a + b) % m == 0),
    ("difference-multiple", &[3, 4, 5], |a, b, m| a.abs_diff(b) % m == 0),
];

fn rows(lesson: &Lesson<'_>, count: u64) -> Result<Rows> {
    let (numbers, _) = last_numbers(lesson, count)?;
    let row = |(_, turn): (Text, Position)| {
        lesson.ask(|solver| {
            let value = |&number: &u64| {
                solver.budget.grant_row();
                solver.value(&Position { heaps: vec![number], ..turn.clone() })
            };
            numbers.iter().map(value).collect()
        })
    };
    let values = turns(lesson).into_iter().map(row).collect::<Result<_>>()?;
    Ok((numbers, values))
}

/// The shortest cycle that `longest` numbers show twice.
fn cycle(rows: Rows, longest: usize) -> Option<(Rule, u64)> {
    let (numbers, values) = &rows;
    let repeats = |&(early, period): &(usize, usize)| {
        let is_mixed = |row: &Vec<Value>| row[early..early + period].iter().any(|value| *value != row[early]);
        early + 3 * period <= numbers.len()
            && values.iter().all(|row| (early + period..row.len()).all(|place| row[place] == row[place - period]))
            && is_mixed(&values[0])
    };
    let mut shapes = (2..=longest / 2).flat_map(|period| (0..longest - 2 * period).map(move |early| (early, period)));
    let has_no_gaps = numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
    let (early, period) = shapes.find(repeats).filter(|_| has_no_gaps)?;
    Some((Rule::Cycle { early, period, rows }, (early + 2 * period + 1) as u64))
}

/// A rule by which each lost number follows from those before it, but for the first two at most.
fn recurrence((numbers, values): &Rows, longest: usize) -> Option<(Rule, u64)> {
    let ([row], Some(&last)) = (&values[..], numbers.last().filter(|_| numbers.is_sorted())) else { return None };
    let all: Vec<u64> = numbers.iter().zip(row).filter(|(_, value)| value.is_loss()).map(|(&heap, _)| heap).collect();
    let from = |skipped: usize| {
        let lost = all.get(skipped..).filter(|lost| lost.len() >= 5)?.to_vec();
        // The next lost number must lie beyond those that were solved.
        let follows = |order: usize, next: &dyn Fn(&[u64]) -> i64| {
            lost.windows(order + 1).all(|run| next(run) == run[order] as i64)
                && next(&lost[lost.len() - order..]) > last as i64
        };
        if follows(2, &|run| (run[0] + run[1]) as i64) {
            return Some((lost[4] + 1, Rule::Sums { lost }));
        }
        let with_factor = |factor: u64| {
            let addend = lost[1] as i64 - (factor * lost[0]) as i64;
            follows(1, &|run| (factor * run[0]) as i64 + addend).then_some((factor, addend))
        };
        let (factor, addend) = (2..=3).find_map(with_factor)?;
        Some((lost[3] + 1, Rule::Growth { factor, addend, lost }))
    };
    (0..3).find_map(from).filter(|(count, _)| *count <= longest as u64).map(|(count, rule)| (rule, count))
}

fn of_line(lesson: &Lesson<'_>) -> Result<Option<(Rule, u64, u64)>> {
    let longest = match turns(lesson).len() {
        _ if lesson.remembers() && lesson.stakes != Stakes::Score => 14,
        1 => 45,
        _ if lesson.is_young() => 18,
        _ => 26,
    };
    let guess = |count: u64| -> Result<Option<(Rule, u64, u64)>> {
        let rows = rows(lesson, count)?;
        let reach = rows.0.last().copied().unwrap_or(0);
        Ok(recurrence(&rows, longest).or_else(|| cycle(rows, longest)).map(|(rule, shown_by)| (rule, shown_by, reach)))
    };
    match guess(REMEMBERING_REACH)? {
        Some(_) if !lesson.remembers() => guess(LINE_REACH),
        near => Ok(near),
    }
}

fn of_square(lesson: &Lesson<'_>) -> Result<Option<(Rule, u64, u64)>> {
    let game = &lesson.game;
    let ([down, across], _) = lesson.ask(|solver| endgame::last_square(solver, SQUARE_REACH))?;
    let mut rules: Vec<(&str, u64, PairTest)> =
        PAIR_RULES.iter().flat_map(|&(name, divisors, test)| divisors.iter().map(move |&m| (name, m, test))).collect();
    for pair in down.iter().flat_map(|&a| across.iter().map(move |&b| [a, b])).filter(|pair| is_position(game, pair)) {
        let is_lost = lesson.ask(|solver| solver.value(&game.start(&pair)))?.is_loss();
        rules.retain(|(_, divisor, test)| test(pair[0], pair[1], *divisor) == is_lost);
        if rules.is_empty() {
            break;
        }
    }
    let reach = down.last().copied().unwrap_or(0);
    Ok(rules.first().map(|&(name, divisor, _)| (Rule::Pairs(name, divisor), 0, reach)))
}

fn of_halves(lesson: &Lesson<'_>) -> Option<(Rule, u64, u64)> {
    let is_halved = |start: &Position| {
        proof::argument(lesson, start).is_some_and(|argument| matches!(argument.reasoning, Reasoning::Copying(_)))
    };
    let mut starts = (9..=12).map(|heap| lesson.game.start(&[heap]));
    starts.find(is_halved).filter(|_| !lesson.game.misere).map(|start| (Rule::Halves(start), 0, 0))
}

/// What only older pupils can say.
fn of_knowledge(lesson: &Lesson<'_>, knowledge: &Knowledge) -> Option<Rule> {
    let game = &lesson.game;
    let longest = if lesson.level == Level::Third { 420 } else { 250 };
    let is_wythoffs = match &knowledge.evidence {
        Evidence::Disguise(disguise) => *disguise.heaps() == [0, 1].map(Term::Variable),
        _ => game.theory() == Some(Theory::Wythoff),
    };
    // A formula with a number beyond the chart cannot be read off it.
    let is_short = knowledge.formula.as_ref().is_some_and(|formula| {
        let mut largest = 0;
        formula
            .condition
            .walk(&mut |term: &Term| largest = term.constant().map_or(largest, |own| largest.max(own.unsigned_abs())));
        formula.condition.cost() <= longest && largest <= if game.dimension() == 1 { 20 } else { 5 }
    });
    match &knowledge.evidence {
        _ if lesson.is_young() || game.splits() => None,
        _ if is_wythoffs => (!game.misere).then_some(Rule::Steps),
        Evidence::Conjecture { breaks: true, .. } | Evidence::Disguise(_) => None,
        _ if game.dimension() > 2 && lesson.level != Level::Third => None,
        _ => is_short.then_some(Rule::Formula),
    }
}

impl Regularity {
    /// A false formula of the author's is an error.
    pub fn of(lesson: &Lesson<'_>) -> Result<Option<Self>> {
        let knowledge = lesson.ask(|solver| {
            let knowledge = (lesson.stakes == Stakes::Win).then(|| solver.knowledge(&lesson.query).ok()).flatten();
            knowledge.as_ref().and_then(|knowledge| check::refutation_in(solver, knowledge)).map_or(Ok(knowledge), Err)
        })?;
        // A position far out may be too hard, or have a fault that no sheet meets.
        let seen = match lesson.form() {
            Form::Line => of_line(lesson).ok().flatten(),
            Form::Square if lesson.stakes == Stakes::Win => of_square(lesson).ok().flatten(),
            Form::List if lesson.game.splits() => of_halves(lesson),
            Form::Square | Form::List => None,
        };
        // A table with a column for each earlier move is short, and younger pupils need three lost starts to see a rule.
        let is_lost = |heap: &u64| lesson.ask(|solver| solver.is_lost(&lesson.game.start(&[*heap]))).unwrap_or(false);
        let is_out_of_sight = lesson.form() == Form::Line
            && lesson.remembers()
            && lesson.level != super::Level::Third
            && (1..ROWS_WITH_MEMORY).filter(is_lost).count() < 3;
        let known = || Some((of_knowledge(lesson, knowledge.as_ref().filter(|_| !is_out_of_sight)?)?, 0, LINE_REACH));
        Ok(seen.or_else(known).map(|(rule, shown_by, reach)| Self { rule, shown_by, reach, knowledge }))
    }

    /// The model answer to "What is the pattern?".
    pub fn words(&self, lesson: &Lesson<'_>) -> Result<Text> {
        let first = |lost: &[u64]| join(&lost[..5], ", ");
        let words = match (&self.rule, &self.knowledge) {
            (Rule::Formula, Some(known)) => {
                return lesson.ask(|solver| explain::pattern(solver, known, &lesson.query, &lesson.voice));
            }
            (Rule::Formula, None) => Text::default(),
            (Rule::Steps, _) => {
                let pairs = (0..=10).flat_map(|a| (a..=15).map(move |b| lesson.game.start(&[a, b])));
                let lost = pairs.filter(|pair| lesson.ask(|solver| solver.is_lost(pair)).unwrap_or(false));
                say!(lesson, "rule-steps", pairs = join(lost.map(|pair| lesson.name(&pair)), ", "))
            }
            (Rule::Halves(start), _) => {
                let halves = lesson.best_targets(start)?.into_iter().find(|to| is_halved(lesson, to));
                let to = lesson.name(&halves.unwrap_or_default());
                return Ok(say!(
                    lesson,
                    "rule-halves",
                    rows = lesson.game.has_rows(),
                    from = lesson.name(start),
                    to = to
                ));
            }
            (&Rule::Cycle { early, period, ref rows }, _) => cycle_words(lesson, early, period, rows),
            (&Rule::Growth { factor, addend, ref lost }, _) => {
                let sign = Variant(["minus", "none", "plus"][(addend.signum() + 1) as usize]);
                let step =
                    say!(lesson, "rule-growth-step", factor = factor, sign = sign, addend = addend.unsigned_abs());
                say!(lesson, "rule-growth", step = step, numbers = first(lost))
            }
            (Rule::Sums { lost }, _) => say!(lesson, "rule-sums", numbers = first(lost)),
            (&Rule::Pairs(name, divisor), _) => {
                say!(
                    lesson,
                    "rule-pairs",
                    condition = say!(lesson, "rule-pair", rule = Variant(name), divisor = divisor)
                )
            }
        };
        Ok(words)
    }

    /// How far the rule was checked, unless it is proved or the game has no more positions.
    pub fn caveat(&self, lesson: &Lesson<'_>) -> Text {
        let is_proved = self.knowledge.as_ref().is_some_and(|knowledge| knowledge.status() == "proved");
        match self.rule {
            Rule::Formula | Rule::Steps | Rule::Halves(_) => Text::default(),
            _ if is_proved => Text::default(),
            _ => say!(lesson, "rule-checked", last = self.reach),
        }
    }
}

/// Whether `position` is two equal parts.
pub fn is_halved(lesson: &Lesson<'_>, position: &Position) -> bool {
    matches!(lesson.plain(position).heaps[..], [a, b] if a == b)
}

fn cycle_words(lesson: &Lesson<'_>, early: usize, period: usize, (numbers, values): &Rows) -> Text {
    let lang = lesson.voice.lang;
    let round = |row: &[Value], count: usize| {
        let places = early + count * period..early + (count + 1) * period;
        places.filter(|&place| row[place].is_loss()).map(|place| numbers[place]).collect::<Vec<u64>>()
    };
    let rests = |row: &[Value]| round(row, 0).iter().map(|number| number % period as u64).collect::<BTreeSet<u64>>();
    let phrase = |id: &str, row: &[Value]| {
        let rounds = (0..3).map(|count| enumeration(lang, "word-and", round(row, count)));
        let listed = Text::join(rounds, if rests(row).len() > 1 { "; " } else { ", " });
        let phrase = lesson.phrase(id).with("period", period as u64).with("numbers", listed);
        phrase.with("count", rests(row).len() as u64).with("rests", enumeration(lang, "word-or", rests(row)))
    };
    let of_row = |row: &[Value]| {
        let id = match (period, &Vec::from_iter(rests(row))[..]) {
            (2, [0]) => "rule-even",
            (2, [1]) => "rule-odd",
            (_, [0]) => "rule-multiples",
            _ if lesson.is_young() => "rule-repeats",
            _ => "rule-remainders",
        };
        phrase(id, row).text()
    };
    let sentences: Vec<Text> = match &values[..] {
        _ if lesson.stakes != Stakes::Win => vec![say!(lesson, "rule-entries-repeat", period = period as u64)],
        [only] => vec![of_row(only)],
        _ if lesson.is_young() => vec![say!(lesson, "rule-rows-repeat", period = period as u64)],
        rows => {
            let labelled = |((label, _), row): ((Text, Position), &Vec<Value>)| {
                phrase("rule-in-row", row).with("row", label).text()
            };
            turns(lesson).into_iter().zip(rows).map(labelled).collect()
        }
    };
    let exception = (early > 0).then(|| {
        say!(lesson, "rule-early", count = early as u64, first_number = numbers[0], last = numbers[early - 1])
    });
    Text::join(sentences.into_iter().chain(exception), " ")
}

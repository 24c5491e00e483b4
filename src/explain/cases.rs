//! Why no move joins two lost positions: a few cases as sentences, and more as a table.

use std::cell::Cell as Flag;

use super::argument::{is_one_number, state};
use super::remainders::Remainders;
use super::{Story, Voice};
use crate::algebra::cell::{Atom, Cell, range};
use crate::algebra::tidy::{Sum, tidy};
use crate::content::{Block, Inline, Text, enumeration, say};
use crate::game::expr::{Condition, Term};
use crate::game::{Clause, Hidden, Relation, join};
use crate::prove::Proved;
use crate::prove::outline::{CaseRow, Fact, Step};
use crate::words::condition_writer::{ConditionWriter, Order, Statement, chained};
use crate::words::formula_writer::FormulaWriter;
use crate::words::rules::motion::listed;
use crate::words::rules::move_writer::MoveWriter;
use crate::words::said::Predicate;

pub(super) const MOST_SENTENCES: usize = 4;

pub(super) use crate::words::table;

/// Speaks of the moves of one clause.
pub(super) struct Mover<'a> {
    pub(super) writer: ConditionWriter<'a>,
    pub(super) clause: &'a Clause,
}

impl<'a> Mover<'a> {
    pub(super) fn new(writer: &ConditionWriter<'a>, clause: usize) -> Self {
        let relation = writer.relation;
        let clause = &writer.relation.clauses[clause];
        Self { writer: ConditionWriter { variables: relation.names_in(clause), ..*writer }, clause }
    }

    pub(super) fn words(&self) -> FormulaWriter<'_> {
        self.writer.words()
    }

    /// The part of `condition` that is on the choices, unless it is long or no mere formula.
    fn terms(&self, condition: &Condition) -> Option<Text> {
        let size = self.writer.relation.size();
        if let [low, high] = &condition.conjuncts()[..]
            && let Some(chain) = chained(low, high).filter(|chain| chain.reads(|index| index >= size))
        {
            return Some(self.words().condition(&chain));
        }
        let parts = Cell(
            condition
                .conjuncts()
                .into_iter()
                .filter(|part| part.reads(|index| index >= size))
                .map(|part| Atom::of(&part))
                .collect(),
        );
        let cell = parts.0.into_iter().fold(Cell::default(), Cell::with);
        let writer = ConditionWriter { is_in_table: true, variables: self.writer.variables.clone(), ..self.writer };
        let is_plain = |atom: &Atom| {
            matches!(atom, Atom::Among(..)) || atom.condition().disjuncts().iter().all(|part| part.sides().is_some())
        };
        let statement = |atom: &Atom| match atom {
            Atom::Among(Term::Variable(_), _) => writer.atom(atom),
            Atom::Among(term, _) if term.as_remainder().is_some() => writer.atom(atom),
            _ => {
                let own = condition.conjuncts().into_iter().find(|part| Atom::of(part) == *atom);
                writer.formula(&own.unwrap_or_else(|| atom.condition()))
            }
        };
        let is_said = |atom: &&Atom| {
            is_plain(atom)
                && !atom
                    .condition()
                    .contains(|term| term.as_remainder().is_some_and(|(_, divisor)| divisor.constant().is_none()))
        };
        let statements: Vec<Statement> = cell.0.iter().filter(is_said).map(statement).collect();
        let is_clear = statements.len() == 1
            || cell
                .0
                .iter()
                .filter(is_said)
                .all(|atom| matches!(atom, Atom::Among(..)) || atom.condition().sides().is_some());
        Some(writer.all(&statements, Order::Bare))
            .filter(|_| is_clear)
            .filter(|text| (1..60).contains(&text.plain().chars().count()))
    }

    /// "t ≤ 3": what a row says of the choices, or else what the rules do.
    fn restriction(&self, choice: &Condition) -> Option<Text> {
        let size = self.writer.relation.size();
        let on_choices = Condition::all(
            self.clause.condition.conjuncts().into_iter().filter(|part| part.reads(|index| index >= size)),
        );
        let choice = if choice.is_always() && !self.writer.is_in_table { &on_choices } else { choice };
        if choice.is_always() {
            return None;
        }
        let is_said = |part: &Condition| self.terms(part).is_some();
        let in_brackets = || Text::from("(") + self.words().condition(choice) + ")";
        let terms = self.terms(choice).filter(|_| choice.conjuncts().iter().all(is_said));
        terms.or_else(|| (*choice != on_choices || self.writer.is_in_table).then(in_brackets))
    }

    /// `a' - b' = a - b - 3t`.
    pub(super) fn name(&self, term: &Term, primed: &ConditionWriter<'_>) -> String {
        let new = primed.words().term(term);
        let old = tidy(&term.substituted(&|index| self.clause.result[index].clone()));
        let is_telling = !matches!(term, Term::Variable(_))
            && term.as_remainder().is_none()
            && !term.reads(|index| self.writer.relation.is_hidden(index));
        Some(self.words().term(&old))
            .filter(|old| is_telling && old.len() < 40)
            .map_or(new.clone(), |old| format!("{new} = {old}"))
    }
}

/// Whether `term` is the one number, or its remainder by a constant.
pub(super) fn is_of_the_number(term: &Term) -> bool {
    *term.as_remainder().filter(|(_, divisor)| divisor.constant().is_some()).map_or(term, |(top, _)| top)
        == Term::Variable(0)
}

/// Whether all `facts` are on the one number itself, and so fit "a number that …".
fn is_relative(facts: &[Fact], writer: &ConditionWriter<'_>) -> bool {
    let is_on_number = |fact: &Fact| match fact {
        Fact::Among { term, .. } => is_of_the_number(term),
        Fact::Gap(sequence, term) => *term == Term::Variable(0) || writer.power_form(*sequence, term, "k").is_some(),
        Fact::Pairs(..) | Fact::ChangesOne(_) => false,
    };
    is_one_number(writer.relation) && !writer.is_in_table && facts.iter().all(is_on_number)
}

/// What `facts` say of the position after a move of `mover`, or of several kinds of move.
fn effects(
    facts: &[Fact],
    mover: Option<&Mover<'_>>,
    is_relative: bool,
    writer: &ConditionWriter<'_>,
) -> Vec<Statement> {
    let primed = writer.primed();
    let voice = writer.voice;
    let effect = |fact: &Fact| match fact {
        Fact::Among { term, values, .. } => {
            let is_comparison = Sum::of(term).parts.len() == 2
                && values.0.iter().all(|&(low, high)| {
                    [low, high].iter().all(|end| (-1..=1).contains(end) || end.unsigned_abs() > 1 << 62)
                });
            let name = |term: &Term| {
                mover
                    .filter(|_| !is_comparison && !writer.is_in_table)
                    .map_or_else(|| primed.words().term(term), |mover| mover.name(term, &primed))
            };
            primed.among(term, values, &name, is_relative)
        }
        Fact::Pairs(terms, pairs) => {
            let subject = Text::math(format!("({})", join(terms.iter().map(|term| primed.words().term(term)), ", ")));
            let pairs = enumeration(voice.lang, "word-or", pairs.iter().map(|[a, b]| format!("({a},\u{a0}{b})")));
            Statement::about(subject, "is", writer.equal_to(Predicate::numeral(pairs, fact.upshot())))
        }
        Fact::Gap(sequence, term) => {
            let exponents = [format!("{} - 1", writer.exponent()), writer.exponent().to_owned()];
            let forms = exponents.map(|exponent| writer.power_form(*sequence, term, &exponent));
            let (subject, rest) = match forms {
                [Some((variable, low, _)), Some((_, high, _))] => {
                    (variable, say!(voice, "said-between-powers", low = Text::math(low), high = Text::math(high)))
                }
                _ => (term.clone(), say!(voice, "said-between-members", term = writer.words().math(term))),
            };
            Statement::about(primed.words().math(&subject), "lies", Predicate::new(rest, fact.upshot()))
        }
        Fact::ChangesOne(heaps) => {
            let heaps = enumeration(voice.lang, "word-and", heaps.iter().map(|heap| writer.words().math(heap)));
            let changed = Predicate::new(say!(voice, "said-changed"), fact.upshot());
            Statement::about(say!(voice, "said-one-of", heaps = heaps), "is", changed)
        }
    };
    facts
        .iter()
        .map(effect)
        .map(|statement| if is_relative { statement.without_subject() } else { statement })
        .collect()
}

/// What all lost positions have, where the formula does not show it.
fn contrasts(rows: &[CaseRow], writer: &ConditionWriter<'_>) -> Text {
    let mut sentences: Vec<Text> = Vec::new();
    for fact in rows.iter().flat_map(|row| &row.facts) {
        let sentence = match fact {
            Fact::Among { term, contrast: Some(lost), .. } => {
                let statement = writer.atom(&Atom::Among(term.clone(), lost.clone()));
                let fact = if is_one_number(writer.relation) {
                    writer.all(&[statement.without_subject()], Order::Main)
                } else {
                    writer.all(&[statement], Order::Inverted)
                };
                say!(writer.voice, "argument-contrast", state = state(writer.relation), fact = fact)
            }
            Fact::ChangesOne(_) => say!(writer.voice, "argument-nim-sum-changes"),
            Fact::Among { .. } | Fact::Pairs(..) | Fact::Gap(..) => continue,
        };
        sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
    }
    Text::join(sentences, " ")
}

/// The argument for a game whose lost numbers are those of one remainder, and whose moves are steps.
fn by_difference(Step { modulus, clause, reason }: &Step, writer: &ConditionWriter<'_>) -> Text {
    let voice = writer.voice;
    let mover = Mover::new(writer, *clause);
    let step = Term::Variable(writer.relation.size());
    let bare = Voice { items: None, story: Story::Blackboard, ..voice.clone() };
    let has_letters = Flag::new(false);
    let speech = MoveWriter::new(&bare, writer.relation, &has_letters);
    let amounts = listed(&step, &mover.clause.condition).or_else(|| listed(&step, reason));
    let is_even = modulus.constant() == Some(2);
    let (modulus, is_banned) =
        (writer.words().math(modulus), Atom::of(reason) == Atom::of(&!(step.clone() % modulus).equals(0)));
    let step = match (amounts, speech.object(reason, 0)) {
        (Some(amounts), _) => speech.every_amount(&amounts).text,
        (None, _) if is_banned => {
            return say!(voice, if is_even { "argument-only-odd-steps" } else { "argument-by-ban" }, modulus = modulus);
        }
        (None, Some(object)) => object.text,
        (None, None) => {
            let is_said = reason.conjuncts().iter().all(|part| mover.terms(part).is_some());
            let number = mover.words().math(&step);
            match mover.terms(reason).filter(|_| is_said) {
                Some(terms) => say!(voice, "argument-number-with", number = number, terms = terms),
                None => say!(voice, "argument-number-where", number = number, terms = mover.words().condition(reason)),
            }
        }
    };
    say!(voice, if is_even { "argument-odd-step" } else { "argument-by-difference" }, modulus = modulus, step = step)
}

/// "Write (a', b') for the position after a move."
pub(super) fn primes(writer: &ConditionWriter<'_>) -> Text {
    let primed = writer.primed();
    let has_last = writer.relation.hidden.first() == Some(&Hidden::Last);
    if let Some(remainder) = &writer.voice.remainder {
        return say!(
            writer.voice,
            "argument-primes-remainder",
            position = primed.position(),
            remainder = primed.words().math(remainder)
        );
    }
    let id = if has_last { "argument-primes-and-last" } else { "argument-primes" };
    say!(writer.voice, id, state = state(writer.relation), position = primed.position())
}

/// Whether the game is told with several heaps, none of which ever grows.
pub(super) fn takes_from_heaps(ConditionWriter { voice, relation, .. }: &ConditionWriter<'_>) -> bool {
    let only_takes = |clause: &Clause| {
        let mut takes = (0..relation.dimension()).map(|place| Term::Variable(place) - &clause.result[place]);
        clause.choices.iter().all(|choice| choice.least >= 0) && takes.all(|take| !range(&take).contains(-1))
    };
    voice.story == Story::Heaps && relation.dimension() > 1 && relation.clauses.iter().all(only_takes)
}

/// What the letters of the choices stand for, if a table follows or something that is `said` has one.
pub fn letters(relation: &Relation, said: &[&Text], has_table: bool, voice: &Voice) -> Text {
    let is_letter =
        |word: &str| relation.clauses.iter().flat_map(|clause| &clause.choices).any(|choice| choice.name == word);
    let has_letter = |inline: &Inline| matches!(inline, Inline::Math(formula) if formula.tex().split(|c: char| !c.is_alphabetic()).any(is_letter));
    if !has_table && !said.iter().flat_map(|text| &text.0).any(has_letter) {
        return Text::default();
    }
    let writer = ConditionWriter::new(voice, relation);
    let mut ranges = Vec::new();
    let mut are_takes = voice.is_taking || takes_from_heaps(&writer);
    let taken = |clause: &Clause| {
        let places = 0..relation.dimension();
        tidy(&places.fold(Term::from(0), |sum, place| sum + (Term::Variable(place) - &clause.result[place])))
    };
    for (index, clause) in relation.clauses.iter().enumerate() {
        let mover = Mover::new(&writer, index);
        for (place, choice) in clause.choices.iter().enumerate() {
            let letter = Term::Variable(relation.size() + place);
            are_takes &= taken(clause) == letter;
            let range = mover.words().condition(&letter.at_least(choice.least));
            ranges.extend((!ranges.contains(&range)).then_some(range));
        }
    }
    let key = match ranges.len() {
        0 => return Text::default(),
        1 if are_takes => "argument-letter-take",

        _ => "argument-letters",
    };
    say!(voice, key, count = ranges.len() as u64, ranges = enumeration(voice.lang, "word-and", ranges))
}

/// Why no move leads from a lost position to another: what stands before a table, the table, and what follows.
pub fn no_return(proved: &Proved, voice: &Voice) -> (Text, Option<Block>, Text) {
    let relation = proved.relation();
    let rows = proved.outline().rows.as_deref().unwrap_or_default();
    let plain = ConditionWriter::new(voice, relation);
    let by_step = proved.outline().step.as_ref().map(|step| by_difference(step, &plain));
    if let Some(sentences) = by_step.or_else(|| Remainders::of(proved)?.no_return(voice)) {
        return (sentences, None, say!(voice, "argument-no-return", state = state(relation)));
    }
    // Where there is room, each kind of move shows what it does to a sum or a difference.
    let is_compound = |fact: &Fact| matches!(fact, Fact::Among { term, .. } if Sum::of(term.as_remainder().map_or(term, |(top, _)| top)).parts.len() > 1 || matches!(term, Term::Call(..)));
    let apart = |row: &CaseRow| {
        row.moves
            .chunks(if row.facts.iter().any(is_compound) { 1 } else { usize::MAX })
            .map(|moves| CaseRow { moves: moves.to_vec(), ..row.clone() })
            .collect::<Vec<_>>()
    };
    let single: Vec<CaseRow> =
        rows.iter().flat_map(|row| if row.moves.is_empty() { vec![row.clone()] } else { apart(row) }).collect();
    let rows = if single.len() <= MOST_SENTENCES { &single } else { rows };
    let writer =
        ConditionWriter { is_in_table: rows.len() > MOST_SENTENCES, variables: relation.variables.clone(), ..plain };
    let moves = |row: &CaseRow| {
        let movers = row.moves.iter().map(|(clause, choice)| (Mover::new(&writer, *clause), choice));
        let mut targets: Vec<(Option<Text>, Text)> = movers
            .map(|(mover, choice)| (mover.restriction(choice), mover.writer.tuple(&mover.clause.result)))
            .collect();
        targets.dedup();
        let group = |group: &[(Option<Text>, Text)]| {
            let results = enumeration(voice.lang, "word-or", group.iter().map(|(_, result)| result));
            match (&group[0].0, writer.is_in_table && relation.clauses.len() == 1) {
                (None, true) => say!(voice, "argument-any"),
                (None, false) => results,
                (Some(terms), true) => terms.clone(),
                (Some(terms), false) => say!(voice, "argument-move-with", result = results, terms = terms),
            }
        };
        enumeration(voice.lang, "word-or", targets.chunk_by(|a, b| a.0 == b.0).map(group))
    };
    let facts = |row: &CaseRow, order: Order| {
        let mover = if let [(clause, _)] = row.moves.as_slice() { Some(Mover::new(&writer, *clause)) } else { None };
        writer.all(&effects(&row.facts, mover.as_ref(), order == Order::Subordinate, &writer), order)
    };
    let from = |row: &CaseRow, order: Order| {
        // Once a term has its one value, what else the formula says of that term adds nothing.
        let is_settled = |atom: &Atom| {
            row.from.0.iter().any(|other| match (other, atom) {
                (Atom::Among(term, values), Atom::Among(own, _)) => {
                    values.listed(1).is_some()
                        && own != term
                        && own.contains(|part| part == term)
                        && Some(term) == voice.remainder.as_ref()
                }
                _ => false,
            })
        };
        let cell = Cell(row.from.0.iter().filter(|atom| !is_settled(atom)).cloned().collect());
        Text::join(writer.cases(&[cell]).iter().map(|case| writer.all(case, order)), "")
    };
    let closing =
        Text::join([contrasts(rows, &plain), say!(voice, "argument-no-return", state = state(relation))], " ");
    let has_primes = rows.iter().any(|row| {
        !is_relative(&row.facts, &writer) && row.facts.iter().any(|fact| !matches!(fact, Fact::ChangesOne(_)))
    });
    let primes = if has_primes { primes(&writer) } else { Text::default() };
    if writer.is_in_table {
        let line = |row: &CaseRow| match row.moves.is_empty() {
            true => vec![from(row, Order::Bare), say!(voice, "argument-none"), "–".into()],
            false => vec![from(row, Order::Bare), moves(row), facts(row, Order::Bare)],
        };
        let lines: Vec<Vec<Text>> = rows.iter().map(line).collect();
        let opening = Text::join([say!(voice, "argument-all-moves", state = state(relation)), primes], " ");
        let note = writer.glossary(&lines.iter().flatten().collect::<Vec<_>>(), &[], &[]);
        return (
            opening,
            Some(table(
                ["argument-position", "table-move", "argument-reached"].map(|key| say!(voice, key)),
                lines,
                note,
            )),
            closing,
        );
    }
    let mut sentences = vec![primes];
    for group in rows.chunk_by(|a, b| a.from == b.from) {
        let from = from(&group[0], Order::Subordinate);
        let is_only = group.len() == rows.len();
        if group[0].moves.is_empty() {
            sentences.push(if from.is_empty() {
                say!(voice, "argument-never-a-move")
            } else {
                say!(voice, "argument-no-move", from = from)
            });
        } else if group.iter().all(|row| is_relative(&row.facts, &writer)) && !has_primes {
            let leads = |row: &CaseRow| {
                say!(voice, "argument-leads", moves = moves(row), facts = facts(row, Order::Subordinate))
            };
            let others = group[1..].iter().map(|row| {
                say!(voice, "argument-also-leads", moves = moves(row), facts = facts(row, Order::Subordinate))
            });
            sentences.push(Text::join(
                [say!(voice, "argument-if", from = from, then = leads(&group[0]))].into_iter().chain(others),
                " ",
            ));
        } else {
            let setting = if is_only && !is_one_number(relation) {
                say!(voice, "argument-any-lost", position = writer.position())
            } else {
                say!(voice, "argument-suppose", from = from)
            };
            let after =
                |row: &CaseRow| say!(voice, "argument-after", moves = moves(row), facts = facts(row, Order::Inverted));
            sentences.push(Text::join([setting].into_iter().chain(group.iter().map(after)), " "));
        }
    }
    let leaves_out = |group: &[CaseRow]| {
        let named: Vec<usize> = group.iter().flat_map(|row| &row.moves).map(|(clause, _)| *clause).collect();
        !named.is_empty() && (0..relation.clauses.len()).any(|clause| !named.contains(&clause))
    };
    if rows.chunk_by(|a, b| a.from == b.from).any(leaves_out) {
        sentences.push(say!(voice, "argument-no-other-move", state = state(relation)));
    }
    (Text::join(sentences, " "), None, closing)
}

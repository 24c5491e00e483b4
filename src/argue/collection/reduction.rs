//! Another game with the same course, for which the prover and the usual arguments are made.

use indexmap::{IndexMap, IndexSet};

use super::logic::{closure, instances, sketch, split_demands, tuples};
use crate::algebra::tidy::{Sum, tidy};
use crate::argument::collection::{Class, Onto, Reduction};
use crate::game::collection::{Collection, Entries, Layout, Piece, Run, Start, State, Umpire};
use crate::game::expr::{Condition, FIRST_READING, Quantifier, Reading, Spelling, Term, Variable, Word};
use crate::game::join;
use crate::game::referee::Endings;
use crate::limits::{Budget, Limits};

const MOST_CLASSES: usize = 5;
const MOST_IN_A_TUPLE: usize = 4;
const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

/// Says what the rules read off a position in terms of the other game's numbers.
struct Translation<'a> {
    game: &'a Collection,
    /// Each kind of entry, and how many there are of it.
    entries: Vec<(Term, Term)>,
}

impl Translation<'_> {
    fn total(&self, weight: &dyn Fn(&Term) -> Option<Term>) -> Option<Term> {
        let parts = self.entries.iter().map(|(value, count)| Some(weight(value)? * count));
        parts
            .collect::<Option<Vec<Term>>>()
            .map(|all| tidy(&all.into_iter().fold(Term::Number(0), |sum, own| sum + own)))
    }

    /// `bound` has the entries for which bound names stand.
    fn variable(&self, index: usize, bound: &[(usize, Term)]) -> Option<Term> {
        match self.game.reading(index) {
            None => Some(Term::Variable(index)),
            Some(Reading::Size) => self.total(&|_| Some(1.into())),
            Some(Reading::Sum) => self.total(&|value| Some(value.clone())),
            Some(Reading::Bound(_)) => bound.iter().find(|own| own.0 == index).map(|own| own.1.clone()),
            Some(Reading::Over(Quantifier::Count, name, test)) => self.total(&|value| {
                let test = self.condition(test, &[bound, &[(*name, value.clone())]].concat())?;
                (test.is_always() || test.is_never()).then(|| i64::from(test.is_always()).into())
            }),
            Some(_) => None,
        }
    }

    fn term(&self, term: &Term, bound: &[(usize, Term)]) -> Option<Term> {
        let is_lost = term.reads(|index| self.variable(index, bound).is_none());
        (!is_lost).then(|| term.substituted(&|index| self.variable(index, bound).unwrap_or(0.into())))
    }

    fn condition(&self, condition: &Condition, bound: &[(usize, Term)]) -> Option<Condition> {
        let terms =
            |all: &mut dyn Iterator<Item = &Term>| all.map(|own| self.term(own, bound)).collect::<Option<Vec<_>>>();
        let translated = match condition {
            Condition::Flag(index) if let Some(Reading::Over(quantifier, name, test)) = self.game.reading(*index) => {
                let is_any = *quantifier == Quantifier::Any;
                let witness = |(value, count): &(Term, Term)| {
                    let test = self.condition(test, &[bound, &[(*name, value.clone())]].concat())?;
                    Some(count.clone().at_least(1) & if is_any { test } else { !test })
                };
                let exists = Condition::any(self.entries.iter().map(witness).collect::<Option<Vec<_>>>()?).folded();
                if is_any { exists } else { !exists }
            }
            Condition::Flag(_) => condition.clone(),
            Condition::Not(inner) => !self.condition(inner, bound)?,
            Condition::And(left, right) => self.condition(left, bound)? & self.condition(right, bound)?,
            Condition::Or(left, right) => self.condition(left, bound)? | self.condition(right, bound)?,
            Condition::Test(property, arguments) => Condition::Test(*property, terms(&mut arguments.iter())?),
            Condition::Compare(first, chain) => {
                let links = chain.iter().map(|own| own.0).zip(terms(&mut chain.iter().map(|own| &own.1))?);
                Condition::Compare(self.term(first, bound)?, links.collect())
            }
        };
        Some(translated.folded())
    }

    /// The game with these `moves` on `count` numbers, and with the same endings.
    fn reduction(
        &self,
        moves: IndexSet<String>,
        start: &[Term],
        letter: &[Variable],
        invariant: Option<&Condition>,
        onto: Onto,
    ) -> Option<Reduction> {
        let Endings { clauses, endless, score } = &self.game.endings;
        let mut clauses: Vec<(_, Condition)> =
            clauses.iter().map(|(award, test)| Some((*award, self.condition(test, &[])?))).collect::<Option<_>>()?;
        clauses.retain(|(_, test)| !test.is_never());
        if clauses.iter().any(|(_, test)| test.is_always()) {
            return None;
        }
        let score = if let Some(score) = score { Some(self.term(score, &[])?) } else { None };
        let names = names(start.len());
        let endings = Endings { clauses, endless: *endless, score }.spellings(&Spelling(&names));
        let heading = join(names[..start.len()].iter().map(|own| &own.name), ",");
        let prefix = if self.game.is_misere { "misere:" } else { "" };
        let notation = format!("{prefix}moves:({heading}) -> {}", join(moves.iter().chain(&endings), "; "));
        let invariant = match invariant {
            Some(invariant) => Some(Spelling(&names).condition(&self.condition(invariant, &[])?)),
            None => None,
        };
        (!moves.is_empty()).then(|| Reduction { notation, start: Spelling(letter).list(start), invariant, onto })
    }
}

/// Those of `count` numbers, and then of choices.
fn names(count: usize) -> Vec<Variable> {
    NAMES[..count].iter().chain(&["t", "u", "v"]).map(|name| Variable::number(name)).collect()
}

fn clause_text(
    names: &[Variable],
    result: &[Term],
    choices: &[crate::game::Choice],
    gain: Option<Term>,
    guard: &Condition,
) -> String {
    let spelling = Spelling(names);
    let choices = choices.iter().zip(["t", "u", "v"]).map(|(own, name)| format!("{name} >= {}", own.least));
    let parts = [
        Some(format!("({})", spelling.list(result))),
        Some(join(choices, ", ")).filter(|all| !all.is_empty()).map(|all| format!("for {all}")),
        gain.map(|gain| format!("gain {}", spelling.term(&gain))),
        (!guard.is_always()).then(|| format!("if {}", spelling.condition(guard))),
    ];
    join(parts.into_iter().flatten(), " ")
}

/// How many entries of `start` are of `class`.
fn counted(start: &Start, class: Class) -> Option<Term> {
    let of_piece = |piece: &Piece| match (piece, class) {
        (Piece::One(value), _) => Some(i64::from(class.has(value.constant()?)).into()),
        (Piece::Repeat { count, value }, _) => Some(count.clone() * i64::from(class.has(value.constant()?))),
        (Piece::Range { low, high, step }, _) if let Some(high) = high.constant() => {
            Some(((low.constant()?..=high).step_by(*step as usize).filter(|&own| class.has(own)).count() as i64).into())
        }
        (Piece::Range { low, high, step: 1 }, Class::Remainder { modulus, rest }) => {
            let first = low.constant()? + (rest - low.constant()?).rem_euclid(modulus);
            Some((tidy(&(high.clone() + (modulus - first))) / modulus).floor())
        }
        (Piece::Range { .. }, _) => None,
    };
    let parts: Option<Vec<Term>> = start.pieces.iter().map(of_piece).collect();
    Some(tidy(&parts?.into_iter().fold(Term::Number(0), |sum, own| sum + own)))
}

/// The modulus by which alone the rules and `invariant` read entries, and by which results follow from picks.
fn entry_modulus(game: &Collection, invariant: Option<&Condition>) -> Option<i64> {
    let is_entry =
        |index: usize| index < FIRST_READING || matches!(game.reading(index), Some(Reading::Sum | Reading::Bound(_)));
    let is_reduced = |index: usize| {
        is_entry(index) || Word::at(index).is_some_and(|own| (Word::HeldByFirst..=Word::HeldByOther).contains(&own))
    };
    let periodicity = game.periodicity(&is_reduced);
    let needs = [
        periodicity.of_guards()?,
        periodicity.of_endings()?,
        invariant.map_or(Some(1), |own| periodicity.of_condition(own))?,
    ];
    let is_an_entry = |term: &Term| {
        let may_be_negative = |part: &Term| {
            matches!(part, Term::Negative(_) | Term::Arithmetic(crate::game::expr::Operator::Subtract, ..))
        };
        term.is_whole()
            && (matches!(term, Term::Call(crate::game::expr::Function::Abs, _)) || !term.contains(may_be_negative))
    };
    let follows = |modulus: i64| {
        game.clauses.iter().all(|clause| {
            let are_free = (0..).zip(&clause.picks).all(|(index, pick)| pick.term() == Term::Variable(index));
            let mut terms = clause.result.iter().chain(&clause.gain);
            are_free
                && clause.choices.is_empty()
                && clause.result.iter().all(is_an_entry)
                && terms.all(|term| periodicity.of_remainder(term, modulus).is_some_and(|own| modulus % own == 0))
        })
    };
    (2..=MOST_CLASSES as i64).find(|&modulus| needs.iter().all(|own| modulus % own == 0) && follows(modulus))
}

fn onto_counts(game: &Collection, start: &Start, invariant: Option<&Condition>) -> Option<Reduction> {
    let (inner, outer) = split_demands(game)?;
    let is_orderless = game.layout == Layout::Bag || game.clauses.iter().all(|clause| clause.picks.len() == 1);
    let mut umpire = Umpire::new(&inner, Budget::new(Limits { steps: 5_000_000, ..Limits::default() }));
    let value = |piece: &Piece| match piece {
        Piece::One(value) | Piece::Repeat { value, .. } => value.constant(),
        Piece::Range { .. } => None,
    };
    let given: Option<Vec<i64>> = start.pieces.iter().map(value).collect();
    let values = given.and_then(|all| closure(&mut umpire, all, MOST_CLASSES, i64::MAX).ok()?);
    let modulus = entry_modulus(game, invariant).filter(|_| game.layout == Layout::Bag);
    let mut classes: Vec<(i64, Class)> = match (values, modulus) {
        _ if !is_orderless || game.reads(Word::Last) => return None,
        (Some(values), _) if modulus.is_none_or(|own| values.len() as i64 <= own) => {
            values.into_iter().map(|value| (value, Class::Exactly(value))).collect()
        }
        (_, modulus) => (1..=modulus?)
            .map(|value| Some((value, Class::Remainder { modulus: modulus?, rest: value % modulus? })))
            .collect::<Option<_>>()?,
    };
    let values: Vec<i64> = classes.iter().map(|own| own.0).collect();
    let moves = instances(&mut umpire, &values).ok()?;
    let conditions: Vec<&Condition> = outer.iter().chain(invariant).collect();
    let sight = game.sight_of(&[conditions, game.ending_conditions()].concat(), &Vec::from_iter(&game.endings.score));
    if game.layout != Layout::Bag && (sight.has_quantifier || sight.has_order() || sight.has_sum && values[0] < 0) {
        return None;
    }
    classes.retain(|(value, _)| sight.is_global() || moves.iter().any(|made| made.picks.contains(value)));
    let plainest =
        |&(value, class): &(i64, Class)| if let Class::Remainder { rest, .. } = class { rest } else { value };
    let entries =
        classes.iter().enumerate().map(|(index, own)| (plainest(own).into(), Term::Variable(index))).collect();
    let (translation, names) = (Translation { game, entries }, names(classes.len()));
    umpire.load(&State::new(Entries::from_iter(values.iter().map(|&value| Run { value, count: 99 }))));
    let mut ways = IndexMap::<(Vec<Term>, Option<Term>), IndexSet<Condition>>::new();
    for made in moves {
        let swept = umpire.swept(&made).ok()?;
        let (mut result, mut guard) = (Vec::new(), translation.condition(&outer[made.clause], &[])?);
        for (index, &(value, class)) in classes.iter().enumerate() {
            let [taken, added] =
                [&made.picks, &made.result].map(|all| all.iter().filter(|&&own| class.has(own)).count() as i64);
            let count = Term::Variable(index);
            result.push(if swept.contains(&value) { added.into() } else { tidy(&(count.clone() + (added - taken))) });
            if taken > 0 && (added > 0 || swept.contains(&value)) {
                guard = guard & count.at_least(taken);
            }
        }
        let gain =
            if let Class::Remainder { modulus, .. } = classes[0].1 { made.gain.rem_euclid(modulus) } else { made.gain };
        let gain = (gain != 0 && sight.has_holdings()).then(|| gain.into());
        ways.entry((result, gain)).or_default().insert(guard);
    }
    let text = |((result, gain), guards): ((Vec<Term>, Option<Term>), IndexSet<Condition>)| {
        clause_text(&names, &result, &[], gain, &Condition::any(guards).folded())
    };
    let texts = ways.into_iter().map(text).collect();
    let counts: Option<Vec<Term>> = classes.iter().map(|own| counted(start, own.1)).collect();
    let onto = Onto::Counts(classes.iter().map(|own| own.1).collect());
    translation.reduction(texts, &counts?, start.letter.as_slice(), invariant, onto)
}

/// The entries of `start` one by one, if they are at most `most`.
fn listed(start: &Start, most: usize) -> Option<Vec<Term>> {
    let mut all = Vec::new();
    for piece in &start.pieces {
        let (first, step, count) = match piece {
            Piece::One(value) => (value, 0, 1),
            Piece::Repeat { count, value } => (value, 0, count.constant()?),
            Piece::Range { low, high, step } => {
                (low, *step, Sum::of(&(high.clone() - low)).term().constant()? / step + 1)
            }
        };
        all.extend((0..count.min(most as i64 + 1)).map(|index| tidy(&(first.clone() + step * index))));
    }
    (all.len() <= most).then_some(all)
}

fn onto_tuple(game: &Collection, start: &Start, invariant: Option<&Condition>) -> Option<Reduction> {
    let numbers = listed(start, MOST_IN_A_TUPLE).filter(|_| game.layout == Layout::Bag && game.keeps_its_size())?;
    let (inner, outer) = split_demands(game).filter(|_| !game.reads(Word::Last))?;
    let count = numbers.len();
    let translation =
        Translation { game, entries: (0..count).map(|index| (Term::Variable(index), 1.into())).collect() };
    let mut texts = IndexSet::new();
    for (index, clause) in inner.clauses.iter().enumerate().filter(|(_, clause)| clause.picks.len() <= count) {
        let choices: Vec<Term> = (count..).map(Term::Variable).take(clause.choices.len()).collect();
        let is_once = |order: &Vec<usize>| (0..order.len()).all(|own| !order[..own].contains(&order[own]));
        if choices.len() > 3 || clause.gain.is_some() {
            return None;
        }
        for order in tuples(count, clause.picks.len()).filter(is_once) {
            let made =
                sketch(&inner, index, &order.iter().map(|&own| Term::Variable(own)).collect::<Vec<_>>(), &choices)?;
            let entry = |place: usize| {
                order.iter().position(|&own| own == place).map_or(Term::Variable(place), |own| made.result[own].clone())
            };
            let guard = translation.condition(&outer[index], &[])? & made.guard.clone();
            texts.insert(clause_text(
                &names(count),
                &(0..count).map(entry).collect::<Vec<_>>(),
                &clause.choices,
                None,
                &guard,
            ));
        }
    }
    translation.reduction(texts, &numbers, start.letter.as_slice(), invariant, Onto::Tuple)
}

/// Each entry is a game of its own, and a 0 is as good as no heap.
fn onto_heaps(game: &Collection, start: &Start) -> Option<Reduction> {
    let picks_one =
        game.clauses.iter().all(|own| own.picks.len() == 1 && own.sweep.is_none() && own.choices.len() <= 3);
    let is_apt = game.layout == Layout::Bag && picks_one && game.sight_of_moves().is_local(&[]);
    let prefix = if game.last_move_wins().filter(|_| is_apt)? { "" } else { "misere:" };
    let numbers = listed(start, crate::limits::HEAP_COUNT)?;
    let mut umpire = Umpire::new(game, Budget::new(Limits::default().for_a_page()));
    if umpire.has_a_move(&State::new(Entries::of(Layout::Bag, &[0]))).ok()? {
        return None;
    }
    let names = ["n", "t", "u", "v"].map(Variable::number);
    let text = |(index, clause): (usize, &crate::game::collection::Clause)| {
        let choices: Vec<Term> = (1..=clause.choices.len()).map(Term::Variable).collect();
        let made = sketch(game, index, &[Term::Variable(0)], &choices)?;
        let result = if made.result.is_empty() { vec![0.into()] } else { made.result };
        Some(clause_text(&names, &result, &clause.choices, None, &made.guard))
    };
    let moves: Option<Vec<String>> = game.clauses.iter().enumerate().map(text).collect();
    let notation = format!("{prefix}heaps:n -> {}", join(moves?, "; "));
    Some(Reduction {
        notation,
        start: Spelling(start.letter.as_slice()).list(&numbers),
        invariant: None,
        onto: Onto::Heaps,
    })
}

/// The `invariant` of an author goes with it, or there is none.
pub fn find(game: &Collection, start: &Start, invariant: Option<&Condition>) -> Option<Reduction> {
    let heaps = || onto_heaps(game, start).filter(|_| invariant.is_none());
    let has_few = listed(start, MOST_IN_A_TUPLE).is_some();
    let by_numbers = || heaps().or_else(|| onto_tuple(game, start, invariant));
    let by_counts = || onto_counts(game, start, invariant);
    if has_few { by_numbers().or_else(by_counts) } else { by_counts().or_else(by_numbers) }
}

//! Has the prover confirm all that the table of a pattern says.

use super::classes::PatternClass;
use super::exceptions::Departure;
use super::fit::Detail;
use super::linear::Linear;
use super::pattern::{Case, Pattern};
use crate::algebra::tidy::{tidy, tidy_condition};
use crate::game::expr::{Condition, Term};
use crate::game::{Family, Game, Hidden, Parity};
use crate::limits::{Budget, Limits};
use crate::prove::Proved;
use crate::prove::family::Study;
use crate::solve::Outcome;

/// A pattern in terms of a state.
struct Reading<'a> {
    pattern: &'a Pattern,
    parameter: Term,
    holds: Option<Term>,
}

/// One cell of a pattern.
struct ReadCell<'a> {
    place: (usize, usize),
    case: &'a Case,
    /// Holds in the states that it speaks of.
    applies: Condition,
    index: Term,
}

impl<'a> Reading<'a> {
    fn term(&self, form: Linear, index: &Term) -> Term {
        tidy(&(self.parameter.clone() * form.per_m + index.clone() * form.per_i + form.constant))
    }

    fn fixed(&self, form: Linear) -> Term {
        self.term(form, &0.into())
    }

    fn residue(&self) -> Term {
        Term::Variable(0) % self.fixed(self.pattern.period)
    }

    fn cells(&self) -> Option<Vec<ReadCell<'a>>> {
        let rows = self.pattern.parts.iter().flat_map(|part| part.rows.iter().map(move |row| (part.run, row)));
        let mut cells = Vec::new();
        for (place, (run, row)) in rows.enumerate() {
            let offset = tidy(&(self.residue() - self.fixed(row.residue)));
            let factor = row.residue.per_i;
            let index = if factor > 1 { (offset.clone() / factor).floor() } else { offset.clone() };
            let is_there = match run {
                None => offset.equals(0),
                Some(_) if factor < 1 => return None,
                Some(run) => {
                    let (from, step) = (self.fixed(run.from), factor * i64::from(run.step));
                    let is_on_a_step = (step > 1).then(|| ((offset - from.clone() * factor) % step).equals(0));
                    Condition::all(
                        [index.clone().at_least(from), index.clone().at_most(self.fixed(run.to))]
                            .into_iter()
                            .chain(is_on_a_step),
                    )
                }
            };
            for (number, case) in row.cases.iter().enumerate() {
                let holds = self.holds.clone().zip(case.holds).map(|(term, holds)| term.equals(holds as i64));
                cells.push(ReadCell {
                    place: (place, number),
                    case,
                    applies: Condition::all(holds.into_iter().chain([is_there.clone()])),
                    index: index.clone(),
                });
            }
        }
        Some(cells)
    }

    /// Where something that the table says would be false. The variable `take` follows the state.
    fn doubts(&self, class: &PatternClass, proved: &Proved, has_takes: bool, take: &Term) -> Option<Vec<Condition>> {
        let cells = self.cells()?;
        let losing = &proved.claim().losing;
        let number = Term::Variable(0);
        let mut doubts = vec![Condition::all(cells.iter().map(|cell| !cell.applies.clone()))];
        for part in &self.pattern.parts {
            let ends = part.run.map_or([Linear::default(); 2], |run| [run.from, run.to]);
            let [from, to] = ends.map(|end| self.fixed(end));
            doubts.extend(part.run.map(|run| to.clone().below(&from) | !((to - from) % i64::from(run.step)).equals(0)));
            let residues = part.rows.iter().flat_map(|row| ends.map(|end| self.fixed(row.residue.with_index(end))));
            doubts.extend(
                residues.map(|residue| residue.clone().below(0) | residue.at_least(self.fixed(self.pattern.period))),
            );
        }
        let wins = if has_takes { Some(proved.take_wins()?) } else { None };
        for ReadCell { place, case, applies, index } in &cells {
            let takes: Vec<[Term; 2]> = case.takes.iter().map(|run| run.map(|end| self.term(end, index))).collect();
            doubts.push(applies.clone() & if case.outcome == Outcome::Loss { !losing.clone() } else { losing.clone() });
            let is_listed =
                Condition::any(takes.iter().map(|[low, high]| take.clone().at_least(low) & take.clone().at_most(high)));
            doubts.extend(wins.iter().map(|wins| {
                applies.clone() & !wins.clone().exactly_if(is_listed.clone() & take.clone().at_most(&number))
            }));
            let Some(departures) = &class.departures else { continue };
            let dropped =
                if let Some(Departure::Dropped(dropped)) = departures.get(place) { dropped.as_slice() } else { &[] };
            for (place, [_, high]) in takes.into_iter().enumerate() {
                let fits_first = high.clone().at_most(self.residue());
                let fits_later = high.at_most(self.residue() + self.fixed(self.pattern.period));
                doubts.push(
                    applies.clone() & if dropped.contains(&place) { fits_first | !fits_later } else { !fits_first },
                );
            }
        }
        Some(doubts)
    }
}

/// Whether the pattern of `class`, with its notes, is right for every member of the class and every heap.
fn is_proved(study: &Study<'_>, class: &PatternClass, detail: Detail, sample: &Game, limits: Limits) -> Option<bool> {
    let place = |hidden: Hidden| {
        study.relation.hidden.iter().position(|&own| own == hidden).map(|place| Term::Variable(1 + place))
    };
    let reading = Reading { pattern: &class.pattern, parameter: study.parameter(), holds: place(Hidden::Holds) };
    let lost = Condition::any(
        reading.cells()?.into_iter().filter(|cell| cell.case.outcome == Outcome::Loss).map(|cell| cell.applies),
    );
    let period = reading.fixed(class.pattern.period);
    if detail == Detail::Starts {
        let formula = lost.substituted(&|index| {
            if reading.holds == Some(Term::Variable(index)) {
                (Parity::Even as i64).into()
            } else {
                Term::Variable(index)
            }
        });
        return Some(study.confirm(&class.class, &period, None, Some(tidy_condition(&formula))).is_some());
    }
    // The table has no word on a last take or on the other player's turn, which the prover must then guess.
    let memory: Vec<Condition> = [
        place(Hidden::Last).map(|last| last.equals(0)),
        place(Hidden::Mover).zip(sample.mover).map(|(term, mover)| term.equals(mover.number() as i64)),
    ]
    .into_iter()
    .flatten()
    .collect();
    let proved = study.confirm(&class.class, &period, memory.is_empty().then_some(lost), None)?;
    let doubts = reading.doubts(class, &proved, sample.has_takes(), &Term::Variable(study.relation.size()))?;
    let budget = &mut Budget::new(limits);
    Some(doubts.into_iter().all(|doubt| proved.excludes(Condition::all(memory.iter().cloned().chain([doubt])), budget)))
}

/// Whether every member of `family` is proved to lie in one of `classes`.
pub fn leave_out_none(family: Option<&Family>, classes: &[PatternClass], limits: Limits) -> bool {
    let classes: Vec<_> = classes.iter().map(|class| &class.class).collect();
    family.and_then(|family| Study::new(family, None, limits)?.frame(&classes, true)).is_some()
}

/// Whether all `classes` are proved. A single member's block is so already.
pub fn are_proved(family: Option<&Family>, classes: &[PatternClass], detail: Detail, limits: Limits) -> bool {
    let proved = || {
        let study = Study::new(family?, None, limits)?;
        let sample = family?.first_member().ok()?;
        study.frame(&[], false)?;
        let mut general = classes.iter().filter(|class| class.class.modulus > 0);
        Some(general.all(|class| is_proved(&study, class, detail, &sample, limits) == Some(true)))
    };
    proved() == Some(true)
}

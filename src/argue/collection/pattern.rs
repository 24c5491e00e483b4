//! The winner always leaves a bag of one form: a crowd of like numbers, and perhaps a single one beside it.
//!
//! Moves and answers have letters for their numbers, and the prover shows that each answer restores the form.

use super::Found;
use super::logic::{always, general_sketch, is_legal, sketch, tuples};
use crate::algebra::tidy::{tidy, unordered};
use crate::argument::collection::{Argument, Class, Descent, Form, Pattern, Reasoning, Round, Sketch};
use crate::error::Result;
use crate::game::collection::{Collection, Entries, Layout, State, Umpire, Upshot};
use crate::game::expr::{Condition, Term};
use crate::limits::Budget;

const MOST_ROUNDS: usize = 6;
const MOST_OPENINGS: usize = 12;
const PARITIES: [Class; 2] = [Class::Remainder { modulus: 2, rest: 1 }, Class::Remainder { modulus: 2, rest: 0 }];

/// A bag in letters: the entries that have a term, and the rest of the crowd.
#[derive(Clone)]
struct Bag {
    named: Vec<Term>,
    /// How many of the crowd have got a term.
    drawn: i64,
    variables: usize,
    known: Condition,
}

impl Bag {
    fn fresh(&mut self) -> Term {
        self.variables += 1;
        Term::Variable(self.variables - 1)
    }

    fn has_enough(&self) -> Condition {
        Term::Variable(Round::CROWD_SIZE).at_least(self.drawn)
    }

    /// Each way to pick `count` entries, with the bag that is left.
    fn picks(&self, count: usize, crowd: Class) -> Vec<(Vec<Term>, Self)> {
        let of_crowd = self.named.len();
        let is_once =
            |order: &Vec<usize>| (0..count).all(|own| order[own] == of_crowd || !order[..own].contains(&order[own]));
        let picked = |order: Vec<usize>| {
            let mut bag = self.clone();
            bag.named = (0..of_crowd).filter(|own| !order.contains(own)).map(|own| self.named[own].clone()).collect();
            let mut pick = |index: &usize| {
                self.named.get(*index).cloned().unwrap_or_else(|| {
                    bag.drawn += 1;
                    let term = if let Class::Exactly(value) = crowd { value.into() } else { bag.fresh() };
                    bag.known = bag.known.clone() & crowd.of(term.clone()).folded();
                    term
                })
            };
            (order.iter().map(&mut pick).collect(), bag)
        };
        tuples(of_crowd + 1, count).filter(is_once).map(picked).collect()
    }
}

struct Check<'a> {
    game: &'a Collection,
    form: Form,
    budget: &'a mut Budget,
}

impl Check<'_> {
    /// An answer that restores the form in `bag`, and the single entry after it.
    fn reply(&mut self, bag: &Bag) -> Result<Option<(Sketch, Option<Term>)>> {
        let Form { crowd, crowd_size, single } = self.form;
        for (index, clause) in self.game.clauses.iter().enumerate() {
            let ways = bag.picks(clause.picks.len(), crowd).into_iter();
            for ((picks, left), by) in
                ways.flat_map(|way| tuples(2, clause.choices.len()).map(move |by| (way.clone(), by)))
            {
                let choices: Vec<Term> =
                    clause.choices.iter().zip(by).map(|(own, by)| (own.least + by as i64).into()).collect();
                let Some(reply) = sketch(self.game, index, &picks, &choices) else { continue };
                let after: Vec<Term> = reply.result.iter().chain(&left.named).map(tidy).collect();
                let apart: Vec<Option<usize>> =
                    if single.is_some() { (0..after.len()).map(Some).collect() } else { vec![None] };
                for apart in apart {
                    let class = |place: usize| single.filter(|_| apart == Some(place)).unwrap_or(crowd);
                    let fit = after.iter().enumerate().map(|(place, term)| class(place).of(term.clone()));
                    let joined = after.len() as i64 - i64::from(apart.is_some()) - left.drawn;
                    let size = crowd_size.of(Term::Variable(Round::CROWD_SIZE) + joined);
                    let goal = left.has_enough() & is_legal(&reply) & Condition::all(fit) & size;
                    if always(self.game, left.variables, &left.known.clone().implies(goal.folded()), self.budget)? {
                        return Ok(Some((reply, apart.map(|place| after[place].clone()))));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The rounds that begin with `made`: one, or one for each parity of one of its numbers.
    fn rounds(&mut self, made: &Sketch, bag: &Bag) -> Result<Option<Vec<Round>>> {
        let by_parity = (Round::FIRST_FREE..bag.variables)
            .rev()
            .map(|own| PARITIES.map(|class| class.of(Term::Variable(own))).into());
        for cases in [vec![Condition::always()]].into_iter().chain(by_parity) {
            let mut rounds = Vec::new();
            for when in &cases {
                let Some((reply, single)) =
                    self.reply(&Bag { known: bag.known.clone() & when.clone(), ..bag.clone() })?
                else {
                    break;
                };
                rounds.push(Round { made: made.clone(), when: when.clone(), reply, single });
            }
            if rounds.len() == cases.len() {
                return Ok(Some(rounds));
            }
        }
        Ok(None)
    }

    fn all_rounds(&mut self) -> Result<Option<Vec<Round>>> {
        let Form { crowd, crowd_size, single } = self.form;
        let own = Term::Variable(Round::SINGLE);
        let known =
            crowd_size.of(Term::Variable(Round::CROWD_SIZE)) & single.unwrap_or(Class::Exactly(0)).of(own.clone());
        let whole = Bag { named: Vec::from_iter(single.map(|_| own)), drawn: 0, variables: Round::FIRST_FREE, known };
        let (mut rounds, mut seen) = (Vec::new(), Vec::new());
        for (index, clause) in self.game.clauses.iter().enumerate() {
            for (picks, mut bag) in whole.picks(clause.picks.len(), crowd) {
                let choices: Vec<Term> = clause.choices.iter().map(|_| bag.fresh()).collect();
                let Some(made) = sketch(self.game, index, &picks, &choices) else { return Ok(None) };
                let are_chosen =
                    choices.iter().zip(&clause.choices).map(|(term, own)| term.clone().at_least(own.least));
                bag.known = bag.known.clone() & bag.has_enough() & Condition::all(are_chosen) & is_legal(&made);
                if always(self.game, bag.variables, &!bag.known.clone(), self.budget)? {
                    continue;
                }
                bag.named.splice(..0, made.result.iter().map(tidy));
                let Some(own) = self.rounds(&made, &bag)? else { return Ok(None) };
                // The same picks in another order are checked too, but told once.
                let sorted = |terms: &[Term]| terms.iter().map(unordered).collect::<std::collections::BTreeSet<_>>();
                let told = |round: &Round| [&made.picks, &made.result, &round.reply.picks].map(|terms| sorted(terms));
                let outline: Vec<_> = own.iter().map(told).collect();
                if !seen.contains(&outline) {
                    seen.push(outline);
                    rounds.extend(own);
                }
            }
        }
        Ok(Some(rounds).filter(|all| (1..=MOST_ROUNDS).contains(&all.len())))
    }
}

pub fn descent(game: &Collection, budget: &mut Budget) -> Result<Option<Descent>> {
    if game.clauses.iter().all(|clause| clause.result.len() < clause.picks.len()) {
        return Ok(Some(Descent::Size));
    }
    for index in 0..game.clauses.len() {
        let Some((made, _, count)) = general_sketch(game, index) else { return Ok(None) };
        let total = |terms: &[Term]| terms.iter().fold(Term::Number(0), |sum, term| sum + term);
        if !always(game, count, &is_legal(&made).implies(total(&made.result).below(total(&made.picks))), budget)? {
            return Ok(None);
        }
    }
    Ok(Some(Descent::SumFalls))
}

/// The forms that `entries` have, the plainest first.
fn forms(entries: &Entries) -> Vec<Form> {
    let Some(commonest) = entries.runs().iter().max_by_key(|run| run.count).map(|run| run.value) else {
        return Vec::new();
    };
    let parity = |number: i64| PARITIES[usize::from(number % 2 == 0)];
    let mut forms = Vec::new();
    for crowd in [parity(commonest), Class::Exactly(commonest)] {
        let others: Vec<i64> = entries.values().into_iter().filter(|&value| !crowd.has(value)).collect();
        let singles = match others[..] {
            [] => vec![None, Some(parity(commonest))],
            [other] => vec![Some(Class::Any), Some(parity(other))],
            _ => Vec::new(),
        };
        for single in singles {
            let size = entries.size() as i64 - i64::from(single.is_some());
            forms.extend([Class::Any, parity(size)].map(|crowd_size| Form { crowd, crowd_size, single }));
        }
    }
    forms
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let is_simple = game.clauses.iter().all(|clause| {
        clause.sweep.is_none()
            && clause.picks.len() <= 3
            && clause.choices.len() <= 1
            && clause.choices.iter().all(|own| own.least >= 0)
    });
    if game.layout != Layout::Bag || !game.is_plain() || !is_simple || !game.sight_of_moves().is_local(&[]) {
        return Ok(None);
    }
    let Some(descent) = descent(game, &mut umpire.budget)? else { return Ok(None) };
    let openings = if start.entries.runs().len() <= MOST_OPENINGS { umpire.allowed_moves(start)? } else { Vec::new() };
    let mut tried = Vec::new();
    for opening in [None].into_iter().chain(openings.into_iter().take(20 * MOST_OPENINGS).map(Some)) {
        let state = opening.as_ref().map_or(Ok(start.clone()), |made| umpire.after(start, made))?;
        for form in forms(&state.entries) {
            if tried.contains(&form) {
                continue;
            }
            tried.push(form);
            if let Some(rounds) = (Check { game, form, budget: &mut umpire.budget }).all_rounds()? {
                let reasoning = Reasoning::Pattern(Pattern { form, rounds, descent });
                return Ok(Some(Argument { upshot: Upshot::won_by(state.mover.other()), opening, reasoning }));
            }
        }
    }
    Ok(None)
}

//! What is claimed of a game, and the obligations from which it follows.

use crate::algebra::Instance;
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::game::{Clause, Relation};

/// All expressions read the variables of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The states that are spoken of. They include the starts, and play cannot leave them.
    pub scope: Condition,
    /// Holds in exactly those that are lost for the player to move.
    pub losing: Condition,
    pub starts: Condition,
    /// Holds in exactly the lost starts.
    pub statement: Condition,
    /// Moves into `losing`, for all other states in which the mover has not won already.
    pub strategy: Vec<StrategyMove>,
    /// Any moves from those lost states in which a player without a move would have won.
    pub escapes: Vec<StrategyMove>,
    /// Each move lowers one of these from 0 or more, and raises none before it.
    pub measure: Vec<Term>,
}

/// One move for all states in which `when` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyMove {
    pub when: Condition,
    pub clause: usize,
    pub choices: Vec<Term>,
    pub to: Vec<Term>,
}

/// That no whole numbers meet all `assumptions`.
#[derive(Clone, Debug)]
pub struct Obligation {
    pub title: String,
    pub variables: Vec<Variable>,
    pub assumptions: Vec<Condition>,
    /// What the checker has assumed besides.
    pub lemmas: Vec<Instance>,
}

impl Claim {
    /// That nothing is lost, with nothing to show for it.
    pub fn new(starts: Condition) -> Self {
        let (strategy, escapes, measure) = Default::default();
        Self {
            scope: Condition::always(),
            losing: Condition::never(),
            starts,
            statement: Condition::never(),
            strategy,
            escapes,
            measure,
        }
    }
}

impl StrategyMove {
    /// That this is a legal move to `to`, and that `goal` holds there.
    pub fn soundness(&self, relation: &Relation, goal: &Condition) -> Condition {
        let clause = &relation.clauses[self.clause];
        let size = relation.size();
        let value =
            |index: usize| if index < size { Term::Variable(index) } else { self.choices[index - size].clone() };
        let arrives =
            self.to.iter().zip(&clause.result).map(|(to, result)| to.clone().equals(result.substituted(&value)));
        Condition::all(self.choices.iter().map(Term::wholeness))
            & relation.requirement(clause).substituted(&value)
            & Condition::all(arrives)
            & goal.substituted(&|index| self.to[index].clone())
    }
}

/// `condition` in the state that a move of `clause` leads to.
pub fn after(clause: &Clause, condition: &Condition) -> Condition {
    condition.substituted(&|index| clause.result[index].clone())
}

/// The obligations of one claim about one game.
pub struct Obligations<'a> {
    pub relation: &'a Relation,
    pub claim: &'a Claim,
}

impl Obligations<'_> {
    /// Whether the claim has the form that the obligations take for granted.
    pub(super) fn is_well_formed(&self) -> bool {
        let Claim { scope, losing, starts, statement, strategy, escapes, measure } = self.claim;
        let size = self.relation.size();
        let is_stray = |index: usize| index >= size;
        let is_play = |play: &StrategyMove| {
            self.relation.clauses.get(play.clause).is_some_and(|clause| clause.choices.len() == play.choices.len())
                && play.to.len() == size
                && !play.when.reads(is_stray)
                && !play.choices.iter().chain(&play.to).any(|term| term.reads(is_stray))
        };
        [scope, losing, starts, statement].iter().all(|condition| !condition.reads(is_stray))
            && measure.iter().all(|term| term.is_whole() && !term.reads(is_stray))
            && strategy.iter().chain(escapes).all(is_play)
    }

    pub(super) fn all(&self) -> Vec<Obligation> {
        let plays = |plays: &[StrategyMove], goal: &Condition| plays.iter().map(|play| self.play(play, goal)).collect();
        let Claim { losing, strategy, escapes, .. } = self.claim;
        let strategy = plays(strategy, losing);
        let escapes = plays(escapes, &Condition::always());
        [
            self.closure(),
            self.statement(),
            self.no_return(),
            strategy,
            self.cover(),
            escapes,
            self.not_stuck(),
            self.end(),
        ]
        .concat()
    }

    fn positions(&self) -> Condition {
        Condition::all((0..self.relation.size()).map(|index| Term::Variable(index).at_least(0)))
            & self.relation.domain.clone()
    }

    /// That no state in the scope meets `conditions`.
    pub fn of_states(&self, title: &str, conditions: impl IntoIterator<Item = Condition>) -> Obligation {
        let assumptions = [self.positions(), self.claim.scope.clone()].into_iter().chain(conditions);
        Obligation {
            title: title.to_owned(),
            variables: self.relation.variables.clone(),
            assumptions: assumptions.filter(|condition| !condition.is_always()).collect(),
            lemmas: Vec::new(),
        }
    }

    /// That no move of the clause `index` from a state in `from` meets `condition`, which may read the choices.
    pub fn of_moves(&self, title: &str, index: usize, from: Condition, condition: Condition) -> Obligation {
        let clause = &self.relation.clauses[index];
        let title = if self.relation.clauses.len() == 1 {
            title.to_owned()
        } else {
            format!("{title} (kind of move {})", index + 1)
        };
        let variables = self.relation.names_in(clause);
        Obligation { variables, ..self.of_states(&title, [from, self.relation.requirement(clause), condition]) }
    }

    fn of_all_moves(&self, title: &str, from: &Condition, condition: impl Fn(&Clause) -> Condition) -> Vec<Obligation> {
        let clauses = self.relation.clauses.iter().enumerate();
        clauses.map(|(index, clause)| self.of_moves(title, index, from.clone(), condition(clause))).collect()
    }

    pub fn closure(&self) -> Vec<Obligation> {
        let Claim { scope, starts, .. } = self.claim;
        if scope.is_always() {
            return Vec::new();
        }
        let assumptions = vec![self.positions(), starts.clone(), !scope.clone()];
        let mut all =
            self.of_all_moves("Play stays among the states that are spoken of", &Condition::always(), |clause| {
                !after(clause, scope)
            });
        all.push(Obligation {
            assumptions,
            ..self.of_states("Every start is among the states that are spoken of", [])
        });
        all
    }

    pub fn statement(&self) -> Vec<Obligation> {
        let Claim { losing, starts, statement, .. } = self.claim;
        let differs = [starts.clone(), !losing.clone().exactly_if(statement.clone())];
        Vec::from_iter(
            (losing != statement).then(|| self.of_states("For the starts, the formula is that of all states", differs)),
        )
    }

    pub fn no_return(&self) -> Vec<Obligation> {
        let losing = &self.claim.losing;
        self.of_all_moves("No move leads from a lost position to another", losing, |clause| after(clause, losing))
    }

    pub fn play(&self, play: &StrategyMove, goal: &Condition) -> Obligation {
        let given = play.when.conjuncts();
        let needed = play.soundness(self.relation, goal).conjuncts().into_iter().filter(|part| !given.contains(part));
        let title = if goal.is_always() {
            "This move from a lost position is legal"
        } else {
            "This move of the strategy is legal, and leads to a lost position"
        };
        self.of_states(title, [play.when.clone(), !Condition::all(needed)])
    }

    pub fn cover(&self) -> Vec<Obligation> {
        let Claim { losing, strategy, .. } = self.claim;
        let stuck_wins = &self.relation.stuck_wins;
        let left = !losing.clone() & Condition::all(strategy.iter().map(|play| !play.when.clone()));
        let mut all = Vec::new();
        if !stuck_wins.is_always() {
            all.push(self.of_states("The strategy covers all other positions", [!stuck_wins.clone(), left.clone()]));
        }
        if !stuck_wins.is_never() {
            let title = "Where the strategy is silent, the game is over and the mover has won";
            all.extend(self.of_all_moves(title, &(stuck_wins.clone() & left), |_| Condition::always()));
        }
        all
    }

    pub fn not_stuck(&self) -> Vec<Obligation> {
        let Claim { losing, escapes, .. } = self.claim;
        let stuck_wins = &self.relation.stuck_wins;
        let left =
            [stuck_wins.clone(), losing.clone()].into_iter().chain(escapes.iter().map(|play| !play.when.clone()));
        Vec::from_iter(
            (!stuck_wins.is_never()).then(|| self.of_states("In no lost position has the mover won already", left)),
        )
    }

    pub fn end(&self) -> Vec<Obligation> {
        self.of_all_moves("Each move lowers the measure, so every play ends", &Condition::always(), |clause| {
            !self.claim.measure.iter().rev().fold(Condition::never(), |later, term| {
                let next = term.substituted(&|index| clause.result[index].clone());
                (next.clone().below(term) & term.clone().at_least(0)) | (next.at_most(term) & later)
            })
        })
    }
}

const ON_VALUES: &str = "every term has a value";

impl Obligation {
    /// One that only the checker gets to see, on so many variables.
    pub fn on(variables: usize, assumptions: Vec<Condition>) -> Self {
        Self {
            title: String::new(),
            variables: vec![Variable::number("x"); variables],
            assumptions,
            lemmas: Vec::new(),
        }
    }

    /// Whether this says only that the terms of another have values.
    pub fn is_on_values(&self) -> bool {
        self.title.ends_with(ON_VALUES)
    }

    /// That reading the assumptions from the left meets no term without a whole value where one is needed.
    pub(super) fn definedness(&self) -> Option<Self> {
        let fails = faults(&Condition::all(self.assumptions.iter().cloned()))?;
        Some(Self {
            title: format!("{}: {ON_VALUES}", self.title),
            assumptions: vec![fails],
            lemmas: Vec::new(),
            variables: self.variables.clone(),
        })
    }
}

/// Where reading `condition` fails, if it can. "And" and "or" stop as soon as the answer is known.
fn faults(condition: &Condition) -> Option<Condition> {
    let beyond = |left: &Condition, goes_on: fn(Condition) -> Condition, right: &Condition| {
        let later = faults(right).map(|later| goes_on(left.clone()) & later);
        any_of(faults(left).into_iter().chain(later))
    };
    match condition {
        Condition::Not(inner) => faults(inner),
        Condition::And(left, right) => beyond(left, |left| left, right),
        Condition::Or(left, right) => beyond(left, |left| !left, right),
        Condition::Flag(_) | Condition::Compare(..) | Condition::Test(..) => {
            let mut found = Vec::new();
            condition.walk(&mut |term| found.extend(fault(term)));
            any_of(found.into_iter().rev())
        }
    }
}

fn any_of(parts: impl Iterator<Item = Condition>) -> Option<Condition> {
    parts.filter(|part| !part.is_never()).reduce(|left, right| left | right)
}

/// Where `term` has no value although its parts have, if that can be.
fn fault(term: &Term) -> Option<Condition> {
    let below = |number: &Term, least: i64| match number.constant() {
        Some(value) if value >= least => None,
        _ => Some(number.clone().below(least)),
    };
    let fault = match term {
        Term::Arithmetic(Operator::Divide | Operator::Remainder, _, y) if y.constant().is_some_and(|y| y != 0) => None,
        Term::Arithmetic(Operator::Remainder, _, y) => Some((**y).clone().equals(0)),
        Term::Arithmetic(Operator::Divide, x, y) => {
            Some((**y).clone().equals(0) | ((**x).clone() % &**y).is(Comparison::Unequal, 0))
        }
        Term::Arithmetic(Operator::Power, _, exponent) => below(exponent, 0),
        Term::Call(Function::Xor, numbers) => any_of(numbers.iter().filter_map(|number| below(number, 0))),
        Term::Call(Function::Valuation, numbers) => {
            any_of([numbers[0].clone().equals(0)].into_iter().chain(below(&numbers[1], 2)))
        }
        _ => None,
    };
    fault.filter(|_| term.constant().is_none())
}

//! What makes each move of the strategy legal, and where it leads.

use super::Inquiry;
use crate::algebra::cell::{Atom, Cell, Values};
use crate::algebra::tidy::{tidy, tidy_condition};
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Function, Term, Variable};
use crate::game::{Clause, Relation};
use crate::prove::checker::{Obligation, StrategyMove};
use crate::prove::goes_without_saying;

/// More would not fit on a page.
const MOST_MOVES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
}

#[derive(Clone, Debug)]
pub struct PlayNote {
    /// Where the move goes, if it is to the nearest lost number on that side.
    pub nearest: Option<Direction>,
    /// If that is a member of a sequence: the next member as a term in it, which the heap is below.
    pub following: Option<Term>,
    /// Values beyond which its one choice never lies.
    pub amounts: Option<Values>,
    /// The part of the clause's condition that it meets.
    pub allowed_by: Condition,
    /// Whether the position reached is too long to say without the letters of the choices.
    pub names_choices: bool,
    /// What the move needs, beyond what its case says and what holds of any numbers.
    pub needs: Cell,
    /// The cell of the formula in which it always lands.
    pub landing: Option<Cell>,
}

/// The number after the first variable, among those that meet `condition` by being in a sequence.
fn following(condition: &Condition) -> Option<Term> {
    let (sequence, term) = crate::algebra::cell::membership(condition)?;
    let (form, _) = Linear::fraction(term)?;
    let Some(base) = sequence.base() else {
        return (*term == Term::Variable(0)).then(|| tidy(&sequence.after(term.clone())));
    };
    let plus = form.constant.checked_mul(base - 1)?;
    (plus.checked_rem(form.factor(0))? == 0).then(|| tidy(&(Term::Variable(0) * base + plus / form.factor(0))))
}

/// See [`PlayNote::needs`].
fn needs(relation: &Relation, play: &StrategyMove, allowed_by: &Condition, names_choices: bool) -> Cell {
    let size = relation.size();
    let value = |index: usize| {
        if index < size || names_choices { Term::Variable(index) } else { play.choices[index - size].clone() }
    };
    let known: Vec<Atom> = [play.when.conjuncts(), relation.domain.conjuncts()].concat().iter().map(Atom::of).collect();
    let is_known = |atom: &Atom| match atom {
        Atom::Among(term, values) => known
            .iter()
            .any(|other| matches!(other, Atom::Among(same, own) if same == term && own.intersection(values) == *own)),
        Atom::Other(_) => known.contains(atom),
    };
    let is_open = |atom: &Atom| !is_known(atom) && !goes_without_saying(&atom.condition(), size + play.choices.len());
    let clause = Clause { condition: allowed_by.clone(), ..relation.clauses[play.clause].clone() };
    let all = tidy_condition(&relation.requirement(&clause).substituted(&value)).conjuncts();
    all.iter().map(Atom::of).filter(is_open).fold(Cell::default(), Cell::with)
}

impl Inquiry<'_> {
    /// The first of `offers` whose condition holds wherever `play` is made.
    fn first_true<T>(
        &mut self,
        play: &StrategyMove,
        title: &str,
        offers: impl IntoIterator<Item = (T, Condition)>,
        remarks: &mut Vec<Obligation>,
    ) -> Option<T> {
        offers.into_iter().find_map(|(offer, condition)| {
            remarks.extend(self.confirm(self.obligations.of_states(title, [play.when.clone(), !condition]))?);
            Some(offer)
        })
    }

    fn nearest(&mut self, play: &StrategyMove, remarks: &mut Vec<Obligation>) -> Option<Direction> {
        let ([to], [from, between]) = (play.to.as_slice(), [0, 1].map(Term::Variable)) else { return None };
        let sides = [(Direction::Down, to.clone().below(&from)), (Direction::Up, from.clone().below(to))];
        let direction = self.first_true(play, "This move goes this way", sides, remarks)?;
        let [low, high] = if direction == Direction::Down { [to.clone(), from] } else { [from, to.clone()] };
        let is_lost = (self.obligations.relation.domain.clone() & self.obligations.claim.losing.clone())
            .substituted(&|_| between.clone());
        let mut obligation = self.obligations.of_states(
            "It passes no lost number",
            [play.when.clone(), low.below(&between), between.clone().below(high), is_lost],
        );
        obligation.variables.push(Variable::number("between"));
        remarks.extend(self.confirm(obligation)?);
        Some(direction)
    }

    fn amounts(&mut self, play: &StrategyMove, remarks: &mut Vec<Obligation>) -> Option<Values> {
        let [choice] = play.choices.as_slice() else { return None };
        let mut never = |values: Values| {
            self.is_impossible(self.obligations.of_states("", [play.when.clone(), values.condition_on(choice)]))
        };
        let ends: Vec<i64> = (0..=2_000).collect();
        let beyond = |end: i64| Values::run(0, end).complement();
        if choice.constant().is_some() || !never(beyond(2_000)) {
            return None;
        }
        let high = ends.partition_point(|&end| !never(beyond(end))) as i64;
        let low = ends[..high as usize].partition_point(|&end| never(Values::run(0, end))) as i64;
        let values = Values::of(
            (low..=high)
                .filter(|&value| high - low > 12 || !never(Values::run(value, value)))
                .map(|value| (value, value)),
        );
        self.first_true(
            play,
            "The choice of this move has these values",
            [(values.clone(), values.condition_on(choice))],
            remarks,
        )
    }

    /// That the clause of `play` allows the move to any lost number of which the `next` lies above the heap.
    /// The words argue so, and need no fact about the term by which `play` computes that number.
    pub(super) fn reaches_below(&self, play: &StrategyMove, next: &Term) -> Obligation {
        let relation = self.obligations.relation;
        let number = Term::Variable(0);
        let clause = &relation.clauses[play.clause];
        let to = |index: usize| clause.result[index].clone();
        let is_lost = (relation.domain.clone() & self.obligations.claim.losing.clone()).substituted(&to);
        let is_below = to(0).at_least(0) & to(0).below(&number) & number.below(next.substituted(&to));
        let conditions = [play.when.clone(), is_lost, is_below, !relation.requirement(clause)];
        let obligation = self.obligations.of_states("The move to the lost number below is legal", conditions);
        Obligation { variables: relation.names_in(clause), ..obligation }
    }

    pub(super) fn play_notes(&mut self) -> Option<(Vec<PlayNote>, Vec<Obligation>)> {
        let relation = self.obligations.relation;
        let claim = self.obligations.claim;
        let mut remarks = Vec::new();
        let mut note = |play: &StrategyMove| {
            let condition = &relation.clauses[play.clause].condition;
            let size = relation.size();
            let value =
                |index: usize| if index < size { Term::Variable(index) } else { play.choices[index - size].clone() };
            let parts = if matches!(Atom::of(condition), Atom::Other(_)) { condition.disjuncts() } else { Vec::new() };
            let parts = parts.into_iter().map(|part| (part.clone(), part.substituted(&value)));
            let cells = Cell::all_of(&claim.losing)
                .into_iter()
                .map(|cell| (cell.clone(), cell.condition().substituted(&|index| play.to[index].clone())));
            let nearest = self.nearest(play, &mut remarks);
            let atoms = Cell::all_of(&claim.losing)
                .into_iter()
                .flat_map(|cell| cell.0)
                .filter(|_| nearest == Some(Direction::Down));
            let bound = |next: Term| (next.clone(), Term::Variable(0).below(next.substituted(&|_| play.to[0].clone())));
            let bounds: Vec<_> = atoms
                .filter_map(|atom| following(&atom.condition()))
                .map(bound)
                .filter(|_| play.to[0].contains(|term| term.as_member().is_some()))
                .collect();
            let following = self.first_true(play, "The heap is below the next lost number", bounds, &mut remarks);
            let amounts = self.amounts(play, &mut remarks);
            let allowed_by = self.first_true(play, "This move meets this condition", parts, &mut remarks);
            let allowed_by = allowed_by.unwrap_or_else(|| condition.clone());
            let names_choices =
                play.choices.iter().any(|term| term.contains(|part| matches!(part, Term::Call(Function::Floor, _))));
            PlayNote {
                nearest,
                following,
                amounts,
                needs: needs(relation, play, &allowed_by, names_choices),
                allowed_by,
                names_choices,
                landing: self.first_true(play, "This move leads to such a position", cells, &mut remarks),
            }
        };
        let notes = (claim.strategy.len() <= MOST_MOVES).then(|| claim.strategy.iter().map(&mut note).collect())?;
        Some((notes, remarks))
    }
}

//! Wythoff's game.

use super::common::*;
use crate::game::options::on_tuple;
use crate::game::{Choice, Clause};

pub struct Wythoff;

/// From which of the two heaps a move takes.
const WAYS: [[bool; 2]; 3] = [[true, false], [false, true], [true, true]];

impl Rules for Wythoff {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        let results = WAYS.into_iter().flat_map(|way| {
            let left = move |take: u64, place: usize| from.heaps[place].checked_sub(if way[place] { take } else { 0 });
            (1..).map_while(move |take| Some([left(take, 0)?, left(take, 1)?]))
        });
        on_tuple(visit, |reach| each(results, |result| reach(&result, budget)))
    }

    fn name(&self) -> Name<'_> {
        Name::Famous("famous-wythoff")
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Phrase("rules-wythoff")
    }

    fn relation(&self) -> Option<Relation> {
        let left = |place: usize, takes: bool| {
            if takes { Term::Variable(place) - Term::Variable(2) } else { Term::Variable(place) }
        };
        let clause = |[a, b]: [bool; 2]| Clause {
            choices: vec![Choice::take()],
            condition: Condition::always(),
            result: vec![left(0, a), left(1, b)],
        };
        Some(Relation::new(&["a", "b"], WAYS.map(clause).into()))
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Wythoff)
    }

    fn shape(&self) -> Shape {
        Shape::Tuple(2)
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("wythoff")
    }
}

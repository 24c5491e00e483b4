//! `odd:M` and `even:M`: whoever ends with a number of the right parity wins.

use super::common::*;
use super::take::Take;
use crate::game::{Hidden, Parity};

struct Keeping {
    goal: Parity,
    take: Take,
}

pub fn read(goal: Parity, part: Part<'_>) -> Read {
    let example = if goal == Parity::Odd { "odd:3" } else { "even:4" };
    Ok(Arc::new(Keeping { goal, take: Take(part.amount(part.content(), limits::PARITY_TAKE, example)?) }))
}

impl Rules for Keeping {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        self.take.moves(from, budget, visit)
    }

    fn name(&self) -> Name<'_> {
        let id = match self.goal {
            Parity::Odd => "name-odd",
            Parity::Even => "name-even",
        };
        Name::Numbered(id, self.take.0)
    }

    fn rules_form(&self) -> RulesForm<'_> {
        self.take.rules_form()
    }

    fn relation(&self) -> Option<Relation> {
        let (heap, holds) = (Term::Variable(0), Term::Variable(1));
        // The total is odd, which settles what the other player holds.
        let relation = self.take.relation()?.remembering(Hidden::Holds, |_| (heap.clone() + holds.clone() + 1) % 2);
        Some(Relation {
            domain: holds.clone().is(Comparison::AtMost, 1),
            stuck_wins: holds.equals(self.goal as i64),
            ..relation
        })
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Parity { goal: self.goal, max_take: self.take.0 })
    }

    fn shape(&self) -> Shape {
        Shape::Parity
    }

    fn numbers(&self) -> Option<Numbers> {
        Numbers::of(self.goal, [self.take.0])
    }

    fn max_take(&self) -> Option<u64> {
        Some(self.take.0)
    }

    fn goal(&self) -> Option<Parity> {
        Some(self.goal)
    }
}

impl fmt::Display for Keeping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.goal, self.take.0)
    }
}

//! `take:M`.

use super::common::*;

pub struct Take(pub u64);

pub fn read(part: Part<'_>) -> Read {
    Ok(Arc::new(Take(part.amount(part.content(), limits::TAKE, "take:5")?)))
}

impl Rules for Take {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            each(1..=heap.min(self.0), |take| leave(&[heap - take], budget))
        })
    }

    fn name(&self) -> Name<'_> {
        Name::Numbered("name-take", self.0)
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::UpTo(self.0)
    }

    fn relation(&self) -> Option<Relation> {
        Some(Relation::taking(Term::Variable(1).is(Comparison::AtMost, self.0 as i64)))
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Interval(self.0))
    }

    fn numbers(&self) -> Option<Numbers> {
        Numbers::of("take", [self.0])
    }

    fn max_take(&self) -> Option<u64> {
        Some(self.0)
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "take:{}", self.0)
    }
}

//! The three games without a parameter that are played on heaps.

use super::common::*;

/// Take any number.
pub struct Nim;

impl Rules for Nim {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            each(1..=heap, |take| leave(&[heap - take], budget))
        })
    }

    fn name(&self) -> Name<'_> {
        Name::Famous("famous-nim")
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Phrase("rules-nim")
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Nim)
    }

    fn relation(&self) -> Option<Relation> {
        Some(Relation::taking(Condition::always()))
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nim")
    }
}

/// Take any number, or split.
pub struct Lasker;

impl Rules for Lasker {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            match each(1..=heap / 2, |small| leave(&[small, heap - small], budget))? {
                Flow::Continue(()) => each(1..=heap, |take| leave(&[heap - take], budget)),
                stop => Ok(stop),
            }
        })
    }

    fn name(&self) -> Name<'_> {
        Name::Famous("famous-lasker")
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Phrase("rules-lasker")
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Lasker)
    }

    fn splits(&self) -> bool {
        true
    }
}

impl fmt::Display for Lasker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("lasker")
    }
}

/// Split into unequal parts.
pub struct Grundy;

impl Rules for Grundy {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            each(1..heap.div_ceil(2), |small| leave(&[small, heap - small], budget))
        })
    }

    fn name(&self) -> Name<'_> {
        Name::Famous("famous-grundy")
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Phrase("rules-grundy")
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Grundy)
    }

    fn splits(&self) -> bool {
        true
    }

    fn has_takes(&self) -> bool {
        false
    }
}

impl fmt::Display for Grundy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("grundy")
    }
}

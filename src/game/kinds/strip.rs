//! `slide` and `welter`: stones move right along a strip.

use super::common::*;

pub struct Strip {
    pub jumps: bool,
}

impl Rules for Strip {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        let is_free = |field: &u64| !from.heaps.contains(field);
        on_each_heap(self, from, budget, visit, |stone, budget, leave| {
            let fields = (0..stone).rev().take_while(|field| self.jumps || is_free(field));
            each(fields.filter(is_free), |field| leave(&[field], budget))
        })
    }

    fn name(&self) -> Name<'_> {
        Name::Famous(if self.jumps { "famous-welter" } else { "famous-slide" })
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Phrase(if self.jumps { "rules-welter" } else { "rules-slide" })
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(if self.jumps { Theory::Welter } else { Theory::Slide })
    }

    fn shape(&self) -> Shape {
        Shape::Strip
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.jumps { "welter" } else { "slide" })
    }
}

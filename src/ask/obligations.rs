//! The steps of a proof, for an SMT solver.

use super::{Proof, Way};
use crate::argue;
use crate::prove::Obligation;
use crate::solve::{Evidence, Knowledge};

fn of_knowledge(knowledge: &Knowledge) -> Vec<Obligation> {
    if let Evidence::Certificate(proved) = &knowledge.evidence { proved.obligations() } else { Vec::new() }
}

impl Proof {
    /// With the number of positions in its tables whose moves are not stated.
    pub fn obligations(&self) -> (Vec<Obligation>, usize) {
        let of_inner = |proof: &Option<Self>| proof.as_ref().map(Self::obligations).unwrap_or_default();
        match &self.way {
            Way::Collection => Default::default(),
            Way::Grounds(sound) => sound.obligations(),
            Way::Usual(problem, solution) => match &solution.proof {
                argue::Proof::Argument(checked) => problem.obligations(checked),
                argue::Proof::General(_, knowledge) => (of_knowledge(knowledge), 0),
                argue::Proof::Refuted(_) => Default::default(),
            },
            Way::Known(_, knowledge) => (of_knowledge(knowledge), 0),
            Way::Family(known) => (known.obligations().unwrap_or_default(), 0),
            Way::Exponents(reduction, inner) => {
                let (steps, left_out) = of_inner(&inner.1.proof);
                ([reduction.obligations(), &steps].concat(), left_out)
            }
            Way::AllStarts(inner) => of_inner(&inner.1.proof),
        }
    }
}

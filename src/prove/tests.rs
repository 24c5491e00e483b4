//! Whatever the prover says of a random game, exhaustive search says too.

use proptest::prelude::*;

use super::{Question, Verdict, results_in};
use crate::game::Game;
use crate::limits::{Budget, Limits};
use crate::search::tests::{Reference, games, seeded, starts};

const QUICK: Limits = Limits { heaps: 1 << 20, positions: 100_000, steps: 40_000_000 };

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_proved_formula_and_its_strategy_equal_the_search(notation in games()) {
        let game: Game = notation.parse().unwrap();
        let Verdict::Proved(proved) = Question::new(&game, None, None, None).unwrap().answer(QUICK) else { return Ok(()) };
        let mut reference = Reference::new(&game);
let claim = proved.claim();
        for (place, position) in starts(&game).iter().enumerate() {
            let state = reference.relation.state(position);
            let wins = reference.value(&state).expect("a proved game ends").0;
            prop_assert_eq!(proved.is_lost(&state), Some(!wins), "{:?}", state);
            if claim.starts.holds(&state).unwrap() {
                prop_assert_eq!(claim.statement.holds(&state), Ok(!wins), "{:?}", state);
            }
            let winning: Vec<Vec<i64>> = reference.options(&state).into_iter().filter(|next| !reference.value(next).unwrap().0).collect();
            let plays: Vec<_> = claim.strategy.iter().filter(|play| play.when.holds(&state).unwrap()).collect();
            prop_assert_eq!(plays.is_empty(), winning.is_empty(), "{:?}", state);
            for play in plays {
                prop_assert!(winning.contains(&play.to.iter().map(|term| term.whole_at(&state).unwrap()).collect()), "{:?}", state);
            }
            let mut listed = std::collections::BTreeSet::new();
            let listing = |budget: &mut Budget| results_in(&reference.relation, &claim.losing, &state, budget, |next| {
                listed.insert(next);
                true
            });
            if (place % 11 == 7).then(|| Budget::new(QUICK)).as_mut().and_then(listing).is_some() {
                prop_assert_eq!(Vec::from_iter(listed), winning, "{:?}", state);
            }
        }
    }
}

#[test]
fn most_random_games_are_proved() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let is_proved = |_: &u32| {
        let game: Game =
            proptest::strategy::ValueTree::current(&games().new_tree(&mut runner).unwrap()).parse().unwrap();
        matches!(Question::new(&game, None, None, None).unwrap().answer(QUICK), Verdict::Proved(_))
    };
    assert!((0..60).filter(is_proved).count() >= 30);
}

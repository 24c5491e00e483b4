//! The checker against enumeration, and against claims that are false.

use proptest::prelude::*;
use proptest::sample::select;

use super::lemmas::Opaque;
use super::split::{Decision, decide};
use super::*;
use crate::game::expr::{Sequence, Term, Variable};
use crate::game::{Choice, Game};
use crate::limits::Limits;
use crate::prove::{Question, Verdict};
use crate::search::tests::seeded;

fn parse(text: &str) -> Condition {
    Condition::parse(text, &["x", "y", "z"].map(Variable::number)).unwrap()
}

fn budget() -> Budget {
    Budget::new(Limits::default())
}

/// `shapes` with one of `leaves` or of themselves in place of each `@`, and a small number for each `#`.
fn grown(leaves: BoxedStrategy<String>, shapes: &'static [&'static str], depth: u32) -> BoxedStrategy<String> {
    let grow = move |inner: BoxedStrategy<String>| {
        (select(shapes), [inner.clone(), inner], [2..12_i32, 2..12]).prop_map(|(shape, [a, b], [c, d])| {
            let numbered = shape.replacen('#', &c.to_string(), 1).replace('#', &d.to_string());
            numbered.replacen('@', &format!("({a})"), 1).replace('@', &format!("({b})"))
        })
    };
    leaves.prop_recursive(depth, 12, 2, grow).boxed()
}

fn linear_terms() -> BoxedStrategy<String> {
    const SHAPES: &[&str] = &[
        "@ + @",
        "@ - @",
        "#*@ - #*@",
        "#*@ + @",
        "@ % #",
        "@ % -#",
        "@ % (#/#)",
        "@/#",
        "@/-#",
        "floor(@/#)",
        "ceil(@/#)",
        "abs(@)",
        "min(@, @)",
        "max(@, @, #)",
        "-@",
        "@ + #",
    ];
    grown(select(&["x", "y", "z", "x", "y", "1", "7"][..]).prop_map(String::from).boxed(), SHAPES, 3)
}

fn conditions(terms: BoxedStrategy<String>, atoms: &'static [&'static str]) -> BoxedStrategy<String> {
    let atom = (select(atoms), terms.clone(), terms, 0..9_i32).prop_map(|(atom, a, b, number)| {
        atom.replace('A', &format!("({a})")).replace('B', &format!("({b})")).replace('#', &number.to_string())
    });
    grown(atom.boxed(), &["@ && @", "@ && @", "@ && !@", "@ || @"], 3)
}

const COMPARISONS: &[&str] =
    &["A == B", "A == #", "A != B", "A < B", "A >= B", "B <= A <= B + #", "A % 6 == #", "A % 4 != #"];
const FUNCTIONS: &[&str] = &[
    "prime(A)",
    "primepower(A)",
    "square(A)",
    "power(A, 2)",
    "power(A, 6)",
    "digit(x, A)",
    "A % 4 == #",
    "A % 15 == #",
    "A % 18 == #",
    "x * y == A",
    "x * x < A",
    "y^2 % 8 == #",
    "2^z > A",
    "x % y == #",
    "(x - z) % y == z % y",
    "x / y == A",
    "gcd(x, y) == #",
    "gcd(x, y - z, 12) > #",
    "digitsum(x) == A",
    "xor(x, y, z) == #",
    "xor(x, y) == z",
    "valuation(x, 3) == valuation(y, 3)",
    "2^valuation(x, 2) > 2^valuation(y, 2) + 2^valuation(z, 2)",
    "x % 2^valuation(y, 2) == 2^valuation(x, 2)",
];

fn cube(side: i64) -> impl Iterator<Item = [i64; 3]> {
    (-side..=side).flat_map(move |x| (-side..=side).flat_map(move |y| (-side..=side).map(move |z| [x, y, z])))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_decision_equals_enumeration(text in conditions(linear_terms(), COMPARISONS)) {
        let bounded = parse(&format!("({text}) && -5 <= x <= 5 && -5 <= y <= 5 && -5 <= z <= 5"));
        match decide(&[&bounded], 3, &mut budget()).expect("the budget is ample") {
            Decision::Impossible => prop_assert_eq!(cube(5).find(|values| bounded.holds(values).unwrap()), None),
            Decision::Possible(values) => prop_assert!(bounded.holds(&values.iter().map(|&value| value as i64).collect::<Vec<_>>()).unwrap()),
        }
    }

    #[test]
    fn narrow_slabs_without_bounds_are_decided_as_enumeration_does(rows in prop::collection::vec((-13..14, -13..14, -13..14, -30..30, 0..14), 2..5)) {
        let slab = |(a, b, c, low, room): &(i32, i32, i32, i32, i32)| parse(&format!("{low} <= {a}*x + {b}*y + {c}*z <= {low} + {room}"));
        let all = Condition::all(rows.iter().map(slab));
        match decide(&[&all], 3, &mut budget()).expect("the budget is ample") {
            Decision::Impossible => prop_assert_eq!(cube(9).find(|values| all.holds(values).unwrap()), None),
            Decision::Possible(values) => prop_assert!(all.holds(&values.iter().map(|&value| value as i64).collect::<Vec<_>>()).unwrap()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_instance_of_a_lemma_is_true(text in conditions(linear_terms(), FUNCTIONS), seen in [0..40_i64, 0..9, 0..9], far in prop::collection::vec([-30..700_i64, -9..70, -9..40], 150)) {
        let member = |first, times, plus, over, term: Term| Sequence::new(first, times, plus, over).unwrap().member(term);
        let rounded = member(1, 3, 2, 2, Term::Variable(0)).below(member(1, 3, 2, 2, Term::Variable(1)));
        let opaque = Opaque::of(&[parse(&text), rounded]);
        for instance in opaque.instances().into_iter().chain(opaque.values_at(&seen)) {
            let near = cube(3).map(|[x, y, z]| [x + seen[0], y + seen[1], z + seen[2]]).chain(cube(3).map(|[x, y, z]| [2 * x + 6, y + 3, z + 3]));
            for values in near.chain(far.iter().copied()) {
                prop_assert_ne!(instance.statement.holds(&values), Ok(false), "{} at {:?}: {:?}", instance.lemma, values, instance.statement);
            }
        }
    }

    #[test]
    fn nothing_that_has_a_solution_is_discharged(text in conditions(linear_terms(), FUNCTIONS)) {
        let bounded = parse(&format!("1 <= x <= 6 && 1 <= y <= 6 && 0 <= z <= 6 && ({text})"));
        match Checker::default().discharge(vec![Obligation::on(3, vec![bounded.clone()])], &mut Budget::new(Limits { steps: 30_000_000, ..Limits::default() })) {
            Ok(_) => prop_assert_eq!(cube(6).find(|values| bounded.holds(values) != Ok(false)), None),
            Err(Failure::Counterexample(values)) => prop_assert!(bounded.holds(&values).unwrap()),
            Err(Failure::Undecided) => {}
        }
    }
}

#[test]
fn overflow_and_a_spent_budget_decide_nothing() {
    let huge =
        parse("4000000000000000000*x + 3999999999999999999*y == 1 && 3000000000000000001*x*3 > y && x < 0 && y < 0");
    assert_eq!(decide(&[&huge], 3, &mut budget()), None);
    let impossible = parse("2*x == 2*y + 1");
    assert_eq!(decide(&[&impossible], 3, &mut budget()), Some(Decision::Impossible));
    assert_eq!(decide(&[&impossible], 3, &mut Budget::new(Limits { steps: 100, ..Limits::default() })), None);
}

#[test]
fn a_term_without_a_value_is_no_proof() {
    for text in ["x >= 0 && x / y == x / y + 1", "1 % x > 1 % x", "2^x < 2^x", "xor(x, 1) < xor(x, 1)"] {
        let outcome = Checker::default().discharge(vec![Obligation::on(3, vec![parse(text)])], &mut budget());
        assert_eq!(outcome.map(drop), Err(Failure::Undecided), "{text}");
    }
}

const PROVED: [&str; 8] = [
    "rule:t <= 5 && t != last",
    "misere:rule:t <= n/2 || t == 1",
    "rule:t == 1 || primepower(t)",
    "even:4",
    "partisan:sub:2,4 vs sub:1,3",
    "moves:n where n <= 100 -> n+t if t <= 10",
    "moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)",
    "moves:(a,b,c) -> (a-t,b,c); (a,b-t,c); (a,b,c-t)",
];

fn certified(notation: &str) -> (Relation, Claim) {
    let question = Question::new(&notation.parse::<Game>().unwrap(), None, None, None).unwrap();
    let Verdict::Proved(proved) = question.answer(Limits::default()) else { panic!("{notation} is not proved") };
    (proved.relation().clone(), proved.claim().clone())
}

fn is_accepted(relation: &Relation, claim: &Claim) -> bool {
    Checker::default().certify(relation, claim, &mut budget()).is_ok()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_formula_that_is_changed_at_one_number_is_rejected(notation in select(&PROVED[..]), digits in 0..18_u32, number in 1..50_i64) {
        let (relation, claim) = certified(notation);
        let far = if relation.domain.holds(&[101, 1, 1]).unwrap() { 10_i64.pow(digits) } else { 1 };
        let is_there = Term::Variable(0).equals(2 * number * (far / 10 + 1) - 1);
        let flipped = |condition: &Condition| !condition.clone().exactly_if(is_there.clone());
        let changed = Claim { losing: flipped(&claim.losing), statement: flipped(&claim.statement), ..claim.clone() };
        prop_assert!(!is_accepted(&relation, &changed));
        let changed = Claim { statement: flipped(&claim.statement), ..claim };
        prop_assert!(!is_accepted(&relation, &changed));
    }
}

#[test]
fn a_changed_rule_strategy_or_measure_is_rejected() {
    for notation in PROVED {
        let (relation, claim) = certified(notation);
        assert!(is_accepted(&relation, &claim), "{notation}");
        let mut passing = relation.clone();
        let stays = (0..relation.size()).map(Term::Variable).collect();
        passing.clauses.push(crate::game::Clause {
            choices: vec![Choice::take()],
            condition: Term::Variable(0).equals(77),
            result: stays,
        });
        let mut stuck = relation.clone();
        stuck
            .clauses
            .iter_mut()
            .for_each(|clause| clause.condition = clause.condition.clone() & Term::Variable(0).at_most(60));
        let reversed = Relation { stuck_wins: !relation.stuck_wins.clone(), ..relation.clone() };
        for changed in [passing, stuck, reversed] {
            assert!(!is_accepted(&changed, &claim), "{notation}: {changed:?}");
        }
        let careless =
            claim.strategy.iter().map(|play| StrategyMove { when: Condition::always(), ..play.clone() }).collect();
        let stray = claim.strategy.iter().map(|play| StrategyMove { clause: 99, ..play.clone() }).collect();
        for changed in [
            Claim { strategy: Vec::new(), ..claim.clone() },
            Claim { strategy: careless, ..claim.clone() },
            Claim { strategy: stray, ..claim.clone() },
            Claim { measure: Vec::new(), ..claim.clone() },
            Claim { measure: claim.measure.iter().map(|term| term.clone() - 1000).collect(), ..claim.clone() },
            Claim { scope: Term::Variable(0).at_most(50), ..claim.clone() },
            Claim { scope: Condition::never(), ..claim.clone() },
        ] {
            assert!(!is_accepted(&relation, &changed), "{notation}: {changed:?}");
        }
        assert_eq!(
            is_accepted(&relation, &Claim { escapes: Vec::new(), ..claim.clone() }),
            relation.stuck_wins.is_never(),
            "{notation}"
        );
    }
}

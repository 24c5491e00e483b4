//! Each method against a search that only evaluates the rules, on games drawn from the whole grammar.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{HeapRange, Mover};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..ProptestConfig::default()
    }
}

/// `shapes` with a small number in place of each `#`.
fn filled(shapes: &'static [&'static str]) -> impl Strategy<Value = String> + Clone {
    (select(shapes), [1..7, 1..7, 1..7]).prop_map(|(shape, numbers)| {
        numbers
            .iter()
            .cycle()
            .take(9)
            .fold(shape.to_owned(), |text, number: &i32| text.replacen('#', &number.to_string(), 1))
    })
}

/// A condition on `t` and the number `n`.
fn conditions(atoms: &'static [&'static str]) -> impl Strategy<Value = String> + Clone {
    let joins = select(&["A", "A", "A && B", "A || B", "A && !(B)", "A && (B || C)", "A && B || C"][..]);
    (joins, [filled(atoms), filled(atoms), filled(atoms)])
        .prop_map(|(join, [a, b, c])| join.replace('A', &a).replace('B', &b).replace('C', &c))
}

const ATOMS: &[&str] = &[
    "t <= #",
    "t <= #",
    "t == #",
    "t >= #",
    "t != #",
    "t <= n/#",
    "t < n",
    "# * t >= n",
    "t % 2 == 1",
    "t % 3 != 0",
    "(n - t) % # == 0",
    "n % # == 1",
    "n > # * #",
    "n % t == 0",
    "square(t)",
    "prime(t)",
    "power(t, 2)",
    "primepower(t)",
    "digit(t, n)",
    "t*t <= n",
    "t == digitsum(n)",
    "xor(t, n) < n",
    "valuation(t, 2) != 1",
    "gcd(t, n) == 1",
    "abs(n - 2*t) <= #",
    "# <= t <= # + 3",
];
const MEMORY: &[&str] = &[
    "t <= #",
    "t <= 3 && t != last",
    "t <= last + #",
    "first && t < n",
    "t <= 4 && t + last != #",
    "t <= 2*last",
    "first && t <= #",
];
const PAIR_MOVES: &[&str] = &[
    "(n-t,b)",
    "(n,b-t)",
    "(n-t,b)",
    "(n,b-t)",
    "(n-t,b-t)",
    "(n-#,b)",
    "(n-1,b-#)",
    "(n-2*t,b+t)",
    "(n+t,b-2*t)",
    "(n+t,b-t)",
    "(t,n-t)",
    "(t,b-t)",
    "(b,n-t)",
    "(n/2,b) if n > 0",
    "(floor(n/2),b) if n > 0",
    "(n-t,b) if t <= #",
    "(n,b-t) if t % 2 == 1",
    "(n-t,b) if n >= b",
    "(n-t*t,b)",
    "(n-t,b-u) for t >= 0, u >= 0 if 0 < t + u <= #",
    "(n-t,b-u) for t, u if abs(t - u) < #",
    "(n-u,b-t) for u >= 2 if u <= 2*t",
    "(n-t,b) for t if b > 0 && t % b == 0",
    "(n,b-t) if max(t, n) <= # + 2",
    "(t,u) for t, u if t + u == n && b > 0",
];
const TRIPLE_MOVES: &[&str] = &[
    "(n-t,b,c)",
    "(n,b-t,c)",
    "(n,b,c-t)",
    "(n+t,b-t,c)",
    "(n,b+t,c-t)",
    "(n-t,b-t,c-t)",
    "(n-1,b-1,c)",
    "(n,b-t,c-t) if t <= #",
    "(n,b,c-t) if c >= b",
];
const UPWARD: &[&str] = &[
    "moves:n where n <= 3# -> n+t if C",
    "moves:n -> n+t for t if n + t <= 4# && (C)",
    "moves:n where 1 <= n <= 5# -> n*t if 2 <= t <= 1 + #; n+#",
];
const DOMAINS: &[&str] =
    &["", "", "", " where n >= 1", " where b <= #", " where n != b", " where b >= n", " where n % 2 == 0 || b > #"];

/// Typed games on one number or a tuple. In a few, play can go round in a circle.
pub fn games() -> impl Strategy<Value = String> {
    let rule = || conditions(ATOMS).prop_map(|condition| format!("rule:{condition}"));
    let clauses = |moves| prop::collection::vec(filled(moves), 1..4).prop_map(|clauses| clauses.join("; "));
    let pair =
        || (filled(DOMAINS), clauses(PAIR_MOVES)).prop_map(|(domain, moves)| format!("moves:(n,b){domain} -> {moves}"));
    let game = prop_oneof![
        4 => rule(),
        1 => conditions(MEMORY).prop_map(|condition| format!("rule:{condition}")),
        1 => (filled(UPWARD), conditions(ATOMS)).prop_map(|(game, condition)| game.replace('C', &condition)),
        1 => (conditions(ATOMS), 2..5).prop_map(|(condition, divisor)| format!("heaps:n -> n-t if {condition}; n/{divisor}")),
        5 => pair(),
        2 => (filled(DOMAINS), clauses(TRIPLE_MOVES)).prop_map(|(domain, moves)| format!("moves:(n,b,c){domain} -> {moves}")),
        1 => (rule(), rule()).prop_map(|(first, second)| format!("partisan:{first} vs {second}")),
        1 => (filled(&["sub:#,#", "take:#", "0.3#", "rule:t <= 3 && t != last"]), filled(&["sub:#,#,#", "nim"])).prop_map(|(first, second)| format!("partisan:{first} vs {second}").replace("0.34", "0.12").replace("0.35", "0.21").replace("0.36", "0.03")),
        1 => (pair(), pair()).prop_map(|(first, second)| format!("partisan:{first} vs {second}")),
    ];
    (select(&["", "", "misere:"][..]), game).prop_map(|(prefix, game)| format!("{prefix}{game}"))
}

/// Tries every value of every choice on the rules as they were parsed.
pub struct Reference {
    pub relation: Relation,
    /// `None` while a state is on the line of play.
    values: HashMap<Vec<i64>, Option<(bool, u32)>>,
}

impl Reference {
    pub fn new(game: &Game) -> Self {
        Self { relation: game.relation().unwrap(), values: HashMap::new() }
    }

    pub fn options(&self, state: &[i64]) -> BTreeSet<Vec<i64>> {
        let reach = 2 + state.iter().sum::<i64>().max(self.relation.largest_number() as i64);
        let mut found = BTreeSet::new();
        for clause in &self.relation.clauses {
            let requirement = self.relation.requirement(clause);
            let mut all = vec![state.to_vec()];
            for _ in &clause.choices {
                all = all
                    .iter()
                    .flat_map(|values| (0..=reach).map(move |choice| [values.as_slice(), &[choice]].concat()))
                    .collect();
            }
            for values in all.iter().filter(|values| requirement.holds(values).unwrap()) {
                found
                    .insert(clause.result.iter().map(|term| term.value(values).unwrap().as_whole().unwrap()).collect());
            }
        }
        found
    }

    /// Whether the mover wins, and the rank; `None` if play can go round in a circle.
    pub fn value(&mut self, state: &[i64]) -> Option<(bool, u32)> {
        if let Some(&known) = self.values.get(state) {
            return known;
        }
        self.values.insert(state.to_vec(), None);
        let reached: Vec<(bool, u32)> =
            self.options(state).iter().map(|next| self.value(next)).collect::<Option<_>>()?;
        let wins = reached.iter().any(|(wins, _)| !wins)
            || reached.is_empty() && self.relation.stuck_wins.holds(state).unwrap();
        let rank = (0..).find(|rank| reached.iter().all(|(_, other)| other != rank))?;
        self.values.insert(state.to_vec(), Some((wins, rank)));
        Some((wins, rank))
    }
}

/// The small starts of `game`, for each player who may be to move.
pub fn starts(game: &Game) -> Vec<Position> {
    let last = [45, 8, 4][game.dimension() - 1];
    let movers = game.mover.map_or(vec![None], |_| Mover::ALL.iter().copied().map(Some).collect());
    let starts = game.starts(HeapRange { first: 0, last }, game.dimension());
    starts.flat_map(|start| movers.iter().map(move |&mover| Position { mover, ..start.clone() })).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_method_agrees_with_the_rules(notation in games()) {
        let game: Game = notation.parse().unwrap();
        prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
        let (mut reference, mut plain, mut dense) = (Reference::new(&game), Search::new(&game), Dense::new(&game));
        let budget = &mut Budget::new(Limits::default());
        for position in starts(&game) {
            let state = reference.relation.state(&position);
            let listed = game.first_moves(&position, usize::MAX, budget).unwrap();
            let listed: Vec<Vec<i64>> = listed.iter().map(|next| reference.relation.state(&next.to)).collect();
            prop_assert_eq!(listed.len(), reference.options(&state).len(), "{:?}", state);
            prop_assert_eq!(BTreeSet::from_iter(listed), reference.options(&state), "{:?}", state);
            let Some((wins, rank)) = reference.value(&state) else {
                prop_assert!(plain.value(&position, budget).unwrap_err().message().contains("circle"));
                prop_assert!(dense.is_none());
                break;
            };
            prop_assert_eq!(plain.value(&position, budget).unwrap(), if game.has_ranks() { rank } else { wins.into() }, "{:?}", state);
            if let Some(dense) = &mut dense && let Ok(sieved) = dense.wins(&state, budget) {
                prop_assert_eq!(sieved, wins, "{:?}", state);
                prop_assert_eq!(dense.rank(&state, budget).unwrap(), Some(rank), "{:?}", state);
            }
        }
    }
}

#[test]
fn linear_games_get_the_sieve() {
    for (notation, heaps) in [
        ("rule:square(t)", &[900][..]),
        ("moves:n where n <= 100 -> n+t if t <= 10", &[0]),
        ("moves:n -> n+t if n <= 2024 && t < n && n % t == 0", &[2]),
        ("moves:n -> n-1; floor(n/2) if n > 0", &[90]),
        ("moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)", &[30, 40]),
        ("moves:(a,b) where a >= 1 && b >= 1 -> (t,a-t); (t,b-t)", &[30, 40]),
        ("moves:(a,b,c) -> (a-t,b,c); (a+t,b-t,c); (a,b+t,c-t)", &[5, 6, 7]),
        ("partisan:sub:2,4 vs sub:1,3", &[50]),
    ] {
        let game: Game = notation.parse().unwrap();
        let mut dense = Dense::new(&game).expect(notation);
        let state = dense.state(&game.start(heaps));
        let wins = dense.wins(&state, &mut Budget::new(Limits::default())).expect(notation);
        assert_eq!(
            wins,
            Search::new(&game).value(&game.start(heaps), &mut Budget::new(Limits::default())).unwrap() != 0
        );
    }
}

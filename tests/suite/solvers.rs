//! Every solver against the exhaustive search.

use nimpress::{Game, Outcome};
use proptest::prelude::*;

use crate::oracle::{Moves, Oracle, State, compare, heaps, octal, sorted, strip, sum, taking, tuples};
use crate::support::{rows, run, seeded};

fn some_heaps() -> Vec<State> {
    [tuples(1, 16), tuples(2, 6), tuples(3, 3), vec![vec![4, 5, 2], vec![7, 1, 6]]].concat()
}

fn is_prime(number: u64) -> bool {
    (1..=number).filter(|divisor| number.is_multiple_of(*divisor)).count() == 2
}

#[test]
fn named_heap_games_agree_with_exhaustive_search() {
    let splits = |n: u64| (1..n).map(move |left| vec![left, n - left]);
    let check = |notation: &str, moves: &dyn Fn() -> Moves| compare(notation, moves, &some_heaps(), heaps);
    for m in 1..=5 {
        check(&format!("take:{m}"), &|| taking(move |_, t| t <= m));
        check(&format!("kayles:{m}"), &|| {
            sum(move |n| (1..=m.min(n)).flat_map(|t| (0..=n - t).map(move |left| vec![left, n - t - left])).collect())
        });
    }
    check("nim", &|| taking(|_, _| true));
    check("sub:squares", &|| taking(|_, t| (1..=t).any(|root| root * root == t)));
    check("sub:primes", &|| taking(|_, t| is_prime(t)));
    check("sub:powers2", &|| taking(|_, t| t.count_ones() == 1));
    check("grundy", &|| sum(move |n| splits(n).filter(|parts| parts[0] != parts[1]).collect()));
    check("lasker", &|| sum(move |n| splits(n).chain((0..n).map(|rest| vec![rest])).collect()));
    check("dawson-chess", &|| octal(vec![0, 1, 3, 7]));
    check("dawson-kayles", &|| octal(vec![0, 0, 7]));
    check("officers", &|| octal(vec![0, 6]));
}

#[test]
fn wythoff_agrees_with_exhaustive_search() {
    let moves = |s: &[u64]| {
        let smaller = tuples(2, s[0].max(s[1])).into_iter().filter(|to| to[0] <= s[0] && to[1] <= s[1] && to != s);
        smaller.filter(|to| to[0] == s[0] || to[1] == s[1] || s[0] - to[0] == s[1] - to[1]).collect()
    };
    compare("wythoff", || Box::new(moves), &tuples(2, 22), <[u64]>::to_vec);
}

#[test]
fn wythoff_is_exact_where_floating_point_is_not() {
    // Consecutive Fibonacci numbers are a lost pair at every other step, and miss one by 1 in between.
    let game: Game = "wythoff".parse().unwrap();
    let (mut a, mut b) = (1, 2);
    while a + 2 * b < 10_u64.pow(18) {
        assert_eq!(game.solve(&[a, b]).unwrap().outcome, Outcome::Loss);
        assert!(game.solve(&[a, b + 1]).unwrap().winning_moves.contains(&vec![a, b]));
        (a, b) = (a + b, a + 2 * b);
    }
}

#[test]
fn strips_agree_with_exhaustive_search() {
    let positions: Vec<State> =
        (1..256_u64).map(|set| (0..8).filter(|bit| set >> bit & 1 == 1).map(|bit| bit * 5 % 11).collect()).collect();
    compare("slide", || strip(false), &positions, sorted);
    compare("welter", || strip(true), &positions, sorted);
}

#[test]
fn parity_games_agree_with_exhaustive_search() {
    for (name, goal) in [("odd", 1), ("even", 0)] {
        let table = rows(&format!("table {name}:{{1..9}} --heaps 0..300"));
        assert_eq!(table.len(), 9 * 301 * 2);
        for (m, table) in (1..).zip(table.chunks(602)) {
            let mut oracle = Oracle::parity(m, goal);
            for row in table {
                let (n, own) = (row["n"].parse::<u64>().unwrap(), u64::from(row["holds"] == "odd"));
                let state = [n, own, (n + own + 1) % 2];
                let takes: Vec<String> =
                    oracle.winning(&state).iter().rev().map(|next| (n - next[0]).to_string()).collect();
                assert_eq!(
                    (row["outcome"] == "win", &row["winning_moves"]),
                    (oracle.wins(&state), &takes.join("|")),
                    "{row:?}"
                );
            }
        }
    }
}

type Test = fn(u64, u64, u64) -> bool;

/// Conditions on n, t and last, each as notation and as code. The last four have a memory.
const ATOMS: [(&str, Test); 16] = [
    ("t <= n/2", |n, t, _| 2 * t <= n),
    ("t < n/3", |n, t, _| 3 * t < n),
    ("t = 1", |_, t, _| t == 1),
    ("2 ≤ t ≤ 4", |_, t, _| (2..=4).contains(&t)),
    ("n % t == 0", |n, t, _| n % t == 0),
    ("(t - n) % 3 == 1", |n, t, _| (n - t) % 3 == 2),
    ("prime(n - t)", |n, t, _| is_prime(n - t)),
    ("square(t) or power(t, 3)", |_, t, _| t.isqrt().pow(2) == t || [3, 27].contains(&t)),
    ("gcd(n, t) != 1", |n, t, _| (2..=t).any(|d| n % d == 0 && t % d == 0)),
    ("t^2 > n", |n, t, _| t * t > n),
    ("abs(n - 2*t) < max(3, floor(n/4))", |n, t, _| n.abs_diff(2 * t) < 3.max(n / 4)),
    ("-t + ceil(n/3) >= min(2, n)", |n, t, _| n.div_ceil(3) >= t + n.min(2)),
    ("first", |_, _, last| last == 0),
    ("t <= 2*last", |_, t, last| t <= 2 * last),
    ("t != last", |_, t, last| t != last),
    ("last % t == 0", |_, t, last| last % t == 0),
];

/// `A && !B || C` from three atoms.
fn rule([a, b, c]: [usize; 3]) -> (String, impl Fn(u64, u64, u64) -> bool + Copy) {
    let notation = format!("rule:({}) && !({}) || {}", ATOMS[a].0, ATOMS[b].0, ATOMS[c].0);
    (notation, move |n, t, last| ATOMS[a].1(n, t, last) && !ATOMS[b].1(n, t, last) || ATOMS[c].1(n, t, last))
}

fn compare_with_memory(notation: &str, is_legal: impl Fn(u64, u64, u64) -> bool + Copy + 'static) {
    for prefix in ["", "misere:"] {
        let moves =
            move |s: &[u64]| (1..=s[0]).filter(|&t| is_legal(s[0], t, s[1])).map(|t| vec![s[0] - t, t]).collect();
        let mut oracle = Oracle::new(Box::new(moves), !prefix.is_empty());
        let game: Game = format!("{prefix}{notation}").parse().unwrap();
        for n in 0..=60 {
            let answer = game.solve(&[n]).unwrap();
            let expected: Vec<State> = oracle.winning(&[n, 0]).iter().rev().map(|next| vec![next[0]]).collect();
            assert_eq!(
                (answer.outcome == Outcome::Win, answer.winning_moves),
                (oracle.wins(&[n, 0]), expected),
                "{game} {n}"
            );
        }
        let later = run(&format!("solve '{game}' 33 --last 3 --format json")).json();
        assert_eq!(later["winning_moves"].as_array().unwrap().len(), oracle.winning(&[33, 3]).len(), "{game}");
    }
}

#[test]
fn fibonacci_agrees_with_exhaustive_search() {
    compare_with_memory("fibonacci", |n, t, last| last == 0 && t < n || t <= 2 * last);
}

#[test]
fn a_proved_period_lists_the_same_splits_as_computing_every_heap() {
    // Far beyond the proof, so the splits come from the period; the ranks to compare with are plain.
    let mut ranks = vec![0];
    for n in 1..=700_usize {
        let reached: Vec<usize> = (1..=n.min(2))
            .flat_map(|t| (0..=n - t).map(move |left| (left, n - t - left)))
            .map(|(a, b)| ranks[a] ^ ranks[b])
            .collect();
        ranks.push((0..).find(|rank| !reached.contains(rank)).unwrap());
    }
    for n in 690..=700 {
        let expected = (1..=2)
            .flat_map(|t| (0..=(n - t) / 2).map(move |left| (left, n - t - left)))
            .filter(|&(a, b)| ranks[a] ^ ranks[b] == 3);
        let answer = run(&format!("solve kayles {n} 3 --max-moves 5000 --format json")).json();
        let moves = answer["winning_moves"].as_array().unwrap();
        assert_eq!(moves.iter().filter(|next| next["to"][0] != n).count(), expected.count());
    }
}

#[test]
fn counts_agree_with_solving_each_position() {
    for notation in ["nim", "misere:nim", "kayles", "misere:kayles", "misere:sub:2,3", "welter", "misere:0.31"] {
        let game: Game = notation.parse().unwrap();
        for (size, unordered) in [(2, false), (3, false), (3, true), (4, true)] {
            let positions = tuples(size, 5).into_iter().filter(|p| !p.contains(&0) && (!unordered || p.is_sorted()));
            let outcomes: Vec<Outcome> = positions.filter_map(|p| Some(game.solve(&p).ok()?.outcome)).collect();
            let flag = if unordered { "--unordered" } else { "" };
            let count = run(&format!("count {notation} --heaps 1..5 --heap-count {size} {flag} --format json")).json();
            let losses = outcomes.iter().filter(|&&outcome| outcome == Outcome::Loss).count();
            assert_eq!(
                (&count["wins"], &count["losses"]),
                (&(outcomes.len() - losses).into(), &losses.into()),
                "{notation} {size}"
            );
        }
    }
}

#[test]
fn counts_are_exact_at_any_size() {
    let count = |arguments: &str| run(&format!("count {arguments} --format json")).succeeds();
    // Among heaps below a power of two, the others fix the last one: 2^(16·5) are lost.
    assert!(count("nim --heaps 0..65535 --heap-count 6").contains(&format!("\"losses\":{}}}", 1_u128 << 80)));
    assert!(count("sub:1,4 --heaps 1..1000000000000000000").contains("\"losses\":400000000000000000}"));
    assert!(count("odd:3 --heaps 0..799999999999").contains("\"wins\":300000000000,\"losses\":100000000000}"));
    assert!(count("wythoff --heaps 0..7 --unordered").contains("\"wins\":32,\"losses\":4}"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_sets_agree_with_exhaustive_search(takes in prop::collection::vec(1_u64..10, 1..5)) {
        let notation = format!("sub:{}", takes.iter().map(u64::to_string).collect::<Vec<_>>().join(","));
        let moves = || { let takes = takes.clone(); taking(move |_, t| takes.contains(&t)) };
        compare(&notation, moves, &[some_heaps(), vec![vec![300], vec![19, 23], vec![9, 11, 14]]].concat(), heaps);
    }

    #[test]
    fn random_codes_agree_with_exhaustive_search(lead in prop::sample::select(vec![0_u8, 0, 4]), places in prop::collection::vec(0_u8..8, 1..5)) {
        let notation = format!("{lead}.{}", places.iter().map(u8::to_string).collect::<String>());
        compare(&notation, || octal([vec![lead], places.clone()].concat()), &some_heaps(), heaps);
    }

    #[test]
    fn random_rules_agree_with_exhaustive_search(atoms in [0..12_usize, 0..12, 0..12]) {
        let (notation, is_legal) = rule(atoms);
        compare(&notation, || taking(move |n, t| is_legal(n, t, 0)), &[tuples(1, 70), tuples(2, 6)].concat(), heaps);
    }

    #[test]
    fn random_rules_with_a_memory_agree_with_exhaustive_search(a in 0..16_usize, b in 0..16_usize, c in 12..16_usize, turn in 0..3_usize) {
        let mut atoms = [a, b, c];
        atoms.rotate_left(turn);
        let (notation, is_legal) = rule(atoms);
        compare_with_memory(&notation, is_legal);
    }

    #[test]
    fn random_tuple_games_agree_with_exhaustive_search(clauses in prop::collection::vec((1..4_i64, 0..3_i64, any::<[bool; 3]>()), 1..4)) {
        // One number loses more than the other gains, so play ends.
        let text = |&(loss, gain, [uses_t, is_mirrored, is_guarded]): &(i64, i64, [bool; 3])| {
            let (t, gain) = (if uses_t { "*t" } else { "" }, gain.min(loss) - 1);
            let result = if is_mirrored { format!("(a+{gain}{t}, b-{loss}{t})") } else { format!("(a-{loss}{t}, b+{gain}{t})") };
            result + if is_guarded { " if a >= b" } else { "" }
        };
        let notation = format!("moves:(a,b) -> {}", clauses.iter().map(text).collect::<Vec<_>>().join("; "));
        let moves = || -> Moves {
            let clauses = clauses.clone();
            Box::new(move |s| {
                let mut results = Vec::new();
                for &(loss, gain, [uses_t, is_mirrored, _]) in clauses.iter().filter(|clause| !clause.2[2] || s[0] >= s[1]) {
                    for t in 1..=if uses_t { 100 } else { 1 } {
                        let mut change = [-loss * t, (gain.min(loss) - 1) * t];
                        change.rotate_left(usize::from(is_mirrored));
                        results.extend(s[0].checked_add_signed(change[0]).zip(s[1].checked_add_signed(change[1])).map(|(a, b)| vec![a, b]));
                    }
                }
                results
            })
        };
        compare(&notation, moves, &[tuples(2, 5), vec![vec![31, 7]]].concat(), <[u64]>::to_vec);
    }
}

//! What a page says is read back, and compared with exhaustive search.

use proptest::prelude::*;
use regex_lite::Regex;

use crate::oracle::{Moves, Oracle, taking, tuples};
use crate::support::{Desk, seeded};

fn page(report: &str, game: &str, start: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("build {report} --format text --set 'game={game}' {start}")).succeeds();
    desk.read(&format!("output/en/{report}/{report}.txt")).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The numbers of a list, with each "a, b, …, z" filled in.
fn numbers(list: &str) -> Vec<u64> {
    let (mut found, mut before) = (Vec::<u64>::new(), "");
    for word in list.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()) {
        match (word.parse::<u64>(), found.as_slice(), before) {
            (Ok(next), &[.., a, b], "…") => found.extend((2 * b - a..next).step_by((b - a) as usize)),
            (Ok(next), &[.., b], "to") => found.extend(b + 1..next),
            _ => {}
        }
        found.extend(word.parse::<u64>());
        before = word;
    }
    found
}

/// The groups of each match of `pattern`, in which `#` is a number and `@` a list.
fn said(page: &str, pattern: &str) -> Vec<Vec<Vec<u64>>> {
    let pattern = pattern.replace('#', r"(\d+)").replace('@', r"((?:[\d(), …]|and |or |to )+)");
    let all = Regex::new(&pattern).unwrap();
    all.captures_iter(page)
        .map(|groups| groups.iter().skip(1).map(|group| numbers(group.map_or("", |group| group.as_str()))).collect())
        .collect()
}

/// Checks every sentence about single heaps, and returns how many there were.
fn check_heaps(page: &str, start: u64, moves: impl Fn() -> Moves, misere: bool) -> usize {
    const FAR: u64 = 2600;
    let mut oracle = Oracle::new(moves(), misere);
    let lost: Vec<u64> = (0..=FAR).filter(|&n| !oracle.wins(&crate::oracle::heaps(&[n]))).collect();
    let within =
        |first: u64, last: u64| lost.iter().copied().filter(|n| (first..=last).contains(n)).collect::<Vec<_>>();
    let takes_to = |wanted: &dyn Fn(u64) -> bool| {
        let left = moves()(&[start]).into_iter().map(|heaps| heaps.iter().sum::<u64>());
        left.filter(|&left| wanted(left)).map(|left| start - left).collect::<Vec<_>>()
    };
    let mut count = 0;
    let mut each = |pattern: &str, check: &dyn Fn(&[Vec<u64>]) -> bool| {
        for groups in said(page, pattern) {
            assert!(check(&groups), "{pattern}: {groups:?} in\n{page}");
            count += 1;
        }
    };
    let follows = |first: u64, last: u64, residues: &[u64], period: u64| {
        within(first, last) == (first..=last.min(FAR)).filter(|n| residues.contains(&(n % period))).collect::<Vec<_>>()
    };
    each("must first take @ stones", &|g| g[0] == takes_to(&|left| lost.contains(&left)));
    each(r"Answer\. Anna wins", &|_| !lost.contains(&start));
    each("Ben wins, whatever", &|_| lost.contains(&start));

    each("(?:begin is to|Anna may also|Anna may|must first) (?:take|subtract) @", &|g| {
        g[0].iter().all(|take| lost.contains(&(start - take)))
    });
    each("Anna may also (?:take|subtract) @", &|g| g[0].len() + 1 == takes_to(&|left| lost.contains(&left)).len());
    each(r"(?:From|At) #(?: stones)?, for example, one may (?:take|choose) (?:a whole number from )?@", &|g| {
        g[1] == moves()(&[g[0][0]]).into_iter().map(|heaps| g[0][0] - heaps.iter().sum::<u64>()).collect::<Vec<_>>()
    });
    each("[Aa]t @ (?:no move is left|every move leads to a number at which|one loses again)", &|g| {
        g[0].iter().all(|n| lost.contains(n))
    });
    each("At @ (?:one wins|the game is over)", &|g| g[0].iter().all(|n| !lost.contains(n)));
    each("(?:also loses at|one wins by moving to|and moves to) @", &|g| g[0].iter().all(|n| lost.contains(n)));
    each("(?:Anna|Ben) faces @ in turn", &|g| g[0].iter().all(|n| lost.contains(n)));
    each("(?:finds that the player to move loses at|first leaves|first moves to) @", &|g| {
        g[0].iter().all(|n| lost.contains(n))
    });
    each("has fallen from # to exactly #", &|g| (g[0][0], g[1][0]) == (start, 0));
    each("first takes all the stones", &|_| takes_to(&|left| left == 0) == [start]);
    each("always (?:leaves|moves to) a number with remainder @ on division by #", &|g| {
        (start.min(60)..start).filter(|n| g[0].contains(&(n % g[1][0]))).all(|n| lost.contains(&n))
    });
    each(
        r"from # on, the table repeats with period \d+\. .{0,60} facing a number with remainder @ on division by #",
        &|g| follows(g[0][0], FAR, &g[1], g[2][0]),
    );
    each("Among the starts up to #, the player to move loses exactly at @", &|g| g[1] == within(0, g[0][0]));
    each("the lost starts begin with @", &|g| lost.starts_with(&g[0]));
    each("loses only at n = @", &|g| lost == g[0]);
    let residues = "The player to move loses exactly when n leaves remainder @ on division by #";
    each(&format!(r"any start n from # to #\. {residues}"), &|g| follows(g[0][0], g[1][0], &g[2], g[3][0]));
    each(&format!(r"heap of size n ≥ #\. {residues}"), &|g| follows(g[0][0], FAR, &g[1], g[2][0]));
    each(&format!(r"size of the heap\. {residues}"), &|g| follows(0, FAR, &g[0], g[1][0]));
    let between = r"any start n from # to #\. The player to move loses exactly when n is";
    each(&format!("{between} a multiple of #"), &|g| follows(g[0][0], g[1][0], &[0], g[2][0]));
    each(&format!("{between} even"), &|g| follows(g[0][0], g[1][0], &[0], 2));
    each(&format!("{between} odd"), &|g| follows(g[0][0], g[1][0], &[1], 2));
    each(r"any start n from # to #\. The player to move always wins", &|g| within(g[0][0], g[1][0]).is_empty());
    let claim = "(?:With n stones in the heap|At a number n), the player to move loses exactly when n";
    each(&format!(r"Claim\. {claim} is a multiple of #\."), &|g| follows(0, FAR, &[0], g[0][0]));
    each(&format!(r"Claim\. {claim} leaves remainder @ on division by #\."), &|g| follows(0, FAR, &g[0], g[1][0]));
    each("These are the numbers @", &|g| lost.starts_with(&g[0]) || g[0].starts_with(&lost));
    each("Below #, that player loses exactly at @", &|g| g[1] == within(0, g[0][0] - 1));
    each("Below #, that player never loses", &|g| within(0, g[0][0] - 1).is_empty());
    each("(?:checked up to|All starts up to) n = #", &|g| g[0][0] >= start || page.contains("lies beyond that"));
    each("A number line from # to #. Lost: @ ?]", &|g| g[2] == within(g[0][0], g[1][0]));
    each("so n = # has the same outcome as n = #", &|g| lost.contains(&g[0][0]) == lost.contains(&g[1][0]));
    count
}

type Legal = fn(u64, u64, u64) -> bool;

/// Rules with a number `k`, and the same as code.
const RULES: [(&str, Legal); 8] = [
    ("t <= k", |_, t, k| t <= k),
    ("t == k", |_, t, k| t == k),
    ("t == 3*k", |_, t, k| t == 3 * k),
    ("k*t <= n && t % 2 == 0 && t < 60", |n, t, k| k * t <= n && t % 2 == 0 && t < 60),
    ("square(t)", |_, t, _| t.isqrt().pow(2) == t),
    ("t == n % k", |n, t, k| t == n % k),
    ("t == digitsum(n)", |n, t, _| t == n % 10 + n / 10 % 10 + n / 100 % 10 + n / 1000),
    ("t < n && n % t == 0 && t > k", |n, t, k| t < n && n % t == 0 && t > k),
];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_page_on_a_rule_says_only_what_is_so(parts in [(0..RULES.len(), 2..7_u64), (0..RULES.len(), 2..7_u64)], misere: bool, start in 1..2600_u64) {
        let rule = parts.map(|(index, k)| RULES[index].0.replace('k', &k.to_string())).join(" || ");
        let page = page("solution", &format!("{}rule:{rule}", if misere { "misere:" } else { "" }), &format!("--set start={start}"));
        let moves = || taking(move |n, t| parts.iter().any(|&(index, k)| RULES[index].1(n, t, k)));
        prop_assert!(check_heaps(&page, start, moves, misere) >= 2, "{}", page);
    }

    #[test]
    fn a_page_on_a_set_says_only_what_is_so(takes in [1..14_u64, 1..14_u64, 1..30_u64], start in 1..2600_u64) {
        let page = page("solution", &format!("sub:{},{},{}", takes[0], takes[1], takes[2]), &format!("--set start={start}"));
        prop_assert!(check_heaps(&page, start, || taking(move |_, t| takes.contains(&t)), false) >= 2, "{}", page);
    }

    #[test]
    fn a_summary_says_any_only_of_a_sweep_without_gaps(first in 2..9_u64, step in 1..5_u64) {
        let table = crate::support::run(&format!("table take:{{{first}..{}..{step}}} --kind summary", first + 6 * step)).succeeds();
        prop_assert_eq!(table.contains("\nany "), step == 1);
        let sweep: Vec<u64> = (0..7).map(|index| first + index * step).collect();
        match step {
            1 | 2 => prop_assert_eq!(&said(&table, "proved for m ≥ #")[0][0], &[first]),
            _ => prop_assert_eq!(&said(&table, "checked for m = @")[0][0], &sweep),
        }
    }
}

#[test]
fn a_list_of_lost_pairs_is_whole() {
    for (a, b) in (1..4).flat_map(|a| (1..4).map(move |b| (a, b))) {
        let (desk, game) = (Desk::new(), format!("moves:(a,b) -> (a-t*t,b); (a,b-t*t); (a-{a}*t,b-{b}*t)"));
        desk.build(&format!("{{{{ pattern(game='{game}', position=[100, 120]) }}}}"), "--format text").succeeds();
        let page = desk.read("output/en/page/page.txt").split_whitespace().collect::<Vec<_>>().join(" ");
        let moves: Moves = Box::new(move |s| {
            let steps = (1..=12).flat_map(|t| [[t * t, 0], [0, t * t], [a * t, b * t]]);
            steps.filter_map(|step| Some(vec![s[0].checked_sub(step[0])?, s[1].checked_sub(step[1])?])).collect()
        });
        let (mut oracle, groups) =
            (Oracle::new(moves, false), said(&page, "add up to at most #, the lost ones are @").remove(0));
        let lost = tuples(2, 12).into_iter().filter(|pair| pair[0] + pair[1] <= groups[0][0] && !oracle.wins(pair));
        let listed = groups[1].chunks(2).map(<[u64]>::to_vec);
        assert_eq!(listed.collect::<std::collections::BTreeSet<_>>(), lost.collect());
        assert!(page.contains("The start (100, 120) lies beyond that"), "{page}");
    }
}

#[test]
fn pages_that_once_said_too_much_are_true() {
    assert!(!page("solution", "misere:grundy", "").contains("winning moves repeat"));
    let parity = page("solution", "rule:t % 2 == 0 && t <= n/2 || t % 2 == 1 && t >= n/2", "--set start=1021");
    assert!(parity.contains("2, 4, …, 510 or 511, 513, …, 1021"), "{parity}");
    let stairs = page("solution", "moves:(a,b,c) -> (a-t*t,b,c); (a+t,b-t,c); (a,b+t,c-t*t)", "--set start=30,20,25");
    assert!(stairs.contains("found by computer") && !stairs.contains("exactly"), "{stairs}");
    let counting = page("handout", "moves:n where n <= 100 -> n+t if t <= 10", "");
    assert!(counting.contains("Total 100 99 98") && counting.contains("W or L? L W"), "{counting}");
    let desk = Desk::new();
    desk.run("build solution --set game=kayles --set start=2024").succeeds();
    assert!(desk.read("output/en/solution/solution.html").contains("From 2024, the game is too large to play here"));
}

#[test]
fn no_page_is_refused_for_the_sake_of_an_example() {
    let doubling = "moves:n -> n*t if n < 1000 && 2 <= t <= 9";
    assert!(page("solution", doubling, "--set start=1").contains("Anna wins"));
    assert!(page("solution", "sub:40,50", "--set start=2024").contains("must first take 40 stones"));
    for game in [
        doubling,
        "sub:40",
        "sub:500,700",
        "rule:n > 3 && t % (n - 7) == 0 || t == 1",
        "moves:(a,b) where a >= 50 -> (a-1,b); (a,b-t)",
    ] {
        assert!(page("handout", game, "").contains("Play first"), "{game}");
    }
}

#[test]
fn only_growing_numbers_are_suspected_of_never_ending() {
    let too_long = |game: &str| {
        crate::support::run(&format!("solve '{game}' 900 900 --max-steps 100000")).ends(2, &["--max-steps"]).stderr
    };
    assert!(!too_long("moves:(a,b) -> (a-t*t,b); (a,b-t*t)").contains("never end"));
    assert!(crate::support::run("solve 'moves:n -> n+1' 1").ends(2, &["may never end"]).stdout.is_empty());
}

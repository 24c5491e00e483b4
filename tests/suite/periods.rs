//! "Proved" means proved.

use nimpress::{Game, Period};
use proptest::prelude::*;

use crate::support::{Desk, cells, rows, run, seeded};

fn period(notation: &str, limit: u64) -> Period {
    notation.parse::<Game>().unwrap().period(limit).unwrap()
}

/// Ranks by the definition, or in misère play (of a game without splits) 1 for a win.
fn values(digits: &[u8], misere: bool, last: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for n in 0..=last {
        let mut reached = Vec::new();
        for (rest, digit) in (0..=n).rev().zip(digits) {
            reached.extend((digit & 1 != 0 && rest == 0).then(|| values[0]));
            reached.extend((digit & 2 != 0 && rest > 0).then(|| values[rest]));
            reached.extend((1..=rest / 2).filter(|_| digit & 4 != 0).map(|left| values[left] ^ values[rest - left]));
        }
        let mex = (0..).find(|value| !reached.contains(value)).unwrap();
        values.push(if misere { usize::from(reached.is_empty() || mex > 0) } else { mex });
    }
    values
}

/// A proved period holds ten times further out than its proof looked, and is the least one.
fn assert_lasting(notation: &str, digits: &[u8]) {
    let Period::Proved { preperiod, period } = period(notation, 400) else { return };
    let (start, period) = (preperiod as usize, period as usize);
    let values = values(digits, notation.starts_with("misere"), 10 * (2 * start + 2 * period + digits.len() + 2));
    let repeats = |from: usize, shift: usize| values[from + shift..] == values[from..values.len() - shift];
    assert!(repeats(start, period), "{notation}");
    assert!(start == 0 || !repeats(start - 1, period), "{notation}");
    assert!(!(1..period).any(|shorter| repeats(start, shorter)), "{notation}");
}

#[test]
fn a_dozen_published_periods_come_out_proved() {
    // From Winning Ways and from Achim Flammenkamp, as listed by Tomek Czajka (github.com/tczajka/octal-games).
    let published = [
        ("0.4", 54, 34),
        ("4.0", 1, 2),
        ("0.17", 33, 34),
        ("0.44", 143, 24),
        ("0.77", 71, 12),
        ("0.055", 259, 148),
        ("4.005", 31, 79),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.356", 7315, 142),
        ("0.644", 3256, 442),
        ("0.165", 5181, 1550),
        ("0.127", 46578, 4),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
    ];
    for (code, preperiod, length) in published {
        assert_eq!(period(code, 700_000), Period::Proved { preperiod, period: length }, "{code}");
    }
}

#[test]
fn a_proof_is_found_exactly_when_it_fits_below_the_limit() {
    for (notation, needed) in
        [("kayles", 2 * 71 + 2 * 12 + 2 - 1), ("sub:1,4,10", 16 + 11 + 10 - 1), ("odd:3", 8 + 3 - 1)]
    {
        assert!(matches!(period(notation, needed), Period::Proved { .. }), "{notation}");
        assert!(!matches!(period(notation, needed - 1), Period::Proved { .. }), "{notation}");
    }
}

#[test]
fn early_zeros_are_no_period() {
    for code in ["0.4", "0.04", "4.0", "0.0004"] {
        assert!((0..12).all(|limit| !matches!(period(code, limit), Period::Proved { period: 1, .. })), "{code}");
    }
}

#[test]
fn equal_rows_an_odd_distance_apart_prove_nothing_in_a_parity_game() {
    assert_eq!(period("odd:1", 100), Period::Proved { preperiod: 0, period: 4 });
}

#[test]
fn ranks_outcomes_and_takes_each_have_their_own_start() {
    assert_eq!(cells(&rows("period sub:1,4,10"), "preperiod,period,outcome_preperiod,outcome_period"), "16,11,11,11");
    let block = rows("table sub:1,4,10 --kind block");
    assert_eq!(block.iter().map(|row| row["from_n"].parse::<u64>().unwrap()).max(), Some(20 + 11));
}

#[test]
fn a_period_without_a_theorem_is_observed_and_never_extended() {
    let table = rows("period 'rule:t <= 3' sub:powers2 'moves:n -> n-1' misere:0.4 grundy");
    assert_eq!(cells(&table[..3], "status,period"), "observed,4 observed,3 observed,2");
    // The prover speaks of outcomes, and not of ranks.
    assert_eq!(cells(&table[..3], "outcome_status"), "proved proved proved");
    assert!(table[3..].iter().all(|row| row["status"] != "proved" && row["outcome_status"] != "proved"));
    run("solve sub:squares 1000000000000").ends(2, &["--max-heap"]);
}

#[test]
fn a_sweep_keeps_its_order_on_any_number_of_threads() {
    let sweep = "period 0.{0..7}{0..7}{0..7} --limit 500 --format csv";
    let on = |threads: &str| Desk::new().command(sweep).env("RAYON_NUM_THREADS", threads).output().unwrap().stdout;
    assert_eq!(on("1"), on("4"));
    assert_eq!(String::from_utf8(on("2")).unwrap().lines().count(), 513);
}

#[test]
fn each_row_of_a_block_holds_from_its_first_heap_on() {
    for game in ["sub:1,4,10", "sub:2,5,7", "misere:sub:3,7,8", "kayles", "0.137", "4.3", "even:6", "misere:0.1023"] {
        let (block, strategy) = (
            rows(&format!("table {game} --kind block")),
            rows(&format!("table {game} --kind strategy --heaps 0..700")),
        );
        for row in &block {
            let number = |column: &str| row[column].parse::<usize>().unwrap();
            let advice = |n: usize| {
                strategy
                    .iter()
                    .find(|line| line["n"] == n.to_string() && line.get("holds") == row.get("holds"))
                    .unwrap()
            };
            let agrees =
                |n: usize| ["outcome", "winning_moves"].iter().all(|column| advice(n)[*column] == row[*column]);
            assert!((number("from_n")..=700).step_by(number("period")).all(agrees), "{row:?}");
            assert!(!number("from_n").checked_sub(number("period")).is_some_and(agrees), "{row:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn proved_periods_of_random_codes_last(lead in prop::sample::select(vec![0_u8, 0, 4]), places in prop::collection::vec(0_u8..8, 1..5)) {
        let code = |places: &[u8]| places.iter().map(u8::to_string).collect::<String>();
        assert_lasting(&format!("{lead}.{}", code(&places)), &[vec![lead], places.clone()].concat());
        let whole: Vec<u8> = places.iter().map(|digit| digit % 4).collect();
        assert_lasting(&format!("misere:0.{}", code(&whole)), &[vec![0], whole].concat());
    }

    #[test]
    fn proved_periods_of_random_sets_last(takes in prop::collection::vec(1_usize..25, 1..5), prefix in "(misere:)?") {
        let digits: Vec<u8> = (0..25).map(|take| if takes.contains(&take) { 3 } else { 0 }).collect();
        assert_lasting(&format!("{prefix}sub:{}", takes.iter().map(usize::to_string).collect::<Vec<_>>().join(",")), &digits);
    }
}

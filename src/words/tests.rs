//! The words for random conditions mean those conditions, and can be read in one way only.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::condition_writer::{ConditionWriter, Order};
use super::{Story, Voice};
use crate::algebra::cell::Cell;
use crate::game::expr::{Condition, Sequence, Term};
use crate::game::{Hidden, Relation};
use crate::lang::Lang;

const ORDERS: [Order; 4] = [Order::Main, Order::Subordinate, Order::Inverted, Order::Bare];
/// X and Y are variables, and each # is a small number. Few shapes make atoms that merge likely.
const ATOMS: &[&str] = &[
    "X % 2 == 0",
    "X % 2 == 1",
    "X % 2 < #",
    "X % 3 == 0",
    "X % 3 != 0",
    "X % 5 > #",
    "X % 7 != #",
    "(X - Y) % 3 == 0",
    "(a - b) % 3 == 0 && (c - d) % 3 == 0",
    "(X + Y + #) % 4 == 1",
    "X % (Y + 1) == 0",
    "X % (Y + 1) >= #",
    "X == #",
    "X != #",
    "X <= #",
    "X >= #",
    "X > Y + #",
    "X - Y != #",
    "# <= X <= # + 4",
    "Y <= X && X <= 2*Y",
    "X/2 < #",
    "(X <= # || 8 <= X <= 11 || X >= 14)",
    "(X == # || X == 9)",
    "a == # && b == # && c == 0 && d == 1",
    "prime(X)",
    "square(X + #)",
    "digit(X, Y + 20)",
    "power(X + Y, 2)",
    "power((X + #)/4, 2)",
    "power(2*X + 1, 3)",
    "holds == #",
    "holds <= #",
    "(X + holds) % 3 == #",
];

fn conditions() -> impl Strategy<Value = String> {
    let letter = || select(&["a", "a", "a", "b", "b", "c", "d"][..]);
    let atom = (select(ATOMS), letter(), letter(), 0..7, 0..7, 0..6).prop_map(
        |(atom, x, y, first, second, denial): (_, _, _, i32, i32, i32)| {
            let atom = atom
                .replace('X', x)
                .replace('Y', y)
                .replacen('#', &first.to_string(), 1)
                .replace('#', &second.to_string());
            if denial == 0 { format!("!({atom})") } else { atom }
        },
    );
    let cell = prop::collection::vec(atom, 1..5).prop_map(|atoms| atoms.join(" && "));
    prop::collection::vec(cell, 1..4).prop_map(|cells| cells.join(" || "))
}

fn voice(lang: Lang) -> Voice {
    Voice::plain(lang, Story::Blackboard, None)
}

fn relation() -> Relation {
    Relation::new(&["a", "b", "c", "d"], Vec::new()).remembering(Hidden::Holds, |_| 0.into())
}

fn said(condition: &str, lang: Lang, order: Order) -> String {
    let relation = relation();
    let condition = Condition::parse(condition, &relation.variables).unwrap();
    ConditionWriter::new(&voice(lang), &relation).any(&condition, order, "argument-or").plain()
}

/// Whether "and" and "or" meet with no subject and no bracket between them.
fn has_two_readings(sentence: &str) -> bool {
    let is_subject = |word: &str| ["a", "b", "c", "d", "the"].contains(&word) || word.contains(['(', ')', ';']);
    let words: Vec<&str> = sentence.split(' ').collect();
    let is_mixed =
        |run: &[&str]| run.split_last().is_some_and(|(_, inner)| inner.contains(&"and") && inner.contains(&"or"));
    words
        .split(|word| is_subject(word.trim_start_matches(|c: char| c.is_numeric()).trim_end_matches(',')))
        .any(is_mixed)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_words_mean_the_condition(text in conditions(), points in prop::collection::vec([0..17_i64, 0..17, 0..5, 0..5, 0..2], 150)) {
        let relation = relation();
        let condition = Condition::parse(&text, &relation.variables).unwrap();
        for (&lang, order) in Lang::ALL.iter().flat_map(|lang| ORDERS.map(|order| (lang, order))) {
            let voice = voice(lang);
            let writer = ConditionWriter { is_in_table: order == Order::Bare, ..ConditionWriter::new(&voice, &relation) };
            let said = writer.said(&condition, order, "argument-or");
            for point in &points {
                prop_assert_eq!(said.meaning.holds(point), condition.holds(point), "{} at {:?}", said.text.plain(), point);
            }
            for case in writer.cases(&Cell::all_of(&condition)).iter().filter(|_| lang == Lang::En && order == Order::Main) {
                let sentence = writer.all(case, order).plain();
                prop_assert!(!sentence.contains("+ holds"), "{}", sentence);
                prop_assert!(sentence.contains(['≤', '≥', '=', '≠', '<', '>']) || !has_two_readings(&sentence), "{}", sentence);
            }
        }
    }
}

#[test]
fn statements_merge_only_where_the_sentence_keeps_its_meaning() {
    let cases = [
        ("a % 2 == 0 && b % 2 == 0", "a and b are even"),
        ("a % 3 != 0 && b % 3 != 0", "a is not a multiple of 3 and b is not a multiple of 3"),
        ("a % 3 != 0 && a % 2 == 1", "a is odd and not a multiple of 3"),
        ("(a == 1 || a == 3) && (b == 1 || b == 3)", "a is 1 or 3 and b is 1 or 3"),
        ("(4 <= a <= 8 || a >= 20) && a % 2 == 0", "a is even and a is from 4 to 8 or at least 20"),
        (
            "(a + holds) % 6 == 0 && holds == 1",
            "the player to move holds an odd number and a leaves remainder 5 on division by 6",
        ),
    ];
    for (condition, words) in cases {
        assert_eq!(said(condition, Lang::En, Order::Main), words);
    }
    assert!(has_two_readings("a is from 4 to 8 or at least 20 and even"));
    assert_eq!(said("a == 1 || a == 3", Lang::De, Order::Subordinate), "a gleich 1 oder 3 ist");
}

#[test]
fn a_sequence_is_listed_only_if_its_growth_shows() {
    let relation = relation();
    let voice = voice(Lang::En);
    for (sequence, words) in
        [([0, 3, 2, 2], "0, 1, 2, 4, 7, 11, 17,"), ([0, 10, 9, 9], "from 0 by the rule x ↦ ⌊(10x + 9)/9⌋")]
    {
        let [first, times, plus, over] = sequence;
        let number = Term::Variable(0);
        let condition = Sequence::new(first, times, plus, over).unwrap().member(number.clone()).equals(number);
        let said = ConditionWriter::new(&voice, &relation).said(&condition, Order::Main, "argument-or");
        assert!(said.text.plain().contains(words), "{}", said.text.plain());
        assert_eq!(said.meaning, condition);
    }
}

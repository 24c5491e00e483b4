//! Bags, rows and circles, as users meet them.

use nimpress::{Game, Outcome};
use serde_json::{Value, json};

use crate::support::{Desk, run};

const KAYLES: &str = "row:1 -> 0; 1, 1 -> 0, 0";
const DIVISORS: &str = "bag:x -> () remove(z: x % z == 0)";
const DOMINOES: &str = "row:0, 0 -> 1, 1; score size - sum";

fn proved(game: &str, start: &str, flags: &str) -> Value {
    run(&format!("prove '{game}' --start '{start}' --format json {flags}")).json()
}

fn page(game: &str, start: &str, edition: &str) -> String {
    let desk = Desk::new();
    let flags = format!("--lang en --format html --edition {edition} --name page");
    desk.run(&format!("build solution --set 'game={game}' --set 'start={start}' {flags}")).succeeds();
    let files = desk.files("output");
    String::from_utf8(files.into_iter().find(|(name, _)| name.ends_with("page.html")).unwrap().1).unwrap()
}

#[test]
fn kayles_as_a_row_has_the_ranks_and_moves_of_kayles() {
    let (row, named): (Game, Game) = (KAYLES.parse().unwrap(), "kayles".parse().unwrap());
    for lengths in (1..=90).map(|length| vec![length]).chain([vec![4, 5, 2], vec![7, 7], vec![12, 3, 9]]) {
        let pins = lengths.iter().map(|&length| vec![1; length as usize]).collect::<Vec<_>>().join(&0);
        let (own, other) = (row.solve(&pins).unwrap(), named.solve(&lengths).unwrap());
        assert_eq!((own.rank, own.outcome), (other.rank, other.outcome), "{lengths:?}");
        for left in own.winning_moves {
            let rows: Vec<u64> = left.split(|&pin| pin == 0).map(|row| row.len() as u64).collect();
            assert_eq!(named.solve(&rows).unwrap().outcome, Outcome::Loss, "{lengths:?}");
        }
    }
}

#[test]
fn nim_as_a_bag_has_the_ranks_and_moves_of_nim() {
    for prefix in ["", "misere:"] {
        let [bag, named] = ["bag:x -> x-t", "nim"].map(|game| format!("{prefix}{game}").parse::<Game>().unwrap());
        for heaps in (0..7 * 7 * 7).map(|code| [code / 49, code / 7 % 7, code % 7 + 1]) {
            let [own, other] = [&bag, &named].map(|game| game.solve(&heaps).unwrap());
            let sorted = |all: Vec<Vec<u64>>| {
                all.into_iter().map(|mut own| (own.sort_unstable(), own).1).collect::<std::collections::BTreeSet<_>>()
            };
            assert_eq!((own.rank, own.outcome), (other.rank, other.outcome), "{prefix}{heaps:?}");
            assert_eq!(sorted(own.winning_moves), sorted(other.winning_moves), "{prefix}{heaps:?}");
        }
    }
}

#[test]
fn published_problems_get_their_answers_by_short_arguments() {
    let by_remainder = "first wins if stuck && sum % 2 == 1; second wins if stuck";
    let digits =
        "row:_ -> t if t <= 5 && (i == 1 || at(i-1) != _); second wins if stuck && value % 9 == 0; first wins if stuck";
    for (game, start, answer, argument) in [
        ("bag:x, y -> x+y if gcd(x,y) == 1", "2027 of 1", "second", "invariant"),
        (DIVISORS, "1..2027", "first", "stealing"),
        ("bag:x, y -> () if y == 2*x", "1..500", "first", "sum"),
        (
            "bag:x -> () gain x; first wins if stuck && held(1) % 2 == 0; second wins if stuck",
            "1..2018",
            "first",
            "invariant",
        ),
        (&format!("bag:x, y -> abs(x-y); {by_remainder}"), "1..2019", "second", "counting"),
        ("bag:x -> () if first || gcd(x,last) == 1 && abs(x-last) != 1", "1..12", "second", "invariant"),
        ("bag:x -> t, x-t if t < x", "10, 15, 20", "second", "counting"),
        ("bag:x, y -> x, y, x-y if x > y && !any(z: z == x-y)", "25, 36", "second", "counting"),
        ("bag:x, x -> 2*x", "2024 of 1", "first", "counting"),
        ("bag:x -> x-t", "3, 5, 7", "first", "reduction"),
        ("circle:1 -> 0; 1, 1 -> 0, 0", "11 of 1", "second", "invariant"),
        ("row:_ -> mover if at(i-1) != mover && at(i+1) != mover", "2026 of _", "second", "invariant"),
        ("row:1, 0 -> 0, 1", "5 of 1, 21 of 0", "first", "counting"),
        (digits, "30 of _", "second", "invariant"),
        (digits, "20 of _", "first", "invariant"),
    ] {
        let found = proved(game, start, "");
        assert_eq!([&found["status"], &found["answer"], &found["argument"]], ["proved", answer, argument], "{game}");
        assert!(found["text"].as_str().unwrap().split_whitespace().count() <= 350, "{game}");
    }
}

#[test]
fn a_game_on_counts_gives_a_first_move_on_the_real_numbers() {
    let found =
        proved("bag:x -> () if size > 2; first wins if stuck && sum % 5 == 0; second wins if stuck", "1..27", "");
    let sum: u64 = found["opening"].as_array().unwrap().iter().map(|number| number.as_u64().unwrap()).sum();
    assert_eq!(found["answer"], "first");
    assert!((351..378).contains(&sum), "{found}");
}

#[test]
fn one_argument_settles_all_values_of_a_letter() {
    let differences = "bag:x, y -> abs(x-y); second wins if stuck && sum % 2 == 0; first wins if stuck";
    for (game, start, losing) in [
        ("circle:1 -> 0; 1, 1 -> 0, 0", "n of 1", "n >= 3"),
        (differences, "1..n", "n % 4 == 0 || n % 4 == 3"),
        ("bag:x -> t, x-t if t < x", "n", "n % 2 == 1"),
    ] {
        let found = proved(game, start, "");
        assert_eq!([&found["status"], &found["losing"]], ["proved", losing], "{game}");
    }
    assert_eq!(proved(differences, "1..n", "--for '1 <= n <= 2024' --ask count")["answer"], 1012);
}

#[test]
fn a_start_that_nothing_settles_gets_small_cases_and_no_winner() {
    let found = proved(DOMINOES, "2022 of 0", "");
    assert_eq!([&found["status"], &found["answer"], &found["text"]], [&json!("none"), &Value::Null, &Value::Null]);
    let page = page(DOMINOES, "2022 of 0", "solution");
    for part in ["We do not know the score for this start.", "conjecture, which is not proved", "workspace"] {
        assert!(page.contains(part), "{part}");
    }
    // The true score is 290. In the data of the game to play, that is also the number of a position.
    assert!([" 290", "\u{a0}290", ">290"].iter().all(|score| !page.contains(score)));
    run(&format!("solve '{DOMINOES}' '2022 of 0'")).ends(2, &["limit"]);
}

#[test]
fn an_authors_invariant_is_checked_or_refuted() {
    let game = "bag:x, y -> x+y if gcd(x,y) == 1";
    let found = proved(game, "101 of 1", "--invariant 'count(z: z > 1) <= 1 && all(z: z % 2 == 1)'");
    assert_eq!([&found["status"], &found["answer"]], ["proved", "second"]);
    let refuted = run(&format!("prove '{game}' --start '7 of 1' --invariant 'all(z: z <= 2)'"));
    refuted.ends(1, &["cannot be restored"]);
}

#[test]
fn the_problem_edition_has_a_game_and_nothing_of_its_solution() {
    let [problem, solution] = ["problem", "solution"].map(|edition| page(KAYLES, "7 of 1", edition));
    assert!(
        problem.contains(r#""listed""#) && problem.contains(r#""solution":null"#) && !problem.contains(r#""good":"#)
    );
    assert!(solution.contains(r#""good":"#) && solution.contains("mirror image") && !problem.contains("mirror image"));
}

#[test]
fn a_start_means_the_same_however_it_is_typed() {
    let position =
        |game: &str, start: &str| run(&format!("solve '{game}' {start} --format json")).json()["position"].clone();
    for start in
        ["1..6", "1 2 3 4 5 6", "'(6, 5, 4, 1..3)'", "'1, 2, ..., 6'", "'1, 2, 3, …, 6'", "1 .. 6", "'1 of 1; 2..6'"]
    {
        assert_eq!(position(DIVISORS, start), json!([1, 2, 3, 4, 5, 6]), "{start}");
    }
    assert_eq!(position(DIVISORS, "'1, 3, ..., 9'"), json!([1, 3, 5, 7, 9]));
    assert_eq!(position("row:_ -> 1", "2 of _ 1 _"), json!([null, null, 1, null]));
    assert_eq!(position("nim", "'2 of 5, 1..3'"), json!([5, 5, 1, 2, 3]));
    for start in ["'1, 2, 4, ..., 64'", "10,000", "'1, 3, ..., 10'", "1.5", "'3 of'", "'9*1'"] {
        run(&format!("solve '{DIVISORS}' {start}")).ends(2, &["as a start"]);
    }
}

#[test]
fn a_faulty_game_names_its_place_and_its_fix() {
    for (command, parts) in [
        ("solve 'bag:_ -> 1' 3", &["needs places", "`row:`"][..]),
        ("solve 'row:x -> () remove(z: z == x)' 3", &["only in a bag"]),
        ("solve 'row:1 -> 0; first wins if i == 2' 1", &["place of a move", "any(j:"]),
        ("solve 'bag:x -> () if any(z > x)' 3", &["a name and a colon"]),
        ("solve 'bag:x -> x+t' 3", &["`t`"]),
        ("solve 'bag:x -> t, x-t if x >= 4' 7", &["again and again", "t < x"]),
        ("solve 'bag:x y -> x' 3", &["`->`", "PICKS"]),
        ("solve 'bag:x -> ()' 1..200000", &["100000"]),
        ("solve 'bag:x -> ()' '3 of _'", &["empty cells"]),
        ("period 'bag:x -> x-t'", &["not available"]),
        ("count 'bag:x -> x-t' --heaps 1..5", &["not available"]),
        ("solve 'partisan:bag:x -> () vs nim' 3", &["partisan"]),
    ] {
        run(command).ends(2, parts);
    }
}

#[test]
fn a_table_lists_the_starts_of_one_shape() {
    let table = run(&format!("table '{DOMINOES}' --position 'n of 0' --heaps 9..12 --format csv")).succeeds();
    assert_eq!(table.lines().collect::<Vec<_>>(), ["n,score", "9,1", "10,2", "11,3", "12,2"]);
}

#[test]
fn a_class_set_has_tasks_at_each_level_and_keeps_their_answers_for_the_key() {
    for (level, task) in [(1, "Play first"), (2, "A table"), (3, "Strategy and proof")] {
        let desk = Desk::new();
        let game = "--set 'game=circle:1 -> 0; 1, 1 -> 0, 0' --set 'start=12 of 1'";
        desk.run(&format!("build handout --lang en --format md {game} --set level={level} --set copies=3")).succeeds();
        let texts: Vec<String> = desk
            .files("output")
            .into_iter()
            .filter(|own| own.0.ends_with(".md"))
            .map(|own| String::from_utf8(own.1).unwrap())
            .collect();
        let (keys, sheets): (Vec<_>, Vec<_>) = texts.iter().partition(|text| text.contains("Ben wins"));
        assert!(keys.len() == 1 && sheets.iter().any(|text| text.contains(task)), "{level}: {texts:?}");
    }
}

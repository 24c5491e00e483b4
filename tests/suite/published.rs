//! Figures that others have published.

use serde_json::json;

use crate::support::{cells, rows, run};

fn moves(arguments: &str) -> String {
    let answer = run(&format!("solve {arguments} --format json")).json();
    answer["winning_moves"].as_array().unwrap().iter().map(|next| next["to"].to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_rank_rows_and_pairs_are_those_of_karls_spielkiste() {
    let ranks = |game: &str| cells(&rows(&format!("table {game} --heaps 1..30")), "grundy");
    assert_eq!(ranks("kayles"), "1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4 7");
    assert_eq!(ranks("kayles:3"), "1 2 3 4 1 6 3 2 1 6 7 4 5 8 1 10 5 4 7 6 1 2 3 6 1 4 3 2 1 8");
    assert_eq!(ranks("grundy"), "0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2 3");
    let partners = cells(&rows("table wythoff --kind losing --heaps 1..29"), "b");
    assert_eq!(partners, "2 1 5 7 3 10 4 13 15 6 18 20 8 23 9 26 28 11 31 12 34 36 14 39 41 16 44 17 47");
}

#[test]
fn the_worked_examples_have_these_winning_moves() {
    assert_eq!(moves("nim 13 5 6 1"), "[2,5,6,1]");
    assert_eq!(moves("kayles 4 5 2"), "[4,3,2] [4,1,2,2]");
    assert_eq!(moves("grundy 4 5 3"), "[4,2,3,3]");
    assert_eq!(moves("take:5 1 2"), "[1,1]");
    assert_eq!(moves("slide ...o...o.o....o.......o....."), "[22,20,18,13,5] [24,20,18,11,5]");
    assert_eq!(moves("welter 29 25 23 18 10 4"), "[27,25,23,18,10,4] [29,7,23,18,10,4] [29,25,9,18,10,4]");
}

#[test]
fn dudeneys_pebbles_and_kordemskys_matches_begin_with_two() {
    assert_eq!(moves("odd:3 15"), "[13]");
    assert_eq!(moves("even:4 27"), "[25]");
}

#[test]
fn aime_2024_has_809_lost_starts() {
    assert_eq!(
        run("count sub:1,4 --heaps 1..2024 --format json").json(),
        json!({ "game": "sub:1,4", "wins": 1215, "losses": 809 })
    );
}

#[test]
fn the_divisor_puzzle_has_six_first_moves() {
    assert_eq!(moves("'rule:first && t < n || !first && last % t == 0' 104"), "[96] [80] [64] [48] [32] [16]");
}

#[test]
fn leaving_four_k_minus_one_fails_at_eleven() {
    let game = "'misere:rule:t <= n/2 || t == 1'";
    assert_eq!(cells(&rows(&format!("table {game} --kind losing --heaps 0..40")), "n"), "1 3 7 15 31");
    run(&format!("check {game} --losing 'n % 4 == 3' --heaps 2..100")).ends(1, &["n = 11 is won"]);
}

#[test]
fn the_bean_game_of_mathspp_is_lost_at_nearly_equal_stacks() {
    run("check 'moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)' --losing 'abs(a-b) <= 1' --heaps 0..40")
        .ends(0, &["1681 positions"]);
}

#[test]
fn the_two_piles_of_math_central_have_these_losses() {
    let lost = rows("table 'misere:moves:(a,b) -> (a-1,b); (a,b-1); (a-1,b-1)' --kind losing --heaps 0..7");
    let ordered: Vec<_> = lost.into_iter().filter(|row| row["a"] <= row["b"]).collect();
    assert_eq!(cells(&ordered, "a,b"), "0,1 0,3 0,5 0,7 2,2 2,4 2,6 4,4 4,6 6,6");
}

#[test]
fn the_first_player_wins_the_austrian_olympiad_game() {
    assert_eq!(
        run("solve 'moves:n -> n+t if n <= 2024 && t < n && n % t == 0' 2 --format json").json()["outcome"],
        "win"
    );
}

#[test]
fn laskers_ranks_swap_in_pairs() {
    assert_eq!(cells(&rows("table lasker --heaps 0..12"), "grundy"), "0 1 2 4 3 5 6 8 7 9 10 12 11");
}

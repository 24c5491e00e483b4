//! Sentences that once said something false, each as an example of its kind.

use crate::support::{Desk, project, run};

fn in_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn printed(arguments: &str) -> String {
    in_one_line(&run(arguments).succeeds())
}

/// All editions of what `arguments` build.
fn built(arguments: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("build {arguments} --format text")).succeeds();
    let files = desk.files("output").into_iter().filter(|(path, _)| path.ends_with(".txt"));
    files.map(|(_, text)| in_one_line(&String::from_utf8(text).unwrap())).collect()
}

fn page(game: &str, start: &str) -> String {
    built(&format!("solution --set 'game={game}' --set start={start}"))
}

/// What the template `call` prints.
fn expanded(call: &str) -> String {
    let desk = Desk::new();
    desk.build(&format!("{{{{ {call} }}}}\n"), "--format text").succeeds();
    in_one_line(&desk.read("output/en/page/page.txt"))
}

#[track_caller]
fn assert_says(text: &str, right: &[&str], wrong: &[&str]) {
    assert!(right.iter().all(|words| text.contains(words)), "not all of {right:?} in: {text}");
    assert!(!wrong.iter().any(|words| text.contains(words)), "one of {wrong:?} in: {text}");
}

#[test]
fn two_pairs_with_equal_remainders_are_not_four_equal_remainders() {
    let game = "moves:(a,b,c,d) where a>=b and c>=d -> (a-t,b,c-u,d) for t>=0, u>=0 if t<=2 and u<=2 and t+u>0";
    let claim = "a and b leave the same remainder on division by 3 and c and d leave the same remainder";
    assert_says(&printed(&format!("prove '{game}'")), &[claim], &["a, b, c and d"]);
}

#[test]
fn and_does_not_meet_or() {
    let game = "moves:k where 1 <= k <= 1000 -> k+1; 2*k";
    let claim = "k is even and k is from 32 to 62, from 126 to 250 or at least 502.";
    assert_says(&printed(&format!("prove '{game}'")), &[claim], &["502 and even"]);
    assert_says(&page(game, "2"), &[], &["numbers n"]);
}

#[test]
fn a_condition_that_always_holds_is_no_parity() {
    let proof = printed("prove 'rule:t<=2' --losing 'n%3==0 and n%2<2'");
    assert_says(&proof, &["exactly when n is a multiple of 3."], &["odd"]);
}

#[test]
fn an_exponent_begins_at_zero_and_has_a_letter_of_its_own() {
    let proof = printed("prove 'misere:rule:2*t<=n+1 and n>1' --losing 'power((n+2)/4,2)'");
    assert_says(&proof, &["4 ⋅ 2^k - 2. Here k is a whole number from 0 up."], &[]);
    assert_says(&printed("prove 'moves:k -> k-t if 2*t <= k'"), &["k is of the form 2^i - 1. Here i is"], &["2^k"]);
    assert_says(&printed("prove 'moves:x -> x-t if 2*t <= x'"), &["Let y be the greatest losing number below x."], &[]);
}

#[test]
fn a_step_names_the_condition_that_is_its_reason() {
    let proof = printed("prove 'rule:(t == 1 || prime(t)) && t % 3 != 0'");
    assert_says(&proof, &["the rules allow no change by a multiple of 3"], &["prime"]);
    assert_says(&printed("prove 'rule:square(t) and t%4==1'"), &["t mod 4 = 1, so the change is odd"], &["square"]);
    assert_says(&printed("prove 'rule:t == 1 || prime(t)'"), &["No prime is a multiple of 4", "by 1 or a prime"], &[]);
}

#[test]
fn a_move_is_promised_only_where_the_game_goes_on() {
    let proof = printed("prove 'misere:rule:t<=3 and n>=4'");
    assert_says(&proof, &["Any other number at which the game goes on leaves"], &["Any other number leaves"]);
}

#[test]
fn a_game_without_moves_has_no_proof_about_moves() {
    for (game, verdict) in [("misere:rule:t<=6 and t<=2*last", "has won. □"), ("rule:t > n", "has lost. □")] {
        let wrong = ["So no move leads", "always has a move", "never without a move"];
        assert_says(&printed(&format!("prove '{game}'")), &["The rules allow no first move", verdict], &wrong);
    }
}

#[test]
fn a_proof_states_the_facts_that_it_uses_and_no_others() {
    let proof = printed("prove 'moves:n where 1<=n<=39 -> n+1; n+t if prime(t) and t<10; n+t if digit(t,n)'");
    assert_says(&proof, &["4 is not a digit of 7, 11, 15, 19, 23, 27, 31 or 35; 8 is not a digit of 11,"], &[]);
    assert_says(&printed("prove 'rule:t <= 2*n/3'"), &["(3^k - 1)/2"], &["No power of 3"]);
}

#[test]
fn a_sequence_that_begins_in_equal_steps_is_not_left_to_the_reader() {
    assert_says(&printed("solve 'rule:t <= n/10' 1000000000"), &["x ↦ ⌊(10x + 9)/9⌋"], &["5, 6, …"]);
}

#[test]
fn the_rules_allow_the_moves_of_the_game_and_no_others() {
    let cases: [(&str, &[&str], &[&str]); 6] = [
        ("rule:digitsum(n) % t == 0", &["a divisor of the sum of the digits of the number"], &["its divisors"]),
        ("moves:n -> 0 if n>5; 5 if n>5; n-1", &["replace the number by 0 or 5"], &[]),
        ("moves:n -> t if n == 2*t^2; n-1", &["n = 2 ⋅ t^2"], &["halve"]),
        ("moves:n -> t if n == 2*t; n-1", &["halve the number if it is even (provided that it is not 0 already)"], &[]),
        ("moves:n -> n-3; (n-1)/2", &["No number may become negative.", "No number may become a fraction."], &[]),
        // There is no move from 1 to 0.
        (
            "moves:n -> t if t == n - 1; n-3",
            &["take one stone from the heap (only if the heap has at least 2 stones"],
            &["replace"],
        ),
    ];
    for (game, right, wrong) in cases {
        assert_says(&expanded(&format!("rules(game='{game}')")), right, wrong);
    }
}

#[test]
fn the_rules_of_a_family_hold_for_every_member() {
    let rules = |game: &str| expanded(&format!("rules(game='{game}', family='m >= 1')"));
    assert_says(&rules("sub:m,m+1"), &["takes m or m + 1 stones. Whoever cannot move loses."], &["last stone"]);
    let board = rules("moves:(a,b) where a <= m and b <= m -> (a+1,b); (a,b+1)");
    assert_says(&board, &["the number of the row are no greater than m"], &["0 to 1"]);
    assert_says(&rules("heaps:n -> n-2*t if t <= m"), &["n - 2t"], &["1 to m stones"]);
}

#[test]
fn a_title_is_true_of_every_move() {
    let cases = [
        ("rule:n/3 <= t <= n/2", "40", "The shrinking heap"),
        ("rule:t <= n/2", "40", "At most half"),
        ("heaps:n -> (t,u,n-t-u) for t, u if t + u < n", "9", "Splitting heaps"),
        ("moves:n where n <= 20 -> n+1 if n % 2 == 1; n/2 if n % 4 == 2", "9", "The number on the board"),
        ("moves:(a,b) where a + b <= 9 -> (a+2,b); (a,b+2)", "1,1", "A piece on a board"),
    ];
    for (game, start, title) in cases {
        let page = built(&format!("solution --edition problem --set 'game={game}' --set start={start}"));
        assert!(page.starts_with(title), "{page}");
    }
}

#[test]
fn the_advice_of_a_key_wins() {
    let key = |game: &str| built(&format!("handout --set game={game}"));
    assert_says(&key("fibonacci"), &["and take the smallest of them"], &["always leave"]);
    assert_says(&key("4.0"), &["it does not matter how one plays"], &["always leave"]);
}

#[test]
fn what_a_player_holds_is_said_in_words() {
    let source = project("tests/fixtures/sources/gerade-gewinnt.md");
    assert_says(&built(&format!("'{}'", source.display())), &["gerade Anzahl besitzt"], &["holds"]);
    for game in ["even:4", "odd:4", "even:2", "odd:5", "even:6"] {
        assert_says(&printed(&format!("prove {game} --lang de")), &["besitzt"], &["holds"]);
    }
}

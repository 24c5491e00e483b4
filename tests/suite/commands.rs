//! The command line: its answers, its errors and its pipes.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Desk, cells, rows, run};

#[test]
fn solve_prints_the_documented_json() {
    let expected = r#"{"game":"kayles","position":[4,5,2],"outcome":"win","grundy":7,"winning_moves":[{"to":[4,3,2]},{"to":[4,1,2,2]}],"more_moves":false}"#;
    assert_eq!(run("solve kayles 4 5 2 --format json").succeeds().trim(), expected);
    assert_eq!(run("solve kayles 4 5 2 --max-moves 1 --format json").json()["more_moves"], true);
    assert_eq!(run("solve kayles 4 5 2 --max-moves 2 --format json").json()["more_moves"], false);
}

#[test]
fn huge_positions_are_answered_by_formula_or_proved_period() {
    for game in
        ["nim", "take:7", "lasker", "kayles", "0.137", "sub:1,4,10", "misere:sub:2,5", "wythoff", "slide", "welter"]
    {
        let answer = run(&format!("solve {game} 1000000000000000000 77 --format json")).json();
        let to = answer["winning_moves"][0]["to"].as_array().unwrap_or_else(|| panic!("{answer}"));
        let next = to.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(run(&format!("solve {game} {next} --format json")).json()["outcome"], "loss", "{game}");
    }
    assert_eq!(run("solve odd:3 999999999999999997 --format json").json()["outcome"], "loss");
    assert_eq!(run("solve fibonacci 679891637638612258 --format json").json()["outcome"], "loss");
}

#[test]
fn every_spelling_of_a_game_gives_the_canonical_one() {
    let games = rows(
        "period ' Sub : 4, 1 ' 'sub:{1,4}' .1370 DAWSON-CHESS kayles:2 'Rule: t≤N/2 OR t=1' 'misère:take:2' --limit 9",
    );
    assert_eq!(
        cells(&games, "game"),
        "sub:1,4 sub:1,4 octal:0.137 octal:0.137 kayles rule:t <= n/2 || t == 1 misere:take:2"
    );
}

#[test]
fn a_set_that_the_shell_has_torn_apart_is_refused() {
    run("period sub:1 sub:3 sub:4").ends(2, &["`sub:1,3,4`"]);
    assert_eq!(rows("period '{sub:1,sub:3}'").len(), 2);
    run("solve sub:1 sub:3 sub:4 10").ends(2, &["without them"]);
    run("build odd-wins --set m=2 m=3").ends(2, &["--set 'm={2..9}'"]);
}

#[test]
fn each_kind_has_its_columns_and_works_in_each_format() {
    let kinds = [
        ("kayles", "n,grundy"),
        ("odd:3", "n,holds,outcome,winning_moves,moves_to"),
        ("sub:1,4,10 even:2 --kind block", "period,residue,holds,outcome,winning_moves,from_n,status,checked_to"),
        ("odd:{4..8..2} --kind general", "m,period,residue,holds,outcome,winning_moves,from_n,status,checked_to"),
        ("take:{2..9} --kind summary", "m,period,losing_residues,chance,chance_all_residues"),
        ("grundy odd:2 --kind losing", "n,holds"),
        ("welter --kind losing", "a,b"),
        ("wythoff", "a,b,outcome,grundy"),
        ("slide --kind nimsum --position 9,4,2", "heap,grundy,binary"),
        (
            "nim misere:nim --kind periods",
            "status,preperiod,period,outcome_status,outcome_preperiod,outcome_period,checked_to,max_grundy",
        ),
    ];
    for (arguments, columns) in kinds {
        let output = |format: &str| run(&format!("table {arguments} --lang de --format {format}")).succeeds();
        assert!(output("csv").starts_with(&format!("game,{columns}")), "{arguments}");
        assert_eq!(output("json").lines().count(), output("csv").lines().count() + 1, "{arguments}");
        for (format, sign) in [
            ("text", "\n\n"),
            ("md", "\n| "),
            ("html", "<caption>"),
            ("tex", "\\toprule"),
            ("tex --standalone", "\\end{document}"),
        ] {
            assert!(output(format).contains(sign), "{arguments} {format}");
        }
    }
}

#[test]
fn the_patterns_of_odd_wins_hold_up_to_200() {
    run("table odd:{3..199..2} --kind general").ends(0, &["Proved for m ≥ 3, m odd."]);
    run("table odd:{4..200..2} --kind general").ends(0, &["Proved for m ≥ 4, m even."]);
    let summary = run("table odd:{2..200} --kind summary --format md").succeeds();
    assert!(summary.contains("| odd | $2m + 2$ | $(2m + 2)k + (m + 2)$ | $1/(m + 1)$ | $1/(2m + 2)$ |"));
    assert!(summary.contains("| even | $m + 2$ | $(m + 2)k + (m + 1)$ | $2/(m + 2)$ | $1/(m + 2)$ |"));
    assert_eq!(
        cells(&rows("table odd:3 --kind summary"), "period,losing_residues,chance,chance_all_residues"),
        "8,5,0.25,0.125"
    );
}

#[test]
fn a_sweep_without_a_formula_shows_its_rows() {
    run("table sub:1,{2..9},10 --kind summary").ends(0, &["No formula", "sub:1,9,10"]);
}

#[test]
fn bad_input_names_the_cause_and_the_fix() {
    let cases = [
        ("solve kayls 3", "did you mean `kayles`?"),
        ("solve odd:0 3", "at least 1"),
        ("solve odd:3 16", "--holds even"),
        ("solve misere:odd:3 5", "swap `odd` and `even`"),
        ("solve slide 3 3", "two stones stand on field 3"),
        ("solve wythoff 3", "2 numbers"),
        ("solve nim -1", "`-1` is not a whole number"),
        ("solve 0.18 3", "`8` is no octal digit"),
        ("solve 'rule:2t < n' 3", "write a product as `2*t`"),
        ("solve 'rule:t <= m' 3", "unknown name `m`"),
        ("solve 'rule:(t < 3' 3", "close the bracket"),
        ("solve 'rule:n/(t-3) > 1' 9", "division by zero at n = 3, t = 3"),
        ("solve 'rule:2^t < n' 70", "overflow at n = 63, t = 63"),
        ("solve 'moves:n -> n-1; n+1 if n < 3; score n' 2", "score"),
        ("solve 'moves:n -> 2*n' 1", "overflow"),
        ("solve 'moves:n -> n+1' 1 --max-positions 1000", "may never end"),
        ("table kayles --heaps 30..0", "`0..30`"),
        ("table misere:nim --kind ranks", "try the kind `strategy`"),
        ("table wythoff --kind block", "try the kind `grid`"),
        ("table nim --kind block", "no period"),
        ("table nim --kind nimsum", "--position"),
        ("table odd:2 take:3 --kind general", "must differ in one number"),
        ("table nim -o table.doc", "--format"),
        ("build odd-wins --set start=16", "use an odd start"),
        ("build odd-wins --set m=x", "a whole number"),
        ("build odd-wins --set strat=3", "did you mean `start`?"),
        ("build od-wins", "did you mean `odd-wins`?"),
    ];
    for (arguments, message) in cases {
        let desk = Desk::new();
        assert_eq!(desk.run(arguments).ends(2, &[message, "help:"]).stdout, "", "{arguments}");
        assert!(desk.files(".").is_empty(), "{arguments}");
    }
}

#[test]
fn a_failure_late_in_a_sweep_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out.csv", "old").run("table nim 'rule:1/(n-20) > 0' -o out.csv --force").ends(2, &["division by zero"]);
    assert_eq!(desk.files(".").into_values().collect::<Vec<_>>(), [b"old"]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    let mut child = desk
        .command("table nim --heaps 0..100000 --format csv")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn csv_dialects_differ_in_mark_separator_and_line_end() {
    let summary =
        |dialect: &str| run(&format!("table sub:1,4 --kind summary --format csv --csv-dialect {dialect}")).succeeds();
    assert!(summary("standard").starts_with("game,") && summary("standard").contains("\n\"sub:1,4\",5,0|2,0.4,"));
    assert!(summary("excel").starts_with("\u{feff}game,") && summary("excel").contains("\r\n\"sub:1,4\",5,0|2,0.4,"));
    assert!(summary("excel-de").starts_with("\u{feff}game;") && summary("excel-de").contains("\r\nsub:1,4;5;0|2;0,4;"));
}

#[test]
fn csv_keeps_binary_and_long_numbers_from_a_spreadsheet() {
    assert_eq!(cells(&rows("table nim --position 13,5"), "binary"), "0b1101 0b0101");
    run("table nim --heaps 9007199254740993 --format csv --csv-dialect excel").ends(0, &["'9007199254740993"]);
    run("table nim --heaps 9007199254740993 --format csv").ends(0, &["`9007199254740993`", "xlsx"]);
    assert_eq!(run("table kayles --kind strategy --format csv").stderr, "");
    run("table nim --heaps 0..1048575 -o big.xlsx").ends(2, &["1048575", "csv"]);
}

#[test]
fn completions_know_the_commands() {
    run("completions bash").ends(0, &["period", "--csv-dialect"]);
}

#[test]
fn a_sweep_speaks_only_of_the_values_that_it_has() {
    for (arguments, words) in [
        ("odd:{3..39..2} --kind summary", "\nodd "),
        ("sub:1,{3..9..2} --kind summary", "\nodd "),
        ("take:{3..30..3} --kind summary", "\n3, 6, …, 30 "),
        ("odd:{3..39..2} --kind general", "for odd m"),
        ("odd:{4..40..4} --kind general", "in terms of m"),
    ] {
        let table = run(&format!("table {arguments}")).succeeds();
        assert!(table.contains(words) && !table.contains("\nany") && !table.contains("any m"), "{table}");
    }
}

#[test]
fn tables_use_the_games_own_names() {
    run("table 'moves:(b,a) -> (b-1,a); (b,a-2)'").ends(0, &["b \\ a"]);
    run("table 'moves:(x,y) -> (x-1,y); (x,y-2)' --kind losing").ends(0, &["\nx ", "\ny "]);
}

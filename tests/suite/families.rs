//! Formulas and tables for all m.

use serde_json::{Value, json};

use crate::oracle::{Oracle, heaps, taking};
use crate::proofs::z3;
use crate::support::{Desk, rows, run};

type Legal = fn(u64, u64) -> bool;

/// Each family with its least m, and for a game of takes whether t is legal with this m.
const FAMILIES: [(&str, u64, Option<Legal>); 11] = [
    ("odd:m", 1, None),
    ("even:m", 1, None),
    ("take:m", 1, Some(|t, m| t <= m)),
    ("sub:1,m", 2, Some(|t, m| t == 1 || t == m)),
    ("rule:m <= t <= 2*m", 1, Some(|t, m| m <= t && t <= 2 * m)),
    ("rule:3 <= t <= m + 2", 1, Some(|t, m| 3 <= t && t <= m + 2)),
    ("rule:2*m - 1 <= t <= 5*m + 3", 1, Some(|t, m| 2 * m - 1 <= t && t <= 5 * m + 3)),
    ("sub:1,2,m", 3, Some(|t, m| t <= 2 || t == m)),
    ("sub:2,4,m", 5, Some(|t, m| t == 2 || t == 4 || t == m)),
    ("sub:1,m,m+1", 2, Some(|t, m| t == 1 || t == m || t == m + 1)),
    ("sub:m,2*m", 1, Some(|t, m| t == m || t == 2 * m)),
];

fn all() -> impl Iterator<Item = (String, u64, Option<Legal>, bool)> {
    let forms = |(game, least, legal): (&'static str, u64, Option<Legal>)| {
        [false, true]
            .into_iter()
            .filter(move |misere| !misere || legal.is_some())
            .map(move |misere| (format!("{}{game}", if misere { "misere:" } else { "" }), least, legal, misere))
    };
    FAMILIES.into_iter().flat_map(forms)
}

fn prove(game: &str, condition: &str, flags: &str) -> Value {
    serde_json::from_str(&run(&format!("prove '{game}' --for '{condition}' {flags} --format json")).stdout).unwrap()
}

/// The numbers up to `last` for which `formula` holds with this `m`: those below the lost ones of a game that tests it.
fn holding(formula: &str, m: u64, last: u64) -> Vec<u64> {
    let formula = regex_lite::Regex::new(r"\bm\b").unwrap().replace_all(formula, m.to_string());
    let formula = regex_lite::Regex::new(r"\bn\b").unwrap().replace_all(&formula, "(n - 1)");
    let table = rows(&format!("table 'moves:n -> 0 if n > 0 && !({formula})' --kind strategy --heaps 1..{}", last + 1));
    table.iter().filter(|row| row["outcome"] == "loss").map(|row| row["n"].parse::<u64>().unwrap() - 1).collect()
}

fn compare_with_search(values: impl Fn(u64) -> Vec<u64>, reach: u64) {
    for (game, least, legal, misere) in all() {
        let answer = prove(&game, &format!("m >= {least}"), "");
        assert_eq!(answer["status"], "proved", "{game}");
        for m in values(least) {
            let (last, goal) = (reach * (m + 2), u64::from(game == "odd:m"));
            let mut oracle = legal
                .map_or_else(|| Oracle::parity(m, goal), |legal| Oracle::new(taking(move |_, t| legal(t, m)), misere));
            let is_start = |n: &u64| legal.is_some() || n % 2 == 1;
            let lost: Vec<u64> = (0..=last)
                .filter(|&n| !oracle.wins(&if legal.is_some() { heaps(&[n]) } else { vec![n, 0, (n + 1) % 2] }))
                .filter(is_start)
                .collect();
            let claimed = holding(answer["losing"].as_str().unwrap(), m, last);
            assert_eq!(claimed.into_iter().filter(is_start).collect::<Vec<_>>(), lost, "{game} for m = {m}");
        }
    }
}

#[test]
fn each_family_is_proved_and_equals_the_search_for_small_m() {
    compare_with_search(|least| (least..least + 7).collect(), 8);
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn each_family_equals_the_search_up_to_60_and_in_the_hundreds() {
    compare_with_search(|least| (least..=60).chain([127, 200, 333]).collect(), 8);
}

#[test]
#[ignore = "needs z3"]
fn z3_confirms_every_family() {
    for (game, least, ..) in all() {
        let script = run(&format!("prove '{game}' --for 'm >= {least}' --format smt2")).succeeds();
        assert!(z3(&script).iter().all(|answer| answer == "unsat"), "{game}");
    }
}

#[test]
fn a_family_that_changes_at_one_large_m_is_only_checked() {
    let game = "rule:t <= m && (t != 1 || m != 500)";
    let found = prove(game, "m >= 1", "");
    assert_eq!((&found["status"], &found["checked_to"]), (&json!("observed"), &json!(40)));
    let judged = prove(game, "m >= 1", "--losing 'n % (m + 1) == 0'");
    assert_eq!(
        (&judged["status"], &judged["counterexample"], &judged["counterexample_for"]),
        (&json!("refuted"), &json!([1]), &json!(500))
    );
    assert_eq!(prove(game, "1 <= m < 500", "")["status"], "proved");
    for kind in ["general", "summary"] {
        let table =
            run(&format!("table '{game}' --for 'm >= 2' --kind {kind}")).ends(0, &["for m = 2, 3, …, 41"]).stdout;
        assert!(!table.to_lowercase().contains("proved"), "{table}");
    }
    // The outcomes are those of `take:m`, but one more take wins.
    let takes = run("table 'rule:t <= m || t == m + 2 && m == 500' --for 'm >= 2' --kind general").succeeds();
    assert!(takes.contains("Checked for"), "{takes}");
}

#[test]
fn an_authors_formula_and_pattern_are_proved_for_all_m() {
    assert_eq!(prove("sub:1,k", "k >= 3 && k % 2 == 1", "--losing 'n % 2 == 0'")["status"], "proved");
    assert_eq!(prove("odd:m", "m >= 2 && m % 2 == 0", "--holds odd --losing 'n % (m + 2) == 1'")["status"], "proved");
    run("prove sub:1,k --for 'k >= 2' --losing 'n % 2 == 0'").ends(1, &["for k = 2", "n = 2 is won"]);
    let desk = Desk::new();
    desk.write("mine.toml", include_str!("../fixtures/odd-wins-even-m.toml"));
    let table = |flags: &str| {
        desk.run(&format!("table odd:{{4..12..2}} --kind general {flags}")).ends(0, &["Proved for m ≥ 4"]).stdout
    };
    assert_eq!(table("--pattern mine.toml"), table(""));
}

#[test]
fn tables_are_found_for_any_family() {
    for (arguments, parts) in [
        ("'rule:m <= t <= 2*m' --for 'm >= 1'", &["Proved for m ≥ 1.", "m to (2m - 1)", "n = 3mk + j"][..]),
        ("sub:1,k --for 'k >= 2'", &["Each case is proved", "m ≥ 3, m odd", "m = 2", "the k of sub:1,k"]),
        ("misere:take:{2..9} --kind general", &["Proved for m ≥"]),
        ("odd:5 --kind general", &["2m + 1"]),
        (
            "sub:1,m --for 'm >= 2' --kind summary",
            &["(m + 1)k + i for i = 0, 2, …, m - 2", "m/(2m + 2)", "proved for m ≥ 2"],
        ),
    ] {
        run(&format!("table {arguments}")).ends(0, parts);
    }
}

#[test]
fn a_family_is_not_proved_by_way_of_other_rules_than_its_own() {
    let bounded_by_the_letter = "prove 'moves:n -> n-1; n-u for u > m if u <= 5' --for 'm >= 1' --format json";
    assert_ne!(run(bounded_by_the_letter).json()["status"], "proved");
    let summary = run("table sub:2,m --for 'm >= 3 && (m % 4 != 0 || m >= 1000)' --kind summary").succeeds();
    assert!(summary.contains("Each case is proved"), "{summary}");
}

#[test]
fn a_slip_in_a_family_names_its_cause() {
    for (arguments, message) in [
        ("prove take:m --for '1 < 2'", "names no letter"),
        ("prove take:3 --for 'm >= 1'", "has no `m`"),
        ("prove 'rule:t <= 3' --for 't >= 1'", "own numbers"),
        ("prove take:m --for 'm >= 0'", "for m = 0"),
        ("prove sub:1,m/2 --for 'm >= 2'", "for m = 3: a take is a fraction"),
        ("prove take:10-m --for 'm >= 1'", "for m = 10: a move takes at least 1"),
        ("prove take:m --for 'm < 0'", "no value of `m`"),
        ("prove 'rule:t <= 2m' --for 'm >= 1'", "a product needs its sign"),
        ("prove take:2m --for 'm >= 1'", "write a product"),
        ("prove sub:m,k --for 'm >= 1 && k >= 1'", "unknown name `k`"),
        ("table take:m --for 'm >= 1' --kind ranks", "use the kind `general`"),
    ] {
        run(arguments).ends(2, &[message]);
    }
}

#[test]
fn the_report_has_members_a_picture_a_table_and_a_proof() {
    for (lang, parts) in [
        ("en", ["For m = 4", "Figure 1", "Table 1", "Proof.", "□"]),
        ("de", ["Für m = 4", "Abbildung 1", "Tabelle 1", "Beweis.", "□"]),
    ] {
        let desk = Desk::new();
        desk.run(&format!(
            "build family --lang {lang} --set game=sub:1,m --set 'family=m >= 2' --format text,html,tex"
        ))
        .succeeds();
        let page =
            desk.read(&format!("output/{lang}/family/family.txt")).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(parts.iter().all(|part| page.contains(part)), "{page}");
    }
    let desk = Desk::new();
    desk.build("{{ claim(game=\"take:m\", family=\"m >= 1\", losing=\"n % (m + 1) == 0\") }}", "").succeeds();
    desk.build("{{ claim(game=\"take:m\", family=\"m >= 1\", losing=\"n % (m + 1) == 0 && m < 30\") }}", "")
        .ends(1, &["for m = 30"]);
}

#[test]
fn a_family_has_every_value_of_its_condition_or_is_refused() {
    run("prove sub:1,m+5 --for 'm >= -3'").ends(2, &["m = -1", "m >= 0"]);
    for command in ["prove sub:1,m+5", "prove take:m+1", "table sub:1,m+5 --kind summary"] {
        let said = run(&format!("{command} --for 'm >= 0'")).succeeds();
        assert!(!said.contains("0 = 0"), "{said}");
    }
    run("prove take:m+1 --for 'm >= 0'").ends(0, &["Suppose that m ≥ 0."]);
    run("prove sub:1,m+5 --for 'm >= 0'").ends(0, &["Suppose that m is even."]);
}

#[test]
fn a_family_on_two_numbers_has_a_page() {
    let desk = Desk::new();
    desk.run("build family --set 'game=moves:(a,b) -> (a-t,b) if t <= m; (a,b-t) if t <= m' --set 'family=m >= 1'")
        .succeeds();
    assert!(desk.read("output/en/family/family.md").contains("same remainder on division by $m + 1$"));
}

/// Documents share proofs, and a budget may end in the middle of one.
#[test]
fn documents_pass_or_fail_alike_on_any_number_of_threads_and_in_any_company() {
    let general = "{{ table(game='odd:{4..12..2}', kind='general') }}";
    let summary = "{{ table(game='odd:{2..9}', kind='summary') }} {{ proof(game='rule:t <= n/2', position=100) }}";
    let mut pages = std::collections::BTreeSet::new();
    for steps in [3_000, 300_000, 3_000_000, 1_000_000_000] {
        let build = |inputs: &str, threads: &str| {
            let desk = Desk::new();
            desk.write("a.md", general).write("b.md", summary);
            let mut command = desk.command(&format!("build {inputs} --format text --max-steps {steps}"));
            command.env("RAYON_NUM_THREADS", threads).output().unwrap();
            ["a", "b"].map(|name| std::fs::read_to_string(desk.path(&format!("output/en/{name}/{name}.txt"))).ok())
        };
        let alone = [build("a.md", "1")[0].clone(), build("b.md", "1")[1].clone()];
        // One document that fails stops the whole build.
        let together = if alone.contains(&None) { [None, None] } else { alone.clone() };
        for (inputs, threads) in [("a.md b.md", "1"), ("b.md a.md", "1"), ("a.md b.md", "2"), ("b.md a.md", "8")] {
            assert_eq!(build(inputs, threads), together, "{inputs} on {threads} threads with {steps} steps");
        }
        pages.insert(alone);
    }
    assert!(pages.len() >= 3, "the budgets must make a difference");
}

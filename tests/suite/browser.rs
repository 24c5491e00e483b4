//! The web pages, and the games on them, in a browser.

use std::collections::BTreeSet;

use crate::awkward::write_medley;
use crate::support::{Desk, Run, project};

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn pages_are_accessible_fit_a_phone_and_can_be_won_by_their_hints() {
    let desk = Desk::new();
    write_medley(&desk);
    desk.run("build").succeeds();
    desk.run("build medley.md handout").succeeds();
    for (name, game) in [("misere", "misere:kayles"), ("memory", "fibonacci"), ("split", "lasker"), ("strip", "welter")]
    {
        desk.run(&format!("build solution --name {name} --set game={game}")).succeeds();
    }
    desk.run("build solution --name row --set game=take:3 --set story=piece --edition both").succeeds();
    Run::from(desk.command("build").arg(project("examples/pages")).args(["--out", "output/gallery"]).output().unwrap())
        .succeeds();
    desk.run("new start --from column --lang de").succeeds();
    desk.run("build start --book --format html --out output/column").succeeds();
    let pages = desk
        .files("output")
        .into_keys()
        .filter(|path| path.ends_with(".html"))
        .map(|path| desk.path("output").join(path));
    let checked = desk.program("node").arg(project("tests/browser/check.mjs")).args(pages).output().expect("node");
    Run::from(checked).ends(0, &["37 pages checked, 96 games won, 12 played by two"]);
}

#[test]
#[ignore = "needs Chromium, firefox-esr, Node.js and `npm ci` in tests/browser"]
fn every_legal_move_of_a_random_game_is_accepted() {
    for (browser, seed) in [("chromium", "1"), ("firefox", "101")] {
        let desk = Desk::new();
        let mut node = desk.program("node");
        node.arg(project("tests/browser/random-play.mjs")).args([env!("CARGO_BIN_EXE_nimpress"), seed, "12"]);
        Run::from(node.env("NIMPRESS_BROWSER", browser).output().expect("node")).ends(0, &["12 games played"]);
    }
}

#[test]
fn both_editions_have_a_game_of_the_starts_own_shape() {
    let desk = Desk::new();
    desk.run("new first.md").succeeds();
    for (source, start) in [
        ("first.md", r#"["23"]"#),
        ("solution --set 'game=moves:n where n <= 2027 -> n+t if square(t)' --set start=0", r#"["0"]"#),
        ("solution --set 'game=rule:t >= n/2' --set start=200000", r#"["200000"]"#),
        ("solution --set game=nim --set start=100000,5", r#"["100000","5"]"#),
        ("solution --set game=kayles --set start=2027", r#"["19"]"#),
        ("family", r#"[""#),
    ] {
        desk.run(&format!("build {source} --format html --edition both --name page --force")).succeeds();
        for file in ["page", "page-solution"] {
            let page = desk.read(&format!("output/en/page/{file}.html"));
            assert!(page.contains(&format!(r#""starts":[{{"heaps":{start}"#)), "{source}: {file}");
        }
    }
}

#[test]
#[ignore = "needs Node.js"]
fn the_script_finds_the_same_winning_moves_as_the_solver() {
    let games = [
        ("sub:1,4", "1000000000000000000"),
        ("rule:t <= n/2", "999999999999999999"),
        ("rule:t == 1 || primepower(t)", "2027"),
        ("rule:t < n && (t == 1 || prime(t))", "10000"),
        ("rule:digit(t, n) || t == digitsum(n)", "9876"),
        ("rule:square(t) || power(t, 3)", "5000"),
        ("rule:t <= 2*n/3", "2024"),
        ("rule:gcd(t, n) == 1", "1001"),
        ("rule:t <= 5 && t != last", "20000"),
        ("rule:first && t < n || !first && last % t == 0", "1040"),
        ("misere:rule:t <= ceil(n/3)", "3000"),
        ("odd:3", "100001"),
        ("partisan:sub:2,4 vs sub:1,3", "100001"),
        ("nim", "400,500,600"),
        ("wythoff", "300,400"),
        ("moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)", "100000000,2025"),
        ("moves:(a,b) where a >= 1 && b >= 1 -> (t,a-t); (t,b-t)", "2024,2025"),
    ];
    for (game, start) in games {
        let desk = Desk::new();
        desk.run(&format!("build solution --format html --set 'game={game}' --set start={start}")).succeeds();
        let mut node = desk.program("node");
        let script = Run::from(
            node.arg(project("tests/browser/moves.mjs")).arg("output/en/solution/solution.html").output().unwrap(),
        )
        .json();
        let solved = desk.run(&format!("solve '{game}' {start} --format json --max-moves 5000")).json();
        let tuple = |next: &serde_json::Value| next["to"].to_string().trim_matches(['[', ']']).to_owned();
        let winning: BTreeSet<String> = solved["winning_moves"].as_array().unwrap().iter().map(tuple).collect();
        assert_eq!(
            (&script["engine"], &script["lost"]),
            (&"rules".into(), &(solved["outcome"] == "loss").into()),
            "{game}"
        );
        assert!(
            script["first"].as_str().map_or(winning.is_empty(), |first| winning.contains(first)),
            "{game}: {script}"
        );
        if let Some(all) = script["all"].as_array() {
            assert_eq!(
                all.iter().map(|to| to.as_str().unwrap().to_owned()).collect::<BTreeSet<_>>(),
                winning,
                "{game}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Chromium and poppler"]
fn without_tex_a_browser_prints_the_page() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.write("bin/chromium", format!("#!/bin/sh\nPATH='{}' exec chromium \"$@\"\n", std::env::var("PATH").unwrap()));
    std::fs::set_permissions(desk.path("bin/chromium"), std::fs::Permissions::from_mode(0o755)).unwrap();
    Run::from(desk.command("build solution handout --format pdf").env("PATH", desk.path("bin")).output().unwrap())
        .succeeds();
    let text = crate::tex::pdf_text(&desk, "output/en/solution/solution.pdf");
    assert!(
        text.contains("Begin with small heaps") && text.contains("Proof.") && !text.contains("Play against"),
        "{text}"
    );
    assert!(crate::tex::pdf_text(&desk, "output/en/handout/handout.pdf").matches('\u{c}').count() <= 2);
}

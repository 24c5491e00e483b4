//! The bundled reports and the examples.

use std::collections::BTreeSet;

use crate::support::{Desk, Run, cells, files, parse_csv, project};

/// One game of each family, with a start.
pub const FAMILIES: [(&str, &str); 25] = [
    ("odd:3", "15"),
    ("even:40", "1001"),
    ("take:3", "20"),
    ("sub:1,4", "2024"),
    ("sub:1,4,10", "1000000000000000000"),
    ("sub:squares", "50"),
    ("misere:sub:1,3,4", "9,12"),
    ("misere:rule:t <= n/2 || t == 1", "11"),
    ("rule:first && t < n || !first && last % t == 0", "104"),
    ("fibonacci", ""),
    ("nim", "3,4,5"),
    ("kayles", "4,5,2"),
    ("0.165", "100"),
    ("grundy", "20"),
    ("misere:kayles", "7"),
    ("wythoff", "100,200"),
    ("welter", "..o.o...o"),
    ("moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)", "9,4"),
    ("moves:n -> n+t if n <= 200 && t < n && n % t == 0", "2"),
    ("moves:(a,b,c) -> (a-1,b,c); (a,b-t,c-t)", ""),
    ("moves:n where n <= 100 -> n+t if t <= 10", "0"),
    ("moves:(x,y) where x >= 1 && y >= 1 -> (t,u) for t, u if t + u == x || t + u == y", "20,25"),
    ("heaps:n -> n-t if t <= 3; (t,n-t) if t < n", "5,9"),
    ("partisan:sub:2,4 vs sub:1,3", "21"),
    ("misere:partisan:kayles vs rule:t <= digitsum(n)", "4,5"),
];

#[test]
fn the_committed_output_is_what_build_writes() {
    let desk = Desk::new();
    desk.run("build").succeeds();
    let (fresh, committed) = (desk.files("output"), files(&project("output")));
    let stale: BTreeSet<&String> =
        fresh.keys().chain(committed.keys()).filter(|path| fresh.get(*path) != committed.get(*path)).collect();
    assert!(stale.is_empty(), "run `cargo run --release -- build`; these differ: {stale:?}");
}

#[test]
fn odd_wins_has_its_nine_tables_with_their_notes() {
    let page = std::fs::read_to_string(project("output/de/odd-wins/odd-wins.md")).unwrap().replace('\u{a0}', " ");
    let lines = [
        "| 0 | A – U, N – U |  |\n| 1 | A – G, N – U | 1 – G |\n| 2 | A | 1 – G, 2 – U |\n| 3 | A | 3 – G, 2 – U |",
        "| 4 | A – G, N – G | 3 – G |\n| 5 | A – U, N – G | 1 – U |",
        "| **16** | A – U, **N – U** | 3 – U |\n| **17** | **A – G**, N – U | **1 – G** |",
        r"| $8k$ | A – U, N – U | 3 – U\* |",
        r"\*\* Der Zug 2 entfällt für $k = 0$.",
        "entfällt der größere der beiden Züge.",
        "Bei $n = 5$ hat A zum ersten Mal",
        "**Tabelle 9:**",
    ];
    for line in lines {
        assert!(page.contains(line), "{line}");
    }
}

#[test]
fn the_opening_problem_changes_and_the_other_tables_do_not() {
    let usual = files(&project("output/en/odd-wins/tables"));
    for (m, start, verdict) in
        [(3, 13, "B wins, whatever"), (1, 1, "A wins"), (4, 17, "B wins, whatever"), (20, 101, "A wins")]
    {
        let desk = Desk::new();
        desk.run(&format!("build odd-wins --set m={m} --set start={start}")).succeeds();
        assert!(desk.read("output/en/odd-wins/odd-wins.md").contains(&format!("**{verdict}")), "{m} {start}");
        let tables = desk.files("output/en/odd-wins/tables");
        assert_eq!(parse_csv(&desk.read("output/en/odd-wins/tables/table-1.csv")).len(), 2 * (start + 1));
        assert!(tables.iter().all(|(name, content)| name.starts_with("table-1.") || usual[name] == *content));
    }
}

#[test]
fn nim_games_has_the_row_for_jumping_stones_and_three_corrections() {
    let read = |name: &str| std::fs::read_to_string(project("output/en/nim-games").join(name)).unwrap();
    assert_eq!(cells(&parse_csv(&read("tables/jumps-row.csv")), "nim_sum"), "1 3 0 4 1 7 0 8 1 11 0 12");
    assert_eq!(read("nim-games.md").matches("A tempting mistake").count(), 3);
    assert_eq!(read("nim-games.html").matches("class=\"play\"").count(), 9);
}

#[test]
fn solution_and_handout_suit_every_family() {
    for ((game, start), lang) in FAMILIES.into_iter().zip(["de", "en"].into_iter().cycle()) {
        let desk = Desk::new();
        desk.run(&format!("build solution handout --lang {lang} --set 'game={game}' --set start={start}")).succeeds();
        let read = |name: &str| desk.read(&format!("output/{lang}/{name}.md")).replace('\u{a0}', " ");
        let [solution, sheet, key] = ["solution/solution", "handout/handout", "handout/handout-solution"].map(read);
        for (page, sections) in [(&solution, 4..=4), (&sheet, 3..=6), (&key, 3..=6)] {
            let has_display = page.contains("\n| ") || page.contains("\n![");
            assert!((has_display || page == &solution) && !page.contains("\\{"), "{game}: {page}");
            assert!(sections.contains(&page.lines().filter(|line| line.starts_with("##")).count()), "{game}: {page}");
            assert!(["{{", "{%", "  .", " ,"].iter().all(|debris| !page.contains(debris)), "{game}: {page}");
        }
        // Only the key names a winner.
        let named = |page: &str| {
            ["Anna wins", "Ben wins", "Anna gewinnt", "Ben gewinnt"]
                .map(|verdict| page.matches(verdict).count())
                .iter()
                .sum::<usize>()
        };
        assert!(named(&sheet) == 0 && named(&key) >= 3, "{game}: {key}");
        if !start.is_empty() {
            let is_lost = desk.run(&format!("solve '{game}' {start} --format json")).json()["outcome"] == "loss";
            let (answer, verb) = if lang == "de" { ("Antwort", "gewinnt") } else { ("Answer", "wins") };
            let winner = if is_lost { "Ben" } else { "Anna" };
            assert!(solution.contains(&format!("**{answer}.** {winner} {verb}")), "{game}: {solution}");
        }
        let known = [
            "Behauptung.",
            "nicht bewiesen",
            "nichts bewiesen",
            "Claim.",
            "Proof.",
            "Beweis.",
            "not proved",
            "proves no",
            "by computer",
            "ein Computer",
        ];
        assert!(known.iter().any(|words| solution.contains(words)), "{game}: {solution}");
        let blanks = |name: &str| desk.read(&format!("output/{lang}/handout/{name}/cases.csv"));
        assert!(blanks("tables").len() < blanks("tables-solution").len(), "{game}");
    }
}

#[test]
fn the_gallery_and_the_sources_of_the_first_release_build_in_both_editions() {
    for (folder, summary) in [("examples/pages", "Built 18 documents"), ("tests/fixtures/sources", "Built 3 documents")]
    {
        let built = Run::from(Desk::new().command("build --edition both").arg(project(folder)).output().unwrap());
        assert!(!built.ends(0, &[summary]).stderr.contains("warning"));
    }
}

#[test]
fn the_articles_name_each_table_and_figure_before_it_stands() {
    for (lang, name) in ["en", "de"].into_iter().flat_map(|lang| [(lang, "odd-wins"), (lang, "nim-games")]) {
        let page = std::fs::read_to_string(project(&format!("output/{lang}/{name}/{name}.tex"))).unwrap();
        let captions = page
            .match_indices("\\captionof")
            .map(|(place, _)| (place, page[place..].split("\\label{").nth(1).unwrap()));
        for (place, rest) in captions {
            let label = rest.split('}').next().unwrap();
            let section = page[..place].rsplit("section").next().unwrap();
            assert!(section.contains(&format!("\\ref{{{label}}}")), "{lang} {name}: {label}");
        }
        assert!(page.contains("\\captionof") && !page.contains("\\begin{table}") && !page.contains("\\begin{figure}"));
        assert!(!page.contains("this table") && !page.contains("dieser Tabelle"));
    }
}

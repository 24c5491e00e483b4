//! Class sets: their answers, how they are planned, and how they print.

mod answers;
mod planning;
mod print;

use regex_lite::Regex;

use crate::oracle::State;
use crate::support::Desk;

/// The positions in `text`.
fn positions(text: &str) -> Vec<State> {
    let numbers = |found: &str| found.trim_matches(['(', ')']).split(',').map(|n| n.trim().parse().unwrap()).collect();
    Regex::new(r"\([\d, ]+\)|\d+").unwrap().find_iter(text).map(|found| numbers(found.as_str())).collect()
}

/// A cell of a printed table: the name of its row, its numbers, and what it holds.
type Entry = (String, State, String);

/// The cells of the charts in `section`. On a board, the first number is that of the column.
fn entries(section: &str) -> Vec<Entry> {
    let (mut columns, mut found): (Vec<State>, _) = (Vec::new(), Vec::new());
    let mut is_board = false;
    for line in section.lines().filter(|line| line.starts_with('|') && !line.starts_with("| :")) {
        let cells: Vec<&str> = line.split('|').skip(1).map(|cell| cell.trim_matches([' ', '*'])).collect();
        if ["Stones", "Pins", "Total", "Number", "Position", ""].contains(&cells[0]) || cells[0].contains("backslash") {
            (columns, is_board) = (cells[1..].iter().flat_map(|cell| positions(cell)).collect(), cells[0].is_empty());
            continue;
        }
        for (column, cell) in columns.iter().zip(&cells[1..]).filter(|(_, cell)| !["", "–"].contains(cell)) {
            let mut numbers = [positions(cells[0]).concat(), column.clone()].concat();
            if is_board {
                numbers.reverse();
            }
            found.push((cells[0].to_owned(), numbers, (*cell).to_owned()));
        }
    }
    found
}

/// One task of one sheet, with what the key says of that sheet alone.
struct Task {
    title: String,
    text: String,
    answers: Vec<String>,
}

struct ClassSet {
    text: String,
    key: String,
    warnings: String,
    sheets: Vec<Vec<Task>>,
}

impl ClassSet {
    fn of(notation: &str, settings: &str) -> Self {
        let desk = Desk::new();
        let built = desk.run(&format!("build handout --format md --set 'game={notation}' {settings}")).ends(0, &[]);
        assert!(!built.stderr.contains("two pages"), "{notation} {settings}");
        let [text, key] = ["handout", "handout-solution"]
            .map(|name| desk.read(&format!("output/en/handout/{name}.md")).replace('\u{a0}', " "));
        let letter = Regex::new(r"\*\*[a-d]\)\*\*").unwrap();
        let sheet = |(number, sheet): (usize, &str)| {
            let own = key.split("\n\n").find_map(|lines| lines.strip_prefix(&format!("**Sheet {}**: ", number + 1)));
            let task = |text: &str| {
                let (number, title) = text.lines().next().unwrap().split_once(". ").unwrap();
                let line = own.unwrap_or("").lines().find_map(|line| line.strip_prefix(&format!("**{number}.**")));
                let answers =
                    letter.split(line.unwrap_or("").trim_end_matches('\\')).map(|part| part.trim().to_owned());
                Task {
                    title: title.into(),
                    text: text.into(),
                    answers: answers.filter(|part| !part.is_empty()).collect(),
                }
            };
            sheet.split("\n## ").skip(1).map(task).collect()
        };
        let sheets = text.split("\n***\n").enumerate().map(sheet).collect();
        Self { text, key, warnings: built.stderr, sheets }
    }

    /// The sections of the key that hold for all sheets.
    fn shared(&self) -> impl Iterator<Item = &str> {
        self.key.split("\n## Sheet by sheet").next().unwrap().split("\n### ").skip(1)
    }
}

#[test]
fn a_batch_over_the_seed_gives_single_sheets_with_their_answers() {
    let desk = Desk::new();
    desk.run("build handout --set seed={1..30} --format md").succeeds();
    let key = |seed: u32| desk.read(&format!("output/en/handout-seed-{seed}/handout-seed-{seed}-solution.md"));
    let tasks: std::collections::BTreeSet<String> =
        (1..=30).map(|seed| key(seed).split_once("## ").unwrap().1.to_owned()).collect();
    assert!(tasks.len() == 30 && tasks.iter().all(|tasks| tasks.contains(": Ben wins")));
    desk.run("build handout --set seed=7 --format md").succeeds();
    assert_eq!(desk.read("output/en/handout/handout.md"), desk.read("output/en/handout-seed-7/handout-seed-7.md"));
}

#[test]
fn settings_that_make_no_set_are_refused_and_twins_are_named() {
    let desk = Desk::new();
    desk.run("build handout --set copies=401").ends(2, &["401 sheets", "limit of 400"]);
    desk.run("build handout --set copies=0").ends(2, &["at least one sheet"]);
    desk.run("build handout --set level=4").ends(2, &["unknown level `4`"]);
    desk.run("build handout --set 'losing=n % 7 == 0'").ends(1, &["n = 2"]);
    desk.run("build handout --set copies=30 --set 'game=moves:n where n <= 4 -> n-1'")
        .ends(0, &["only 2 of the 30 sheets differ"]);
}

#[test]
fn an_authors_worksheet_calls_the_tasks_and_gets_their_key() {
    let source = "+++\nedition = 'both'\nplayers = ['Mia', 'Tom']\n+++\n# Mine\n\n{% for number in sheets(copies=3) %}\n\
        {{ sheet(number=number) }}\n\nMy own words.\n\n{{ task_table(game='take:3') }}\n\n{{ task_ranks(game='odd:3') }}\n\n\
        {{ task_large(game='take:' ~ (number + 1), item='cherry, cherries') }}\n{% endfor %}\n\n{{ key() }}\n\nFor the teacher.\n";
    let desk = Desk::new();
    assert!(!desk.build(source, "--format md").ends(0, &[]).stderr.contains("warning"));
    let [set, key] = ["page", "page-solution"].map(|name| desk.read(&format!("output/en/page/{name}.md")));
    assert_eq!(
        ["My own words", "2. Beyond", "page\u{a0}2", "teacher"].map(|words| set.matches(words).count()),
        [3, 3, 3, 0]
    );
    assert_eq!(
        ["My own words", "1. A table", "**d)**", "teacher"].map(|words| key.matches(words).count()),
        [0, 1, 3, 1]
    );
    assert!(set.contains("cherries") && key.contains(": Tom"));
}

#[test]
fn the_authors_wording_is_on_every_sheet_and_the_key_answers_it() {
    let set =
        ClassSet::of("take:4", "--set copies=3 --set start=2027 --set 'problem=Grandma has $2027$ nuts. Who wins?'");
    assert_eq!(set.text.matches("Grandma has $2027$ nuts").count(), 3);
    assert!(set.key.contains("## The problem\n\nAnna") && !set.text.contains("The problem"), "{}", set.key);
}

#[test]
fn a_short_table_is_asked_for_no_pattern_that_it_does_not_show() {
    let desk = Desk::new();
    for (game, shows_it) in [("rule:t <= 5 && t != last", false), ("fibonacci", true)] {
        desk.run(&format!("build handout --set 'game={game}' --format md")).succeeds();
        assert_eq!(desk.read("output/en/handout/handout.md").contains("pattern"), shows_it, "{game}");
    }
}

//! Class sets: every answer of a key against an independent search, and how the sheets print.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::oracle::{Moves, Oracle, State, heaps, octal, taking};
use crate::support::{Desk, Run};
use crate::tex::pdf_text;

struct Case {
    notation: &'static str,
    /// With the usual goal, or with the opposite one.
    oracle: fn(bool) -> Oracle,
    /// The state in which a game with these numbers begins, and the numbers that a state shows.
    start: fn(&[u64]) -> State,
    shown: fn(&[u64]) -> State,
}

fn moves(moves: impl Fn(&[u64]) -> Vec<State> + 'static) -> Moves {
    Box::new(moves)
}

fn wythoff(state: &[u64]) -> Vec<State> {
    let (a, b) = (state[0], state[1]);
    let straight = (1..=a).map(|t| vec![a - t, b]).chain((1..=b).map(|t| vec![a, b - t]));
    straight.chain((1..=a.min(b)).map(|t| vec![a - t, b - t])).collect()
}

fn unequal(state: &[u64]) -> Vec<State> {
    let takes = [[2, 4], [1, 3]][state[1] as usize].into_iter().filter(|&t| t <= state[0]);
    takes.map(|t| vec![state[0] - t, 1 - state[1]]).collect()
}

const CASES: [Case; 6] = [
    Case {
        notation: "sub:1,3,4",
        oracle: |misere| Oracle::new(taking(|_, t| [1, 3, 4].contains(&t)), misere),
        start: heaps,
        shown: heaps,
    },
    Case { notation: "kayles", oracle: |misere| Oracle::new(octal(vec![0, 7, 7]), misere), start: heaps, shown: heaps },
    Case {
        notation: "wythoff",
        oracle: |misere| Oracle::new(moves(wythoff), misere),
        start: <[u64]>::to_vec,
        shown: <[u64]>::to_vec,
    },
    Case {
        notation: "moves:n where n <= 100 -> n+t if t <= 10",
        oracle: |misere| Oracle::new(moves(|s| (s[0] + 1..=100.min(s[0] + 10)).map(|n| vec![n]).collect()), misere),
        start: <[u64]>::to_vec,
        shown: <[u64]>::to_vec,
    },
    Case {
        notation: "odd:3",
        oracle: |is_even| Oracle::parity(3, u64::from(!is_even)),
        start: |numbers| vec![numbers[0], 0, 0],
        shown: |state| vec![state[0]],
    },
    Case {
        notation: "partisan:sub:2,4 vs sub:1,3",
        oracle: |misere| Oracle::new(moves(unequal), misere),
        start: |numbers| vec![numbers[0], 0],
        shown: |state| vec![state[0]],
    },
];

/// The positions in `text`, without the steps that follow them in brackets.
fn positions(text: &str) -> Vec<State> {
    let text = Regex::new(r"\([−+]\d+\)").unwrap().replace_all(text, "").into_owned();
    let numbers = |found: &str| found.trim_matches(['(', ')']).split(", ").map(|n| n.parse().unwrap()).collect();
    Regex::new(r"\([\d, ]+\)|\d+").unwrap().find_iter(&text).map(|found| numbers(found.as_str())).collect()
}

impl Case {
    fn seen(&self, numbers: &[u64]) -> State {
        (self.shown)(&(self.start)(numbers))
    }

    /// `listed` names all `states`, or some of them and says that there are more.
    fn assert_lists(&self, listed: &str, states: BTreeSet<State>) {
        let named: BTreeSet<State> = positions(listed).iter().map(|numbers| self.seen(numbers)).collect();
        let real: BTreeSet<State> = states.iter().map(|state| (self.shown)(state)).collect();
        assert!(named == real || listed.contains("more") && named.is_subset(&real), "{listed}: {real:?}");
    }

    fn after(&self, oracle: &Oracle, state: &[u64], numbers: &[u64]) -> State {
        (oracle.moves)(state).into_iter().find(|next| (self.shown)(next) == self.seen(numbers)).expect("a legal move")
    }

    fn check_start(&self, oracle: &mut Oracle, answer: &str) -> bool {
        let (start, rest) = answer.split_once(": ").unwrap();
        let start = (self.start)(&positions(start)[0]);
        assert_eq!(rest.starts_with("Anna") || rest.starts_with("win"), oracle.wins(&start), "{answer}");
        self.assert_lists(rest, oracle.winning(&start));
        oracle.wins(&start)
    }

    fn check_mistake(&self, oracle: &mut Oracle, task: &str, answer: &str) {
        let rows = task.lines().filter(|line| line.starts_with("| Afterwards")).flat_map(positions);
        let rows: Vec<State> = rows.collect();
        let (mut state, mut mistakes) = ((self.start)(&rows[0]), Vec::new());
        for (number, numbers) in rows.iter().enumerate().skip(1) {
            let next = self.after(oracle, &state, numbers);
            mistakes.extend((oracle.wins(&state) && oracle.wins(&next)).then_some((number, state)));
            state = next;
        }
        assert!((oracle.moves)(&state).is_empty());
        let [(number, before)] = &mistakes[..] else { panic!("{task}") };
        assert!(answer.starts_with(&format!("move {number} ({})", ["Ben", "Anna"][number % 2])), "{answer}");
        self.assert_lists(answer.rsplit('→').next().unwrap(), oracle.winning(before));
    }

    fn check_reason(&self, oracle: &mut Oracle, answer: &str) {
        let (start, mut tried) = ((self.start)(&positions(answer)[0]), BTreeSet::new());
        assert!(!oracle.wins(&start));
        for line in answer.split("; ") {
            let next = self.after(oracle, &start, &positions(line)[1]);
            self.assert_lists(line.splitn(3, '→').nth(2).unwrap_or(""), oracle.winning(&next));
            tried.insert(next);
        }
        assert_eq!(tried, (oracle.moves)(&start).into_iter().collect());
    }

    fn check_sum(&self, oracle: &mut Oracle, answer: &str) {
        let (games, rest) = answer.split_once(": $").unwrap();
        let (ranks, verdict) = rest.split_once("$, ").unwrap();
        let games: Vec<State> = positions(games).iter().map(|numbers| (self.start)(numbers)).collect();
        let mut real: Vec<State> = games.iter().map(|game| vec![oracle.rank(game)]).collect();
        let total = real.iter().fold(0, |total, rank| total ^ rank[0]);
        real.push(vec![total]);
        assert_eq!((positions(ranks), verdict.starts_with("Anna")), (real, total > 0), "{answer}");
        assert_eq!(verdict.contains('→'), total > 0);
        for pair in positions(verdict).chunks(2) {
            let from = (self.start)(&pair[0]);
            let to = self.after(oracle, &from, &pair[1]);
            assert!(games.contains(&from) && oracle.rank(&from) ^ oracle.rank(&to) == total, "{answer}");
        }
    }

    /// The tables and lists that all sheets share. Returns how many values they have.
    fn check_shared(&self, section: &str) -> usize {
        let mut oracle = (self.oracle)(section.contains("The other way round"));
        let state = |numbers: &[u64], label: &str| match label {
            _ if label.contains("hold") => {
                let own = u64::from(label.contains("odd"));
                vec![numbers[0], own, (1 + numbers[0] + own) % 2]
            }
            "Ben to move" => vec![numbers[0], 1],
            _ => (self.start)(numbers),
        };
        let (mut columns, mut count): (Vec<State>, _) = (Vec::new(), 0);
        for line in section.lines().filter(|line| line.starts_with("| ") && !line.starts_with("| :")) {
            let cells: Vec<&str> =
                line.split('|').map(|cell| cell.trim_matches([' ', '*'])).filter(|cell| !cell.is_empty()).collect();
            if ["Stones", "Pins", "Total"].contains(&cells[0]) || cells[0].contains("backslash") {
                columns = cells[1..].iter().flat_map(|cell| positions(cell)).collect();
                continue;
            }
            for (column, cell) in columns.iter().zip(&cells[1..]).filter(|_| !section.contains("Claim")) {
                let state = state(&[positions(cells[0]).concat(), column.clone()].concat(), cells[0]);
                let real = if section.contains("Ranks") {
                    oracle.rank(&state).to_string()
                } else {
                    ["L", "W"][usize::from(oracle.wins(&state))].into()
                };
                assert_eq!(*cell, real, "{line}");
                count += 1;
            }
        }
        let list = Regex::new(r"(?m)^(?:The traps are|The L positions asked for:) ([^.]*)\.").unwrap();
        for row in list.captures(section).iter().flat_map(|found| found.get(1).unwrap().as_str().split("; ")) {
            let label = row.rsplit_once(" (").map_or("", |(_, label)| label.trim_end_matches(')'));
            count +=
                positions(row).iter().inspect(|numbers| assert!(!oracle.wins(&state(numbers, label)), "{row}")).count();
        }
        count
    }
}

fn class_set(notation: &str, settings: &str) -> [String; 2] {
    let desk = Desk::new();
    let built = desk.run(&format!("build handout --format md --set 'game={notation}' {settings}")).ends(0, &[]);
    assert!(!built.stderr.contains("two pages"), "{notation} {settings}");
    ["handout", "handout-solution"]
        .map(|name| desk.read(&format!("output/en/handout/{name}.md")).replace('\u{a0}', " "))
}

/// For each sheet, its text and its line in the key.
fn sheets([set, key]: &[String; 2]) -> Vec<(&str, &str)> {
    set.split("\n***\n")
        .zip(key.lines().filter_map(|line| Some(line.strip_prefix("**Sheet ")?.split_once(": ")?.1)))
        .collect()
}

fn check_every_answer() {
    let mark = Regex::new(r"\*\*(\d)[a-d]?\)\*\* ").unwrap();
    for (case, level) in CASES.iter().flat_map(|case| [1, 2, 3].map(|level| (case, level))) {
        let documents = class_set(case.notation, &format!("--set level={level} --set copies=12"));
        let (mut oracle, mut opposite, mut starts) = ((case.oracle)(false), (case.oracle)(true), [0, 0]);
        assert_eq!(sheets(&documents).len(), 12);
        for (sheet, line) in sheets(&documents) {
            for (found, answer) in mark.captures_iter(line).zip(mark.split(line).skip(1).map(str::trim)) {
                let task = sheet.split("\n## ").find(|task| task.starts_with(&found[1])).unwrap();
                match task.lines().next().unwrap().split_once(". ").unwrap().1 {
                    "Find the mistake" => case.check_mistake(&mut oracle, task, answer),
                    "Give the reason" | "Why is that so?" => case.check_reason(&mut oracle, answer),
                    "Ranks and sums" => case.check_sum(&mut oracle, answer),
                    "The other way round" => drop(case.check_start(&mut opposite, answer)),
                    title => {
                        let first = positions(answer)[0].iter().map(u64::to_string).collect::<Vec<_>>();
                        assert!(first.iter().all(|number| task.contains(number)), "{task} {answer}");
                        starts[usize::from(case.check_start(&mut oracle, answer))] +=
                            usize::from(title != "Play first");
                    }
                }
            }
        }
        let shared = documents[1].split("\n## Sheet by sheet").next().unwrap().split("\n### ");
        assert!(shared.map(|section| case.check_shared(section)).sum::<usize>() >= 3, "{}", documents[1]);
        assert!(starts[0] <= starts[1] && starts[1] <= 2 * starts[0], "{} {level}: {starts:?}", case.notation);
    }
}

#[test]
fn every_answer_of_a_key_is_that_of_an_independent_search() {
    // The search recurses once for each move of a long game.
    std::thread::Builder::new().stack_size(64 << 20).spawn(check_every_answer).unwrap().join().unwrap();
}

#[test]
fn sheets_differ_and_a_larger_set_keeps_the_earlier_ones() {
    for level in 1..=3 {
        let set = |settings: &str| class_set("sub:1,3,4", &format!("--set level={level} {settings}"));
        let (large, small, other) = (set("--set copies=30"), set("--set copies=7"), set("--set copies=7 --set seed=2"));
        let answers: Vec<&str> = sheets(&large).iter().map(|(_, line)| *line).collect();
        assert_eq!(answers.iter().collect::<BTreeSet<_>>().len(), 30);
        assert!(large[0].starts_with(&small[0]) && large[1].starts_with(&small[1]) && small[0] != other[0]);
        assert_eq!(large[0].matches(" Name: ").count(), 60);
        assert!(large[0].contains("**Sheet 30, page 2**") && !large[0].contains('→') && !large[1].contains("Name:"));
        assert!(level > 1 || !large[0].contains('$') && !large[0].replace(") The position", "").contains("position"));
    }
}

#[test]
fn a_batch_over_the_seed_gives_single_sheets_with_their_answers() {
    let desk = Desk::new();
    desk.run("build handout --set seed={1..30} --format md").succeeds();
    let key = |seed: u32| desk.read(&format!("output/en/handout-seed-{seed}/handout-seed-{seed}-solution.md"));
    let tasks: BTreeSet<String> = (1..=30).map(|seed| key(seed).split_once("## ").unwrap().1.to_owned()).collect();
    assert!(tasks.len() == 30 && tasks.iter().all(|tasks| tasks.contains(": Ben")));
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
    desk.run("build handout --set copies=30 --set 'game=moves:n where n <= 4 -> n-1'").ends(0, &["the same exercises"]);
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
        ["My own words", "1. A table", "**2d)**", "teacher"].map(|words| key.matches(words).count()),
        [0, 1, 3, 1]
    );
    assert!(set.contains("cherries") && key.contains(": Tom"));
}

/// Every sheet has its two pages, each with its number and a line for the name, and the key is short.
fn assert_printed(desk: &Desk, copies: usize) {
    let set = pdf_text(desk, "output/de/handout/handout.pdf").replace('\u{a0}', " ");
    let pages: Vec<&str> = set.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 2 * copies, "{set}");
    for (index, page) in pages.iter().enumerate() {
        assert!(page.contains(&format!("Blatt {}", index / 2 + 1)) && page.contains("Name:"), "{page}");
    }
    assert!(pdf_text(desk, "output/de/handout/handout-solution.pdf").matches('\u{c}').count() <= 8);
}

#[cfg(unix)]
#[test]
#[ignore = "needs TeX Live, Chromium and poppler"]
fn a_set_prints_on_both_sides_with_one_run_of_the_engine_for_each_document() {
    use std::os::unix::fs::PermissionsExt;

    let path = std::env::var("PATH").unwrap();
    for (index, program) in (0..6).flat_map(|index| [(index, "pdflatex"), (index, "chromium")]) {
        let (desk, script) = (Desk::new(), format!("bin/{program}"));
        desk.write(
            &script,
            format!("#!/bin/sh\necho >> '{}'\nPATH='{path}' exec {program} \"$@\"\n", desk.path("runs").display()),
        );
        std::fs::set_permissions(desk.path(&script), std::fs::Permissions::from_mode(0o755)).unwrap();
        let settings = format!("--set copies=30 --set level={} --set 'game={}'", 3 - index % 3, CASES[index].notation);
        let mut command = desk.command(&format!("build handout --lang de --format pdf {settings}"));
        Run::from(command.env("PATH", desk.path("bin")).output().unwrap()).succeeds();
        assert_eq!(desk.read("runs").len(), 2, "{program} {settings}");
        assert_printed(&desk, 30);
    }
}

#[test]
#[ignore = "needs pandoc, LibreOffice, unzip and poppler"]
fn the_word_file_is_a4_with_borders_bitmaps_and_real_formulas() {
    let desk = Desk::new();
    for (level, parts) in [(1, ["<pic:pic", "oddPage"]), (3, ["<w:tblBorders>", "<m:oMath>"])] {
        desk.run(&format!("build handout --lang de --format docx --set copies=3 --set level={level}")).succeeds();
        let unzip = |flag: &str, more: &[&str]| {
            Run::from(desk.program("unzip").args([flag, "output/de/handout/handout.docx"]).args(more).output().unwrap())
                .succeeds()
        };
        let body = unzip("-p", &["word/document.xml"]);
        assert!(
            parts.iter().chain(&["w:w=\"11906\""]).all(|part| body.contains(part))
                && !unzip("-l", &[]).contains(".svg")
        );
        let mut office = desk.program("soffice");
        office.arg(format!("-env:UserInstallation=file://{}", desk.path("profile").display()));
        office.args("--headless --convert-to pdf --outdir output/de/handout output/de/handout/handout.docx".split(' '));
        Run::from(office.arg("output/de/handout/handout-solution.docx").output().unwrap()).succeeds();
        assert_printed(&desk, 3);
    }
}

//! A solution is published only on purpose.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{Desk, seeded};

const SECRET: &str = "SECRET";

fn source(name: &str) -> String {
    format!(
        "+++\ntitle = 'The {name} game'\n[params]\nv = 1\n+++\nWho wins with {{{{ v }}}} heaps?\n\n## Solution {{.solution}}\n\n\
         {SECRET}{name} is the key.\n\n{{{{ custom_table(header=['Move'], rows=[['{SECRET}{name}']], caption='Moves.') }}}}\n"
    )
}

/// The files in the output folder that hold `secret`.
fn holding(desk: &Desk, secret: &str) -> Vec<String> {
    let files = desk.files("output").into_iter();
    files.filter(|(_, content)| String::from_utf8_lossy(content).contains(secret)).map(|(path, _)| path).collect()
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("src/may.md", source("May"));
    desk
}

#[test]
fn a_problem_stays_one_until_its_author_says_otherwise() {
    let desk = desk();
    desk.run("build src/may.md --edition problem").succeeds();
    for flags in ["", "--lang de", "--name copy", "--set v={1..2}", "--format text --prune", "--force"] {
        desk.run(&format!("build src {flags}")).ends(0, &["--edition solution"]);
        assert_eq!(holding(&desk, SECRET), [""; 0], "{flags}");
    }
    desk.write("copy/may-2.md", source("May").replace("Who", "Which player"))
        .run("build copy")
        .ends(0, &["stays a problem"]);
    desk.run("build src --edition solution").succeeds();
    assert!(!desk.run("build src").stderr.contains("--edition"));
    assert!(desk.read("output/en/may/may.html").contains(SECRET));
}

#[test]
fn a_change_of_the_front_matter_releases_a_solution_but_an_old_entry_does_not() {
    let (desk, stating) =
        (Desk::new(), |edition: &str| source("May").replacen('\n', &format!("\nedition = '{edition}'\n"), 1));
    desk.build(&stating("solution"), "--edition problem").succeeds();
    desk.build(&stating("solution"), "").ends(0, &["stays a problem"]);
    desk.build(&stating("problem"), "").succeeds();
    desk.build(&source("May"), "").ends(0, &["stays a problem"]);
    desk.build(&stating("solution"), "").succeeds();
    assert!(desk.read("output/en/page/page.html").contains(SECRET));
    desk.build(&stating("problem"), "").ends(0, &["a problem again"]);
}

#[test]
fn a_new_problem_leaves_no_older_solution() {
    for flags in ["--lang de", "--name copy", "--set v={1..2}", "--format text", "--edition both"] {
        let desk = desk();
        desk.run(&format!("build src {flags}")).succeeds();
        std::fs::rename(desk.path("src/may.md"), desk.path("mai.md")).unwrap();
        desk.run("build mai.md --edition problem").succeeds();
        assert_eq!(holding(&desk, SECRET), [""; 0], "{flags}");
    }
}

#[test]
fn a_problem_stays_one_when_the_next_takes_its_name() {
    let desk = Desk::new();
    desk.build(&source("May"), "--edition problem").succeeds();
    desk.write("may.md", source("May")).build(&source("June"), "--edition problem").succeeds();
    desk.run("build may.md").ends(0, &["stays a problem"]);
    assert_eq!(holding(&desk, SECRET), [""; 0]);
}

#[test]
fn a_released_solution_survives_a_move_and_the_next_problem_in_the_same_file() {
    let desk = Desk::new();
    desk.build(&source("May"), "--name april").succeeds();
    desk.build(&source("June"), "--name june --edition problem").succeeds();
    desk.write("may.md", source("July")).run("build may.md").succeeds();
    for name in ["page.md", "may.md"] {
        desk.write(&format!("2027/{name}"), desk.read(name));
        std::fs::remove_file(desk.path(name)).unwrap();
    }
    desk.run("build 2027/may.md").succeeds();
    assert!(["april/april", "may/may"].iter().all(|page| desk.read(&format!("output/en/{page}.md")).contains(SECRET)));
}

#[test]
fn a_page_whose_edition_cannot_be_told_is_taken_for_a_problem() {
    let desk = desk();
    desk.run("build src --format json").succeeds();
    desk.write("output/.nimpress.json", desk.read("output/.nimpress.json").replace("\"edition\": \"solution\",", ""));
    desk.run("build src").ends(0, &["is a problem now", "--edition solution"]);
    assert_eq!(holding(&desk, SECRET), [""; 0]);
}

#[test]
fn a_report_sets_one_problem_for_each_game_however_it_is_told() {
    let (desk, solution) = (Desk::new(), "<section class=\"solution\"");
    desk.run("build solution --set game=take:4 --name april --format html").succeeds();
    desk.run("build solution --set game=sub:1,4 --name may --edition problem").succeeds();
    desk.run("build solution --set game=sub:1,4 --set item=coins --name coins").ends(0, &["stays a problem"]);
    desk.run("build solution --set game=kayles --name june --format html").succeeds();
    assert_eq!(holding(&desk, solution), ["en/april/april.html", "en/june/june.html"]);
}

#[test]
fn a_solution_that_its_author_has_edited_stops_the_build() {
    let (desk, page) = (desk(), "output/en/may/may.html");
    desk.run("build src").succeeds();
    let before = desk.write(page, desk.read(page) + "<p>Mine</p>").files("output");
    desk.run("build src --edition problem --format md,tex").ends(2, &["may.html"]);
    desk.run("build src --edition problem --format md,tex --prune --force")
        .ends(2, &["may.html", "may hold the solution"]);
    assert!(desk.files("output") == before);
}

#[test]
fn nothing_links_to_a_key() {
    let desk = Desk::new();
    desk.run("build handout").ends(0, &["handout-solution.html"]);
    assert!(holding(&desk, "-solution").iter().all(|path| path.contains("-solution") || path == ".nimpress.json"));
}

#[test]
fn the_pages_of_a_record_without_editions_keep_theirs() {
    for has_sources in [true, false] {
        let desk = Desk::with_fixture("record-1-with-sources");
        if !has_sources {
            let mut record: serde_json::Value = serde_json::from_str(&desk.read("output/.nimpress.json")).unwrap();
            for entry in record["documents"].as_object_mut().unwrap().values_mut() {
                entry.as_object_mut().unwrap().retain(|key, _| key == "title");
            }
            desk.write("output/.nimpress.json", record.to_string());
        }
        desk.run("build april.md may.md june.md --format md")
            .ends(0, &["may` stays a problem", "june` keeps its solution apart"]);
        desk.run("build may.md --lang de").ends(0, &["bleibt eine Aufgabe"]);
        assert_eq!(holding(&desk, SECRET), ["en/april/april.md", "en/june/june-solution.md"]);
        assert!(["April", "May", "June"].iter().all(|title| desk.read("output/index.html").contains(title)));
    }
}

const PROBLEMS: [&str; 2] = ["Alpha", "Beta"];

#[derive(Clone, Debug)]
enum Step {
    /// Of one problem, or else of the folder with all.
    Build {
        problem: Option<usize>,
        edition: Option<&'static str>,
        flags: String,
    },
    Move {
        problem: usize,
        path: &'static str,
    },
    Reword {
        problem: usize,
    },
    /// The author changes a published file, or puts a file of their own beside it.
    Touch {
        file: prop::sample::Index,
        is_edit: bool,
    },
    /// The author takes all such files out of the output folder.
    Tidy,
    DeletePage {
        file: prop::sample::Index,
    },
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let problem = || 0..PROBLEMS.len();
    let flags = (
        select(&["", "", "--lang de", "--lang en"][..]),
        select(&["", "", "", "--set v={1..2}", "--set v={2..3}", "--set v=5", "--name copy", "--name may"][..]),
        subsequence(vec!["md", "html", "tex", "csv", "text", "json"], 0..3),
        select(&["", "", "--prune"][..]),
    )
        .prop_map(|(lang, naming, formats, prune)| match formats.is_empty() {
            true => format!("{lang} {naming} {prune}"),
            false => format!("{lang} {naming} {prune} --format {}", formats.join(",")),
        });
    let edition =
        select(&[None, None, None, None, Some("problem"), Some("problem"), Some("solution"), Some("both")][..]);
    let paths = select(&["src/may.md", "src/june.md", "src/july.md", "src/2027/may.md", "src/2027/mai.md"][..]);
    let step = prop_oneof![
        14 => (prop::option::weighted(0.7, problem()), edition, flags).prop_map(|(problem, edition, flags)| Step::Build { problem, edition, flags }),
        3 => (problem(), paths).prop_map(|(problem, path)| Step::Move { problem, path }),
        2 => problem().prop_map(|problem| Step::Reword { problem }),
        2 => any::<(prop::sample::Index, bool)>().prop_map(|(file, is_edit)| Step::Touch { file, is_edit }),
        1 => Just(Step::Tidy),
        1 => any::<prop::sample::Index>().prop_map(|file| Step::DeletePage { file }),
    ];
    prop::collection::vec(step, 1..20)
}

/// Where the author has allowed a solution to be.
#[derive(Clone, Copy, PartialEq)]
enum Allowed {
    Nowhere,
    InTheKey,
    Anywhere,
}

/// An author's desk, and what the author has asked for so far.
struct Author {
    desk: Desk,
    paths: [&'static str; 2],
    allowed: [Allowed; 2],
    own_files: BTreeMap<String, Vec<u8>>,
}

impl Author {
    fn new() -> Self {
        let (desk, paths) = (Desk::new(), ["src/may.md", "src/june.md"]);
        desk.write(paths[0], source(PROBLEMS[0])).write(paths[1], source(PROBLEMS[1]));
        Self { desk, paths, allowed: [Allowed::Anywhere; 2], own_files: BTreeMap::new() }
    }

    fn build(&mut self, problem: Option<usize>, edition: Option<&str>, flags: &str) {
        let before = self.desk.files("output");
        let (input, flag) =
            (problem.map_or("src", |index| self.paths[index]), edition.map(|name| format!("--edition {name}")));
        let run = self.desk.run(&format!("build {input} {flags} {}", flag.unwrap_or_default()));
        if run.status != Some(0) {
            run.ends(2, &[]);
            return assert!(self.desk.files("output") == before, "a refused build has changed the folder");
        }
        for index in (0..PROBLEMS.len()).filter(|&index| problem.is_none_or(|built| built == index)) {
            self.allowed[index] = match (edition, self.allowed[index]) {
                (Some("problem"), _) => Allowed::Nowhere,
                (Some("solution"), _) => Allowed::Anywhere,
                (Some(_), Allowed::Nowhere) => Allowed::InTheKey,
                (_, unchanged) => unchanged,
            };
        }
    }

    fn published(&self, choice: &prop::sample::Index) -> Option<(String, Vec<u8>)> {
        let files: Vec<_> = self.desk.files("output").into_iter().filter(|(path, _)| path.contains('/')).collect();
        (!files.is_empty()).then(|| choice.get(&files).clone())
    }

    fn take(&mut self, step: &Step) -> Option<()> {
        let output = self.desk.path("output");
        match step {
            Step::Build { problem, edition, flags } => self.build(*problem, *edition, flags),
            Step::Move { path, .. } if self.paths.contains(path) => {}
            Step::Move { problem, path } => {
                let old = std::mem::replace(&mut self.paths[*problem], path);
                self.desk.write(path, self.desk.read(old));
                std::fs::remove_file(self.desk.path(old)).unwrap();
            }
            Step::Reword { problem } => {
                self.desk
                    .write(self.paths[*problem], self.desk.read(self.paths[*problem]).replace("wins", "really wins"));
            }
            Step::Touch { file, is_edit } => {
                let (path, content) = self.published(file)?;
                let (path, content) = if *is_edit { (path, content) } else { (path + ".notes", Vec::new()) };
                self.own_files.insert(path.clone(), [content, b"mine".into()].concat());
                self.desk.write(&format!("output/{path}"), &self.own_files[&path]);
            }
            Step::Tidy => std::mem::take(&mut self.own_files)
                .keys()
                .for_each(|path| std::fs::remove_file(output.join(path)).unwrap()),
            Step::DeletePage { file } => {
                let page: String = self.published(file)?.0.split_inclusive('/').take(2).collect();
                self.own_files.retain(|path, _| !path.starts_with(&page));
                std::fs::remove_dir_all(output.join(page)).unwrap();
            }
        }
        Some(())
    }
}

proptest! {
    #![proptest_config(seeded(350))]

    #[test]
    fn no_sequence_of_builds_publishes_a_solution_or_loses_a_file(steps in steps()) {
        let mut author = Author::new();
        for step in &steps {
            author.take(step);
            for (name, allowed) in PROBLEMS.iter().zip(author.allowed) {
                let is_allowed = |path: &String| allowed == Allowed::Anywhere || allowed == Allowed::InTheKey && path.contains("-solution");
                let files = holding(&author.desk, &format!("{SECRET}{name}"));
                prop_assert!(files.iter().all(is_allowed), "{name} is in {files:?} after {step:?}");
            }
            let files = author.desk.files("output");
            prop_assert!(author.own_files.iter().all(|(path, content)| files.get(path) == Some(content)), "a file is lost by {step:?}");
        }
    }
}

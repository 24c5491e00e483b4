//! The documentation is true: its commands run, and print what it shows.
//!
//! A block whose fence says `file=NAME` is saved under that name. In a `console` block, each line
//! that begins with `$ nimpress` is run in the same folder.

use std::fs;

use crate::support::{Desk, files, project, run};

fn pages() -> Vec<String> {
    let names = files(&project("docs")).into_keys().filter(|name| name.ends_with(".md"));
    names.map(|name| format!("docs/{name}")).chain(["README.md".into()]).collect()
}

/// The page with the output that its commands really have.
fn replayed(page: &str) -> String {
    let (desk, mut result, mut lines) = (Desk::new(), String::new(), page.lines());
    while let Some(line) = lines.next() {
        result += &format!("{line}\n");
        let Some(info) = line.strip_prefix("```") else { continue };
        let block: String = lines.by_ref().take_while(|line| *line != "```").map(|line| format!("{line}\n")).collect();
        if let Some((_, name)) = info.split_once("file=") {
            desk.write(name, &block);
        }
        if info != "console" {
            result += &block;
        }
        for arguments in block.lines().filter_map(|line| line.strip_prefix("$ nimpress ")) {
            let run = desk.run(arguments);
            let status =
                if run.status == Some(0) { String::new() } else { format!("(exit status {})\n", run.status.unwrap()) };
            result += &format!("$ nimpress {arguments}\n{}{}{status}", run.stdout, run.stderr.replace('\\', "/"));
        }
        result += "```\n";
    }
    result
}

#[test]
fn every_command_prints_what_the_page_shows() {
    for name in pages() {
        let page = fs::read_to_string(project(&name)).unwrap();
        let truth = replayed(&page);
        if std::env::var_os("NIMPRESS_BLESS").is_some() {
            fs::write(project(&name), &truth).unwrap();
        } else {
            assert_eq!(page.lines().zip(truth.lines()).find(|(shown, printed)| shown != printed), None, "{name}");
        }
    }
}

#[test]
fn every_example_in_the_help_and_the_list_runs() {
    let commands = ["", "build", "table", "figure", "solve", "period", "count", "new", "list"];
    let texts = commands.map(|command| run(&format!("{command} --help")).succeeds()).join("") + &run("list").succeeds();
    let examples = texts.lines().filter_map(|line| line.trim().strip_prefix("nimpress ")?.split("  ").next());
    let needs_more = |example: &&str| {
        example.contains("pdf") || example.starts_with("studio") || example.starts_with("build may.md")
    };
    let examples: Vec<&str> = examples.filter(|example| !needs_more(example)).collect();
    assert!(examples.len() > 50);
    for example in examples {
        run(example).succeeds();
    }
}

#[test]
fn the_reference_has_every_function_with_its_arguments() {
    let reference = fs::read_to_string(project("docs/functions.md")).unwrap();
    let code = fs::read_to_string(project("src/document/functions/mod.rs")).unwrap();
    let list = code.split("const FUNCTIONS").nth(1).unwrap().split("];").next().unwrap();
    let of_tasks = code.split("const TASK: &str = ").nth(1).unwrap().split(';').next().unwrap();
    let list = list.replace("TASK", of_tasks);
    let words: Vec<&str> = list.split('"').skip(1).step_by(2).collect();
    assert!(words.len() > 40);
    for signature in words.chunks(2) {
        assert!(reference.contains(&format!("| `{}` |", signature[0])), "{}", signature[0]);
        let name = if signature[0].starts_with("task_") { "task_…" } else { signature[0] };
        let row = reference.lines().find(|line| line.starts_with(&format!("| `{name}` |"))).expect(name);
        let mut listed: Vec<&str> =
            row.split('|').nth(2).unwrap().split([',', ' ', '`', '*']).filter(|name| !name.is_empty()).collect();
        let mut real: Vec<&str> = signature[1].split_whitespace().collect();
        listed.sort();
        real.sort();
        assert_eq!(listed, real, "{}", signature[0]);
    }
}

#[test]
fn the_page_on_limits_has_every_number_of_the_module() {
    let page = fs::read_to_string(project("docs/limits.md")).unwrap().replace(',', "").replace(" MB", "000000");
    let page = page.replace("10¹⁸", "1000000000000000000");
    let code = fs::read_to_string(project("src/limits.rs")).unwrap();
    for line in code.lines().filter(|line| line.starts_with("pub const")) {
        let value = line.rsplit("= ").next().unwrap().replace(['_', ';'], "");
        assert!(page.split(|c: char| !c.is_ascii_digit()).any(|number| number == value), "{line}");
    }
}

#[test]
fn modules_import_only_those_before_them() {
    let pipeline = fs::read_to_string(project("src/lib.rs")).unwrap();
    let order: Vec<&str> = pipeline.split("before it.").nth(1).unwrap().split('`').skip(1).step_by(2).collect();
    let place = |module: &str| order.iter().position(|known| *known == module);
    for (path, code) in files(&project("src")) {
        let Some(own) = place(path.split(['/', '.']).next().unwrap()) else { continue };
        for import in String::from_utf8(code).unwrap().split("crate::").skip(1) {
            for module in imported_modules(import) {
                let is_exempt = (path.as_str(), module) == ("error.rs", "lang");
                assert!(is_exempt || place(module).is_some_and(|imported| imported <= own), "{path} imports {module}");
            }
        }
    }
    assert_eq!(imported_modules("{input, game::{Game, expr}, cli};"), ["input", "game", "cli"]);
}

/// The modules that the path after a `crate::` names: one, or those of a group in braces.
fn imported_modules(path: &str) -> Vec<&str> {
    let Some(group) = path.strip_prefix('{') else { return vec![first_word(path)] };
    let mut depth = 0;
    let entries = group.split(';').next().unwrap().split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    entries.map(first_word).filter(|module| !module.is_empty()).collect()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
}

//! The column: its schedule, its site, and what it prints.

mod print;
mod schedule;
mod site;

use std::collections::BTreeMap;

use crate::support::Desk;

const URL: &str = "https://example.org/pdm/";
const SETTINGS: &str = "title = 'Monthly'\nurl = 'https://example.org/pdm'\nfooter = 'Ask in *room 12*.'\n";

/// Each part of it has a word that stands nowhere else, which ends in `mark`.
fn problem(mark: &str, front_matter: &str) -> String {
    format!(
        "+++\ntitle = 'Title{mark}'\ntags = ['Tag{mark}']\n{front_matter}\n+++\n\
         Task{mark} {{{{ rules(game='take:3', position=21) }}}}\n\n\
         {{{{ custom_table(id='fill', caption='Cases', header=['n', 'v'], rows=[[1, 'Cell{mark}']], blank='1..1') }}}}\n\n\
         ## Hint {{.hint}}\n\nHint{mark}\n\n\
         ## Solution {{.solution}}\n\nAnswer{mark}[^n] See {{{{ ref(id='fill') }}}}.\n\n[^n]: Note{mark}\n\n\
         {{{{ figure(game='take:3', kind='line', heaps='0..9', id='Figure{mark}') }}}}\n"
    )
}

/// On the day of the tests, `may` is solved, `june` is open and `july` is still to come.
fn summer() -> Desk {
    let desk = Desk::new();
    desk.write("col/column.toml", SETTINGS).write("col/index.md", "Welcome, all.");
    for (name, month) in [("may", 5), ("june", 6), ("july", 7)] {
        desk.write(&format!("col/{name}.md"), problem(name, &format!("date = 2027-0{month}-01")));
    }
    desk
}

/// The files whose name or content has `word`.
fn holding<'f>(files: &'f BTreeMap<String, Vec<u8>>, word: &str) -> Vec<&'f str> {
    let has =
        |(path, content): &(&String, &Vec<u8>)| path.contains(word) || String::from_utf8_lossy(content).contains(word);
    files.iter().filter(has).map(|(path, _)| path.as_str()).collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.replace('\u{a0}', " ").contains(part), "no `{part}` in:\n{text}");
    }
}

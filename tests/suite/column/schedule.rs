//! What is due is published, and nothing else.

use super::{SETTINGS, assert_has, holding, problem, summer};
use crate::support::{Desk, Run};

#[test]
fn through_a_year_and_back_no_file_has_what_is_not_due() {
    let desk = Desk::new();
    // Without an address there are no bitmaps, which cannot be searched.
    desk.write("col/column.toml", "solution_after = '13 days'")
        .write("col/draft.md", problem("Drafted", "date = 2027-01-01\ndraft = true"));
    let date = |month: usize, day: usize| format!("2027-{month:02}-{day:02}");
    let solution_date = |month: usize| if month == 7 { date(9, 15) } else { date(month, 15) };
    for month in 1..=12 {
        let own = if month == 7 { "solution_date = 2027-09-15" } else { "" };
        let onward = format!("\nNext is [this](name{:02}.md).\n", month % 12 + 1);
        let source = problem(&format!("{month:02}"), &format!("date = {}\n{own}", date(month, 2))) + &onward;
        desk.write(&format!("col/name{month:02}.md"), source);
    }
    let days: Vec<String> = (1..=12).flat_map(|month| [1, 2, 14, 15].map(|day| date(month, day))).collect();
    let mut seen = std::collections::BTreeMap::new();
    for today in days.iter().chain(days.iter().rev().step_by(3)).chain(&days[..1]) {
        desk.run(&format!("build col --out site --today {today} --book --format html,md,tex,csv,json,text")).succeeds();
        let files = desk.files("site");
        for month in 1..=12 {
            let (is_set, is_solved) = (date(month, 2) <= *today, solution_date(month) <= *today);
            let words = ["name", "Title", "Tag", "Task", "Hint"].map(|word| (word, is_set));
            for (word, is_due) in
                words.into_iter().chain(["Answer", "Note", "Cell", "Figure"].map(|word| (word, is_solved)))
            {
                let found = holding(&files, &format!("{word}{month:02}"));
                assert_eq!(!found.is_empty(), is_due, "{word}{month:02} on {today}: {found:?}");
                assert!(!is_due || word == "name" || found.contains(&"book.html"), "{word}{month:02} on {today}");
            }
        }
        assert_eq!(holding(&files, "Drafted"), [""; 0]);
        assert!(*seen.entry(today).or_insert_with(|| files.clone()) == files, "{today} differs on the way back");
    }
}

#[test]
fn a_build_says_what_has_changed_and_what_is_next() {
    let desk = summer();
    let news = |flags: &str| {
        let said = desk.run(&format!("build col --format html {flags}")).ends(0, &[]).stderr;
        said.lines().skip_while(|line| !line.starts_with("Built")).skip(1).collect::<Vec<_>>().join(" | ")
    };
    let next = "Due next, on 2027-07-01: the page july; the solution of june";
    assert_eq!(news(""), format!("New with solution: may | New problem: june | {next}"));
    assert_has(&desk.read("output/en/june/june.html"), &["The solution appears on 1 July 2027."]);
    assert_eq!(news(""), format!("Nothing has changed. | {next}"));
    assert_eq!(news("--today 2027-08-01"), "New with solution: july | New solution: june | Nothing more is due.");
    std::fs::rename(desk.path("col/may.md"), desk.path("col/mai.md")).unwrap();
    assert_eq!(news(""), format!("New with solution: mai | Now without solution: june | Removed: july, may | {next}"));
    desk.run("build col --format html --out fresh").succeeds();
    assert!(desk.files("output") == desk.files("fresh"));
}

#[test]
fn no_other_way_to_build_a_column_releases_a_solution_early() {
    let desk = summer();
    desk.write("col/2028/may.md", problem("Later", "date = 2028-05-01"));
    let ways = [
        "col --edition solution",
        "col --edition both",
        "col --drafts",
        "col/column.toml",
        "col/june.md",
        "col/july.md",
        ".",
    ];
    for (index, arguments) in ways.into_iter().enumerate() {
        desk.run(&format!("build {arguments} --out _{index}")).succeeds();
        let files = desk.files(&format!("_{index}"));
        assert!(
            ["Answerjune", "Answerjuly", "AnswerLater"].iter().all(|word| holding(&files, word).is_empty()),
            "{arguments}"
        );
    }
    desk.run("build col/2028/may.md --edition solution --out one").succeeds();
    assert_has(&desk.read("one/en/2028-may/2028-may.md"), &["AnswerLater"]);
    std::fs::rename(desk.path("col/column.toml"), desk.path("col/column.toml.txt")).unwrap();
    desk.run("build col").ends(2, &["call it `column.toml`"]);
}

#[test]
fn a_preview_marks_what_is_not_due_and_the_next_build_removes_it() {
    let desk = summer();
    desk.write("col/idea.md", "---\ndraft: true\n---\nIdea")
        .run("build col --drafts --edition solution")
        .ends(0, &["before you upload"]);
    assert_has(&desk.read("output/en/idea/idea.md"), &["Draft: this page is not published."]);
    assert_has(&desk.read("output/en/july/july.html"), &["not published until 1 July 2027", "noindex", "Answerjuly"]);
    assert_has(&desk.read("output/en/june/june.md"), &["the solution is not published until 1 July 2027"]);
    assert_has(&desk.read("output/index.html"), &["Titlejuly (Preview)", "idea (Draft)"]);
    assert!(!desk.read("output/feed.xml").contains("july"));
    desk.run("build col").ends(0, &["Left out as draft: idea"]);
    assert!(["idea", "july", "Answerjune"].iter().all(|word| holding(&desk.files("output"), word).is_empty()));
}

#[test]
fn a_page_is_treated_as_what_it_is() {
    let page = |source: &str| {
        let desk = Desk::new();
        let run = desk.write("col/column.toml", "").write("col/a.md", source).run("build col");
        (run, std::fs::read_to_string(desk.path("output/en/a/a.md")).unwrap_or_default())
    };
    let dated = |month: u8, body: &str| format!("+++\ndate = 2027-0{month}-01\n+++\n{body}\n");
    let (run, news) = page(&dated(6, "We have won."));
    run.ends(0, &["New page: a", "Nothing more is due"]);
    assert!(!news.contains("solution"));
    page(&dated(6, "Why?\n\n## Solution\n\nBecause.")).0.ends(2, &["a problem until 2027-07-01", "a.md:6:1"]);
    page(&dated(6, "{{ rules(game='nim') }}\n\n## How\n\nLike this.")).0.ends(2, &["a.md:8:1"]);
    page(&dated(6, "Why?")).0.ends(0, &["counts as news"]);
    for heading in ["Lösungsskizze", "Ergebnis", "A {.solution}\n\nx\n\n## Bemerkung"] {
        page(&dated(6, &format!("Why?\n\n## {heading}\n\nBecause."))).0.ends(2, &["a problem until"]);
    }
    let sequel = |heading: &str| {
        page(&dated(6, &format!("Why?\n\n## A {{.solution}}\n\nx\n\n## {heading}\n\ny"))).0.ends(0, &[]).stderr
    };
    assert!(
        sequel("Prizes").contains("a.md:10: this heading ends the solution")
            && !sequel("Remark {.public}").contains("warning")
    );
    page("---\ndate: 2027-01-01\nlösungsdatum: 2027-12-01\n---\nx").0.ends(2, &["solution_date"]);
    for placeholder in ["", "*Folgt noch.*", "TODO", "…"] {
        let (run, unwritten) = page(&dated(1, &format!("Why?\n\n## Solution {{.solution}}\n\n{placeholder}")));
        run.ends(0, &["not written yet"]);
        assert_has(&unwritten, &["The solution will follow."]);
    }
    for short in ["Es folgt: Anna gewinnt.", "[Hier](https://example.org/)", "2"] {
        page(&dated(1, &format!("Why?\n\n## Solution {{.solution}}\n\n{short}"))).0.ends(0, &["New with solution"]);
    }
    for (front_matter, is_solved) in [
        ("", false),
        ("edition = 'solution'", true),
        ("date = 2027-06-01\nedition = 'solution'", false),
        ("date = 2027-01-01\nedition = 'problem'", false),
        ("date = 2027-01-01\nedition = 'problem'\nsolution_date = '2027-06-15'", true),
        ("date = 2027-05-15T18:00:00", true),
        ("date = 2027-05-16", false),
    ] {
        let (run, text) = page(&problem("", front_matter));
        run.succeeds();
        assert_eq!((text.contains("Task"), text.contains("Answer")), (true, is_solved), "{front_matter}");
    }
}

#[test]
fn an_edition_for_the_whole_column_leaves_its_other_pages_as_they_are() {
    let desk = summer();
    desk.write("col/about.md", "Hello.").write("col/april.md", "+++\ndate = 2027-04-01\n+++\nWhy?\n\n## A {.solution}");
    for edition in ["problem", "both", "solution"] {
        desk.run(&format!("build col --edition {edition} --out {edition}")).succeeds();
        assert!(!desk.read(&format!("{edition}/feed.xml")).contains("Solution: april"));
    }
    assert!(holding(&desk.files("problem"), "Answer").is_empty());
}

#[test]
fn a_new_address_and_a_wrong_year_get_a_warning() {
    let desk = summer();
    desk.run("build col").succeeds();
    std::fs::rename(desk.path("col/june.md"), desk.path("col/juni.md")).unwrap();
    desk.write("col/august.md", problem("august", "date = 2026-08-01"));
    desk.run("build col").ends(0, &["`en/june` has become `en/juni`", "`august` is new, but is dated 2026-08-01"]);
}

#[test]
fn a_delay_is_counted_by_the_calendar() {
    for (delay, due) in
        [("1 month", "2028-02-29"), ("2 Wochen", "2028-02-14"), ("1day", "2028-02-01"), ("1 year", "2029-01-31")]
    {
        let desk = Desk::new();
        desk.write("col/column.toml", format!("solution_after = '{delay}'"))
            .write("col/a.md", problem("", "date = 2028-01-31"));
        desk.run("build col --today 2028-01-31").ends(0, &[&format!("on {due}: the solution of a")]);
    }
}

#[test]
fn a_plain_folder_follows_dates_and_drafts_and_keeps_its_list() {
    let desk = summer();
    std::fs::remove_file(desk.path("col/column.toml")).unwrap();
    desk.write("col/may.md", problem("may", "date = 2027-05-01\nsolution_date = 2027-07-01"));
    desk.run("build col/july.md --edition problem").succeeds();
    desk.run("build col --book").ends(0, &["Removed: july"]);
    let files = desk.files("output");
    assert!(!files.contains_key("feed.xml") && files.contains_key("en/index/index.md"));
    assert!(holding(&files, "Answermay").is_empty() && holding(&files, "Titlejuly").is_empty());
    assert!(holding(&files, "Answerjune").contains(&"book.md"));
    desk.run("build col/june.md --edition problem").ends(0, &["book.md` was removed"]);
    assert!(holding(&desk.files("output"), "Answerjune").is_empty());
    desk.run("build col --today 2027-07-01").ends(0, &["`output/en/july` stays a problem", "New solution: may"]);
}

#[test]
fn a_fault_names_its_line_and_leaves_the_site_as_it_was() {
    let desk = summer();
    desk.run("build col").succeeds();
    let site = desk.files("output");
    let setting = |line: &str| ("column.toml", format!("title = 'x'\n{line}\n"));
    let front_matter = |lines: &str| ("july.md", problem("", lines));
    let faults = [
        (setting("titel = 'x'"), "column.toml:2:1", "did you mean `title`"),
        (setting("solution_after = 'soon'"), "column.toml:2:1", "\"14 days\""),
        (setting("solution_after = 14"), "column.toml:2:1", "\"1 month\""),
        (setting("url = 'www.example.org'"), "column.toml:2:1", "https://"),
        (setting("colour = '#ff0'"), "column.toml:2:1", "white words"),
        (setting("logo = 'may.md'"), "column.toml:2:1", "PNG"),
        (setting("css = 'none.css'"), "column.toml:2:1", "none.css"),
        (setting("footer = „x“"), "column.toml:2:10", "straight quotes"),
        (setting("footer = '[x](nowhere.md)'"), "column.toml:2:", "no page of the column"),
        (front_matter("date = 2027-02-30"), "july.md:4:8", "2027-05-01"),
        (front_matter("date = '1.7.2027'"), "july.md:4:1", "is no date"),
        (front_matter("date = 2027-07-01\nsolution_date = 2026-08-01"), "july.md:5:1", "before its problem"),
        (front_matter("solutiondate = 2027-08-01"), "july.md:4:1", "`solution_date`"),
        (front_matter("draft = 'yes'"), "july.md:4:1", "true or false"),
        (front_matter("[params]\ndate = 2027-07-01"), "july.md:5:1", "move it above"),
        (("index.md", "x\n\n## Answer {.solution}\n\ny".into()), "index.md:3:", "front page"),
        (
            ("index.md", "x\n\n{{ table(game='take:3', heaps='0..9', blank='3..9') }}".into()),
            "index.md:3:",
            "front page",
        ),
    ];
    for ((name, text), place, words) in faults {
        let path = format!("col/{name}");
        let sound = desk.read(&path);
        desk.write(&path, text).run("build col --today 2027-08-01").ends(2, &[place, words]);
        assert!(desk.write(&path, sound).files("output") == site);
    }
    desk.run("build col --today tomorrow").ends(2, &["--today: `tomorrow` is no date"]);
    Run::from(desk.command("build col").env("SOURCE_DATE_EPOCH", "1813017600000").output().unwrap())
        .ends(2, &["names no day"]);
    desk.write("col/july.md", problem("", "date = 2027-07-01") + "{{ tabel() }}");
    desk.run("build col").ends(0, &["july.md:21: this will stop the build from 2027-07-01 on"]);
}

#[test]
fn an_edited_file_or_another_column_stops_the_build() {
    let desk = summer();
    desk.run("build col --today 2027-07-01").succeeds();
    desk.write("other/column.toml", SETTINGS).run("build other").ends(2, &["holds the site of the column `col`"]);
    desk.write("output/en/july/july.md", "mine").run("build col").ends(2, &["july.md` may hold the solution"]);
    let front = desk.read("output/index.html");
    desk.run("build solution").ends(0, &["is the site of the column `col`"]);
    assert_eq!(desk.read("output/index.html"), front);
}

//! The notice and the book.

use super::{SETTINGS, URL, assert_has, problem, summer};
use crate::office::convert;
use crate::support::{Desk, Run};
use crate::tex::pdf_text;

fn pages(desk: &Desk, path: &str) -> Vec<String> {
    let text =
        Run::from(desk.program("pdftotext").args(["-layout", path, "-"]).output().expect("pdftotext")).succeeds();
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_book_has_problems_then_hints_then_solutions_and_numbers_them_through() {
    let desk = summer();
    desk.write("col/about.md", "On [May](may.md#solution).")
        .run("build col --book --format md --today 2027-07-01")
        .succeeds();
    let book = desk.read("output/book.md").replace('\u{a0}', " ");
    let order = [
        "Welcome",
        "Taskmay",
        "Taskjuly",
        "Hintmay",
        "Hintjuly",
        "Cellmay",
        "Answermay",
        "Answerjune",
        "On [May](#solution-1)",
    ];
    assert!(order.map(|word| book.find(word).expect(word)).is_sorted(), "{book}");
    assert_has(
        &book,
        &["Answerjune[^2] See [Table 5](#solution-2-fill)", "[^2]: Notejune", "[To the solution](#solution-2)"],
    );
    for target in book.split("](#").skip(1).filter_map(|rest| rest.split(')').next()) {
        assert_eq!(book.matches(&format!(" id=\"{target}\"")).count(), 1, "{target}");
    }
    desk.write("col/column.toml", format!("{SETTINGS}book_from = 2027-06-01")).run("build col").succeeds();
    let kept = desk.read("output/book.md");
    assert!(!kept.contains("Taskmay") && kept.contains("Taskjune") && !kept.contains("Answerjune"));
    desk.run("build col --prune").succeeds();
    assert!(!desk.path("output/book.md").exists());
}

#[test]
fn what_html_folds_away_is_among_the_hints_of_the_book() {
    let desk = summer();
    let folded = "<details>\n<summary>Stuck?</summary>\n\nFoldedjune\n\n</details>\n\n## Hint";
    desk.write("col/june.md", problem("june", "date = 2027-06-01").replace("## Hint", folded));
    desk.run("build col --book --format md").succeeds();
    let book = desk.read("output/book.md");
    let order = ["Taskjune", "Hintmay", "Stuck?", "Foldedjune", "Hintjune", "Answermay"];
    assert!(order.map(|word| book.find(word).expect(word)).is_sorted(), "{book}");
    assert!(!desk.read("output/index.html").contains("Foldedjune"));
}

#[test]
#[ignore = "needs TeX, Chromium, poppler and zbarimg"]
fn a_notice_is_one_sheet_whose_code_leads_to_the_page() {
    let desk = summer();
    desk.write("col/may.md", problem("may", "date = 2027-05-01").replace("Hint {.hint}", "Tipp"));
    let long = problem("long", "date = 2027-06-02").replace("Tasklong", &"Many words, $x^2$ and more. ".repeat(150));
    desk.write("col/lang & weilig.md", long.replace("'Titlelong'", r#"'A & "B" <c> 100% #1'"#));
    for engine in ["tex", "browser"] {
        desk.run(&format!("build col --format notice --pdf-engine {engine} --out {engine}")).ends(0, &["small print"]);
        for (name, address) in [("may", "may"), ("june", "june"), ("lang & weilig", "lang%20%26%20weilig")] {
            let path = format!("{engine}/en/{name}/{name}-notice.pdf");
            let [sheet] = <[String; 1]>::try_from(pages(&desk, &path)).expect(&path);
            assert_has(
                &sheet,
                &[
                    "Monthly",
                    "Closing date",
                    "room 12",
                    "21 stones",
                    &format!("{URL}en/{0}/{0}.html", name.replace(' ', "%20")),
                ],
            );
            assert!(["Hint", "Answer", "Cell"].iter().all(|word| !sheet.contains(word)), "{sheet}");
            Run::from(
                desk.program("pdftoppm").args(["-r", "100", "-png", "-singlefile", &path, "sheet"]).output().unwrap(),
            )
            .succeeds();
            let code =
                Run::from(desk.program("zbarimg").args(["--quiet", "--raw", "sheet.png"]).output().expect("zbarimg"))
                    .succeeds();
            assert_eq!(code.trim(), format!("{URL}en/{address}/{address}.html"));
        }
        assert_has(&pages(&desk, &format!("{engine}/en/june/june-notice.pdf"))[0], &["30 June 2027", "1 July 2027"]);
        assert_has(
            &pages(&desk, &format!("{engine}/en/lang & weilig/lang & weilig-notice.pdf"))[0],
            &[r#"A & "B" <c> 100% #1"#],
        );
    }
}

#[test]
#[ignore = "needs TeX, Chromium, pandoc, LibreOffice and poppler"]
fn the_contents_of_the_book_name_the_right_pages_and_nothing_early_is_printed() {
    let desk = summer();
    desk.write("col/april.md", problem("april", "date = 2027-04-01") + "\n| a |\n| - |\n| ends in a table |\n");
    desk.run("build col --book --format pdf,docx --today 2027-08-01").succeeds();
    desk.run("build col").succeeds();
    convert(&desk, "output/book.docx", "pdf", None);
    desk.run("build col --book --format pdf --pdf-engine browser --out browser").succeeds();
    for path in ["output/book.pdf", "browser/book.pdf", "converted/book.pdf"] {
        let pages = pages(&desk, path);
        for heading in
            ["Problem 1: Titleapril", "Problem 3: Titlejune", "Solution 1: Titleapril", "Solution 2: Titlemay"]
        {
            let listed = pages[0].split(heading).nth(1).expect(heading).trim_start_matches([' ', '.']);
            let number: usize = listed.split(' ').next().unwrap().parse().expect(&pages[0]);
            assert!(
                pages[number - 1].contains(heading) && pages[number - 1].ends_with(&number.to_string()),
                "{path}: {heading}"
            );
        }
        assert!(!pages.concat().contains("Answerjune") && !pages.concat().contains("Titlejuly"));
    }
    assert!(!pdf_text(&desk, "output/en/june/june.pdf").contains("Answerjune"));
}

#[test]
#[ignore = "needs TeX, Chromium and pandoc"]
fn printed_files_are_the_same_at_each_build() {
    let desk = summer();
    for engine in ["tex", "browser"] {
        let [first, second] = ["a", "b"].map(|out| {
            let flags = format!(
                "--today 2027-05-01 --book --format pdf,docx,notice --pdf-engine {engine} --out {engine}-{out}"
            );
            desk.run(&format!("build col {flags}")).succeeds();
            desk.files(&format!("{engine}-{out}"))
        });
        let differing: Vec<&String> = first.keys().filter(|path| first[*path] != second[*path]).collect();
        assert!(differing.is_empty(), "{engine}: {differing:?}");
    }
}

//! `-o` replaces an earlier export, and no other file.

use crate::support::Desk;

#[test]
fn an_earlier_export_is_replaced() {
    let desk = Desk::new();
    let tables = [
        "kayles",
        "odd:3 --kind strategy --heaps 1..9 --blank 3..9",
        "sub:1,4,10 --kind block",
        "odd:{2..9} --kind general",
        "odd:{2..9} --kind summary",
        "nim kayles --kind periods",
        "wythoff --kind grid",
        "wythoff --kind losing",
        "nim --position 3,5,6",
        "'moves:(left,right) -> (left-t,right); (left,right-t)' --kind losing",
    ];
    let forms = ["csv", "csv --csv-dialect excel-de --lang de --translate", "json", "xlsx", "md", "txt", "html", "tex"];
    for form in forms.into_iter().chain(["html --standalone", "tex --standalone"]) {
        for table in tables.iter().chain(&tables[..1]) {
            let run = desk.run(&format!("table {table} -o export.{form}"));
            assert_eq!(run.status, Some(0), "before {table} as {form}: {}", run.stderr);
        }
    }
}

#[test]
fn any_other_file_is_replaced_only_with_force() {
    let desk = Desk::new();
    desk.run("new may.md").succeeds();
    desk.run("build may.md --format md,html,tex,text").succeeds();
    desk.write("marks.csv", "name,points\nIda,3\n").write("notes.txt", "Buy matches.\n").write("data.json", "{}");
    let pages = ["md", "html", "tex", "txt"].map(|ending| format!("output/en/may/may.{ending}"));
    for file in pages.iter().map(String::as_str).chain(["may.md", "marks.csv", "notes.txt", "data.json"]) {
        let before = desk.read(file);
        for command in ["table", "period"] {
            desk.run(&format!("{command} kayles -o {file}")).ends(2, &[file, "--force"]);
        }
        assert_eq!(desk.read(file), before);
        desk.run(&format!("table kayles -o {file} --force")).succeeds();
        assert_ne!(desk.read(file), before);
    }
}

#[test]
fn an_export_with_a_line_of_the_users_is_kept() {
    let desk = Desk::new();
    for file in ["t.csv", "t.md", "t.tex", "t.html"] {
        let export = format!("table take:3 --kind strategy -o {file}");
        desk.run(&export).succeeds();
        desk.write(file, desk.read(file) + "For class 7b\n").run(&export).ends(2, &["--force"]);
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_workbook_that_a_spreadsheet_has_saved_is_kept() {
    let desk = Desk::new();
    desk.run("table take:3 -o ranks.xlsx").succeeds();
    crate::office::convert(&desk, "ranks.xlsx", "xlsx", None);
    desk.run("table take:3 -o converted/ranks.xlsx").ends(2, &["--force"]);
}

#[test]
fn neither_a_pattern_nor_a_read_only_export_is_replaced() {
    let desk = Desk::with_fixture(".");
    desk.run("table odd:{2..8..2} --kind general --pattern odd-wins-even-m.toml --format md -o odd-wins-even-m.toml")
        .ends(2, &["--force"]);
    desk.run("table kayles -o kept.csv").succeeds();
    let mut permissions = desk.path("kept.csv").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("kept.csv"), permissions).unwrap();
    desk.run("table nim -o kept.csv").ends(2, &["read-only", "--force"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_workbook_without_room_is_an_error_and_a_kill_leaves_no_file() {
    use crate::support::{BINARY, Run};

    let desk = Desk::new();
    // A limit on the size of files stands in for a full disk. Unless its signal is ignored, it kills the program.
    let limited = |before: &str, file: &str| {
        let script = format!("{before} ulimit -c 0; ulimit -f 8; exec \"$0\" table kayles --heaps 0..100000 -o {file}");
        Run::from(desk.program("sh").args(["-c", &script, BINARY]).output().unwrap())
    };
    limited("trap '' XFSZ;", "ranks.xlsx").ends(2, &["disk space"]);
    limited("export TMPDIR=missing;", "ranks.xlsx").ends(2, &["TMPDIR"]);
    assert_eq!(limited("", "ranks.csv").status, None);
    assert!(desk.files(".").is_empty());
}

#[test]
fn a_sweep_has_a_numeric_column_for_what_varies_and_no_empty_one() {
    for kind in ["ranks", "strategy", "block", "general", "summary", "losing", "grid", "periods"] {
        let all = crate::support::rows(&format!("table take:{{9..11}} --kind {kind}"));
        assert!(all.iter().all(|row| row["game"] == format!("take:{}", row["m"])), "{kind}");
        assert!(all[0].keys().all(|column| all.iter().any(|row| !row[column].is_empty())), "{kind}");
        let desk = Desk::new();
        for file in ["sweep.xlsx", "sweep.csv", "sweep.csv", "sweep.json"] {
            desk.run(&format!("table take:{{9..11}} --kind {kind} -o {file}")).succeeds();
            desk.run(&format!("check {file}")).ends(0, &["agree"]);
        }
    }
    let header = |arguments: &str| {
        Desk::new().run(&format!("table {arguments} --format csv")).succeeds().lines().next().unwrap().to_owned()
    };
    assert_eq!(header("sub:{1..2},{5..6} --heaps 0..1"), "game,m1,m2,n,grundy");
    assert_eq!(header("odd:{2..3} --heaps 0..1"), "game,m,n,holds,outcome,winning_moves,moves_to");
    assert!(header("'rule:t <= k' --for 'k >= 2' --kind summary").starts_with("game,k,period"));
}

#[test]
fn a_figure_is_saved_by_its_ending_and_replaces_only_a_figure() {
    let desk = Desk::new();
    for (file, start) in [("f.svg", &b"<svg"[..]), ("f.png", b"\x89PNG"), ("f.tex", b"% Needs \\usepackage{tikz}")] {
        desk.run(&format!("figure wythoff --heaps 0..8 -o {file}")).succeeds();
        desk.run(&format!("figure kayles --position 9 --kind move -o {file}")).succeeds();
        assert!(std::fs::read(desk.path(file)).unwrap().starts_with(start));
        desk.write(file, start).run(&format!("figure nim --position 3,4 -o {file}")).ends(2, &["--force"]);
    }
    desk.run("figure nim -o f.pdf").ends(2, &["`.svg`, `.png` or `.tex`"]);
    desk.run("figure nim --kind move -o g.svg").ends(2, &["needs a position"]);
    desk.run("figure nim --position 3 --heaps 0..5 -o g.svg").ends(2, &["`--heaps` means nothing"]);
    desk.run("figure take:3 --position 4 --kind move -o g.svg").ends(1, &["4"]);
}

//! Tables from forums, papers and worksheets, nimpress's own read back, and those of a whole class.

use crate::support::{Desk, Run};

fn check(arguments: &str, content: impl AsRef<[u8]>) -> Run {
    Desk::new().write("table", content).run(&format!("check {arguments} table"))
}

#[test]
fn each_form_passes_with_the_right_value_and_fails_with_a_wrong_one() {
    // The game, the table with `@` for one value, and a right and a wrong value.
    let forms = [
        ("kayles", "0, 1, 2, 3, 1, @, 3, 2", "4", "5"),
        ("kayles --first 1", "1, 2, 3, 1, @, 3, 2, …", "4", "5"),
        ("kayles", "%S A002186 0,1,2,3,1,@,3,2,1,4", "4", "0"),
        ("kayles", "1 2 3 4 5 6\n1 2 3 1 @ 3", "4", "2"),
        ("sub:1,3,4", "g(0) = 0\ng(1) = @", "1", "2"),
        ("sub:1,3,4", "sg[0] = 0, sg[1] = @", "1", "0"),
        ("sub:1,3,4", "\\begin{array}{c|ccc}\nn & 0 & 1 & 2 \\\\ \\hline\ng(n) & 0 & @ & 0\n\\end{array}", "1", "2"),
        (
            "sub:1,3,4",
            "\\begin{tabular}{|l|l|}\\hline $n$ & $g(n)$ \\\\ 3 & \\textbf{@} \\\\ 4 & 2 \\\\\\hline\\end{tabular}",
            "1",
            "3",
        ),
        ("take:3", "Lost: 0, 4, @, 12", "8", "9"),
        ("take:3", "n,outcome\n4k,loss\n4k+1,@", "win", "loss"),
        ("take:3", "n,take\n5,−1\n6,−@", "2", "3"),
        ("take:3", "Hölzer;Wer gewinnt?;Ich nehme\n4;Zweiter;\n5;Erster;@", "1", "2"),
        ("sub:1,3,4", "n;Es bleiben\n3;@", "2", "1"),
        ("sub:1,3,4", "n;Gewinnzüge\n3;@", "1.3", "1.4"),
        ("kayles", "[0, 1, 2, 3, 1, @, 3]", "4", "1"),
        ("take:3", "L W W W @ W W W L", "L", "W"),
        ("take:3", "Verloren: 4, 8, 12 usw.\nGewonnen: 1, 2 und @", "3", "16"),
        ("sub:1,3,4", "G(3) = mex{0, 0} = 1\nG(4) = mex{0, 1} = @", "2", "3"),
        ("kayles", "<table><tr><th>n<th>Rang<tr><td>4<td><b>@</b><tr><td>5<td>4</table>", "1", "2"),
        ("wythoff", "a\\b;0;1;2\n0;V;G;G\n1;G;G;@\n2;G;V;G", "V", "G"),
        ("take:3", "[{\"n\": 4, \"outcome\": \"@\"}]", "loss", "win"),
        ("take:3", "Streichhölzer\tGewinne ich?\n4\tnein\n5\t@", "ja", "nein"),
        ("take:3", "n;Ausgang\n4·k;V\n4·k + @;G", "3", "4"),
        ("wythoff", "g(1, 2) = 0; g(2, 2) = @", "1", "0"),
    ];
    for (game, table, right, wrong) in forms {
        assert_eq!(
            check(game, table.replace('@', right)).ends(0, &["agree"]).stderr.matches("read as").count(),
            1,
            "{table}"
        );
        check(game, table.replace('@', wrong)).ends(1, &["wrong"]);
    }
    check("kayles", "1, 4, 9, 12").ends(2, &["may be lost heaps", "--columns n"]);
}

/// `text` with its last `place` changed.
fn with_a_fault(text: &str, place: &str, instead: &str) -> String {
    let table = text.split(r"\ifdim").next().unwrap();
    let at = table.rfind(place).unwrap_or_else(|| panic!("no {place} in {text}"));
    format!("{}{instead}{}", &text[..at], &text[at + place.len()..])
}

#[test]
fn what_table_writes_is_read_back_and_one_changed_cell_is_found() {
    // The games, the kind, and a value of the table with a wrong one for it. After `|` is one for CSV and JSON.
    let tables = [
        ("kayles", "ranks --heaps 12..15", "7", "6"),
        ("take:20", "strategy --heaps 38..39", "17", "16"),
        ("wythoff", "losing --heaps 0..30", "26", "27"),
        ("wythoff", "grid --heaps 0..6", "10", "11"),
        ("take:20", "block", "17", "15"),
        ("nim", "nimsum --position 13,5,6", "14|0110", "15|0111"),
        ("kayles sub:1,4", "periods", "71", "70"),
        ("take:{20..23}", "summary", "+ 1|24", "+ 3|25"),
        ("sub:1,m --for 'm >= 2'", "general", "+ 1|loss", "+ 3|win"),
    ];
    let desk = Desk::new();
    for (games, kind, value, wrong) in tables {
        for (format, lang) in
            ["text", "md", "html", "tex", "csv", "json"].into_iter().flat_map(|format| [(format, "de"), (format, "en")])
        {
            let text = desk.run(&format!("table {games} --kind {kind} --format {format} --lang {lang}")).succeeds();
            let games = if games.contains(" sub") { "" } else { games };
            let read = |text: &str| desk.write("table", text).run(&format!("check {games} table"));
            let run = read(&text);
            assert_eq!(run.status, Some(0), "{kind} {format} {lang}: {}{}", run.stdout, run.stderr);
            let is_data = ["csv", "json"].contains(&format);
            let [value, wrong] =
                [value, wrong].map(|both| both.split_once('|').map_or(both, |own| if is_data { own.1 } else { own.0 }));
            let [value, wrong] = [value, wrong]
                .map(|own| if format == "html" { own.replace("+ ", "+</mo><mn>") } else { own.to_owned() });
            let run = read(&with_a_fault(&text, &value, &wrong));
            assert!(
                run.status == Some(1) || run.status == Some(2) && kind == "general",
                "{kind} {format} {lang}: {}{}",
                run.stdout,
                run.stderr
            );
        }
    }
}

#[test]
fn a_translated_workbook_and_a_blank_one_are_read_back() {
    let desk = Desk::new();
    for table in
        ["sub:1,3,4 --kind strategy", "odd:3 --kind strategy", "kayles", "wythoff --kind grid", "kayles --kind periods"]
    {
        desk.run(&format!("table {table} --lang de --translate -o t.xlsx")).succeeds();
        desk.run("check t.xlsx").ends(0, &["agree"]);
    }
    let csv = |flags: &str| {
        desk.run(&format!("table take:3 --kind strategy --heaps 4..4 --format csv --lang de {flags}")).succeeds()
    };
    assert!(
        csv("--translate").starts_with("Spiel,")
            && csv("--translate").contains("Verlust")
            && csv("").starts_with("game,")
    );
    desk.run("table take:3 --kind strategy --heaps 0..9 --blank 3..9 --lang de --translate -o klasse/leer.xlsx")
        .succeeds();
    check("take:3", "n;Ausgang;Gewinnzüge\n4;Falle;\n5;G;\n").ends(0, &["2 values agree"]);
    check("take:3", "n;Ausgang\n4E+00;V\n1,30E+01;G\n").ends(0, &["2 values agree"]);
    check("take:3", "n;Ausgang\n4;V\n1,3E+02;G\n").ends(2, &["may be rounded"]);
    check("take:3", "n;Ausgang;Gewinnzüge\n5;G;1\n6;G;\n").ends(1, &["incomplete", "left empty: 1"]);
    check("take:3", "n;Ausgang;Gewinnzüge\n5;G;1\n6;G;-\n").ends(1, &["are 2, not none"]);
    desk.run("check klasse").ends(1, &["incomplete", "left empty"]);
    desk.run("check take:3 klasse/leer.xlsx").ends(1, &["incomplete"]);
    desk.run("build handout --lang de --translate --format xlsx").succeeds();
    desk.run("check output/de/handout/handout-solution.xlsx").ends(0, &["agree"]);
}

#[test]
fn a_class_gets_a_line_for_each_file_and_no_file_stops_the_rest() {
    let desk = Desk::new();
    desk.write("7b/a.csv", "n;Ausgang\n4;V\n")
        .write("7b/b.xlsx", b"PK\x03\x04torn")
        .write("7b/c.txt", "n outcome\n4 L\n5 L\n");
    desk.write("7b/.hidden", "x").write("7b/~$b.xlsx", "x");
    let lines = desk.run("check take:3 7b").ends(2, &[]).stdout.replace('\\', "/");
    let starts = ["7b/a.csv: right", "7b/b.xlsx: unreadable: ", "7b/c.txt: wrong in 1 of 2; right: 1. Line 3: n = 5"];
    assert!(
        lines.lines().count() == 3 && lines.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{lines}"
    );
    desk.run("check take:3 7b/a.csv 7b/c.txt --lang de").ends(1, &["richtig", "Zeile 3"]);
    let marks: serde_json::Value = serde_json::from_str(&desk.run("check take:3 7b --format json").stdout).unwrap();
    assert_eq!([0, 1, 2].map(|index| marks[index]["status"].as_str().unwrap()), ["right", "unreadable", "wrong"]);
}

#[test]
#[ignore = "needs LibreOffice"]
fn ods_and_xls_are_read() {
    let desk = Desk::new();
    desk.write("right.csv", "n,rank\n4,1\n5,4\n").write("wrong.csv", "n,rank\n4,1\n5,3\n");
    for format in ["ods", "xls"] {
        let mut office = desk.program("soffice");
        office.arg(format!("-env:UserInstallation=file://{}", desk.path("profile").display()));
        Run::from(office.args(["--headless", "--convert-to", format, "right.csv", "wrong.csv"]).output().unwrap())
            .succeeds();
        desk.run(&format!("check kayles right.{format}")).ends(0, &["2 values agree"]);
        desk.run(&format!("check kayles wrong.{format}")).ends(1, &["n = 5 has rank 4, not 3"]);
    }
}

#[test]
fn an_untouched_blank_table_never_passes() {
    let desk = Desk::new();
    for (game, flags) in [
        ("take:3", "--kind strategy --heaps 0..9 --blank 3..9"),
        ("odd:3", "--kind strategy --heaps 1..9 --blank 3..9"),
        ("kayles", "--kind ranks --heaps 0..9 --blank 3..9"),
        ("sub:1,4", "--kind block --blank 2..4"),
        ("wythoff", "--kind grid --heaps 0..5 --blank 3..5"),
        ("nim", "--position 3,5,6 --blank 5..6"),
    ] {
        for ending in ["csv", "json", "xlsx", "md", "html", "tex", "txt"] {
            desk.run(&format!("table {game} {flags} -o sheet.{ending}")).succeeds();
            let marked = desk.run(&format!("check {game} sheet.{ending}"));
            assert_ne!(marked.status, Some(0), "{game} {flags} as {ending}: {}", marked.stdout);
        }
    }
}

#[test]
fn a_workbook_is_marked_as_it_looks() {
    let desk = Desk::with_fixture("workbooks");
    for ending in ["xlsx", "ods", "xls"] {
        desk.run(&format!("check take:3 merged.{ending}")).ends(1, &["n = 4 is a loss", "1 of 4"]);
        desk.run(&format!("check take:3 hidden.{ending}")).ends(0, &["`Draft` is hidden", "1 value agrees"]);
    }
}

#[test]
fn a_file_whose_name_begins_with_a_line_is_marked_too() {
    let desk = Desk::new();
    desk.write("7b/_ben.csv", "n,outcome\n4,win\n").write("7b/ida.csv", "n,outcome\n4,loss\n");
    desk.run("check take:3 7b").ends(1, &["_ben.csv: wrong"]);
}

#[test]
fn the_output_of_a_pupils_program_is_read() {
    for (form, right, wrong) in [
        ("dp[0] = false\ndp[1] = @", "true", "false"),
        ("[False, True, @]", "True", "False"),
        ("array([False, True, @])", "True", "False"),
        ("{0: 0, 1: 1, 2: @}", "2", "3"),
        ("{\"0\": false, \"1\": @}", "true", "false"),
        ("0: False\n1: @", "True", "False"),
        ("1 -> @", "win", "loss"),
        ("losing[4] = @", "1", "0"),
    ] {
        check("take:3", form.replace('@', right)).ends(0, &["agree"]);
        check("take:3", form.replace('@', wrong)).ends(1, &["Line "]);
    }
    check("take:3", "5 -> 4").ends(2, &["a rank or a move"]);
}

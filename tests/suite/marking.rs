//! Blank tables, filled in as pupils do it, and the verdicts on them.

use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use regex_lite::Regex;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::support::{Desk, Run, files, project};

const SHEET: &str = "xl/worksheets/sheet1.xml";

fn sheet_of(workbook: &[u8], name: Option<&str>) -> Vec<Vec<Data>> {
    let mut workbook = Xlsx::new(Cursor::new(workbook)).unwrap();
    let name = name.map_or_else(|| workbook.sheet_names().remove(0), str::to_owned);
    workbook.worksheet_range(&name).unwrap().rows().map(<[Data]>::to_vec).collect()
}

/// A cell that is asked: its row in the workbook, its column, and a right and a wrong answer.
struct Question {
    row: usize,
    column: char,
    right: String,
    wrong: String,
    a_move: Option<String>,
}

struct Blank {
    workbook: Vec<u8>,
    questions: Vec<Question>,
}

impl Blank {
    fn of(desk: &Desk, game: &str, flags: &str) -> Self {
        desk.run(&format!("table '{game}' {flags} --lang de -o blank.xlsx")).succeeds();
        let workbook = std::fs::read(desk.path("blank.xlsx")).unwrap();
        let sheet = sheet_of(&workbook, None);
        let cell = sheet.iter().flatten().map(Data::to_string).find(|cell| cell.starts_with("nimpress-blank")).unwrap();
        let record: Value = serde_json::from_str(cell.split_once(' ').unwrap().1).unwrap();
        let rows = record["rows"].as_array().unwrap();
        let mut questions = Vec::new();
        for (row, entry) in (sheet.len() - rows.len() + 1..).zip(rows) {
            let columns = ('B'..).zip(record["columns"].as_array().unwrap()).zip(entry[1].as_str().unwrap().chars());
            for ((column, about), _) in columns.filter(|(_, mark)| *mark == 'x') {
                assert_eq!(sheet[row - 1][column as usize - 'A' as usize], Data::Empty);
                let flag = |(name, lead): (&str, &str)| about.get(name).map(|value| format!("{lead}{value}"));
                let flags: String = [("second", ","), ("holds", " --holds "), ("mover", " --mover ")]
                    .into_iter()
                    .filter_map(flag)
                    .collect();
                let numbers = entry[0].as_str().unwrap().replace(['(', ')', ' '], "");
                let solved = desk.run(&format!("solve '{game}' {numbers}{flags} --format json")).json();
                let (right, wrong) = match (solved["score"].as_i64(), solved["outcome"].as_str()) {
                    (Some(score), _) => (score.to_string(), (score + 1).to_string()),
                    (_, Some("win")) => ("G".into(), "V".into()),
                    (_, Some("loss")) => ("v".into(), "gewonnen".into()),
                    _ => ("U".into(), "G".into()),
                };
                let target = solved["winning_moves"][0]["to"].as_array().filter(|_| solved["outcome"] == "win");
                let a_move = target.filter(|_| record["moves"].is_string()).map(|to| {
                    let left: u64 = to.iter().map(|heap| heap.as_u64().unwrap()).sum();
                    if record["moves_are_takes"] == true { numbers.parse::<u64>().unwrap() - left } else { left }
                        .to_string()
                });
                questions.push(Question { row, column, right, wrong, a_move });
            }
        }
        Self { workbook, questions }
    }

    /// The workbook with these texts typed into its cells, and without the rows from `cut` on.
    fn filled(&self, typed: &[(String, String)], cut: usize) -> Vec<u8> {
        let mut archive = zip::ZipArchive::new(Cursor::new(&self.workbook)).unwrap();
        let mut saved = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..archive.len() {
            let (mut part, mut xml) = (archive.by_index(index).unwrap(), String::new());
            let name = part.name().unwrap().into_owned();
            part.read_to_string(&mut xml).unwrap();
            if name == SHEET {
                for (cell, text) in typed {
                    let empty = Regex::new(&format!(r#"<c r="{cell}"( s="\d+")?/>"#)).unwrap();
                    assert!(empty.is_match(&xml), "{cell} is not empty");
                    let typed = format!(r#"<c r="{cell}"${{1}} t="inlineStr"><is><t>{text}</t></is></c>"#);
                    xml = empty.replace(&xml, typed).into_owned();
                }
                xml = Regex::new(&format!(r#"<row r="{cut}".*</row>"#)).unwrap().replace(&xml, "").into_owned();
            }
            saved.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
            saved.write_all(xml.as_bytes()).unwrap();
        }
        saved.finish().unwrap().into_inner()
    }

    /// Each pupil's name and file, with the counts of right, wrong and open cells.
    fn class(&self) -> Vec<(&'static str, Vec<u8>, [usize; 3])> {
        let all = self.questions.len();
        let cut = self.questions[all / 2].row;
        let half = self.questions.iter().filter(|question| question.row < cut).count();
        let pupil =
            |name: &'static str, count: usize, slips: &[&str], has_moves: bool, cut: usize, counts: [usize; 3]| {
                let mut typed = vec![("B2".to_owned(), name.to_owned())];
                for (number, Question { row, column, right, wrong, a_move }) in
                    self.questions[..count].iter().enumerate()
                {
                    let answer =
                        slips.get(number).map_or(right.as_str(), |slip| if slip.is_empty() { wrong } else { slip });
                    typed.push((format!("{column}{row}"), answer.to_owned()));
                    typed.extend(a_move.iter().filter(|_| has_moves).map(|own| (format!("C{row}"), own.clone())));
                }
                (name, self.filled(&typed, cut), counts)
            };
        vec![
            pupil("Ada Right", all, &[], true, 0, [all, 0, 0]),
            pupil("Bea Without Moves", all, &[], false, 0, [all, 0, 0]),
            pupil("Cem One Wrong", all, &[""], false, 0, [all - 1, 1, 0]),
            pupil("Dora Typos", all, &["Verlsut", "?"], false, 0, [all - 2, 2, 0]),
            pupil("Emil Half", half, &[], false, 0, [half, 0, all - half]),
            pupil("Finn Deleted", half, &[], false, cut, [half, 0, all - half]),
            pupil("Gül Nothing", 0, &[], false, 0, [0, 0, all]),
        ]
    }
}

/// The class's folders with the verdicts that are due: one for each game of the gallery, and one with moves if it fits.
fn classes(desk: &Desk) -> Vec<(String, Vec<Value>)> {
    let sources = files(&project("examples/pages")).into_values().map(|source| String::from_utf8(source).unwrap());
    let games: Vec<String> =
        sources.filter_map(|source| Some(source.split_once("\ngame = \"")?.1.split_once('"')?.0.to_owned())).collect();
    // A bag, a row or a circle has no blank table.
    let games: Vec<String> = games
        .into_iter()
        .filter(|game| !["bag:", "row:", "circle:"].iter().any(|kind| game.starts_with(kind)))
        .collect();
    assert_eq!(games.len(), 15);
    let mut all = Vec::new();
    for game in &games {
        let with_moves =
            (!game.contains(":(") && game != "wythoff").then_some("--kind strategy --heaps 1..11 --blank 3..11");
        for flags in ["--blank"].into_iter().chain(with_moves) {
            let blank = Blank::of(desk, game, flags);
            assert!((9..=50).contains(&blank.questions.len()), "{game}: {}", blank.questions.len());
            let mut verdicts = Vec::new();
            for (number, (name, file, [right, wrong, open])) in blank.class().into_iter().enumerate() {
                desk.write(&format!("filled/{:02}-{number}.xlsx", all.len()), file);
                let status = if wrong > 0 {
                    "wrong"
                } else if open > 0 {
                    "incomplete"
                } else {
                    "right"
                };
                verdicts.push(json!([name, status, right, wrong, open, blank.questions.len()]));
            }
            all.push((game.clone(), verdicts));
        }
    }
    all
}

fn assert_verdicts(desk: &Desk, folder: &str, classes: &[(String, Vec<Value>)]) {
    let marks: Value =
        serde_json::from_str(&desk.run(&format!("check {folder} --format json")).ends(1, &[]).stdout).unwrap();
    let due = classes.iter().flat_map(|(game, verdicts)| verdicts.iter().map(move |verdict| (game, verdict)));
    assert_eq!(marks.as_array().unwrap().len(), due.clone().count());
    for (mark, (game, verdict)) in marks.as_array().unwrap().iter().zip(due) {
        let found: Value =
            ["name", "status", "agreeing", "wrong", "empty", "asked"].iter().map(|field| mark[field].clone()).collect();
        assert_eq!(found, *verdict, "{game}: {mark}");
    }
}

#[test]
fn each_pupil_gets_right_wrong_and_open_cells_out_of_those_asked() {
    let desk = Desk::new();
    assert_verdicts(&desk, "filled", &classes(&desk));
}

#[test]
#[ignore = "needs LibreOffice"]
fn the_verdicts_are_the_same_after_saving_in_libreoffice() {
    let desk = Desk::new();
    let classes = classes(&desk);
    let names: Vec<String> = desk.files("filled").into_keys().map(|name| format!("filled/{name}")).collect();
    for (folder, filter) in [("xlsx", "xlsx"), ("ods", "ods"), ("csv", "csv:Text - txt - csv (StarCalc):59,34,76")] {
        let mut office = desk.program("soffice");
        office.arg(format!("-env:UserInstallation=file://{}", desk.path("profile").display()));
        Run::from(
            office
                .args(["--headless", "--convert-to", filter, "--outdir", folder])
                .args(&names)
                .output()
                .expect("soffice"),
        )
        .succeeds();
        assert_verdicts(&desk, folder, &classes);
    }
}

#[test]
fn the_results_of_a_class_are_saved_with_its_commonest_faults() {
    let desk = Desk::new();
    for (name, file, _) in Blank::of(&desk, "take:3", "--blank").class() {
        desk.write(&format!("7b/{}/tabelle.xlsx", &name[..1]), file);
    }
    for _ in 0..2 {
        let run = desk.run("check take:3 7b -o 7b/results.xlsx").ends(1, &["most often wrong: n = 2 (in 2 tables)"]);
        assert!(
            run.stdout.lines().count() == 7 && run.stdout.contains("(Dora Typos): wrong in 2 of 19; right: 17."),
            "{}",
            run.stdout
        );
    }
    let results = std::fs::read(desk.path("7b/results.xlsx")).unwrap();
    let line =
        |sheet: &str, row: usize| sheet_of(&results, Some(sheet))[row].iter().map(Data::to_string).collect::<Vec<_>>();
    assert_eq!(
        line("Pupils", 6)[..7],
        [
            "Finn Deleted",
            &format!("7b{0}F{0}tabelle.xlsx", std::path::MAIN_SEPARATOR),
            "incomplete",
            "9",
            "0",
            "10",
            "19"
        ]
    );
    assert_eq!(line("Common faults", 1)[..3], ["n = 2", "2", "1"]);
    desk.run("check take:4 7b/A/tabelle.xlsx").ends(2, &["take:3", "take:4"]);
    desk.run("check 7b -o results.csv").ends(2, &["`.xlsx`"]);
    desk.write("mine.xlsx", "my marks").run("check 7b/A -o mine.xlsx").ends(2, &["--force"]);
}

#[test]
fn a_wrong_move_that_was_volunteered_makes_its_row_wrong() {
    let desk = Desk::new();
    let blank = Blank::of(&desk, "take:3", "--kind strategy --heaps 0..5 --blank 5..5");
    let typed = |column: char, text: &str| (format!("{column}{}", blank.questions[0].row), text.to_owned());
    desk.write("ida.xlsx", blank.filled(&[typed('B', "G"), typed('C', "2")], 0));
    desk.run("check ida.xlsx").ends(1, &["the only value is wrong"]);
}

#[test]
fn a_blank_table_in_csv_knows_what_it_asks_too() {
    let desk = Desk::new();
    let blank = desk.run("table odd:2 --blank --format csv").succeeds().replacen("Name:", "Name:,Ida", 1);
    let kept: Vec<&str> = blank.lines().take(3).chain(["2,W,?"]).collect();
    desk.write("7b/ida.csv", kept.join("\n"))
        .run("check 7b")
        .ends(1, &["(Ida): wrong in 1 of 20; right: 1, left empty: 18"]);
    let blank = desk.run("table take:3 --blank --heaps 0..3 --format csv").succeeds();
    let swapped = blank.lines().next().unwrap().replace("Stones,Outcome", "Outcome,Stones") + "\nW,2\nW,3";
    desk.write("jan.csv", swapped).run("check jan.csv").ends(0, &["2 values agree"]);
}

#[test]
fn in_any_table_a_cell_that_cannot_be_read_is_one_fault() {
    let desk = Desk::new();
    let table = |rows: &str| {
        desk.write("t.csv", format!("Anzahl;Ausgang;Zug\n0;V;\n1;G;1\n2;G;2\n{rows}"))
            .run("check take:3 t.csv --lang de")
    };
    table("4;Verlsut;\n").ends(1, &["Zeile 5: n = 4: Es ist unklar, ob `Verlsut`", "1 von 8"]);
    table("4x;V;\n").ends(1, &["Zeile 5: ", "1 von 7"]);
    table("\nIda Müller, 7b\n;Ida\n").ends(0, &["6 Werte"]);
    table("3;G;\n").ends(1, &["unvollständig; bisher richtig: 7, leer gelassen: 1"]);
    table("3;G;-\n").ends(1, &["1 von 8"]);
    desk.write("own.csv", "n;result\n0;0\n1;+\n2;+\n").run("check take:3 own.csv").ends(2, &["--win"]);
}

#[test]
fn a_copy_of_the_table_counts_once_and_rough_work_not_at_all() {
    let desk = Desk::new();
    let blank = desk.run("table take:3 --blank --heaps 0..4 --format csv").succeeds();
    let header = csv::Reader::from_reader(blank.as_bytes()).headers().unwrap().clone();
    let mark = |sheets: &[(usize, &[&str])]| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for (headings, rows) in sheets {
            let sheet = workbook.add_worksheet();
            sheet.write_row(0, 0, header.iter().take(*headings)).unwrap();
            for (row, cells) in (1..).zip(*rows) {
                sheet.write_row(row, 0, cells.split(',')).unwrap();
            }
        }
        desk.write("7b/ida.xlsx", workbook.save_to_buffer().unwrap()).run("check 7b")
    };
    let [empty, right, wrong] = [["2", "3", "4"], ["2,W", "3,W", "4,L"], ["2,W", "3,W", "4,W"]];
    for (first, headings) in [(&empty, 4), (&empty, 2), (&wrong, 4), (&right, 4)] {
        mark(&[(4, first), (headings, &right)]).ends(0, &["values checked: 3", "counts is `Sheet2`"]);
    }
    mark(&[(4, &right), (4, &empty)]).ends(0, &["values checked: 3", "counts is `Sheet1`"]);
    mark(&[(4, &right), (0, &["n,rank", "4,7"])]).ends(0, &["values checked: 3", "`Sheet2` is no part"]);
    mark(&[(4, &["2,W", "3,W", "4,L", "", "4,is the period"])]).ends(0, &["line 6 is no row"]);
    mark(&[(4, &["2,W", "3,W", "4,L", "4,W"])]).ends(1, &["wrong in 1 of 3"]);
    mark(&[(4, &["2,,W", "3,,W", "4"])]).ends(1, &["left empty: 3", "beside the table, which is not checked: 2"]);
}

#[test]
fn a_score_may_have_its_unit_and_its_fault_names_the_player() {
    let desk = Desk::new();
    let game = "'moves:n -> n-t gain t if t <= 3; score held(1) - held(2)'";
    let blank = desk.run(&format!("table {game} --blank --heaps 0..3 --format csv")).succeeds();
    let filled = format!("{}\n2,2 points,-2 Punkte\n3,3,?", blank.lines().next().unwrap());
    desk.write("ida.csv", filled)
        .run("check ida.csv")
        .ends(1, &["n = 3 (second player to move): `?` is not a whole number\n", "1 of 4"]);
    desk.run(&format!("table {game} --blank --lang de -o blank.xlsx")).succeeds();
    let sheet = sheet_of(&std::fs::read(desk.path("blank.xlsx")).unwrap(), None);
    assert!(sheet[3][0].to_string().contains("Steine des Anziehenden minus"), "{}", sheet[3][0]);
}

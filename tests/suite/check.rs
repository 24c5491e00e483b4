//! Tables as people save them.

use proptest::prelude::*;

use crate::support::{Desk, Run, run, seeded};

fn check(arguments: &str, content: impl AsRef<[u8]>) -> Run {
    Desk::new().write("table", content).run(&format!("check {arguments} table"))
}

#[test]
fn every_usual_form_of_a_rank_table_gives_the_same_result() {
    let forms = [
        "n,grundy\n9,4\n10,2\n11,@\n12,4\n",
        "Kegeln, Klasse 7b;;\r\n;;\r\nHaufengröße;Rang;Bemerkung\r\n9;4,0;\r\n10;2,0;schön\r\n11;@,0;\r\n12;4,0;\r\n;;\r\n",
        "sep=|\nNIM-VALUE | note | Heap\n4||9\n2||10\n@||11\n4||12",
        "# A000000\n# Here n is the heap, and the value is its rank.\n9 4\n10 2\n11 @\n12 4\n",
        "heap size\tG(n)\r9\t4\r10\t2\r\r11\t@\r12\t4\r",
        "Anzahl:  9 10 11 12\nRang:    4  2  @  4\n",
        "n: 9, 10, 11, 12\nnim value: 4, 2, @, 4\n",
        "n       9  10\nnimber  4   2\n\nn      11  12\nnimber  @   4\n",
        "n 9 10\nrank 4 2\n11 12\n@ 4\n",
        "Title\n\n| **n** | Rank |\n|--:|--:|\n| 9 | 4 |\n| 10 | 2 |\n| 11 | @ |\n| 12 | 4 |\n",
        "# rank n\n4 9\n2 10\n@ 11\n4 12\n",
        "n,a(n),note\n9,4,a; b\n10,2,c\n11,@,d\n12,4,e\n",
        "```\nn 9 10 ... 11 12\nG 4 2 ... @ 4\n```\n",
        "n  G(n)  n  G(n)\n9  4  11  @\n10  2  12  4\n",
    ];
    for form in forms {
        let with = |rank: &str| form.replace('@', rank);
        check("kayles", with("6")).ends(0, &["4 values agree"]);
        check("kayles", with("5")).ends(1, &["n = 11 has rank 6, not 5", "1 of 4"]);
    }
}

#[test]
fn a_wrong_cell_is_named_by_its_line() {
    check("kayles", "Title\n\nn;Rang\n1;1\n\n\n2;0\n").ends(1, &["Line 7: n = 2 has rank 2, not 0"]);
}

#[test]
fn encodings_do_not_matter() {
    let text = "Größe\tGewinner\r\n3\tA\r\n4\tN\r\n";
    check("take:3", encoding_rs::WINDOWS_1252.encode(text).0).ends(0, &["2 values agree"]);
    check("take:3", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .ends(0, &["2 values agree"]);
}

#[test]
fn n_takes_its_meaning_from_the_other_letter_or_from_a_flag() {
    check("take:3", "| n | 3 | 4 |\n|---|---|---|\n| position | N | P |\n").ends(0, &["2 values agree"]);
    check("take:3", "n,result\n1,N\n2,N\n").ends(2, &["Nachziehender", "--win N", "--loss N"]);
    check("take:3 --win N", "n,result\n1,N\n2,N\n").ends(0, &["2 values agree"]);
    check("take:3 --loss N", "n,result\n1,N\n").ends(1, &["n = 1 is a win"]);
}

#[test]
fn what_is_unclear_is_never_guessed() {
    check("kayles", "n,rank\n").ends(2, &["no value"]);
    check("kayles", "").ends(2, &["no value"]);
    check("kayles", "n,rank\n1,1\ntwo,2\n").ends(1, &["Line 3: `two` is not"]);
    check("kayles", "n,rank\none,1\ntwo,2\n3,3\n").ends(2, &["line 2", "`one`"]);
    check("kayles", "n,rank\n1,1,0\n").ends(2, &["line 2", "3 cells"]);
    check("kayles", "n,mine\n1,1\n").ends(2, &["`mine`", "--columns"]);
    check("kayles --columns n,grundy", "n,mine\n1,1\n").ends(0, &["1 value agrees"]);
    check("kayles", "n,rank,nimber\n1,1,1\n").ends(2, &["two columns", "--columns"]);
    check("kayles", "n 1 2 3\nrank 1 2\n").ends(2, &["line 2", "same number"]);
    check("kayles", "n,rank,note\n1,1,\"open\n2,0,x\n").ends(2, &["line 2"]);
    check("sub:1,3,4", "n     1  2  3\ntake  1     1\n").ends(2, &["write `-`"]);
    check("take:3", "n,outcome\n1,x\n").ends(2, &["--win 'x'"]);
    check("odd:3", "n,outcome\n2,win\n").ends(2, &["--holds"]);
    check("", "n,rank\n1,1\n").ends(2, &["does not name its game"]);
    check("nim", "game,n,rank\nkayles,1,1\n").ends(2, &["the file says `kayles`"]);
    check("kayles", "n,rank\n1,1\n2,\nsee the book\n").ends(1, &["incomplete", "line 4 is no row"]);
}

#[test]
fn no_false_row_hides_above_a_line_of_another_form() {
    for table in [
        "n,rank\n1,9\n3;3\n",
        "n rank\n1 9\n3  3\n",
        "1 9\n2 9\n3\t3\n",
        "n rank\n1 9\n\n| n | rank |\n|-|-|\n| 3 | 3 |\n",
        "x,y,z\n1,9,9\nn;rank\n3;3\n",
    ] {
        assert_ne!(check("kayles", table).status, Some(0), "{table}");
    }
    check("wythoff", "(1,2), (3,5)\n(4|8) and (6,10) etc.\n").ends(1, &["(4, 8) is a win"]);
}

#[test]
fn positions_count_as_lost_only_if_nothing_says_otherwise() {
    check("take:3", "n\n4\n8\n").ends(0, &["list of lost positions", "2 values agree"]);
    check("take:3", "Winning positions\nn\n4\n8\n").ends(2, &["speaks of wins"]);
    check("take:3", "n;Wer siegt?\n4;Rot\n").ends(2, &["`Wer siegt?`", "--columns"]);
    check("take:3", "n,win\n4,yes\n").ends(1, &["n = 4 is a loss"]);
    check("take:3", "n;verloren\n4;ja\n5;nein\n").ends(0, &["2 values agree"]);
}

#[test]
fn every_part_of_a_position_is_read() {
    check("fibonacci", "n,last,outcome\n5,3,loss\n").ends(1, &["n = 5 after a take of 3 is a win"]);
    check("fibonacci", "n,last,outcome\n5,2,loss\n5,,loss\n").ends(0, &["2 values agree"]);
    check("fibonacci", "n 5 5\nlast 2 3\noutcome L L\n").ends(1, &["1 of 2"]);
    check("nim", "a,b,c,d,e,outcome\n1,1,1,1,1,loss\n").ends(1, &["(1, 1, 1, 1, 1) is a win"]);
    check("nim", "a,b,c,d,e,f,g,outcome\n1,1,1,1,1,1,1,loss\n").ends(1, &["is a win"]);
    check("nim", "x,y,z,outcome\n1,1,1,loss\n").ends(1, &["(1, 1, 1) is a win"]);
    check("odd:3", "n,own,outcome\n5,odd,loss\n").ends(1, &["odd number) is a win"]);
    check("'moves:(b,a) -> (b-1,a); (b,a-2)'", "a,b,outcome\n1,0,loss\n0,1,win\n").ends(0, &["2 values agree"]);
    check("'moves:(p,q) -> (p-1,q); (p,q-2)'", "q,p,outcome\n1,0,win\n").ends(1, &["(0, 1) is a loss"]);
    check("", "game;x;y;outcome\nmoves:(y,x) -> (y-1,x);1;0;win\n").ends(2, &["name the game first"]);
}

#[test]
fn a_column_that_may_matter_is_never_skipped() {
    for (game, table) in [
        ("nim", "n,m,outcome\n1,1,win\n"),
        ("nim", "n,k,outcome\n1,1,win\n"),
        ("nim", "n,a,b,outcome\n1,2,2,loss\n"),
        ("nim", "a,b,d,outcome\n1,1,1,win\n"),
        ("odd:3", "n,mine,outcome\n5,odd,loss\n"),
        ("take:3", "n,rank,\n4,0,win\n"),
        ("take:3", "n,rank,Kind\n4,0,Anna\n5,1,Ben\n"),
        ("take:3", "n;Farbe\n4;ganz rot\n"),
        ("take:3", "n,last,outcome\n4,2,loss\n"),
        ("take:3", "n: 4, 8\nWer: Anna, Anna\n"),
        ("wythoff", "(1,2) lost, (3,5) won\n"),
        ("wythoff", "(1,2) L (3,5) W\n"),
    ] {
        check(game, table).ends(2, &["help:"]);
    }
    check("take:3", "n,rank,Team\n4,0,Rot\n5,1,Rot\n").ends(0, &["`Team` is not checked"]);
    check("wythoff", "k,a,b\n1,1,2\n3,4,7\n").ends(0, &["2 values agree"]);
}

#[test]
fn verdicts_are_found_in_any_dress() {
    check("wythoff", "Player A and B move in turn.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 6 |\n")
        .ends(1, &["(3, 6) is a win", "1 of 2"]);
    check("take:3", "\\begin{array}{c|c}\nn & outcome \\\\ \\hline\n4 & win \\\\\n8 & win \\\\\n").ends(1, &["2 of 2"]);
    check("take:3", "Anzahl;Wer gewinnt?\n4;der Erste\n8;der Erste\n").ends(1, &["2 of 2"]);
    check("take:3 --win +", "n,outcome\n1,-\n2,+\n3,+\n4,-\n").ends(1, &["n = 1 is a win", "1 of 4"]);
    check("take:3", "n;Bemerkung\n4;gewonnen\n8;schön\n").ends(1, &["n = 4 is a loss", "1 of 2"]);
    check("take:3", "n,lost\n4,x\n5,\n8,\n").ends(1, &["n = 8 is a loss", "1 of 3"]);
    check("wythoff", "a,b,move\n3,6,-\n").ends(1, &["has a winning move"]);
    check("", "game,heap,grundy,binary\nkayles,4,1,100\n").ends(1, &["1 is 1 in binary"]);
}

#[test]
fn pairs_and_takes_are_checked() {
    check("wythoff", "(1,2) (2,1) (3, 5)\n(4,7) ...").ends(0, &["4 values agree"]);
    check("wythoff", "Haufen 1;Haufen 2\n3;5\n4;6\n").ends(1, &["Line 3: (4, 6) is a win"]);
    check("sub:1,4", "n;Zug\n6;4\n5;-\n").ends(0, &["2 values agree"]);
    check("sub:1,4", "n;Gewinnzüge\n6;4\n").ends(1, &["are 1, 4, not 4"]);
}

#[test]
fn the_printed_tables_are_read_too() {
    for (game, flags) in
        [("odd:4", ""), ("kayles", ""), ("kayles", "--kind strategy --heaps 0..9"), ("wythoff", "--kind losing")]
    {
        for format in ["md", "text"] {
            for lang in ["de", "en"] {
                check(game, run(&format!("table {game} {flags} --format {format} --lang {lang}")).succeeds())
                    .ends(0, &["agree"]);
            }
        }
    }
    check("odd:3", "n\tGewinner\tZug\n4\tA – G, N – U\t3 – G\n").ends(1, &["Line 2"]);
}

#[test]
fn a_workbook_is_checked_sheet_by_sheet() {
    let desk = Desk::new();
    desk.run("build nim-games --format xlsx").succeeds();
    desk.run("check output/en/nim-games/nim-games.xlsx").ends(0, &["values agree", "`welter` has no table"]);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(2, 1, ["Anzahl", "Rang"]).unwrap().write_row(3, 1, [11, 5]).unwrap();
    check("kayles", workbook.save_to_buffer().unwrap()).ends(1, &["Line 4: n = 11 has rank 6, not 5"]);
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn every_export_passes_and_any_false_cell_is_found(
        table in prop::sample::select(vec![
            "kayles sub:1,3,4", "grundy", "kayles --kind strategy", "grundy --kind strategy", "odd:4", "misere:sub:2,3",
            "fibonacci", "sub:1,4 --kind losing", "wythoff --kind losing", "even:3 --kind losing",
        ]),
        dialect in prop::sample::select(vec!["standard", "excel", "excel-de"]),
        place in any::<[prop::sample::Index; 2]>(),
    ) {
        let export = run(&format!("table {table} --format csv --csv-dialect {dialect}")).succeeds();
        check("", &export).ends(0, &["values agree"]);
        let delimiter = if dialect == "excel-de" { b';' } else { b',' };
        let reader = csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).from_reader(export.as_bytes());
        let mut rows: Vec<Vec<String>> = reader.into_deserialize().map(Result::unwrap).collect();
        let (row, is_list) = (1 + place[0].index(rows.len() - 1), table.contains("losing"));
        // In these lists, the next larger number is never lost too; for a parity game, with the other holding.
        let first_value = if is_list { 1 } else { rows[0].iter().position(|name| name == "grundy" || name == "outcome").unwrap() };
        let column = if is_list { if table.starts_with("sub") { 1 } else { 2 } } else { first_value + place[1].index(rows[0].len() - first_value) };
        let old = rows[row][column].clone();
        rows[row][column] = match (old.as_str(), old.rsplit_once('|')) {
            ("win", _) => "loss".into(),
            ("loss", _) => "win".into(),
            ("even", _) => "odd".into(),
            ("odd", _) => "even".into(),
            (_, Some((fewer, _))) => fewer.into(),
            _ => (old.parse::<u64>().unwrap_or(98) + 1).to_string(),
        };
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        check("", writer.into_inner().unwrap()).ends(1, &[&format!("Line {}:", row + 1), "error: 1 of"]);
    }
}

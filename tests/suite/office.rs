//! The exports, as LibreOffice imports them.

use calamine::{Data, Reader, Xlsx, open_workbook};
use serde_json::Value;

use crate::support::{Desk, Run};

const TABLES: [&str; 5] = [
    "kayles sub:1,2 --kind strategy",
    "odd:{2..5} sub:1,4 --kind summary",
    "0.07 'rule:t <= n/2' --kind periods",
    "odd:4 --kind block",
    "wythoff --kind losing",
];

/// Lets LibreOffice save `file` with another `ending` in the folder `converted`. `filter` says how to read CSV.
pub fn convert(desk: &Desk, file: &str, ending: &str, filter: Option<String>) {
    let mut command = desk.program("soffice");
    command.arg(format!("-env:UserInstallation=file://{}", desk.path("profile").display())).arg("--headless");
    command.args(filter.map(|filter| format!("--infilter=CSV:{filter}")));
    Run::from(command.args(["--convert-to", ending, "--outdir", "converted", file]).output().expect("soffice"))
        .succeeds();
}

/// Opens `file` in LibreOffice, and reads what it saves.
fn imported(desk: &Desk, file: &str, filter: Option<String>) -> Vec<Vec<Data>> {
    convert(desk, file, "xlsx", filter);
    let mut workbook: Xlsx<_> =
        open_workbook(desk.path("converted").join(file.rsplit('/').next().unwrap()).with_extension("xlsx")).unwrap();
    let name = workbook.sheet_names().remove(0);
    assert!(workbook.worksheet_formula(&name).unwrap().used_cells().next().is_none(), "{file} has a formula");
    workbook.worksheet_range(&name).unwrap().rows().map(<[Data]>::to_vec).collect()
}

/// `meant` is the table as JSON.
fn assert_arrived(sheet: &[Vec<Data>], meant: &Value) {
    assert_eq!(sheet.len(), meant.as_array().unwrap().len() + 1);
    for (row, meant) in sheet[1..].iter().zip(meant.as_array().unwrap()) {
        for (cell, name) in row.iter().zip(&sheet[0]) {
            let is_same = match (cell, &meant[name.to_string()]) {
                (Data::Empty, Value::Null) => true,
                (Data::String(text), Value::String(meant)) => text == meant,
                (Data::String(text), Value::Number(meant)) => text.len() > 15 && *text == meant.to_string(),
                (Data::Float(number), Value::Number(meant)) => (number - meant.as_f64().unwrap()).abs() < 1e-12,
                // A list of one number is that number.
                (Data::Float(number), Value::String(meant)) => number.to_string() == *meant,
                _ => false,
            };
            assert!(is_same, "{name}: {cell:?} in {meant}");
        }
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn every_cell_arrives_with_german_and_with_english_settings() {
    let desk = Desk::new();
    for table in TABLES {
        let meant = desk.run(&format!("table {table} --format json")).json();
        // Separator, quote, UTF-8, first line, no column types, the locale, and dates and formulas detected.
        for (dialect, separator, locale) in [("excel-de", 59, 1031), ("excel", 44, 1033), ("standard", 44, 1033)] {
            desk.run(&format!("table {table} --csv-dialect {dialect} -o table.csv")).succeeds();
            assert_arrived(
                &imported(&desk, "table.csv", Some(format!("{separator},34,76,1,,{locale},false,true"))),
                &meant,
            );
        }
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn text_stays_text_and_nothing_runs() {
    let desk = Desk::new();
    for table in [TABLES[0], TABLES[1], "nim --position 9007199254740993,5"] {
        desk.run(&format!("table {table} -o table.xlsx")).succeeds();
        assert_arrived(&imported(&desk, "table.xlsx", None), &desk.run(&format!("table {table} --format json")).json());
    }
    let values = r#"["1,2", "(1,2)", "1-3", "1/4", "0.07", "0101", "=1+1", "+x", "@x", "Größe", -1]"#;
    let source = format!(
        "+++\ncsv_dialect = 'excel-de'\n+++\n{{{{ custom_table(id='t', caption='c', header=['v'], rows=[[v] for v in {values}]) }}}}"
    );
    desk.build(&source, "--format xlsx,json,csv").succeeds();
    let meant: Value = serde_json::from_str(&desk.read("output/en/page/page.json")).unwrap();
    assert_arrived(&imported(&desk, "output/en/page/page.xlsx", None), &meant["tables"][0]["rows"]);
    let csv = imported(&desk, "output/en/page/tables/t.csv", Some("59,34,76,1,,1031,false,true".into()));
    let arrived: Vec<String> =
        csv[1..].iter().map(|row| row[0].to_string().trim_start_matches('\'').to_owned()).collect();
    assert_eq!(arrived.join(" "), "1,2 (1,2) 1-3 1/4 0.07 0101 =1+1 +x @x Größe -1");
    assert!(csv[1..11].iter().all(|row| matches!(row[0], Data::String(_))) && csv[11][0] == Data::Float(-1.0));
}

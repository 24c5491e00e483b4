//! How class sets print.

use super::answers::CASES;
use crate::support::{Desk, Run};
use crate::tex::pdf_text;

/// Every sheet has its two pages, each with its number and a line for the name, and the key is short.
fn assert_printed(desk: &Desk, copies: usize) {
    let set = pdf_text(desk, "output/de/handout/handout.pdf").replace('\u{a0}', " ");
    let pages: Vec<&str> = set.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 2 * copies, "{set}");
    for (index, page) in pages.iter().enumerate() {
        assert!(page.contains(&format!("Blatt {}", index / 2 + 1)) && page.contains("Name:"), "{page}");
    }
    assert!(pdf_text(desk, "output/de/handout/handout-solution.pdf").matches('\u{c}').count() <= 8);
}

#[cfg(unix)]
#[test]
#[ignore = "needs TeX Live, Chromium and poppler"]
fn a_set_prints_on_both_sides_with_one_run_of_the_engine_for_each_document() {
    use std::os::unix::fs::PermissionsExt;

    let path = std::env::var("PATH").unwrap();
    for (index, program) in (0..CASES.len()).flat_map(|index| [(index, "pdflatex"), (index, "chromium")]) {
        let (desk, script) = (Desk::new(), format!("bin/{program}"));
        desk.write(
            &script,
            format!("#!/bin/sh\necho >> '{}'\nPATH='{path}' exec {program} \"$@\"\n", desk.path("runs").display()),
        );
        std::fs::set_permissions(desk.path(&script), std::fs::Permissions::from_mode(0o755)).unwrap();
        let settings = format!("--set copies=30 --set level={} --set 'game={}'", 3 - index % 3, CASES[index].notation);
        let mut command = desk.command(&format!("build handout --lang de --format pdf {settings}"));
        Run::from(command.env("PATH", desk.path("bin")).output().unwrap()).succeeds();
        assert_eq!(desk.read("runs").len(), 2, "{program} {settings}");
        assert_printed(&desk, 30);
    }
}

#[test]
#[ignore = "needs pandoc, LibreOffice, unzip and poppler"]
fn the_word_file_is_a4_with_borders_bitmaps_and_real_formulas() {
    let desk = Desk::new();
    for (level, parts) in [(1, ["<pic:pic", "oddPage"]), (3, ["<w:tblBorders>", "<m:oMath>"])] {
        desk.run(&format!("build handout --lang de --format docx --set copies=3 --set level={level}")).succeeds();
        // The pattern stands for the sheets and their key.
        let unzip = |flag: &str, more: &[&str]| {
            Run::from(
                desk.program("unzip").args([flag, "output/de/handout/handout*.docx"]).args(more).output().unwrap(),
            )
            .succeeds()
        };
        let body = unzip("-p", &["word/document.xml"]);
        assert!(
            parts.iter().chain(&["w:w=\"11906\""]).all(|part| body.contains(part))
                && !unzip("-l", &[]).contains(".svg")
        );
        let mut office = desk.program("soffice");
        office.arg(format!("-env:UserInstallation=file://{}", desk.path("profile").display()));
        office.args("--headless --convert-to pdf --outdir output/de/handout output/de/handout/handout.docx".split(' '));
        Run::from(office.arg("output/de/handout/handout-solution.docx").output().unwrap()).succeeds();
        assert_printed(&desk, 3);
    }
}

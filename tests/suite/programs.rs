//! PDF and Word when the program is missing, fails or hangs. Shell scripts stand in for it.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Desk, Run};

/// A desk with `source` as `page.md`, and a script for each of `programs`.
fn desk_with(source: &str, programs: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("page.md", source);
    for (program, script) in programs {
        let path = format!("bin/{program}");
        desk.write(&path, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(desk.path(&path), std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    desk
}

/// Builds with only the desk's programs on the path.
fn build_on(desk: &Desk, flags: &str) -> Run {
    let mut command = desk.command(&format!("build page.md {flags}"));
    command.env("PATH", desk.path("bin")).env("TMPDIR", desk.path(".")).output().unwrap().into()
}

/// Builds with only `program`, and asserts that no file is left anywhere.
fn build_with(program: &str, script: &str, flags: &str) -> Run {
    let desk = desk_with("x", &[(program, script)]);
    let run = build_on(&desk, flags);
    assert_eq!(Vec::from_iter(desk.files(".").into_keys()), [&format!("bin/{program}"), "page.md"]);
    run
}

const PRINT: &str = "echo 'by the browser %%EOF' > document.pdf";
const PDF: &str = "output/en/page/page.pdf";

#[test]
fn a_browsers_pdf_counts_whenever_the_browser_ends() {
    let in_two_parts = "(echo by the browser > document.pdf; /bin/sleep 1; echo %%EOF >> document.pdf) &";
    for script in [&format!("{PRINT}; /bin/sleep 600"), in_two_parts] {
        let desk = desk_with("x", &[("chromium", script)]);
        build_on(&desk, "--format pdf").succeeds();
        assert!(desk.read(PDF).ends_with("%%EOF\n"));
    }
}

#[test]
fn a_browser_makes_the_pdf_that_tex_cannot() {
    let lacking = desk_with("x", &[("pdflatex", "echo '! File tikz.sty not found'; exit 1"), ("chromium", PRINT)]);
    build_on(&lacking, "--format pdf --pdf-engine tex").ends(2, &["tikz.sty"]);
    build_on(&lacking, "--format pdf").ends(0, &["a browser has made", "tikz.sty"]);
    let programs = [("pdflatex", "echo by TeX > document.pdf"), ("chromium", PRINT)];
    for (source, flags, maker) in [("x", "", "TeX"), ("x", "--pdf-engine browser", "browser"), ("Олена", "", "browser")]
    {
        let desk = desk_with(source, &programs);
        build_on(&desk, &format!("--format pdf {flags}")).succeeds();
        assert!(desk.read(PDF).contains(maker));
    }
}

#[test]
fn a_missing_program_is_named() {
    build_with("other", "", "--format md,docx").ends(2, &["pandoc", "install"]);
    // Elsewhere, browsers are also looked for outside the path.
    #[cfg(target_os = "linux")]
    build_with("other", "", "--format pdf").ends(2, &["TeX Live", "Chromium"]);
}

#[test]
fn a_failing_program_is_quoted() {
    build_with("pdflatex", "echo \"! Broken with $1\"; exit 1", "--format html,pdf")
        .ends(2, &["! Broken with -no-shell-escape"]);
    build_with("pandoc", "exit 0", "--format docx").ends(2, &["without writing a file"]);
}

#[test]
fn a_hanging_program_is_stopped() {
    build_with("pdflatex", "/bin/sleep 600", "--format pdf --timeout 1").ends(2, &["did not finish", "--timeout"]);
}

#[test]
fn ctrl_c_leaves_no_file() {
    assert_eq!(build_with("pdflatex", "kill -INT $PPID; /bin/sleep 600", "--format md,pdf").status, Some(130));
}

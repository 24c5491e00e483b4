//! PDF and Word when the program is missing, fails or hangs. Shell scripts stand in for it.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Desk, Run};

/// Builds with only `program` on the path, and asserts that no file is left anywhere.
fn build_with(program: &str, script: &str, flags: &str) -> Run {
    let desk = Desk::new();
    let path = format!("bin/{program}");
    desk.write("page.md", "x").write(&path, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(desk.path(&path), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = desk.command(&format!("build page.md {flags}"));
    let run = command.env("PATH", desk.path("bin")).env("TMPDIR", desk.path(".")).output().unwrap().into();
    assert_eq!(Vec::from_iter(desk.files(".").into_keys()), [path.as_str(), "page.md"]);
    run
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

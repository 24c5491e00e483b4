//! The web pages, in Chromium.

use crate::awkward::write_medley;
use crate::support::{Desk, Run, project};

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn pages_are_accessible_fit_a_phone_and_can_be_won_by_their_hints() {
    let desk = Desk::new();
    write_medley(&desk);
    desk.run("build").succeeds();
    desk.run("build medley.md handout").succeeds();
    for (name, game) in [("misere", "misere:kayles"), ("memory", "fibonacci"), ("pairs", "wythoff")] {
        desk.run(&format!("build solution --name {name} --set game={game}")).succeeds();
    }
    let pages = desk
        .files("output")
        .into_keys()
        .filter(|path| path.ends_with(".html"))
        .map(|path| desk.path("output").join(path));
    let checked = desk.program("node").arg(project("tests/browser/check.mjs")).args(pages).output().expect("node");
    Run::from(checked).ends(0, &["11 pages checked, 23 games won"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Chromium and poppler"]
fn without_tex_a_browser_prints_the_page() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.write("bin/chromium", format!("#!/bin/sh\nPATH='{}' exec chromium \"$@\"\n", std::env::var("PATH").unwrap()));
    std::fs::set_permissions(desk.path("bin/chromium"), std::fs::Permissions::from_mode(0o755)).unwrap();
    Run::from(desk.command("build solution handout --format pdf").env("PATH", desk.path("bin")).output().unwrap())
        .succeeds();
    let text = crate::tex::pdf_text(&desk, "output/en/solution/solution.pdf");
    assert!(
        text.contains("Begin with positions") && text.contains("Proof.") && !text.contains("Play against"),
        "{text}"
    );
    assert!(crate::tex::pdf_text(&desk, "output/en/handout/handout.pdf").matches('\u{c}').count() <= 2);
}

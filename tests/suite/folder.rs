//! Nothing of the author's is lost.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Desk, Run};

fn source(id: &str) -> String {
    format!("{{{{ table(game='nim', id='{id}') }}}}")
}

fn built() -> Desk {
    let desk = Desk::new();
    desk.build(&source("old"), "").succeeds();
    desk
}

fn edit_record(desk: &Desk, edit: impl FnOnce(&mut Value)) {
    let mut record: Value = serde_json::from_str(&desk.read("output/.nimpress.json")).unwrap();
    edit(&mut record);
    desk.write("output/.nimpress.json", record.to_string());
}

#[test]
fn stale_files_go_and_the_authors_stay() {
    let desk = built();
    desk.write("output/en/page/tables/notes.txt", "mine").write("output/en/page/tables/old.tex", "edited");
    desk.build(&source("new"), "--force").ends(0, &["old.tex", "stays"]);
    assert_eq!(
        Vec::from_iter(desk.files("output/en/page/tables").into_keys()),
        ["new.csv", "new.tex", "notes.txt", "old.tex"]
    );
}

#[test]
fn an_edited_or_foreign_file_blocks_the_whole_build_until_forced() {
    for (path, message) in [
        ("en/page/page.html", "was edited"),
        ("en/page/tables/new.csv", "not written by nimpress"),
        ("index.html", "was edited"),
    ] {
        let desk = built();
        let before = desk.write(&format!("output/{path}"), "mine").files("output");
        desk.build(&source("new"), "").ends(2, &[message, "--force"]);
        assert!(desk.files("output") == before);
        desk.build(&source("new"), "--force").succeeds();
        assert_ne!(desk.read(&format!("output/{path}")), "mine");
    }
}

#[test]
fn a_source_is_never_overwritten_by_its_output() {
    let desk = Desk::new();
    desk.write("en/page/page.md", "mine").run("build en/page/page.md --out . --force").ends(2, &["is a source"]);
    assert_eq!(desk.read("en/page/page.md"), "mine");
}

#[test]
fn no_name_parameter_or_record_leads_outside_the_folder() {
    let desk = built();
    for name in ["../x", "/tmp/x", "..", "a\\b", ""] {
        desk.run(&format!("build page.md --name '{name}'")).ends(2, &["cannot be the name"]);
    }
    desk.build("+++\n[params]\np = ''\n+++\nx", "--set 'p={../../a,b}'").succeeds();
    assert!(desk.path("output/en/page-p-a").is_dir());
    desk.write("victim", desk.read("output/en/page/page.md"));
    edit_record(&desk, |record| {
        record["files"]["en/page/../../../victim"] = record["files"]["en/page/page.md"].clone()
    });
    desk.build("x", "--force").ends(2, &["damaged", "not inside"]);
    assert!(desk.path("victim").exists());
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let desk = built();
    std::fs::rename(desk.path("output/en/page/tables"), desk.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink(desk.path("elsewhere"), desk.path("output/en/page/tables")).unwrap();
    std::fs::remove_file(desk.path("output/index.html")).unwrap();
    std::os::unix::fs::symlink(desk.path("elsewhere/old.csv"), desk.path("output/index.html")).unwrap();
    let before = desk.files("elsewhere");
    desk.build(&source("new"), "--force").ends(2, &["in the way"]);
    desk.build("no table", "--force").succeeds();
    assert!(desk.files("elsewhere") == before);
}

#[test]
fn a_damaged_or_newer_record_gets_a_clear_message() {
    let desk = built();
    edit_record(&desk, |record| record["version"] = json!(2));
    desk.build("x", "--force").ends(2, &["a newer nimpress"]);
    desk.write("output/.nimpress.json", "{\"vers").build("x", "").ends(2, &["damaged", "delete it"]);
    std::fs::remove_file(desk.path("output/.nimpress.json")).unwrap();
    desk.build(&source("old"), "").succeeds();
}

#[test]
fn a_record_of_version_1_is_understood() {
    let hash = "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881";
    let record = json!({
        "version": 1,
        "documents": { "de/mai": { "title": "Mai", "date": "2027-05-01" } },
        "files": { "de/mai/mai.html": hash, "en/page/page.txt": hash },
        "pending": { "en/page/page.md": hash },
    });
    let desk = Desk::new();
    desk.write("output/.nimpress.json", record.to_string()).write("output/de/mai/mai.html", "x");
    desk.write("output/en/page/page.txt", "x").write("output/en/page/page.md", "x").build("y", "--prune").succeeds();
    assert!(
        desk.read("output/index.html").contains("de/mai/mai.html\">Mai")
            && !desk.path("output/en/page/page.txt").exists()
    );
}

#[test]
fn a_folder_as_the_first_release_wrote_it_is_rebuilt() {
    let desk = Desk::with_fixture("record-1");
    assert!(!desk.run("build may.md --format md").ends(0, &[]).stderr.contains("warning"));
    assert!(desk.read("output/index.html").contains("de/juni/juni.md\">Juni"));
    desk.write("other/juni.md", "# July")
        .run("build other/juni.md --lang de")
        .ends(2, &["enthält die Seite „Juni“", "--force"]);
}

#[test]
fn a_page_keeps_its_formats_and_they_are_rebuilt() {
    let desk = Desk::new();
    desk.build("First", "--format html").succeeds();
    desk.build("Second", "--format text").succeeds();
    assert!(
        ["html", "txt"].iter().all(|ending| desk.read(&format!("output/en/page/page.{ending}")).contains("Second"))
    );
    desk.build("Third", "--format md --prune").ends(0, &["removed these formats", "html"]);
    assert_eq!(Vec::from_iter(desk.files("output/en/page").into_keys()), ["page.md"]);
}

#[test]
fn another_source_replaces_a_page_only_if_the_first_is_gone_or_with_force() {
    let desk = Desk::new();
    desk.write("2026/may.md", "First").write("2027/may.md", "Second").run("build 2026/may.md").succeeds();
    desk.run("build 2027/may.md").ends(2, &["2026", "2027", "--name", "--force"]);
    desk.run("build solution --name may").ends(2, &["the report `solution`"]);
    desk.run("build ./2027/../2026/may.md").succeeds();
    assert!(desk.read("output/en/may/may.md").contains("First"));
    desk.run("build 2027/may.md --force").succeeds();
    std::fs::rename(desk.path("2027"), desk.path("moved")).unwrap();
    desk.run("build moved/may.md").succeeds();
}

#[test]
fn a_page_that_is_left_behind_is_named_until_it_is_pruned() {
    let batch = "+++\n[params]\nv = 0\n+++\nx";
    let is_named_and_pruned = |desk: &Desk, build: &str, page: &str| {
        desk.run(build).ends(0, &[&page[3..], "still published", "--prune"]);
        assert!(!desk.run(&format!("{build} --prune")).stderr.contains("warning"));
        assert!(!desk.path("output").join(page).exists() && !desk.read("output/index.html").contains(page));
    };
    let desk = Desk::new();
    desk.build(batch, "--set v={1..3}").succeeds();
    is_named_and_pruned(&desk, "build page.md --set v={1..2}", "en/page-v-3");
    let desk = built();
    std::fs::rename(desk.path("page.md"), desk.path("may.md")).unwrap();
    is_named_and_pruned(&desk, "build may.md", "en/page");
    is_named_and_pruned(desk.write("may.md", "+++\nlang = 'de'\n+++\nx"), "build may.md", "en/may");
    for other in ["--lang en", "--name copy", ""] {
        assert!(!desk.run(&format!("build may.md {other}")).stderr.contains("warning"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_changes_only_in_case_is_written_again() {
    use std::os::unix::fs::MetadataExt;
    // A hard link stands in for a file system that ignores case.
    let desk = built();
    let [old, new] = ["old", "OLD"].map(|id| desk.path(&format!("output/en/page/tables/{id}.csv")));
    std::fs::hard_link(&old, &new).and_then(|()| std::fs::hard_link(&old, desk.path("kept"))).unwrap();
    desk.build(&source("OLD"), "").succeeds();
    assert_ne!(new.metadata().unwrap().ino(), desk.path("kept").metadata().unwrap().ino());
}

#[test]
fn every_name_suits_windows_and_no_empty_folder_stays() {
    let desk = Desk::new();
    desk.write("con.md", "x").run("build con.md").ends(2, &["Windows", "--name"]);
    desk.build("{{ table(game='nim', id='aux') }}\n\n{{ figure(game='nim', position=3) }}", "").succeeds();
    assert!(desk.path("output/en/page/tables/aux~.csv").exists());
    desk.build("x", "--format csv --prune").succeeds();
    assert!(!desk.path("output/en").exists());
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    Desk::new().write("file", "").build("x", "--out file/out").ends(2, &["file/out", "help:"]);
}

/// Many files, each of which depends on `v`.
const MANY: &str = "+++\n[params]\nv = 0\n+++\n{% for i in range(end=60) %}{{ table(game='nim', heaps=v ~ '..' ~ (v + i)) }}{% endfor %}";

fn version(v: u32) -> std::collections::BTreeMap<String, Vec<u8>> {
    let desk = Desk::new();
    desk.build(MANY, &format!("--set v={v}")).succeeds();
    desk.files("output")
}

#[test]
fn after_a_kill_every_file_is_whole_and_the_next_build_needs_no_force() {
    let versions = [0, 1, 2].map(version);
    let desk = Desk::new();
    desk.build(MANY, "").succeeds();
    // Each round kills the build when it has come a little further: staging, announcing, renaming.
    for (round, sign) in ["0", "60", "120"].into_iter().chain(["gone:0", "gone:1", "gone:30", "gone:110"]).enumerate() {
        let mut child = desk.command("build page.md --set v=1").stderr(Stdio::null()).spawn().unwrap();
        let staged = |name: &str| desk.path("output/.nimpress-staging").join(name).exists();
        let is_due = || sign.strip_prefix("gone:").map_or_else(|| staged(sign), |name| staged("121") && !staged(name));
        while !is_due() && child.try_wait().unwrap().is_none() {}
        child.kill().and_then(|()| child.wait()).unwrap();
        for (path, content) in desk.files("output").iter().filter(|(path, _)| !path.starts_with(".nimpress")) {
            assert!(versions.iter().any(|version| version.get(path) == Some(content)), "{path}");
        }
        let next = round % 2 * 2;
        desk.run(&format!("build page.md --set v={next}")).succeeds();
        assert!(desk.files("output") == versions[next]);
    }
}

#[test]
fn builds_at_once_take_turns() {
    let desk = Desk::new();
    desk.write("page.md", MANY);
    let start =
        |arguments: &str| desk.command(&format!("build page.md {arguments}")).stderr(Stdio::piped()).spawn().unwrap();
    for child in ["--set v=1", "--set v=2", "--name a", "--name b"].map(start) {
        Run::from(child.wait_with_output().unwrap()).succeeds();
    }
    assert!(["en/a/a.html", "en/b/b.html"].iter().all(|path| desk.read("output/index.html").contains(path)));
    desk.run("build page.md").succeeds();
}

#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing() {
    let desk = built();
    let before = desk.files("output");
    desk.write("page.md", MANY);
    // A limit on the size of files makes a write fail half-way, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" build page.md";
    Run::from(desk.program("sh").args(["-c", script, crate::support::BINARY]).output().unwrap())
        .ends(2, &["disk space"]);
    assert!(desk.files("output") == before);
    desk.run("build page.md").succeeds();
}

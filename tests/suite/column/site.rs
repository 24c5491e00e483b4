//! The front page, the frame, the links and the feed.

use serde_json::json;

use super::{SETTINGS, URL, assert_has, holding, problem, summer};
use crate::support::{Desk, Run};

const AWKWARD: &str = r#"Tom & "Jerry" <b>it's</b> 100%"#;
const ESCAPED: &str = "Tom &amp; &quot;Jerry&quot; &lt;b&gt;it&#39;s&lt;/b&gt; 100%";

/// A column in which every text is [`AWKWARD`].
fn awkward() -> Desk {
    let desk = Desk::new();
    let text = toml::Value::from(AWKWARD);
    let names = format!("title = {text}\nsubtitle = {text}\nauthor = {text}\n");
    desk.write("col/column.toml", format!("{names}url = '{URL}'"));
    desk.write(
        "col/Größe #1.md",
        format!("+++\n{names}tags = [{text}]\ndate = 2027-05-01\n+++\nIs a<b?\n\n## A {{.solution}}\n\nYes."),
    );
    desk.write("col/next.md", problem("next", "date = 2027-06-01"));
    desk
}

#[test]
fn the_front_page_has_the_current_problem_with_its_game_and_no_solution() {
    let desk = summer();
    desk.write("col/about.md", "# About us\n\nHello.").run("build col").succeeds();
    let front = desk.read("output/index.html");
    assert_has(
        &front,
        &["<h1>Monthly</h1>", "Welcome, all.", "Taskjune", "class=\"play\"", "\"solution\":null", "<em>room 12</em>"],
    );
    assert_has(&front, &["en/may/may.html#solution", "<h3>2027</h3>", "<h3>Tagmay</h3>", ">About us</a>"]);
    assert_eq!(front.matches("class=\"thumbnail\"").count(), 3);
    assert!(!front.contains("Answer") && !front.contains("Hintjune"));
    assert_has(
        &desk.read("output/en/may/may.html"),
        &[
            "class=\"home\" href=\"../../index.html\"",
            "rel=\"next\" href=\"../../en/june/june.html\"",
            "<em>room 12</em>",
            "property=\"og:description\" content=\"Taskmay",
            &format!("property=\"og:image\" content=\"{URL}en/may/preview.png\""),
        ],
    );
    assert!(desk.files("output")["en/may/preview.png"].starts_with(b"\x89PNG"));
}

#[test]
fn a_start_that_only_the_solution_names_is_not_pictured() {
    for (statement, is_pictured) in [("There are 777 stones.", true), ("For which heap above 700?", false)] {
        let desk = Desk::new();
        let source = format!(
            "+++\ndate = 2027-06-01\n+++\n{statement}\n\n## A {{.solution}}\n\n{{{{ answer(game='take:3', position=777) }}}}"
        );
        desk.write("col/column.toml", "").write("col/a.md", source).run("build col").succeeds();
        let front = desk.read("output/index.html");
        assert_eq!([front.contains(">777</text>"), front.contains("class=\"play\"")], [is_pictured; 2]);
    }
}

#[test]
fn a_photo_is_shrunk_for_the_archive_and_a_logo_is_embedded() {
    let desk = Desk::new();
    desk.write("col/column.toml", format!("{SETTINGS}logo = 'photo (1).png'\ncolour = '#153'"));
    desk.write("col/a.md", "+++\ndate = 2027-01-01\n+++\n![A photo](photo (1).png)");
    image::RgbaImage::new(1200, 600).save(desk.path("col/photo (1).png")).unwrap();
    desk.run("build col").succeeds();
    let preview = image::open(desk.path("output/en/a/preview.jpg")).unwrap().into_rgb8();
    assert_eq!((preview.dimensions(), preview[(0, 0)].0), ((400, 200), [255; 3]));
    assert_has(
        &desk.read("output/index.html"),
        &["data:image/jpeg", "--brand: #115533", "class=\"logo\"><img alt=\"\" src=\"data:image/png"],
    );
}

#[test]
fn links_between_sources_lead_to_each_format() {
    let desk = summer();
    let links =
        "[a](../may.md#hint) [b](../june.md#solution) [c](../july.md) [d](../index.md) [e](Blatt ä.pdf) [f](feed.xml)";
    desk.write("col/more/links.md", links).write("col/more/Blatt ä.pdf", "%PDF");
    assert!(!desk.run("build col --format html,md,tex,text").ends(0, &[]).stderr.contains("warning"));
    let read = |ending: &str| desk.read(&format!("output/en/links/links.{ending}"));
    let file = "en/links/files/Blatt%20%C3%A4.pdf";
    let markdown = format!(
        "[a](../../en/may/may.md#hint) [b](../../en/june/june.md) c [d](../../index.html) [e](../../{file}) [f](../../feed.xml)"
    );
    assert_has(&read("md"), &[&markdown]);
    assert_has(&read("html"), &["href=\"../../en/may/may.html#hint\""]);
    assert_has(&read("tex"), &[&format!(r"\href{{{URL}en/may/may.html\#hint}}")]);
    assert_has(&read("txt"), &[&format!("<{URL}en/june/june.html>")]);
    assert_eq!(desk.read("output/en/links/files/Blatt ä.pdf"), "%PDF");

    desk.write("col/idea.md", "+++\ndraft = true\n+++\nx");
    for (link, words) in
        [("may.md", "did you mean `../may.md`"), ("../may.md#hnit", "did you mean `hint`"), ("../idea.md", "a draft")]
    {
        desk.write("col/more/links.md", format!("x\n\n[{link}]({link})"))
            .run("build col")
            .ends(2, &[words, "links.md:3:"]);
    }
    desk.write("col/more/links.md", "[x](www.example.org)").run("build col").ends(0, &["begins with https://"]);
}

#[test]
fn a_file_that_only_the_solution_links_to_waits_with_it() {
    let desk = summer();
    desk.write("col/june.md", problem("", "date = 2027-06-01") + "\n[Best work](work.txt)")
        .write("col/work.txt", "Pupil");
    desk.run("build col --today 2027-07-01 --format html").succeeds();
    assert_eq!(holding(&desk.files("output"), "Pupil"), ["en/june/files/work.txt"]);
    desk.run("build col --format html").succeeds();
    assert!(holding(&desk.files("output"), "work.txt").is_empty());
}

#[test]
fn an_own_layout_frames_every_page_and_loses_no_part() {
    let desk = summer();
    desk.write("col/column.toml", format!("{SETTINGS}html_layout = 'frame.html'")).write("col/sub/a.md", "x");
    desk.write("col/frame.html", "<head></head>SCHOOL {{ body }}<aside>{{footer}}</aside>")
        .run("build col --book")
        .succeeds();
    for page in ["index", "book", "en/may/may", "en/a/a"] {
        let page = desk.read(&format!("output/{page}.html"));
        assert_has(&page, &["</style>\n</head>SCHOOL <nav class=\"masthead\"", "<aside><footer"]);
        assert_eq!(page.matches("<footer").count(), 1);
    }
}

#[test]
fn titles_stay_text() {
    let desk = awkward();
    desk.run("build col --book --format html").succeeds();
    for (path, content) in desk.files("output").into_iter().filter(|(path, _)| path.ends_with("ml")) {
        let text = String::from_utf8(content).unwrap();
        assert!(!text.contains("<b>it") && (text.contains(ESCAPED) || path == "feed.xml"), "{path}");
    }
}

#[test]
#[ignore = "needs Debian's python3-feedparser"]
fn a_feed_parser_reads_each_problem_and_solution() {
    let desk = awkward();
    desk.run("build col --format html").succeeds();
    let script = "import feedparser, json; feed = feedparser.parse('output/feed.xml'); \
        print(json.dumps([feed.bozo, feed.version, feed.feed.title, [[e.title, e.link, e.updated[:10]] for e in feed.entries]]))";
    let read = Run::from(desk.program("/usr/bin/python3").args(["-c", script]).output().unwrap()).json();
    let address = format!("{URL}en/Gr%C3%B6%C3%9Fe%20%231/Gr%C3%B6%C3%9Fe%20%231.html");
    let entries = json!([
        ["Titlenext", format!("{URL}en/next/next.html"), "2027-06-01"],
        [format!("Solution: {AWKWARD}"), format!("{address}#a"), "2027-06-01"],
        [AWKWARD, address, "2027-05-01"],
    ]);
    assert_eq!(read, json!([false, "atom10", AWKWARD, entries]));
}

#[test]
fn the_starter_works_in_each_language_and_overwrites_nothing() {
    for lang in ["en", "de"] {
        let desk = Desk::new();
        desk.run(&format!("new . --from column --lang {lang}")).succeeds();
        assert_has(&desk.read(".github/workflows/publish.yml"), &["cron:", "nimpress build . "]);
        desk.run("new next").ends(0, &["due on 2027-08-01"]);
        assert_has(&desk.read("next.md"), &[&format!("date = 2027-08-01\nlang = \"{lang}\"")]);
        // The second build finds the first one's book among the sources.
        for _ in 0..2 {
            let said = desk.run("build . --book").ends(0, &["Built 2 documents", "Due next, on 2027-07-01"]).stderr;
            assert!(!said.contains("warning"), "{said}");
        }
        std::fs::remove_file(desk.path("README.md")).unwrap();
        desk.run("new . --from column").ends(2, &["never overwrites"]);
        assert!(!desk.path("README.md").exists());
    }
}

//! The core without a machine, the studio's server, and the studio in Chromium and Firefox.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use nimpress::{Options, answer_the_studio};
use serde_json::{Value, json};

use crate::support::{Desk, Run, files, project};

struct Studio {
    process: Child,
    /// Such as `127.0.0.1:4748`.
    host: String,
}

impl Studio {
    fn start(desk: &Desk, folder: &str) -> Self {
        let mut command = desk.command(&format!("studio {folder} --port 0 --no-open"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, host: address.strip_prefix("http://").unwrap().trim_end_matches('/').into() }
    }

    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.host).unwrap(), String::new());
        let length = body.len();
        write!(stream, "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}")
            .unwrap();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn in_folder(&self, errand: Value) -> Value {
        let headers = format!("Host: {0}\r\nOrigin: http://{0}", self.host);
        serde_json::from_str(&self.request("POST /folder", &headers, &errand.to_string()).1).unwrap()
    }

    fn save(&self, name: &str, source: &str, version: &Value) -> Value {
        self.in_folder(json!({ "ask": "save", "name": name, "source": source, "assets": {}, "version": version }))
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn a_build_in_memory_has_the_bytes_of_the_command_line() {
    let (desk, source) = (Desk::new(), std::fs::read_to_string(project("examples/pages/kegeln.md")).unwrap());
    desk.build(&source, "--edition both --set start={7..8}").succeeds();
    let mut options = Options::default();
    (options.edition, options.settings) = (Some(nimpress::Edition::Both), vec!["start={7..8}".into()]);
    let mut built = desk.files("output");
    built.retain(|path, _| path.contains('/'));
    assert!(built.len() > 12 && built == nimpress::press(&source, &options, &Default::default()).unwrap().files);
}

#[test]
fn a_build_in_memory_reads_no_file() {
    let source = format!("![A page](<{}>)", project("docs/images/page.png").display());
    for source in [&source[..], "![A page](docs/images/page.png)", "+++\ncss = 'Cargo.toml'\n+++\nText"] {
        assert!(nimpress::press(source, &Options::default(), &Default::default()).is_err(), "{source}");
    }
}

#[test]
fn the_server_answers_only_to_its_own_name_and_origin() {
    let desk = Desk::new();
    desk.write("secret.md", "x");
    let studio = Studio::start(&desk, ".");
    let (own, list) = (format!("Host: {}", studio.host), r#"{"ask":"list"}"#);
    assert_eq!(studio.request("GET /", &own, "").0, 200);
    assert_eq!(studio.request("GET /", "Host: example.org", "").0, 403);
    for origin in ["", "\r\nOrigin: null", "\r\nOrigin: http://example.org", "\r\nOrigin: http://127.0.0.1:1"] {
        assert_eq!(studio.request("POST /folder", &format!("{own}{origin}"), list).0, 403, "{origin}");
    }
    for path in ["/secret.md", "/../Cargo.toml", "/vendor/../../../Cargo.toml"] {
        assert_eq!(studio.request(&format!("GET {path}"), &own, "").0, 404, "{path}");
    }
}

#[test]
fn connections_that_open_at_once_and_stay_open_are_all_answered() {
    let desk = Desk::new();
    for _ in 0..20 {
        let studio = Studio::start(&desk, ".");
        let streams: Vec<TcpStream> = (0..12).map(|_| TcpStream::connect(&studio.host).unwrap()).collect();
        for mut stream in &streams {
            write!(stream, "GET / HTTP/1.1\r\nHost: {}\r\n\r\n", studio.host).unwrap();
            stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
            assert_eq!(BufReader::new(stream).lines().next().unwrap().unwrap(), "HTTP/1.1 200 OK");
        }
    }
}

#[test]
fn the_server_keeps_to_its_folder_and_overwrites_nothing_unasked() {
    let desk = Desk::new();
    desk.write("outside.md", "Kept").write("own/old.md", "Theirs");
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("outside.md"), desk.path("own/link.md")).unwrap();
    let studio = Studio::start(&desk, "own");
    let outside = desk.path("outside").display().to_string();
    for name in ["../outside", "..\\outside", &outside, ""].into_iter().chain(cfg!(unix).then_some("link")) {
        assert!(studio.save(name, "Mine", &Value::Null)["error"].is_object(), "{name}");
        assert!(studio.in_folder(json!({ "ask": "open", "name": name }))["error"].is_object(), "{name}");
    }
    let image = json!({ "ask": "save", "name": "new", "source": "![](../x.png)", "assets": { "../x.png": "" }, "version": null });
    assert!(studio.in_folder(image)["error"].is_object() && !desk.path("x.png").exists());

    let seen = &studio.in_folder(json!({ "ask": "open", "name": "old" }))["version"];
    assert_eq!(studio.save("old", "Mine", &Value::Null)["in_the_way"], *seen);
    assert!(studio.save("old", "Mine", seen)["version"].is_string());
    assert!(studio.save("old", "From another tab", seen)["in_the_way"].is_string());
    assert!(
        studio.save("large", &"a ".repeat(1_500_000), &Value::Null)["error"].is_object()
            && !desk.path("own/large.md").exists()
    );
    assert_eq!([desk.read("outside.md"), desk.read("own/old.md")], ["Kept", "Mine"]);
}

#[test]
fn an_image_gets_another_name_rather_than_replace_one() {
    let desk = Desk::new();
    desk.write("a b.svg", "<svg>May's</svg>");
    let studio = Studio::start(&desk, ".");
    let source = "![](a%20b.svg) ![](<./a b.svg>) ![](extra b.svg)";
    let assets = json!({ "a b.svg": "PHN2Zy8+", "unused.svg": "PHN2Zy8+" });
    studio.in_folder(json!({ "ask": "save", "name": "june", "source": source, "assets": assets }));
    assert_eq!(desk.read("june.md"), "![](june-a-b.svg) ![](<./june-a-b.svg>) ![](extra b.svg)");
    assert_eq!([desk.read("a b.svg"), desk.read("june-a-b.svg")], ["<svg>May's</svg>", "<svg/>"]);
    assert!(!desk.path("unused.svg").exists());
}

#[test]
fn a_page_of_a_column_opens_in_the_columns_language() {
    let desk = Desk::new();
    desk.write("column.toml", "lang = 'de'").write("2027/mai.md", "{{ rules(game='take:3') }}");
    let file = Studio::start(&desk, ".").in_folder(json!({ "ask": "open", "name": "2027/mai.md" }));
    let order = json!({ "lang": "en", "ask": "press", "name": "mai", "assets": {}, "view": "solution", "options": {} });
    let order: Value = order
        .as_object()
        .unwrap()
        .iter()
        .chain(file.as_object().unwrap())
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    assert!(ask(order)["page"].as_str().unwrap().contains("Steine"));
}

/// The folder that `cargo run -p nimpress-site` has written.
fn site() -> String {
    std::env::var("NIMPRESS_SITE").expect("NIMPRESS_SITE names the folder of the static site")
}

/// Runs `script` on the static site, or else on a studio that is served from `desk`.
fn in_the_browser(desk: &Desk, browser: &str, is_static: bool, script: &str, arguments: &[&str]) -> Run {
    let studio = (!is_static).then(|| Studio::start(desk, "."));
    let place = studio.as_ref().map_or_else(site, |studio| format!("http://{}/", studio.host));
    let mut node = desk.program("node");
    node.arg(project(&format!("tests/browser/studio/{script}.mjs"))).arg(place).args(arguments);
    Run::from(node.env("NIMPRESS_BROWSER", browser).output().expect("node"))
}

/// Does all jobs, looks at what one has printed, and builds the source that another has downloaded.
fn does_every_job(browser: &str, is_static: bool) {
    let desk = Desk::new();
    in_the_browser(&desk, browser, is_static, "check", &[])
        .ends(0, &[if is_static { "12 jobs done" } else { "13 jobs done" }]);
    let printed = crate::tex::pdf_text(&desk, "sheets.pdf");
    assert!(
        printed.contains("Sheet 31") && !printed.contains("Download") && printed.matches('\u{c}').count() == 62,
        "{printed}"
    );
    for name in ["source", "built"] {
        Run::from(desk.program("unzip").args([&format!("{name}.zip"), "-d", name]).output().expect("unzip")).succeeds();
    }
    // The studio has made its folder a column, and the source is not to be part of that.
    let elsewhere = Desk::new();
    desk.files("source").iter().for_each(|(name, content)| _ = elsewhere.write(name, content));
    elsewhere.run("build game.md").succeeds();
    assert!(desk.files("built").len() > 4 && desk.files("built") == elsewhere.files("output/en/game"));
}

fn loses_nothing(browser: &str, is_static: bool, seed: &str) {
    in_the_browser(&Desk::new(), browser, is_static, "wander", &[seed, seed]).ends(0, &["nothing lost"]);
}

#[test]
#[ignore = "needs Chromium, pandoc, poppler, unzip, Node.js and `npm ci` in tests/browser"]
fn the_served_studio_works_in_chromium() {
    does_every_job("chromium", false);
    loses_nothing("chromium", false, "1");
}

#[test]
#[ignore = "needs firefox-esr, pandoc, poppler, unzip, Node.js and `npm ci` in tests/browser"]
fn the_served_studio_works_in_firefox() {
    does_every_job("firefox", false);
    loses_nothing("firefox", false, "3");
}

#[test]
#[ignore = "needs the static site in NIMPRESS_SITE, Chromium, poppler, unzip, Node.js and `npm ci` in tests/browser"]
fn the_static_studio_works_in_chromium() {
    does_every_job("chromium", true);
    loses_nothing("chromium", true, "5");
}

#[test]
#[ignore = "needs the static site in NIMPRESS_SITE, firefox-esr, poppler, unzip, Node.js and `npm ci` in tests/browser"]
fn the_static_studio_works_in_firefox() {
    does_every_job("firefox", true);
    loses_nothing("firefox", true, "7");
}

#[test]
#[ignore = "needs the static site in NIMPRESS_SITE, and Node.js"]
fn webassembly_writes_the_same_bytes() {
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    let mut sources: Vec<String> =
        files(&project("examples/pages")).into_values().map(text).filter(|text| text.starts_with("+++")).collect();
    sources.extend(files(&project("templates/reports")).into_values().map(text));
    let solution = std::fs::read_to_string(project("templates/reports/solution.en.md")).unwrap();
    for (game, start) in [
        ("sub:1,3,4", "1000000000000000000"),
        ("rule:t <= n/2", "1000000000000000000"),
        ("kayles", "1000000000000000000,4294967297"),
        ("nim", "1000000000000000000,4294967296,5"),
        ("wythoff", "1000000000000000000,999999999999999999"),
        ("odd:3", "999999999999999999"),
        ("rule:square(t)", "4294967301"),
    ] {
        sources.push(solution.replace("sub:1,3,4", game).replace("start = \"\"", &format!("start = \"{start}\"")));
    }
    let question = |source: &String, download: &str| {
        let order = json!({ "name": "page", "source": source, "assets": {}, "view": "solution", "options": {} });
        format!(r#"{{"lang":"en","ask":"press","download":"{download}",{}"#, &order.to_string()[1..])
    };
    let questions: Vec<String> =
        sources.iter().map(|source| question(source, "all")).chain([question(&solution, "xlsx")]).collect();
    let desk = Desk::new();
    desk.write("questions", questions.join("\n"));
    let mut node = desk.program("node");
    node.arg(project("tests/browser/studio/answer.mjs")).args([&site(), "questions"]);
    let answers = Run::from(node.output().expect("node")).succeeds();
    assert_eq!(answers.lines().filter(|answer| answer.starts_with(r#"{"name""#)).count(), questions.len() - 1);
    for (question, answer) in questions.iter().zip(answers.lines()) {
        assert!(answer_the_studio(question) == answer, "{question}");
    }
}

fn ask(question: serde_json::Value) -> serde_json::Value {
    serde_json::from_str(&answer_the_studio(&question.to_string())).unwrap()
}

#[test]
fn a_class_set_has_the_authors_own_words_and_none_of_the_solution() {
    let front = "+++\n[params]\ngame = 'take:4'\nstart = 26\ncopies = 2\n+++\n# Nuts\n\n";
    let own = "## Task\n\nGrandma has **26** nuts, and $t \\le 4$.\n\n- Who wins?\n\n## Solution {.solution}\n\nTake one nut.\n";
    let page = |body: &str, view: &str| {
        let source = format!("{front}{body}");

        let answer = ask(
            json!({ "lang": "en", "ask": "press", "name": "page", "source": source, "assets": {}, "view": view, "options": {} }),
        );
        answer["page"].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned()
    };
    let sheets = page(own, "sheets");
    assert!(sheets.matches("Grandma has 26 nuts, and ").count() == 2 && sheets.contains("• Who wins?"), "{sheets}");
    assert!(sheets.contains("<math") && !sheets.contains("$t"));
    assert!(!sheets.contains("one nut") && page(own, "key").contains("The problem"));
    assert!(page("{{ problem(position=start) }}", "sheets").contains("A heap of stones lies on the table"));
}

#[test]
fn an_error_names_no_flag_and_no_notation_that_the_form_has_written() {
    for (game, start, view, kind, heaps, expected) in [
        ("wythoff", "3,5", "table", "ranks", "0..9", "zu diesem Spiel gibt es keine solche Tabelle"),
        ("wythoff", "3,5", "table", "", "9..0", "„von“ und „bis“ ergeben keinen Bereich"),
        ("sub:squares", "100000000000000000", "solution", "", "", "jenseits der Grenze"),
        ("hello world", "5", "solution", "", "", "dieses Spiel kennt nimpress nicht"),
    ] {
        let source = format!("+++\n[params]\ngame = '{game}'\n+++\n{{{{ answer(position='{start}') }}}}");
        let options = json!({ "kind": kind, "heaps": heaps });
        let order = json!({ "lang": "de", "ask": "press", "name": "page", "source": source, "assets": {}, "view": view, "options": options });
        let error = &ask(order)["error"];
        let words = format!("{} {}", error["message"], error["remedy"].as_str().unwrap());
        assert!(words.contains(expected) && !words.contains('`') && !words.contains("--"), "{words}");
    }
}

#[test]
fn saving_into_a_column_publishes_nothing_early() {
    let desk = Desk::new();
    let page = |front: &str| format!("+++\n{front}\n+++\nWho wins?\n\n## Solution {{.solution}}\n");
    desk.write("column.toml", "").write("may.md", page("date = 2920-05-01")).write("old.md", page("date = 2020-05-01"));
    let studio = Studio::start(&desk, ".");
    let seen = &studio.in_folder(json!({ "ask": "open", "name": "may" }))["version"];
    studio.save("may", &page("title = 'Undated'"), seen);
    assert_eq!(desk.read("may.md"), page("title = 'Undated'\ndate = 2920-05-01"));
    studio.save("june", &page("title = 'New'"), &Value::Null);
    assert_eq!(desk.read("june.md"), page("title = 'New'\ndate = 2920-06-01"));
    let copy = page("date = 2020-05-01\nsolution_date = 2020-06-01");
    studio.in_folder(json!({ "ask": "save", "name": "july", "source": copy, "assets": {}, "is_copy": true }));
    assert_eq!(desk.read("july.md"), page("date = 2920-07-01"));
}

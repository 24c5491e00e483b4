//! Authors' own sources.

use crate::support::{Desk, project};

pub const PAGE: &str = r#"+++
title = "Zwei oder drei"
lang = "de"
date = 2027-06-01
item = "coins"
players = ["Gelb", "Grün"]
[params]
game = "sub:2,3"
start = 2027
+++
{{ rules(game=game) }} Wer gewinnt bei {{ start }}? Es heißt "Nim".

## Lösung {#loesung .solution}

{% set s = solve(game=game, position=[start]) %}
{{ expect(value=s.outcome, equals="win") }}
{{ claim(game=game, heaps="0..500", losing="n % 5 < 2") }}

Für $n = {{ start }}$ siehe {{ ref(id="block") }}.

{{ table(game=game, kind="block", id="block", caption="Eine Periode") }}
{{ proof(game=game) }}
"#;

/// A grey pixel.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0\x3a\x7e\x9b\x55\0\0\0\nIDATx\x9cch\0\0\0\x82\0\x81\x77\xcd\x72\xb6\0\0\0\0IEND\xaeB`\x82";

fn markdown_of(body: &str) -> String {
    let desk = Desk::new();
    desk.build(body, "").succeeds();
    desk.read("output/en/page/page.md").strip_prefix("# page\n\n").unwrap().trim_end().to_owned()
}

#[test]
fn a_page_uses_its_language_players_and_item() {
    let desk = Desk::new();
    desk.build(PAGE, "").succeeds();
    let page = desk.read("output/de/page/page.md");
    for part in [
        "1. Juni 2027",
        "Gelb und Grün ziehen",
        "2 oder 3\u{a0}Münzen",
        "„Nim“",
        "[Tabelle\u{a0}1](#block)",
        "**Beweis.**",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(
        Vec::from_iter(desk.files("output/de/page").into_keys()),
        ["page.html", "page.md", "page.tex", "tables/block.csv", "tables/block.tex"]
    );
}

#[test]
fn a_source_builds_to_the_same_bytes_however_it_was_saved() {
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{PAGE}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let forms = [
        PAGE.into(),
        format!("\u{feff}{}", PAGE.replace('\n', "\r\n")).into_bytes(),
        encoding_rs::WINDOWS_1252.encode(PAGE).0.into_owned(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let built = forms.map(|bytes| {
        let desk = Desk::new();
        desk.write("Meine Rätsel/März 1.md", bytes)
            .run("build 'Meine Rätsel' --format md,html,tex,csv,xlsx,json,text")
            .succeeds();
        desk.files("output")
    });
    assert!(built[0].contains_key("de/März 1/März 1.xlsx"));
    assert!(built.iter().all(|files| *files == built[0]));
}

#[test]
fn a_false_claim_stops_the_build_at_its_line() {
    let desk = Desk::new();
    desk.build(&PAGE.replace("< 2", "< 3"), "").ends(1, &["page.md:17:", "n = 2 is won"]);
    desk.build(PAGE, "--set start=5").ends(1, &["page.md:16:", "expected \"win\", but the value is \"loss\""]);
    assert!(!desk.path("output").exists());
}

#[test]
fn a_wrong_pattern_stops_the_build() {
    let pattern = std::fs::read_to_string(project("tests/fixtures/odd-wins-even-m.toml")).unwrap();
    let source = r#"{{ table(game="odd:{4..40..2}", kind="general", pattern="mine.toml") }}"#;
    let desk = Desk::new();
    desk.write("mine.toml", &pattern).build(source, "").succeeds();
    desk.write("mine.toml", pattern.replace(r#"["m - 1"]"#, r#"["3"]"#))
        .build(source, "")
        .ends(1, &["wrong for m = 6", "mine.toml:"]);
    desk.write("mine.toml", pattern.replace(r#""m + 2""#, r#""2*m + 4""#))
        .build(source, "")
        .ends(1, &["the period is 6"]);
}

#[test]
fn a_slip_is_reported_at_the_authors_line_and_leaves_the_last_output() {
    let slips = [
        (r#"{{ tabel(game="nim") }}"#, "did you mean `table`?"),
        (r#"{% if false %}{{ table(game="nim", captoin="x") }}{% endif %}"#, "did you mean `caption`?"),
        (r#"{% if s.outcom == "win" %}x{% endif %}"#, "did you mean `outcome`?"),
        (r#"{% if solve(game="nim", position=1).outcom %}x{% endif %}"#, "has no value"),
        ("{% if strat > 3 %}x{% endif %}", "did you mean `start`?"),
        ("{{ start | lenght }}", "did you mean `length`?"),
        ("{% iff start %}", "did you mean `if`?"),
        ("{{ start + }}", "expected"),
        ("{{ table(game=„nim“) }}", "straight quotes"),
        (r#"{{ table(game="kayls") }}"#, "did you mean `kayles`?"),
        (r#"{{ table(game="nim", id="block") }}"#, "used twice"),
        (r#"{{ table(game="nim", id="../x") }}"#, "cannot be an id"),
        (r#"{{ ref(id="blok") }}"#, "did you mean `block`?"),
        ("[there](#losung)", "did you mean `loesung`?"),
        ("A note.[^1]", "no text"),
        ("![x](missing.png)", "missing.png"),
        ("![x](https://example.org/x.png)", "local file"),
        ("$50 % x$", r"write `\%`"),
        (r"$\input{x}$", "unknown command"),
        ("## More {.soluton}", "did you mean `solution`?"),
        ("##More {.solution}", "hides nothing"),
        ("*{{ table(game=game) }}*", "line of its own"),
        ("<br>\n## More {.solution}", "hides nothing"),
        ("    ## More {.solution}", "hides nothing"),
        ("<!-- open", "never closed"),
        ("<img src='x.png'>", "![description]"),
        ("{{\u{a0}start }}", "invisible space"),
        ("A smile: 🙂", "U+1F642"),
        ("A vector x\u{20d7}", "U+20D7"),
    ];
    let desk = Desk::new();
    desk.build(PAGE, "").succeeds();
    let before = desk.files("output");
    for (slip, message) in slips {
        desk.build(&format!("{PAGE}\n{slip}\n"), "--format html,tex").ends(2, &["page.md:24:", message, "help:"]);
    }
    desk.build(&PAGE.replace("item =", "iten ="), "").ends(2, &["page.md:5:", "did you mean `item`?"]);
    desk.build(&PAGE.replace("Zwei", "{{ strat }}"), "").ends(2, &["page.md:2:", "did you mean `start`?"]);
    assert!(desk.files("output") == before);
}

#[test]
fn values_stay_text_and_are_one_argument_in_a_formula() {
    assert_eq!(markdown_of(r#"{{ "*1 + *2" }} {{ 6 / 2 }} `{{ "a*b" }}`"#), r"\*1 + \*2 3 `a*b`");
    assert_eq!(
        markdown_of(r"$2^{{ 12 }} + 3^{{{ 14 }}} + \frac{{ 10 }}{{ 11 }}$"),
        r"$2^{12} + 3^{14} + \frac{10}{11}$"
    );
    assert_eq!(markdown_of("${{ -3 }}^2 + {{ -1 }}$"), "$(-3)^2 + (-1)$");
    assert_eq!(markdown_of(r##"{{ "# no heading" }}"##), r"\# no heading");
    assert_eq!(markdown_of("| a |\n|---|\n| {{ \"x|y\" }} $\\|z\\|$ |"), "| a |\n| :-- |\n| x\\|y $\\vert z\\vert$ |");
    assert_eq!(markdown_of("| a |\n|---|\n| $|x|$ |"), "| a |\n| :-- |\n| $\\vert x\\vert$ |");
    assert_eq!(markdown_of("## One {#a}\n\ntext #}\n<# gone #>"), "## <a id=\"a\"></a>One\n\ntext #}");
}

#[test]
fn markdown_comes_out_as_it_went_in() {
    let source = "## Title\n\n*a* **b** ~~c~~ `d` [e](https://example.org \"f\") x<sub>1</sub>[^1]\\\nnext\n\n\
                  > 3. one\n> 4. two\n>    - inner\n\n```text\n*code*\n```\n\n***\n\n$$a^2$$\n\n[^1]: The note.";
    assert_eq!(markdown_of(source), source);
}

#[test]
fn a_batch_names_each_document_and_the_index_sorts_by_date() {
    let desk = Desk::new();
    desk.write("old.md", "+++\ndate = 2026-01-01\n+++\nx")
        .write("new.md", "+++\ntitle = 'm is {{ m }}'\ndate = 2027-01-01\n[params]\nm = 1\n+++\nx");
    desk.run("build new.md --set m={9..10} --name sheet").succeeds();
    desk.run("build old.md").succeeds();
    let index = desk.read("output/index.html");
    let places = ["sheet-m-9/sheet-m-9.html\">m is 9", "sheet-m-10/sheet-m-10.tex", "en/old/old.html"]
        .map(|part| index.find(part).expect(part));
    assert!(places.is_sorted());
}

#[test]
fn an_author_can_replace_the_frames_or_take_the_body_alone() {
    let desk = Desk::new();
    desk.write("a.html", "<title>{{ plain_title }}</title>{{ css }}{{ body }}").write("a.css", "p {}");
    desk.write("a.tex", "\\textbf{<< title >>}{#1}{%\n<< body >>");
    desk.build("+++\ntitle = 'A & B'\ncss = 'a.css'\n+++\nx", "--html-layout a.html --tex-layout a.tex").succeeds();
    assert_eq!(desk.read("output/en/page/page.html"), "<title>A &amp; B</title>p {}<p>x</p>\n");
    assert_eq!(desk.read("output/en/page/page.tex"), "\\textbf{A \\& B}{#1}{%\nx\n\n");
    desk.build("x", "--body-only").succeeds();
    assert_eq!(desk.read("output/en/page/page.html"), "<div class=\"nimpress\" lang=\"en\">\n<p>x</p>\n</div>\n");
}

#[test]
fn new_writes_a_source_that_builds_and_never_overwrites() {
    for flags in ["", "--lang de", "--from odd-wins", "--from handout --lang de"] {
        let desk = Desk::new();
        desk.run(&format!("new may.md {flags}")).succeeds();
        desk.run("build may.md --edition both").succeeds();
        desk.write("may.md", "mine").run("new may.md").ends(2, &["exists already"]);
        assert_eq!(desk.read("may.md"), "mine");
    }
}

#[test]
fn proof_claims_no_more_than_is_known() {
    let proof = |game: &str| markdown_of(&format!("{{{{ proof(game='{game}') }}}}"));
    for game in ["sub:1,3,4", "rule:t <= 3", "moves:(a,b) -> (a-1,b)"] {
        assert!(proof(game).contains("So no move leads from one losing"), "{game}");
    }
    assert!(proof("kayles").contains("Guy and Smith"));
    for game in ["sub:squares", "grundy", "misere:kayles"] {
        assert!(
            !proof(game).contains("Proof") && !proof(game).contains("Claim") && proof(game).contains("prove"),
            "{game}"
        );
    }
}

#[test]
fn a_scatter_plot_of_100000_ranks_stays_small() {
    let desk = Desk::new();
    desk.build(r#"{{ figure(game="grundy", kind="scatter", heaps="0..100000", id="f") }}"#, "").succeeds();
    assert!(desk.read("output/en/page/figures/f.svg").len() < 100_000);
}

#[test]
fn filters_tests_and_comparisons_see_the_text_of_a_function() {
    let desk = Desk::new();
    let lines = [
        ("{{ items(count=1) | capitalize }}", "One stone"),
        ("{{ (items(count=3) ~ '!') | upper }}", "3 STONES!"),
        ("{{ describe(game='kayles').name == 'Kayles' }}", "true"),
        (
            "{% set name = describe(game='nim').name %}{{ 'Nim' == name and name in ['Nim'] and name | length == 3 }}",
            "true",
        ),
        ("{{ answer(game='nim', position=[1, 2]) is containing(pat='2 → 1') }}", "true"),
        ("{{ [items(count=2), items(count=2)] | unique | length }}", "1"),
        ("{{ answer(game='nim', position=[1, 2]) if 1 == 1 else '' }}", r"$2 \to 1$"),
    ];
    for (source, printed) in lines {
        desk.build(source, "--format md").succeeds();
        assert!(desk.read("output/en/page/page.md").contains(printed), "{source}");
    }
    desk.build("{{ table(game='nim') | lower }}", "").ends(2, &["a filter cannot change a table"]);
}

#[test]
fn a_minus_sign_before_a_power_is_refused_with_both_readings() {
    let desk = Desk::new();
    desk.build("{% set x = 3 %}\n{{ -x ** 2 }}", "").ends(2, &["page.md:2:", "`(-x) ** 2`", "`-(x ** 2)`"]);
    assert!(!desk.build("{{ 1 - 3 ** 2 }} {{ (-3) ** 2 }}", "").ends(0, &[]).stderr.contains("warning"));
}

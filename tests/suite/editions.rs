//! The problem edition gives nothing away.

use crate::documents::PNG;
use crate::support::{Desk, cells, parse_csv};

const SOURCE: &str = r#"+++
contents = true
+++
Question.[^open] <!-- SECRET --> <# SECRET #>

{{ table(game="kayles", kind="strategy", heaps="10..12", blank="11..12", id="open") }}
{{ workspace(answer="SECRET") }}
{{ play(game="nim", position=[3, 4]) }}

## Hint {.hint}

Folded.

## SECRET {.solution}

Answer.[^closed] ![SECRET](SECRET.png)

### Deeper SECRET

{{ table(game="nim", id="SECRET") }}
{{ figure(game="nim", position=3, id="SECRET-figure") }}

## After

Still there.

[^open]: Visible.
[^closed]: SECRET
"#;

const FORMATS: &str = "--format md,html,tex,csv,json,text";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("SECRET.png", PNG);
    desk
}

#[test]
fn the_problem_replaces_the_solution_without_a_trace() {
    let desk = desk();
    desk.build(SOURCE, FORMATS).succeeds();
    assert!(desk.read("output/en/page/page.html").contains("\"lost\""));
    desk.build(SOURCE, &format!("{FORMATS} --edition problem")).succeeds();
    for (path, content) in desk.files("output") {
        let text = path + &String::from_utf8(content).unwrap();
        assert!(!text.contains("SECRET") && !text.contains("\"lost\"") && !text.contains("Answer"), "{text}");
    }
    let page = desk.read("output/en/page/page.html");
    assert!(["Visible.", "Folded.", "Still there.", "<details"].iter().all(|part| page.contains(part)));
    let table = parse_csv(&desk.read("output/en/page/tables/open.csv"));
    assert_eq!(cells(&table, "n,outcome,winning_moves"), "10,win,1|2 11,, 12,,");
}

#[test]
fn both_editions_stand_side_by_side_and_the_problem_does_not_link_to_the_solution() {
    let desk = desk();
    desk.build(SOURCE, "--edition both").succeeds();
    assert!(desk.read("output/en/page/page-solution.html").contains("tables-solution/SECRET.csv"));
    assert!(desk.read("output/en/page/tables-solution/open.csv").contains("11,win"));
    for ending in ["md", "html", "tex"] {
        let problem = desk.read(&format!("output/en/page/page.{ending}"));
        assert!(!problem.contains("-solution") && !problem.contains("SECRET"));
    }
}

#[test]
fn the_problem_cannot_refer_to_the_solution() {
    let source = SOURCE.replace("Folded.", r#"{{ ref(id="SECRET") }}"#);
    desk().build(&source, "--edition problem").ends(2, &["page.md:12:", "the problem edition leaves out"]);
}

#[test]
fn a_blank_row_of_a_block_has_no_note() {
    let desk = Desk::new();
    desk.build(r#"{{ table(game="sub:1,4,10", kind="block", blank="0..10") }}"#, "--edition problem").succeeds();
    let page = desk.read("output/en/page/page.md");
    assert!(!page.contains("lost") && !page.contains("win") && !page.contains("apply"), "{page}");
}

#[test]
fn whatever_solves_outside_a_solution_is_refused_at_its_line() {
    let leaks = [
        "{{ answer(game='nim', position=3) }}",
        "{{ proof(game='nim') }}",
        "{{ table(game='nim') }}",
        "{{ figure(game='nim', position=3, kind='move') }}",
        "{{ solve(game='nim', position=3).outcome | upper }}",
        "{% set s = losing(game='nim') %}{% for n in s %}`{{ n }}`{% endfor %}",
        "{% if count(game='nim', heaps='0..3').wins > 1 %}Many.{% endif %}",
        "Note.[^a]\n\n[^a]: {{ reason(game='nim', position=3) }}",
        "## Lösung",
        "**Answer:** 42",
        "**Lösung zu Aufgabe 1b):** 42",
        "**Antwort zu b)** 42",
        "a) Lösung: 42",
        "Lsg.: 42",
        "Lösung B\n---",
        "<div class=\"solution\">42</div>",
    ];
    for leak in leaks {
        let line = format!("page.md:{}:", 2 + leak.trim_end_matches("\n---").lines().count());
        let source = format!("Question.\n\n{leak}\n\n## Key {{.solution}}\n\n42\n");
        let desk = Desk::new();
        desk.build(&source, "--edition problem").ends(2, &[&line, "{.solution}", "<!-- public -->"]);
        assert!(desk.files("output").is_empty());
        desk.build(&format!("# Given {{.public}}\n\n{leak}\n"), "--edition problem").succeeds();
        let hidden = Desk::new().build(&format!("Question.\n\n# Key {{.solution}}\n\n{leak}\n"), "--edition both");
        assert!(!hidden.ends(0, &[]).stderr.contains("{.solution}"), "{leak}");
    }
    let after = "## Key {.solution}\n\n42\n\n## More\n\n{{ pattern(game='nim') }}";
    Desk::new().build(after, "--edition problem").ends(2, &["page.md:7:"]);
    Desk::new().run("build nim-games --edition problem").ends(2, &["nim-games.en.md:", "would show"]);
}

#[test]
fn what_is_meant_for_the_problem_gets_no_warning() {
    let desk = Desk::new();
    desk.run("new page.md").succeeds();
    desk.write(
        "hint.md",
        "<!-- {{ answer(game='nim', position=3) }} -->\n\n## H {.hint}\n\n{{ table(game='nim') }}\n\n## S {.solution}",
    );
    let built = desk.run("build page.md hint.md handout solution --edition both").ends(0, &[]);
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
}

#[test]
fn a_rule_right_below_a_line_does_not_end_the_solution_unnoticed() {
    let source = "Question.\n\n## Solution {.solution}\n\nSo Ann wins.\n---\n";
    Desk::new().build(source, "--edition problem").ends(2, &["page.md:5:", "an empty line"]);
}

#[test]
fn a_problem_may_ask_for_solutions() {
    for words in ["## Lösungen einsenden", "## Deine Lösung", "Antwort zu a): ______", "Lösungen an: Raum 12"] {
        Desk::new().build(&format!("{words}\n\n## Key {{.solution}}\n"), "--edition problem").succeeds();
    }
}

#[test]
fn a_paragraph_that_is_marked_as_public_frees_no_other() {
    let source = "<!-- public -->\n{{ answer(game='nim', position=3) }} Why?\n\n";
    let desk = Desk::new();
    desk.build(source, "--edition problem").succeeds();
    assert!(desk.read("output/en/page/page.md").contains("first player wins"));
    desk.build(&format!("{source}{{{{ reason(game='nim', position=3) }}}}"), "").ends(2, &["page.md:4:"]);
}

#[test]
fn a_problem_that_hides_nothing_is_refused() {
    Desk::new()
        .build("Question. It is 42.", "--edition problem")
        .ends(2, &["nothing was hidden", "## Solution {.solution}"]);
}

#[test]
fn what_would_hide_a_solution_elsewhere_is_refused_at_its_line() {
    for mark in [
        "::: solution\n42\n:::",
        "::: {.solution .content-visible}",
        ":::: Lösung",
        "::: {#sol-one}\n42\n:::",
        "\\begin{solution}",
        "> [!answer]\n> 42",
        "```{solution}\n42\n```",
        "%%42%%",
        "{# 42 #}",
        ">!It is 42!<",
        "<p hidden>42</p>",
        "```\nan example that is never closed",
    ] {
        for edition in ["problem", "both"] {
            let (desk, source) = (Desk::new(), format!("Question.\n\n{mark}\n\n## Key {{.solution}}\n\n42\n"));
            desk.build(&source, &format!("--edition {edition}")).ends(2, &["page.md:3:", "help:"]);
            assert!(desk.files("output").is_empty());
        }
    }
}

#[test]
fn a_blank_that_hits_no_row_is_refused() {
    let desk = Desk::new();
    desk.build("{{ table(game='nim', heaps='10..20', blank='3..9') }}", "--edition problem")
        .ends(2, &["page.md:1:", "3..9"]);
    desk.run("table take:3 --kind strategy --heaps 10..20 --blank 3..9").ends(2, &["every answer"]);
    desk.build("{{ custom_table(header=['a', 'b'], rows=[[1, 2]], caption='c', blank='2..3') }}", "")
        .ends(2, &["every answer"]);
}

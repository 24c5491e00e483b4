//! Errors, warnings, their remedies and the help, in German.

use regex_lite::Regex;

use crate::support::Desk;

#[test]
fn with_lang_de_help_and_lists_are_german() {
    let desk = Desk::new();
    let english = Regex::new(r"\b(the|The|is|of|Usage|Options|Commands|Limits|Examples?|default|possible)\b").unwrap();
    let commands = "build table solve prove period count check new serve studio list completions help".split(' ');
    let others = ["--lang de --help", "help build --lang de", "--lang=de build -h", "list --lang de", "--lang de list"];
    for command in commands.map(|name| format!("{name} --help --lang de")).chain(others.map(String::from)) {
        let run = desk.run(&command);
        let said = &run.stdout;
        assert!(run.status == Some(0) && !said.is_empty() && !english.is_match(said), "{command}: {said}");
    }
}

#[test]
fn with_lang_de_no_english_is_left() {
    let desk = Desk::new();
    desk.write("a.md", "{{ tabel() }}")
        .write("b.md", "$\\foo$")
        .write("c.md", "+++\nlang = 3\n+++")
        .write("d.md", "{{ 1 + }}");
    desk.write("e.md", "Text^[Anmerkung]").write("v.csv", "n;Rang\n1-3;0\n");
    desk.write("f.md", "{{ rules(game=\"nim\", item=\"x\") }}").write("g.md", "{{ workspace(lines=99) }}");
    desk.write("h.md", "{{ custom_table(header=1, rows=2) }}").write("q.csv", "n;Rang\n1;\"1\n2;2\n3;3\n");
    desk.write("w.csv", "n;Besitz;Ausgang\n4;gerade;verloren\n4;ungerade;verloren\n");
    desk.write("t.csv", "n;Rang\n3;0\n").write("u.csv", "n;Farbe\n3;1\n");
    let english =
        Regex::new(r"help:|\b(the|is|not|has|error|note|of|use|write|unknown|line|Line|expected|needs|tip|Usage|invalid|found|possible|mover)\b").unwrap();
    let quoted_line = Regex::new(r"(?m)^ *\d+ \|.*").unwrap();
    for command in [
        "solve kayls 3",
        "solve odd:3 4",
        "solve 'rule:t <= n/' 4",
        "solve 'moves:n -> n+1; n-1' 4",
        "solve misere:kayles 799 800 801",
        "table nim --heaps 9..1",
        "count wythoff --heaps 1..5 --heap-count 3",
        "build a.md",
        "build b.md",
        "build c.md",
        "build d.md",
        "build e.md",
        "check take:3 v.csv",
        "build fehlt.md",
        "build handout --set copies=500",
        "build solution --set story=total",
        "build solution --set 'losing=n == 0'",
        "check kayles t.csv",
        "check kayles u.csv",
        "check kayles t.csv u.csv fehlt.csv",
        "check odd:3 w.csv",
        "check kayles q.csv",
        "build f.md",
        "build g.md",
        "build h.md",
        "build odd-wins --set start=20",
        "solve octal:0.9 3",
        "solve 'rule:t <= 1/(n-3)' 5",
        "prove sub:1,4 --start 7 --invariant 'n % 2 == 0'",
        "period wythoff",
        "",
        "biuld",
        "solve",
        "solve nim 3 --formt json",
        "solve nim 3 --format jsn",
        "solve nim 3 --max-moves x",
        "solve nim 3 --max-heap 0",
        "solve nim 3 --last 1 --last 2",
        "prove nim --start 3 --for 'm > 1'",
        "build --force=1",
    ] {
        let run = desk.run(&format!("{command} --lang de"));
        // A line that is quoted from a source stays as it was written.
        let said = quoted_line.replace_all(&format!("{}{}", run.stdout, run.stderr), "").into_owned();
        assert!(run.status != Some(0) && !said.is_empty() && !english.is_match(&said), "{command}: {said}");
    }
}

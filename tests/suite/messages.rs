//! Errors, warnings and their remedies in German.

use std::collections::BTreeSet;

use regex_lite::Regex;

use crate::support::{Desk, files, project};

/// Each text of `code` that is handed to an error, or that reads like a sentence, with `{}` for its values.
fn messages(code: &str) -> Vec<String> {
    let literal = Regex::new(r##"(?s)//[^\n]*|'(?:\\.|[^\\'])'|r#".*?"#|r"[^"]*"|"((?:\\.|[^\\"])*)""##).unwrap();
    let handed = Regex::new(r"(Error::(new|refuted|past_limit|leak)|\.hint)\(\s*(format!\(\s*)?$").unwrap();
    let (value, joint) = (Regex::new(r"\{\{|\}\}|\{[^{}]*\}").unwrap(), Regex::new(r"\\\n\s*").unwrap());
    let message = |found: regex_lite::Captures<'_>| {
        let (text, before) = (found.get(1)?.as_str(), &code[..found.get(0)?.start()]);
        let lead = &before[before.floor_char_boundary(before.len().saturating_sub(80))..];
        let is_sentence = [" the ", " is ", " has ", " are "].iter().any(|word| text.contains(word));
        let is_exempt = text.contains("Example")
            || text.contains("\\n")
            || ["expect(", "unreachable!("].iter().any(|call| lead.trim_end().ends_with(call))
            || text.starts_with(char::is_uppercase);
        let text = joint.replace_all(text, "").replace("\\\"", "\"").replace("\\\\", "\\");
        let text = value.replace_all(&text, |found: &regex_lite::Captures<'_>| match &found[0] {
            "{{" => "{",
            "}}" => "}",
            _ => "{}",
        });
        ((handed.is_match(lead) || is_sentence) && !is_exempt && text.contains(char::is_alphabetic))
            .then(|| text.into_owned())
    };
    literal.captures_iter(code).filter_map(message).collect()
}

/// An entry may spell a message's values out, hold it as a part, or be more general.
fn covers(entry: &str, message: &str) -> bool {
    let is_within = |pattern: &str, text: &str| {
        pattern.split(['{', '}']).try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
    };
    let begins_alike = entry.len() > 8 && entry.get(..6) == message.get(..6);
    is_within(message, entry) || begins_alike && entry.ends_with('`') && is_within(entry, message)
}

#[test]
fn the_catalogue_has_every_message() {
    let catalogue = std::fs::read_to_string(project("templates/lang/messages.de.txt")).unwrap();
    let known: BTreeSet<&str> = catalogue.lines().filter_map(|line| Some(line.split_once(" ⇒ ")?.0)).collect();
    let sources = files(&project("src"))
        .into_iter()
        .filter(|(path, _)| !path.ends_with("tests.rs") && !path.starts_with("prove/"));
    let all: Vec<String> = sources
        .flat_map(|(_, code)| {
            messages(String::from_utf8(code).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap())
        })
        .collect();
    let missing: Vec<&String> =
        all.iter().filter(|message| !known.iter().any(|entry| covers(entry, message))).collect();
    assert!(all.len() > 400 && missing.is_empty(), "{missing:#?}");
}

#[test]
fn with_lang_de_no_english_is_left() {
    let desk = Desk::new();
    desk.write("a.md", "{{ tabel() }}")
        .write("b.md", "$\\foo$")
        .write("c.md", "+++\nlang = 3\n+++")
        .write("d.md", "{{ 1 + }}");
    desk.write("e.md", "Text^[Anmerkung]").write("v.csv", "n;Rang\n1-3;0\n");
    desk.write("t.csv", "n;Rang\n3;0\n").write("u.csv", "n;Farbe\n3;1\n");
    let english =
        Regex::new(r"\b(the|is|not|has|error|help|note|of|use|write|unknown|line|Line|expected|needs)\b").unwrap();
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
    ] {
        let run = desk.run(&format!("{command} --lang de"));
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(run.status != Some(0) && !said.is_empty() && !english.is_match(&said), "{command}: {said}");
    }
}

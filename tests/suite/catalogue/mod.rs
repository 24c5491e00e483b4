//! Every language has the messages that the program asks for, with the same values, and no others.
//!
//! The ids of `help.ftl` come from the commands and their flags, so `src/cli/help.rs` tests those.

mod code;
mod files;

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use code::{Call, Code, scripts};
use files::{Catalogue, Message, catalogues};

/// A page fills these in for every message. Which form of the items fits depends on the language.
const OF_EVERY_PAGE: [&str; 6] = ["first", "second", "items", "items_with", "one_item", "last_item"];
/// Selectors that only some languages need.
const OF_GRAMMAR: [&str; 3] = ["case", "order", "article"];

fn report(faults: &[String]) {
    const SHOWN: usize = 60;
    assert!(faults.is_empty(), "the language files have faults:\n{}", faults[..faults.len().min(SHOWN)].join("\n"));
}

fn english() -> Catalogue {
    catalogues().remove("en").unwrap()
}

/// The message for which a story has words of its own: `x` for `story-piece-x`.
fn told_otherwise(id: &str) -> Option<&str> {
    Some(id.strip_prefix("story-")?.split_once('-')?.1)
}

fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// How a `translation` differs from its `original` in more than grammar.
fn mismatch(translation: &Message, original: &Message) -> Option<String> {
    let printed = |message: &Message| -> Vec<String> {
        let is_item = |name: &str| OF_EVERY_PAGE[2..].contains(&name);
        message
            .printed
            .iter()
            .filter(|name| !is_item(name) && !translation.leaves_out(name))
            .map(|name| format!("${name}"))
            .collect()
    };
    let variants = |message: &Message| -> Vec<String> {
        let choices = message
            .choices
            .iter()
            .filter(|(name, _)| !OF_GRAMMAR.contains(&name.as_str()) && !translation.leaves_out(name));
        choices.flat_map(|(name, words)| words.iter().map(move |word| format!("${name} -> [{word}]"))).collect()
    };
    let (own, wanted) = (printed(translation), printed(original));
    if own != wanted {
        return Some(format!("prints {own:?}, and English {wanted:?}"));
    }
    let (own, wanted) = (variants(translation), variants(original));
    (own != wanted).then(|| format!("has the variants {own:?}, and English {wanted:?}"))
}

#[test]
fn each_language_has_every_english_message() {
    const NAMED: usize = 10;
    let (english, mut faults) = (english(), Vec::new());
    for (lang, catalogue) in catalogues() {
        // What readers see comes first.
        let mut by_file = BTreeMap::<(bool, &str), Vec<&str>>::new();
        for (id, message) in english.iter().filter(|(id, _)| !catalogue.contains_key(*id)) {
            by_file.entry((!message.file.starts_with("pages/"), &message.file)).or_default().push(id);
        }
        for ((_, file), ids) in by_file {
            let first = ids[..ids.len().min(NAMED)].join(", ");
            faults.push(format!("templates/lang/{lang}/{file} lacks {}, beginning with: {first}", ids.len()));
        }
    }
    report(&faults);
}

#[test]
fn each_translation_matches_its_english_message() {
    let (english, mut faults) = (english(), Vec::new());
    for (lang, catalogue) in catalogues() {
        for (id, message) in &catalogue {
            let fault = match english.get(id) {
                None => Some("is unknown in English".into()),
                Some(original) if original.file != message.file => Some(format!("belongs in {}", original.file)),
                Some(original) => mismatch(message, original),
            };
            let unknown = message.included.iter().find(|other| !catalogue.contains_key(*other));
            let fault = fault.or(unknown.map(|other| format!("includes `{other}`, which is missing")));
            faults.extend(fault.map(|fault| format!("templates/lang/{lang}/{}: `{id}` {fault}", message.file)));
        }
    }
    report(&faults);
}

/// What the writer for a bag, a row or a circle knows, and what it knows within an argument.
const OF_ENTRIES: [&str; 6] = ["story", "layout", "entries", "winner", "loser", "is_opened"];

fn is_given(call: &Call, name: &str) -> bool {
    let is_of_a_page = call.callee == "say" && call.speaker != "lang";
    let is_of_a_lesson = is_of_a_page && call.speaker != "voice";
    call.arguments.contains(name)
        || is_of_a_page && OF_EVERY_PAGE.contains(&name)
        || is_of_a_lesson && ["is_young", "stakes"].contains(&name)
        || is_of_a_lesson && call.id.starts_with("entries-") && OF_ENTRIES.contains(&name)
}

#[test]
fn each_call_gives_the_values_that_its_message_reads() {
    let (catalogues, mut faults) = (catalogues(), Vec::new());
    for call in Code::read().calls.iter().filter(|call| call.callee != "phrase") {
        let mut unread: BTreeSet<&str> = call.arguments.iter().map(String::as_str).collect();
        for (lang, catalogue) in &catalogues {
            let versions = catalogue.iter().filter(|(id, _)| told_otherwise(id).unwrap_or(id) == call.id);
            for (id, message) in versions {
                let included = message.included.iter().filter_map(|other| catalogue.get(other));
                let read: BTreeSet<&str> = included.chain([message]).flat_map(Message::variables).collect();
                // Which variant a page chooses is known only when it runs, and a debug build checks it then.
                let is_needed = |name: &str| call.callee != "say" || message.always_read.contains(name);
                let lacking = read.iter().filter(|name| is_needed(name) && !is_given(call, name));
                faults.extend(lacking.map(|name| format!("{lang}: `{id}` is not given ${name}")));
                if call.callee == "word" && !message.is_plain {
                    faults.push(format!("{lang}: `{id}` must be one line with nothing in braces"));
                }
                unread.retain(|name| !read.contains(name));
            }
        }
        faults.extend(unread.iter().map(|name| format!("no language reads ${name} in `{}`", call.id)));
    }
    report(&faults);
}

/// An id that a `match` chooses is in no call, so each literal that looks like an id must be one.
#[test]
fn english_has_every_message_that_is_named() {
    let (english, code) = (english(), Code::read());
    let sections: BTreeSet<&str> = english.keys().filter_map(|id| id.split('-').next()).collect();
    let variants: BTreeSet<&String> = english.values().flat_map(|message| message.choices.values().flatten()).collect();
    let shape = Regex::new(r"^([a-z]+)(-[a-z0-9]+)+$").unwrap();
    let is_id = |literal: &&String| {
        let is_report = crate::support::project(&format!("templates/reports/{literal}.en.md")).exists();
        shape.captures(literal).is_some_and(|parts| sections.contains(&parts[1]))
            && !variants.contains(literal)
            && !is_report
    };
    let mut named: BTreeSet<String> = code.literals.iter().filter(is_id).cloned().collect();
    named.extend(code.calls.into_iter().map(|call| call.id));
    let studio = found(r#"(?:\bword\(|data-word=|data-label=)"([^"]+)""#, &scripts("studio/app"));
    named.extend(studio.iter().map(|name| format!("studio-{name}")));
    let play = found(r#""play\.(\w+)""#, &scripts("templates/layouts/play"));
    named.extend(play.iter().map(|name| format!("play-{}", name.replace('_', "-"))));
    // The game on a page puts these together from a side and a name, and can offer each move that it can report.
    let sides = ["play-you-", "play-computer-", "play-player-"];
    for name in english.keys().filter_map(|id| sides.iter().find_map(|side| id.strip_prefix(side))) {
        named.extend(sides.map(|side| format!("{side}{name}")));
    }
    named.extend(english.keys().filter_map(|id| Some(format!("deed-{}", id.strip_prefix("done-")?))));
    assert!(studio.len() > 50 && play.len() > 10 && named.len() > 2_000);
    report(
        &named
            .into_iter()
            .filter(|id| !english.contains_key(id))
            .map(|id| format!("English lacks `{id}`"))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn every_message_is_used() {
    let (english, code) = (english(), Code::read());
    let studio = found(r#""([a-z-]+)""#, &scripts("studio/app"));
    let play = found(r#"["`.]([a-z_]+)["`$]"#, &scripts("templates/layouts/play"));
    // The game's script joins some names from two parts, as `how_` and `heaps`.
    let is_in_play = |name: &str| {
        play.contains(name) || (1..name.len()).any(|cut| play.contains(&name[..cut]) && play.contains(&name[cut..]))
    };
    let included: BTreeSet<&String> = english.values().flat_map(|message| &message.included).collect();
    let is_used = |id: &String| {
        let id = &told_otherwise(id).unwrap_or(id).to_owned();
        let of_play = ["play-you-", "play-computer-", "play-player-", "play-", "done-"]
            .iter()
            .find_map(|start| id.strip_prefix(start));
        match (id.strip_prefix("studio-"), of_play) {
            _ if code.literals.contains(id) || included.contains(id) => true,
            (Some(name), _) => studio.contains(name.trim_end_matches("-option").trim_end_matches("-remedy")),
            (_, Some(name)) => is_in_play(&name.replace('-', "_")),
            (None, None) => id.starts_with("help-"),
        }
    };
    report(&english.keys().filter(|id| !is_used(id)).map(|id| format!("nothing uses `{id}`")).collect::<Vec<_>>());
}

/// A message that lacks a variant falls back on its default, which no other test would notice.
#[test]
fn each_selector_that_the_code_names_has_its_variant() {
    let (english, code) = (english(), scripts("src"));
    for (call, id) in [
        (r#"limits::at_most\([^"]*"([^"]+)""#, "error-too-many"),
        (r#"(?:Error::unknown(?:::<&str>)?\(\s*|enum \w+ as )"([^"]+)""#, "error-unknown-name"),
        (r#"Error::file\(\s*"([^"]+)""#, "error-file-operation"),
        (r#"(?:Progress::new|in_parallel)\([^";{]*"([^"]+)""#, "notice-progress"),
    ] {
        let (words, variants) = (found(call, &code), english[id].choices.values().flatten().cloned().collect());
        let missing: Vec<_> = words.difference(&variants).collect();
        assert!(words.len() >= 2 && missing.is_empty(), "`{id}` lacks {missing:?}");
    }
}

#[test]
fn the_studio_has_other_words_for_each_flag_that_it_could_name() {
    /// These come only from a flag, or from a command that the studio does not run.
    const OF_THE_COMMAND_LINE: &str = "setting batch own-set prune edition stays-problem presumed-problem stays-apart epoch \
        book-format problem-until solution-is-due preview-only wrote-dated named-is-not-due other-port pdf-engine \
        losing-beside file-or-formula part-read";
    let replaced = std::fs::read_to_string(crate::support::project("src/studio/faults.rs")).unwrap();
    let mut unreplaced = Vec::new();
    for (name, text) in crate::support::files(&crate::support::project("templates/lang/en/errors")) {
        let flagged = found(r"(?m)^([a-z-]+) =.*--[a-z]{3}", std::str::from_utf8(&text).unwrap());
        let is_open = |id: &String| {
            !replaced.contains(&format!("\"{id}\"")) && !OF_THE_COMMAND_LINE.split(' ').any(|part| id.contains(part))
        };
        unreplaced.extend(flagged.into_iter().filter(|id| name != "commands.ftl" && is_open(id)));
    }
    report(&unreplaced);
}

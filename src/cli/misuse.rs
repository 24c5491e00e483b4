//! What clap finds wrong with a command line, in the user's language.

use crate::lang::foreign::{KnownText, recognised};
use crate::lang::{Lang, Message, message};

/// Goes line by line, so that clap's layout stays.
pub fn worded(error: &clap::Error, lang: Lang) -> String {
    let line = |line: &str| {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        format!("{indent}{}", of_clap(words).worded(lang))
    };
    error.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
}

fn of_clap(text: &str) -> Message {
    recognised(text, CLAP)
}

/// The labels come first, since all else stands behind one of them.
#[rustfmt::skip]
const CLAP: &[KnownText] = &[
    ("error: {}", |part| message!("error-labelled", reason = of_clap(part[0]))),
    ("Usage: {}", |part| message!("part-usage", usage = part[0])),
    ("tip: {}", |part| message!("fix-tip", tip = of_clap(part[0]))),
    ("subcommand '{}' exists; to use it, remove the '--' before it", |part| message!("fix-remove-dashes", command = part[0])),
    ("unexpected value '{}' for '{}' found; no more were expected", |part| message!("error-surplus-value", value = part[0], flag = part[1])),
    ("the following required arguments were not provided:", |_| message!("error-arguments-missing")),
    ("invalid UTF-8 was detected in one or more arguments", |_| message!("error-argument-encoding")),
    ("'{}' requires a subcommand but one was not provided", |part| message!("error-command-missing", program = part[0])),
    ("a value is required for '{}' but none was supplied", |part| message!("error-value-missing", flag = part[0])),
    ("the argument '{}' cannot be used multiple times", |part| message!("error-repeated-flag", flag = part[0])),
    ("the argument '{}' cannot be used with '{}'", |part| message!("error-conflicting-flags", flag = part[0], other = part[1])),
    ("cannot parse integer from empty string", |_| message!("part-empty-number")),
    ("number too large to fit in target type", |_| message!("part-number-too-large")),
    ("number too small to fit in target type", |_| message!("part-number-too-small")),
    ("the argument '{}' cannot be used with:", |part| message!("error-conflicting-flag-list", flag = part[0])),
    ("some similar subcommands exist: {}", |part| message!("fix-similar-commands", guesses = part[0])),
    ("For more information, try '{}'.", |part| message!("fix-see-help", flag = part[0])),
    ("invalid digit found in string", |_| message!("part-invalid-digit")),
    ("a similar subcommand exists: {}", |part| message!("fix-similar-command", guess = part[0])),
    ("to pass '{}' as a value, use '{}'", |part| message!("fix-pass-as-value", value = part[0], usage = part[1])),
    ("unexpected argument '{}' found", |part| message!("error-unexpected-argument", argument = part[0])),
    ("a similar argument exists: {}", |part| message!("fix-similar-argument", guess = part[0])),
    ("unrecognized subcommand '{}'", |part| message!("error-unknown-command", command = part[0])),
    ("invalid value '{}' for '{}': {}", |part| message!("error-invalid-value-because", value = part[0], flag = part[1], reason = of_clap(part[2]))),
    ("a similar value exists: {}", |part| message!("fix-similar-value", guess = part[0])),
    ("[possible values: {}]", |part| message!("part-possible-values", values = part[0])),
    ("[subcommands: {}]", |part| message!("part-possible-commands", commands = part[0])),
    ("{} is not in {}", |part| message!("part-out-of-range", number = part[0], range = part[1])),
    ("'{}' exists", |part| message!("fix-flag-of-command", usage = part[0])),
    ("invalid value '{}' for '{}'", |part| message!("error-invalid-value", value = part[0], flag = part[1])),
];

//! A formula in ordinary characters.

use super::commands::{ONE_ARGUMENT, SIZERS, TEXT_ARGUMENT, lists, next_token};
use crate::content::symbols;

const BLANK: &str = "______";

pub fn plain(mut tex: &str) -> String {
    let mut plain = String::new();
    while !tex.is_empty() {
        plain.push_str(&plain_item(&mut tex));
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn plain_item(rest: &mut &str) -> String {
    let operand = |rest: &mut &str| {
        *rest = rest.trim_start();
        let item = plain_item(rest);
        if item.chars().all(char::is_alphanumeric) { item } else { format!("({item})") }
    };
    let token = next_token(rest);
    match token.strip_prefix('\\') {
        Some("frac" | "dfrac" | "tfrac") => format!("{}/{}", operand(rest), operand(rest)),
        Some("sqrt") => format!("√{}", operand(rest)),
        Some("pmod") => format!("(mod {})", operand(rest)),
        Some(name @ ("color" | "begin" | "end")) => {
            if operand(rest) == "array" && name == "begin" {
                operand(rest);
            }
            String::new()
        }
        Some("rule") => {
            operand(rest);
            operand(rest);
            BLANK.into()
        }
        Some("hspace") => {
            operand(rest);
            " ".into()
        }
        Some("underline") => Some(plain_item(rest)).filter(|item| !item.trim().is_empty()).unwrap_or(BLANK.into()),
        // A long stroke goes through each character.
        Some("cancel" | "bcancel" | "xcancel") => plain_item(rest).chars().flat_map(|c| [c, '\u{336}']).collect(),
        Some("hline") => String::new(),
        Some("\\") => "; ".into(),
        None if token == "&" => " ".into(),
        Some("bmod") => " mod ".into(),
        Some("backslash") => "\\".into(),
        Some(name @ ("lvert" | "lfloor" | "lceil")) => {
            *rest = rest.trim_start();
            if name == "lvert" { "|".into() } else { symbols::character(name).into_iter().collect() }
        }

        Some("rvert" | "vert") => "|".into(),
        Some("," | ";" | ":" | "quad" | "qquad") => " ".into(),
        Some(name) if [SIZERS, ONE_ARGUMENT, TEXT_ARGUMENT].iter().any(|list| lists(list, name)) => String::new(),
        Some(name) => symbols::character(name)
            .inspect(|_| {
                *rest = rest.strip_prefix(' ').filter(|after| after.starts_with([')', ',', '.'])).unwrap_or(rest)
            })
            .map_or_else(|| name.to_owned(), String::from),
        None if token == "{" => {
            let mut group = String::new();
            while !rest.is_empty() && !rest.starts_with('}') {
                group.push_str(&plain_item(rest));
            }
            next_token(rest);
            group
        }
        None if token == "^" || token == "_" => match (token, operand(rest)) {
            ("_", index) if index == "0" => "₀".into(),
            (_, script) => format!("{token}{script}"),
        },
        None => token.to_owned(),
    }
}

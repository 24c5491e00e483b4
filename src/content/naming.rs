//! What readers call games, positions and runs of numbers.

use super::{Text, enumeration, say};
use crate::game::{Game, Name, Shape, join};
use crate::lang::Lang;

/// A name that can begin a title or a caption.
pub fn game_name(game: &Game, lang: Lang) -> Text {
    let name = match game.name() {
        Name::Famous(id) => say!(lang, id),
        Name::Numbered(id, m) => say!(lang, id, m = m),
        Name::Takes(takes) => say!(lang, "name-sub", takes = number_list(lang, "word-or", takes, 8)),
        Name::Code(code) => say!(lang, "name-octal", code = code),
        Name::Typed => say!(lang, "name-other", notation = Text::code(game.in_normal_play())),
    };
    if game.misere { say!(lang, "name-misere", game = name) } else { name }
}

/// The name of a variable, for a formula.
pub fn letter(name: &str) -> String {
    if name.len() == 1 { name.to_owned() } else { format!(r"\mathit{{{}}}", name.replace('_', r"\_")) }
}

/// Numbers in few words. "…" stands only within a run of equal steps, which a reader can continue.
pub struct NumberList {
    pub parts: Vec<String>,
    /// How many numbers are left out at the end, and the last of them.
    pub rest: Option<(u64, u64)>,
}

impl NumberList {
    /// With about `most` numbers spelt out.
    pub fn new(mut numbers: &[u64], most: usize) -> Self {
        const SHORTEST_RUN: usize = 6;
        let mut parts = Vec::new();
        let mut spelt = 0;
        while let [first, .., last] | [first @ last] = *numbers {
            if spelt >= most && numbers.len() > 3 {
                return Self { parts, rest: Some((numbers.len() as u64, last)) };
            }
            let run = 2 + numbers.windows(3).take_while(|three| three[0] + three[2] == 2 * three[1]).count();
            let is_run = run >= SHORTEST_RUN;
            parts.push(if is_run {
                format!("{first}, {}, …, {}", numbers[1], numbers[run - 1])
            } else {
                first.to_string()
            });
            spelt += if is_run { 3 } else { 1 };
            numbers = &numbers[if is_run { run } else { 1 }..];
        }
        Self { parts, rest: None }
    }
}

/// "1, 3 or 4" with the word `conjunction` of the language files; a long list is cut to about `most` numbers.
pub fn number_list(lang: Lang, conjunction: &str, numbers: &[u64], most: usize) -> Text {
    match NumberList::new(numbers, most) {
        NumberList { parts, rest: None } => enumeration(lang, conjunction, parts),
        NumberList { parts, rest: Some((count, last)) } => {
            let is_choice = conjunction == "word-or";
            say!(
                lang,
                "word-list-cut-short",
                is_choice = is_choice,
                list = parts.join(", "),
                count = count,
                last = last
            )
        }
    }
}

/// How many binary digits the greatest of the numbers has.
pub(crate) fn binary_width(numbers: impl IntoIterator<Item = u64>) -> usize {
    numbers.into_iter().fold(1, u64::max).ilog2() as usize + 1
}

/// "7", or "(3, 5)" for several numbers. Empty heaps are left out where they do not count.
pub fn position_text(game: &Game, heaps: &[u64]) -> String {
    let counted: Vec<&u64> = heaps.iter().filter(|&&heap| heap > 0 || game.shape() != Shape::Heaps).collect();
    match counted.as_slice() {
        [] => "0".into(),
        [only] => only.to_string(),
        _ => format!("({})", join(counted, ",\u{a0}")),
    }
}

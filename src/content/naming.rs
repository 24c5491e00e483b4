//! What readers call games, positions and runs of numbers.

use super::{Text, enumeration, say};
use crate::game::{Game, Rules, Shape, TakeSet, join};
use crate::lang::Lang;

/// A name that can begin a title or a caption.
pub fn game_name(game: &Game, lang: Lang) -> Text {
    let normal = Game { misere: false, ..game.clone() };
    let notation = normal.to_string();
    // Famous games have an entry under their notation.
    let name = match (lang.find(&format!("famous.{notation}")), &game.rules) {
        (Some(name), _) => name.into(),
        (_, Rules::Parity { goal, max_take }) => say!(lang, &format!("name.{goal}"), m = *max_take),
        (_, Rules::Take(max_take)) => say!(lang, "name.take", m = *max_take),
        (_, Rules::Kayles(pins)) => say!(lang, "name.kayles", m = *pins),
        (_, Rules::Subtraction(TakeSet::Finite(takes))) => {
            say!(lang, "name.sub", takes = number_list(lang, "word.or", takes, 8))
        }
        (_, Rules::Octal(_)) => say!(lang, "name.octal", code = notation.trim_start_matches("octal:")),
        _ => say!(lang, "name.other", notation = Text::code(notation)),
    };
    if game.misere { say!(lang, "name.misere", game = name) } else { name }
}

/// "1, 3 or 4" with the conjunction of the phrase `key`; a long list is cut to about `most` numbers.
pub fn number_list(lang: Lang, key: &str, numbers: &[u64], most: usize) -> Text {
    let is_even_run = numbers.windows(3).all(|three| three[0] + three[2] == 2 * three[1]);
    match numbers {
        [first, second, _, _, _, .., last] if is_even_run => format!("{first}, {second}, …, {last}").into(),
        [.., last] if numbers.len() > most => format!("{}, …, {last}", join(&numbers[..most - 1], ", ")).into(),
        _ => enumeration(lang, key, numbers.iter().copied()),
    }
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

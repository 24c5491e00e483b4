//! One move in the words of a story, as a phrase that can follow "must". The game on a page uses the same phrases.

use super::story::only_multiplies;
use super::{Story, Voice};
use crate::content::{Text, enumeration, position_text, say};
use crate::game::{Game, Move, Position, Shape};

pub fn deed(game: &Game, from: &Position, next: &Move, voice: &Voice) -> Text {
    let (old, new) = (&from.heaps, &next.to.heaps);
    let list = |numbers: &[u64]| enumeration(voice.lang, "word.and", numbers.iter().copied());
    if let Shape::Tuple(2..) = game.shape() {
        let changed: Vec<usize> = (0..old.len()).filter(|&place| old[place] != new[place]).collect();
        return match changed[..] {
            [place] if voice.story == Story::Heaps && new[place] < old[place] => {
                let ordinal = say!(voice, &format!("ordinal.{}", place + 1));
                say!(voice, "deed.take_at", amount = voice.taken(&[old[place] - new[place]]), ordinal = ordinal)
            }
            _ => say!(
                voice,
                "deed.leave",
                sizes = list(new),
                a = new[0],
                b = new[1],
                position = position_text(game, new)
            ),
        };
    }
    let (size, parts) = (old[next.index], next.parts(from));
    let left: Vec<u64> = parts.iter().copied().filter(|&part| part > 0).collect();
    let (rest, thing) = (left.iter().sum::<u64>(), if game.has_rows() { "_row" } else { "" });
    let amount = voice.taken(&[size.abs_diff(rest)]);
    let key = match (voice.story, left.len()) {
        _ if game.shape() == Shape::Strip => "slide".to_owned(),
        (_, 2..) if rest == size => format!("split{thing}"),
        (_, 2..) if rest < size => format!("take_and_split{thing}"),
        (_, 2..) => "replace".to_owned(),
        _ if voice.is_by_steps && old.len() == 1 => if rest < size { "take" } else { "add" }.to_owned(),
        (Story::Heaps, _) if rest < size && old.len() > 1 => format!("take_from{thing}"),
        (Story::Piece, _) => "move".to_owned(),
        _ if old.len() == 1 && size > 0 && only_multiplies(game) => {
            return say!(voice, "deed.multiply", amount = rest / size);
        }
        _ => "replace".to_owned(),
    };
    let parts = list(if left.is_empty() { &[0] } else { &left });
    say!(voice, &format!("deed.{key}"), amount = amount, size = size, parts = parts)
}

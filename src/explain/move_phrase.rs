//! One move in the words of a story, as a phrase that can follow "must". The game on a page uses the same phrases.

use tiny_sort::stable::sort_by_key;

use super::story::{only_divides, only_multiplies, only_takes_and_splits, takes_or_puts};
use super::{Story, Voice};
use crate::content::{Text, Variant, enumeration, ordinal, position_text, say};
use crate::game::{Game, Move, Position, Shape};

/// What a move takes from the heaps at `places`, and puts onto them.
fn on_two_heaps(old: &[u64], new: &[u64], places: &[usize], voice: &Voice) -> Text {
    let (mut places, only_takes) = (places.to_vec(), places.iter().all(|&place| new[place] < old[place]));
    sort_by_key(&mut places, |&place| new[place] > old[place]);
    let numbered =
        |id: &str, place: usize| say!(voice, id, which = Variant("numbered"), ordinal = ordinal(voice.lang, place));
    if old[places[0]] + old[places[1]] == new[places[0]] + new[places[1]] {
        let (source, target) = (numbered("source-place", places[0]), numbered("target-place", places[1]));
        let amount = voice.taken(&[old[places[0]] - new[places[0]]]);
        return say!(voice, "way-transfer", amount = amount, source = source, target = target);
    }
    let part = |&place: &usize| {
        let amount = voice.taken(&[old[place].abs_diff(new[place])]);
        let (source, target) = (numbered("source-place", place), numbered("target-place", place));
        let key = match new[place] < old[place] {
            _ if only_takes => "way-take-part",
            true => "way-take",
            false => "way-add",
        };
        say!(voice, key, amount = amount, source = source, target = target)
    };
    let parts = enumeration(voice.lang, "word-and", places.iter().map(part));
    if only_takes { say!(voice, "way-take-parts", parts = parts) } else { parts }
}

pub fn move_phrase(game: &Game, from: &Position, next: &Move, voice: &Voice) -> Text {
    let old = &from.heaps;
    let new = &next.to.heaps;
    let list = |numbers: &[u64]| enumeration(voice.lang, "word-and", numbers.iter().copied());
    if let Shape::Tuple(2..) = game.shape() {
        let changed: Vec<usize> = (0..old.len()).filter(|&place| old[place] != new[place]).collect();
        return match changed[..] {
            [place] if voice.story == Story::Heaps && new[place] < old[place] && takes_or_puts(game) => {
                let ordinal = ordinal(voice.lang, place);
                say!(voice, "deed-take-at", amount = voice.taken(&[old[place] - new[place]]), ordinal = ordinal)
            }
            [_, _] if voice.story == Story::Heaps && takes_or_puts(game) => on_two_heaps(old, new, &changed, voice),
            [place]
                if voice.story == Story::Blackboard && old.iter().filter(|&&own| own == old[place]).count() == 1 =>
            {
                say!(voice, "deed-replace", size = old[place], parts = new[place])
            }
            _ => say!(
                voice,
                "deed-leave",
                sizes = list(new),
                a = new[0],
                b = new[1],
                position = position_text(game, new)
            ),
        };
    }
    let size = old[next.index];
    let parts = next.parts(from);
    let left: Vec<u64> = parts.iter().copied().filter(|&part| part > 0).collect();
    let rest: u64 = left.iter().sum();
    let amount = voice.taken(&[size.abs_diff(rest)]);
    let is_replaced = rest != size && !voice.is_by_steps && !only_takes_and_splits(game);
    let id = match (voice.story, left.len()) {
        _ if game.shape() == Shape::Strip => "deed-slide",
        (Story::Heaps, 2..) if is_replaced => "deed-replace-heap-by-several",
        (Story::Heaps, _) if is_replaced => "deed-replace-heap",
        (_, 2..) if rest == size && game.has_rows() => "deed-split-row",
        (_, 2..) if rest == size => "deed-split",
        (_, 2..) if rest < size && game.has_rows() => "deed-take-and-split-row",
        (_, 2..) if rest < size => "deed-take-and-split",
        (_, 2..) => "deed-replace",
        (_, 1) if game.has_rows() && game.splits() => "deed-take-from-row",
        _ if voice.is_by_steps && old.len() == 1 && rest < size => "deed-take",
        _ if voice.is_by_steps && old.len() == 1 => "deed-add",
        (Story::Heaps, _) if rest < size && old.len() > 1 && game.has_rows() => "deed-take-from-row",
        (Story::Heaps, _) if rest < size && old.len() > 1 => "deed-take-from",
        (Story::Piece, _) => "deed-move",
        _ if old.len() == 1 && size > 0 && only_multiplies(game) => {
            return say!(voice, "deed-multiply", amount = rest / size);
        }
        _ if old.len() == 1 && rest > 0 && only_divides(game) => {
            return say!(voice, "deed-divide", amount = size / rest);
        }
        _ => "deed-replace",
    };
    let parts = list(if left.is_empty() { &[0] } else { &left });
    say!(voice, id, amount = amount, size = size, parts = parts)
}

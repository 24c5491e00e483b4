//! Tries a game on sample positions, so that two notations of one game are known for the same.

use std::collections::{BTreeSet, HashSet};

use crate::game::expr::Spelling;
use crate::game::{Flow, Game, Mover, Position, Shape, join};
use crate::limits::{Budget, Limits};

/// A sample whose moves take longer to list is left out.
const STEPS: u64 = 400_000;
/// A single number is tried at every value up to this.
const DENSE: u64 = 64;
const ENDING_WORDS: [&str; 5] = ["first wins ", "second wins ", "mover ", "draw ", "score "];

/// What a move leaves, and what it adds to the holdings.
type Outcome = (Vec<u64>, [i64; 2]);
/// A move, with the place of its sample.
pub type Seen = (usize, Vec<u64>);

/// The numbers that stand in a notation.
pub fn numbers_in(text: &str) -> BTreeSet<u64> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The notation of `game`, and the conditions that a name such as `fibonacci` stands for.
pub fn spelt_out(game: &Game) -> String {
    let relation = game.relation().filter(|_| game.shape() == Shape::Memory);
    let conditions = relation
        .iter()
        .flat_map(|own| own.clauses.iter().map(|clause| Spelling(&own.names_in(clause)).condition(&clause.condition)));
    join([game.to_string()].into_iter().chain(conditions), " ")
}

/// The notation of `game` without its endings and gains, and its endings with `#0`, `#1`, … for its numbers.
pub fn taken_apart(game: &Game) -> (String, Vec<String>) {
    let (text, names) = (game.in_normal_play().to_string(), game.names());
    let (mut sides, mut endings) = (Vec::new(), Vec::new());
    for side in text.split(" vs ") {
        let (own, moves): (Vec<&str>, Vec<&str>) =
            side.split("; ").partition(|clause| ENDING_WORDS.iter().any(|word| clause.starts_with(word)));
        sides.push(moves.join("; ").replace(" gain t", ""));
        let unnamed = |word: &str| {
            let name = word.trim_end_matches(|sign: char| !sign.is_alphanumeric());
            let place = names.iter().position(|own| *own == name);
            place.map_or(word.to_owned(), |place| format!("#{place}{}", &word[name.len()..]))
        };
        endings.extend(
            own.iter().map(|own| own.split_inclusive(|sign: char| !sign.is_alphanumeric()).map(unnamed).collect()),
        );
    }
    (sides.join(" vs "), endings)
}

pub struct Probe {
    samples: Vec<Position>,
}

fn sample_numbers(count: usize, numbers: &BTreeSet<u64>) -> Vec<Vec<u64>> {
    let near = numbers
        .iter()
        .flat_map(|&own| (own.saturating_sub(12)..own.saturating_add(3)).chain([own / 2, own.saturating_mul(2) | 1]));
    let far: BTreeSet<u64> =
        near.chain([97, 121, 128, 210, 243, 360]).filter(|&own| own <= crate::limits::HEAP_SIZE).collect();
    if count == 1 {
        return (0..=DENSE).chain(far.into_iter().filter(|&own| own > DENSE)).map(|own| vec![own]).collect();
    }
    // The first two numbers take all pairs of digits, and different steps scatter the others.
    let small = |index: u64| {
        let further = [3, 5, 7, 2, 4, 6].map(|step| index * step % 11);
        [index % 10, index / 10].into_iter().chain(further).take(count).collect()
    };
    let with_one_far = far.iter().filter(|&&own| own > 9).enumerate().flat_map(|(index, &own)| {
        [(0..count).map(|place| if place == index % count { own } else { 5 }).collect(), vec![own; count]]
    });
    (0..100).map(small).chain(with_one_far).collect()
}

impl Probe {
    /// Small positions, and those near the numbers of `game`, with some histories if it remembers.
    pub fn around(game: &Game) -> Self {
        let text = spelt_out(game);
        let remembers = game.shape() == Shape::Memory || game.is_refereed();
        let histories: &[(u64, u64)] = if remembers { &[(0, 0), (1, 1), (2, 3), (5, 2)] } else { &[(0, 0)] };
        let all = sample_numbers(game.dimension(), &numbers_in(&text));
        let with_histories = |heaps: &Vec<u64>| {
            let position = Position::of(heaps);
            histories.iter().map(move |&(last, moves_made)| Position { last, moves_made, ..position.clone() })
        };
        Self { samples: all.iter().flat_map(with_histories).collect() }
    }

    /// `None` if they are too many, or the rules fail there.
    fn outcomes(game: &Game, sample: &Position, mover: Mover) -> Option<HashSet<Outcome>> {
        let mut all = HashSet::new();
        if !game.admits(&sample.heaps) {
            return Some(all);
        }
        let from = Position { mover: game.mover.and(Some(mover)), ..sample.clone() };
        let mut budget = Budget::new(Limits { steps: STEPS, ..Limits::default() });
        let listed = game.moves(&from, &mut budget, &mut |next, budget| {
            budget.spend(100)?;
            let mut heaps = game.essence(&next.to.heaps);
            heaps.resize(heaps.len().max(1), 0);
            all.insert((heaps, next.to.held));
            Ok(Flow::Continue(()))
        });
        listed.ok().map(|_| all)
    }

    pub fn has_same_positions(&self, one: &Game, other: &Game) -> bool {
        // Where a total is multiplied, nimpress leaves 0 out by itself.
        self.samples.iter().all(|own| own.heaps == [0] || one.admits(&own.heaps) == other.admits(&own.heaps))
    }

    /// All moves of `mover`. The samples at which they cannot be listed are dropped; it says whether there was none.
    pub fn survey(&mut self, game: &Game) -> bool {
        let count = self.samples.len();
        let can_list = |own: &Position| {
            [Mover::First, Mover::Second].iter().all(|&mover| Self::outcomes(game, own, mover).is_some())
        };
        self.samples.retain(|own| own.heaps == [0] || can_list(own));
        self.samples.len() == count
    }

    /// The moves of `mover`, unless one of them is not `within` those given.
    pub fn moves(&self, game: &Game, mover: Mover, within: Option<&HashSet<Seen>>) -> Option<HashSet<Seen>> {
        let mut all = HashSet::new();
        for (place, sample) in self.samples.iter().enumerate().filter(|(_, own)| own.heaps != [0]) {
            for (heaps, _) in Self::outcomes(game, sample, mover)? {
                let seen = (place, heaps);
                if within.is_some_and(|within| !within.contains(&seen)) {
                    return None;
                }
                all.insert(seen);
            }
        }
        Some(all)
    }

    pub fn are_same(&self, one: &Game, other: &Game) -> bool {
        let agree = |sample: &Position| {
            let moves = |game: &Game| [Mover::First, Mover::Second].map(|mover| Self::outcomes(game, sample, mover));
            sample.heaps == [0] || moves(one) == moves(other)
        };
        // A large number that only `other` has may matter somewhere between the samples.
        let [own, others] = [one, other].map(|game| numbers_in(&game.to_string()));
        let is_explained = |&number: &u64| number <= DENSE || own.iter().any(|own| own.abs_diff(number) <= 1);
        (other.has_rows() || others.iter().all(is_explained))
            && one.misere == other.misere
            && taken_apart(one).1 == taken_apart(other).1
            && self.samples.iter().all(agree)
    }
}

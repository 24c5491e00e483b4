//! Finds the entries with which the form says a given game, however that was spelt.
//!
//! Every move that the form offers is tried, and the fewest of those that the game allows must make up all its moves.

use std::collections::{BTreeSet, HashSet};

use tiny_sort::stable::sort_by_key;

use super::choices::*;
use super::probe::{Probe, Seen, numbers_in, spelt_out, taken_apart};
use super::rules::{self, MOST_MOVES, PREFIX};
use super::sheet::{Choice, Entries, Sheet};
use crate::explain::Story;
use crate::game::{Game, Mover, Shape, join};
use crate::solve::twin;

/// Entries by the names of their fields, without the prefix.
type Part = Vec<(&'static str, String)>;

fn chosen<T: Choice>(value: T) -> Part {
    vec![(T::FIELD, value.name().into())]
}

fn each<T: Choice>() -> Vec<Part> {
    T::EACH.iter().copied().map(chosen).collect()
}

fn typed<T: ToString>(name: &'static str, values: impl IntoIterator<Item = T>) -> Vec<Part> {
    values.into_iter().map(|value| vec![(name, value.to_string())]).collect()
}

/// Each of `first` with each of `second`.
fn product(first: &[Part], second: &[Part]) -> Vec<Part> {
    first.iter().flat_map(|one| second.iter().map(move |other| [&one[..], other].concat())).collect()
}

fn entries(frame: &Part, moves: &[Part]) -> Entries {
    let of_frame = frame.iter().map(|(name, text)| (format!("{PREFIX}-{name}"), text.clone()));
    let of_moves = moves
        .iter()
        .zip(1..)
        .flat_map(|(own, key)| own.iter().map(move |(name, text)| (format!("{PREFIX}-{key}-{name}"), text.clone())));
    of_frame.chain(of_moves).chain([(format!("{PREFIX}-moves"), join(1..=moves.len(), " "))]).collect()
}

fn game_of(frame: &Part, moves: &[Part]) -> Option<Game> {
    let entries = entries(frame, moves);
    let mut sheet = Sheet::new(&entries, PREFIX);
    let (_, notation) = rules::ask(&mut sheet);
    sheet.flaws.is_empty().then(|| notation.parse().ok())?
}

struct Search {
    /// The game without its endings.
    plain: Game,
    text: String,
    /// Those of the notation.
    numbers: BTreeSet<u64>,
    probe: Probe,
    /// Whether the moves could be listed at every sample.
    is_surveyed: bool,
}

/// A move that the game allows, and what it allows at the samples.
type Candidate = (Part, HashSet<Seen>);

impl Search {
    /// The numbers of the notation from 2 up, which may be a base or a divisor.
    fn factors(&self) -> impl Iterator<Item = u64> + Clone {
        self.numbers.iter().copied().filter(|&number| number > 1).take(6)
    }

    fn tables(&self, setup: Setup) -> Vec<Part> {
        let ends =
            || self.numbers.iter().rev().take(2).flat_map(|&number| [number, number + 1, number.saturating_sub(1)]);
        let further = match (setup, self.plain.dimension()) {
            _ if (setup == Setup::Row) != self.plain.has_rows() => Vec::new(),
            (Setup::Heap | Setup::Board | Setup::Row, 1) | (Setup::Chocolate, 2) => vec![Part::new()],
            (Setup::Total, 1) => product(&typed("goal", ends()), &each::<Overshoot>()),
            (Setup::Heaps, count @ 2..) => product(&typed("count", [count]), &each::<Emptying>()),
            (Setup::Piece, 2) => {
                let sizes = product(&typed("columns", ends()), &typed("rows", ends()));
                [vec![chosen(Heading::Near)], product(&[chosen(Heading::Far)], &sizes)].concat()
            }
            _ => Vec::new(),
        };
        let has_same_positions = |table: &Part| {
            let one = typed("list", [1]);
            game_of(table, &one).is_some_and(|own| self.probe.has_same_positions(&own, &self.plain))
        };
        product(&[chosen(setup)], &further).into_iter().filter(has_same_positions).collect()
    }

    fn memories(&self) -> Vec<Part> {
        if !self.text.contains("last") {
            return vec![Part::new()];
        }
        if !["<", ">"].iter().any(|sign| self.text.split("&&").any(|part| part.contains("last") && part.contains(sign)))
        {
            return vec![chosen(Memory::Different)];
        }
        let limits =
            [vec![chosen(Memory::AtMost)], product(&[chosen(Memory::Multiple)], &typed("times", self.factors()))];
        [vec![chosen(Memory::Different), chosen(Memory::AtLeast)], product(&limits.concat(), &each::<Opening>())]
            .concat()
    }

    fn amounts(&self, amount: Amount) -> Vec<Part> {
        let shares = self
            .factors()
            .flat_map(|under| [1].into_iter().chain(self.factors()).map(move |over| format!("{over}/{under}")));
        // Without one of these signs, the notation cannot say the amount.
        let signs = match amount {
            Amount::AtMost | Amount::AtLeast | Amount::Exactly => "/ *",
            Amount::Divisor => "% gcd",
            Amount::Digit => "digit",
            Amount::Coprime => "gcd",
            Amount::Square => "square",
            Amount::Prime | Amount::PrimePower => "prime",
            Amount::Power => "power",
            Amount::Turn => "turn",
            _ => "",
        };
        let further = match amount {
            _ if !signs.split(' ').any(|sign| self.text.contains(sign)) => Vec::new(),
            Amount::List | Amount::Range => Vec::new(),
            Amount::AtMost | Amount::AtLeast | Amount::Exactly => typed("share", shares),
            Amount::Divisor => product(&each::<Divisor>(), &each::<Except>()),
            Amount::Power | Amount::Multiple => typed("base", self.factors().chain([2])),
            _ => vec![Part::new()],
        };
        product(&[chosen(amount)], &further)
    }

    /// The moves of `action` that have no list and no range.
    fn plain_moves(&self, setup: Setup, action: Action) -> Vec<Part> {
        let steps = || self.numbers.iter().take(6).flat_map(|&step| [step as i64, -(step as i64)]).chain([0]);
        let further = match action {
            _ if action.has_amount() => setup.amounts().into_iter().flat_map(|amount| self.amounts(amount)).collect(),
            Action::Divide => vec![chosen(Factor::Prime), chosen(Factor::Any)],
            Action::Multiply => Vec::new(),
            Action::RoundDown | Action::RoundUp => typed("by", self.factors()),
            Action::Trade => typed("rate", self.factors()),
            Action::Step => product(&typed("across", steps()), &typed("along", steps())),
            _ => vec![Part::new()],
        };
        product(&[chosen(action)], &further)
    }

    fn candidate(&self, frame: &Part, own: Part, wanted: &HashSet<Seen>) -> Option<Candidate> {
        let allowed = self.probe.moves(&game_of(frame, std::slice::from_ref(&own))?, Mover::First, Some(wanted))?;
        (!allowed.is_empty()).then_some((own, allowed))
    }

    /// The longest ranges of numbers that the game allows for `action`, and the list of those that are `open`.
    fn numbered(&self, frame: &Part, action: Action, wanted: &HashSet<Seen>, open: &HashSet<Seen>) -> Vec<Candidate> {
        let (kind, [list, low, high]) = match action {
            Action::Multiply | Action::Divide => (Factor::FIELD, ["factors", "least_factor", "greatest_factor"]),
            _ if action.has_amount() => (Amount::FIELD, ["list", "low", "high"]),
            _ => return Vec::new(),
        };
        let of = |form: &str, further: Part| {
            self.candidate(frame, [chosen(action), vec![(kind, form.to_owned())], further].concat(), wanted)
        };
        let near = self.numbers.iter().flat_map(|&number| [number.saturating_sub(1), number, number + 1]);
        let tried: BTreeSet<u64> = (1..=if self.plain.has_rows() { 30 } else { 4 }).chain(near).collect();
        let singles =
            tried.iter().copied().filter_map(|number| Some((number, of("list", vec![(list, number.to_string())])?.1)));
        let singles: Vec<(u64, HashSet<Seen>)> = singles.collect();
        let needed = singles.iter().filter(|(_, allowed)| !allowed.is_disjoint(open)).map(|(number, _)| number);
        let mut found = Vec::from_iter(of("list", vec![(list, join(needed, ", "))]));
        let mut covered = 0;
        for &(first, _) in &singles {
            if first <= covered {
                continue;
            }
            let range =
                |&last: &u64| Some((last, of("range", vec![(low, first.to_string()), (high, last.to_string())])?));
            // The samples may not reach the end of a long range, which the notation then names.
            let reach = |(last, (_, allowed)): &(u64, Candidate)| (allowed.len(), self.numbers.contains(last));
            if let Some((last, longest)) = tried.range(first + 1..).map_while(range).max_by_key(reach) {
                covered = last;
                found.push(longest);
            }
        }
        // Of two that say the same, the one that the notation has is taken.
        if ["t <", "take:", "kayles", "odd:", "even:"].iter().any(|sign| self.text.contains(sign)) {
            found.reverse();
        }
        found
    }

    /// The fewest moves that make up those of `mover`, by taking the one that adds most.
    fn cover(&self, setup: Setup, frame: &Part, mover: Mover) -> Option<Vec<Part>> {
        let wanted = self.probe.moves(&self.plain, mover, None)?;
        let actions = setup.actions(self.plain.dimension());
        let allowed = |own: Part| self.candidate(frame, own, &wanted);
        let plain: Vec<Candidate> =
            actions.iter().flat_map(|&action| self.plain_moves(setup, action)).filter_map(allowed).collect();
        let (mut open, mut moves) = (wanted.clone(), Vec::new());
        while !open.is_empty() && moves.len() < MOST_MOVES {
            let numbered: Vec<Candidate> =
                actions.iter().flat_map(|&action| self.numbered(frame, action, &wanted, &open)).collect();
            let gain = |(_, allowed): &&Candidate| allowed.intersection(&open).count();
            // "Any amount" looks like a long range where the samples fall short of its end.
            let is_doubtful = |own: &&Candidate| own.0[0].1 == Action::Step.name() || !self.is_surveyed;
            let all =
                plain.iter().filter(|own| !is_doubtful(own)).chain(&numbered).chain(plain.iter().filter(is_doubtful));
            let (own, allowed) = all.rev().max_by_key(gain).filter(|best| gain(best) > 0)?;
            open.retain(|seen| !allowed.contains(seen));
            moves.push(own.clone());
        }
        sort_by_key(&mut moves, |own| actions.iter().position(|action| action.name() == own[0].1));
        (open.is_empty() && !moves.is_empty()).then_some(moves)
    }

    fn moves(&self, setup: Setup, frame: &Part) -> Option<Vec<Part>> {
        let first = self.cover(setup, frame, Mover::First)?;
        if self.plain.mover.is_none() {
            return Some(first);
        }
        let second = self.cover(setup, frame, Mover::Second)?;
        let with = |own: &Part, who: Who| [own.clone(), chosen(who)].concat();
        let of_first = first.iter().map(|own| with(own, if second.contains(own) { Who::Both } else { Who::First }));
        let of_second = second.iter().filter(|own| !first.contains(own)).map(|own| with(own, Who::Second));
        Some(of_first.chain(of_second).collect())
    }
}

/// The entries that may give the `endings` of a notation.
fn endings_like(endings: &[String]) -> Vec<Part> {
    let first = endings.first().map_or("", String::as_str);
    let target = first.split("== ").skip(1).filter_map(|rest| rest.split(' ').next());
    let further = product(&product(&typed("target", [join(target, ", ")]), &each::<Stuck>()), &each::<Endless>());
    product(&each::<Ending>(), if endings.is_empty() { &further[..1] } else { &further })
}

fn as_spelt(game: &Game, story: Story) -> Option<Entries> {
    let (moves, endings) = taken_apart(game);
    let plain: Game = moves.replace("odd:", "take:").replace("even:", "take:").parse().ok()?;
    let (text, mut probe) = (spelt_out(&plain), Probe::around(game));
    let is_surveyed = probe.survey(&plain);
    let search = Search { numbers: numbers_in(&text), plain, text, probe, is_surveyed };
    let is_same = |own: Game| {
        let is_tried = is_surveyed && own.shape() != Shape::Parity && game.shape() != Shape::Parity;
        own.to_string() == game.to_string() || is_tried && search.probe.are_same(&own, game)
    };
    let mut setups = Setup::EACH.to_vec();
    sort_by_key(&mut setups, |setup| setup.story() != story);
    setups.into_iter().find_map(|setup| {
        product(&search.tables(setup), &search.memories()).into_iter().find_map(|frame| {
            let moves = search.moves(setup, &frame)?;
            let whole = product(&[frame], &endings_like(&endings));
            whole.iter().find(|whole| game_of(whole, &moves).is_some_and(is_same)).map(|whole| entries(whole, &moves))
        })
    })
}

/// `story` decides between setups that have the same moves.
pub fn entries_of(game: &Game, story: Story) -> Option<Entries> {
    if let Some(game) = game.collection() {
        return super::entries::recognised(&game, story);
    }
    if game.shape() == Shape::Strip {
        return None;
    }
    as_spelt(game, story).or_else(|| as_spelt(&twin(game)?, story))
}

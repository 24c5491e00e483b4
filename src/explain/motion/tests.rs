//! The rules in words against a search that only evaluates the notation, on random games.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;

use crate::explain::rules::rulebook;
use crate::game::{Game, Position, Shape};
use crate::lang::Lang;
use crate::limits::Limits;
use crate::search::tests::{Reference, games, seeded, starts};
use crate::solve::Solver;
use crate::words::rules::{Approach, Goal};
use crate::words::{Story, Voice};

/// Moves that calculate, and some that only look like a known kind.
const CALCULATIONS: &[&str] = &[
    "n-1",
    "n-3",
    "n/2 if n > 0",
    "n/t if prime(t) && n > 0",
    "floor(n/3) if n > 0",
    "ceil(n/t) if 2 <= t <= 3 && n > 1",
    "(n-1)/2",
    "n-7 if n % 3 == 1",
    "0 if n > 5",
    "5 if n > 5",
    "t if n == 2*t",
    "t if n == 2*t^2",
    "t if t < n && n % t == 0",
    "t if t == n - 4",
    "n-t if digitsum(n) % t == 0",
    "n-t if n % t == 0",
    "n-t if digit(t, n)",
    "n-digitsum(n) if n > 0",
    "n-n%3",
    "n-2*t",
    "n-2*t+1",
];

fn all_games() -> impl Strategy<Value = String> {
    let domains = select(&["", "", " where n >= 1", " where n >= 3", " where n % 5 != 2"][..]);
    let calculating = (domains, prop::collection::vec(select(CALCULATIONS), 1..4));
    prop_oneof![2 => games(), 1 => calculating.prop_map(|(domain, moves)| format!("moves:n{domain} -> {}", moves.join("; ")))]
}

/// Moves on the first of two numbers, which the second gets too, and conditions for all moves of a game.
const ON_A_PAIR: &[(&str, &str)] = &[
    ("X-1", ""),
    ("X+2", ""),
    ("2*X", ""),
    ("X+Y", ""),
    ("X*Y", ""),
    ("X*X", ""),
    ("X-Y", " && Y > 0"),
    ("X%Y", " && X >= Y > 0"),
    ("abs(X-Y)", " && X > Y"),
    ("X+t", " && X <= Y && t <= X"),
    ("X/t", " && 1 < t <= X"),
    ("floor(X/2)", " && X > 0"),
    ("ceil(X/2)", " && X > 1"),
    ("X-t", " && t >= 2 && Y == 0"),
    ("X-t", " && t % 2 == 1 && X > 2"),
];
const ENDS: &[&str] = &[
    "a+b < 20",
    "a+b > 6",
    "a*b < 30",
    "max(a,b) < 12",
    "min(a,b) > 0",
    "min(a,b) > 1",
    "a < 9 && b < 14",
    "a*a+b < 40",
];

fn games_with_an_end() -> impl Strategy<Value = String> {
    (prop::collection::vec(select(ON_A_PAIR), 1..4), select(ENDS)).prop_map(|(moves, end)| {
        let both = |(result, condition): (&str, &str)| {
            let first = format!("({result},b) if {end}{condition}").replace('X', "a").replace('Y', "b");
            first + "; " + &format!("(a,{result}) if {end}{condition}").replace('X', "b").replace('Y', "a")
        };
        format!("moves:(a,b) -> {}", Vec::from_iter(moves.into_iter().map(both)).join("; "))
    })
}

fn voices(game: &Game, lang: Lang) -> impl Iterator<Item = Voice> {
    let stories = Story::ALL.iter().filter_map(|story| story.check(game, None).ok());
    stories.map(move |story| Voice::in_story(game, lang, story, None))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_words_allow_exactly_the_moves_of_the_game(notation in all_games(), lang in select(Lang::ALL)) {
        let game: Game = notation.parse().unwrap();
        let book = rulebook(&mut Solver::new(&game, Limits::default()), &game, None);
        let reference = Reference::new(&game);
let amounts = Vec::from_iter(0..=70);
        for voice in voices(&game, lang) {
            let text = book.text(&voice).plain();
            prop_assert!(!book.title(&voice).is_empty());
            let Some(told) = book.in_words(0, &voice) else { continue };
            let reading = book.draft(0, &voice).unwrap().1;
let relation = &book.motions[0].as_ref().unwrap().relation;
            let is_open = |start: &&Position| start.mover == game.mover && (game.shape() != Shape::Heaps || start.heaps[0] > 0);
            for start in starts(&game).iter().filter(is_open) {
                let options = reference.options(&reference.relation.state(start)).into_iter();
                let real: BTreeSet<Vec<i64>> = options.map(|next| reading.essence(next[..game.dimension()].to_vec(), game.shape())).collect();
                let Some((allowed, bans)) = reading.results(&relation.state(start), &amounts, game.shape()) else { continue };
                prop_assert_eq!(allowed, real, "{} at {:?}", text, start);
                let says = |key: &str| text.contains(voice.lang.word(key));
                prop_assert!(!bans.fractions || says("rules-no-fraction"), "{}", text);
                let may_be_negative = bans.negatives && voice.items.is_none() && !told.is_in_symbols;
                prop_assert!(!may_be_negative || says("rules-no-negative"), "{}", text);
            }
        }
    }

    #[test]
    fn goal_and_moves_are_true_wherever_play_leads(notation in games_with_an_end(), a in 0_u64..9, b in 0_u64..9) {
        let (game, start): (Game, _) = (notation.parse().unwrap(), Position::of(&[a, b]));
        let book = rulebook(&mut Solver::new(&game, Limits::default()), &game, Some(&start));
        let reference = Reference::new(&game);
let voice = Voice::new(&game, Lang::En);
let amounts = Vec::from_iter(0..=70);
        let text = book.text(&voice).plain();
let reading = book.in_words(0, &voice).and(book.draft(0, &voice));
        let mut reached = indexmap::IndexSet::from([vec![a as i64, b as i64]]);
        for index in 0..150 {
            let Some(state) = reached.get_index(index).cloned().filter(|state| state.iter().all(|&number| number < 70)) else { continue };
            let real = BTreeSet::from_iter(reference.options(&state));
            prop_assert_eq!(book.occurs.holds(&state), Ok(true), "{} at {:?}", text, state);
            if let Some(goal) = &book.goal {
                prop_assert_eq!(goal.is_ahead(2).holds(&state), Ok(!real.is_empty()), "{} at {:?}", text, state);
            }
            if let Some(Goal::Marks(marks)) = &book.goal {
                let exact = marks.iter().filter(|mark| mark.approach == Approach::FallingExactly);
                for (mark, term) in exact.flat_map(|mark| mark.quantity.terms(2).into_iter().map(move |term| (mark, term))) {
                    prop_assert!(term.whole_at(&state) >= Some(mark.number as i64), "{} at {:?}", text, state);
                }
            }
            if let Some((_, reading)) = &reading {
                let (allowed, bans) = reading.results(&state, &amounts, game.shape()).unwrap();
                prop_assert_eq!(&allowed, &real, "{} at {:?}", text, state);
                prop_assert!(!bans.negatives || voice.items.is_some() || text.contains("negative"), "{} at {:?}", text, state);
            }
            reached.extend(real);
        }
    }
}

/// The comparison is a net, and no way to choose the words.
#[test]
fn few_drafts_are_thrown_away() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let mut kept = 0;
    let mut thrown = Vec::new();
    for _ in 0..300 {
        let game: Game = all_games().new_tree(&mut runner).unwrap().current().parse().unwrap();
        let book = rulebook(&mut Solver::new(&game, Limits::default()), &game, None);
        let voice = Voice::new(&game, Lang::En);
        match (book.draft(0, &voice), book.in_words(0, &voice)) {
            (Some((draft, _)), None) => thrown.push(format!("{game}: {}", draft.text.plain())),
            (_, told) => kept += usize::from(told.is_some()),
        }
    }
    assert!(kept > 150 && thrown.len() * 20 < kept, "{kept}: {thrown:#?}");
}

#[test]
fn words_that_differ_only_at_a_large_number_are_not_printed() {
    let [game, other]: [Game; 2] =
        ["moves:n -> n-1; n-2 if n != 70000", "moves:n -> n-1; n-2"].map(|text| text.parse().unwrap());
    let voice = Voice::new(&game, Lang::En);
    let mut book = rulebook(&mut Solver::new(&game, Limits::default()), &game, None);
    assert!(book.in_words(0, &voice).is_some());
    book.motions[0].as_mut().unwrap().ways = super::of_game(&other).unwrap().ways;
    assert!(book.text(&voice).plain().contains("A move leads to n - 1; or to n - 2 if n ≠ 70000."));
}

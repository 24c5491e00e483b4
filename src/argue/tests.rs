use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::arena::Arena;
use super::check::check;
use super::propose::{Survey, levelled};
use super::{Checked, cheapest};
use crate::argument::{Amounts, Argument, Finish, Law, Reasoning, State, numbers, step};
use crate::game::expr::Term;
use crate::game::{Game, Position};
use crate::search::tests::{Reference, games, seeded, starts};

fn argued(game: &Game, start: &Position) -> Option<Argument> {
    cheapest(&Survey::new(&Arena::new(game, start), None), false).0.map(Checked::into_argument)
}

/// Where the printed strategy goes after the move from `from` to `to`. `None` if it says that the game is over.
fn answer(argument: &Argument, first: &[i64], from: &[i64], to: &[i64]) -> Option<State> {
    let dimension = first.len();
    let made = step(from, &to[..dimension]);
    let moved = |step: Vec<i64>| to.iter().zip(step).map(|(old, step)| old + step).collect();
    match &argument.reasoning {
        Reasoning::March(march) if from[..dimension] == march.after(first, march.rounds) => None,
        Reasoning::March(march) => Some(moved(march.reply(&made))),
        Reasoning::Rounds(rounds) => {
            let amount = made.iter().fold(0, |common, part| num_integer::gcd(common, *part));
            let case = rounds.cases.iter().find(|case| {
                let fits = match case.amounts {
                    Amounts::Only(only) => amount == only,
                    Amounts::Range(low, high) => (low..=high).contains(&amount),
                    Amounts::Any => true,
                };
                fits && case.direction.iter().map(|part| part * amount).eq(made.iter().copied())
            });
            let values = [from, &[amount]].concat();
            let branch = case
                .unwrap()
                .branches
                .iter()
                .find(|branch| branch.guard.iter().all(|guard| guard.holds(&values).unwrap()))
                .unwrap();
            assert!(branch.inferences.iter().all(|inference| inference.follows.holds(&values).unwrap()));
            let reply = branch.reply.as_ref()?;
            Some(moved(reply.direction.iter().map(|part| part * (reply.fixed + reply.per_amount * amount)).collect()))
        }
        Reasoning::Remainders(remainders) => match &remainders.finish {
            Some(Finish::Leap { low, target, .. }) if to[0] >= *low => Some(vec![target.at(to) as i64]),
            Some(finish) if finish.condition().holds(to).unwrap() => None,
            _ => {
                let answer =
                    remainders.answers.iter().find(|answer| remainders.is_among([&answer.class]).holds(to).unwrap());
                Some(moved(answer.unwrap().step.clone()))
            }
        },
        Reasoning::Replies(replies) => {
            let row = replies.rows.iter().find(|row| row.from == from && row.moves.iter().any(|own| own == to));
            row.unwrap().answer.as_ref().map(|answer| answer[..dimension].to_vec())
        }
        Reasoning::Level(level) => levelled(level, to),
        _ => unreachable!(),
    }
}

fn has_a_strategy(argument: &Argument) -> bool {
    match &argument.reasoning {
        Reasoning::Replies(replies) => !replies.is_sorted && !replies.rows.is_empty(),
        reasoning => matches!(reasoning, Reasoning::March(_) | Reasoning::Rounds(_) | Reasoning::Remainders(_)),
    }
}

/// Plays the strategy against every move, by the rules as the naive search reads them.
fn wins_every_play(game: &Game, start: &Position, argument: &Argument) {
    let naive = Reference::new(game);
    let relation = game.relation().unwrap();
    let mut open = vec![relation.state(argument.foothold(start))];
    let mut seen = HashSet::new();
    while let Some(from) = open.pop() {
        let moves = naive.options(&from);
        assert!(!(moves.is_empty() && game.misere), "{game} from {start}: the loser is stuck at {from:?}");
        for to in moves {
            let replies = naive.options(&to);
            match answer(argument, &numbers(&argument.foothold(start).heaps), &from, &to) {
                None => assert!(replies.is_empty() && game.misere, "{game} from {start}: not over at {to:?}"),
                Some(numbers) => {
                    let reply = replies.into_iter().find(|reply| reply.starts_with(&numbers));
                    let reply =
                        reply.unwrap_or_else(|| panic!("{game} from {start}: no move from {to:?} to {numbers:?}"));
                    open.extend(seen.insert(reply.clone()).then_some(reply));
                }
            }
        }
    }
}

/// Games on one or two numbers with a few fixed moves, which often have an invariant.
fn games_of_steps() -> impl Strategy<Value = (String, Vec<u64>)> {
    let set = || prop::collection::btree_set(1..9, 1..4).prop_map(|takes| crate::game::join(takes, ","));
    let steps = prop::collection::btree_set((-3..2, -3..1).prop_filter("falls", |(a, b)| a + b < 0), 2..4);
    let pair = steps.prop_map(|steps| crate::game::join(steps.iter().map(|(a, b)| format!("(a{a:+},b{b:+})")), "; "));
    let upward = prop::collection::btree_set(1..7, 2..4)
        .prop_map(|steps| crate::game::join(steps.iter().map(|step| format!("n+{step} if n < 70")), "; "));
    let game = prop_oneof![
        (set(), 30..60u64).prop_map(|(takes, start)| (format!("sub:{takes}"), vec![start])),
        (set(), set(), 30..60u64).prop_map(|(a, b, start)| (format!("partisan:sub:{a} vs sub:{b}"), vec![start])),
        (upward, 0..9u64).prop_map(|(moves, start)| (format!("moves:n -> {moves}"), vec![start])),
        (pair, 18..30u64, 18..30u64).prop_map(|(moves, a, b)| (format!("moves:(a,b) -> {moves}"), vec![a, b])),
    ];
    (prop::sample::select(&["", "", "misere:"][..]), game)
        .prop_map(|(prefix, (game, start))| (format!("{prefix}{game}"), start))
}

/// The same takes from one or two numbers, in the spelling of this number.
fn spelt(takes: &BTreeSet<u64>, is_pair: bool, spelling: usize) -> String {
    let any = |each: &dyn Fn(u64) -> String| crate::game::join(takes.iter().map(|&take| each(take)), " or ");
    let clauses = |number: &str| match spelling {
        0 => takes.iter().map(|take| (format!("{number}-{take}"), String::new())).collect(),
        1 => vec![(format!("{number}-t"), format!(" if {}", any(&|take| format!("t == {take}"))))],
        2 => vec![("u".to_owned(), format!(" for u >= 0 if {}", any(&|take| format!("u + {take} == {number}"))))],
        _ => vec![
            (
                format!("{number}-1-t"),
                format!(" for t >= 0 if {number} >= 1 and ({})", any(&|take| format!("2*t + 2 == {}", 2 * take))),
            ),
            (format!("{number}-1"), format!(" if {number} < 0")),
        ],
    };
    let all: Vec<String> = match is_pair {
        false => clauses("n").into_iter().map(|(result, rest)| result + &rest).collect(),
        true => {
            let first = clauses("a").into_iter().map(|(result, rest)| format!("({result},b){rest}"));
            first.chain(clauses("b").into_iter().map(|(result, rest)| format!("(a,{result}){rest}"))).collect()
        }
    };
    format!("moves:{} -> {}", if is_pair { "(a,b)" } else { "n" }, all.join("; "))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_normal_form_has_exactly_the_moves_of_the_rules(notation in games()) {
        let Ok(game) = notation.parse::<Game>() else { return Ok(()) };
        let naive = Reference::new(&game);
let all = starts(&game);
        let Some(arena) = all.first().map(|start| Arena::new(&game, start)) else { return Ok(()) };
        let Some(normal) = &arena.normal else { return Ok(()) };
        let terms = |numbers: &[i64]| numbers.iter().map(|&number| number.into()).collect::<Vec<Term>>();
        for from in all.iter().step_by(7).map(|start| arena.state(start)) {
            let moves = naive.options(&from);
            for to in all.iter().step_by(3).map(|to| arena.state(to)).chain(moves.clone()) {
                let is_move = moves.iter().any(|own| arena.shown(own) == arena.shown(&to));
                let old = terms(&from);
let new = terms(arena.shown(&to));
                prop_assert!(is_move || normal.leads(&old, &new).holds(&[]) != Ok(true), "{game}: {from:?} to {to:?}");
                prop_assert!(!is_move || normal.may_lead(&old, &new).holds(&[]) != Ok(false), "{game}: {from:?} to {to:?}");
            }
        }
    }

    #[test]
    fn an_argument_names_the_winner_that_a_naive_search_finds(notation in games(), place in any::<prop::sample::Index>()) {
        let Ok(game) = notation.parse::<Game>() else { return Ok(()) };
        let all = starts(&game);
        let Some(start) = (!all.is_empty()).then(|| place.get(&all)) else { return Ok(()) };
        let truth = Reference::new(&game).value(&game.relation().unwrap().state(start));
        if let (Some((wins, _)), Some(argument)) = (truth, argued(&game, start)) {
            prop_assert_eq!(argument.mover_wins, wins, "{} from {}", game, start);
            if has_a_strategy(&argument) {
                wins_every_play(&game, start, &argument);
            }
        }
    }

    #[test]
    fn a_strategy_wins_every_play_and_a_changed_one_is_rejected((notation, heaps) in games_of_steps()) {
        let game: Game = notation.parse().unwrap();
        let start = game.start(&heaps);
        let Some(argument) = argued(&game, &start).filter(has_a_strategy) else { return Ok(()) };
        wins_every_play(&game, &start, &argument);

        let mut invariant = argument.clone();
let mut reply = argument.clone();
let mut winner = argument;
        winner.mover_wins ^= true;
        match (&mut invariant.reasoning, &mut reply.reasoning) {
            (Reasoning::Rounds(invariant), Reasoning::Rounds(reply)) => {
                invariant.kept[0].law = match invariant.kept[0].law {
                    Law::Remainder { modulus, rest } => Law::Remainder { modulus, rest: (rest + 1) % modulus },
                    Law::Equal(bound) | Law::AtMost(bound) => Law::AtLeast(bound + 1),
                    Law::AtLeast(bound) => Law::AtMost(bound - 1),
                };
                reply.cases.iter_mut().flat_map(|case| &mut case.branches).find_map(|branch| branch.reply.as_mut()).unwrap().fixed += 9;
            }
            (Reasoning::March(invariant), Reasoning::March(reply)) => {
                invariant.rounds -= 1;
                reply.round[0] -= 9;
            }
            (Reasoning::Remainders(invariant), Reasoning::Remainders(reply)) => {
                invariant.kept[0].0 = invariant.answers[0].class.clone();
                reply.answers[0].step[0] += 9;
            }
            (Reasoning::Replies(invariant), Reasoning::Replies(reply)) => {
                invariant.rows[0].moves.pop();
                reply.rows[0].answer = Some(reply.rows[0].from.clone());
            }
            _ => unreachable!(),
        }
        for changed in [invariant, reply, winner] {
            prop_assert!(check(&Arena::new(&game, &start), changed).is_err(), "{} from {}", game, start);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_spelling_gets_an_argument_of_the_same_kind_and_cost(
        takes in prop::collection::btree_set(1..8u64, 1..4), is_pair in any::<bool>(), a in 20..300u64, b in 20..40u64,
    ) {
        let appraisal = |spelling: usize| {
            let game: Game = spelt(&takes, is_pair, spelling).parse().unwrap();
            let argument = argued(&game, &game.start(&[a, b][..game.dimension()]));
            argument.map(|argument| (argument.kind(), argument.cost(), argument.mover_wins))
        };
        let first = appraisal(0);
        prop_assert!(first.is_some());
        for spelling in 1..4 {
            prop_assert_eq!(appraisal(spelling), first, "{}", spelt(&takes, is_pair, spelling));
        }
    }
}

#[test]
fn the_smallest_numbers_are_kept_equal_and_a_changed_answer_is_rejected() {
    let pairs = "moves:(a,b,c) -> (a-t,b-u,c) for t, u; (a-t,b,c-u) for t, u; (a,b-t,c-u) for t, u; (a-t,b,c); (a,b-t,c); (a,b,c-t)";
    let uphill = "moves:(a,b,c) -> (a-t,b+t,c) if a <= b; (a-t,b,c+t) if a <= c; (a+t,b-t,c) if b <= a; \
                  (a,b-t,c+t) if b <= c; (a+t,b,c-t) if c <= a; (a,b+t,c-t) if c <= b";
    for (notation, heaps) in [(pairs, [7, 9, 12]), (uphill, [9, 14, 11]), (uphill, [20, 13, 13])] {
        let game: Game = notation.parse().unwrap();
        let start = game.start(&heaps);
        let mut argument = argued(&game, &start).unwrap();
        wins_every_play(&game, &start, &argument);
        let Reasoning::Level(level) = &mut argument.reasoning else { panic!("{game}: {argument:?}") };
        level.keeps_total ^= true;
        assert!(check(&Arena::new(&game, &start), argument).is_err());
    }
}

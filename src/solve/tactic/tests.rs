use std::collections::HashSet;

use super::*;
use crate::game::Game;
use crate::limits::Limits;

fn solver(game: &str) -> Solver {
    Solver::new(&game.parse::<Game>().unwrap(), Limits::default())
}

fn name(trick: &Trick) -> String {
    match trick {
        Trick::Exponents(exponents) => format!("{:?}", exponents.reckoning),
        _ => format!("{trick:?}").split(['(', ' ']).next().unwrap().to_owned(),
    }
}

/// Whether the printed rule tells the winner to go to `answer` after the loser's move from `from` to `to`.
fn obeys(solver: &mut Solver, trick: &Trick, [from, to, answer]: [&[u64]; 3]) -> bool {
    let step = |a: &[u64], b: &[u64]| a.iter().zip(b).map(|(&a, &b)| b as i64 - a as i64).collect::<Vec<_>>();
    match trick {
        Trick::Rounds(rounds) => rounds.steps.contains(&step(from, to)) && step(from, answer) == rounds.round,
        Trick::Repeat { .. } => step(from, to) == step(to, answer),
        Trick::Copy => answer[0] == answer[1] && answer[0] == to[0].min(to[1]),
        Trick::Ranks(Ranks { parts, .. }) => {
            let rank = |(place, &number): (usize, &u64)| parts[place % parts.len()].rank(number).unwrap();
            answer.iter().enumerate().map(rank).fold(0, |sum, rank| sum ^ rank) == 0
        }
        Trick::GoodTakes(table) => table.at(to[0]).contains(&(to[0] - answer[0])),
        Trick::Exponents(exponents) => match exponents.reckoning {
            Reckoning::Count => {
                let left = exponents.of(answer[0]).iter().sum::<u32>();
                left + 2 == exponents.of(from[0]).iter().sum::<u32>() && (left % 2 == 1) == solver.game.misere
            }
            Reckoning::Nim => exponents.of(answer[0]).iter().fold(0, |sum, exponent| sum ^ exponent) == 0,
            Reckoning::Repeat => from[0] * answer[0] == to[0] * to[0],
        },
    }
}

/// Plays the tactic against every move, with the rules alone.
fn wins(solver: &mut Solver, start: &Position, Tactic { opening, trick }: &Tactic) -> bool {
    let moves = |solver: &mut Solver, from: &Position| -> Vec<Position> {
        solver.budget = Budget::new(Limits::default());
        solver.legal_moves(from, usize::MAX).unwrap().into_iter().map(|next| next.to).collect()
    };
    assert!(opening.as_ref().is_none_or(|next| moves(solver, start).contains(&next.to)));
    let (mut open, mut seen) = (vec![opening.as_ref().map_or(start, |next| &next.to).clone()], HashSet::new());
    while let Some(from) = open.pop() {
        let all = moves(solver, &from);
        if all.is_empty() && solver.game.misere {
            return false;
        }
        for to in all {
            let answers = moves(solver, &to);
            match answers.iter().find(|answer| obeys(solver, trick, [&from.heaps, &to.heaps, &answer.heaps])) {
                Some(answer) => open.extend(seen.insert(answer.clone()).then(|| answer.clone())),
                None if answers.is_empty() && solver.game.misere => {}
                None => return false,
            }
        }
    }
    true
}

#[test]
fn every_tactic_wins_against_every_move() {
    let games = [
        ("rule:2 <= t <= 5", 1),
        ("sub:1,4", 1),
        ("rule:t <= 4 && t != last", 1),
        ("rule:t <= 3 && t != last", 1),
        ("rule:t <= 3 || t == 4 && n == 9", 1),
        ("partisan:sub:1,2 vs sub:2,3", 1),
        ("moves:n -> n+t if n < 50 && t <= 6", 1),
        ("sub:1,3,4", 2),
        ("sub:2,5", 3),
        ("rule:t <= n/2", 2),
        ("moves:(a,b) -> (a-t,b) if t <= 3; (a,b-t) if t == 2 || t == 5", 2),
        ("moves:(a,b) -> (a-t,b) if t <= 3 || a == 19; (a,b-t) if t <= 3", 2),
        ("moves:(a,b) -> (a-t,b) if t <= b; (a,b-t) if t <= a", 2),
        ("moves:(a,b) where a >= 1 && b >= 2 -> (a-t,b) if square(t); (a,b-t) if square(t)", 2),
        ("moves:(a,b) -> (a-2,b-1); (a-1,b-2)", 2),
        ("moves:(a,b) -> (a-1,b); (a,b-1); (a-1,b-1) if a != 5", 2),
        ("moves:(a,b) where a <= 21 && b <= 24 -> (a+1,b); (a,b+1); (a+1,b+1)", 2),
        ("moves:(a,b,c) -> (a-1,b-1,c); (a-1,b,c-1); (a,b-1,c-1)", 3),
        ("moves:n where n >= 1 -> n/2; n/3; n/6", 0),
        ("moves:n where n >= 1 -> n/t if prime(t)", 0),
        ("moves:n where n >= 1 -> n/t if primepower(t)", 0),
        ("moves:n where n >= 1 -> n/t if primepower(t) && t*t < n", 0),
        ("moves:n where n >= 1 -> n/2; n/4; n/3", 0),
    ];
    let mut met = HashSet::new();
    for (game, count) in games {
        for game in [game.to_owned(), format!("misere:{game}")] {
            let mut solver = solver(&game);
            for size in 6..21 {
                let heaps = if count == 0 { vec![size * size * 6] } else { [size, 12, 8][..count].to_vec() };
                let start = solver.game.start(&heaps);
                let Some(tactic) = solver.tactic(&start) else { continue };
                assert!(wins(&mut solver, &start, &tactic), "{game} {start} {tactic:?}");
                met.insert(name(&tactic.trick));
            }
        }
    }
    assert_eq!(met, ["Rounds", "Repeat", "Copy", "Ranks", "Count", "Nim", "GoodTakes"].map(String::from).into());
}

#[test]
fn a_period_of_ranks_is_never_read_from_a_rule_that_changes_later() {
    let repetition = |game: &str| match solver(game).tactic(&Position::of(&[70, 101])).unwrap().trick {
        Trick::Ranks(ranks) => ranks.parts[0].repetition.map(|found| (found.from, found.period, found.reach)),
        other => panic!("{other:?}"),
    };
    assert_eq!(repetition("sub:1,3,4"), Some((0, 7, 4)));
    assert_eq!(repetition("rule:t <= 3 || t == 4 && n == 60"), None);
    assert_eq!(repetition("rule:t <= 2 || t == 60"), None);
}

#[test]
fn a_table_of_good_takes_holds_far_beyond_its_end() {
    let rules =
        ["t <= 5 && t != last", "t <= 4 && t + last != 5", "2 <= t <= 6 && t != last", "t <= 4 && (t + last) % 2 == 1"];
    let mut repeating = 0;
    for game in rules.into_iter().flat_map(|rule| [format!("rule:{rule}"), format!("misere:rule:{rule}")]) {
        let mut solver = solver(&game);
        for start in (300..330).map(|heap| Position::of(&[heap])) {
            let Some(tactic @ Tactic { trick: Trick::GoodTakes(_), .. }) = solver.tactic(&start) else { continue };
            assert!(wins(&mut solver, &start, &tactic), "{game} {start} {tactic:?}");
            repeating += 1;
        }
    }
    assert!(repeating > 100, "{repeating}");
    for rule in ["t <= 5 && (t != last || n == 200)", "(t <= 5 || t == 200) && t != last"] {
        assert!(solver(&format!("rule:{rule}")).tactic(&Position::of(&[300])).is_none(), "{rule}");
    }
}

#[test]
fn lowest_powers_win_exactly_where_their_proof_applies() {
    let applies = |later: &str| {
        let game: Game = format!("rule:first && t < n || !first && ({later})").parse().unwrap();
        is_won_by_lowest_powers(&game.relation().unwrap())
    };
    assert!(["t <= last", "last % t == 0", "t < 2*last"].into_iter().all(applies));
    assert!(!["t <= 2*last", "t < last", "t <= last && t != 64", "t <= last || t == 1000"].into_iter().any(applies));
}

//! Every method and every argument, against the plain search of `oracle`.

mod oracle;

use std::collections::{BTreeMap, BTreeSet};

use oracle::{Random, Rules};

use super::{Finding, Proof, Solved, Task};
use crate::argument::collection::{Argument, Reasoning};
use crate::ask::Typed;
use crate::game::Mover;
use crate::game::collection::{Layout, Start, State, Upshot};
use crate::limits::Limits;

const LIMITS: Limits = Limits { heaps: 10_000, positions: 50_000, steps: 60_000_000 };

fn value(upshot: Upshot) -> i64 {
    match upshot {
        Upshot::Score(score) => score,
        Upshot::Winner(winner) => winner.map_or(0, |own| if own == Mover::First { 1 } else { -1 }),
    }
}

fn task(game: &str, start: &str) -> Task {
    let mut task =
        Task::of(&Typed { game, start, ..Typed::default() }).unwrap().unwrap_or_else(|error| panic!("{game}: {error}"));
    task.frame.tries_all = true;
    task
}

fn entries(rules: &Rules, size: i64) -> Vec<i64> {
    let layout = if rules.notation().contains("bag:") { Layout::Bag } else { Layout::Row };
    rules.start.parse::<Start>().unwrap().entries(layout, Some(size)).unwrap().values()
}

fn name(argument: &Argument) -> String {
    match &argument.reasoning {
        Reasoning::Sum(sum) => format!("Sum {}", sum.cancels),
        other => format!("{other:?}").split('(').next().unwrap().to_owned(),
    }
}

/// `NIMPRESS_GAMES` runs more games than the usual `count`, from another seed.
fn games(count: u64) -> impl Iterator<Item = (Rules, Random)> {
    let more = std::env::var("NIMPRESS_GAMES").ok().map(|own| own.parse::<u64>().unwrap());
    more.map_or(0..count, |more| more..2 * more).map(|seed| {
        let mut random = Random(seed.wrapping_mul(0x9e3779b97f4a7c15));
        (Rules::random(&mut random), random)
    })
}

#[test]
fn searches_and_arguments_agree_with_a_plain_search() {
    let mut met = BTreeMap::<String, usize>::new();
    for (rules, mut random) in games(700) {
        let mut sizes = (1..=2 + random.below(8) as i64).rev().map(|size| entries(&rules, size));
        let Some((start, (expected, options))) = sizes.find_map(|own| Some((own.clone(), rules.solve(own, 4_000)?)))
        else {
            continue;
        };
        let typed = start.iter().map(|&own| crate::game::collection::entry_text(own)).collect::<Vec<_>>().join(",");
        let (game, task) = (rules.notation(), task(&rules.notation(), &typed));
        let place = format!("{game} from {typed}");
        assert_eq!(
            task.game.to_string().parse::<crate::game::Game>().unwrap().collection().as_ref(),
            Some(&task.game),
            "{place}"
        );
        let solved = Solved::of(&task.game, task.state_at(0).unwrap(), 1_000, LIMITS)
            .unwrap_or_else(|error| panic!("{place}: {error}"));
        assert_eq!(value(solved.upshot), expected, "{place}");
        // A circle that changes its length may be read from any entry.
        let form = |values: &[i64]| {
            let turns =
                if task.game.layout == Layout::Circle && !task.game.keeps_its_size() { values.len().max(1) } else { 1 };
            (0..turns).map(|turn| [&values[turn..], &values[..turn]].concat()).min().unwrap()
        };
        let is_lost = !task.game.has_score() && expected == -1;
        let best: BTreeSet<_> =
            options.iter().filter(|own| own.1 == expected && !is_lost).map(|own| form(&own.0)).collect();
        assert_eq!(
            solved.moves.iter().map(|own| form(&own.1.entries.values())).collect::<BTreeSet<_>>(),
            best,
            "{place}"
        );
        let finding = task.finding(LIMITS).unwrap_or_else(|error| panic!("{place}: {error}"));
        assert!(finding.moves.iter().all(|own| best.contains(&form(&own.1.entries.values()))), "{place}");
        for proof in finding.trials.iter().filter_map(|(_, result)| result.as_ref().ok()) {
            let (kind, upshot) = match proof {
                Proof::Argument(argument) => (name(argument), Some(argument.upshot)),
                Proof::Reduction(reduction, _, inner) => {
                    (format!("{:?}", reduction.onto)[..5].to_owned(), inner.upshot())
                }
                Proof::General(_) | Proof::Kept(..) => unreachable!(),
            };
            assert_eq!(upshot.map(value), Some(expected), "{place}: {kind}");
            if let Proof::Argument(argument) = proof
                && let Some(made) = &argument.opening
            {
                let mut umpire = crate::game::collection::Umpire::new(&task.game, crate::limits::Budget::new(LIMITS));
                let next: State = umpire.after(&solved.state, made).unwrap();
                assert!(best.contains(&form(&next.entries.values())), "{place}: the opening of {kind}");
            }
            *met.entry(kind).or_default() += 1;
        }
    }
    let kinds = [
        "Cards", "Count", "Counting", "Digits", "Heaps", "Leads", "Mirror", "Partners", "Pattern", "Places", "Replies",
    ];
    let kinds = kinds.into_iter().chain(["Stealing", "Sum false", "Sum true", "Survivors", "Tuple"]);
    assert_eq!(met.keys().collect::<Vec<_>>(), kinds.collect::<Vec<_>>(), "{met:?}");
}

#[test]
fn what_is_proved_for_all_values_agrees_with_a_plain_search_and_with_large_starts() {
    let mut proved = 0;
    for (rules, _) in games(150) {
        let (game, task) = (rules.notation(), task(&rules.notation(), rules.start));
        let Ok(Finding { known, proof, .. }) = task.finding(LIMITS).as_deref().cloned() else { continue };
        let claimed = |size: i64| {
            known.claims.iter().find(|claim| claim.among.holds(&[size]) == Ok(true)).map(|claim| value(claim.upshot))
        };
        for size in 1..=9 {
            let Some((expected, _)) = rules.solve(entries(&rules, size), 3_000) else { break };
            let seen = known.seen.iter().find(|case| case.0 == [size]).map(|case| value(case.1));
            let claim = claimed(size).filter(|_| known.is_proved());
            assert!(
                [seen, claim].iter().flatten().all(|&own| own == expected),
                "{game} from {} at {size}",
                rules.start
            );
        }
        for size in [131, 132, 133, 134].into_iter().filter(|_| matches!(proof, Some(Proof::General(_)))) {
            let large = self::task(&game, &task.state_at(size).unwrap().entries.to_string());
            let trials = crate::argue::collection::without_search(
                &large.game,
                &large.state_at(0).unwrap(),
                false,
                &mut crate::limits::Budget::new(Limits::default()),
            );
            assert_eq!(
                crate::argue::collection::cheapest(&trials).map(|own| value(own.upshot)),
                claimed(size),
                "{game} at {size}"
            );
        }
        proved += usize::from(known.is_proved());
    }
    assert!(proved >= 25, "{proved}");
}

/// The notations and starts of random games, for the tests of later stages.
pub fn samples(count: u64) -> impl Iterator<Item = (String, String)> {
    games(count).map(|(rules, mut random)| {
        let start = if random.below(4) == 0 {
            rules.start.to_owned()
        } else {
            rules.start.replace('n', &(2 + random.below(9)).to_string())
        };
        (rules.notation(), start)
    })
}

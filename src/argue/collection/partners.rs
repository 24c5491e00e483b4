//! The numbers of a bag in pairs, so that the winner always has an answer.

use std::collections::{BTreeSet, HashMap};

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use super::Found;
use crate::argument::collection::{Argument, Partners, Reasoning, are_regular};
use crate::error::Result;
use crate::game::collection::{Layout, Move, State, Umpire, Upshot};
use crate::game::expr::Word;

/// More pairs without a rule are too many to read.
pub const MOST_LISTED: usize = 50;

/// Neighbours, the two ends against each other, and the two halves side by side.
pub fn regular_pairings(values: &[i64]) -> Vec<Vec<[i64; 2]>> {
    let (count, half) = (values.len(), values.len() / 2);
    let pairing =
        |pair: &dyn Fn(usize) -> [usize; 2]| (0..half).map(|index| pair(index).map(|own| values[own])).collect();
    let all: [Vec<_>; 3] = [
        pairing(&|index| [2 * index, 2 * index + 1]),
        pairing(&|index| [index, count - 1 - index]),
        pairing(&|index| [index, index + half]),
    ];
    all.into_iter().filter(|pairs| count % 2 == 0 && (pairs.len() <= MOST_LISTED || are_regular(pairs))).collect()
}

/// As many of the `suitable` pairs as can be among `values`, none of which is in two.
pub fn matching(values: &[i64], suitable: &BTreeSet<[i64; 2]>) -> Vec<[i64; 2]> {
    let index = |value: i64| values.binary_search(&value).ok().map(|index| index as u32);
    let graph = UnGraph::<(), ()>::from_edges(suitable.iter().filter_map(|pair| index(pair[0]).zip(index(pair[1]))));
    let pairs = maximum_matching(&graph);
    let pairs = pairs.edges().map(|(one, other)| [one.min(other), one.max(other)].map(|own| values[own.index()]));
    pairs.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Whether the player who is not to move at `state` can answer each move with its partners.
pub fn check(umpire: &mut Umpire<'_>, state: &State, pairs: &[[i64; 2]]) -> Result<Option<Partners>> {
    let values = state.entries.values();
    let partner: HashMap<i64, i64> = pairs.iter().flat_map(|&[one, other]| [(one, other), (other, one)]).collect();
    if partner.len() != 2 * pairs.len() || partner.keys().any(|value| values.binary_search(value).is_err()) {
        return Ok(None);
    }
    let reads_last = umpire.game.reads(Word::Last);
    let later = |last: i64| State { last: if reads_last { last } else { -1 }, moves_made: 2, ..state.clone() };
    // All numbers are taken to be there still, but for those of the round before.
    let (mut waiting, mut lasts) = (vec![state.clone()], BTreeSet::new());
    let (mut answered, mut answers) = (std::collections::HashSet::new(), BTreeSet::new());
    while let Some(before) = waiting.pop() {
        let is_gone =
            |pick: &i64| before.moves_made == 2 && (*pick == before.last || partner.get(pick) == Some(&before.last));
        for made in umpire.allowed_moves(&before)? {
            if made.picks.iter().any(is_gone) || !answered.insert((made.clone(), before.moves_made == 0)) {
                continue;
            }
            umpire.remember(&before);
            let removed = [&made.picks[..], &umpire.swept(&made)?].concat();
            let picks: Option<Vec<i64>> = made.picks.iter().map(|pick| partner.get(pick).copied()).collect();
            let Some(picks) = picks.filter(|all| all.iter().all(|own| !removed.contains(own))) else { return Ok(None) };
            umpire.remember(&State {
                mover: state.mover.other(),
                moves_made: 1,
                last: made.last,
                ..State::new(Default::default())
            });
            let mut replies = umpire.moves_picking(&picks)?;
            replies.extend(umpire.moves_picking(&picks.iter().rev().copied().collect::<Vec<_>>())?);
            let mut fitting = None;
            for reply in replies {
                let gone = BTreeSet::from_iter([&removed[..], &picks, &umpire.swept(&reply)?].concat());
                if gone.iter().all(|value| partner.get(value).is_none_or(|other| gone.contains(other))) {
                    fitting = Some(reply);
                    break;
                }
            }
            let Some(reply) = fitting else { return Ok(None) };
            answers.extend(picks);
            waiting.extend(Some(later(reply.last)).filter(|next| lasts.insert(next.last)));
        }
    }
    let is_used = |pair: &&[i64; 2]| !reads_last || pair.iter().any(|own| answers.contains(own));
    let needs_all = partner.len() == values.len();
    let pairs: Vec<[i64; 2]> = pairs.iter().filter(|pair| needs_all || is_used(pair)).copied().collect();
    let singles = values.into_iter().filter(|value| !pairs.as_flattened().contains(value)).collect();
    Ok(Some(Partners { pairs, singles, answers: answers.into_iter().collect() }))
}

/// The pairs of numbers each of which may follow the other.
fn followers(umpire: &mut Umpire<'_>, start: &State) -> Result<BTreeSet<[i64; 2]>> {
    let mut steps = BTreeSet::new();
    for last in start.entries.values() {
        let moves = umpire.allowed_moves(&State { last, moves_made: 2, ..start.clone() })?;
        steps.extend(moves.iter().map(|made| [last, made.last]));
    }
    Ok(steps.iter().filter(|&&[one, other]| one < other && steps.contains(&[other, one])).copied().collect())
}

/// All first moves of a small game, or else those in the middle and at the ends.
fn openings(umpire: &mut Umpire<'_>, start: &State) -> Result<Vec<Move>> {
    let values = start.entries.values();
    let (count, middle) = (values.len(), values.len() / 2);
    umpire.load(start);
    let mut moves = Vec::new();
    for places in [vec![middle], vec![middle - 1, middle], vec![middle, middle - 1], vec![0], vec![count - 1]] {
        moves.extend(umpire.moves_picking(&places.iter().map(|&place| values[place]).collect::<Vec<_>>())?);
    }
    if count <= 2 * MOST_LISTED + 1 {
        moves.extend(umpire.allowed_moves(start)?.into_iter().take(2 * MOST_LISTED + 1));
    }
    Ok(moves)
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let is_chained = game.reads(Word::Last);
    let is_simple = game.clauses.iter().all(|own| own.choices.is_empty() && (!is_chained || own.sweep.is_none()));
    let is_local = game.sight_of_moves().is_local(&[Word::Last, Word::First, Word::Mover]);
    let is_apt = game.layout == Layout::Bag && game.only_removes() && game.last_move_wins() == Some(true);
    if !(is_apt && is_local && is_simple && start.entries.are_distinct() && start.entries.size() >= 2) {
        return Ok(None);
    }
    let may_list = is_chained && start.entries.size() <= 2 * MOST_LISTED + 1;
    let suitable = if may_list { followers(umpire, start)? } else { BTreeSet::new() };
    let mut best: Option<Argument> = None;
    for opening in [None].into_iter().chain(openings(umpire, start)?.into_iter().map(Some)) {
        let state = opening.as_ref().map_or(Ok(start.clone()), |made| umpire.after(start, made))?;
        let values = state.entries.values();
        for pairs in regular_pairings(&values).into_iter().chain(may_list.then(|| matching(&values, &suitable))) {
            let Some(partners) = check(umpire, &state, &pairs)?.filter(|own| !own.pairs.is_empty()) else { continue };
            let upshot = Upshot::won_by(state.mover.other());
            let found = Argument { upshot, opening: opening.clone(), reasoning: Reasoning::Partners(partners) };
            best = best.into_iter().chain([found]).min_by_key(Argument::cost);
        }
        if best.is_some() {
            break;
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::game::collection::Start;
    use crate::limits::{Budget, Limits};

    fn holds(notation: &str, start: &str, pairs: &[[i64; 2]]) -> bool {
        let game = notation.parse::<Game>().unwrap().collection().unwrap();
        let state = State::new(start.parse::<Start>().unwrap().entries(Layout::Bag, None).unwrap());
        check(&mut Umpire::new(&game, Budget::new(Limits::default())), &state, pairs).unwrap().is_some()
    }

    #[test]
    fn a_pairing_with_one_changed_pair_is_rejected() {
        let game = "bag:x -> () if first || gcd(x,last) == 1 && abs(x-last) != 1";
        let pairs = [[1, 6], [2, 5], [3, 10], [4, 9], [7, 12], [8, 11]];
        assert!(holds(game, "1..12", &pairs));
        for index in 0..pairs.len() {
            for other in (1..=13).filter(|&other| other != pairs[index][1]) {
                let mut changed = pairs;
                changed[index][1] = other;
                assert!(!holds(game, "1..12", &changed), "{changed:?}");
            }
        }
        assert!(!holds(game, "1..12", &[[1, 5], [2, 6], [3, 10], [4, 9], [7, 12], [8, 11]]));
        assert!(!holds(game, "1..12", &pairs[1..]));
    }

    #[test]
    fn a_move_that_removes_the_partner_of_its_pick_breaks_a_mirror() {
        let game = "bag:x -> () remove(z: abs(z-x) == 1)";
        assert!(holds(game, "1, 2, 6, 7", &[[1, 7], [2, 6]]));
        assert!(!holds(game, "1..4", &[[1, 4], [2, 3]]));
    }
}

//! Finds an invariant together with a reply to each kind of move.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;
use tiny_sort::stable::sort_by_key;

use super::conditions::{Members, atoms, conjunctions};
use super::{Foothold, Proposals, Survey, found};
use crate::algebra::tidy::comparison;
use crate::argue::check::is_in_case;
use crate::argue::sample::Sample;
use crate::argue::steps::{Steps, at, total};
use crate::argument::{Amounts, Branch, Case, Edge, Inference, Kept, Law, Reasoning, Reply, Rounds, Step, step};
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Term};

/// The most kinds of move, the most conditions that are tried for each foothold, and the most that get their reasons.
const MOST_CASES: usize = 16;
const TRIED: usize = 60;
const FINISHED: usize = 4;
const MOST_BRANCHES: usize = 3;

/// One move of the sample.
#[derive(Clone, Copy)]
struct Played {
    from: usize,
    to: usize,
    amount: i64,
}

/// The moves of one player, by their direction.
type Directions = BTreeMap<Step, Vec<Played>>;

/// A kind of move, with its instances and the replies that come into question.
struct Class {
    case: Case,
    played: Vec<Played>,
    replies: Vec<Reply>,
}

fn directions(survey: &Survey<'_>, turn: Option<i64>) -> Option<Directions> {
    let sample = survey.sample();
    let arena = survey.arena;
    let mut all = Directions::new();
    for (from, to) in sample.small_moves().filter(|&(from, _)| arena.turn(&sample.states[from]) == turn) {
        let mut direction = step(&sample.states[from], arena.shown(&sample.states[to]));
        let amount = direction.iter().fold(0, |common, part| part.gcd(&common)).max(1);
        direction.iter_mut().for_each(|part| *part /= amount);
        all.entry(direction).or_default().push(Played { from, to, amount });
        if all.len() > MOST_CASES {
            return None;
        }
    }
    Some(all)
}

/// The amounts of some moves: each by itself, or else as a whole.
fn amounts(played: &[Played], is_apart: bool) -> Vec<Amounts> {
    const MOST_APART: usize = 8;
    let all: BTreeSet<i64> = played.iter().map(|played| played.amount).collect();
    let (low, high) = (all.first().copied().unwrap_or(1), all.last().copied().unwrap_or(1));
    // An amount that is as large as the sample allows is no end of a range.
    let is_common =
        played.iter().filter(|played| played.amount == high).map(|played| played.from).collect::<BTreeSet<_>>().len()
            * 4
            > played.iter().filter(|played| played.amount == low).count();
    let is_range = all.len() as i64 == high - low + 1 && is_common;
    match all.len() {
        2.. if is_range && !is_apart => vec![Amounts::Range(low, high)],
        ..=MOST_APART if is_common => all.into_iter().map(Amounts::Only).collect(),
        _ if is_range => vec![Amounts::Range(low, high)],
        _ => vec![Amounts::Any],
    }
}

fn classes(own: &Directions, winners: &Directions, is_apart: bool) -> Vec<Class> {
    let offered: Vec<(&Step, Vec<Amounts>, Vec<Amounts>)> =
        winners.iter().map(|(direction, played)| (direction, amounts(played, true), amounts(played, false))).collect();
    let replies = |own: Amounts| {
        let mut replies = Vec::new();
        for (direction, apart, whole) in &offered {
            let mut pairs: Vec<(i64, i64)> = apart
                .iter()
                .filter_map(|amounts| if let Amounts::Only(only) = amounts { Some((0, *only)) } else { None })
                .collect();
            match (own, &whole[..]) {
                (Amounts::Only(only), _) => pairs.insert(0, (0, only)),
                (Amounts::Range(low, high), &[Amounts::Range(least, most)]) => {
                    pairs.extend([(1, 0), (-1, low + most), (-1, high + least)])
                }
                (Amounts::Range(..) | Amounts::Any, _) => pairs.push((1, 0)),
            }
            for (per_amount, fixed) in pairs {
                let reply = Reply { direction: (*direction).clone(), per_amount, fixed };
                replies.extend((!replies.contains(&reply)).then_some(reply));
            }
        }
        replies
    };
    let mut all = Vec::new();
    for (direction, played) in own {
        for amounts in amounts(played, is_apart) {
            let is_own = |played: &&Played| !matches!(amounts, Amounts::Only(only) if only != played.amount);
            let case = Case { direction: direction.clone(), amounts, branches: Vec::new() };
            let mut replies = replies(amounts);
            // The same move and the mirrored one cost a sentence for all cases, so they come first.
            sort_by_key(&mut replies, |reply| (reply.amount() != amounts.form(), reply.direction != *direction));
            all.push(Class { case, played: played.iter().filter(is_own).copied().collect(), replies });
        }
    }
    sort_by_key(&mut all, |class| class.case.direction.iter().filter(|&&part| part != 0).count());
    all
}

/// Plans the replies of one winner.
struct Planner<'a> {
    survey: &'a Survey<'a>,
    sample: &'a Sample,
    edges: &'a [Edge],
    /// The amount t, in the conditions of a branch.
    amount: Term,
}

impl Planner<'_> {
    fn is_legal(&self, played: &Played, reply: &Reply) -> bool {
        let amount = reply.fixed + reply.per_amount * played.amount;
        let step: Step = reply.direction.iter().map(|part| part * amount).collect();
        amount > 0 && self.sample.by_step(played.to, &step).is_some()
    }

    fn meets(&self, played: &Played, condition: &Condition) -> bool {
        condition.holds(&[&self.sample.states[played.from][..], &[played.amount]].concat()) == Ok(true)
    }

    /// The bounds that all of `played` meet, towards those edges which `change` nears and `last` moves towards.
    fn bounds<'p>(
        &self,
        played: impl Iterator<Item = &'p Played> + Clone,
        change: &[Linear],
        last: &[i64],
    ) -> Vec<Condition> {
        let bound = |edge: &Edge| {
            let way = edge.form.at(last).signum() as i64;
            let change = edge.form.substituted(change)?;
            let end = edge.ahead(way)?;
            let sign = if way < 0 { Comparison::AtLeast } else { Comparison::AtMost };
            if !change.is_constant() {
                return Some(comparison(
                    &(edge.form.term() + change.term().substituted(&|_| self.amount.clone())),
                    sign,
                    end,
                ));
            }
            let farthest =
                played.clone().map(|played| way * edge.form.at(&self.sample.states[played.from]) as i64).max()?;
            (change.constant * way > 0).then(|| comparison(&edge.form.term(), sign, way * farthest))
        };
        let (numbers, others) = self.edges.split_at(last.len());
        others.iter().chain(numbers).filter_map(bound).collect()
    }

    /// What the position must meet to have room for the move of `class` and then `reply`.
    fn needs(&self, class: &Class, reply: &Reply) -> Vec<Condition> {
        let round = class.case.round(reply);
        let ends = match class.case.amounts {
            Amounts::Only(only) => vec![only],
            Amounts::Range(low, high) => vec![high, low],
            Amounts::Any => vec![1],
        };
        let mut needs = Vec::new();
        for amount in ends {
            let legal: Vec<&Played> =
                class.played.iter().filter(|played| played.amount == amount && self.is_legal(played, reply)).collect();
            for need in self.bounds(legal.iter().copied(), &round, &reply.direction) {
                let is_known = |known: &Condition| {
                    class.played.iter().all(|played| !self.meets(played, known) || self.meets(played, &need))
                };
                if class.played.iter().any(|played| !self.meets(played, &need)) && !needs.iter().any(is_known) {
                    needs.push(need);
                }
            }
        }
        needs
    }

    /// What the move of `class` itself requires, the weakest first.
    fn requirements(&self, class: &Class, kept: &[Kept]) -> Vec<Condition> {
        let Case { direction, amounts, .. } = &class.case;
        let fixed: Vec<Linear> = direction.iter().map(|&part| Linear::number(part)).collect();
        let exact = self.bounds(class.played.iter(), &fixed, direction);
        let is_lowered = |place: &usize| direction[*place] < 0;
        let weak = (0..direction.len()).filter(is_lowered).map(|place| Term::Variable(place).at_least(1));
        let by_amount: Vec<Linear> = direction.iter().map(|&part| Linear::new(vec![part], 0)).collect();
        let by_amount = if let Amounts::Only(_) = amounts {
            Vec::new()
        } else {
            self.bounds(class.played.iter(), &by_amount, direction)
        };
        let above_the_rest = kept.iter().filter_map(|kept| match kept.law {
            Law::Remainder { rest, .. } => Some(Term::Variable(kept.place()?).at_least(rest + 1)),
            _ => None,
        });
        let all = weak.chain(above_the_rest).chain(exact).chain(by_amount).collect::<indexmap::IndexSet<_>>();
        all.into_iter().filter(|bound| class.played.iter().all(|played| self.meets(played, bound))).collect()
    }

    /// The shortest list of replies that covers `played`. Their inferences have only what follows.
    fn branches(&self, class: &Class, replies: &[&Reply], played: &[Played], most: usize) -> Option<Vec<Branch>> {
        let branch = |reply: &Reply, guard: Option<Condition>, needs: Vec<Condition>| {
            let inference = |follows| Inference { requires: Vec::new(), because: Vec::new(), follows };
            Branch { guard, inferences: needs.into_iter().map(inference).collect(), reply: Some(reply.clone()) }
        };
        if self.survey.arena.game.misere && played.iter().all(|played| self.sample.moves[played.to].is_empty()) {
            let is_first = most == MOST_BRANCHES && self.survey.arena.dimension() == 1;
            let inferences = Vec::from_iter(self.pinned(&Term::Variable(0).at_least(0), played).filter(|_| is_first));
            return Some(vec![Branch { guard: None, inferences, reply: None }]);
        }
        if let Some(reply) = replies.iter().find(|reply| played.iter().all(|played| self.is_legal(played, reply))) {
            return Some(vec![branch(reply, None, self.needs(class, reply))]);
        }
        let lists = replies.iter().filter(|_| most > 1).filter_map(|reply| {
            let (covered, left): (Vec<Played>, Vec<Played>) =
                played.iter().partition(|played| self.is_legal(played, reply));
            let mut needs = (!covered.is_empty()).then(|| self.needs(class, reply))?;
            let decides = |need: &Condition| {
                covered.iter().all(|played| self.meets(played, need))
                    && left.iter().all(|played| !self.meets(played, need))
            };
            let guard = needs.remove(needs.iter().position(decides)?);
            let others: Vec<&Reply> = replies.iter().copied().filter(|other| other != reply).collect();
            let mut later = self.branches(class, &others, &left, most - 1)?;
            later[0].inferences.splice(..0, self.pinned(&guard, &left));
            Some([vec![branch(reply, Some(guard), needs)], later].concat())
        });
        lists.min_by_key(|list| (list.len(), list.iter().map(|branch| branch.inferences.len()).sum::<usize>()))
    }

    /// The value of the number that `guard` bounds, if only one is `left` where it fails.
    fn pinned(&self, guard: &Condition, left: &[Played]) -> Option<Inference> {
        let (&Term::Variable(place), _, Term::Number(_)) = guard.sides()? else { return None };
        let value = |played: &Played| self.sample.states[played.from][place];
        let only = value(left.first()?);
        let follows = Term::Variable(place).equals(only);
        left.iter().all(|played| value(played) == only).then_some(Inference {
            requires: Vec::new(),
            because: Vec::new(),
            follows,
        })
    }

    fn plan(&self, classes: &[Class], kept: Vec<Kept>, members: &Members) -> Option<Rounds> {
        let mut cases = Vec::new();
        for class in classes {
            let keeps = |reply: &&Reply| kept.iter().all(|kept| kept.survives(&class.case.round(reply)));
            let replies: Vec<&Reply> = class.replies.iter().filter(keeps).collect();
            let played: Vec<Played> =
                class.played.iter().filter(|played| members.contains(played.from)).copied().collect();
            if !played.is_empty() {
                cases.push(Case {
                    branches: self.branches(class, &replies, &played, MOST_BRANCHES)?,
                    ..class.case.clone()
                });
            }
        }
        let mut changes = Vec::new();
        for case in &cases {
            let ends = match case.amounts {
                Amounts::Only(only) => [only, only],
                Amounts::Range(low, high) => [low, high],
                Amounts::Any => [1, 1_000],
            };
            for round in case.branches.iter().filter_map(|branch| Some(case.round(branch.reply.as_ref()?))) {
                changes.extend(ends.map(|amount| round.iter().map(|change| change.at(&[amount]) as i64).collect()));
            }
        }
        let measure = self.survey.measure(&changes)?;
        let escapes = self.survey.escapes(members.ids())?;
        (!changes.is_empty()).then_some(Rounds { kept, cases, out_of_reach: None, escapes, measure })
    }

    /// Gives each inference the fewest premises from which the checker draws it.
    fn add_reasons(&self, rounds: &mut Rounds, classes: &[Class], steps: &mut Steps<'_>) -> Option<()> {
        let values = [&steps.before[..], &steps.after[..1]].concat();
        for case in &mut rounds.cases {
            let class = classes
                .iter()
                .find(|class| (&class.case.direction, class.case.amounts) == (&case.direction, case.amounts))?;
            let requirements = self.requirements(class, &rounds.kept);
            let mut denials = vec![case.amounts.condition(&self.amount)];
            for branch in &mut case.branches {
                let mut said = [&denials[..], branch.guard.as_slice()].concat();
                for inference in &mut branch.inferences {
                    inference.follows =
                        sharpened(&inference.follows, &rounds.kept).unwrap_or_else(|| inference.follows.clone());
                    let mut requires = requirements.clone();
                    let mut because = Vec::from_iter(0..rounds.kept.len());
                    let mut suffice = |requires: &[Condition], because: &[usize]| {
                        let premises = said
                            .iter()
                            .chain(requires)
                            .cloned()
                            .chain(because.iter().map(|&index| rounds.kept[index].condition()));
                        steps.implies(&[at(&Condition::all(premises), &values)], at(&inference.follows, &values))
                    };
                    if !suffice(&requires, &because) {
                        return None;
                    }
                    for index in (0..because.len()).rev() {
                        let dropped = because.remove(index);
                        if !suffice(&requires, &because) {
                            because.insert(index, dropped);
                        }
                    }
                    for index in (0..requires.len()).rev() {
                        let dropped = requires.remove(index);
                        if !suffice(&requires, &because) {
                            requires.insert(index, dropped);
                        }
                    }
                    (inference.requires, inference.because) = (requires, because);
                    said.push(inference.follows.clone());
                }
                denials.extend(branch.guard.clone().map(|guard| !guard));
                // What needs no part of the invariant is plain from the move and the guard.
                let is_end = branch.reply.is_none();
                branch.inferences.retain(|inference| !inference.because.is_empty() || is_end);
            }
        }
        Some(())
    }
}

/// Of a move that takes 3, a reader expects to hear that it needs 3, even if 1 is enough for the reasoning.
/// A reason that several cases share keeps its weaker form, since it is told once for all of them.
fn name_true_needs(rounds: &mut Rounds) {
    let all: Vec<Inference> =
        rounds.cases.iter().flat_map(|case| &case.branches).flat_map(|branch| branch.inferences.clone()).collect();
    let is_by_multiples = rounds.kept.iter().all(|kept| kept.place().is_some());
    for Case { direction, amounts, branches } in rounds.cases.iter_mut().filter(|_| !is_by_multiples) {
        let (Amounts::Only(amount), has_guards) = (*amounts, branches.len() > 1) else { continue };
        let inferences = branches.iter_mut().flat_map(|branch| &mut branch.inferences);
        for inference in inferences.filter(|own| has_guards || all.iter().filter(|other| other == own).count() == 1) {
            for (place, &part) in direction.iter().enumerate().filter(|(_, part)| **part < 0) {
                let weak = inference.requires.iter_mut().filter(|bound| **bound == Term::Variable(place).at_least(1));
                weak.for_each(|bound| *bound = Term::Variable(place).at_least(-part * amount));
            }
        }
    }
}

/// A bound on one number, moved on to the nearest value that has the remainder which is `kept`.
fn sharpened(bound: &Condition, kept: &[Kept]) -> Option<Condition> {
    let (number @ &Term::Variable(place), sign, &Term::Number(end)) = bound.sides()? else { return None };
    let (modulus, rest) = kept.iter().find_map(|kept| match kept.law {
        Law::Remainder { modulus, rest } if kept.place() == Some(place) => Some((modulus, rest)),
        _ => None,
    })?;
    match sign {
        Comparison::AtLeast => Some(number.clone().at_least(end + (rest - end).rem_euclid(modulus))),
        Comparison::AtMost => Some(number.clone().at_most(end - (end - rest).rem_euclid(modulus))),
        _ => None,
    }
}

/// Notes the moves that no small position has, if they take more than the foothold holds.
fn rule_out_large_moves(rounds: &mut Rounds, foothold: &[i64], turn: Option<i64>, steps: &mut Steps<'_>) {
    let dimension = steps.after.len();
    let is_other = !Condition::any(rounds.cases.iter().map(|case| is_in_case(case, steps).0));
    let kept = Condition::all(rounds.kept.iter().map(Kept::condition));
    let given = [steps.is_turn_of(turn), steps.is_move(), is_other];
    let taken = total(&steps.before[..dimension]) - total(&steps.after);
    if !steps.implies(&[&given[..], &[kept]].concat(), Condition::never())
        && steps.implies(&given, taken.clone().at_least(1))
    {
        rounds.out_of_reach = steps.least(&given, taken).filter(|&least| least > foothold[..dimension].iter().sum());
    }
}

pub fn rounds(survey: &Survey<'_>) -> Proposals {
    let normal = survey.normal()?;
    let arena = survey.arena;
    let sample = survey.sample();
    let planner = Planner { survey, sample, edges: survey.edges(), amount: Term::Variable(normal.relation.size()) };
    let given = survey.invariant.map(|invariant| Kept::all_of(invariant).ok_or("tried-other-form")).transpose()?;
    let mut steps = Steps::new(normal);
    let mut arguments = Vec::new();
    for footholds in survey.footholds().chunk_by(|a, b| arena.turn(&a.state) == arena.turn(&b.state)) {
        let turn = arena.turn(&footholds[0].state);
        let own = directions(survey, turn).ok_or("tried-many-moves")?;
        let winners = match turn {
            Some(turn) => directions(survey, Some(3 - turn)).ok_or("tried-many-moves")?,
            None => own.clone(),
        };
        let mut cuts = vec![classes(&own, &winners, false), classes(&own, &winners, true)];
        cuts.dedup_by_key(|classes| classes.len());
        cuts.retain(|classes| classes.len() <= MOST_CASES);
        let among = Members::of(sample, |id| arena.turn(&sample.states[id]) == turn);
        let mut plans: Vec<(&Foothold, &[Class], Rounds)> = Vec::new();
        for (foothold, classes) in
            footholds.iter().flat_map(|foothold| cuts.iter().map(move |classes| (foothold, classes)))
        {
            let conditions = match &given {
                Some(kept) => vec![(
                    kept.clone(),
                    kept.iter().fold(among.clone(), |all, kept| all.and(&Members::meeting(sample, kept))),
                )],
                None => conjunctions(sample, &among, promising_atoms(arena.shown(&foothold.state), classes), TRIED),
            };
            let planned = conditions.into_iter().filter_map(|(kept, members)| planner.plan(classes, kept, &members));
            plans.extend(planned.take(FINISHED).map(|rounds| (foothold, &classes[..], rounds)));
        }
        plans.sort_by_cached_key(|(foothold, _, rounds)| {
            survey.argument(foothold, Reasoning::Rounds(rounds.clone())).cost()
        });
        let finished = plans.into_iter().take(4 * FINISHED).filter_map(|(foothold, classes, mut rounds)| {
            rounds.kept.iter_mut().for_each(|kept| kept.avoid_a_negative(&foothold.state));
            planner.add_reasons(&mut rounds, classes, &mut steps)?;
            name_true_needs(&mut rounds);
            rule_out_large_moves(&mut rounds, &foothold.state, turn, &mut steps);
            Some(survey.argument(foothold, Reasoning::Rounds(rounds)))
        });
        arguments.extend(finished.take(FINISHED));
    }
    found(arguments, "tried-no-invariant")
}

/// The conditions on `numbers` that some reply keeps true, after most kinds of move.
fn promising_atoms(numbers: &[i64], classes: &[Class]) -> Vec<Kept> {
    let rounds: Vec<Vec<Vec<Linear>>> =
        classes.iter().map(|class| class.replies.iter().map(|reply| class.case.round(reply)).collect()).collect();
    let changes =
        rounds.iter().flatten().flatten().filter(|change| change.is_constant()).map(|change| change.constant.abs());
    let moduli: BTreeSet<i64> = (2..=8).chain(changes).filter(|&modulus| modulus > 1).collect();
    let mut atoms = atoms(numbers, &Vec::from_iter(moduli));
    atoms.retain(|atom| {
        let broken = rounds.iter().filter(|rounds| !rounds.iter().any(|round| atom.survives(round))).count();
        // Only a number that stays at its edge can rule a kind of move out.
        broken == 0
            || matches!(atom.law, Law::Equal(_)) && atom.place().is_some()
            || 2 * broken < rounds.len() && atom.cost() <= 4
    });
    atoms
}

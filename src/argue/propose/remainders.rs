//! Finds some classes of remainders to which the winner can always return.

use std::collections::{BTreeMap, BTreeSet};

use super::{Foothold, Proposals, Survey, found};
use crate::argue::check::answers_are_legal;
use crate::argue::sample::Sample;
use crate::argue::steps::Steps;
use crate::argument::{Answer, Ceiling, Finish, Reasoning, Remainders, Room, Step, step};
use crate::game::compiled::Linear;
use crate::game::expr::Term;

const MOST_KEPT: usize = 12;
const MOST_ANSWERS: usize = 40;
const MOST_STEPS: usize = 10;
const FINISHED: usize = 3;

type Class = Vec<i64>;
type Keys = Vec<(Linear, i64)>;

fn all_keys(dimension: usize, largest_modulus: i64) -> Vec<Keys> {
    let each = |moduli: &[i64]| (0..).map(Linear::variable).zip(moduli.iter().copied()).collect::<Keys>();
    let single = |form: Linear| (2..=largest_modulus).map(move |modulus| vec![(form.clone(), modulus)]);
    let mut all: Vec<Keys> = (0..dimension).map(Linear::variable).flat_map(single).collect();
    if dimension > 1 {
        all.extend(single(Linear::new(vec![1; dimension], 0)));
        all.extend(
            (2..=[6, 4, 3].get(dimension - 2).copied().unwrap_or(2)).map(|modulus| each(&vec![modulus; dimension])),
        );
    }
    if (3..=4).contains(&dimension) {
        let places =
            (0..dimension).flat_map(|second| (0..second).map(move |first| [first, second].map(Linear::variable)));
        let moduli = || (2..=4).flat_map(|a| (2..=4).map(move |b| [a, b]));
        all.extend(places.flat_map(|pair| moduli().map(move |moduli| pair.clone().into_iter().zip(moduli).collect())));
    }
    if dimension == 2 {
        all.extend(single(Linear::new(vec![1, -1], 0)));
        all.extend(
            (2..=6).flat_map(|a| (2..=6).filter(move |&b| b != a).map(move |b| [a, b])).map(|moduli| each(&moduli)),
        );
    }
    all
}

/// The ways in which a game on one number may end outside the pattern.
fn finishes(survey: &Survey<'_>, winner: Option<i64>) -> Vec<Finish> {
    let sample = survey.sample();
    let arena = survey.arena;
    let own: BTreeMap<i64, usize> = (0..sample.small)
        .filter(|&id| arena.turn(&sample.states[id]) == winner)
        .map(|id| (sample.states[id][0], id))
        .collect();
    let is_over = |id: usize| sample.moves[id].is_empty();
    if arena.game.misere {
        let below = own.iter().take_while(|(_, id)| is_over(**id)).last().map(|(&number, _)| Finish::Below(number));
        return below
            .into_iter()
            .chain(
                own.iter().rev().take_while(|(_, id)| is_over(**id)).last().map(|(&number, _)| Finish::Above(number)),
            )
            .collect();
    }
    let live = || own.iter().rev().skip_while(|(_, id)| is_over(**id));
    let Some((&high, &last)) = live().next() else { return Vec::new() };
    let leaps = sample.options(last).map(|to| sample.states[to][0]).filter(|&to| to > high).flat_map(|to| {
        [Some(Linear::new(vec![1], to - high)), (high > 0 && to % high == 0).then(|| Linear::new(vec![to / high], 0))]
    });
    let finish = |target: Linear| {
        let ends = |(number, id): &(&i64, &usize)| {
            sample.by_step(**id, &[target.at(&[**number]) as i64 - **number]).is_some_and(is_over)
        };
        Some((*live().take_while(ends).last()?.0, target))
    };
    Vec::from_iter(leaps.flatten().filter_map(finish).min().map(|(low, target)| Finish::Leap { low, high, target }))
}

/// The small states, sorted by one list of keys.
struct Sorting<'a> {
    survey: &'a Survey<'a>,
    sample: &'a Sample,
    keys: &'a Keys,
    finish: Option<&'a Finish>,
    /// The classes in which the loser is to move and always loses, with their states.
    lost: BTreeMap<Class, Vec<usize>>,
}

impl Sorting<'_> {
    fn class(&self, numbers: &[i64]) -> Class {
        self.keys.iter().map(|(form, modulus)| form.at(numbers).rem_euclid(i128::from(*modulus)) as i64).collect()
    }

    fn is_finished(&self, id: usize) -> bool {
        let number = self.sample.states[id][0];
        self.finish.is_some_and(|finish| match *finish {
            Finish::Leap { low, .. } | Finish::Above(low) => number >= low,
            Finish::Below(high) => number <= high,
        })
    }

    fn is_within(&self, id: usize) -> bool {
        !matches!(self.finish, Some(Finish::Leap { .. })) || !self.is_finished(id)
    }

    fn sort(&mut self, turn: Option<i64>) {
        let (mut classes, states) =
            (rustc_hash::FxHashMap::<Class, Option<Vec<usize>>>::default(), &self.sample.states);
        for id in (0..self.sample.small).filter(|&id| self.survey.arena.turn(&states[id]) == turn && self.is_within(id))
        {
            let members = classes.entry(self.class(&states[id])).or_insert_with(|| Some(Vec::new()));
            match (members, self.sample.is_lost(id)) {
                (Some(members), true) => members.push(id),
                (members, _) => *members = None,
            }
        }
        // A class that play meets only once is no pattern, and one at which play always ends is never left.
        let is_pattern =
            |members: &Vec<usize>| members.len() > 2 && members.iter().any(|&id| !self.sample.moves[id].is_empty());
        self.lost =
            classes.into_iter().filter_map(|(class, members)| Some((class, members.filter(is_pattern)?))).collect();
    }

    /// The states that need an answer when the winner leaves the classes `kept`.
    fn arising(&self, kept: &[Class]) -> BTreeMap<Class, BTreeSet<usize>> {
        let mut arising = BTreeMap::<Class, BTreeSet<usize>>::new();
        let reached: BTreeSet<usize> =
            kept.iter().flat_map(|class| &self.lost[class]).flat_map(|&id| self.sample.options(id)).collect();
        for id in reached.into_iter().filter(|&id| !self.is_finished(id)) {
            arising.entry(self.class(&self.sample.states[id])).or_default().insert(id);
        }
        arising
    }

    /// The steps that lead from all of `states` into a lost class.
    fn answers(&self, class: &Class, states: &BTreeSet<usize>) -> Vec<Answer> {
        let sample = self.sample;
        let Some(&first) = states.iter().min_by_key(|&&id| sample.moves[id].len()) else { return Vec::new() };
        let answer = |to: usize| {
            let step = step(&sample.states[first], self.survey.arena.shown(&sample.states[to]));
            let lands = self.class(&sample.states[to]);
            let works = |&id: &usize| sample.by_step(id, &step).is_some_and(|to| self.is_within(to));
            (self.lost.contains_key(&lands) && states.iter().all(works)).then(|| Answer {
                class: class.clone(),
                step,
                lands,
            })
        };
        sample.options(first).filter_map(answer).collect()
    }

    /// The fewest classes, from `first` on, that the winner can keep to, and the answers.
    fn close(&self, first: Class) -> Option<(Vec<Class>, Vec<Answer>)> {
        if !self.lost.contains_key(&first) {
            return None;
        }
        let mut kept = vec![first];
        while kept.len() <= MOST_KEPT {
            let arising = Some(self.arising(&kept)).filter(|arising| {
                (1..=MOST_ANSWERS).contains(&arising.len()) && arising.values().all(|states| states.len() > 1)
            })?;
            let mut options: Vec<Vec<Answer>> =
                arising.iter().map(|(class, states)| self.answers(class, states)).collect();
            let open: Vec<&Vec<Answer>> =
                options.iter().filter(|answers| answers.iter().all(|answer| !kept.contains(&answer.lands))).collect();
            let Some(hardest) = open.iter().min_by_key(|answers| answers.len()) else {
                options.iter_mut().for_each(|answers| answers.retain(|answer| kept.contains(&answer.lands)));
                kept.sort();
                return Some((kept, fewest_steps(&options)));
            };
            let served = |class: &&Class| {
                open.iter().filter(|answers| answers.iter().any(|answer| answer.lands == **class)).count()
            };
            kept.push(hardest.iter().map(|answer| &answer.lands).max_by_key(served)?.clone());
        }
        None
    }

    fn remainders(&self, first: Class, turn: Option<i64>) -> Option<Remainders> {
        let (kept, answers) = self.close(first)?;
        let sample = self.sample;
        let survey = self.survey;
        let steps = survey.sample().steps(survey.arena, turn, MOST_STEPS).unwrap_or_default();
        let moves = |class: &Class| {
            self.lost[class].iter().flat_map(|&from| sample.options(from).map(move |to| (from, to))).collect::<Vec<_>>()
        };
        let reached = |class: &Class| {
            Vec::from_iter(moves(class).iter().map(|&(_, to)| self.class(&sample.states[to])).collect::<BTreeSet<_>>())
        };
        let changes: BTreeSet<Step> = kept
            .iter()
            .flat_map(moves)
            .map(|(from, to)| step(&sample.states[from], survey.arena.shown(&sample.states[to])))
            .collect();
        let amounts: BTreeSet<i64> = changes.iter().map(|change| change[0].abs() % self.keys[0].1).collect();
        let is_one_way = survey.arena.dimension() == 1
            && changes.iter().map(|change| change[0].signum()).collect::<BTreeSet<_>>().len() == 1;
        let changes: Vec<Step> = changes.into_iter().chain(answers.iter().map(|answer| answer.step.clone())).collect();
        Some(Remainders {
            keys: self.keys.clone(),
            steps,
            amounts: if is_one_way { amounts.into_iter().collect() } else { Vec::new() },
            lemmas: Default::default(),
            finish: self.finish.cloned(),
            answers,
            room: Room::Edge(Vec::new()),
            ceiling: None,
            escapes: survey.escapes(kept.iter().flat_map(|class| self.lost[class].iter().copied()))?,
            measure: survey.measure(&changes)?,
            kept: kept.iter().map(|class| (class.clone(), reached(class))).collect(),
        })
    }

    /// Says why the answers stay in the game: by the remainders alone, or else by the fewest bounds.
    fn add_room(&self, remainders: &mut Remainders, turn: Option<i64>, steps: &mut Steps<'_>) {
        let mut edges = self.survey.edges()[..self.survey.arena.dimension()].to_vec();
        match self.finish {
            Some(Finish::Below(end)) => edges[0].least = Some(end + 1),
            Some(Finish::Above(end)) => edges[0].most = Some(end - 1),
            Some(Finish::Leap { .. }) | None => {}
        }
        remainders.room = Room::Edge(edges.clone());
        // For a single answer, a bound is the plainer reason.
        let is_needed =
            remainders.answers.len() > 1 || edges.len() > 1 || edges[0].ahead(remainders.answers[0].step[0]) == Some(0);
        if is_needed
            && !matches!(self.finish, Some(Finish::Leap { .. }))
            && answers_are_legal(remainders, turn, steps).is_ok()
        {
            return;
        }
        let kept: Vec<Class> = remainders.kept.iter().map(|(class, _)| class.clone()).collect();
        let arising: Vec<usize> = self.arising(&kept).into_values().flatten().collect();
        let mut bounds = Vec::new();
        for (place, edge) in edges.iter().enumerate() {
            let values = arising.iter().map(|&id| self.sample.states[id][place]);
            let goes = |way: i64| remainders.answers.iter().any(|answer| answer.step[place] * way > 0);
            bounds.extend(values.clone().min().filter(|_| goes(-1)).map(|least| Term::Variable(place).at_least(least)));
            bounds.extend(
                edge.most.and(values.max()).filter(|_| goes(1)).map(|most| Term::Variable(place).at_most(most)),
            );
        }
        if edges.len() == 1 && self.finish.is_none() && remainders.measure.limit.is_some() {
            let live = kept.iter().flat_map(|class| &self.lost[class]).filter(|&&id| !self.sample.moves[id].is_empty());
            let from = live.map(|&id| self.sample.states[id][0]).max();
            let to = arising.iter().map(|&id| self.sample.states[id][0]).max();
            let reach = from.zip(remainders.steps.iter().map(|step| step[0]).max()).map(|(from, step)| from + step);
            remainders.ceiling =
                if reach.is_some() && reach <= to { from.map(Ceiling::From) } else { edges[0].most.map(Ceiling::To) };
        }
        for index in (0..bounds.len()).rev().filter(|_| edges.len() > 1) {
            let dropped = bounds.remove(index);
            remainders.room = Room::Bounds(bounds.clone());
            if answers_are_legal(remainders, turn, steps).is_err() {
                bounds.insert(index, dropped);
            }
        }
        remainders.room = Room::Bounds(bounds);
    }
}

/// One answer from each list, with as few different steps as a greedy choice finds.
fn fewest_steps(options: &[Vec<Answer>]) -> Vec<Answer> {
    let mut chosen: Vec<Option<Answer>> = vec![None; options.len()];
    loop {
        let open = || options.iter().zip(&chosen).filter(|(_, chosen)| chosen.is_none()).map(|(answers, _)| answers);
        let merit = |step: &&Step| {
            let served = open().filter(|answers| answers.iter().any(|answer| answer.step == **step)).count();
            (served, -step.iter().map(|part| part.abs()).sum::<i64>())
        };
        let Some(step) = open().flatten().map(|answer| &answer.step).max_by_key(merit).cloned() else {
            return chosen.into_iter().flatten().collect();
        };
        for (answers, chosen) in options.iter().zip(&mut chosen).filter(|(_, chosen)| chosen.is_none()) {
            *chosen = answers.iter().find(|answer| answer.step == step).cloned();
        }
    }
}

pub fn remainders(survey: &Survey<'_>) -> Proposals {
    let normal = survey.normal()?;
    let arena = survey.arena;
    let sample = survey.sample();
    let all_keys = all_keys(arena.dimension(), if arena.dimension() == 1 { 48 } else { 8 });
    let mut steps = Steps::new(normal);
    let mut arguments = Vec::new();
    for footholds in survey.footholds().chunk_by(|a, b| arena.turn(&a.state) == arena.turn(&b.state)) {
        let turn = arena.turn(&footholds[0].state);
        let finishes = if arena.dimension() == 1 { finishes(survey, turn.map(|turn| 3 - turn)) } else { Vec::new() };
        let mut plans: Vec<(Sorting<'_>, &Foothold, Remainders)> = Vec::new();
        for (keys, finish) in all_keys
            .iter()
            .flat_map(|keys| [None].into_iter().chain(finishes.iter().map(Some)).map(move |finish| (keys, finish)))
        {
            let mut sorting = Sorting { survey, sample, keys, finish, lost: BTreeMap::new() };
            sorting.sort(turn);
            if let Some(invariant) = survey.invariant {
                sorting
                    .lost
                    .retain(|_, members| members.iter().all(|&id| invariant.holds(&sample.states[id]) == Ok(true)));
            }
            let plan = footholds
                .iter()
                .find_map(|foothold| Some((foothold, sorting.remainders(sorting.class(&foothold.state), turn)?)));
            plans.extend(plan.map(|(foothold, remainders)| (sorting, foothold, remainders)));
            if plans.len() >= 2 * FINISHED {
                break;
            }
        }
        plans.sort_by_cached_key(|(_, foothold, plan)| {
            survey.argument(foothold, Reasoning::Remainders(plan.clone())).cost()
        });
        for (sorting, foothold, mut plan) in plans.into_iter().take(FINISHED) {
            sorting.add_room(&mut plan, turn, &mut steps);
            arguments.push(survey.argument(foothold, Reasoning::Remainders(plan)));
        }
    }
    found(arguments, "tried-no-invariant")
}

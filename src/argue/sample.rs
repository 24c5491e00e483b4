//! Solved positions with their moves. Proposers read these, and never the notation.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tiny_sort::stable::sort_by_key;

use super::arena::{Arena, budget};
use crate::argument::{State, Step, step};
use crate::game::Relation;
use crate::game::compiled::Linear;

/// The most states and moves among which patterns are sought, and the most of the game from the start.
const SMALL: (usize, usize) = (6_000, 400_000);
const WHOLE: (usize, usize) = (30_000, 700_000);

/// No move leads out of it.
#[derive(Default)]
pub struct Sample {
    pub states: IndexSet<State, FxBuildHasher>,
    pub moves: Vec<Vec<u32>>,
    /// `None` where play can go round in a circle.
    is_lost: Vec<Option<bool>>,
    /// The first so many states show the pattern, and no move leaves them either.
    pub small: usize,
    move_count: usize,
}

/// The states of a box at 0, or below `corner`, from there outwards.
fn seeds(arena: &Arena, relation: &Relation, corner: Option<i64>) -> Vec<State> {
    let dimension = relation.dimension();
    let side = match dimension {
        1 => (relation.largest_number().saturating_mul(4)).clamp(150, 1_500) as i64,
        _ => [25, 11, 7, 4].get(dimension - 2).copied().unwrap_or(3),
    };
    let mut all = vec![State::new()];
    for _ in 0..dimension {
        all = all
            .iter()
            .flat_map(|before| (0..side).map(move |number| [before.as_slice(), &[number]].concat()))
            .collect();
    }
    sort_by_key(&mut all, |offsets| offsets.iter().copied().max());
    let start = arena.state(&arena.start);
    let turns = arena.sides();
    let with_memory = |offsets: &State, turn: Option<i64>| {
        let numbers = offsets.iter().map(|offset| corner.map_or(*offset, |corner| corner - offset));
        let memory = &start[dimension..start.len() - usize::from(turn.is_some())];
        numbers.chain(memory.iter().copied()).chain(turn).collect::<State>()
    };
    let states = all.iter().flat_map(|offsets| turns.iter().map(|&turn| with_memory(offsets, turn)));
    states.filter(|state| state.iter().all(|&number| number >= 0) && relation.domain.holds(state) == Ok(true)).collect()
}

impl Sample {
    pub fn of(arena: &Arena) -> Self {
        let mut sample = Self::default();
        if let Some(relation) = &arena.relation {
            let goal = i64::try_from(relation.largest_number()).ok();
            // A game that counts up ends at a number of its rules, which may be far from 0.
            if !sample.add_all(arena, seeds(arena, relation, None)) && !arena.game.shrinks() {
                sample.add_all(arena, seeds(arena, relation, goal));
            }
        }
        sample.small = sample.states.len();
        sample.add(arena, arena.state(&arena.start), WHOLE);
        if sample.states.len() <= SMALL.0 && sample.move_count <= SMALL.1 {
            sample.small = sample.states.len();
        }
        sample.solve(arena);
        sample
    }

    /// Whether the sample now shows enough.
    fn add_all(&mut self, arena: &Arena, seeds: Vec<State>) -> bool {
        let mut failures = 0;
        for seed in seeds {
            failures += usize::from(!self.add(arena, seed, SMALL));
            if failures > 2 {
                break;
            }
        }
        self.states.len() > 20
    }

    /// Adds all that play reaches from `seed`, or else nothing.
    fn add(&mut self, arena: &Arena, seed: State, (most_states, most_moves): (usize, usize)) -> bool {
        let known = self.states.len();
        let mut count = self.move_count;
        let mut budget = budget(120_000_000);
        self.states.insert(seed);
        while let Some(state) = self.states.get_index(self.moves.len()).cloned() {
            let mut reached = Vec::new();
            let is_whole = arena.each_move(&state, &mut budget, |to| {
                reached
                        .push(self.states.get_index_of(to).unwrap_or_else(|| self.states.insert_full(to.to_vec()).0)
                            as u32);
                self.states.len() <= most_states && count + reached.len() <= most_moves
            });
            if is_whole.is_none() {
                self.states.truncate(known);
                self.moves.truncate(known);
                return false;
            }
            count += reached.len();
            reached.sort_unstable();
            reached.dedup();
            self.moves.push(reached);
        }
        self.move_count = count;
        true
    }

    /// Works backwards from the ends.
    fn solve(&mut self, arena: &Arena) {
        let mut sources = vec![Vec::new(); self.moves.len()];
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().for_each(|&to| sources[to as usize].push(from as u32));
        }
        let mut open: Vec<usize> = self.moves.iter().map(Vec::len).collect();
        let mut settled: Vec<usize> = (0..open.len()).filter(|&id| open[id] == 0).collect();
        self.is_lost = (0..open.len()).map(|id| (open[id] == 0).then(|| !arena.stuck_wins(&self.states[id]))).collect();
        while let Some(id) = settled.pop() {
            let wins = self.is_lost(id);
            for from in sources[id].iter().map(|&from| from as usize) {
                open[from] -= 1;
                if self.is_lost[from].is_none() && (wins || open[from] == 0) {
                    self.is_lost[from] = Some(!wins);
                    settled.push(from);
                }
            }
        }
    }

    pub fn is_lost(&self, id: usize) -> bool {
        self.is_lost[id] == Some(true)
    }

    pub fn id(&self, state: &[i64]) -> Option<usize> {
        self.states.get_index_of(state)
    }

    pub fn options(&self, id: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.moves[id].iter().map(|&to| to as usize)
    }

    /// Where the move that adds `step` leads, if it is legal.
    pub fn by_step(&self, id: usize, step: &[i64]) -> Option<usize> {
        let from = &self.states[id];
        self.options(id)
            .find(|&to| step.iter().zip(from).zip(&self.states[to]).all(|((step, old), new)| old + step == *new))
    }

    /// The states that play reaches from `id`, each after all that it leads to, unless play can go round in a circle.
    pub fn reached(&self, id: usize) -> Option<Vec<usize>> {
        let mut order = Vec::new();
        let mut is_done = vec![None; self.moves.len()];
        let mut line = vec![(id, 0)];
        is_done[id] = Some(false);
        while let Some((id, next)) = line.pop() {
            let Some(to) = self.moves[id].get(next).map(|&to| to as usize) else {
                is_done[id] = Some(true);
                order.push(id);
                continue;
            };
            line.push((id, next + 1));
            match is_done[to] {
                None => {
                    is_done[to] = Some(false);
                    line.push((to, 0));
                }
                Some(false) => return None,
                Some(true) => {}
            }
        }
        Some(order)
    }

    /// The moves among the small states, but for those that change nothing.
    pub fn small_moves(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<'_> {
        (0..self.small).flat_map(|from| self.options(from).filter(move |&to| to != from).map(move |to| (from, to)))
    }

    /// What the moves of the player whose `turn` it is add, from the shortest on, unless there are more than `most` kinds.
    pub fn steps(&self, arena: &Arena, turn: Option<i64>, most: usize) -> Option<Vec<Step>> {
        let mut steps = IndexSet::<Step, FxBuildHasher>::default();
        for (from, to) in self.small_moves().filter(|&(from, _)| arena.turn(&self.states[from]) == turn) {
            steps.insert(step(&self.states[from], arena.shown(&self.states[to])));
            if steps.len() > most {
                return None;
            }
        }
        let mut steps: Vec<Step> = steps.into_iter().collect();
        sort_by_key(&mut steps, |step| (step.iter().map(|part| part.abs()).sum::<i64>(), step.clone()));
        Some(steps)
    }
}

/// Sums with factors from 0 to 4, the simplest first.
pub fn weighted_sums(dimension: usize) -> Vec<Linear> {
    let places = dimension.min(4) as u32;
    let mut all: Vec<Vec<i64>> =
        (1..5_i64.pow(places)).map(|code| (0..places).map(|place| code / 5_i64.pow(place) % 5).collect()).collect();
    sort_by_key(&mut all, |factors| factors.iter().sum::<i64>());
    [vec![1; dimension]].into_iter().chain(all).map(|factors| Linear::new(factors, 0)).collect()
}

//! Search backwards from the endings, for a game that can go round.

use std::collections::VecDeque;

use indexmap::IndexSet;

use super::{Key, Search, admit};
use crate::error::{Error, Result, shortened};
use crate::game::Mover;
use crate::game::collection::{State, Upshot};
use crate::lang::message;

#[derive(Default)]
struct Graph {
    nodes: IndexSet<(Key, Mover)>,
    ends: Vec<Option<Upshot>>,
    move_counts: Vec<u32>,
    /// For each node, those with a move to it.
    sources: Vec<Vec<u32>>,
}

impl Graph {
    /// In how many moves `player` can force one of the `goals`, from each node that allows it.
    fn distances(&self, player: Mover, goals: &[Upshot]) -> Vec<Option<u32>> {
        let is_goal = |end: &Option<Upshot>| end.is_some_and(|end| goals.contains(&end));
        let mut distances: Vec<Option<u32>> = self.ends.iter().map(|end| is_goal(end).then_some(0)).collect();
        let mut escapes = self.move_counts.clone();
        let mut queue: VecDeque<usize> = (0..distances.len()).filter(|&node| distances[node].is_some()).collect();
        while let Some(node) = queue.pop_front() {
            for source in self.sources[node].iter().map(|&source| source as usize) {
                escapes[source] -= 1;
                if distances[source].is_none() && (self.nodes[source].1 == player || escapes[source] == 0) {
                    distances[source] = distances[node].map(|distance| distance + 1);
                    queue.push_back(source);
                }
            }
        }
        distances
    }
}

impl Search<'_> {
    fn graph(&mut self, start: &State) -> Result<Graph> {
        let mut graph = Graph { sources: vec![Vec::new()], ..Graph::default() };
        graph.nodes.insert((self.key(start)?, start.mover));
        let (mut queue, mut bytes) = (VecDeque::from([start.clone()]), 0);
        while let Some(state) = queue.pop_front() {
            let options = self.umpire.options(&state)?;
            let source = graph.ends.len() as u32;
            graph.ends.push(options.as_ref().err().copied());
            graph.move_counts.push(options.as_ref().map_or(0, Vec::len) as u32);
            for made in options.unwrap_or_default() {
                let next = self.umpire.after(&state, &made)?;
                let key = self.key(&next)?;
                let new_bytes = 2 * key.bytes() + 100 + 16 * next.entries.runs().len();
                let (target, is_new) = graph.nodes.insert_full((key, next.mover));
                if is_new {
                    graph.sources.push(Vec::new());
                    queue.push_back(next);
                }
                graph.sources[target].push(source);
                bytes += if is_new { new_bytes } else { 8 };
                self.umpire.budget.spend(100)?;
                admit(bytes, &self.umpire.budget)?;
            }
        }
        Ok(graph)
    }

    pub(super) fn with_circles(&mut self, start: &State) -> Result<(Upshot, u32)> {
        let game = self.umpire.game;
        if game.has_score() {
            let position = shortened(&start.entries.to_string());
            let error = Error::circle(message!("error-entries-go-round", position = position));
            return Err(error.hint(message!("fix-forbid-circle")));
        }
        let key = (self.key(start)?, start.mover);
        if let Some(known) = self.round.get_or_insert_default().get(&key) {
            return Ok(*known);
        }
        self.worths = Default::default();
        let graph = self.graph(start)?;
        let endless = game.endings.endless.and_then(|award| award.winner(Mover::First));
        let mut values = vec![(Upshot::Winner(endless), 0); graph.nodes.len()];
        for player in [Mover::First, Mover::Second].into_iter().filter(|&player| Some(player) != endless) {
            // Whoever would lose an endless game is glad of a draw.
            let goals = [Upshot::won_by(player), Upshot::Winner(None)];
            for count in (1..=1 + usize::from(endless.is_some())).rev() {
                for (value, distance) in values.iter_mut().zip(graph.distances(player, &goals[..count])) {
                    *value = distance.map_or(*value, |distance| (goals[count - 1], distance));
                }
            }
        }
        let own = values[0];
        self.round.get_or_insert_default().extend(graph.nodes.into_iter().zip(values));
        Ok(own)
    }
}

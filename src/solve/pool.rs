//! Hands out solvers, so that a build solves each game once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::Solver;
use crate::error::{Result, shortened};
use crate::game::Game;
use crate::limits::{Budget, Limits};
use crate::progress::Progress;

#[derive(Debug)]
pub struct Solvers {
    pub limits: Limits,
    capacity: usize,
    kept: Mutex<HashMap<Game, Arc<Mutex<Solver>>>>,
}

impl Solvers {
    /// Keeps the solvers of the first few hundred games; a longer sweep would fill the memory.
    pub fn keeping(limits: Limits) -> Self {
        Self { limits, capacity: 500, kept: Mutex::default() }
    }

    /// For a command that asks about each game once.
    pub fn forgetful(limits: Limits) -> Self {
        Self { capacity: 0, ..Self::keeping(limits) }
    }

    /// Puts one question to the solver of `game`, with a fresh budget. An error names the game.
    pub fn ask<T>(&self, game: &Game, question: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
        let shared = self.solver(game);
        let mut solver = shared.lock().unwrap_or_else(PoisonError::into_inner);
        solver.budget = Budget::new(self.limits);
        question(&mut solver).map_err(|error| match error.is_closed_pipe() {
            true => error,
            false => error.context(format_args!("`{}`", shortened(&game.to_string()))),
        })
    }

    /// Puts the same question to many games in parallel. Answers and errors come in their order.
    pub fn ask_each<T: Send>(
        &self,
        games: &[Game],
        question: impl Fn(&mut Solver) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        in_parallel(games, "games", |game| self.ask(game, &question))
    }

    fn solver(&self, game: &Game) -> Arc<Mutex<Solver>> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solver) = kept.get(game) {
            return Arc::clone(solver);
        }
        let solver = Arc::new(Mutex::new(Solver::new(game, self.limits)));
        if kept.len() < self.capacity {
            kept.insert(game.clone(), Arc::clone(&solver));
        }
        solver
    }
}

/// Does `work` on all cores, with a progress bar that counts `unit`.
///
/// The error is that of the first item that fails, and no later item is begun after it.
pub fn in_parallel<I: Sync, T: Send>(
    items: &[I],
    unit: &'static str,
    work: impl Fn(&I) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    if let [only] = items {
        return Ok(vec![work(only)?]);
    }
    let progress = Progress::new(items.len() as u64, unit);
    let first_failure = AtomicUsize::new(usize::MAX);
    // The bridge hands out one item at a time, in order, which balances very uneven work.
    let mut answers: Vec<(usize, Result<T>)> = items
        .iter()
        .enumerate()
        .take_while(|(index, _)| *index < first_failure.load(Relaxed))
        .par_bridge()
        .map(|(index, item)| {
            let answer = work(item);
            if answer.is_err() {
                first_failure.fetch_min(index, Relaxed);
            }
            progress.advance();
            (index, answer)
        })
        .collect();
    answers.sort_unstable_by_key(|(index, _)| *index);
    answers.into_iter().map(|(_, answer)| answer).collect()
}

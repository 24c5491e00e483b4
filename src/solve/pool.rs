//! Hands out solvers, so that a document solves each game once.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Solver;
use crate::error::{Result, shortened};
use crate::game::Game;
use crate::limits::{self, Budget, Limits};
use crate::progress::Progress;

/// What a solver has computed makes its next question cheaper. So that no result depends on the
/// order of threads, one pool serves one document, and a sweep does not use what is kept.
#[derive(Debug)]
pub struct Solvers {
    pub limits: Limits,
    /// With the one asked last at the end.
    kept: Mutex<IndexMap<Game, Solver>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Solvers {
    pub fn new(limits: Limits) -> Self {
        Self { limits, kept: Mutex::default() }
    }

    /// Puts one question to the solver of `game`, with a fresh budget. An error names the game.
    pub fn ask<T>(&self, game: &Game, question: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
        const MOST_KEPT: usize = 100;
        let mut solver = {
            let mut kept = locked(&self.kept);
            let found = kept.shift_remove(game);
            while kept.len() >= MOST_KEPT || kept.values().map(Solver::bytes).sum::<usize>() > limits::KEPT_BYTES {
                kept.shift_remove_index(0);
            }
            found.unwrap_or_else(|| Solver::new(game, self.limits))
        };
        let answer = self.put(&mut solver, question);
        locked(&self.kept).insert(game.clone(), solver);
        answer
    }

    /// Puts the same question to many games in parallel. Answers and errors come in their order.
    pub fn ask_each<T: Send>(
        &self,
        games: &[Game],
        question: impl Fn(&mut Solver) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        if let [game] = games {
            return Ok(vec![self.ask(game, question)?]);
        }
        // However many cores there are, only two threads solve large games: an allocator keeps what each has freed.
        static LARGE: LazyLock<Option<ThreadPool>> =
            LazyLock::new(|| ThreadPoolBuilder::new().num_threads(rayon::current_num_threads().min(2)).build().ok());
        in_parallel(games, "games", |game| {
            let mut solver = Solver::new(game, self.limits);
            match solver.may_grow_large().then(|| LARGE.as_ref()).flatten() {
                Some(pool) => pool.install(|| self.put(&mut { solver }, &question)),
                None => self.put(&mut solver, &question),
            }
        })
    }

    fn put<T>(&self, solver: &mut Solver, question: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
        solver.budget = Budget::new(self.limits);
        question(solver).map_err(|error| match error.is_closed_pipe() {
            true => error,
            false => error.while_solving().context(format_args!("`{}`", shortened(&solver.game.to_string()))),
        })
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

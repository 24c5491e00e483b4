//! Hands out solvers, so that a document solves each game once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Solver;
use super::threads::{as_large_work, in_parallel};
use crate::error::{Result, shortened};
use crate::game::Game;
use crate::lang::Message;
use crate::limits::{self, Budget, Limits};
use indexmap::IndexMap;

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
        in_parallel(games, "games", |game| {
            let mut solver = Solver::new(game, self.limits);
            match solver.may_grow_large() {
                true => as_large_work(|| self.put(&mut { solver }, &question)),
                false => self.put(&mut solver, &question),
            }
        })
    }

    fn put<T>(&self, solver: &mut Solver, question: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
        solver.budget = Budget::new(self.limits);
        question(solver).map_err(|error| match error.is_closed_pipe() {
            true => error,
            false => error.while_solving().context(Message::quoted(shortened(&solver.game.to_string()))),
        })
    }
}

//! Hands out solvers, so that a document solves each game once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Solver;
use super::threads::{as_large_work, in_parallel};
use crate::error::{Error, Result, shortened};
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
    kept: Mutex<IndexMap<Game, Box<Solver>>>,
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
        let mut solver = self.take(game);
        let answer = question(&mut solver).map_err(|error| of_game(error, game));
        self.keep(solver);
        answer
    }

    fn take(&self, game: &Game) -> Box<Solver> {
        const MOST_KEPT: usize = 100;
        let mut kept = locked(&self.kept);
        let found = kept.shift_remove(game);
        while kept.len() >= MOST_KEPT || kept.values().map(|solver| solver.bytes()).sum::<usize>() > limits::KEPT_BYTES
        {
            kept.shift_remove_index(0);
        }
        let mut solver = found.unwrap_or_else(|| Solver::new(game, self.limits).into());
        solver.budget = Budget::new(self.limits);
        solver
    }

    fn keep(&self, solver: Box<Solver>) {
        locked(&self.kept).insert(solver.game.clone(), solver);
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
            let solver = Solver::new(game, self.limits);
            let is_large = solver.may_grow_large();
            let work = || question(&mut { solver }).map_err(|error| of_game(error, game));
            if is_large { as_large_work(work) } else { work() }
        })
    }
}

fn of_game(error: Error, game: &Game) -> Error {
    if error.is_closed_pipe() {
        return error;
    }
    error.while_solving().context(Message::quoted(shortened(&game.to_string())))
}

//! One start: who wins or what the score is, and with which first moves.

use std::sync::Arc;

use super::{Ask, Finding, Proof, Task, Trial, Way, cheapest, trial};
use crate::argue::{self, Problem, Stage};
use crate::argument::Kind;
use crate::argument::grounds::{Claim, Grounds, Upshot};
use crate::error::Result;
use crate::game::expr::Condition;

use crate::game::{Game, Move, Mover, Position, Shape};
use crate::limits::{Budget, Limits};
use crate::solve::{Outcome, Query, Reason, Solution, Solver, Value, in_twin, may_be_endless, twin};

/// No argument that knows the endings is told as well as a usual one of this cost.
const GOOD_ENOUGH: usize = 200;
/// The most first moves that a table decides one by one.
const MOST_OPTIONS: usize = 60;

/// What the usual arguments make of the start, in the game or in its twin.
fn usual(task: &Task, start: &Position, limits: Limits) -> Option<(Proof, Upshot)> {
    let game = if task.game.is_refereed() { twin(&task.game)? } else { task.game.clone() };
    let start = if task.game.is_refereed() { in_twin(&game, start) } else { start.clone() };
    let problem = Problem::new(&game, &start, &Query::default());
    let solution = match may_be_endless(&game, Some(&start)) {
        true => Arc::new(problem.despite_circles()?),
        false => problem.solution(&Query::default(), limits).ok()?,
    };
    let cost = match &solution.proof {
        argue::Proof::Argument(checked) => checked.argument().cost(),
        argue::Proof::General(_, knowledge) => {
            argue::appraisal(&game, &start, knowledge).map_or(usize::MAX, |own| own.1)
        }
        argue::Proof::Refuted(_) => return None,
    };
    let winner = if solution.mover_wins { task.mover() } else { task.mover().other() };
    // Its words follow the story more closely.
    let proof = Proof { kind: solution.proof.kind(), cost: cost / 4 * 3, way: Way::Usual(problem.into(), solution) };
    Some((proof, Upshot::Winner(Some(winner))))
}

/// The first move that `proof` makes, as the numbers that it leaves.
fn opening(task: &Task, proof: &Proof, start: &Position) -> Option<Vec<u64>> {
    let sound = match &proof.way {
        Way::Usual(_, solution) => return solution.opening.as_ref().map(|next| next.to.heaps.clone()),
        Way::Grounds(sound) => sound,
        Way::Known(..) | Way::Family(_) | Way::Exponents(..) | Way::AllStarts(_) | Way::Collection => return None,
    };
    match sound.grounds() {
        Grounds::Keeping(guarantees) => {
            let mut openings = guarantees.iter().flat_map(|own| &own.entries).flat_map(|entry| &entry.openings);
            let result = &openings.find(|opening| opening.guard.holds(&[]) == Ok(true))?.result;
            result[..start.heaps.len()].iter().map(|term| term.whole_at(&[]).map(|number| number as u64)).collect()
        }
        Grounds::Growth(growth) => {
            let step = growth.opening? * if growth.is_upward { 1 } else { -1 };
            Some(vec![start.heaps[0].checked_add_signed(step)?])
        }
        Grounds::Layers(layers) => {
            let game = &task.game;
            let options = game.first_moves(start, usize::MAX, &mut Budget::new(Limits::default().for_a_page())).ok()?;
            let own = layers.tables.iter().filter(|table| table.winner.is_none_or(|winner| winner == task.mover()));
            let lost = own.flat_map(|table| &table.rows).flat_map(|[lost, _]| lost);
            let mut lost = lost.map(|state| state.iter().map(|&number| number as u64).collect::<Vec<_>>());
            lost.find(|heaps| options.iter().any(|next| next.to.heaps == *heaps))
        }
        Grounds::Chart(_) | Grounds::Halves(_) => None,
    }
}

/// The answer where only an argument gives it.
fn without_search(game: &Game, start: &Position, upshot: Upshot, mover: Mover) -> Solution {
    let value = Value::from(upshot.end(mover));
    Solution {
        game: game.clone(),
        position: start.clone(),
        outcome: value.outcome().unwrap_or(Outcome::Draw),
        score: value.score(),
        rank: None,
        moves: Vec::new(),
        more_moves: true,
        is_one_example: false,
        reason: Reason::Search,
    }
}

fn put_first(solution: &mut Solution, heaps: Vec<u64>) {
    match solution.moves.iter().position(|next| next.to.heaps == heaps) {
        Some(place) => solution.moves[..=place].rotate_right(1),
        None if matches!(solution.game.shape(), Shape::Tuple(_)) => {
            solution.moves.insert(0, Move { to: Position::of(&heaps), take: 0, index: 0 })
        }
        None => {}
    }
}

/// The arguments that decide every position one move from the start.
fn for_all_moves(task: &Task, stage: Option<&Stage>, start: &Position, limits: Limits) -> Vec<Trial> {
    let game = &task.game;
    let options = game.first_moves(start, MOST_OPTIONS + 1, &mut Budget::new(limits.for_a_page())).ok();
    let by_tables = stage.zip(options.filter(|options| options.len() <= MOST_OPTIONS)).map(|(stage, options)| {
        stage.attempts_for_all_moves(&options.iter().map(|next| stage.course.node(&next.to)).collect::<Vec<_>>())
    });
    let by_all_starts = || {
        let has_no_memory = !game.has_memory() && !matches!(game.shape(), Shape::Memory | Shape::Parity);
        let after = game.clone().with_mover(game.mover.map(Mover::other)).ok()?;
        let all = (has_no_memory && !game.splits() && !game.has_score() && start.heaps.len() <= 8)
            .then(|| Task::of_all_starts(&after, start.heaps.len(), 0))?;
        let finding = super::lettered::finding(&all, limits.for_a_page()).ok()?;
        let (kind, cost) = finding.proof.as_ref().and_then(|proof| Some((proof.kind?, proof.cost)))?;
        Some(Proof { kind: Some(kind), cost, way: Way::AllStarts((all, finding).into()) })
    };
    let of_all = (Kind::Classification, by_all_starts().ok_or("tried-no-formula"));
    by_tables.into_iter().flatten().map(trial).chain([of_all]).collect()
}

pub fn finding(task: &Task, limits: Limits) -> Result<Finding> {
    let (game, start, mover) = (&task.game, task.position(&task.game, &[])?, task.mover());
    let stage = task.stage(vec![Vec::new()], true);
    let invariant = task.invariant_on(stage.as_ref())?;
    let most = if task.ask == Ask::Moves { Solution::USUAL_MOVES } else { 2 };
    let solve = |limits: Limits| Solver::new(game, limits).solve(&start, most);
    let upshot_of = |solution: &Solution| Upshot::of(solution.value().into(), mover);
    let claim = |upshot: Upshot| Claim { among: Condition::always(), upshot };
    let mut solution = match solve(if task.ask == Ask::Moves { limits } else { limits.for_a_page() }) {
        // Numbers that grow without end may overflow before the search is at its limit.
        Err(error) if task.ask != Ask::Moves && (error.is_past_limit() || may_be_endless(game, Some(&start))) => None,
        solution => Some(solution?),
    };
    let mut upshot = solution.as_ref().map(upshot_of);
    let has_best_moves = upshot == Some(Upshot::Winner(Some(mover))) || game.has_score();
    let mut trials: Vec<Trial> = Vec::new();
    if task.ask == Ask::Moves && has_best_moves {
        trials = for_all_moves(task, stage.as_ref(), &start, limits);
    } else {
        if invariant.is_none()
            && upshot != Some(Upshot::Winner(None))
            && let Some((proof, own)) = usual(task, &start, limits)
        {
            trials.push((proof.kind.unwrap_or(Kind::Classification), Ok(proof)));
            upshot = Some(own);
        }
        let is_wanted = task.tries_all || cheapest(&trials).is_none_or(|proof| proof.cost > GOOD_ENOUGH);
        let claims = Vec::from_iter(upshot.map(claim));
        let attempts = stage.iter().filter(|_| is_wanted).flat_map(|stage| stage.attempts(&claims, invariant.as_ref()));
        for (kind, result) in attempts {
            upshot = upshot.or(result.as_ref().ok().map(|sound| sound.claims()[0].upshot));
            trials.push(trial((kind, result)));
        }
    }
    if let (None, Some(stage), Some(invariant)) = (upshot, &stage, &invariant) {
        // Whatever it was meant to show, it fails.
        let winners = [None, Some(mover), Some(mover.other())];
        let breaches: Option<Vec<_>> =
            winners.iter().map(|&own| stage.breach(&[claim(Upshot::Winner(own))], invariant)).collect();
        if let Some(breach) = breaches.and_then(|all| all.into_iter().next()) {
            return Ok(Finding { breach: Some(breach), ..Finding::default() });
        }
    }
    let upshot = match upshot {
        Some(upshot) => upshot,
        None => upshot_of(solution.insert(solve(limits)?)),
    };
    let (claims, proof) = (vec![claim(upshot)], cheapest(&trials));
    let doubted = stage.zip(invariant).filter(|_| proof.is_none());
    let breach = doubted.and_then(|(stage, invariant)| stage.breach(&claims, &invariant));
    let mut solution = solution.unwrap_or_else(|| without_search(game, &start, upshot, mover));
    if let Some(heaps) =
        proof.as_ref().and_then(|proof| opening(task, proof, &start)).filter(|_| task.ask != Ask::Moves)
    {
        put_first(&mut solution, heaps);
    }
    Ok(Finding { claims, is_settled: true, proof, solution: Some(solution), breach, trials, ..Finding::default() })
}

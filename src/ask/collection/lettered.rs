//! All values of a letter: by one argument, by the game that this one comes down to, or one by one.

use super::single::share;
use super::{Finding, Proof, Task};
use crate::argue::collection::general::{self, General};
use crate::argument::Kind;
use crate::argument::grounds::Claim;
use crate::ask::extent::Extent;
use crate::ask::{self, Ask, Case, Tally, guess};
use crate::error::{Error, Result};
use crate::game::Mover;
use crate::game::collection::Upshot;
use crate::game::expr::Condition;
use crate::lang::message;
use crate::limits::Limits;
use crate::prove::Proved;

/// So many values are looked at where they have no end.
const OBSERVED: usize = 60;

/// The formula of which `general` is the proof. It repeats, so it is compared with the values for one common period.
fn claims(general: &General, among: &Condition, limits: Limits) -> Option<Vec<Claim>> {
    let General { checked, end, period, .. } = general;
    let cases = |last: i64| -> Option<Vec<Case>> {
        let like = |value: i64| if value < *end { value } else { end - period + (value - end) % period };
        let case = |value: i64| checked.iter().find(|own| own.0 == like(value)).map(|own| (vec![value], own.1));
        (0..last).filter(|&value| among.holds(&[value]) == Ok(true)).map(case).collect()
    };
    let claims = guess::claims(&cases(end + 4 * period + 40)?, false, Mover::First);
    let row: Vec<Condition> = claims.iter().map(|claim| claim.among.clone()).collect();
    let (from, own_period) = Proved::recurrence(&row, &mut share(limits, 1))?;
    let fits =
        |(values, upshot): &Case| claims.iter().all(|claim| claim.among.holds(values) == Ok(claim.upshot == *upshot));
    let is_right = cases(from.max(*end) + num_integer::lcm(own_period, *period))?.iter().all(fits);
    (is_right && !claims.is_empty()).then_some(claims)
}

fn by_one_argument(task: &Task, limits: Limits) -> Option<(General, Vec<Claim>)> {
    let is_open = |part: &Condition| Extent::of(part).high.is_none();
    let among = Condition::all(task.frame.among.conjuncts().into_iter().filter(is_open));
    let general = general::find(task.fixed_game()?, &task.start, &among, share(limits, 2))?;
    claims(&general, &among, limits).map(|claims| (general, claims))
}

/// The values for which the player who is asked about wins, where they are wanted and known.
fn tally(task: &Task, known: &ask::Finding) -> Option<Tally> {
    let frame = &task.frame;
    if !matches!(frame.ask, Ask::Count | Ask::Least | Ask::Greatest) {
        return None;
    }
    if known.is_proved() {
        return Tally::of(&(known.values_of(Some(frame.winner))? & frame.among.clone()));
    }
    let wins = known.seen.iter().filter(|case| case.1 == Upshot::won_by(frame.winner));
    known.is_settled.then(|| Tally::of_values(wins.map(|case| case.0[0]), 1))
}

pub fn finding(task: &Task, limits: Limits) -> Result<Finding> {
    let frame = &task.frame;
    let mut finding = Finding::default();
    let general = frame.invariant.is_none().then(|| by_one_argument(task, limits)).flatten();
    let reduced = if general.is_none() { task.reduced(limits) } else { None };
    let is_proved = |found: &ask::Finding| found.is_proved() && found.narrowed.is_none() && found.breach.is_none();
    if let Some((general, claims)) = general {
        finding.known.claims = claims;
        finding = finding.with_proof(Some(Proof::General(general)));
    } else if let Some((reduction, inner, found)) =
        reduced.clone().filter(|own| is_proved(&own.2) && own.2.kind().is_some())
    {
        finding.known.claims.clone_from(&found.claims);
        finding = finding.with_proof(Some(Proof::Reduction(reduction, inner.into(), found)));
    } else if frame.invariant.is_some() {
        task.game.with_condition(frame.invariant.as_deref().unwrap_or_default())?;
        return Err(Error::new(message!("error-invariant-needs-one-start")).hint(message!("fix-give-numbers")));
    } else if let Some((_, _, found)) = reduced.filter(|(_, _, found)| {
        is_proved(found) || found.is_settled || found.narrowed.is_none() && found.seen.len() >= OBSERVED
    }) {
        let proof = found.proof.clone().filter(|_| is_proved(&found));
        let proof = proof.map(|own| ask::Proof { kind: None, way: ask::Way::Collection, ..own });
        let (claims, seen) = (found.claims.clone(), found.seen.clone());
        finding.known = ask::Finding { claims, seen, proof, is_settled: found.is_settled, ..Default::default() };
    } else {
        let asked = Upshot::won_by(frame.winner);
        let goes_to_the_end = frame.ask == Ask::Least || Extent::of(&frame.among).is_short();
        let count = if goes_to_the_end { usize::MAX } else { OBSERVED };
        let cases = task.scan(count, 7, (frame.ask == Ask::Least).then_some(asked), limits)?;
        let has_the_least = frame.ask == Ask::Least && cases.seen.iter().any(|case| case.1 == asked);
        let claims = if has_the_least && !cases.is_whole { Vec::new() } else { cases.claims() };
        finding.known = ask::Finding {
            claims,
            is_settled: cases.is_whole || has_the_least,
            seen: cases.seen,
            ..Default::default()
        };
    }
    finding.known.tally = tally(task, &finding.known);
    finding.trials =
        vec![finding.proof.clone().map_or((Kind::Invariant, Err("tried-no-formula")), |own| (own.kind(), Ok(own)))];
    Ok(finding)
}

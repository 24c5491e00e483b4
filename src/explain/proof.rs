//! A proof where one exists, and otherwise exactly what was checked.

use super::Voice;
use super::walkthrough::by_smaller_heaps;
use crate::content::{Block, Text, enumeration, position_text, say};
use crate::error::Result;
use crate::game::{Game, Heaps, Parity, Position, Rules, Shape};
use crate::solve::{Criterion, Cycle, Outcome, Periodicity, Proof, Solver};

/// A longer period, or a larger take, gets the argument by repetition instead of a list of cases.
const MOST_CASES: u64 = 24;
/// The most numbers that a claim lists.
const MOST_LISTED: usize = 40;

/// What is known of the lost positions, and how.
enum Finding {
    /// With the paragraphs that prove it, or name the theorem.
    Proved { claim: Text, support: Vec<Block> },
    /// What was seen, if anything, and how far it was checked.
    Checked { observation: Text, scope: Text },
}

/// The claim with its proof, or the observation with its range. `limit` is the last heap to check.
pub fn proof(solver: &mut Solver, limit: Option<u64>, voice: &Voice) -> Result<Vec<Block>> {
    Ok(match finding(solver, limit, voice)? {
        Finding::Proved { claim, support } => {
            [Block::Paragraph(lead("proof.claim", claim, voice))].into_iter().chain(support).collect()
        }
        Finding::Checked { observation, scope } if observation.is_empty() => vec![Block::Paragraph(scope)],
        Finding::Checked { observation, scope } => {
            vec![Block::Paragraph(lead("proof.observation", observation, voice)), Block::Paragraph(scope)]
        }
    })
}

/// Like [`proof`], without the proof itself.
pub fn pattern(solver: &mut Solver, limit: Option<u64>, voice: &Voice) -> Result<Text> {
    Ok(match finding(solver, limit, voice)? {
        Finding::Proved { claim, .. } => claim,
        Finding::Checked { observation, scope } => Text::join([observation, scope], " "),
    })
}

fn finding(solver: &mut Solver, limit: Option<u64>, voice: &Voice) -> Result<Finding> {
    let game = solver.game.clone();
    if let Some(name) = theorem(&game) {
        let m = game.max_take().unwrap_or(0);
        let paragraph = |part: &str| say!(voice, &format!("theorem.{name}_{part}"), m = m, modulus = m + 1);
        let is_cited = voice.lang.find(&format!("theorem.{name}_proof")).is_none();
        let support =
            if is_cited { Block::Paragraph(paragraph("source")) } else { whole_proof(paragraph("proof"), voice) };
        return Ok(Finding::Proved { claim: paragraph("claim"), support: vec![support] });
    }
    if game.dimension() > 1 {
        let heaps = Heaps { first: 0, last: limit.unwrap_or(if game.dimension() == 2 { 12 } else { 2 }) };
        solver.budget.spend(heaps.count().saturating_pow(game.dimension() as u32).saturating_mul(1000))?;
        let is_strip = game.shape() == Shape::Strip;
        let mut lost = Vec::new();
        for position in game.starts(heaps, game.dimension()).filter(|position| !is_strip || position.heaps.is_sorted())
        {
            lost.extend((solver.outcome(&position)? == Outcome::Loss).then_some(position));
        }
        lost.sort_by_key(|position| position.heaps.iter().sum::<u64>());
        let observation = first_losses(lost.iter().map(|position| position_text(&game, &position.heaps)), voice);
        let scope = say!(voice, if is_strip { "checked.stones" } else { "checked.tuples" }, last = heaps.last);
        return Ok(Finding::Checked { observation, scope });
    }
    let periods = solver.periods(limit)?;
    match periods.outcomes {
        Periodicity::Proved(proof) => match proof.criterion() {
            Criterion::Window { rows, uniform_from, .. } => by_window(solver, proof, rows, uniform_from, voice),
            Criterion::GuySmith { max_take } => by_guy_smith(solver, proof, max_take, voice),
        },
        Periodicity::Observed { cycle, up_to } => {
            let ranks = match periods.ranks {
                Some(Periodicity::Observed { cycle, .. }) => {
                    say!(voice, "checked.ranks_repeat", from = cycle.preperiod, period = cycle.period)
                }
                Some(_) => say!(voice, "checked.ranks_do_not_repeat"),
                None => Text::default(),
            };
            let observation = Text::join([lost_heaps(solver, cycle, Some(up_to), voice)?, ranks], " ");
            Ok(Finding::Checked { observation, scope: say!(voice, "checked.observed", last = up_to) })
        }
        Periodicity::NoneFound { up_to } => {
            let lost = lost_among(solver, 0..=up_to, game.cases(0).next().and_then(|case| case.holds))?;
            let observation = match lost.len() {
                1..=MOST_LISTED => {
                    say!(voice, "checked.lost", last = up_to, heaps = enumeration(voice.lang, "word.and", lost))
                }
                _ => first_losses(lost.iter().map(u64::to_string), voice),
            };
            Ok(Finding::Checked { observation, scope: say!(voice, "checked.none", last = up_to) })
        }
    }
}

fn first_losses(names: impl Iterator<Item = String>, voice: &Voice) -> Text {
    const SHOWN: usize = 14;
    let names: Vec<String> = names.take(SHOWN).collect();
    if names.is_empty() {
        Text::default()
    } else {
        say!(voice, "checked.first_lost", positions = Text::join(names, ", "))
    }
}

fn whole_proof(argument: Text, voice: &Voice) -> Block {
    Block::Paragraph(lead("proof.proof", argument, voice) + END)
}

const END: &str = "\u{a0}□";

fn lead(key: &str, text: Text, voice: &Voice) -> Text {
    say!(voice, key).strong_if(true) + " " + text
}

/// The name of the known theorem that solves the game.
fn theorem(game: &Game) -> Option<&'static str> {
    Some(match (&game.rules, game.misere) {
        (Rules::Take(_), false) => "take",
        (Rules::Take(_), true) => "misere_take",
        (Rules::Nim, false) => "nim",
        (Rules::Nim, true) => "misere_nim",
        (Rules::Wythoff, false) => "wythoff",
        (Rules::Wythoff, true) => "misere_wythoff",
        (Rules::Lasker, false) => "lasker",
        (Rules::Slide, false) => "slide",
        (Rules::Welter, false) => "welter",
        (Rules::Rule(rule), false) if rule.is_fibonacci() => "fibonacci",
        _ => return None,
    })
}

fn lost_among(solver: &mut Solver, heaps: impl Iterator<Item = u64>, holds: Option<Parity>) -> Result<Vec<u64>> {
    let mut lost = Vec::new();
    for heap in heaps {
        if solver.outcome(&Position { heaps: vec![heap], holds, last: 0 })? == Outcome::Loss {
            lost.push(heap);
        }
    }
    Ok(lost)
}

/// Which single heaps are lost: for ever, or only `up_to` some heap.
fn lost_heaps(solver: &mut Solver, cycle: Cycle, up_to: Option<u64>, voice: &Voice) -> Result<Text> {
    let Cycle { preperiod, period } = cycle;
    let first_case = solver.game.cases(0).next().and_then(|case| case.holds);
    let first_lost = lost_among(solver, 0..preperiod + period, first_case)?;
    if first_case.is_none()
        && first_lost.len() <= MOST_LISTED
        && first_lost.last().is_some_and(|&last| last < preperiod)
    {
        let heaps = enumeration(voice.lang, "word.and", first_lost);
        return Ok(up_to.map_or_else(
            || say!(voice, "pattern.only", heaps = &heaps),
            |last| say!(voice, "checked.lost", last = last, heaps = &heaps),
        ));
    }
    let scope = match (preperiod, up_to) {
        (_, Some(last)) => say!(voice, "pattern.between", from = preperiod, last = last),
        (0, None) => say!(voice, "pattern.always"),
        (_, None) => say!(voice, "pattern.from", from = preperiod),
    };
    let mut sentences = Vec::new();
    for case in solver.game.cases(0) {
        let mut residues: Vec<u64> =
            lost_among(solver, preperiod..preperiod + period, case.holds)?.iter().map(|heap| heap % period).collect();
        residues.sort_unstable();
        let key = match residues.len() {
            0 => "pattern.never",
            count if count as u64 == period => "pattern.ever",
            count if count > MOST_LISTED => "pattern.many_residues",
            _ => "pattern.residues",
        };
        let who = case
            .holds
            .map_or_else(|| say!(voice, "pattern.mover"), |holds| say!(voice, &format!("pattern.{holds}_mover")));
        let (count, residues) = (residues.len() as u64, enumeration(voice.lang, "word.or", residues));
        sentences.push(say!(voice, key, who = who, period = period, residues = residues, count = count));
        let early = lost_among(solver, 0..preperiod, case.holds)?;
        let key = match early.len() {
            _ if preperiod == 0 => continue,
            0 => "pattern.none_early",
            count if count > MOST_LISTED => "pattern.many_early",
            _ => "pattern.early",
        };
        let (count, early) = (early.len() as u64, enumeration(voice.lang, "word.and", early));
        sentences.push(say!(voice, key, from = preperiod, heaps = early, count = count));
    }
    Ok(scope + " " + Text::join(sentences, " "))
}

fn by_window(solver: &mut Solver, proof: Proof, rows: u64, uniform_from: u64, voice: &Voice) -> Result<Finding> {
    let cycle @ Cycle { preperiod, period } = proof.basis();
    let claim = lost_heaps(solver, cycle, None, voice)?;
    let window_start = preperiod.max(uniform_from);
    let step_from = window_start + rows;
    let is_parity = solver.game.shape() == Shape::Parity;
    let law = say!(
        voice,
        if is_parity { "proof.parity_law" } else { "proof.law" },
        reach = voice.taken(&[rows]),
        from = uniform_from + rows
    );
    if period > MOST_CASES || rows > MOST_CASES {
        let repetition = say!(
            voice,
            "proof.window",
            from = window_start,
            to = step_from - 1,
            period = period,
            last = proof.checked_to()
        );
        return Ok(Finding::Proved { claim, support: vec![whole_proof(law + " " + repetition, voice)] });
    }
    let opening = say!(voice, "proof.induction", last = step_from - 1, from = step_from);
    let mut cases = Vec::new();
    for residue in 0..period {
        // Any heap of the residue that is far enough out shows the same moves and outcomes.
        let heap = Cycle { preperiod: step_from, period }.first_with(residue);
        let name = |target: u64| progression(period, heap / period - target / period, target % period);
        cases.push((Text::math(format!("n = {}", name(heap))), by_smaller_heaps(solver, heap, &name, voice)?));
    }
    let closing = say!(voice, "proof.closing") + END;
    let support =
        vec![Block::Paragraph(lead("proof.proof", opening, voice)), Block::Cases(cases), Block::Paragraph(closing)];
    Ok(Finding::Proved { claim, support })
}

/// `8(k - 1) + 5`.
fn progression(period: u64, periods_back: u64, residue: u64) -> String {
    let multiple = match (period, periods_back) {
        (1, 0) => "k".to_owned(),
        (1, back) => format!("k - {back}"),
        (_, 0) => format!("{period}k"),
        (_, back) => format!("{period}(k - {back})"),
    };
    if residue == 0 { multiple } else { format!("{multiple} + {residue}") }
}

fn by_guy_smith(solver: &mut Solver, outcomes: Proof, max_take: u64, voice: &Voice) -> Result<Finding> {
    let Cycle { preperiod, period } = outcomes.basis();
    let claim = say!(voice, "proof.rank_claim", from = preperiod, period = period)
        + " "
        + lost_heaps(solver, outcomes.cycle(), None, voice)?;
    let last = outcomes.checked_to();
    let argument = say!(
        voice,
        "proof.guy_smith",
        t = max_take,
        start = preperiod.max(1),
        from = preperiod,
        period = period,
        to = last - period,
        last = last
    );
    Ok(Finding::Proved { claim, support: vec![whole_proof(argument, voice)] })
}

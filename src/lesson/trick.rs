//! How to win, as one pupil would tell another.

use super::material::Material;
use super::regularity::{Regularity, Rule};
use super::{Lesson, Stakes};
use crate::argument::step;
use crate::content::{Text, say};
use crate::error::Result;
use crate::game::Position;
use crate::solve::{Evidence, Outcome, Value};

/// What a move from a lost start of the chart adds to each number, with what each winning reply to it adds.
type Round = (Vec<i64>, Vec<Vec<i64>>);

fn rounds(lesson: &Lesson<'_>, material: &Material) -> Result<Vec<Round>> {
    let change = |from: &Position, to: &Position| {
        let padded = |position: &Position| {
            (0..from.heaps.len())
                .map(|place| position.heaps.get(place).map_or(0, |&heap| heap as i64))
                .collect::<Vec<i64>>()
        };
        step(&padded(from), &padded(to))
    };
    let mut all = Vec::new();
    for start in material.charts.whole.cases().filter(|case| case.value.is_loss()).map(|case| &case.position) {
        for next in lesson.ask(|solver| solver.legal_moves(start, 200))? {
            let replies = lesson.ask(|solver| solver.gaining_moves(&next.to, 200))?;
            let replies: Vec<Vec<i64>> = replies.iter().map(|reply| change(&next.to, &reply.to)).collect();
            all.extend((!replies.is_empty()).then(|| (change(start, &next.to), replies)));
        }
    }
    Ok(all)
}

/// One reply that serves after every move from every lost position, if the pattern shows that it always will.
fn same_reply(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Text>> {
    let rule = material.regularity.as_ref().map(|regularity| &regularity.rule);
    if !matches!(rule, Some(Rule::Cycle { .. } | Rule::Pairs(..))) || lesson.game.mover.is_some() {
        return Ok(None);
    }
    let rounds = rounds(lesson, material)?;
    let always = |reply: &dyn Fn(&[i64]) -> Vec<i64>| {
        rounds.len() > 3 && rounds.iter().all(|(first, replies)| replies.contains(&reply(first)))
    };
    Ok(match rule {
        Some(&Rule::Cycle { period, .. })
            if period > 2
                && lesson.voice.is_by_steps
                && always(&|first| vec![first[0].signum() * period as i64 - first[0]]) =>
        {
            Some(say!(lesson, "trick-complete", total = period as u64))
        }
        Some(Rule::Pairs(..)) if always(&|first| first.iter().rev().copied().collect()) => {
            Some(lesson.say("trick-mirror"))
        }
        Some(Rule::Pairs(..)) if always(&<[i64]>::to_vec) => Some(lesson.say("trick-repeat")),
        _ => None,
    })
}

/// Whether no move from a start of the chart is worse than another.
pub fn is_blind(lesson: &Lesson<'_>, material: &Material) -> Result<bool> {
    for case in &material.starts {
        let options = lesson.options(&case.position)?.unwrap_or_default();
        let values = options.iter().map(|to| lesson.ask(|solver| solver.value(to))).collect::<Result<Vec<Value>>>()?;
        if values.iter().any(|value| *value != values[0]) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The model answer to "How must one play?".
pub fn trick(lesson: &Lesson<'_>, material: &Material) -> Result<Text> {
    let evidence = material.regularity.as_ref().and_then(|own| own.knowledge.as_ref()).map(|known| &known.evidence);
    Ok(match (&material.regularity, evidence) {
        // The rule says how.
        (Some(Regularity { rule: Rule::Halves(_), .. }), _) => Text::default(),
        _ if is_blind(lesson, material)? => lesson.say("trick-anyhow"),
        _ if lesson.stakes != Stakes::Win => lesson.say("trick-by-table"),
        (_, Some(Evidence::Theorem("fibonacci"))) if !lesson.is_young() => lesson.say("trick-smallest-term"),
        // The pattern is one of the starts, and later positions follow other rules.
        _ if lesson.remembers() => lesson.say("trick-mind-the-take"),
        _ => Text::join([lesson.say("trick-leave-a-loss")].into_iter().chain(same_reply(lesson, material)?), " "),
    })
}

/// How the trick goes from one start, if it matters.
pub fn example(lesson: &Lesson<'_>, material: &Material) -> Result<Text> {
    let won = material.starts.iter().rfind(|case| case.value == Value::Outcome(Outcome::Win));
    let Some(start) = won.map(|case| &case.position).filter(|_| !is_blind(lesson, material).unwrap_or(true)) else {
        return Ok(Text::default());
    };
    Ok(say!(lesson, "trick-example", start = lesson.name(start), advice = lesson.advice(start)?))
}

//! The task to find a strategy and prove it. Its model answer is the checked argument of the solution page.

use super::material::Material;
use super::pattern::description;
use super::plan::Topic;
use super::regularity::Rule;
use super::starts::{bands, beyond, by_outcome, far, of_chart, question};
use super::stock::{Part, Stock, length, thinned};
use super::{Lesson, Stakes};
use crate::argument::{Argument, Kind, Reasoning};
use crate::ask::{Task, Way};
use crate::content::{Block, Text, say};
use crate::error::Result;
use crate::explain::{self, Question};
use crate::game::Position;

/// No pupil writes a longer proof, in characters.
const LONGEST: usize = 1_500;
/// The sheets of a set share so many starts among them.
const STARTS: usize = 12;

/// Why `start` is won or lost, in a game that ends when a player cannot move.
pub fn argument(lesson: &Lesson<'_>, start: &Position) -> Option<Argument> {
    let finding = Task::of_start(&lesson.game, start).finding(lesson.solvers.limits).ok()?;
    let Way::Usual(_, solution) = &finding.proof.as_ref()?.way else { return None };
    solution.argument().cloned()
}

/// The solution of one start.
struct Solved<'a> {
    start: &'a Position,
    kind: Kind,
    reasoning: Option<Reasoning>,
    words: Vec<Block>,
}

impl<'a> Solved<'a> {
    /// `None` unless a pupil could write it, and it serves as a model for other starts.
    fn of(lesson: &Lesson<'_>, start: &'a Position) -> Option<Self> {
        let (task, limits) = (Task::of_start(&lesson.game, start), lesson.solvers.limits);
        let finding = task.finding(limits).ok()?;
        let question = Question::new(&task, &lesson.voice.with_turn_of(lesson.game.mover), limits);
        let (kind, words) = (finding.kind()?, question.with(&finding).proof().ok()?);
        let reasoning = argument(lesson, start).map(|argument| argument.reasoning);
        let needs_ranks =
            matches!(&reasoning, Some(Reasoning::Ranks(ranks)) if !ranks.tables.is_empty() && ranks.moduli().is_none());
        let serves = !matches!(kind, Kind::Finite | Kind::Citation) && !needs_ranks && length(&words) <= LONGEST;
        serves.then_some(Self { start, kind, reasoning, words })
    }

    fn is_like(&self, other: &Self) -> bool {
        let way = |solved: &Self| (solved.kind, solved.reasoning.as_ref().map(std::mem::discriminant));
        way(self) == way(other)
    }
}

/// Each sheet has a start of its own, and one argument serves them all.
fn for_own_starts(lesson: &Lesson<'_>, material: &Material) -> Result<Vec<Part>> {
    let [mut starts, _] = by_outcome(beyond(lesson, material, false)?);
    if starts.is_empty() {
        starts = of_chart(lesson, material)?[0].iter().rev().take(STARTS).cloned().collect();
    }
    let single: Vec<Position> = starts.iter().filter(|start| start.heaps.len() == 1).cloned().collect();
    let starts = if lesson.game.splits() && single.len() > 1 { single } else { starts };
    let solved: Vec<Solved<'_>> = thinned(&starts, STARTS).filter_map(|start| Solved::of(lesson, start)).collect();
    let commonest = solved.iter().rev().max_by_key(|own| solved.iter().filter(|other| own.is_like(other)).count());
    let Some(model) = commonest else { return Ok(Vec::new()) };
    let is_binary = matches!(&model.reasoning, Some(Reasoning::Ranks(ranks)) if ranks.tables.is_empty());
    let lead = Block::Paragraph(say!(lesson, "key-model", scene = lesson.scene(model.start)));
    let part = |Solved { start, words: own, .. }: &Solved<'_>| {
        let question = say!(lesson, "task-prove-start", scene = lesson.scene(start));
        let binary = is_binary.then(|| lesson.fact(Topic::Binary, &Position::default()));
        Ok(Part {
            question: Text::join([question].into_iter().chain(is_binary.then(|| lesson.say("task-binary-tip"))), " "),
            room: super::stock::room_for(lesson.level, &model.words),
            filled: [&[Block::Paragraph(lesson.verdict(start)?)], &own[..]].concat(),
            answer: lesson.verdict(start)?,
            shared: [std::slice::from_ref(&lead), &model.words].concat(),
            asks: lesson.facts_on(start).into_iter().chain(binary).collect(),
            ..Part::default()
        })
    };
    solved.iter().filter(|own| own.is_like(model)).map(part).collect()
}

/// The proof of the pattern itself, if a pupil could have written it.
fn for_all_starts(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Part>> {
    let Some(regularity) = &material.regularity else { return Ok(None) };
    let model = match (&regularity.rule, &regularity.knowledge) {
        (Rule::Steps, _) => vec![Block::Paragraph(lesson.say("key-steps-proof"))],
        (Rule::Halves(_), _) => return Ok(None),
        (_, Some(known)) if !lesson.remembers() && explain::has_own_proof(&lesson.game, known, &lesson.voice) => {
            lesson.ask(|solver| explain::proof(solver, known, &lesson.query, &lesson.voice))?
        }
        _ => return Ok(None),
    };
    let may_end_in_a_win = material.charts.core.cases().any(|case| case.is_over && !case.value.is_loss());
    let (question, room) =
        (say!(lesson, "task-proof", may_end_in_a_win = may_end_in_a_win), super::stock::room_for(lesson.level, &model));
    Ok((length(&model) <= LONGEST).then(|| Part { question, room, shared: model, ..Part::default() }))
}

pub fn proof(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    // An author's own formula is the subject of the task.
    let is_prescribed = lesson.query.formula.is_some();
    let mut proofs = if is_prescribed { Vec::new() } else { for_own_starts(lesson, material)? };
    let mut own_starts = Vec::new();
    if proofs.is_empty() && lesson.stakes == Stakes::Win {
        proofs.extend(for_all_starts(lesson, material)?);
        // That proof is the same on all sheets, so each applies it to starts of its own.
        own_starts = far(lesson, material)?
            .map(|starts| bands(&starts, 1, &|start| question(lesson, start)))
            .transpose()?
            .unwrap_or_default();
    }
    // Nobody sees binary digits in a table, so the tip on them comes first.
    let needs_the_tip = proofs.iter().flat_map(|part| &part.asks).any(|fact| fact.topic == Topic::Binary);
    let claim = description(lesson, material, false)?.filter(|_| !needs_the_tip);
    Ok(Stock::new(Text::default(), vec![Vec::from_iter(claim), proofs.clone()], own_starts)
        .filter(|_| !proofs.is_empty()))
}

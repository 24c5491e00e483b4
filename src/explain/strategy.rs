//! The moves of a strategy in words.

use super::Voice;
use super::all_even::wins_by_making_all_even;
use super::argument::state;
use super::cases::{MOST_SENTENCES, Mover, primes, table, takes_from_heaps};
use super::remainders::Remainders;
use crate::algebra::tidy::tidy;
use crate::content::{Block, Text, enumeration, ordinal, say};
use crate::game::expr::{Comparison, Condition, Term};
use crate::prove::outline::{Direction, PlayNote};
use crate::prove::{Proved, StrategyMove, levelling};
use crate::words::condition_writer::{ConditionWriter, Order};

/// "t = 2 and u = 1".
pub fn choices(mover: &Mover<'_>, play: &StrategyMove) -> Text {
    let size = mover.writer.relation.size();
    let equation = |(index, term): (usize, &Term)| {
        mover
            .words()
            .condition(&Condition::Compare(Term::Variable(size + index), vec![(Comparison::Equal, term.clone())]))
    };
    enumeration(mover.writer.voice.lang, "word-and", play.choices.iter().enumerate().map(equation))
}

/// A move that takes from one of several heaps, by what it takes or by what it leaves, whichever is shorter.
fn on_one_heap(writer: &ConditionWriter<'_>, play: &StrategyMove) -> Option<Text> {
    let voice = writer.voice;
    let dimension = writer.relation.dimension();
    if !takes_from_heaps(writer) {
        return None;
    }
    let changed: Vec<usize> = (0..dimension).filter(|&place| play.to[place] != Term::Variable(place)).collect();
    let [place] = changed[..] else { return None };
    let left = &play.to[place];
    let take = tidy(&(Term::Variable(place) - left));
    let (key, amount) = match take.constant() {
        Some(amount) => ("argument-take-at", voice.taken(&[amount as u64])),
        None if left.constant() == Some(0) => ("argument-empty-at", Text::default()),
        None if left.cost() <= take.cost() => ("argument-reduce-at", writer.words().math(left)),
        None => ("argument-take-at", voice.counted(writer.words().math(&take))),
    };
    Some(say!(voice, key, amount = amount, ordinal = ordinal(voice.lang, place)))
}

/// What to do, and the same for a table.
fn action(writer: &ConditionWriter<'_>, play: &StrategyMove, note: &PlayNote) -> (Text, Text) {
    let voice = writer.voice;
    let words = writer.words();
    let mover = Mover::new(writer, play.clause);
    let take = tidy(&(Term::Variable(0) - &play.to[0]));
    let is_take = voice.is_taking && writer.relation.dimension() == 1;
    let remainder =
        take.as_remainder().filter(|(top, _)| **top == Term::Variable(0) && voice.remainder.as_ref() != Some(&take));
    let target = match note.names_choices {
        true => say!(
            voice,
            "argument-move-with",
            result = mover.writer.tuple(&mover.clause.result),
            terms = choices(&mover, play)
        ),
        false => writer.tuple(&play.to),
    };
    let nearest = note
        .nearest
        .filter(|_| play.choices.iter().any(|term| term.constant().is_none()) && play.to[0].constant().is_none());
    if let Some(on_one_heap) = on_one_heap(writer, play).filter(|_| !note.names_choices) {
        return (on_one_heap, say!(voice, "argument-go-to-short", target = target));
    }
    match (take.constant(), remainder, nearest) {
        (Some(amount), ..) if is_take => (
            say!(voice, "argument-take", amount = voice.taken(&[amount as u64])),
            say!(voice, "argument-take-short", amount = amount as u64),
        ),
        (_, Some((_, divisor)), _) if is_take => (
            say!(voice, "argument-take-remainder", modulus = words.math(divisor)),
            say!(voice, "argument-take-short", amount = words.math(&take)),
        ),
        (.., Some(direction)) => {
            let is_down = direction == Direction::Down;
            (say!(voice, "argument-go", is_down = is_down), say!(voice, "argument-go-short", is_down = is_down))
        }
        _ if is_take && take == Term::Variable(0) => {
            (say!(voice, "argument-take-all"), say!(voice, "argument-take-short", amount = words.math(&take)))
        }
        _ if is_take => (
            say!(voice, "argument-take-term", amount = words.math(&take)),
            say!(voice, "argument-take-short", amount = words.math(&take)),
        ),
        _ => (say!(voice, "argument-go-to", target = &target), say!(voice, "argument-go-to-short", target = target)),
    }
}

/// Whether the strategy is to make two remainders equal.
pub fn is_levelling(proved: &Proved) -> bool {
    levelling(proved.relation(), &proved.claim().losing).is_some_and(|plays| plays == proved.claim().strategy)
}

/// How to reach a lost position.
pub fn strategy_cases(proved: &Proved, voice: &Voice) -> (Text, Option<Block>) {
    let relation = proved.relation();
    let plays = &proved.claim().strategy;
    let notes = &proved.outline().plays;
    if let Some(remainders) = Remainders::of(proved) {
        return (remainders.strategy(voice), None);
    }
    if wins_by_making_all_even(proved) {
        return (say!(voice, "all-even-strategy"), None);
    }
    if is_levelling(proved) {
        return (say!(voice, "argument-level"), None);
    }
    let writer = ConditionWriter { is_in_table: plays.len() > MOST_SENTENCES, ..ConditionWriter::new(voice, relation) };
    let terms: Vec<&Term> =
        plays.iter().flat_map(|play| &play.choices).filter(|term| term.as_member().is_none()).collect();
    let members: Vec<Term> = plays
        .iter()
        .zip(notes)
        .filter(|(_, note)| note.nearest.is_none())
        .flat_map(|(play, _)| play.choices.clone())
        .collect();
    let terms: Vec<&Term> = terms
        .into_iter()
        .filter(|term| members.contains(term) && term.contains(|part| part.as_member().is_some()))
        .collect();
    if writer.is_in_table {
        let has_landings = notes.iter().any(|note| note.landing != notes[0].landing)
            && notes.iter().all(|note| note.landing.is_some());
        let primed = writer.primed();
        let line = |(play, note): (&StrategyMove, &PlayNote)| {
            let landing = note
                .landing
                .iter()
                .filter(|_| has_landings)
                .map(|cell| primed.any(&cell.condition(), Order::Bare, "argument-or"));
            [writer.any(&play.when, Order::Bare, "argument-or"), action(&writer, play, note).1]
                .into_iter()
                .chain(landing)
                .collect()
        };
        let lines: Vec<Vec<Text>> = plays.iter().zip(notes).map(line).collect();
        let primes = has_landings.then(|| primes(&writer));
        let note = Text::join(
            primes.into_iter().chain([writer.glossary(&lines.iter().flatten().collect::<Vec<_>>(), &[], &terms)]),
            " ",
        );
        let headings = &["argument-position", "table-move", "argument-reached"][..2 + usize::from(has_landings)];
        return (
            say!(voice, "argument-by-table", state = state(relation)),
            Some(table(headings.iter().map(|key| say!(voice, key)), lines, note)),
        );
    }
    let sentence = |(play, note): (&StrategyMove, &PlayNote)| {
        let action = action(&writer, play, note).0;
        match plays.len() {
            1 if relation.stuck_wins.is_never() => {
                say!(voice, "argument-otherwise", state = state(relation), action = action)
            }
            1 => say!(voice, "argument-unless-over", state = state(relation), action = action),
            _ => say!(
                voice,
                "argument-if-do",
                from = writer.any(&play.when, Order::Subordinate, "argument-or-if"),
                action = action
            ),
        }
    };
    let opening = (plays.len() > 1).then(|| say!(voice, "argument-by-cases", state = state(relation)));
    let text = Text::join(opening.into_iter().chain(plays.iter().zip(notes).map(sentence)), " ");
    let glossary = writer.glossary(&[&text], &[], &terms);
    let is_known = ConditionWriter::new(voice, relation)
        .any(&proved.claim().losing, Order::Bare, "argument-or")
        .plain()
        .contains(" mod ");
    (Text::join([text, if is_known && terms.is_empty() { Text::default() } else { glossary }], " "), None)
}

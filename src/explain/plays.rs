//! The moves of a strategy in words, and why they do what they should.

use super::Voice;
use super::argument::{is_one_number, key};
use super::cases::{MOST_SENTENCES, Mover, is_of_the_number, primes, table};
use super::condition::Wording;
use super::statement::{Order, Statement, Teller, listing};
use crate::content::{Block, Text, enumeration, say};
use crate::game::Game;
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::prove::cell::Atom;
use crate::prove::outline::{Direction, PlayNote};
use crate::prove::tidy::tidy;
use crate::prove::{Play, Proved};

/// "t = 2 and u = 1".
fn choices(mover: &Mover<'_>, play: &Play) -> Text {
    let size = mover.teller.relation.size();
    let equation = |(index, term): (usize, &Term)| {
        mover
            .words()
            .condition(&Condition::Compare(Term::Variable(size + index), vec![(Comparison::Equal, term.clone())]))
    };
    enumeration(mover.teller.voice.lang, "word.and", play.choices.iter().enumerate().map(equation))
}

/// Whether the position reached is too long to say without the names of the choices.
fn is_intricate(play: &Play) -> bool {
    play.choices.iter().any(|term| term.contains(|part| matches!(part, Term::Call(Function::Floor, _))))
}

/// What to do, and the same for a table.
fn action(game: &Game, teller: &Teller<'_>, play: &Play, note: &PlayNote) -> (Text, Text) {
    let (voice, words, mover) = (teller.voice, teller.words(), Mover::new(teller, play.clause));
    let take = tidy(&(Term::Variable(0) - &play.to[0]));
    let is_take = game.has_takes() && teller.relation.dimension() == 1;
    let remainder =
        take.as_remainder().filter(|(top, _)| **top == Term::Variable(0) && voice.remainder.as_ref() != Some(&take));
    let target = match is_intricate(play) {
        true => say!(
            voice,
            "argument.move_with",
            result = mover.teller.tuple(&mover.clause.result),
            terms = choices(&mover, play)
        ),
        false => teller.tuple(&play.to),
    };
    let nearest = note
        .nearest
        .filter(|_| play.choices.iter().any(|term| term.constant().is_none()) && play.to[0].constant().is_none());
    match (take.constant(), remainder, nearest) {
        (Some(amount), ..) if is_take => (
            say!(voice, "argument.take", amount = voice.taken(&[amount as u64])),
            say!(voice, "argument.take_short", amount = amount as u64),
        ),
        (_, Some((_, divisor)), _) if is_take => (
            say!(voice, "argument.take_remainder", modulus = words.math(divisor)),
            say!(voice, "argument.take_short", amount = words.math(&take)),
        ),
        (.., Some(direction)) => {
            let side = if direction == Direction::Down { "down" } else { "up" };
            (say!(voice, &format!("argument.go_{side}")), say!(voice, &format!("argument.go_{side}_short")))
        }
        _ if is_take && take == Term::Variable(0) => {
            (say!(voice, "argument.take_all"), say!(voice, "argument.take_short", amount = words.math(&take)))
        }
        _ if is_take => (
            say!(voice, "argument.take_term", amount = words.math(&take)),
            say!(voice, "argument.take_short", amount = words.math(&take)),
        ),
        _ => (say!(voice, "argument.go_to", target = &target), say!(voice, "argument.go_to_short", target = target)),
    }
}

/// How to reach a lost position.
pub fn strategy_cases(game: &Game, proved: &Proved, voice: &Voice) -> (Text, Option<Block>) {
    let (relation, plays, notes) = (proved.relation(), &proved.claim().strategy, &proved.outline().plays);
    let teller = Teller { is_in_table: plays.len() > MOST_SENTENCES, ..Teller::new(voice, relation) };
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
    if teller.is_in_table {
        let has_landings = notes.iter().any(|note| note.landing != notes[0].landing)
            && notes.iter().all(|note| note.landing.is_some());
        let primed = teller.primed();
        let line = |(play, note): (&Play, &PlayNote)| {
            let landing = note
                .landing
                .iter()
                .filter(|_| has_landings)
                .map(|cell| primed.any(&cell.condition(), Order::Bare, "argument.or"));
            [teller.any(&play.when, Order::Bare, "argument.or"), action(game, &teller, play, note).1]
                .into_iter()
                .chain(landing)
                .collect()
        };
        let lines: Vec<Vec<Text>> = plays.iter().zip(notes).map(line).collect();
        let primes = has_landings.then(|| primes(&teller));
        let note = Text::join(
            primes.into_iter().chain([teller.glossary(&lines.iter().flatten().collect::<Vec<_>>(), &[], &terms)]),
            " ",
        );
        let headings = &["play.position", "table.move", "argument.reached"][..2 + usize::from(has_landings)];
        return (say!(voice, &key(relation, "by_table")), Some(table(headings, lines, note, voice)));
    }
    let sentence = |(play, note): (&Play, &PlayNote)| {
        let action = action(game, &teller, play, note).0;
        match plays.len() {
            1 if relation.stuck_wins.is_never() => say!(voice, &key(relation, "otherwise"), action = action),
            1 => say!(voice, &key(relation, "unless_over"), action = action),
            _ => say!(
                voice,
                "argument.if_do",
                from = teller.any(&play.when, Order::Subordinate, "argument.or_if"),
                action = action
            ),
        }
    };
    let opening = (plays.len() > 1).then(|| say!(voice, &key(relation, "by_cases")));
    let text = Text::join(opening.into_iter().chain(plays.iter().zip(notes).map(sentence)), " ");
    let glossary = teller.glossary(&[&text], &[], &terms);
    let is_known =
        Teller::new(voice, relation).any(&proved.claim().losing, Order::Bare, "argument.or").plain().contains(" mod ");
    (Text::join([text, if is_known && terms.is_empty() { Text::default() } else { glossary }], " "), None)
}

/// Why the moves of the strategy are legal, lead to lost positions, and leave out no other position.
pub fn justification(game: &Game, proved: &Proved, voice: &Voice) -> Text {
    let (relation, plays, notes) = (proved.relation(), &proved.claim().strategy, &proved.outline().plays);
    let teller = Teller::new(voice, relation);
    let detail = |(play, note): (&Play, &PlayNote)| {
        let mover = Mover::new(&teller, play.clause);
        let parts = note.allowed_by.conjuncts().into_iter().map(|part| match Atom::of(&part) {
            atom @ Atom::Among(Term::Arithmetic(Operator::Remainder, ..), _) => mover.teller.atom(&atom),
            _ => Statement::formula(mover.words().condition(&part)),
        });
        let rule = (!note.allowed_by.is_always()).then(|| teller.all(&parts.collect::<Vec<_>>(), Order::Subordinate));
        if let Some(next) = &note.following {
            let lost = Wording::new(voice.lang, &[Variable::number("x")]).math(next);
            let reaches = mover.teller.tuple(&mover.clause.result);
            let allowed = rule.map_or_else(
                || say!(voice, "argument.so_allowed"),
                |rule| say!(voice, "argument.so_meets", rule = rule, result = reaches),
            );
            let case = teller.any(&play.when, Order::Subordinate, "argument.or_if");
            let setting = (plays.len() > 1 && !case.is_empty()).then(|| say!(voice, "argument.suppose", from = case));
            let step = say!(voice, "argument.below_next", number = teller.position(), next = lost);
            return Text::join(setting.into_iter().chain([step, allowed]), " ");
        }
        if let (Some(amounts), 1) = (&note.amounts, plays.len()) {
            let (choice, is_take) =
                (Term::Variable(relation.size()), tidy(&(Term::Variable(0) - &play.to[0])) == play.choices[0]);
            let range = match amounts.0.as_slice() {
                [(low, high)] if high - low > 2 => {
                    Text::math(format!(r"{low} \le {} \le {high}", mover.words().term(&choice)))
                }
                _ => mover.words().math(&choice) + "\u{a0}= " + listing(voice, amounts),
            };
            let key = if is_take && game.has_takes() { "argument.takes_allowed" } else { "argument.choices_allowed" };
            return say!(voice, key, range = range, amounts = listing(voice, amounts));
        }
        match &note.landing {
            Some(cell) if is_intricate(play) && plays.len() <= MOST_SENTENCES && !is_one_number(relation) => {
                let primed = teller.primed();
                let statement = |atom: &Atom| {
                    if let Atom::Among(term, values) = atom {
                        primed.among(term, values, &|term| mover.name(term, &primed), false)
                    } else {
                        primed.atom(atom)
                    }
                };
                let facts = teller.all(&cell.0.iter().map(statement).collect::<Vec<_>>(), Order::Inverted);
                say!(voice, "argument.with_choice", terms = choices(&mover, play), facts = facts)
            }
            Some(cell)
                if plays.len() == 1
                    && is_one_number(relation)
                    && cell.0.iter().all(|atom| matches!(atom, Atom::Among(..))) =>
            {
                let said = |atom: &Atom| {
                    if let Atom::Among(term, values) = atom {
                        teller.among(term, values, &|_| String::new(), true)
                    } else {
                        teller.atom(atom)
                    }
                };
                let is_on_n = |atom: &Atom| matches!(atom, Atom::Among(term, _) if is_of_the_number(term));
                let facts = teller.all(
                    &cell.0.iter().map(|atom| said(atom).without_subject()).collect::<Vec<_>>(),
                    Order::Subordinate,
                );
                let when = teller.any(&play.when, Order::Subordinate, "argument.or_if");
                if cell.0.iter().all(is_on_n) {
                    say!(voice, "argument.applies", when = when, facts = facts)
                } else {
                    Text::default()
                }
            }
            _ => Text::default(),
        }
    };
    let mut details: Vec<Text> = plays.iter().zip(notes).map(detail).collect();
    details.dedup();
    let is_argued = plays.len() == 1 && !details[0].is_empty() && !is_intricate(&plays[0])
        || notes.len() == 1 && notes[0].following.is_some();
    let summary = match plays.len() {
        0 => return Text::default(),
        1 if is_argued => say!(voice, &key(relation, "so_reaches")),
        1 => say!(voice, &key(relation, "reaches")),
        _ if relation.stuck_wins.is_never() => say!(voice, &key(relation, "cases_cover")),
        _ => say!(voice, &key(relation, "cases_cover_unless_over")),
    };
    Text::join(details.into_iter().chain([summary]), " ")
}

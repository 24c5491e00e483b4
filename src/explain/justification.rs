//! Why the moves of a strategy are legal, lead to lost positions, and leave out no other position.

use tiny_sort::stable::sort_by_key;

use super::Voice;
use super::argument::{is_one_number, state};
use super::cases::{MOST_SENTENCES, Mover, is_of_the_number};
use super::remainders::Remainders;
use super::strategy::{choices, is_levelling};
use crate::algebra::cell::{Atom, Cell};
use crate::algebra::tidy::{Sum, tidy};
use crate::content::{Text, enumeration, ordinal, say};
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::prove::outline::{Direction, PlayNote};
use crate::prove::{Proved, StrategyMove};
use crate::words::condition_writer::{ConditionWriter, Order, Statement, listing};
use crate::words::formula_writer::FormulaWriter;

/// The move to the member of a sequence below the number.
fn below_next(writer: &ConditionWriter<'_>, play: &StrategyMove, note: &PlayNote) -> Option<Text> {
    let voice = writer.voice;
    let mover = Mover::new(writer, play.clause);
    let next = note.following.as_ref()?;
    let parts = note.allowed_by.conjuncts().into_iter().map(|part| match Atom::of(&part) {
        atom @ Atom::Among(Term::Arithmetic(Operator::Remainder, ..), _) => mover.writer.atom(&atom),
        _ => mover.writer.formula(&part),
    });
    let letter = writer.free_letter(["x", "y", "z", "w"]);
    let x = Text::math(letter);
    let allowed = match writer.all(&parts.collect::<Vec<_>>(), Order::Subordinate) {
        rule if rule.is_empty() => say!(voice, "argument-so-allowed", x = &x),
        rule => {
            say!(voice, "argument-so-meets", x = &x, rule = rule, result = mover.writer.tuple(&mover.clause.result))
        }
    };
    let next = FormulaWriter::new(voice.lang, &[Variable::number(letter)]).math(next);
    Some(say!(voice, "argument-below-next", x = x, number = writer.position(), next = next) + " " + allowed)
}

/// The one move of a strategy whose amount is a remainder, or the distance to the next lost number.
fn by_distance(writer: &ConditionWriter<'_>, play: &StrategyMove, note: &PlayNote) -> Option<Text> {
    let voice = writer.voice;
    let amounts = note.amounts.as_ref()?;
    let number = Term::Variable(0);
    let [choice] = &play.choices[..] else { return None };
    let is_down = tidy(&(number.clone() - &play.to[0])) == *choice;
    if !is_one_number(writer.relation) || !is_down && tidy(&(play.to[0].clone() - &number)) != *choice {
        return None;
    }
    let is_single = amounts.listed(1).is_some();
    let amounts = listing(voice, amounts);
    let can_be_over = !writer.relation.stuck_wins.is_never();
    Some(match (choice.as_remainder().filter(|(top, _)| **top == number && is_down), note.nearest?) {
        (Some((_, modulus)), _) => {
            say!(
                voice,
                "argument-by-remainder",
                is_single = is_single,
                other = say!(voice, if can_be_over { "argument-any-open-number" } else { "argument-any-number" }),
                amounts = amounts,
                modulus = writer.words().math(modulus)
            )
        }
        (None, Direction::Down) => say!(voice, "argument-lies-above", amounts = amounts),
        (None, Direction::Up) => say!(voice, "argument-lies-below", amounts = amounts),
    })
}

/// "from 13 to 22 to 65 to 110", for each stretch of a move that is linear in the one number.
fn stretches(writer: &ConditionWriter<'_>, play: &StrategyMove) -> Option<Vec<(i64, Text)>> {
    let Atom::Among(Term::Variable(0), values) = Atom::of(&play.when) else { return None };
    Linear::of(&play.to[0]).filter(|_| writer.relation.size() == 1)?;
    let stretch = |&(low, high): &(i64, i64)| {
        let [a, b] = [play.to[0].whole_at(&[low])?, play.to[0].whole_at(&[high]).filter(|_| high < i64::MAX)?];
        let key = if low == high {
            "argument-from-number"
        } else if a == b {
            "argument-from-stretch-to-one"
        } else {
            "argument-from-stretch"
        };
        let [low, high, a, b] = [low, high, a.min(b), a.max(b)];
        Some((low, say!(writer.voice, key, low = low as u64, high = high as u64, least = a as u64, most = b as u64)))
    };
    values.0.iter().map(stretch).collect()
}

/// What rounding down makes of a choice: `a - b - 1 ≤ 3t ≤ a - b + 1`.
fn rounding(choice: &Term, letter: Term) -> Option<Condition> {
    let Term::Call(Function::Floor, inside) = choice else { return None };
    let Term::Arithmetic(Operator::Divide, top, divisor) = &inside[0] else { return None };
    let divisor = divisor.constant().filter(|divisor| *divisor > 1 && top.is_whole())?;
    let chain = vec![(Comparison::AtMost, tidy(&(letter * divisor))), (Comparison::AtMost, tidy(top))];
    Some(Condition::Compare(tidy(&((**top).clone() - (divisor - 1))), chain))
}

fn has_nested_remainder(term: &Term) -> bool {
    term.contains(|part| part.as_remainder().is_some_and(|(top, _)| top.contains(|own| own.as_remainder().is_some())))
}

/// What a move needs that its `case` does not say already, and why it leads to a lost position, unless that is plain to see.
/// The certificate has both.
fn in_detail(writer: &ConditionWriter<'_>, case: Text, play: &StrategyMove, note: &PlayNote) -> (Text, Option<Text>) {
    let voice = writer.voice;
    let relation = writer.relation;
    let mover = Mover::new(writer, play.clause);
    let size = relation.size();
    let is_named = note.names_choices;
    let bounds =
        play.choices.iter().enumerate().filter_map(|(index, choice)| rounding(choice, Term::Variable(size + index)));
    let needs: Vec<Statement> =
        bounds.map(|bounds| mover.writer.formula(&bounds)).chain(mover.writer.statements(&note.needs)).collect();

    let result: Vec<Term> = if is_named { mover.clause.result.clone() } else { play.to.clone() };
    let after = |term: &Term| tidy(&term.substituted(&|index| result[index].clone()));
    // A value that one sees at once, or that nobody could follow, is no reason.
    let says_nothing = |reached: &Term| {
        reached.constant().is_some()
            || relation.dimension() > 1 && Sum::of(reached).parts.len() < 2
            || has_nested_remainder(reached)
    };
    let landing = note.landing.iter().flat_map(|cell| &cell.0).filter_map(|atom| match atom {
        Atom::Among(term, _) if term.reads(|index| relation.is_hidden(index)) || voice.remainder.is_some() => {
            Some(writer.primed().atom(atom))
        }
        Atom::Among(Term::Call(Function::Xor, _), _) => None,
        Atom::Among(term, _) if term.as_remainder().is_none() && says_nothing(&after(term)) => None,
        Atom::Among(term, values) => Some(writer.among(term, values, &|term| mover.words().term(&after(term)), false)),
        Atom::Other(_) => None,
    });
    let landing: Vec<Statement> = landing.collect();
    let since = |facts: &[Statement]| {
        (1..5)
            .contains(&facts.len())
            .then(|| say!(voice, "argument-since", facts = writer.all(facts, Order::Subordinate)))
    };
    let target = mover.writer.tuple(&result);
    let allowed = match is_named && !needs.is_empty() {
        true => say!(
            voice,
            "argument-allowed-with",
            case = case,
            terms = choices(&mover, play),
            needs = writer.all(&needs, Order::Inverted),
            target = target
        ),
        false => {
            say!(voice, "argument-allowed", case = case, target = target, since = since(&needs).unwrap_or_default())
        }
    };
    (allowed, since(&landing))
}

/// The one move of a strategy on one number, if all that matters is a property of that number.
fn by_property(writer: &ConditionWriter<'_>, play: &StrategyMove, note: &PlayNote) -> Option<Text> {
    let cell = note
        .landing
        .as_ref()
        .filter(|_| is_one_number(writer.relation) && play.choices.iter().all(|choice| choice.constant().is_some()))?;
    let said = |atom: &Atom| match atom {
        Atom::Among(term, values) if is_of_the_number(term) => {
            Some(writer.among(term, values, &|_| String::new(), true).without_subject())
        }
        _ => None,
    };
    let facts = writer.all(&cell.0.iter().map(said).collect::<Option<Vec<_>>>()?, Order::Subordinate);
    Some(say!(
        writer.voice,
        "argument-applies",
        when = writer.any(&play.when, Order::Inverted, "argument-or"),
        facts = facts
    ))
}

/// The one divisor, if the claim and the cases read only the remainders of the numbers by it,
/// and each move lowers the numbers by fixed steps that are no greater than their remainders.
fn only_divisor(proved: &Proved) -> Option<i64> {
    let (relation, claim) = (proved.relation(), proved.claim());
    let has_remainder = |cell: &Cell, number: &Term, least: i64| {
        let is_enough = |atom: &Atom| matches!(atom, Atom::Among(term, values) if term.as_remainder().is_some_and(|(top, _)| top == number) && values.0.iter().all(|run| run.0 >= least));
        least == 0 || least > 0 && cell.0.iter().any(is_enough)
    };
    let is_fixed = |play: &StrategyMove| {
        let is_within = |(place, to): (usize, &Term)| {
            let number = Term::Variable(place);
            let cells = Cell::all_of(&play.when);
            tidy(&(number.clone() - to))
                .constant()
                .is_some_and(|step| cells.iter().all(|cell| has_remainder(cell, &number, step)))
        };
        !relation.clauses[play.clause].condition.reads(|index| index < relation.size())
            && play.to.iter().enumerate().all(is_within)
    };
    if !relation.hidden.is_empty() || !relation.domain.is_always() || !claim.strategy.iter().all(is_fixed) {
        return None;
    }
    let cells = claim.strategy.iter().map(|play| &play.when).chain([&claim.losing]).flat_map(Cell::all_of);
    let mut divisors = cells.flat_map(|cell| cell.0).map(|atom| match atom {
        Atom::Among(term, _) => term.as_remainder().filter(|(top, _)| matches!(top, Term::Variable(_)))?.1.constant(),
        Atom::Other(_) => None,
    });
    let first = divisors.next()??;
    divisors.all(|divisor| divisor == Some(first)).then_some(first)
}

pub fn justification(proved: &Proved, voice: &Voice) -> Text {
    let relation = proved.relation();
    let plays = &proved.claim().strategy;
    let notes = &proved.outline().plays;
    if is_levelling(proved) {
        return say!(voice, "argument-levelled");
    }
    let writer = ConditionWriter::new(voice, relation);
    let cover = || {
        if proved.has_plain_cases() && Remainders::of(proved).is_none() {
            let when =
                writer.any(&Condition::any(plays.iter().map(|play| play.when.clone())), Order::Inverted, "argument-or");
            return say!(voice, "argument-other", state = state(relation), when = when);
        }
        say!(
            voice,
            if relation.stuck_wins.is_never() { "argument-cases-cover" } else { "argument-cases-cover-unless-over" },
            state = state(relation)
        )
    };
    let lands =
        |since: Option<Text>| say!(voice, "argument-lands", state = state(relation), since = since.unwrap_or_default());
    if let Some(remainders) = Remainders::of(proved) {
        return cover() + " " + remainders.justification(voice);
    }
    if let Some(divisor) = only_divisor(proved).filter(|_| plays.len() > 1) {
        return cover()
            + " "
            + say!(voice, if divisor == 2 { "argument-by-parities" } else { "argument-by-remainders" });
    }
    if let ([play], [note]) = (&plays[..], &notes[..]) {
        let argued = below_next(&writer, play, note)
            .map(|text| say!(voice, "argument-any-other", number = writer.position()) + " " + text);
        let argued = argued.or_else(|| by_distance(&writer, play, note)).or_else(|| by_property(&writer, play, note));
        let when = || {
            say!(
                voice,
                "argument-other",
                state = state(relation),
                when = writer.any(&play.when, Order::Inverted, "argument-or")
            )
        };
        return argued.unwrap_or_else(|| {
            let (allowed, since) = in_detail(&writer, say!(voice, "argument-case-there"), play, note);
            Text::join([when(), allowed, lands(since)], " ")
        });
    }
    if let Some(mut all) = plays
        .iter()
        .map(|play| stretches(&writer, play))
        .collect::<Option<Vec<_>>>()
        .map(|all| all.concat())
        .filter(|all| (1..=12).contains(&all.len()))
    {
        sort_by_key(&mut all, |(low, _)| *low);
        return cover()
            + " "
            + say!(
                voice,
                "argument-stretches",
                moves = enumeration(voice.lang, "word-and", all.into_iter().map(|(_, text)| text))
            );
    }
    if !(1..=MOST_SENTENCES).contains(&plays.len()) {
        return if plays.is_empty() {
            Text::default()
        } else {
            cover() + " " + say!(voice, "argument-rows-reach", state = state(relation))
        };
    }
    const LONGEST_CASE: usize = 48;
    let whens: Vec<Text> =
        plays.iter().map(|play| writer.any(&play.when, Order::Subordinate, "argument-or-if")).collect();
    let are_numbered = whens.iter().any(|when| when.plain().chars().count() > LONGEST_CASE);
    let case = |index: usize| {
        let play = &plays[index];
        let note = &notes[index];
        let case = if are_numbered {
            say!(voice, "argument-case-numbered", ordinal = ordinal(voice.lang, index))
        } else {
            say!(voice, "argument-case-if", when = &whens[index])
        };
        match below_next(&writer, play, note) {
            Some(argued) => (
                say!(voice, "argument-suppose", from = writer.any(&play.when, Order::Subordinate, "argument-or"))
                    + " "
                    + argued,
                None,
                true,
            ),
            None => {
                let (allowed, since) = in_detail(&writer, case, play, note);
                (allowed, since, false)
            }
        }
    };
    let cases: Vec<(Text, Option<Text>, bool)> = (0..plays.len()).map(case).collect();
    let is_plain = cases.iter().all(|(_, since, is_whole)| since.is_none() && !is_whole);
    let told = cases
        .into_iter()
        .map(|(allowed, since, is_whole)| if is_plain || is_whole { allowed } else { allowed + " " + lands(since) });
    Text::join(
        [cover()]
            .into_iter()
            .chain(told)
            .chain(is_plain.then(|| say!(voice, "argument-all-land", state = state(relation)))),
        " ",
    )
}

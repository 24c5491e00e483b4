//! The rules of a game in words.

use super::Voice;
use super::condition::Wording;
use crate::content::{Text, enumeration, position_text, say};
use crate::error::Result;
use crate::game::expr::{Condition, Operator, Term};
use crate::game::{Clause, Game, Position, Rule, Rules, Shape, TakeSet, TupleRules, join};
use crate::solve::{Solver, takes_of};

/// The most moves that an example lists.
const EXAMPLE_MOVES: usize = 20;

/// The set-up, the turns, the moves and the goal. Without a `start`, no number is named.
pub fn rules(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Result<Text> {
    let game = solver.game.clone();
    let is_single = !game.splits() && start.map_or(game.rules != Rules::Nim, |start| start.heaps.len() == 1);
    let turns = say!(voice, if voice.players.is_some() { "rules.named_turns" } else { "rules.turns" });
    let goal = match game.rules {
        Rules::Parity { goal, .. } => say!(voice, &format!("rules.{goal}_wins")),
        _ => say!(voice, if game.misere { "rules.misere_goal" } else { "rules.normal_goal" }),
    };
    let example = match &game.rules {
        Rules::Rule(_) => take_example(solver, start, voice)?,
        Rules::Tuple(_) => tuple_example(solver, start, voice)?,
        _ => Text::default(),
    };
    Ok(Text::join([setup(&game, start, is_single, voice), turns, moves(&game, is_single, voice), example, goal], " "))
}

fn setup(game: &Game, start: Option<&Position>, is_single: bool, voice: &Voice) -> Text {
    let heaps = start.map_or(&[][..], |start| &start.heaps);
    let thing = match &game.rules {
        Rules::Tuple(rules) => {
            let names = tuple(
                (0..rules.length())
                    .map(|index| Wording { lang: voice.lang, variables: &rules.variables }.variable(index)),
            );
            let key = if rules.length() == 1 { "setup.number" } else { "setup.tuple" };
            let first = start.map(|start| say!(voice, "setup.start", position = position_text(game, &start.heaps)));
            return Text::join([say!(voice, key, names = names), first.unwrap_or_default()], " ");
        }
        Rules::Slide | Rules::Welter => {
            let fields = enumeration(voice.lang, "word.and", heaps.iter().copied());
            let taken = start
                .map(|_| say!(voice, if heaps.len() == 1 { "setup.field" } else { "setup.fields" }, fields = fields));
            return Text::join([say!(voice, "setup.strip"), taken.unwrap_or_default()], " ");
        }
        Rules::Parity { .. } if start.is_none() => return say!(voice, "setup.odd_heap"),
        Rules::Wythoff if start.is_none() => return say!(voice, "setup.two_heaps"),
        Rules::Kayles(_) | Rules::Octal(_) => "row",
        _ => "heap",
    };
    let plural = if start.map_or(is_single, |_| heaps.len() == 1) { "" } else { "s" };
    let sized = if start.is_some() { "_of" } else { "" };
    let sizes = if let [heap] = heaps {
        voice.owned(*heap)
    } else {
        enumeration(voice.lang, "word.and", heaps.iter().copied())
    };
    say!(voice, &format!("setup.{thing}{plural}{sized}"), sizes = sizes)
}

fn tuple(entries: impl Iterator<Item = String>) -> Text {
    let entries: Vec<String> = entries.collect();
    Text::math(if entries.len() == 1 { entries[0].trim_end().to_owned() } else { format!("({})", join(entries, ", ")) })
}

fn moves(game: &Game, is_single: bool, voice: &Voice) -> Text {
    let taking =
        |amount: Text| say!(voice, if is_single { "rules.take" } else { "rules.take_from_one" }, amount = amount);
    let up_to = |most: u64| voice.taken(&(1..=most).collect::<Vec<_>>());
    match &game.rules {
        Rules::Parity { max_take, .. } => say!(voice, "rules.take_and_keep", amount = up_to(*max_take)),
        Rules::Take(max_take) => taking(up_to(*max_take)),
        // Rules must name every take, however many.
        Rules::Subtraction(TakeSet::Finite(takes)) if takes.len() > EXAMPLE_MOVES => {
            taking(say!(voice, "rules.amounts", takes = enumeration(voice.lang, "word.or", takes.iter().copied())))
        }
        Rules::Subtraction(TakeSet::Finite(takes)) => taking(voice.taken(takes)),
        Rules::Subtraction(TakeSet::Squares) => taking(say!(voice, "rules.some")) + " " + say!(voice, "rules.squares"),
        Rules::Subtraction(TakeSet::Primes) => taking(say!(voice, "rules.some")) + " " + say!(voice, "rules.primes"),
        Rules::Subtraction(TakeSet::PowersOfTwo) => {
            taking(say!(voice, "rules.some")) + " " + say!(voice, "rules.powers")
        }
        Rules::Nim => say!(voice, "rules.nim"),
        Rules::Lasker => say!(voice, "rules.lasker"),
        Rules::Wythoff => say!(voice, "rules.wythoff"),
        Rules::Grundy => say!(voice, "rules.grundy"),
        Rules::Slide => say!(voice, "rules.slide"),
        Rules::Welter => say!(voice, "rules.welter"),
        Rules::Kayles(1) => say!(voice, "rules.kayles_one"),
        Rules::Kayles(2) => say!(voice, "rules.kayles", several = 2),
        Rules::Kayles(pins) => {
            say!(voice, "rules.kayles", several = say!(voice, "word.from_to", low = 2, high = *pins))
        }
        Rules::Octal(digits) => octal_moves(digits, voice),
        Rules::Rule(rule) => rule_moves(rule, is_single, voice),
        Rules::Tuple(rules) => tuple_moves(rules, voice),
    }
}

fn octal_moves(digits: &[u8], voice: &Voice) -> Text {
    let mut kinds: Vec<(u8, Vec<u64>)> = Vec::new();
    for (take, &digit) in (0..).zip(digits).skip(1).filter(|(_, digit)| **digit != 0) {
        match kinds.iter_mut().find(|(known, _)| *known == digit) {
            Some((_, takes)) => takes.push(take),
            None => kinds.push((digit, vec![take])),
        }
    }
    let split = (digits[0] == 4).then(|| say!(voice, "octal.split"));
    // A list of takes is never cut short here, so each gets a clause of its own if they are many.
    let clauses = kinds.iter().flat_map(|(digit, takes)| takes.chunks(EXAMPLE_MOVES).map(move |takes| (digit, takes)));
    let clauses: Vec<Text> = clauses
        .map(|(digit, takes)| say!(voice, &format!("octal.{digit}"), amount = voice.taken(takes)))
        .chain(split)
        .collect();
    let key = match clauses.len() {
        0 => "octal.no_move",
        1 => "octal.one_move",
        _ => "octal.moves",
    };
    let adjacent = (digits.len() > 2).then(|| say!(voice, "octal.adjacent"));
    let gap = digits[1..].iter().any(|digit| digit & 4 != 0).then(|| say!(voice, "octal.gap"));
    Text::join([say!(voice, key, moves = Text::join(clauses, "; "))].into_iter().chain(adjacent).chain(gap), " ")
}

fn rule_moves(rule: &Rule, is_single: bool, voice: &Voice) -> Text {
    if rule.is_fibonacci() {
        return say!(voice, "rules.fibonacci");
    }
    let wording = Wording { lang: voice.lang, variables: Rule::variables() };
    if let Some((opening, later)) = by_turn(&rule.condition) {
        return say!(
            voice,
            "rules.rule_by_turn",
            opening = wording.condition(opening),
            later = wording.condition(later)
        );
    }
    let condition = wording.condition(&rule.condition);
    let mut reads_last = false;
    rule.condition.walk(&mut |term| {
        reads_last |= matches!(term, Term::Variable(index) if Rule::variables()[*index].name == "last")
    });
    let last = reads_last.then(|| say!(voice, "rules.last"));
    let key = if is_single { "rules.rule" } else { "rules.rule_from_one" };
    Text::join([say!(voice, key, condition = condition), last.unwrap_or_default()], " ")
}

/// A and B of `first && A || !first && B`.
fn by_turn(condition: &Condition) -> Option<(&Condition, &Condition)> {
    let Condition::Or(left, right) = condition else { return None };
    let (Condition::And(first, opening), Condition::And(not_first, later)) = (&**left, &**right) else { return None };
    (matches!(**first, Condition::Flag(_)) && **not_first == Condition::Not(first.clone())).then_some((opening, later))
}

fn tuple_moves(rules: &TupleRules, voice: &Voice) -> Text {
    let wording = Wording { lang: voice.lang, variables: &rules.variables };
    let clause = |clause: &Clause| {
        let result = tuple(clause.result.iter().map(|term| wording.term(term)));
        match &clause.condition {
            Some(condition) => {
                say!(voice, "rules.clause_if", result = result, condition = wording.condition(condition))
            }
            None => say!(voice, "rules.clause", result = result),
        }
    };
    let separator = if rules.clauses.iter().any(|clause| clause.condition.is_some()) { "," } else { "" };
    let clauses = Text::join(rules.clauses.iter().map(clause), &format!("{separator} {} ", voice.lang.word("word.or")));
    // Mostly a larger t gives a negative entry or fails a condition. If not, the bound is a rule.
    let t = rules.clauses.iter().any(|clause| clause.reads_t).then(|| match rules.bounds_t_by_itself() {
        true => say!(voice, "rules.any_t"),
        false if rules.largest_number <= 1 => say!(voice, "rules.position_bounds_t"),
        false => say!(voice, "rules.bounded_t", number = rules.largest_number),
    });
    let uses = |wanted: Operator| {
        let mut found = false;
        let mut visit = |term: &Term| {
            found |= matches!(term, Term::Arithmetic(operator, ..) if *operator == wanted)
                || (wanted == Operator::Subtract && matches!(term, Term::Negative(_)))
        };
        rules.clauses.iter().flat_map(|clause| &clause.result).for_each(|term| term.walk(&mut visit));
        found
    };
    let bans = [
        (uses(Operator::Subtract), "rules.no_negative"),
        (uses(Operator::Divide) || uses(Operator::Power), "rules.no_fraction"),
    ];
    let bans = bans.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| say!(voice, key));
    Text::join([say!(voice, "rules.tuple", clauses = clauses)].into_iter().chain(t).chain(bans), " ")
}

/// The legal first takes, by which an author sees whether the rule says what was meant.
fn take_example(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Result<Text> {
    let heap = start.map_or(12, |start| start.heaps[0]);
    let heap = if heap == 0 || heap > 5_000 { 12 } else { heap };
    let moves = solver.legal_moves(&Position::of(&[heap]), usize::MAX)?;
    let has_memory = solver.game.shape() == Shape::Memory;
    let key = match (moves.is_empty(), has_memory) {
        (true, _) => "example.no_take",
        (false, true) => "example.first_takes",
        (false, false) => "example.takes",
    };
    let mut example = say!(voice, key, heap = voice.owned(heap), amount = voice.taken(&takes_of(&moves)));
    if let Some(first) = moves.get(moves.len().saturating_sub(1).min(3)).filter(|_| has_memory) {
        let replies = takes_of(&solver.legal_moves(&first.to, usize::MAX)?);
        if !replies.is_empty() {
            example = example
                + " "
                + say!(voice, "example.reply", take = voice.taken(&[first.take]), amount = voice.taken(&replies));
        }
    }
    Ok(example)
}

fn tuple_example(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Result<Text> {
    const SHOWN: usize = 8;
    let game = solver.game.clone();
    let sample =
        |base: u64| Position::of(&(0..game.dimension() as u64).map(|index| base + index % 2).collect::<Vec<_>>());
    for position in start.cloned().into_iter().chain([4, 3, 2, 6].map(sample)) {
        // An example is no reason to stop: the rule may be undefined at a sample that play never reaches.
        let moves = solver.legal_moves(&position, SHOWN + 1).unwrap_or_default();
        if (1..=SHOWN).contains(&moves.len()) {
            let results =
                enumeration(voice.lang, "word.or", moves.iter().map(|next| position_text(&game, &next.to.heaps)));
            return Ok(say!(
                voice,
                "example.results",
                position = position_text(&game, &position.heaps),
                results = results
            ));
        }
    }
    Ok(Text::default())
}

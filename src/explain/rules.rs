//! The rules of a game in words.

use super::Voice;
use super::condition::Wording as Words;
use super::statement::Order;
use crate::content::{Text, enumeration, letter, position_text, say};
use crate::error::Result;
use crate::game::expr::{Comparison, Condition, Operator, Term, Variable};
use crate::game::{Choice, Clause, Family, Game, Mover, Position, Relation, Rule, Shape, Theory, Wording, join};
use crate::solve::{Solver, takes_of};

/// The most moves that an example lists.
const EXAMPLE_MOVES: usize = 20;

/// The set-up, the turns, the moves and the goal. Without a `start`, no number is named.
pub fn rules(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Result<Text> {
    let game = solver.game.clone();
    let is_single = !game.splits() && start.map_or(!game.needs_several_heaps(), |start| start.heaps.len() == 1);
    // An example is no reason to stop: the rule may be undefined at a sample that play never reaches.
    let example = match game.wording() {
        Wording::Condition(_) => take_example(solver, start, voice).unwrap_or_default(),
        Wording::Clauses(_) => tuple_example(solver, start, voice),
        Wording::Phrase(_)
        | Wording::UpTo(_)
        | Wording::Takes(_)
        | Wording::Amounts(_)
        | Wording::Pins(_)
        | Wording::Octal(_)
        | Wording::Sides(_) => Text::default(),
    };
    let relation = matches!(game.shape(), Shape::Tuple(_)).then(|| game.relation()).flatten();
    let turn = if game.mover == Some(Mover::Second) { say!(voice, "rules.second_to_move") } else { Text::default() };
    Ok(Text::join(
        [
            setup(&game, relation.as_ref(), start, is_single, voice),
            turns(voice),
            moves(&game, is_single, voice),
            example,
            goal(&game, voice),
            turn,
        ],
        " ",
    ))
}

/// The rules of all members at once.
pub fn family_rules(family: &Family, voice: &Voice) -> Result<Text> {
    let game = family.first_member()?;
    let class = super::family::class_words(family, None, Order::Subordinate, voice);
    let fixed = say!(voice, "family.fixed", letter = Text::math(letter(&family.letter.name)), class = class);
    let Some(relation) = family.relation().filter(|relation| game.mover.is_none() && !relation.clauses.is_empty())
    else {
        return Ok(fixed + " " + say!(voice, "family.by_notation", game = Text::code(family)));
    };
    let names = relation.names_in(&relation.clauses[0]);
    let (words, condition) = (Words::new(voice.lang, &names), &relation.clauses[0].condition);
    let take = Term::Variable(relation.size());
    let amount = |part: &Condition| {
        part.sides()
            .filter(|(left, sign, _)| **left == take && *sign == Comparison::Equal)
            .map(|(.., amount)| words.math(amount))
    };
    let amounts = match (game.wording(), condition.sides()) {
        (Wording::UpTo(_), Some((.., most))) => Some(say!(voice, "word.from_to", low = 1, high = words.math(most))),
        (Wording::Takes(_), _) => condition
            .disjuncts()
            .iter()
            .map(amount)
            .collect::<Option<Vec<_>>>()
            .map(|takes| enumeration(voice.lang, "word.or", takes)),
        _ => None,
    };
    let shown = |clause: &Clause| Clause { result: clause.result[..relation.dimension()].to_vec(), ..clause.clone() };
    let moves = match (amounts, game.wording()) {
        (Some(takes), _) => {
            let key = if game.goal().is_some() { "rules.take_and_keep" } else { "rules.take" };
            say!(voice, key, amount = say!(voice, "rules.amounts", takes = takes))
        }
        (None, Wording::Condition(_)) => {
            let last = (game.shape() == Shape::Memory).then(|| say!(voice, "rules.last"));
            Text::join([say!(voice, "rules.rule", condition = words.condition(condition))].into_iter().chain(last), " ")
        }
        (None, _) => clause_moves(
            &Relation { clauses: relation.clauses.iter().map(shown).collect(), ..relation.clone() },
            game.shape() == Shape::Heaps,
            voice,
        ),
    };
    Ok(Text::join(
        [fixed, setup(&game, Some(&relation), None, true, voice), turns(voice), moves, goal(&game, voice)],
        " ",
    ))
}

fn turns(voice: &Voice) -> Text {
    say!(voice, if voice.players.is_some() { "rules.named_turns" } else { "rules.turns" })
}

fn goal(game: &Game, voice: &Voice) -> Text {
    match game.goal() {
        Some(goal) => say!(voice, &format!("rules.{goal}_wins")),
        None => say!(voice, if game.misere { "rules.misere_goal" } else { "rules.normal_goal" }),
    }
}

fn setup(game: &Game, relation: Option<&Relation>, start: Option<&Position>, is_single: bool, voice: &Voice) -> Text {
    let heaps = start.map_or(&[][..], |start| &start.heaps);
    let thing = match (game.shape(), game.own_names()) {
        (Shape::Tuple(length), Some(names)) => {
            let names = tuple(names.into_iter().map(letter));
            let key = if length == 1 { "setup.number" } else { "setup.tuple" };
            let domain = relation.map(|relation| domain(relation, voice)).unwrap_or_default();
            let first = start.map(|start| say!(voice, "setup.start", position = position_text(game, &start.heaps)));
            return Text::join([say!(voice, key, names = names), domain, first.unwrap_or_default()], " ");
        }
        (Shape::Strip, _) => {
            let fields = enumeration(voice.lang, "word.and", heaps.iter().copied());
            let taken = start
                .map(|_| say!(voice, if heaps.len() == 1 { "setup.field" } else { "setup.fields" }, fields = fields));
            return Text::join([say!(voice, "setup.strip"), taken.unwrap_or_default()], " ");
        }
        (Shape::Parity, _) if start.is_none() => return say!(voice, "setup.odd_heap"),
        (Shape::Tuple(_), None) if start.is_none() => return say!(voice, "setup.two_heaps"),
        (Shape::Heaps | Shape::Parity | Shape::Memory | Shape::Tuple(_), _) => {
            if game.has_rows() {
                "row"
            } else {
                "heap"
            }
        }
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

/// What `where` says of the numbers on the table.
fn domain(relation: &Relation, voice: &Voice) -> Text {
    let shown = relation.domain.conjuncts().into_iter().filter(|part| !part.reads(|index| relation.is_hidden(index)));
    let words = Words::new(voice.lang, &relation.variables);
    let condition = Some(Condition::all(shown)).filter(|condition| !condition.is_always());
    condition.map(|condition| say!(voice, "setup.domain", condition = words.condition(&condition))).unwrap_or_default()
}

fn tuple(entries: impl Iterator<Item = String>) -> Text {
    let entries: Vec<String> = entries.collect();
    Text::math(if entries.len() == 1 { entries[0].trim_end().to_owned() } else { format!("({})", join(entries, ", ")) })
}

fn moves(game: &Game, is_single: bool, voice: &Voice) -> Text {
    let taking =
        |amount: Text| say!(voice, if is_single { "rules.take" } else { "rules.take_from_one" }, amount = amount);
    let up_to = |most: u64| voice.taken(&(1..=most).collect::<Vec<_>>());
    match game.wording() {
        Wording::UpTo(most) if game.goal().is_some() => say!(voice, "rules.take_and_keep", amount = up_to(most)),
        Wording::UpTo(most) => taking(up_to(most)),
        // Rules must name every take, however many.
        Wording::Takes(takes) if takes.len() > EXAMPLE_MOVES => {
            taking(say!(voice, "rules.amounts", takes = enumeration(voice.lang, "word.or", takes.iter().copied())))
        }
        Wording::Takes(takes) => taking(voice.taken(takes)),
        Wording::Amounts(key) => taking(say!(voice, "rules.some")) + " " + say!(voice, &format!("rules.{key}")),
        Wording::Phrase(key) => say!(voice, &format!("rules.{key}")),
        Wording::Pins(1) => say!(voice, "rules.kayles_one"),
        Wording::Pins(2) => say!(voice, "rules.kayles", several = 2),
        Wording::Pins(pins) => say!(voice, "rules.kayles", several = say!(voice, "word.from_to", low = 2, high = pins)),
        Wording::Octal(digits) => octal_moves(digits, voice),
        Wording::Condition(_) if matches!(game.theory(), Some(Theory::Fibonacci(_))) => say!(voice, "rules.fibonacci"),
        Wording::Condition(rule) => rule_moves(rule, is_single, voice),
        Wording::Clauses(relation) => clause_moves(relation, game.shape() == Shape::Heaps, voice),
        Wording::Sides(sides) => {
            let side = |index: usize| {
                say!(voice, "rules.side", player = voice.player(index), moves = moves(&sides[index], is_single, voice))
            };
            Text::join([say!(voice, "rules.sides"), side(0), side(1)], " ")
        }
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
    let wording = Words::new(voice.lang, Rule::variables());
    let glossary = wording.glossary(|visit| rule.condition.walk(visit));
    if let Some((opening, later)) = by_turn(&rule.condition) {
        let turns =
            say!(voice, "rules.rule_by_turn", opening = wording.condition(opening), later = wording.condition(later));
        return Text::join([turns, glossary], " ");
    }
    let condition = wording.condition(&rule.condition);
    let mut reads_last = false;
    rule.condition.walk(&mut |term| {
        reads_last |= matches!(term, Term::Variable(index) if Rule::variables()[*index].name == "last")
    });
    let last = reads_last.then(|| say!(voice, "rules.last"));
    let key = if is_single { "rules.rule" } else { "rules.rule_from_one" };
    Text::join([say!(voice, key, condition = condition), last.unwrap_or_default(), glossary], " ")
}

/// A and B of `first && A || !first && B`.
fn by_turn(condition: &Condition) -> Option<(&Condition, &Condition)> {
    let Condition::Or(left, right) = condition else { return None };
    let (Condition::And(first, opening), Condition::And(not_first, later)) = (&**left, &**right) else { return None };
    (matches!(**first, Condition::Flag(_)) && **not_first == Condition::Not(first.clone())).then_some((opening, later))
}

/// The ranges of the choices, each once if all clauses agree on it.
fn choices(choices: &[&Choice], relation: &Relation, voice: &Voice) -> Text {
    let mut groups: indexmap::IndexMap<(i64, bool), Vec<&str>> = indexmap::IndexMap::new();
    for choice in choices {
        groups.entry((choice.least, choice.end.is_some())).or_default().push(&choice.name);
    }
    let sentence = |(&(least, has_end), names): (&(i64, bool), &Vec<&str>)| {
        let key = if names.len() == 1 { "rules.any_choice" } else { "rules.any_choices" };
        let names = enumeration(voice.lang, "word.and", names.iter().map(|name| Text::math(letter(name))));
        match relation.largest_number() {
            _ if !has_end => say!(voice, key, names = names, least = Text::math(least.to_string())),
            0 | 1 => say!(voice, "rules.position_bounds_t"),
            number => say!(voice, "rules.bounded_t", number = number),
        }
    };
    Text::join(groups.iter().map(sentence), " ")
}

fn clause_moves(relation: &Relation, is_on_heaps: bool, voice: &Voice) -> Text {
    let mut all: Vec<&Choice> = relation.clauses.iter().flat_map(|clause| &clause.choices).collect();
    all.sort_by_key(|choice| (&choice.name, choice.least, choice.end.is_none()));
    all.dedup();
    let is_uniform = all.windows(2).all(|pair| pair[0].name != pair[1].name);
    let clause = |clause: &Clause| {
        let names: Vec<Variable> = relation.names_in(clause);
        let words = Words::new(voice.lang, &names);
        let result = match (is_on_heaps, clause.result.as_slice()) {
            (true, [size]) => say!(voice, "rules.one_heap", size = words.math(size)),
            (true, sizes) => say!(
                voice,
                "rules.some_heaps",
                sizes = enumeration(voice.lang, "word.and", sizes.iter().map(|size| words.math(size)))
            ),
            (false, entries) => {
                say!(voice, "rules.clause", result = tuple(entries.iter().map(|term| words.term(term))))
            }
        };
        let ranges =
            clause.choices.iter().enumerate().filter(|_| !is_uniform).map(|(index, choice)| {
                let (least, name) = (choice.least, words.variable(relation.size() + index));
                Text::math(choice.end.as_ref().map_or(format!(r"{name} \ge {least}"), |end| {
                    format!(r"{least} \le {name} \le {}", words.term(end))
                }))
            });
        let condition = (!clause.condition.is_always()).then(|| match clause.condition {
            Condition::Or(..) if !is_uniform && !clause.choices.is_empty() => {
                Text::from("(") + words.condition(&clause.condition) + ")"
            }
            _ => words.condition(&clause.condition),
        });
        match enumeration(voice.lang, "word.and", ranges.chain(condition)) {
            condition if condition.is_empty() => result,
            condition => say!(voice, "rules.clause_if", result = result, condition = condition),
        }
    };
    let separator =
        if !is_uniform || relation.clauses.iter().any(|clause| !clause.condition.is_always()) { "," } else { "" };
    let clauses =
        Text::join(relation.clauses.iter().map(clause), &format!("{separator} {} ", voice.lang.word("word.or")));
    let t = if is_uniform { choices(&all, relation, voice) } else { say!(voice, "rules.whole_choices") };
    let words = Words::new(voice.lang, &relation.variables);
    let uses = |wanted: Operator| {
        let mut found = false;
        let mut visit = |term: &Term| {
            found |= matches!(term, Term::Arithmetic(operator, ..) if *operator == wanted)
                || (wanted == Operator::Subtract && matches!(term, Term::Negative(_)))
        };
        relation.clauses.iter().flat_map(|clause| &clause.result).for_each(|term| term.walk(&mut visit));
        found
    };
    let bans = [
        (uses(Operator::Subtract), "rules.no_negative"),
        (uses(Operator::Divide) || uses(Operator::Power), "rules.no_fraction"),
    ];
    let bans = bans.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| say!(voice, key));
    let moves = say!(
        voice,
        if is_on_heaps { "rules.heaps" } else { "rules.tuple" },
        clauses = clauses,
        size = words.math(&Term::Variable(0))
    );
    Text::join([moves, t, words.glossary(|visit| relation.walk(visit))].into_iter().chain(bans), " ")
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

fn tuple_example(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Text {
    const SHOWN: usize = 8;
    let game = solver.game.clone();
    let sample =
        |base: u64| Position::of(&(0..game.dimension() as u64).map(|index| base + index % 2).collect::<Vec<_>>());
    for position in
        start.cloned().into_iter().chain([4, 3, 2, 6].map(sample)).filter(|position| game.admits(&position.heaps))
    {
        let moves = solver.legal_moves(&position, SHOWN + 1).unwrap_or_default();
        if (1..=SHOWN).contains(&moves.len()) {
            let results =
                enumeration(voice.lang, "word.or", moves.iter().map(|next| position_text(&game, &next.to.heaps)));
            return say!(voice, "example.results", position = position_text(&game, &position.heaps), results = results);
        }
    }
    Text::default()
}

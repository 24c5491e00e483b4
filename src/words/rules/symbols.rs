//! The moves as formulas, for rules that have no words.

use tiny_sort::stable::sort_by_key;

use super::comparison::Bans;
use super::sentences::Sentences;
use crate::content::{Text, enumeration, letter, say};
use crate::game::expr::{Condition, Operator, Term, Variable};
use crate::game::{Choice, Clause, Relation, Rule, join};
use crate::words::Voice;
use crate::words::formula_writer::FormulaWriter;

pub fn tuple(entries: impl Iterator<Item = String>) -> Text {
    let entries: Vec<String> = entries.collect();
    Text::math(if entries.len() == 1 { entries[0].trim_end().to_owned() } else { format!("({})", join(entries, ", ")) })
}

pub fn rule_moves(rule: &Rule, is_single: bool, voice: &Voice) -> Text {
    let writer = FormulaWriter::new(voice.lang, Rule::variables());
    let glossary = writer.glossary(|visit| rule.condition.walk(visit));
    if let Some((opening, later)) = by_turn(&rule.condition) {
        let turns =
            say!(voice, "rules-rule-by-turn", opening = writer.condition(opening), later = writer.condition(later));
        return Text::join([turns, glossary], " ");
    }
    let condition = writer.condition(&rule.condition);
    let mut reads_last = false;
    rule.condition.walk(&mut |term| {
        reads_last |= matches!(term, Term::Variable(index) if Rule::variables()[*index].name == "last")
    });
    let last = reads_last.then(|| say!(voice, "rules-last"));
    let key = if is_single { "rules-rule" } else { "rules-rule-from-one" };
    Text::join([say!(voice, key, condition = condition), last.unwrap_or_default(), glossary], " ")
}

/// A and B of `first && A || !first && B`.
fn by_turn(condition: &Condition) -> Option<(&Condition, &Condition)> {
    let Condition::Or(left, right) = condition else { return None };
    let (Condition::And(first, opening), Condition::And(not_first, later)) = (&**left, &**right) else { return None };
    (matches!(**first, Condition::Flag(_)) && **not_first == Condition::Not(first.clone())).then_some((opening, later))
}

/// The ranges of the choices, each once if all clauses agree on it.
fn choices(choices: &[&Choice], voice: &Voice) -> Text {
    let mut groups: indexmap::IndexMap<i64, Vec<&str>> = indexmap::IndexMap::new();
    for choice in choices {
        groups.entry(choice.least).or_default().push(&choice.name);
    }
    let sentence = |(least, names): (&i64, &Vec<&str>)| {
        let count = names.len() as u64;
        let names = enumeration(voice.lang, "word-and", names.iter().map(|name| Text::math(letter(name))));
        say!(voice, "rules-any-choice", count = count, names = names, least = Text::math(least.to_string()))
    };
    Text::join(groups.iter().map(sentence), " ")
}

pub fn clause_moves(relation: &Relation, is_on_heaps: bool, voice: &Voice) -> Sentences {
    let mut all: Vec<&Choice> = relation.clauses.iter().flat_map(|clause| &clause.choices).collect();
    sort_by_key(&mut all, |choice| (&choice.name, choice.least));
    all.dedup();
    let is_uniform = all.windows(2).all(|pair| pair[0].name != pair[1].name);
    let clause = |clause: &Clause| {
        let names: Vec<Variable> = relation.names_in(clause);
        let words = FormulaWriter::new(voice.lang, &names);
        let result = match (is_on_heaps, clause.result.as_slice()) {
            (true, [size]) => say!(voice, "rules-one-heap", size = words.math(size)),
            (true, sizes) => say!(
                voice,
                "rules-some-heaps",
                sizes = enumeration(voice.lang, "word-and", sizes.iter().map(|size| words.math(size)))
            ),
            (false, entries) => {
                say!(voice, "rules-clause", result = tuple(entries.iter().map(|term| words.term(term))))
            }
        };
        let ranges = clause.choices.iter().enumerate().filter(|_| !is_uniform).map(|(index, choice)| {
            let least = choice.least;
            let name = words.variable(relation.size() + index);
            Text::math(format!(r"{name} \ge {least}"))
        });
        let condition = (!clause.condition.is_always()).then(|| match clause.condition {
            Condition::Or(..) if !is_uniform && !clause.choices.is_empty() => {
                Text::from("(") + words.condition(&clause.condition) + ")"
            }
            _ => words.condition(&clause.condition),
        });
        match enumeration(voice.lang, "word-and", ranges.chain(condition)) {
            condition if condition.is_empty() => result,
            condition => say!(voice, "rules-clause-if", result = result, condition = condition),
        }
    };
    let separator =
        if !is_uniform || relation.clauses.iter().any(|clause| !clause.condition.is_always()) { ";" } else { "" };
    let clauses =
        Text::join(relation.clauses.iter().map(clause), &format!("{separator} {} ", voice.lang.word("word-or")));
    let t = if is_uniform { choices(&all, voice) } else { say!(voice, "rules-whole-choices") };
    let words = FormulaWriter::new(voice.lang, &relation.variables);
    let results = || relation.clauses.iter().flat_map(|clause| &clause.result);
    let lowers =
        |term: &Term| matches!(term, Term::Arithmetic(Operator::Subtract, ..) | Term::Negative(_) | Term::Number(..0));
    let bans = Bans {
        negatives: results().any(|term| term.contains(lowers)) || all.iter().any(|choice| choice.least < 0),
        fractions: !results().all(Term::is_whole),
    };
    let moves = say!(
        voice,
        if is_on_heaps { "rules-heaps" } else { "rules-tuple" },
        clauses = clauses,
        size = words.math(&Term::Variable(0))
    );
    let text = Text::join([moves, t, words.glossary(|visit| relation.walk(visit))], " ");
    Sentences { text, has_letters: !is_on_heaps, is_plain: false, is_in_symbols: true, bans }
}

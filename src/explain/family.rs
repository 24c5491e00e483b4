//! The claim and the proof for all members of a family, class by class.

use super::Voice;
use super::argument::{self, lead};
use super::proof::opened;
use crate::content::{Block, Text, letter, number_list, say};
use crate::game::expr::{Condition, Term};
use crate::game::{Family, Formula, Game, Relation};
use crate::lang::Lang;
use crate::prove::family::{Class, Part};
use crate::solve::{FamilyEvidence, FamilyKnowledge, Query};
use crate::words::condition_writer::{ConditionWriter, Order};
use crate::words::formula_writer::FormulaWriter;

/// "m ≥ 3 and m is odd". In a table it is bare.
pub fn class_words(family: &Family, class: Option<&Class>, order: Order, voice: &Voice) -> Text {
    let relation = Relation::new(&[&family.letter.name], Vec::new());
    let writer = ConditionWriter { is_in_table: order == Order::Bare, ..ConditionWriter::new(voice, &relation) };
    writer.any(
        &class.map_or(family.condition.clone(), |class| class.condition(&Term::Variable(0))),
        order,
        "argument-or-if",
    )
}

/// A condition on the parameter in a table, which always calls it m.
pub fn class_label(condition: &Condition, sample: &Game, lang: Lang) -> Text {
    let relation = Relation::new(&["m"], Vec::new());
    let voice = Voice::new(sample, lang);
    ConditionWriter { is_in_table: true, ..ConditionWriter::new(&voice, &relation) }.any(
        condition,
        Order::Bare,
        "argument-or",
    )
}

/// The remainder by the period, if `part` speaks of one that depends on the parameter `index`.
fn remainder(part: &Part, index: usize) -> Option<Term> {
    let period = part.period.as_ref().filter(|period| period.constant().is_none())?;
    Some(Term::Variable(0) % period.substituted(&|_| Term::Variable(index)))
}

/// "Let j be the remainder …", and the voice that then uses that letter.
fn naming(remainder: Option<Term>, words: &FormulaWriter<'_>, voice: &Voice) -> (Text, Voice) {
    let sentence = remainder.as_ref().and_then(Term::as_remainder).map(|(number, period)| {
        say!(
            voice,
            "family-remainder",
            j = Text::math(words.remainder_letter()),
            number = words.math(number),
            period = words.math(period)
        )
    });
    (sentence.unwrap_or_default(), Voice { remainder, ..voice.clone() })
}

/// One paragraph for each class. An author's formula is one for all.
fn claims(known: &FamilyKnowledge, formula: &Formula, query: &Query, voice: &Voice) -> Vec<Text> {
    let family = &known.family;
    let words = FormulaWriter::new(voice.lang, &formula.variables);
    let claim = |class: Option<&Class>, condition, remainder: Option<Term>| {
        let (naming, voice) = naming(remainder, &words, voice);
        let claim = argument::claim(&known.sample, &Formula { condition, ..formula.clone() }, query, false, &voice).0;
        Text::join(
            [say!(voice, "family-let", class = class_words(family, class, Order::Subordinate, &voice)), naming, claim],
            " ",
        )
    };
    // A single remainder reads better as such than with a letter.
    let named = |part: &Part| {
        let is_plain = part.formula.sides().is_some_and(|(_, _, rest)| rest.constant() == Some(0));
        remainder(part, formula.variables.len() - 1)
            .filter(|remainder| !is_plain && part.formula.contains(|term| term == remainder))
    };
    match (&query.formula, known.parts.as_slice()) {
        (Some(_), _) => vec![claim(None, formula.condition.clone(), None)],
        (None, [only]) => vec![claim(None, only.formula.clone(), named(only))],
        (None, parts) => parts.iter().map(|part| claim(Some(&part.class), part.formula.clone(), named(part))).collect(),
    }
}

/// Which members were checked, or that nothing is known.
fn scope(known: &FamilyKnowledge, voice: &Voice) -> Text {
    let letter = Text::math(letter(&known.family.letter.name));
    match &known.evidence {
        FamilyEvidence::Checked { members, bound } => {
            let values = number_list(voice.lang, "word-and", members, usize::MAX);
            say!(
                voice,
                if bound.is_some() { "family-checked" } else { "family-each-proved" },
                letter = letter,
                values = values,
                last = bound.unwrap_or(0)
            )
        }
        FamilyEvidence::Proved(_) => Text::default(),
        FamilyEvidence::Refuted { .. } | FamilyEvidence::Nothing => say!(voice, "family-nothing", letter = letter),
    }
}

/// The claim without its proof.
pub fn family_pattern(known: &FamilyKnowledge, query: &Query, voice: &Voice) -> Text {
    let claims = known.formula.iter().flat_map(|formula| claims(known, formula, query, voice));
    let doubt = matches!(known.evidence, FamilyEvidence::Checked { .. }).then(|| say!(voice, "checked-seems"));
    Text::join(doubt.into_iter().chain(claims).chain([scope(known, voice)]), " ")
}

/// The strategy and the proof for one class.
fn case(known: &FamilyKnowledge, part: &Part, [is_named, is_readable]: [bool; 2], voice: &Voice) -> Vec<Block> {
    let Some(proved) = &part.proved else { return Vec::new() };
    let relation = proved.relation();
    let remainder = relation
        .parameter()
        .and_then(|index| remainder(part, index))
        .filter(|remainder| proved.claim().losing.contains(|term| term == remainder));
    let is_plain = proved.claim().losing.sides().is_some_and(|(_, _, rest)| rest.constant() == Some(0));
    let (naming, voice) =
        naming(remainder.filter(|_| !is_plain), &FormulaWriter::new(voice.lang, &relation.variables), voice);
    let title = match known.parts.len() {
        1 => say!(voice, "proof-strategy"),
        _ => say!(voice, "family-strategy", class = class_words(&known.family, Some(&part.class), Order::Bare, &voice)),
    };
    let is_repeated = is_named
        && part.formula.contains(|term| term.as_remainder().is_some_and(|(_, divisor)| divisor.constant().is_none()))
        && known.parts.len() == 1;
    let opening = Text::join([title.strong_if(true), if is_repeated { Text::default() } else { naming }], " ");
    let proof = is_readable.then(|| argument::proof(proved, &voice));
    opened(opening, argument::strategy(proved, known.parts.len() > 1, &voice))
        .into_iter()
        .chain(proof.into_iter().flatten())
        .collect()
}

pub fn family_proof(known: &FamilyKnowledge, query: &Query, voice: &Voice) -> Vec<Block> {
    let Some(formula) = &known.formula else { return vec![Block::Paragraph(scope(known, voice))] };
    let is_proved = matches!(known.evidence, FamilyEvidence::Proved(_));
    let key = if is_proved { "proof-claim" } else { "proof-conjecture" };
    let mut blocks = match claims(known, formula, query, voice) {
        one if one.len() == 1 => vec![Block::Paragraph(lead(key, one[0].clone(), voice))],
        several => {
            let opening = say!(voice, "family-cases", letter = Text::math(letter(&known.family.letter.name)));
            let items = several.into_iter().map(|claim| vec![Block::Paragraph(claim)]).collect();
            vec![Block::Paragraph(lead(key, opening, voice)), Block::List { start: None, is_tight: true, items }]
        }
    };
    if !is_proved {
        return blocks.into_iter().chain([Block::Paragraph(scope(known, voice))]).collect();
    }
    const MOST_CASES: usize = 4;
    let is_named = query.formula.is_none()
        && known.parts.iter().all(|part| part.formula.sides().is_none_or(|(_, _, rest)| rest.constant() != Some(0)));
    let told = if known.parts.len() <= MOST_CASES { &known.parts[..] } else { &[] };
    let proofs: Vec<_> = told.iter().filter_map(|part| part.proved.as_ref()).collect();
    // One case without moves has no measure, and needs none.
    let first = proofs.iter().max_by_key(|proved| (proved.claim().measure.len(), proved.claim().strategy.len()));
    let ends_alike =
        |measure: &[Term]| measure.is_empty() || first.is_some_and(|first| first.claim().measure == measure);
    let is_readable = proofs.iter().all(|proved| proved.is_readable() && ends_alike(&proved.claim().measure));
    let is_on_table = |relation: &Relation| (0..relation.size()).all(|index| !relation.is_hidden(index));
    if let Some(relation) =
        first.map(|first| first.relation()).filter(|relation| told.len() > 1 && is_on_table(relation))
    {
        blocks.push(Block::Paragraph(say!(voice, "argument-naming-cases", state = argument::state(relation))));
    }
    blocks.extend(told.iter().flat_map(|part| case(known, part, [is_named, is_readable], voice)));
    blocks.push(match first {
        Some(first) if is_readable => argument::conclusion(first, voice),
        _ => argument::by_machine(
            &format!("\"{}\" --for \"{}\"", known.family, known.family.condition_spelling()),
            voice,
        ),
    });
    argument::drop_repeated_notes(&mut blocks);
    blocks
}

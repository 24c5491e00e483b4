//! Explains the signs of a formula.

use super::condition_writer::{ConditionWriter, first_members, number};
use super::formula_writer::FormulaWriter;
use crate::algebra::cell::{Cell, membership};
use crate::content::{Text, say};
use crate::game::expr::{Condition, Sequence, Term, Variable};
use crate::game::join;

impl ConditionWriter<'_> {
    /// What the exponent stands for, if the words for `condition` have one.
    pub fn exponent_note(&self, condition: &Condition) -> Text {
        let has_form = |atom: &Condition| {
            membership(atom).is_some_and(|(sequence, term)| self.power_form(sequence, term, "").is_some())
        };
        let mut atoms = Cell::all_of(condition).into_iter().flat_map(|cell| cell.0).map(|atom| atom.condition());
        match atoms.any(|atom| has_form(&atom) || has_form(&!atom)) {
            true => say!(self.voice, "glossary-exponent", k = Text::math(self.exponent())),
            false => Text::default(),
        }
    }

    /// What the signs in these conditions mean, as far as they are not said in words.
    pub fn glossary(&self, said: &[&Text], conditions: &[&Condition], terms: &[&Term]) -> Text {
        let words = self.words();
        let plain = join(said.iter().map(|text| text.plain()), " ");
        let walk = |visit: &mut dyn FnMut(&Term)| {
            conditions.iter().for_each(|condition| condition.walk(visit));
            terms.iter().for_each(|term| term.walk(visit));
        };
        let mut sequences = Vec::new();
        walk(&mut |term| {
            sequences
                .extend(term.as_member().map(|(sequence, _)| sequence).filter(|sequence| !sequences.contains(sequence)))
        });
        let step = |sequence: &Sequence| {
            let next =
                FormulaWriter::new(self.voice.lang, &[Variable::number("x")]).math(&sequence.after(Term::Variable(0)));
            let has_greatest = plain.contains("g(");
            let greatest = has_greatest.then(|| match sequence.base() {
                Some(_) => say!(self.voice, "glossary-greatest", members = join(sequence.members().take(5), ", ")),
                None => say!(self.voice, "glossary-greatest-member"),
            });
            // A sequence that is not named by its first members is named by its rule.
            let rule = (sequence.base().is_none() && (has_greatest || first_members(*sequence).is_some()))
                .then(|| say!(self.voice, "glossary-sequence", start = number(sequence.first()), next = next));
            Text::join(rule.into_iter().chain(greatest), " ")
        };
        let signs = [(" mod ", "glossary-remainder"), ("⌊", "glossary-rounding")]
            .into_iter()
            .filter(|(sign, _)| plain.contains(sign));
        let functions = words.glossary(walk);
        Text::join(
            sequences.iter().map(step).chain([functions]).chain(signs.map(|(_, key)| say!(self.voice, key))),
            " ",
        )
    }
}

//! The words for a bag, a row or a circle: its story, its rules, and its arguments.

mod conditions;
mod counting;
mod deeds;
mod endings;
mod pairings;
mod proofs;
mod rules;
mod story;
mod tables;

use std::cell::RefCell;

use indexmap::IndexSet;

pub use deeds::Action;
pub use story::present_and_gone;

use super::formula_writer::FormulaWriter;
use super::{Story, Voice};
use crate::argument::collection::Schedule;
use crate::content::{Phrase, PhraseSource, Text, enumeration, letter, say};
use crate::game::collection::{Collection, EMPTY, Entries, Layout, Start, entry_text};
use crate::game::expr::{FIRST_READING, Quantifier, Reading, Term, Variable, Word};
use crate::game::{Mover, join};

pub struct Writer<'a> {
    pub game: &'a Collection,
    pub voice: &'a Voice,
    /// How long every play lasts, where the rules make that plain.
    pub schedule: Option<Schedule>,
    /// Whether no two entries are ever equal.
    pub are_distinct: bool,
    /// The variables that have stood in formulas, and the formulas. Both may need a word of explanation.
    letters: RefCell<IndexSet<usize>>,
    terms: RefCell<Vec<Term>>,
}

impl PhraseSource for Writer<'_> {
    fn phrase(&self, id: &str) -> Phrase {
        let phrase = |id: &str| self.voice.phrase(id).with("story", self.voice.story).with("layout", self.game.layout);
        phrase(id).with("entries", phrase("entries-plural").text())
    }
}

impl<'a> Writer<'a> {
    pub fn new(game: &'a Collection, voice: &'a Voice) -> Self {
        Self {
            game,
            voice,
            schedule: None,
            are_distinct: false,
            letters: RefCell::default(),
            terms: RefCell::default(),
        }
    }

    pub fn player(&self, mover: Mover) -> &str {
        self.voice.player(mover as usize)
    }

    /// The `names` of a clause, and a letter for each reading and each word.
    fn variables(&self, names: &[Variable]) -> Vec<Variable> {
        let tex = |text: &str| Variable::number(&format!("{{{text}}}"));
        let mut all = names.to_vec();
        all.resize(FIRST_READING, tex("x"));
        all.resize(Word::Turn.index(), Variable::number(""));
        all.extend(["T", "", "P", r"\ell ", "H_1", "H_2", "H", "H'", ""].map(tex));
        let mut counts = 0;
        for (index, reading) in (FIRST_READING..).zip(&self.game.readings) {
            all[index] = tex(&match reading {
                Reading::Size => "N".into(),
                Reading::Sum => "S".into(),
                Reading::Value => "Z".into(),
                Reading::Place => "i".into(),
                Reading::Blank => r"\_".into(),
                Reading::At(place) => {
                    format!("a_{{{}}}", FormulaWriter::new(self.voice.lang, &all).term(place).trim_end())
                }
                Reading::Bound(name) | Reading::Letter(name) => letter(name),
                Reading::Over(quantifier, ..) => {
                    counts += usize::from(*quantifier == Quantifier::Count);
                    format!("C_{{{counts}}}")
                }
            });
        }
        all
    }

    /// Notes what `term` reads, for the legend.
    fn note(&self, term: &Term) {
        self.terms.borrow_mut().push(term.clone());
        term.walk(&mut |part| {
            let &Term::Variable(index) = part else { return };
            self.letters.borrow_mut().insert(index);
            if let Some(Reading::At(place)) = self.game.reading(index) {
                self.note(place);
            }
        });
    }

    fn tex(&self, term: &Term, names: &[Variable]) -> String {
        self.note(term);
        FormulaWriter::new(self.voice.lang, &self.variables(names)).term(term).trim_end().to_owned()
    }

    /// A plain number, or a formula.
    pub fn math(&self, term: &Term, names: &[Variable]) -> Text {
        match term {
            Term::Number(number @ 0..) => number.to_string().into(),
            Term::Negative(product) if product.precedence() == 2 => {
                Text::math(format!("-{}", self.tex(product, names)))
            }
            _ => Text::math(self.tex(term, names)),
        }
    }

    /// A term in the letter of `start`.
    fn of_start(&self, term: &Term, start: &Start) -> Text {
        self.math(&crate::algebra::tidy::tidy(term), start.letter.as_slice())
    }

    fn listed(&self, parts: impl IntoIterator<Item = Text>) -> Text {
        enumeration(self.voice.lang, "word-and", parts)
    }

    /// "1, 2, 3, …, 36" or "2, 3 and 5".
    fn numbers(&self, values: &[i64]) -> Text {
        let step = |two: &[i64]| two[1] - two[0];
        match values {
            [a, b, c, _, _, _, .., last] if values.windows(2).all(|two| step(two) == b - a) => {
                format!("{a}, {b}, {c}, …, {last}").into()
            }
            _ => self.listed(values.iter().map(|&value| entry_text(value).into())),
        }
    }

    /// A position in a table.
    pub fn position(&self, entries: &Entries) -> Text {
        let values = entries.values();
        match (self.game.layout, present_and_gone(self.game)) {
            _ if values.is_empty() => say!(self, "entries-nothing"),
            (_, Some([present, _])) if self.voice.story == Story::Coins => {
                Text::math(join(values.iter().map(|&own| if own == present { r"{\bullet}" } else { r"{\circ}" }), ""))
            }
            (Layout::Bag, _) => join(values, ", ").into(),
            _ if values.iter().all(|value| (EMPTY..10).contains(value)) => {
                join(values.into_iter().map(entry_text), "\u{a0}").into()
            }
            _ => join(values.into_iter().map(entry_text), ", ").into(),
        }
    }
}

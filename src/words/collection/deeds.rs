//! A move as a verb and the rest of its sentence: "replaces two numbers by their sum".

use super::Writer;
use crate::algebra::tidy::{Sum, tidy, unordered};
use crate::argument::collection::Sketch;
use crate::content::{PhraseSource, Text, Variant, cardinal, say};
use crate::game::Mover;
use crate::game::collection::{Clause, Collection, EMPTY, Layout, Move, Pick};
use crate::game::expr::{Function, Term, Variable, Word};
use crate::words::Story;

crate::named::named_enum! {
    pub enum Action {
        Erase = "erase",
        Take = "take",
        Remove = "remove",
        Replace = "replace",
        /// The picks stay, and something comes beside them.
        Add = "add",
        Fill = "fill",
        Merge = "merge",
        Split = "split",
        /// Some items leave a heap.
        Reduce = "reduce",
    }
}

/// A move in parts, before it is known who makes it.
#[derive(Clone)]
pub struct Deed {
    pub action: Action,
    pub picks: Text,
    pub result: Text,
}

fn total(terms: &[Term]) -> Term {
    tidy(&terms.iter().fold(Term::Number(0), |sum, term| sum + term))
}

impl Action {
    /// What `clause` does if its entries are heaps, as far as heaps can do that.
    pub fn of_heaps(clause: &Clause) -> Option<Self> {
        let picks: Vec<Term> = clause.picks.iter().map(|pick| pick.term()).collect();
        let lost = Sum::of(&(total(&picks) - total(&clause.result)));
        let is_a_choice = |(part, factor): &(Term, i64)| {
            *factor == 1
                && matches!(*part, Term::Variable(own) if clause.is_choice(own) && clause.choices[own - clause.first_choice()].least > 0)
        };
        let is_an_amount = lost.parts.is_empty() && lost.constant > 0
            || lost.constant == 0 && matches!(&lost.parts[..], [only] if is_a_choice(only));
        match (picks.len(), clause.result.len()) {
            _ if clause.sweep.is_some() => None,
            (_, 0) => Some(Self::Remove),
            (2.., 1) if lost == Sum::default() => Some(Self::Merge),
            (1, 2..) if lost == Sum::default() => Some(Self::Split),
            (1, 1) if is_an_amount => Some(Self::Reduce),
            _ => None,
        }
    }

    pub fn of(game: &Collection, clause: &Clause, story: Story) -> Self {
        let fills =
            clause.picks.iter().all(|pick| *pick == Pick::Exactly(EMPTY)) && clause.picks.len() == clause.result.len();
        match story {
            Story::Heaps => Self::of_heaps(clause).unwrap_or(Self::Replace),
            Story::Coins | Story::Cards => Self::Take,
            Story::Blackboard if clause.result.is_empty() => Self::Erase,
            _ if clause.result.is_empty() => Self::Remove,
            _ if fills => Self::Fill,
            _ if game.layout == Layout::Bag && added(clause).is_some() => Self::Add,
            _ => Self::Replace,
        }
    }
}

/// The places in the result of what `clause` adds, if it keeps all its picks.
pub fn added(clause: &Clause) -> Option<Vec<usize>> {
    let mut places: Vec<usize> = (0..clause.result.len()).collect();
    for pick in &clause.picks {
        places.remove(places.iter().position(|&place| clause.result[place] == pick.term())?);
    }
    Some(places).filter(|all| !all.is_empty())
}

impl Writer<'_> {
    /// One thing that a move picks or puts down.
    pub(super) fn entry(&self, term: &Term, names: &[Variable]) -> Text {
        match self.game.fixed_entry(term) {
            _ if *term == Word::Mover.term() => say!(self, "entries-own-number"),
            _ if *term == Term::Number(EMPTY) => say!(self, "entries-blank"),
            Some(EMPTY) => say!(self, "entries-blank"),
            _ => self.math(term, names),
        }
    }

    /// "two neighbouring numbers x and y", without the `letters` if there are none.
    pub(super) fn some(&self, count: usize, quality: &'static str, letters: Text) -> Text {
        let is_row = self.game.layout != Layout::Bag;
        let quality = say!(
            self,
            "entries-quality",
            quality = Variant(if is_row && count > 1 && quality == "none" { "adjacent" } else { quality })
        );
        let id = match (count, letters.is_empty()) {
            (1, true) => "entries-one",
            (1, false) => "entries-one-named",
            (_, true) => "entries-several",
            (_, false) => "entries-several-named",
        };
        let phrase = self.phrase(id).with("number", cardinal(self.voice.lang, count)).with("quality", quality);
        phrase.with("letters", letters).text_without_gaps()
    }

    /// "the numbers 3 and 5", "two empty cells", "one coin".
    pub(super) fn given(&self, picks: &[Term], names: &[Variable]) -> Text {
        let count = picks.len();
        if self.voice.story == Story::Coins {
            return self.some(count, "none", Text::default());
        }
        if picks.iter().all(|pick| *pick == Term::Number(EMPTY)) {
            return say!(self, "entries-blanks", count = count as u64, number = cardinal(self.voice.lang, count));
        }
        let id = match (count, self.game.layout) {
            (1, _) => "entries-given-one",
            (_, Layout::Bag) => "entries-given-several",
            _ => "entries-given-adjacent",
        };
        let values = self.listed(picks.iter().map(|pick| self.entry(pick, names)));
        say!(self, id, values = values, number = cardinal(self.voice.lang, count))
    }

    /// "their sum", if `term` is something so plain of the two `picks`.
    pub(super) fn of_both(&self, term: &Term, picks: &[Term]) -> Option<Text> {
        let [x, y] = picks else { return None };
        let call = |function: Function| Term::Call(function, vec![x.clone(), y.clone()]);
        let plain = [
            ("sum", x.clone() + y),
            ("product", x.clone() * y),
            ("difference", Term::Call(Function::Abs, vec![x.clone() - y])),
            ("gcd", call(Function::Gcd)),
            ("larger", call(Function::Max)),
            ("smaller", call(Function::Min)),
        ];
        let (what, _) =
            plain.into_iter().find(|(_, own)| x != y && x.constant().is_none() && unordered(own) == unordered(term))?;
        Some(say!(self, "entries-of-both", what = Variant(what)))
    }

    /// What a move by `clause` puts down, as its verb needs it.
    pub(super) fn result(&self, clause: &Clause, picks: &[Term], result: &[Term], names: &[Variable]) -> Text {
        let listed = |terms: &mut dyn Iterator<Item = &Term>| self.listed(terms.map(|term| self.entry(term, names)));
        match Action::of(self.game, clause, self.voice.story) {
            Action::Add => listed(&mut added(clause).unwrap_or_default().into_iter().map(|place| &result[place])),
            Action::Split | Action::Replace if self.voice.story == Story::Heaps => {
                say!(self, "entries-heaps-of", count = result.len() as u64, values = listed(&mut result.iter()))
            }
            Action::Reduce => match tidy(&(total(picks) - total(result))) {
                Term::Number(amount) => self.voice.taken(&[amount as u64]),
                amount => self.voice.counted(self.math(&amount, names)),
            },
            Action::Fill | Action::Replace | Action::Split => listed(&mut result.iter()),
            Action::Erase | Action::Take | Action::Remove | Action::Merge => Text::default(),
        }
    }

    fn of_terms(&self, clause: usize, picks: &[Term], result: &[Term], names: &[Variable]) -> Deed {
        let clause = &self.game.clauses[clause];
        let action = Action::of(self.game, clause, self.voice.story);
        let picks_text = match action {
            Action::Reduce => say!(self, "entries-from-heap", size = self.math(&picks[0], names)),
            _ => self.given(picks, names),
        };
        Deed { action, picks: picks_text, result: self.result(clause, picks, result, names) }
    }

    pub(super) fn of_sketch(&self, sketch: &Sketch, names: &[Variable]) -> Deed {
        let [picks, result] = [&sketch.picks, &sketch.result].map(|all| all.iter().map(tidy).collect::<Vec<_>>());
        self.of_terms(sketch.clause, &picks, &result, names)
    }

    /// Without where it is made.
    pub(super) fn anywhere(&self, made: &Move) -> Deed {
        let [picks, result] =
            [&made.picks, &made.result].map(|all| all.iter().map(|&own| Term::Number(own)).collect::<Vec<_>>());
        self.of_terms(made.clause, &picks, &result, &[])
    }

    /// In a position of `size` entries.
    pub fn of_move(&self, made: &Move, size: usize) -> Deed {
        let (deed, count) = (self.anywhere(made), made.picks.len());
        if self.game.layout == Layout::Bag {
            return deed;
        }
        let places = self.listed((0..count).map(|by| ((made.place + by) % size + 1).to_string().into()));
        let id = if deed.action == Action::Fill { "entries-cells-at" } else { "entries-at-places" };
        Deed { picks: say!(self, id, picks = deed.picks, count = count as u64, places = places), ..deed }
    }

    /// With its subject after the verb in German, and before it in English. An empty subject gives the bare predicate.
    pub(super) fn by(&self, deed: &Deed, who: impl Into<Text>) -> Text {
        self.phrase("entries-deed")
            .with("action", deed.action)
            .with("picks", &deed.picks)
            .with("result", &deed.result)
            .with("who", who.into())
            .text_without_gaps()
    }

    /// "First Anna erases 5."
    pub fn opening(&self, deed: &Deed) -> Text {
        say!(self, "entries-opening", deed = self.by(deed, self.player(Mover::First)))
    }

    /// As it follows "must", or with `is_done` as it follows "has".
    pub fn in_play(&self, deed: &Deed, is_done: bool) -> Text {
        let phrase = self.phrase(if is_done { "entries-done" } else { "entries-to-do" }).with("action", deed.action);
        phrase.with("picks", &deed.picks).with("result", &deed.result).text()
    }
}

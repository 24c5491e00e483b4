//! Words together with the condition that a reader takes from them, and how they join into a sentence.

use crate::content::{PhraseSource, Text, Variant, enumeration, joined, say};
use crate::game::expr::{Condition, Term};
use crate::lang::Lang;

/// In the meaning of a predicate: whatever it is said of.
pub const IT: Term = Term::Variable(usize::MAX);

crate::named::named_enum! {
    /// The order of the words, which German varies.
    pub enum Order {
        Main = "main",
        /// After "if" or "that".
        Subordinate = "subordinate",
        /// After another part of the sentence.
        Inverted = "inverted",
        /// Without a verb, in a table.
        Bare = "bare",
    }
}

/// The meaning is made of the values that fill the phrase, and never copied from what was to be said.
#[derive(Clone)]
pub struct Said {
    pub text: Text,
    pub meaning: Condition,
}

/// What follows the verb.
#[derive(Clone, PartialEq)]
pub struct Predicate {
    pub text: Text,
    /// Its form after several subjects, if that is another.
    pub plural: Option<Text>,
    /// A condition on [`IT`].
    pub meaning: Condition,
    /// An "and" beside its "or" would have two readings.
    pub has_choice: bool,
    /// Its "not" would seem to reach over whatever follows.
    pub has_denial: bool,
    /// Whether it only sets an upper limit, which German puts after "darf" and not after "muss".
    pub is_ceiling: bool,
    /// Whether it begins with a number, which must not run into a formula before it.
    pub is_numeral: bool,
}

/// One thing that is said of one or several subjects.
#[derive(Clone, PartialEq)]
pub struct Statement {
    subjects: Vec<Text>,
    verb: &'static str,
    predicate: Predicate,
    sense: Sense,
}

/// How a reader applies the predicate to the subjects.
#[derive(Clone, PartialEq)]
enum Sense {
    /// To each of these by itself.
    Each(Vec<Term>),
    /// It has the same value for all of these; the second term reads [`IT`].
    Alike(Vec<Term>, Term),
    /// The subjects are no numbers, so the meaning of the predicate is that of the whole.
    Whole,
}

impl Predicate {
    pub fn new(text: Text, meaning: Condition) -> Self {
        Self { text, plural: None, meaning, has_choice: false, has_denial: false, is_ceiling: false, is_numeral: false }
    }

    /// `text` has a "not" unless the condition `holds`.
    pub fn holding(holds: bool, text: Text, condition: Condition) -> Self {
        Self { has_denial: !holds, ..Self::new(text, if holds { condition } else { !condition }) }
    }

    pub fn numeral(text: Text, meaning: Condition) -> Self {
        Self { is_numeral: true, ..Self::new(text, meaning) }
    }

    /// "a, b or c".
    pub fn any(lang: Lang, parts: Vec<Self>) -> Self {
        Self {
            text: enumeration(lang, "word-or", parts.iter().map(|part| &part.text)),
            has_choice: parts.len() > 1 || parts.iter().any(|part| part.has_choice),
            plural: None,
            has_denial: parts.iter().any(|part| part.has_denial),
            is_ceiling: parts.iter().all(|part| part.is_ceiling),
            is_numeral: parts.first().is_some_and(|part| part.is_numeral),
            meaning: Condition::any(parts.into_iter().map(|part| part.meaning)),
        }
    }

    /// "a, b and c", or "a or b, and also c".
    pub fn all(lang: Lang, parts: Vec<Self>) -> Self {
        let (texts, has_choice) = (parts.iter().map(|part| &part.text), parts.iter().any(|part| part.has_choice));
        Self {
            text: match has_choice {
                true => joined(lang, "number-and-also", texts),
                false => enumeration(lang, "word-and", texts),
            },
            has_choice,
            plural: None,
            has_denial: parts.iter().any(|part| part.has_denial),
            is_ceiling: parts.iter().all(|part| part.is_ceiling),
            is_numeral: parts.first().is_some_and(|part| part.is_numeral),
            meaning: Condition::all(parts.into_iter().map(|part| part.meaning)),
        }
    }

    /// What it says of `subject`.
    pub fn of(&self, subject: &Term) -> Condition {
        self.meaning.replaced(&|term| (*term == IT).then(|| subject.clone()))
    }
}

impl Statement {
    /// `subject` names `term`. The `verb` is a variant of the message `clause-verb`.
    pub fn new(subject: Text, term: &Term, verb: &'static str, predicate: Predicate) -> Self {
        Self { subjects: vec![subject], verb, predicate, sense: Sense::Each(vec![term.clone()]) }
    }

    /// Of a player or a position. The meaning of `predicate` is then that of the whole statement.
    pub fn about(subject: Text, verb: &'static str, predicate: Predicate) -> Self {
        Self { subjects: vec![subject], verb, predicate, sense: Sense::Whole }
    }

    /// "a and b leave the same remainder": `value` is the same for all the terms.
    pub fn alike(subjects: Vec<(Text, Term)>, verb: &'static str, rest: Text, value: Term) -> Self {
        let (subjects, terms) = subjects.into_iter().unzip();
        let predicate = Predicate::new(rest, Condition::always());
        Self { subjects, verb, predicate, sense: Sense::Alike(terms, value) }
    }

    /// A condition in symbols, which has no verb of its own.
    pub fn in_symbols(Said { text, meaning }: Said) -> Self {
        let has_choice = matches!(meaning, Condition::Or(..));
        Self::about(text, "holds", Predicate { has_choice, ..Predicate::new(Text::default(), meaning) })
    }

    /// A calculation with known numbers, which asks nothing of a position.
    pub fn formula(formula: Text) -> Self {
        Self::in_symbols(Said { text: formula, meaning: Condition::always() })
    }

    /// For a relative clause, whose pronoun the phrase has.
    pub fn without_subject(self) -> Self {
        Self { subjects: Vec::new(), ..self }
    }

    fn is_formula(&self) -> bool {
        self.verb == "holds"
    }

    /// Whether it is formulas joined by "and".
    pub(super) fn is_compound(&self) -> bool {
        self.is_formula() && matches!(self.predicate.meaning, Condition::And(..))
    }

    fn meaning(&self) -> Condition {
        match &self.sense {
            Sense::Each(terms) => Condition::all(terms.iter().map(|term| self.predicate.of(term))),
            Sense::Alike(terms, value) => {
                let of = |subject: &Term| value.replaced(&|term| (*term == IT).then(|| subject.clone()));
                Condition::all(terms.windows(2).map(|pair| of(&pair[0]).equals(of(&pair[1]))))
            }
            Sense::Whole => self.predicate.meaning.clone(),
        }
    }

    /// In brackets, if it is formulas joined by "or".
    fn enclosed(&self) -> Self {
        let mut enclosed = self.clone();
        if self.is_formula() && self.predicate.has_choice {
            enclosed.subjects = vec![Text::from("(") + Text::join(&self.subjects, "") + ")"];
            enclosed.predicate.has_choice = false;
        }
        enclosed
    }

    /// "a and b are even". With "or" or "not", a reader could not tell whether that holds of each.
    fn with_subjects_of(&self, other: &Self) -> Option<Self> {
        let own = &self.predicate;
        let mut both = self.clone();
        if self.verb != other.verb || own.text != other.predicate.text || self.subjects.is_empty() {
            return None;
        }
        match (&mut both.sense, &other.sense) {
            (Sense::Each(terms), Sense::Each(more)) if !own.has_choice && !own.has_denial => terms.extend(more.clone()),
            _ if self.is_formula() => both.predicate.meaning = self.meaning() & other.meaning(),
            _ => return None,
        }
        both.subjects.extend(other.subjects.iter().cloned());
        Some(both)
    }

    fn has_subject_of(&self, other: &Self) -> bool {
        matches!(self.sense, Sense::Each(_))
            && (self.verb, &self.subjects, &self.sense) == (other.verb, &other.subjects, &other.sense)
    }

    fn clause(&self, lang: Lang, order: Order, is_last: bool) -> Text {
        let subject = match self.is_formula() && !is_last {
            true => Text::join(&self.subjects, ", "),
            false => enumeration(lang, "word-and", &self.subjects),
        };
        if self.is_formula() {
            return lang.phrase("clause-of-formula").with("order", order).with("subject", subject).text_without_gaps();
        }
        let count = self.subjects.len().max(1) as u64;
        let mut rest = self.predicate.plural.as_ref().filter(|_| count > 1).unwrap_or(&self.predicate.text).clone();
        let follows_formula = order != Order::Bare && self.verb == "is" && !self.subjects.is_empty();
        if follows_formula && self.predicate.is_numeral {
            rest = say!(lang, "clause-number", order = order, number = rest);
        }
        let verb = say!(lang, "clause-verb", verb = Variant(self.verb), count = count);
        let clause = lang.phrase("clause-with-verb").with("order", order).with("subject", subject);
        clause.with("verb", verb).with("rest", rest).text_without_gaps()
    }
}

/// Fewer statements that say the same, each with one reading.
fn merged(lang: Lang, statements: Vec<Statement>) -> Vec<Statement> {
    let mut merged: Vec<Statement> = Vec::new();
    for mut next in statements {
        if let Some((both, known)) = merged.iter_mut().find_map(|known| Some((known.with_subjects_of(&next)?, known))) {
            *known = both;
            continue;
        }
        if let Some(known) = merged.last_mut().filter(|known| known.has_subject_of(&next)) {
            // What could reach too far comes last.
            let reach = |own: &Statement| (own.predicate.has_choice, own.predicate.has_denial);
            if reach(known) > reach(&next) {
                std::mem::swap(known, &mut next);
            }
            if !next.predicate.has_choice {
                known.predicate = Predicate::all(lang, vec![known.predicate.clone(), next.predicate]);
                continue;
            }
        }
        merged.push(next);
    }
    merged
}

/// "a and b are even and c ≥ 2".
pub fn all(lang: Lang, statements: &[Statement], order: Order) -> Said {
    let statements =
        if statements.len() > 1 { statements.iter().map(Statement::enclosed).collect() } else { statements.to_vec() };
    let statements = if order == Order::Bare { statements } else { merged(lang, statements) };
    let clauses = statements.iter().enumerate().map(|(index, statement)| {
        let order = if order == Order::Inverted && index > 0 { Order::Main } else { order };
        statement.clause(lang, order, index + 1 == statements.len())
    });
    Said {
        text: if order == Order::Bare { Text::join(clauses, ", ") } else { enumeration(lang, "word-and", clauses) },
        meaning: Condition::all(statements.iter().map(Statement::meaning)),
    }
}

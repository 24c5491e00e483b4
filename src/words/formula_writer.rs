//! Expressions for readers: terms as formulas, and logic in words.

use std::collections::BTreeSet;

use crate::algebra::tidy::Sum;
use crate::content::{Text, letter, say};
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::game::join;
use crate::lang::Lang;

pub struct FormulaWriter<'a> {
    pub lang: Lang,
    pub variables: &'a [Variable],
    /// The remainder that has a letter of its own.
    pub remainder: Option<&'a Term>,
}

/// The variable of a long sum of steps in one remainder, and its values for each remainder of that variable.
fn rank_table(term: &Term) -> Option<(usize, Vec<i64>)> {
    let mut remainders = BTreeSet::new();
    let sum = matches!(term, Term::Arithmetic(..)).then(|| Sum::of(term))?;
    term.walk(&mut |part| {
        remainders.extend(part.as_remainder().map(|(top, divisor)| (top.clone(), divisor.constant())))
    });
    let (top, period) = remainders.pop_first().filter(|_| remainders.is_empty() && sum.parts.len() > 2)?;
    let variable = (0..crate::limits::TUPLE_LENGTH).find(|&index| top.reads(|own| own == index))?;
    let is_step = |(part, _): &(Term, i64)| matches!(part, Term::Call(Function::Floor, _));
    let is_alone = !term.reads(|index| index != variable) && sum.parts.iter().all(is_step) && sum.constant == 0;
    let values = |first: i64| {
        (first..first + period?).map(|rest| term.whole_at(&vec![rest; variable + 1])).collect::<Option<Vec<_>>>()
    };
    period.filter(|period| is_alone && (2..=16).contains(period) && values(0) == values(*period))?;
    Some((variable, values(0)?))
}

impl<'a> FormulaWriter<'a> {
    pub fn new(lang: Lang, variables: &'a [Variable]) -> Self {
        Self { lang, variables, remainder: None }
    }

    pub fn remainder_letter(&self) -> &'static str {
        ["j", "r", "s"]
            .into_iter()
            .find(|letter| self.variables.iter().all(|variable| variable.name.trim_end_matches('\'') != *letter))
            .unwrap_or("q")
    }

    pub fn variable(&self, index: usize) -> String {
        let name = &self.variables[index].name;
        let (name, prime) = name.strip_suffix('\'').map_or((name.as_str(), ""), |name| (name, "'"));
        match name {
            "last" if prime.is_empty() => r"\ell ".to_owned(),
            "last" => r"\ell'".to_owned(),
            "held(1)" => format!("h_1{prime}"),
            "held(2)" => format!("h_2{prime}"),
            // A name in braces is TeX already.
            name if let Some(tex) = name.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) => tex.to_owned(),
            name => letter(name) + prime,
        }
    }

    pub fn term(&self, term: &Term) -> String {
        let operand = |term: &Term, needed: u8| {
            // Readers do not know how tightly "mod" binds, or a minus sign within a term.
            let is_unclear = matches!(
                term,
                Term::Arithmetic(Operator::Remainder, ..) | Term::Negative(_) | Term::Call(Function::Xor, _)
            );
            if is_unclear && Some(term) != self.remainder
                || term.precedence() < needed && rank_table(term).is_none() && Some(term) != self.remainder
            {
                format!("({})", self.term(term))
            } else {
                self.term(term)
            }
        };
        if Some(term) == self.remainder {
            return self.remainder_letter().to_owned() + if self.variables[0].name.ends_with('\'') { "'" } else { "" };
        }
        if let Some(variable) = rank_table(term).map(|(variable, _)| self.variable(variable)) {
            return format!("r_{{{}}}", variable.trim_end());
        }
        match term {
            Term::Number(number) => number.to_string(),
            Term::Variable(index) => self.variable(*index),
            Term::Negative(inner) => format!("-{}", operand(inner, 3)),
            Term::Call(function, arguments) => {
                let inside = join(arguments.iter().map(|argument| self.term(argument)), ", ");
                match function {
                    Function::Abs => format!(r"\lvert {inside}\rvert "),
                    Function::Floor => format!(r"\lfloor {inside}\rfloor "),
                    Function::Ceil => format!(r"\lceil {inside}\rceil "),
                    Function::Gcd => format!(r"\operatorname{{{}}}({inside})", self.lang.word("word-gcd")),
                    Function::Xor => join(arguments.iter().map(|argument| operand(argument, 3)), r" \oplus "),
                    Function::DigitSum => format!("{}({inside})", self.lang.word("word-digit-sum")),
                    Function::Valuation => format!("v_{{{}}}({})", self.term(&arguments[1]), self.term(&arguments[0])),
                    Function::Min | Function::Max => format!(r"\{function}({inside})"),
                    Function::Member => format!("g({})", self.term(&arguments[0])),
                }
            }
            Term::Arithmetic(operator, left, right) => {
                let (left_needs, right_needs) = operator.operand_precedence();
                let (a, b) = (operand(left, left_needs), operand(right, right_needs));
                match (operator, &**left, &**right) {
                    (Operator::Add, ..) => format!("{a} + {b}"),
                    (Operator::Subtract, ..) => format!("{a} - {b}"),
                    (Operator::Multiply, Term::Number(_), Term::Variable(_) | Term::Call(Function::Floor, _)) => {
                        format!("{a}{b}")
                    }
                    (Operator::Multiply, Term::Arithmetic(Operator::Divide, ..), _) => format!(r"({a}) \cdot {b}"),
                    (Operator::Multiply, ..) => format!(r"{a} \cdot {b}"),
                    (Operator::Divide, ..) => format!("{a}/{b}"),
                    (Operator::Remainder, ..) => format!(r"{} \bmod {b}", operand(left, 3)),
                    (Operator::Power, ..) => format!("{a}^{{{}}}", self.term(right)),
                }
            }
        }
    }

    /// What the less known signs in these terms mean.
    pub fn glossary(&self, walk: impl FnOnce(&mut dyn FnMut(&Term))) -> Text {
        let (mut used, mut tables) = (BTreeSet::new(), BTreeSet::new());
        walk(&mut |term| {
            used.extend(if let Term::Call(function, _) = term { Some(*function) } else { None });
            tables.extend(
                if let Term::Call(Function::Xor, heaps) = term { heaps.as_slice() } else { &[] }
                    .iter()
                    .filter_map(rank_table),
            );
        });
        let explained = used.into_iter().map(|function| say!(self.lang, "glossary-function", function = function));
        let table = |(variable, ranks): (usize, Vec<i64>)| {
            say!(
                self.lang,
                "glossary-rank-table",
                x = self.math(&Term::Variable(variable)),
                ranks = join(&ranks, ", "),
                last = ranks.len() as u64 - 1,
                period = ranks.len() as u64
            )
        };
        Text::join(explained.chain(tables.into_iter().map(table)), " ")
    }

    pub fn math(&self, term: &Term) -> Text {
        Text::math(self.term(term).trim_end())
    }

    /// `n - 1`, or `(1, n)`.
    pub fn tuple(&self, terms: &[Term]) -> Text {
        let entries = join(terms.iter().map(|term| self.term(term).trim_end().to_owned()), ", ");
        Text::math(if terms.len() == 1 { entries } else { format!("({entries})") })
    }

    pub fn condition(&self, condition: &Condition) -> Text {
        self.statement(condition, true)
    }

    /// The condition if `holds`, else its denial.
    fn statement(&self, condition: &Condition, holds: bool) -> Text {
        match condition {
            Condition::Not(inner) => self.statement(inner, !holds),
            Condition::Flag(_) => say!(self.lang, "condition-first", holds = holds),
            Condition::Test(property, arguments) => {
                say!(
                    self.lang,
                    "condition-property",
                    property = *property,
                    holds = holds,
                    x = self.math(&arguments[0]),
                    base = self.math(&arguments[arguments.len() - 1])
                )
            }
            Condition::Compare(rest @ Term::Arithmetic(Operator::Remainder, multiple, divisor), chain)
                if Some(rest) != self.remainder
                    && matches!(chain.as_slice(), [(Comparison::Equal | Comparison::Unequal, Term::Number(0))]) =>
            {
                let divides = holds == (chain[0].0 == Comparison::Equal);
                say!(
                    self.lang,
                    "condition-divides",
                    holds = divides,
                    divisor = self.math(divisor),
                    multiple = self.math(multiple)
                )
            }
            _ if !holds => say!(self.lang, "condition-not", condition = self.condition(condition)),
            Condition::And(left, right) | Condition::Or(left, right) => {
                let is_and = matches!(condition, Condition::And(..));
                let part = |inner: &Condition| match (inner, is_and) {
                    (Condition::Or(..), true) | (Condition::And(..), false) => {
                        Text::from("(") + self.condition(inner) + ")"
                    }
                    _ => self.condition(inner),
                };
                part(left) + " " + self.lang.word(if is_and { "word-and" } else { "word-or" }) + " " + part(right)
            }
            Condition::Compare(first, chain) => {
                let links =
                    chain.iter().map(|(comparison, term)| format!(" {} {}", sign(*comparison), self.term(term)));
                Text::math((self.term(first) + &join(links, "")).trim_end())
            }
        }
    }
}

pub fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "=",
        Comparison::Unequal => r"\ne",
        Comparison::Less => "<",
        Comparison::AtMost => r"\le",
        Comparison::Greater => ">",
        Comparison::AtLeast => r"\ge",
    }
}

//! Expressions for readers: terms as formulas, and logic in words.

use crate::content::{Text, letter, say};
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::game::join;
use crate::lang::Lang;

pub struct Wording<'a> {
    pub lang: Lang,
    pub variables: &'a [Variable],
}

impl Wording<'_> {
    pub fn variable(&self, index: usize) -> String {
        let name = &self.variables[index].name;
        let (name, prime) = name.strip_suffix('\'').map_or((name.as_str(), ""), |name| (name, "'"));
        match name {
            "last" if prime.is_empty() => r"\ell ".to_owned(),
            "last" => r"\ell'".to_owned(),
            name => letter(name) + prime,
        }
    }

    pub fn term(&self, term: &Term) -> String {
        let operand = |term: &Term, needed: u8| {
            // Readers do not know how tightly "mod" binds, or a minus sign within a term.
            let is_unclear = matches!(term, Term::Arithmetic(Operator::Remainder, ..) | Term::Negative(_));
            if is_unclear || term.precedence() < needed { format!("({})", self.term(term)) } else { self.term(term) }
        };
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
                    Function::Gcd => format!(r"\operatorname{{{}}}({inside})", self.lang.word("word.gcd")),
                    Function::Xor => {
                        format!("({})", join(arguments.iter().map(|argument| operand(argument, 3)), r" \oplus "))
                    }
                    Function::DigitSum => format!("{}({inside})", self.lang.word("word.digit_sum")),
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
        let mut used = std::collections::BTreeSet::new();
        walk(&mut |term| used.extend(if let Term::Call(function, _) = term { Some(*function) } else { None }));
        let explained =
            used.into_iter().map(|function| format!("glossary.{function}")).filter(|key| self.lang.find(key).is_some());
        Text::join(explained.map(|key| say!(self.lang, &key)), " ")
    }

    pub fn math(&self, term: &Term) -> Text {
        Text::math(self.term(term).trim_end())
    }

    pub fn condition(&self, condition: &Condition) -> Text {
        self.statement(condition, true)
    }

    /// The condition if `holds`, else its denial.
    fn statement(&self, condition: &Condition, holds: bool) -> Text {
        let key = |name: &str, holds: bool| format!("condition.{}{name}", if holds { "" } else { "not_" });
        match condition {
            Condition::Not(inner) => self.statement(inner, !holds),
            Condition::Flag(_) => say!(self.lang, &key("first", holds)),
            Condition::Test(property, arguments) => {
                say!(
                    self.lang,
                    &key(property.name(), holds),
                    x = self.math(&arguments[0]),
                    base = self.math(&arguments[arguments.len() - 1])
                )
            }
            Condition::Compare(Term::Arithmetic(Operator::Remainder, multiple, divisor), chain)
                if matches!(chain.as_slice(), [(Comparison::Equal | Comparison::Unequal, Term::Number(0))]) =>
            {
                let divides = holds == (chain[0].0 == Comparison::Equal);
                say!(self.lang, &key("divides", divides), divisor = self.math(divisor), multiple = self.math(multiple))
            }
            _ if !holds => say!(self.lang, "condition.not", condition = self.condition(condition)),
            Condition::And(left, right) | Condition::Or(left, right) => {
                let is_and = matches!(condition, Condition::And(..));
                let part = |inner: &Condition| match (inner, is_and) {
                    (Condition::Or(..), true) | (Condition::And(..), false) => {
                        Text::from("(") + self.condition(inner) + ")"
                    }
                    _ => self.condition(inner),
                };
                part(left) + " " + self.lang.word(if is_and { "word.and" } else { "word.or" }) + " " + part(right)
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

//! Obligations in SMT-LIB. This shares no code with the decision procedure, so that a solver checks that too.

use std::collections::BTreeSet;
use std::fmt::Write;

use num_bigint::BigInt;

use super::Obligation;
use crate::game::expr::{Comparison, Condition, Function, Operator, Term, Variable};
use crate::game::join;

/// A script in which each `check-sat` must answer `unsat`. The lines of `heading` become comments.
pub fn smt2(heading: &str, obligations: &[Obligation]) -> String {
    let mut body = String::new();
    let mut functions = BTreeSet::new();
    for obligation in obligations {
        let mut writer = Writer { variables: &obligation.variables, functions: &mut functions, locals: 0 };
        let mut lines = vec![format!("\n; {}.\n(push 1)", obligation.title)];
        lines
            .extend((0..obligation.variables.len()).map(|index| format!("(declare-const {} Int)", writer.name(index))));
        lines
            .extend(obligation.assumptions.iter().map(|condition| format!("(assert {})", writer.condition(condition))));
        for instance in &obligation.lemmas {
            lines.push(format!("; lemma {}\n(assert {})", instance.lemma, writer.condition(&instance.statement)));
        }
        let _never_fails = writeln!(body, "{}\n(check-sat)\n(pop 1)", lines.join("\n"));
    }
    let comments = heading.lines().map(|line| format!("; {line}\n"));
    format!("{}(set-logic ALL)\n{}{body}", join(comments, ""), join(functions, ""))
}

struct Writer<'a> {
    variables: &'a [Variable],
    /// The declarations of those that are not linear. Only lemmas say anything about them.
    functions: &'a mut BTreeSet<String>,
    locals: usize,
}

/// A numerator, and a positive denominator.
type Fraction = (String, BigInt);

fn number(value: &BigInt) -> String {
    if *value < BigInt::ZERO { format!("(- {})", -value) } else { value.to_string() }
}

fn times(factor: &BigInt, term: &str) -> String {
    if *factor == 1.into() { term.to_owned() } else { format!("(* {} {term})", number(factor)) }
}

fn floor((top, bottom): &Fraction) -> String {
    if *bottom == 1.into() { top.clone() } else { format!("(div {top} {bottom})") }
}

/// The value of a term without variables, as a fraction.
fn constant(term: &Term) -> Option<(BigInt, BigInt)> {
    let (top, bottom) = if term.reads(|_| true) { return None } else { term.value(&[]).ok()?.parts() };
    Some((top.into(), bottom.into()))
}

impl Writer<'_> {
    fn name(&self, index: usize) -> String {
        let name = &self.variables[index].name;
        // SMT-LIB and each solver reserve words of their own, but none with a dot and no letter other than `e`.
        let is_free = matches!(name.as_bytes(), [letter] if letter.is_ascii_alphabetic() && *letter != b'e')
            && self.variables[..index].iter().all(|other| other.name != *name);
        if is_free { name.clone() } else { format!("|{name}.{index}|") }
    }

    fn call(&mut self, name: &str, sort: &str, arguments: &[String]) -> String {
        let name = format!("{}/{}", name.replace(' ', "-"), arguments.len());
        self.functions.insert(format!("(declare-fun {name} ({}) {sort})\n", vec!["Int"; arguments.len()].join(" ")));
        format!("({name} {})", arguments.join(" "))
    }

    /// The one of two numbers that is `sign` the other.
    fn pick(&mut self, sign: &str, (a, b): Fraction, (c, d): Fraction) -> Fraction {
        self.locals += 1;
        let (x, y) = (format!("x!{}", self.locals), format!("y!{}", self.locals));
        (format!("(let (({x} {}) ({y} {})) (ite ({sign} {x} {y}) {x} {y}))", times(&d, &a), times(&b, &c)), b * d)
    }

    fn term(&mut self, term: &Term) -> Fraction {
        if let Some((top, bottom)) = constant(term) {
            return (number(&top), bottom);
        }
        let whole = |text: String| (text, BigInt::from(1));
        match term {
            Term::Number(value) => whole(number(&(*value).into())),
            Term::Variable(index) => whole(self.name(*index)),
            Term::Negative(inner) => {
                let (top, bottom) = self.term(inner);
                (format!("(- {top})"), bottom)
            }
            Term::Arithmetic(operator, left, right) => {
                let ((a, b), (c, d)) = (self.term(left), self.term(right));
                let divisor = constant(right).map(|(top, _)| top).filter(|top| *top != BigInt::ZERO);
                match (operator, divisor) {
                    (Operator::Add, _) => (format!("(+ {} {})", times(&d, &a), times(&b, &c)), b * d),
                    (Operator::Subtract, _) => (format!("(- {} {})", times(&d, &a), times(&b, &c)), b * d),
                    (Operator::Multiply, _) if constant(left).or(constant(right)).is_some() => {
                        (format!("(* {a} {c})"), b * d)
                    }
                    (Operator::Multiply, _) => (self.call("product", "Int", &[a, c]), b * d),
                    (Operator::Divide, Some(top)) if top < BigInt::ZERO => (times(&-d, &a), b * -top),
                    (Operator::Divide, Some(top)) => (times(&d, &a), b * top),
                    (Operator::Remainder, Some(top)) => {
                        (format!("(mod {} {})", times(&d, &a), number(&(&b * top))), b * d)
                    }
                    (Operator::Divide, None) => whole(self.call("quotient", "Int", &[a, c])),
                    (Operator::Remainder, None) => whole(self.call("remainder", "Int", &[a, c])),
                    (Operator::Power, _) => whole(self.call("raised", "Int", &[a, c])),
                }
            }
            Term::Call(function, arguments) => {
                let values: Vec<Fraction> = arguments.iter().map(|argument| self.term(argument)).collect();
                let ((top, bottom), others) = (values[0].clone(), values[1..].iter().cloned());
                match function {
                    Function::Abs => (format!("(abs {top})"), bottom),
                    Function::Floor => whole(floor(&values[0])),
                    Function::Ceil => whole(format!("(- {})", floor(&(format!("(- {top})"), bottom)))),
                    Function::Min => others.fold((top, bottom), |least, next| self.pick("<=", least, next)),
                    Function::Max => others.fold((top, bottom), |most, next| self.pick(">=", most, next)),
                    Function::Gcd | Function::Xor | Function::DigitSum | Function::Valuation | Function::Member => {
                        whole(self.call(function.name(), "Int", &values.iter().map(floor).collect::<Vec<_>>()))
                    }
                }
            }
        }
    }

    /// The parts of a row of "and", or of "or".
    fn parts(&mut self, condition: &Condition, is_and: bool) -> String {
        match (condition, is_and) {
            (Condition::And(left, right), true) | (Condition::Or(left, right), false) => {
                format!("{} {}", self.parts(left, is_and), self.parts(right, is_and))
            }
            _ => self.condition(condition),
        }
    }

    fn condition(&mut self, condition: &Condition) -> String {
        match condition {
            _ if condition.is_always() || condition.is_never() => condition.is_always().to_string(),
            Condition::Flag(index) => format!("(distinct {} 0)", self.name(*index)),
            Condition::Not(inner) => format!("(not {})", self.condition(inner)),
            Condition::And(..) => format!("(and {})", self.parts(condition, true)),
            Condition::Or(..) => format!("(or {})", self.parts(condition, false)),
            Condition::Compare(..) => {
                let Some((left, comparison, right)) = condition.sides() else {
                    return self.condition(&Condition::all(condition.conjuncts()));
                };
                let sign = match comparison {
                    Comparison::Equal => "=",
                    Comparison::Unequal => "distinct",
                    Comparison::Less => "<",
                    Comparison::AtMost => "<=",
                    Comparison::Greater => ">",
                    Comparison::AtLeast => ">=",
                };
                let ((a, b), (c, d)) = (self.term(left), self.term(right));
                format!("({sign} {} {})", times(&d, &a), times(&b, &c))
            }
            Condition::Test(property, arguments) => {
                let values: Vec<Fraction> = arguments.iter().map(|argument| self.term(argument)).collect();
                let holds = self.call(property.name(), "Bool", &values.iter().map(floor).collect::<Vec<_>>());
                let (top, bottom) = &values[0];
                if *bottom == 1.into() { holds } else { format!("(and (= (mod {top} {bottom}) 0) {holds})") }
            }
        }
    }
}

//! Recursive descent from tokens to terms and conditions.

use std::sync::Arc;

use std::ops::Range;

use super::tokens::{Token, tokens};
use super::{Condition, Function, Operator, Property, Scope, Term, Word};
use crate::error::{Error, Result};
use crate::lang::{Message, message};
use crate::limits;

/// A name that an expression may read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub name: String,
    is_flag: bool,
}

impl Variable {
    pub fn number(name: &str) -> Self {
        Self { name: name.to_owned(), is_flag: false }
    }

    pub fn flag(name: &str) -> Self {
        Self { name: name.to_owned(), is_flag: true }
    }
}

/// A bracket may hold either sort, so the sort is checked where a value is used.
pub(super) enum Value {
    Term(Term),
    Condition(Condition),
}

type Level<'a> = fn(&mut Parser<'a>) -> Result<Value>;

pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    depth: usize,
    pub variables: Vec<Variable>,
    /// Those that may be read here, unless a variable has the same name.
    pub words: &'static [Word],
    /// Only the rules of a bag, a row or a circle have one.
    pub scope: Option<Scope>,
}

impl<'a> Parser<'a> {
    /// Reads `text` from the byte `start`. Errors quote all of `text`.
    pub fn new(text: &'a str, start: usize, variables: Vec<Variable>) -> Result<Self> {
        Self::within(None, text, start, variables)
    }

    pub fn within(scope: Option<Scope>, text: &'a str, start: usize, variables: Vec<Variable>) -> Result<Self> {
        let length = text.chars().count() as u64;
        limits::at_most(
            length,
            limits::NOTATION_LENGTH as u64,
            "characters-in-an-expression",
            message!("fix-shorten-text"),
        )?;
        Ok(Self {
            text,
            tokens: tokens(text, start, scope.is_some())?,
            next: 0,
            depth: 0,
            variables,
            words: &[],
            scope,
        })
    }

    pub fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    /// The token after the next.
    pub fn peek_second(&self) -> &Token {
        &self.tokens[(self.next + 1).min(self.tokens.len() - 1)].0
    }

    /// Steps over the next token if it is `token`.
    pub fn accept(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        if found && *token != Token::End {
            self.next += 1;
        }
        found
    }

    /// Steps over `token`, or says that `description` is missing.
    pub fn expect(&mut self, token: &Token, description: Message, hint: Message) -> Result<()> {
        if self.accept(token) {
            return Ok(());
        }
        Err(self.here(Error::new(message!("error-expected", wanted = description)).hint(hint)))
    }

    /// The index of the next token.
    pub fn place(&self) -> usize {
        self.next
    }

    pub fn go_to(&mut self, place: usize) {
        self.next = place;
    }

    /// Goes on to `token`, or to the end.
    pub fn skip_to(&mut self, token: &Token) {
        while ![token, &Token::End].contains(&self.peek()) {
            self.next += 1;
        }
    }

    /// Steps over the word `keyword`, if it follows a value before the next `if` or `;`. Elsewhere it is a variable.
    pub fn skip_to_keyword(&mut self, keyword: &str) -> bool {
        let mut follows_a_value = false;
        for (offset, (token, _)) in self.tokens[self.next..].iter().enumerate() {
            match token {
                Token::Name(name) if follows_a_value && name == keyword => {
                    self.next += offset + 1;
                    return true;
                }
                Token::If | Token::Semicolon => break,
                _ => follows_a_value = matches!(token, Token::Number(_) | Token::Name(_) | Token::Close),
            }
        }
        false
    }

    /// Whether a bracket opens here that holds several values.
    pub fn begins_a_list(&self) -> bool {
        let mut depth = 0;
        let mut inside = self.tokens[self.next..].iter().map_while(|(token, _)| {
            depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
            (depth > 0).then_some((token, depth))
        });
        inside.any(|entry| entry == (&Token::Comma, 1))
    }

    /// A term that ends before any comparison.
    pub fn sum_term(&mut self) -> Result<Term> {
        self.term_at(Self::sum)
    }

    /// Whether the token at `index` has a digit right before it and right after it.
    fn is_between_digits(&self, index: usize) -> bool {
        let span = &self.tokens[index].1;
        let is_digit = |c: char| c.is_ascii_digit();
        self.text[..span.start].ends_with(is_digit) && self.text[span.end..].starts_with(is_digit)
    }

    /// In `max(1, 0,5*n)` the second comma is a decimal one. `commas` are the indices of those in one call.
    fn refuse_decimal_comma(&self, commas: &[usize]) -> Result<()> {
        let is_spaced = |&index: &usize| self.text[self.tokens[index].1.end..].starts_with(' ');
        match commas.iter().find(|&&index| self.is_between_digits(index)).filter(|_| commas.iter().any(is_spaced)) {
            Some(&index) => Err(Error::new(message!("error-ambiguous-comma"))
                .hint(message!("fix-fraction-or-space"))
                .within(self.text, self.tokens[index].1.clone())),
            None => Ok(()),
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        let hint = match self.peek() {
            Token::Comma if self.is_between_digits(self.next) => {
                message!("fix-fraction-or-join")
            }
            Token::Close => message!("fix-remove-bracket"),
            Token::Comma => message!("fix-join-conditions"),
            _ => message!("fix-remove-or-join"),
        };
        self.expect(&Token::End, message!("part-end-of-expression"), hint)
    }

    /// Points `error` at the next token.
    pub fn here(&self, error: Error) -> Error {
        error.within(self.text, self.tokens[self.next].1.clone())
    }

    /// Points `error` at all that was read from the token `start` on.
    fn since(&self, start: usize, error: Error) -> Error {
        error.within(self.text, self.tokens[start].1.start..self.tokens[self.next - 1].1.end)
    }

    pub fn condition(&mut self) -> Result<Condition> {
        self.condition_at(Self::disjunction)
    }

    pub fn term(&mut self) -> Result<Term> {
        self.term_at(Self::disjunction)
    }

    fn condition_at(&mut self, level: Level<'a>) -> Result<Condition> {
        let start = self.next;
        let value = self.nested(level)?;
        self.as_condition(value, start)
    }

    fn term_at(&mut self, level: Level<'a>) -> Result<Term> {
        let start = self.next;
        let value = self.nested(level)?;
        self.as_term(value, start)
    }

    fn nested(&mut self, level: Level<'a>) -> Result<Value> {
        if self.depth > limits::NESTING {
            let message = message!("error-expression-too-deep", limit = limits::NESTING);
            return Err(self.here(Error::past_limit(message).hint(message!("fix-fewer-brackets"))));
        }
        self.depth += 1;
        let value = level(self);
        self.depth -= 1;
        value
    }

    fn as_condition(&self, value: Value, start: usize) -> Result<Condition> {
        match value {
            Value::Condition(condition) => Ok(condition),
            Value::Term(_) => Err(self
                .since(start, Error::new(message!("error-number-for-condition")).hint(message!("fix-compare-number")))),
        }
    }

    fn as_term(&self, value: Value, start: usize) -> Result<Term> {
        match value {
            Value::Term(term) => Ok(term),
            Value::Condition(_) => Err(self.since(
                start,
                Error::new(message!("error-condition-for-number")).hint(message!("fix-condition-stands-alone")),
            )),
        }
    }

    fn junction(
        &mut self,
        sign: &Token,
        operand: Level<'a>,
        join: fn(Arc<Condition>, Arc<Condition>) -> Condition,
    ) -> Result<Value> {
        let start = self.next;
        let mut value = operand(self)?;
        while self.peek() == sign {
            let left = self.as_condition(value, start)?;
            self.next += 1;
            value = Value::Condition(join(left.into(), self.condition_at(operand)?.into()));
        }
        Ok(value)
    }

    fn disjunction(&mut self) -> Result<Value> {
        self.junction(&Token::Or, Self::conjunction, Condition::Or)
    }

    fn conjunction(&mut self) -> Result<Value> {
        self.junction(&Token::And, Self::negation, Condition::And)
    }

    fn negation(&mut self) -> Result<Value> {
        if self.accept(&Token::Not) {
            return Ok(Value::Condition(Condition::Not(self.condition_at(Self::negation)?.into())));
        }
        self.comparison()
    }

    fn comparison(&mut self) -> Result<Value> {
        let start = self.next;
        let value = self.sum()?;
        if !matches!(self.peek(), Token::Comparison(_)) {
            return Ok(value);
        }
        let first = self.as_term(value, start)?;
        let mut chain = Vec::new();
        while let Token::Comparison(comparison) = *self.peek() {
            self.next += 1;
            chain.push((comparison, self.term_at(Self::sum)?));
        }
        Ok(Value::Condition(Condition::Compare(first, chain)))
    }

    fn arithmetic(&mut self, operators: &[Operator], left: Level<'a>, right: Level<'a>) -> Result<Value> {
        let start = self.next;
        let mut value = left(self)?;
        while let Token::Operator(operator) = *self.peek()
            && operators.contains(&operator)
        {
            let so_far = self.as_term(value, start)?;
            self.next += 1;
            value = Value::Term(Term::Arithmetic(operator, so_far.into(), self.term_at(right)?.into()));
        }
        Ok(value)
    }

    fn sum(&mut self) -> Result<Value> {
        self.arithmetic(&[Operator::Add, Operator::Subtract], Self::product, Self::product)
    }

    fn product(&mut self) -> Result<Value> {
        self.arithmetic(&[Operator::Multiply, Operator::Divide, Operator::Remainder], Self::signed, Self::signed)
    }

    fn signed(&mut self) -> Result<Value> {
        if self.accept(&Token::Operator(Operator::Subtract)) {
            return Ok(Value::Term(Term::Negative(self.term_at(Self::signed)?.into())));
        }
        self.arithmetic(&[Operator::Power], Self::atom, Self::signed)
    }

    fn atom(&mut self) -> Result<Value> {
        let value = self.operand()?;
        let is_keyword =
            matches!(self.peek(), Token::Name(name) if ["for", "where", "gain", "remove"].contains(&name.as_str()));
        if matches!(self.peek(), Token::Number(_) | Token::Name(_) | Token::Open) && !is_keyword {
            let hint = message!("fix-write-product");
            return Err(self.here(Error::new(message!("error-missing-operator")).hint(hint)));
        }
        Ok(value)
    }

    fn operand(&mut self) -> Result<Value> {
        match self.peek().clone() {
            Token::Number(number) => {
                self.next += 1;
                Ok(Value::Term(Term::Number(number)))
            }
            Token::Open => {
                self.next += 1;
                let value = self.nested(Self::disjunction)?;
                self.expect(&Token::Close, Message::quoted(")"), message!("fix-close-bracket"))?;
                Ok(value)
            }
            Token::Name(name) => self.name(&name),
            _ => {
                Err(self.here(Error::new(message!("error-expected-operand")).hint(message!("fix-complete-expression"))))
            }
        }
    }

    /// `held(…)`, whose name is next.
    fn holding(&mut self) -> Result<Word> {
        let start = self.next;
        let mover = Word::Mover.term();
        let holders = [
            (Term::Number(1), Word::HeldByFirst),
            (Term::Number(2), Word::HeldBySecond),
            (mover.clone(), Word::HeldByMover),
            (Term::Number(3) - mover, Word::HeldByOther),
        ];
        let arguments = self.arguments("held", "1")?;
        let found = holders.into_iter().find(|(holder, _)| *holder == arguments[0]).map(|(_, word)| word);
        found.ok_or_else(|| {
            self.since(start, Error::new(message!("error-no-such-holder")).hint(message!("fix-write-held")))
        })
    }

    /// The word `name`, or why it cannot stand here. `None` if it is no word.
    fn word(&mut self, name: &str) -> Result<Option<Value>> {
        let word = match name.parse::<Word>() {
            _ if self.words.is_empty() => return Ok(None),
            Ok(word) if self.words.contains(&word) => {
                self.next += 1;
                word
            }
            Ok(_) => {
                return Err(
                    self.here(Error::new(message!("error-stuck-in-move")).hint(message!("fix-stuck-in-ending")))
                );
            }
            Err(_) if name == "held" => self.holding()?,
            Err(_) if name == "endless" => {
                return Err(
                    self.here(Error::new(message!("error-misplaced-endless")).hint(message!("fix-endless-once")))
                );
            }
            Err(_) => return Ok(None),
        };
        Ok(Some(if word.is_flag() {
            Value::Condition(Condition::Flag(word.index()))
        } else {
            Value::Term(word.term())
        }))
    }

    fn name(&mut self, name: &str) -> Result<Value> {
        if let Some(index) = self.variables.iter().position(|variable| variable.name == name)
            && !(self.tokens[self.next + 1].0 == Token::Open
                && (name.parse::<Function>().is_ok() || name.parse::<Property>().is_ok()))
        {
            self.next += 1;
            return Ok(if self.variables[index].is_flag {
                Value::Condition(Condition::Flag(index))
            } else {
                Value::Term(Term::Variable(index))
            });
        }
        if let Some(value) = self.reading(name)? {
            return Ok(value);
        }
        if let Some(value) = self.word(name)? {
            return Ok(value);
        }
        if let Ok(function) = name.parse::<Function>() {
            let usage = match function {
                Function::Gcd | Function::Min | Function::Max | Function::Xor => "x, y, …",
                Function::Abs | Function::Floor | Function::Ceil | Function::DigitSum => "x",
                Function::Valuation | Function::Member => "x, p",
            };
            return Ok(Value::Term(Term::Call(function, self.arguments(name, usage)?)));
        }
        if let Ok(property) = name.parse::<Property>() {
            let usage = match property {
                Property::Power => "x, base",
                Property::Digit => "d, x",
                Property::Prime | Property::PrimePower | Property::Square => "x",
            };
            return Ok(Value::Condition(Condition::Test(property, self.arguments(name, usage)?)));
        }
        let known: Vec<&str> = if self.tokens[self.next + 1].0 == Token::Open {
            let functions =
                Function::ALL.iter().filter(|&&known| known != Function::Member).map(|function| function.name());
            functions.chain(Property::ALL.iter().map(|property| property.name())).collect()
        } else {
            self.variables.iter().map(|variable| variable.name.as_str()).collect()
        };
        let words = self.words.iter().map(|word| word.name()).filter(|_| name.len() > 1);
        let readings = ["size", "sum", "value", "count", "any", "all", "at"];
        let words = words.chain(readings.into_iter().filter(|_| self.scope.is_some() && name.len() > 1));
        let error = Error::unknown("name", name, &known.iter().copied().chain(words).collect::<Vec<_>>());
        let may_be_a_choice =
            name.len() == 1 && self.tokens[..self.next].iter().any(|(token, _)| *token == Token::Arrow);
        Err(self.here(match may_be_a_choice {
            true => error.hint(message!("fix-choose-name-or-declare", names = known.join(", "), name = name)),
            false => error,
        }))
    }

    /// The arguments after a function's name. `usage` lists them, with `…` if more may follow.
    pub(super) fn arguments(&mut self, name: &str, usage: &str) -> Result<Vec<Term>> {
        let hint = message!("fix-write", example = format!("{name}({usage})"));
        let start = self.next;
        self.next += 1;
        if !self.accept(&Token::Open) {
            return Err(self.here(Error::new(message!("error-expected-opening-bracket")).hint(hint)));
        }
        let mut arguments = vec![self.term()?];
        let mut commas = Vec::new();
        while self.accept(&Token::Comma) {
            commas.push(self.next - 1);
            self.refuse_decimal_comma(&commas)?;
            arguments.push(self.term()?);
        }
        self.expect(&Token::Close, Message::quoted(")"), hint.clone())?;
        let needed = usage.split(", ").filter(|argument| *argument != "…").count();
        if arguments.len() < needed || (arguments.len() > needed && !usage.ends_with('…')) {
            return Err(self.since(start, Error::new(message!("error-argument-count", function = name)).hint(hint)));
        }
        Ok(arguments)
    }
}

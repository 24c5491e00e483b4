//! `moves:` games: each clause turns one tuple of numbers into another.

use std::fmt;

use super::expr::{Bounds, Condition, Fault, Function, Parser, Property, Spelling, Term, Token, Variable, Verdict};
use super::options::Flow;
use super::{join, rule};
use crate::error::{Error, Result};
use crate::limits::{self, Budget};

const EXAMPLE: &str = "for example `moves:(a,b) -> (a-t,b); (a-1,b-1) if a > b`";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TupleRules {
    /// The names of the position's numbers, then `t`.
    pub variables: Vec<Variable>,
    pub clauses: Vec<Clause>,
    /// `t` runs at least this far.
    pub largest_number: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clause {
    pub result: Vec<Term>,
    pub condition: Option<Condition>,
    pub reads_t: bool,
    cost: u64,
}

impl TupleRules {
    /// Reads `text` from the byte `start`.
    pub fn parse(text: &str, start: usize) -> Result<Self> {
        let mut parser = Parser::new(text, start, Vec::new())?;
        read_variables(&mut parser)?;
        let length = parser.variables.len();
        parser.variables.push(Variable::number("t"));
        parser.expect(&Token::Arrow, "`->`", EXAMPLE)?;
        let mut clauses = vec![Clause::parse(&mut parser, length)?];
        while parser.accept(&Token::Semicolon) && *parser.peek() != Token::End {
            clauses.push(Clause::parse(&mut parser, length)?);
        }
        parser.expect(
            &Token::End,
            "`;`, `if` or the end",
            "name the position once, and separate the results with `;`",
        )?;
        let mut largest_number = 0;
        for clause in &clauses {
            clause.walk(&mut |term| largest_number = largest_number.max(term.literal()));
        }
        Ok(Self { variables: parser.variables, clauses, largest_number })
    }

    /// How many numbers a position has.
    pub fn length(&self) -> usize {
        self.variables.len() - 1
    }

    /// Whether the clauses plainly allow no `t` beyond its range, so that a reader need not know it.
    pub fn bounds_t_by_itself(&self) -> bool {
        let largest = self.largest_number.min(i32::MAX as u64) as i64;
        [0, 1, largest, largest + 1, 2 * largest + 7, 10 * largest + 1000].into_iter().all(|size| {
            let mut bounds = vec![Bounds::whole(0, size); self.length()];
            bounds.push(Bounds::whole(size.max(largest) + 1, 4 * size.max(largest) + 100));
            self.clauses.iter().all(|clause| !clause.reads_t || clause.verdict(&bounds) == Some(Verdict::Never))
        })
    }

    /// Visits the result of every move, perhaps more than once, until `visit` breaks.
    pub fn results(
        &self,
        position: &[u64],
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u64], &mut Budget) -> Result<Flow>,
    ) -> Result<Flow> {
        let length = position.len();
        let largest = position.iter().fold(self.largest_number, |largest, &number| largest.max(number));
        let mut values = [0; limits::TUPLE_LENGTH + 1];
        values.iter_mut().zip(position).for_each(|(value, &number)| *value = number as i64);
        let exact = values.map(|value| Bounds::whole(value, value));
        let mut result = Vec::with_capacity(length);
        for clause in &self.clauses {
            let mut try_each = |run: std::ops::RangeInclusive<u64>, _: bool, budget: &mut Budget| {
                for t in run {
                    budget.spend(clause.cost)?;
                    values[length] = t as i64;
                    let shown = &values[..length + usize::from(clause.reads_t)];
                    let is_move =
                        clause.apply(&values, &mut result).map_err(|fault| fault.at(&self.describe(shown)))?;
                    if is_move && visit(&result, budget)?.is_break() {
                        return Ok(Flow::Break(()));
                    }
                }
                Ok(Flow::Continue(()))
            };
            let judge = |takes: Bounds| {
                let mut bounds = exact;
                bounds[length] = takes;
                clause.verdict(&bounds)
            };
            let flow = if clause.reads_t {
                rule::bisect(1..=largest, clause.cost, &judge, budget, &mut try_each)?
            } else {
                try_each(1..=1, false, budget)?
            };
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Flow::Continue(()))
    }

    fn describe(&self, values: &[i64]) -> String {
        join(self.variables.iter().zip(values).map(|(variable, value)| format!("{} = {value}", variable.name)), ", ")
    }
}

fn read_variables(parser: &mut Parser<'_>) -> Result<()> {
    let is_bracketed = parser.accept(&Token::Open);
    loop {
        let Token::Name(name) = parser.peek().clone() else {
            return Err(parser.here(Error::new("expected a name for a number of the position").hint(EXAMPLE)));
        };
        let is_taken = name == "t"
            || name.parse::<Function>().is_ok()
            || name.parse::<Property>().is_ok()
            || parser.variables.iter().any(|variable| variable.name == name);
        if is_taken {
            return Err(parser.here(Error::new(format!("the name `{name}` is taken")).hint("choose another letter")));
        }
        parser.variables.push(Variable::number(&name));
        parser.accept(&Token::Name(name));
        if !parser.accept(&Token::Comma) {
            break;
        }
    }
    limits::at_most(parser.variables.len() as u64, limits::TUPLE_LENGTH as u64, "numbers in a tuple", "use fewer")?;
    if is_bracketed { parser.expect(&Token::Close, "`)`", EXAMPLE) } else { Ok(()) }
}

impl Clause {
    fn parse(parser: &mut Parser<'_>, length: usize) -> Result<Self> {
        let mut result = Vec::new();
        if length == 1 {
            result.push(parser.term()?);
        } else {
            let hint = format!("each result has {length} numbers in brackets, like the position");
            for index in 0..length {
                let (sign, description) = if index == 0 { (Token::Open, "`(`") } else { (Token::Comma, "`,`") };
                parser.expect(&sign, description, &hint)?;
                result.push(parser.term()?);
            }
            parser.expect(&Token::Close, "`)`", &hint)?;
        }
        let condition = if parser.accept(&Token::If) { Some(parser.condition()?) } else { None };
        let cost = result.iter().map(|term| 3 + term.cost()).chain(condition.iter().map(Condition::cost)).sum();
        let mut clause = Self { result, condition, reads_t: false, cost };
        let mut reads_t = false;
        clause.walk(&mut |term| reads_t |= *term == Term::Variable(length));
        clause.reads_t = reads_t;
        Ok(clause)
    }

    fn walk(&self, visit: &mut dyn FnMut(&Term)) {
        self.result.iter().for_each(|term| term.walk(visit));
        self.condition.iter().for_each(|condition| condition.walk(visit));
    }

    /// Puts the new position into `result`, and says whether this is a move.
    fn apply(&self, values: &[i64], result: &mut Vec<u64>) -> std::result::Result<bool, Fault> {
        if let Some(condition) = &self.condition
            && !condition.holds(values)?
        {
            return Ok(false);
        }
        result.clear();
        for term in &self.result {
            match term.value(values)?.as_whole() {
                Some(number) if number >= 0 => result.push(number as u64),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn verdict(&self, bounds: &[Bounds]) -> Option<Verdict> {
        let mut verdict =
            self.condition.as_ref().map_or(Some(Verdict::Always), |condition| condition.verdict(bounds))?;
        for term in &self.result {
            if verdict == Verdict::Never {
                break;
            }
            match term.bounds(bounds)? {
                entry if entry.high < 0 => verdict = Verdict::Never,
                entry if entry.low < 0 => verdict = Verdict::Sometimes,
                _ => {}
            }
        }
        Some(verdict)
    }
}

impl fmt::Display for TupleRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelling = Spelling(&self.variables);
        let tuple = |list: String| if self.length() == 1 { list } else { format!("({list})") };
        let names = join(self.variables[..self.length()].iter().map(|variable| &variable.name), ",");
        let clauses = self.clauses.iter().map(|clause| match &clause.condition {
            Some(condition) => format!("{} if {}", tuple(spelling.list(&clause.result)), spelling.condition(condition)),
            None => tuple(spelling.list(&clause.result)),
        });
        write!(f, "{} -> {}", tuple(names), join(clauses, "; "))
    }
}

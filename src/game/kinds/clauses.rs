//! The clauses that `moves:` and `heaps:` share: their grammar and their spelling.

use std::cell::RefCell;

use super::common::*;
use crate::error::Error;
use crate::game::compiled::Piece;
use crate::game::expr::{Parser, Spelling, Token, Variable, Word};
use crate::game::options::Remains;
use crate::game::referee::{Endings, Referee, Statute};
use crate::game::{Choice, Clause};
use crate::lang::{Message, message};
use crate::limits::Limits;

/// Functions that no variable may be named after. Later ones leave their names free.
pub const RESERVED: [&str; 9] = ["gcd", "min", "max", "abs", "floor", "ceil", "prime", "square", "power"];

pub struct Clauses {
    pub relation: Relation,
    gains: Vec<Option<Term>>,
    endings: Endings,
    /// For each clause, how many of its choices `for` declares. An undeclared `t` comes last.
    declared: Vec<usize>,
    pieces: Vec<Piece>,
}

/// Reads one result into a list of terms.
pub type ResultReader<'r> = dyn Fn(&mut Parser<'_>) -> Result<Vec<Term>> + 'r;

fn word(name: &str) -> Token {
    Token::Name(name.to_owned())
}

/// Reads a name that is new.
fn read_name(
    parser: &mut Parser<'_>,
    missing: Message,
    example: &Message,
    is_taken: impl Fn(&str) -> bool,
) -> Result<String> {
    let Token::Name(name) = parser.peek().clone() else {
        return Err(parser.here(Error::new(missing).hint(example.clone())));
    };
    if RESERVED.contains(&name.as_str()) || is_taken(&name) {
        return Err(
            parser.here(Error::new(message!("error-name-taken", name = name)).hint(message!("fix-other-letter")))
        );
    }
    parser.accept(&word(&name));
    Ok(name)
}

/// Reads the names of a position's numbers into the parser's variables.
pub fn read_variables(parser: &mut Parser<'_>, example: &Message) -> Result<()> {
    let is_bracketed = parser.accept(&Token::Open);
    loop {
        let known = parser.variables.clone();
        let name = read_name(parser, message!("error-expected-number-name"), example, |name| {
            name == "t" || known.contains(&Variable::number(name))
        })?;
        parser.variables.push(Variable::number(&name));
        if !parser.accept(&Token::Comma) {
            break;
        }
    }
    limits::at_most(
        parser.variables.len() as u64,
        limits::TUPLE_LENGTH as u64,
        "numbers-in-a-tuple",
        message!("fix-use-fewer"),
    )?;
    if is_bracketed { parser.expect(&Token::Close, Message::quoted(")"), example.clone()) } else { Ok(()) }
}

/// Reads `t, u >= 0`.
pub fn read_choices(parser: &mut Parser<'_>) -> Result<Vec<Choice>> {
    const EXAMPLE: Message = message!("fix-write-choices");
    let mut choices = Vec::<Choice>::new();
    let state = parser.variables.clone();
    loop {
        let is_taken =
            |name: &str| state.contains(&Variable::number(name)) || choices.iter().any(|choice| choice.name == name);
        let name = read_name(parser, message!("error-expected-choice-name"), &EXAMPLE, is_taken)?;
        let mut least = Some(1);
        if let Some(gap) = [Comparison::AtLeast, Comparison::Greater]
            .into_iter()
            .position(|sign| parser.accept(&Token::Comparison(sign)))
        {
            let unfit = parser.here(
                Error::new(message!("error-choice-start", choice = name))
                    .hint(message!("fix-write-choice-start", choice = name)),
            );
            least = parser
                .sum_term()
                .ok()
                .and_then(|term| term.constant())
                .filter(|least| least.unsigned_abs() <= limits::HEAP_SIZE)
                .map(|least| least + gap as i64);
            least.ok_or(unfit)?;
        }
        choices.push(Choice { name, least: least.unwrap_or(1) });
        limits::at_most(
            choices.len() as u64,
            limits::CHOICES as u64,
            "choices-in-a-clause",
            message!("fix-use-fewer"),
        )?;
        match parser.peek() {
            Token::Comma => parser.accept(&Token::Comma),
            Token::If | Token::Semicolon | Token::End => return Ok(choices),
            Token::Name(name) if name == "gain" || name == "remove" => return Ok(choices),
            _ => return Err(parser.here(Error::new(message!("error-expected-end-of-choices")).hint(EXAMPLE))),
        };
    }
}

/// A clause, how many choices it declares, and its gain.
fn read_clause(parser: &mut Parser<'_>, read_result: &ResultReader<'_>) -> Result<(Clause, usize, Option<Term>)> {
    let size = parser.variables.len();
    let start = parser.place();
    // The result uses the choices before `for` names them.
    let mut choices = if parser.skip_to_keyword("for") { read_choices(parser)? } else { Vec::new() };
    let declared = choices.len();
    let after_choices = parser.place();
    choices.extend(choices.iter().all(|choice| choice.name != "t").then(Choice::take));
    parser.variables.extend(choices.iter().map(|choice| Variable::number(&choice.name)));
    parser.go_to(start);
    let result = read_result(parser)?;
    if declared > 0 {
        parser.expect(&word("for"), Message::quoted("for"), message!("fix-clause-order"))?;
        parser.go_to(after_choices);
    }
    let gain = (!parser.words.is_empty() && parser.accept(&word("gain"))).then(|| parser.term()).transpose()?;
    let condition = if parser.accept(&Token::If) { parser.condition()? } else { Condition::always() };
    parser.variables.truncate(size);
    let is_t = |index: usize| index == size + declared;
    choices.truncate(
        declared + usize::from(condition.reads(is_t) || result.iter().chain(&gain).any(|term| term.reads(is_t))),
    );
    Ok((Clause { choices, condition, result }, declared, gain))
}

impl Clauses {
    /// Reads from the arrow on. The parser's variables are those of the position. Only `moves:` `has_endings`.
    pub fn read(
        parser: &mut Parser<'_>,
        domain: Condition,
        read_result: &ResultReader<'_>,
        has_endings: bool,
        example: &Message,
    ) -> Result<Self> {
        parser.expect(&Token::Arrow, Message::quoted("->"), example.clone())?;
        let relation = Relation { variables: parser.variables.clone(), domain, ..Relation::new(&[], Vec::new()) };
        let (gains, endings, declared, pieces) = Default::default();
        let mut clauses = Self { relation, gains, endings, declared, pieces };
        let mut starts = Vec::new();
        while starts.is_empty() || parser.accept(&Token::Semicolon) && *parser.peek() != Token::End {
            if super::endings::begins(parser) {
                if !has_endings || starts.is_empty() {
                    return Err(parser.here(
                        Error::new(message!("error-misplaced-ending")).hint(message!("fix-endings-follow-moves")),
                    ));
                }
                parser.words = Word::ALL;
                clauses.endings.read(parser)?;
                continue;
            }
            // Only an ending may ask whether a move is left.
            parser.words = if has_endings { &Word::ALL[..Word::Stuck as usize] } else { &[] };
            starts.push(parser.place());
            let (clause, count, gain) = read_clause(parser, read_result)?;
            clauses.relation.clauses.push(clause);
            clauses.declared.push(count);
            clauses.gains.push(gain);
        }
        let hint = match parser.peek() {
            Token::Name(name) if name == "where" => message!("fix-where-before-arrow"),
            Token::Name(name) if name == "gain" && !has_endings => message!("fix-endings-follow-moves"),
            Token::Name(name) if name == "gain" || name == "for" => message!("fix-clause-order"),
            _ => message!("fix-name-position-once"),
        };
        parser.expect(&Token::End, message!("part-end-of-result"), hint)?;
        let statute = clauses.statute();
        if statute.is_plain() {
            clauses.pieces = clauses.relation.pieces();
        }
        for (index, start) in starts.into_iter().enumerate() {
            clauses.check_choices(&statute, index).map_err(|error| {
                parser.go_to(start);
                parser.skip_to_keyword("for");
                parser.skip_to(&word(error.culprit().unwrap_or_default()));
                parser.here(error)
            })?;
        }
        Ok(clauses)
    }

    pub fn statute(&self) -> Statute {
        Statute { relation: self.relation.clone(), gains: self.gains.clone(), endings: self.endings.clone() }
    }

    /// Refuses a choice of the clause `index` that has no end, or that `last` could not hold.
    fn check_choices(&self, statute: &Statute, index: usize) -> Result<()> {
        let mut budget = Budget::new(Limits::default());
        let samples = self.samples(20);
        if let Some(piece) = self.pieces.get(index) {
            return samples.iter().try_for_each(|state| piece.check_ends(state, &mut budget));
        }
        let mut alone = statute.clone();
        (alone.relation.clauses, alone.gains) = (vec![self.relation.clauses[index].clone()], vec![None]);
        if statute.reads(Word::Last)
            && alone.relation.clauses[0].choices.iter().any(|choice| choice.name == "t" && choice.least < 0)
        {
            return Err(Error::new(message!("error-negative-last")).hint(message!("fix-rename-choice")).caused_by("t"));
        }
        for side in Referee::of_statute(&alone).sides {
            let states =
                samples.iter().map(|numbers| [numbers.as_slice(), &vec![1; side.relation.hidden.len()]].concat());
            let states: Vec<Vec<i64>> = states.filter(|state| side.is_called_off().holds(state) == Ok(false)).collect();
            for piece in side.relation.pieces() {
                states.iter().try_for_each(|state| piece.check_ends(state, &mut budget))?;
            }
        }
        Ok(())
    }

    /// Small positions, and some around the largest number of the rules; about `count` of each.
    /// None holds a 0, which every number divides: such a position is refused only if play reaches it.
    fn samples(&self, count: u64) -> Vec<Vec<i64>> {
        let size = self.relation.size() as u32;
        let side = (2..).find(|side: &u64| (side + 1).pow(size) > count).unwrap_or(2);
        let largest = self.relation.largest_number().min(limits::HEAP_SIZE / 2);
        let corners = [1, largest.saturating_sub(side / 2).max(1), 2 * largest + 7];
        let boxes = corners.into_iter().flat_map(|corner| {
            (0..side.pow(size))
                .map(move |code| (0..size).rev().map(|place| (corner + code / side.pow(place) % side) as i64).collect())
        });
        boxes.filter(|state: &Vec<i64>| self.relation.domain.holds(state) == Ok(true)).collect()
    }

    /// Visits the result of every move, perhaps more than once, until `visit` breaks.
    pub fn results(&self, numbers: &[u64], budget: &mut Budget, visit: &mut Remains<'_>) -> Result<Flow> {
        let (mut state, mut reached) = ([0; limits::TUPLE_LENGTH], [0; limits::TUPLE_LENGTH]);
        state.iter_mut().zip(numbers).for_each(|(value, &number)| *value = number as i64);
        each(&self.pieces, |piece| {
            piece.results(&state[..numbers.len()], budget, &mut |result, _, budget| {
                reached.iter_mut().zip(result).for_each(|(number, &value)| *number = value as u64);
                visit(&reached[..result.len()], budget)
            })
        })
    }

    /// All from the arrow on.
    pub fn spelling(&self) -> String {
        let clause = |((clause, &declared), gain): ((&Clause, &usize), &Option<Term>)| {
            let names = self.relation.names_in(clause);
            let spelling = Spelling(&names);
            let result = &clause.result;
            let mut text =
                if result.len() == 1 { spelling.list(result) } else { format!("({})", spelling.list(result)) };
            let choice = |choice: &Choice| {
                if choice.least == 1 { choice.name.clone() } else { format!("{} >= {}", choice.name, choice.least) }
            };
            if declared > 0 {
                text += &format!(" for {}", join(clause.choices[..declared].iter().map(choice), ", "));
            }
            if let Some(gain) = gain {
                text += &format!(" gain {}", spelling.term(gain));
            }
            if !clause.condition.is_always() {
                text += &format!(" if {}", spelling.condition(&clause.condition));
            }
            text
        };
        let moves = self.relation.clauses.iter().zip(&self.declared).zip(&self.gains).map(clause);
        format!("-> {}", join(moves.chain(self.endings.spellings(&Spelling(&self.relation.variables))), "; "))
    }
}

/// The numbers that stand in `relation`, and its form without them.
pub fn numbers(kind: &str, relation: &Relation) -> Option<Numbers> {
    let values = RefCell::new(Vec::new());
    let blank = |term: &Term| {
        let Term::Number(number) = term else { return None };
        values.borrow_mut().push(number.unsigned_abs());
        Some(Term::Number(0))
    };
    let mut form = format!("{kind} {:?} {:?}", relation.variables, relation.domain.replaced(&blank));
    for clause in &relation.clauses {
        let result: Vec<Term> = clause.result.iter().map(|term| term.replaced(&blank)).collect();
        let choices: Vec<i64> = clause.choices.iter().map(|choice| choice.least).collect();
        form += &format!("{result:?} {choices:?} {:?}", clause.condition.replaced(&blank));
    }
    Numbers::of(form, values.into_inner())
}

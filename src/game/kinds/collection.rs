//! `bag:`, `row:` and `circle:`: their grammar and their spelling.

use super::clauses::{RESERVED, read_choices};
use super::common::*;
use crate::error::Error;
use crate::game::collection::{Clause, Collection, EMPTY, Layout, Pick};
use crate::game::expr::{Parser, Reading, Scope, Spelling, Token, Variable, Word};
use crate::game::referee::Endings;
use crate::game::{Choice, Game};
use crate::lang::{Message, message};

const FORM: Message = message!("fix-entry-move-form");

fn word(name: &str) -> Token {
    Token::Name(name.to_owned())
}

/// Reads the picks and the arrow. Their names become the parser's variables.
fn read_picks(parser: &mut Parser<'_>, layout: Layout) -> Result<Vec<Pick>> {
    let is_bracketed = parser.accept(&Token::Open);
    let mut picks = Vec::new();
    while picks.is_empty() || parser.accept(&Token::Comma) {
        let token = parser.peek().clone();
        picks.push(match &token {
            &Token::Number(number) => Pick::Exactly(number),
            Token::Name(name) if name == "_" && layout == Layout::Bag => {
                let error = Error::new(message!("error-bag-has-no-places", name = name));
                return Err(parser.here(error.hint(message!("fix-use-row"))));
            }
            Token::Name(name) if name == "_" => Pick::Exactly(EMPTY),
            Token::Name(name) if !RESERVED.contains(&name.as_str()) => {
                let known = parser.variables.iter().position(|known| known.name == *name);
                parser.variables.extend(known.is_none().then(|| Variable::number(name)));
                Pick::Named(known.unwrap_or(parser.variables.len() - 1))
            }
            _ => return Err(parser.here(Error::new(message!("error-expected-pick")).hint(FORM))),
        });
        parser.accept(&token);
        within_limit(picks.len())?;
        let (names, most) = (parser.variables.len() as u64, limits::TUPLE_LENGTH as u64);
        limits::at_most(names, most, "names-among-picks", message!("fix-use-fewer"))
            .map_err(|error| parser.here(error))?;
    }
    if is_bracketed {
        parser.expect(&Token::Close, Message::quoted(")"), FORM)?;
    }
    parser.expect(&Token::Arrow, Message::quoted("->"), FORM).map(|()| picks)
}

fn within_limit(count: usize) -> Result<()> {
    limits::at_most(count as u64, limits::PICKS as u64, "entries-in-a-move", message!("fix-use-fewer"))
}

fn read_result(parser: &mut Parser<'_>) -> Result<Vec<Term>> {
    let is_none = *parser.peek() == Token::Open && *parser.peek_second() == Token::Close;
    let is_bracketed = (is_none || parser.begins_a_list()) && parser.accept(&Token::Open);
    let mut result = Vec::new();
    while !is_none && (result.is_empty() || parser.accept(&Token::Comma)) {
        result.push(parser.term()?);
        within_limit(result.len())?;
    }
    if is_bracketed {
        parser.expect(&Token::Close, Message::quoted(")"), message!("fix-close-bracket"))?;
    }
    Ok(result)
}

fn has_an_arrow(parser: &mut Parser<'_>) -> bool {
    let start = parser.place();
    parser.skip_to(&Token::Semicolon);
    let end = parser.place();
    parser.go_to(start);
    parser.skip_to(&Token::Arrow);
    let is_within = parser.place() < end;
    parser.go_to(start);
    is_within
}

/// A clause without picks of its own has those of the one `before`.
fn read_clause(parser: &mut Parser<'_>, layout: Layout, before: Option<&Clause>) -> Result<Clause> {
    let picks = match before.filter(|_| !has_an_arrow(parser)) {
        Some(before) => {
            parser.variables = before.names[..before.first_choice()].to_vec();
            before.picks.clone()
        }
        None => read_picks(parser, layout)?,
    };
    let start = parser.place();
    // The result uses the choices before `for` names them.
    let mut choices = if parser.skip_to_keyword("for") { read_choices(parser)? } else { Vec::new() };
    let (declared, after_choices) = (choices.len(), parser.place());
    parser.variables.extend(choices.iter().map(|choice| Variable::number(&choice.name)));
    if !parser.variables.contains(&Variable::number("t")) {
        choices.push(Choice::take());
        parser.variables.push(Variable::number("t"));
    }
    parser.go_to(start);
    let result = read_result(parser)?;
    if declared > 0 {
        parser.expect(&word("for"), Message::quoted("for"), FORM)?;
        parser.go_to(after_choices);
    }
    let gain = parser.accept(&word("gain")).then(|| parser.term()).transpose()?;
    let has_sweep = *parser.peek() == word("remove");
    if has_sweep && layout != Layout::Bag {
        return Err(parser.here(Error::new(message!("error-remove-outside-bag")).hint(message!("fix-pick-neighbours"))));
    }
    let sweep = has_sweep.then(|| parser.bound_condition("remove")).transpose()?;
    let condition = if parser.accept(&Token::If) { parser.condition()? } else { Condition::always() };
    Ok(Clause {
        picks,
        names: std::mem::take(&mut parser.variables),
        choices,
        declared,
        result,
        gain,
        sweep,
        condition,
    })
}

/// The rules in `part`. They may name the free `letter` of a problem, and can then only be told.
pub fn parse(layout: Layout, part: Part<'_>, letter: Option<&str>) -> Result<Collection> {
    let scope = Scope::new(Vec::from_iter(letter.map(|name| Reading::Letter(name.into()))), layout != Layout::Bag);
    let mut parser = Parser::within(Some(scope), part.text, part.start, Vec::new())?;
    let (mut clauses, mut endings) = (Vec::new(), Endings::default());
    while clauses.is_empty() || parser.accept(&Token::Semicolon) && *parser.peek() != Token::End {
        let is_a_move = !super::endings::begins(&parser);
        parser.scope.iter_mut().for_each(|scope| scope.is_in_a_move = is_a_move);
        // Only an ending may ask whether a move is left.
        parser.words = if is_a_move { &Word::ALL[..Word::Stuck as usize] } else { Word::ALL };
        if is_a_move {
            clauses.push(read_clause(&mut parser, layout, clauses.last())?);
        } else if clauses.is_empty() {
            return Err(parser.here(Error::new(message!("error-misplaced-ending")).hint(FORM)));
        } else {
            endings.read(&mut parser)?;
        }
    }
    parser.expect(&Token::End, message!("part-end-of-result"), FORM)?;
    let readings = parser.scope.unwrap_or_default().readings;
    Ok(Collection { layout, clauses, endings, readings, is_misere: false }.without_idle_takes())
}

pub fn read(layout: Layout, part: Part<'_>) -> Read {
    Ok(Arc::new(parse(layout, part, None)?))
}

impl Collection {
    fn clause_spelling(&self, clause: &Clause) -> String {
        let names = self.spellings(&clause.names);
        let spelling = Spelling(&names);
        let pick = |pick: &Pick| match *pick {
            Pick::Named(index) => names[index].name.clone(),
            Pick::Exactly(EMPTY) => "_".into(),
            Pick::Exactly(number) => number.to_string(),
        };
        let choice = |choice: &Choice| match choice.least {
            1 => choice.name.clone(),
            least => format!("{} >= {least}", choice.name),
        };
        let result = join(clause.result.iter().map(|term| spelling.term(term)), ", ");
        let parts = [
            Some(format!("{} ->", join(clause.picks.iter().map(pick), ", "))),
            Some(if result.is_empty() { "()".into() } else { result }),
            (clause.declared > 0)
                .then(|| format!("for {}", join(clause.choices[..clause.declared].iter().map(choice), ", "))),
            clause.gain.as_ref().map(|gain| format!("gain {}", spelling.term(gain))),
            clause.sweep.as_ref().map(|(z, test)| format!("remove({}: {})", names[*z].name, spelling.condition(test))),
            (!clause.condition.is_always()).then(|| format!("if {}", spelling.condition(&clause.condition))),
        ];
        join(parts.into_iter().flatten(), " ")
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.clauses.iter().map(|clause| self.clause_spelling(clause));
        let all = join(moves.chain(self.endings.spellings(&Spelling(&self.spellings(&[])))), "; ");
        write!(f, "{}{}:{all}", if self.is_misere { "misere:" } else { "" }, self.layout.name())
    }
}

impl Rules for Collection {
    fn moves(&self, _: &Position, _: &mut Budget, _: &mut Visitor<'_>) -> Result<Flow> {
        Err(Game::needs_a_tuple())
    }

    fn name(&self) -> Name<'_> {
        Name::Typed
    }

    fn rules_form(&self) -> RulesForm<'_> {
        RulesForm::Relation
    }

    fn collection(&self) -> Option<&Collection> {
        Some(self)
    }
}

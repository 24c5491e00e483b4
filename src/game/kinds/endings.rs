//! The clauses of `moves:` that say how play ends: their grammar and their spelling.

use super::common::*;
use crate::error::Error;
use crate::game::Mover;
use crate::game::expr::{Parser, Spelling, Token, Variable};
use crate::game::referee::{Award, Endings};
use crate::lang::{Message, message};

const FORMS: Message = message!("fix-ending-forms");

/// Whether the next clause is an ending. A number that is named like one of its words keeps its meaning.
pub fn begins(parser: &Parser<'_>) -> bool {
    let Token::Name(name) = parser.peek() else { return false };
    let is_a_number = parser.variables.contains(&Variable::number(name));
    match (name.as_str(), parser.peek_second()) {
        ("first" | "second" | "mover" | "score", Token::Name(next)) => next != "for" && next != "gain",
        ("second" | "draw" | "score", _) => !is_a_number,
        (_, Token::Name(next)) => next == "wins" || next == "loses",
        _ => false,
    }
}

fn accepts(parser: &mut Parser<'_>, word: &str) -> bool {
    parser.accept(&Token::Name(word.to_owned()))
}

fn read_award(parser: &mut Parser<'_>) -> Result<Award> {
    let players =
        [("first", Award::Player(Mover::First)), ("second", Award::Player(Mover::Second)), ("mover", Award::Mover)];
    let Some((_, award)) = players.into_iter().find(|(word, _)| accepts(parser, word)) else {
        let is_a_draw = accepts(parser, "draw");
        return is_a_draw
            .then_some(Award::Draw)
            .ok_or_else(|| parser.here(Error::new(message!("error-unknown-ending")).hint(FORMS)));
    };
    if accepts(parser, "loses") {
        return Ok(award.reversed());
    }
    parser.expect(&Token::Name("wins".into()), message!("part-wins-or-loses"), FORMS).map(|()| award)
}

impl Endings {
    /// Reads one more.
    pub(super) fn read(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        let conflict = |parser: &Parser<'_>, message: Message| parser.here(Error::new(message));
        let is_score = *parser.peek() == Token::Name("score".into());
        if self.score.is_some() || is_score && !self.is_empty() {
            return Err(conflict(parser, message!("error-score-and-ending")).hint(message!("fix-score-alone")));
        }
        if accepts(parser, "score") {
            self.score = Some(parser.term()?);
            return Ok(());
        }
        let award = read_award(parser)?;
        parser.expect(&Token::If, Message::quoted("if"), FORMS)?;
        let is_endless =
            *parser.peek() == Token::Name("endless".into()) && !parser.variables.contains(&Variable::number("endless"));
        if !is_endless {
            self.clauses.push((award, parser.condition()?));
            return Ok(());
        }
        let is_alone = matches!(parser.peek_second(), Token::Semicolon | Token::End);
        if !is_alone || self.endless.is_some() || matches!(award, Award::Mover | Award::Opponent) {
            return Err(conflict(parser, message!("error-misplaced-endless")).hint(message!("fix-endless-once")));
        }
        accepts(parser, "endless");
        self.endless = Some(award);
        Ok(())
    }

    /// One text for each clause.
    pub fn spellings(&self, spelling: &Spelling<'_>) -> Vec<String> {
        let words = |award: Award| match award {
            Award::Player(Mover::First) => "first wins",
            Award::Player(Mover::Second) => "second wins",
            Award::Mover => "mover wins",
            Award::Opponent => "mover loses",
            Award::Draw => "draw",
        };
        let clauses = self.clauses.iter();
        let clauses =
            clauses.map(|(award, condition)| format!("{} if {}", words(*award), spelling.condition(condition)));
        let endless = self.endless.map(|award| format!("{} if endless", words(award)));
        clauses.chain(endless).chain(self.score.iter().map(|score| format!("score {}", spelling.term(score)))).collect()
    }
}

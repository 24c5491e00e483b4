//! The problem, the answer, the hints and the proof of a task, each about what was asked.

mod answer;
mod count;
mod guidance;
mod proof;

use super::rules::{refereed_family, rules_from};
use super::{Voice, family_rules};
use crate::ask::{Ask, Finding, Task};
use crate::content::{Inline, Phrase, PhraseSource, Text, enumeration};
use crate::error::Result;
use crate::game::expr::{Condition, Term, Variable};
use crate::limits::Limits;
use crate::prove::goes_without_saying;
use crate::solve::{Solver, may_be_endless};
use crate::words::formula_writer::FormulaWriter;
use crate::words::grounds::{in_letters, tuple};
use crate::words::rules::Size;

/// A task, as a page says it.
pub struct Question<'a> {
    task: &'a Task,
    /// Those of the task. One that the rules use for something else is a capital.
    letters: Vec<Variable>,
    voice: Voice,
    limits: Limits,
}

/// A question with what is known of it.
pub struct Answered<'a> {
    question: &'a Question<'a>,
    finding: &'a Finding,
}

impl<'a> Question<'a> {
    pub fn new(task: &'a Task, voice: &Voice, limits: Limits) -> Self {
        let is_in_the_rules = |name: &str| {
            let mut is_used = false;
            rules_from(&mut Solver::new(&task.game, limits), None, None, voice).visit(&mut |inline| {
is_used |= matches!(inline, Inline::Math(formula) if formula.tex().split(|c: char| !c.is_alphabetic()).any(|word| word == name));
});
            is_used
        };
        let is_taken = |name: &str| {
            let is_a_name =
                name == "t" || task.start.len() == task.game.dimension() && task.game.names().contains(&name);
            task.family.is_none()
                && !task.is_general
                && !task.start.is_empty()
                && is_a_name
                && (!task.is_by_its_numbers() || is_in_the_rules(name))
        };
        let shown =
            |own: &Variable| if is_taken(&own.name) { Variable::number(&own.name.to_uppercase()) } else { own.clone() };
        Self { task, letters: task.letters.iter().map(shown).collect(), voice: voice.clone(), limits }
    }

    pub fn letters(&self) -> &[Variable] {
        &self.letters
    }

    pub fn with(&'a self, finding: &'a Finding) -> Answered<'a> {
        Answered { question: self, finding }
    }

    /// The message `id`, which may name the `letter`, the `start` and the `player` who is asked about.
    fn phrase(&self, id: &str) -> Phrase {
        let words = FormulaWriter::new(self.voice.lang, &self.letters);
        let letters = (0..self.letters.len()).map(|index| words.math(&Term::Variable(index)));
        let phrase = self.voice.phrase(id).with("letter", enumeration(self.voice.lang, "word-and", letters));
        let phrase = phrase.with("start", tuple(&self.task.start, &self.letters, &self.voice));
        let mover = self.voice.player(self.task.mover() as usize);
        phrase.with("player", self.voice.player(self.task.winner as usize)).with("mover", mover)
    }

    fn said(&self, id: &str) -> Text {
        self.phrase(id).text()
    }

    /// `condition` on the letters, after "if".
    fn condition(&self, condition: &Condition) -> Text {
        in_letters(condition, &self.letters, &self.voice)
    }

    /// The letter, the set-up, the moves and the endings.
    pub fn rules(&self) -> Result<Text> {
        self.rules_after(self.values())
    }

    /// The same, where the letter is known already.
    pub fn rules_without_letter(&self) -> Result<Text> {
        self.rules_after(Text::default())
    }

    fn rules_after(&self, values: Text) -> Result<Text> {
        let Self { task, voice, .. } = self;
        let words = FormulaWriter::new(voice.lang, &self.letters);
        let size = |term: &Term| {
            term.constant().map_or_else(|| Size::Formula(words.math(term)), |own| Size::Number(own as u64))
        };
        let sizes: Vec<Size> = task.start.iter().map(size).collect();
        let mut solver = Solver::new(&task.game, self.limits);
        let rules = match &task.family {
            None if task.is_general => return Ok(rules_from(&mut solver, None, None, voice)),
            None => rules_from(&mut solver, task.only_start().as_ref(), Some(sizes), voice),
            Some(family) => match refereed_family(family, Some(&sizes), voice) {
                Some(rules) => rules,
                None => return Ok(family_rules(family, voice)? + " " + self.said("question-start")),
            },
        };
        Ok(Text::join([values, rules], " "))
    }

    /// Which values the letter takes, if there is one. Whether 0 is among them is plain to see.
    pub fn values(&self) -> Text {
        if self.letters.is_empty() || self.task.is_general {
            return Text::default();
        }
        let among = &self.task.among;
        let is_from = |least: i64| goes_without_saying(&among.clone().exactly_if(Term::Variable(0).at_least(least)), 1);
        let id = match among.holds(&[0]) {
            _ if is_from(0) => "question-any-letter",
            _ if is_from(1) => "question-positive-letter",
            Ok(true) => "question-letter-from-zero",
            _ => "question-letter",
        };
        self.phrase(id).with("condition", self.condition(among)).text()
    }

    /// It rests on the rules alone, so it gives nothing away.
    pub fn question(&self) -> Text {
        let task = self.task;
        let may_be_drawn = || {
            let referee = task.game.referee().filter(|_| task.game.is_refereed());
            let is_decided = referee.as_ref().is_some_and(|referee| referee.endless.is_some());
            referee.is_some_and(|own| own.has_draws())
                || !is_decided && may_be_endless(&task.game, task.only_start().as_ref())
        };
        self.said(match (task.ask, task.game.has_score(), task.letters.is_empty()) {
            (Ask::Moves, true, _) => "question-best-moves",
            (Ask::Moves, false, _) => "question-moves",
            (_, true, true) => "question-score",
            (_, true, false) if task.is_general => "question-score-of-starts",
            (_, true, false) => "question-scores",
            (_, false, true) if may_be_drawn() => "question-winner-or-draw",
            (_, false, true) => "page-question",
            (Ask::Winner | Ask::Which, ..) if task.is_general => "question-starts",
            (Ask::Winner, ..) => "question-winners",
            (Ask::Which, ..) => "question-which",
            (Ask::Count, ..) => "question-count",
            (Ask::Least, ..) => "question-least",
            (Ask::Greatest, ..) => "question-greatest",
        })
    }
}

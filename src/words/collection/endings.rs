//! How a game on a bag, a row or a circle ends, in words.

use super::Writer;
use super::conditions::Context;
use crate::algebra::tidy::Sum;
use crate::content::{Text, say};
use crate::game::Mover;
use crate::game::collection::{Upshot, demands};
use crate::game::expr::{Condition, Reading, Word};
use crate::game::referee::Award;
use crate::words::grounds::verdict;

/// An ending in two parts: when it is looked at, and what it then asks.
struct Ending {
    award: Award,
    moment: Condition,
    rest: Condition,
}

impl Writer<'_> {
    fn ending(&self, index: usize) -> Ending {
        let (award, condition) = &self.game.endings.clauses[index];
        let is_a_moment = |part: &Condition| {
            let is_a_counter = |own: usize| own == Word::Turn.index() || self.game.reading(own) == Some(&Reading::Size);
            let is_fixed = part.sides().is_some_and(|(left, _, right)| {
                matches!(*left, crate::game::expr::Term::Variable(own) if is_a_counter(own))
                    && right.constant().is_some()
            });
            *part == Condition::Flag(Word::Stuck.index()) || is_fixed && !self.game.ends_when_stuck()
        };
        let (moment, rest): (Vec<_>, Vec<_>) = demands(condition).into_iter().partition(is_a_moment);
        Ending { award: *award, moment: Condition::all(moment), rest: Condition::all(rest) }
    }

    fn award(&self, award: Award) -> Text {
        match award {
            Award::Player(player) => say!(self, "ending-player", player = self.player(player)),
            Award::Opponent => say!(self, "ending-last-mover-wins"),
            Award::Mover => say!(self, "ending-last-mover-loses"),
            Award::Draw => say!(self, "ending-draw"),
        }
    }

    /// Endings that are looked at in the same moment, the last of which asks nothing more.
    fn at_one_moment(&self, group: &[Ending]) -> Text {
        let said = |own: &Condition| self.condition(own, Context::default());
        let sentence = |(index, own): (usize, &Ending)| match (own.rest.is_always(), index) {
            (true, 0) => say!(self, "ending-then", verdict = self.award(own.award)),
            (true, _) => say!(self, "ending-otherwise", verdict = self.award(own.award)),
            (false, _) => say!(
                self,
                "entries-if",
                is_further = index > 0,
                condition = said(&own.rest),
                verdict = self.award(own.award)
            ),
        };
        let moment = say!(self, "entries-ends-when", condition = said(&group[0].moment));
        Text::join([moment].into_iter().chain(group.iter().enumerate().map(sentence)), " ")
    }

    pub(super) fn endings(&self) -> Text {
        let game = self.game;
        if let Some(score) = &game.endings.score {
            let lead = Sum::of(&(Word::HeldByFirst.term() - Word::HeldBySecond.term()));
            let score = match Sum::of(score) == lead {
                true => {
                    say!(self, "entries-lead", own = self.holding(Mover::First), other = self.holding(Mover::Second))
                }
                false => self.subject(score, Context::default()),
            };
            return say!(self, "ending-score", score = score);
        }
        let endless = game.endings.endless.map(|award| say!(self, "ending-endless", verdict = self.award(award)));
        if let Some(is_normal) = game.last_move_wins() {
            let goal = say!(self, if is_normal { "rules-normal-goal" } else { "rules-misere-goal" });
            return Text::join([goal].into_iter().chain(endless), " ");
        }
        let stuck = Condition::Flag(Word::Stuck.index());
        let mut all: Vec<Ending> = (0..game.endings.clauses.len()).map(|index| self.ending(index)).collect();
        let has_last_word = all.iter().any(|own| own.moment == stuck && own.rest.is_always());
        if !has_last_word && all.last().is_some_and(|own| own.moment == stuck) {
            let award = if game.is_misere { Award::Mover } else { Award::Opponent };
            all.push(Ending { award, moment: stuck.clone(), rest: Condition::always() });
        }
        let groups: Vec<&[Ending]> =
            all.chunk_by(|one, next| one.moment == next.moment && !one.rest.is_always()).collect();
        let (mut sentences, mut rules) = (Vec::new(), 0);
        for group in groups {
            let is_whole = group.last().is_some_and(|own| own.rest.is_always() && !own.moment.is_always());
            if let ([only], 1..) = (group, rules)
                && is_whole
                && only.moment == stuck
                && std::ptr::eq(only, &all[all.len() - 1])
            {
                sentences.push(say!(self, "entries-or-stuck", verdict = self.award(only.award)));
                continue;
            }
            if is_whole && (group.len() > 1 || group[0].moment == stuck) {
                sentences.push(self.at_one_moment(group));
                rules += 1;
                continue;
            }
            for own in group {
                let condition = self.condition(&(own.moment.clone() & own.rest.clone()), Context::default());
                sentences.push(say!(self, "ending-as-soon-as", condition = condition, verdict = self.award(own.award)));
                rules += 1;
            }
        }
        let is_said = all.iter().any(|own| own.moment == stuck && own.rest.is_always());
        let may_be_stuck = !is_said && self.schedule.is_none_or(|own| own.is_stuck || own.moves == 0);
        sentences.extend((rules > 1).then(|| say!(self, "ending-order")));
        sentences.extend(may_be_stuck.then(|| say!(self, "ending-or-stuck", is_misere = game.is_misere)));
        Text::join(sentences.into_iter().chain(endless), " ")
    }

    /// Why the game is over, for the game on a page. It is empty where only that no move is left decides.
    pub fn cause(&self, index: usize) -> Text {
        let Ending { moment, rest, .. } = self.ending(index);
        let is_stuck = moment == Condition::Flag(Word::Stuck.index());
        match (is_stuck, rest.is_always(), index.checked_sub(1).map(|before| self.ending(before))) {
            (_, true, Some(before)) if index == 1 && before.moment == moment => {
                say!(
                    self,
                    "entries-at-the-end",
                    holds = false,
                    condition = self.condition(&before.rest, Context::default())
                )
            }
            (true, true, _) => say!(self, "play-over"),
            (true, false, _) => {
                say!(self, "entries-at-the-end", holds = true, condition = self.condition(&rest, Context::default()))
            }
            (false, ..) => say!(self, "ending-cause", condition = self.condition(&(moment & rest), Context::default())),
        }
    }

    /// From what is known of the end to `upshot`, by the ending that is `deciding`.
    pub(super) fn by_the_rules(&self, upshot: Upshot, deciding: Option<usize>) -> Text {
        let conditional = |index: &usize| !self.ending(*index).rest.is_always();
        let before: Vec<usize> = (0..deciding.unwrap_or(0)).filter(conditional).collect();
        let reason = match (deciding.filter(conditional), &before[..]) {
            (Some(index), _) => Some((true, index)),
            (None, &[index]) => Some((false, index)),
            (None, _) => None,
        };
        let verdict = verdict(upshot, self.voice);
        let text = match reason {
            Some((holds, index)) => {
                let condition = self.condition(&self.ending(index).rest, Context::default());
                say!(self, "entries-therefore", holds = holds, condition = condition, verdict = verdict)
            }
            None => say!(self, "entries-so", verdict = verdict),
        };
        // The rules have explained their letters.
        self.legend();
        text
    }
}

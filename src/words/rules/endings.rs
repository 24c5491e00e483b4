//! The words for gains, endings and scores.

use std::cell::Cell;

use super::move_writer::{Case, MoveWriter};
use super::symbols::tuple;
use crate::algebra::cell::{Atom, TOP};
use crate::algebra::tidy::tidy;
use crate::content::{Text, Variant, enumeration, say};
use crate::game::expr::{Condition, Term, Variable};
use crate::game::referee::{Award, Ending, Referee, Side};
use crate::game::{Clause, Hidden, Mover, Relation};
use crate::words::formula_writer::FormulaWriter;
use crate::words::said::Order;
use crate::words::{Story, Voice};

/// `relation` with a letter for the number of the move.
pub fn with_letters(relation: &Relation) -> Relation {
    let choices = relation.clauses.iter().flat_map(|clause| &clause.choices).map(|choice| &choice.name);
    let used: Vec<&String> = relation.variables.iter().map(|variable| &variable.name).chain(choices).collect();
    let free = ["k", "j", "i", "r", "s"].into_iter().find(|letter| used.iter().all(|name| name != letter));
    let mut lettered = relation.clone();
    if let Some(at) = relation.hidden.iter().position(|&hidden| hidden == Hidden::Turn) {
        lettered.variables[relation.dimension() + at] = Variable::number(free.unwrap_or("turn"));
    }
    lettered
}

/// What the letters for the memory stand for, as far as they are `read`. `relation` has them already.
pub fn memory_letters(referee: &Referee, relation: &Relation, is_read: &dyn Fn(usize) -> bool, voice: &Voice) -> Text {
    let words = FormulaWriter::new(voice.lang, &relation.variables);
    let sentence = |(index, hidden): (usize, &Hidden)| {
        let letter = words.math(&Term::Variable(index));
        match hidden {
            _ if !is_read(index) => Text::default(),
            Hidden::Last => say!(voice, "letter-last", is_the_take = remembers_the_take(referee)),
            Hidden::Turn => say!(voice, "letter-turn", letter = letter),
            Hidden::Held(holder) => say!(voice, "letter-held", letter = letter, holding = holding(*holder, voice)),
            Hidden::Holds | Hidden::Mover | Hidden::Parameter => Text::default(),
        }
    };
    Text::join((relation.dimension()..).zip(&relation.hidden).map(sentence), " ")
}

/// "the number of Anna's stones".
pub fn holding(holder: Mover, voice: &Voice) -> Text {
    say!(voice, "measure-with-article", case = Case::Nominative, noun = voice.holding(holder as usize))
}

/// Whether a move of `clause` takes just `amount` from the table.
fn takes(clause: &Clause, amount: &Term) -> bool {
    let changes = clause.result.iter().enumerate();
    let taken = changes.fold(Term::from(0), |sum, (place, left)| sum + Term::Variable(place) - left);
    tidy(&(taken - amount)) == Term::Number(0)
}

/// Whether `last` is what the move before has taken from the table, whichever move that was.
pub fn remembers_the_take(referee: &Referee) -> bool {
    let Some(slot) = referee.slot(Hidden::Last) else { return true };
    let is_the_take = |(clause, memory): (&Clause, &Vec<Term>)| takes(clause, &memory[slot - clause.result.len()]);
    referee.sides.iter().all(|side| side.relation.clauses.iter().zip(&side.memories).all(is_the_take))
}

/// Whether each move gains just what it takes from the table.
pub fn keeps_what_is_taken(referee: &Referee) -> bool {
    let keeps = |(clause, gain): (&Clause, &Option<Term>)| takes(clause, gain.as_ref().unwrap_or(&Term::Number(0)));
    referee
        .sides
        .iter()
        .all(|side| side.gains.iter().any(Option::is_some) && side.relation.clauses.iter().zip(&side.gains).all(keeps))
}

/// Writes the sentences, and notes which letters they use.
pub struct EndingWriter<'a> {
    referee: &'a Referee,
    voice: &'a Voice,
    /// The frame of the referee, with its letters.
    pub frame: Relation,
    has_letters: Cell<bool>,
}

impl<'a> EndingWriter<'a> {
    pub fn new(referee: &'a Referee, voice: &'a Voice) -> Self {
        Self { referee, voice, frame: with_letters(referee.frame()), has_letters: Cell::new(false) }
    }

    pub fn has_letters(&self) -> bool {
        self.has_letters.get()
    }

    /// The words for `last` call it what was taken.
    fn has_no_name(&self, index: usize) -> bool {
        self.referee.slot(Hidden::Last) == Some(index) && !remembers_the_take(self.referee)
    }

    /// Whether `meaning` is `condition`, at small numbers and round those that it names. A holding may be negative.
    fn agrees(&self, meaning: &Condition, condition: &Condition) -> bool {
        const STATES: usize = 400;
        let mut pool: Vec<i64> = (0..=6).collect();
        condition.walk(&mut |term| {
            pool.extend(term.constant().into_iter().flat_map(|own| [-1, 0, 1].map(|by| own.saturating_add(by).abs())))
        });
        let is_held =
            |index: usize| Mover::ALL.iter().any(|&holder| self.referee.slot(Hidden::Held(holder)) == Some(index));
        let may_be_negative = |index: usize| is_held(index) && !self.voice.keeps_items;
        let value = |code: usize, index: usize| {
            let factor = 2_654_435_761 + 2 * (index * index) as u64 * 40_503;
            let drawn = (((code as u64 + 1) * factor) >> (7 + index)) as u32 as usize;
            pool[drawn / 2 % pool.len()] * if may_be_negative(index) && drawn % 2 == 1 { -1 } else { 1 }
        };
        let mut states =
            (0..STATES).map(|code| (0..self.frame.size()).map(|index| value(code, index)).collect::<Vec<_>>());
        states.all(|state| condition.holds(&state).is_err() || meaning.holds(&state) == condition.holds(&state))
    }

    /// "five moves have been made", if `part` only bounds the number of the move from below.
    fn of_the_turn(&self, part: &Condition) -> Option<Text> {
        let Atom::Among(Term::Variable(index), values) = Atom::of(part) else { return None };
        let &[(low @ 2.., high)] = &values.0[..] else { return None };
        let is_said = self.referee.slot(Hidden::Turn) == Some(index) && (high == low || high == TOP);
        is_said.then(|| say!(self.voice, "ending-moves-made", is_exact = high == low, count = low as u64 - 1))
    }

    /// `condition` after "if".
    pub fn condition(&self, condition: &Condition) -> Text {
        let lang = self.voice.lang;
        let is_empty = (0..self.frame.dimension()).map(|place| Term::Variable(place).equals(0));
        if self.voice.story == Story::Heaps && self.frame.dimension() > 1 && *condition == Condition::any(is_empty) {
            return say!(self.voice, "ending-a-heap-is-empty");
        }
        if let [_, _, ..] = condition.disjuncts()[..]
            && matches!(Atom::of(condition), Atom::Other(_))
        {
            let cases: Vec<Text> = condition.disjuncts().iter().map(|case| self.condition(case)).collect();
            let is_compound = condition.disjuncts().iter().any(|case| case.conjuncts().len() > 1);
            return if is_compound {
                crate::content::joined(lang, "argument-or-if", cases)
            } else {
                enumeration(lang, "word-or", cases)
            };
        }
        let (turns, others): (Vec<_>, Vec<_>) =
            condition.conjuncts().into_iter().partition(|part| self.of_the_turn(part).is_some());
        let rest = if turns.is_empty() { condition.clone() } else { Condition::all(others) };
        let in_words = (!rest.is_always() || turns.is_empty()).then(|| {
            let said = MoveWriter::new(self.voice, &self.frame, &self.has_letters).guard(&rest);
            said.filter(|said| self.agrees(&said.meaning, &rest) && !rest.reads(|index| self.has_no_name(index)))
                .map_or_else(|| self.formula(&rest), |said| said.text)
        });
        enumeration(lang, "word-and", turns.iter().filter_map(|part| self.of_the_turn(part)).chain(in_words))
    }

    fn formula(&self, condition: &Condition) -> Text {
        self.has_letters.set(true);
        let subject = FormulaWriter::new(self.voice.lang, &self.frame.variables).condition(condition);
        let clause = crate::content::PhraseSource::phrase(&self.voice.lang, "clause-of-formula");
        clause.with("order", Order::Subordinate).with("subject", subject).text_without_gaps()
    }

    /// The score, as the subject of a sentence.
    pub fn score(&self, score: &Term) -> Text {
        let voice = self.voice;
        let slot = |hidden: Hidden| self.referee.slot(hidden).map(Term::Variable);
        let is = |term: Option<Term>| term.is_some_and(|term| tidy(&term) == tidy(score));
        let lead = |ahead: Mover| Some(slot(Hidden::Held(ahead))? - slot(Hidden::Held(ahead.other()))?);
        if let Some(&ahead) = Mover::ALL.iter().find(|&&ahead| is(lead(ahead))) {
            return say!(voice, "score-difference", a = holding(ahead, voice), b = holding(ahead.other(), voice));
        }
        if is(slot(Hidden::Turn).map(|turn| turn - 1)) {
            return say!(voice, "score-moves");
        }
        let named = MoveWriter::new(voice, &self.frame, &self.has_letters);
        named
            .value(score, Case::Nominative)
            .filter(|_| named.has_name(score) && !score.reads(|index| self.has_no_name(index)))
            .unwrap_or_else(|| {
                self.has_letters.set(true);
                FormulaWriter::new(voice.lang, &self.frame.variables).math(score)
            })
    }

    fn gains_of(&self, side: &Side, who: Option<Mover>) -> Text {
        let voice = self.voice;
        let relation = with_letters(&side.relation);
        let mut earnings: Vec<Text> = Vec::new();
        for (clause, gain) in relation.clauses.iter().zip(&side.gains) {
            let Some(gain) = gain else { continue };
            let names = relation.names_in(clause);
            let words = FormulaWriter::new(voice.lang, &names);
            let are_apart =
                |(own, other): (&Term, &Term)| tidy(&(own.clone() - other)).constant().is_some_and(|gap| gap != 0);
            let is_rival = |(other, earns): (&Clause, &Option<Term>)| {
                earns.as_ref() != Some(gain) && !clause.result.iter().zip(&other.result).any(are_apart)
            };
            let is_ambiguous = relation.clauses.iter().zip(&side.gains).any(is_rival);
            let result = tuple(clause.result.iter().map(|term| words.term(term)));
            let result = match is_ambiguous && !clause.condition.is_always() {
                true => say!(voice, "gain-result-if", result = result, condition = words.condition(&clause.condition)),
                false => result,
            };
            let points = gain.constant().and_then(|points| u64::try_from(points).ok());
            let earning =
                say!(voice, "gain-earning", result = result, points = words.math(gain), count = points.unwrap_or(2));
            earnings.extend((!earnings.contains(&earning)).then_some(earning));
        }
        self.has_letters.set(self.has_letters() || !earnings.is_empty());
        let who = who.map_or_else(|| say!(voice, "gain-its-player"), |who| voice.player(who as usize).into());
        let sentence = say!(voice, "gain-points", who = who, earnings = enumeration(voice.lang, "word-and", &earnings));
        if earnings.is_empty() { Text::default() } else { sentence }
    }

    /// What a move earns.
    pub fn gains(&self) -> Text {
        let [first, second] = &self.referee.sides;
        match first.gains == second.gains && first.relation == second.relation {
            _ if self.voice.keeps_items => say!(self.voice, "gain-keeps"),
            true => self.gains_of(first, None),
            false => {
                Text::join([self.gains_of(first, Some(Mover::First)), self.gains_of(second, Some(Mover::Second))], " ")
            }
        }
    }

    /// "Anna wins", after another part of the sentence.
    fn verdict(&self, award: Award) -> Text {
        let voice = self.voice;
        let (key, player) = match award {
            Award::Player(player) => ("ending-player", player),
            Award::Mover => ("ending-last-mover-loses", Mover::First),
            Award::Opponent => ("ending-last-mover-wins", Mover::First),
            Award::Draw => ("ending-draw", Mover::First),
        };
        say!(voice, key, player = voice.player(player as usize))
    }

    /// The conditions of the ending `index`, each with the player in whose turn it applies, unless that is both.
    fn cases(&self, index: usize, pick: fn(&Ending) -> &Condition) -> Text {
        let [first, second] = self.referee.sides.each_ref().map(|side| pick(&side.endings[index]));
        if first == second {
            return self.condition(first);
        }
        let case = |(player, own): (usize, &Condition)| {
            let turn = say!(self.voice, "ending-turn-of", player = self.voice.player(player));
            enumeration(
                self.voice.lang,
                "word-and",
                [turn].into_iter().chain((!own.is_always()).then(|| self.condition(own))),
            )
        };
        let cases = [first, second].into_iter().enumerate().filter(|(_, own)| !own.is_never());
        crate::content::joined(self.voice.lang, "argument-or-if", cases.map(case))
    }

    /// Why the ending `index` has stopped play, for the game on a page. Empty if words alone cannot say it.
    pub fn cause(&self, index: usize) -> Text {
        let [first, second] = self.referee.sides.each_ref().map(|side| &side.endings[index]);
        let is_on_the_table = !first.while_moving.reads(|index| index >= self.frame.dimension());
        self.has_letters.set(false);
        let is_plain = first == second && first.while_moving == first.when_stuck && is_on_the_table;
        let cause = is_plain.then(|| say!(self.voice, "ending-cause", condition = self.condition(&first.while_moving)));
        cause.filter(|_| !self.has_letters()).unwrap_or_default()
    }

    /// One sentence, if the player wins who has taken more, or who alone has an odd or an even number.
    fn by_holdings(&self) -> Option<Text> {
        let [first, second] = [Mover::First, Mover::Second].map(|holder| self.referee.slot(Hidden::Held(holder)));
        let (first, second) = (Term::Variable(first?), Term::Variable(second?));
        let wins = |aim: &str, own: &Term, other: &Term| match aim {
            "more" => other.clone().below(own),
            _ => {
                (own.clone() % 2).equals(i64::from(aim == "odd")) & (other.clone() % 2).equals(i64::from(aim != "odd"))
            }
        };
        let is_the_aim = |aim: &&'static str| {
            let expected = [
                (Award::Player(Mover::First), wins(aim, &first, &second)),
                (Award::Player(Mover::Second), wins(aim, &second, &first)),
                (Award::Draw, Condition::always()),
            ];
            let is_expected = |(own, (award, condition)): (&Ending, &(Award, Condition))| {
                own.award == *award && own.while_moving.is_never() && self.agrees(condition, &own.when_stuck)
            };
            self.referee
                .sides
                .iter()
                .all(|side| side.endings.len() == 3 && side.endings.iter().zip(&expected).all(is_expected))
        };
        let aim = ["more", "odd", "even"].into_iter().find(is_the_aim).filter(|_| self.voice.keeps_items)?;
        Some(say!(self.voice, "ending-by-holdings", aim = Variant(aim)))
    }

    /// All that ends the game. `may_get_stuck` says whether a player can be left without a move where no ending decides.
    pub fn endings(&self, may_get_stuck: bool, may_be_endless: bool) -> Text {
        let (voice, referee) = (self.voice, self.referee);
        if let [Some(first), Some(second)] = referee.sides.each_ref().map(|side| side.score.as_ref()) {
            let score = match first == second {
                true => self.score(first),
                false => say!(voice, "score-by-turn", a = self.score(first), b = self.score(second)),
            };
            return say!(voice, "ending-score", score = score);
        }
        if let Some(verdict) = self.by_holdings().filter(|_| referee.endless.is_none() && !may_be_endless) {
            return Text::join([say!(voice, "ending-no-move-left"), verdict], " ");
        }
        let endings = &referee.sides[0].endings;
        let on_both =
            |index: usize, test: fn(&Ending) -> bool| referee.sides.iter().all(|side| test(&side.endings[index]));
        let (mut sentences, mut count, mut is_stuck_said) = (Vec::new(), 0, false);
        for (index, Ending { award, .. }) in endings.iter().enumerate() {
            let verdict = &self.verdict(*award);
            if !on_both(index, |ending| ending.while_moving.is_never()) {
                let is_free = on_both(index, |ending| ending.while_moving == ending.when_stuck);
                let key = if is_free { "ending-as-soon-as" } else { "ending-while-moving" };
                sentences.push(say!(
                    voice,
                    key,
                    condition = self.cases(index, |ending| &ending.while_moving),
                    verdict = verdict
                ));
                count += 1;
                if is_free {
                    continue;
                }
            }
            let opening = (!is_stuck_said).then(|| say!(voice, "ending-no-move-left"));
            sentences.extend(opening);
            let is_rest = on_both(index, |ending| ending.when_stuck.is_always());
            sentences.push(match (is_rest, is_stuck_said) {
                (true, true) => say!(voice, "ending-otherwise", verdict = verdict),
                (true, false) => say!(voice, "ending-then", verdict = verdict),
                (false, _) => {
                    let condition = self.cases(index, |ending| &ending.when_stuck);
                    say!(voice, "ending-if", is_further = is_stuck_said, condition = condition, verdict = verdict)
                }
            });
            is_stuck_said = true;
            if is_rest {
                break;
            }
        }
        let usual = match (is_stuck_said, referee.is_misere) {
            (true, _) => say!(voice, "ending-otherwise", verdict = self.verdict(referee.last_award())),
            (false, _) if count > 0 => say!(voice, "ending-or-stuck", is_misere = referee.is_misere),
            (false, is_misere) => say!(voice, if is_misere { "rules-misere-goal" } else { "rules-normal-goal" }),
        };
        let may_overlap = count > 1 && !self.are_apart() || !referee.sides.iter().all(Side::has_stuck_endings_last);
        sentences
            .extend(may_get_stuck.then_some(usual).into_iter().chain(may_overlap.then(|| say!(voice, "ending-order"))));
        let endless = referee.endless.map(Award::Player).or(may_be_endless.then_some(Award::Draw));
        sentences.extend(endless.map(|award| say!(voice, "ending-endless", verdict = self.verdict(award))));
        Text::join(sentences, " ")
    }

    /// Whether the endings that stop play name different values of one term, so that no two hold at once.
    fn are_apart(&self) -> bool {
        self.referee.sides.iter().all(|side| {
            let atoms: Vec<Atom> = side.endings.iter().filter(|own| !own.while_moving.is_never()).map(|own| Atom::of(&own.while_moving)).collect();
            let are_apart = |a: &Atom, b: &Atom| matches!((a, b), (Atom::Among(term, own), Atom::Among(same, other)) if term == same && own.intersection(other).0.is_empty());
            atoms.iter().enumerate().all(|(index, atom)| atoms[..index].iter().all(|earlier| are_apart(earlier, atom)))
        })
    }
}

impl Voice {
    /// For a game in which the players may keep what they take.
    pub fn with_holdings_of(self, referee: Option<&Referee>) -> Self {
        let has_items = matches!(self.story, Story::Heaps | Story::Chocolate);
        Self { keeps_items: has_items && referee.is_some_and(keeps_what_is_taken), ..self }
    }
}

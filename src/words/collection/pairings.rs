//! Tells the arguments in which the winner answers each move with its partner, or with its image.

use super::Writer;
use super::conditions::Context;
use super::deeds::Deed;
use crate::argument::collection::{
    Argument, Cards, Completion, DigitPairs, Digits, Mirror, Partners, Plan, Survivors, are_regular,
};
use crate::content::{PhraseSource, Text, Variant, enumeration, say};
use crate::game::collection::{Layout, Start};
use crate::game::expr::{Condition, Word};
use crate::game::{Mover, join};
use crate::words::condition_writer::number;

/// The argument that is being told, with its start.
pub struct Telling<'a> {
    pub writer: &'a Writer<'a>,
    pub argument: &'a Argument,
    pub start: &'a Start,
}

impl PhraseSource for Telling<'_> {
    fn phrase(&self, id: &str) -> crate::content::Phrase {
        let winner = self.argument.upshot.winner().unwrap_or(Mover::First);
        let phrase = self
            .writer
            .phrase(id)
            .with("winner", self.writer.player(winner))
            .with("loser", self.writer.player(winner.other()));
        phrase.with("is_opened", self.argument.opening.is_some())
    }
}

impl Telling<'_> {
    /// Empty if the argument has none.
    pub fn opening(&self) -> Text {
        let size = self.start.values(Some(1_000)).map_or(usize::MAX, |values| values.len());
        self.argument
            .opening
            .as_ref()
            .map(|made| self.writer.opening(&self.writer.of_move(made, size)))
            .unwrap_or_default()
    }

    fn pairing(&self, pairs: &[[i64; 2]], are_all: bool) -> Text {
        let pair = |[one, other]: &[i64; 2]| format!("({one},\u{a0}{other})");
        let pairs = match pairs {
            [a, b, c, _, _, _, .., last] if are_regular(pairs) => {
                format!("{}, …, {}", join([a, b, c].map(pair), ", "), pair(last)).into()
            }
            _ => self.writer.listed(pairs.iter().map(|own| pair(own).into())),
        };
        say!(self, "entries-pairs", pairs = pairs, are_all = are_all, which = say!(self, "entries-remaining"))
    }

    pub fn partners(&self, Partners { pairs, singles, answers }: &Partners) -> Vec<Text> {
        let (writer, game) = (self.writer, self.writer.game);
        let picks_one = game.clauses.iter().all(|clause| clause.picks.len() == 1);
        let mut first = vec![self.opening(), self.pairing(pairs, singles.is_empty())];
        first.push(say!(self, "entries-takes-partner", picks_one = picks_one));
        let mut second = Vec::new();
        if game.reads(Word::Last) {
            second.push(say!(self, "entries-partner-may-follow"));
            let chosen: Vec<i64> =
                self.argument.opening.iter().map(|made| made.last).chain(answers.iter().copied()).collect();
            second.extend(
                (!singles.is_empty())
                    .then(|| say!(self, "entries-singles-never-follow", chosen = writer.numbers(&chosen))),
            );
        } else {
            let has_sweep = game.clauses.iter().any(|clause| clause.sweep.is_some());
            second.push(say!(self, "entries-partners-alike", has_sweep = has_sweep));
        }
        second.push(say!(
            self,
            "entries-always-answers",
            ends = self.descent(crate::argument::collection::Descent::Size)
        ));
        vec![Text::join(first, " "), Text::join(second, " ")]
    }

    pub fn survivors(&self, Survivors { schedule, plan, deciding }: &Survivors) -> Vec<Text> {
        let writer = self.writer;
        let verdict = writer.by_the_rules(self.argument.upshot, *deciding);
        let sentences = match *plan {
            Plan::Pairs(ref pairs) => {
                let same = |of: fn(&[i64; 2]) -> i64| {
                    Some(of(&pairs[0])).filter(|&first| pairs.iter().all(|own| of(own) == first))
                };
                let trait_of_all = match (same(|own| own[0] + own[1]), same(|own| own[1] - own[0])) {
                    (Some(sum), _) => say!(self, "entries-pairs-add-up", sum = number(sum)),
                    (_, Some(gap)) => say!(self, "entries-pairs-differ", gap = number(gap)),
                    _ => say!(self, "entries-pairs-are-chosen"),
                };
                let left = say!(
                    self,
                    "entries-pairs-are-left",
                    moves = number(schedule.moves),
                    count = schedule.size as u64 / 2
                );
                let pairs = self.pairing(pairs, true);
                vec![self.opening(), pairs, say!(self, "entries-takes-partner", picks_one = true), left, trait_of_all]
            }
            Plan::Purge { modulus, rest, spares_them, count, turns } => {
                let kind = |holds: bool| self.writer.with_remainder(modulus, rest, holds);
                vec![say!(
                    self,
                    "entries-purge",
                    purged = kind(!spares_them),
                    spared = kind(spares_them),
                    count = count as u64,
                    turns = turns as u64
                )]
            }
        };
        vec![Text::join(sentences.into_iter().chain([verdict]), " ")]
    }

    pub fn cards(&self, Cards { modulus, counts, single, shared, held }: &Cards) -> Vec<Text> {
        let (writer, modulus) = (self.writer, *modulus as u64);
        let form = Variant(match modulus {
            2 => "parity",
            10 => "digit",
            _ => "other",
        });
        let by_count = counts.chunk_by(|one, next| one.1 == next.1).map(|group| {
            let rests: Vec<i64> = group.iter().map(|own| own.0).collect();
            say!(
                self,
                "entries-cards-count",
                count = group[0].1 as u64,
                kinds = rests.len() as u64,
                rests = writer.numbers(&rests)
            )
        });
        let first = [
            say!(self, "entries-cards-remainders", form = form, modulus = modulus),
            self.opening(),
            say!(self, "entries-cards-counts", counts = writer.listed(by_count)),
            say!(self, "entries-cards-pairs", has_single = single.is_some(), single = number(single.unwrap_or(0))),
        ];
        let is_first = self.argument.upshot.winner() == Some(Mover::First);
        let begins = (is_first && self.argument.opening.is_none()).then(|| say!(self, "entries-cards-begin"));
        let spare = (single.is_some() || begins.is_some()).then(|| say!(self, "entries-cards-spare"));
        let shares = say!(self, "entries-cards-shares", has_single = single.is_some(), rest = number(*shared));
        let sums = say!(
            self,
            "entries-cards-sums",
            one = writer.holding(Mover::First),
            other = writer.holding(Mover::Second),
            own = number(held[0]),
            theirs = number(held[1])
        );
        let second = begins.into_iter().chain([say!(self, "entries-cards-answer")]).chain(spare);
        vec![
            Text::join(first, " "),
            Text::join(second.chain([shares, sums, writer.by_the_rules(self.argument.upshot, None)]), " "),
        ]
    }

    pub fn descent(&self, descent: crate::argument::collection::Descent) -> Text {
        use crate::argument::collection::Descent::*;
        let (what, value) = match descent {
            Fewer(_) if self.writer.voice.story == crate::words::Story::Coins => ("size", 0),
            Fewer(crate::game::collection::EMPTY) => ("blanks", 0),
            Fewer(value) => ("value", value),
            Size => ("size", 0),
            SumFalls => ("falls", 0),
            SumRises => ("rises", 0),
        };
        say!(self, "entries-descent", what = Variant(what), value = value as u64)
    }

    pub fn mirror(&self, mirror: &Mirror) -> Vec<Text> {
        let (writer, is_round) = (self.writer, self.writer.game.layout == Layout::Circle);
        let moved = |deed: Deed, id: &str| Deed { picks: say!(self, id, picks = deed.picks), ..deed };
        let opening = match &self.argument.opening {
            Some(made) if !is_round => writer.opening(&moved(writer.anywhere(made), "entries-in-the-middle")),
            Some(made) if self.start.pieces.len() == 1 => writer.opening(&writer.anywhere(made)),
            _ => self.opening(),
        };
        let winner = self.argument.upshot.winner().unwrap_or(Mover::First);
        let [winner, loser] = [winner, winner.other()].map(|own| writer.player(own));
        let reply = |[made, reply]: &[crate::game::collection::Move; 2]| {
            let answer = writer.by(&moved(writer.anywhere(reply), "entries-opposite"), winner);
            say!(
                self,
                "entries-first-reply",
                made = writer.by(&writer.anywhere(made), say!(self, "entries-at-first", who = loser)),
                reply = answer
            )
        };
        let form = match (mirror.symmetry, is_round) {
            (crate::argument::collection::Symmetry::Reflection, false) => "middle",
            (crate::argument::collection::Symmetry::Reflection, true) => "axis",
            (_, false) => "halves",
            (_, true) => "opposite",
        };
        let swap = mirror.swap.map(|values| values.map(|value| writer.entry(&value.into(), &[])));
        let swap = swap.map(|[one, other]| say!(self, "entries-mirror-swaps", one = one, other = other));
        let first = [opening]
            .into_iter()
            .chain(mirror.replies.iter().map(reply))
            .chain([say!(self, "entries-mirror", form = Variant(form))])
            .chain(swap);
        let second = [
            say!(self, "entries-mirror-is-free"),
            say!(self, if mirror.is_close { "entries-mirror-is-close" } else { "entries-mirror-is-legal" }),
            say!(self, "entries-always-answers", ends = self.descent(mirror.descent)),
        ];
        vec![Text::join(first, " "), Text::join(second, " ")]
    }

    fn digit_pairs(
        &self,
        digits: &Digits,
        DigitPairs { total, weights, before, after, finals }: &DigitPairs,
    ) -> Vec<Text> {
        let (writer, modulus) = (self.writer, digits.modulus as u64);
        let is_plain = weights.iter().all(|own| own.0 == 1 % digits.modulus) && total.is_some();
        let counts = weights.iter().map(|&(weight, count)| {
            say!(
                self,
                "entries-digit-pairs-of",
                count = count as u64,
                weight = number(weight),
                other = number((digits.modulus - weight) % digits.modulus),
                is_copied = total.is_none()
            )
        });
        let reading =
            digits.is_by_value.then(|| say!(self, "entries-place-values", is_plain = is_plain, modulus = modulus));
        let pairing = match (digits.is_ordered, is_plain) {
            (true, true) => Text::default(),
            (false, true) => say!(self, "entries-any-cell-pairs", count = weights[0].1 as u64),
            (_, false) => say!(self, "entries-cell-pairs", counts = writer.listed(counts)),
        };
        let reply = total.map_or(Text::math("d"), |total| Text::math(format!("{total} - d")));
        let answer = say!(self, "entries-digit-answer", is_ordered = digits.is_ordered, reply = reply);
        let shares = weights
            .iter()
            .map(|(weight, count)| if is_plain { count.to_string() } else { format!(r"{count} \cdot {weight}") });
        let shares = if weights.len() > 1 { format!("({})", join(shares, " + ")) } else { join(shares, "") };
        let added = if *before == 0 { String::new() } else { format!("{before} + ") };
        let result = match total {
            Some(total) => say!(
                self,
                "entries-digit-total",
                total = Text::math(format!(r"{added}{total} \cdot {shares}")),
                modulus = modulus,
                rest = number(*after)
            ),
            None => say!(self, "entries-digits-cancel", modulus = modulus, rest = number(*after)),
        };
        let rests = enumeration(
            writer.voice.lang,
            "word-or",
            std::collections::BTreeSet::from_iter(finals).into_iter().map(|&own| number(own)),
        );
        let last = (!finals.is_empty()).then(|| say!(self, "entries-last-digit-gives", rests = rests));
        reading.into_iter().chain([self.opening(), pairing, answer, result]).chain(last).collect()
    }

    pub fn digits(&self, digits: &Digits) -> Vec<Text> {
        let sentences = match &digits.way {
            &Completion::LastWord { choices, bad } => {
                let (is_any, modulus) = (choices as i64 == digits.modulus, digits.modulus as u64);
                let choice =
                    say!(self, "entries-last-word", is_any = is_any, choices = choices as u64, modulus = modulus);
                vec![choice, say!(self, "entries-few-are-bad", count = if is_any { 0 } else { bad as u64 })]
            }
            Completion::Pairs(pairs) => self.digit_pairs(digits, pairs),
        };
        vec![Text::join(sentences.into_iter().chain([self.writer.by_the_rules(self.argument.upshot, None)]), " ")]
    }

    /// The author's own invariant.
    pub fn kept(writer: &Writer<'_>, invariant: &Condition, winner: Mover, positions: usize) -> Text {
        let condition = writer.condition(invariant, Context::default());
        let kept = say!(writer, "entries-kept", winner = writer.player(winner), condition = condition);
        Text::join(
            [
                kept,
                writer.legend(),
                say!(writer, "entries-kept-is-checked", winner = writer.player(winner), count = positions as u64),
            ],
            " ",
        )
    }
}

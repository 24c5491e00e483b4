//! Tells why a game has so many moves, and what stays the same in it.

use super::Writer;
use crate::algebra::tidy::tidy;
use crate::argument::collection::{Counting, End, Quantity};
use crate::content::{Text, Variant, cardinal, enumeration, say};
use crate::game::Mover;
use crate::game::collection::{Move, Piece, Start, Upshot};
use crate::game::expr::Term;
use crate::game::referee::Award;

use crate::words::condition_writer::number;

/// What `of_piece` gives, for all of `start`.
fn total(start: &Start, of_piece: impl Fn(&Piece) -> Term) -> Term {
    tidy(&start.pieces.iter().fold(Term::Number(0), |sum, piece| sum + of_piece(piece)))
}

fn size(piece: &Piece) -> Term {
    match piece {
        Piece::One(_) => 1.into(),
        Piece::Repeat { count, .. } => count.clone(),
        Piece::Range { low, high, step: 1 } => high.clone() - low + 1,
        Piece::Range { low, high, step } => (high.clone() - low) / *step + 1,
    }
}

fn sum(piece: &Piece) -> Term {
    match piece {
        Piece::One(value) => value.constant().map_or(value.clone(), |own| own.max(0).into()),
        Piece::Repeat { count, value } => {
            count.clone() * value.constant().map_or(value.clone(), |own| own.max(0).into())
        }
        Piece::Range { low, high, .. } => tidy(&size(piece)) * tidy(&(low.clone() + high)) / 2,
    }
}

impl Writer<'_> {
    fn instance(&self, made: &Move) -> Text {
        let listed =
            |values: &[i64]| if values.is_empty() { say!(self, "entries-nothing") } else { self.numbers(values) };
        say!(self, "entries-instance", picks = listed(&made.picks), result = listed(&made.result))
    }

    fn quantity(&self, quantity: &Quantity, start: &Start, moves: &Text) -> Text {
        let Quantity { counted, points, modulus, step, first, last, changes, instances } = quantity;
        let what = match (counted, points) {
            (Some(_), _) => "count",
            (None, 0) => "sum",
            (None, 1..) => "with_points",
            (None, _) => "less_points",
        };
        let mut sentences =
            vec![say!(self, "entries-quantity", what = Variant(what), value = counted.unwrap_or(0).max(0) as u64)];
        if instances.is_empty() && changes.iter().any(|change| change.constant().is_none()) {
            let mut said: Vec<Text> =
                changes.iter().zip(&self.game.clauses).map(|(own, clause)| self.math(own, &clause.names)).collect();
            said.dedup();
            let picks: Vec<Term> = self.game.clauses[0].picks.iter().map(|pick| pick.term()).collect();
            let picks = self.listed(picks.iter().map(|pick| self.math(pick, &self.game.clauses[0].names)));
            let changes = enumeration(self.voice.lang, "word-or", said);
            sentences.push(say!(self, "entries-changes", picks = picks, changes = changes));
        } else if !instances.is_empty() {
            sentences.push(say!(
                self,
                "entries-instances",
                instances = Text::join(instances.iter().map(|own| self.instance(own)), "; ")
            ));
        }
        let form = match (modulus, step) {
            (None, 0) => "same",
            (None, _) => "exact",
            (Some(2), 0) => "parity",
            (Some(2), _) => "flips",
            (Some(_), 0) => "multiple",
            (Some(_), _) => "remainder",
        };
        sentences.push(say!(
            self,
            "entries-change",
            form = Variant(form),
            step = number(*step),
            modulus = modulus.unwrap_or(0) as u64
        ));
        if start.letter.is_some() {
            let of_piece = |piece: &Piece| match (counted, piece) {
                (Some(own), Piece::One(value) | Piece::Repeat { value, .. }) => {
                    size(piece) * i64::from(value.constant() == Some(*own))
                }
                _ => sum(piece),
            };
            sentences.push(say!(
                self,
                "entries-begins-at",
                first = self.math(&total(start, of_piece), start.letter.as_slice())
            ));
            return Text::join(sentences, " ");
        }
        let form = match (modulus, last) {
            (None, _) => "exact",
            (Some(2), 0) => "even",
            (Some(2), _) => "odd",
            (Some(_), _) => "remainder",
        };
        let when = say!(self, "entries-when", is_counted = *step != 0, moves = moves);
        let ends = say!(
            self,
            "entries-ends-at",
            form = Variant(form),
            first = number(*first),
            last = number(*last),
            when = when
        );
        Text::join(sentences.into_iter().chain([ends]), " ")
    }

    /// If `start` has a letter, the verdict is left to the caller.
    pub(super) fn counting(&self, counting: &Counting, upshot: Upshot, start: &Start) -> Vec<Text> {
        let Counting { schedule, end, quantity, deciding } = counting;
        let (first, is_general) = (total(start, size), start.letter.is_some());
        let last = if let End::AllAlike(_) = end { total(start, sum) } else { schedule.size.into() };
        let moves = match is_general {
            true => self.of_start(&((last.clone() - &first) * schedule.step), start),
            false => number(schedule.moves),
        };
        let step = say!(self, "entries-step", grows = schedule.step > 0, step = schedule.step.unsigned_abs());
        let count = schedule.size as u64;
        let reason = match end {
            End::BySize => say!(
                self,
                if schedule.is_stuck { "entries-until-stuck" } else { "entries-until-over" },
                count = count,
                number = cardinal(self.voice.lang, count as usize),
                one = say!(self, "entries-single")
            ),
            End::AllAlike(_) => say!(self, "entries-all-ones", sum = self.of_start(&last, start)),
            End::Unique { values, most, last } => say!(
                self,
                "entries-unique",
                sum = number(last.sum().unwrap_or(0)),
                values = self.numbers(values),
                count = *most as u64,
                last = Text::math(crate::game::join(last.values().iter().rev(), " + "))
            ),
            &End::Sorted { rises } => say!(
                self,
                "entries-sorted",
                rises = rises,
                moves = &moves,
                blanks = say!(
                    self,
                    "entries-blanks-are-least",
                    has_blanks = self.game.readings.contains(&crate::game::expr::Reading::Blank)
                )
            ),
            End::Closure { chain, last } => {
                let is_whole = chain.len() as i64 == schedule.moves;
                let play = say!(
                    self,
                    "entries-one-play",
                    is_whole = is_whole,
                    chain = Text::join(chain.iter().map(|&own| number(own)), ", "),
                    least = number(last.runs()[0].value)
                );
                say!(self, "entries-closure", play = play, last = self.numbers(&last.values()))
            }
        };
        let by_turns = |award: &Award| matches!(award, Award::Mover | Award::Opponent);
        let is_by_turns =
            !self.game.has_score() && deciding.is_none_or(|index| by_turns(&self.game.endings.clauses[index].0));
        let length = say!(
            self,
            "entries-length",
            from = self.of_start(&first, start),
            to = self.of_start(&last, start),
            moves = &moves
        );
        let is_counted = is_by_turns || quantity.as_ref().is_none_or(|own| own.step != 0);
        let last_mover = self.player(if schedule.moves % 2 == 1 { Mover::First } else { Mover::Second });
        let turn = match is_general {
            true => say!(self, "entries-last-mover-by-parity"),
            false => say!(self, "entries-last-mover", player = last_mover, is_even = schedule.moves % 2 == 0),
        };
        let length = is_counted.then_some(length);
        let ordered = match end {
            End::BySize => [Some(step), Some(reason), length],
            End::Sorted { .. } => [Some(reason), None, None],
            _ => [Some(reason), Some(step), length],
        };
        let course = Text::join(ordered.into_iter().flatten().chain(is_by_turns.then_some(turn)), " ");
        let mut paragraphs = vec![course];
        paragraphs.extend(quantity.as_ref().map(|own| self.quantity(own, start, &moves)));
        if let Some(last) = paragraphs.last_mut().filter(|_| !is_general) {
            *last = Text::join([std::mem::take(last), self.by_the_rules(upshot, *deciding)], " ");
        }

        paragraphs
    }
}

//! What leads a reader to the argument: the hints, and the idea.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::ArgumentWriter;
use crate::argument::{Finish, Kept, Law, Outcomes, Reasoning, Shares, Sieve, State, heaps, numbers, step};
use crate::content::{Text, Variant, say};
use crate::game::Shape;
use crate::game::compiled::Linear;
use crate::game::expr::Condition;
use crate::words::condition_writer::Order;

impl ArgumentWriter<'_> {
    /// The message that has the hints and the idea. `None` where those for the game serve.
    fn guidance_id(&self) -> Option<&'static str> {
        Some(match &self.argument.reasoning {
            Reasoning::March(march) if march.total().is_some() => "complete-guidance",
            Reasoning::March(_) => "march-guidance",
            Reasoning::Rounds(rounds) if rounds.mirrors() && rounds.out_of_reach.is_some() => "late-copy-guidance",
            Reasoning::Rounds(rounds) if rounds.mirrors() => "copy-guidance",
            Reasoning::Rounds(rounds) if rounds.repeats() => "repeat-guidance",
            Reasoning::Rounds(rounds) if rounds.completes_each().is_some() => "complete-each-guidance",
            Reasoning::Rounds(_) => "rounds-guidance",
            Reasoning::Remainders(_) => "classes-guidance",
            Reasoning::Shares(Shares { modulus: 2 }) => "odd-parts-guidance",
            Reasoning::Shares(_) => "shares-guidance",
            Reasoning::Level(_) => "level-guidance",
            Reasoning::Pairing(_) => "pairing-guidance",
            Reasoning::Counting(_) => "counting-guidance",
            Reasoning::Forced(_) => "forced-guidance",
            Reasoning::Exponents(_) => "exponents-guidance",
            Reasoning::Copying(_) if self.game.splits() => "halve-guidance",
            Reasoning::Copying(_) if self.game.misere => "misere-copy-guidance",
            Reasoning::Copying(_) => "copy-guidance",
            Reasoning::Ranks(ranks) if ranks.tables.is_empty() => "binary-guidance",
            Reasoning::Ranks(ranks) if ranks.moduli().is_some() => "rests-guidance",
            Reasoning::Ranks(_) if self.game.has_rows() => "row-ranks-guidance",
            Reasoning::Ranks(_) => "ranks-guidance",
            Reasoning::Waiting(_) => "waiting-guidance",
            Reasoning::LowestPower => "lowest-power-guidance",
            Reasoning::Stealing(_) => "stealing-guidance",
            Reasoning::Sieve(sieve) if sieve.is_upward && sieve.has_stretches() => "stretches-guidance",
            Reasoning::Replies(replies) if replies.rows.is_empty() => "at-once-guidance",
            Reasoning::Replies(_) if self.dimension() == 1 && !self.game.splits() => return None,
            Reasoning::Replies(replies) if replies.is_one_round() => "one-round-guidance",
            Reasoning::Replies(_) if !self.game.misere && self.game.mover.is_none() => "near-miss-guidance",
            Reasoning::Replies(_) => "replies-guidance",
            Reasoning::Sieve(_) => return None,
            Reasoning::Zones(_) => "zones-guidance",
            Reasoning::Outcomes(_) if self.game.goal().is_some() => "holdings-guidance",
            Reasoning::Outcomes(outcomes) if outcomes.repetition.is_some() => "period-guidance",
            Reasoning::Outcomes(_) if self.dimension() == 1 => "line-guidance",
            Reasoning::Outcomes(_) => "outcomes-guidance",
            Reasoning::GoodTakes(takes) if takes.is_least => "least-guidance",
            Reasoning::GoodTakes(_) => "good-guidance",
        })
    }

    /// One `part` of that message, if it has it.
    fn guidance(&self, part: &'static str) -> Option<Text> {
        self.phrase(self.guidance_id()?).with("part", Variant(part)).with("found", self.finding()).text_if_any()
    }

    /// What the idea can name of this very game.
    fn finding(&self) -> Text {
        const NAMED: usize = 3;
        match &self.argument.reasoning {
            Reasoning::March(march) => {
                let first = numbers(&self.foothold().heaps);
                self.and(
                    (0..=march.rounds).rev().take(NAMED).map(|rounds| self.name(&heaps(&march.after(&first, rounds)))),
                )
            }
            Reasoning::Rounds(rounds) => rounds.out_of_reach.map(|least| Text::from(least as u64)).unwrap_or_default(),
            Reasoning::Replies(replies) => {
                let lost = replies.rows.chunk_by(|a, b| a.from == b.from).rev().take(NAMED);
                let mut names = lost.map(|rows| self.name(&heaps(self.shown(&rows[0].from))));
                if self.guidance_id() != Some("near-miss-guidance") {
                    return self.and(names);
                }
                // The last rows of a table have no answer but those that end the game.
                let last = names.next().unwrap_or_default();
                let others = self.and(names);
                let further =
                    (!others.is_empty()).then(|| self.phrase("near-miss-further").with("others", others).text());
                super::sentences([self.phrase("near-miss-last").with("last", last).text()].into_iter().chain(further))
            }
            Reasoning::Outcomes(outcomes) if self.dimension() == 1 && self.game.goal().is_none() => {
                self.losses(outcomes)
            }
            Reasoning::Outcomes(Outcomes { entries, .. }) if self.dimension() == 2 => {
                let mut lost: Vec<&State> =
                    entries.iter().filter(|(_, is_lost)| *is_lost).map(|(state, _)| state).collect();
                let start = numbers(&self.start.heaps);
                sort_by_key(&mut lost, |state| Reverse(step(state, &start).iter().map(|part| part.abs()).sum::<i64>()));
                let names =
                    self.and(lost[lost.len().saturating_sub(2 * NAMED)..].iter().map(|state| self.name(&heaps(state))));
                self.phrase(if lost.len() > 2 * NAMED { "outcomes-first-losses" } else { "line-losses" })
                    .with("numbers", names)
                    .text()
            }
            Reasoning::Sieve(Sieve { rows, .. }) => match &rows[..] {
                [end, next, ..] if next.leads_into(end) && !self.game.misere => {
                    let phrase = self.phrase("stretches-first").with("won", self.runs(&end.won));
                    phrase.with("lost", self.runs(&next.lost)).text()
                }
                _ => self.said("stretches-method"),
            },
            _ => Text::default(),
        }
    }

    /// The divisor whose remainders the invariant speaks of, and what it divides.
    pub fn divisions(&self) -> Vec<(Linear, i64)> {
        let of_kept = |kept: &'_ Kept| if let Law::Remainder { modulus, .. } = kept.law { Some(modulus) } else { None };
        match &self.argument.reasoning {
            Reasoning::Rounds(rounds) => {
                rounds.kept.iter().filter_map(|kept| Some((kept.form.clone(), of_kept(kept)?))).collect()
            }
            Reasoning::Remainders(remainders) => remainders.keys.clone(),
            Reasoning::March(march) => Vec::from_iter(march.total().map(|total| (Linear::variable(0), total.abs()))),
            _ => Vec::new(),
        }
    }

    /// `None` where the usual hint for the game serves.
    pub fn hint(&self, is_second: bool) -> Option<Text> {
        let own = self.guidance(if is_second { "second_hint" } else { "first_hint" });
        let divisions = self.divisions();
        let by_remainders = divisions
            .first()
            .filter(|_| is_second && matches!(self.guidance_id(), Some("rounds-guidance" | "classes-guidance")));
        let by_remainders = by_remainders.map(|&(ref form, modulus)| {
            let subject = match form.factors() {
                _ if self.dimension() == 1 => "hint-the-number",
                [1, -1] | [-1, 1] => "hint-the-difference",
                factors if factors == vec![1; self.dimension()] => "hint-the-sum",
                _ => "hint-the-numbers",
            };
            let key = match modulus {
                10 if self.dimension() == 1 => "hint-last-digit",
                2 => "hint-parity",
                _ => "hint-remainder",
            };
            say!(
                self.voice,
                key,
                numbers = self.dimension() as u64,
                subjects = self.said(subject),
                modulus = modulus as u64
            )
        });
        by_remainders.or(own)
    }

    /// What takes the place of the small cases, if they do not lead to this argument.
    pub fn idea(&self) -> Option<Text> {
        // The small cases show one heap, or a pair of numbers.
        let is_many = self.dimension() > self.game.dimension().min(2) || self.game.splits();
        self.guidance("idea").or_else(|| self.guidance("idea_of_many").filter(|_| is_many))
    }

    /// Whether the argument has several answers, which a table of the winning moves suggests.
    pub fn needs_the_moves(&self) -> bool {
        match &self.argument.reasoning {
            Reasoning::Remainders(remainders) => {
                remainders.answers.len() > 1 && remainders.goes_to_the_nearest().is_none()
            }
            reasoning => matches!(reasoning, Reasoning::Rounds(_)),
        }
    }

    /// What leads from the small cases to this argument.
    pub fn insight(&self) -> Option<Text> {
        let lost = match &self.argument.reasoning {
            Reasoning::Rounds(rounds) if rounds.out_of_reach.is_none() => {
                Some(Condition::all(rounds.kept.iter().map(Kept::condition)))
            }
            Reasoning::Remainders(remainders) if remainders.kept.len() == 1 => Some(remainders.condition()),
            _ => None,
        };
        if let (Reasoning::Remainders(remainders), 1, None) =
            (&self.argument.reasoning, self.dimension(), self.game.mover)
        {
            let kind = self.kind_of(remainders, remainders.kept.iter().map(|(class, _)| class));
            let is_everywhere =
                !matches!(remainders.finish, Some(Finish::Leap { .. })) && self.game.shape() != Shape::Memory;
            return is_everywhere.then(|| self.phrase("solved-noticed-of-one").with("kind", kind).text());
        }
        let noticed = lost.filter(|_| self.dimension() == 2 && self.game.mover.is_none());
        let noticed = noticed.map(|lost| {
            self.phrase("solved-noticed").with("condition", self.in_words(&lost, Order::Subordinate)).text()
        });
        Some(super::sentences(noticed.into_iter().chain(self.guidance("insight"))))
            .filter(|insight| !insight.is_empty())
    }
}

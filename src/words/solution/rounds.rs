//! An invariant with a reply to each kind of move.

use indexmap::IndexSet;
use tiny_sort::stable::sort_by_key;

use super::{ArgumentWriter, list, sentences};
use crate::algebra::tidy::tidy;
use crate::argument::{Amounts, Branch, Case, Inference, Kept, Law, Reply, Rounds};
use crate::content::{Block, Phrase, Text, say};
use crate::game::Shape;
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Term};
use crate::words::condition_writer::Order;

/// The one divisor, if the invariant says only that each number is a multiple of it.
fn common_divisor(kept: &[Kept], dimension: usize) -> Option<i64> {
    let Law::Remainder { modulus, rest: 0 } = kept.first()?.law else { return None };
    let is_each = kept.iter().map(Kept::place).eq((0..dimension).map(Some));
    (is_each && kept.iter().all(|part| part.law == kept[0].law)).then_some(modulus)
}

fn distinct<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    all.into_iter().fold(Vec::new(), |mut kept, item| {
        kept.extend((!kept.contains(&item)).then_some(item));
        kept
    })
}

fn is_on_one(direction: &[i64]) -> bool {
    direction.iter().filter(|&&part| part != 0).count() == 1
}

/// Whether two cases differ only in their amounts, so that they are told as one.
fn are_alike(a: &Case, b: &Case) -> bool {
    let ([own], [other], Amounts::Only(_), Amounts::Only(_)) = (&a.branches[..], &b.branches[..], a.amounts, b.amounts)
    else {
        return false;
    };
    let Some((first, second)) = own.reply.as_ref().zip(other.reply.as_ref()) else { return false };
    is_on_one(&a.direction)
        && (&a.direction, &first.direction, &own.inferences) == (&b.direction, &second.direction, &other.inferences)
        && a.round(first) == b.round(second)
}

impl ArgumentWriter<'_> {
    fn condition_of<'k>(&self, kept: impl IntoIterator<Item = &'k Kept>, order: Order) -> Text {
        self.in_words(&Condition::all(kept.into_iter().map(Kept::condition)), order)
    }

    fn inference(&self, rounds: &Rounds, inference: &Inference, key: &str) -> Text {
        let because = self.condition_of(inference.because.iter().map(|&index| &rounds.kept[index]), Order::Subordinate);
        let key = match key {
            _ if inference.because.is_empty() && inference.requires.is_empty() => "rounds-plainly",
            _ if inference.because.is_empty() => "rounds-plainly-with",
            _ if !inference.requires.is_empty() => key,
            "rounds-needs" => "rounds-fits",
            "rounds-also-needs" => "rounds-also",
            _ => "rounds-since",
        };
        let because = if inference.because.len() > 1 && inference.because.len() == rounds.kept.len() {
            self.said("rounds-by-all")
        } else {
            say!(self.voice, "rounds-as", condition = because)
        };
        self.phrase(key)
            .with("requires", self.formulas(&inference.requires))
            .with("because", because)
            .with("follows", self.formulas([&inference.follows]))
            .text()
    }

    /// What the winner keeps true, and whether that has needed letters.
    fn aim(&self, rounds: &Rounds) -> (Text, bool) {
        let goal = match (&rounds.kept[..], common_divisor(&rounds.kept, self.dimension())) {
            ([Kept { law: Law::Remainder { modulus, rest }, .. }], _) if self.dimension() == 1 => {
                self.number_with(*modulus, &[*rest])
            }
            _ if rounds.mirrors() => self.said("kind-equal"),
            (_, Some(2)) => self.said("kind-all-even"),
            (_, Some(modulus)) => self.phrase("kind-all-multiples").with("modulus", modulus as u64).text(),
            (kept, _) => {
                let keeps = self.always("solved-keeps").with("condition", self.condition_of(kept, Order::Subordinate));
                return (keeps.text(), true);
            }
        };
        (
            self.always(if self.dimension() == 1 { "solved-always-number" } else { "solved-always" })
                .with("kind", goal)
                .text(),
            false,
        )
    }

    /// By how much a round changes the terms of `kept`.
    fn changes<'k>(&self, rounds: &Rounds, kept: impl Iterator<Item = &'k Kept>) -> Text {
        let mut groups: Vec<(Text, Vec<Text>)> = Vec::new();
        for Kept { form, law } in kept {
            let is_signed = matches!(law, Law::AtMost(_) | Law::AtLeast(_));
            let plain = |change: Linear| {
                if !is_signed && change.factor(0) <= 0 && change.constant <= 0 {
                    change.times(-1)
                } else {
                    Some(change)
                }
            };
            let mut changes = distinct(rounds.rounds().iter().filter_map(|round| plain(form.substituted(round)?)));
            sort_by_key(&mut changes, |change| (change.factor(0).abs(), change.constant.abs()));
            let amounts = if changes == [Linear::default()] {
                Text::default()
            } else {
                self.or(changes.iter().map(|change| self.math(&self.in_t(change))))
            };
            let term = self.math(&form.term());
            match groups.iter_mut().find(|(known, _)| *known == amounts) {
                Some((_, terms)) => terms.extend((!terms.contains(&term)).then_some(term)),
                None => groups.push((amounts, vec![term])),
            }
        }
        let sentence = |(amounts, terms): (Text, Vec<Text>)| {
            say!(
                self.voice,
                if amounts.is_empty() { "rounds-unchanged" } else { "rounds-changes" },
                terms = self.and(terms),
                amounts = amounts
            )
        };
        sentences(groups.into_iter().map(sentence))
    }

    /// That the answers are allowed after the very moves that they answer, where that is a question.
    fn may_follow(&self, rounds: &Rounds) -> Text {
        let only = if let [case] = &rounds.cases[..] { case.only_reply() } else { None };
        match only.filter(|reply| reply.per_amount == -1 && reply.fixed % 2 == 1) {
            _ if self.game.shape() != Shape::Memory => Text::default(),
            Some(reply) => self.phrase("rounds-never-the-same").with("total", reply.fixed as u64).text(),
            None => self.said("rounds-may-follow"),
        }
    }

    fn out_of_reach(&self, rounds: &Rounds) -> Text {
        let total: u64 = self.foothold().heaps.iter().sum();
        rounds
            .out_of_reach
            .map(|least| self.phrase("rounds-out-of-reach").with("least", least as u64).with("total", total).text())
            .unwrap_or_default()
    }

    /// How much the first move takes in all, if it is of the kind that is later out of reach.
    fn large_opening(&self, rounds: &Rounds) -> Text {
        let total = |heaps: &[u64]| heaps.iter().sum::<u64>();
        let taken = total(&self.start.heaps).saturating_sub(total(&self.foothold().heaps));
        let least = rounds.out_of_reach.map(|least| least as u64).filter(|&least| taken > least && taken % least == 0);
        let product = |least: u64| Text::math(format!(r"{taken} = {} \cdot {least}", taken / least));
        least.map(|least| self.phrase("rounds-takes-in-all").with("product", product(least)).text()).unwrap_or_default()
    }

    /// The amounts of `cases`, where these are so few that they can be listed, or else the one form in t.
    fn amounts(&self, cases: &[Case]) -> Vec<Linear> {
        let is_fixed = |case: &Case| {
            case.only_reply().is_some_and(|reply| case.round(reply).iter().all(Linear::is_constant))
                && case.branches.len() == 1
        };
        match cases {
            [case @ Case { amounts: Amounts::Range(low, high), direction, .. }]
                if high - low < 3 && is_fixed(case) && is_on_one(direction) =>
            {
                (*low..=*high).map(Linear::number).collect()
            }
            _ => cases.iter().map(|case| case.amounts.form()).collect(),
        }
    }

    /// The phrase `key`, with the reply of the branch `index` and where that leads.
    fn reply(&self, cases: &[Case], index: usize, reply: &Reply, key: &str) -> Phrase {
        let own = self.amounts(cases);
        let amount = |(place, own): (usize, &Linear)| {
            cases[place % cases.len()].branches[index].reply.as_ref()?.amount().substituted(std::slice::from_ref(own))
        };
        let amounts: Vec<Linear> = own.iter().enumerate().filter_map(amount).collect();
        let reached = |(place, change): (usize, &Linear)| tidy(&(Term::Variable(place) + self.in_t(change)));
        let result = self.tuple(cases[0].round(reply).iter().enumerate().map(reached));
        let is_same = reply.direction == cases[0].direction && amounts == own;
        let deed = if is_same { self.same_move() } else { self.move_phrase_by(&reply.direction, &amounts) };
        self.phrase(key).with("reply_verb", deed.verb).with("reply", deed.rest).with("result", result)
    }

    /// One item of the list, for cases that differ only in their amounts. It does not give the reasons that are `told` already.
    fn case<'r>(
        &self,
        rounds: &Rounds,
        cases: &'r [Case],
        shared: &[&Inference],
        told: &mut Vec<&'r Inference>,
    ) -> Text {
        let Case { direction, amounts, branches } = &cases[0];
        let own = self.amounts(cases);
        let mut deed = self.move_phrase_by(direction, &own);
        if let (Amounts::Range(low, high), [_]) = (*amounts, &own[..]) {
            deed.rest = say!(self.voice, "rounds-with-range", rest = deed.rest, low = low as u64, high = high as u64);
        }
        // The bounds speak of the position before the loser's move, which may itself have made room.
        let with_added = |inferences: &[Inference], reply: &Reply| {
            let is_helped = |place: usize| direction[place] > 0 && reply.direction[place] < 0;
            let is_needed =
                inferences.iter().any(|own| own.follows.reads(|index| index < direction.len() && is_helped(index)));
            is_needed.then(|| self.said("rounds-with-added"))
        };
        if let [Branch { inferences, reply: Some(reply), .. }] = &branches[..] {
            let reasons = inferences.iter().filter(|inference| !shared.contains(inference)).enumerate();
            let reason = |(index, inference): (usize, &'r Inference)| {
                let key = if index == 0 { "rounds-needs" } else { "rounds-also-needs" };
                let said = match told.contains(&inference) {
                    true => self.phrase("rounds-as-above").with("follows", self.formulas([&inference.follows])).text(),
                    false => {
                        let plain = shared.iter().fold(inference.clone(), |own, known| own.given(&known.follows));
                        self.inference(rounds, &plain, key)
                    }
                };
                told.push(inference);
                said
            };
            let played = deed.fill(self.reply(cases, 0, reply, "rounds-if-then")).text();
            return sentences([played].into_iter().chain(reasons.map(reason)).chain(with_added(inferences, reply)));
        }
        let mut said = vec![deed.fill(self.phrase("rounds-case")).text()];
        for (index, Branch { guard, inferences, reply }) in branches.iter().enumerate() {
            let denied = index.checked_sub(1).and_then(|before| branches[before].guard.clone()).map(|guard| !guard);
            said.extend(denied.map(|denied| {
                self.phrase("rounds-otherwise").with("condition", self.formulas([&tidy_bound(denied)])).text()
            }));
            let added = reply.as_ref().and_then(|reply| with_added(inferences, reply));
            let inferences: Vec<&Inference> =
                inferences.iter().filter(|inference| !shared.contains(inference)).collect();
            let guard = self.formulas(guard);
            let is_short = !guard.is_empty() && inferences.is_empty();
            said.extend(
                (!guard.is_empty() && !is_short).then(|| self.phrase("rounds-suppose").with("guard", &guard).text()),
            );
            said.extend(inferences.into_iter().map(|inference| self.inference(rounds, inference, "rounds-with")));
            said.extend(added);
            said.push(match reply {
                Some(reply) => self
                    .reply(cases, index, reply, if is_short { "rounds-reply-if" } else { "rounds-reply" })
                    .with("guard", guard)
                    .text(),
                None => self.said("rounds-over"),
            });
        }
        sentences(said)
    }

    /// Why there is room for the answer, where one sentence has said what that is.
    fn room(&self, rounds: &Rounds, has_letters: bool) -> Text {
        let branches = || rounds.cases.iter().flat_map(|case| &case.branches);
        let inferences =
            distinct(branches().filter(|branch| branch.reply.is_some()).flat_map(|branch| &branch.inferences));
        let is_plain = |modulus: &i64| {
            let is_next_multiple = |inference: &&Inference| {
                let number = Term::Variable(inference.because.first().copied().unwrap_or(0));
                inference.requires == [number.clone().at_least(1)]
                    && (2..=*modulus).any(|least| inference.follows == number.clone().at_least(least))
            };
            !inferences.is_empty() && inferences.iter().all(is_next_multiple)
        };
        if let Some(modulus) = common_divisor(&rounds.kept, self.dimension()).filter(is_plain) {
            let key = if self.dimension() == 1 { "rounds-room-in-one" } else { "rounds-room-in-each" };
            return self.phrase(key).with("modulus", modulus as u64).text();
        }
        if inferences.is_empty() {
            return Text::default();
        }
        let ceiling = |inference: &&Inference| match (&inference.requires[..], inference.follows.sides()?) {
            ([needed], (number @ Term::Variable(_), Comparison::AtMost, _)) if needed.sides()?.0 == number => {
                Some([needed, &inference.follows].map(|bound| self.bound(bound)))
            }
            _ => None,
        };
        let has_only_remainders =
            rounds.kept.iter().all(|kept| matches!(kept.law, Law::Remainder { .. }) && kept.place().is_some());
        if let (true, [Some([requires, follows])]) =
            (has_only_remainders, &distinct(inferences.iter().map(ceiling))[..])
        {
            return self.phrase("rounds-room-below").with("requires", requires).with("follows", follows).text();
        }
        let naming = (!has_letters).then(|| {
            if self.dimension() == 1 {
                self.phrase("rounds-faces").with("name", self.math(&Term::Variable(0))).text()
            } else {
                self.naming()
            }
        });
        let key = if rounds.cases.len() == 1 { "rounds-move-needs" } else { "rounds-some-move-needs" };
        let reasons = inferences.iter().map(|inference| self.inference(rounds, inference, key));
        sentences(naming.into_iter().chain(reasons).chain([self.said("rounds-room")]))
    }

    pub(super) fn by_rounds(&self, rounds: &Rounds) -> Vec<Block> {
        let (aim, has_letters) = self.aim(rounds);
        let naming = if has_letters { self.naming() } else { Text::default() };
        let aim = sentences([naming, self.opening(), self.large_opening(rounds), aim]);
        let modulus = rounds
            .kept
            .iter()
            .find_map(|kept| if let Law::Remainder { modulus, .. } = kept.law { Some(modulus) } else { None });
        let first = self.holds_at_first(modulus);
        let ending = self.ending(&rounds.measure, &rounds.escapes);
        let may_end = rounds.cases.iter().flat_map(|case| &case.branches).any(|branch| branch.reply.is_none());
        let restored = self.said(if may_end { "rounds-restored-unless-over" } else { "rounds-restored" });
        let (rule, proof) = if rounds.mirrors() {
            (self.said("rounds-mirror"), vec![self.said("rounds-mirror-proof"), self.out_of_reach(rounds)])
        } else if rounds.repeats() {
            let changes = match common_divisor(&rounds.kept, self.dimension()) {
                Some(modulus) => {
                    let sizes: IndexSet<i64> = rounds
                        .cases
                        .iter()
                        .flat_map(|case| case.direction.iter().map(|part| part * case.amounts.form().constant))
                        .collect();
                    let sizes: Vec<i64> = sizes.into_iter().map(i64::abs).filter(|&size| size > 0).collect();
                    let is_by_one = sizes.iter().all(|&size| 2 * size == modulus) && !sizes.is_empty();
                    self.phrase(if is_by_one { "rounds-twice" } else { "rounds-twice-in-general" })
                        .with("step", modulus as u64 / 2)
                        .with("modulus", modulus as u64)
                        .text()
                }
                None => self.changes(rounds, rounds.kept.iter()),
            };
            (
                self.said("rounds-repeat"),
                vec![first, self.out_of_reach(rounds), changes, self.room(rounds, has_letters), restored],
            )
        } else if let Some((low, high)) = rounds.completes_each() {
            let said = |key: &str| {
                self.phrase(key)
                    .with("low", low as u64)
                    .with("high", high as u64)
                    .with("total", (low + high) as u64)
                    .text()
            };
            let changes = if common_divisor(&rounds.kept, self.dimension()) == Some(low + high) {
                said("rounds-each-together")
            } else {
                self.changes(rounds, rounds.kept.iter())
            };
            (
                said("rounds-complete-each"),
                vec![
                    first,
                    said("rounds-in-range"),
                    self.out_of_reach(rounds),
                    self.room(rounds, has_letters),
                    changes,
                    restored,
                ],
            )
        } else {
            let naming = if has_letters { Text::default() } else { self.naming() };
            let is_everywhere = |inference: &&Inference| {
                rounds
                    .cases
                    .iter()
                    .all(|case| case.branches.len() == 1 && case.branches[0].inferences.contains(inference))
            };
            let shared: Vec<&Inference> = rounds.cases[0].branches[0]
                .inferences
                .iter()
                .filter(|inference| !inference.requires.is_empty())
                .filter(is_everywhere)
                .take(1)
                .collect();
            let reasons =
                sentences(shared.iter().map(|inference| self.inference(rounds, inference, "rounds-move-needs")));
            let mut told = Vec::new();
            let mut items: Vec<Text> =
                rounds.cases.chunk_by(are_alike).map(|cases| self.case(rounds, cases, &shared, &mut told)).collect();
            let faces =
                self.phrase("rounds-faces-position").with("position", self.shifted(&vec![0; self.dimension()])).text();
            let changes = self.changes(rounds, rounds.kept.iter().filter(|kept| kept.place().is_none()));
            let end = sentences([self.may_follow(rounds), self.out_of_reach(rounds), changes, restored, ending]);
            if items.len() == 1 {
                let proof = [first, naming, faces, reasons, items.remove(0), end];
                return vec![self.led("proof-strategy", [aim]), self.led("proof-proof", proof)];
            }
            return vec![
                self.led("proof-strategy", [aim]),
                self.led("proof-proof", [first, naming, faces, reasons]),
                list(items),
                Block::Paragraph(end),
            ];
        };
        vec![self.led("proof-strategy", [aim, rule]), self.led("proof-proof", proof.into_iter().chain([ending]))]
    }
}

/// `n ≤ 3` for `n < 4`.
fn tidy_bound(bound: Condition) -> Condition {
    match bound.sides() {
        Some((_, _, Term::Number(_))) => crate::algebra::cell::Atom::of(&bound).condition(),
        _ => bound,
    }
}

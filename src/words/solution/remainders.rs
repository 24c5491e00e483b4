//! The invariants that the winner restores by a look at the position.

use super::{ArgumentWriter, list, sentences};
use crate::argument::{Answer, Ceiling, Finish, MOST_CASES, Pairing, Remainders, Room, Shares, Step};
use crate::content::{Block, Phrase, Text, enumeration, say};
use crate::game::expr::{Condition, Term};
use crate::game::join;
use crate::words::condition_writer::Order;
use crate::words::lemmas::lemmas;
use crate::words::table;

impl ArgumentWriter<'_> {
    fn classes<'c>(&self, classes: impl IntoIterator<Item = &'c Vec<i64>>) -> Text {
        let classes: Vec<&Vec<i64>> = classes.into_iter().collect();
        match classes.iter().all(|class| class.len() == 1) {
            true => self.numbers(classes.iter().map(|class| class[0])),
            false => self.or(classes.iter().map(|class| format!("({})", join(*class, ",\u{a0}")))),
        }
    }

    /// The classes one by one, so that they can be matched with another list.
    fn in_order<'c>(&self, classes: impl Iterator<Item = &'c Vec<i64>>) -> Text {
        let names: Vec<Text> = classes.map(|class| self.classes([class])).collect();
        if names.iter().all(|name| *name == names[0]) {
            names[0].clone()
        } else {
            enumeration(self.voice.lang, "classes-in-turn", names)
        }
    }

    /// "an odd number" for some classes of a game on one number.
    pub(super) fn kind_of<'c>(&self, remainders: &Remainders, classes: impl IntoIterator<Item = &'c Vec<i64>>) -> Text {
        self.number_with(remainders.keys[0].1, &classes.into_iter().map(|class| class[0]).collect::<Vec<_>>())
    }

    /// Whether the proof can do without a word on remainders: one class is kept, and one is reached.
    fn is_plain(&self, remainders: &Remainders) -> bool {
        matches!(&remainders.kept[..], [(_, reached)] if reached.len() == 1) && remainders.answers.len() == 1
    }

    /// The message `id`, which speaks of one remainder or of several.
    fn on_remainders(&self, id: &str, remainders: &Remainders) -> Phrase {
        self.phrase(id).with("terms_count", remainders.keys.len() as u64)
    }

    fn remainders_aim(&self, remainders: &Remainders) -> Text {
        let kept = || remainders.kept.iter().map(|(class, _)| class);
        if self.dimension() == 1 {
            let phrase = if let Some(Finish::Leap { .. }) = remainders.finish {
                self.phrase("classes-until-then")
            } else {
                self.always("solved-always-number")
            };
            return phrase.with("kind", self.kind_of(remainders, kept())).text();
        }
        if remainders.evens_out() {
            return self.always("solved-always").with("kind", self.said("kind-all-even")).text();
        }
        let keeps = || {
            self.always("solved-keeps").with("condition", self.in_words(&remainders.condition(), Order::Subordinate))
        };
        if self.is_plain(remainders) {
            return keeps().text();
        }
        let groups = remainders.keys.chunk_by(|a, b| a.1 == b.1).map(|keys| {
            let terms = self.and(keys.iter().map(|(form, _)| self.math(&form.term())));
            say!(self.voice, "classes-key", terms = terms, modulus = keys[0].1 as u64)
        });

        let follow = self.on_remainders("classes-follow", remainders).with("keys", self.and(groups)).text();
        match remainders.kept.len() {
            1 => sentences([keeps().text(), follow]),
            _ => sentences([
                follow,
                self.on_remainders("classes-keep", remainders).with("classes", self.classes(kept())).text(),
            ]),
        }
    }

    /// The rule for the answers, and a list or a table if they need one.
    fn answers(&self, remainders: &Remainders) -> (Text, Option<Block>) {
        let groups = remainders.answers_by_step();
        let rule = match (remainders.goes_to_the_nearest(), &groups[..]) {
            _ if remainders.evens_out() => self.said("classes-even-out"),
            _ if remainders.takes_the_last_digit() => self.said("classes-take-digit"),
            (Some(..0), _) if remainders.kept[0].0 == [0] => {
                self.phrase("classes-take-remainder").with("modulus", remainders.keys[0].1 as u64).text()
            }
            (Some(sign), _) => self.said(if sign < 0 { "classes-next-below" } else { "classes-next-above" }),
            (None, [(step, _)]) => self.step_words(step).fill(self.phrase("classes-each-time")).text(),
            (None, _) => {
                let cells = |(step, answers): &(&Step, Vec<&Answer>)| {
                    (
                        self.in_order(answers.iter().map(|answer| &answer.class)),
                        self.step_words(step),
                        self.in_order(answers.iter().map(|answer| &answer.lands)),
                    )
                };

                if groups.len() <= MOST_CASES {
                    let item = |group: &(&Step, Vec<&Answer>)| {
                        let (class, deed, lands) = cells(group);
                        let answers = &group.1;
                        let is_in_turn =
                            remainders.keys.len() == 1 && answers.iter().any(|answer| answer.lands != answers[0].lands);
                        let id = if is_in_turn { "classes-answer-in-turn" } else { "classes-answer" };
                        deed.fill(self.on_remainders(id, remainders)).with("class", class).with("lands", lands).text()
                    };
                    return (self.said("classes-as-follows"), Some(list(groups.iter().map(item).collect())));
                }
                let rows = groups
                    .iter()
                    .map(cells)
                    .map(|(class, deed, lands)| vec![class, deed.verb + " " + deed.rest, lands]);
                let headings = ["classes-found", "classes-winner", "classes-left"]
                    .map(|id| self.on_remainders(id, remainders).text());
                return (self.said("classes-by-table"), Some(table(headings, rows.collect(), Text::default())));
            }
        };
        (rule, None)
    }

    /// Where the loser's moves lead.
    fn reach(&self, remainders: &Remainders) -> Text {
        let is_one_way = |sign: &i64| remainders.steps.iter().all(|step| step[..] == [sign * step[0].abs()]);
        let sign = [-1, 1].into_iter().find(is_one_way).filter(|_| !remainders.steps.is_empty());
        let steps = sign.map(|sign| {
            let deed = self.move_phrase(&[sign], |_| self.numbers(remainders.steps.iter().map(|step| step[0].abs())));
            deed.fill(self.phrase("classes-steps")).text()
        });
        let modulus = remainders.keys[0].1;
        let way = [if remainders.measure.limit.is_some() { 1 } else { -1 }];
        let verb = self.step_words(&way).verb;
        let is_no_multiple = |rests: &[i64]| modulus > 2 && rests.iter().copied().eq(1..modulus);
        if let ([(class, _)], true) = (&remainders.kept[..], is_no_multiple(&remainders.amounts)) {
            let key = if *class == [0] { "classes-no-multiple" } else { "classes-other-remainder" };
            return sentences([
                lemmas(&remainders.lemmas[0], &[], false, &self.voice),
                self.phrase(key).with("verb", verb).with("modulus", modulus as u64).text(),
            ]);
        }
        let amounts = (!remainders.amounts.is_empty()).then(|| {
            self.phrase("classes-amounts")
                .with("verb", verb)
                .with("kind", self.number_with(modulus, &remainders.amounts))
                .text()
        });
        let reached = match &remainders.kept[..] {
            _ if remainders.evens_out() => self.said("classes-some-odd"),
            [(_, reached)] if self.dimension() == 1 => {
                let key = if steps.is_some() || amounts.is_some() { "classes-so-leaves" } else { "classes-leaves" };
                self.phrase(key).with("kind", self.kind_of(remainders, reached)).text()
            }
            [(_, reached)] if self.is_plain(remainders) => self
                .phrase("classes-leads-to")
                .with("condition", self.in_words(&remainders.is_among(reached), Order::Inverted))
                .text(),
            kept => {
                let each = kept.iter().map(|(class, reached)| {
                    say!(self.voice, "classes-from-to", from = self.classes([class]), to = self.classes(reached))
                });
                self.phrase(match remainders.keys.len() {
                    1 if steps.is_some() || amounts.is_some() => "classes-so-reach",
                    1 => "classes-reach",
                    _ => "classes-reach-of-several",
                })
                .with("cases", Text::join(each, "; "))
                .text()
            }
        };
        sentences(
            [lemmas(&remainders.lemmas[0], &[], false, &self.voice)]
                .into_iter()
                .chain(steps)
                .chain(amounts)
                .chain([reached]),
        )
    }

    /// Why the answers are allowed, and restore the invariant.
    fn allowed(&self, remainders: &Remainders) -> Text {
        let facts = lemmas(&remainders.lemmas[1], &remainders.lemmas[0], false, &self.voice);
        let facts = if remainders.takes_the_last_digit() { Text::default() } else { facts };
        let rules = match (remainders.goes_to_the_nearest(), &remainders.answers[..]) {
            _ if remainders.evens_out() => return self.said("classes-even-again"),
            (Some(_), _) if remainders.takes_the_last_digit() => self.said("classes-digit-allowed"),
            (Some(sign), answers) => {
                let sizes = self.numbers(answers.iter().map(|answer| answer.step[0].abs()));
                let is_the_remainder = sign < 0 && remainders.kept[0].0 == [0];
                let key = if is_the_remainder { "classes-remainder-allowed" } else { "classes-nearest-allowed" };
                self.phrase(key).with("sizes", sizes).text()
            }
            (None, [answer]) if self.dimension() == 1 => {
                self.phrase("classes-number-again").with("kind", self.kind_of(remainders, [&answer.lands])).text()
            }
            (None, [_]) => self.said("classes-one-allowed"),
            (None, _) if matches!(remainders.finish, Some(Finish::Below(_) | Finish::Above(_))) => {
                self.said("classes-otherwise-allowed")
            }
            (None, _) => self.said("classes-all-allowed"),
        };
        match &remainders.room {
            Room::Edge(edges) => {
                let ends = remainders
                    .answers
                    .iter()
                    .flat_map(|answer| answer.step.iter().zip(edges))
                    .filter_map(|(&part, edge)| edge.ahead(part));
                let ends: Vec<i64> = ends.collect::<std::collections::BTreeSet<_>>().into_iter().collect();
                let is_kept = |end: i64| {
                    remainders.goes_to_the_nearest().is_some() && remainders.kept[0].0 == [end % remainders.keys[0].1]
                };
                let changes = || remainders.answers.iter().flat_map(|answer| answer.step.iter().copied());
                let key = match ends[..] {
                    [] => return sentences([facts, rules]),
                    [0] if is_kept(0) => return sentences([facts, rules]),
                    [0] if self.is_plain(remainders) => {
                        return sentences([self.said("classes-large-enough"), facts, rules]);
                    }
                    [0] => "classes-within-remainder",
                    [end] if is_kept(end) => "classes-edge-is-kept",
                    [_] if changes().all(|part| part <= 0) => "classes-within-edge",
                    [_] if changes().all(|part| part >= 0) => "classes-within-top",
                    _ => "classes-within-edges",
                };
                sentences([
                    facts,
                    rules,
                    self.phrase(key).with("edge", self.or(ends.iter().map(|&end| end as u64))).text(),
                ])
            }
            Room::Bounds(bounds) if bounds.is_empty() => sentences([facts, rules]),
            Room::Bounds(bounds) => {
                let bounds = match self.dimension() {
                    1 => self.and(bounds.iter().map(|bound| self.bound(bound))),
                    _ => self.formulas(bounds),
                };
                let (by_ceiling, most) = match remainders.ceiling {
                    Some(Ceiling::From(most)) => ("classes-bound-from", most),
                    Some(Ceiling::To(most)) => ("classes-bound-to", most),
                    None => ("classes-bound", 0),
                };
                let key = match (&remainders.finish, self.dimension()) {
                    (Some(Finish::Leap { .. }), _) => "classes-bound-below-leap",
                    (Some(_), _) => "classes-bound-otherwise",
                    (None, 1) => by_ceiling,
                    (None, _) => "classes-bounds",
                };
                sentences([self.phrase(key).with("bounds", bounds).with("most", most as u64).text(), facts, rules])
            }
        }
    }

    /// "at least 2".
    pub(super) fn bound(&self, bound: &Condition) -> Text {
        let Some((_, comparison, &Term::Number(number))) = bound.sides() else { return self.formulas([bound]) };
        let key = if comparison == crate::game::expr::Comparison::AtLeast { "said-at-least" } else { "said-at-most" };
        say!(self.voice, key, number = number as u64)
    }

    pub(super) fn by_remainders(&self, remainders: &Remainders) -> Vec<Block> {
        let (leap, finish) = match &remainders.finish {
            Some(Finish::Leap { low, high, target }) => {
                let said = |key: &str| {
                    let phrase = self
                        .phrase(key)
                        .with("low", *low as u64)
                        .with("high", *high as u64)
                        .with("name", self.math(&Term::Variable(0)));
                    phrase.with("target", self.math(&target.term())).text()
                };
                (said("classes-leap"), said("classes-leap-proof"))
            }
            Some(Finish::Below(0)) => (Text::default(), self.said("classes-over-at-zero")),
            Some(Finish::Below(end)) => {
                (Text::default(), self.phrase("classes-over-below").with("end", *end as u64).text())
            }
            Some(Finish::Above(end)) => {
                (Text::default(), self.phrase("classes-over-above").with("end", *end as u64).text())
            }
            None => Default::default(),
        };
        let (rule, cases) = self.answers(remainders);
        let first = self.holds_at_first(Some(remainders.keys[0].1));
        let proof = [
            first,
            self.reach(remainders),
            finish,
            self.allowed(remainders),
            self.ending(&remainders.measure, &remainders.escapes),
        ];
        let naming = (self.dimension() > 1 && !remainders.evens_out()).then(|| self.naming());
        let strategy = self.led(
            "proof-strategy",
            [naming.unwrap_or_default(), self.opening(), leap, self.remainders_aim(remainders), rule],
        );
        [strategy].into_iter().chain(cases).chain([self.led("proof-proof", proof)]).collect()
    }

    pub(super) fn by_shares(&self, &Shares { modulus }: &Shares) -> Vec<Block> {
        let said = |id: &str| {
            let phrase = self.phrase(id);
            phrase.with("modulus", modulus as u64).with("counts", self.numbers(2..=modulus)).text()
        };
        vec![
            self.led("proof-strategy", [self.opening(), said("shares-aim")]),
            self.led(
                "proof-proof",
                [self.holds_at_first(None), said("shares-move"), said("shares-answer"), self.said("shares-end")],
            ),
        ]
    }

    pub(super) fn by_lowest_power(&self) -> Vec<Block> {
        let start = self.start.heaps[0];
        let key = if self.argument.opening.is_some() { "lowest-power-won" } else { "lowest-power-lost" };
        let first = self.phrase(key).with("start", start).with("power", start - self.foothold().heaps[0]).text();
        vec![
            self.led("proof-strategy", [self.said("lowest-power-aim")]),
            self.led("proof-proof", [self.said("lowest-power-step")]),
            Block::Paragraph(first),
        ]
    }

    pub(super) fn by_pairing(&self, pairing: &Pairing) -> Vec<Block> {
        let &Pairing { packed, has_jumps } = pairing;
        let idle =
            (packed > 0).then(|| self.phrase("pairing-packed").with("count", packed).with("last", packed - 1).text());
        let said = |id: &str| {
            let pairs =
                join((0..3).map(|pair| format!("({},\u{a0}{})", packed + 2 * pair, packed + 2 * pair + 1)), ", ");
            self.phrase(id).with("has_jumps", has_jumps).with("pairs", pairs).text()
        };
        vec![
            self.led("proof-strategy", [self.opening(), idle.unwrap_or_default(), said("pairing-aim")]),
            self.led("proof-proof", [said("pairing-proof"), self.said("pairing-end")]),
        ]
    }
}

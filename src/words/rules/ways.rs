//! The ways to move in the words of a story, each as a phrase that can follow "must".

use tiny_sort::stable::sort_by_key;

use super::amount::Amount;
use super::amount::ratio;
use super::motion::{Action, Parts, Way, listed, orders};
use super::move_writer::Case;
use super::move_writer::MoveWriter;
use crate::content::{PhraseSource, Text, Variant, cardinal, enumeration, ordinal, say};
use crate::game::expr::{Comparison, Condition, Function, Term};
use crate::game::{Choice, Clause};
use crate::words::said::{IT, Predicate};
use crate::words::{Story, Voice};

/// One way in words.
pub struct Told {
    pub action: Text,
    /// What its amount must be, unless `action` has said so.
    pub demand: Option<Predicate>,
    pub guard: Option<Text>,
    /// Whether it speaks of the larger or the smaller number, and either may be meant if they are equal.
    pub may_tie: bool,
    /// The moves that all these words allow.
    pub clauses: Vec<Clause>,
}

impl Told {
    fn new(action: Text, clauses: Vec<Clause>) -> Self {
        Self { action, demand: None, guard: None, may_tie: false, clauses }
    }

    pub fn only_if(mut self, condition: &Condition) -> Self {
        self.clauses.iter_mut().for_each(|clause| clause.condition = condition.clone() & clause.condition.clone());
        self
    }
}

/// What a move does at a place.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Source,
    Target,
    Operand,
}

crate::named::named_enum! {
    /// What a move calculates with one number.
    pub enum Operation {
        Multiply = "multiply",
        Divide = "divide",
        RoundDown = "round_down",
        RoundUp = "round_up",
        Replace = "replace",
    }
}

pub(super) fn number(place: usize) -> Term {
    Term::Variable(place)
}

impl MoveWriter<'_> {
    /// The move that gives some places new values, and keeps the other numbers.
    fn changing(&self, changes: impl IntoIterator<Item = (usize, Term)>) -> Clause {
        let mut result: Vec<Term> = (0..self.relation.dimension()).map(number).collect();
        changes.into_iter().for_each(|(place, value)| result[place] = value);
        Clause { choices: Vec::new(), condition: Condition::always(), result }
    }

    /// The `action` whose `changes` read an amount that the player picks.
    pub fn by_amount(&self, action: Text, amount: Amount, changes: impl IntoIterator<Item = (usize, Term)>) -> Told {
        let condition = amount.allows(&self.amount());
        let clause = Clause { choices: vec![Choice::take()], condition, ..self.changing(changes) };
        Told { demand: amount.rest, ..Told::new(action, vec![clause]) }
    }

    /// "from the first heap". `rank` counts the places that the move has named before.
    pub(super) fn at(&self, side: Side, place: usize, rank: usize) -> Text {
        let voice = self.voice;
        let dimension = self.relation.dimension();
        let id = match side {
            Side::Source if voice.items.is_some() => "source-place",
            Side::Target if voice.items.is_some() => "target-place",
            Side::Source | Side::Target | Side::Operand => "operand-place",
        };
        let which = match (&self.chosen, rank) {
            (Some(_), _) if dimension == 1 => "picked",
            _ if dimension == 1 => "only",
            (None, _) => "numbered",
            (Some(_), 0) => self.by_size.map_or("any_one", |names| names[0]),
            (Some(_), 1) if dimension == 2 => "the_other",
            (Some(_), 1) => "another",
            (Some(_), _) => "further",
        };
        say!(voice, id, which = Variant(which), ordinal = ordinal(voice.lang, place))
    }

    /// "from each heap", or the places one by one.
    fn at_each(&self, places: &[usize]) -> Text {
        let voice = self.voice;
        let count = places.len();
        match &self.chosen {
            _ if count == self.relation.dimension() => {
                say!(voice, if count == 2 { "source-both" } else { "source-all" }, count = cardinal(voice.lang, count))
            }
            Some(_) => say!(voice, "source-some", count = cardinal(voice.lang, count)),
            None => enumeration(voice.lang, "word-and", places.iter().map(|&place| self.at(Side::Source, place, 0))),
        }
    }

    fn direction(&self, factors: &[i64]) -> Text {
        let sense = |factor: i64, less: &'static str, more: &'static str| match factor {
            ..0 => Variant(less),
            0 => Variant("none"),
            _ => Variant(more),
        };
        let across =
            if factors.len() == 1 { sense(factors[0], "back", "forward") } else { sense(factors[0], "left", "right") };
        let along = sense(factors.get(1).copied().unwrap_or(0), "down", "up");
        say!(self.voice, "way-direction", across = across, along = along)
    }

    /// The path of a piece.
    fn slide(&self, factors: &[i64], demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        let places = (0..factors.len()).filter(|&place| factors[place] != 0);
        let changes = places.clone().map(|place| (place, number(place) + self.amount() * factors[place]));
        if factors.iter().all(|factor| factor.abs() <= 1) {
            let amount = self.amount_words(demand, None)?;
            return Some(self.by_amount(amount.object.text.clone() + " " + self.direction(factors), amount, changes));
        }
        let leg = |place: usize| {
            let alone: Vec<i64> = (0..factors.len()).map(|own| if own == place { factors[own] } else { 0 }).collect();
            voice.taken(&[factors[place].unsigned_abs()]) + " " + self.direction(&alone)
        };
        let path = enumeration(voice.lang, "word-and", places.map(leg));
        let (path, times) = match listed(&self.amount(), demand).as_deref() {
            Some([1]) => (path, IT.equals(1)),
            _ if demand.is_always() => (say!(voice, "way-slide-often", path = path), Condition::always()),
            _ => return None,
        };
        Some(self.by_amount(path, Amount::new(Text::default(), times), changes))
    }

    fn shift(&self, factors: &[i64], demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        if voice.story == Story::Piece {
            return self.slide(factors, demand);
        }
        let with_sign =
            |sign: i64| (0..factors.len()).filter(|&place| factors[place].signum() == sign).collect::<Vec<_>>();
        let sources = with_sign(-1);
        let targets = with_sign(1);
        let is_even = factors.iter().all(|factor| factor.abs() <= 1);
        let fixed = listed(&self.amount(), demand).filter(|amounts| amounts.len() == 1).map(|amounts| amounts[0]);
        let mut amount = match (&sources[..], &targets[..]) {
            (&[source], []) => self
                .portion(demand, source)
                .or_else(|| Some(self.with_a_but(self.amount_words(demand, Some(source))?, demand))),
            ([], &[target]) => self.amount_words(demand, Some(target)),
            _ => self.amount_words(demand, None),
        }?;
        let words = amount.object.text.clone();
        let text = match (&sources[..], &targets[..]) {
            (&[source], []) if voice.story == Story::Chocolate && factors.len() == 2 && demand.is_always() => {
                amount = Amount::new(Text::default(), IT.below(number(source)));
                say!(voice, "way-break")
            }
            (&[source], []) if is_even => {
                say!(voice, "way-take", amount = words, source = self.at(Side::Source, source, 0))
            }
            ([], &[target]) if is_even => {
                say!(voice, "way-add", amount = words, target = self.at(Side::Target, target, 0))
            }
            (_, []) if is_even => {
                let key = match fixed {
                    Some(_) if sources.len() == factors.len() => "way-take-from-each",
                    Some(_) => "way-take-each",
                    None if demand.is_always() => "way-take-alike",
                    None => "way-take-alike-of",
                };
                say!(voice, key, amount = words, sources = self.at_each(&sources))
            }
            ([], _) if is_even && fixed.is_some() && targets.len() == factors.len() => {
                say!(voice, "way-add-to-each", amount = words)
            }
            (&[source], &[target]) if is_even => {
                let source = self.at(Side::Source, source, 0);
                let target = self.at(Side::Target, target, 1);
                say!(voice, "way-transfer", amount = words, source = source, target = target)
            }
            _ => return self.uneven(factors, [sources, targets].concat(), fixed, demand),
        };
        let taken = sources.into_iter().map(|place| (place, number(place) - self.amount()));
        let put = targets.into_iter().map(|place| (place, number(place) + self.amount()));
        Some(self.by_amount(text, amount, taken.chain(put)))
    }

    /// A shift by different amounts: each a `fixed` multiple, or all in proportion to the first.
    fn uneven(&self, factors: &[i64], mut places: Vec<usize>, fixed: Option<u64>, demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        if fixed.is_none() && (places.len() != 2 || !demand.is_always()) {
            return None;
        }
        if self.chosen.is_some() {
            sort_by_key(&mut places, |&place| {
                (factors[place] > 0, if fixed.is_some() { -factors[place].abs() } else { factors[place].abs() })
            });
        }
        let unit = factors[places[0]].abs();
        let only_takes = factors.iter().all(|factor| *factor <= 0);
        let part = |(rank, &place): (usize, &usize)| {
            let size = factors[place].abs();
            let first = self.amount() * unit;
            let (amount, step) = match (fixed, rank) {
                (Some(times), _) => {
                    size.checked_mul(times as i64).map(|step| (voice.taken(&[step as u64]), step.into()))?
                }
                (None, 0) if unit == 1 => (say!(voice, "amount-any"), first),
                (None, 0) => (
                    say!(voice, if unit == 2 { "amount-even" } else { "amount-multiple" }, factor = unit as u64),
                    first,
                ),
                (None, _) => {
                    let common = num_integer::gcd(size, unit);
                    let (over, under) = (size / common, unit / common);
                    (say!(voice, "amount-ratio", ratio = ratio(over, under, voice)?), first * over / under)
                }
            };
            Some(if factors[place] < 0 {
                let key = if only_takes { "way-take-part" } else { "way-take" };
                let source = self.at(Side::Source, place, rank);
                (say!(voice, key, amount = amount, source = source), (place, number(place) - step))
            } else {
                let target = self.at(Side::Target, place, rank);
                (say!(voice, "way-add", amount = amount, target = target), (place, number(place) + step))
            })
        };
        let (parts, changes): (Vec<_>, Vec<_>) = places.iter().enumerate().map(part).collect::<Option<_>>()?;
        let parts = enumeration(voice.lang, "word-and", parts);
        let text = if only_takes { say!(voice, "way-take-parts", parts = parts) } else { parts };
        Some(match fixed {
            Some(_) => Told::new(text, vec![self.changing(changes)]),
            None => self.by_amount(text, Amount::new(Text::default(), Condition::always()), changes),
        })
    }

    /// Multiplying, dividing or replacing one number. For an amount, `change` gives its new value and what that needs.
    fn calculation(
        &self,
        operation: Operation,
        place: usize,
        demand: &Condition,
        change: &dyn Fn(Term) -> (Term, Condition),
    ) -> Option<Told> {
        let voice = self.voice;
        let operand = self.at(Side::Operand, place, 0);
        if operation == Operation::Multiply && *demand == self.amount().equals(number(place)) {
            let squared = self.changing([(place, number(place) * number(place))]);
            return Some(Told::new(say!(voice, "way-square", number = operand), vec![squared]));
        }
        let by = |amount: Term| {
            let (value, condition) = change(amount);
            Clause { condition, ..self.changing([(place, value)]) }
        };
        // German has amounts in the accusative only, which "mit" cannot take.
        let phrase = |amount: &Text, is_numeral: bool| {
            say!(
                voice,
                "way-calculate",
                operation = operation,
                is_numeral = is_numeral,
                number = &operand,
                amount = amount
            )
        };
        let value = |case: &Condition| match case.sides()? {
            (left, Comparison::Equal, value) if *left == self.amount() => Some(value.clone()),
            _ => None,
        };
        // A list of amounts has only numbers from 1 up.
        let values = demand.disjuncts().iter().map(value).collect::<Option<Vec<_>>>();
        if let Some(values) =
            values.filter(|values| values.iter().any(|value| value.constant().is_none_or(|own| own < 1)))
        {
            // German has the dative after "mit", and the accusative after "durch".
            let case = if operation == Operation::Multiply { Case::Oblique } else { Case::Accusative };
            let word = |value: &Term| self.value(value, case);
            let text =
                phrase(&enumeration(voice.lang, "word-or", values.iter().map(word).collect::<Option<Vec<_>>>()?), true);
            return Some(Told::new(text, values.into_iter().map(by).collect()));
        }
        if let Some(&[only]) = listed(&self.amount(), demand).as_deref()
            && let phrase = voice.phrase("way-calculate-by").with("operation", operation).with("factor", only)
            && let Some(text) = phrase.with("number", &operand).text_if_any()
        {
            return Some(Told::new(text, vec![by((only as i64).into())]));
        }
        let bare = Voice { items: None, story: Story::Blackboard, ..voice.clone() };
        let mut amount =
            MoveWriter { voice: &bare, chosen: self.chosen.clone(), ..*self }.amount_words(demand, Some(place))?;
        if amount.rest.is_some() && voice.story != Story::Blackboard {
            amount.rest = Some(self.predicate(&self.amount(), demand, 1)?);
        }
        let text = phrase(&amount.object.text, amount.object.is_numeral);
        let (value, need) = change(self.amount());
        Some(self.by_amount(text, amount, [(place, value)]).only_if(&need))
    }

    /// Each of `places` falls by 0 or more.
    fn spread(&self, places: &[usize], is_total: bool, demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        let amount = self.amount_words(demand, None)?;
        let parts = (0..places.len()).map(|index| Term::Variable(self.relation.size() + index));
        let total = parts.clone().reduce(|sum, part| sum + part)?;
        let each_up_to = |most: u64| Condition::all(parts.clone().map(|part| part.at_most(most as i64)));
        let (key, most, condition) = match (is_total, listed(&self.amount(), demand).as_deref()) {
            (false, Some([1])) if places.len() == self.relation.dimension() => ("way-one-from-some", 1, each_up_to(1)),
            (false, Some(all @ &[1, .., most])) if all.len() as u64 == most => {
                ("way-up-to-from-each", most, each_up_to(most))
            }
            (false, _) => return None,
            (true, _) if demand.is_always() => ("way-spread-any", 0, Condition::always()),
            (true, _) => ("way-spread", 0, amount.allows(&total)),
        };
        let clause = Clause {
            choices: vec![Choice { least: 0, ..Choice::take() }; places.len()],
            condition: total.at_least(1) & condition,
            ..self.changing(places.iter().zip(parts).map(|(&place, part)| (place, number(place) - part)))
        };
        let sources = self.at_each(places);
        let text = say!(voice, key, amount = amount.object.text, most = voice.taken(&[most]), sources = sources);
        Some(Told { demand: amount.rest, ..Told::new(text, vec![clause]) })
    }

    /// A take from one number, together with a fixed `change` of another.
    fn trade(&self, [source, other]: [usize; 2], change: i64, demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        let amount = self.amount_words(demand, None)?;
        let taken = say!(voice, "way-take", amount = &amount.object.text, source = self.at(Side::Source, source, 0));
        let (key, side) = if change < 0 { ("way-take", Side::Source) } else { ("way-add", Side::Target) };
        let fixed = voice.taken(&[change.unsigned_abs()]);
        let place = self.at(side, other, 1);
        let text = enumeration(
            voice.lang,
            "word-and",
            [taken, say!(voice, key, amount = fixed, source = &place, target = &place)],
        );
        let changes = [(source, number(source) - self.amount()), (other, number(other) + change)];
        // A further sentence on "the number" could speak of either.
        (amount.rest.is_none() && voice.story != Story::Piece).then(|| self.by_amount(text, amount, changes))
    }

    /// Each of `places` falls by 1 or more.
    fn drain(&self, places: &[usize], demand: &Condition) -> Option<Told> {
        let parts = (0..places.len()).map(|index| Term::Variable(self.relation.size() + index));
        let total = parts.clone().reduce(|sum, part| sum + part)?;
        let (key, said) = match demand.is_always() {
            true => ("way-spread-freely", Predicate::new(Text::default(), Condition::always())),
            false => ("way-spread-over-each", self.predicate(&self.amount(), demand, 1)?),
        };
        let clause = Clause {
            choices: vec![Choice::take(); places.len()],
            condition: said.of(&total),
            ..self.changing(places.iter().zip(parts).map(|(&place, part)| (place, number(place) - part)))
        };
        let text = say!(self.voice, key, sources = self.at_each(places), demand = said.text);
        (self.voice.story != Story::Piece).then(|| Told::new(text, vec![clause]))
    }

    /// The move that makes `count` such `parts` of `whole`.
    fn parting(&self, whole: Term, parts: Parts, count: usize) -> Clause {
        let chosen: Vec<Term> = (0..count - 1).map(|index| Term::Variable(self.relation.size() + index)).collect();
        let rest = chosen.iter().fold(whole, |rest, part| rest - part);
        let least = i64::from(parts != Parts::TwoAtWill);
        let differ = if parts == Parts::TwoUnequal { !chosen[0].clone().equals(&rest) } else { Condition::always() };
        Clause {
            choices: vec![Choice { least, ..Choice::take() }; count - 1],
            condition: rest.clone().at_least(least) & differ,
            result: [chosen, vec![rest]].concat(),
        }
    }

    fn share(&self, parts: usize) -> Told {
        let voice = self.voice;
        let dimension = self.relation.dimension();
        let key = match dimension {
            2 => "way-share",
            _ if parts == dimension => "way-share-last",
            _ => "way-share-another",
        };
        let clause = |order: Vec<usize>| {
            let mut clause = self.parting(number(order[0]), Parts::Filled(parts, parts), parts);
            clause.result.extend(order[parts..].iter().copied().map(number));
            clause
        };
        let text = say!(voice, key, count = cardinal(voice.lang, parts));
        Told::new(text, orders(dimension).into_iter().map(clause).collect())
    }

    fn split(&self, kind: Parts, demand: &Condition) -> Option<Told> {
        let voice = self.voice;
        let counts = if let Parts::Filled(least, most) = kind { least..=most } else { 2..=2 };
        let count = enumeration(voice.lang, "word-or", counts.clone().map(|count| cardinal(voice.lang, count)));
        let parts =
            say!(voice, if kind == Parts::TwoUnequal { "way-unequal-parts" } else { "way-parts" }, count = count);
        let after = |take: u64| counts.clone().map(move |count| self.parting(number(0) - take as i64, kind, count));
        let key = if kind == Parts::TwoAtWill { "way-take-and-may-split" } else { "way-take-and-split" };
        if let Some(takes) = listed(&self.amount(), demand) {
            let text = say!(voice, key, amount = self.every_amount(&takes).text, aside = "", parts = parts);
            return Some(Told::new(text, takes.into_iter().flat_map(after).collect()));
        }
        if *demand == self.amount().equals(0) {
            return Some(Told::new(say!(voice, "way-split", parts = parts), after(0).collect()));
        }
        // The take is one more choice, after that of the part.
        let amount = self.amount_words(demand, Some(0))?;
        let take = Term::Variable(self.relation.size() + 1);
        let mut clause = self.parting(number(0) - &take, kind, 2);
        clause.choices.push(Choice::take());
        clause.condition = amount.allows(&take) & clause.condition;
        // After the parts, a word on "their number" would seem to count those.
        let aside = amount.rest.map(|rest| Text::from(" (") + super::sentences::aside(&rest, voice) + ")");
        let text = say!(voice, key, amount = amount.object.text, aside = aside.unwrap_or_default(), parts = parts);
        Some(Told::new(text, vec![clause]))
    }

    pub(super) fn action(&self, way @ Way { action, demand, .. }: &Way) -> Option<Told> {
        if let Some(place) = way.empties(&self.amount()).filter(|_| self.voice.story == Story::Heaps) {
            let action = say!(self.voice, "way-empty", source = self.at(Side::Source, place, 0));
            return Some(
                Told::new(action, vec![self.changing([(place, 0.into())])]).only_if(&number(place).at_least(1)),
            );
        }
        let freely = |value: Term| (value, Condition::always());
        match *action {
            Action::Shift(ref factors) => self.shift(factors, demand),
            Action::Multiply(place) => {
                self.calculation(Operation::Multiply, place, demand, &|by| freely(number(place) * by))
            }
            Action::Divide(place) => self.calculation(Operation::Divide, place, demand, &|by| {
                (number(place) / &by, (number(place) % by).equals(0))
            }),
            Action::Round(place, function) => {
                let operation = if function == Function::Floor { Operation::RoundDown } else { Operation::RoundUp };
                self.calculation(operation, place, demand, &|by| freely(Term::Call(function, vec![number(place) / by])))
            }
            Action::Replace(place) => self.calculation(Operation::Replace, place, demand, &freely),
            Action::Spread { ref places, is_total } => self.spread(places, is_total, demand),
            Action::Trade(places, change) => self.trade(places, change, demand),
            Action::Drain(ref places) => self.drain(places, demand),
            Action::Share(parts) => Some(self.share(parts)),
            Action::Split(parts) => self.split(parts, demand),
        }
    }
}

//! The set-up and the moves in words.

use super::Writer;
use super::conditions::Context;
use super::deeds::{Action, Deed, added};
use crate::algebra::tidy::unordered;
use crate::content::{PhraseSource, Text, Variant, cardinal, enumeration, say};
use crate::game::collection::{Clause, EMPTY, Layout, Pick, Piece, Start, demands};
use crate::game::expr::{Comparison, Condition, FIRST_READING, Reading, Term, Word};
use crate::words::Story;

/// One clause: its deed, and the sentences after that.
struct Told {
    deed: Deed,
    further: Text,
}

/// Takes the greatest value of the choice `index` out of `demands`, where that is a number.
fn take_bound(demands: &mut Vec<Condition>, index: usize) -> Option<i64> {
    let bound = |part: &Condition| match part.sides()? {
        (&Term::Variable(own), Comparison::AtMost, &Term::Number(most)) if own == index => Some(most),
        (&Term::Variable(own), Comparison::Less, &Term::Number(end)) if own == index => Some(end - 1),
        _ => None,
    };
    let place = demands.iter().position(|part| bound(part).is_some())?;
    bound(&demands.remove(place))
}

/// Takes the first of `demands` that says `left ⋈ right`.
fn take_demand(demands: &mut Vec<Condition>, left: &Term, comparison: Comparison, right: &Term) -> bool {
    let says_it = |part: &Condition| {
        [(left, comparison, right), (right, comparison.mirrored(), left)].map(Some).contains(&part.sides())
    };
    demands.iter().position(says_it).map(|place| demands.remove(place)).is_some()
}

impl Writer<'_> {
    fn piece(&self, pieces: &[Piece], start: &Start) -> Text {
        let term = |term: &Term| self.entry(term, start.letter.as_slice());
        match &pieces[0] {
            Piece::One(Term::Number(EMPTY)) => say!(self, "entries-blank"),
            Piece::Repeat { count, value: Term::Number(EMPTY) } => {
                say!(self, "entries-start-blanks", count = term(count))
            }
            Piece::Repeat { count, value } => {
                let owned = value
                    .constant()
                    .map_or_else(|| self.voice.counted(term(value)), |own| self.voice.owned(own as u64));
                say!(self, "entries-start-repeat", count = term(count), value = term(value), owned = owned)
            }
            Piece::Range { low, high, step } => {
                let first = (0..if *step == 1 { 2 } else { 3 })
                    .map(|index| self.of_start(&(low.clone() + index * step), start));
                let values = Text::join(first.chain(["…".into(), term(high)]), ", ");
                self.phrase("entries-start-several").with("values", values).with("number", "").text_without_gaps()
            }
            Piece::One(value) if pieces.len() == 1 => {
                let owned = value.constant().map_or_else(
                    || term(value) + "\u{a0}" + say!(self, "entries-items-with"),
                    |own| self.voice.owned(own as u64),
                );
                say!(self, "entries-start-one", value = term(value), owned = owned)
            }
            Piece::One(_) => {
                let values =
                    pieces.iter().filter_map(|own| if let Piece::One(value) = own { Some(term(value)) } else { None });
                let phrase =
                    self.phrase("entries-start-several").with("number", cardinal(self.voice.lang, pieces.len()));
                phrase.with("values", self.listed(values)).text()
            }
        }
    }

    /// What is there at first. Without a `start`, only what kind of thing.
    pub fn setup(&self, start: Option<&Start>) -> Text {
        let place = say!(self, "entries-where");
        let Some(start) = start else { return say!(self, "entries-setup-general", place = place) };
        let is_a_number = |piece: &Piece| matches!(piece, Piece::One(value) if *value != Term::Number(EMPTY));
        let is_blank = |piece: &Piece| {
            matches!(piece, Piece::One(Term::Number(EMPTY)) | Piece::Repeat { value: Term::Number(EMPTY), .. })
        };
        let count = |piece: &Piece| if let Piece::Repeat { count, .. } = piece { count.clone() } else { 1.into() };
        let size = start.pieces.iter().fold(Term::Number(0), |sum, piece| sum + count(piece));
        let is_one = size.constant() == Some(1);
        if self.voice.story == Story::Coins {
            let is_a_gap = |piece: &Piece| matches!(piece, Piece::One(Term::Number(..=0)));
            let length = |group: &[Piece]| {
                self.of_start(&group.iter().fold(Term::Number(0), |sum, piece| sum + count(piece)), start)
            };
            if start.pieces.iter().any(is_a_gap) {
                return say!(
                    self,
                    "entries-setup-groups",
                    counts = self.listed(start.pieces.split(is_a_gap).map(length))
                );
            }
            return say!(
                self,
                "entries-setup-coins",
                place = place,
                count = self.of_start(&size, start),
                is_one = is_one,
                one_with = self.voice.owned(1)
            );
        }
        if start.pieces.iter().all(is_blank) {
            let cells = say!(self, "entries-start-cells", count = self.of_start(&size, start), is_one = is_one);
            return say!(self, "entries-setup-blank", cells = cells);
        }
        let groups: Vec<&[Piece]> = start.pieces.chunk_by(|one, next| is_a_number(one) && is_a_number(next)).collect();
        let is_singular = match &start.pieces[..] {
            [Piece::One(_)] => true,
            [Piece::Repeat { .. }] => matches!(self.voice.story, Story::Blackboard | Story::Cells),
            _ => false,
        };
        let are_lying = matches!(self.voice.story, Story::Heaps | Story::Cards);
        let phrase = self.phrase(if are_lying { "entries-setup-lying" } else { "entries-setup-standing" });
        let what = self.listed(groups.into_iter().map(|group| self.piece(group, start)));

        phrase
            .with("place", place)
            .with("what", what)
            .with("subjects", if is_singular { 1_u64 } else { 2 })
            .text_without_gaps()
    }

    /// "one of the numbers 0 to 9", or with items "1 to 3 stones".
    fn any_of(&self, least: i64, most: Option<i64>, are_items: bool) -> Option<Text> {
        Some(match most {
            _ if least < 0 => return None,
            Some(most) if are_items && least > 0 && (least..least + 1_000).contains(&most) => {
                self.voice.taken(&(least as u64..=most as u64).collect::<Vec<_>>())
            }
            None if are_items && least == 1 => say!(self, "entries-any-amount"),
            Some(most) if !are_items && (least..least + 3).contains(&most) => {
                enumeration(self.voice.lang, "word-or", (least..=most).map(|own| own as u64))
            }
            Some(most) if !are_items && most > least => {
                say!(self, "entries-one-of", low = least as u64, high = most as u64)
            }
            _ => return None,
        })
    }

    /// The result without letters, where it needs none. It takes the `demands` that it says.
    fn plain_result(&self, clause: &Clause, action: Action, demands: &mut Vec<Condition>) -> Option<Text> {
        let picks: Vec<Term> = clause.picks.iter().map(|pick| pick.term()).collect();
        let put: Vec<&Term> = match added(clause).filter(|_| action == Action::Add) {
            Some(places) => places.into_iter().map(|place| &clause.result[place]).collect(),
            None => clause.result.iter().collect(),
        };
        let (take, mut rest) = (Term::Variable(clause.first_choice()), demands.clone());
        let text = match (action, &put[..], &clause.choices[..]) {
            (Action::Replace, ..) if self.voice.story == Story::Heaps => return None,
            (Action::Replace | Action::Add, [only], []) => self.of_both(only, &picks)?,
            (Action::Split, [one, other], [choice]) if choice.least == 1 && [*one, *other].contains(&&take) => {
                let is_proper = take_demand(&mut rest, &take, Comparison::Less, &picks[0]);
                let are_unequal = take_demand(&mut rest, &(Term::Number(2) * &take), Comparison::Less, &picks[0])
                    || is_proper && take_demand(&mut rest, &(Term::Number(2) * &take), Comparison::Unequal, &picks[0]);
                (is_proper || are_unequal).then(|| say!(self, "entries-two-smaller", are_unequal = are_unequal))?
            }
            (Action::Reduce, [only], [choice]) if unordered(only) == unordered(&(picks[0].clone() - &take)) => {
                take_demand(&mut rest, &take, Comparison::AtMost, &picks[0]);
                self.any_of(choice.least, take_bound(&mut rest, clause.first_choice()), true)?
            }
            (Action::Fill | Action::Replace | Action::Add, [only], [choice]) if **only == take => {
                self.any_of(choice.least, take_bound(&mut rest, clause.first_choice()), false)?
            }
            _ => return None,
        };
        let others: Vec<&Condition> = rest.iter().chain(clause.sweep.as_ref().map(|own| &own.1)).collect();
        let sight = self.game.sight_of(&others, &Vec::from_iter(&clause.gain));
        let needs_a_choice = sight.variables.iter().any(|&index| clause.is_choice(index));
        (!needs_a_choice).then(|| *demands = rest).map(|()| text)
    }

    /// "Its divisors go with it", where what `clause` removes besides has such a name.
    fn plain_sweep(&self, clause: &Clause) -> Option<Text> {
        let (bound, test) = clause.sweep.as_ref().filter(|_| clause.picks_one_number())?;
        let (pick, other) = (Term::Variable(0), Term::Variable(*bound));
        let kinds = [("divisors", pick.clone() % &other), ("multiples", other % pick)];
        let (kind, _) = kinds.into_iter().find(|(_, rest)| rest.clone().equals(0) == *test)?;
        Some(say!(self, "entries-sweep-of", kind = Variant(kind)))
    }

    /// That the move is allowed only if all `demands` hold.
    fn proviso(&self, demands: Vec<Condition>, context: Context<'_>) -> Text {
        let first = Condition::Flag(Word::First.index());
        let (is_later, condition) = match &demands[..] {
            [] => return Text::default(),
            [only] if context.picks == 1 && self.is_at_either_end(only) => return say!(self, "entries-only-at-ends"),
            [Condition::Or(..)]
                if let [own, others @ ..] = &ways(&demands[0])[..]
                    && *own == first =>
            {
                (true, Condition::any(others.to_vec()))
            }
            _ => (false, Condition::all(demands)),
        };
        let ways = ways(&condition).into_iter().map(|way| self.condition(&way, context));
        say!(
            self,
            "entries-proviso",
            is_later = is_later,
            condition = crate::content::joined(self.voice.lang, "entries-or-if", ways)
        )
    }

    /// Whether the rules must say that no result is negative. It tries small and large numbers.
    fn may_go_negative(&self, clause: &Clause) -> bool {
        const TRIED: [i64; 7] = [0, 1, 2, 3, 7, 1_000, 1_000_000];
        let count = clause.names.len();
        let is_own = |index: usize| index < count;
        let known =
            Condition::all(demands(&clause.condition).into_iter().filter(|part| !part.reads(|index| !is_own(index))));
        let falls = |term: &Term| {
            let is_so = |code: usize| {
                let least =
                    |index: usize| index.checked_sub(clause.first_choice()).map_or(0, |own| clause.choices[own].least);
                let values: Vec<i64> = (0..count)
                    .map(|index| least(index) + TRIED[code / TRIED.len().pow(index as u32) % TRIED.len()])
                    .collect();
                known.holds(&values) != Ok(false) && term.clone().at_least(0).holds(&values) == Ok(false)
            };
            count > 4 || term.reads(|index| !is_own(index)) || (0..TRIED.len().pow(count as u32)).any(is_so)
        };
        clause.result.iter().any(|term| may_be_negative(term) && falls(term))
    }

    fn is_at_either_end(&self, demand: &Condition) -> bool {
        let end = |way: &Condition| match way.sides()? {
            (left, Comparison::Equal, right) if self.game.reading_of(left) == Some(&Reading::Place) => {
                (right.constant() == Some(1))
                    .then_some(false)
                    .or((self.game.reading_of(right) == Some(&Reading::Size)).then_some(true))
            }
            _ => None,
        };
        let ends: Vec<Option<bool>> = ways(demand).iter().map(end).collect();
        self.game.layout == Layout::Row && matches!(ends[..], [Some(one), Some(other)] if one != other)
    }

    fn clause(&self, clause: &Clause) -> Told {
        let (context, action) = (Context::from(clause), Action::of(self.game, clause, self.voice.story));
        let (picks, mut demands) =
            (clause.picks.iter().map(|pick| pick.term()).collect::<Vec<_>>(), demands(&clause.condition));
        let (is_a_bag, mut further) = (self.game.layout == Layout::Bag, Vec::new());
        let are_named = (0..).zip(&clause.picks).all(|(index, pick)| *pick == Pick::Named(index));
        let quality = match &picks[..] {
            [x, y] if is_a_bag && are_named && take_demand(&mut demands, x, Comparison::Equal, y) => "equal",
            [x, y] if is_a_bag && are_named && take_demand(&mut demands, x, Comparison::Unequal, y) => "different",
            _ => "none",
        };
        let plain = self.plain_result(clause, action, &mut demands);
        for (index, choice) in (clause.first_choice()..).zip(&clause.choices).filter(|_| plain.is_none()) {
            let most = take_bound(&mut demands, index);
            let [name, low, high] = [Term::Variable(index), choice.least.into(), most.unwrap_or(0).into()]
                .map(|own| self.math(&own, &clause.names));
            further.push(say!(self, "entries-choice", name = name, low = low, high = high, has_end = most.is_some()));
        }
        let gain = clause.gain.as_ref().filter(|_| !self.keeps_cards());
        let says_result =
            plain.is_none() && matches!(action, Action::Replace | Action::Add | Action::Fill | Action::Split);
        let terms: Vec<&Term> = gain.into_iter().chain(clause.result.iter().filter(|_| says_result)).collect();
        let plain_sweep = self.plain_sweep(clause);
        let sweep = clause.sweep.as_ref().filter(|_| plain_sweep.is_none());
        let conditions: Vec<&Condition> = demands.iter().chain(sweep.map(|own| &own.1)).collect();
        let has_letters =
            self.game.sight_of(&conditions, &terms).variables.iter().any(|&index| index < clause.first_choice());
        let letters = self.listed(picks.iter().filter(|_| has_letters).map(|pick| self.math(pick, &clause.names)));
        let picks_text = match action {
            Action::Reduce if are_named && !has_letters => say!(self, "entries-from-any-heap"),
            Action::Reduce => say!(self, "entries-from-heap", size = self.math(&picks[0], &clause.names)),
            _ if are_named => self.some(picks.len(), quality, letters),
            _ if is_a_bag && !has_letters && clause.picks.iter().all(|pick| *pick == Pick::Named(0)) => {
                self.some(picks.len(), "equal", letters)
            }
            _ => self.given(&picks, &clause.names),
        };

        further.extend(clause.sweep.as_ref().map(|(bound, test)| {
            plain_sweep.unwrap_or_else(|| {
                let name = self.math(&Term::Variable(*bound), &[]);
                say!(self, "entries-sweep", name = name, condition = self.condition(test, context))
            })
        }));
        further.push(self.proviso(demands, context));
        let may_fall = matches!(action, Action::Replace | Action::Fill | Action::Add) && self.may_go_negative(clause);
        further.extend(may_fall.then(|| say!(self, "entries-no-negative")));
        further.extend(clause.result.iter().any(|term| !term.is_whole()).then(|| say!(self, "entries-no-fraction")));
        let points = |gain: &Term| {
            say!(
                self,
                "word-points",
                count = gain.constant().map_or(2, i64::unsigned_abs),
                number = self.math(gain, &clause.names)
            )
        };
        further.extend(gain.map(|gain| say!(self, "entries-gain", points = points(gain))));
        let result = plain.unwrap_or_else(|| self.result(clause, &picks, &clause.result, &clause.names));
        Told { deed: Deed { action, picks: picks_text, result }, further: Text::join(further, " ") }
    }

    fn moves(&self) -> Text {
        let all: Vec<Told> = self.game.clauses.iter().map(|clause| self.clause(clause)).collect();
        let first = &all[0].deed;
        let are_alike = |part: fn(&Deed) -> &Text| {
            all.iter()
                .all(|own| own.further.is_empty() && own.deed.action == first.action && part(&own.deed) == part(first))
        };
        let either = |part: fn(&Deed) -> &Text| {
            enumeration(self.voice.lang, "word-or", all.iter().map(|own| part(&own.deed).clone()))
        };
        let are_single = self.game.clauses.iter().all(|clause| clause.result.len() == 1);
        let one = match &all[..] {
            [only] => Some((first.clone(), only.further.clone())),
            _ if are_alike(|own| &own.picks) && are_single => {
                Some((Deed { result: either(|own| &own.result), ..first.clone() }, Text::default()))
            }
            _ if are_alike(|own| &own.result) && first.result.is_empty() => {
                Some((Deed { picks: either(|own| &own.picks), ..first.clone() }, Text::default()))
            }
            _ => None,
        };
        let anyone = say!(self, "entries-anyone");
        if let Some((deed, further)) = one {
            return Text::join([say!(self, "entries-each-move", deed = self.by(&deed, anyone)), further], " ");
        }
        let way = |(number, own): (u64, &Told)| {
            Text::join(
                [say!(self, "entries-way", number = number, deed = self.by(&own.deed, "")), own.further.clone()],
                " ",
            )
        };
        let ways = say!(self, "entries-ways", number = cardinal(self.voice.lang, all.len()));
        Text::join([ways].into_iter().chain((1..).zip(&all).map(way)), " ")
    }

    /// The set-up, the moves and the endings.
    pub fn rules(&self, start: Option<&Start>) -> Text {
        let game = self.game;
        let sight = game.sight_of_moves();
        let writes_own = game.clauses.iter().any(|clause| clause.result.contains(&Word::Mover.term()));
        let closes_up = game.layout != Layout::Bag
            && !sight.has_place
            && game.clauses.iter().any(|own| own.result.len() < own.picks.len());
        let is_numbered =
            game.layout == Layout::Circle && game.readings.iter().any(|own| matches!(own, Reading::At(_)));
        let is_one_sided = |clause: &Clause| {
            let is_a_palindrome = clause.picks.iter().eq(clause.picks.iter().rev())
                && clause.result.iter().eq(clause.result.iter().rev());
            let picks: Vec<Term> = clause.picks.iter().map(|pick| pick.term()).collect();
            let is_of_both = matches!(&clause.result[..], [only] if clause.condition.is_always() && self.of_both(only, &picks).is_some());
            !is_a_palindrome && !is_of_both
        };
        let has_a_direction = game.layout != Layout::Bag && game.clauses.iter().any(is_one_sided);
        let notes = [
            (writes_own, "entries-own-numbers"),
            (self.keeps_cards(), "entries-cards-are-kept"),
            (closes_up, "entries-close-up"),
            (self.voice.story == Story::Heaps && !super::story::has_plain_heaps(game), "entries-empty-heaps-count"),
            (has_a_direction, "entries-in-order"),
            (
                self.voice.story == Story::Coins && game.clauses.iter().any(|own| own.picks.len() > 1),
                "entries-gaps-stay",
            ),
            (is_numbered && sight.variables.iter().any(|&own| own >= FIRST_READING), "entries-clockwise"),
        ];
        let turns = say!(self, if self.voice.players.is_some() { "entries-turns" } else { "rules-turns" });
        let moves = [self.setup(start), turns, self.moves()].into_iter();
        let notes = notes.into_iter().filter(|note| note.0).map(|(_, id)| say!(self, id));
        let told = Text::join(moves.chain(notes).chain([self.legend()]), " ");
        Text::join([told, self.endings(), self.legend()], " ")
    }

    pub fn title(&self) -> Text {
        let action = Action::of(self.game, &self.game.clauses[0], self.voice.story);
        let what = match (self.voice.story, action) {
            (Story::Heaps, Action::Merge | Action::Split) | (_, Action::Erase | Action::Fill) => action.name(),
            (Story::Heaps | Story::Blackboard | Story::Cards, _) if self.game.layout == Layout::Bag => {
                self.voice.story.name()
            }
            _ => self.game.layout.name(),
        };
        say!(self, "entries-title", what = Variant(what))
    }
}

/// The alternatives of `condition`, as its author wrote them.
fn ways(condition: &Condition) -> Vec<Condition> {
    if let Condition::Or(left, right) = condition {
        [ways(left), ways(right)].concat()
    } else {
        vec![condition.clone()]
    }
}

fn may_be_negative(term: &Term) -> bool {
    match term {
        Term::Negative(_) | Term::Arithmetic(crate::game::expr::Operator::Subtract, ..) => true,
        Term::Arithmetic(_, left, right) => may_be_negative(left) || may_be_negative(right),
        Term::Call(crate::game::expr::Function::Abs, _) | Term::Number(_) | Term::Variable(_) => false,
        Term::Call(_, arguments) => arguments.iter().any(may_be_negative),
    }
}

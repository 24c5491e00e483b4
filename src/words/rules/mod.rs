//! The rules of a game in words.
//!
//! Each phrase for a move also yields the moves that it allows. Where those are not the game's, formulas stand instead.

mod amount;
pub mod comparison;
mod endings;
mod example;
mod family;
mod goal;
mod guards;
mod limits;
pub mod motion;
pub mod move_writer;
mod noun_condition;
mod refereed;
mod sentences;
mod setup;
mod symbols;
mod title;
mod ways;

use super::{Story, Voice};
use crate::content::{Text, enumeration, say};
use crate::game::expr::{Condition, Term};
use crate::game::{Game, Mover, Position, Relation, RulesForm, Shape, Theory};
use comparison::{Bans, Reading};
pub use endings::{EndingWriter, memory_letters, with_letters};
pub use family::{family_rules, fixed_letter};
pub use goal::{Approach, Goal, Mark, Quantity};
use limits::Limits;
use motion::{Action, Motion};
pub use refereed::{Phase, RefereedRules};
use sentences::{Sentences, sentences};
pub use setup::Size;

/// The most takes that one clause of an octal game lists.
const LISTED_TAKES: usize = 20;

/// A game, and what has been found out about its rules.
pub struct Rulebook<'a> {
    pub game: &'a Game,
    /// Without one, no number is named.
    pub start: Option<&'a Position>,
    /// The start as it is printed, which may hold a letter.
    pub sizes: Option<Vec<Size>>,
    /// Whether play can go on for ever.
    pub may_be_endless: bool,
    /// The moves of both players, or of each, where they are of known kinds. What the goal says is left out of them.
    pub motions: Vec<Option<Motion>>,
    pub goal: Option<Goal>,
    /// The rules of a game on tuples, without the conditions that the goal or `occurs` makes needless.
    pub trimmed: Option<Relation>,
    /// What holds in all positions that play reaches from the start.
    pub occurs: Condition,
    /// Whether it is proved that no move makes a number negative before the goal is reached.
    pub has_room: bool,
}

impl Rulebook<'_> {
    fn is_single(&self) -> bool {
        !self.game.splits() && self.sizes.as_ref().map_or(!self.game.needs_several_heaps(), |sizes| sizes.len() == 1)
    }

    /// The game of each player who has moves of their own, or else the one game.
    fn sides(&self) -> &[Game] {
        if let RulesForm::Sides(sides) = self.game.rules_form() { sides } else { std::slice::from_ref(self.game) }
    }

    fn player<'v>(&self, side: usize, voice: &'v Voice) -> Option<&'v str> {
        self.game.mover.map(|_| voice.player(side))
    }

    fn limits(&self, relation: Option<&Relation>, is_in_words: bool, voice: &Voice) -> Limits {
        let limits = match (&self.goal, relation) {
            (&Some(Goal::Wall(number)), _) => {
                Limits { after: Term::Variable(0).at_most(number as i64), ..Limits::none() }
            }
            (_, Some(relation)) => Limits::of(relation, &self.motions, is_in_words, voice),
            (_, None) => Limits::none(),
        };
        match &self.goal {
            Some(goal) => Limits {
                before: goal.is_ahead(self.game.dimension()),
                may_overdraw: limits.may_overdraw && !self.has_room,
                ..limits
            },
            None => limits,
        }
    }

    /// The moves of one side in the words of the story, and how a reader takes them, whether or not that is right.
    pub fn draft(&self, side: usize, voice: &Voice) -> Option<(Sentences, Reading)> {
        let game = &self.sides()[side];
        let motion = self.motions[side].as_ref().filter(|_| !has_own_words(game, voice))?;
        let is_on_several = !self.is_single() && game.shape() == Shape::Heaps;
        let (told, clauses) = sentences(motion, self.player(side, voice), None, is_on_several, voice)?;
        let Limits { before, after, .. } = self.limits(self.game.relation_within(200).as_ref(), true, voice);
        let is_unordered = motion.ways.iter().any(|way| matches!(way.action, Action::Share(_)));
        Some((told, Reading { occurs: self.occurs.clone(), is_unordered, ..Reading::new(clauses, before, after) }))
    }

    /// The same, if the words allow exactly the moves of the game.
    pub fn in_words(&self, side: usize, voice: &Voice) -> Option<Sentences> {
        let (told, reading) = self.draft(side, voice)?;
        let mut game = self.game.clone();
        game.mover = game.mover.map(|_| [Mover::First, Mover::Second][side]);
        Some(Sentences { bans: reading.bans_for(&game, &self.motions[side].as_ref()?.relation, None)?, ..told })
    }

    /// The set-up, the turns, the moves and the goal.
    pub fn text(&self, voice: &Voice) -> Text {
        let game = self.game;
        let relation = self.game.relation_within(200);
        let side = |(index, side): (usize, &Game)| {
            self.in_words(index, voice).unwrap_or_else(|| match (side.rules_form(), &self.trimmed) {
                (RulesForm::Clauses(_), Some(trimmed)) => symbols::clause_moves(trimmed, false, voice),
                _ => literally(side, self.player(index, voice), self.is_single(), voice),
            })
        };
        let sides: Vec<Sentences> = self.sides().iter().enumerate().map(side).collect();
        let opening = game.mover.map(|_| say!(voice, "rules-sides"));
        let limits = self.limits(relation.as_ref(), sides.iter().all(|side| !side.is_in_symbols), voice);
        let example = match game.rules_form() {
            RulesForm::Condition(_) if !sides[0].is_plain => example::take_example(game, self.start, voice),
            RulesForm::Clauses(_) if !sides[0].is_plain => {
                example::tuple_example(game, self.start, sides[0].is_in_symbols, voice)
            }
            _ => None,
        };
        let is_symmetric = self.motions.iter().all(|motion| motion.as_ref().is_some_and(Motion::is_symmetric));
        let ending =
            self.goal.as_ref().zip(relation.as_ref()).map(|(goal, relation)| goal.sentence(game, relation, voice));
        let (ending, has_letters) = ending.unwrap_or_else(|| (goal::of_game(game, voice), false));
        let limits = Limits { has_letters: limits.has_letters || has_letters, ..limits };
        let turn = (game.mover == Some(Mover::Second)).then(|| say!(voice, "rules-second-to-move"));
        let parts = [
            setup::setup(game, relation.as_ref(), self.sizes.as_deref(), [self.is_single(), is_symmetric], voice),
            moves(setup::letters(game, relation.as_ref(), voice), opening, &sides, limits, voice),
            example.unwrap_or_default(),
            ending,
        ];
        let endless = self.may_be_endless.then(|| say!(voice, "ending-endless-is-draw"));
        Text::join(parts.into_iter().chain(endless).chain(turn), " ")
    }
}

/// The turns, the moves of all `sides`, and what must hold after a move. The `letters` are explained before their first use.
fn moves(letters: Text, opening: Option<Text>, sides: &[Sentences], limits: Limits, voice: &Voice) -> Text {
    let turns = say!(voice, if voice.players.is_some() { "rules-named-turns" } else { "rules-turns" });
    let has_letters = sides.iter().any(|side| side.has_letters);
    let bans = sides.iter().fold(Bans::default(), |bans, side| bans.and(side.bans));
    let negatives = match voice.story {
        _ if sides.iter().any(|side| side.is_in_symbols && side.bans.negatives) => Some("rules-no-negative"),
        _ if !bans.negatives && !limits.may_overdraw => None,
        _ if !bans.negatives && sides.iter().all(|side| side.is_in_symbols && side.has_letters) => None,
        Story::Blackboard | Story::Total | Story::Cards | Story::Coins | Story::Cells => Some("rules-no-negative"),
        Story::Piece => Some("setup-on-the-board"),
        // Nobody takes more than there is.
        Story::Heaps | Story::Chocolate => None,
    };
    let keys =
        negatives.filter(|_| limits.floor.is_none()).into_iter().chain(bans.fractions.then_some("rules-no-fraction"));
    let keys = keys.chain(limits.floor);
    let parts = [turns].into_iter().chain(has_letters.then(|| letters.clone())).chain(opening);
    let parts = parts.chain(sides.iter().map(|side| side.text.clone())).chain(keys.map(|key| say!(voice, key)));
    Text::join(parts.chain((limits.has_letters && !has_letters).then_some(letters)).chain([limits.rest]), " ")
}

fn has_own_words(game: &Game, voice: &Voice) -> bool {
    let is_famous =
        matches!(game.theory(), Some(Theory::Fibonacci(_))) || matches!(game.rules_form(), RulesForm::Phrase(_));
    game.goal().is_some() || is_famous && voice.story == Story::Heaps
}

/// The moves of `player`, or of both, in the fixed words of a named game or else as the formulas of the notation.
fn literally(game: &Game, player: Option<&str>, is_single: bool, voice: &Voice) -> Sentences {
    let plain = Sentences::plain;
    let taking =
        |amount: Text| say!(voice, if is_single { "rules-take" } else { "rules-take-from-one" }, amount = amount);
    let up_to = |most: u64| voice.taken(&(1..=most).collect::<Vec<_>>());
    let told = match game.rules_form() {
        RulesForm::UpTo(most) if game.goal().is_some() => {
            plain(say!(voice, "rules-take-and-keep", amount = up_to(most)))
        }
        RulesForm::UpTo(most) => plain(taking(up_to(most))),
        RulesForm::Takes(takes) => {
            plain(taking(voice.counted(enumeration(voice.lang, "word-or", takes.iter().copied()))))
        }
        RulesForm::Phrase(id) => plain(say!(voice, id)),
        RulesForm::Pins(1) => plain(say!(voice, "rules-kayles-one")),
        RulesForm::Pins(2) => plain(say!(voice, "rules-kayles", several = 2)),
        RulesForm::Pins(pins) => {
            plain(say!(voice, "rules-kayles", several = say!(voice, "word-from-to", low = 2, high = pins)))
        }
        RulesForm::Octal(digits) => plain(octal_moves(digits, voice)),
        RulesForm::Condition(_) if has_own_words(game, voice) => {
            Sentences { is_plain: false, ..plain(say!(voice, "rules-fibonacci")) }
        }
        RulesForm::Condition(rule) => {
            Sentences { is_plain: false, is_in_symbols: true, ..plain(symbols::rule_moves(rule, is_single, voice)) }
        }
        RulesForm::Clauses(relation) => symbols::clause_moves(relation, game.shape() == Shape::Heaps, voice),
        RulesForm::Relation | RulesForm::Sides(_) => {
            game.relation().map_or(plain(Text::default()), |relation| symbols::clause_moves(&relation, false, voice))
        }
    };
    match player {
        Some(player) => Sentences { text: say!(voice, "rules-side", player = player, moves = told.text), ..told },
        None => told,
    }
}

fn octal_moves(digits: &[u8], voice: &Voice) -> Text {
    let mut kinds: Vec<(u8, Vec<u64>)> = Vec::new();
    for (take, &digit) in (0..).zip(digits).skip(1).filter(|(_, digit)| **digit != 0) {
        match kinds.iter_mut().find(|(known, _)| *known == digit) {
            Some((_, takes)) => takes.push(take),
            None => kinds.push((digit, vec![take])),
        }
    }
    let split = (digits[0] == 4).then(|| say!(voice, "octal-split"));
    // A list of takes is never cut short here, so each gets a clause of its own if they are many.
    let clauses = kinds.iter().flat_map(|(digit, takes)| takes.chunks(LISTED_TAKES).map(move |takes| (digit, takes)));
    let clauses: Vec<Text> = clauses
        .map(|(digit, takes)| say!(voice, "octal-take", digit = u64::from(*digit), amount = voice.taken(takes)))
        .chain(split)
        .collect();

    let adjacent = (digits.len() > 2).then(|| say!(voice, "octal-adjacent"));
    let gap = digits[1..].iter().any(|digit| digit & 4 != 0).then(|| say!(voice, "octal-gap"));
    let moves = say!(voice, "octal-moves", count = clauses.len() as u64, moves = Text::join(clauses, "; "));
    Text::join([moves].into_iter().chain(adjacent).chain(gap), " ")
}

//! The winner makes a row or a circle symmetric, and answers each move with its image.
//!
//! A move sees only a few cells. So the check keeps what each cell can hold, and tries every filling of those few.

use std::collections::BTreeSet;

use super::Found;
use crate::argument::collection::{Argument, Descent, Mirror, Reasoning, Symmetry};
use crate::error::Result;
use crate::game::collection::{Collection, Layout, Move, State, Umpire, Upshot, Values};
use crate::game::expr::{Reading, Word};
use crate::game::{Flow, Mover};

const MOST_FIRST_MOVES: usize = 4;

#[derive(Clone, Copy)]
struct Idea {
    symmetry: Symmetry,
    /// The sum of a place and its image, or else their distance.
    offset: i64,
    swap: Option<[i64; 2]>,
}

struct Check<'u, 'a> {
    umpire: &'u mut Umpire<'a>,
    idea: Idea,
    loser: Mover,
    size: i64,
    /// What each cell can hold when the loser is to move.
    contents: Vec<Vec<i64>>,
    /// The cells that are not the image of their image's entry. No move may pick them.
    is_odd: Vec<bool>,
    /// What moves pick, and what they leave.
    changes: BTreeSet<[Values; 2]>,
    is_close: bool,
    has_grown: bool,
}

/// The most picks of a move, and how far it looks beyond them.
pub fn reach(game: &Collection) -> (i64, i64) {
    (game.clauses.iter().map(|clause| clause.picks.len()).max().unwrap_or(0) as i64, game.radius() as i64)
}

fn moves_at(umpire: &mut Umpire<'_>, place: usize) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    let _never_breaks = umpire.moves_at(place, &mut |made| {
        moves.push(made);
        Flow::Continue(())
    })?;
    Ok(moves)
}

impl Idea {
    fn swapped(self, value: i64) -> i64 {
        match self.swap {
            Some([one, other]) if value == one || value == other => one + other - value,
            _ => value,
        }
    }
}

impl Check<'_, '_> {
    fn cell(&self, place: i64) -> Option<usize> {
        let is_round = self.umpire.game.layout == Layout::Circle;
        (is_round || (0..self.size).contains(&place)).then(|| place.rem_euclid(self.size) as usize)
    }

    fn image(&self, place: usize) -> usize {
        let (own, offset) = (place as i64, self.idea.offset);
        let image = match self.idea.symmetry {
            Symmetry::Reflection => self.cell(offset - own),
            Symmetry::Shift => self.cell(own + offset).or(self.cell(own - offset)),
        };
        image.unwrap_or(place)
    }

    fn put(&mut self, place: usize, value: i64) {
        let image = self.image(place);
        self.umpire.cells()[place] = value;
        self.umpire.cells()[image] = self.idea.swapped(value);
    }

    fn turn_to(&mut self, mover: Mover) {
        self.umpire.remember(&State { mover, ..State::new(Default::default()) });
    }

    /// Whether the image of `made` is a move once `made` is made, and makes the cells symmetric again.
    fn is_answered(&mut self, made: &Move, radius: i64) -> Result<bool> {
        let length = made.picks.len();
        let places: Vec<usize> = (0..length).map(|by| (made.place + by) % self.size as usize).collect();
        let mut images: Vec<usize> = places.iter().map(|&place| self.image(place)).collect();
        let mut result: Values = made.result.iter().map(|&value| self.idea.swapped(value)).collect();
        if self.idea.symmetry == Symmetry::Reflection {
            images.reverse();
            result.reverse();
        }
        let are_neighbours = (0..).zip(&images).all(|(by, &image)| self.cell(images[0] as i64 + by) == Some(image));
        if !are_neighbours || places.iter().any(|&place| self.is_odd[place] || images.contains(&place)) {
            return Ok(false);
        }
        places.iter().zip(&made.result).for_each(|(&place, &value)| self.umpire.cells()[place] = value);
        self.turn_to(self.loser.other());
        let reply = moves_at(self.umpire, images[0])?.into_iter().find(|own| own.result == result);
        places.iter().zip(&made.picks).for_each(|(&place, &value)| self.umpire.cells()[place] = value);
        let Some(reply) = reply else { return Ok(false) };
        let mut seen = (-radius..length as i64 + radius).filter_map(|by| self.cell(images[0] as i64 + by));
        let is_close = seen.any(|place| places.contains(&place) || self.is_odd[place]);
        self.is_close |= is_close;
        for (&place, &value) in places.iter().zip(&made.result).chain(images.iter().zip(&result)) {
            if !self.contents[place].contains(&value) {
                self.contents[place].push(value);
                self.has_grown = true;
            }
        }
        self.changes.extend([[made.picks.clone(), made.result.clone()], [reply.picks, reply.result]]);
        Ok(true)
    }

    /// Tries each filling of the cells that a move at `place` or its answer can see.
    fn holds_at(&mut self, place: usize, (length, radius): (i64, i64)) -> Result<bool> {
        let own = (-radius..length + radius).map(|by| place as i64 + by);
        let shifted = own.clone().map(|seen| seen - place as i64 + self.image(place) as i64);
        let seen =
            own.chain(shifted.filter(|_| self.idea.symmetry == Symmetry::Shift)).filter_map(|own| self.cell(own));
        let free: BTreeSet<usize> = seen.filter(|&own| !self.is_odd[own]).map(|own| own.min(self.image(own))).collect();
        let options: Vec<(usize, Vec<i64>)> = free.into_iter().map(|own| (own, self.contents[own].clone())).collect();
        for mut code in 0..options.iter().fold(1, |count: usize, (_, all)| count.saturating_mul(all.len())) {
            self.umpire.budget.spend(200)?;
            for (place, all) in &options {
                self.put(*place, all[code % all.len()]);
                code /= all.len();
            }
            self.turn_to(self.loser);
            for made in moves_at(self.umpire, place)? {
                self.umpire.budget.spend(500)?;
                if !self.is_answered(&made, radius)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Whether a stretch in the middle of each half is so even that it could be longer.
    fn is_stretchable(&self, width: i64) -> bool {
        let axis = if self.idea.symmetry == Symmetry::Reflection { self.idea.offset / 2 } else { self.size / 2 };
        let cells: Option<Vec<usize>> = (-width..=width).map(|by| self.cell(axis - self.size / 4 + by)).collect();
        let sorted = |place: usize| BTreeSet::from_iter(&self.contents[place]);
        let is_even = |all: &Vec<usize>| {
            let is_like_the_first =
                |own: usize| self.contents[own][0] == self.contents[all[0]][0] && sorted(own) == sorted(all[0]);
            all.iter().all(|&own| is_like_the_first(own) && !self.is_odd[own] && !all.contains(&self.image(own)))
        };
        cells.is_some_and(|all| is_even(&all))
    }
}

/// What gets less with each of the `changes`. Only a few values occur, so a sum cannot rise for ever.
fn descent(changes: &BTreeSet<[Values; 2]>, usual: i64) -> Option<Descent> {
    let falls = |weight: &dyn Fn(i64) -> i128| {
        let total = |values: &Values| values.iter().map(|&value| weight(value)).sum::<i128>();
        changes.iter().all(|[picks, result]| total(result) < total(picks))
    };
    let mut values = [usual].into_iter().chain(changes.iter().flat_map(|[picks, _]| picks.clone()));
    let fewer = values.find(|&value| falls(&|own| (own == value).into())).map(Descent::Fewer);
    let sum = |sign: i128, descent: Descent| falls(&|own| sign * i128::from(own.max(0))).then_some(descent);
    fewer.or(sum(1, Descent::SumFalls)).or(sum(-1, Descent::SumRises))
}

/// Whether the player who is not to move at `state` wins by `idea`.
fn check(umpire: &mut Umpire<'_>, state: &State, idea: Idea, usual: i64) -> Result<Option<Mirror>> {
    let (values, reach) = (state.entries.values(), reach(umpire.game));
    umpire.load(state);
    umpire.budget.spend(60 * values.len() as u64)?;
    let (contents, changes) = (values.iter().map(|&value| vec![value]).collect(), BTreeSet::new());
    let (loser, size) = (state.mover, values.len() as i64);
    let mut check =
        Check { umpire, idea, loser, size, contents, is_odd: Vec::new(), changes, is_close: false, has_grown: true };
    let is_odd =
        |place: usize| check.image(place) == place || values[check.image(place)] != idea.swapped(values[place]);
    check.is_odd = (0..values.len()).map(is_odd).collect();
    if check.is_odd.iter().filter(|&&is_odd| is_odd).count() as i64 > 2 * reach.0 {
        return Ok(None);
    }
    while std::mem::take(&mut check.has_grown) {
        // A wrong idea mostly fails in the middle.
        for place in (0..values.len()).map(|own| (own + (size / 2 - reach.0).max(0) as usize) % values.len()) {
            if !check.holds_at(place, reach)? {
                return Ok(None);
            }
        }
    }
    let (Idea { symmetry, swap, .. }, is_close) = (idea, check.is_close);
    let is_stretchable = check.is_stretchable(reach.0 + 2 * reach.1);
    let mirror = |descent: Descent| Mirror { symmetry, swap, replies: Vec::new(), is_close, descent, is_stretchable };
    Ok(descent(&check.changes, usual).map(mirror))
}

/// No swap, and those of two values that the players write.
fn swaps(umpire: &mut Umpire<'_>, start: &State) -> Result<Vec<Option<[i64; 2]>>> {
    let mut written = BTreeSet::new();
    for mover in [Mover::First, Mover::Second] {
        written
            .extend(umpire.allowed_moves(&State { mover, ..start.clone() })?.into_iter().flat_map(|made| made.result));
    }
    written.extend(start.entries.runs().iter().map(|run| run.value));
    let written: Vec<i64> = written.into_iter().take(4).collect();
    let pairs = (0..written.len()).rev().flat_map(|one| (0..one).rev().map(move |other| [other, one]));
    Ok([None].into_iter().chain(pairs.map(|pair| Some(pair.map(|index| written[index])))).collect())
}

/// In a circle of equal entries: an answer opposite each first move, after which the axis through both is a mirror.
fn by_replies(umpire: &mut Umpire<'_>, start: &State, swap: Option<[i64; 2]>) -> Result<Option<Mirror>> {
    let (size, usual) = (start.entries.size(), start.entries.runs()[0].value);
    umpire.load(start);
    let firsts = moves_at(umpire, 0)?;
    let mut all: Option<Mirror> = None;
    for made in firsts.iter().filter(|_| firsts.len() <= MOST_FIRST_MOVES) {
        let (state, length) = (umpire.after(start, made)?, made.picks.len());
        let idea = Idea { symmetry: Symmetry::Reflection, offset: length as i64 - 1, swap };
        let mut found = None;
        for reply in
            umpire.allowed_moves(&state)?.into_iter().filter(|own| 2 * own.place + own.picks.len() == size + length)
        {
            let next = umpire.after(&state, &reply)?;
            found = found.or(check(umpire, &next, idea, usual)?.map(|mirror| (mirror, reply)));
        }
        let Some((own, reply)) = found else { return Ok(None) };
        let all = all.get_or_insert(own.clone());
        if all.descent != own.descent {
            return Ok(None);
        }
        (all.is_close, all.is_stretchable) = (all.is_close || own.is_close, all.is_stretchable && own.is_stretchable);
        all.replies.push([made.clone(), reply]);
    }
    Ok(all)
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let (game, size) = (umpire.game, start.entries.size());
    let sight = game.sight_of_moves();
    let looks_afar = |reading: &Reading| matches!(reading, Reading::At(place) if game.anchored(place).is_none());
    let is_local = !(sight.has_sum || sight.has_value || sight.has_quantifier || game.readings.iter().any(looks_afar));
    let is_apt = game.layout != Layout::Bag && game.keeps_its_size() && game.last_move_wins() == Some(true);
    if !is_apt || !is_local || !sight.has_only(&[Word::Mover]) || game.radius() > 8 || !umpire.has_a_move(start)? {
        return Ok(None);
    }
    let (is_round, usual) = (game.layout == Layout::Circle, start.entries.runs()[0].value);
    let is_central = |made: &Move| if is_round { made.place == 0 } else { 2 * made.place + made.picks.len() == size };
    let openings = umpire.allowed_moves(start)?.into_iter().filter(is_central).take(12);
    let swaps = swaps(umpire, start)?;
    let argument = |winner: Mover, opening: Option<Move>, mirror: Mirror| {
        Ok(Some(Argument { upshot: Upshot::won_by(winner), opening, reasoning: Reasoning::Mirror(mirror) }))
    };
    for opening in [None].into_iter().chain(openings.map(Some)) {
        let state = opening.as_ref().map_or(Ok(start.clone()), |made| umpire.after(start, made))?;
        let (length, size) = (opening.as_ref().map_or(0, |made| made.picks.len() as i64), size as i64);
        let reflection = (Symmetry::Reflection, if is_round { length } else { size } - 1);
        let shift = (Symmetry::Shift, if is_round { size / 2 } else { (size + length.max(1)) / 2 });
        let axes = match is_round {
            true if opening.is_some() => vec![reflection],
            true if size % 2 == 0 => vec![shift],
            true => Vec::new(),
            false => vec![reflection, shift],
        };
        for (&(symmetry, offset), &swap) in axes.iter().flat_map(|axis| swaps.iter().map(move |swap| (axis, swap))) {
            if let Some(mirror) = check(umpire, &state, Idea { symmetry, offset, swap }, usual)? {
                return argument(state.mover.other(), opening, mirror);
            }
        }
    }
    for swap in swaps.into_iter().filter(|_| is_round && !sight.has_place && start.entries.runs().len() == 1) {
        if let Some(mirror) = by_replies(umpire, start, swap)? {
            return argument(Mover::Second, None, mirror);
        }
    }
    Ok(None)
}

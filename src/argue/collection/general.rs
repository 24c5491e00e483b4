//! One argument for all values of a letter.
//!
//! An argument that is checked for a large enough value holds for all that are larger by a multiple of some period, if
//! the further entries are of a kind that it treats alike. So it is checked for each value up to one period beyond.

use super::{Finder, counting, finite, mirror, pattern, stealing};
use crate::algebra::tidy::Sum;
use crate::argument::collection::{Argument, End, Reasoning};
use crate::error::Result;
use crate::game::collection::{Collection, Piece, Start, State, Umpire, Upshot};
use crate::game::expr::{Condition, Term, Word};
use crate::limits::Budget;
use crate::prove::Proved;
use crate::search::collection::Search;

const MOST_EXCEPTIONS: usize = 3;
const MOST_CHECKED: i64 = 400;

#[derive(Clone, Debug)]
pub struct General {
    /// The values that each argument is for. It is told without its numbers.
    pub cases: Vec<(Condition, Argument)>,
    /// Small values with an argument of their own.
    pub exceptions: Vec<(i64, Argument)>,
    /// All values before `end`, and how each ends. The last `period` of them repeat.
    pub checked: Vec<(i64, Upshot)>,
    pub end: i64,
    pub period: i64,
}

/// Whether `term` is a whole multiple of the letter and a number, and grows with it if it `must_grow`.
fn is_linear(term: &Term, must_grow: bool) -> bool {
    match Sum::of(term).parts[..] {
        [] => !must_grow,
        [(Term::Variable(0), factor)] => factor > 0,
        _ => false,
    }
}

/// Whether the letter only says how often some numbers occur.
fn only_repeats(start: &Start) -> bool {
    start.pieces.iter().all(|piece| match piece {
        Piece::One(value) => value.constant().is_some(),
        Piece::Repeat { count, value } => value.constant().is_some() && is_linear(count, false),
        Piece::Range { low, high, .. } => low.constant().and(high.constant()).is_some(),
    })
}

/// Whether `argument`, which is checked for a large value, holds for all that are larger by the period of its kind.
fn goes_on(game: &Collection, start: &Start, argument: &Argument, budget: &mut Budget) -> Result<bool> {
    Ok(match (&argument.reasoning, &start.pieces[..]) {
        (Reasoning::Mirror(mirror), [Piece::Repeat { .. }]) => {
            mirror.is_stretchable && only_repeats(start) && !game.sight_of_moves().is_global()
        }
        (Reasoning::Pattern(_), _) => only_repeats(start),
        (&Reasoning::Stealing(number), [Piece::Range { low, high, .. }]) => {
            low.constant() == Some(number)
                && is_linear(high, true)
                && stealing::holds_for_all_above(game, number, budget)?
        }
        (Reasoning::Counting(counting), pieces) => {
            let is_even = |piece: &Piece| match piece {
                Piece::One(value) => is_linear(value, false),
                Piece::Repeat { count, value } => value.constant().is_some() && is_linear(count, false),
                Piece::Range { low, high, step } => low.constant().is_some() && is_linear(high, false) && *step == 1,
            };
            let is_a_bound = |test: &Condition| {
                crate::game::collection::demands(test).iter().all(|part| {
                    let is_plain = |(left, _, right): (&Term, _, &Term)| {
                        matches!((left, right), (Term::Variable(_), Term::Number(..=12)))
                    };
                    !game.sight_of(&[part], &[]).has_size || part.sides().is_some_and(is_plain)
                })
            };
            let mut conditions =
                game.ending_conditions().into_iter().chain(game.clauses.iter().map(|own| &own.condition));
            let is_periodic = match (&counting.end, &counting.quantity) {
                (End::BySize, None) => !game.has_score(),
                (End::BySize, Some(own)) => {
                    !game.has_score() && (own.modulus.is_some() || counting::modulus(game).is_some())
                }
                (End::AllAlike(_), _) => game.last_move_wins().is_some(),
                (End::Unique { .. } | End::Closure { .. } | End::Sorted { .. }, _) => false,
            };
            // With few values, the check has listed them, so the start must bring no others.
            let has_its_values = only_repeats(start)
                || pieces.iter().any(|piece| matches!(piece, Piece::Range { high, .. } if is_linear(high, true)))
                || counting.end != End::BySize;
            is_periodic
                && has_its_values
                && counting.schedule.step.abs() == 1
                && counting.schedule.moves > 12
                && pieces.iter().all(is_even)
                && conditions.all(is_a_bound)
                && !game.reads(Word::Turn)
        }
        _ => false,
    })
}

/// `argument` without what depends on the value.
fn outline(argument: &Argument) -> String {
    let change = |made: &crate::game::collection::Move| format!("{:?}", (&made.picks, &made.result));
    let own = match &argument.reasoning {
        Reasoning::Counting(counting) => {
            let quantity = counting.quantity.as_ref().map(|own| (own.counted, own.points, own.modulus));
            return format!("{:?}", (&counting.end, quantity));
        }
        Reasoning::Mirror(mirror) => {
            format!(
                "{:?}",
                (mirror.symmetry, mirror.swap, mirror.replies.iter().flatten().map(change).collect::<Vec<_>>())
            )
        }
        other => format!("{other:?}"),
    };
    format!("{:?} {own}", (argument.upshot, argument.opening.as_ref().map(change)))
}

fn by_kind(
    search: &mut Search<'_>,
    start: &Start,
    among: &Condition,
    find: Finder,
    from: i64,
    period: i64,
) -> Result<Option<General>> {
    let game = search.umpire.game;
    let state = |value: i64| start.at(game.layout, value).map(State::new);
    let values = |range: std::ops::Range<i64>| range.filter(|&value| among.holds(&[value]) == Ok(true));
    let mut late: Vec<(i64, Argument)> = Vec::new();
    for value in values(from..from + period) {
        let found = state(value).map_or(Ok(None), |state| find(&mut search.umpire, &state))?;
        let Some(argument) = found else { return Ok(None) };
        if !goes_on(game, start, &argument, &mut search.umpire.budget)? {
            return Ok(None);
        }
        late.push((value, argument));
    }
    let (mut checked, mut exceptions) = (Vec::new(), Vec::new());
    for value in values(0..from) {
        let Some(state) = state(value) else { return Ok(None) };
        let model = late.iter().find(|(own, _)| (own - value) % period == 0).map(|(_, own)| own);
        // What is counted for many entries holds for few, as long as the game is not past its end.
        let is_counted = matches!(model.map(|own| &own.reasoning), Some(Reasoning::Counting(own)) if own.end != End::BySize || state.entries.size() as i64 >= own.schedule.size);
        match find(&mut search.umpire, &state)? {
            Some(own) if is_counted || Some(outline(&own)) == model.map(outline) => checked.push((value, own.upshot)),
            _ if is_counted => checked.push((value, search.upshot(&state)?)),
            _ => {
                let Some(argument) = finite::find(search, &state)? else { return Ok(None) };
                checked.push((value, argument.upshot));
                exceptions.push((value, argument));
            }
        }
    }
    checked.extend(late.iter().map(|(value, argument)| (*value, argument.upshot)));
    let mut groups = indexmap::IndexMap::<String, (Vec<i64>, Argument)>::new();
    for (value, argument) in late {
        groups.entry(outline(&argument)).or_insert((Vec::new(), argument)).0.push(value);
    }
    let is_one = groups.len() == 1;
    let case = |(values, argument): (Vec<i64>, Argument)| {
        let is_by_parity = values.iter().all(|value| (value - values[0]) % 2 == 0) && values.len() as i64 * 2 == period;
        let rests = values.iter().map(|value| (Term::Variable(0) % period).equals(value % period));
        let among = if is_by_parity { (Term::Variable(0) % 2).equals(values[0] % 2) } else { Condition::any(rests) };
        (if is_one { Condition::always() } else { among }, argument)
    };
    let cases: Vec<_> = groups.into_values().map(case).collect();
    let is_short = exceptions.len() <= MOST_EXCEPTIONS && (1..=2).contains(&cases.len());
    Ok(is_short.then_some(General { cases, exceptions, checked, end: from + period, period }))
}

/// For all values that meet `among`. Its upper bound, if any, has been left out.
pub fn find(game: &Collection, start: &Start, among: &Condition, budget: Budget) -> Option<General> {
    let mut search = Search::new(game, budget);
    let (settled, own_period) = Proved::recurrence(std::slice::from_ref(among), &mut search.umpire.budget)?;
    let (length, radius) = mirror::reach(game);
    let has_few = |start: &Start| {
        let values = start.at(game.layout, settled + 20).map(|entries| entries.runs().len());
        values.is_some_and(|count| count <= super::schedule::FEW_VALUES)
    };
    let modulus = num_integer::lcm(counting::modulus(game).unwrap_or(1), if has_few(start) { 60 } else { 1 });
    let kinds: [(Finder, i64, i64); 4] = [
        (counting::find, 30, 4 * if game.last_move_wins().is_some() { 1 } else { modulus }),
        (mirror::find, 12 * (length + 2 * radius) + 4, 2),
        (stealing::find, 4, 1),
        (pattern::find, 10, 2),
    ];
    kinds.into_iter().find_map(|(find, from, period)| {
        let (from, period) = (from.max(settled + 4), num_integer::lcm(period, own_period));
        let umpire = Umpire::new(game, Budget::new(search.umpire.budget.limits));
        search.umpire = umpire;
        (from + period <= MOST_CHECKED).then(|| by_kind(&mut search, start, among, find, from, period).ok()?)?
    })
}

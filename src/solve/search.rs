//! Depth-first search for the games that no theorem decides. Its stack is a vector, so a game
//! may be any number of moves deep.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::value::Mex;
use crate::error::{Error, Result};
use crate::game::{Flow, Game, Position, Shape, join};
use crate::limits::Budget;

const UNKNOWN: u32 = u32::MAX;
/// On the line of play that is being searched.
const OPEN: u32 = u32::MAX - 1;

/// A position of many heaps counts as several against the limit, one for each this many.
const NUMBERS_PER_POSITION: usize = 12;

#[derive(Debug)]
pub struct Search {
    game: Game,
    positions: IndexSet<Box<[u64]>, FxBuildHasher>,
    /// The rank of each position; in misère play 0 for a loss and 1 for a win.
    values: Vec<u32>,
    size: usize,
    mex: Mex,
    key: Vec<u64>,
}

/// A position on the line of play. Its options lie in a shared vector from `first_option` on.
struct Frame {
    id: usize,
    first_option: usize,
    next_option: usize,
}

impl Search {
    pub fn new(game: &Game) -> Self {
        let positions = IndexSet::default();
        Self { game: game.clone(), positions, values: Vec::new(), size: 0, mex: Mex::default(), key: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        100 * self.size
    }

    /// The rank; in misère play 0 for a loss and 1 for a win.
    pub fn value(&mut self, heaps: &[u64], budget: &mut Budget) -> Result<u32> {
        let id = self.id(heaps, budget)?;
        if self.values[id] == UNKNOWN
            && let Err(error) = self.explore(id, budget)
        {
            self.values.iter_mut().filter(|value| **value == OPEN).for_each(|value| *value = UNKNOWN);
            return Err(match error.is_past_limit() && self.may_not_end() {
                true => error.hint(
                    "play may never end: bound it with `if`; else use smaller numbers, or raise --max-positions and --max-steps",
                ),
                false => error,
            });
        }
        Ok(self.values[id])
    }

    /// Only `moves:` can circle or grow. There every option is searched, to find that out.
    fn may_not_end(&self) -> bool {
        matches!(self.game.shape(), Shape::Tuple(_))
    }

    fn id(&mut self, heaps: &[u64], budget: &mut Budget) -> Result<usize> {
        budget.spend(35 + 14 * heaps.len() as u64)?;
        let shape = self.game.shape();
        self.key.clear();
        self.key.extend(heaps.iter().filter(|&&heap| heap > 0 || shape != Shape::Heaps));
        if !self.may_not_end() {
            self.key.sort_unstable();
        }
        if let Some(id) = self.positions.get_index_of(self.key.as_slice()) {
            return Ok(id);
        }
        let limit = budget.limits.positions;
        if self.size >= limit {
            return Err(Error::past_limit(format!("the search is past the limit of {limit} positions"))
                .hint("use fewer or smaller heaps, or raise the limit with --max-positions"));
        }
        budget.spend(200)?;
        self.size += 1 + self.key.len() / NUMBERS_PER_POSITION;
        self.values.push(UNKNOWN);
        Ok(self.positions.insert_full(self.key.as_slice().into()).0)
    }

    fn explore(&mut self, root: usize, budget: &mut Budget) -> Result<()> {
        let game = self.game.clone();
        let stops_at_a_win = game.misere && !self.may_not_end();
        let mut options: Vec<u32> = Vec::new();
        let mut line: Vec<Frame> = Vec::new();
        let mut entering = Some(root);
        loop {
            if let Some(id) = entering.take() {
                self.values[id] = OPEN;
                line.push(Frame { id, first_option: options.len(), next_option: options.len() });
                let position = Position::of(&self.positions[id]);
                let _stopped_early = game.moves_with_repeats(&position, budget, &mut |next, budget| {
                    let option = self.id(&next.to.heaps, budget)?;
                    options.push(option as u32);
                    Ok(if stops_at_a_win && self.values[option] == 0 { Flow::Break(()) } else { Flow::Continue(()) })
                })?;
                // A known loss among the options settles the position without the others.
                if let (true, Some(frame), Some(&last)) = (stops_at_a_win, line.last_mut(), options.last())
                    && options.len() > frame.first_option
                    && self.values[last as usize] == 0
                {
                    frame.next_option = options.len() - 1;
                }
            }
            let Some(frame) = line.last_mut() else { return Ok(()) };
            match options.get(frame.next_option).map(|&option| (option as usize, self.values[option as usize])) {
                Some((option, UNKNOWN)) => entering = Some(option),
                Some((option, OPEN)) => return Err(self.circle(&line, option)),
                Some((_, 0)) if stops_at_a_win => frame.next_option = options.len(),
                Some(_) => frame.next_option += 1,
                None => {
                    self.values[frame.id] = self.combine(&options[frame.first_option..]);
                    options.truncate(frame.first_option);
                    line.pop();
                }
            }
        }
    }

    fn combine(&mut self, options: &[u32]) -> u32 {
        let mut values = options.iter().map(|&option| self.values[option as usize]);
        if self.game.misere {
            return u32::from(options.is_empty() || values.any(|value| value == 0));
        }
        self.mex.begin(options.len());
        values.for_each(|rank| self.mex.mark(rank));
        self.mex.least_unmarked()
    }

    fn circle(&self, line: &[Frame], repeated: usize) -> Error {
        const SHOWN: usize = 8;
        let ids: Vec<usize> = line.iter().map(|frame| frame.id).skip_while(|&id| id != repeated).collect();
        let name = |id: &usize| Position::of(&self.positions[*id]).to_string();
        let gap = (ids.len() > SHOWN).then(|| format!("… {} more", ids.len() - SHOWN));
        let circle = join(ids.iter().take(SHOWN).map(name).chain(gap).chain([name(&repeated)]), " → ");
        Error::new(format!("play can go round in a circle: {circle}"))
            .hint("add an `if` that forbids one of these moves, so that every game ends")
    }
}

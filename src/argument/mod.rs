//! Why one start is won, as a value. `argue` finds and checks it, and `words` tells it.
//!
//! Its conditions read the numbers of a position, in their order. The player who wins is the winner, and a round
//! is a move of the loser together with the winner's reply.

pub mod collection;
mod cost;
pub mod grounds;
mod invariant;
mod march;
mod rounds;
mod tables;
mod zones;

pub use invariant::{Answer, Ceiling, Edge, Finish, Level, Pairing, Remainders, Room, Shares};
pub use march::{March, Stride};
pub use rounds::{Amounts, Branch, Case, Inference, Kept, Law, Measure, Reply, Rounds};
pub use tables::{GoodTakes, MOST_CASES, Outcomes, Repetition, Replies, ReplyRow, Sieve, SieveRow};
pub use zones::{Zone, Zones};

use crate::game::compiled::Linear;
use crate::game::expr::Variable;
use crate::game::{Game, Position, Shape};

/// The numbers of a position, and after them what the game remembers.
pub type State = Vec<i64>;

/// What a move adds to each number.
pub type Step = Vec<i64>;

crate::named::named_enum! {
    /// The values of the field `argument`.
    pub enum Kind as "kind-of-argument" {
        Invariant = "invariant",
        Counting = "counting",
        Reduction = "reduction",
        Sum = "sum",
        Stealing = "stealing",
        Classification = "classification",
        Period = "period",
        Finite = "finite",
        Citation = "citation",
    }
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// Whether the player who moves from the start wins.
    pub mover_wins: bool,
    /// Where that player's first move leads, if the argument depends on it.
    pub opening: Option<Position>,
    pub reasoning: Reasoning,
}

#[derive(Clone, Debug)]
pub enum Reasoning {
    March(March),
    Rounds(Rounds),
    Remainders(Remainders),
    Shares(Shares),
    Level(Level),
    Pairing(Pairing),
    Counting(Counting),
    /// The stretches of a game in which nobody ever has a choice.
    Forced(Vec<Stretch>),
    Exponents(Box<Exponents>),
    Copying(Copying),
    Ranks(Ranks),
    Stealing(Stealing),
    /// A first move from which the opponent can only reach what could have been reached at once.
    Waiting(State),
    /// The winner always takes the greatest power of 2 that divides the heap.
    LowestPower,
    Replies(Replies),
    Sieve(Sieve),
    Zones(Zones),
    Outcomes(Outcomes),
    GoodTakes(GoodTakes),
}

/// Why every play has the same number of moves, or at least one of the same parity.
#[derive(Clone, Debug)]
pub enum Counting {
    /// Each move lowers `quantity` by `step`, or without one by an odd number. A move is possible while it exceeds `end`.
    Quantity { quantity: Linear, step: Option<i64>, end: i64 },
    /// A move takes its own fixed amount from one of the numbers, which has room for so many moves.
    Separate { amounts: Vec<i64>, counts: Vec<i64> },
    /// Each move makes `parts` heaps of one, until all have the size 1. Every size is 1 more than a multiple of `parts` - 1.
    Splits { parts: u64 },
}

/// Positions that play runs through, `times` times, each time `shift` further.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub positions: Vec<State>,
    pub shift: Step,
    pub times: i64,
}

/// The game on one number is `game` on the exponents of these primes.
#[derive(Clone, Debug)]
pub struct Exponents {
    pub primes: Vec<u64>,
    /// The factor that no move touches.
    pub rest: u64,
    /// The moves on the exponents. Without a list, any one of them is lowered by any amount.
    pub steps: Option<Vec<Step>>,
    pub game: Game,
    pub start: Position,
    pub argument: Argument,
}

/// The parts that the loser faces are pairs of equal ones, and some that allow no move.
#[derive(Clone, Debug)]
pub struct Copying {
    /// The places of each pair.
    pub pairs: Vec<[usize; 2]>,
    pub idle: Vec<usize>,
}

/// The parts are separate games, and the winner keeps the nim-sum of their ranks 0.
#[derive(Clone, Debug)]
pub struct Ranks {
    /// One for each number, or one for all. In Nim there is none, since a rank is the size.
    pub tables: Vec<RankTable>,
    /// The places of equal parts, whose ranks are not needed.
    pub cancelled: Vec<[usize; 2]>,
    /// The other parts, each with its place, size and rank: at the start, and as the loser first faces them.
    pub at_start: Vec<Ranked>,
    pub balanced: Vec<Ranked>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub place: usize,
    pub size: u64,
    pub rank: u64,
}

#[derive(Clone, Debug)]
pub struct RankTable {
    pub least: u64,
    /// From `least` on.
    pub ranks: Vec<u64>,
    pub repetition: Option<Repetition>,
    /// A small size, and the parts that each move from it leaves.
    pub example: Option<(u64, Vec<Vec<u64>>)>,
}

/// Each `number` is won: by one of its `options` if that is lost, and else by the move to `waiting`.
///
/// The forms read k, which is at least `least`.
#[derive(Clone, Debug)]
pub struct Stealing {
    pub number: Linear,
    pub least: i64,
    pub waiting: Linear,
    /// Where the moves from `waiting` lead: to these `options` of the number itself, or to `smaller` numbers of its kind.
    pub options: Vec<Linear>,
    pub smaller: Vec<Linear>,
    /// The first numbers of the kind, each with a move that ends the game.
    pub first_cases: Vec<(i64, i64)>,
}

impl Argument {
    pub fn kind(&self) -> Kind {
        let table = |repetition: Option<Repetition>| if repetition.is_some() { Kind::Period } else { Kind::Finite };
        match &self.reasoning {
            Reasoning::March(_)
            | Reasoning::Rounds(_)
            | Reasoning::Remainders(_)
            | Reasoning::Shares(_)
            | Reasoning::Level(_)
            | Reasoning::Pairing(_)
            | Reasoning::LowestPower => Kind::Invariant,
            Reasoning::Counting(_) | Reasoning::Forced(_) => Kind::Counting,
            Reasoning::Exponents(_) => Kind::Reduction,
            Reasoning::Copying(_) | Reasoning::Ranks(_) => Kind::Sum,
            Reasoning::Stealing(_) | Reasoning::Waiting(_) => Kind::Stealing,
            Reasoning::Replies(_) | Reasoning::Sieve(_) | Reasoning::Zones(_) => Kind::Finite,
            Reasoning::Outcomes(outcomes) => table(outcomes.repetition),
            Reasoning::GoodTakes(takes) => table(takes.repetition),
        }
    }

    /// The position that the loser faces first, where the argument has a strategy.
    pub fn foothold<'a>(&'a self, start: &'a Position) -> &'a Position {
        self.opening.as_ref().unwrap_or(start)
    }
}

impl Counting {
    /// The number of moves from `start`, or one of the same parity.
    pub fn moves(&self, start: &[u64]) -> i128 {
        match self {
            Self::Quantity { quantity, step, end } => {
                let excess = quantity.at(&numbers(start)) - i128::from(*end);
                let step = i128::from(step.unwrap_or(1));
                (excess + step - 1) / step
            }
            Self::Separate { counts, .. } => counts.iter().map(|&count| i128::from(count)).sum(),
            Self::Splits { parts } => start.iter().map(|&heap| i128::from(heap.saturating_sub(1) / (parts - 1))).sum(),
        }
    }
}

impl Ranks {
    /// The divisor of each table, if all ranks are remainders.
    pub fn moduli(&self) -> Option<Vec<u64>> {
        self.tables.iter().map(RankTable::modulus).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }
}

impl Stretch {
    pub fn moves(&self) -> i64 {
        self.positions.len() as i64 * self.times
    }
}

impl Exponents {
    pub fn number(&self, exponents: &[u64]) -> Option<u64> {
        let mut powers = self.primes.iter().zip(exponents);
        powers.try_fold(self.rest, |number, (prime, &power)| number.checked_mul(prime.checked_pow(power as u32)?))
    }
}

impl RankTable {
    /// The divisor, if each rank is the remainder of the size and a move takes less than that divisor.
    pub fn modulus(&self) -> Option<u64> {
        let Repetition { from, period, reach } = self.repetition?;
        let are_remainders = (0..).zip(&self.ranks).all(|(size, &rank)| rank == size % period);
        (self.least == 0 && from == 0 && reach + 1 == period && are_remainders).then_some(period)
    }

    /// The size in the table that has the rank of `size`, if the table tells.
    pub fn alike(&self, size: u64) -> Option<u64> {
        match self.repetition {
            _ if size.checked_sub(self.least)? < self.ranks.len() as u64 => Some(size),
            repetition => repetition.map(|repetition| repetition.first_like(size)),
        }
    }

    pub fn rank(&self, size: u64) -> Option<u64> {
        self.ranks.get((self.alike(size)? - self.least) as usize).copied()
    }
}

pub fn numbers(heaps: &[u64]) -> State {
    heaps.iter().map(|&heap| heap as i64).collect()
}

pub fn heaps(numbers: &[i64]) -> Vec<u64> {
    numbers.iter().map(|&number| number as u64).collect()
}

pub fn step(from: &[i64], to: &[i64]) -> Step {
    to.iter().zip(from).map(|(new, old)| new - old).collect()
}

/// The letters for the numbers of `start`. Several heaps are a, b, c and so on.
pub fn letters(game: &Game, start: &Position) -> Vec<Variable> {
    let is_several = matches!(game.shape(), Shape::Heaps | Shape::Strip) && start.heaps.len() > 1;
    match is_several {
        true => ('a'..='h').take(start.heaps.len()).map(|letter| Variable::number(&letter.to_string())).collect(),
        false => game.names().into_iter().map(Variable::number).collect(),
    }
}

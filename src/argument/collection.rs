//! Why a start of a bag, a row or a circle is won, as a value.

use super::Kind;
use crate::game::collection::{Entries, Move, Upshot};
use crate::game::expr::{Condition, Term};

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub upshot: Upshot,
    /// The first player's first move, if the argument depends on it.
    pub opening: Option<Move>,
    pub reasoning: Reasoning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reasoning {
    Counting(Counting),
    Partners(Partners),
    Survivors(Survivors),
    Cards(Cards),
    /// The first player takes all cards at odd places, or all at even ones. These are their sums.
    Places([i64; 2]),
    Mirror(Mirror),
    Digits(Digits),
    Pattern(Pattern),
    /// Each move removes this number, and one move removes nothing else.
    Stealing(i64),
    Sum(Sum),
    /// All that can happen after the opening. Without rows, the game is over by then.
    Replies(Vec<ReplyRow>),
    /// What the player to move can gain on the other, the smallest positions first.
    Leads(Vec<LeadRow>),
}

/// A game whose length is known, because each move changes the number of entries alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub moves: i64,
    /// What a move adds to the number of entries.
    pub step: i64,
    /// At the end.
    pub size: i64,
    /// Whether no move is left then.
    pub is_stuck: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counting {
    pub schedule: Schedule,
    pub end: End,
    pub quantity: Option<Quantity>,
    /// The ending that decides, where it is always the same.
    pub deciding: Option<usize>,
}

/// Why play stops where it does.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// A move is possible as long as there are enough entries.
    BySize,
    /// The sum stays, and each entry but this one allows a move.
    AllAlike(i64),
    /// The sum stays, only the `values` occur, and none more than `most` times at the end. That leaves one position.
    Unique { values: Vec<i64>, most: usize, last: Entries },
    /// Moves only add numbers that are missing. The `chain` of them leads to the least of `last`.
    Closure { chain: Vec<i64>, last: Entries },
    /// Each move puts one pair of entries in order, which `rises` or falls.
    Sorted { rises: bool },
}

/// Something that each move changes alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// It counts the entries of this value, or else it is the sum of all.
    pub counted: Option<i64>,
    /// The factor with which both players' points go into it.
    pub points: i64,
    /// Without one, it is known exactly.
    pub modulus: Option<i64>,
    pub step: i64,
    pub first: i64,
    pub last: i64,
    /// What each clause adds to it. If only a few values occur, all `instances` of moves are listed instead.
    pub changes: Vec<Term>,
    pub instances: Vec<Move>,
}

/// The winner answers each move with the partners of its picks.
#[derive(Clone, Debug, PartialEq)]
pub struct Partners {
    pub pairs: Vec<[i64; 2]>,
    /// The loser never gets to pick these.
    pub singles: Vec<i64>,
    /// All that the winner may come to pick.
    pub answers: Vec<i64>,
}

/// The winner sees to it which entries are left at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Survivors {
    pub schedule: Schedule,
    pub plan: Plan,
    pub deciding: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Pairs(Vec<[i64; 2]>),
    /// The winner has `turns` moves to remove the `count` entries that have the remainder `rest`, or else all others.
    Purge {
        modulus: i64,
        rest: i64,
        spares_them: bool,
        count: usize,
        turns: i64,
    },
}

/// All entries are taken, and each player gets one of each pair with equal remainders.
#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    pub modulus: i64,
    /// Each remainder that occurs after the opening, and how often.
    pub counts: Vec<(i64, usize)>,
    /// It goes to the loser.
    pub single: Option<i64>,
    /// The remainders of one entry from each pair, and of what each player ends with.
    pub shared: i64,
    pub held: [i64; 2],
}

crate::named::named_enum! {
    pub enum Symmetry {
        Reflection = "reflection",
        /// From one half of a row to the other, or half-way round a circle.
        Shift = "shift",
    }
}

/// Why play comes to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Descent {
    Fewer(i64),
    Size,
    SumFalls,
    SumRises,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mirror {
    pub symmetry: Symmetry,
    /// The two entries that change places in an answer.
    pub swap: Option<[i64; 2]>,
    /// In a circle: each first move, and the answer opposite it that makes the position symmetric.
    pub replies: Vec<[Move; 2]>,
    /// Whether an answer can have the move before it, or a cell without an image, in sight.
    pub is_close: bool,
    pub descent: Descent,
    /// Whether the same holds with any even number of further cells.
    pub is_stretchable: bool,
}

/// A row is filled, and a remainder decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Digits {
    pub modulus: i64,
    pub is_by_value: bool,
    pub is_ordered: bool,
    pub way: Completion,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Completion {
    /// The winner writes the last number, and can choose among at least `choices` remainders. Only so many are `bad`.
    LastWord {
        choices: usize,
        bad: usize,
    },
    Pairs(DigitPairs),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DigitPairs {
    /// The two numbers of a pair add up to this, or else are equal.
    pub total: Option<i64>,
    /// For each weight, how many pairs begin with it.
    pub weights: Vec<(i64, usize)>,
    /// The remainder of all but the pairs and the loser's last number, and that with the pairs.
    pub before: i64,
    pub after: i64,
    /// What the loser can make of it, if one cell is left over.
    pub finals: Vec<i64>,
}

/// The winner always leaves a crowd of like entries, and perhaps one more.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub form: Form,
    pub rounds: Vec<Round>,
    pub descent: Descent,
}

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Any,
    Exactly(i64),
    Remainder { modulus: i64, rest: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub crowd: Class,
    pub crowd_size: Class,
    pub single: Option<Class>,
}

/// Its terms read [`Round::SINGLE`], and numbers of the crowd or choices from [`Round::FIRST_FREE`] on.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub made: Sketch,
    /// Where the answer depends on more than the move.
    pub when: Condition,
    pub reply: Sketch,
    /// The entry outside the crowd afterwards.
    pub single: Option<Term>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub clause: usize,
    pub picks: Vec<Term>,
    pub result: Vec<Term>,
    pub guard: Condition,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    /// Whether parts of one length are all alike.
    pub is_by_length: bool,
    /// The start's parts come first.
    pub kinds: Vec<PartKind>,
    /// Whether all kinds occur an even number of times. They then have no ranks.
    pub cancels: bool,
    /// Without one, only the search has shown that play ends.
    pub descent: Option<Descent>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PartKind {
    pub example: Vec<i64>,
    /// The first entries of the parts of this kind.
    pub firsts: Vec<i64>,
    /// The kinds that each move leaves, and the rank, as far as they are needed.
    pub options: Vec<Vec<usize>>,
    pub rank: Option<u32>,
}

/// What the winner has left, what the loser makes of it, and what the winner leaves then, unless the game is over.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplyRow {
    pub left: Entries,
    pub reached: Entries,
    pub answered: Option<Entries>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeadRow {
    pub entries: Entries,
    /// What each move gains, and the opponent's lead after it.
    pub options: Vec<[i64; 2]>,
    pub lead: i64,
}

/// Another game with the same course.
#[derive(Clone, Debug, PartialEq)]
pub struct Reduction {
    pub notation: String,
    pub start: String,
    pub invariant: Option<String>,
    pub onto: Onto,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Onto {
    /// How many entries are of each class.
    Counts(Vec<Class>),
    /// The entries themselves, whose number never changes.
    Tuple,
    /// One heap for each entry.
    Heaps,
}

impl Round {
    pub const SINGLE: usize = 0;
    pub const CROWD_SIZE: usize = 1;
    pub const FIRST_FREE: usize = 2;
}

impl Class {
    pub fn of(self, term: Term) -> Condition {
        match self {
            Self::Any => Condition::always(),
            Self::Exactly(value) => term.equals(value),
            Self::Remainder { modulus, rest } => (term % modulus).equals(rest),
        }
    }

    pub fn has(self, value: i64) -> bool {
        match self {
            Self::Any => true,
            Self::Exactly(own) => own == value,
            Self::Remainder { modulus, rest } => value % modulus == rest,
        }
    }
}

/// Whether the first and the second numbers of `pairs` each go in equal steps, so that "…" can stand for most.
pub fn are_regular(pairs: &[[i64; 2]]) -> bool {
    pairs.windows(3).all(|three| (0..2).all(|side| three[1][side] - three[0][side] == three[2][side] - three[1][side]))
}

impl Argument {
    pub fn kind(&self) -> Kind {
        match self.reasoning {
            Reasoning::Counting(_) => Kind::Counting,
            Reasoning::Stealing(_) => Kind::Stealing,
            Reasoning::Sum(_) => Kind::Sum,
            Reasoning::Replies(_) | Reasoning::Leads(_) => Kind::Finite,
            _ => Kind::Invariant,
        }
    }

    /// About how many lines it takes a reader.
    pub fn cost(&self) -> usize {
        let listed = |pairs: &[[i64; 2]]| if are_regular(pairs) { 0 } else { pairs.len() / 4 };
        match &self.reasoning {
            Reasoning::Counting(_) => 3,
            Reasoning::Mirror(mirror) => 4 + mirror.replies.len(),
            Reasoning::Partners(partners) => 4 + listed(&partners.pairs) + partners.singles.len().min(3),
            Reasoning::Survivors(Survivors { plan: Plan::Pairs(pairs), .. }) => 4 + listed(pairs),
            Reasoning::Survivors(_) | Reasoning::Places(_) | Reasoning::Stealing(_) | Reasoning::Digits(_) => 5,
            Reasoning::Cards(_) => 6,
            Reasoning::Pattern(pattern) => 4 + pattern.rounds.len(),
            Reasoning::Sum(sum) if sum.cancels => 4,
            Reasoning::Sum(sum) => 9 + sum.kinds.len(),
            Reasoning::Replies(rows) => 1 + 3 * rows.len().min(1) + 2 * rows.len(),
            Reasoning::Leads(rows) => 5 + rows.len(),
        }
    }
}

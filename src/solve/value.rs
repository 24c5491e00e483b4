//! The two things that a position is worth.

use std::fmt;
use std::iter::Sum;
use std::ops::BitXor;

crate::named::named_enum! {
    /// How a position ends for the player to move, if nobody makes a mistake.
    pub enum Outcome as "outcome" {
        /// Every move lets the opponent win.
        Loss = "loss",
        /// The player to move can force a win.
        Win = "win",
    }
}

impl Outcome {
    pub(crate) fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// A Grundy rank: the size of the Nim heap that plays like the position. Ranks add by xor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u64);

impl Rank {
    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.0 != 0)
    }
}

impl BitXor for Rank {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sum for Rank {
    fn sum<I: Iterator<Item = Self>>(ranks: I) -> Self {
        ranks.fold(Self(0), Self::bitxor)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

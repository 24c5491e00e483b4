//! What the form's lists offer for the rules of a game.

use super::sheet::{Choice, choice};
use crate::explain::Story;

choice! {
    Setup in "setup" {
        Heap = "heap",
        Heaps = "heaps",
        Board = "board",
        Total = "total",
        Piece = "piece",
        Chocolate = "chocolate",
        Row = "row",
 Numbers = "numbers",
 Piles = "piles",
 Cards = "cards",
 Coins = "coins",
 Cells = "cells",
    }
}

choice! {
    /// Whether a heap may be emptied.
    Emptying in "emptying" {
        Allowed = "allowed",
        Forbidden = "forbidden",
    }
}

choice! {
    Overshoot in "overshoot" {
        No = "no",
        Yes = "yes",
    }
}

choice! {
    /// Whether a piece moves to the lower left corner, or to the upper right.
    Heading in "heading" {
        Near = "near",
        Far = "far",
    }
}

choice! {
    /// `Change` is the plainest move of each setup, so that a move outlasts a change of the setup.
    Action in "action" {
        Change = "change",
        First = "first",
        Second = "second",
        All = "all",
        Transfer = "transfer",
        PassOn = "pass_on",
        Trade = "trade",
        Share = "share",
        Knight = "knight",
        Step = "step",
        Divide = "divide",
        RoundDown = "round_down",
        RoundUp = "round_up",
        Multiply = "multiply",
        Split = "split",
        SplitUnequal = "split_unequal",
        AtEnd = "at_end",
        Inside = "inside",
    }
}

choice! {
    Amount in "amount" {
        List = "list",
        Range = "range",
        Any = "any",
        AtMost = "at_most",
        AtLeast = "at_least",
        Exactly = "exactly",
        Divisor = "divisor",
        Digit = "digit",
        Coprime = "coprime",
        Square = "square",
        Prime = "prime",
        PrimePower = "prime_power",
        Power = "power",
        Odd = "odd",
        Multiple = "multiple",
        Turn = "turn",
    }
}

choice! {
    Factor in "factor" {
        List = "list",
        Range = "range",
        Prime = "prime",
        Any = "any",
    }
}

choice! {
    Divisor in "divisor" {
        Any = "any",
        Prime = "prime",
        PrimePower = "prime_power",
        Odd = "odd",
        Even = "even",
        Square = "square",
        None = "none",
    }
}

choice! {
    /// The divisors that do not count.
    Except in "except" {
        Itself = "itself",
        One = "one",
        Both = "both",
        Nothing = "nothing",
    }
}

choice! {
    Who in "who" {
        Both = "both",
        First = "first",
        Second = "second",
    }
}

choice! {
    /// What the move before allows.
    Memory in "memory" {
        None = "none",
        Different = "different",
        AtMost = "at_most",
        Multiple = "multiple",
        AtLeast = "at_least",
    }
}

choice! {
    /// What the first move may take, where the move before sets a limit.
    Opening in "opening" {
        NotAll = "not_all",
        Any = "any",
    }
}

choice! {
    Ending in "ending" {
        Last = "last",
        NotLast = "not_last",
        Reach = "reach",
        Avoid = "avoid",
        Empty = "empty",
        NotEmpty = "not_empty",
        More = "more",
        Odd = "odd",
        Even = "even",
        Lead = "lead",
    }
}

choice! {
    /// What it means for the player to move if no move is left.
    Stuck in "stuck" {
        Loses = "loses",
        Wins = "wins",
        Draw = "draw",
    }
}

choice! {
    Endless in "endless" {
        Draw = "draw",
        First = "first",
        Second = "second",
    }
}

impl Setup {
    /// Those that are written as a bag, a row or a circle.
    pub const OF_ENTRIES: [Self; 5] = [Self::Numbers, Self::Piles, Self::Cards, Self::Coins, Self::Cells];

    pub fn story(self) -> Story {
        match self {
            Self::Heap | Self::Heaps | Self::Row | Self::Piles => Story::Heaps,
            Self::Board | Self::Numbers => Story::Blackboard,
            Self::Cards => Story::Cards,
            Self::Coins => Story::Coins,
            Self::Cells => Story::Cells,
            Self::Total => Story::Total,
            Self::Piece => Story::Piece,
            Self::Chocolate => Story::Chocolate,
        }
    }

    /// `count` is that of the numbers in a position.
    pub fn actions(self, count: usize) -> &'static [Action] {
        use Action::*;
        match self {
            Self::Heap => &[Change, Divide, RoundDown, RoundUp, Split, SplitUnequal],
            Self::Heaps if count == 2 => &[Change, First, Second, All, Transfer, PassOn, Trade, Share, Step],
            Self::Heaps => &[Change, First, Second, All, Transfer, PassOn, Trade],
            Self::Board => &[Change, Divide, RoundDown, RoundUp],
            Self::Total => &[Change, Multiply],
            Self::Piece => &[Change, First, Second, All, Knight, Step],
            Self::Chocolate => &[Change],
            Self::Row => &[Change, AtEnd, Inside],
            Self::Numbers | Self::Piles | Self::Cards | Self::Coins | Self::Cells => &[],
        }
    }

    pub fn amounts(self) -> Vec<Amount> {
        use Amount::*;
        let is_left_out = |amount: &Amount| match self {
            Self::Row => !matches!(amount, List | Range),
            Self::Total => matches!(amount, AtLeast),
            Self::Piece => matches!(amount, AtMost | AtLeast | Exactly | Divisor | Digit | Coprime),
            _ => false,
        };
        Amount::EACH.iter().copied().filter(|amount| !is_left_out(amount)).collect()
    }
}

impl Action {
    /// Whether the player chooses an amount, which a later move can depend on.
    pub fn has_amount(self) -> bool {
        self.only_takes() || matches!(self, Self::All | Self::Transfer | Self::PassOn | Self::AtEnd | Self::Inside)
    }

    /// Whether the amount is all that leaves the table.
    pub fn only_takes(self) -> bool {
        matches!(self, Self::Change | Self::First | Self::Second)
    }

    pub fn splits(self) -> bool {
        matches!(self, Self::Split | Self::SplitUnequal)
    }
}

//! A game for a page to play: its board, its words, and either all its positions or its rules.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

/// `templates/layouts/play/types.js` describes the same for the script.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    /// What stands above the game, if anything.
    #[serde(skip)]
    pub notice: String,
    pub board: Board,
    /// Whether the numbers of a position have fixed places.
    pub is_tuple: bool,
    /// Whether a move on one number is told by what it adds or subtracts.
    pub is_by_steps: bool,
    /// The start, and perhaps a smaller one. Numbers are text, since a script would round the large ones.
    pub starts: Vec<Start>,
    /// The number at which a rising number ends the game.
    pub goal: Option<String>,
    /// The last column and row of a small board.
    pub far_corner: Vec<String>,
    /// `normal`, `misere`, or the parity that wins.
    pub ending: &'static str,
    /// The previous take at the start, in a game that remembers it.
    pub last: Option<String>,
    /// Whether the mover holds an odd number at the start, in a parity game.
    pub holds_odd: Option<bool>,
    /// The player to move first, and the other.
    pub players: [String; 2],
    pub engine: Engine,
    /// How each stored position ends, and what each move earns, in a game with endings or circles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub referee: Option<Value>,
    /// What the computer knows. A game for two has none of it.
    pub solution: Option<Value>,
    /// The words of the controls and messages.
    pub words: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Start {
    pub heaps: Vec<String>,
    /// What the engine keeps besides: the number of a stored state, or what the rules remember.
    pub memory: Vec<String>,
}

/// How the numbers of a state are drawn.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Board {
    Heaps,
    Rows,
    Strip,
    Blackboard,
    Total,
    Chocolate,
    Piece,
    /// Those of a bag, a row or a circle.
    Entries,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// The moves of each state: the state reached, and then the new tuple, or else the heap and what becomes of it.
    Stored(Vec<Vec<(usize, Vec<String>)>>),
    Rules(Value),
    /// All positions of a bag, a row or a circle, with their moves in words.
    Listed(Value),
}

impl Engine {
    /// About as many rows of a table would take as much room.
    pub fn size(&self) -> u64 {
        match self {
            Self::Stored(states) => states.len() as u64,
            Self::Rules(_) => 100,
            Self::Listed(listing) => listing["positions"].as_array().map_or(0, Vec::len) as u64,
        }
    }
}

impl Play {
    /// The same game without anything that says who wins.
    pub fn for_two(&self) -> Self {
        Self { solution: None, ..self.clone() }
    }

    pub fn packed(&self) -> PackedPlay {
        PackedPlay { notice: self.notice.clone(), json: serde_json::to_string(self).unwrap_or_default() }
    }
}

/// A [`Play`] as a page holds it. That takes a tenth of the memory, and a column keeps all its pages at once.
#[derive(Debug, PartialEq)]
pub struct PackedPlay {
    pub notice: String,
    pub json: String,
}

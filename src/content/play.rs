//! A whole solved game, for a page to play without knowing any rule.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Play {
    /// What stands above the game, if anything.
    #[serde(skip)]
    pub notice: String,
    pub board: Board,
    /// The game begins in the first.
    pub states: Vec<PlayState>,
    /// The descriptions of moves and states, which many of them share.
    pub labels: Vec<String>,
    /// The words of the controls and messages.
    pub words: BTreeMap<&'static str, String>,
}

/// How the numbers of a state are drawn.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Board {
    Heaps,
    Strip,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayState {
    pub heaps: Vec<u64>,
    /// Whether the player to move loses.
    pub lost: bool,
    /// The label that says what else the mover must know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<usize>,
    /// For each legal move, its label and the state that it leads to.
    pub moves: Vec<(usize, usize)>,
}

//! nimpress turns the rules of a Nim-like game into a finished publication.
#![allow(dead_code, unused_imports)]

mod error;
mod game;
mod input;
mod limits;
mod named;
mod progress;
mod solve;

pub use error::{Error, Result};
pub use game::Game;

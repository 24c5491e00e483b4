//! nimpress turns the rules of a Nim-like game into a finished publication.

pub mod solve;

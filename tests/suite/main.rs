//! Tests of the program as users run it. One crate holds them all, so that it links once.

mod docs;
mod support;

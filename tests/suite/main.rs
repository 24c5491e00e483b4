//! Tests of the program as users run it. One crate holds them all, so that it links once.
//!
//! A test that needs TeX, a browser, LibreOffice, pandoc, Z3 or cvc5 is ignored unless asked for, and then
//! fails if its program is missing.

mod arguments;
mod awkward;
mod browser;
mod catalogue;
mod check;
mod claims;
mod column;
mod commands;
mod docs;
mod documents;
mod editions;
mod endings;
mod entries;
mod exports;
mod families;
mod folder;
mod habits;
mod lessons;
mod limits;
mod marking;
mod messages;
mod notation;
mod office;
mod oracle;
mod periods;
#[cfg(unix)]
mod programs;
mod proofs;
mod published;
mod questions;
mod refereed_oracle;
mod release;
mod reports;
mod robustness;
mod serve;
mod solvers;
mod stories;
mod studio;
mod support;
mod tables_sent;
mod tex;
mod true_words;

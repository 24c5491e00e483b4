//! Follows what a template learns from the functions that solve, to the places that show it.

use std::ops::Range;

use super::inspection::closing;

/// Whether a call of this function, with these words between its brackets, gives a solution away.
pub type Tells = fn(&str, &[&str]) -> bool;

pub struct Secrets<'a> {
    tells: Tells,
    /// The variables that hold something of a solution, each with the function that it came from.
    holders: Vec<(&'a str, &'a str)>,
    /// For each open `if`: where it began to depend on a solution, and through which function.
    branches: Vec<Option<(usize, &'a str)>>,
    /// The bytes of the source that show something of a solution, each with the function.
    pub shown: Vec<(Range<usize>, String)>,
}

impl<'a> Secrets<'a> {
    pub fn new(tells: Tells) -> Self {
        Self { tells, holders: Vec::new(), branches: Vec::new(), shown: Vec::new() }
    }

    fn origin(&self, words: &[&'a str]) -> Option<&'a str> {
        (0..words.len()).find_map(|at| match words.get(at + 1) {
            Some(&"(") => (self.tells)(words[at], &words[at + 1..=closing(words, at + 1)]).then_some(words[at]),
            Some(&"=") => None,
            _ if at > 0 && words[at - 1] == "." => None,
            _ => self.holders.iter().find(|(name, _)| *name == words[at]).map(|(_, origin)| *origin),
        })
    }

    /// Takes in the tag at `span`, which `prints` its value or else is a statement.
    pub fn follow(&mut self, span: Range<usize>, prints: bool, words: &[&'a str]) {
        match words {
            _ if prints => self.shown.extend(self.origin(words).map(|origin| (span, origin.to_owned()))),
            ["for", key, ",", name, "in", value @ ..] => {
                self.holders
                    .extend(self.origin(value).into_iter().flat_map(|origin| [(*key, origin), (*name, origin)]));
            }
            ["set" | "set_global", name, "=", value @ ..] | ["for", name, "in", value @ ..] => {
                // What is set in a branch tells which way that went.
                let origin = self.origin(value).or(self.branches.iter().flatten().next().map(|(_, origin)| *origin));
                if self.branches.is_empty() {
                    self.holders.retain(|(holder, _)| holder != name);
                }
                self.holders.extend(origin.map(|origin| (*name, origin)));
            }
            [keyword @ ("if" | "elif"), condition @ ..] => {
                let earlier = if *keyword == "elif" { self.branches.pop().flatten() } else { None };
                self.branches.push(earlier.or(self.origin(condition).map(|origin| (span.start, origin))));
            }
            ["endif"] => {
                let branch = self.branches.pop().flatten();
                self.shown.extend(branch.map(|(start, origin)| (start..span.start, origin.to_owned())));
            }
            _ => {}
        }
    }
}

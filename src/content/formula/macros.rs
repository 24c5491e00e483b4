//! An author's own commands, and the usual shorthands, replaced by what they stand for.

use std::collections::HashMap;

use super::commands::{next_token, unsettable};
use crate::error::Result;
use crate::lang::message;
use crate::limits;
use crate::template::scanner::{definition_length, group_end};

/// Commands that other systems or packages know, each with its number of arguments.
const SHORTHANDS: &[(&str, usize, &str)] = &[
    ("lt", 0, "<"),
    ("gt", 0, ">"),
    ("R", 0, r"\mathbb{R}"),
    ("N", 0, r"\mathbb{N}"),
    ("Z", 0, r"\mathbb{Z}"),
    ("Q", 0, r"\mathbb{Q}"),
    ("coloneqq", 0, ":="),
    ("mex", 0, r"\operatorname{mex}"),
    ("ggT", 0, r"\operatorname{ggT}"),
    ("kgV", 0, r"\operatorname{kgV}"),
    ("lcm", 0, r"\operatorname{lcm}"),
    ("dotsc", 0, r"\ldots"),
    ("dotso", 0, r"\ldots"),
    ("dotsb", 0, r"\cdots"),
    ("dotsm", 0, r"\cdots"),
    ("cfrac", 0, r"\dfrac"),
    ("mbox", 0, r"\text"),
    ("textnormal", 0, r"\text"),
    ("emph", 0, r"\textit"),
    ("bm", 0, r"\boldsymbol"),
    ("enspace", 0, r"\;"),
    ("thinspace", 0, r"\,"),
    ("ensuremath", 1, "{#1}"),
    ("fbox", 1, r"\boxed{\text{#1}}"),
    ("textcolor", 2, r"{\color{#1}#2}"),
    ("substack", 1, r"\begin{array}{c}#1\end{array}"),
    ("label", 1, ""),
    ("nonumber", 0, ""),
    ("notag", 0, ""),
    ("qedhere", 0, ""),
];

#[derive(Clone, Debug)]
struct Macro {
    arguments: usize,
    /// Makes the first argument optional.
    default: Option<String>,
    body: String,
}

#[derive(Clone, Debug, Default)]
pub struct Macros(HashMap<String, Macro>);

/// Removes a group in these brackets from the start of `rest`, and returns what it holds.
pub fn take_group<'a>(rest: &mut &'a str, brackets: [char; 2]) -> Option<&'a str> {
    let text = rest.trim_start();
    let end = group_end(text, brackets)?;
    *rest = &text[end..];
    Some(&text[1..end - 1])
}

/// A group in braces, or else one token.
pub fn take_argument<'a>(rest: &mut &'a str) -> &'a str {
    take_group(rest, ['{', '}']).unwrap_or_else(|| {
        *rest = rest.trim_start();
        next_token(rest)
    })
}

impl Macros {
    /// Reads a definition that the scanner has found.
    pub fn define(&mut self, mut rest: &str) -> Result<()> {
        let definer = next_token(&mut rest);
        rest = rest.trim_start_matches('*');
        let name = take_argument(&mut rest)
            .trim()
            .strip_prefix('\\')
            .filter(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic()));
        let (count, default) = (take_group(&mut rest, ['[', ']']), take_group(&mut rest, ['[', ']']));
        let (marks, mut rest) = rest.split_at(rest.find('{').unwrap_or(0));
        let arguments = count
            .map_or(Some(marks.matches('#').count()), |count| count.trim().parse().ok())
            .filter(|&count| count <= 9);
        let (Some(name), Some(arguments), Some(body)) = (name, arguments, take_group(&mut rest, ['{', '}'])) else {
            return Err(unsettable(
                message!("part-formula-incomplete-definition"),
                message!("fix-write", example = r"\newcommand{\name}[1]{… #1 …}"),
            ));
        };
        let body =
            if definer == r"\DeclareMathOperator" { format!(r"\operatorname{{{body}}}") } else { body.to_owned() };
        if definer != r"\providecommand" || !self.0.contains_key(name) {
            self.0.insert(name.to_owned(), Macro { arguments, default: default.map(str::to_owned), body });
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    fn find(&self, name: &str) -> Option<Macro> {
        let shorthand = || {
            SHORTHANDS.iter().find(|(own, ..)| *own == name).map(|&(_, arguments, body)| Macro {
                arguments,
                default: None,
                body: body.into(),
            })
        };
        self.0.get(name).cloned().or_else(shorthand)
    }

    /// `source` without its definitions, which are kept from then on.
    pub fn absorb(&mut self, mut source: &str) -> Result<String> {
        let mut kept = String::new();
        while !source.is_empty() {
            match definition_length(source) {
                Some(length) => {
                    self.define(&source[..length])?;
                    source = &source[length..];
                }
                None => kept += next_token(&mut source),
            }
        }
        Ok(kept)
    }

    /// `source` with every macro replaced, but those that are `kept`.
    pub fn expand(&self, source: &str, kept: &[&str]) -> Result<String> {
        let mut done = String::new();
        let mut pending = source.to_owned();
        let mut uses = 0;
        loop {
            let mut rest = pending.as_str();
            let found = loop {
                let token = next_token(&mut rest);
                match token.strip_prefix('\\').filter(|name| !kept.contains(name)).and_then(|name| self.find(name)) {
                    None if token.is_empty() => return Ok(done),
                    None => done += token,
                    Some(found) => break found,
                }
            };
            let mut arguments = Vec::from_iter(
                found.default.as_deref().map(|default| take_group(&mut rest, ['[', ']']).unwrap_or(default)),
            );
            arguments.extend((arguments.len()..found.arguments).map(|_| take_argument(&mut rest)));
            let mut body = found.body.as_str();
            let mut filled = String::new();
            while !body.is_empty() {
                let token = next_token(&mut body);
                let argument = (token == "#")
                    .then(|| arguments.get(next_token(&mut body).parse::<usize>().ok()?.checked_sub(1)?))
                    .flatten();
                // The spaces keep a command from swallowing the letters after it.
                filled += &argument.map_or(token.to_owned(), |argument| {
                    format!("{}{argument}", if filled.ends_with('{') { "" } else { " " })
                });
                filled.extend((argument.is_some() && body.starts_with(char::is_alphabetic)).then_some(' '));
            }
            pending = format!("{filled}{}{rest}", if rest.starts_with(char::is_alphabetic) { " " } else { "" });
            done.extend(
                (pending.starts_with(char::is_alphabetic) && done.ends_with(char::is_alphabetic)).then_some(' '),
            );
            uses += 1;
            let hint = message!("fix-look-for-recursive-macro");
            limits::at_most(uses, limits::MACRO_USES, "or-more-uses-of-macros-in-a-formula", hint.clone())?;
            limits::at_most(
                (done.len() + pending.len()) as u64,
                10 * limits::FORMULA_LENGTH as u64,
                "or-more-characters-from-macros",
                hint,
            )?;
        }
    }
}

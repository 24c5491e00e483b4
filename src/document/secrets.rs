//! Finds what the problem edition would give away.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::habits::Markdown;
use super::tokens::{Insert, Segment, Tokens};
use crate::content::{Block, Role};
use crate::error::{Error, Result};
use crate::template::{Expansion, SourceText};

const SOLUTION_WORDS: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "answers",
    "proof",
    "lösung",
    "lösungen",
    "loesung",
    "musterlösung",
    "lösungsvorschlag",
    "lösungsweg",
    "auflösung",
    "antwort",
    "antworten",
    "beweis",
];
const REMEDY: &str = "put the solution below a heading `## Solution {.solution}`";

/// Which bytes of an expansion a pupil does not see at once.
#[derive(Default)]
pub struct Cover {
    /// The `.solution` sections.
    solutions: Vec<Range<usize>>,
    hints: Vec<Range<usize>>,
    /// Comments, and the footnotes that only a solution cites.
    unprinted: Vec<Range<usize>>,
    /// The other footnotes.
    cited: Vec<Range<usize>>,
    code: Vec<Range<usize>>,
}

impl Cover {
    /// Sections end as in `outline::nest`: at a heading of their level or above, or with their container.
    pub fn of(Markdown { text, map, .. }: &Markdown, tokens: &Tokens) -> Self {
        let mut cover = Self::default();
        let (mut containers, mut sections) = (vec![text.len()], Vec::<(usize, usize, Role, usize)>::new());
        let (mut notes, mut citations) = (Vec::new(), Vec::new());
        for (event, span) in Parser::new_ext(text, super::markdown::OPTIONS).into_offset_iter() {
            match &event {
                Event::Start(Tag::Heading { level, classes, .. }) => {
                    let (depth, level) = (containers.len(), *level as usize);
                    for (_, _, role, index) in
                        sections.extract_if(.., |open| open.0 > depth || open.0 == depth && open.1 >= level)
                    {
                        let section = &mut cover.sections(role)[index];
                        section.end = section.end.min(span.start);
                    }
                    let roles = classes.iter().filter_map(|class| tokens.plain(class).ok()?.parse::<Role>().ok());
                    if let Some(role) = roles.max() {
                        sections.push((depth, level, role, cover.sections(role).len()));
                        cover.sections(role).push(span.start..containers[depth - 1]);
                    }
                }
                Event::Start(Tag::CodeBlock(_)) => cover.code.push(span.clone()),
                Event::Start(Tag::FootnoteDefinition(label)) => notes.push((label.to_lowercase(), span.clone())),
                Event::FootnoteReference(label) => citations.push((label.to_lowercase(), span.start)),
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    let mut from = span.start;
                    while let Some((open, close)) = text[from..span.end]
                        .find("<!--")
                        .and_then(|open| Some((from + open, text[from + open..].find("-->")?)))
                    {
                        cover.unprinted.push(open..open + close);
                        from = span.end.min(open + close);
                    }
                }
                _ => {}
            }
            match event {
                Event::Start(_) => containers.push(span.end),
                Event::End(_) => drop(containers.pop()),
                _ => {}
            }
        }
        // A footnote is printed where it is cited, wherever it is defined.
        for (label, span) in notes {
            let is_cited = citations.iter().any(|(cited, at)| *cited == label && !covers(&cover.solutions, *at));
            if is_cited { &mut cover.cited } else { &mut cover.unprinted }.push(span);
        }
        let all = [&mut cover.solutions, &mut cover.hints, &mut cover.unprinted, &mut cover.cited, &mut cover.code];
        all.into_iter().flatten().for_each(|span| *span = map.source_span(span.clone()));
        cover
    }

    fn sections(&mut self, role: Role) -> &mut Vec<Range<usize>> {
        match role {
            Role::Solution => &mut self.solutions,
            Role::Hint => &mut self.hints,
        }
    }
}

fn covers(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.iter().any(|range| range.contains(&offset))
}

/// Whether a call of `function` with these words between its brackets says who wins, or how.
pub fn tells(function: &str, arguments: &[&str]) -> bool {
    let is_given = |name: &str| arguments.windows(2).any(|pair| pair == [name, "="]);
    let is_of_kind =
        |kind: &str| arguments.iter().any(|word| word.trim_matches(['"', '\'', '`']) == kind && *word != kind);
    match function {
        "figure" => {
            !is_given("to")
                && (!is_given("position") || ["move", "line", "grid", "scatter"].into_iter().any(is_of_kind))
        }
        _ => {
            "answer reason idea conclusion winning_moves walkthrough proof pattern strategy prove table solve period count losing block"
                .split(' ')
                .any(|name| name == function)
        }
    }
}

pub struct Inspection<'a> {
    pub source: &'a SourceText,
    pub expansion: &'a Expansion,
    pub tokens: &'a Tokens,
    pub cover: Cover,
    /// Whether a table has blanks, or a workspace an answer.
    pub has_blanks: bool,
}

impl Inspection<'_> {
    fn is_open(&self, offset: usize) -> bool {
        (!covers(&self.cover.solutions, offset) || covers(&self.cover.cited, offset))
            && !covers(&self.cover.unprinted, offset)
    }

    /// The lines that a pupil sees, each with its place in the source.
    fn open_lines(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let lines = self.expansion.text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some((line.trim(), *end - line.trim_start().len()))
        });
        lines
            .filter(|(line, _)| {
                line.len() < 2000 && words(line).take(12).any(|word| SOLUTION_WORDS.contains(&word.as_str()))
            })
            .filter(|&(_, start)| self.is_open(start) && !covers(&self.cover.code, start))
            .map(|(line, start)| (line, self.expansion.map.source_span(start..start + line.len())))
    }

    /// Refuses the ways in which other systems mark a solution.
    pub fn refuse_foreign_marks(&self) -> Result<()> {
        let Some((_, place)) = self.open_lines().find(|(line, _)| is_foreign_mark(line)) else { return Ok(()) };
        let error = Error::new("this does not mark a solution in nimpress, so it hides nothing").hint(REMEDY);
        Err(self.source.blame(error, place))
    }

    pub fn warnings(&self) -> Vec<String> {
        let titles = self.open_lines().filter(|(line, _)| announces_a_solution(line));
        let titles = titles.map(|(_, place)| (place.start, "this begins a solution, but nothing hides it".to_owned()));
        let mut found: Vec<(usize, String)> = titles.take(100).collect();
        let mut told = std::collections::HashSet::new();
        for (piece, function, start) in self.expansion.secrets() {
            if !told.contains(&start) && self.is_open(piece.start) && !self.is_meant(&piece) {
                told.insert(start);
                found.push((start, format!("the problem edition shows what `{function}` gives")));
            }
        }
        found.sort();
        let name = &self.source.name;
        let located = found
            .iter()
            .take(100)
            .map(|(start, what)| format!("{name}:{}: {what}; {REMEDY}", self.source.line_of(*start)));
        let is_bare = self.cover.solutions.is_empty() && !self.has_blanks;
        let bare = is_bare.then(|| format!("{name}: nothing was hidden from the problem edition; {REMEDY}"));
        bare.into_iter().chain(located).collect()
    }

    /// Whether `piece` has a form of its own for the problem, or is a table or a figure in a hint.
    fn is_meant(&self, piece: &Range<usize>) -> bool {
        self.tokens.segments(&self.expansion.text[piece.clone()]).all(|segment| match segment {
            Segment::Literal(text) => text.trim().is_empty(),
            Segment::Insert(Insert::Blocks { problem: Some(_), .. }, _) => true,
            Segment::Insert(Insert::Blocks { solution, .. }, _) => {
                covers(&self.cover.hints, piece.start) && matches!(solution[..], [Block::Table(_) | Block::Figure(_)])
            }
            Segment::Insert(..) => false,
        })
    }
}

fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_foreign_mark(line: &str) -> bool {
    let line = line.trim_start_matches(['>', ' ']).to_lowercase();
    let names_one = |text: &str| {
        words(text).any(|word| SOLUTION_WORDS.contains(&word.as_str()) && !["proof", "beweis"].contains(&word.as_str()))
    };
    let inside = |open: &str, close: char| {
        line.split(open).skip(1).any(|rest| names_one(rest.split(close).next().unwrap_or_default()))
    };
    line.starts_with(":::") && names_one(&line) || inside("\\begin{", '}') || inside("[!", ']') || inside("{.", '}')
}

/// A heading or a lead-in such as "Lösung", `**Answer:**` or `<div class="solution">`.
fn announces_a_solution(line: &str) -> bool {
    let is_heading = line.starts_with('#');
    let text = line.trim_start_matches(|c: char| !c.is_alphabetic() && c != '<');
    let (first, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let is_lead_in = rest.trim_end_matches(['*', '_']).is_empty()
        || rest.trim_start_matches(['*', '_']).starts_with([':', '.']) && rest.contains(char::is_alphanumeric);
    let is_tag = ["<div", "<details", "<summary", "<section", "<h"].iter().any(|tag| text.starts_with(tag));
    is_tag
        || is_heading && words(line).take(3).any(|word| SOLUTION_WORDS.contains(&word.as_str()))
        || is_lead_in && SOLUTION_WORDS.contains(&first.to_lowercase().as_str())
}

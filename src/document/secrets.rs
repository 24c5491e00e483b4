//! Refuses what the problem edition would give away.

use std::ops::Range;

use super::cover::{Cover, covers};
use super::lead_in::{announces_a_solution, continues_a_solution, hides_from_view, is_underline, names_a_solution};
use super::tokens::{Insert, Segment, Tokens};
use crate::content::{Block, Inline, Role};
use crate::error::{Error, Result};
use crate::lang::{Message, message};
use crate::template::{Expansion, SourceText};

const REMEDY: Message = message!("fix-hide-or-make-public");

/// What the problem edition leaves out.
#[derive(Debug, Default)]
pub struct Hidden {
    /// Those of the `.solution` sections.
    pub headings: Vec<String>,
    /// The runs of plain words in their paragraphs.
    pub passages: Vec<String>,
    /// Whether a table has blanks, a workspace an answer, or a game its computer opponent.
    pub has_blanks: bool,
    /// The same without the game.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub has_answers: bool,
}

impl Hidden {
    /// Takes in the solutions among `blocks`, whose sections are nested.
    pub fn note(&mut self, blocks: &[Block], is_in_a_solution: bool) {
        for block in blocks {
            let is_solution = matches!(block, Block::Section { role: Role::Solution, .. });
            match block {
                Block::Section { heading, .. } if is_solution => self.headings.push(heading.text.plain()),
                Block::Paragraph(text) if is_in_a_solution => {
                    let plain =
                        |inline: &Inline| if let Inline::Plain(words) = inline { Some(words.clone()) } else { None };
                    self.passages.extend(text.0.iter().filter_map(plain));
                }
                _ => {}
            }
            block.children().iter().for_each(|inner| self.note(inner, is_in_a_solution || is_solution));
        }
    }

    /// Whether the source has words or numbers that only its solution shows.
    #[cfg(feature = "cli")]
    pub fn has_a_solution(&self) -> bool {
        !self.headings.is_empty() || self.has_answers
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn is_empty(&self) -> bool {
        self.headings.is_empty() && !self.has_blanks
    }
}

/// Whether a call of `function` with these words between its brackets says who wins, or how.
pub fn tells(function: &str, arguments: &[&str]) -> bool {
    let is_given = |name: &str| arguments.windows(2).any(|pair| pair == [name, "="]);
    let kind = arguments.windows(3).find(|words| words[..2] == ["kind", "="]).map(|words| words[2]);
    let is_plain_position =
        kind.is_none_or(|kind| kind.trim_matches(['"', '\'', '`']) == "position" && kind != "position");
    match function {
        "figure" => !(is_given("to") || is_given("position") && is_plain_position),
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
    /// Whether the source needs no `.solution` section.
    pub may_lack_solution: bool,
}

impl Inspection<'_> {
    fn is_open(&self, offset: usize) -> bool {
        (!covers(&self.cover.solutions, offset) || covers(&self.cover.cited, offset))
            && !covers(&self.cover.unprinted, offset)
            && !covers(&self.cover.public, offset)
    }

    /// Refuses the first place that may give the solution away, and a source that hides nothing.
    pub fn refuse_leaks(&self) -> Result<()> {
        let computed = self.expansion.secrets().find(|(piece, ..)| self.is_open(piece.start) && !self.is_meant(piece));
        let computed = computed.map(|(_, function, place)| {
            (Error::leak(message!("error-function-leaks", function = function)).hint(REMEDY), place)
        });
        let cut_off = self.cover.doubtful_ends.iter().find(|line| self.is_open(line.start)).map(|line| {
            let error =
                Error::leak(message!("error-dashes-end-solution")).hint(message!("fix-empty-line-above-dashes"));
            (error, self.expansion.map.source_span(line.clone()))
        });
        if let Some((error, place)) =
            self.typed_leak().into_iter().chain(computed).chain(cut_off).min_by_key(|(_, place)| place.start)
        {
            return Err(self.source.blame(error, place));
        }
        if self.cover.solutions.is_empty() && self.cover.public.is_empty() && !self.may_lack_solution {
            let last_line = self.source.text.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
            let error =
                Error::leak(message!("error-nothing-hidden")).hint(message!("fix-begin-solution-or-end-source"));
            return Err(self.source.blame(error, last_line..self.source.text.len()));
        }
        Ok(())
    }

    /// The checks for a page that a date publishes while nobody looks. It refuses a section that reads like a part of the
    /// solution, and warns of any other behind it.
    pub fn refuse_sequels(&self) -> Result<Option<Message>> {
        let text = &self.expansion.text;
        let last_solution = self.cover.solutions.iter().map(|section| section.start).max();
        let starts = text
            .split_inclusive('\n')
            .scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line.trim_end())));
        let mut warning = None;
        for (start, line) in
            starts.filter(|(_, line)| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
        {
            let follows = last_solution.is_some_and(|solution| solution < start);
            let may_answer = last_solution.is_none() && text[..start].contains('?');
            if !(follows || may_answer)
                || !self.is_open(start)
                || covers(&self.cover.code, start)
                || covers(&self.cover.hints, start)
            {
                continue;
            }
            let place = self.expansion.map.source_span(start..start + line.len());
            if continues_a_solution(line, follows) {
                let error = Error::leak(message!("error-section-may-tell")).hint(message!("fix-mark-section"));
                return Err(self.source.blame(error, place));
            }
            let behind = || {
                message!("warning-section-behind-solution")
                    .in_file_at(&self.source.name, self.source.line_of(place.start))
            };
            warning = warning.or_else(|| follows.then(behind));
        }
        Ok(warning)
    }

    /// The first line that a pupil would see, and that reads like the start of a solution.
    fn typed_leak(&self) -> Option<(Error, Range<usize>)> {
        let text = &self.expansion.text;
        let mut lines = text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some((line.trim(), *end - line.trim_start().len(), *end))
        });
        lines.find_map(|(line, start, end)| {
            let is_marked = line.contains(".solution") && line.starts_with('#');
            let is_suspect = is_marked
                || names_a_solution(line)
                    && announces_a_solution(line, is_underline(&text[end..]), self.next_words(&text[end..]))
                || hides_from_view(line);
            if !is_suspect || !self.is_open(start) {
                return None;
            }
            let (error, span) = match self.cover.code.iter().find(|code| code.contains(&start)) {
                Some(code) if is_marked => {
                    let error =
                        Error::leak(message!("error-code-swallows-solution")).hint(message!("fix-close-code-block"));
                    (error, code.start..code.start + 3)
                }
                Some(_) => return None,
                None => (Error::leak(message!("error-unhidden-solution")).hint(REMEDY), start..start + line.len()),
            };
            Some((error, self.expansion.map.source_span(span)))
        })
    }

    /// The first line of `text` that is not empty, unless it is room to write or something else that is made for pupils.
    fn next_words<'t>(&self, text: &'t str) -> &'t str {
        let line = text.trim_start().lines().next().unwrap_or_default();
        let is_for_pupils = |segment: Segment<'_, '_>| match segment {
            Segment::Insert(Insert::Blocks { solution, problem }, _) => {
                problem.is_some() || matches!(solution[..], [Block::Workspace(_)])
            }
            _ => false,
        };
        if self.tokens.segments(line).next().is_some_and(is_for_pupils) { "" } else { line }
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

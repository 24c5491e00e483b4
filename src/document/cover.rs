//! Which parts of a source are solution, hint, comment or code, and which its author has marked as public.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::habits::Markdown;
use super::tokens::Tokens;
use crate::content::Role;

/// The class of a section, and the comment beside a paragraph, that may show what looks like a solution.
pub const PUBLIC: &str = "public";

/// Which bytes of an expansion a pupil does not see at once.
#[derive(Default)]
pub struct Cover {
    /// The `.solution` sections.
    pub solutions: Vec<Range<usize>>,
    pub hints: Vec<Range<usize>>,
    /// Comments, and the footnotes that only a solution cites.
    pub unprinted: Vec<Range<usize>>,
    /// The other footnotes.
    pub cited: Vec<Range<usize>>,
    pub code: Vec<Range<usize>>,
    pub public: Vec<Range<usize>>,
    /// The lines that end a solution only because dashes below them make them a heading.
    pub doubtful_ends: Vec<Range<usize>>,
}

impl Cover {
    /// Sections end as in `outline::nest`: at a heading of their level or above, or with their container.
    pub fn of(Markdown { text, map, .. }: &Markdown, tokens: &Tokens) -> Self {
        let mut cover = Self::default();
        let mut containers = vec![text.len()];
        let mut sections = Vec::<(usize, usize, Option<Role>, usize)>::new();
        let (mut notes, mut citations) = (Vec::new(), Vec::new());
        let is_marked = |heading: usize| text[heading..].trim_start().starts_with('#');
        for (event, span) in Parser::new_ext(text, super::markdown::OPTIONS).into_offset_iter() {
            match &event {
                Event::Start(Tag::Heading { level, classes, .. }) => {
                    let depth = containers.len();
                    let level = *level as usize;
                    for (_, _, role, index) in
                        sections.extract_if(.., |open| open.0 > depth || open.0 == depth && open.1 >= level)
                    {
                        let section = &mut cover.sections(role)[index];
                        let ends_by_dashes =
                            span.start < section.end && !is_marked(span.start) && is_marked(section.start);
                        section.end = section.end.min(span.start);
                        if role == Some(Role::Solution) && ends_by_dashes {
                            cover.doubtful_ends.push(span.clone());
                        }
                    }
                    let classes: Vec<String> = classes.iter().filter_map(|class| tokens.plain(class).ok()).collect();
                    let role = classes.iter().filter_map(|class| class.parse::<Role>().ok()).max();
                    let is_public = classes.iter().any(|class| class.eq_ignore_ascii_case(PUBLIC));
                    for role in role.map(Some).into_iter().chain(is_public.then_some(None)) {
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
                        if text[open..open + close].trim_start_matches("<!--").trim().eq_ignore_ascii_case(PUBLIC) {
                            cover.public.push(paragraph_at(text, open..open + close + "-->".len()));
                        }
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
        let all = [
            &mut cover.solutions,
            &mut cover.hints,
            &mut cover.unprinted,
            &mut cover.cited,
            &mut cover.code,
            &mut cover.public,
            &mut cover.doubtful_ends,
        ];
        all.into_iter().flatten().for_each(|span| *span = map.source_span(span.clone()));
        cover
    }

    /// Those without a role are the public ones.
    fn sections(&mut self, role: Option<Role>) -> &mut Vec<Range<usize>> {
        match role {
            Some(Role::Solution) => &mut self.solutions,
            Some(Role::Hint) => &mut self.hints,
            None => &mut self.public,
        }
    }
}

/// From the line of `comment` to the end of its paragraph, or of the next one if it stands alone.
fn paragraph_at(text: &str, comment: Range<usize>) -> Range<usize> {
    let start = text[..comment.start].rfind('\n').map_or(0, |newline| newline + 1);
    let is_alone = text[start..comment.start].trim().is_empty();
    let rest = if is_alone { text[comment.end..].trim_start() } else { &text[comment.end..] };
    let lines =
        rest.split_inclusive('\n').enumerate().take_while(|(index, line)| *index == 0 || !line.trim().is_empty());
    start..text.len() - rest.len() + lines.map(|(_, line)| line.len()).sum::<usize>()
}

pub fn covers(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.iter().any(|range| range.contains(&offset))
}

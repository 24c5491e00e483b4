//! Tells the parts of a source apart in which Markdown's rules do not hold: code, formulas, comments and tags.
//!
//! The template's lexer reads a source with it, and the Markdown reader what the template has made of that.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag};

/// The environments that LaTeX sets as a display.
pub const DISPLAYS: [&str; 8] =
    ["equation", "align", "alignat", "flalign", "eqnarray", "gather", "multline", "displaymath"];
const DEFINERS: [&str; 5] = [r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareMathOperator", r"\def"];
/// A longer run between delimiters is not taken for a formula.
const LONGEST: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Code, a comment, a script or an address, all of which mean themselves.
    Verbatim,
    Tag,
    /// With the bytes between its delimiters.
    Formula {
        inside: Range<usize>,
        is_display: bool,
    },
    /// Of a macro.
    Definition,
}

#[derive(Clone, Debug)]
pub struct Region {
    pub span: Range<usize>,
    pub kind: Kind,
}

struct Scanner<'a> {
    text: &'a str,
    /// Where each closing sign was last found, so that a thousand openings without one take no quadratic time.
    closings: HashMap<String, usize>,
    paragraph_end: usize,
}

/// What Markdown takes for code, in rising order. GitHub's block of `math` is a formula.
fn code(text: &str, start: usize) -> Vec<Region> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST;
    let region = |(event, span): (Event<'_>, Range<usize>)| {
        let span = start + span.start..start + span.end;
        let kind = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if &*language == "math" => {
                let (first, last) = (text[span.clone()].find('\n')?, text[span.clone()].trim_end().rfind('\n')?);
                Kind::Formula { inside: span.start + first..span.start + last, is_display: true }
            }
            Event::Code(_)
            | Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                Kind::Verbatim
            }
            _ => return None,
        };
        Some(Region { span, kind })
    };
    Parser::new_ext(&text[start..], options).into_offset_iter().filter_map(region).collect()
}

/// The offset after the group that `open` and `close` enclose at the start of `text`.
pub fn group_end(text: &str, [open, close]: [char; 2]) -> Option<usize> {
    let mut depth = 0_usize;
    let mut is_escaped = false;
    let end = text.char_indices().take(LONGEST).filter(|_| text.starts_with(open)).find(|&(_, c)| {
        if !is_escaped {
            depth = depth + usize::from(c == open) - usize::from(c == close);
        }
        is_escaped = c == '\\' && !is_escaped;
        depth == 0
    });
    end.map(|(offset, _)| offset + 1)
}

impl Scanner<'_> {
    /// The offset of the next `closing` from `at`, if that is near. It may lie in a later paragraph only `across` those.
    fn next(&mut self, at: usize, closing: &str, across: bool) -> Option<usize> {
        let text = self.text;
        let is_new = !self.closings.contains_key(closing);
        let found = self.closings.entry(closing.to_owned()).or_default();
        if is_new || *found < at {
            let is_unescaped =
                |&offset: &usize| text[..offset].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0;
            *found = text[at..]
                .match_indices(closing)
                .map(|(offset, _)| at + offset)
                .find(is_unescaped)
                .unwrap_or(usize::MAX);
        }
        if self.paragraph_end < at.max(1) {
            let is_blank = |&offset: &usize| text[offset + 1..].trim_start_matches([' ', '\t', '>']).starts_with('\n');
            self.paragraph_end =
                text[at..].match_indices('\n').map(|(offset, _)| at + offset).find(is_blank).unwrap_or(text.len());
        }
        Some(*found).filter(|&found| found - at <= LONGEST && (across || found <= self.paragraph_end))
    }

    fn between(&mut self, at: usize, [open, close]: [&str; 2], is_display: bool, across: bool) -> Option<Region> {
        let end = self.next(at + open.len(), close, across)?;
        Some(Region { span: at..end + close.len(), kind: Kind::Formula { inside: at + open.len()..end, is_display } })
    }

    /// `$…$`, with no space just inside. A `$` within braces belongs to an inner formula, as in `\text{if $n$ is odd}`.
    fn dollars(&mut self, at: usize) -> Option<Region> {
        let text = self.text;
        let mut end = at;
        let mut depth = 0;
        loop {
            let from = end + 1;
            end = self.next(from, "$", false).filter(|end| end - at <= LONGEST)?;
            let part = text[from..end].replace(r"\{", "").replace(r"\}", "");
            depth += part.matches('{').count() as isize - part.matches('}').count() as isize;
            if depth <= 0 || !text[at..end].contains('\\') {
                break;
            }
        }
        let inside = &text[at + 1..end];
        let is_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_money = is_digit(inside) && is_digit(&text[end + 1..]);
        // A list item, a heading or a row of a table ends the text before it.
        let leaves_its_block = inside
            .lines()
            .skip(1)
            .any(|line| ["- ", "* ", "# ", "## ", "|"].iter().any(|start| line.trim_start().starts_with(start)));
        (!inside.is_empty() && inside.trim() == inside && !is_money && !leaves_its_block)
            .then_some(Region { span: at..end + 1, kind: Kind::Formula { inside: at + 1..end, is_display: false } })
    }

    /// A display may hold empty lines if its delimiter stands at the end of a line.
    fn display(&mut self, at: usize, delimiters: [&str; 2]) -> Option<Region> {
        let is_alone = self.text[at + 2..].trim_start_matches([' ', '\t']).starts_with('\n');
        self.between(at, delimiters, true, is_alone).filter(|region| !self.text[region.span.clone()].contains("\n#"))
    }

    fn environment(&mut self, at: usize) -> Option<Region> {
        let rest = &self.text[at + r"\begin".len()..];
        let name = rest.get(1..group_end(rest, ['{', '}']).filter(|&end| end < 20)? - 1)?;
        let closing = DISPLAYS.contains(&name.trim_end_matches('*')).then(|| format!(r"\end{{{name}}}"))?;
        let span = at..self.next(at, &closing, true)? + closing.len();
        Some(Region { kind: Kind::Formula { inside: span.clone(), is_display: true }, span })
    }

    fn backslash(&mut self, at: usize) -> Option<Region> {
        let rest = &self.text[at..];
        if let Some(length) = definition_length(rest) {
            return Some(Region { span: at..at + length, kind: Kind::Definition });
        }
        // CommonMark writes a mere bracket so too, as in `\[1\]` or `\[sic\]`.
        let text = self.text;
        let is_mathematics = |region: &Region| {
            let inside = &text[at + 2..region.span.end - 2];
            let before = text[..at].trim_end_matches(' ');
            let after = text[region.span.end..].trim_start_matches(' ');
            let is_alone =
                (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'));
            inside.contains(['\\', '=', '+', '^', '_', '<', '>', '/', '\n'])
                || inside.starts_with(' ') && !inside.trim().is_empty()
                || is_alone
        };
        match rest.as_bytes().get(1)? {
            b'(' => self
                .between(at, [r"\(", r"\)"], false, false)
                .filter(|region| !is_prose(&text[at + 2..region.span.end - 2])),
            b'[' => self.display(at, [r"\[", r"\]"]).filter(is_mathematics),
            _ => rest.starts_with(r"\begin").then(|| self.environment(at))?,
        }
    }

    /// A comment, or an element whose content is no text.
    fn markup(&mut self, at: usize) -> Option<Region> {
        let pairs = [
            ["<!--", "-->"],
            ["<script", "</script>"],
            ["<style", "</style>"],
            ["<pre", "</pre>"],
            ["<code", "</code>"],
        ];
        let [_, close] = pairs.into_iter().find(|[open, _]| self.text[at..].starts_with(open))?;
        let end = self.next(at, close, true).or_else(|| Some(self.closings[close]).filter(|&end| end < usize::MAX))?;
        Some(Region { span: at..end + close.len(), kind: Kind::Verbatim })
    }
}

/// Whether `text` is words rather than mathematics.
pub fn is_prose(text: &str) -> bool {
    !text.contains(['\\', '=', '^', '_', '+', '<', '>'])
        && text.split(|c: char| !c.is_alphabetic()).any(|word| {
            word.chars().count() > 2
                && word.chars().any(char::is_lowercase)
                && !["mod", "gcd", "max", "min"].contains(&word)
        })
        && (text.trim().contains(' ') || text.len() > 3)
}

/// The length of the `\newcommand{\name}[1]{…}` or the like with which `text` begins.
pub fn definition_length(text: &str) -> Option<usize> {
    let rest = DEFINERS.iter().find_map(|definer| text.strip_prefix(definer))?.trim_start_matches('*').trim_start();
    let name = group_end(rest, ['{', '}'])
        .or_else(|| Some(1 + rest.strip_prefix('\\')?.find(|c: char| !c.is_ascii_alphabetic())?))?;
    let head = rest[name..].chars().take(40).take_while(|&c| c != '{' && c != '\n').map(char::len_utf8).sum::<usize>();
    Some(text.len() - rest.len() + name + head + group_end(&rest[name + head..], ['{', '}'])?)
}

/// The regions from the byte `start` on, in their order. `tag_end` gives the end of a template tag that opens at an offset.
pub fn scan(text: &str, start: usize, mut tag_end: impl FnMut(usize) -> Option<usize>) -> Vec<Region> {
    let mut scanner = Scanner { text, closings: HashMap::new(), paragraph_end: 0 };
    let mut code = code(text, start).into_iter().peekable();
    let mut regions = Vec::new();
    let mut at = start;
    while at < text.len() {
        // What begins within a formula or a tag is no code.
        while code.next_if(|region| region.span.start < at).is_some() {}
        let rest = &text.as_bytes()[at..];
        let region = code.next_if(|region| region.span.start == at).or_else(|| match rest[0] {
            b'{' | b'<' => {
                tag_end(at).map(|end| Region { span: at..end, kind: Kind::Tag }).or_else(|| scanner.markup(at))
            }
            b'\\' => scanner.backslash(at),
            b'$' if rest.starts_with(b"$$") => scanner.display(at, ["$$", "$$"]),
            b'$' if rest.starts_with(b"$`") => scanner.between(at, ["$`", "`$"], false, false),
            b'$' => scanner.dollars(at),
            b']' if rest.starts_with(b"](") => scanner
                .next(at, ")", false)
                .filter(|&end| !text[at..end].contains([' ', '\n']))
                .map(|end| Region { span: at + 1..end + 1, kind: Kind::Verbatim }),
            _ => None,
        });
        let is_pair = rest[0] == b'\\' && rest.get(1).is_some_and(u8::is_ascii_punctuation) || rest.starts_with(b"$$");
        at = region.as_ref().map_or(at + 1 + usize::from(is_pair), |region| region.span.end);
        regions.extend(region);
    }
    regions
}

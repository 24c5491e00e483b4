//! Checks the names in a template, and inserts the calls that let [`super::guard`] watch it run.

use std::ops::Range;

use serde_json::{Map, Value};

use super::lexer::{self, Piece};
use super::secrets::{Secrets, Tells};
use super::{Expansion, Signature, SourceMap, SourceText, Syntax, inspection};
use crate::error::{Error, Result};
use crate::lang::{Message, message};
use crate::limits;

/// A mark is these two noncharacters around a source offset. No source or value may hold them.
pub const MARK: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];

const TAGS: &[&str] = &["if", "elif", "else", "endif", "for", "endfor", "set", "set_global", "break", "continue"];
const KEYWORDS: &[&str] =
    &["if", "else", "for", "in", "and", "or", "not", "is", "true", "True", "false", "False", "none", "None", "null"];
const BUILT_IN: &[Signature] = &[("range", "start end step_by"), ("throw", "message hint")];
const FILTERS: &[Signature] = &[
    ("abs", ""),
    ("capitalize", ""),
    ("default", "value boolean"),
    ("first", ""),
    ("float", ""),
    ("int", "base"),
    ("join", "sep"),
    ("last", ""),
    ("length", ""),
    ("lower", ""),
    ("nth", "n"),
    ("replace", "from to"),
    ("reverse", ""),
    ("round", "method precision"),
    ("safe", ""),
    ("sort", "attribute"),
    ("split", "pat"),
    ("str", ""),
    ("trim", ""),
    ("unique", ""),
    ("upper", ""),
];
const TESTS: &[Signature] = &[
    ("array", ""),
    ("containing", "pat"),
    ("defined", ""),
    ("divisible_by", "divisor"),
    ("ending_with", "pat"),
    ("even", ""),
    ("none", ""),
    ("number", ""),
    ("odd", ""),
    ("starting_with", "pat"),
    ("string", ""),
    ("undefined", ""),
];

pub struct Rewritten {
    pub text: String,
    pub map: SourceMap,
    /// The places in the source that the inserted calls name by index.
    pub spans: Vec<Range<usize>>,
    pub telling: Vec<(Range<usize>, String)>,
}

pub fn rewrite(
    source: &SourceText,
    start: usize,
    syntax: Syntax,
    functions: &[Signature],
    tells: Tells,
    variables: &Map<String, Value>,
) -> Result<Rewritten> {
    let mut rewriter = Rewriter {
        source,
        functions: [functions, BUILT_IN].concat(),
        defined: variables.keys().map(String::as_str).chain(["loop"]).collect(),
        read: Vec::new(),
        edits: Vec::new(),
        spans: Vec::new(),
        secrets: Secrets::new(tells),
    };
    let pieces =
        lexer::pieces(source, start, syntax, &|name| variables.contains_key(name) || KEYWORDS.contains(&name))?;
    let tags = pieces.iter().filter(|piece| matches!(piece, Piece::Code { prints: false, .. })).count();
    for piece in pieces {
        if let Piece::Code { span, prints, words } = &piece {
            rewriter.refuse_invisible(words)?;
            rewriter.refuse_signed_power(words)?;
            rewriter.secrets.follow(span.clone(), *prints, &rewriter.texts(words));
        }
        match piece {
            Piece::Literal(span) => rewriter.mark_literal(span),
            Piece::Code { span, prints: true, words } => rewriter.printed(span, &words)?,
            Piece::Code { span, prints: false, words } => rewriter.tag(span, &words, syntax)?,
        }
    }
    let places = (tags + rewriter.spans.len()) as u64;
    limits::at_most(places, limits::TEMPLATE_PLACES, "tags-and-values", message!("fix-split-source"))
        .map_err(|error| error.context(&source.name))?;
    rewriter.finish(start)
}

/// Removes the marks from a template's output, and keeps what they say.
pub fn extract_marks(marked: &str) -> Expansion {
    let mut parts = marked.split(MARK[0]);
    let mut expansion = Expansion { text: parts.next().unwrap_or_default().to_owned(), ..Expansion::default() };
    for part in parts {
        let (offset, text) = part.split_once(MARK[1]).unwrap_or(("", part));
        expansion.map.0.extend(offset.parse().map(|offset| (expansion.text.len(), offset)));
        expansion.text.push_str(text);
    }
    expansion
}

pub fn mark(offset: usize) -> String {
    format!("{}{offset}{}", MARK[0], MARK[1])
}

struct Rewriter<'a> {
    source: &'a SourceText,
    functions: Vec<Signature>,
    defined: Vec<&'a str>,
    /// The variables that must be defined somewhere.
    read: Vec<Range<usize>>,
    /// What to put in place of these bytes, in their order.
    edits: Vec<(Range<usize>, String)>,
    spans: Vec<Range<usize>>,
    secrets: Secrets<'a>,
}

/// A bracket that is open.
struct Bracket {
    /// The function, filter or test whose arguments it holds.
    callee: Option<Signature>,
    /// Where the value began that this bracket continues or is.
    value_start: usize,
}

impl<'a> Rewriter<'a> {
    fn word(&self, span: Option<&Range<usize>>) -> &'a str {
        span.map_or("", |span| &self.source.text[span.clone()])
    }

    fn texts(&self, words: &[Range<usize>]) -> Vec<&'a str> {
        words.iter().map(|span| self.word(Some(span))).collect()
    }

    /// Tera binds a minus sign tighter than a power, and mathematics does not.
    fn refuse_signed_power(&self, words: &[Range<usize>]) -> Result<()> {
        let Some([sign, base, exponent]) = inspection::signed_power(&self.texts(words)) else { return Ok(()) };
        let text = |first: usize, last: usize| self.word(Some(&(words[first].start..words[last].end)));
        let place = words[sign].start..words[exponent].end;
        let (base, exponent) = (text(sign + 1, base), text(base + 3, exponent));
        let error = Error::new(message!("error-ambiguous-negated-power", base = base, exponent = exponent))
            .hint(message!("fix-bracket-power", base = base, exponent = exponent));
        Err(self.source.blame(error, place))
    }

    fn insert(&mut self, offset: usize, text: String) {
        self.edits.push((offset..offset, text));
    }

    fn place(&mut self, span: Range<usize>) -> usize {
        self.spans.push(span);
        self.spans.len() - 1
    }

    /// The mark follows leading space, which `-%}` must still be able to trim.
    fn mark_literal(&mut self, span: Range<usize>) {
        let text = self.word(Some(&span));
        let first = span.end - text.trim_start().len();
        if first < span.end {
            self.insert(first, mark(first));
        }
        // Braces of a formula must not look like a tag to Tera either.
        if !self.source.text[..span.start].trim_end_matches(['%', '}', '>', '-', ' ']).ends_with("raw") {
            let pairs = text.as_bytes().windows(2).enumerate().filter(|(_, pair)| *pair == b"{{");
            pairs.for_each(|(offset, _)| self.insert(span.start + offset + 1, mark(span.start + offset + 1)));
        }
        if text.ends_with(['{', '<']) {
            self.insert(span.end, mark(span.end));
        }
    }

    /// Word processors leave spaces that do not break, which Tera cannot read and nobody can see.
    fn refuse_invisible(&self, words: &[Range<usize>]) -> Result<()> {
        let text = &self.source.text;
        let edges = words
            .iter()
            .flat_map(|word| [(text[..word.start].chars().next_back(), word), (text[word.end..].chars().next(), word)]);
        let found = edges
            .filter(|(next, _)| next.is_some_and(|c| c.is_whitespace() && !c.is_ascii()))
            .map(|(_, word)| word)
            .next();
        let error = || Error::new(message!("error-invisible-space")).hint(message!("fix-retype-spaces"));
        found.map_or(Ok(()), |word| Err(self.source.blame(error(), word.clone())))
    }

    fn printed(&mut self, span: Range<usize>, words: &[Range<usize>]) -> Result<()> {
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return Err(self
                .source
                .blame(Error::new(message!("error-empty-print-tag")).hint(message!("fix-name-value")), span));
        };
        self.insert(first.start, "(".into());
        self.expression(words)?;
        let place = self.place(span);
        self.insert(last.end, format!(") | nimpress_print(at={place}) "));
        Ok(())
    }

    fn tag(&mut self, span: Range<usize>, words: &[Range<usize>], syntax: Syntax) -> Result<()> {
        let name = self.word(words.first());
        if !TAGS.contains(&name) {
            return Err(self.source.blame(Error::unknown("tag", name, TAGS), span));
        }
        if name.starts_with("set") {
            if self.word(words.get(2)) != "=" {
                return Err(self.source.blame(
                    Error::new(message!("error-incomplete-set")).hint(message!("fix-write", example = "set x = 5")),
                    span,
                ));
            }
            self.defined.push(self.word(words.get(1)));
            return self.expression(&words[3..]);
        }
        if name != "for" {
            return self.expression(&words[1..]);
        }
        self.expression(words)?;
        // Each round reads a value, so that even an empty loop counts against the limit.
        let end = words[words.len() - 1].end;
        let place = self.place(span);
        let [open, close] = syntax.tag;
        self.insert(end, format!(" {close}{open} set nimpress_round = 0 | nimpress_read(at={place}) "));
        Ok(())
    }

    fn signature(&self, what: &str, known: &[Signature], span: &Range<usize>) -> Result<Signature> {
        let name = self.word(Some(span));
        known.iter().find(|(known, _)| *known == name).copied().ok_or_else(|| {
            let names: Vec<&str> = known.iter().map(|(name, _)| *name).collect();
            self.source.blame(Error::unknown(what, name, &names), span.clone())
        })
    }

    fn expression(&mut self, words: &[Range<usize>]) -> Result<()> {
        let texts = self.texts(words);
        let compared = inspection::compared(&texts);
        let mut brackets: Vec<Bracket> = Vec::new();
        let mut callee = None;
        let mut value_start = 0;
        let mut declares = false;
        for (index, span) in words.iter().enumerate() {
            let near = |offset: isize| self.word(index.checked_add_signed(offset).and_then(|index| words.get(index)));
            let (word, before, after) = (near(0), near(-1), near(1));
            let is_test = before == "is" && word != "not" || (near(-2), before) == ("is", "not");
            let may_be_undefined = matches!((after, near(2)), ("|", "default") | ("is", "defined" | "undefined"))
                || matches!((after, near(2), near(3)), ("is", "not", "defined" | "undefined"));
            let is_name = word.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let is_field = matches!(before, "." | "?.");
            let (mut ends_a_value, mut ends_a_test) = (false, false);
            match word {
                "(" | "[" | "?[" | "{" => {
                    let continues = callee.is_some()
                        || before.ends_with(|c: char| c.is_alphanumeric() || "_)]".contains(c))
                            && !KEYWORDS.contains(&before);
                    let callee = callee.take();
                    if callee.is_some_and(|callee| self.functions.contains(&callee)) {
                        let place = self.place(value_start..words[inspection::closing(&texts, index)].end);
                        self.insert(span.end, format!("nimpress_at={place}{}", if after == ")" { "" } else { ", " }));
                    }
                    brackets.push(Bracket { callee, value_start: if continues { value_start } else { span.start } });
                }
                ")" | "]" | "}" => {
                    let bracket = brackets.pop();
                    ends_a_test = bracket
                        .as_ref()
                        .and_then(|bracket| bracket.callee)
                        .is_some_and(|callee| TESTS.contains(&callee));
                    value_start = bracket.map_or(span.start, |bracket| bracket.value_start);
                    ends_a_value = word == "]";
                }
                "|" if !["default", "safe", "str", "join"].contains(&after) => {
                    // Picking from a list does not look into its texts.
                    let is_deep = ["sort", "unique"].contains(&after);
                    self.insert(span.start, format!(" | nimpress_text(deep={is_deep}) "));
                }
                "for" | "in" if !is_field => declares = word == "for",
                "<" if before.is_empty() && self.source.text[..span.start].ends_with("{{") => {
                    let error = Error::new(message!("error-hugo-shortcode")).hint(message!("fix-write-in-markdown"));
                    return Err(self.source.blame(error, span.clone()));
                }
                "<" if before.is_empty()
                    || !before.ends_with(|c: char| c.is_alphanumeric() || "_)]\"'`".contains(c)) =>
                {
                    return Err(self.source.blame(
                        Error::new(message!("error-nothing-before-less")).hint(message!("fix-compare-two-values")),
                        span.clone(),
                    ));
                }
                "„" | "“" | "”" | "‚" | "‘" | "’" => {
                    let error = Error::new(message!("error-typographic-quote")).hint(message!("fix-straight-quotes"));
                    return Err(self.source.blame(error, span.clone()));
                }
                _ if !is_name => {
                    if word.starts_with(['"', '\'', '`']) {
                        super::bare_backslashes(word).for_each(|offset| self.insert(span.start + offset, "\\".into()));
                    }
                    ends_a_value = before == "in" && word.starts_with(['"', '\'', '`']);
                    value_start = if ends_a_value { span.start } else { value_start };
                }
                _ if is_field => {
                    ends_a_value = true;
                    // Tera reads a field of a call's result only as `["field"]`.
                    if before == "." && self.word(Some(&(value_start..span.start))).contains('(') {
                        self.edits.push((words[index - 1].start..span.end, format!("[\"{word}\"]")));
                    }
                }
                _ if before == "|" || is_test => {
                    let (what, known) = if is_test { ("test", TESTS) } else { ("filter", FILTERS) };
                    callee = Some(self.signature(what, known, span)?).filter(|_| after == "(");
                }
                _ if declares => self.defined.push(word),
                _ if after == "=" => self.check_argument(brackets.last().and_then(|bracket| bracket.callee), span)?,
                _ if KEYWORDS.contains(&word) => {}
                _ if after == "(" => {
                    (callee, value_start) = (Some(self.signature("function", &self.functions, span)?), span.start)
                }
                _ => {
                    (ends_a_value, value_start) = (true, span.start);
                    self.read.extend((!may_be_undefined).then(|| span.clone()));
                }
            }
            if may_be_undefined || matches!(after, "." | "?." | "[" | "?[") {
                continue;
            }
            if ends_a_value {
                self.watch(value_start..span.end);
            }
            if compared[index] && (ends_a_value || word == ")" && !ends_a_test) {
                self.insert(span.end, " | nimpress_text(deep=true) ".into());
            }
        }
        Ok(())
    }

    fn check_argument(&self, callee: Option<Signature>, span: &Range<usize>) -> Result<()> {
        let name = self.word(Some(span));
        let error = match callee {
            Some((_, arguments)) if arguments.split(' ').any(|known| known == name) => return Ok(()),
            Some((function, arguments)) => {
                Error::unknown("argument", name, &arguments.split_whitespace().collect::<Vec<_>>())
                    .context(Message::quoted(function))
            }
            None => Error::new(message!("error-equals-outside-call")).hint(message!("fix-double-equals")),
        };
        Err(self.source.blame(error, span.clone()))
    }

    /// Routes the value at `span` through the guard. For `a.b` the guard gets `a` too, to suggest a field.
    fn watch(&mut self, span: Range<usize>) {
        let value = self.word(Some(&span));
        let is_path =
            |owner: &&str| owner.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.') && *owner != "loop";
        let owner = value.rsplit_once('.').map(|(owner, _)| owner).filter(is_path);
        let owner = owner.map(|owner| format!(", owner={owner}")).unwrap_or_default();
        let end = span.end;
        let place = self.place(span);
        self.insert(end, format!(" | nimpress_read(at={place}{owner}) "));
    }

    fn finish(mut self, start: usize) -> Result<Rewritten> {
        self.defined.sort_unstable();
        self.defined.dedup();
        if let Some(span) = self.read.iter().find(|span| self.defined.binary_search(&self.word(Some(span))).is_err()) {
            let name = self.word(Some(span));
            let known: Vec<&str> = self.defined.iter().copied().filter(|&known| known != "loop").collect();
            let error = match crate::error::closest(name, &known) {
                Some(_) => Error::unknown("variable", name, &known),
                None => Error::unknown("variable", name, &known).hint(message!("fix-define-variable", name = name)),
            };
            return Err(self.source.blame(error, span.clone()));
        }
        let (text, map) = SourceMap::of_edits(&self.source.text, start, &self.edits);
        Ok(Rewritten { text, map, spans: self.spans, telling: self.secrets.shown })
    }
}

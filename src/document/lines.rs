//! Beginnings of lines that CommonMark would read otherwise than their author: headings, dates, lettered parts, bullets and alerts.

use std::ops::Range;

use super::habits::Editor;
use super::tokens::Insert;
use crate::content::{Variant, say};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};

/// The kinds of `> [!NOTE]` whose title the language files have.
const ALERTS: [&str; 9] = ["note", "tip", "hint", "info", "important", "warning", "caution", "question", "example"];

const NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const FIRST_NAMES: [&str; 4] = ["a", "A", "i", "I"];
/// The next part of a problem is looked for within this many bytes.
const REACH: usize = 5_000;

/// The marks that would continue the lettered lists so far.
#[derive(Default)]
pub struct Parts(Vec<String>);

/// Without the indent and the signs of quotes.
fn content(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '>'])
}

/// The `a)`, `(a)`, `a.`, `1a)`, `(1)` or `I.` with which `line` begins, and the marks that may follow it.
fn mark(line: &str) -> Option<(&str, Vec<String>)> {
    let mark = &line[..line.bytes().take(8).position(|byte| byte == b' ' || byte == b'\t')?];
    let is_numeral = |name: &str| NUMERALS.contains(&name.to_lowercase().as_str());
    let name = mark
        .strip_suffix(')')
        .map(|name| name.strip_prefix('(').unwrap_or(name).trim_start_matches(|c: char| c.is_ascii_digit()))
        .or_else(|| mark.strip_suffix('.').filter(|name| name.chars().all(char::is_lowercase) || is_numeral(name)))?;
    let is_initial = mark.ends_with('.') && name.starts_with(char::is_uppercase);
    let letter = (matches!(name.as_bytes(), [b'a'..=b'y' | b'A'..=b'Y']) && !is_initial)
        .then(|| char::from(name.as_bytes()[0] + 1).to_string());
    let numeral = NUMERALS.iter().position(|numeral| numeral.eq_ignore_ascii_case(name)).map(|place| {
        let next = NUMERALS.get(place + 1).copied().unwrap_or_default();
        if name.starts_with(char::is_uppercase) { next.to_uppercase() } else { next.to_owned() }
    });
    let number = mark.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')?.parse::<u8>().ok());
    let named = letter.into_iter().chain(numeral).map(|next| mark.replace(name, &next));
    let next: Vec<String> = named.chain(number.map(|number| format!("({})", u16::from(number) + 1))).collect();
    (!next.is_empty()).then_some((mark, next))
}

fn part(editor: &mut Editor<'_>, at: usize, ahead: &str) -> Option<usize> {
    let (mark, next) = mark(ahead)?;
    let name = mark.trim_matches(['(', ')', '.']);
    let is_first = name == "1" || FIRST_NAMES.contains(&name.trim_start_matches(|c: char| c.is_ascii_digit()));
    let has_sequel = || {
        ahead
            .lines()
            .skip(1)
            .any(|line| self::mark(content(line)).is_some_and(|(other, _)| next.iter().any(|next| next == other)))
    };
    let expected = editor.parts.0.iter().position(|expected| expected == mark);
    if expected.is_none() && (!is_first || !has_sequel()) {
        return None;
    }
    expected.map(|index| editor.parts.0.remove(index));
    editor.parts.0.extend(next);
    let surplus = editor.parts.0.len().saturating_sub(6);
    editor.parts.0.drain(..surplus);
    Some(begin_part(editor, at..at + mark.len(), mark))
}

fn begin_part(editor: &mut Editor<'_>, span: Range<usize>, mark: &str) -> usize {
    let token = editor.token(Insert::Mark(mark.to_owned()), &span);
    editor.replace(span, format!("1) {token}"))
}

/// Whether the `\(a\)` at `span`, which begins a line, is the mark of a part as pandoc writes it, and no formula.
pub fn escaped_part(editor: &mut Editor<'_>, span: &Range<usize>) -> Result<bool> {
    let text = editor.text;
    let Some(name) = text[span.clone()].strip_prefix(r"\(").and_then(|rest| rest.strip_suffix(r"\)")) else {
        return Ok(false);
    };
    let typed = format!("({name}) ");
    let ahead = &text[span.end..text.floor_char_boundary(span.end + REACH)];
    let successors = mark(&typed).map(|(_, next)| next).unwrap_or_default();
    let (own, Some(words)) = (typed.trim_end(), ahead.strip_prefix(' ')) else { return Ok(false) };
    let is_expected = editor.parts.0.iter().any(|expected| expected == own);
    if !is_expected && name != "1" && !FIRST_NAMES.contains(&name) {
        return Ok(false);
    }
    let begins_with_successor =
        |line: &str| successors.iter().any(|next| content(line).replace('\\', "").starts_with(&format!("{next} ")));
    let has_sequel = ahead.lines().skip(1).any(begins_with_successor);
    let begins_a_sentence = words.trim_start_matches(['*', '_']).starts_with(char::is_uppercase);
    // In German a noun may follow a formula, as in "a Steine".
    if is_expected || begins_a_sentence && (has_sequel || editor.lang.word("format-nouns-are-capitalised") == "no") {
        editor.parts.0 = successors;
        begin_part(editor, span.clone(), own);
        return Ok(true);
    }
    if begins_a_sentence || has_sequel {
        return Err(
            Error::new(message!("error-formula-or-part")).hint(message!("fix-write-formula-or-part", text = name))
        );
    }
    Ok(false)
}

/// "14. August 2027", unless it stands among the items of a list.
fn date(editor: &mut Editor<'_>, at: usize, ahead: &str) -> Option<usize> {
    let digits = ahead.bytes().take_while(u8::is_ascii_digit).count();
    let (number, word): (u32, &str) =
        (ahead[..digits].parse().ok()?, ahead[digits..].strip_prefix(". ")?.split([' ', ',', '.', '\n']).next()?);
    let is_month = Lang::ALL.iter().any(|lang| {
        lang.word("format-months").split(' ').any(|month| month == word || word.len() == 3 && month.starts_with(word))
    });
    let is_ordinal = number > 1 && editor.lang.word("format-ordinal-nouns").split_whitespace().any(|noun| noun == word);
    let behind = &editor.text[editor.text.floor_char_boundary(at.saturating_sub(500))..at];
    let has_item = |text: &str, number: u32| text.lines().any(|line| content(line).starts_with(&format!("{number}. ")));
    let is_listed =
        has_item(&ahead[..ahead.floor_char_boundary(500)], number + 1) || has_item(behind, number.checked_sub(1)?);
    ((is_month || is_ordinal) && number <= 31 && !is_listed)
        .then(|| editor.replace(at + digits..at + digits + 1, "&#46;"))
}

/// `> [!TIP]`, perhaps with a title of its own.
fn alert(editor: &mut Editor<'_>, at: usize, ahead: &str) -> Option<usize> {
    let line = ahead.lines().next()?;
    let (kind, title) =
        line.strip_prefix("[!")?.split_once(']').filter(|(kind, _)| kind.chars().all(char::is_alphabetic))?;
    let title = title.trim_start_matches(['+', '-']).trim_start();
    let has_body = ahead
        .lines()
        .nth(1)
        .is_some_and(|next| content(next).starts_with(|c: char| c.is_alphabetic() || "*_$\\".contains(c)));
    let known = ALERTS.into_iter().find(|alert| alert.eq_ignore_ascii_case(kind));
    let name =
        known.map_or_else(|| kind.to_owned(), |alert| say!(editor.lang, "alert-title", alert = Variant(alert)).plain());
    let closing = if has_body { "</strong><br>" } else { "</strong>" };
    editor.replace(at + line.len()..at + line.len(), closing);
    // The entity keeps the line from being read as a block of HTML.
    Some(editor.replace(
        at..at + line.len() - title.len(),
        format!("{}<strong>{}", super::tokens::EDGE, if title.is_empty() { name.as_str() } else { "" }),
    ))
}

/// A heading whose `#` is followed by a no-break space, as in text pasted from a web page.
fn heading(editor: &mut Editor<'_>, at: usize, ahead: &str) -> Option<usize> {
    let space = at + ahead.bytes().take_while(|&byte| byte == b'#').count();
    editor.text[space..].starts_with('\u{a0}').then(|| editor.replace(space..space + '\u{a0}'.len_utf8(), " "))
}

/// Where to go on, if the line that begins at `start` has been mended.
pub fn opening(editor: &mut Editor<'_>, start: usize) -> Option<usize> {
    let text = editor.text;
    let at = text.len() - content(&text[start..]).len();
    let ahead = &text[at..text.floor_char_boundary(at + REACH)];
    match ahead.as_bytes().first()? {
        b'[' if text[start..at].contains('>') => alert(editor, at, ahead),
        b'#' => heading(editor, at, ahead),
        b'0'..=b'9' => date(editor, at, ahead).or_else(|| part(editor, at, ahead)),
        _ if ahead.starts_with("• ") || ahead.starts_with("•\t") => Some(editor.replace(at..at + "• ".len(), "- ")),
        _ => part(editor, at, ahead),
    }
}

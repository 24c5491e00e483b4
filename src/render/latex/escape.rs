//! Makes any text mean itself in LaTeX, or names the character that cannot be set.

use crate::content::symbols;
use crate::error::{Error, Result};
use crate::lang::message;

/// Latin letters that the T1 encoding lacks.
const MISSING_LETTERS: &str = "ĦħĸĿŀŉŦŧſ";
/// Punctuation that both engines set from its Unicode form.
const PUNCTUATION: &str = "–—‘’‚“”„†‡•‰‹›€™";
/// Pairs that TeX would join into another character.
const LIGATURES: [&str; 10] = ["--", "–-", ",,", "<<", ">>", "?‘", "!‘", "‘‘", "’’", "‚‚"];
/// A longer word, such as a URL, may break anywhere.
const LONGEST_WORD: usize = 32;

fn command(character: char) -> Option<&'static str> {
    Some(match character {
        '\\' => r"\textbackslash{}",
        '{' => r"\{",
        '}' => r"\}",
        '$' => r"\$",
        '&' => r"\&",
        '#' => r"\#",
        '%' => r"\%",
        '_' => r"\_",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\textquotedbl{}",
        '\'' => r"\textquotesingle{}",
        '`' => r"\textasciigrave{}",
        // After `\\`, `\item` or a rule, a bare bracket or star would be read as an argument.
        '[' => "{[}",
        ']' => "{]}",
        '*' => "{*}",
        '…' => r"\dots{}",
        '\n' | '\t' | '\u{2002}' | '\u{2003}' => " ",
        '\u{a0}' => "~",
        '\u{2009}' | '\u{202f}' => r"\,",
        '\u{ad}' => r"\-",
        '\u{2010}' | '\u{2011}' => r"\mbox{-}",
        '\u{200b}' | '\u{200c}' | '\u{2060}' | '\u{feff}' => r"\mbox{}",
        'ẞ' => "SS",
        '☐' | '◻' | '▢' | '❑' | '❒' | '⬜' => r"\ensuremath{\square}",
        '☑' | '✅' => r"\mbox{\rlap{\ensuremath{\square}}\raisebox{0.15ex}{\hspace{0.1em}\ensuremath{\checkmark}}}",
        '☒' => r"\ensuremath{\boxtimes}",
        '✗' | '✘' | '✕' | '✖' | '❌' => r"\ensuremath{\times}",
        '✔' => r"\ensuremath{\checkmark}",
        '◯' => r"\ensuremath{\bigcirc}",
        '\u{fe0f}' => "",
        _ => return None,
    })
}

fn is_direct(character: char) -> bool {
    matches!(character, ' '..='~' | '\u{a1}'..='\u{17f}') && !MISSING_LETTERS.contains(character)
        || PUNCTUATION.contains(character)
}

/// Whether [`escape`] accepts `character`.
pub fn can_set(character: char) -> bool {
    command(character).is_some() || is_direct(character) || symbols::tex(character).is_some()
}

pub fn escape(text: &str) -> Result<String> {
    let mut out = String::with_capacity(text.len());
    for word in text.split_inclusive(' ') {
        let breaks_anywhere = word.chars().count() > LONGEST_WORD;
        for (offset, character) in word.char_indices() {
            match (command(character), is_direct(character)) {
                (Some(command), _) => out.push_str(command),
                (None, true) => out.push(character),
                (None, false) => {
                    let tex = symbols::tex(character).ok_or_else(|| unsettable(character))?;
                    out += &format!(r"\ensuremath{{{}}}", tex.trim_end());
                }
            }
            if LIGATURES.iter().any(|pair| word[offset..].starts_with(pair)) {
                out.push_str(r"\mbox{}");
            } else if breaks_anywhere && offset % 4 == 3 {
                // The line end keeps TeX's input buffer from overflowing.
                out.push_str("\\allowbreak%\n{}");
            }
        }
    }
    Ok(out)
}

fn unsettable(character: char) -> Error {
    let shown = character.escape_debug();
    Error::new(message!("error-latex-character", character = shown, code = format!("{:04X}", u32::from(character))))
        .caused_by(character)
        .hint(message!("fix-replace-or-no-tex"))
}

/// An id as the name of a label.
pub fn label(id: &str) -> String {
    id.chars().map(|c| if c.is_ascii() { c.to_string() } else { format!(".{:x}", u32::from(c)) }).collect()
}

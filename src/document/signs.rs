//! Signs within a line that CommonMark would read otherwise than their author. Each function returns where to go on.

use super::habits::Editor;
use super::tokens::Insert;
use crate::content::{Block, Formula, Length};
use crate::error::{Error, Result};
use crate::lang::message;
use crate::template::scanner::{group_end, is_prose};

const ELEMENTS: &str = "a abbr address article aside audio b bdi big blockquote body br button caption center cite code col \
    colgroup dd del details dfn div dl dt em embed fieldset figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hr \
    html i iframe img input ins kbd label legend li link main mark math menu meta mfrac mi mn mo mrow msub msup nav noscript object ol \
    option p picture pre progress q rp rt ruby s samp script section select small source span strike strong style sub summary sup \
    svg circle g line path polygon rect text table tbody td template textarea tfoot th thead time title tr tt u ul var video wbr";
/// The attributes that need no value.
const SWITCHES: &str = "open checked hidden controls disabled selected reversed autoplay loop muted allowfullscreen markdown border nowrap /";
/// What follows the star in "Schüler*innen" and "jede*r".
const GENDER_ENDINGS: &str = "in innen r n e s m er en em es ne nen ner";

/// A few characters on either side are all that matters, however long the line.
pub fn around<'a>(editor: &Editor<'a>, start: usize, end: usize) -> (&'a str, &'a str) {
    const NEAR: usize = 300;
    let text = editor.text;
    (
        &text[text.floor_char_boundary(start.saturating_sub(NEAR))..start],
        &text[end..text.floor_char_boundary(end + NEAR)],
    )
}

fn run_end(editor: &Editor<'_>, at: usize) -> usize {
    let bytes = editor.text.as_bytes();
    at + bytes[at..].iter().take_while(|&&byte| byte == bytes[at]).count()
}

/// A backslash before a sign. CommonMark would drop it from LaTeX's `10\,000` and from the difference `A\{0}`.
pub fn escape(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (before, after) = around(editor, at, at + 1);
    let is_a_set = || after.split_once('}').is_some_and(|(inside, _)| !inside.contains(['\\', '\n']));
    let ends_a_line = after.strip_prefix('\\').and_then(|rest| rest.trim_start_matches(' ').strip_prefix('\n'));
    Some(match (after.bytes().next().filter(u8::is_ascii_punctuation)?, ends_a_line) {
        (b',' | b';', _) => editor.replace(at..at + 2, "\u{202f}"),
        (b'{', _) if before.trim_end().ends_with(char::is_uppercase) && is_a_set() => {
            editor.replace(at..at + 1, "&#92;")
        }
        // A path such as `C:\\` keeps its backslash.
        (_, Some(next)) if !before.ends_with(':') => {
            let is_last = next.lines().next().is_none_or(|line| line.trim().is_empty());
            editor.replace(at..at + after.len() - next.len(), if is_last { "" } else { "\\" })
        }
        _ => at + 2,
    })
}

/// `**Aufgabe: **Nimm`, as a word processor exports it. A space before the closing stars keeps them from closing.
fn spaced_bold(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (before, after) = around(editor, at, at + 2);
    let line = before.rsplit('\n').next()?;
    let (lead, inside) = line.rsplit_once("**").filter(|_| line.matches("**").count() % 2 == 1)?;
    let is_opened = !lead.ends_with(char::is_alphanumeric) && inside.starts_with(char::is_alphabetic);
    let stays_open = after.split("\n\n").next()?.matches("**").count() % 2 == 0;
    (is_opened && stays_open && inside.ends_with(' ') && !inside.ends_with("  "))
        .then(|| editor.replace(at - 1..at + 2, "** "))
}

/// A product, a gender star, or the label `(*)`.
pub fn stars(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let end = run_end(editor, at);
    if let Some(next) = (end - at == 2).then(|| spaced_bold(editor, at)).flatten() {
        return Some(next);
    }
    let (before, after) = around(editor, at, end);
    let left = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let right = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_operand = |word: &str| {
        word.chars().count() == 1
            || editor.tokens.is_token(word)
            || word.contains(|c: char| c.is_ascii_digit()) && word.chars().filter(|c| c.is_alphabetic()).count() <= 1
    };
    // In `*k*th`, the star closes an emphasis.
    let word = before.rsplit(char::is_whitespace).next().unwrap_or_default().trim_start_matches(['(', '"', '„', '“']);
    let is_closing =
        word.len() - word.trim_start_matches('*').len() == end - at && word.matches('*').count() == end - at;
    let is_product = (is_operand(left) || before.ends_with(')'))
        && (is_operand(right) || after.starts_with('('))
        && end - at <= 2
        && !is_closing;
    let is_gendered = end - at == 1
        && left.chars().count() > 1
        && !is_operand(left)
        && (right.starts_with("innen")
            || GENDER_ENDINGS.split(' ').any(|ending| ending == right) && (right == "in" || !is_closing));
    let is_within_a_word = !left.is_empty() && !right.is_empty() && end - at == 1 && !word.contains('*');
    // An emphasis that begins within a word is meant only if it ends there too.
    let is_stray = is_within_a_word && !after[right.len()..].starts_with('*') && !is_in_emphasis(before);
    let is_a_label = before.ends_with('(') && after.starts_with(')');
    Some(if is_product || is_gendered || is_stray || is_a_label {
        editor.replace(at..end, "&#42;".repeat(end - at))
    } else {
        end
    })
}

/// Whether the last star of this paragraph opens an emphasis.
fn is_in_emphasis(before: &str) -> bool {
    let paragraph = before.rsplit("\n\n").next().unwrap_or_default();
    paragraph
        .rsplit_once('*')
        .is_some_and(|(left, right)| !left.ends_with(char::is_alphanumeric) && right.starts_with(char::is_alphanumeric))
}

/// pandoc's `2^10^` and `a~1~`. The parser has options for them, but reads neither within a word.
/// In `1~000~000` the sign is LaTeX's tie.
pub fn script(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (before, after) = around(editor, at, at + 1);
    let sign = char::from(editor.text.as_bytes()[at]);
    let is_a_group = after.bytes().take_while(u8::is_ascii_digit).count() == 3;
    if sign == '~' && is_a_group && before.ends_with(|c: char| c.is_ascii_digit()) {
        return Some(editor.replace(at..at + 1, "\u{a0}"));
    }
    let (inside, rest) = after.split_once(sign).filter(|(inside, _)| !inside.is_empty())?;
    if !inside.chars().all(|c| c.is_alphanumeric() || "+-−–()/,.".contains(c))
        || before.ends_with([sign, '['])
        || rest.starts_with(sign)
    {
        return None;
    }
    let base = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let tag = match sign {
        // In `2^3+2^4` the second sign begins another exponent.
        '^' if rest.starts_with(|c: char| c.is_alphanumeric() || "({[".contains(c)) => return None,
        '^' if rest.starts_with('-') && !inside.chars().all(char::is_alphanumeric) => return None,
        '^' => "sup",
        // Between words the sign is LaTeX's tie, and around one it strikes it out.
        _ if (1..=2).contains(&base.chars().count()) && !is_prose(inside) => "sub",
        _ if editor.tokens.is_token(base) || base.starts_with(|c: char| c.is_ascii_digit()) => "sub",
        _ => return None,
    };
    Some(editor.replace(at..at + inside.len() + 2, format!("<{tag}>{inside}</{tag}>")))
}

/// At the start of a line, only a colon before a space begins a definition; `:-)` and `:=` do not.
pub fn colon(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (before, after) = around(editor, at, at + 1);
    let begins_a_line = before.rsplit('\n').next()?.trim_matches([' ', '>']).is_empty();
    let is_rule_of_a_table = after.split('\n').next()?.chars().all(|c| ":-| ".contains(c)) && after.starts_with('-');
    (begins_a_line && !after.starts_with([' ', '\t']) && !is_rule_of_a_table)
        .then(|| editor.replace(at..at + 1, "&#58;"))
}

/// A line to write on.
pub fn blanks(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let end = run_end(editor, at);
    let (before, after) = around(editor, at, end);
    let is_rule = before.rsplit('\n').next()?.trim_matches([' ', '_', '>']).is_empty()
        && after.split('\n').next()?.trim_matches([' ', '_']).is_empty();
    let stands_free = (before.is_empty()
        || before.ends_with(|c: char| c.is_whitespace() || "([=|/+".contains(c))
        || before.ends_with([',', ';']) && !after.starts_with(' '))
        && (after.is_empty() || after.starts_with(|c: char| c.is_whitespace() || ")],.;:?!|/+=".contains(c)));
    Some(if !is_rule && (stands_free || end - at > 3) {
        editor.replace(at..end, "&#95;".repeat(end - at))
    } else {
        end
    })
}

/// A `<` that is no tag of HTML is a sign.
pub fn angle(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (before, after) = around(editor, at, at + 1);
    // An address may stand in such brackets.
    let tag = after.strip_prefix('/').unwrap_or(after);
    if !tag.starts_with(|c: char| c.is_ascii_alphabetic()) || before.ends_with("](") || before.ends_with("]: ") {
        return None;
    }
    let name = tag.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?.to_ascii_lowercase();
    let inside = tag[name.len()..].split('>').next()?;
    if inside.contains("page-break-")
        && let Some(length) = after
            .find("</div>")
            .filter(|&length| after[..length].trim_end().ends_with('>') && after[..length].matches('>').count() == 1)
    {
        return Some(editor.insert_block(at..at + 1 + length + "</div>".len(), Block::PageBreak));
    }
    let is_listed = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has_attributes = inside.contains("=\"")
        || inside.contains("='")
        || inside
            .split_whitespace()
            .all(|word| is_listed(SWITCHES, word) || word.split_once('=').is_some_and(|(key, _)| key.len() > 1));
    // `a<b>c` is a comparison unless the element is closed.
    let is_closed =
        name.len() > 1 || after.starts_with('/') || name == "p" && !before.ends_with(char::is_alphanumeric) || {
            let paragraph = &editor.text[at..editor.text.floor_char_boundary(at + 5_000)];
            paragraph.to_ascii_lowercase().contains(&format!("</{name}>")) || inside.contains('=')
        };
    match (is_listed(ELEMENTS, &name) || name.len() > 3 && name.contains('-')) && has_attributes && is_closed {
        true => Some(at + 1 + after.find('>').unwrap_or(0)),
        false => Some(editor.replace(at..at + 1, "&lt;")),
    }
}

/// A `$` that the scanner has not read as the start of a formula.
pub fn dollar(editor: &Editor<'_>, at: usize) -> Result<()> {
    let (before, after) = around(editor, at, at + 1);
    if after.starts_with('$') {
        let error = Error::new(message!("error-unclosed-formula")).hint(message!("fix-close-formula"));
        return Err(editor.blame(error, &(at..at + 2)));
    }
    let is_amount = |text: &str| {
        text.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !text.contains(['\\', '=', '^', '+', '<', '>'])
    };
    let inside = after
        .split_once('$')
        .map(|(inside, _)| inside)
        .filter(|inside| !inside.contains('\n') && !inside.trim().is_empty());
    let is_meant = |inside: &&str| {
        !before.trim_end().ends_with(|c: char| c.is_ascii_digit())
            && !is_amount(inside)
            && !is_prose(inside)
            && Formula::parse(inside).is_ok()
    };
    let Some(inside) = inside.filter(is_meant) else { return Ok(()) };
    let error = Error::new(message!("error-space-inside-dollar"))
        .hint(message!("fix-write-formula-or-dollar", formula = inside.trim()));
    Err(editor.blame(error, &(at..at + inside.len() + 2)))
}

/// Obsidian's `![[heap.png|300]]`.
pub fn embed(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    let (inside, _) = around(editor, at, at)
        .1
        .strip_prefix("![[")?
        .split_once("]]")
        .filter(|(inside, _)| !inside.contains(['\n', '<', '>']))?;
    let span = at..at + inside.len() + 5;
    let (file, option) = inside.split_once('|').unwrap_or((inside, ""));
    let width = Length::parse(option.split('x').next()?);
    let (description, size) = match width {
        Some(width) => ("", editor.token(Insert::Width(width), &span)),
        None => (option, String::new()),
    };
    Some(editor.replace(span, format!("![{description}](<{}>){size}", file.trim())))
}

/// The `](my heap.png)` of a link or an image, which Markdown would print as it is because of the space.
pub fn spaced_path(editor: &mut Editor<'_>, at: usize) -> Option<usize> {
    const ENDINGS: &str = "md markdown png jpg jpeg gif svg webp pdf html txt docx odt xlsx ods pptx odp ggb zip";
    let line = around(editor, at, at).1.strip_prefix("](")?.split(['\n', '<', '>', '"', '[', ']', '$']).next()?;
    let names_a_file = |path: &&str| {
        let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending.split('#').next().unwrap_or_default());
        ENDINGS.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
    };
    let mut paths = line.match_indices(')').map(|(end, _)| &line[..end]);
    let path = paths.find(|path| path.matches('(').count() == path.matches(')').count()).filter(names_a_file)?;
    let closed = format!("](<{}>)", path.trim());
    let span = at..at + path.len() + "]()".len();
    path.trim().contains(' ').then(|| editor.replace(span, closed))
}

/// pandoc's `{width=30%}` after an image.
pub fn attributes(editor: &mut Editor<'_>, at: usize) -> Result<Option<usize>> {
    let (before, after) = around(editor, at, at);
    let follows_an_image = before.ends_with(')')
        && before
            .rsplit_once("](")
            .is_some_and(|(text, _)| text.rsplit_once('[').is_some_and(|(start, _)| start.ends_with('!')));
    let Some(length) = group_end(after, ['{', '}']).filter(|_| follows_an_image) else { return Ok(None) };
    let span = at..at + length;
    let typed = editor.tokens.plain(&after[1..length - 1])?.replace(" =", "=").replace("= ", "=");
    let mut size = String::new();
    for word in typed.split([' ', ',']).filter(|word| !word.is_empty() && *word != ":") {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        match (key, Length::parse(value.trim_matches(['"', '\'']))) {
            ("width", Some(width)) => size = editor.token(Insert::Width(width), &span),
            ("height", Some(Length::Millimetres(height))) if size.is_empty() => {
                size = editor.token(Insert::Height(height), &span)
            }
            ("width", None) => {
                return Err(editor.blame(
                    Error::new(message!("error-invalid-image-width")).hint(message!("fix-write-image-width")),
                    &span,
                ));
            }
            _ => {
                let error = Error::new(message!("error-image-attribute", attribute = word))
                    .hint(message!("fix-give-only-size"));
                return Err(editor.blame(error, &span));
            }
        }
    }
    Ok(Some(editor.replace(span, size)))
}

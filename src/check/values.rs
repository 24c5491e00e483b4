//! Reads single cells as people write them.

use super::Hints;
use super::workbook::DATE;
use crate::error::{Error, Result, shortened};
use crate::game::{Mover, Parity, parse_number};
use crate::lang::message;
use crate::solve::Outcome;

const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// Without the decoration of Markdown, LaTeX and spreadsheets.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_end_matches('\\').trim();
    let cell = cell.strip_prefix("**").and_then(|inner| inner.strip_suffix("**")).unwrap_or(cell);
    cell.trim_start_matches(['=', '\'']).trim_matches(['"', '`', '$', '\'']).trim()
}

/// Stands in for each cell of a row that an open quotation mark has swallowed. It begins like a number, to be read as one.
pub const UNCLOSED_QUOTE: &str = "1 (a quotation mark is never closed)";

/// Whether the cell is empty, or says so.
pub fn is_nothing(cell: &str) -> bool {
    let cell = bare(cell);
    cell.chars().all(|c| DASHES.contains(&c) || "_…".contains(c))
        || ["none", "keiner", "keine", "kein"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether the cell is meant as a number, even if as a wrong one.
pub fn is_numeric(cell: &str) -> bool {
    let cell = bare(cell).trim_start_matches(['+', '*', '-', '−', '–']);
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || ".,'".contains(c) || c.is_whitespace())
}

/// `4`, `4,0`, `1.024`, `1 024`, or the nimber `*4`.
pub fn number(cell: &str, decimal_mark: Option<char>) -> Result<u64> {
    let text = match bare(cell) {
        "*" => "1",
        text => text.trim_start_matches(['+', '*']),
    };
    let invalid = || {
        let message = match cell {
            UNCLOSED_QUOTE => message!("error-unclosed-quote"),
            DATE => message!("error-date-for-number"),
            _ => message!("error-not-a-whole-number", text = shortened(cell)),
        };
        Error::new(message).hint(message!("fix-correct-cell-or-remove-row"))
    };
    if let (Some((mantissa, exponent)), Ok(value)) =
        (text.split_once(['e', 'E']), text.replace(',', ".").parse::<f64>())
    {
        // Nothing is rounded off where the digits reach down to the units, as in `1,20E+01`.
        let decimals = mantissa.split_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
        if exponent.parse::<usize>().is_ok_and(|exponent| exponent <= decimals)
            && (0.0..1e15).contains(&value)
            && value.fract() == 0.0
        {
            return Ok(value as u64);
        }
        return Err(Error::new(message!("error-number-with-exponent", cell = shortened(cell)))
            .hint(message!("fix-format-as-whole-numbers")));
    }
    let mut whole = text;
    if let Some((before, zeros)) =
        text.rsplit_once(['.', ',']).filter(|(_, after)| after.bytes().all(|byte| byte == b'0'))
    {
        let mark = text.as_bytes()[before.len()] as char;
        let may_group = zeros.len() == 3 && !before.starts_with('0') && (before.len() <= 3 || before.contains(mark));
        match decimal_mark {
            _ if !may_group => whole = before,
            _ if before.contains(mark) => {}
            Some(decimal_mark) if decimal_mark == mark => whole = before,
            Some(_) => {}
            None => {
                return Err(Error::new(message!("error-ambiguous-decimal-mark", cell = text, number = before))
                    .hint(message!("fix-give-decimal-mark")));
            }
        }
    }
    let groups: Vec<&str> =
        whole.split(|c: char| (".,'’".contains(c) && Some(c) != decimal_mark) || c.is_whitespace()).collect();
    if groups.len() > 1
        && !((1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3))
    {
        return Err(invalid());
    }
    parse_number(&groups.concat()).map_err(|error| if error.is_past_limit() { error } else { invalid() })
}

/// The same, perhaps after a minus sign.
pub fn signed_number(cell: &str, decimal_mark: Option<char>) -> Result<i64> {
    let is_unit = |word: &str| ["point", "points", "punkt", "punkte"].contains(&word.to_lowercase().as_str());
    let text = bare(cell).rsplit_once(' ').filter(|(_, word)| is_unit(word)).map_or(cell, |(amount, _)| amount);
    let (sign, size) = bare(text).strip_prefix(DASHES).map_or((1, text), |size| (-1, size.trim_start()));
    number(size, decimal_mark).map(|size| sign * size as i64).map_err(|error| match error.reason().id() {
        "error-not-a-whole-number" => Error::new(message!("error-not-a-number", text = shortened(cell)))
            .hint(message!("fix-correct-cell-or-remove-row")),
        _ => error,
    })
}

/// The period and the residue of `4k + 1`, `1 + 4·k` or `4k - 1`. It may have any letter.
pub fn progression(cell: &str) -> Option<(u64, u64)> {
    let text = bare(cell).replace(r"\cdot", "").replace([' ', '\u{a0}', '*', '·', '⋅'], "").replace(DASHES, "+-");
    let mut period = None;
    let mut residue = 0_i64;
    for part in text.split('+') {
        match part.strip_suffix(|c: char| "kmnijq".contains(c)) {
            Some(factor) if period.is_none() => {
                period =
                    Some(if factor.is_empty() { 1 } else { factor.parse::<i32>().ok().filter(|factor| *factor > 0)? })
            }
            _ => residue = residue.checked_add(part.parse::<i32>().ok()?.into())?,
        }
    }
    let period = i64::from(period?);
    Some((period as u64, if residue < 0 { residue.rem_euclid(period) } else { residue } as u64))
}

/// `cell` without the dots that end a list, and whether it has them.
pub fn cut_short(cell: &str) -> (&str, bool) {
    let rest = ["…", "..."].iter().find_map(|dots| cell.trim_end().strip_suffix(dots)).filter(|rest| !rest.is_empty());
    rest.map_or((cell, false), |rest| (rest.trim_end_matches([',', ' ']), true))
}

/// `1|4`, `1, 4` or `1 oder 4`, in rising order. No take is 0, so `0` is none and `4,0` is 4.
pub fn takes(cell: &str, decimal_mark: Option<char>) -> Result<Vec<u64>> {
    if is_nothing(cell) {
        return Ok(Vec::new());
    }
    let is_word = |part: &&str| {
        part.is_empty() || ["or", "oder", "and", "und"].iter().any(|word| part.eq_ignore_ascii_case(word))
    };
    let mut takes = Vec::new();
    for part in bare(cell).split(|c: char| "|;/{}".contains(c) || c.is_whitespace()).filter(|part| !is_word(part)) {
        // A take may be written as what it does to the heap.
        let part = part.trim_start_matches(DASHES);
        match part.rsplit_once(',') {
            Some((_, after)) if !after.starts_with('0') => {
                takes.extend(
                    part.split(',')
                        .filter(|take| !take.is_empty())
                        .map(|take| number(take.trim_start_matches(DASHES), None))
                        .collect::<Result<Vec<_>>>()?,
                );
            }
            _ => takes.push(number(part, decimal_mark)?),
        }
    }
    takes.retain(|&take| take > 0);
    takes.sort_unstable();
    takes.dedup();
    Ok(takes)
}

/// `3|1+2`: the heaps that each move leaves.
pub fn results(cell: &str, decimal_mark: Option<char>) -> Result<Vec<Vec<u64>>> {
    if is_nothing(cell) {
        return Ok(Vec::new());
    }
    let moves = bare(cell).split(['|', ';']).flat_map(|part| part.split(", "));
    moves.map(|heaps| heaps.split('+').map(|heap| number(heap, decimal_mark)).collect()).collect()
}

pub fn yes_or_no(cell: &str) -> Option<bool> {
    match bare(cell).to_lowercase().as_str() {
        "yes" | "ja" | "true" | "wahr" | "x" | "✓" | "1" => Some(true),
        "no" | "nein" | "false" | "falsch" | "0" => Some(false),
        _ => None,
    }
}

/// Whether the cell could be a number of a position, or a mark of any sort.
pub fn may_be_a_value(cell: &str) -> bool {
    let is_of_signs = !is_nothing(cell) && bare(cell).chars().filter(|c| c.is_alphabetic()).count() <= 1;
    is_of_signs || is_outcome(cell) || yes_or_no(cell).is_some() || holding(cell).is_ok() || by_holding(cell).is_some()
}

pub fn is_dash(cell: &str) -> bool {
    bare(cell).strip_prefix(DASHES) == Some("")
}

pub fn mover(cell: &str) -> Result<Mover> {
    match number(cell, None).map_or_else(|_| mark(cell), |number| number.to_string()).as_str() {
        "1" | "first" | "erste" | "erster" => Ok(Mover::First),
        "2" | "second" | "zweite" | "zweiter" => Ok(Mover::Second),
        _ => Err(Error::new(message!("error-not-a-player", cell = shortened(cell))).hint(message!("fix-write-player"))),
    }
}

pub fn holding(cell: &str) -> Result<Parity> {
    match bare(cell).to_lowercase().as_str() {
        "even" | "e" | "gerade" | "g" => Ok(Parity::Even),
        "odd" | "o" | "ungerade" | "u" => Ok(Parity::Odd),
        _ => Err(Error::new(message!("error-not-a-parity", cell = shortened(cell))).hint(message!("fix-write-parity"))),
    }
}

/// The parts of a parity game's `A – G, N – U` or `1, 2 – G; 3 – U`; `None` if the cell is not of that form.
pub fn by_holding(cell: &str) -> Option<Vec<(String, Parity)>> {
    let cleaned = cell.replace(['*', '\\'], "");
    let mut pieces = cleaned.split(DASHES);
    let mut subject = pieces.next()?;
    let mut parts = Vec::new();
    for piece in pieces {
        let (holds, next) = piece.split_once([',', ';']).unwrap_or((piece, ""));
        parts.push((subject.trim().to_owned(), holding(holds).ok()?));
        subject = next;
    }
    (!parts.is_empty() && subject.trim().is_empty()).then_some(parts)
}

const WINS: &str = "win wins won winning w gewinn gewinne gewinnt gewonnen gewinnstellung sieg g a anziehender anziehende first erste erster next \
                    startspieler beginner starter";
const LOSSES: &str = "falle trap loss lose loses lost losing l verlust verliere verliert verloren verluststellung verliererstellung v p b nachziehender nachziehende \
                      second zweite zweiter previous niederlage";

const DRAWS: &str = "draw drawn tie remis unentschieden";
/// These are also the names of columns, so they tell nothing about what a column holds.
const DRAW_LETTERS: &str = "d u r";

fn mark(cell: &str) -> String {
    let lower = bare(cell).to_lowercase();
    let mut words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // "Der erste Spieler gewinnt" says no more than "erste".
    if words.len() > 1 {
        words.retain(|word| !["der", "die", "the", "spieler", "spielerin", "player"].contains(word));
    }
    if let ["ich" | "i", _] = words.as_slice() {
        words.remove(0);
    }
    if let [_, "gewinnt" | "wins"] = words.as_slice() {
        words.pop();
    }
    let word = words.concat();
    let word = word.strip_suffix("player").unwrap_or(&word);
    let word = ["position", "stellung"]
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix).filter(|letter| letter.len() == 1))
        .unwrap_or(word);
    if word.is_empty() { cell.to_owned() } else { word.to_owned() }
}

/// Whether the cell is a usual mark for an outcome.
pub fn is_outcome(cell: &str) -> bool {
    let mark = mark(cell);
    mark == "n" || [WINS, LOSSES, DRAWS].iter().flat_map(|words| words.split(' ')).any(|known| known == mark)
}

/// Whether the cell is a word for an outcome, which no remark would use for anything else.
pub fn is_verdict_in_words(cell: &str) -> bool {
    let mark = mark(cell);
    mark.len() > 2
        && is_outcome(cell)
        && !["first", "second", "next", "previous"].contains(&cell)
        && !cell.contains('?')
}

/// Reads the marks of one table. `N` is the next player beside `P`, and the Nachziehender beside `A`.
pub struct Outcomes<'a> {
    hints: &'a Hints,
    n_means: Option<Outcome>,
    /// Beside marks of the user's own for one outcome, such as `+`, a dash is the other one.
    dash_means: Option<Outcome>,
}

impl<'a> Outcomes<'a> {
    pub fn new<'cell>(cells: impl Iterator<Item = &'cell str>, hints: &'a Hints) -> Self {
        let (mut has_p, mut has_a, mut has_usual) = (false, false, false);
        for cell in cells {
            let found = mark(cell);
            has_p |= found == "p";
            has_a |= found == "a" || by_holding(cell).is_some();
            has_usual = has_usual || is_outcome(cell);
        }
        let has_dash = |marks: &[String]| marks.iter().any(|given| is_dash(given));
        let dash_means = match (hints.win_marks.as_slice(), hints.loss_marks.as_slice()) {
            (wins, _) if has_dash(wins) => Some(Outcome::Win),
            (_, losses) if has_dash(losses) => Some(Outcome::Loss),
            ([_, ..], []) if !has_usual => Some(Outcome::Loss),
            ([], [_, ..]) if !has_usual => Some(Outcome::Win),
            _ => None,
        };
        Self { hints, n_means: (has_p != has_a).then(|| Outcome::win_if(has_p)), dash_means }
    }

    pub fn is_blank(&self, cell: &str) -> bool {
        is_nothing(cell) && !(is_dash(cell) && self.dash_means.is_some())
    }

    pub fn read(&self, cell: &str) -> Result<Outcome> {
        if let Some(outcome) = self.dash_means.filter(|_| is_dash(cell)) {
            return Ok(outcome);
        }
        let found = mark(cell);
        let is_given = |marks: &[String]| marks.iter().any(|given| mark(given) == found);
        let is_listed = |list: &str| list.split(' ').any(|known| known == found);
        match found.as_str() {
            _ if is_given(&self.hints.win_marks) => Ok(Outcome::Win),
            _ if is_given(&self.hints.loss_marks) => Ok(Outcome::Loss),
            "n" => self
                .n_means
                .ok_or_else(|| Error::new(message!("error-ambiguous-n")).hint(message!("fix-say-what-n-means"))),
            _ if is_listed(WINS) => Ok(Outcome::Win),
            _ if is_listed(LOSSES) => Ok(Outcome::Loss),
            _ if is_listed(DRAWS) || is_listed(DRAW_LETTERS) => Ok(Outcome::Draw),
            _ => {
                let cell = shortened(cell);
                Err(Error::new(message!("error-unclear-verdict", mark = cell))
                    .hint(message!("fix-say-what-mark-means", mark = cell)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_spreadsheets_write_them() {
        for (cell, value) in [
            ("4,0", 4),
            ("4.00", 4),
            ("1.024", 1024),
            ("1 024", 1024),
            ("1.024,0", 1024),
            ("*3", 3),
            ("**0**", 0),
            ("0,000", 0),
        ] {
            assert_eq!(number(cell, None).unwrap(), value, "{cell}");
        }
        for cell in ["4,5", "-1", "4 2", "0.125", "x", ""] {
            assert!(number(cell, None).is_err(), "{cell}");
        }
    }

    #[test]
    fn three_zeros_after_a_point_need_the_decimal_mark() {
        assert!(number("2.000", None).unwrap_err().to_string().contains("--decimal-mark"));
        assert_eq!(number("2.000", Some(',')).unwrap(), 2000);
        assert_eq!(number("2.000", Some('.')).unwrap(), 2);
    }

    #[test]
    fn a_comma_in_takes_separates_unless_a_zero_follows() {
        assert_eq!(takes("1,4", None).unwrap(), [1, 4]);
        assert_eq!(takes("4,0", None).unwrap(), [4]);
        assert_eq!(takes("10, 2 oder 3", None).unwrap(), [2, 3, 10]);
    }
}

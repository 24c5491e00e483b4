//! Reads numbers as people type them into a field.

use crate::game::parse_number;
use crate::lang::{Message, message};

const LONGEST_LIST: usize = 100;
const GROUP_MARKS: [char; 6] = [' ', '.', ',', '\'', '\u{a0}', '\u{202f}'];
const JOINING_WORDS: [&str; 4] = ["und", "oder", "and", "or"];

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of `1 000` or `1.000`.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split(GROUP_MARKS).collect();
    let (first, later) = groups.split_first()?;
    let is_grouped = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    (is_grouped && later.iter().all(|group| is_digits(group) && group.len() == 3)).then(|| groups.concat())
}

/// One whole number, perhaps negative.
pub fn number(text: &str) -> Option<i64> {
    let unsigned = text.trim().strip_prefix(['-', '−', '–']);
    let digits = unsigned.unwrap_or(text).trim();
    let size = match parse_number(ungrouped(digits).as_deref().unwrap_or(digits)) {
        Err(error) if error.is_past_limit() => i64::MAX,
        parsed => parsed.ok()? as i64,
    };
    Some(if unsigned.is_some() { -size } else { size })
}

/// A fraction between 0 and 1, such as `2/3`.
pub fn share(text: &str) -> Option<(i64, i64)> {
    let signs = [("½", (1, 2)), ("⅓", (1, 3)), ("⅔", (2, 3)), ("¼", (1, 4)), ("¾", (3, 4))];
    let sign = signs.into_iter().find(|(sign, _)| *sign == text).map(|(_, share)| share);
    let written = || text.split_once(['/', ':']).and_then(|(over, under)| number(over).zip(number(under)));
    sign.or_else(written).filter(|&(over, under)| 0 < over && over < under && under <= 1_000_000)
}

/// The numbers after `before` up to `last`, where `sign` stands between them.
fn continued(before: &[i64], sign: &str, last: i64) -> Result<Vec<i64>, Message> {
    let steps: Vec<i64> = before.windows(2).rev().take(2).map(|pair| pair[1] - pair[0]).collect();
    let step = match (sign, &steps[..]) {
        ("-", _) | (_, []) | ("..", [1, ..]) => 1,
        ("…", &[step]) => step,
        ("…", &[step, earlier]) if step == earlier => step,
        _ => 0,
    };
    let first = before[before.len() - 1];
    if step < 1 || last < first || (last - first) % step != 0 {
        return Err(message!("form-list-has-no-steps"));
    }
    Ok((first..=last).step_by(step as usize).skip(1).take(LONGEST_LIST + 1).collect())
}

/// The numbers of `1, 3 or 4`, `1-3, 7` or `2, 4, …, 10`, in rising order.
pub fn list(text: &str, unreadable: Message) -> Result<Vec<i64>, Message> {
    let mut spaced = text.to_lowercase().replace("...", "…").replace([',', ';', '{', '}'], " ");
    for (signs, sign) in [(&["…"][..], " … "), (&[".."], " .. "), (&["-", "–", "bis", "to"], " - ")] {
        spaced = signs.iter().fold(spaced, |text, own| text.replace(own, sign));
    }
    let mut words = spaced.split_whitespace().filter(|word| !JOINING_WORDS.contains(word));
    let read = |word: Option<&str>| {
        word.filter(|word| !word.starts_with('0')).and_then(number).ok_or_else(|| unreadable.clone())
    };
    let mut all = vec![read(words.next())?];
    while let Some(word) = words.next() {
        match word {
            "…" | ".." | "-" => all.extend(continued(&all, word, read(words.next())?)?),
            _ => all.push(read(Some(word))?),
        }
        if all.len() > LONGEST_LIST {
            return Err(message!("form-list-too-long", most = LONGEST_LIST));
        }
    }
    Ok(all.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect())
}

/// The column and the row of a square such as `h8`, counted from 0.
pub fn square(text: &str) -> Option<Vec<u64>> {
    let column = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    Some(vec![
        column.into(),
        text[1..].trim().parse::<u64>().ok().filter(|_| is_digits(text[1..].trim()))?.checked_sub(1)?,
    ])
}

/// Each way to read `text` as the numbers of a start: `1 500` is one number or two, but `1 000` and `1.500` are one.
pub fn starts(text: &str) -> Vec<Vec<u64>> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']).to_lowercase();
    let parted = ["und", "and", "×", "x", "|", ", "].iter().fold(bare, |text, sign| text.replace(sign, ";"));
    let parts: Vec<&str> = parted.split(';').map(str::trim).filter(|part| !part.is_empty()).collect();
    let apart = |part: &str| -> Option<Vec<u64>> {
        let words = part.split(|sign: char| sign == ',' || sign.is_whitespace()).filter(|word| !word.is_empty());
        let whole = |word: &str| number(word).filter(|_| word == "0" || !word.starts_with('0'));
        words.map(|word| parse_number(&whole(word)?.to_string()).ok()).collect()
    };
    let joined = |part: &str| Some(vec![parse_number(&ungrouped(part)?).ok()?]);
    let reading = |prefers_one: bool| -> Option<Vec<u64>> {
        let read = |part: &&str| if prefers_one { joined(part).or(apart(part)) } else { apart(part).or(joined(part)) };
        Some(parts.iter().map(read).collect::<Option<Vec<_>>>()?.concat())
    };
    let mut readings: Vec<Vec<u64>> = [true, false].into_iter().filter_map(reading).collect();
    readings.dedup();
    readings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_as_meant_or_refused() {
        let read = |text| list(text, Message::verbatim("")).ok();
        for text in ["2,4 ... 10", "2, 4, …, 10", "2; 4; 6 … 10", "10 8 6 4 oder 2", "{2,4,6,8,10}"] {
            assert_eq!(read(text), Some(vec![2, 4, 6, 8, 10]), "{text}");
        }
        for text in ["1-3, 7", "1 bis 3 und 7", "1..3, 7", "7, 1 – 3", "1 ... 3, 7"] {
            assert_eq!(read(text), Some(vec![1, 2, 3, 7]), "{text}");
        }
        assert_eq!(read("1.000, 3"), Some(vec![3, 1000]));
        for text in ["", "2,4..10", "2,4 ... 9", "1,2,4 ... 64", "1,3,5,...", "1 000", "3-1", "1.5", "-3", "1-500"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_start_has_two_readings_only_where_both_make_sense() {
        for text in ["1 000", "1.000", "1,000", "1\u{202f}000", "10^3", "1'000", "(1000)"] {
            assert_eq!(starts(text), [[1000]], "{text}");
        }
        for text in ["7 und 10", "7x10", "7 10", "(7,10)", "7; 10"] {
            assert_eq!(starts(text), [[7, 10]], "{text}");
        }
        assert_eq!(starts("10 000, 20.000"), [[10_000, 20_000]]);
        assert_eq!(starts("1 500"), [vec![1500], vec![1, 500]]);
        assert!(["1.5", "-3", "zehn", "10^19"].into_iter().all(|text| starts(text).is_empty()));
    }
}

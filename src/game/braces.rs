//! Enumerates `{2..20}`, `{3..99..2}` and `{a,b}` as a shell does.

use crate::error::{Error, Result, shortened};
use crate::lang::message;
use crate::limits;

/// The inside of `{1,3,4}`, if `text` is such a list of numbers and nothing else.
pub fn literal_set(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix('{')?.strip_suffix('}')?;
    inside.chars().all(|c| c.is_ascii_digit() || c == ',' || c.is_whitespace()).then_some(inside)
}

/// Every text that `text` stands for, at most `limit` of them. `sub:{1,3,4}` is one set and stays.
pub fn expand(text: &str, limit: usize) -> Result<Vec<String>> {
    let is_one_set = text.rsplit_once(':').is_some_and(|(name, set)| {
        name.trim().to_lowercase().ends_with("sub") && !name.contains('{') && literal_set(set).is_some()
    });
    if is_one_set || !text.contains('{') {
        return Ok(vec![text.to_owned()]);
    }
    let text = &without_set_braces(text);
    let length = text.chars().count() as u64;
    limits::at_most(length, limits::NOTATION_LENGTH as u64, "characters-in-a-sweep", message!("fix-shorten-text"))?;
    Expansion { whole: text, limit }.all(text, 0)
}

/// In `partisan:sub:{1,3} vs sub:{2,4}`, each pair of braces is a set too.
fn without_set_braces(text: &str) -> String {
    let bare = |side: &str| {
        let (name, set) = side.rsplit_once(':')?;
        Some(format!("{name}:{}", literal_set(set).filter(|_| name.trim().to_lowercase().ends_with("sub"))?))
    };
    if !text.to_lowercase().contains("partisan") {
        return text.to_owned();
    }
    super::join(text.split(" vs ").map(|side| bare(side).unwrap_or(side.to_owned())), " vs ")
}

struct Expansion<'a> {
    whole: &'a str,
    limit: usize,
}

impl Expansion<'_> {
    fn all(&self, mut rest: &str, depth: usize) -> Result<Vec<String>> {
        limits::at_most(depth as u64, limits::NESTING as u64, "nested-braces", message!("fix-fewer-braces"))?;
        let mut texts = vec![String::new()];
        while let Some((before, inside, after)) = first_group(rest) {
            let choices = self.choices(inside, depth)?;
            self.admit(texts.len() as u128 * choices.len() as u128)?;
            texts = texts
                .iter()
                .flat_map(|text| choices.iter().map(move |choice| format!("{text}{before}{choice}")))
                .collect();
            rest = after;
        }
        Ok(texts.into_iter().map(|text| text + rest).collect())
    }

    fn choices(&self, inside: &str, depth: usize) -> Result<Vec<String>> {
        let mut level = 0;
        let alternatives: Vec<&str> = inside
            .split(|c: char| {
                level += i32::from(c == '{') - i32::from(c == '}');
                c == ',' && level == 0
            })
            .collect();
        if alternatives.len() == 1 {
            return Ok(self.range(inside)?.unwrap_or_else(|| vec![format!("{{{inside}}}")]));
        }
        let mut choices = Vec::new();
        for alternative in alternatives {
            choices.extend(self.all(alternative.trim(), depth + 1)?);
            self.admit(choices.len() as u128)?;
        }
        Ok(choices)
    }

    /// The numbers of `A..B` or `A..B..STEP`; `None` if `inside` is no range.
    fn range(&self, inside: &str) -> Result<Option<Vec<String>>> {
        let parts: Vec<&str> = inside.split("..").map(str::trim).collect();
        if parts.len() == 1 {
            return Ok(None);
        }
        let numbers: Option<Vec<u128>> = parts.iter().map(|part| part.parse().ok()).collect();
        let (first, last, step) = match numbers.as_deref() {
            Some(&[first, last]) => (first, last, 1),
            Some(&[first, last, step]) if step > 0 => (first, last, step),
            _ => {
                return Err(Error::new(message!("error-not-a-range", text = format!("{{{}}}", shortened(inside))))
                    .hint(message!("fix-write-sweep-range")));
            }
        };
        if first > last {
            return Err(Error::new(message!("error-reversed-range", range = format!("{{{inside}}}")))
                .hint(message!("fix-smaller-number-first", range = format!("{{{last}..{first}}}"))));
        }
        let count = ((last - first) / step).saturating_add(1);
        self.admit(count)?;
        let is_padded = parts[..2].iter().any(|part| part.len() > 1 && part.starts_with('0'));
        let width = if is_padded { parts[0].len().max(parts[1].len()) } else { 0 };
        Ok(Some((0..count).map(|index| format!("{:0width$}", first + index * step)).collect()))
    }

    fn admit(&self, count: u128) -> Result<()> {
        if count <= self.limit as u128 {
            return Ok(());
        }
        let message = message!("error-sweep-too-long", sweep = shortened(self.whole), limit = self.limit);
        Err(Error::past_limit(message).hint(message!("fix-shorter-sweep")))
    }
}

/// The text before, inside and after the first pair of matching braces.
fn first_group(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.find('{')?;
    let mut level = 0;
    let close = open
        + text[open..].find(|c: char| {
            level += i32::from(c == '{') - i32::from(c == '}');
            level == 0
        })?;
    Some((&text[..open], &text[open + 1..close], &text[close + 1..]))
}

#[cfg(test)]
mod tests {
    use super::expand;

    #[test]
    fn braces_enumerate_as_in_a_shell() {
        assert_eq!(expand("odd:{3..8..2}", 9).unwrap(), ["odd:3", "odd:5", "odd:7"]);
        assert_eq!(expand("0.{0..1}{6,7}", 9).unwrap(), ["0.06", "0.07", "0.16", "0.17"]);
        assert_eq!(expand("{nim,take:{2,3}}", 9).unwrap(), ["nim", "take:2", "take:3"]);
        assert_eq!(expand("0.{06..07}", 9).unwrap(), ["0.06", "0.07"]);
    }

    #[test]
    fn a_mathematicians_set_stays_one_game() {
        assert_eq!(expand("misere:sub:{1, 3,4}", 9).unwrap().len(), 1);
        assert_eq!(expand("sub:1,{3,4}", 9).unwrap(), ["sub:1,3", "sub:1,4"]);
    }
}

//! What an expression does with its values, told from its words.

const COMPARISONS: &[&str] = &["==", "!=", "<", ">", "<=", ">=", "is", "in"];
const BOUNDARIES: &[&str] = &[",", ":", "=", "and", "or", "if", "else", "for"];

fn opens(word: &str) -> bool {
    matches!(word, "(" | "[" | "?[" | "{")
}

fn closes(word: &str) -> bool {
    matches!(word, ")" | "]" | "}")
}

/// For each word, whether it is part of a comparison, a test or a filter's argument.
pub fn compared(words: &[&str]) -> Vec<bool> {
    let mut compared = vec![false; words.len()];
    // For each open bracket: where its current part began, and whether that part compares.
    let mut parts = vec![(0, false)];
    for (index, &word) in words.iter().chain([&","]).enumerate() {
        let Some((start, compares)) = parts.last_mut() else { break };
        if closes(word) || BOUNDARIES.contains(&word) {
            if *compares {
                compared[*start..index].fill(true);
            }
            (*start, *compares) = (index, false);
        }
        *compares |= COMPARISONS.contains(&word) && !(word == "in" && words[*start] == "for");
        if word == "=" && index >= 4 && words[index - 4] == "|" && words[index - 3] == "replace" {
            *compares = true;
        }
        if opens(word) {
            parts.push((index, false));
        } else if closes(word) {
            parts.pop();
        }
    }
    compared
}

/// The index of the bracket that closes the one at `open`, or else of the last word.
pub fn closing(words: &[&str], open: usize) -> usize {
    let mut depth = 0;
    let is_closed = |word: &&str| {
        depth += i32::from(opens(word)) - i32::from(closes(word));
        depth == 0
    };
    words[open..].iter().take(1000).position(is_closed).map_or(words.len() - 1, |length| open + length)
}

/// The index of the last word of the value that begins at `start`.
fn value_end(words: &[&str], start: usize) -> usize {
    let mut end = if opens(words[start]) { closing(words, start) } else { start };
    loop {
        end = match words.get(end + 1) {
            Some(&word) if opens(word) => closing(words, end + 1),
            Some(&("." | "?.")) if end + 2 < words.len() => end + 2,
            _ => return end,
        };
    }
}

/// For the first `-x ** y`, the indices of the minus sign and of the last words of x and y.
pub fn signed_power(words: &[&str]) -> Option<[usize; 3]> {
    let ends_a_value = |word: &str| {
        word.ends_with(|c: char| c.is_alphanumeric() || "_)]\"'`".contains(c))
            && !BOUNDARIES.contains(&word)
            && !["not", "in"].contains(&word)
    };
    let mut signs =
        (0..words.len().saturating_sub(1)).filter(|&at| words[at] == "-" && (at == 0 || !ends_a_value(words[at - 1])));
    let power = |sign: usize| {
        let base = value_end(words, sign + 1);
        let exponent = base + 3 + usize::from(words.get(base + 3) == Some(&"-"));
        (exponent < words.len() && words[base + 1..base + 3] == ["*", "*"])
            .then(|| [sign, base, value_end(words, exponent)])
    };
    signs.find_map(power)
}

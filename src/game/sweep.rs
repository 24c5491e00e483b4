//! The numbers in which the games of a sweep differ, as they were typed.

use super::braces;
use crate::error::Result;
use crate::limits;

/// A name for one number of a sweep, and its value in each game that has it.
pub type Varying = (String, Vec<Option<u64>>);

/// Each digit of an octal code counts as a number of its own.
fn numbers_in(notation: &str) -> Vec<u64> {
    let words = notation.split(|c: char| !c.is_ascii_digit() && c != '.');
    let of_word = |word: &str| match word.split_once('.') {
        Some((whole, code)) if !code.contains('.') => whole
            .parse()
            .into_iter()
            .chain(code.chars().filter_map(|digit| digit.to_digit(10)).map(u64::from))
            .collect(),
        _ => word.split('.').filter_map(|number| number.parse().ok()).collect::<Vec<u64>>(),
    };
    words.flat_map(of_word).collect()
}

/// The name of such a number: `m`, or `m1`, `m2` and so on for several.
pub fn is_varying_name(name: &str) -> bool {
    name.strip_prefix('m').is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The games may be listed one by one, as a shell leaves them. None varies unless their numbers can be matched up.
pub fn varying<S: AsRef<str>>(notations: &[S]) -> Result<Vec<Varying>> {
    let singles = notations.iter().map(|notation| braces::expand(notation.as_ref(), limits::SWEEP));
    let all: Vec<Vec<u64>> =
        singles.collect::<Result<Vec<_>>>()?.concat().iter().map(|single| numbers_in(single)).collect();
    let count = all.iter().map(Vec::len).max().unwrap_or(0);
    if all.iter().any(|numbers| ![0, count].contains(&numbers.len())) {
        return Ok(Vec::new());
    }
    let column = |place: usize| all.iter().map(|numbers| numbers.get(place).copied()).collect::<Vec<_>>();
    let differs = |values: &Vec<Option<u64>>| values.iter().flatten().min() != values.iter().flatten().max();
    let columns: Vec<Vec<Option<u64>>> = (0..count).map(column).filter(differs).collect();
    let is_alone = columns.len() == 1;
    Ok((1..).map(|number: u64| if is_alone { "m".to_owned() } else { format!("m{number}") }).zip(columns).collect())
}

#[cfg(test)]
mod tests {
    use super::varying;

    fn columns(notations: &[&str]) -> Vec<String> {
        let value = |value: &Option<u64>| value.map_or("-".into(), |value| value.to_string());
        let column =
            |(name, values): &super::Varying| format!("{name}: {}", crate::game::join(values.iter().map(value), " "));
        varying(notations).unwrap().iter().map(column).collect()
    }

    #[test]
    fn each_number_that_varies_gets_a_column() {
        assert_eq!(columns(&["take:{9..11}"]), ["m: 9 10 11"]);
        assert_eq!(columns(&["take:9", "kayles", "odd:10"]), ["m: 9 - 10"]);
        assert_eq!(columns(&["sub:1,{1..2},{5,7}"]), ["m1: 1 1 2 2", "m2: 5 7 5 7"]);
        assert_eq!(columns(&["0.{6,7}{0,7}"]), ["m1: 6 6 7 7", "m2: 0 7 0 7"]);
        assert!(columns(&["take:3"]).is_empty() && columns(&["take:3", "sub:1,4"]).is_empty());
    }
}

//! Linear forms in a sweep's parameter m and a row index i.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub per_m: i64,
    pub per_i: i64,
    pub constant: i64,
}

impl Linear {
    pub const ONE: Self = Self { per_m: 0, per_i: 0, constant: 1 };

    /// `self + factor · other`.
    pub fn plus(self, factor: i64, other: Self) -> Self {
        Self {
            per_m: self.per_m + factor * other.per_m,
            per_i: self.per_i + factor * other.per_i,
            constant: self.constant + factor * other.constant,
        }
    }

    pub fn at(self, m: u64, i: i64) -> i64 {
        self.per_m * m as i64 + self.per_i * i + self.constant
    }

    /// The form with `index`, a form in m alone, in place of i.
    pub fn with_index(self, index: Self) -> Self {
        Self {
            per_m: self.per_m + self.per_i * index.per_m,
            per_i: 0,
            constant: self.constant + self.per_i * index.constant,
        }
    }

    /// The form in m that passes through all `points` (m, value). Two fix it, so a third must check it.
    pub fn fit(points: &[(u64, u64)]) -> Option<Self> {
        let &[(m, value), (next_m, next_value), _, ..] = points else { return None };
        let per_m = (next_value as i64 - value as i64).checked_div(next_m as i64 - m as i64)?;
        let form = Self { per_m, per_i: 0, constant: value as i64 - per_m * m as i64 };
        points.iter().all(|&(m, value)| form.at(m, 0) == value as i64).then_some(form)
    }

    /// The form, in brackets if it is a sum.
    pub fn bracketed(self) -> String {
        let terms = [self.per_m, self.per_i, self.constant].iter().filter(|&&factor| factor != 0).count();
        if terms > 1 { format!("({self})") } else { self.to_string() }
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_first = true;
        let mut parts = [(self.per_m, "m"), (self.per_i, "i"), (self.constant, "")];
        if self.per_m < 0 && self.per_i > 0 {
            parts.swap(0, 1);
        }
        for (factor, name) in parts {
            let sign = match (factor, is_first) {
                (0, _) => continue,
                (1.., true) => "",
                (1.., false) => " + ",
                (_, true) => "-",
                (_, false) => " - ",
            };
            let size = if factor.abs() == 1 && !name.is_empty() { String::new() } else { factor.abs().to_string() };
            write!(f, "{sign}{size}{name}")?;
            is_first = false;
        }
        if is_first { f.write_str("0") } else { Ok(()) }
    }
}

/// `all`, `odd` or `even`, if these values of m are all such numbers between their ends.
pub fn class(values: &[u64]) -> Option<&'static str> {
    let rising: Vec<u64> = values.iter().copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    let has_step = |step: u64| rising.len() > 1 && rising.windows(2).all(|pair| pair[1] - pair[0] == step);
    if has_step(1) { Some("all") } else { has_step(2).then(|| crate::game::Parity::of(rising[0]).name()) }
}

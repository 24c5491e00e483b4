//! Linear forms that name only the unknowns they read. `None` means that a number overflowed.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// An unknown and its factor, which is neither 0 nor `i64::MIN` and so can be negated.
pub type Multiple = (usize, i64);

/// In the order of their unknowns.
pub type Multiples = SmallVec<[Multiple; 4]>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Form {
    pub multiples: Multiples,
    pub constant: i64,
}

fn product(a: i64, b: i64) -> Option<i64> {
    a.checked_mul(b).filter(|&product| product != i64::MIN)
}

/// Hands `push` the multiples of `a · left + b · right`. Neither `a` nor `b` is 0.
#[inline]
pub fn combine(a: i64, left: &[Multiple], b: i64, right: &[Multiple], mut push: impl FnMut(Multiple)) -> Option<()> {
    let mut others = right.iter().peekable();
    for &(unknown, factor) in left {
        while let Some(&(earlier, factor)) = others.next_if(|other| other.0 < unknown) {
            push((earlier, product(factor, b)?));
        }
        let other = others.next_if(|other| other.0 == unknown).map_or(0, |other| other.1);
        match factor.checked_mul(a)?.checked_add(other.checked_mul(b)?)? {
            0 => {}
            i64::MIN => return None,
            sum => push((unknown, sum)),
        }
    }
    for &(later, factor) in others {
        push((later, product(factor, b)?));
    }
    Some(())
}

/// The dictionary order of `left` and of `sign · right`, as if a factor were written for every unknown.
#[inline]
pub fn compare(left: &[Multiple], sign: i64, right: &[Multiple]) -> Ordering {
    for (&(own, a), &(theirs, b)) in left.iter().zip(right) {
        let b = sign * b;
        if own != theirs {
            return if own < theirs { a.cmp(&0) } else { 0.cmp(&b) };
        }
        if a != b {
            return a.cmp(&b);
        }
    }
    let next = |longer: &[Multiple], shorter: &[Multiple]| longer.get(shorter.len()).map_or(0, |multiple| multiple.1);
    next(left, right).cmp(&(sign * next(right, left)))
}

/// The greatest common divisor of the factors, or 0 if there are none.
#[inline]
pub fn common_divisor(multiples: &[Multiple]) -> i64 {
    if multiples.iter().any(|(_, factor)| factor.abs() == 1) {
        return 1;
    }
    multiples.iter().fold(0, |divisor, &(_, factor)| num_integer::gcd(divisor, factor))
}

/// The value of `constant` plus `multiples`.
#[inline]
pub fn value(constant: i128, multiples: &[Multiple], values: &[i128]) -> Option<i128> {
    multiples.iter().try_fold(constant, |sum, &(unknown, factor)| sum.checked_add(scaled(values[unknown], factor)?))
}

/// `number · factor`. Two small numbers need no test for overflow, which is slow at this width.
#[inline]
pub fn scaled(number: i128, factor: i64) -> Option<i128> {
    match i64::try_from(number) {
        Ok(small) => Some(i128::from(small) * i128::from(factor)),
        Err(_) => number.checked_mul(factor.into()),
    }
}

impl Form {
    pub fn number(constant: i64) -> Self {
        Self { multiples: Multiples::new(), constant }
    }

    pub fn unknown(index: usize) -> Self {
        let mut form = Self::default();
        form.multiples.push((index, 1));
        form
    }

    pub fn is_constant(&self) -> bool {
        self.multiples.is_empty()
    }

    /// `self + factor · other`.
    pub fn plus(&self, factor: i64, other: &Self) -> Option<Self> {
        let constant = self.constant.checked_add(other.constant.checked_mul(factor)?).filter(|&sum| sum != i64::MIN)?;
        let mut multiples = Multiples::new();
        let others = if factor == 0 { &[] } else { other.multiples.as_slice() };
        combine(1, &self.multiples, factor, others, |multiple| multiples.push(multiple))?;
        Some(Self { multiples, constant })
    }

    pub fn times(mut self, factor: i64) -> Option<Self> {
        if factor == 0 {
            return Some(Self::default());
        }
        for (_, own) in &mut self.multiples {
            *own = product(*own, factor)?;
        }
        self.constant = product(self.constant, factor)?;
        Some(self)
    }

    /// The factors of all unknowns up to the last that it reads, and the constant.
    pub fn written_out(&self) -> (Vec<i64>, i64) {
        let mut factors = Vec::new();
        for &(unknown, factor) in &self.multiples {
            factors.resize(unknown, 0);
            factors.push(factor);
        }
        (factors, self.constant)
    }
}

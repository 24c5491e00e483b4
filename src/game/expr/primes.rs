//! The one place that tests for primes and factors numbers.

use num_integer::Roots;

pub use machine_prime::is_prime;

/// The primes that divide `number`, each with its exponent. 0 and 1 have none.
pub fn prime_factors(number: u64) -> impl Iterator<Item = (u64, u32)> {
    let found = machine_factor::factorize(number);
    let pairs = found.factors.into_iter().zip(found.powers.map(u32::from));
    pairs.take(found.len).filter(|(prime, _)| *prime > 1)
}

/// It tries roots, because factoring a product of two large primes takes far longer.
pub fn is_prime_power(number: u64) -> bool {
    const SMALL_PRIMES: [u64; 11] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31];
    if number < 2 {
        return false;
    }
    if let Some(prime) = SMALL_PRIMES.into_iter().find(|&prime| number.is_multiple_of(prime)) {
        return prime.pow(number.ilog(prime)) == number;
    }
    // Every factor is above 2^5, which bounds the exponent.
    (1..=number.ilog2() / 5).any(|exponent| {
        let root = number.nth_root(exponent);
        root.pow(exponent) == number && is_prime(root)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_trial_division(mut number: u64) -> Vec<(u64, u32)> {
        let mut found = Vec::new();
        for divisor in 2..=number.isqrt() {
            let before = number;
            while number.is_multiple_of(divisor) {
                number /= divisor;
            }
            if number < before {
                found.push((divisor, (before / number).ilog(divisor)));
            }
        }
        found.extend((number > 1).then_some((number, 1)));
        found
    }

    #[test]
    fn all_three_agree_with_trial_division() {
        for number in (0..60_000).chain([37_u64.pow(7), 1_009 * 1_009 * 1_013, 3_215_031_751, 999_983 * 999_983]) {
            let expected = by_trial_division(number);
            let mut factors: Vec<_> = prime_factors(number).collect();
            factors.sort_unstable();
            assert_eq!(factors, expected, "{number}");
            assert_eq!(is_prime(number), matches!(expected[..], [(_, 1)]), "{number}");
            assert_eq!(is_prime_power(number), expected.len() == 1, "{number}");
        }
    }

    #[test]
    fn the_largest_numbers_are_told_apart() {
        assert!(is_prime((1 << 61) - 1) && !is_prime(3_825_123_056_546_413_051));
        assert!([37_u64.pow(12), 1 << 62, 2_147_483_647_u64.pow(2)].into_iter().all(is_prime_power));
        assert!(!is_prime_power((37_u64 * 41).pow(5)));
    }
}

//! Every method, with and without AVX2, against the definition.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::mex::SplitSets;
use super::*;

/// What one way of solving gave.
#[derive(Default, PartialEq)]
struct Solved {
    ranks: Vec<u32>,
    work: u64,
    stretches: Vec<Stretch>,
}

impl Solved {
    fn methods(&self) -> Vec<Method> {
        let mut methods: Vec<_> = self.stretches.iter().map(|stretch| stretch.method).collect();
        methods.dedup();
        methods
    }

    fn widths(&self, method: Method) -> Vec<usize> {
        let used = self.stretches.iter().filter(|stretch| stretch.method == method);
        Vec::from_iter(BTreeSet::from_iter(used.map(|stretch| stretch.width)))
    }
}

fn digits(code: &str) -> Vec<u8> {
    code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

fn solve(vectors: impl Vectors, game: Splitting<'_>, prefix: &[u32], stops: &[usize]) -> Solved {
    let mut solved = Solved { ranks: prefix.to_vec(), ..Solved::default() };
    for &stop in stops {
        let observe = &mut |stretch| solved.stretches.push(stretch);
        solved.work += extend_with(vectors, game, &mut solved.ranks, stop, &|_| (), observe);
        assert_eq!(solved.ranks.len(), stop + 1);
    }
    solved
}

/// Extends `prefix` to each of `stops` in turn, on both paths, and checks every new rank.
fn check(game: Splitting<'_>, prefix: &[u32], stops: &[usize]) -> Solved {
    let solved = solve(Portable, game, prefix, stops);
    for (heap, &rank) in solved.ranks.iter().enumerate().skip(prefix.len()) {
        assert_eq!(rank, plain::next_rank(game, &solved.ranks[..heap]), "{game:?}, heap {heap}");
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        assert!(solve(avx2, game, prefix, stops) == solved, "{game:?}: the two paths differ");
    }
    solved
}

fn check_code(code: &str, last_heap: usize) -> Solved {
    check(Splitting::Octal(&digits(code)), &[], &[last_heap])
}

/// Returns the methods that any of the codes used.
fn check_codes(codes: impl Iterator<Item = String>, last_heap: usize) -> Vec<Method> {
    Vec::from_iter(BTreeSet::from_iter(codes.flat_map(|code| check_code(&code, last_heap).methods())))
}

/// A fixed stream of numbers that look random, each below the bound that is asked for.
fn random() -> impl FnMut(u32) -> u32 {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % bound
    }
}

/// An invented row of ranks. The definition applies to any row, so this reaches shapes that real
/// games have only far out. The rare heaps, about one in `rare_gap`, have even ranks; low ranks
/// are more frequent than high ones.
fn invented_ranks(count: usize, width: u32, rare_gap: impl Fn(usize) -> u32) -> Vec<u32> {
    let mut roll = random();
    let rank = |heap| {
        let bound = roll(width / 2) + 1;
        2 * roll(bound) + u32::from(roll(rare_gap(heap)) != 0)
    };
    (0..count).map(rank).collect()
}

#[test]
fn all_three_digit_codes_equal_the_reference() {
    let codes = (0..0o1000).map(|code| format!("0.{code:03o}"));
    assert_eq!(check_codes(codes, 3200), [Method::AllPairs, Method::Sparse]);
}

#[test]
fn codes_that_begin_with_4_equal_the_reference() {
    let three_digits = (0..0o1000).step_by(7).map(|code| format!("4.{code:03o}"));
    let codes = (0..0o100).map(|code| format!("4.{code:02o}")).chain(three_digits);
    assert_eq!(check_codes(codes, 3200), [Method::AllPairs, Method::Sparse]);
}

#[test]
fn grundys_game_equals_the_reference() {
    let solved = check(Splitting::Grundy, &[], &[30_000]);
    assert_eq!(solved.ranks[..14], [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
    assert_eq!(solved.methods(), [Method::AllPairs, Method::Sparse]);
    assert_eq!(solved.widths(Method::Sparse), [64, 128, 256]);
}

#[test]
fn a_sparse_game_stays_right_while_its_ranks_grow() {
    assert_eq!(check_code("0.6", 16_000).widths(Method::Sparse), [128, 256, 512]);
}

#[test]
fn a_dense_game_stays_right_while_its_ranks_grow() {
    let solved = check_code("0.04", 20_000);
    assert_eq!(solved.methods(), [Method::AllPairs, Method::Sparse, Method::Dense]);
    assert_eq!(solved.widths(Method::Dense), [256, 512]);
}

#[test]
fn sifting_gives_way_to_all_pairs_where_it_is_slower() {
    let methods = check_code("0.76", 12_000).methods();
    assert!(methods.windows(2).any(|pair| pair == [Method::Dense, Method::AllPairs]));
}

#[test]
fn long_codes_equal_the_reference() {
    let mut roll = random();
    let mixed: String = (0..40).map(|_| roll(8).to_string()).collect();
    let late_split = format!("0.3{}4", "0".repeat(98));
    for code in [format!("0.{}", "7".repeat(100)), format!("4.{mixed}"), late_split] {
        assert_ne!(check_code(&code, 2900).methods(), [Method::AllPairs], "{code}");
    }
}

#[test]
fn codes_without_splits_or_moves_equal_the_reference() {
    for code in ["", "0", "0.0", "0.1", "0.3033", &format!("0.{}", "3".repeat(130))] {
        assert_eq!(check_code(code, 3000).methods(), [Method::AllPairs]);
    }
}

#[test]
fn resuming_in_uneven_steps_changes_nothing() {
    let mut roll = random();
    let mut stops = vec![0, 0, 1, 2];
    while let Some(&stop @ ..7000) = stops.last() {
        let longest = [3, 80, 1200][roll(3) as usize];
        stops.push(stop + roll(longest) as usize);
    }
    check(Splitting::Grundy, &[], &stops);
    for code in ["0.16", "0.6", "0.777", "0.04", "0.127", "4.045", "0.7070707", "0.33"] {
        check(Splitting::Octal(&digits(code)), &[], &stops);
    }
}

#[test]
fn a_row_that_is_long_enough_is_left_alone() {
    let mut ranks = vec![0, 0, 0, 1];
    assert_eq!(extend(Splitting::Grundy, &mut ranks, 2, &|_| ()), 0);
    assert_eq!(ranks, [0, 0, 0, 1]);
}

#[test]
fn ranks_may_outgrow_16_bits() {
    // Splitting a heap of 2^17 into `a` and the rest reaches every value `a - 1` below 2^16.
    let prefix: Vec<u32> = (0..1 << 17).map(|a| if (1..1 << 16).contains(&a) { a } else { 0 }).collect();
    let solved = check(Splitting::Octal(&[4]), &prefix, &[prefix.len() + 40]);
    assert_eq!(solved.ranks[prefix.len()], 1 << 16);
    assert_ne!(solved.stretches[0].method, Method::AllPairs);
    assert_eq!(solved.widths(Method::AllPairs), [1 << 17]);
}

/// A rank shows only the least absent value. This compares whole split sets with the definition,
/// for the rests from `known` on.
fn check_sets(vectors: impl Vectors, game: Splitting<'_>, ranks: &[u32], known: usize) -> Method {
    let moves = Moves::of(game);
    let mut prefix = ranks[..known].to_vec();
    let run = Run::new(&moves, &mut prefix, &|_| ());
    let mut sifted = Sifted::new(&run, ranks.len());
    let mut set = vec![0; run.width() / 64];
    for rest in run.first_rest()..ranks.len() {
        let mut reached = vec![false; run.width()];
        for small in 1..=moves.largest_small_part(rest) {
            reached[(ranks[small] ^ ranks[rest - small]) as usize] = true;
        }
        sifted.fill(vectors, &ranks[..rest.max(known)], rest, &mut set);
        for (value, reached) in reached.into_iter().enumerate() {
            let filled = set[value / 64] >> (value % 64) & 1 == 1;
            let found = filled || sifted.finds(vectors, rest, value);
            assert_eq!(found, reached, "{game:?}, rest {rest}, value {value}");
        }
        if rest >= known {
            sifted.accept(rest, ranks[rest]);
        }
    }
    sifted.method()
}

fn check_sets_on_both_paths(game: Splitting<'_>, ranks: &[u32], known: usize) -> Method {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        check_sets(avx2, game, ranks, known);
    }
    check_sets(Portable, game, ranks, known)
}

#[test]
fn whole_split_sets_equal_the_definition() {
    for game in [Splitting::Grundy, Splitting::Octal(&[0, 4]), Splitting::Octal(&[0, 0, 4, 4])] {
        for (width, known) in [(64, 2100), (128, 3001), (256, 4096), (1024, 5003)] {
            let sparse = invented_ranks(known + 1100, width, |heap| 3 + heap as u32 / 40);
            assert_eq!(check_sets_on_both_paths(game, &sparse, known), Method::Sparse);
        }
        let dense = invented_ranks(9000, 512, |_| 2);
        assert_eq!(check_sets_on_both_paths(game, &dense, 8000), Method::Dense);
    }
}

#[test]
fn the_parity_of_the_heap_may_be_part_of_the_colouring() {
    for (code, parity) in [([0, 4, 0], 1), ([0, 0, 4], 0)] {
        let mut ranks = invented_ranks(9000, 512, |_| 60);
        for (heap, rank) in (0..).zip(&mut ranks) {
            *rank ^= (heap + parity) % 2;
        }
        assert_eq!(check_sets_on_both_paths(Splitting::Octal(&code), &ranks, 8001), Method::Sparse);
    }
}

#[test]
fn rare_heaps_may_lie_beyond_the_longest_window() {
    let known = bitmaps::MAX_REACH + 3000;
    let ranks = invented_ranks(known + 600, 2048, |_| 150);
    let game = Splitting::Octal(&[0, 4]);
    assert_eq!(check_sets_on_both_paths(game, &ranks, known), Method::Sparse);
}

#[test]
fn progress_counts_up_and_work_stays_small() {
    let heard = RefCell::new(Vec::new());
    let mut ranks = Vec::new();
    let progress = |done| heard.borrow_mut().push(done);
    let work = extend(Splitting::Octal(&[0, 5, 6]), &mut ranks, 654_000, &progress);
    assert!(work < 100_000_000, "{work}");
    let heard = heard.into_inner();
    assert!(heard.len() > 2 && heard.is_sorted() && heard.last() <= Some(&ranks.len()));
    // The published period of 0.56 is 144, from heap 326,640 on.
    assert!(ranks[326_640..].starts_with(&ranks[326_640 + 144..]));
    assert_ne!(ranks[326_639], ranks[326_639 + 144]);
}

#[test]
#[ignore = "takes about a minute in release mode"]
fn all_three_digit_codes_equal_the_reference_far_out() {
    let codes = (0..0o1000).flat_map(|code| [format!("0.{code:03o}"), format!("4.{code:03o}")]);
    assert_eq!(check_codes(codes, 12_000), [Method::AllPairs, Method::Dense, Method::Sparse]);
}

#[test]
#[ignore = "takes about half a minute in release mode"]
fn hard_games_equal_the_reference_beyond_the_longest_window() {
    let last_heap = bitmaps::MAX_REACH + 20_000;
    check(Splitting::Grundy, &[], &[last_heap]);
    for code in ["0.6", "0.16", "0.04", "0.161"] {
        check_code(code, last_heap);
    }
}

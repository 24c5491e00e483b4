//! Every answer of a key against an independent search.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::{ClassSet, Task, entries, positions};
use crate::oracle::{Moves, Oracle, State, heaps, octal, taking};

pub struct Case {
    pub notation: &'static str,
    /// With the usual goal, or with the opposite one.
    oracle: fn(bool) -> Oracle,
    /// The state in which a game with these numbers begins, and the numbers that a state shows.
    start: fn(&[u64]) -> State,
    shown: fn(&[u64]) -> State,
}

fn moves(moves: impl Fn(&[u64]) -> Vec<State> + 'static) -> Moves {
    Box::new(moves)
}

fn wythoff(state: &[u64]) -> Vec<State> {
    let (a, b) = (state[0], state[1]);
    let straight = (1..=a).map(|t| vec![a - t, b]).chain((1..=b).map(|t| vec![a, b - t]));
    straight.chain((1..=a.min(b)).map(|t| vec![a - t, b - t])).collect()
}

fn unequal(state: &[u64]) -> Vec<State> {
    let takes = [[2, 4], [1, 3]][state[1] as usize].into_iter().filter(|&t| t <= state[0]);
    takes.map(|t| vec![state[0] - t, 1 - state[1]]).collect()
}

pub const CASES: [Case; 7] = [
    Case {
        notation: "rule:t <= n/2",
        oracle: |misere| Oracle::new(taking(|n, t| 2 * t <= n), misere),
        start: heaps,
        shown: heaps,
    },
    Case {
        notation: "sub:1,3,4",
        oracle: |misere| Oracle::new(taking(|_, t| [1, 3, 4].contains(&t)), misere),
        start: heaps,
        shown: heaps,
    },
    Case { notation: "kayles", oracle: |misere| Oracle::new(octal(vec![0, 7, 7]), misere), start: heaps, shown: heaps },
    Case {
        notation: "wythoff",
        oracle: |misere| Oracle::new(moves(wythoff), misere),
        start: <[u64]>::to_vec,
        shown: <[u64]>::to_vec,
    },
    Case {
        notation: "moves:n where n <= 100 -> n+t if t <= 10",
        oracle: |misere| Oracle::new(moves(|s| (s[0] + 1..=100.min(s[0] + 10)).map(|n| vec![n]).collect()), misere),
        start: <[u64]>::to_vec,
        shown: <[u64]>::to_vec,
    },
    Case {
        notation: "odd:3",
        oracle: |is_even| Oracle::parity(3, u64::from(!is_even)),
        start: |numbers| vec![numbers[0], 0, 0],
        shown: |state| vec![state[0]],
    },
    Case {
        notation: "partisan:sub:2,4 vs sub:1,3",
        oracle: |misere| Oracle::new(moves(unequal), misere),
        start: |numbers| vec![numbers[0], 0],
        shown: |state| vec![state[0]],
    },
];

impl Case {
    fn seen(&self, numbers: &[u64]) -> State {
        (self.shown)(&(self.start)(numbers))
    }

    /// `listed` names all `states`, or some of them and says that there are more. It may name the takes from `from`.
    fn assert_lists(&self, listed: &str, from: &[u64], states: BTreeSet<State>) {
        let target = |numbers: State| if listed.contains("take") { vec![from[0] - numbers[0]] } else { numbers };
        let named: BTreeSet<State> = positions(listed).into_iter().map(|numbers| self.seen(&target(numbers))).collect();
        let real: BTreeSet<State> = states.iter().map(|state| (self.shown)(state)).collect();
        assert!(named == real || listed.contains("more") && named.is_subset(&real), "{listed}: {real:?}");
    }

    fn after(&self, oracle: &Oracle, state: &[u64], numbers: &[u64]) -> State {
        (oracle.moves)(state).into_iter().find(|next| (self.shown)(next) == self.seen(numbers)).expect("a legal move")
    }

    fn check_start(&self, oracle: &mut Oracle, task: &Task, answer: &str) {
        let (start, rest) = answer.split_once(": ").unwrap();
        let numbers = &positions(start)[0];
        assert!(numbers.iter().all(|number| task.text.contains(&number.to_string())), "{} {answer}", task.text);
        let start = (self.start)(numbers);
        assert_eq!(["Ben wins", "a trap"].contains(&rest), !oracle.wins(&start), "{answer}");
        self.assert_lists(rest, &start, oracle.winning(&start));
    }

    fn check_moves_of_table(&self, oracle: &mut Oracle, task: &Task, answer: &str) {
        let asked = entries(&task.text).into_iter().filter(|(row, ..)| ["Leave", "Move to"].contains(&row.as_str()));
        let answered = answer.split("; ").skip(1).map(|entry| entry.split_once('→').unwrap());
        assert!(asked.map(|(_, numbers, _)| numbers).eq(answered.clone().flat_map(|(from, _)| positions(from))));
        for (from, to) in answered {
            let from = (self.start)(&positions(from)[0]);
            self.assert_lists(to, &from, oracle.winning(&from));
        }
    }

    fn check_ringed(&self, oracle: &mut Oracle, task: &Task, answer: &str) {
        let offered = positions(task.text.split_once("round them.").unwrap().1.trim().lines().next().unwrap());
        let lost: Vec<State> = offered.iter().filter(|numbers| !oracle.wins(&(self.start)(numbers))).cloned().collect();
        assert!(positions(answer) == lost && lost.len() < offered.len() && !lost.is_empty(), "{} {answer}", task.text);
    }

    fn check_mistake(&self, oracle: &mut Oracle, task: &Task, answer: &str) {
        let rows: Vec<State> =
            task.text.lines().filter(|line| line.starts_with("| Afterwards")).flat_map(positions).collect();
        let (mut state, mut mistakes) = ((self.start)(&rows[0]), Vec::new());
        for (number, numbers) in rows.iter().enumerate().skip(1) {
            let next = self.after(oracle, &state, numbers);
            mistakes.extend((oracle.wins(&state) && oracle.wins(&next)).then_some((number, state)));
            state = next;
        }
        assert!((oracle.moves)(&state).is_empty());
        let [(number, before)] = &mistakes[..] else { panic!("{}", task.text) };
        assert!(answer.starts_with(&format!("Move {number} ({}) was", ["Ben", "Anna"][number % 2])), "{answer}");
        self.assert_lists(answer.rsplit(": ").next().unwrap(), before, oracle.winning(before));
    }

    fn check_reason(&self, oracle: &mut Oracle, task: &Task, answer: &str) {
        let start = (self.start)(&scene(&task.text));
        let (entries, verdict) = answer.split_once(". ").unwrap();
        assert_eq!(verdict, if oracle.wins(&start) { "Anna wins." } else { "Ben wins." });
        let mut tried = BTreeSet::new();
        for (first, replies) in entries.split("; ").map(|entry| entry.split_once('→').unwrap()) {
            let next = self.after(oracle, &start, &positions(first)[0]);
            assert_eq!(replies.contains('×'), !oracle.wins(&next), "{answer}");
            self.assert_lists(replies, &next, oracle.winning(&next));
            tried.insert(crate::oracle::sorted(&next));
        }
        assert_eq!(tried, (oracle.moves)(&start).iter().map(|next| crate::oracle::sorted(next)).collect());
    }

    fn check_sum(&self, oracle: &mut Oracle, answer: &str) {
        let (games, rest) = answer.split_once(": $").unwrap();
        let (ranks, verdict) = rest.split_once("$, ").unwrap();
        let games: Vec<State> = positions(games).iter().map(|numbers| (self.start)(numbers)).collect();
        let mut real: Vec<State> = games.iter().map(|game| vec![oracle.rank(game)]).collect();
        let total = real.iter().fold(0, |total, rank| total ^ rank[0]);
        real.push(vec![total]);
        assert_eq!((positions(ranks), verdict.starts_with("Anna")), (real, total > 0), "{answer}");
        assert_eq!(verdict.contains('→'), total > 0);
        for pair in positions(verdict).chunks(2) {
            let from = (self.start)(&pair[0]);
            let to = self.after(oracle, &from, &pair[1]);
            assert!(games.contains(&from) && oracle.rank(&from) ^ oracle.rank(&to) == total, "{answer}");
        }
    }

    /// The tables and lists that all sheets share. Returns how many values they have.
    fn check_shared(&self, section: &str) -> usize {
        let mut oracle = (self.oracle)(section.contains("The other way round"));
        let state = |numbers: &[u64], label: &str| match label {
            _ if label.contains("My number") => {
                let own = u64::from(label.contains("odd"));
                vec![numbers[0], own, (1 + numbers[0] + own) % 2]
            }
            "Ben to move" => vec![numbers[0], 1],
            _ => (self.start)(numbers),
        };
        let cells = if section.contains("Strategy and proof") { Vec::new() } else { entries(section) };
        for (label, numbers, cell) in &cells {
            let state = state(numbers, label);
            let real = if label == "Rank" {
                oracle.rank(&state).to_string()
            } else {
                ["L", "W"][usize::from(oracle.wins(&state))].into()
            };
            assert_eq!(*cell, real, "{label} {numbers:?}");
        }
        let mut count = cells.len();
        let list =
            Regex::new(r"(?m)^(?:\*\*a\)\*\* )?(?:The traps are|Now these have an L:|The pairs are) ([(\d][^.]*)\.")
                .unwrap();
        for row in list.captures(section).iter().flat_map(|found| found.get(1).unwrap().as_str().split("; ")) {
            let label = row.rsplit_once(" (").map_or("", |(_, label)| label.trim_end_matches(')'));
            count +=
                positions(row).iter().inspect(|numbers| assert!(!oracle.wins(&state(numbers, label)), "{row}")).count();
        }
        count
    }

    fn check_play(&self, oracle: &mut Oracle, set: &ClassSet) {
        let Some(section) = set.shared().find(|section| section.contains("Play first")) else { return };
        let start = (self.start)(&scene(section));
        assert_eq!(section.contains("whoever begins wins"), oracle.wins(&start), "{section}");
        self.assert_lists(
            section.split_once("First move:").map_or("", |(_, moves)| moves),
            &start,
            oracle.winning(&start),
        );
        assert!((oracle.moves)(&start).iter().all(|next| !(oracle.moves)(next).is_empty()), "one move ends {section}");
    }
}

/// The numbers of the start that `text` names.
fn scene(text: &str) -> State {
    let scene = text.split_once("Start: ").unwrap().1.split_once(". ").unwrap().0;
    positions(scene).concat().repeat(if scene.contains(" each") { 2 } else { 1 })
}

fn check_every_answer() {
    for (case, level) in CASES.iter().flat_map(|case| [1, 2, 3].map(|level| (case, level))) {
        let set = ClassSet::of(case.notation, &format!("--set level={level} --set copies=12"));
        let (mut oracle, mut opposite) = ((case.oracle)(false), (case.oracle)(true));
        assert!(set.sheets.len() == 12 && set.sheets.iter().all(|tasks| tasks.len() >= 3));
        for task in set.sheets.iter().flatten() {
            for answer in &task.answers {
                let is_extent =
                    answer.starts_with("as far as") || answer.contains("ends with") || answer.contains("columns");
                match task.title.as_str() {
                    "A table" => case.check_moves_of_table(&mut oracle, task, answer),
                    _ if is_extent => {}
                    "The pattern" | "Your trick" => case.check_ringed(&mut oracle, task, answer),
                    "Find the mistake" => case.check_mistake(&mut oracle, task, answer),
                    "Move by move" => case.check_reason(&mut oracle, task, answer),
                    "Ranks and sums" => case.check_sum(&mut oracle, answer),
                    "The other way round" => case.check_start(&mut opposite, task, answer),
                    _ => case.check_start(&mut oracle, task, answer),
                }
            }
        }
        case.check_play(&mut oracle, &set);
        assert!(set.shared().map(|section| case.check_shared(section)).sum::<usize>() >= 3, "{}", set.key);
    }
}

#[test]
fn every_answer_of_a_key_is_that_of_an_independent_search() {
    // The search recurses once for each move of a long game.
    std::thread::Builder::new().stack_size(64 << 20).spawn(check_every_answer).unwrap().join().unwrap();
}

#[test]
fn a_pattern_is_said_for_the_pupils_age() {
    for (notation, level, words) in [
        ("take:3", 1, "the 4 times table: 0, 4, 8 and so on. My trick"),
        ("take:3", 2, "each move and its answer must add up to 4"),
        ("sub:1,3,4", 1, "come back every 7 numbers: 0 and 2; 7 and 9; 14 and 16"),
        ("sub:1,3,4", 2, "remainder 0 or 2 on division by 7"),
        ("odd:3", 1, "the traps come back every 8 boxes"),
        ("rule:t <= n/2", 1, "multiply by 2 and add 1: 0, 1, 3, 7, 15"),
        ("fibonacci", 2, "add up to the next: 1, 2, 3, 5, 8"),
        ("nim", 1, "if both numbers are the same"),
        (
            "moves:(a,b) -> (a-1,b); (a,b-1); (a-1,b-1)",
            2,
            "both numbers are even. To win, always leave the other player with an L. Once that is done, it is enough to repeat",
        ),
        ("wythoff", 3, "the least one that has not occurred yet"),
        ("kayles", 1, "copying each move in the other row"),
        ("kayles", 3, "**Proof.**"),
    ] {
        let set = ClassSet::of(notation, &format!("--set level={level} --set copies=2"));
        assert!(set.key.contains(words), "{notation} {level}: {}", set.key);
        assert!(level > 1 || !(set.text + &set.key).contains('$'), "{notation}");
    }
    // Its first lost numbers are the multiples of 4, but 28 is won.
    assert!(!ClassSet::of("rule:t == 1 or prime(t) or t % 7 == 0", "--set copies=2").text.contains("pattern"));
}

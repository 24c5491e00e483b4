//! What the sheets of a set ask and reveal, read from their text alone.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{ClassSet, Task, entries, positions};
use crate::oracle::State;
use crate::support::seeded;

const GAMES: [&str; 16] = [
    "kayles",
    "wythoff",
    "odd:3",
    "even:4",
    "nim",
    "fibonacci",
    "grundy",
    "sub:squares",
    "rule:t <= n/2",
    "partisan:sub:2,4 vs sub:1,3",
    "moves:n where n <= 100 -> n+t if t <= 10",
    "moves:n where n <= 5 -> n-1; n-2",
    "moves:(a,b) -> (a-2*t,b+t); (a+t,b-2*t)",
    "moves:(a,b,c) -> (a-t,b,c); (a,b-t,c); (a,b,c-t)",
    "moves:h where h <= 11 -> (h+2) % 12; (h+5) % 12; mover loses if h == 0",
    "moves:n -> n-t gain t if t == 1 or t == 3 or t == 4; score held(1) - held(2)",
];

/// A position, after the name of its row unless that is the row of a start.
type Fact = (String, State);

fn fact(row: &str, mut numbers: State) -> Fact {
    numbers.sort();
    let is_of_a_start = !row.contains("odd") && !row.contains("Ben");
    (if is_of_a_start { String::new() } else { row.to_owned() }, numbers)
}

/// The positions whose value a sheet prints, and those that it asks for. Another goal makes another game.
fn facts(sheet: &[Task], set: &ClassSet) -> (BTreeSet<Fact>, BTreeSet<Fact>) {
    let (mut revealed, mut asked) = (BTreeSet::new(), BTreeSet::new());
    for task in sheet.iter().filter(|task| task.title != "The other way round") {
        if ["A table", "Ranks and sums"].contains(&task.title.as_str()) {
            for (row, numbers, cell) in entries(&task.text) {
                if cell == "…" { &mut asked } else { &mut revealed }.insert(fact(&row, numbers));
            }
        }
        if task.title == "Find the traps" {
            let traps = set.key.split_once("\nThe traps are ").unwrap().1;
            revealed.insert(fact("", positions(traps).remove(0)));
        }
        let named = task.answers.iter().filter(|answer| !answer.starts_with("Move") && !answer.contains('$'));
        let starts =
            named.filter_map(|answer| answer.split_once(": ").map(|(start, _)| start).or(answer.strip_prefix("ring")));
        asked.extend(starts.flat_map(positions).map(|numbers| fact("", numbers)));
        // No sentence of a task says who wins from its start.
        let verdicts = ["Anna wins", "Ben wins", "is in a trap", "Show that Ben", "Show that Anna"];
        assert!(verdicts.iter().all(|verdict| !task.text.contains(verdict)), "{}", task.text);
    }
    (revealed, asked)
}

fn check(notation: &str, level: u64, seed: u64, copies: usize) {
    let set = ClassSet::of(notation, &format!("--set level={level} --set seed={seed} --set copies={copies}"));
    let facts: Vec<_> = set.sheets.iter().map(|sheet| facts(sheet, &set)).collect();
    for (number, (revealed, _)) in facts.iter().enumerate() {
        for (_, asked) in &facts[number.saturating_sub(1)..copies.min(number + 2)] {
            assert_eq!(revealed.intersection(asked).next(), None, "sheet {}", number + 1);
        }
    }
    let answers: Vec<Vec<&Vec<String>>> =
        set.sheets.iter().map(|sheet| sheet.iter().map(|task| &task.answers).collect()).collect();
    let different = answers.iter().collect::<BTreeSet<_>>().len();
    assert!(different > 1 && answers.windows(2).all(|pair| pair[0] != pair[1]), "{}", set.key);
    let warning = format!("only {different} of the {copies} sheets differ");
    assert!(
        if different < copies { set.warnings.contains(&warning) } else { !set.warnings.contains("warning") },
        "{}",
        set.warnings
    );
    for pair in set.sheets.windows(2) {
        assert!(pair[0].iter().map(|task| &task.title).eq(pair[1].iter().map(|task| &task.title)));
        assert!(level == 3 || pair[0][0].text.lines().take(3).eq(pair[1][0].text.lines().take(3)), "partners");
    }
    assert_eq!(set.text.matches(&format!(" · Set {seed} · Level {level}**")).count(), copies);
}

fn subtraction_game() -> impl Strategy<Value = String> {
    (prop::collection::btree_set(1..8_u64, 2..4), any::<bool>()).prop_map(|(takes, is_misere)| {
        let takes: Vec<String> = takes.iter().map(u64::to_string).collect();
        format!("{}sub:{}", if is_misere { "misere:" } else { "" }, takes.join(","))
    })
}

proptest! {
    #![proptest_config(seeded(70))]

    #[test]
    fn no_sheet_reveals_what_it_or_a_neighbour_asks_and_twins_are_counted(
        notation in prop_oneof![2 => prop::sample::select(&GAMES[..]).prop_map(str::to_owned), 1 => subtraction_game()],
        level in 1..=3_u64,
        seed in 1..1_000_u64,
        copies in 4..=32_usize,
    ) {
        check(&notation, level, seed, copies);
    }
}

#[test]
fn neighbours_differ_in_their_table_and_their_last_task() {
    for (notation, level) in ["sub:1,3,4", "kayles", "wythoff", "odd:3", "even:4"]
        .into_iter()
        .flat_map(|game| [1, 2, 3].map(|level| (game, level)))
    {
        let set = ClassSet::of(notation, &format!("--set level={level} --set copies=28"));
        assert!(!set.warnings.contains("warning"), "{notation} {level}");
        for pair in set.sheets.windows(2) {
            let table = usize::from(level < 3);
            for place in [table, pair[0].len() - 1] {
                assert_ne!(pair[0][place].answers, pair[1][place].answers, "{notation} {level}");
            }
        }
    }
}

#[test]
fn a_larger_set_keeps_the_earlier_sheets() {
    for level in 1..=3 {
        let set = |settings: &str| ClassSet::of("sub:1,3,4", &format!("--set level={level} {settings}"));
        let (large, small, other) = (set("--set copies=30"), set("--set copies=7"), set("--set copies=7 --set seed=2"));
        let own = |set: &ClassSet| set.key.split_once("## Sheet by sheet").unwrap().1.to_owned();
        assert!(
            large.text.starts_with(&small.text) && own(&large).starts_with(&own(&small)) && own(&small) != own(&other)
        );
        assert_eq!(large.text.matches(" Name: ").count(), 60);
        assert!(
            large.text.contains("**Sheet 30, page 2**") && !large.text.contains('→') && !large.key.contains("Name:")
        );
        assert!(level > 1 || !large.text.replace(") The position", "").contains("position"));
    }
}

#[test]
fn a_table_has_every_position_that_its_moves_lead_to() {
    let set = ClassSet::of("kayles", "--set copies=4");
    let moves = crate::oracle::octal(vec![0, 7, 7]);
    for sheet in &set.sheets {
        let listed: BTreeSet<State> =
            entries(&sheet[1].text).iter().map(|(_, numbers, _)| crate::oracle::heaps(numbers)).collect();
        assert!(listed.len() > 15 && listed.iter().flat_map(|state| moves(state)).all(|next| listed.contains(&next)));
    }
}

#[test]
fn on_a_board_every_first_move_is_listed_with_its_mirror_image() {
    let set = ClassSet::of("wythoff", "--set story=piece --set level=1 --set copies=12");
    for task in set.sheets.iter().map(|sheet| sheet.last().unwrap()) {
        let [a, b] = positions(task.text.split_once("Start").unwrap().1)[0][..] else { panic!("{}", task.text) };
        assert_eq!(task.answers[0].matches('→').count() as u64, a + b + a.min(b), "{}", task.text);
    }
}

//! Seeded noise: no input makes nimpress panic. `fuzz/` searches the same ground for longer.

use nimpress::Game;
use proptest::prelude::*;

use crate::support::{Desk, seeded};

/// Up to `most` of the `pieces`, which `¦` separates, in any order.
fn noise(pieces: &'static str, most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces.split('¦').collect::<Vec<_>>()), 0..most)
        .prop_map(|pieces| pieces.concat())
}

const NOTATION: &str = "t¦n¦a¦last¦first¦1¦0¦2¦9223372036854775807¦+¦-¦*¦/¦%¦^¦<¦==¦≤¦ and ¦||¦!¦(¦)¦,¦;¦->¦ if ¦gcd(¦prime(¦{¦}¦..¦.¦:¦ä¦ ";
const TABLE: &str =
    "n¦rank¦outcome¦Zug¦game¦a¦b¦holds¦nim¦1¦4,0¦1.000¦N¦A – G¦win¦,¦;¦\t¦  ¦ ¦|¦---¦\"¦\n¦\n¦\r¦#¦(1,2)¦sep=¦…¦:";
const SOURCE: &str = "a¦ ¦\n¦\n\n¦*¦**¦~~¦`¦$¦$$¦^¦_¦\\¦{¦}¦[¦]¦(x)¦[^a]¦[^a]: ¦# ¦> ¦- ¦1. ¦    ¦|¦|-|\n¦<b>¦<!--¦-->¦&amp;¦\"¦ä¦≤¦\
                          {{ 12 }}¦{{ '*<\\\\$' }}¦{{ table(game='odd:2', heaps='0..2') }}¦ {.hint}\n¦{{¦%}";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_notation_is_refused_or_spells_itself_back(start in "rule:|rule:t<|moves:|moves:n->n-|sub:|0\\.|", rest in noise(NOTATION, 7)) {
        match (start + &rest).parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.to_string().parse::<Game>().unwrap(), game),
            Err(error) => prop_assert!(error.to_string().contains("help:")),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_position_is_solved_or_refused(game in "nim|welter|wythoff|odd:3", position in noise("1¦07¦99999999999999999999¦,¦ ¦.¦o¦(¦-¦ä", 6)) {
        let run = Desk::new().run(&format!("solve {game} -- '{position}'"));
        prop_assert!(matches!(run.status, Some(0 | 2)), "{}", run.stderr);
    }

    #[test]
    fn a_table_is_checked_or_refused(game in "nim|wythoff|odd:3|", table in noise(TABLE, 25)) {
        let run = Desk::new().write("table", &table).run(&format!("check {game} table"));
        prop_assert!(matches!(run.status, Some(0..=2)) && !run.stdout.starts_with("0 "), "{}", run.stderr);
    }

    #[test]
    fn a_source_is_built_or_refused_at_a_line(source in noise(SOURCE, 20)) {
        let run = Desk::new().build(&source, "--format md,html,tex,text");
        prop_assert!(run.status == Some(0) || (run.status == Some(2) && run.stderr.contains("page.md:")), "{}", run.stderr);
    }
}

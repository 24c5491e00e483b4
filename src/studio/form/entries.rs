//! Asks for the common games on a bag, a row or a circle, and for their start.

use super::choices::Setup;
use super::question::offer_start;
use super::rules::{self, PREFIX};
use super::sheet::{Entries, Group, Kind, Sheet, choice};
use crate::explain::{Story, Voice};
use crate::game::collection::{self, Collection, Layout, Pick, Start, State, Umpire, entry_text};
use crate::game::{Game, join};
use crate::lang::{Lang, message};
use crate::limits::{self, Budget, Limits};

choice! {
    /// What a move does on a blackboard.
    Change in "change" {
        Difference = "difference",
        Sum = "sum",
        SumOrProduct = "sum_or_product",
        Erase = "erase",
        WithDivisors = "with_divisors",
        WithNeighbours = "with_neighbours",
        Chain = "chain",
        Coprime = "coprime",
    }
}

choice! {
    Piling in "piling" {
        Split = "split",
        SplitUnequal = "split_unequal",
        Merge = "merge",
    }
}

choice! {
    /// Which two entries may be picked together.
    Pair in "pair" {
        Any = "any",
        Coprime = "coprime",
        Equal = "equal",
        Different = "different",
    }
}

choice! {
    Drawing in "drawing" {
        Any = "any",
        Ends = "ends",
    }
}

choice! {
    Lying in "lying" {
        Row = "row",
        Circle = "circle",
    }
}

choice! {
    Writing in "writing" {
        Anywhere = "anywhere",
        InOrder = "in_order",
        Cross = "cross",
        Cover = "cover",
        Unlike = "unlike",
    }
}

choice! {
    /// What decides the game.
    Aim in "aim" {
        Last = "last",
        NotLast = "not_last",
        Number = "number",
        TwoSum = "two_sum",
        TwoCoprime = "two_coprime",
        More = "more",
        Lead = "lead",
        Own = "own",
    }
}

choice! {
    /// Who wins if the aim is met.
    Favoured in "favoured" {
        First = "first",
        Second = "second",
    }
}

const LAST_MOVE: [Aim; 2] = [Aim::Last, Aim::NotLast];

/// The demand on the two picks `x` and `y`.
fn pair(sheet: &mut Sheet<'_>) -> &'static str {
    match sheet.any() {
        Pair::Any => "",
        Pair::Coprime => " if gcd(x,y) == 1",
        Pair::Equal => " if x == y",
        Pair::Different => " if x != y",
    }
}

/// A move for each length, which turns so many neighbours `from` one entry `to` another.
fn runs(sheet: &mut Sheet<'_>, usual: &'static str, from: &str, to: &str) -> String {
    let lengths = sheet.list("lengths", usual, 1, limits::TUPLE_LENGTH as i64);
    let run = |length: i64| {
        format!("{} -> {}", join(vec![from; length as usize], ", "), join(vec![to; length as usize], ", "))
    };
    join(lengths.into_iter().map(run), "; ")
}

fn on_a_blackboard(sheet: &mut Sheet<'_>) -> (String, &'static [Aim]) {
    const OF_ONE: [Aim; 3] = [Aim::Number, Aim::Last, Aim::NotLast];
    let change = sheet.any();
    let mut replacing = |results: &[&str]| {
        let demand = pair(sheet);
        (join(results.iter().map(|result| format!("x, y -> {result}{demand}")), "; "), &OF_ONE[..])
    };
    let erasing = |rest: &str| (format!("x -> (){rest}"), &LAST_MOVE[..]);
    match change {
        Change::Difference => replacing(&["abs(x-y)"]),
        Change::Sum => replacing(&["x+y"]),
        Change::SumOrProduct => replacing(&["x+y", "x*y"]),
        Change::Erase => ("x -> ()".into(), &[Aim::TwoCoprime, Aim::TwoSum]),
        Change::WithDivisors => erasing(" remove(z: x % z == 0)"),
        Change::WithNeighbours => erasing(" remove(z: abs(z-x) == 1)"),
        Change::Chain => erasing(" if first || x % last == 0 || last % x == 0"),
        Change::Coprime => erasing(" if first || gcd(x,last) == 1"),
    }
}

fn in_cells(sheet: &mut Sheet<'_>) -> (String, &'static [Aim]) {
    let digits = |sheet: &mut Sheet<'_>, rest: &str| {
        let least = sheet.number_within("least_digit", "0", 0, 9);
        let choice = if least == 1 { String::new() } else { format!(" for t >= {least}") };
        (
            format!("_ -> t{choice} if t <= {}{rest}", sheet.number_within("greatest_digit", "9", least, 9)),
            &[Aim::Number][..],
        )
    };
    match sheet.any() {
        Writing::Anywhere => digits(sheet, ""),
        Writing::InOrder => digits(sheet, " && (i == 1 || at(i-1) != _)"),
        Writing::Cross => ("_ -> 1 if at(i-1) == _ && at(i+1) == _".into(), &LAST_MOVE),
        Writing::Cover => (runs(sheet, "2", "_", "1"), &LAST_MOVE),
        Writing::Unlike => ("_ -> mover if at(i-1) != mover && at(i+1) != mover".into(), &LAST_MOVE),
    }
}

/// The clauses that end the game with `aim`.
fn endings(sheet: &mut Sheet<'_>, aim: Aim, setup: Setup) -> String {
    let mut divisible = |term: &str| format!("{term} % {} == 0", sheet.number_within("modulus", "2", 2, 1_000_000));
    let (moment, test) = match aim {
        Aim::Last | Aim::NotLast => return String::new(),
        Aim::Lead => return "; score held(1)-held(2)".into(),
        Aim::More => {
            return "; first wins if stuck && held(1) > held(2); second wins if stuck && held(1) < held(2); draw if stuck".into();
        }
        Aim::Number => ("stuck", divisible(if setup == Setup::Cells { "value" } else { "sum" })),
        Aim::Own => ("stuck", divisible("held(1)")),
        Aim::TwoSum => ("size == 2", divisible("sum")),
        Aim::TwoCoprime => ("size == 2", "any(z: any(w: z < w && gcd(z,w) == 1))".into()),
    };
    let [winner, other] =
        if sheet.any::<Favoured>() == Favoured::First { ["first", "second"] } else { ["second", "first"] };
    format!("; {winner} wins if {moment} && {test}; {other} wins if {moment}")
}

/// The notation of a game with one of [`Setup::OF_ENTRIES`].
pub fn ask(sheet: &mut Sheet<'_>, setup: Setup) -> String {
    let mut layout = if matches!(setup, Setup::Coins | Setup::Cells) { sheet.any::<Lying>().name() } else { "bag" };
    sheet.begin_line(Group::Moves, "move");
    let (moves, aims) = match setup {
        Setup::Numbers => on_a_blackboard(sheet),
        Setup::Coins => (runs(sheet, "1, 2", "1", "0"), &LAST_MOVE[..]),
        Setup::Cells => in_cells(sheet),
        Setup::Cards if sheet.any::<Drawing>() == Drawing::Ends => {
            layout = "row";
            ("x -> () gain x if i == 1 || i == size".into(), &[Aim::More, Aim::Lead, Aim::Own][..])
        }
        Setup::Cards => ("x -> () gain x".into(), &[Aim::Own, Aim::More, Aim::Lead][..]),
        _ => match sheet.any() {
            Piling::Split => ("x -> t, x-t if t < x".into(), &LAST_MOVE[..]),
            Piling::SplitUnequal => ("x -> t, x-t if 2*t < x".into(), &LAST_MOVE[..]),
            Piling::Merge => (format!("x, y -> x+y{}", pair(sheet)), &LAST_MOVE[..]),
        },
    };
    sheet.begin_line(Group::Ending, "end");
    let aim = sheet.choice(aims);
    format!("{}{layout}:{moves}{}", if aim == Aim::NotLast { "misere:" } else { "" }, endings(sheet, aim, setup))
}

/// Entries that make the form write `wanted`, with those that are `given`. A field for a number tries the `numbers`.
fn completed(given: Entries, wanted: &Collection, numbers: &[String]) -> Option<Entries> {
    let mut sheet = Sheet::new(&given, PREFIX);
    let (_, notation) = rules::ask(&mut sheet);
    let Some(field) = sheet.fields.iter().find(|field| !given.contains_key(&field.id)) else {
        let is_it = sheet.flaws.is_empty() && notation.parse::<Game>().ok()?.collection().as_ref() == Some(wanted);
        return is_it.then(|| given.clone());
    };
    let texts = match field.kind {
        Kind::Select => field.options.iter().map(|option| option.0.to_owned()).collect(),
        Kind::Number => numbers.to_vec(),
        _ => vec![join(wanted.clauses.iter().map(|clause| clause.picks.len()), ", ")],
    };
    let with = |text: String| given.clone().into_iter().chain([(field.id.clone(), text)]).collect();
    texts.into_iter().find_map(|text| completed(with(text), wanted, numbers))
}

/// The entries for `game`, if the form spells it just so.
pub fn recognised(game: &Collection, story: Story) -> Option<Entries> {
    const MOST_NUMBERS: usize = 5;
    let notation = format!("1 {game}");
    let numbers = notation.split(|sign: char| !sign.is_ascii_digit()).filter(|own| !own.is_empty()).map(str::to_owned);
    let numbers: Vec<String> = numbers.collect::<indexmap::IndexSet<_>>().into_iter().take(MOST_NUMBERS).collect();
    let (fitting, others): (Vec<Setup>, Vec<Setup>) =
        Setup::OF_ENTRIES.into_iter().partition(|setup| setup.story() == story);
    let given = |setup: Setup| Entries::from([(format!("{PREFIX}-setup"), setup.name().to_owned())]);
    fitting.into_iter().chain(others).find_map(|setup| completed(given(setup), game, &numbers))
}

/// What so many entries most likely are. `None` where a number alone is a start: one heap.
fn so_many(game: &Collection, count: &str) -> Option<String> {
    let clause = &game.clauses[0];
    match (clause.picks[0], clause.picks.len(), clause.result.len()) {
        (Pick::Exactly(value), ..) => Some(format!("{count} of {}", entry_text(value))),
        (_, 1, 1..) if game.layout == Layout::Bag => None,
        _ if story(game, None) == Some(Story::Heaps) => Some(format!("{count} of 1")),
        _ => Some(format!("1..{count}")),
    }
}

pub fn example_start(game: &Collection) -> String {
    so_many(game, "10").unwrap_or("10".into())
}

/// The story of `game`, or `None` if the `wanted` one does not fit.
pub fn story(game: &Collection, wanted: Option<Story>) -> Option<Story> {
    let value = if let Pick::Exactly(value) = game.clauses[0].picks[0] { value } else { 1 };
    Voice::of_entries(game, &collection::Entries::of(game.layout, &[value]), Lang::En, wanted, None)
        .ok()
        .map(|voice| voice.story)
}

fn has_a_move(game: &Collection, start: &Start) -> bool {
    let mut umpire = Umpire::new(game, Budget::new(Limits::default().for_a_glance()));
    let is_open = |entries| umpire.has_a_move(&State::new(entries)).unwrap_or_else(|error| error.is_past_limit());
    start.letter.is_some() || start.entries(game.layout, None).is_ok_and(is_open)
}

/// The start that was typed, as the source is to have it. `written` is what it has now.
pub fn start(sheet: &mut Sheet<'_>, text: &str, written: &str, game: &Collection) -> String {
    let spelt = [(" bis ", ".."), (" to ", ".."), (" mal ", " of "), ("-mal ", " of "), (" times ", " of ")];
    let spelt = spelt.into_iter().fold(text.to_owned(), |text, (word, sign)| text.replace(word, sign));
    let is_a_count = !text.is_empty() && text.chars().all(|sign| sign.is_ascii_alphanumeric());
    let meant = so_many(game, text).filter(|_| is_a_count).unwrap_or(spelt);
    let (fault, offer) = match meant.parse::<Start>() {
        _ if text.is_empty() => return meant,
        // A number that was meant for other rules is not changed unasked.
        Ok(start) if has_a_move(game, &start) && text == written && meant != text => {
            (message!("form-start-is-for-other-rules"), meant)
        }
        Ok(start) if has_a_move(game, &start) => return meant,
        Ok(start) if start.entries(game.layout, None).is_err_and(|error| error.is_past_limit()) => {
            (message!("form-number-too-large", most = limits::ENTRIES), example_start(game))
        }
        Ok(_) => (message!("form-start-has-no-move"), example_start(game)),
        Err(_) => (message!("form-entries-are-unreadable"), example_start(game)),
    };
    sheet.flaw("start", fault);
    offer_start(sheet, &offer);
    String::new()
}

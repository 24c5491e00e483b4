//! Asks for the start, and for what the problem asks.

use super::sheet::{Choice, Entries, Group, Kind, Sheet, choice};
use super::typed;
use crate::ask::{Ask, Typed, collection, has_a_letter};
use crate::explain::{Story, as_meant};
use crate::game::collection::{Collection, Start};
use crate::game::{Game, Shape, join, parse_heaps};
use crate::lang::{Message, message};
use crate::limits::{Budget, Limits, TUPLE_LENGTH};
use crate::studio::settings::Settings;

pub const START: &str = "question-start";
/// A start of several numbers is offered as the first of these.
const EXAMPLE_HEAPS: [u64; TUPLE_LENGTH] = [8, 11, 5, 6, 3, 4, 7, 9];

impl Choice for Ask {
    const FIELD: &'static str = "ask";
    const EACH: &'static [Self] = Self::ALL;
}

choice! {
    /// The player whom the question is about.
    Winner in "winner" {
        Second = "2",
        First = "1",
    }
}

/// The ends of `3 <= n <= 99` or `n >= 3`.
fn ends(family: &str) -> Option<[&str; 2]> {
    let is_letter = |text: &str| text.len() == 1 && has_a_letter(text);
    let parts = |sign: &'static str| family.split(sign).map(str::trim).collect::<Vec<_>>();
    let ends = match (&parts("<=")[..], &parts(">=")[..]) {
        ([""], _) => ["1", ""],
        (&[least, letter, greatest], _) if is_letter(letter) && !greatest.is_empty() => [least, greatest],
        (_, &[letter, least]) if is_letter(letter) => [least, ""],
        _ => return None,
    };
    ends.iter().all(|end| end.is_empty() || typed::number(end).is_some()).then_some(ends)
}

pub fn read(settings: &Settings) -> Entries {
    let own = ["start", "ask", "winner"].map(|key| (key, settings[key].as_str()));
    let family = settings["family"].as_str();
    let values = match ends(family).filter(|_| family.is_empty() || settings["game"].parse::<Game>().is_ok()) {
        Some([least, greatest]) => vec![("least", least), ("greatest", greatest)],
        None => vec![("condition", family)],
    };
    own.into_iter().chain(values).map(|(name, text)| (format!("question-{name}"), text.to_owned())).collect()
}

fn has_a_move(game: &Game, heaps: &[u64]) -> bool {
    let mut budget = Budget::new(Limits::default().for_a_glance());
    let start = game.position(heaps.to_vec(), None, None);
    start.is_ok_and(|start| {
        game.first_moves(&start, 1, &mut budget).map_or_else(|error| error.is_past_limit(), |all| !all.is_empty())
    })
}

/// A start that suits `game`, close to what was `given` if that only just fails.
fn suitable(game: &Game, given: &[u64]) -> Option<Vec<u64>> {
    let count = game.dimension();
    let next = given.iter().map(|heap| heap + 1).collect();
    let usual = if count == 1 { vec![23] } else { EXAMPLE_HEAPS[..count].to_vec() };
    let lowest = (0..=4).map(|heap| vec![heap; count]);
    let rises = !game.admits(&vec![1 << 40; count]) || Story::Total.check(game, None).is_ok();
    let all: Vec<Vec<u64>> =
        if rises { lowest.collect() } else { [next, usual, vec![24; count]].into_iter().chain(lowest).collect() };
    all.into_iter().find(|heaps| heaps.len() == count && has_a_move(game, heaps))
}

pub(super) fn offer_start(sheet: &mut Sheet<'_>, start: &str) {
    sheet.offer(message!("form-offer-start", start = start), START, start);
}

/// The numbers that were typed, as the source is to have them. `written` is what it has now.
fn numbers(sheet: &mut Sheet<'_>, text: &str, written: &str, game: &Game) -> String {
    let mut readings = typed::starts(text);
    readings.extend(parse_heaps(game, text).ok().filter(|_| readings.is_empty() && Start::is_abridged(text)));
    let is_sum = matches!(game.shape(), Shape::Heaps | Shape::Strip);
    if readings.len() > 1 && (!is_sum || text == written) {
        let is_meant = |heaps: &Vec<u64>| if is_sum { heaps.len() > 1 } else { heaps.len() == game.dimension() };
        readings = vec![readings.iter().find(|heaps| is_meant(heaps)).unwrap_or(&readings[0]).clone()];
    }
    let heaps = match &readings[..] {
        [] if game.shape() == Shape::Strip => return text.into(),
        [heaps] if !heaps.is_empty() => heaps,
        [one, several] => {
            sheet.flaw("start", message!("form-start-is-ambiguous"));
            [one, several].into_iter().for_each(|heaps| offer_start(sheet, &join(heaps, ", ")));
            return String::new();
        }
        _ => {
            sheet.flaw("start", message!("form-start-is-unreadable"));
            suitable(game, &[]).into_iter().for_each(|heaps| offer_start(sheet, &join(heaps, ", ")));
            return String::new();
        }
    };
    let fault = match game.position(heaps.clone(), None, None) {
        Ok(_) if has_a_move(game, heaps) => return join(heaps, ", "),
        Ok(_) => message!("form-start-has-no-move"),
        Err(_) if !is_sum && heaps.len() != game.dimension() => message!("form-start-count", count = game.dimension()),
        Err(_) if game.shape() == Shape::Parity => message!("form-start-is-even"),
        Err(_) => message!("form-start-is-outside"),
    };
    sheet.flaw("start", fault);
    suitable(game, heaps).into_iter().for_each(|heaps| offer_start(sheet, &join(heaps, ", ")));
    String::new()
}

/// The condition on the letter of `start`.
fn values(sheet: &mut Sheet<'_>, start: &str) -> String {
    if sheet.entry("condition").is_some() {
        return sheet.text("condition", Kind::Text, "").into();
    }
    let mut words = start.split(|sign: char| !sign.is_alphabetic());
    let Some(letter) = words.find(|word| word.len() == 1) else { return String::new() };
    let least = sheet.number("least", "1", 0);
    if sheet.entry("greatest").is_some_and(|text| !text.trim().is_empty()) {
        return format!("{least} <= {letter} <= {}", sheet.number("greatest", "", least));
    }
    sheet.text("greatest", Kind::Number, "");
    sheet.suggest(message!("form-no-end"));
    if least == 1 { String::new() } else { format!("{letter} >= {least}") }
}

/// Refuses a question that does not fit the start, in the form's own words.
fn check(sheet: &mut Sheet<'_>, typed: Typed<'_>, count: usize) {
    let of_entries = collection::Task::of(&typed).map(Result::err);
    let Some(error) = of_entries.unwrap_or_else(|| typed.task(&as_meant).err()) else { return };
    let shape = typed
        .start
        .parse::<Start>()
        .ok()
        .and_then(|start| start.generalised())
        .filter(|_| Collection::is_meant_by(typed.game));
    let lettered = shape.map_or_else(|| join(vec!["n"; count], ", "), |(start, _)| start.to_string());
    match error.reason().id() {
        "error-question-needs-letter" => {
            sheet.flaw(Ask::FIELD, message!("form-question-needs-letter"));
            offer_start(sheet, &lettered);
        }
        "error-question-needs-one-start" => sheet.flaw(Ask::FIELD, message!("form-question-needs-numbers")),
        "error-question-needs-winner" | "error-score-has-no-winner" => {
            sheet.flaw(Ask::FIELD, message!("form-question-needs-winner"))
        }
        "error-no-value-fits" => sheet.flaw("start", message!("form-no-value-fits")),
        "error-position-length" => {
            sheet.flaw("start", message!("form-start-count", count = count));
            offer_start(sheet, &lettered);
        }
        _ if sheet.entry("condition").is_some() => sheet.refuse("condition", error),
        "error-two-letters" => sheet.refuse("start", error),
        _ => sheet.flaw("start", message!("form-start-is-no-term")),
    }
}

/// A source that `has_questions` passes `ask` on to its text.
pub fn ask(sheet: &mut Sheet<'_>, settings: &Settings, has_questions: bool) -> Settings {
    let game = super::game(settings);
    let count = game.as_ref().map_or(1, Game::dimension);
    sheet.begin_line(Group::Table, "begin");
    let is_on_a_board = count == 2 && game.as_ref().is_some_and(|game| super::story(settings, game) == Story::Piece);
    let entries = game.as_ref().and_then(Game::collection);
    sheet.scene = if is_on_a_board {
        "piece"
    } else if count > 1 {
        "several"
    } else {
        ""
    };
    let text = sheet.text("start", Kind::Text, "");
    let usual = if count > 1 { join(&EXAMPLE_HEAPS[..count], ", ") } else { "21".into() };
    sheet.suggest(Message::verbatim(entries.as_ref().map_or(usual, super::entries::example_start)));
    let square = typed::square(text).filter(|_| is_on_a_board).map(|square| join(square, ", "));
    let text = square.as_deref().unwrap_or(text);
    let is_lettered = has_a_letter(text) && typed::starts(text).is_empty();
    let start = match &game {
        Some(_) if let Some(game) = &entries => super::entries::start(sheet, text, &settings["start"], game),
        Some(game) if !text.is_empty() && !is_lettered => numbers(sheet, text, &settings["start"], game),
        _ => text.to_owned(),
    };
    sheet.begin_line(Group::Question, "asked");
    let question = if has_questions { sheet.any() } else { Ask::Winner };
    let mut written = Settings::from([("start".to_owned(), start.clone())]);
    if has_questions {
        written.insert("ask".into(), if question == Ask::Winner { "" } else { question.name() }.into());
    }
    if !matches!(question, Ask::Winner | Ask::Moves) {
        written.insert("winner".into(), sheet.any::<Winner>().name().into());
    }
    let family = values(sheet, if is_lettered { &start } else { "" });
    sheet.begin_line(Group::Question, "advice");
    sheet.note("note", if has_questions { message!("form-question-note") } else { message!("form-question-is-own") });
    if sheet.flaws.is_empty() && (game.is_some() || !family.is_empty()) {
        let ask = Some(question).filter(|&own| own != Ask::Winner);
        check(sheet, Typed { game: &settings["game"], start: &start, family: &family, ask, ..Typed::default() }, count);
    }
    written.insert("family".into(), family);
    written
}

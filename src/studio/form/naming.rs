//! Asks for the words of a page: its language, players, items and title; and for what a class set is like.

use super::sheet::{Choice, Entries, Group, Kind, Sheet, choice};
use crate::explain::Items;
use crate::input;
use crate::lang::{Lang, Message, message};
use crate::studio::settings::{CLASS, Settings};

const USUAL_PLAYERS: [&str; 2] = ["Anna", "Ben"];
const MOST_SHEETS: i64 = 400;
/// What parts the singular of an item from its plural.
const BETWEEN_FORMS: [char; 3] = [',', ';', '/'];

impl Choice for Lang {
    const FIELD: &'static str = "lang";
    const EACH: &'static [Self] = Self::ALL;
}

choice! {
    /// The bundled items, by the names of their setting, between two entries that have none.
    Item in "item" {
        Usual = "usual",
        Stones = "stones",
        Matches = "matches",
        Coins = "coins",
        Beans = "beans",
        Counters = "counters",
        Pins = "pins",
        Own = "own",
    }
}

choice! {
    Article in "article" {
        Open = "open",
        Masculine = "der",
        Feminine = "die",
        Neuter = "das",
    }
}

choice! {
    Level in "level" {
        Young = "1",
        Middle = "2",
        Old = "3",
    }
}

/// The article with which `noun` begins, and the rest.
fn with_article(noun: &str) -> (Option<&'static str>, &str) {
    let (first, rest) = noun.split_once(' ').unwrap_or_default();
    let article = Article::EACH[1..].iter().map(|own| own.name()).find(|own| own.eq_ignore_ascii_case(first));
    (article, if article.is_some() { rest.trim() } else { noun })
}

pub fn has_own_items(settings: &Settings) -> bool {
    settings["item"].contains(BETWEEN_FORMS)
}

pub fn read_words(settings: &Settings) -> Entries {
    let (first, second) = settings["players"].split_once(',').unwrap_or_default();
    let mut entries = vec![("first", first), ("second", second)];
    entries.extend(["lang", "item", "title", "author", "problem"].map(|key| (key, settings[key].as_str())));
    if let Some((one, many)) = settings["item"].split_once(BETWEEN_FORMS) {
        let (article, one) = with_article(one.trim());
        entries.extend([
            ("item", Item::Own.name()),
            ("article", article.unwrap_or_default()),
            ("one", one),
            ("many", many.trim()),
        ]);
    }
    entries.into_iter().map(|(name, text)| (format!("words-{name}"), text.to_owned())).collect()
}

/// A text without signs that cannot be printed, or that are `forbidden` here.
fn words<'a>(sheet: &mut Sheet<'a>, name: &str, kind: Kind, forbidden: &[char]) -> &'a str {
    let text = sheet.text(name, kind, "");
    if let Some(sign) = text.chars().find(|sign| forbidden.contains(sign)) {
        sheet.flaw(name, message!("form-forbidden-sign", sign = sign));
    }
    input::printable(text).err().into_iter().for_each(|error| sheet.refuse(name, error));
    text
}

fn own_items(sheet: &mut Sheet<'_>, lang: Lang) -> String {
    let (typed_article, _) = with_article(sheet.entry("one").unwrap_or_default().trim());
    let article = match typed_article {
        _ if lang != Lang::De => "",
        Some(article) => article,
        None => sheet.any::<Article>().name(),
    };
    let [one, many] = ["one", "many"].map(|name| {
        let text = words(sheet, name, Kind::Text, &BETWEEN_FORMS);
        sheet.suggest(message!("form-item-example", name = name));
        with_article(text).1
    });
    let item = format!("{article} {one}, {many}").trim().to_owned();
    if one.is_empty() || many.is_empty() {
        sheet.flaw(if one.is_empty() { "one" } else { "many" }, message!("form-item-needs-both"));
    } else if article == Article::Open.name() {
        sheet.flaw(Article::FIELD, message!("form-item-needs-article"));
    } else if Items::parse(&item, lang).is_err() {
        sheet.flaw("one", message!("form-item-is-unreadable"));
    }
    item
}

/// A source `has_wording` if its text takes the problem from the setting of that name.
pub fn ask_words(sheet: &mut Sheet<'_>, settings: &Settings, has_items: bool, has_wording: bool) -> Settings {
    sheet.begin_line(Group::Words, "players");
    let mut is_named = false;
    let players = [("first", USUAL_PLAYERS[0]), ("second", USUAL_PLAYERS[1])].map(|(name, usual)| {
        let text = words(sheet, name, Kind::Text, &[',']);
        sheet.suggest(Message::verbatim(usual));
        is_named |= !text.is_empty();
        if text.is_empty() { usual } else { text }
    });
    if players[0] == players[1] {
        sheet.flaw("second", message!("form-same-names"));
    }
    let lang: Lang = sheet.any();
    let is_named = is_named || !settings["players"].is_empty();
    let mut written =
        vec![("lang", lang.to_string()), ("players", if is_named { players.join(",") } else { String::new() })];
    sheet.begin_line(Group::Words, "items");
    // Items of one's own are kept in any story, and must be said again in another language.
    if has_items || has_own_items(settings) {
        let item = match sheet.any() {
            Item::Usual => String::new(),
            Item::Own => own_items(sheet, lang),
            named => named.name().into(),
        };
        written.push(("item", item));
    }
    for key in ["title", "author"] {
        sheet.begin_line(Group::Words, &format!("{key}-line"));
        written.push((key, words(sheet, key, Kind::Wide, &[]).into()));
    }
    if has_wording {
        sheet.begin_line(Group::Words, "problem-line");
        let text = sheet.text("problem", Kind::Prose, "");
        sheet.suggest(message!("form-no-wording"));
        let fault = input::first_control(text).map(|(_, error)| error);
        fault.into_iter().for_each(|error| sheet.refuse("problem", error));
        if !text.is_empty() && !text.contains('?') {
            sheet.note("question", message!("form-wording-lacks-question"));
        }
        written.push(("problem", text.into()));
    }
    written.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
}

pub fn read_class(settings: &Settings) -> Entries {
    let entry = |(key, usual): (&str, &str)| {
        (
            format!("class-{key}"),
            Some(settings[key].as_str()).filter(|text| !text.is_empty()).unwrap_or(usual).to_owned(),
        )
    };
    CLASS.into_iter().map(entry).collect()
}

pub fn ask_class(sheet: &mut Sheet<'_>) -> Settings {
    sheet.begin_line(Group::Class, "set");
    let copies = sheet.number_within("copies", "", 1, MOST_SHEETS).to_string();
    let level = sheet.any::<Level>().name().to_owned();
    let seed = sheet.number_within("seed", "", 1, 1_000_000_000);
    sheet.button("reshuffle", Entries::from([(sheet.id("seed"), (seed + 1).to_string())]));
    CLASS.into_iter().map(|(key, _)| key.to_owned()).zip([copies, level, seed.to_string()]).collect()
}

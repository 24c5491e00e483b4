//! The form, as a view of a source: it reads the source's settings, and writes back what the author changes.
//!
//! An entry stays as it was typed for as long as its section's settings do. A section with a flaw writes nothing.

mod choices;
mod entries;
mod moves;
mod naming;
mod probe;
pub(super) mod question;
mod recognition;
mod rules;
mod sheet;
#[cfg(test)]
mod tests;
mod typed;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tiny_sort::stable::sort_by_key;

pub use self::sheet::Entries;
use self::sheet::{Field, Flaw, Group, Kind, Sheet};
use super::settings::{self, Settings};
use super::{Draft, bundled};
use crate::error::Result;
use crate::explain::{Story, as_meant};
use crate::game::Game;
use crate::game::collection::Collection;
use crate::lang::{Lang, message};

crate::named::named_enum! {
    /// The fields that stand for the same settings. Their ids begin with its name.
    pub enum Section {
        Rules = "rules",
        Notation = "notation",
        Question = "question",
        Words = "words",
        Class = "class",
    }
}

const SECTIONS: [Section; 5] = [Section::Rules, Section::Notation, Section::Question, Section::Words, Section::Class];

/// What the page keeps of a section from one question to the next.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Kept {
    /// The settings that the entries were read from, or have been written to.
    basis: Vec<String>,
    entries: Entries,
    /// Whether the source still lacks a change, because of a flaw.
    is_unwritten: bool,
}

pub type State = BTreeMap<String, Kept>;

struct Form {
    settings: Settings,
    state: State,
    has_questions: bool,
    has_wording: bool,
}

fn game(settings: &Settings) -> Option<Game> {
    settings["game"].parse().ok().map(as_meant)
}

fn story(settings: &Settings, game: &Game) -> Story {
    let own = settings["story"].parse().ok();
    match game.collection() {
        Some(game) => own.or_else(|| entries::story(&game, None)).unwrap_or(Story::Blackboard),
        None => own.unwrap_or_else(|| Story::usual(game, !settings["item"].is_empty())),
    }
}

fn fits(story: &str, game: &Game) -> bool {
    story.parse::<Story>().is_ok_and(|story| match game.collection() {
        Some(game) => entries::story(&game, Some(story)).is_some(),
        None => story.check(game, None).is_ok(),
    })
}

/// Notes that the story has been chosen for the present setup.
fn settle_story(entries: &mut Entries) {
    let id = |name: &str| format!("{}-{name}", rules::PREFIX);
    entries.extend(entries.get(&id("setup")).map(|setup| (id("told"), setup.clone())));
}

fn read_rules(settings: &Settings) -> Option<Entries> {
    let mut entries = recognition::entries_of(&settings["game"].parse().ok()?, story(settings, &game(settings)?))?;
    settle_story(&mut entries);
    Some(entries)
}

/// A story that the source names stays while the setup does, and while it fits.
fn ask_rules(sheet: &mut Sheet<'_>, settings: &Settings) -> Settings {
    if sheet.entry("setup").is_none() {
        sheet.begin_line(Group::Table, "other");
        sheet.note("beyond", message!("form-game-is-beyond"));
        sheet.button("afresh", Entries::from([(sheet.id("setup"), choices::Setup::Heap.name().into())]));
        return Settings::new();
    }
    let (setup, notation) = rules::ask(sheet);
    let game = match notation.parse().map(as_meant) {
        Ok(game) => game,
        Err(_) if !sheet.flaws.is_empty() => return Settings::new(),
        Err(_) => {
            sheet.flaw("setup", message!("form-rules-too-large"));
            return Settings::new();
        }
    };
    let is_usual = match game.collection() {
        Some(game) => setup != choices::Setup::Numbers && entries::story(&game, None) == Some(setup.story()),
        None => [true, false].into_iter().all(|has_items| Story::usual(&game, has_items) == setup.story()),
    };
    let story = match setup.story().name() {
        _ if sheet.entry("told") == Some(setup.name()) && fits(&settings["story"], &game) => &settings["story"],
        own if !is_usual && fits(own, &game) => own,
        _ => "",
    };
    Settings::from([("game".into(), notation), ("story".into(), story.into())])
}

fn ask_notation(sheet: &mut Sheet<'_>, settings: &Settings) -> Settings {
    sheet.begin_line(Group::Notation, "line");
    let text = sheet.text("game", Kind::Code, "").replace('\n', " ");
    sheet.note("note", message!("form-notation-note"));
    let mut story = settings["story"].clone();
    match text.parse().map(as_meant) {
        Ok(game) if !fits(&story, &game) => story.clear(),
        Ok(_) => {}
        // A letter in the rules is for the question to explain.
        Err(_)
            if !settings["family"].is_empty() && crate::game::Family::new(&text, &settings["family"], None).is_ok() => {
        }
        Err(_)
            if settings["family"].chars().find(char::is_ascii_alphabetic).is_some_and(|letter| {
                Collection::with_letter(&text, &letter.to_string()).is_some_and(|own| own.is_ok())
            }) => {}
        Err(_) if text.is_empty() => sheet.flaw("game", message!("form-needs-game")),
        Err(error) => match crate::game::completed(&text) {
            Some(whole) => {
                sheet.flaw("game", message!("form-notation-lacks-kind"));
                sheet.offer(message!("form-offer-notation", notation = whole), &sheet.id("game"), &whole);
            }
            None => sheet.refuse("game", error),
        },
    }
    Settings::from([("game".into(), text), ("story".into(), story)])
}

impl Section {
    fn basis(self, settings: &Settings) -> Vec<String> {
        let keys = match self {
            Self::Rules => "game story",
            Self::Notation => "game",
            Self::Question => "start ask winner family",
            Self::Words => "lang players item title author problem",
            Self::Class => "copies level seed",
        };
        keys.split(' ').map(|key| settings[key].clone()).collect()
    }

    fn read(self, settings: &Settings) -> Entries {
        match self {
            Self::Rules => read_rules(settings).unwrap_or_default(),
            Self::Notation => Entries::from([("notation-game".into(), settings["game"].clone())]),
            Self::Question => question::read(settings),
            Self::Words => naming::read_words(settings),
            Self::Class => naming::read_class(settings),
        }
    }

    fn owns(self, id: &str) -> bool {
        id.split('-').next() == Some(self.name())
    }
}

impl Form {
    /// Enters those of `changes` that belong to `section`, and writes it if it can be.
    fn run(&mut self, section: Section, changes: &Entries) -> (Vec<Field>, Vec<Flaw>) {
        let Self { settings, has_questions, has_wording, .. } = self;
        let (basis, kept) = (section.basis(settings), self.state.entry(section.name().into()).or_default());
        if kept.basis != basis {
            *kept = Kept { entries: section.read(settings), basis, is_unwritten: false };
        }
        for (id, text) in changes.iter().filter(|(id, _)| section.owns(id)) {
            kept.entries.insert(id.clone(), text.clone());
            kept.is_unwritten = true;
        }
        let mut sheet = Sheet::new(&kept.entries, section.name());
        let has_items =
            || game(settings).is_none_or(|game| matches!(story(settings, &game), Story::Heaps | Story::Coins));
        let written = match section {
            Section::Rules => ask_rules(&mut sheet, settings),
            Section::Notation => ask_notation(&mut sheet, settings),
            Section::Question => question::ask(&mut sheet, settings, *has_questions),
            Section::Words => naming::ask_words(&mut sheet, settings, has_items(), *has_wording),
            Section::Class => naming::ask_class(&mut sheet),
        };
        let Sheet { fields, flaws, .. } = sheet;
        if kept.is_unwritten && flaws.is_empty() {
            settings.extend(written);
            (kept.basis, kept.is_unwritten) = (section.basis(settings), false);
            settle_story(&mut kept.entries);
        }
        (fields, flaws)
    }

    /// The second round shows what the first has written.
    fn fill(&mut self, changes: &Entries) -> (Vec<Field>, Vec<Flaw>) {
        // Rules and notation say the same, so a half-finished one gives way when the author turns to the other.
        for (section, other) in [(Section::Rules, Section::Notation), (Section::Notation, Section::Rules)] {
            if changes.keys().any(|id| section.owns(id))
                && self.state.get(other.name()).is_some_and(|own| own.is_unwritten)
            {
                self.state.remove(other.name());
            }
        }
        for section in SECTIONS.into_iter().filter(|_| !changes.is_empty()) {
            self.run(section, changes);
        }
        let (mut fields, mut flaws) = (Vec::new(), Vec::new());
        for section in SECTIONS {
            let (own_fields, own_flaws) = self.run(section, &Entries::new());
            fields.extend(own_fields);
            flaws.extend(own_flaws.into_iter().filter(|_| self.answers_for(section)));
        }
        sort_by_key(&mut fields, |field| field.group);
        (fields, flaws)
    }

    /// What an author has written into a text of their own is for the page to judge, since it may use it otherwise.
    fn answers_for(&self, section: Section) -> bool {
        let sets_the_problem = self.has_questions && matches!(section, Section::Notation | Section::Question);
        sets_the_problem || self.state[section.name()].is_unwritten
    }
}

/// The source with the `changes`, and the form as it is then.
pub fn answer(draft: &Draft, state: &State, changes: &Entries, lang: Lang) -> Result<Value> {
    let source = draft.parsed()?;
    let mut before = settings::of(&source);
    let has_questions = !draft.is_own || source.front.params.contains_key("ask");
    let has_wording = !draft.is_own || draft.source.contains("problem(");
    // The wording of a page of the gallery goes with that page, and is not the author's.
    if !draft.is_own && !bundled::is_solution_page(&source) {
        before["problem"].clear();
    }
    let mut form = Form { settings: before.clone(), state: state.clone(), has_questions, has_wording };
    let (mut fields, flaws) = form.fill(changes);
    let text = bundled::changed(draft, &source, &before, &form.settings)?;
    if let Some(note) = bundled::note(&Draft { source: text.clone(), ..draft.clone() }) {
        let none = Entries::new();
        let mut sheet = Sheet::new(&none, "source");
        sheet.begin_line(Group::Table, "line");
        sheet.note("note", note);
        fields.splice(..0, sheet.fields);
    }
    let group = |fields: &[Field]| {
        let (name, fields) =
            (fields[0].group.name(), fields.iter().map(|field| field.to_json(lang)).collect::<Value>());
        json!({ "name": name, "legend": message!("form-legend", group = name).worded(lang), "fields": fields })
    };
    let has_own_words = draft.is_own
        || naming::has_own_items(&form.settings)
        || ["title", "problem"].iter().any(|key| !form.settings[*key].is_empty());
    Ok(json!({
        "source": text,
        "state": form.state,
        "settings": form.settings.into_iter().collect::<Value>(),
        "groups": fields.chunk_by(|one, other| one.group == other.group).map(group).collect::<Value>(),
        "flaws": flaws.iter().map(|flaw| flaw.to_json(lang)).collect::<Value>(),
        "has_own_words": has_own_words,
    }))
}

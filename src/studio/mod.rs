//! Answers the questions of the studio's page, as JSON. It touches nothing but what a question holds.
//!
//! The page keeps one source. Its `form` changes the `settings` in that source's front matter, and each of its `views`
//! is that source, or a bundled one with the same settings.

pub mod archive;
mod bundled;
pub mod faults;
mod form;
mod reading;
pub mod settings;
mod views;
mod wording;

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use self::faults::{fault, plainly};
use crate::check::{self, Hints, Mark};
use crate::document::Source;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input::Files;
use crate::lang::{Lang, Message, message};
use crate::limits::Limits;
use crate::press::Programs;
use crate::solve::Solvers;

#[derive(Deserialize)]
struct Envelope {
    /// That of the messages.
    lang: String,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Question {
    Gallery,
    /// The form of a source, after these `changes` to its entries.
    Form {
        #[serde(flatten)]
        draft: Draft,
        #[serde(default)]
        state: form::State,
        #[serde(default)]
        changes: form::Entries,
    },
    /// A file in Base64, as a source.
    Open {
        name: String,
        content: String,
    },
    Rules(Draft),
    Proof {
        #[serde(flatten)]
        draft: Draft,
        wants_nearby: bool,
    },
    Press(views::Order),
    Mark {
        game: String,
        /// Names, with their contents in Base64.
        files: Vec<(String, String)>,
        /// The mark that pupils use for a win, and for a loss, if it is their own.
        marks: [String; 2],
        /// Whether the answer is the class's results as a workbook.
        #[serde(default)]
        download: bool,
    },
}

/// The source that the page works on.
#[derive(Clone, Deserialize)]
struct Draft {
    source: String,
    /// Whether the author has written in it, so that its text must stay.
    #[serde(default)]
    is_own: bool,
    /// The settings of its column, which hold where it has none.
    #[serde(default)]
    inherited: BTreeMap<String, String>,
}

impl Draft {
    fn beside(&self, name: &str, files: Files) -> Result<Source> {
        let mut source = Source::in_memory(name, &self.source, files)?;
        let (front, inherited) = (&mut source.front, |key: &str| self.inherited.get(key));
        front.lang = front.lang.or(inherited("lang").and_then(|lang| lang.parse().ok()));
        front.author = front.author.take().or(inherited("author").cloned());
        Ok(source)
    }

    fn parsed(&self) -> Result<Source> {
        self.beside(settings::NAME, Files::new())
    }
}

pub struct Studio<'a> {
    pub programs: Option<&'a dyn Programs>,
    pub limits: Limits,
}

/// The answer to a question of the studio's page, with no other program at hand. Both are JSON, and may change.
pub fn answer_alone(question: &str) -> String {
    Studio { programs: None, limits: Limits::default() }.answer(question)
}

fn bytes(content: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(content).map_err(|error| Error::new(Message::verbatim(error)))
}

pub fn decoded(files: &BTreeMap<String, String>) -> Result<Files> {
    files.iter().map(|(name, content)| Ok((name.clone(), bytes(content)?))).collect()
}

/// What a list of sources calls `source`, without building it.
pub fn title_of(source: &Source) -> Option<String> {
    let heading = source.text.text[source.body_start..].lines().find_map(|line| line.strip_prefix("# "));
    let set = settings::of(source).swap_remove("title");
    let own =
        set.into_iter().chain(heading.map(str::to_owned)).find(|title| !title.is_empty() && !title.contains("{{"));
    own.or_else(|| reading::summary(source, Limits::default().for_a_glance()).ok().map(|(title, _)| title))
}

pub fn encoded(files: &Files) -> Value {
    files.iter().map(|(name, content)| (name.clone(), BASE64_STANDARD.encode(content))).collect()
}

impl Studio<'_> {
    pub fn answer(&self, question: &str) -> String {
        let Envelope { lang, question } = match serde_json::from_str(question) {
            Ok(envelope) => envelope,
            Err(error) => return fault(&Error::new(Message::verbatim(error)), None, Lang::En).to_string(),
        };
        let lang = lang.parse().unwrap_or_default();
        let answer = match &question {
            Question::Gallery => bundled::gallery(lang, self.limits),
            Question::Form { draft, state, changes } => form::answer(draft, state, changes, lang),
            Question::Open { name, content } => bytes(content).and_then(|bytes| archive::open(name, bytes)),
            Question::Rules(draft) => {
                let summary = draft.parsed().and_then(|source| reading::summary(&source, self.limits));
                summary.map(|(title, rules)| json!({ "title": title, "rules": rules }))
            }
            Question::Proof { draft, wants_nearby } => {
                draft.parsed().and_then(|source| reading::proof(&source, *wants_nearby, self.limits))
            }
            Question::Press(order) => views::press(order, lang, self).or_else(|error| Ok(order.fault(&error, lang))),
            Question::Mark { game, files, marks, download: false } => {
                self.mark(game, files, marks).map(|marks| verdicts(&marks, lang))
            }
            Question::Mark { game, files, marks, download: true } => {
                self.mark(game, files, marks).and_then(|marks| results_file(&marks, lang))
            }
        };
        answer.unwrap_or_else(|error| fault(&error, Some(&format!("{}.md", settings::NAME)), lang)).to_string()
    }

    fn mark(&self, game: &str, files: &[(String, String)], marks: &[String; 2]) -> Result<Vec<Mark>> {
        let game: Option<Game> = (!game.trim().is_empty()).then(|| game.parse()).transpose()?;
        let [win_marks, loss_marks] = marks.clone().map(|mark| Vec::from_iter((!mark.is_empty()).then_some(mark)));
        let hints = Hints {
            games: game.iter().cloned().collect(),
            game,
            is_game_a_guess: true,
            win_marks,
            loss_marks,
            ..Hints::default()
        };
        let solvers = Solvers::new(self.limits);
        let mark = |(name, content): &(String, String)| {
            let file = Files::from([("table".to_owned(), bytes(content)?)]);
            let findings = check::file(&file, Path::new("table"), &hints, &solvers);
            Ok(Mark { name: name.clone(), findings })
        };
        files.iter().map(mark).collect()
    }
}

fn verdicts(marks: &[Mark], lang: Lang) -> Value {
    let verdict = |mark: &Mark| {
        let mut verdict = mark.to_json(lang);
        let remedy = mark.findings.as_ref().err().and_then(Error::remedy);
        verdict["remedy"] = remedy.map(|remedy| plainly(remedy).worded(lang)).into();
        verdict
    };
    json!({ "marks": marks.iter().map(verdict).collect::<Value>() })
}

fn results_file(marks: &[Mark], lang: Lang) -> Result<Value> {
    let name = format!("{}.xlsx", message!("part-results-file").worded(lang));
    Ok(json!({ "name": name, "content": BASE64_STANDARD.encode(check::results(marks, lang)?) }))
}

//! Answers the questions of the studio's page, as JSON. It touches nothing but what a question holds.
//!
//! The page keeps one source. Its form changes the `settings` in that source's front matter, and each of its `views`
//! is that source, or a bundled one with the same settings.

mod gallery;
mod settings;
mod views;
mod wording;

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::check::{self, Hints, Mark};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::input::{self, Files};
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
    /// With `afresh`, the settings move into a new solution page, and the source's own words are dropped.
    Change {
        source: String,
        changes: settings::Settings,
        afresh: bool,
    },
    /// A file in Base64, as text.
    Decode {
        content: String,
    },
    Rules {
        source: String,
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

/// `error` for the page, with its place if that is in the source `own`.
pub fn fault(error: &Error, own: Option<&str>, lang: Lang) -> Value {
    let place = error.spots().find(|spot| spot.file.is_some() && spot.file == own);
    json!({ "error": {
        "message": error.reason().worded(lang),
        "remedy": error.remedy().map(|remedy| remedy.worded(lang)),
        "excerpt": error.spots().find(|spot| spot.file.is_none()).map(|spot| spot.parts),
        "place": place.map(|spot| json!({ "line": spot.line_number, "column": spot.column, "length": spot.parts[1].chars().count() })),
    }})
}

impl Studio<'_> {
    pub fn answer(&self, question: &str) -> String {
        let Envelope { lang, question } = match serde_json::from_str(question) {
            Ok(envelope) => envelope,
            Err(error) => return fault(&Error::new(Message::verbatim(error)), None, Lang::En).to_string(),
        };
        let lang = lang.parse().unwrap_or_default();
        let mut own = None;
        let answer = match &question {
            Question::Gallery => gallery::pages(lang, self.limits),
            Question::Change { source, changes, afresh } => {
                settings::changed(source, changes, afresh.then_some(lang)).map(|source| json!({ "source": source }))
            }
            Question::Decode { content } => {
                bytes(content).and_then(|bytes| input::decode(&bytes)).map(|source| json!({ "source": source }))
            }
            Question::Rules { source } => views::rules(source, lang, self.limits),
            Question::Press(order) => {
                own = Some(format!("{}.md", order.name));
                views::press(order, lang, self)
            }
            Question::Mark { game, files, marks, download: false } => {
                self.mark(game, files, marks).map(|marks| verdicts(&marks, lang))
            }
            Question::Mark { game, files, marks, download: true } => {
                self.mark(game, files, marks).and_then(|marks| results_file(&marks, lang))
            }
        };
        answer.unwrap_or_else(|error| fault(&error, own.as_deref(), lang)).to_string()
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
    json!({ "marks": marks.iter().map(|mark| mark.to_json(lang)).collect::<Value>() })
}

fn results_file(marks: &[Mark], lang: Lang) -> Result<Value> {
    let name = format!("{}.xlsx", message!("part-results-file").worded(lang));
    Ok(json!({ "name": name, "content": BASE64_STANDARD.encode(check::results(marks, lang)?) }))
}

//! The tables of a whole class, with one verdict for each.

use serde_json::{Value, json};

use super::Findings;
use crate::error::Result;
use crate::lang::{Lang, Message, message};

/// What has come of one file.
pub struct Mark {
    pub name: String,
    pub findings: Result<Findings>,
}

impl Mark {
    pub fn status(&self) -> &'static str {
        match &self.findings {
            Ok(Findings { wrong_count: 0, empty: 0, .. }) => "right",
            Ok(Findings { wrong_count: 0, .. }) => "incomplete",
            Ok(_) => "wrong",
            Err(_) => "unreadable",
        }
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn line(&self, lang: Lang) -> String {
        let verdict = match &self.findings {
            Ok(Findings { wrong_count: 0, agreeing, empty: 0, .. }) => message!("notice-file-right", count = agreeing),
            Ok(findings @ Findings { wrong_count: 0, .. }) => findings.progress(),
            Ok(Findings { wrong_count, agreeing, wrong, .. }) => {
                message!("notice-file-wrong", wrong = wrong_count, count = wrong_count + agreeing, finding = wrong[0])
            }
            Err(error) => message!("notice-file-unreadable", reason = error.reason()),
        };
        message!("part-in-context", context = self.name, message = verdict).worded(lang)
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let say = |message: &Message| message.worded(lang);
        let nothing = Findings::default();
        let error = self.findings.as_ref().err();
        let findings = self.findings.as_ref().unwrap_or(&nothing);
        let all = |messages: &[Message]| messages.iter().map(say).collect::<Value>();
        json!({
            "file": self.name,
            "status": self.status(),
            "read_as": all(&findings.readings),
            "agreeing": findings.agreeing,
            "wrong": findings.wrong_count,
            "empty": findings.empty,
            "faults": all(&findings.wrong),
            "notes": all(&findings.notes),
            "reason": error.map(|error| say(error.reason())),
            "remedy": error.and_then(|error| error.remedy()).map(say),
        })
    }
}

//! The tables of a whole class, with one verdict for each.

use serde_json::{Value, json};

use super::Findings;
use crate::error::Result;
use crate::lang::Lang;
use crate::messages::translated;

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

    pub fn line(&self, lang: Lang) -> String {
        let verdict = match &self.findings {
            Ok(Findings { wrong_count: 0, agreeing, empty: 0, .. }) => format!("right; values checked: {agreeing}"),
            Ok(findings @ Findings { wrong_count: 0, .. }) => findings.progress(),
            Ok(Findings { wrong_count, agreeing, wrong, .. }) => {
                format!("wrong in {wrong_count} of {}. {}", wrong_count + agreeing, wrong[0])
            }
            Err(error) => format!("unreadable: {}", error.message()),
        };
        format!("{}: {}", self.name, translated(&verdict, lang))
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let say = |text: &str| translated(text, lang);
        let (nothing, error) = (Findings::default(), self.findings.as_ref().err());
        let findings = self.findings.as_ref().unwrap_or(&nothing);
        let all = |texts: &[String]| texts.iter().map(|text| say(text)).collect::<Value>();
        json!({
            "file": self.name,
            "status": self.status(),
            "read_as": all(&findings.readings),
            "agreeing": findings.agreeing,
            "wrong": findings.wrong_count,
            "empty": findings.empty,
            "faults": all(&findings.wrong),
            "notes": all(&findings.notes),
            "reason": error.map(|error| say(error.message())),
            "remedy": error.and_then(|error| error.remedy()).map(say),
        })
    }
}

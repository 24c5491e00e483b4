//! The tables of a whole class, with one verdict for each.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde_json::{Value, json};

use tiny_sort::stable::sort_by_key;

use super::Findings;
use crate::content::{Data, Datum, Record};
use crate::error::Result;
use crate::lang::{Lang, Message, message};
use crate::render::xlsx;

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

    fn pupil(&self) -> Option<String> {
        let typed = self.findings.as_ref().ok()?.pupil.as_ref()?;
        Some(crate::error::shortened(&typed.replace(char::is_control, " ")))
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn line(&self, lang: Lang) -> String {
        let verdict = match &self.findings {
            Ok(Findings { wrong_count: 0, agreeing, empty: 0, .. }) => message!("notice-file-right", count = agreeing),
            Ok(findings @ Findings { wrong_count: 0, .. }) => findings.progress(),
            Ok(findings @ Findings { wrong_count, agreeing, empty, wrong, .. }) => message!(
                "notice-file-wrong",
                wrong = wrong_count,
                count = findings.asked(),
                right = agreeing,
                empty = empty,
                finding = wrong[0]
            ),
            Err(error) => message!("notice-file-unreadable", reason = error.reason()),
        };
        let file = self.pupil().map_or_else(|| self.name.clone(), |pupil| format!("{} ({pupil})", self.name));
        message!("part-in-context", context = file, message = verdict).worded(lang)
    }

    pub fn to_json(&self, lang: Lang) -> Value {
        let say = |message: &Message| message.worded(lang);
        let nothing = Findings::default();
        let error = self.findings.as_ref().err();
        let findings = self.findings.as_ref().unwrap_or(&nothing);
        let all = |messages: &[Message]| messages.iter().map(say).collect::<Value>();
        json!({
            "file": self.name,
            "name": self.pupil(),
            "status": self.status(),
            "asked": findings.asked(),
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

/// How a class has done at one position.
struct Tally<'a> {
    wrong: u64,
    open: u64,
    first_fault: Option<&'a Message>,
}

/// The positions at which anyone went wrong or stopped, the one with the most faults first.
fn tallies(marks: &[Mark]) -> Vec<(&Message, Tally<'_>)> {
    let mut all: IndexMap<&Message, Tally<'_>> = IndexMap::new();
    for findings in marks.iter().filter_map(|mark| mark.findings.as_ref().ok()) {
        // A pupil counts once for a position, however many of its cells are wrong.
        let mut own: IndexMap<&Message, Option<&Message>> = IndexMap::new();
        for (position, fault) in &findings.troubles {
            let known = own.entry(position).or_default();
            *known = known.or(fault.as_ref());
        }
        for (position, fault) in own {
            let tally = all.entry(position).or_insert(Tally { wrong: 0, open: 0, first_fault: None });
            *(if fault.is_some() { &mut tally.wrong } else { &mut tally.open }) += 1;
            tally.first_fault = tally.first_fault.or(fault);
        }
    }
    let mut all: Vec<_> = all.into_iter().collect();
    sort_by_key(&mut all, |(_, tally)| Reverse((tally.wrong, tally.open)));
    all
}

/// Names the positions that several pupils got wrong, if there are any.
#[cfg(feature = "cli")]
pub fn commonest_faults(marks: &[Mark]) -> Option<Message> {
    const NAMED: usize = 3;
    let common = tallies(marks).into_iter().filter(|(_, tally)| tally.wrong > 1).take(NAMED);
    let named: Vec<Message> = common
        .map(|(position, tally)| message!("part-fault-of-several", position = position, count = tally.wrong))
        .collect();
    (!named.is_empty()).then(|| message!("notice-commonest-faults", faults = crate::lang::Argument::list(named, "; ")))
}

/// A workbook with a sheet of the pupils, and one of the cells that they got wrong.
pub fn results(marks: &[Mark], lang: Lang) -> Result<Vec<u8>> {
    let say = |message: &Message| Datum::from(message.worded(lang));
    let sheet = |headings: Message, rows: Vec<Vec<Datum>>| Data {
        columns: headings.worded(lang).split(" | ").map(str::to_owned).collect(),
        records: rows.into_iter().map(|cells| Record { cells, is_lost: false, is_blank: false }).collect(),
        ..Data::default()
    };
    let of_pupil = |mark: &Mark| {
        let findings = mark.findings.as_ref();
        let counts =
            findings.map_or([None; 4], |own| [own.agreeing, own.wrong_count, own.empty, own.asked()].map(Some));
        let first = findings.map_or_else(|error| Some(error.reason()), |own| own.wrong.first());
        let status = say(&message!("part-status", status = mark.status()));
        let head = [mark.pupil().into(), mark.name.as_str().into(), status];
        head.into_iter().chain(counts.map(Datum::from)).chain([first.map(say).into()]).collect()
    };
    let of_cell = |(position, tally): (&Message, Tally<'_>)| {
        vec![say(position), tally.wrong.into(), tally.open.into(), tally.first_fault.map(say).into()]
    };
    let pupils = sheet(message!("part-results-of-pupils"), marks.iter().map(of_pupil).collect());
    let cells = sheet(message!("part-results-of-cells"), tallies(marks).into_iter().map(of_cell).collect());
    let names = [message!("part-sheet-of-pupils"), message!("part-sheet-of-cells")].map(|name| name.worded(lang));
    xlsx::workbook(names.iter().map(String::as_str).zip([&pupils, &cells]))
}

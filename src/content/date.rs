//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};

use super::say;
use crate::error::{Error, Result, shortened};
use crate::lang::{Lang, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub NaiveDate);

impl Date {
    pub fn year(self) -> u64 {
        u64::from(self.0.year().unsigned_abs())
    }

    pub fn in_words(self, lang: Lang) -> String {
        let month = lang.word("format-months").split(' ').nth(self.0.month0() as usize).unwrap_or_default();
        say!(lang, "format-date", day = u64::from(self.0.day()), month = month, year = self.year()).plain()
    }

    /// When the day begins in Greenwich.
    #[cfg(feature = "cli")]
    pub fn midnight(self) -> chrono::DateTime<chrono::Utc> {
        self.0.and_time(chrono::NaiveTime::MIN).and_utc()
    }
}

/// As in ISO 8601, which sorts by time.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A time of day may follow, as in TOML, and is dropped.
impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let date = text.trim().parse::<toml::value::Datetime>().ok().and_then(|moment| moment.date);
        let date = date.and_then(|date| NaiveDate::from_ymd_opt(date.year.into(), date.month.into(), date.day.into()));
        date.map(Self).ok_or_else(|| {
            Error::new(message!("error-not-a-date", text = shortened(text))).hint(message!("fix-write-date"))
        })
    }
}

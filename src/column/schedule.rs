//! What is due on a day.

use std::str::FromStr;

use chrono::{DateTime, Days, Local, Months};

use super::Column;
use crate::content::Date;
use crate::content::column::Hold;
use crate::document::{Edition, FrontMatter, Source};
use crate::error::{Error, Result, shortened};
use crate::lang::message;

/// The day that `flag` names, or else `SOURCE_DATE_EPOCH`, or else the clock in this computer's time zone.
pub fn today(flag: Option<&str>) -> Result<Date> {
    if let Some(text) = flag {
        return text.parse().map_err(|error: Error| error.context("--today"));
    }
    let Some(epoch) = std::env::var("SOURCE_DATE_EPOCH").ok().filter(|epoch| !epoch.trim().is_empty()) else {
        return Ok(Date(Local::now().date_naive()));
    };
    let moment = epoch.trim().parse().ok().and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    // The year must have four digits, as in any other date. Milliseconds give one far in the future, when all is due.
    moment.and_then(|moment| moment.date_naive().to_string().parse().ok()).ok_or_else(|| {
        Error::new(message!("error-bad-epoch", value = shortened(&epoch))).hint(message!("fix-unset-epoch"))
    })
}

/// The time from a problem to its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Days(u16),
    Months(u16),
}

impl Delay {
    /// A month after 31 January is the last day of February.
    pub fn after(self, Date(date): Date) -> Date {
        Date(match self {
            Self::Days(days) => date + Days::new(days.into()),
            Self::Months(months) => date + Months::new(months.into()),
        })
    }
}

impl FromStr for Delay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unit = text.trim().trim_start_matches(|c: char| c.is_ascii_digit());
        let count = text.trim().strip_suffix(unit).and_then(|digits| digits.parse::<u16>().ok());
        let delay = count.filter(|count| *count < 1_000).and_then(|count| match unit.trim().to_lowercase().as_str() {
            "day" | "days" | "tag" | "tage" | "tagen" => Some(Self::Days(count)),
            "week" | "weeks" | "woche" | "wochen" => Some(Self::Days(7 * count)),
            "month" | "months" | "monat" | "monate" | "monaten" => Some(Self::Months(count)),
            "year" | "years" | "jahr" | "jahre" | "jahren" => Some(Self::Months(12 * count)),
            _ => None,
        });
        delay.ok_or_else(|| {
            Error::new(message!("error-not-a-delay", text = shortened(text))).hint(message!("fix-write-delay"))
        })
    }
}

/// Where one page stands on the day of a build.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// Why a folder's build does not publish it.
    pub hold: Option<Hold>,
    pub solution_date: Option<Date>,
    /// Whether that date is still to come.
    pub is_pending: bool,
    pub is_in_column: bool,
}

impl Timing {
    pub fn of(front: &FrontMatter, column: Option<&Column>, today: Date) -> Self {
        // A page that says that it is a problem stays one, unless it names a day itself.
        let delay = column.filter(|_| front.edition != Some(Edition::Problem)).map(|column| column.solution_after);
        let solution_date = front.solution_date.or(front.date.zip(delay).map(|(date, delay)| delay.after(date)));
        let hold = front.is_draft.then_some(Hold::Draft).or(front.date.filter(|date| *date > today).map(Hold::Until));
        let is_pending = solution_date.is_some_and(|date| date > today);
        Self { hold, solution_date, is_pending, is_in_column: column.is_some() }
    }

    /// The edition that the calendar gives a page whose front matter has `stated` one. `None` if it has no say.
    pub fn edition(self, stated: Option<Edition>) -> Option<Edition> {
        match self.solution_date {
            Some(_) if self.is_pending => Some(Edition::Problem),
            Some(_) => Some(stated.filter(|edition| *edition == Edition::Both).unwrap_or_default()),
            None => self.is_in_column.then_some(stated.unwrap_or(Edition::Problem)),
        }
    }

    /// Refuses a key of the schedule that has slipped below `[params]`, where it holds nothing back. A parameter that the
    /// text uses may have such a name.
    pub fn admit(source: &Source, is_in_a_folder: bool) -> Result<()> {
        let (head, body) = source.text.text.split_at(source.body_start);
        let titles = [&source.front.title, &source.front.subtitle];
        let texts = [body].into_iter().chain(titles.into_iter().flatten().map(String::as_str));
        let braced = texts.flat_map(|text| text.split('{').skip(1));
        let code: Vec<&str> = braced.filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
        let keys = &["solution_date", "date", "draft"][..if is_in_a_folder { 3 } else { 1 }];
        let is_stray =
            |key: &&&str| source.front.params.contains_key(**key) && !code.iter().any(|code| code.contains(**key));
        let Some(key) = keys.iter().find(is_stray) else { return Ok(()) };
        let begins_a_line = |(start, _): &(usize, &str)| head[..*start].trim_end_matches([' ', '\t']).ends_with('\n');
        let start = head.rmatch_indices(key).find(begins_a_line).map_or(0, |(start, _)| start);
        let error = Error::new(message!("error-key-below-params", key = key)).hint(message!("fix-move-above-params"));
        Err(source.text.blame(error, start..start + key.len()))
    }
}

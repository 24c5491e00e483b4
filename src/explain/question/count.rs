//! From the values for which a player wins to their number, or to the least or the greatest.

use super::Answered;
use super::answer::MOST_LISTED;
use crate::ask::{Ask, Progression, Tally};
use crate::content::{Text, enumeration, joined, say};
use crate::words::condition_writer::number;

/// So many values are named one by one, rather than as progressions.
const FEW: u64 = 8;
const MOST_PROGRESSIONS: usize = 5;

/// "3, 7, …, 99".
fn members(own: Progression) -> Text {
    let member = |index: u64| number(own.first + index as i64 * own.step);
    match own.count() {
        Some(count @ ..=4) => Text::join((0..count).map(member), ", "),
        count => {
            Text::join([member(0), member(1), "…".into()].into_iter().chain(count.map(|count| member(count - 1))), ", ")
        }
    }
}

impl Answered<'_> {
    /// "3, 7, …, 99 (25 values) and 4, 8, …, 100 (25 values)", if that is short.
    fn progressions(&self, tally: &Tally) -> Option<Text> {
        let voice = &self.question.voice;
        let counted =
            |own: &Progression| match own.count().filter(|_| tally.0.len() > 1 && self.question.task.ask == Ask::Count)
            {
                Some(count @ 5..) => say!(voice, "tally-part", members = members(*own), count = count),
                _ => members(*own),
            };
        let listed =
            |most: u64| tally.listed(most).map(|all| enumeration(voice.lang, "word-and", all.into_iter().map(number)));
        let parts =
            (tally.0.len() <= MOST_PROGRESSIONS).then(|| joined(voice.lang, "tally-and", tally.0.iter().map(counted)));
        listed(FEW).or(parts).or_else(|| listed(MOST_LISTED as u64))
    }

    /// All values less those of the other player, if those are easier to count.
    fn by_the_others(&self, count: u64) -> Option<Text> {
        let (question, task) = (self.question, self.question.task);
        let others = Tally::of(&(task.among.clone() & !self.finding.values_of(Some(task.winner))?))?;
        let (values, others) = (self.progressions(&others)?, others.count()?);
        let difference = Text::math(format!("{} - {others} = {count}", count + others));
        Some(question.phrase("tally-by-others").with("values", values).with("difference", difference).text())
    }

    /// The last step to the number that was asked for.
    pub fn tally(&self) -> Text {
        let (question, ask) = (self.question, self.question.task.ask);
        let Some(tally) = self.finding.tally.as_ref().filter(|tally| tally.least().is_some()) else {
            return Text::default();
        };
        let found = self.finding.number(ask);
        if self.finding.status() == "observed" {
            return Text::default();
        }
        let values = self.progressions(tally).filter(|_| ask != Ask::Least && self.finding.narrowed.is_none());
        let by_others = found.filter(|_| ask == Ask::Count && (values.is_none() || tally.0.len() > 2));
        if let Some(text) = by_others.and_then(|count| self.by_the_others(count as u64))
            && values.as_ref().is_none_or(|values| text.plain().len() < values.plain().len() + 60)
        {
            return text;
        }
        let id = match (ask, found) {
            (_, None) => "tally-endless",
            (Ask::Count, Some(1)) => {
                return question.phrase("tally-single").with("number", tally.least().unwrap_or(0) as u64).text();
            }
            (Ask::Count, _) if values.is_none() => "tally-counted",
            (Ask::Count, _) => "tally-count",
            (Ask::Least, _) => "tally-least",
            _ => "tally-greatest",
        };
        let values = values
            .filter(|_| tally.count() != Some(1))
            .map(|values| question.phrase("tally-values").with("values", values).text());
        Text::join(
            values.into_iter().chain([question.phrase(id).with("number", found.unwrap_or(0) as u64).text()]),
            " ",
        )
    }
}

//! The small starts of a problem's shape: as a table, and as a conjecture.

use super::Account;
use crate::ask::collection::{Cases, Drift, Finding, Task};
use crate::ask::{self, Case};
use crate::content::{Block, Datum, Table, TableCell, Text, Variant, enumeration, say};
use crate::error::{Error, Result};
use crate::explain::{Question, Voice};
use crate::game::collection::Upshot;
use crate::game::expr::Term;
use crate::game::{HeapRange, Mover};
use crate::lang::{Lang, message};
use crate::limits::Limits;
use crate::words::collection::Writer;
use crate::words::condition_writer::number;
use crate::words::solution::bands;

/// Values in the table of a page that has a proof, and of one that has none.
const FEW_SHOWN: usize = 10;
const MOST_SHOWN: usize = 40;

fn outcome(upshot: Upshot) -> &'static str {
    match upshot.winner() {
        Some(Mover::First) => "win",
        Some(Mover::Second) => "loss",
        None => "draw",
    }
}

/// How the game ends for the first player, in a table.
pub fn entry(lang: Lang, upshot: Upshot) -> TableCell {
    let text = match upshot {
        Upshot::Score(score) => number(score),
        Upshot::Winner(_) => say!(lang, "word-outcome-letter", outcome = Variant(outcome(upshot))),
    };
    TableCell::from(text).lost_if(upshot == Upshot::won_by(Mover::Second))
}

fn letter(task: &Task, voice: &Voice) -> Text {
    Writer::new(&task.game, voice).math(&Term::Variable(0), &task.frame.letters)
}

/// What `cases` suggest for the letter of `task`, without a word on how it is known.
pub fn pattern(task: &Task, cases: &Cases, voice: &Voice, limits: Limits) -> Result<Option<Text>> {
    let known = ask::Finding { claims: cases.claims(), seen: cases.seen.clone(), ..Default::default() };
    let question = Question::new(&task.frame, voice, limits);
    let drift = |Drift { from, period, gain }: Drift| {
        let (letter, period) = (letter(task, voice), period as u64);
        say!(
            voice,
            "answered-scores-repeat",
            letter = letter,
            from = number(from),
            period = period,
            has_drift = gain != 0,
            drift = number(gain)
        )
    };
    Ok(if known.claims.is_empty() { cases.drift().map(drift) } else { Some(question.with(&known).pattern()?) })
}

impl Account<'_> {
    /// The first scores, and how they seem to go on.
    pub(super) fn scores(&self, seen: &[Case], is_whole: bool) -> Text {
        let voice = self.voice;
        let shown = &seen[..seen.len().min(if is_whole { MOST_SHOWN } else { FEW_SHOWN })];
        let values = enumeration(voice.lang, "word-and", shown.iter().map(|case| number(case.0[0])));
        let scores =
            enumeration(voice.lang, "word-and", shown.iter().map(|case| entry(voice.lang, case.1).text().into_owned()));
        let first = say!(
            voice,
            "answered-scores",
            count = shown.len() as u64,
            letter = letter(self.task, voice),
            values = values,
            scores = scores
        );
        let cases = Cases { seen: seen.to_vec(), is_whole };
        let later = self.conjecture(self.task, &cases).ok().flatten().filter(|_| shown.len() < seen.len());
        if seen.is_empty() { say!(voice, "answered-open") } else { Text::join([first].into_iter().chain(later), " ") }
    }

    fn conjecture(&self, task: &Task, cases: &Cases) -> Result<Option<Text>> {
        let last = number(cases.seen.last().map_or(0, |case| case.0[0]));
        let bound = say!(self.voice, "entries-conjecture", letter = letter(task, self.voice), last = last);
        Ok(pattern(task, cases, self.voice, self.limits)?.map(|pattern| bound + " " + pattern))
    }

    /// The small cases, what they suggest where nothing is proved, and the method.
    pub fn idea(&self, finding: &Finding) -> Result<Vec<Block>> {
        let (voice, is_open) = (self.voice, finding.proof.is_none() && !finding.known.is_settled);
        let method =
            Block::Paragraph(if is_open { say!(voice, "entries-idea-is-open") } else { self.guidance(finding, true) });
        let Some(task) = self.task.generalised() else { return Ok(vec![method]) };
        let cases = match &finding.known.seen[..] {
            [] => task.cases(if is_open { 3 * MOST_SHOWN / 2 } else { FEW_SHOWN }, is_open, self.limits),
            seen => Ok(Cases { seen: seen.to_vec(), is_whole: false }.into()),
        };
        // The rules may be undefined for starts that the problem does not ask about.
        let Ok(cases) = cases else { return Ok(vec![method]) };
        let is_one = self.task.frame.letters.is_empty();
        let own = self.task.start.generalised().filter(|_| is_one).map_or(i64::MAX, |(_, own)| own);
        let shown = &cases.seen[..cases.seen.iter().take(MOST_SHOWN).take_while(|case| case.0[0] < own).count()];
        if shown.len() < 3 {
            return Ok(vec![method]);
        }
        let shape = is_one.then(|| {
            say!(voice, "entries-smaller-starts") + " " + Writer::new(&task.game, voice).setup(Some(&task.start))
        });
        let has_draws = shown.iter().any(|case| case.1 == Upshot::Winner(None));
        let (legend, label) = match task.game.has_score() {
            true => (say!(voice, "entries-legend-of-scores"), say!(voice, "chart-score")),
            false => (say!(voice, "entries-legend", has_draws = has_draws), say!(voice, "chart-outcome")),
        };
        let values = (letter(&task, voice), shown.iter().map(|case| number(case.0[0]).into()).collect());
        let table = bands(vec![values, (label, shown.iter().map(|case| entry(voice.lang, case.1)).collect())]);
        let conjecture = if is_open && is_one { self.conjecture(&task, &cases)? } else { None };
        let last = conjecture.map(Block::Paragraph).or((!is_open).then_some(method));
        Ok([Block::Paragraph(Text::join(shape.into_iter().chain([legend]), " ")), table]
            .into_iter()
            .chain(last)
            .collect())
    }

    /// How the starts of this shape end for the `values` of the letter, or else for the first that can be worked out.
    pub fn table(&self, values: Option<HeapRange>, caption: Option<Text>) -> Result<Table> {
        let voice = self.voice;
        let unfit = || Error::new(message!("error-table-needs-letter")).hint(message!("fix-start-with-letter"));
        let mut task = self.task.generalised().ok_or_else(|| unfit().while_solving())?;
        if let Some(HeapRange { first, last }) = values {
            task.frame.among =
                task.frame.among & Term::Variable(0).at_least(first as i64) & Term::Variable(0).at_most(last as i64);
        }
        let cases = task.cases(if values.is_some() { usize::MAX } else { 2 * FEW_SHOWN }, true, self.limits)?;
        if let Some(value) = task.values().nth(cases.seen.len()).filter(|_| values.is_some() || cases.seen.is_empty()) {
            let error = Error::past_limit(message!(
                "error-value-unsettled",
                letter = task.frame.letters[0].name,
                value = value
            ));
            return Err(error.hint(message!("fix-raise-max-steps")));
        }
        let has_score = task.game.has_score();
        let row = |(values, upshot): &Case| {
            let (text, datum) = match *upshot {
                Upshot::Score(score) => (number(score), Datum::Integer(score)),
                _ => (say!(voice, "word-outcome", outcome = Variant(outcome(*upshot))), outcome(*upshot).into()),
            };
            vec![(number(values[0]), Datum::Integer(values[0])), (text, datum)]
        };
        let columns = vec![task.frame.letters[0].name.clone(), if has_score { "score" } else { "outcome" }.into()];
        let header = [letter(&task, voice), say!(voice, if has_score { "chart-score" } else { "chart-outcome" })];
        let records = cases.seen.iter().map(|case| crate::content::Record {
            cells: row(case).into_iter().map(|(_, datum)| datum).collect(),
            is_lost: case.1 == Upshot::won_by(Mover::Second),
            is_blank: false,
        });
        let rows = cases.seen.iter().map(|case| row(case).into_iter().map(|(text, _)| text.into()).collect());
        let table = Table::of_rows(
            [header.map(Into::into).into()].into_iter().chain(rows).collect(),
            vec![crate::content::Align::Right; 2],
        );
        let setup = Writer::new(&task.game, voice).setup(Some(&task.start));
        let usual = || {
            Text::join(
                [setup, if has_score { Text::default() } else { say!(voice, "entries-outcome-is-for-first") }],
                " ",
            )
        };
        let data = crate::content::Data { columns, records: records.collect(), ..Default::default() };
        Ok(Table { caption: caption.unwrap_or_else(usual), data: data.into(), ..table })
    }
}

//! `nimpress check`.

use std::path::{Path, PathBuf};

use super::{AnswerFormat, Turn, choice, print, stray_game, tell};
use crate::check::{self, Hints, Mark, Role};
use crate::disk::{self, Disk};
use crate::error::{Error, Result};
use crate::game::{Family, HeapRange, Parity, parse_sweep};
use crate::lang::{Lang, Message, message};
use crate::limits::Limits;
use crate::publish;
use crate::solve::Solvers;

/// For a class, so many notes on each blank table are printed.
const NOTES_OF_A_FILE: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GAME|FILE", required = true)]
    subjects: Vec<PathBuf>,
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    losing: Option<String>,
    #[arg(long, value_name = "A..B", requires = "losing", allow_hyphen_values = true)]
    heaps: Option<String>,
    #[arg(long, value_name = "P", ignore_case = true, value_parser = choice!(Parity))]
    holds: Option<Parity>,
    #[arg(long, value_name = "T", requires = "losing")]
    last: Option<u64>,
    #[command(flatten)]
    turn: Turn,
    #[arg(long, value_name = "C,…", value_delimiter = ',', allow_hyphen_values = true, ignore_case = true, value_parser = choice!(Role))]
    columns: Vec<Role>,
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    win: Vec<String>,
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    loss: Vec<String>,
    #[arg(long, value_name = "SIGN", value_parser = [",", "."])]
    decimal_mark: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=crate::limits::HEAP_SIZE))]
    first: Option<u64>,
    #[arg(long = "for", value_name = "COND", allow_hyphen_values = true, conflicts_with = "losing")]
    family: Option<String>,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true, conflicts_with = "losing")]
    format: AnswerFormat,
    #[arg(short, long, value_name = "FILE", conflicts_with = "losing")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let solvers = Solvers::new(limits);
        let texts: Vec<String> = self.subjects.iter().map(|subject| subject.to_string_lossy().into_owned()).collect();
        if let Some(formula) = &self.losing {
            let heaps = self.heaps.as_deref().map_or(Ok(HeapRange::DEFAULT), str::parse)?;
            let checked: u64 = solvers
                .ask_each(&self.turn.games(&texts)?, |solver| {
                    check::claim(solver, formula, heaps, self.holds, self.last)
                })?
                .iter()
                .sum();
            let verdict = message!("notice-formula-agrees", count = checked, heaps = heaps);
            return print(&(verdict.worded(self.lang) + "\n"));
        }
        let (hints, paths) = self.hints(&texts[0])?;
        if let Some(error) =
            paths.iter().filter(|path| !path.exists()).find_map(|path| stray_game(&path.to_string_lossy()))
        {
            return Err(error);
        }
        match (paths, self.format) {
            ([], _) => Err(Error::new(message!("error-nothing-to-check")).hint(message!("fix-add-file-or-formula"))),
            ([file], AnswerFormat::Text) if !file.is_dir() && self.output.is_none() => {
                self.check_file(file, &hints, &solvers)
            }
            _ => self.check_class(paths, &hints, &solvers),
        }
    }

    /// What the flags say, and the arguments that are not the game.
    fn hints(&self, first: &str) -> Result<(Hints, &[PathBuf])> {
        let family =
            self.family.as_deref().map(|condition| Family::new(first, condition, self.turn.mover)).transpose()?;
        let games = family.as_ref().map_or_else(|| parse_sweep(&[first]), |family| Ok(vec![family.first_member()?]));
        let is_file = self.subjects[0].exists() && (self.subjects.len() == 1 || games.is_err());
        let is_meant_as_file = games.is_err()
            && (self.subjects.len() == 1
                || self.subjects[0].extension().is_some_and(|ending| ending.len() > 1)
                    && !first.contains(':')
                    && !first.starts_with("0."));
        let games = if is_file || is_meant_as_file { Vec::new() } else { games? };
        let paths = &self.subjects[usize::from(!games.is_empty())..];
        let hints = Hints {
            mover: self.turn.mover,
            game: games.first().filter(|_| games.len() == 1 && family.is_none()).cloned(),
            games,
            is_game_a_guess: false,
            family,
            first: self.first,
            columns: self.columns.clone(),
            win_marks: self.win.clone(),
            loss_marks: self.loss.clone(),
            holds: self.holds,
            decimal_mark: self.decimal_mark.as_ref().and_then(|mark| mark.chars().next()),
        };
        Ok((hints, paths))
    }

    /// One line for each file. One that cannot be read does not stop the rest.
    fn check_class(&self, paths: &[PathBuf], hints: &Hints, solvers: &Solvers) -> Result<()> {
        // What systems and office programs leave in a folder.
        let is_litter = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.starts_with('.')
                || name.starts_with("~$")
                || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
        };
        let mut files = Vec::new();
        for path in paths {
            files.extend(if path.is_dir() { disk::files_below(path, is_litter)? } else { vec![path.clone()] });
        }
        if let Some(output) = &self.output {
            if output.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("xlsx")) {
                return Err(Error::new(message!("error-results-need-workbook", path = output.display()))
                    .hint(message!("fix-name-workbook")));
            }
            if !self.force {
                publish::admit_export(output)?;
            }
            // The results of an earlier run may lie among the tables.
            let earlier = output.canonicalize().ok();
            files.retain(|file| earlier.is_none() || file.canonicalize().ok() != earlier);
        }
        if files.is_empty() {
            return Err(Error::new(message!("error-nothing-to-check")).hint(message!("fix-put-tables-into-folder")));
        }
        let marks: Vec<Mark> = files
            .iter()
            .map(|file| Mark { name: file.display().to_string(), findings: check::file(&Disk, file, hints, solvers) })
            .collect();
        if let Some(output) = &self.output {
            publish::write_whole(output, &mut check::results(&marks, self.lang)?.as_slice())?;
        }
        let count = |status: &str| marks.iter().filter(|mark| mark.status() == status).count();
        let text = match self.format {
            AnswerFormat::Json => {
                format!("{}\n", marks.iter().map(|mark| mark.to_json(self.lang)).collect::<serde_json::Value>())
            }
            AnswerFormat::Text => {
                let remedies =
                    marks.iter().filter_map(|mark| Some((&mark.name, mark.findings.as_ref().err()?.remedy()?)));
                let readings = marks.iter().filter_map(|mark| {
                    let guessed = mark.findings.as_ref().ok().filter(|findings| !findings.is_assigned)?;
                    Some((&mark.name, guessed.readings.first()?))
                });
                readings
                    .for_each(|(name, reading)| tell(message!("notice-file-read-as", file = name, reading = reading)));
                for mark in &marks {
                    let assigned = mark.findings.iter().filter(|findings| findings.is_assigned);
                    for note in assigned.flat_map(|findings| &findings.notes).take(NOTES_OF_A_FILE) {
                        let note = message!("part-in-context", context = mark.name, message = note);
                        tell(message!("notice-labelled", note = note));
                    }
                }
                remedies
                    .for_each(|(name, remedy)| tell(message!("notice-remedy-for-file", file = name, remedy = remedy)));
                marks.iter().map(|mark| mark.line(self.lang) + "\n").collect()
            }
        };
        print_verdict(&text)?;
        check::commonest_faults(&marks).filter(|_| self.format == AnswerFormat::Text).into_iter().for_each(tell);
        match (count("wrong") + count("incomplete"), count("unreadable")) {
            (0, 0) => Ok(()),
            (_, 0) => Err(Error::refuted(message!("error-tables-not-right")).already_told()),
            _ => Err(Error::new(message!("error-tables-unreadable")).already_told()),
        }
    }

    fn check_file(&self, file: &Path, hints: &Hints, solvers: &Solvers) -> Result<()> {
        let findings = check::file(&Disk, file, hints, solvers)
            .map_err(|error| if file.exists() { error.context(file.display()) } else { error })?;
        findings.readings.iter().for_each(|reading| tell(message!("notice-read-as", reading = reading)));
        findings.notes.iter().for_each(|note| tell(message!("notice-labelled", note = note)));
        let wrong = findings.wrong_count;
        let agreeing = findings.agreeing;
        let say = |line: &Message| line.worded(self.lang) + "\n";
        if wrong == 0 && findings.empty > 0 {
            print_verdict(&say(&findings.progress()))?;
            return Err(Error::refuted(message!("error-tables-not-right")).already_told());
        }
        if wrong == 0 {
            return print(&say(&message!("notice-values-agree", count = agreeing)));
        }
        let unlisted = wrong - findings.wrong.len() as u64;
        let rest = (unlisted > 0).then(|| message!("notice-more-findings", count = unlisted));
        print_verdict(&findings.wrong.iter().chain(&rest).map(say).collect::<String>())?;
        Err(Error::refuted(match findings.asked() {
            1 => message!("error-only-value-is-wrong"),
            all if findings.empty > 0 => {
                message!("error-wrong-and-open-values", wrong = wrong, empty = findings.empty, count = all)
            }
            all => message!("error-wrong-values", wrong = wrong, count = all),
        }))
    }
}

/// A closed pipe must not turn a wrong table into a success.
fn print_verdict(text: &str) -> Result<()> {
    print(text).or_else(|error| if error.is_closed_pipe() { Ok(()) } else { Err(error) })
}

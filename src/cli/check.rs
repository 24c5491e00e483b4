//! `nimpress check`.

use std::path::{Path, PathBuf};

use super::{Turn, choice, print, stray_game, tell, warn_of};
use crate::check::{self, Hints, Role};
use crate::error::{Error, Result};
use crate::game::{Game, Heaps, Parity};
use crate::limits::Limits;
use crate::solve::Solvers;

/// Compare a table, or a formula for the lost positions, with the solver
#[derive(clap::Args)]
#[command(
    override_usage = "nimpress check [GAME] FILE\n       nimpress check GAME --losing EXPR --heaps A..B",
    after_help = "\
Examples:
  nimpress check kayles pupil.xlsx
  nimpress check export.csv
  nimpress check take:3 table.txt --loss N
  nimpress check sub:1,4 --losing 'n % 5 == 0 or n % 5 == 2' --heaps 0..500"
)]
pub struct Arguments {
    /// The game, unless the file has a `game` column; then the file
    #[arg(value_name = "GAME|FILE", required = true)]
    subjects: Vec<PathBuf>,
    /// A condition in n (or a, b) that should hold for exactly the lost positions
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    losing: Option<String>,
    /// The heaps on which to check the condition [default: 0..30]
    #[arg(long, value_name = "A..B", requires = "losing", allow_hyphen_values = true)]
    heaps: Option<String>,
    /// In `odd:M` and `even:M`: what the player to move holds [default: start positions]
    #[arg(long, value_name = "P", ignore_case = true, value_parser = choice!(Parity))]
    holds: Option<Parity>,
    /// In a rule that reads `last`: the previous take for which to check the condition
    #[arg(long, value_name = "T", requires = "losing")]
    last: Option<u64>,
    #[command(flatten)]
    turn: Turn,
    /// What the columns are, from the left; `-` leaves one out
    #[arg(long, value_name = "C,…", value_delimiter = ',', allow_hyphen_values = true, ignore_case = true, value_parser = choice!(Role))]
    columns: Vec<Role>,
    /// A mark that means that the player to move wins
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    win: Vec<String>,
    /// A mark that means that the player to move loses
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    loss: Vec<String>,
    /// The decimal mark, where `1.000` could be 1 or 1000
    #[arg(long, value_name = "SIGN", value_parser = [",", "."])]
    decimal_mark: Option<String>,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        let solvers = Solvers::new(limits);
        let texts: Vec<String> = self.subjects.iter().map(|subject| subject.to_string_lossy().into_owned()).collect();
        if let Some(formula) = &self.losing {
            let heaps = self.heaps.as_deref().map_or(Ok(Heaps::DEFAULT), str::parse)?;
            let checked: u64 = solvers
                .ask_each(&self.turn.games(&texts)?, |solver| {
                    check::claim(solver, formula, heaps, self.holds, self.last)
                })?
                .iter()
                .sum();
            return print(&format!(
                "The formula agrees with the solver on all {checked} positions in {heaps}. This proves nothing beyond them.\n"
            ));
        }
        match (texts.as_slice(), self.subjects.as_slice()) {
            ([only], [file]) if !file.exists() && only.parse::<Game>().is_ok() => {
                Err(Error::new("there is nothing to check").hint("add a FILE, or `--losing EXPR --heaps A..B`"))
            }
            (_, [file]) => self.check_file(None, file, &solvers),
            ([game, _], [_, file]) => self.check_file(Some(game.parse()?), file, &solvers),
            _ => Err(stray_game(&texts[1])
                .unwrap_or_else(|| Error::new("`check` takes one file").hint("put a path with spaces in quotes"))),
        }
    }

    fn check_file(&self, game: Option<Game>, file: &Path, solvers: &Solvers) -> Result<()> {
        game.iter().for_each(|game| warn_of(game, None));
        let hints = Hints {
            mover: self.turn.mover,
            game,
            columns: self.columns.clone(),
            win_marks: self.win.clone(),
            loss_marks: self.loss.clone(),
            holds: self.holds,
            decimal_mark: self.decimal_mark.as_ref().and_then(|mark| mark.chars().next()),
        };
        let findings = check::file(file, &hints, solvers)?;
        findings.notes.iter().for_each(|note| tell(&format!("note: {note}")));
        let (wrong, agreeing) = (findings.wrong_count, findings.agreeing);
        if wrong == 0 {
            return print(&format!(
                "{agreeing} {} with the solver.\n",
                if agreeing == 1 { "value agrees" } else { "values agree" }
            ));
        }
        // A closed pipe must not turn a wrong table into a success.
        let unlisted = wrong - findings.wrong.len() as u64;
        let rest = if unlisted > 0 { format!("… and {unlisted} more\n") } else { String::new() };
        print(&(findings.wrong.join("\n") + "\n" + &rest))
            .or_else(|error| if error.is_closed_pipe() { Ok(()) } else { Err(error) })?;
        Err(Error::refuted(format!(
            "{wrong} of {} values {} wrong",
            wrong + agreeing,
            if wrong == 1 { "is" } else { "are" }
        )))
    }
}

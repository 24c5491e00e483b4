//! The command line. Each command has a file: arguments in, one library call, print.

mod build;
mod check;
mod count;
mod list;
mod new;
mod output;
mod period;
mod prove;
mod serve;
mod solve;
mod studio;
mod table;

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::error::{Error, Result};
use crate::game::{self, Game, Mover, Theory};
use crate::lang::Lang;
use crate::limits::Limits;
use crate::messages::translated;
use crate::progress;
use crate::publish::interrupt;

/// Solves Nim-like games, proves their periods, and publishes the result.
#[derive(Parser)]
#[command(
    name = "nimpress",
    version,
    arg_required_else_help = true,
    after_help = "\
Examples:
  nimpress studio                     all of it in your browser
  nimpress build                      both articles, in German and English, in output/
  nimpress solve kayles 4 5 2         who wins, and how
  nimpress prove 'rule:t <= n/2'      the lost positions, a strategy and the proof
  nimpress table sub:1,3,4 --kind block
  nimpress new may.md --lang de       a page of your own
  nimpress list                       the games, table kinds and reports

Exit status: 0 on success, 1 if a claim or a checked table is wrong or incomplete, 2 for anything else."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Subcommand)]
enum Command {
    Build(build::Arguments),
    Table(table::Arguments),
    Solve(solve::Arguments),
    Prove(prove::Arguments),
    Period(period::Arguments),
    Count(count::Arguments),
    Check(check::Arguments),
    New(new::Arguments),
    Serve(serve::Arguments),
    Studio(studio::Arguments),
    /// List the games, table kinds and bundled reports, each with an example
    #[command(after_help = "Example:\n  nimpress list")]
    List,
    /// Print a script that completes commands and flags in a shell
    #[command(
        after_help = "Example:\n  nimpress completions bash > ~/.local/share/bash-completion/completions/nimpress"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct LimitFlags {
    /// The largest heap to compute
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().heaps, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    max_heap: u64,
    /// The most positions to search
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().positions as u32, value_parser = clap::value_parser!(u32).range(1..=2_000_000_000))]
    max_positions: u32,
    /// The most work for one question; a step is about a nanosecond
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().steps)]
    max_steps: u64,
}

/// The language of all messages, which is that of `--lang`.
static LANG: OnceLock<Lang> = OnceLock::new();

impl Command {
    fn lang(&self) -> Lang {
        match self {
            Self::Build(arguments) => arguments.options.lang.unwrap_or_default(),
            Self::Serve(arguments) => arguments.options.lang.unwrap_or_default(),
            Self::Table(arguments) => arguments.output.lang,
            Self::Period(arguments) => arguments.output.lang,
            Self::Solve(arguments) => arguments.lang,
            Self::Prove(arguments) => arguments.lang,
            Self::Count(arguments) => arguments.lang,
            Self::Check(arguments) => arguments.lang,
            Self::New(arguments) => arguments.lang,
            Self::Studio(arguments) => arguments.lang,
            Self::List | Self::Completions { .. } => Lang::En,
        }
    }
}

/// Runs the `nimpress` command with the arguments of this process.
pub fn main() -> ExitCode {
    let Cli { command, limits } = Cli::parse();
    let limits = Limits { heaps: limits.max_heap, positions: limits.max_positions as usize, steps: limits.max_steps };
    LANG.get_or_init(|| command.lang());
    progress::enable();
    interrupt::install();
    let result = match command {
        Command::Build(arguments) => arguments.run(limits),
        Command::Table(arguments) => arguments.run(limits),
        Command::Solve(arguments) => arguments.run(limits),
        Command::Prove(arguments) => arguments.run(limits),
        Command::Period(arguments) => arguments.run(limits),
        Command::Count(arguments) => arguments.run(limits),
        Command::Check(arguments) => arguments.run(limits),
        Command::New(arguments) => arguments.run(),
        Command::Serve(arguments) => arguments.run(limits),
        Command::Studio(arguments) => arguments.run(limits),
        Command::List => list::run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nimpress", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    match result {
        Err(error) if !error.is_closed_pipe() => {
            // An error without words only sets the status, after an answer that has said it all.
            if !error.message().is_empty() {
                write_message(&error.in_language(LANG.get().copied().unwrap_or_default()));
            }
            ExitCode::from(if error.is_refutation() { 1 } else { 2 })
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes data. Unlike `print!`, it does not panic on a closed pipe.
fn print(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    Ok(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())?)
}

fn tell(message: &str) {
    write_message(&translated(message, LANG.get().copied().unwrap_or_default()));
}

/// If even that fails, there is nobody left to tell.
fn write_message(message: &str) {
    let _unheard = writeln!(std::io::stderr(), "{message}");
}

fn warn(warning: &str) {
    tell(&format!("warning: {warning}"));
}

/// The flag of the commands that ask about positions.
#[derive(Args)]
struct Turn {
    /// In a `partisan:` game: whose turn it is [default: 1]
    #[arg(long, value_name = "N", value_parser = choice!(Mover))]
    mover: Option<Mover>,
}

impl Turn {
    fn game(&self, notation: &str) -> Result<Game> {
        notation.parse::<Game>()?.with_mover(self.mover)
    }

    fn games(&self, notations: &[String]) -> Result<Vec<Game>> {
        games(notations)?.into_iter().map(|game| game.with_mover(self.mover)).collect()
    }
}

/// The games of a sweep. What a shell has made of `sub:{1,3,4}` is refused.
fn games(notations: &[String]) -> Result<Vec<Game>> {
    let games = game::parse_sweep(notations)?;
    let single_take = |game: &Game| {
        let Some(Theory::Subtraction(set)) = game.theory() else { return None };
        set.finite().filter(|takes| takes.len() == 1).map(|takes| takes[0])
    };
    if let Some(takes) = games.iter().map(single_take).collect::<Option<Vec<u64>>>().filter(|_| notations.len() > 1) {
        let set = crate::error::shortened(&game::join(takes, ","));
        return Err(Error::new(format!("these are {} games with one take each, as a shell makes them of braces", games.len()))
            .hint(format!("for one set of takes, write `sub:{set}`; for several games, put the braces in quotes, as in `\"{{sub:1,sub:3}}\"`")));
    }
    Ok(games)
}

/// The error for a game where a number or a file belongs, which unquoted braces cause.
fn stray_game(argument: &str) -> Option<Error> {
    (argument.contains(':') && argument.parse::<Game>().is_ok()).then(|| {
        Error::new(format!("this command takes one game, but `{argument}` is a second"))
            .hint("the shell makes several games of braces; write a set without them, as in `sub:1,3,4`")
    })
}

/// Lets clap offer and complete the names of an enum that the library defines.
macro_rules! choice {
    ($type:ty) => {{
        use clap::builder::TypedValueParser as _;
        clap::builder::PossibleValuesParser::new(<$type>::ALL.iter().map(|value| value.name()))
            .try_map(|name| name.parse::<$type>().map_err(|error| error.message().to_owned()))
    }};
}

use choice;

/// The formats of `solve` and `count`.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum AnswerFormat {
    Text,
    Json,
}

//! The command line. Each command has a file: arguments in, one library call, print.

mod arguments;
mod build;
mod check;
mod count;
mod figure;
mod help;
mod list;
mod misuse;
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

use clap::Args;

use arguments::{Cli, Command};

use crate::error::{Error, Result};
use crate::game::{self, Game, Mover, Theory};
use crate::lang::{Lang, Message, message};
use crate::progress;
use crate::publish::interrupt;
use crate::tables::Request;

/// The language of all messages, which is that of `--lang`.
static LANG: OnceLock<Lang> = OnceLock::new();

/// Runs the `nimpress` command with the arguments of this process.
pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let Cli { command, lang, limits } = match arguments::read(words.clone(), help::asked_language(&words)) {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let lang = *LANG.get_or_init(|| lang.unwrap_or_default());
    let limits = limits.into();
    progress::enable(lang);
    interrupt::install();
    let result = match command {
        Command::Build(arguments) => arguments.run(limits),
        Command::Table(arguments) => arguments.run(limits),
        Command::Figure(arguments) => arguments.run(limits),
        Command::Solve(arguments) => arguments.run(limits),
        Command::Prove(arguments) => arguments.run(limits),
        Command::Period(arguments) => arguments.run(limits),
        Command::Count(arguments) => arguments.run(limits),
        Command::Check(arguments) => arguments.run(limits),
        Command::New(arguments) => arguments.run(),
        Command::Serve(arguments) => arguments.run(limits),
        Command::Studio(arguments) => arguments.run(limits),
        Command::List => list::run(lang),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut help::described(arguments::tree(), lang), "nimpress", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
        Command::Help { command } => {
            let asking = words.into_iter().take(1).chain(command).chain(["--help".into()]);
            return arguments::read(asking, lang).err().unwrap_or(ExitCode::SUCCESS);
        }
    };
    match result {
        Err(error) if !error.is_closed_pipe() => {
            if !error.is_told() {
                write_message(&error.in_language(lang));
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

fn tell(message: Message) {
    write_message(&message.worded(LANG.get().copied().unwrap_or_default()));
}

/// If even that fails, there is nobody left to tell.
fn write_message(message: &str) {
    let _unheard = writeln!(std::io::stderr(), "{message}");
}

fn warn(warning: &Message) {
    tell(message!("warning-labelled", warning = warning));
}

/// The flag of the commands that ask about positions.
#[derive(Args)]
struct Turn {
    #[arg(long, value_name = "N", value_parser = choice!(Mover))]
    mover: Option<Mover>,
}

impl Turn {
    fn game(&self, notation: &str) -> Result<Game> {
        notation.parse::<Game>()?.of_heaps()?.with_mover(self.mover)
    }

    fn games(&self, notations: &[String]) -> Result<Vec<Game>> {
        games(notations)?.into_iter().map(|game| game.with_mover(self.mover)).collect()
    }

    fn request(&self, notations: &[String], lang: Lang) -> Result<Request> {
        Ok(Request { varying: game::sweep::varying(notations)?, ..Request::new(self.games(notations)?, lang) })
    }
}

/// The games of a sweep. What a shell has made of `sub:{1,3,4}` is refused.
fn games(notations: &[String]) -> Result<Vec<Game>> {
    let games = game::parse_sweep(notations)?.into_iter().map(Game::of_heaps).collect::<Result<Vec<_>>>()?;
    let single_take = |game: &Game| {
        let Some(Theory::Subtraction(set)) = game.theory() else { return None };
        set.finite().filter(|takes| takes.len() == 1).map(|takes| takes[0])
    };
    if let Some(takes) = games.iter().map(single_take).collect::<Option<Vec<u64>>>().filter(|_| notations.len() > 1) {
        let set = crate::error::shortened(&game::join(takes, ","));
        return Err(Error::new(message!("error-shell-split-takes", count = games.len()))
            .hint(message!("fix-write-one-set", takes = set)));
    }
    Ok(games)
}

/// The error for a game where a number or a file belongs, which unquoted braces cause.
fn stray_game(argument: &str) -> Option<Error> {
    (argument.contains(':') && argument.parse::<Game>().is_ok())
        .then(|| Error::new(message!("error-second-game", game = argument)).hint(message!("fix-set-without-braces")))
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

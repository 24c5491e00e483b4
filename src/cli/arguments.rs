//! The commands, and the flags that all of them take. Their help is in `templates/lang/*/help.ftl`.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, FromArgMatches, Subcommand};

use super::{
    build, check, choice, count, figure, help, misuse, new, period, prove, serve, solve, studio, table, write_message,
};
use crate::lang::Lang;
use crate::limits::Limits;

#[derive(Args)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    // A command that has a `--lang` of its own shares its value with this one.
    #[arg(long, global = true, hide = true, value_name = "L", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Option<Lang>,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Subcommand)]
pub enum Command {
    Build(build::Arguments),
    Table(table::Arguments),
    Figure(figure::Arguments),
    Solve(solve::Arguments),
    Prove(prove::Arguments),
    Period(period::Arguments),
    Count(count::Arguments),
    Check(check::Arguments),
    New(new::Arguments),
    Serve(serve::Arguments),
    Studio(studio::Arguments),
    List,
    Completions { shell: clap_complete::Shell },
    // That of clap has English words, and takes no `--lang`.
    Help { command: Vec<OsString> },
}

#[derive(Args)]
#[command(next_help_heading = "limits")]
pub struct LimitFlags {
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().heaps, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    max_heap: u64,
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().positions as u32, value_parser = clap::value_parser!(u32).range(1..=2_000_000_000))]
    max_positions: u32,
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().steps)]
    max_steps: u64,
}

impl From<LimitFlags> for Limits {
    fn from(flags: LimitFlags) -> Self {
        Self { heaps: flags.max_heap, positions: flags.max_positions as usize, steps: flags.max_steps }
    }
}

/// All commands and flags, without their words. `--help` and `--version` are not left to clap, so that they get some.
pub fn tree() -> clap::Command {
    let last_flag = |name: &'static str| Arg::new(name).long(name).display_order(usize::MAX);
    let program = clap::Command::new("nimpress")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(last_flag("help").short('h').action(ArgAction::Help).global(true))
        .arg(last_flag("version").short('V').action(ArgAction::Version));
    Cli::augment_args(program).arg_required_else_help(true)
}

/// Reads `arguments`. Help, the version and faults are printed in `lang`, and leave only the exit status.
pub fn read(arguments: impl IntoIterator<Item = OsString>, lang: Lang) -> Result<Cli, ExitCode> {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let parse = |tree: clap::Command| Cli::from_arg_matches(&tree.try_get_matches_from(&arguments)?);
    // Only help and faults need words, which take longer to read than a small question takes to answer.
    parse(tree()).or_else(|_| parse(help::labelled(help::described(tree(), lang), lang))).map_err(|error| {
        match error.kind() {
            ErrorKind::DisplayHelp
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
            | ErrorKind::DisplayVersion => {
                let _unheard = error.print();
            }
            _ => write_message(&misuse::worded(&error, lang)),
        }
        ExitCode::from(if error.use_stderr() { 2 } else { 0 })
    })
}

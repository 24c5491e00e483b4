//! Gives clap's tree of commands and flags its words, from `templates/lang/*/help.ftl`.
//!
//! A command has `help-<command>`, and each of its flags `help-<command>-<flag>`. A command may also have
//! `help-<command>-examples`, and `help-<command>-usage` in place of the usage that clap derives.

use std::ffi::OsString;

use clap::{Arg, Command};
use fluent_bundle::FluentArgs;

use crate::lang::{Argument, Lang, message};

/// clap derives a usage that fits every other command.
const WITH_OWN_USAGE: &str = "check";
const WITHOUT_EXAMPLES: &str = "help";

/// The language of `--lang`, which is needed before clap can read the command line.
pub fn asked_language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let value = |index: usize| match words[index].strip_prefix("--lang")? {
        "" => words.get(index + 1)?.parse().ok(),
        rest => rest.strip_prefix('=')?.parse().ok(),
    };
    (0..words.len()).rev().find_map(value).unwrap_or_default()
}

/// `command` with the help of all its flags and subcommands.
pub fn described(command: Command, lang: Lang) -> Command {
    described_by(command, &mut |id| lang.format(id, &FluentArgs::new()))
}

fn described_by(mut command: Command, words: &mut dyn FnMut(&str) -> String) -> Command {
    let name = command.get_name().to_owned();
    command = command.about(words(&format!("help-{name}"))).mut_args(|flag| {
        let own = flag.get_long().unwrap_or(flag.get_id().as_str());
        let help = words(&format!("help-{name}-{own}"));
        flag.help(help)
    });
    if name != WITHOUT_EXAMPLES {
        command = command.after_help(words(&format!("help-{name}-examples")));
    }
    if name == WITH_OWN_USAGE {
        command = command.override_usage(words(&format!("help-{name}-usage")));
    }
    command.mut_subcommands(|subcommand| described_by(subcommand, words))
}

/// `command` with headings and lists of values in `lang`, in place of clap's English ones.
pub fn labelled(command: Command, lang: Lang) -> Command {
    let style = *command.get_styles().get_usage();
    let usage = message!("part-heading-usage").worded(lang);
    let template = format!("{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(template)
        .subcommand_help_heading(message!("part-heading-commands").worded(lang))
        .mut_args(|flag| with_values(with_heading(flag, lang), lang))
        .mut_subcommands(|subcommand| labelled(subcommand, lang))
}

fn with_heading(flag: Arg, lang: Lang) -> Arg {
    let heading = match flag.get_help_heading() {
        Some(_) => message!("part-heading-limits"),
        None if flag.is_positional() => message!("part-heading-arguments"),
        None => message!("part-heading-options"),
    };
    flag.help_heading(heading.worded(lang))
}

fn with_values(flag: Arg, lang: Lang) -> Arg {
    if !flag.get_action().takes_values() {
        return flag;
    }
    let default = flag.get_default_values().first();
    let possible = flag.get_possible_values();
    let default = default.map(|value| message!("part-default-value", value = value.display()));
    let names = Argument::list(possible.iter().map(|value| value.get_name()), ", ");
    let possible = (!possible.is_empty()).then(|| message!("part-possible-values", values = names));
    let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    let help = default.into_iter().chain(possible).fold(help, |help, part| format!("{help} {}", part.worded(lang)));
    flag.help(help).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Lang, asked_language, described_by};

    #[test]
    fn each_language_has_the_help_of_every_command_and_flag_and_no_other() {
        let mut needed = BTreeSet::new();
        described_by(crate::cli::arguments::tree(), &mut |id| {
            assert!(needed.insert(id.to_owned()), "two things share `{id}`");
            String::new()
        });
        for lang in Lang::ALL {
            let path = format!("{}/templates/lang/{lang}/help.ftl", env!("CARGO_MANIFEST_DIR"));
            let file = std::fs::read_to_string(path).unwrap();
            let ids = file.lines().filter(|line| line.starts_with("help-")).filter_map(|line| line.split(' ').next());
            let present: BTreeSet<String> = ids.map(str::to_owned).collect();
            let missing: Vec<_> = needed.difference(&present).collect();
            let unused: Vec<_> = present.difference(&needed).collect();
            assert!(missing.is_empty() && unused.is_empty(), "{lang} lacks {missing:?}, and does not need {unused:?}");
        }
    }

    #[test]
    fn the_language_is_found_anywhere_before_the_double_dash() {
        let asked = |line: &str| asked_language(&line.split(' ').map(Into::into).collect::<Vec<_>>());
        for line in ["--lang de --help", "build --help --lang DE", "build --lang=de x"] {
            assert_eq!(asked(line), Lang::De, "{line}");
        }
        for line in ["build", "build --lang", "build --lang xx", "build --language de", "build -- --lang de"] {
            assert_eq!(asked(line), Lang::En, "{line}");
        }
    }
}

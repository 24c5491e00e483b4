//! Checks the structure of a formula as strictly as TeX does.

use super::commands::{
    ALIASES, BRACKETS, COLOURS, ENVIRONMENTS, ONE_ARGUMENT, SIZERS, TEXT_ARGUMENT, TWO_ARGUMENTS, WORDS, lists,
    next_token, unknown_command, unsettable,
};
use super::macros::take_group;
use crate::content::{Drawing, Length, symbols};
use crate::error::Result;
use crate::lang::message;
use crate::limits;

/// The formula with its signs as commands, and with the braces that TeX needs.
pub fn checked(source: &str) -> Result<String> {
    let mut reader = Reader { rest: source, tex: String::new(), depth: 0 };
    reader.sequence(Scope::Whole)?;
    Ok(reader.tex)
}

/// What encloses a run of tokens, and so what ends it.
#[derive(Clone, Copy, PartialEq)]
enum Scope<'a> {
    Whole,
    Braces,
    RootIndex,
    LeftRight,
    /// A formula within the words of `\text`.
    Dollars,
    Environment {
        name: &'a str,
        columns: usize,
    },
}

/// Copies a formula to `tex` while checking it.
struct Reader<'a> {
    rest: &'a str,
    tex: String,
    depth: usize,
}

impl<'a> Reader<'a> {
    /// The next token that is no space. Spaces are copied, the token is not.
    fn token(&mut self) -> &'a str {
        let trimmed = self.rest.trim_start();
        if trimmed.len() < self.rest.len() && !self.tex.ends_with(' ') {
            self.tex.push(' ');
        }
        self.rest = trimmed;
        next_token(&mut self.rest)
    }

    fn is_at_row_start(&self) -> bool {
        let so_far = self.tex.trim_end();
        let after_columns = so_far
            .rsplit_once(r"\begin{array}")
            .is_some_and(|(_, rest)| rest.chars().all(|c| "{}lcr|".contains(c)) && rest.matches('}').count() == 1);
        so_far.ends_with(r"\\") || so_far.ends_with(r"\hline") || after_columns
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        limits::at_most(
            self.depth as u64,
            limits::NESTING as u64,
            "nested-groups-in-a-formula",
            message!("fix-split-formula"),
        )
    }

    fn sequence(&mut self, scope: Scope<'a>) -> Result<()> {
        self.descend()?;
        let mut scripts = String::new();
        let mut column = 1;
        let mut switches = 0;
        loop {
            let token = self.token();
            // In TeX a switch ends with its cell, but the converter needs braces for that.
            if ["&", r"\\", r"\end"].contains(&token) {
                self.tex.push_str(&"}".repeat(std::mem::take(&mut switches)));
            } else if matches!(scope, Scope::Environment { .. }) && (token == r"\color" || token.ends_with("style")) {
                switches += 1;
                limits::at_most(
                    switches as u64,
                    limits::NESTING as u64,
                    "nested-groups-in-a-formula",
                    message!("fix-split-formula"),
                )?;
                self.tex.push('{');
            }
            match (token, scope) {
                ("", Scope::Whole) | ("}", Scope::Braces) => self.tex.push_str(token),
                ("$", Scope::Dollars) => {}
                (r"\hline", Scope::Environment { name: "array", .. }) if self.is_at_row_start() => {
                    self.tex.push_str(r"\hline ");
                    continue;
                }
                ("]", Scope::RootIndex) => self.tex.push_str("}]"),
                ("\\right", Scope::LeftRight) => self.bracket(token)?,
                ("\\end", Scope::Environment { name, .. }) if self.name_after(token)? == name => {}
                ("" | "}" | "\\right" | "\\end", _) => {
                    return Err(unsettable(message!("part-formula-unmatched-brackets"), message!("fix-pair-brackets")));
                }
                ("^" | "_" | "'", _) => {
                    let level = if token == "_" { '_' } else { '^' };
                    if scripts.contains(level) && !self.tex.ends_with('\'') {
                        return Err(unsettable(message!("part-formula-double-script"), message!("fix-group-scripts")));
                    }
                    scripts.push(level);
                    // The converter would take the separator before it for its base.
                    let before = self.tex.trim_end();
                    if matches!(scope, Scope::Environment { .. }) && (self.is_at_row_start() || before.ends_with('&')) {
                        self.tex.push_str("{}");
                    }
                    self.tex.push_str(token);
                    if token != "'" {
                        self.argument(token)?;
                    }
                    continue;
                }
                ("&" | "\\\\", Scope::Environment { columns, .. }) => {
                    column = if token == "&" { column + 1 } else { 1 };
                    if column > columns {
                        return Err(unsettable(
                            message!("part-formula-too-many-columns"),
                            message!("fix-remove-ampersand"),
                        ));
                    }
                    // The room between rows is the same in every format.
                    if token != "&"
                        && self.rest.starts_with('[')
                        && self.rest.split(']').next().is_some_and(|option| {
                            Length::parse(&option[1..]).is_some() && option.ends_with(char::is_alphabetic)
                        })
                    {
                        take_group(&mut self.rest, ['[', ']']);
                    }
                    // LaTeX would read a `[` or `*` that follows as part of the line break.
                    let is_option = token != "&" && self.rest.trim_start().starts_with(['[', '*']);
                    self.tex.push_str(if is_option { "\\\\{}" } else { token });
                    scripts.clear();
                    continue;
                }
                _ => {
                    self.item(token)?;
                    scripts.clear();
                    continue;
                }
            }
            self.depth -= 1;
            return Ok(());
        }
    }

    /// One character, or a group in braces. A command gets the braces that TeX may need.
    fn argument(&mut self, owner: &str) -> Result<()> {
        let token = self.token();
        if token == "{" || (token.len() == 1 && !"}^_'".contains(token)) {
            return self.item(token);
        }
        if token.len() < 2 {
            return Err(unsettable(
                message!("part-formula-lacks-argument", command = owner),
                message!("fix-brace-argument"),
            ));
        }
        self.descend()?;
        self.tex.push('{');
        self.item(token)?;
        self.tex.push('}');
        self.depth -= 1;
        Ok(())
    }

    fn item(&mut self, token: &'a str) -> Result<()> {
        if let Some(name) = token.strip_prefix('\\') {
            return self.command(token, name);
        }
        match token {
            "{" => {
                self.tex.push('{');
                return self.sequence(Scope::Braces);
            }
            "%" | "#" | "$" => {
                return Err(unsettable(
                    message!("part-formula-bare-sign", sign = token),
                    message!("fix-write", example = format!("\\{token}")),
                ));
            }
            "°" | "€" => self.tex.push_str(&format!(r"\text{{{token}}}")),
            "&" => {
                return Err(unsettable(
                    message!("part-formula-bare-sign", sign = "&"),
                    message!("fix-escape-ampersand"),
                ));
            }
            _ if token.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"' && byte != b'`') => {
                self.tex.push_str(token)
            }
            _ => match token.chars().next().and_then(symbols::tex) {
                Some(tex) => self.tex.push_str(&tex),
                None => {
                    return Err(unsettable(
                        message!("part-formula-character", character = token),
                        message!("fix-words-in-text-command"),
                    ));
                }
            },
        }
        Ok(())
    }

    fn command(&mut self, token: &'a str, name: &'a str) -> Result<()> {
        match name {
            "limits"
                if ["sum", "prod", "int", "lim", "max", "min", "bigoplus"]
                    .iter()
                    .any(|sign| self.tex.trim_end().ends_with(&format!("\\{sign}"))) =>
            {
                self.tex.push_str(token);
                return Ok(());
            }
            "color" => {
                let colour = self.name_after(token)?;
                if lists(COLOURS, colour) {
                    return Ok(());
                }
                let fix = message!("fix-use-one-of", names = COLOURS);
                return Err(unsettable(message!("part-formula-colour", colour = colour), fix));
            }
            "hspace" => {
                self.rest = self.rest.trim_start_matches('*');
                self.tex.push_str(token);
                return self.length(token);
            }
            "rule" => {
                // Every format sets a rule on the baseline.
                take_group(&mut self.rest, ['[', ']']);
                self.tex.push_str(token);
                return self.length(token).and_then(|()| self.length(token));
            }
            "operatorname" => {
                self.rest = self.rest.trim_start_matches('*');
                self.tex.push_str(token);
            }
            "begin" => return self.environment(token),
            "left" => return self.bracket(token).and_then(|()| self.sequence(Scope::LeftRight)),
            _ if lists(SIZERS, name) => return self.bracket(token),
            _ => self.tex.push_str(token),
        }
        if lists(TEXT_ARGUMENT, name) {
            self.words(token)
        } else if lists(TWO_ARGUMENTS, name) {
            self.argument(token).and_then(|()| self.argument(token))
        } else if lists(ONE_ARGUMENT, name) {
            if name == "sqrt" && self.rest.trim_start().starts_with('[') {
                self.token();
                self.tex.push_str("[{");
                self.sequence(Scope::RootIndex)?;
            }
            let start = self.tex.len();
            self.argument(token)?;
            // These fonts have other signs in place of small letters and digits.
            match matches!(name, "mathbb" | "mathcal" | "mathscr")
                && self.tex[start..].contains(|c: char| !c.is_ascii_uppercase() && !"{} ".contains(c))
            {
                true => Err(unsettable(
                    message!("part-formula-capitals-only", command = token),
                    message!("fix-use-capital"),
                )),
                false => Ok(()),
            }
        } else if lists(WORDS, name)
            || symbols::character(name).is_some()
            || (name.len() == 1 && ",;:! {}|%#&$_".contains(name))
        {
            Ok(())
        } else {
            Err(unknown_command(name))
        }
    }

    /// Copies an argument of `command` that is a length.
    fn length(&mut self, command: &str) -> Result<()> {
        let typed = take_group(&mut self.rest, ['{', '}'])
            .unwrap_or_default()
            .replace(' ', "")
            .replace("{,}", ",")
            .replace(',', ".");
        if Length::of_tex(&typed).is_none_or(|millimetres| millimetres.abs() > Drawing::MAX_WIDTH) {
            return Err(unsettable(
                message!("part-formula-needs-length", command = command),
                message!("fix-write-short-length"),
            ));
        }
        self.tex.push_str(&format!("{{{typed}}}"));
        Ok(())
    }

    fn bracket(&mut self, sizer: &str) -> Result<()> {
        self.tex.push_str(sizer);
        let bracket = self.token();
        self.tex.push_str(bracket);
        match lists(BRACKETS, bracket) {
            true => Ok(()),
            false => Err(unsettable(
                message!("part-formula-no-bracket", command = sizer),
                message!("fix-add-bracket", command = sizer),
            )),
        }
    }

    /// Copies `command` and the braces after it, and returns what they hold.
    fn name_after(&mut self, command: &str) -> Result<&'a str> {
        let (name, rest) =
            (self.rest.trim_start().strip_prefix('{')).and_then(|inside| inside.split_once('}')).ok_or_else(|| {
                unsettable(
                    message!("part-formula-name-missing"),
                    message!("fix-write", example = r"\begin{cases} … \end{cases}"),
                )
            })?;
        self.rest = rest;
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, name)| name);
        self.tex.push_str(&format!("{command}{{{}}}", name.replace(' ', "")));
        Ok(name)
    }

    fn environment(&mut self, begin: &str) -> Result<()> {
        let name = self.name_after(begin)?;
        let columns = match name {
            "cases" => 2,
            "gathered" => 1,
            "array" => match self.name_after("")? {
                columns if columns.chars().all(|c| "lcr| ".contains(c)) => columns.replace(['|', ' '], "").len(),
                _ => 0,
            },
            _ if lists(ENVIRONMENTS, name) => 10,
            _ => {
                return Err(unsettable(
                    message!("part-formula-environment", name = name),
                    message!("fix-use-one-of", names = ENVIRONMENTS),
                ));
            }
        };
        if columns == 0 {
            return Err(unsettable(message!("part-formula-array-columns"), message!("fix-use-column-letters")));
        }
        if self.rest.trim_start().starts_with('[') {
            self.tex.push_str("{}");
        }
        self.sequence(Scope::Environment { name, columns })
    }

    /// The argument of `\text`: letters, digits and punctuation.
    fn words(&mut self, command: &str) -> Result<()> {
        if self.token() != "{" {
            return Err(unsettable(
                message!("part-formula-lacks-argument", command = command),
                message!("fix-brace-words"),
            ));
        }
        self.tex.push('{');
        let mut depth = 1;
        while depth > 0 {
            let token = next_token(&mut self.rest);
            let is_text = |c: char| {
                (c.is_ascii_graphic() && !"\\$%#&_^\"`".contains(c))
                    || "°€".contains(c)
                    || (c.is_alphabetic() && ('À'..='ÿ').contains(&c))
            };
            match token {
                "{" if depth < limits::NESTING => depth += 1,
                "}" => depth -= 1,
                "$" if depth == 1 => {
                    self.tex.push_str("}{");
                    self.sequence(Scope::Dollars)?;
                    self.tex.push_str(&format!("}}{command}{{"));
                    continue;
                }
                " " | "\n" | "\t" | "\\%" | "\\#" | "\\&" | "\\_" | "\\{" | "\\}" | "\\," | "\\ " => {}
                _ if !token.is_empty() && token != "{" && token.chars().all(is_text) => {}
                _ => {
                    return Err(unsettable(
                        message!("part-formula-inside-text", token = token, command = command),
                        message!("fix-close-text-first"),
                    ));
                }
            }
            self.tex.push_str(if token.trim().is_empty() { " " } else { token });
        }
        Ok(())
    }
}

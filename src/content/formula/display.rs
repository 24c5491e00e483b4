//! LaTeX's displays, with their numbers, as one formula that every format can set alike.

use std::collections::HashMap;

use super::commands::next_token;
use super::macros::{take_argument, take_group};
use crate::game::join;
use crate::template::scanner::DISPLAYS;

/// The numbers of a document's equations.
#[derive(Debug, Default)]
pub struct Numbering {
    count: u64,
    /// What each `\label` stands for.
    pub labels: HashMap<String, String>,
}

#[derive(Default)]
struct DisplayLine {
    text: String,
    columns: usize,
    tag: Option<String>,
    label: Option<String>,
    is_unnumbered: bool,
}

/// The name and the content of the display environment that `source` is.
fn environment(source: &str) -> Option<(&str, &str)> {
    let mut rest = source.trim().strip_prefix(r"\begin")?;
    let name = take_group(&mut rest, ['{', '}']).filter(|name| DISPLAYS.contains(&name.trim_end_matches('*')))?;
    if name.starts_with("alignat") {
        take_argument(&mut rest);
    }
    Some((name, rest.strip_suffix(&format!(r"\end{{{name}}}"))?))
}

fn rows(mut source: &str, has_two_tabs: bool) -> Vec<DisplayLine> {
    let mut rows = Vec::new();
    let mut row = DisplayLine::default();
    let mut depth = 0;
    while !source.is_empty() {
        let token = next_token(&mut source);
        match token {
            r"\\" if depth == 0 => {
                source = if source.starts_with('[') {
                    source.split_once(']').map_or(source, |(_, rest)| rest)
                } else {
                    source
                };
                rows.push(std::mem::take(&mut row));
            }
            r"\tag" => {
                let is_bare = source.starts_with('*');
                source = source.trim_start_matches('*');
                let tag = take_argument(&mut source);
                row.tag = Some(if is_bare { tag.to_owned() } else { format!("({tag})") });
            }
            r"\label" => row.label = Some(take_argument(&mut source).to_owned()),
            r"\nonumber" | r"\notag" => row.is_unnumbered = true,
            "&" if depth == 0 && has_two_tabs && row.columns == 1 => {}
            _ => {
                depth += i32::from(["{", r"\begin"].contains(&token)) - i32::from(["}", r"\end"].contains(&token));
                row.columns += usize::from(token == "&" && depth == 0);
                row.text += token;
            }
        }
    }
    rows.extend((rows.is_empty() || !row.text.trim().is_empty()).then_some(row));
    rows
}

/// Without the comments of its lines. A `%` right after a number is a slip, and stays to be refused.
fn without_comments(source: &str) -> String {
    let is_comment = |line: &str, at: usize| {
        line[..at].is_empty()
            || line[..at].ends_with(' ') && !line[..at].trim_end().ends_with(|c: char| c.is_ascii_digit())
            || line[at..].trim() == "%"
            || line[at + 1..].trim_start().starts_with(char::is_alphabetic) && line[..at].ends_with(' ')
    };
    let lines = source.split_inclusive('\n').map(|line| {
        match line.match_indices('%').find(|&(at, _)| !line[..at].ends_with('\\')) {
            Some((at, _)) if line.ends_with('\n') && is_comment(line, at) => &line[..at],
            _ => line,
        }
    });
    lines.collect()
}

impl Numbering {
    /// `source` with no display environment, `\tag` or `\label` left.
    pub fn flattened(&mut self, source: &str, is_display: bool) -> String {
        let source = without_comments(source);
        let (name, content) = environment(&source).unwrap_or(("displaymath", &source));
        let mut rows = rows(content, name.starts_with("eqnarray"));
        let is_numbered = !name.ends_with('*') && name != "displaymath";
        let count = rows.len();
        for (index, row) in rows.iter_mut().enumerate() {
            if is_numbered && row.tag.is_none() && !row.is_unnumbered && (name != "multline" || index + 1 == count) {
                self.count += 1;
                row.tag = Some(format!("({})", self.count));
            }
            self.labels.extend(row.label.clone().zip(row.tag.clone()));
        }
        let columns = rows.iter().map(|row| row.columns).max().unwrap_or(0);
        let line = |row: &DisplayLine| match &row.tag {
            None => row.text.clone(),
            Some(tag) if columns == 0 => format!(r"{} \qquad \text{{{tag}}}", row.text),
            Some(tag) => format!(r"{} {} \text{{{tag}}}", row.text, "&".repeat((columns | 1) + 2 - row.columns)),
        };
        let body = join(rows.iter().map(line), r"\\");
        match (columns, count) {
            (1.., _) if is_display => format!(r"\begin{{aligned}}{body}\end{{aligned}}"),
            (0, 2..) if is_display => format!(r"\begin{{gathered}}{body}\end{{gathered}}"),
            _ => body,
        }
    }
}

/// German writes 0,25, where TeX would set a space after the comma. Within brackets, and in a longer list, a comma separates.
pub fn with_decimal_commas(source: &str) -> String {
    let mut rest = source;
    let mut out = String::new();
    let mut depth = 0_usize;
    while !rest.is_empty() {
        let (run, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != ',').unwrap_or(rest.len()));
        if run.starts_with(|c: char| c.is_ascii_digit()) {
            let is_index = out.trim_end_matches('{').ends_with('_');
            let is_decimal = run.trim_end_matches(',').matches(',').count() == 1
                && depth == 0
                && !is_index
                && !(run.ends_with(',') && after.starts_with('\\'));
            out += &if is_decimal { run.replacen(',', "{,}", 1) } else { run.to_owned() };
            rest = after;
            continue;
        }
        let token = next_token(&mut rest);
        out += token;
        match token {
            "(" | "[" | r"\{" | r"\lbrace" | r"\langle" => depth += 1,
            ")" | "]" | r"\}" | r"\rbrace" | r"\rangle" => depth = depth.saturating_sub(1),
            r"\text" => {
                out += &take_group(&mut rest, ['{', '}']).map(|words| format!("{{{words}}}")).unwrap_or_default()
            }
            _ => {}
        }
    }
    out
}

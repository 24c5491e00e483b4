//! The tables of a file in HTML, LaTeX or JSON, as lines of cells.

use serde_json::Value;

use super::sheet::{Line, line};
use crate::content::Text;
use crate::content::markup::passages;
use crate::lang::Lang;
use crate::render::Format;
use crate::template::scanner::group_end;

const ENVIRONMENTS: [&str; 6] = ["tabular", "tabular*", "tabularx", "array", "longtable", "tblr"];
/// The commands that only lay a table out, each with its number of arguments in braces.
const LAYOUT: &str = "hline0 toprule0 midrule0 bottomrule0 cline1 cmidrule1 rowcolor1 cellcolor1 rule2 label1 setlength2 renewcommand2 \
    addvspace1 par0 noindent0 centering0 small0 footnotesize0 scriptsize0 smallskip0 strut0 parbox1 makebox0 mbox0 allowbreak0 begingroup0 \
    endgroup0 endhead0 endfoot0 endlastfoot0 captionof1 caption0 addtocounter2 textsuperscript0 ensuremath0 bfseries0 vspace1 emph0";
/// A longer cell is no value, and is kept as it is.
const LONGEST_CELL: usize = 2_000;

/// Lines, each with whether it is a row of a table.
type Marked = Vec<(Line, bool)>;

/// The format of `text` and its tables, each with the line above it and the notes below. `None` for any other text.
pub fn tables(text: &str) -> Option<(Format, Vec<Vec<Line>>)> {
    let has =
        |sign: &str| text.as_bytes().windows(sign.len()).any(|window| window.eq_ignore_ascii_case(sign.as_bytes()));
    if text.trim_start().starts_with(['[', '{'])
        && let Ok(value) = serde_json::from_str::<Value>(text)
    {
        let lists = value.as_object().map_or(vec![&value], |tables| tables.values().collect());
        return Some((Format::Json, lists.into_iter().map(json).collect::<Option<_>>()?));
    }
    match (has("<table"), ENVIRONMENTS.iter().any(|name| text.contains(&format!(r"\begin{{{name}}}")))) {
        (true, _) => Some((Format::Html, grouped(html(text)))),
        (_, true) => Some((Format::Tex, grouped(latex(text)))),
        _ => None,
    }
}

fn grouped(lines: Marked) -> Vec<Vec<Line>> {
    const MOST_NOTES: usize = 30;
    let (mut tables, mut between): (Vec<Vec<Line>>, Vec<Line>) = Default::default();
    for run in lines.chunk_by(|a, b| a.1 == b.1) {
        let run_lines = run.iter().map(|(line, _)| line.clone());
        if run[0].1 {
            let title = between.pop();
            tables.last_mut().into_iter().for_each(|before| before.extend(between.iter().take(MOST_NOTES).cloned()));
            tables.push(title.into_iter().chain(run_lines).collect());
            between.clear();
        } else {
            between.extend(run_lines);
        }
    }
    tables.last_mut().into_iter().for_each(|last| last.extend(between.iter().take(MOST_NOTES).cloned()));
    tables
}

/// The rows count from 2, as they would below a header.
fn json(list: &Value) -> Option<Vec<Line>> {
    let rows = list.as_array()?.iter().map(Value::as_object).collect::<Option<Vec<_>>>()?;
    let names: Vec<&String> = rows.first()?.keys().collect();
    let cell = |value: Option<&Value>| match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string().trim_matches(['[', ']']).replace(',', "|"),
    };
    let rows = (2..).zip(&rows).filter_map(|(number, row)| line(number, names.iter().map(|name| cell(row.get(*name)))));
    Some(line(1, &names).into_iter().chain(rows).collect())
}

fn html(text: &str) -> Marked {
    let mut number = 1;
    let mut counted = 0;
    let lines = passages(text).into_iter().filter_map(|passage| {
        number += text.as_bytes()[counted..passage.at.clamp(counted, text.len())]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count() as u32;
        counted = passage.at.clamp(counted, text.len());
        let cells = passage.cells.iter().map(|cell| {
            if is_blank_mark(cell) {
                String::new()
            } else {
                cell.replace('−', "-").replace(['\u{2061}', '\u{2062}'], "")
            }
        });
        Some((line(number, cells)?, passage.is_row))
    });
    lines.collect()
}

/// What nimpress puts into a cell that the reader fills in.
fn is_blank_mark(cell: &str) -> bool {
    Lang::ALL.iter().any(|lang| lang.word("page-blank") == cell)
}

/// Removes the options and `count` arguments that follow a command.
fn skip_arguments(rest: &mut &str, count: usize) {
    let mut skip = |brackets: [char; 2]| group_end(rest, brackets).map(|end| *rest = &rest[end..]).is_some();
    skip(['[', ']']);
    for _ in 0..count {
        skip(['(', ')']);
        skip(['{', '}']);
        skip(['[', ']']);
    }
}

fn latex(text: &str) -> Marked {
    // These lines only shrink a table to its page. Their line ends stay, since lines are counted.
    let kept = text.lines().map(|line| if line.starts_with(r"\ifdim") { "" } else { line });
    let text = &crate::game::join(kept, "\n")
        .replace(r"\sbox2{", "")
        .replace(r"\end{tabular}}%", r"\end{tabular}")
        .replace(r"\usebox2", "");
    let start = text.find(r"\begin{document}").unwrap_or(0);
    let mut rest = &text[start..];
    let mut lines = Marked::new();
    let mut cells = vec![String::new()];
    let mut spanned = 0;
    let mut is_in_table = false;
    let mut number = 1;
    let mut counted = 0;
    let mut first = None;
    loop {
        let at = text.len() - rest.len();
        number += text[counted..at].matches('\n').count() as u32;
        counted = at;
        let name_length = rest.strip_prefix('\\').map(|name| {
            name.bytes().take_while(u8::is_ascii_alphabetic).count().max(name.chars().next().map_or(0, char::len_utf8))
        });
        let token;
        (token, rest) =
            rest.split_at(name_length.map_or(rest.chars().next().map_or(0, char::len_utf8), |length| 1 + length));
        let was_in_table = is_in_table;
        let layout = token
            .strip_prefix('\\')
            .and_then(|name| LAYOUT.split(' ').find_map(|entry| entry.strip_prefix(name)?.parse().ok()));
        let ends_a_line = match (token, layout) {
            // What follows only repeats the head on later pages.
            (r"\endfirsthead", _) => {
                rest = rest.split_once(r"\endhead").map_or(rest, |(_, after)| after);
                false
            }
            (_, Some(count)) => {
                skip_arguments(&mut rest, count);
                token == r"\par"
            }
            ("%", _) => {
                rest = rest.split_once('\n').map_or("", |(_, after)| after);
                false
            }
            (r"\begin" | r"\end", _) => {
                let name = rest.get(1..group_end(rest, ['{', '}']).unwrap_or(2) - 1).unwrap_or_default();
                let has_width = ["tabular*", "tabularx"].contains(&name);
                is_in_table = if ENVIRONMENTS.contains(&name) { token == r"\begin" } else { is_in_table };
                skip_arguments(&mut rest, if token == r"\begin" { 2 + usize::from(has_width) } else { 1 });
                true
            }
            (r"\multicolumn", _) => {
                spanned = rest
                    .get(1..)
                    .and_then(|count| count.split('}').next()?.parse::<u8>().ok())
                    .map_or(0, |count| count.saturating_sub(1).into());
                skip_arguments(&mut rest, 2);
                false
            }
            (r"\\" | r"\tabularnewline", _) => {
                rest = rest.trim_start_matches('*');
                skip_arguments(&mut rest, 0);
                true
            }
            ("&", _) => {
                cells.extend(vec![String::new(); 1 + std::mem::take(&mut spanned)]);
                false
            }
            ("$" | r"\(" | r"\)" | r"\[" | r"\]", _) => false,
            ("\n", _) if !is_in_table => true,
            _ => {
                first = first.or((!token.trim().is_empty()).then_some(number));
                cells.last_mut().into_iter().for_each(|cell| *cell += if token == "~" { " " } else { token });
                token.is_empty()
            }
        };
        if ends_a_line {
            let plain = |cell: String| {
                if cell.len() > LONGEST_CELL {
                    cell
                } else {
                    Text::math(cell.replace(r"\textbar", "|").replace("--", "–")).plain()
                }
            };
            let row = std::mem::replace(&mut cells, vec![String::new()]);
            lines.extend(
                line(first.take().unwrap_or(number), row.into_iter().map(plain)).map(|line| (line, was_in_table)),
            );
            spanned = 0;
        }
        if token.is_empty() {
            return lines;
        }
    }
}

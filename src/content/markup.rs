//! The words and the tables of some HTML.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The elements that end a line of text.
const BLOCKS: &str =
    "p div li dt dd br hr h1 h2 h3 h4 h5 h6 summary details blockquote section figure figcaption caption pre center";

/// A paragraph, or a row of a table.
#[derive(Debug, Default)]
pub struct Passage {
    /// The offset at which it begins.
    pub at: usize,
    pub cells: Vec<String>,
    pub is_row: bool,
    pub is_heading: bool,
}

/// Repeats the cells of the row above that reach down to where `row` goes on.
fn continue_tall_cells(row: &mut Passage, done: &[Passage], tall: &[(usize, usize)]) {
    while tall.iter().any(|(column, _)| *column == row.cells.len()) {
        let above = done.iter().rev().find(|passage| passage.is_row);
        row.cells.push(above.and_then(|above| above.cells.get(row.cells.len())).cloned().unwrap_or_default());
    }
}

pub fn passages(html: &str) -> Vec<Passage> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut done = Vec::new();
    let mut open = Passage::default();
    let mut is_hidden = false;
    let mut spanned = 0;
    // The column of each cell with a `rowspan`, and the rows that it has left.
    let mut tall: Vec<(usize, usize)> = Vec::new();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opening) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), Some(tag)),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), None),
            Token::String(text) if !is_hidden => {
                if open.cells.is_empty() && !open.is_row {
                    (open.at, open.cells) = (text.span.start, vec![String::new()]);
                }
                open.cells.last_mut().into_iter().for_each(|cell| *cell += &String::from_utf8_lossy(text));
                continue;
            }
            _ => continue,
        };
        let is_block = BLOCKS.split(' ').any(|block| block == name);
        match (&*name, opening) {
            ("script" | "style" | "title", _) => is_hidden = opening.is_some(),
            ("td" | "th", Some(tag)) if open.is_row => {
                let further = |name: &str| {
                    let count = tag
                        .attributes
                        .get(name.as_bytes())
                        .and_then(|count| String::from_utf8_lossy(count).parse::<u8>().ok());
                    count.map_or(0, |count| usize::from(count.saturating_sub(1)))
                };
                open.cells.extend(vec![String::new(); spanned]);
                continue_tall_cells(&mut open, &done, &tall);
                tall.extend((further("rowspan") > 0).then(|| (open.cells.len(), 1 + further("rowspan"))));
                open.cells.push(String::new());
                spanned = further("colspan");
            }
            ("sup", Some(_)) => open.cells.last_mut().into_iter().for_each(|cell| cell.push('^')),
            _ if is_block && open.is_row => open.cells.last_mut().into_iter().for_each(|cell| cell.push(' ')),
            _ if is_block || ["tr", "table"].contains(&&*name) => {
                let is_row = opening.is_some() && name == "tr";
                let is_heading = opening.is_some()
                    && (name == "summary" || name.len() == 2 && name.starts_with('h') && name != "hr");
                if open.is_row {
                    continue_tall_cells(&mut open, &done, &tall);
                    tall.iter_mut().for_each(|(_, rows)| *rows -= 1);
                    tall.retain(|(_, rows)| *rows > 0);
                }
                done.push(std::mem::replace(
                    &mut open,
                    Passage { at: opening.map_or(0, |tag| tag.span.start), cells: Vec::new(), is_row, is_heading },
                ));
                spanned = 0;
            }
            _ => {}
        }
    }
    done.push(open);
    done.iter_mut()
        .flat_map(|passage| &mut passage.cells)
        .for_each(|cell| *cell = cell.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
    done.retain(|passage| passage.cells.iter().any(|cell| !cell.is_empty()));
    done
}

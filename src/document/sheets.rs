//! Lays a class set out for printing: a head on every page, two pages to a sheet, and the key by itself.

use tiny_sort::stable::sort_by_key;

use crate::content::{Block, Document, Label, Numbered, Text, say};

/// The height of the text on a page in the bundled layouts, in millimetres, with some to spare.
const PAGE: f32 = 243.0;
const LINE: f32 = 8.5;

/// About the height of `block` in print.
fn height(block: &Block) -> f32 {
    let of_text = |text: &Text, width: usize| text.plain().chars().count().div_ceil(width) as f32 * 5.1 + 2.8;
    match block {
        Block::Sheet(head) => 9.0 + 8.0 * head.title.plain().chars().count().div_ceil(46) as f32,
        Block::NameLines(_) => 12.0,
        Block::Heading(_) => 12.5,
        Block::Paragraph(text) => of_text(text, 88),
        Block::Cases(cases) => cases.iter().map(|(_, text)| of_text(text, 70)).sum(),
        Block::Figure(figure) => figure.drawing.height + 8.0,
        Block::Table(table) => {
            let grid = table.layout.arrangement.fit(66);
            grid.rows().count() as f32 * 7.4 + if grid.is_banded() { 14.0 } else { 22.0 }
        }
        Block::Workspace(lines) => *lines as f32 * LINE,
        Block::Space(length) => *length,
        other => other.children().iter().flatten().map(height).sum(),
    }
}

/// Takes lines to write on from `page` until it fits, and says how many. `None` if that is not enough.
fn fit(page: &mut [Block]) -> Option<usize> {
    let excess = ((page.iter().map(height).sum::<f32>() - PAGE) / LINE).ceil().max(0.0) as usize;
    for _ in 0..excess {
        let rooms = page.iter_mut().filter_map(|block| match block {
            Block::Workspace(lines @ 2..) => Some(lines),
            _ => None,
        });
        *rooms.max_by_key(|lines| **lines)? -= 1;
    }
    Some(excess)
}

/// Completes the blocks of one sheet. Its page break moves by whole tasks if a page is too full. Says whether both fit.
fn lay_out(sheet: &mut Vec<Block>, head: &Document) -> bool {
    let Block::Sheet(own) = &sheet[0] else { return true };
    let name = own.name.clone();
    let back = Block::NameLines(say!(head.lang, "task-back", sheet = &name));
    sheet.insert(1, Block::NameLines(name));
    let breaks: Vec<usize> = (0..sheet.len()).filter(|&index| matches!(sheet[index], Block::PageBreak)).collect();
    if breaks.len() > 1 {
        breaks.iter().rev().for_each(|&index| sheet.insert(index + 1, back.clone()));
        sheet.extend(breaks.len().is_multiple_of(2).then_some([Block::PageBreak, back]).into_iter().flatten());
        return true;
    }
    let wanted = breaks.first().map_or(sheet.len(), |&index| {
        sheet.remove(index);
        index
    });
    let mut turns: Vec<usize> = (3..sheet.len()).filter(|&index| sheet[index].heading().is_some()).collect();
    sort_by_key(&mut turns, |turn| turn.abs_diff(wanted));
    let pages = |turn: usize| (sheet[..turn].to_vec(), [&[Block::PageBreak, back.clone()], &sheet[turn..]].concat());
    let fitting = [wanted].into_iter().chain(turns).filter_map(|turn| {
        let (mut front, mut behind) = pages(turn);
        Some((fit(&mut front)? + fit(&mut behind)?, (front, behind)))
    });
    let fitted = fitting.min_by_key(|(lost_lines, _)| *lost_lines).map(|(_, pages)| pages);
    let fits = fitted.is_some();
    let (front, behind) = fitted.unwrap_or_else(|| pages(wanted));
    *sheet = [front, behind].concat();
    fits
}

/// The sheets without the key if `is_problem`, else the key without the sheets. Also says whether every sheet fits.
pub fn arrange(mut blocks: Vec<Block>, head: &Document, is_problem: bool, is_id_free: bool) -> (Vec<Block>, bool) {
    let is_sheet = |block: &Block| matches!(block, Block::Sheet(_));
    match blocks.iter().position(|block| matches!(block, Block::Key)) {
        Some(key) if is_problem => blocks.truncate(key),
        Some(key) => drop(blocks.drain(..key)),
        None => {}
    }
    // One table stands for that of all sheets among the files of data.
    let mut tables = blocks.iter_mut().filter_map(|block| match block {
        Block::Table(table) if table.label.is_none() && !table.data.columns.is_empty() => Some(table),
        _ => None,
    });
    if let (Some(table), None, true) = (tables.next(), tables.next(), is_id_free) {
        table.label = Some(Label { id: "cases".into(), kind: Numbered::Table, number: 0 });
        table.caption = say!(head.lang, "task-caption");
    }
    let date = head.date.map(|date| date.in_words(head.lang)).unwrap_or_default();
    let byline = Text::join([head.subtitle.clone(), head.author.as_str().into(), date.into()], " · ");
    let mut arranged = Vec::new();
    let mut all_fit = true;
    for sheet in blocks.chunk_by(|_, next| !is_sheet(next)) {
        let mut sheet = sheet.to_vec();
        if let Block::Sheet(own) = &mut sheet[0] {
            (own.title, own.subtitle) = (head.title.clone(), byline.clone());
        }
        if is_problem {
            all_fit &= lay_out(&mut sheet, head);
        } else if let Block::Sheet(own) = &sheet[0] {
            sheet.insert(1, Block::Paragraph(own.name.clone().strong_if(true)));
        }
        // The document's own title stands above the first sheet.
        if let (Block::Sheet(own), true) = (&mut sheet[0], arranged.is_empty()) {
            own.title = Text::default();
        }
        arranged.append(&mut sheet);
    }
    (arranged, all_fit)
}

//! Lays a class set out for printing: a head on every page, two pages to a sheet, and the key by itself.

use tiny_sort::stable::sort_by_key;

use crate::content::{Block, Document, Inline, Label, Numbered, TableCell, Text, Tone, say};

/// The height of the text on a page in the bundled layouts, in millimetres, with some to spare.
const PAGE: f32 = 256.0;
const LINE: f32 = 8.5;
const TITLE: f32 = 17.0;
const NAME_LINES: f32 = 12.0;

/// About the height of `blocks` in print.
pub fn height(blocks: &[Block]) -> f32 {
    let of_text = |text: &Text, width: usize| text.plain().chars().count().div_ceil(width) as f32 * 5.1 + 2.5;
    let of_block = |block: &Block| match block {
        Block::Sheet(head) => TITLE + 8.0 * (head.title.plain().chars().count() / 48) as f32,
        Block::NameLines(_) => NAME_LINES,
        Block::Heading(_) => 10.0,
        Block::Paragraph(text) => of_text(text, 94),
        Block::Cases(cases) => cases.iter().map(|(_, text)| of_text(text, 70)).sum(),
        Block::Figure(figure) => figure.drawing.height + 8.0,
        Block::Table(table) => {
            let grid = table.layout.arrangement.fit(66);
            let has_blanks = |row: &Vec<&TableCell>| row.iter().any(|cell| cell.tone == Tone::Blank);
            // One that has data may get a caption.
            let row = if grid.rows().any(has_blanks) { 7.4 } else { 6.8 };
            grid.rows().count() as f32 * row + if table.data.blank.is_some() { 14.0 } else { 8.0 }
        }
        Block::Workspace(lines) => *lines as f32 * LINE,
        Block::Space(length) => *length,
        other => other.children().iter().map(|inner| height(inner)).sum(),
    };
    blocks.iter().map(of_block).sum()
}

/// Whether the page may turn before the block at `index`: before a task, beside a part with lines of its own, or
/// between the pieces of a long room.
fn may_turn(blocks: &[Block], index: usize) -> bool {
    match &blocks[index.saturating_sub(1)..] {
        [Block::Workspace(_), Block::Workspace(_), ..] => true,
        _ if blocks[index].heading().is_some() => true,
        [before, Block::Paragraph(text), after, ..] if matches!(text.0.first(), Some(Inline::Styled(..))) => {
            matches!(before, Block::Workspace(_)) || before.heading().is_none() && matches!(after, Block::Workspace(_))
        }
        _ => false,
    }
}

/// How much of a sheet's pages is taken, if every room to write in is as small as it may be.
#[derive(Clone, Copy)]
pub struct Filling {
    turns: usize,
    height: f32,
}

impl Default for Filling {
    fn default() -> Self {
        Self { turns: 0, height: TITLE + NAME_LINES }
    }
}

impl Filling {
    pub fn with(mut self, blocks: &[Block]) -> Self {
        let spare =
            |block: &Block| if let Block::Workspace(lines) = block { spare_lines(*lines) as f32 * LINE } else { 0.0 };
        let ends = (1..blocks.len()).filter(|&index| may_turn(blocks, index)).chain([blocks.len()]);
        let mut start = 0;
        for end in ends {
            let piece = &blocks[std::mem::replace(&mut start, end)..end];
            let needed = height(piece) - piece.iter().map(spare).sum::<f32>();
            if self.height + needed > PAGE {
                // There may be a line that says which task goes on.
                self = Self { turns: self.turns + 1, height: NAME_LINES + LINE };
            }
            self.height += needed;
        }
        self
    }

    pub fn fits_a_leaf(self) -> bool {
        self.turns < 2
    }
}

/// How many of a room's lines may go, so that a page fits.
fn spare_lines(lines: usize) -> usize {
    lines / 4
}

/// Takes spare lines from `page` until it fits, and says how many. `None` if that is not enough.
fn fit(page: &mut [Block]) -> Option<usize> {
    let excess = ((height(page) - PAGE) / LINE).ceil().max(0.0) as usize;
    let rooms =
        page.iter_mut().filter_map(|block| if let Block::Workspace(lines) = block { Some(lines) } else { None });
    let mut rooms: Vec<(usize, &mut usize)> = rooms.map(|lines| (spare_lines(*lines), lines)).collect();
    for _ in 0..excess {
        let (spare, lines) = rooms.iter_mut().filter(|(spare, _)| *spare > 0).max_by_key(|(spare, _)| *spare)?;
        *spare -= 1;
        **lines -= 1;
    }
    Some(excess)
}

/// Completes the blocks of one sheet. Its page break moves by whole tasks if a page is too full. Says whether both fit.
fn lay_out(sheet: &mut Vec<Block>, head: &Document) -> bool {
    let Block::Sheet(own) = &sheet[0] else { return true };
    let back = Block::NameLines(say!(head.lang, "task-back", sheet = &own.name));

    let name = own.full_name();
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
    let mut turns: Vec<usize> = (3..sheet.len()).filter(|&index| may_turn(sheet, index)).collect();
    sort_by_key(&mut turns, |turn| turn.abs_diff(wanted));
    let pages = |turn: usize| {
        let goes_on = turn != wanted && sheet.get(turn).is_some_and(|block| block.heading().is_none());
        let task = sheet[..turn].iter().rev().find_map(Block::heading).filter(|_| goes_on);
        let continued =
            task.map(|task| Block::Paragraph(say!(head.lang, "task-continued", task = &task.text).strong_if(true)));
        let head = [Block::PageBreak, back.clone()].into_iter().chain(continued);
        (sheet[..turn].to_vec(), head.chain(sheet[turn..].iter().cloned()).collect::<Vec<Block>>())
    };
    let fitting = [wanted].into_iter().chain(turns).filter_map(|turn| {
        let (mut front, mut behind) = pages(turn);
        // What belongs together stays on one page, unless that costs many lines.
        let for_the_cut = match sheet.get(turn) {
            Some(Block::Workspace(_)) => 4,
            Some(Block::Paragraph(_)) if turn != wanted => 2,
            _ => 0,
        };
        // Nor should a crowded back follow a half-empty front.
        let for_the_gap = if turn < wanted { ((height(&behind) - height(&front)) / (3.0 * LINE)) as usize } else { 0 };
        Some((fit(&mut front)? + fit(&mut behind)? + for_the_cut + for_the_gap, (front, behind)))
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
    // The table of a single sheet is among the files of data.
    let mut tables = blocks.iter_mut().filter_map(|block| match block {
        Block::Table(table) if table.label.is_none() && table.data.blank.is_some() => Some(table),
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
            sheet.insert(1, Block::Paragraph(own.full_name().strong_if(true)));
            // Answers need other room than blanks, so their pages turn where they are full.
            sheet.retain(|block| !matches!(block, Block::PageBreak));
        }
        // The document's own title stands above the first sheet.
        if let (Block::Sheet(own), true) = (&mut sheet[0], arranged.is_empty()) {
            own.title = Text::default();
        }
        arranged.append(&mut sheet);
    }
    (arranged, all_fit)
}

//! Tables in LaTeX, with booktabs. They use no macro of ours, so that each works alone.

use super::Writer;
use crate::content::{Align, Grid, Table, TableCell, Text, Tone};
use crate::error::Result;

/// Characters in a band, and points in a line of the bundled layout, with some to spare.
const BAND_WIDTH: usize = 70;
const LINE_WIDTH: f32 = 445.0;
/// The same in an author's own document. A table that breaks across pages cannot shrink, and must fit even a slide.
const GUEST_BAND_WIDTH: usize = 52;
const GUEST_LINE_WIDTH: f32 = 345.0;
const SLIDE_WIDTH: f32 = 300.0;
const MOST_SHRUNK_LINES: usize = 33;
/// A table of more lines than this may break across pages.
const MOST_UNBROKEN_LINES: usize = 20;
/// This many rows stay together at either end of a table that breaks.
const KEPT_ROWS: usize = 3;
const POINTS_IN_A_MILLIMETRE: f32 = 2.845;
/// The points that a column of small images leaves for its words.
const WORDS_BESIDE_IMAGES: f32 = 70.0;
const NARROWEST_WRAPPED: f32 = 60.0;
/// The characters in a line of notes on a slide.
const NOTE_WIDTH: usize = 55;
const SHADE: &str = "color[gray]{0.9}";

/// How a table is made to fit the line.
struct Fit {
    /// Commands that set the size of the type and of the gaps.
    setup: String,
    columns: String,
    wraps: bool,
}

/// A generous width in points, at 11 pt.
fn text_width(text: &Text) -> f32 {
    let character = |c: char| match c {
        'W' | 'M' | 'm' | 'w' | '@' | '%' | '—' | '…' => 10.5,
        '0'..='9' | 'a'..='z' | ' ' | '\u{a0}' | ',' | '.' | ':' | '(' | ')' | '-' | '–' => 5.8,
        _ => 8.4,
    };
    text.plain().chars().map(character).sum()
}

fn has_blanks(grid: &Grid<'_>) -> bool {
    grid.rows().flatten().any(|cell| cell.tone == Tone::Blank)
}

/// A square to fill in has lines around its cells, along which a pupil can follow a move.
fn is_ruled(grid: &Grid<'_>) -> bool {
    grid.is_tight && has_blanks(grid)
}

/// The length of a line to fill in, in points.
fn blank_width(grid: &Grid<'_>) -> f32 {
    match grid.is_banded() {
        true if grid.is_tight => {
            if grid.aligns.len() > 16 {
                8.0
            } else {
                14.0
            }
        }
        true => {
            let entries = grid.rows().flat_map(|row| &row[1..]);
            entries.map(|cell| text_width(&cell.text())).fold(14.0, f32::max).min(50.0).floor()
        }
        false => (260.0 / grid.aligns.len() as f32).clamp(8.0, 80.0).floor(),
    }
}

/// A table that `may_shrink` does not adapt to the line on which it comes to stand.
fn fit(grid: &Grid<'_>, line_width: f32, may_shrink: bool) -> Fit {
    let (mut widths, mut images) = (vec![0.0_f32; grid.aligns.len()], vec![0.0_f32; grid.aligns.len()]);
    let blank = blank_width(grid);
    for row in [&grid.header].into_iter().chain(grid.rows()) {
        for ((width, image), cell) in widths.iter_mut().zip(&mut images).zip(row) {
            *width = width.max(if cell.tone == Tone::Blank { blank } else { text_width(&cell.text()) });
            *image = image.max(cell.image_width() * POINTS_IN_A_MILLIMETRE);
        }
    }
    // An image keeps its size, whatever that of the type. Its column takes its room first.
    for (image, width) in images.iter_mut().zip(&widths).filter(|(image, _)| **image > 0.0) {
        *image = image.max(width.min(WORDS_BESIDE_IMAGES));
    }
    let image_room: f32 = images.iter().sum();
    widths.iter_mut().zip(&images).filter(|(_, image)| **image > 0.0).for_each(|(width, _)| *width = 0.0);
    if grid.is_banded() && image_room == 0.0 {
        let widest = widths[1..].iter().copied().fold(0.0, f32::max);
        widths[1..].fill(widest);
    }
    // Columns under a wider heading share its width evenly, and get that width outright.
    let mut is_fixed = vec![grid.is_banded(); widths.len()];
    let mut first = 0;
    is_fixed[0] = false;
    for group in grid.groups {
        let spanned = first..first + group.span;
        let span = group.span as f32;
        let each = (text_width(&group.title) - 12.0 * (span - 1.0)) / span;
        if widths[spanned.clone()].iter().all(|width| *width < each) {
            widths[spanned.clone()].fill(each);
            is_fixed[spanned].fill(true);
        }
        first += group.span;
    }
    let total = widths.iter().sum::<f32>();
    let count = widths.len() as f32;
    let sizes = [
        ("", 1.0, 8.0),
        ("", 1.0, 6.0),
        ("", 1.0, 4.0),
        ("\\small", 0.92, 4.0),
        ("\\footnotesize", 0.85, 3.0),
        ("\\scriptsize", 0.78, 1.5),
    ];
    let usable = if grid.is_tight { &sizes[2..] } else { &sizes[usize::from(grid.is_banded())..5] };
    let fitting = usable.iter().find(|(_, scale, gap)| total * scale + image_room + 2.0 * gap * count <= line_width);
    let &(size, scale, gap) = fitting.unwrap_or(match widths.len() {
        ..=6 => &sizes[3],
        7..=10 => &sizes[4],
        _ => &sizes[5],
    });

    // Narrow columns keep their width, and the others share what is left.
    let mut room = line_width - image_room - 2.0 * gap * count;
    let mut sorted: Vec<f32> = widths.iter().map(|width| width * scale).collect();
    sorted.sort_by(f32::total_cmp);
    let mut share = f32::INFINITY;
    for (index, width) in sorted.iter().enumerate() {
        if *width > room / (count - index as f32) + 0.1 {
            share = (room / (count - index as f32)).max(8.0);
            break;
        }
        room -= width;
    }
    let column = |(index, (align, width)): (usize, (&Align, &f32))| {
        let (letter, ragged) = match align {
            Align::Left => ('l', "raggedright"),
            Align::Center => ('c', "centering"),
            Align::Right => ('r', "raggedleft"),
        };
        if images[index] > 0.0 {
            format!(">{{\\{ragged}\\arraybackslash}}p{{{:.1}pt}}", images[index] + 1.0)
        } else if width * scale > share && may_shrink && !grid.is_tight {
            format!(">{{\\{ragged}\\arraybackslash\\hspace{{0pt}}}}p{{{:.1}pt}}", share.max(NARROWEST_WRAPPED))
        } else if width * scale > share && !may_shrink {
            format!(">{{\\{ragged}\\arraybackslash\\hspace{{0pt}}}}p{{{:.3}\\linewidth}}", share / line_width * 0.97)
        } else if is_fixed[index] {
            format!("w{{{letter}}}{{{:.1}pt}}", width * scale)
        } else {
            letter.to_string()
        }
    };
    let stretch = if has_blanks(grid) { 1.45 } else { 1.1 };
    let columns: Vec<String> = grid.aligns.iter().zip(&widths).enumerate().map(column).collect();
    let repeated =
        |run: &[String]| if run.len() > 3 { format!("*{{{}}}{{{}}}", run.len(), run[0]) } else { run.concat() };
    Fit {
        setup: format!("{size}\\setlength{{\\tabcolsep}}{{{gap}pt}}\\renewcommand{{\\arraystretch}}{{{stretch}}}"),
        columns: if is_ruled(grid) {
            columns.join("|") + "|"
        } else {
            columns.chunk_by(|a, b| a == b).map(repeated).collect()
        },
        wraps: share.is_finite(),
    }
}

impl Writer<'_> {
    /// Also says whether the table may break across pages.
    fn fitted<'t>(&self, table: &'t Table) -> (Grid<'t>, Fit, bool) {
        let (band_width, line_width) =
            if self.is_guest { (GUEST_BAND_WIDTH, GUEST_LINE_WIDTH) } else { (BAND_WIDTH, LINE_WIDTH) };
        let arrangement = &table.layout.arrangement;
        let grid = arrangement.fit_page(band_width);
        let fitted = fit(&grid, line_width, self.is_guest);
        let most_rows = match fitted.wraps {
            true if self.is_guest && !grid.is_tight => MOST_SHRUNK_LINES / 2,
            _ if self.is_guest => MOST_SHRUNK_LINES,
            _ if grid.is_tight => MOST_UNBROKEN_LINES + 12,
            true => 2,
            // Such a table is a step of an argument, and had better break than leave half a page empty.
            false if table.label.is_none() && !self.is_worksheet => 2 * KEPT_ROWS,
            false => MOST_UNBROKEN_LINES,
        };
        let may_break = grid.rows().count() > most_rows && !self.is_confined && self.depth == 0;
        if !(self.is_guest && may_break) {
            return (grid, fitted, may_break);
        }
        let grid = arrangement.fit_narrow(GUEST_BAND_WIDTH);
        let fitted = fit(&grid, SLIDE_WIDTH, false);
        (grid, fitted, true)
    }

    pub(super) fn table(&mut self, table: &Table) -> Result<String> {
        let (grid, Fit { setup, columns, .. }, may_break) = self.fitted(table);
        let caption = (!table.caption.is_empty() || table.label.is_some())
            .then(|| self.caption(table.label.as_ref(), &table.caption))
            .transpose()?;
        let head = self.head(&grid)?;
        let body = self.body(&grid, may_break)?;
        let notes =
            table.layout.notes.iter().map(|note| self.confined(&note.marked_text())).collect::<Result<Vec<_>>>()?;
        let notes = (!notes.is_empty()).then(|| {
            format!("\\parbox[t]{{0.9\\linewidth}}{{\\centering\\footnotesize\n{}\\strut\\par}}", notes.join("\\par\n"))
        });
        if !may_break {
            let caption = caption.map(|caption| format!("\\captionof{{table}}{caption}\n")).unwrap_or_default();
            let notes = notes.map(|notes| format!("\\par\\smallskip{notes}\n")).unwrap_or_default();
            let tabular = format!("\\begin{{tabular}}{{{columns}}}\n{head}{body}\\bottomrule\n\\end{{tabular}}\n");
            let lines = table.layout.notes.iter().map(|note| note.marked_text().plain().len().div_ceil(NOTE_WIDTH));
            let tabular = if self.is_guest { super::guest::shrunk(&tabular, lines.sum()) } else { tabular };
            return Ok(super::unbroken(&format!("{caption}{setup}\n{tabular}{notes}")));
        }
        let across =
            |content: &str| format!("\\multicolumn{{{}}}{{c}}{{\\makebox[0pt]{{{content}}}}}\\\\\n", grid.aligns.len());
        // A longtable always counts itself, even without a caption.
        let uncount = if caption.is_none() { "\\addtocounter{table}{-1}" } else { "" };
        let continued = caption
            .as_ref()
            .map(|_| format!("\\caption[]{{({})}}\\\\\n", self.lang.word("page-continued")))
            .unwrap_or_default();
        let caption = caption.map(|caption| format!("\\caption{caption}\\\\\n")).unwrap_or_default();
        let notes = notes.map(|notes| across(&notes)).unwrap_or_default();
        Ok(format!(
            "\\begingroup{setup}\n\\begin{{longtable}}{{{columns}}}\n{caption}{head}\\endfirsthead\n{continued}{head}\\endhead\n\
             \\bottomrule\n\\endfoot\n\\endlastfoot\n{body}\\bottomrule\n{notes}\\end{{longtable}}{uncount}\n\\endgroup\n"
        ))
    }

    fn head(&mut self, grid: &Grid<'_>) -> Result<String> {
        let mut titles = Vec::new();
        let mut rules = String::new();
        let mut first = 1;
        for group in grid.groups {
            titles.push(format!("\\multicolumn{{{}}}{{c}}{{{}}}", group.span, self.confined(&group.title)?));
            if !group.title.is_empty() {
                rules += &format!("\\cmidrule(lr){{{first}-{}}}", first + group.span - 1);
            }
            first += group.span;
        }
        let groups = if titles.is_empty() { String::new() } else { format!("{} \\\\\n{rules}\n", titles.join(" & ")) };
        let header = if grid.is_banded() {
            String::new()
        } else {
            format!("{} \\\\\n\\midrule\n", self.row(grid, &grid.header, blank_width(grid))?)
        };
        Ok(format!("\\toprule\n{groups}{header}"))
    }

    fn body(&mut self, grid: &Grid<'_>, may_break: bool) -> Result<String> {
        let is_ruled = is_ruled(grid);
        let blank = if is_ruled { 0.0 } else { blank_width(grid) };
        let mut out = String::new();
        let mut left = grid.rows().count();
        for (number, section) in grid.sections.iter().enumerate() {
            out += if number > 0 { "\\midrule\n" } else { "" };
            for (index, row) in section.iter().enumerate() {
                left -= 1;
                let is_in_short_band =
                    grid.is_banded() && section.len() <= MOST_UNBROKEN_LINES && index + 1 < section.len();
                let is_kept =
                    may_break && (is_in_short_band || (number == 0 && index + 1 < KEPT_ROWS) || left < KEPT_ROWS);
                out += &format!("{} \\\\{}\n", self.row(grid, row, blank)?, if is_kept { "*" } else { "" });
                out += match grid.is_tight && index == 0 {
                    _ if is_ruled && index + 1 < section.len() => "\\hline\n",
                    true => "\\midrule\n",
                    false => "",
                };
            }
        }
        Ok(out)
    }

    fn row(&mut self, grid: &Grid<'_>, cells: &[&TableCell], blank: f32) -> Result<String> {
        let is_lost = !grid.is_banded() && cells.iter().any(|cell| cell.tone == Tone::Lost);
        let cells = cells.iter().map(|cell| match cell.tone {
            Tone::Blank if blank == 0.0 => Ok(String::new()),
            Tone::Blank => Ok(format!("\\rule[-2pt]{{{blank}pt}}{{0.3pt}}")),
            Tone::Lost if grid.is_banded() => Ok(format!("\\cell{SHADE}\\textbf{{{}}}", self.confined(&cell.text())?)),
            Tone::Plain | Tone::Lost => self.confined(&cell.text()),
        });
        let row = cells.collect::<Result<Vec<_>>>()?.join(" & ");
        // A rule above would take a round bracket for its argument.
        let start = if is_lost {
            format!("\\row{SHADE}{{}}")
        } else if row.trim_start().starts_with('(') {
            "{}".into()
        } else {
            String::new()
        };
        Ok(start + &row)
    }
}

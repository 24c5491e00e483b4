//! LaTeX for pdflatex and lualatex: whole documents, and in `guest` pieces for `\input`.

mod escape;
mod guest;
#[cfg(feature = "cli")]
mod notice;
mod table;
mod tikz;

pub use escape::can_set;
#[cfg(feature = "cli")]
pub use guest::{NEEDS, NEEDS_TIKZ};
pub use guest::{drawing, table};
#[cfg(feature = "cli")]
pub use notice::notice;

use serde_json::json;

use super::{Theme, list_marker, millimetres, safe_url, theme};
use crate::content::{Block, Document, Figure, Heading, Inline, Label, Length, LinkKind, Style, Text};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};
use crate::template::Syntax;
use escape::{escape, label};

pub const LAYOUT: &str = include_str!("../../../templates/layouts/page.tex");
const MACROS: &str = include_str!("../../../templates/layouts/macros.tex");
const PREAMBLE: &str = include_str!("../../../templates/layouts/preamble.tex");
const CANCEL: &str = include_str!("../../../templates/layouts/cancel.tex");

/// A page may end here with a third of it empty, rather than in the first lines of the next problem.
const GOOD_BREAK: &str = "\\par\\vskip 0pt plus 0.33\\textheight\\penalty-300\\vskip 0pt plus -0.33\\textheight\n";

/// LaTeX allows no deeper lists of one kind; what lies deeper is set without further indent.
const DEEPEST_LIST: usize = 4;

struct Writer<'a> {
    lang: Lang,
    footnotes: &'a [Vec<Block>],
    /// How many footnotes have been cited. They are numbered in that order.
    cited: usize,
    /// How many footnotes have their text.
    written: usize,
    /// Inside a heading, a table or a footnote, from which a footnote's text cannot escape.
    is_confined: bool,
    depth: usize,
    is_book: bool,
    is_worksheet: bool,
    /// Whether it goes into an author's own document.
    is_guest: bool,
}

/// Refuses what LaTeX would leave out.
fn admit(document: &Document) -> Result<()> {
    document.element_only_for_html().map_or(Ok(()), |element| {
        Err(Error::new(message!("error-latex-element", element = element))
            .caused_by(element.trim_end_matches('>'))
            .hint(message!("fix-image-or-no-tex")))
    })
}

/// What `texts` need, which are LaTeX.
fn preamble(has_drawings: bool, texts: &[&str]) -> String {
    let uses = |command: &str| texts.iter().any(|text| text.contains(command));
    let parts = [
        (true, PREAMBLE),
        (true, MACROS),
        (has_drawings, "\\usepackage{tikz}\n"),
        (has_drawings, tikz::STYLES),
        ([r"\cancel", r"\bcancel", r"\xcancel"].into_iter().any(uses), CANCEL),
        (uses(r"\mathscr"), "\\usepackage[mathscr]{euscript}\n"),
    ];
    parts.iter().filter(|(is_needed, _)| *is_needed).map(|(_, lines)| *lines).collect()
}

pub fn document(document: &Document, theme: &Theme) -> Result<String> {
    if theme.is_body_only {
        return guest::body(document);
    }
    admit(document)?;
    let lang = document.lang;
    let mut writer = Writer::of(document);
    let body = writer.blocks(&document.blocks)?;
    let (title, subtitle) = (writer.confined(&document.title)?, writer.confined(&document.subtitle)?);
    let variables = json!({
        "lang": lang.name(),
        "babel": lang.word("format-babel"),
        "preamble": preamble(document.figures().next().is_some(), &[&body, &title, &subtitle]),
        "title": title,
        "plain_title": bookmark(&document.title),
        "subtitle": subtitle,
        "author": escape(&document.author)?,
        "date": escape(&document.date.map(|date| date.in_words(lang)).unwrap_or_default())?,
        "contents": if document.contents == Some(true) { "\\tableofcontents\n" } else { "" },
        "has_sheets": document.blocks.iter().any(|block| matches!(block, Block::Sheet(_))),
        "body": body,
    });
    theme::fill(theme.tex_layout.as_ref(), LAYOUT, Syntax::ANGLES, variables)
}

/// Text for the PDF's outline and properties, where only letters and plain punctuation work.
fn bookmark(text: &Text) -> String {
    let is_simple = |c: &char| (c.is_alphanumeric() && *c <= 'ž' && can_set(*c)) || " .,:;!?()+-=/–„“”’".contains(*c);
    text.plain().replace('\u{a0}', " ").chars().filter(is_simple).take(200).collect()
}

impl<'a> Writer<'a> {
    fn new(lang: Lang, footnotes: &'a [Vec<Block>]) -> Self {
        Self {
            lang,
            footnotes,
            cited: 0,
            written: 0,
            is_confined: false,
            depth: 0,
            is_book: false,
            is_worksheet: false,
            is_guest: false,
        }
    }

    fn of(document: &'a Document) -> Self {
        let is_of_a_worksheet =
            |block: &Block| matches!(block, Block::Workspace(_) | Block::NameLines(_) | Block::Sheet(_) | Block::Key);
        let is_worksheet = document.all_blocks().any(is_of_a_worksheet);
        Self { is_book: document.is_book, is_worksheet, ..Self::new(document.lang, &document.footnotes) }
    }

    fn text(&mut self, text: &Text) -> Result<String> {
        text.0.iter().map(|inline| self.inline(inline)).collect()
    }

    fn confined(&mut self, text: &Text) -> Result<String> {
        let was_confined = std::mem::replace(&mut self.is_confined, true);
        let text = self.text(text);
        self.is_confined = was_confined;
        text
    }

    fn inline(&mut self, inline: &Inline) -> Result<String> {
        Ok(match inline {
            Inline::Plain(plain) => escape(plain)?,
            Inline::Code(code) => {
                let pieces = code.split_inclusive([':', ',']).map(escape).collect::<Result<Vec<_>>>()?;
                format!("\\texttt{{{}}}", pieces.join("\\allowbreak{}"))
            }
            Inline::DisplayMath(formula) if !self.is_confined => format!("\\[{}\\]", formula.tex()),
            Inline::Math(formula) | Inline::DisplayMath(formula) => format!("\\({}\\)", formula.tex()),
            Inline::Styled(Style::Strong, inner) => format!("\\textbf{{{}}}", self.text(inner)?),
            Inline::Styled(Style::Emphasis, inner) => format!("\\emph{{{}}}", self.text(inner)?),
            Inline::Styled(Style::Subscript, inner) => format!("\\textsubscript{{{}}}", self.confined(inner)?),
            Inline::Styled(Style::Superscript, inner) => format!("\\textsuperscript{{{}}}", self.confined(inner)?),
            Inline::Styled(Style::Struck, inner) => self.word_by_word(inner, [r"\nimpressstrike{", "}"])?,
            Inline::Styled(Style::Underlined, inner) => {
                self.word_by_word(inner, [r"\underline{\vphantom{y}", r"}\protect\hspace{0pt plus 1pt}"])?
            }
            Inline::Link(link) if link.kind == LinkKind::Leaf => {
                let (target, page) = (label(&link.url[1..]), self.lang.word("column-page"));
                format!("\\hyperref[{target}]{{{} ({page}~\\pageref*{{{target}}})}}", self.confined(&link.text)?)
            }
            Inline::Link(link) => match link.url.strip_prefix('#') {
                Some(id) => format!("\\hyperref[{}]{{{}}}", label(id), self.confined(&link.text)?),
                None => {
                    let url = safe_url(&link.url).replace('%', "\\%").replace('#', "\\#").replace('&', "\\&");
                    format!("\\href{{{url}}}{{{}}}", self.confined(&link.text)?)
                }
            },
            Inline::Image(image) if !matches!(image.media_type, "image/png" | "image/jpeg") => {
                return Err(Error::new(message!("error-latex-image", path = image.source.display()))
                    .caused_by(image.source.file_name().unwrap_or_default().to_string_lossy())
                    .hint(message!("fix-png-or-no-tex")));
            }
            Inline::Image(image) => match image.width {
                None => format!("\\nimpressimage{{{}}}", image.path),
                Some(Length::Percent(share)) => format!(
                    "\\protect\\includegraphics[width={}\\linewidth]{{{}}}",
                    millimetres(share / 100.0),
                    image.path
                ),
                Some(width) => format!("\\protect\\includegraphics[width={}]{{{}}}", super::length(width), image.path),
            },
            Inline::Reference(target) => format!("{}~\\ref{{{}}}", target.kind.word(self.lang), label(&target.id)),
            Inline::Footnote(number) => self.footnote(*number)?,
            Inline::NoteMark(mark) if mark.starts_with('*') => escape(mark)?,
            Inline::NoteMark(mark) => format!("\\textsuperscript{{{mark}}}"),
            Inline::Break if self.is_confined => " ".into(),
            Inline::Break => "\\leavevmode\\newline\n".into(),
            Inline::Html(_) => String::new(),
        })
    }

    /// Encloses each word by itself, so that the line can still break.
    fn word_by_word(&mut self, text: &Text, [open, close]: [&str; 2]) -> Result<String> {
        let pieces = text.0.iter().flat_map(|inline| match inline {
            Inline::Plain(plain) => plain.split_inclusive(' ').map(Text::from).collect(),
            other => vec![other.clone().into()],
        });
        pieces.map(|piece| Ok(format!("{open}{}{close}", self.confined(&piece)?))).collect()
    }

    fn footnote(&mut self, number: usize) -> Result<String> {
        self.cited = self.cited.max(number);
        let texts = if self.is_confined { String::new() } else { self.footnote_texts()? };
        Ok(format!("\\protect\\footnotemark[{number}]{texts}"))
    }

    /// The texts of the footnotes that are cited but not yet written.
    fn footnote_texts(&mut self) -> Result<String> {
        let mut out = String::new();
        while let Some(note) =
            self.footnotes.get(self.written).filter(|_| !self.is_confined && self.written < self.cited)
        {
            self.written += 1;
            self.is_confined = true;
            let text = self.nested(note);
            self.is_confined = false;
            out += &format!("\\footnotetext[{}]{{{}}}", self.written, text?.trim_end());
        }
        Ok(out)
    }

    fn blocks(&mut self, blocks: &[Block]) -> Result<String> {
        let mut out = String::new();
        for (index, block) in blocks.iter().enumerate() {
            let mut written = self.block(block)? + &self.footnote_texts()?;
            if blocks.get(index + 1).is_some_and(|next| introduces(block, next)) {
                written = format!("\\begingroup\\interlinepenalty=10000\n{written}\\par\\endgroup\\nobreak");
            }
            if !written.is_empty() {
                out += &format!("{}\n\n", fold_lines(written.trim_end()));
            }
        }
        Ok(out)
    }

    fn nested(&mut self, blocks: &[Block]) -> Result<String> {
        self.depth += 1;
        let inner = self.blocks(blocks);
        self.depth -= 1;
        inner
    }

    fn environment(&self, name: &str, body: &str) -> String {
        if self.depth < DEEPEST_LIST {
            format!("\\begin{{{name}}}\n{}\n\\end{{{name}}}", body.trim_end())
        } else {
            body.to_owned()
        }
    }

    fn block(&mut self, block: &Block) -> Result<String> {
        Ok(match block {
            Block::Heading(heading) if self.is_book && heading.level == 3 => {
                format!("{GOOD_BREAK}{}", self.heading(heading)?)
            }
            Block::Heading(heading) => self.heading(heading)?,
            Block::Contents(headings) => self.contents(headings)?,
            Block::Section { heading, blocks, .. } => format!("{}\n\n{}", self.heading(heading)?, self.blocks(blocks)?),
            Block::Paragraph(text) => self.text(text)?,
            Block::List { start, is_tight, items } => {
                let mut body =
                    String::from(if *is_tight && self.depth < DEEPEST_LIST { "\\nimpresstight\n" } else { "" });
                for (index, item) in items.iter().enumerate() {
                    body += &(self.item(&list_marker(*start, index, "\\textbullet")) + &self.nested(item)?);
                }
                self.environment("itemize", &body)
            }
            Block::Cases(cases) => {
                // The answers to one sheet stay on one page.
                let mut body = String::from(if self.is_worksheet { "\\interlinepenalty=10000\n" } else { "" });
                for (name, text) in cases {
                    let name = self.text(name)?;
                    body += &format!("{}{}\n\n", self.item(&name), self.text(text)?);
                }
                let widest = cases
                    .iter()
                    .map(|(name, _)| name)
                    .max_by_key(|name| name.plain().len())
                    .cloned()
                    .unwrap_or_default();
                let widest =
                    if self.depth < DEEPEST_LIST { format!("{{{}}}\n", self.text(&widest)?) } else { String::new() };
                self.environment("nimpresscases", &(widest + &body))
            }
            Block::Quote(inner) => {
                let body = self.nested(inner)?;
                self.environment("nimpressquote", &body)
            }
            Block::Code { code, .. } => {
                let line = |line: &str| {
                    Ok(format!("\\mbox{{}}{}\\par\n", escape(&line.replace('\t', "    "))?.replace(' ', "\\ ")))
                };
                format!(
                    "\\begin{{nimpresscode}}\n{}\\end{{nimpresscode}}",
                    code.lines().map(line).collect::<Result<String>>()?
                )
            }
            Block::Rule => "\\nimpressrule".into(),
            Block::Html { printed, .. } => self.blocks(printed)?,
            Block::Space(length) => format!("\\par\\vspace*{{{}mm}}", millimetres(*length)),
            Block::Parts(marks, items) => {
                let mut body = String::new();
                for (mark, item) in marks.iter().zip(items) {
                    body += &(self.item(&escape(mark)?) + &self.nested(item)?);
                }
                self.environment("itemize", &body)
            }
            Block::Table(table) => self.table(table)?,
            Block::Figure(figure) => self.figure(figure)?,
            Block::PageBreak => "\\clearpage".into(),
            Block::Play(_) | Block::Key => String::new(),
            Block::Workspace(lines) => "\\nimpressline\n".repeat(*lines),
            Block::NameLines(sheet) => {
                let sheet = if sheet.is_empty() {
                    String::new()
                } else {
                    format!("\\textbf{{{}}}\\quad ", self.confined(sheet)?)
                };
                format!(
                    "\\nimpressnamelines{{{sheet}{}}}{{{}}}",
                    self.lang.word("page-name"),
                    self.lang.word("page-date")
                )
            }
            Block::Sheet(head) => {
                let [name, title, subtitle] =
                    [&head.full_name(), &head.title, &head.subtitle].map(|text| self.confined(text));
                let leaf = if head.title.is_empty() {
                    String::new()
                } else {
                    format!("\\nimpressleaf{{{}}}{{{}}}", title?, subtitle?)
                };
                // The foot of an author's own pages is theirs.
                if self.is_guest { leaf } else { format!("{leaf}\\nimpresssheet{{{}}}", name?) }
            }
        })
    }

    fn contents(&mut self, headings: &[Heading]) -> Result<String> {
        let mut out =
            format!("\\section*{{{}}}\n\\begingroup\\setlength{{\\parskip}}{{1pt}}\n", self.lang.word("page-contents"));
        for heading in headings {
            let (target, text) = (label(&heading.id), self.confined(&heading.text)?);
            let (before, leader) = if heading.level == 2 {
                (r"\medskip\noindent\bfseries", r"\hfill")
            } else {
                (r"\noindent\quad", r"\dotfill")
            };
            out += &format!("{{{before}\\hyperref[{target}]{{{text}}} {leader}\\ \\pageref{{{target}}}\\par}}\n");
        }
        Ok(out + "\\endgroup")
    }

    fn item(&self, marker: &str) -> String {
        if self.depth < DEEPEST_LIST { format!("\\item[{{{marker}}}] ") } else { format!("{{{marker}}}~") }
    }

    fn heading(&mut self, heading: &Heading) -> Result<String> {
        let command = ["section", "subsection", "subsubsection"][heading.level.min(4) - 2];
        let text = self.confined(&heading.text)?;
        let short = bookmark(&heading.text);
        let short = if text == short {
            String::new()
        } else {
            let mut listed = heading.text.clone();
            listed.visit(&mut |inline| match inline {
                Inline::Footnote(_) | Inline::Image(_) => *inline = Inline::Plain(String::new()),
                Inline::Link(link) => *inline = Inline::Plain(link.text.plain()),
                _ => {}
            });
            format!("[{{\\texorpdfstring{{{}}}{{{short}}}}}]", self.confined(&listed)?)
        };
        let (section, bold) = (format!("\\{command}{short}{{{text}}}"), format!("\\nimpressheading{{{text}}}"));
        // A task has a number of its own, and a slide shows no section.
        let written = match (self.is_guest, self.is_worksheet) {
            (true, true) => bold,
            (true, false) => format!("\\nimpressbyclass{{{bold}}}{{{section}}}"),
            (false, _) => section,
        };
        Ok(format!("{written}\\label{{{}}}", label(&heading.id)))
    }

    /// The arguments of a caption command, and the label after it.
    fn caption(&mut self, target: Option<&Label>, caption: &Text) -> Result<String> {
        let name = target.map(|target| format!("\\label{{{}}}", label(&target.id))).unwrap_or_default();
        Ok(format!("{{{}}}{name}", self.confined(caption)?))
    }

    fn figure(&mut self, figure: &Figure) -> Result<String> {
        let caption = match &figure.label {
            Some(target) => format!("\\captionof{{figure}}{}\n", self.caption(Some(target), &figure.caption)?),
            None => String::new(),
        };
        let picture = if self.is_guest { tikz::self_contained } else { tikz::picture };
        Ok(unbroken(&format!("{}{caption}", picture(&figure.drawing)?)))
    }
}

/// Whether `block` is a short paragraph that names the table or figure `next`, and so belongs on its page.
fn introduces(block: &Block, next: &Block) -> bool {
    const LONGEST: usize = 600;
    let (text, label) = match (block, next) {
        (Block::Paragraph(text), Block::Table(table)) => (text, &table.label),
        (Block::Paragraph(text), Block::Figure(figure)) => (text, &figure.label),
        _ => return false,
    };
    let names_it =
        |inline: &Inline| matches!((inline, label), (Inline::Reference(target), Some(own)) if target.id == own.id);
    text.0.iter().any(names_it) && text.plain().len() <= LONGEST
}

/// Centred, and on one page. Nothing floats, so that it stands by the text that speaks of it.
fn unbroken(body: &str) -> String {
    format!(
        "\\par\\addvspace{{\\medskipamount}}\\noindent\\begin{{minipage}}{{\\linewidth}}\\centering\n{body}\\end{{minipage}}\\par\\addvspace{{\\bigskipamount}}\n"
    )
}

/// Breaks long lines at spaces, for people who edit the file and for TeX's input buffer.
fn fold_lines(source: &str) -> String {
    const WIDTH: usize = 110;
    let mut out = String::with_capacity(source.len());
    for line in source.split_inclusive('\n') {
        let mut length = 0;
        for word in line.split_inclusive(' ') {
            // A space after a backslash is a command, and a line of spaces would end the paragraph.
            if length + word.len() > WIDTH
                && out.ends_with(' ')
                && !out.ends_with("\\ ")
                && !word.trim().is_empty()
                && !line.contains(" & ")
            {
                out.pop();
                out.push('\n');
                length = 0;
            }
            out.push_str(word);
            length += word.trim_start().len();
        }
    }
    out
}

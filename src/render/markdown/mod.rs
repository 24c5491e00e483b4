//! Markdown as GitHub reads it, or as pandoc does on the way to Word.

mod formula;

use super::{Surroundings, indent, length, list_marker, path_url, safe_url, word};
use crate::content::{
    Align, Block, Document, Drawing, Figure, Heading, Inline, Label, Length, Note, Role, Style, Table, TableCell, Text,
    Tone,
};
use crate::lang::Lang;
use formula::{formula, needs_a_fence};

/// What pandoc must be told to read the [`Flavour::Pandoc`].
#[cfg(feature = "cli")]
pub const PANDOC_READER: &str = "commonmark+pipe_tables+tex_math_dollars+footnotes+strikeout+superscript+subscript+attributes+bracketed_spans+yaml_metadata_block+raw_attribute";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    GitHub,
    /// Without HTML, which a Word file cannot hold.
    Pandoc,
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    lang: Lang,
    flavour: Flavour,
    surroundings: &'a Surroundings,
    /// Within a list, a quote or a folded section, where GitHub takes a fenced formula for code.
    is_nested: bool,
    /// Whether the footnotes are a plain list at the end, since GitHub sets no formula in its own.
    has_endnotes: bool,
}

pub fn table(table: &Table, lang: Lang) -> String {
    let surroundings = &Surroundings::default();
    Writer { lang, flavour: Flavour::GitHub, surroundings, is_nested: false, has_endnotes: false }.table(table) + "\n"
}

pub fn document(document: &Document, flavour: Flavour, surroundings: &Surroundings) -> String {
    let is_formula = |inline: &Inline| matches!(inline, Inline::Math(_) | Inline::DisplayMath(_));
    let has_endnotes = flavour == Flavour::GitHub && document.has_in_footnotes(is_formula);
    let writer = Writer { lang: document.lang, flavour, surroundings, is_nested: false, has_endnotes };
    let date = document.date.map(|date| date.in_words(document.lang)).unwrap_or_default();
    let head = match flavour {
        Flavour::GitHub => {
            let byline = Text::join([document.subtitle.clone(), document.author.as_str().into(), date.into()], " · ");
            let byline = if byline.is_empty() { byline } else { Inline::Styled(Style::Emphasis, byline).into() };
            vec![format!("# {}", writer.line(&document.title)), writer.paragraph(&byline)]
        }
        Flavour::Pandoc => {
            let fields = [
                ("title", &document.title),
                ("subtitle", &document.subtitle),
                ("author", &document.author.as_str().into()),
                ("date", &date.into()),
            ];
            let given = fields.into_iter().filter(|(_, text)| !text.is_empty());
            let lines: String = given
                .map(|(key, text)| format!("{key}: {}\n", serde_json::Value::from(writer.paragraph(text))))
                .collect();
            vec![format!("---\n{lines}lang: {}\n---", document.lang)]
        }
    };
    let footnote = |(number, note): (usize, &Vec<Block>)| match has_endnotes {
        true => indent(&writer.inner(note), &format!("{number}. {}", writer.anchor(&format!("note.{number}"))), "    "),
        false => indent(&writer.inner(note), &format!("[^{number}]: "), "    "),
    };
    let footnotes =
        has_endnotes.then(|| "***".to_owned()).into_iter().chain((1..).zip(&document.footnotes).map(footnote));
    paragraphs(head.into_iter().chain([writer.blocks(&document.blocks)]).chain(footnotes)) + "\n"
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A run of `sign` longer than any in `text`, and at least `least` long.
fn fence(text: &str, sign: char, least: usize) -> String {
    let longest = text.split(|c| c != sign).map(str::len).max().unwrap_or(0);
    sign.to_string().repeat(least.max(longest + 1))
}

/// Keeps a line of text from being read as a heading, a list, a quote or a rule.
fn defuse_start(line: &str) -> String {
    let line = line.trim_start_matches(' ');
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = line.split_at(digits);
    let is_marker = match digits {
        0 => rest.starts_with(['#', '>', '-', '+', '=', ':']),
        _ => rest.starts_with(['.', ')']) && !rest[1..].starts_with(|c: char| c != ' '),
    };
    if is_marker { format!("{number}\\{rest}") } else { line.to_owned() }
}

impl Writer<'_> {
    fn escape(&self, text: &str, out: &mut String) {
        let mut characters = text.chars().peekable();
        while let Some(c) = characters.next() {
            let needs_escape = match c {
                '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '$' | '~' | '{' => true,
                '&' => characters.peek().is_none_or(|next| next.is_alphanumeric() || *next == '#'),
                '^' => self.flavour == Flavour::Pandoc,
                _ => false,
            };
            out.extend(needs_escape.then_some('\\'));
            out.push(if matches!(c, '\n' | '\t') { ' ' } else { c });
        }
    }

    fn text(&self, text: &Text) -> String {
        let mut out = String::new();
        for (index, inline) in text.0.iter().enumerate() {
            if out.ends_with('!') && matches!(inline, Inline::Link(_) | Inline::Reference(_) | Inline::Footnote(_)) {
                out.insert(out.len() - 1, '\\');
            }
            match inline {
                Inline::Plain(plain) => self.escape(plain, &mut out),
                Inline::Code(code) => {
                    let fence = fence(code, '`', 1);
                    let code = code.replace('\n', " ");
                    let space = if code.is_empty() || code.starts_with(['`', ' ']) || code.ends_with(['`', ' ']) {
                        " "
                    } else {
                        ""
                    };
                    out += &format!("{fence}{space}{code}{space}{fence}");
                }
                Inline::DisplayMath(math) if self.is_nested && self.flavour == Flavour::GitHub => {
                    out += &format!(r"$`\displaystyle {}`$", formula(math, self.flavour));
                }
                Inline::Math(math) | Inline::DisplayMath(math) => {
                    let tex = formula(math, self.flavour);
                    out += &match (
                        self.flavour == Flavour::GitHub && needs_a_fence(&tex),
                        matches!(inline, Inline::Math(_)),
                    ) {
                        (true, _) => format!("$`{tex}`$"),
                        (false, true) => format!("${tex}$"),
                        (false, false) => format!("$${tex}$$"),
                    };
                }
                Inline::Styled(style, inner) => out += &self.styled(*style, inner, &out, text.0.get(index + 1)),
                Inline::Link(link) => {
                    let title = if link.title.is_empty() {
                        String::new()
                    } else {
                        format!(" \"{}\"", self.text(&link.title.as_str().into()).replace('"', "\\\""))
                    };
                    out += &format!("[{}]({}{title})", self.text(&link.text), safe_url(&link.url));
                }
                Inline::Image(image) => {
                    let description = self.text(&image.description.as_str().into());
                    let url = path_url(&image.path);
                    out += &match (image.width, self.flavour) {
                        (None, _) => format!("![{description}]({url})"),
                        (Some(width), Flavour::Pandoc) => {
                            // Older versions of pandoc ignore a percentage.
                            let width = match width {
                                Length::Percent(share) => Length::Millimetres(Drawing::MAX_WIDTH * share / 100.0),
                                fixed => fixed,
                            };
                            format!("![{description}]({url}){{width=\"{}\"}}", length(width))
                        }
                        (Some(width), Flavour::GitHub) => {
                            let width = if let Length::Millimetres(size) = width {
                                format!("{:.0}", size * 96.0 / 25.4)
                            } else {
                                length(width)
                            };
                            format!(
                                "<img src=\"{url}\" alt=\"{}\" width=\"{width}\">",
                                super::html::escape(&image.description)
                            )
                        }
                    };
                }
                Inline::Reference(label) => out += &format!("[{}](#{})", label.title(self.lang), path_url(&label.id)),
                Inline::Footnote(number) if self.has_endnotes => {
                    out += &format!("<sup>[{number}](#note.{number})</sup>")
                }
                Inline::Footnote(number) => out += &format!("[^{number}]"),
                Inline::NoteMark(mark) if mark.starts_with('*') => self.escape(mark, &mut out),
                Inline::NoteMark(mark) => out += &self.styled(Style::Superscript, &mark.as_str().into(), "", None),
                Inline::Break => out += "\\\n",
                Inline::Html(html) if self.flavour == Flavour::GitHub => out += &html.replace('\n', " "),
                Inline::Html(_) => {}
            }
        }
        out
    }

    /// Stars work only where they cannot be taken for part of a word; else a tag stands in, or for Word a filler.
    fn styled(&self, style: Style, inner: &Text, before: &str, next: Option<&Inline>) -> String {
        let tag = style.tag();
        let inner = self.text(inner);
        let sign = match style {
            Style::Strong => "**",
            Style::Emphasis => "*",
            Style::Struck => "~~",
            Style::Subscript => "~",
            Style::Superscript => "^",
            Style::Underlined if self.flavour == Flavour::Pandoc => {
                return format!("[{inner}]{{custom-style=\"Underlined\"}}");
            }
            Style::Underlined => "",
        };
        let after = next.and_then(|next| self.text(&next.clone().into()).chars().next());
        let is_clear = |inside: Option<char>, outside: Option<char>| match (inside, outside) {
            (None, _) | (Some('*'), _) | (_, Some('*' | '~')) => false,
            (Some(inside), outside) => {
                !inside.is_whitespace() && (inside.is_alphanumeric() || !outside.is_some_and(char::is_alphanumeric))
            }
        };
        let has_sign = matches!(style, Style::Strong | Style::Emphasis | Style::Struck)
            && is_clear(inner.chars().next(), before.chars().next_back())
            && is_clear(inner.chars().next_back(), after);
        if has_sign {
            format!("{sign}{inner}{sign}")
        } else if self.flavour == Flavour::Pandoc {
            format!("{sign}{0}{inner}{0}{sign}", word::FILLER)
        } else {
            format!("<{tag}>{inner}</{tag}>")
        }
    }

    fn paragraph(&self, text: &Text) -> String {
        self.text(text).trim_end_matches("\\\n").lines().map(defuse_start).collect::<Vec<_>>().join("\n")
    }

    /// A paragraph, in which a display that needs a fence is a block of its own.
    fn with_displays(&self, text: &Text) -> String {
        let fenced = |inline: &Inline| match inline {
            Inline::DisplayMath(math) if self.flavour == Flavour::GitHub => {
                Some(formula(math, self.flavour)).filter(|tex| self.is_nested || needs_a_fence(tex))
            }
            _ => None,
        };
        paragraphs(text.0.chunk_by(|a, b| fenced(a).is_none() && fenced(b).is_none()).map(|run| {
            match fenced(&run[0]) {
                Some(tex) if !self.is_nested => format!("```math\n{tex}\n```"),
                _ => self.paragraph(&Text(run.to_vec())),
            }
        }))
    }

    /// An author's HTML. GitHub reads a formula in it only between empty lines, so the run of text around one gets those.
    fn markup(&self, markup: &Text) -> String {
        let part = |inline: &Inline| match inline {
            Inline::Html(html) => html.clone(),
            Inline::Math(_) | Inline::DisplayMath(_) => {
                format!("\0{}\0", self.text(&inline.clone().into()).replace('<', r"\lt ").replace('>', r"\gt "))
            }
            other => super::html::escape(&Text::from(other.clone()).plain()),
        };
        let html: String = markup.0.iter().map(part).collect();
        let runs = html.split_inclusive(['<', '>']).map(|run| {
            match run.strip_suffix('<').filter(|words| words.contains('\0')) {
                Some(words) => format!("\n\n{}\n\n<", words.trim()),
                None => run.to_owned(),
            }
        });
        runs.collect::<String>().replace('\0', "").trim_end().to_owned()
    }

    /// Text for a heading or a cell, which cannot span lines.
    fn line(&self, text: &Text) -> String {
        let line = self.text(text).replace("\\\n", if self.flavour == Flavour::GitHub { "<br>" } else { " " });
        match line.strip_suffix('#') {
            Some(start) => format!("{start}\\#"),
            None => line,
        }
    }

    fn anchor(&self, id: &str) -> String {
        match self.flavour {
            Flavour::GitHub => format!("<a id=\"{id}\"></a>"),
            Flavour::Pandoc => String::new(),
        }
    }

    fn heading(&self, heading: &Heading) -> String {
        match self.flavour {
            Flavour::GitHub => {
                let anchor = if heading.has_own_id { self.anchor(&heading.id) } else { String::new() };
                format!("{} {anchor}{}", "#".repeat(heading.level.min(6)), self.line(&heading.text))
            }
            // The title is not a heading in Word.
            Flavour::Pandoc => {
                format!("{} {} {{#{}}}", "#".repeat(heading.level - 1), self.line(&heading.text), heading.id)
            }
        }
    }

    fn blocks(&self, blocks: &[Block]) -> String {
        // Two lists in a row would merge, unless their markers differ.
        let mut lists_in_a_row = 0;
        paragraphs(blocks.iter().map(|block| {
            lists_in_a_row = if matches!(block, Block::List { .. }) { lists_in_a_row + 1 } else { 0 };
            self.block(block, lists_in_a_row % 2 == 0)
        }))
    }

    fn inner(&self, blocks: &[Block]) -> String {
        Self { is_nested: true, ..*self }.blocks(blocks)
    }

    fn block(&self, block: &Block, has_other_marker: bool) -> String {
        let is_for_print = self.flavour == Flavour::Pandoc;
        let line = |length: usize| "\\_".repeat(length);
        match block {
            Block::Heading(heading) => self.heading(heading),
            Block::Paragraph(text) => self.with_displays(text),
            Block::Parts(marks, items) => {
                let is_task = |mark: &String| ["☐", "☑", "•"].contains(&mark.as_str()) && !is_for_print;
                let item = |(mark, item): (&String, &Vec<Block>)| match mark.as_str() {
                    "☐" if is_task(mark) => indent(&self.inner(item), "- [ ] ", "  "),
                    "☑" if is_task(mark) => indent(&self.inner(item), "- [x] ", "  "),
                    _ if is_task(mark) => indent(&self.inner(item), "- ", "  "),
                    _ => format!("{} {}", defuse_start(mark), self.inner(item)),
                };
                marks.iter().zip(items).map(item).collect::<Vec<_>>().join(if marks.iter().all(is_task) {
                    "\n"
                } else {
                    "\n\n"
                })
            }
            Block::List { start, is_tight, items } => {
                let items = items.iter().enumerate().map(|(index, item)| {
                    let marker = list_marker(*start, index, "-") + " ";
                    let marker = if has_other_marker { marker.replace('-', "+").replace('.', ")") } else { marker };
                    let body = match item.as_slice() {
                        [text, inner @ Block::List { start: None | Some(1), .. }] if *is_tight => {
                            self.block(text, false) + "\n" + &self.block(inner, false)
                        }
                        _ => self.inner(item),
                    };
                    indent(&body, &marker, &" ".repeat(marker.len()))
                });
                items.collect::<Vec<_>>().join(if *is_tight { "\n" } else { "\n\n" })
            }
            Block::Quote(inner) => indent(&self.inner(inner), "> ", "> "),
            Block::Code { language, code } => {
                let fence = fence(code, '`', 3);
                format!("{fence}{}\n{}\n{fence}", language.replace('`', ""), code.strip_suffix('\n').unwrap_or(code))
            }
            Block::Rule => "***".into(),
            Block::Contents(headings) if is_for_print => word::contents(self.lang.word("page-contents"), headings),
            Block::Contents(headings) => {
                let entry = |heading: &Heading| {
                    format!("{}- [{}](#{})\n", "  ".repeat(heading.level - 2), self.line(&heading.text), heading.id)
                };
                headings.iter().map(entry).collect::<String>().trim_end().to_owned()
            }
            Block::Html { printed, .. } if is_for_print => self.blocks(printed),
            Block::Html { markup, .. } => self.markup(markup),
            Block::Space(length) if is_for_print => word::space(*length),
            Block::PageBreak if is_for_print => word::PAGE_BREAK.into(),
            Block::Cases(cases) => {
                paragraphs(cases.iter().map(|(name, text)| self.paragraph(&(name.clone() + ": " + text))))
            }
            Block::Section { role: Role::Hint, heading, blocks } if !is_for_print => {
                let summary = super::html::escape(&heading.text.plain());
                paragraphs([
                    format!("<details id=\"{}\">\n<summary>{summary}</summary>", heading.id),
                    self.inner(blocks),
                    "</details>".into(),
                ])
            }
            Block::Section { heading, blocks, .. } => paragraphs([self.heading(heading), self.blocks(blocks)]),
            Block::Table(table) => self.table(table),
            Block::Figure(figure) => self.figure(figure),
            Block::Workspace(lines) if is_for_print => word::lines(*lines),
            Block::NameLines(sheet) => {
                let (name, date) = (self.lang.word("page-name"), self.lang.word("page-date"));
                let sheet = self
                    .line(&Text::join([sheet.clone().strong_if(true), format!("{name}: ").into()], " \u{a0} \u{a0} "));
                format!("{sheet}{} {date}: {}", line(30), line(14))
            }
            Block::Sheet(head) if head.title.is_empty() => String::new(),
            Block::Sheet(head) if is_for_print => word::sheet(&head.title.plain(), &head.subtitle.plain()),
            Block::Sheet(head) => paragraphs([
                "***".into(),
                self.paragraph(&head.title.clone().strong_if(true)),
                self.paragraph(&head.subtitle),
            ]),
            Block::Key | Block::Play(_) | Block::Workspace(_) | Block::PageBreak | Block::Space(_) => String::new(),
        }
    }

    fn caption(&self, label: Option<&Label>, caption: &Text) -> String {
        let Some(label) = label else { return self.paragraph(caption) };
        let title = format!("**{}:**", label.title(self.lang));
        match self.flavour {
            Flavour::GitHub => format!("{}{title} {}", self.anchor(&label.id), self.line(caption)),
            Flavour::Pandoc => format!("{{#{}}}\n{title} {}", label.id, self.line(caption)),
        }
    }

    fn figure(&self, figure: &Figure) -> String {
        let description = self.text(&figure.drawing.description.as_str().into());
        let image = match self.flavour {
            Flavour::GitHub => {
                format!("![{description}]({})", path_url(&self.surroundings.figure_path(&figure.id, "svg")))
            }
            Flavour::Pandoc => {
                format!(
                    "![{description}]({}){{width=\"{}\"}}",
                    path_url(&word::figure_path(&figure.id)),
                    length(Length::Millimetres(figure.drawing.width))
                )
            }
        };
        paragraphs([image, self.caption(figure.label.as_ref(), &figure.caption)])
    }

    fn table(&self, table: &Table) -> String {
        let arrangement = &table.layout.arrangement;
        let grid = if self.flavour == Flavour::GitHub { arrangement.fit(74) } else { arrangement.fit_page(68) };
        let row = |texts: Vec<Text>| {
            format!(
                "| {} |",
                texts.iter().map(|text| self.line(text).replace('|', "\\|")).collect::<Vec<_>>().join(" | ")
            )
        };
        let texts = |cells: &[&TableCell], is_header: bool| -> Vec<Text> {
            let text = |cell: &&TableCell| match cell.tone {
                Tone::Blank if self.flavour == Flavour::Pandoc => {
                    "\u{a0}".repeat(if grid.is_banded() { 2 } else { 12 }).into()
                }
                Tone::Blank => "…".into(),
                tone => cell.text().into_owned().strong_if(is_header || (tone == Tone::Lost && grid.is_banded())),
            };
            cells.iter().map(text).collect()
        };
        let aligns = grid.aligns.iter().map(|align| match align {
            Align::Left => ":--",
            Align::Center => ":-:",
            Align::Right => "--:",
        });
        let rule = format!("| {} |", aligns.collect::<Vec<_>>().join(" | "));
        let mut lines = if grid.is_banded() { Vec::new() } else { vec![row(grid.flat_header()), rule.clone()] };
        for section in &grid.sections {
            for (index, cells) in section.iter().enumerate() {
                lines.push(row(texts(
                    cells,
                    grid.is_banded() && index == 0 && (!lines.is_empty() || self.flavour == Flavour::Pandoc),
                )));
                lines.extend((lines.len() == 1).then(|| rule.clone()));
            }
        }
        let notes = table.layout.notes.iter().map(Note::marked_text);
        let notes = notes.reduce(|all, note| all + Inline::Break + note).unwrap_or_default();
        paragraphs([self.caption(table.label.as_ref(), &table.caption), lines.join("\n"), self.paragraph(&notes)])
    }
}

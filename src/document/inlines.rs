//! Reads the running text of expanded Markdown.

use std::ops::Range;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};

use super::markdown::{Reader, ends_text, refuse_images, without_comments};
use super::tokens::{Insert, Segment, misplaced_block};
use crate::content::{Inline, Label, Length, Link, LinkKind, Numbered, Style, Text};
use crate::error::{Error, Result};
use crate::input;
use crate::lang::message;

pub(super) enum Piece<'a> {
    Inline(Inline),
    /// With its place in the source.
    Blocks(&'a Insert, Range<usize>),
}

/// The style for which `tag` opens an HTML element, and the tag that closes it.
fn html_style(tag: &str) -> Option<(Style, String)> {
    let name = tag.strip_prefix('<')?.strip_suffix('>')?.to_ascii_lowercase();
    let style = match name.as_str() {
        "b" => Style::Strong,
        "i" => Style::Emphasis,
        "s" => Style::Struck,
        "u" => Style::Underlined,
        name => Style::ALL.into_iter().find(|style| style.tag() == name)?,
    };
    Some((style, format!("</{name}>")))
}

/// Gives the image with which `pieces` end a width, which may depend on its bytes.
fn resize(pieces: &mut [Piece<'_>], width: impl Fn(&[u8]) -> Option<Length>) {
    if let Some(Piece::Inline(Inline::Image(image))) = pieces.last_mut() {
        Arc::make_mut(image).width = width(&image.bytes);
    }
}

impl<'a> Reader<'a> {
    /// The pieces up to the end of their container, or up to and with the HTML tag `closing`.
    pub(super) fn pieces(&mut self, closing: Option<&str>) -> Result<Vec<Piece<'a>>> {
        let mut pieces = Vec::new();
        while let Some((event, span)) = self.events.next_if(|(event, _)| !ends_text(event)) {
            match event {
                Event::InlineHtml(tag) if closing.is_some_and(|closing| tag.eq_ignore_ascii_case(closing)) => break,
                Event::Text(text) => self.words(&text, &span, &mut pieces)?,
                event => pieces.extend(self.inline(event, &span)?.map(Piece::Inline)),
            }
        }
        Ok(pieces)
    }

    /// Text in which no table can stand. Without `closing`, the end of its container is read too.
    pub(super) fn text_to_end(&mut self, closing: Option<&str>) -> Result<Text> {
        let mut text = Text::default();
        for piece in self.pieces(closing)? {
            match piece {
                Piece::Inline(inline) => text.push(inline),
                Piece::Blocks(_, place) => return Err(self.source.text.blame(misplaced_block(), place)),
            }
        }
        if closing.is_none() {
            self.events.next();
        }
        Ok(text)
    }

    fn cite(&mut self, name: String, place: Range<usize>) -> usize {
        self.draft.citations.push((name, place));
        self.draft.citations.len() - 1
    }

    fn words(&mut self, text: &str, span: &Range<usize>, pieces: &mut Vec<Piece<'a>>) -> Result<()> {
        let (before, typed) = self.markdown.text.split_at(span.start);
        if let Some((_, error)) = input::first_control(text) {
            return Err(self.blame(error, span));
        }
        if typed.starts_with("[^")
            && !before.ends_with('\\')
            && typed.split_whitespace().next().is_some_and(|word| word.contains(']'))
        {
            return Err(self.blame(
                Error::new(message!("error-footnote-without-text")).hint(message!("fix-add-footnote-text")),
                span,
            ));
        }
        self.refuse_stray_class(text, span)?;
        if span.len() == 1 && typed.starts_with(['"', '\'']) {
            pieces.push(Piece::Inline(Inline::Plain(self.quote(text, before, &typed[1..]))));
            return Ok(());
        }
        for segment in self.tokens.segments(text) {
            match segment {
                Segment::Literal(literal) => pieces.push(Piece::Inline(Inline::Plain(literal.into()))),
                Segment::Insert(Insert::Value(value), _) => pieces.push(Piece::Inline(Inline::Plain(value.clone()))),
                Segment::Insert(Insert::Text(text), _) => pieces.extend(text.0.iter().cloned().map(Piece::Inline)),
                Segment::Insert(Insert::Mark(mark), _) if pieces.is_empty() && before.ends_with("1) ") => {
                    self.mark = Some(mark.clone())
                }
                // Markdown has not begun a list here, so the number that should have made it do so goes again.
                Segment::Insert(Insert::Mark(mark), _) => {
                    if let Some(Piece::Inline(Inline::Plain(plain))) = pieces.last_mut() {
                        plain.truncate(plain.trim_end_matches("1) ").len());
                    }
                    pieces.extend([Inline::Break, Inline::Plain(mark.clone())].map(Piece::Inline));
                }
                Segment::Insert(Insert::Width(width), _) => resize(pieces, |_| Some(*width)),
                Segment::Insert(Insert::Height(height), _) => resize(pieces, |bytes| {
                    let size = imagesize::blob_size(bytes).ok()?;
                    Some(Length::Millimetres(height * size.width as f32 / size.height.max(1) as f32))
                }),
                Segment::Insert(Insert::Reference(id), place) => {
                    let label = Label { id: id.clone(), kind: Numbered::Table, number: self.cite(id.clone(), place) };
                    pieces.push(Piece::Inline(Inline::Reference(label.into())));
                }
                Segment::Insert(insert @ Insert::Blocks { .. }, place) => pieces.push(Piece::Blocks(insert, place)),
            }
        }
        Ok(())
    }

    /// The parser turns a straight quote into an English one. This gives that of the document's language.
    fn quote(&mut self, english: &str, before: &str, following: &str) -> String {
        let is_double = ["“", "”"].contains(&english);
        let follows_a_word = before.ends_with(|c: char| c.is_alphanumeric());
        // After a number, and with no quotation to close, it is the sign for inches.
        if is_double && !self.has_open_double_quote && before.ends_with(|c: char| c.is_ascii_digit()) {
            return "\"".into();
        }
        let english = if is_double && follows_a_word { "”" } else { english };
        self.has_open_double_quote = if is_double { english == "“" } else { self.has_open_double_quote };
        let place = match english {
            "“" => 0,
            "”" => 1,
            "‘" => 2,
            "’" if self.has_open_single_quote && !following.starts_with(char::is_alphabetic) => 3,
            other => return other.into(),
        };
        if place >= 2 {
            self.has_open_single_quote = place == 2;
        }
        self.lang.word("format-quotes").chars().nth(place).into_iter().collect()
    }

    fn inline(&mut self, event: Event<'a>, span: &Range<usize>) -> Result<Option<Inline>> {
        let source = self.source;
        let place = self.place(span);
        let blame = |error: Error| source.text.blame(error, place.clone());
        let mut styled = |style: Style, closing: Option<&str>| {
            Ok(Inline::Styled(style, self.inside(span, |reader| reader.text_to_end(closing))?))
        };
        let inline: Result<Inline> = match event {
            Event::Start(Tag::Emphasis) => styled(Style::Emphasis, None),
            Event::Start(Tag::Strong) => styled(Style::Strong, None),
            Event::Start(Tag::Strikethrough) => styled(Style::Struck, None),
            Event::InlineHtml(tag) => match html_style(&tag) {
                Some((style, closing)) => styled(style, Some(&closing)),
                None if tag.to_ascii_lowercase().replace([' ', '/'], "") == "<br>" => Ok(Inline::Break),
                None if without_comments(&tag).is_ok_and(|rest| rest.is_empty()) => return Ok(None),
                None => {
                    self.warn_of_html(span);
                    self.tokens
                        .segments(&tag)
                        .map(|segment| segment.html())
                        .collect::<Result<_>>()
                        .and_then(refuse_images)
                        .map(Inline::Html)
                        .map_err(blame)
                }
            },
            Event::Start(Tag::Link { link_type, dest_url, title, .. }) => {
                let text = self.inside(span, |reader| reader.text_to_end(None))?;
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                self.link(&format!("{scheme}{dest_url}"), &title, text, &place).map_err(blame)
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let description = self.inside(span, |reader| reader.text_to_end(None))?.plain();
                let image =
                    self.tokens.plain(&dest_url).and_then(|address| self.images.load(source, &address, description));
                image.map(|image| Inline::Image(Arc::new(image))).map_err(blame)
            }
            Event::Code(code) => self.tokens.plain(&code).map(Inline::Code).map_err(blame),
            Event::TaskListMarker(is_done) => {
                self.mark = Some(if is_done { "☑" } else { "☐" }.into());
                return Ok(None);
            }
            Event::FootnoteReference(label) => {
                let label = self.tokens.plain(&label).map_err(blame)?.to_lowercase();
                Ok(Inline::Footnote(self.cite(format!("^{label}"), place)))
            }
            Event::HardBreak => Ok(Inline::Break),
            _ => Ok(Inline::Plain(" ".into())),
        };
        inline.map(Some)
    }

    fn link(&mut self, url: &str, title: &str, mut text: Text, place: &Range<usize>) -> Result<Inline> {
        let mut url = self.tokens.plain(url)?.trim().to_owned();
        let squeezed = url.to_ascii_lowercase().replace(char::is_whitespace, "");
        if ["javascript:", "vbscript:", "data:"].iter().any(|scheme| squeezed.starts_with(scheme)) {
            return Err(Error::new(message!("error-script-link")).hint(message!("fix-link-to-page")));
        }
        let mut holds_a_link = false;
        text.visit(&mut |inline| holds_a_link |= matches!(inline, Inline::Reference(_) | Inline::Footnote(_)));
        if holds_a_link {
            return Err(Error::new(message!("error-link-in-link")).hint(message!("fix-move-out-of-link")));
        }
        if let Some(id) = url.strip_prefix('#') {
            url = format!("#{}", percent_decode_str(id).decode_utf8_lossy());
            self.cite(url.clone(), place.clone());
        }
        Ok(Inline::Link(Link { url, title: self.tokens.plain(title)?, text, kind: LinkKind::Typed }.into()))
    }
}

//! Running text in HTML.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Writer;
use crate::content::{Inline, LinkKind, Style, Text};
use crate::error::Result;
use crate::render::{length, path_url, safe_url};

/// Browsers cannot break a formula, so one of more characters than this may scroll on a phone.
const LONG_FORMULA: usize = 36;

/// Text that is safe between tags and in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = Vec::with_capacity(text.len());
    // Writing to a vector cannot fail, and escaping keeps text valid.
    let _infallible = tera::escape_html(text, &mut escaped);
    String::from_utf8(escaped).unwrap_or_default()
}

impl Writer<'_> {
    pub(super) fn text(&mut self, text: &Text) -> Result<String> {
        let mut out = String::new();
        let mut already_written = 0;
        for (index, inline) in text.0.iter().enumerate() {
            out += &match (inline, text.0.get(index + 1)) {
                (Inline::Plain(plain), _) => escape(&plain[std::mem::take(&mut already_written)..]),
                (Inline::Math(formula), _) if formula.plain().chars().count() > LONG_FORMULA => {
                    format!("<span class=\"long\" tabindex=\"0\">{}</span>", formula.mathml(false)?)
                }
                // A line may break after a formula, which would strand the punctuation.
                (Inline::Math(formula), Some(Inline::Plain(next)))
                    if next.starts_with(['.', ',', ';', ':', ')', '?', '!']) =>
                {
                    already_written = 1;
                    format!("<span class=\"glued\">{}{}</span>", formula.mathml(false)?, &next[..1])
                }
                _ => self.inline(inline)?,
            };
        }
        Ok(out)
    }

    fn inline(&mut self, inline: &Inline) -> Result<String> {
        Ok(match inline {
            Inline::Plain(plain) => escape(plain),
            Inline::Code(code) => format!("<code>{}</code>", escape(code)),
            Inline::Math(formula) => formula.mathml(false)?,
            Inline::DisplayMath(formula) => {
                format!("<span class=\"display\" tabindex=\"0\">{}</span>", formula.mathml(true)?)
            }
            Inline::Styled(style, inner) => {
                let tag = style.tag();
                format!("<{tag}>{}</{tag}>", self.text(inner)?)
            }
            Inline::Link(link) => {
                let title =
                    if link.title.is_empty() { String::new() } else { format!(" title=\"{}\"", escape(&link.title)) };
                let class = if link.kind == LinkKind::Leaf { " class=\"leaf\"" } else { "" };
                format!("<a href=\"{}\"{title}{class}>{}</a>", escape(&safe_url(&link.url)), self.text(&link.text)?)
            }
            Inline::Image(image) => {
                let width = image.width.map(|width| format!(" style=\"width:{}\"", length(width))).unwrap_or_default();
                format!(
                    "<img{width} alt=\"{}\" src=\"data:{};base64,{}\">",
                    escape(&image.description),
                    image.media_type,
                    STANDARD.encode(&image.bytes)
                )
            }
            Inline::Reference(label) => format!("<a href=\"#{}\">{}</a>", path_url(&label.id), label.title(self.lang)),
            Inline::Footnote(number) => {
                // The dot keeps these ids apart from an author's.
                let is_first =
                    self.is_cited.get_mut(number - 1).is_some_and(|is_cited| !std::mem::replace(is_cited, true));
                let id = if is_first { format!(" id=\"cite.{number}\"") } else { String::new() };
                format!("<sup><a{id} href=\"#note.{number}\">{number}</a></sup>")
            }
            Inline::NoteMark(mark) if mark.starts_with('*') => mark.clone(),
            Inline::NoteMark(mark) => format!("<{0}>{mark}</{0}>", Style::Superscript.tag()),
            Inline::Break => "<br>".into(),
            Inline::Html(html) => html.clone(),
        })
    }
}

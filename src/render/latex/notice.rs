//! The notice in LaTeX.

use serde_json::json;

use super::{Writer, admit, bookmark, escape, preamble};
use crate::content::column::Notice;
use crate::content::{Block, Inline};
use crate::error::Result;
use crate::render::qr::Code;
use crate::render::theme;
use crate::template::Syntax;

const LAYOUT: &str = include_str!("../../../templates/layouts/notice.tex");

/// The layout gives the unit its length.
fn picture(Code { side, runs }: Code) -> String {
    let runs: String =
        runs.iter().map(|[left, top, length]| format!("({left},{top})rectangle+({length},1)\n")).collect();
    format!(
        "\\begin{{tikzpicture}}[x=1mm,y=-1mm]\n\\useasboundingbox (0,0) rectangle ({side},{side});\n\\fill {runs};\n\\end{{tikzpicture}}"
    )
}

pub fn notice(notice: &Notice) -> Result<String> {
    let document = &notice.document;
    admit(document)?;
    let lang = document.lang;
    // No table may break across pages, as none does within a list.
    let mut writer = Writer { depth: 1, ..Writer::new(lang, &document.footnotes) };
    let body = writer.blocks(&document.blocks)?;
    let [title, subtitle, outlook] =
        [&document.title, &document.subtitle, &notice.outlook].map(|text| writer.confined(text));
    let (title, subtitle, footer) = (title?, subtitle?, writer.blocks(&notice.footer)?);
    let is_wide = |block: &Block| match block {
        Block::Paragraph(text) => text.0.iter().any(|inline| matches!(inline, Inline::DisplayMath(_))),
        other => matches!(other, Block::Table(_) | Block::Html { .. }),
    };

    let variables = json!({
        "lang": lang.name(),
        "babel": lang.word("format-babel"),
        "preamble": preamble(true, &[&body, &title, &subtitle, &footer]),
        "column": escape(&notice.column)?,
        "author": escape(&notice.author)?,
    "colour": notice.look.colour.as_deref().unwrap_or_default(),
    "logo": notice.look.logo.as_ref().map_or("", |logo| &logo.path),
    "title": title,
        "plain_title": bookmark(&document.title),
        "subtitle": subtitle,
        "body": body,
        "is_wide": document.all_blocks().any(is_wide),
        "closing": escape(lang.word("column-closing-date"))?,
        "closing_date": escape(&notice.closing_date.map(|date| date.in_words(lang)).unwrap_or_default())?,
        "outlook": outlook?,
        "footer": footer,
        "address": escape(&notice.readable_address())?,
        "code": notice.address.as_deref().map(Code::of).transpose()?.map(picture).unwrap_or_default(),
    });
    theme::fill(None, LAYOUT, Syntax::ANGLES, variables)
}

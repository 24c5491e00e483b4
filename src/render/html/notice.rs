//! The notice as a page for a browser to print.

use serde_json::json;

use super::{STYLE, Writer, escape};
use crate::content::column::Notice;
use crate::error::Result;
use crate::render::qr::Code;
use crate::render::{Surroundings, theme};
use crate::template::Syntax;

const LAYOUT: &str = include_str!("../../../templates/layouts/notice.html");
const SCRIPT: &str = include_str!("../../../templates/layouts/notice.js");

fn picture(Code { side, runs }: Code) -> String {
    let path: String = runs.iter().map(|[left, top, length]| format!("M{left} {top}h{length}v1h-{length}z")).collect();
    format!("<svg class=\"code\" viewBox=\"0 0 {side} {side}\"><path d=\"{path}\"/></svg>")
}

pub fn notice(notice: &Notice) -> Result<String> {
    let document = &notice.document;
    let lang = document.lang;
    let surroundings = Surroundings::default();
    let mut writer = Writer::of(document, &surroundings);

    let variables = json!({
        "lang": lang.name(),
        "column": escape(&notice.column),
        "author": escape(&notice.author),
    "colour": notice.look.colour.as_deref().unwrap_or_default(),
    "logo": writer.logo(&notice.look)?,
    "title": writer.text(&document.title)?,
        "plain_title": escape(&document.title.plain()),
        "subtitle": writer.text(&document.subtitle)?,
        "body": writer.blocks(&document.blocks)? + &writer.footnotes(&document.footnotes)?,
        "closing": lang.word("column-closing-date"),
        "closing_date": notice.closing_date.map(|date| date.in_words(lang)).unwrap_or_default(),
        "outlook": writer.text(&notice.outlook)?,
        "footer": writer.blocks(&notice.footer)?,
        "address": escape(&notice.readable_address()),
        "code": notice.address.as_deref().map(Code::of).transpose()?.map(picture).unwrap_or_default(),
        "css": STYLE,
        "script": SCRIPT,
    });
    theme::fill(None, LAYOUT, Syntax::BRACES, variables)
}

//! Makes pandoc's Word file fit to print: A4, borders and plain styles.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::docx_math;

use crate::error::{Error, Result};
use crate::lang::{foreign, message};

use crate::render::word::{PAGE, TEXT_WIDTH};

/// The part that numbers the pages, and the three entries by which Word finds it.
const FOOTER: &str = r#"<?xml version="1.0" encoding="UTF-8"?><w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:p><w:pPr><w:jc w:val="center"/></w:pPr><w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>"#;
const FOOTER_REFERENCE: &str = r#"<w:footerReference w:type="default" r:id="rIdFooter"/>"#;
const FOOTER_RELATION: &str = r#"<Relationship Id="rIdFooter" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/footer" Target="footer1.xml"/>"#;
const FOOTER_TYPE: &str = r#"<Override PartName="/word/footer1.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml"/>"#;

/// `xml` with what `change` makes of each element `name`, from its opening to its closing tag.
fn each_element(xml: &str, name: &str, change: impl Fn(&str) -> String) -> String {
    let (open, close) = (format!("<{name}>"), format!("</{name}>"));
    let mut parts = xml.split(&open);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| match part.split_once(&close) {
        Some((inside, rest)) => format!("{done}{open}{}{close}{rest}", change(inside)),
        None => format!("{done}{open}{part}"),
    })
}

/// The least and the wanted width of a cell, in twentieths of a point.
fn cell_widths(cell: &str) -> [usize; 2] {
    const MARGINS: usize = 300;
    const CHARACTER: usize = 135;
    const UNITS_OF_AN_IMAGE: usize = 635;
    let text: String =
        cell.split('<').filter_map(|tag| tag.split_once('>')).map(|(_, text)| text.trim_matches('\n')).collect();
    let word = text.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    let images =
        cell.split("<wp:extent cx=\"").skip(1).filter_map(|rest| rest.split('"').next()?.parse::<usize>().ok());
    let image = images.max().unwrap_or(0) / UNITS_OF_AN_IMAGE;
    [word.min(20), text.trim().chars().count().min(40)].map(|characters| MARGINS + image.max(CHARACTER * characters))
}

/// A table with borders. Each column gets what it needs, and they share the rest of the page by what they hold.
fn table(xml: &str) -> String {
    let rows = xml.find("<w:tr>").map_or("", |start| &xml[start..]);
    let mut columns: Vec<[usize; 2]> = Vec::new();
    for (column, cell) in rows.split("<w:tr>").flat_map(|row| row.split("<w:tc>").skip(1).enumerate()) {
        columns.resize(columns.len().max(column + 1), [0, 0]);
        let [least, wanted] = cell_widths(cell);
        columns[column] = [columns[column][0].max(least), columns[column][1].max(wanted)];
    }
    let [needed, total] = [0, 1].map(|which| columns.iter().map(|widths| widths[which]).sum::<usize>().max(1));
    let widths = columns.iter().map(|&[least, wanted]| match TEXT_WIDTH.checked_sub(needed) {
        _ if total <= TEXT_WIDTH => wanted,
        Some(spare) => least + (wanted - least) * spare / (total - needed),
        None => least * TEXT_WIDTH / needed,
    });
    let borders = ["top", "left", "bottom", "right", "insideH", "insideV"]
        .map(|side| format!(r#"<w:{side} w:val="single" w:sz="4" w:space="0" w:color="666666"/>"#))
        .concat();
    format!(
        r#"<w:tblPr><w:tblStyle w:val="Table"/><w:tblW w:type="dxa" w:w="{}"/><w:jc w:val="center"/><w:tblBorders>{borders}</w:tblBorders><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>{}</w:tblGrid>{rows}"#,
        total.min(TEXT_WIDTH),
        widths.map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect::<String>(),
    )
}

/// pandoc's bookmarks span whole sections, and LibreOffice loses those that end behind a table.
fn with_short_bookmarks(xml: &str) -> String {
    let tags = xml.split_inclusive('>').filter(|tag| !tag.trim_start().starts_with("<w:bookmarkEnd "));
    let closed = |tag: &str| match tag.split_once("<w:bookmarkStart w:id=\"").and_then(|(_, rest)| rest.split_once('"'))
    {
        Some((id, _)) => format!(r#"{tag}<w:bookmarkEnd w:id="{id}"/>"#),
        None => tag.to_owned(),
    };
    tags.map(closed).collect()
}

fn body(xml: &str, has_page_numbers: bool) -> String {
    let xml = each_element(&docx_math::finished(&with_short_bookmarks(xml)), "w:tbl", table);
    let (before, after) = xml.split_at(xml.rfind("</w:body>").unwrap_or(xml.len()));
    let last_block = ["</w:p>", "</w:tbl>"].iter().filter_map(|end| before.rfind(end)).max().unwrap_or(0);
    let content =
        before.rfind("<w:sectPr").filter(|&start| start > last_block).map_or(before, |start| &before[..start]);
    let footer = if has_page_numbers { FOOTER_REFERENCE } else { "" };
    format!("{content}<w:sectPr>{footer}{PAGE}</w:sectPr>{after}")
}

/// pandoc's usual styles are those of a blue report with wide gaps, and it has none to underline with.
fn styles(xml: &str) -> String {
    let mut parts = xml.split("<w:color ");
    let first = parts.next().unwrap_or_default().to_owned();
    let black = parts.fold(first, |done, part| done + part.split_once("/>").map_or(part, |(_, rest)| rest));
    [
        (r#"w:after="180""#, r#"w:after="80""#),
        (r#"w:before="180""#, r#"w:before="80""#),
        (r#"w:before="480""#, r#"w:before="200""#),
        (r#"<w:sz w:val="24" />"#, r#"<w:sz w:val="22" />"#),
        (
            r#""Underlined" /><w:basedOn w:val="BodyTextChar" />"#,
            r#""Underlined" /><w:rPr><w:u w:val="single" /></w:rPr>"#,
        ),
    ]
    .iter()
    .fold(black, |xml, (old, new)| xml.replace(old, new))
}

/// The file that pandoc has made, fit to print.
pub fn dressed(docx: &[u8], has_page_numbers: bool) -> Result<Vec<u8>> {
    let rewritten = || -> zip::result::ZipResult<Vec<u8>> {
        let (mut archive, mut writer) = (ZipArchive::new(Cursor::new(docx))?, ZipWriter::new(Cursor::new(Vec::new())));
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let mut content = Vec::new();
            entry.read_to_end(&mut content)?;
            let name = entry.name()?.into_owned();
            writer.start_file(&name, SimpleFileOptions::default())?;
            let xml = || String::from_utf8_lossy(&content);
            let changed = match name.as_str() {
                "word/document.xml" => Some(body(&xml(), has_page_numbers)),
                "word/footnotes.xml" => Some(docx_math::finished(&xml())),
                "word/styles.xml" => Some(styles(&xml())),
                "word/_rels/document.xml.rels" if has_page_numbers => {
                    Some(xml().replace("</Relationships>", &format!("{FOOTER_RELATION}</Relationships>")))
                }
                "[Content_Types].xml" if has_page_numbers => {
                    Some(xml().replace("</Types>", &format!("{FOOTER_TYPE}</Types>")))
                }
                _ => None,
            };
            writer.write_all(changed.as_ref().map_or(&content, |xml| xml.as_bytes()))?;
        }
        if has_page_numbers {
            writer.start_file("word/footer1.xml", SimpleFileOptions::default())?;
            writer.write_all(FOOTER.as_bytes())?;
        }
        Ok(writer.finish()?.into_inner())
    };
    rewritten().map_err(|fault| {
        Error::new(message!("error-unreadable-word-file", reason = foreign::of_system(&fault)))
            .hint(message!("fix-try-program-alone"))
    })
}

//! Finishes the formulas of pandoc's Word file: underlines, colours and strokes.

use crate::render::word::{FILLER, MARK};

const BOX: [&str; 2] = ["<m:borderBox>", "</m:borderBox>"];
const LOW_LIMIT: [&str; 2] = ["<m:limLow>", "</m:limLow>"];
/// Older versions of pandoc write it out of its order, after which LibreOffice misses the closing bracket.
const NO_SEPARATOR: &str = r#"<m:sepChr m:val="" />"#;
/// The colours of xcolor.
const COLOURS: &str = "red=FF0000 green=00FF00 blue=0000FF cyan=00FFFF magenta=FF00FF yellow=FFFF00 black=000000 gray=808080 white=FFFFFF \
    darkgray=404040 lightgray=BFBFBF brown=BF8040 lime=BFFF00 olive=808000 orange=FF8000 pink=FFBFBF purple=BF0040 teal=008080 violet=800080";

pub fn finished(xml: &str) -> String {
    let xml = inside_out(xml, LOW_LIMIT, &underline);
    inside_out(&xml, BOX, &marked_box).replace(FILLER, "").replace(NO_SEPARATOR, "")
}

/// `xml` with each element replaced of whose content `change` makes something, the inner ones first.
fn inside_out(xml: &str, [open, close]: [&str; 2], change: &dyn Fn(&str) -> Option<String>) -> String {
    let mut done = String::new();
    let mut starts = Vec::new();
    for piece in xml.split_inclusive('>') {
        done += piece;
        if piece.ends_with(open) {
            starts.push(done.len());
        } else if let Some(start) = piece.ends_with(close).then(|| starts.pop()).flatten()
            && let Some(changed) = change(&done[start..done.len() - close.len()])
        {
            done.replace_range(start - open.len().., &changed);
        }
    }
    done
}

/// The characters between the tags.
fn characters(xml: &str) -> String {
    xml.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect()
}

/// Older versions of pandoc put a single `_` below what is to be underlined.
fn underline(content: &str) -> Option<String> {
    let (base, limit) = content.rsplit_once("<m:lim>")?;
    (characters(limit) == "_").then(|| format!(r#"<m:bar><m:barPr><m:pos m:val="bot"/></m:barPr>{base}</m:bar>"#))
}

/// A box that stands in for a colour or a stroke, whose name is its first run.
fn marked_box(content: &str) -> Option<String> {
    let (first_run, rest) = content.strip_prefix("<m:e><m:r>")?.split_once("</m:r>")?;
    let name = first_run.split(MARK).nth(1)?;
    let rest = rest.strip_suffix("</m:e>")?;
    if let Some(colour) = COLOURS.split(' ').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('=')) {
        let coloured = |run: &str| match run.contains("<w:color") {
            true => run.to_owned(),
            false => ["<m:t>", "<m:t "].iter().fold(run.to_owned(), |run, text| {
                run.replace(text, &format!(r#"<w:rPr><w:color w:val="{colour}"/></w:rPr>{text}"#))
            }),
        };
        return Some(rest.split_inclusive("</m:r>").map(coloured).collect());
    }
    let strokes: &[&str] = match name {
        "cancel" => &["strikeBLTR"],
        "bcancel" => &["strikeTLBR"],
        _ => &["strikeBLTR", "strikeTLBR"],
    };
    let switches = ["hideTop", "hideBot", "hideLeft", "hideRight"].iter().chain(strokes);
    let switches: String = switches.map(|switch| format!(r#"<m:{switch} m:val="1"/>"#)).collect();
    Some(format!("{}<m:borderBoxPr>{switches}</m:borderBoxPr><m:e>{rest}</m:e>{}", BOX[0], BOX[1]))
}

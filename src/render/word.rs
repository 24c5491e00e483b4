//! What a Word file needs beyond pandoc's Markdown: page breaks, sheets, room to write, and parts of formulas.

use crate::content::{Heading, Length};

/// A4 with margins of 2 cm, in twentieths of a point. A section begins on the front of a leaf.
pub const PAGE: &str = r#"<w:type w:val="oddPage"/><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/>"#;
const TWIPS_IN_A_MILLIMETRE: f32 = 56.7;
pub const TEXT_WIDTH: usize = 9_638;

pub const PAGE_BREAK: &str = "```{=openxml}\n<w:p><w:pPr><w:spacing w:before=\"0\" w:after=\"0\" w:line=\"20\" w:lineRule=\"exact\"/></w:pPr><w:r><w:br w:type=\"page\"/></w:r></w:p>\n```";

/// A character that no source can hold. It marks what is finished in the Word file itself, and is removed there.
pub const MARK: char = '\u{fdd2}';
/// Letters that let pandoc see an emphasis begin or end beside a space or a sign. They are removed like [`MARK`].
pub const FILLER: &str = "x\u{fdd2}x";

/// What pandoc is given for a command of a formula that it would drop or shorten.
pub fn stand_in(command: &str, arguments: &[String]) -> Option<String> {
    let count = |size: f32| (Length::of_tex(&arguments[0]).unwrap_or(0.0) / size).round().max(0.0) as usize;
    let marked = |name: &str, content: &str| format!(r"\boxed{{\text{{{MARK}{name}{MARK}}}{{{content}}}}}");
    let is_space =
        |tex: &str| tex.split(['\\', '{', '}', ' ', ',', ';']).all(|word| ["", "quad", "qquad"].contains(&word));
    Some(match command {
        r"\hspace" if count(3.9) == 0 => r"\,".to_owned(),
        r"\hspace" => format!("{{{}}}", r"\quad ".repeat(count(3.9))),
        r"\rule" => format!(r"\text{{{}}}", r"\_".repeat(count(1.95))),
        // LibreOffice draws a box for a bar with nothing above it.
        r"\underline" if arguments[0].contains("quad") && is_space(&arguments[0]) => {
            let ems = arguments[0].matches("quad").count() + arguments[0].matches("qquad").count();
            format!(r"\text{{{}}}", r"\_".repeat(2 * ems))
        }
        r"\color" => marked(&arguments[0], &arguments[1]),
        r"\cancel" | r"\bcancel" | r"\xcancel" => marked(&command[1..], &arguments[0]),
        _ => return None,
    })
}

fn raw(xml: &str) -> String {
    format!("```{{=openxml}}\n{xml}\n```")
}

/// Ends a section, so that the next begins on a leaf of its own, and repeats the title.
pub fn sheet(title: &str, subtitle: &str) -> String {
    let styled = |(style, text): (&str, &str)| {
        let text = super::html::escape(text).replace('\n', " ");
        format!(
            r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t xml:space="preserve">{text}</w:t></w:r></w:p>"#
        )
    };
    let head: String = [("Title", title), ("Subtitle", subtitle)]
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(styled)
        .collect();
    raw(&format!(
        r#"<w:p><w:pPr><w:spacing w:before="0" w:after="0" w:line="20" w:lineRule="exact"/><w:sectPr>{PAGE}</w:sectPr></w:pPr></w:p>{head}"#
    ))
}

/// Links to `headings`, each with a field that Word fills with its page.
pub fn contents(title: &str, headings: &[Heading]) -> String {
    let line = |heading: &Heading| {
        let (id, text) = (&heading.id, super::html::escape(&heading.text.plain()));
        let (gap, indent, leader, font) =
            if heading.level == 2 { (140, 0, "none", "<w:rPr><w:b/></w:rPr>") } else { (0, 240, "dot", "") };
        format!(
            r#"<w:p><w:pPr><w:tabs><w:tab w:val="right" w:leader="{leader}" w:pos="{TEXT_WIDTH}"/></w:tabs><w:spacing w:before="{gap}" w:after="20"/><w:ind w:left="{indent}"/></w:pPr><w:hyperlink w:anchor="{id}"><w:r>{font}<w:t xml:space="preserve">{text}</w:t><w:tab/></w:r></w:hyperlink><w:fldSimple w:instr=" PAGEREF {id} \h " w:dirty="true"><w:r><w:t></w:t></w:r></w:fldSimple></w:p>"#
        )
    };
    let lines: String = headings.iter().map(line).collect();
    raw(&format!(r#"<w:p><w:pPr><w:pStyle w:val="TOCHeading"/></w:pPr><w:r><w:t>{title}</w:t></w:r></w:p>{lines}"#))
}

pub fn space(millimetres: f32) -> String {
    raw(&format!(
        r#"<w:p><w:pPr><w:spacing w:before="0" w:after="0" w:line="{:.0}" w:lineRule="exact"/></w:pPr></w:p>"#,
        millimetres * TWIPS_IN_A_MILLIMETRE
    ))
}

/// Lines to write on.
pub fn lines(count: usize) -> String {
    let line = format!(
        r#"<w:p><w:pPr><w:tabs><w:tab w:val="right" w:leader="underscore" w:pos="{TEXT_WIDTH}"/></w:tabs><w:spacing w:before="200" w:after="0"/></w:pPr><w:r><w:tab/></w:r></w:p>"#
    );
    raw(&line.repeat(count))
}

pub fn figure_path(id: &str) -> String {
    format!("figures/{}.png", super::file_stem(id))
}

//! What a Word file needs beyond pandoc's Markdown: page breaks, sheets, and room to write.

/// A4 with margins of 2 cm, in twentieths of a point. A section begins on the front of a leaf.
pub const PAGE: &str = r#"<w:type w:val="oddPage"/><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/>"#;
const TWIPS_IN_A_MILLIMETRE: f32 = 56.7;
pub const TEXT_WIDTH: usize = 9_638;

pub const PAGE_BREAK: &str = "```{=openxml}\n<w:p><w:pPr><w:spacing w:before=\"0\" w:after=\"0\" w:line=\"20\" w:lineRule=\"exact\"/></w:pPr><w:r><w:br w:type=\"page\"/></w:r></w:p>\n```";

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

//! A browser's PDF: where its links lead, and what in it belongs to the moment of printing.
//!
//! Each change keeps the length of what it replaces, so that all offsets in the file stay true.

use std::collections::BTreeSet;
use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::content::Date;

/// Where the page lies in the temporary folder. It is as deep as in the output folder, so that its links stay inside.
pub const PAGE: &str = "a/b/document.html";

/// The bytes between each `opening` and the next `)`.
fn strings(pdf: &[u8], opening: &str) -> Vec<Range<usize>> {
    let starts = pdf.windows(opening.len()).enumerate().filter(|(_, window)| *window == opening.as_bytes());
    let string = |start: usize| Some(start..start + pdf[start..].iter().position(|&byte| byte == b')')?);
    starts.filter_map(|(index, _)| string(index + opening.len())).collect()
}

/// The number of the page on which each id stands that a link leads to.
pub fn pages_of_ids(pdf: &[u8]) -> Vec<(String, usize)> {
    let text = String::from_utf8_lossy(pdf);
    let lines: Vec<&str> = text.lines().collect();
    let objects =
        lines.windows(2).filter(|pair| pair[1] == "<</Type /Page").filter_map(|pair| pair[0].strip_suffix(" 0 obj"));
    let mut pages: Vec<u32> = objects.filter_map(|number| number.parse().ok()).collect();
    pages.sort_unstable();
    let destination = |line: &&str| {
        let (name, rest) = line.trim_start_matches('<').strip_prefix('/')?.split_once(" [")?;
        let object = rest.split_once(" 0 R /XYZ")?.0.parse().ok()?;
        // A name in a PDF has `#25` for the `%` of an address.
        let id = percent_decode_str(&name.replace("#25", "%").replace('#', "%")).decode_utf8().ok()?.into_owned();
        Some((id, pages.binary_search(&object).ok()? + 1))
    };
    lines.iter().filter_map(destination).collect()
}

/// Takes out the time, the temporary `folder`, and the browser's own ids.
pub fn settle(pdf: &mut [u8], folder: &str, date: Option<Date>) {
    date.into_iter().for_each(|date| backdate(pdf, date));
    make_links_relative(pdf, folder);
    renumber_nodes(pdf);
}

fn backdate(pdf: &mut [u8], date: Date) {
    let digits = format!("{}000000", date.to_string().replace('-', ""));
    for time in [strings(pdf, "/CreationDate (D:"), strings(pdf, "/ModDate (D:")].concat() {
        pdf[time].iter_mut().zip(digits.bytes()).for_each(|(old, new)| *old = new);
    }
}

fn make_links_relative(pdf: &mut [u8], folder: &str) {
    for address in strings(pdf, "/URI (") {
        let absolute = String::from_utf8_lossy(&pdf[address.clone()]).into_owned();
        let Some((_, path)) = absolute.split_once(&format!("/{folder}/")) else { continue };
        let relative = match (path.strip_prefix("a/b/"), path.strip_prefix("a/")) {
            (Some(beside), _) => format!("({beside}"),
            (_, Some(above)) => format!("(../{above}"),
            _ => format!("(../../{path}"),
        };
        let padded = format!("{relative:>0$}", address.len() + 1);
        pdf[address.start - 1..address.end].iter_mut().zip(padded.bytes()).for_each(|(old, new)| *old = new);
    }
}

/// The ids of a table's headers depend on what the browser did first. They keep their order, by which they are looked up.
fn renumber_nodes(pdf: &mut [u8]) {
    const DIGITS: usize = 8;
    let mut ids = strings(pdf, "(node");
    ids.retain(|id| id.len() == DIGITS && pdf[id.clone()].iter().all(u8::is_ascii_digit));
    let sorted = Vec::from_iter(ids.iter().map(|id| pdf[id.clone()].to_vec()).collect::<BTreeSet<_>>());
    for id in ids {
        let rank = sorted.partition_point(|other| other[..] < pdf[id.clone()]);
        pdf[id].copy_from_slice(format!("{:0DIGITS$}", rank + 1).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_printouts_of_one_page_become_the_same() {
        let settled = |time: &str, folder: &str, node: u8| {
            let links = format!(
                "/URI (file:///t/{folder}/en/x.pdf) /URI (file:///t/{folder}/a/b/y) /URI (https://example.org/)"
            );
            let mut pdf =
                format!("/ModDate (D:{time}+00'00') {links} (node0000009{node}) (node0000001{node})").into_bytes();
            super::settle(&mut pdf, folder, "2027-05-01".parse().ok());
            String::from_utf8(pdf).unwrap()
        };
        let first = settled("20300101123456", "tmp-one", 3);
        assert_eq!(first, settled("20310202000001", "tmp-two", 4));
        assert_eq!(
            first.split_whitespace().collect::<Vec<_>>().join(" "),
            "/ModDate (D:20270501000000+00'00') /URI (../../en/x.pdf) /URI (y) /URI (https://example.org/) (node00000002) (node00000001)"
        );
    }
}

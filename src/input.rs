//! Reads files as people save them: any usual encoding, any line end.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::lang::message;

/// Contents by their paths, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Where the files come from that a source names.
pub trait Assets: std::fmt::Debug + Send + Sync {
    fn has(&self, path: &Path) -> bool;

    /// The content of a file of at most `limit` bytes.
    fn bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>>;

    /// The same as text; see [`decode`].
    fn text(&self, path: &Path, limit: u64) -> Result<String> {
        decode(&self.bytes(path, limit)?).map_err(|error| error.context(path.display()))
    }
}

fn file_at<'a>(files: &'a Files, path: &Path) -> Option<&'a Vec<u8>> {
    let path = path.strip_prefix(".").unwrap_or(path);
    files.iter().find(|(name, _)| Path::new(&composed(name)) == path).map(|(_, content)| content)
}

impl Assets for Files {
    fn has(&self, path: &Path) -> bool {
        file_at(self, path).is_some()
    }

    fn bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let missing =
            || Error::file("read", path, &ErrorKind::NotFound.into()).hint(message!("fix-add-file-to-source"));
        let content = file_at(self, path).ok_or_else(missing)?;
        if content.len() as u64 > limit { Err(too_large(path, limit)) } else { Ok(content.clone()) }
    }
}

pub fn too_large(path: &Path, limit: u64) -> Error {
    Error::past_limit(message!("error-file-too-large", path = path.display(), limit = limit))
        .hint(message!("fix-split-file"))
}

/// Text with `\n` as its line end, composed umlauts and no byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_damaged) = detector.guess(Some(b"de"), Utf8Detection::Allow).decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(Error::new(message!("error-not-a-text-file")).hint(message!("fix-save-as-utf8")));
    }

    // Old editors end a file with Ctrl-Z, and some tools add a second byte order mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok(composed(&text))
}

/// With `ä` as one character, however it was typed.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// The offset of the first character that no format can hold, and the error for it.
pub fn first_control(text: &str) -> Option<(usize, Error)> {
    let is_unusable = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fdd0}'..='\u{fdef}' | '\u{fffe}' | '\u{ffff}')
    };
    let (offset, character) = text.char_indices().find(|(_, c)| is_unusable(*c))?;
    Some((
        offset,
        Error::new(message!("error-control-character", code = format!("{:04X}", u32::from(character))))
            .hint(message!("fix-delete-character")),
    ))
}

/// Text from a flag or a value, made fit for a page.
pub fn printable(text: &str) -> Result<String> {
    first_control(text).map_or_else(|| Ok(composed(text)), |(_, error)| Err(error))
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "Größe\r\n1".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], utf16.as_slice()].concat();
        let forms: [&[u8]; 4] =
            [b"Gr\xf6\xdfe\r1", "\u{feff}Größe\n1".as_bytes(), "Gro\u{308}ße\n1".as_bytes(), &marked];
        for bytes in forms {
            assert_eq!(decode(bytes).unwrap(), "Größe\n1");
        }
        for text in [
            "ä",
            "2×3",
            "½ Tafel",
            "n² – 1",
            "5 €",
            "„Nim“",
            "à la carte",
            "Züge;Hölzer",
            "§ 3, 20 °C",
            "a · b",
            "¾",
            "José",
        ] {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), text);
        }
    }
}

//! The small picture by which a page is known in the archive and in a messenger.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, imageops};

use crate::content::column::Picture;
use crate::content::{Block, Inline};

/// The longer side of a photo, in pixels.
const SIDE: u32 = 400;
const QUALITY: u8 = 75;

/// The first figure of `statement`, or else its first PNG or JPEG.
pub fn picture_in(statement: &mut [Block]) -> Option<Picture> {
    let mut drawing = None;
    Block::visit_all(statement, &mut |block| {
        if let Block::Figure(figure) = block {
            drawing.get_or_insert_with(|| Picture::Drawn(figure.drawing.clone()));
        }
    });
    let mut picture = drawing;
    Block::visit_inlines(statement, &mut |inline| {
        if let (Inline::Image(image), None) = (inline, &picture) {
            picture = shrunk(&image.bytes).map(|jpeg| Picture::Photo(jpeg.into()));
        }
    });
    picture
}

/// What is transparent becomes white.
fn shrunk(file: &[u8]) -> Option<Vec<u8>> {
    let photo = image::load_from_memory(file).ok()?.into_rgba8();
    let longer = u64::from(photo.width().max(photo.height()).max(SIDE));
    let [width, height] =
        [photo.width(), photo.height()].map(|side| (u64::from(side) * u64::from(SIDE) / longer).max(1) as u32);
    let on_white = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
        [red, green, blue].map(|part| u8::MAX - (u16::from(u8::MAX - part) * u16::from(alpha) / 255) as u8)
    };
    let pixels: Vec<u8> = imageops::thumbnail(&photo, width, height).pixels().flat_map(on_white).collect();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode(&pixels, width, height, ExtendedColorType::Rgb8).ok()?;
    Some(jpeg)
}

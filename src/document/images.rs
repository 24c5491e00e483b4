//! The local images of a document.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader, ImageResult};
use imagesize::ImageType;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::Source;
use crate::content::{Drawing, Image, Inline, Length, Text};
use crate::error::{Error, Result};
use crate::lang::message;
use crate::limits;

/// The files that a source has named so far. Its editions share them, since turning a photo takes a second.
pub type ImageFiles = RefCell<HashMap<PathBuf, Arc<[u8]>>>;

pub struct Images<'a> {
    files: &'a ImageFiles,
    /// HTML embeds an image again at each use.
    embedded_bytes: u64,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a ImageFiles) -> Self {
        Self { files, embedded_bytes: 0 }
    }

    pub fn load(&mut self, source: &Source, address: &str, description: String) -> Result<Image> {
        if address.contains("://") || address.starts_with("//") || address.starts_with("data:") {
            return Err(Error::new(message!("error-remote-image")).hint(message!("fix-save-image-beside-source")));
        }
        let literal = source.neighbour(address)?;
        let file = if source.assets.has(&literal) {
            literal
        } else {
            source.neighbour(&percent_decode_str(address).decode_utf8_lossy())?
        };
        let bytes = match self.files.borrow().get(&file) {
            Some(bytes) => Arc::clone(bytes),
            None => {
                let bytes = source.assets.bytes(&file, limits::IMAGE_BYTES)?;
                upright(&bytes)?.unwrap_or(bytes).into()
            }
        };
        self.files.borrow_mut().insert(file.clone(), Arc::clone(&bytes));
        self.embedded_bytes += bytes.len() as u64;
        limits::at_most(
            self.embedded_bytes,
            limits::DOCUMENT_IMAGE_BYTES,
            "bytes-of-images",
            message!("fix-use-smaller-images"),
        )?;
        let (media_type, extension) = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => ("image/png", "png"),
            Ok(ImageType::Jpeg) => ("image/jpeg", "jpg"),
            Ok(ImageType::Gif) => ("image/gif", "gif"),
            Ok(ImageType::Webp) => ("image/webp", "webp"),
            _ if bytes.windows(4).take(2000).any(|window| window == b"<svg") => ("image/svg+xml", "svg"),
            _ => {
                return Err(Error::new(message!("error-not-an-image", path = address))
                    .hint(message!("fix-save-as-png-or-jpeg")));
            }
        };
        if extension == "png" && !bytes.windows(4).any(|window| window == b"IEND") {
            return Err(
                Error::new(message!("error-image-cut-short", path = address)).hint(message!("fix-save-image-again"))
            );
        }
        // The hash keeps equal names from different folders apart, and the name is one that TeX can read.
        let stem: String = file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(40)
            .collect();
        let hash: String = Sha256::digest(&bytes)[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Image {
            source: file,
            path: format!("images/{stem}_{hash}.{extension}"),
            media_type,
            bytes,
            description,
            width: None,
        })
    }
}

/// The image that `source` calls `address`, outside any text.
#[cfg(feature = "cli")]
pub fn load_image(source: &Source, address: &str) -> Result<Image> {
    Images::new(&ImageFiles::default()).load(source, address, String::new())
}

/// A camera stores a photo as its sensor lies, with a note on how to turn it. TeX and Word ignore that note.
/// `None` for an image that needs no turn.
fn upright(bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    const QUALITY: u8 = 92;
    let Ok(reader) = ImageReader::new(Cursor::new(bytes)).with_guessed_format() else { return Ok(None) };
    let is_png = reader.format() == Some(ImageFormat::Png);
    let Ok(mut decoder) = reader.into_decoder() else { return Ok(None) };
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    if orientation == Orientation::NoTransforms {
        return Ok(None);
    }
    limits::at_most(
        decoder.total_bytes(),
        limits::TURNED_BYTES,
        "bytes-in-the-pixels-of-a-photo",
        message!("fix-use-smaller-images"),
    )?;
    let turned = || -> ImageResult<Vec<u8>> {
        let profile = decoder.icc_profile()?;
        let mut turned = Vec::new();
        let mut photo = DynamicImage::from_decoder(decoder)?;
        photo.apply_orientation(orientation);
        match is_png {
            true => encode(&photo, PngEncoder::new(&mut turned), profile)?,
            false => encode(&photo, JpegEncoder::new_with_quality(&mut turned, QUALITY), profile)?,
        }
        Ok(turned)
    };
    turned().map(Some).map_err(|fault| {
        Error::new(message!("error-cannot-turn-photo", reason = fault)).hint(message!("fix-save-image-again"))
    })
}

fn encode(photo: &DynamicImage, mut encoder: impl ImageEncoder, colour_profile: Option<Vec<u8>>) -> ImageResult<()> {
    colour_profile.map_or(Ok(()), |profile| encoder.set_icc_profile(profile)).map_err(ImageError::Unsupported)?;
    photo.write_with_encoder(encoder)
}

/// The text of a cell with a width in millimetres for each image, by which print can plan its `columns`.
pub fn with_sized_images(mut text: Text, columns: usize) -> Text {
    const PIXEL: f32 = 25.4 / 96.0;
    const GAP: f32 = 6.0;
    let share = (Drawing::MAX_WIDTH / columns as f32 - GAP).max(2.0 * GAP);
    text.visit(&mut |inline| {
        let Inline::Image(image) = inline else { return };
        let width = match image.width {
            Some(Length::Millimetres(width)) => width,
            Some(Length::Percent(percent)) => share * percent / 100.0,
            None => imagesize::blob_size(&image.bytes).map_or(share, |size| share.min(size.width as f32 * PIXEL)),
        };
        Arc::make_mut(image).width = Some(Length::Millimetres(width));
    });
    text
}

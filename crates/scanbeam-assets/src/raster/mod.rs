//! Picture files of every kind, told apart by their content.

mod aseprite;
mod common;
mod png;

use crate::contents::Contents;
use crate::error::{Error, Result};
use crate::files::Files;
use crate::limits;
use crate::picture::{ColorKey, Picture};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
enum Format {
    /// Read apart from the common formats, to keep a palette's indices.
    Png,
    Aseprite,
    Common(image::ImageFormat),
}

/// A picture file of which only the header has been decoded.
pub struct RasterFile {
    pub width: u32,
    pub height: u32,
    path: PathBuf,
    format: Format,
    bytes: Vec<u8>,
}

impl RasterFile {
    pub fn open(files: &mut Files, path: &Path) -> Result<Self> {
        use image::ImageFormat::{Bmp, Gif, Jpeg, Png};
        let (bytes, refuse) = (files.bytes(path)?, |why| Error::new(path, why));
        let (format, size) = match (aseprite::size(&bytes), image::guess_format(&bytes)) {
            (_, Ok(Png)) => (Format::Png, png::size(&bytes)),
            (Some(size), _) => (Format::Aseprite, Ok(size)),
            (_, Ok(kind @ (Bmp | Gif | Jpeg))) => {
                (Format::Common(kind), common::size(&bytes, kind))
            }
            _ => {
                let kinds = "PNG, Aseprite, GIF, BMP or JPEG picture";
                return Err(refuse(format!(
                    "is cut off, or is no {kinds}; export it again as PNG"
                )));
            }
        };
        let (width, height) = size.map_err(refuse)?;
        if u64::from(width) * u64::from(height) > limits::PIXELS {
            let limit = limits::PIXELS;
            let why = format!("is {width}x{height}, over the limit of {limit} pixels; split it up");
            return Err(refuse(why));
        }
        Ok(Self { width, height, path: path.to_owned(), format, bytes })
    }

    /// Every frame, and there is at least one.
    pub fn decode(&self, key: ColorKey) -> Result<Contents> {
        let contents = match self.format {
            Format::Png => png::read(&self.bytes, key),
            Format::Aseprite => aseprite::read(self.bytes.clone(), key),
            Format::Common(kind) => common::read(&self.bytes, kind, key),
        };
        contents.map_err(|why| Error::new(&self.path, why))
    }

    pub fn first_frame(&self, key: ColorKey) -> Result<Picture> {
        Ok(self.decode(key)?.frames.swap_remove(0))
    }
}

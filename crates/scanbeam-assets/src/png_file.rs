use crate::error::{Error, Result};
use crate::files::Files;
use crate::limits;
use crate::picture::{Picture, Pixel};
use png::{ColorType, Transformations};
use std::fmt::Display;
use std::io::Cursor;
use std::path::{Path, PathBuf};

/// A decoded PNG file, with its palette if it is indexed.
pub struct Png {
    pub picture: Picture,
    pub palette: Option<Vec<Pixel>>,
}

/// A PNG file of which only the header has been decoded.
pub struct PngFile {
    pub width: u32,
    pub height: u32,
    path: PathBuf,
    decoder: png::Decoder<Cursor<Vec<u8>>>,
}

fn broken(path: &Path, why: impl Display) -> Error {
    Error::new(path, format!("is not a whole PNG file ({why}); export it again as PNG"))
}

impl PngFile {
    pub fn open(files: &mut Files, path: &Path) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(files.bytes(path)?));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) =
            decoder.read_header_info().map_err(|error| broken(path, error))?.size();
        if u64::from(width) * u64::from(height) > limits::PIXELS {
            let limit = limits::PIXELS;
            let message =
                format!("is {width}x{height}, over the limit of {limit} pixels; split it up");
            return Err(Error::new(path, message));
        }
        Ok(Self { width, height, path: path.to_owned(), decoder })
    }

    /// Decodes any colour type. Pixels of exactly the colour `key` become transparent.
    pub fn decode(self, key: Option<[u8; 3]>) -> Result<Png> {
        let Self { width, height, ref path, mut decoder } = self;
        let broken = |why: &dyn Display| broken(path, why);
        let header = decoder.read_header_info().map_err(|error| broken(&error))?;
        let bits = header.bit_depth as usize;
        if header.color_type != ColorType::Indexed {
            decoder.set_transformations(Transformations::normalize_to_color8());
        }
        let mut reader = decoder.read_info().map_err(|error| broken(&error))?;
        if reader.info().animation_control.is_some_and(|control| control.num_frames > 1) {
            return Err(Error::new(
                path,
                "is an animated PNG; export its frames as a sprite sheet",
            ));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(|error| broken(&error))?;
        reader.finish().map_err(|error| broken(&error))?;
        if (frame.width, frame.height) != (width, height) {
            return Err(broken(&"its frame is smaller than the picture"));
        }

        let pixel = |rgba: [u8; 4]| match key {
            Some(key) if rgba[..3] == key => Pixel::CLEAR,
            _ => Pixel::new(rgba),
        };
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        let mut palette = None;
        if frame.color_type == ColorType::Indexed {
            let info = reader.info();
            let alphas = info.trns.as_deref().unwrap_or_default();
            let colors = info.palette.as_deref().unwrap_or_default().chunks_exact(3).zip(0..=255);
            let entries = palette.insert(Vec::from_iter(colors.map(|(rgb, index)| {
                let alpha = alphas.get(usize::from(index)).copied().unwrap_or(255);
                pixel([rgb[0], rgb[1], rgb[2], alpha]).indexed(index)
            })));
            for row in samples.chunks(frame.line_size) {
                for bit in (0..width as usize * bits).step_by(bits) {
                    let index = (row[bit / 8] << (bit % 8)) as usize >> (8 - bits);
                    pixels
                        .push(*entries.get(index).ok_or_else(|| broken(&"its palette is short"))?);
                }
            }
        } else {
            pixels.extend(samples.chunks_exact(frame.color_type.samples()).map(|sample| {
                match *sample {
                    [red, green, blue, alpha] => pixel([red, green, blue, alpha]),
                    [red, green, blue] => pixel([red, green, blue, 255]),
                    [gray, alpha] => pixel([gray, gray, gray, alpha]),
                    _ => pixel([sample[0], sample[0], sample[0], 255]),
                }
            }));
        }
        Ok(Png { picture: Picture { width, height, pixels, anchor: None }, palette })
    }
}

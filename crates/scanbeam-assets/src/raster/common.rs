//! GIF, BMP and JPEG.

use crate::contents::{Clip, Contents};
use crate::error::Outcome;
use crate::limits::{self, Budget};
use crate::picture::{ColorKey, Picture, Pixel};
use image::codecs::gif::GifDecoder;
use image::io::{Limits, Reader};
use image::{AnimationDecoder, ImageDecoder, ImageFormat, RgbaImage};
use std::io::Cursor;

/// Browsers show a GIF's frame this long if it asks for 10 ms or less, and artists rely on that.
const DEFAULT_MILLIS: u32 = 100;

fn broken(why: impl std::fmt::Display) -> String {
    format!("is not a whole picture ({why}); export it again as PNG")
}

pub fn size(bytes: &[u8], format: ImageFormat) -> Outcome<(u32, u32)> {
    let size = Reader::with_format(Cursor::new(bytes), format).into_dimensions().map_err(broken)?;
    if size.0 == 0 || size.1 == 0 { Err(broken("it has no pixels")) } else { Ok(size) }
}

pub fn read(bytes: &[u8], format: ImageFormat, key: ColorKey) -> Outcome<Contents> {
    let picture = |image: RgbaImage| {
        let pixels = image.as_raw().as_chunks().0.iter().map(|&rgba| Pixel::keyed(rgba, key));
        Picture::new(image.width(), image.height(), pixels.collect())
    };
    let (mut contents, mut memory) = (Contents::default(), Limits::default());
    memory.max_alloc = Some(16 * limits::PIXELS);
    if format != ImageFormat::Gif {
        let mut reader = Reader::with_format(Cursor::new(bytes), format);
        reader.limits(memory);
        contents.frames.push(picture(reader.decode().map_err(broken)?.into_rgba8()));
        return Ok(contents);
    }
    let mut decoder = GifDecoder::new(bytes).map_err(broken)?;
    decoder.set_limits(memory).map_err(broken)?;
    let (mut pixels, mut timed) = (Budget::new(limits::PIXELS, "pixels"), Vec::new());
    for (number, frame) in decoder.into_frames().enumerate() {
        let frame = frame.map_err(broken)?;
        pixels.spend(frame.buffer().len() as u64 / 4)?;
        limits::check_items(number + 1, "frames")?;
        let millis = std::time::Duration::from(frame.delay()).as_millis() as u32;
        timed.push((number, if millis <= 10 { DEFAULT_MILLIS } else { millis }));
        contents.frames.push(picture(frame.into_buffer()));
    }
    match timed.len() {
        0 => return Err(broken("it has no frames")),
        1 => {}
        _ => contents.names.clips.push(Clip { name: Clip::WHOLE.into(), frames: timed }),
    }
    Ok(contents)
}

//! PNG files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use scanbeam_core::math::Size;

/// Writes `pixels`, row by row, as a PNG file.
pub fn write_png(path: &Path, size: Size, pixels: impl Iterator<Item = [u8; 3]>) -> Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.collect::<Vec<_>>().as_flattened())?;
    writer.finish()?;
    fs::write(path, bytes).with_context(|| super::cannot_write(path))
}

/// Reads a PNG file of any kind, without its transparency.
pub fn read_png(path: &Path) -> Result<(Size, Vec<[u8; 3]>)> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let frame = reader.next_frame(&mut bytes)?;
    let pixels = bytes.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [red, green, blue, ..] => [red, green, blue],
        _ => [pixel[0]; 3],
    });
    Ok((Size::new(frame.width as i32, frame.height as i32), pixels.collect()))
}

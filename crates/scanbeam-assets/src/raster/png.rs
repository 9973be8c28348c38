//! PNG of any colour type, with its palette if it is indexed.

use crate::contents::Contents;
use crate::error::Outcome;
use crate::picture::{ColorKey, Picture, Pixel};
use png::{ColorType, Transformations};
use std::fmt::Display;
use std::io::Cursor;

fn broken(why: &dyn Display) -> String {
    format!("is not a whole PNG file ({why}); export it again as PNG")
}

fn decoder(bytes: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}

pub fn size(bytes: &[u8]) -> Outcome<(u32, u32)> {
    Ok(decoder(bytes).read_header_info().map_err(|error| broken(&error))?.size())
}

pub fn read(bytes: &[u8], key: ColorKey) -> Outcome<Contents> {
    let mut decoder = decoder(bytes);
    let header = decoder.read_header_info().map_err(|error| broken(&error))?;
    let (bits, (width, height)) = (header.bit_depth as usize, header.size());
    if header.color_type != ColorType::Indexed {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(|error| broken(&error))?;
    if reader.info().animation_control.is_some_and(|control| control.num_frames > 1) {
        return Err("is an animated PNG; export its frames as a sprite sheet".into());
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(|error| broken(&error))?;
    reader.finish().map_err(|error| broken(&error))?;
    if (frame.width, frame.height) != (width, height) {
        return Err(broken(&"its frame is smaller than the picture"));
    }

    let pixel = |rgba| Pixel::keyed(rgba, key);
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
                pixels.push(*entries.get(index).ok_or_else(|| broken(&"its palette is short"))?);
            }
        }
    } else {
        pixels.extend(samples.chunks_exact(frame.color_type.samples()).map(
            |sample| match *sample {
                [red, green, blue, alpha] => pixel([red, green, blue, alpha]),
                [red, green, blue] => pixel([red, green, blue, 255]),
                [gray, alpha] => pixel([gray, gray, gray, alpha]),
                _ => pixel([sample[0], sample[0], sample[0], 255]),
            },
        ));
    }
    Ok(Contents {
        frames: vec![Picture::new(width, height, pixels)],
        palette,
        ..Contents::default()
    })
}

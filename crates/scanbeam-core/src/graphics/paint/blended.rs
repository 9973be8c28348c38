//! Paints images a pixel at a time, in any orientation, zoom and opacity, and with partial alpha.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::walk::Walk;
use super::{Band, Blit, Encoding};
use crate::graphics::{Color, Image, Transparency};
use crate::math::Point;

/// One copy serves every depth that has a palette.
#[inline(never)]
pub(super) fn paint_indexed(image: &Image, blit: &Blit, band: &mut Band) {
    let (bits, pitch) = (image.layout.depth as i32, i32::from(image.layout.words_per_row));
    let start = band.index(blit.area.left, blit.area.top);
    let (stride, encoding) = (band.stride(), band.encoding);
    let table = band.palettes.table(bits as usize, image, blit, encoding);
    let (words, alphas) = image.words.split_at((pitch * image.stored().height) as usize);
    // Indices past the end of these are opaque.
    let alphas: &[u8] = if image.layout.transparency == Transparency::Cutout {
        &[0]
    } else {
        must_cast_slice(alphas)
    };
    let pixels = &mut must_cast_slice_mut(band.words)[start..];
    let mask = (1 << bits) - 1;
    Target { pixels, stride, encoding }.lay(image, blit, Point::new(bits, 32 * pitch), |bit| {
        let index = (words[bit as usize / 32] >> (bit & 31)) as usize & mask;
        let alpha = alphas.get(index).copied().unwrap_or(255);
        (alpha != 0).then(|| (table[index], alpha))
    });
}

/// For 16 bits a pixel.
#[inline(never)]
pub(super) fn paint_direct(image: &Image, blit: &Blit, band: &mut Band) {
    let start = band.index(blit.area.left, blit.area.top);
    let (stride, encoding, tint) = (band.stride(), band.encoding, blit.tint);
    let pixels = &mut band.pixels()[start..];
    Target { pixels, stride, encoding }.lay(image, blit, Point::new(1, 1 << 16), |place| {
        let (x, y) = (place as usize & 0xFFFF, place as usize >> 16);
        let alpha = image.alpha(16, image.layout.transparency, 0, x, y);
        let color = || tint.apply(Color::from_rgb565(image.value(16, x, y) as u16));
        (alpha != 0).then(|| (encoding.encode(color()), alpha))
    });
}

/// A band, from the first pixel of a blit on.
struct Target<'a> {
    pixels: &'a mut [u16],
    stride: usize,
    encoding: Encoding,
}

impl Target<'_> {
    /// `read` gives the encoded pixel at a place in the image with its alpha, unless that is zero.
    #[inline(always)]
    fn lay(
        self,
        image: &Image,
        blit: &Blit,
        pitch: Point,
        read: impl Fn(i32) -> Option<(u16, u8)>,
    ) {
        let (zoom, opacity) = (i32::from(blit.zoom.max(1)), blit.opacity);
        let skip = Point::new(blit.skip.x / zoom, blit.skip.y / zoom);
        let Walk { mut first, across, down } =
            Walk::new(image.stored().size(), pitch, blit.orientation, skip);
        let (width, height) = (blit.area.width() as usize, blit.area.height() as usize);
        let pixels = &mut self.pixels[..(height - 1) * self.stride + width];
        let mut blender = Blender { encoding: self.encoding, opacity, recent: Default::default() };
        if zoom == 1 {
            for row in pixels.chunks_mut(self.stride) {
                let mut place = first;
                for pixel in &mut row[..width] {
                    if let Some((over, alpha)) = read(place) {
                        let is_opaque = alpha & opacity == 255;
                        *pixel = if is_opaque { over } else { blender.blend(*pixel, over, alpha) };
                    }
                    place = place.wrapping_add(across);
                }
                first = first.wrapping_add(down);
            }
            return;
        }

        // Each pixel of the image is read once for its whole block. The first may be cut short.
        let (mut rest, mut rows) = (pixels, (zoom - blit.skip.y % zoom) as usize);
        while !rest.is_empty() {
            let blocks;
            (blocks, rest) = rest.split_at_mut(rest.len().min(rows * self.stride));
            let (mut place, mut left, mut right) = (first, 0, (zoom - blit.skip.x % zoom) as usize);
            while left < width {
                if let Some((over, alpha)) = read(place) {
                    let (mut start, length) = (left, right.min(width) - left);
                    while let Some(run) = blocks.get_mut(start..start + length) {
                        if alpha & opacity == 255 {
                            run.fill(over);
                        } else {
                            blender.blend_run(run, over, alpha);
                        }
                        start += self.stride;
                    }
                }
                (place, left, right) = (place.wrapping_add(across), right, right + zoom as usize);
            }
            (first, rows) = (first.wrapping_add(down), zoom as usize);
        }
    }
}

/// Shadows mostly fall on flat colour, so the last few blends are kept.
struct Blender {
    encoding: Encoding,
    opacity: u8,
    recent: [Blend; 8],
}

/// No alpha of zero is ever blended, so the default matches nothing.
#[derive(Clone, Copy, Default)]
struct Blend {
    pair: u32,
    alpha: u8,
    result: u16,
}

impl Blender {
    #[inline(always)]
    fn blend(&mut self, under: u16, over: u16, alpha: u8) -> u16 {
        let pair = u32::from(under) | u32::from(over) << 16;
        let slot = ((u32::from(over) + u32::from(alpha)).wrapping_mul(0x9E37_79B1) >> 29) as usize;
        let Blend { pair: known, alpha: known_alpha, result } = self.recent[slot];
        if known == pair && known_alpha == alpha { result } else { self.add(slot, pair, alpha) }
    }

    #[inline(never)]
    fn add(&mut self, slot: usize, pair: u32, alpha: u8) -> u16 {
        let opacity = (u32::from(alpha) * u32::from(self.opacity) + 127) / 255;
        let result = self.encoding.blend(pair, opacity as u8);
        self.recent[slot % 8] = Blend { pair, alpha, result };
        result
    }

    #[inline(never)]
    fn blend_run(&mut self, run: &mut [u16], over: u16, alpha: u8) {
        run.iter_mut().for_each(|pixel| *pixel = self.blend(*pixel, over, alpha));
    }
}

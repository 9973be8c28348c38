//! Paints images a pixel at a time, in any orientation, zoom and opacity, and with partial alpha.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::walk::Walk;
use super::{Band, Blit, Encoding};
use crate::graphics::{Color, Image, Transparency};
use crate::math::Point;

const RECENT: usize = 16;

/// One copy serves every depth that has a palette.
#[inline(never)]
pub(super) fn paint_indexed(image: &Image, blit: &Blit, band: &mut Band) {
    let (bits, pitch) = (image.layout.depth as i32, i32::from(image.layout.words_per_row));
    let start = band.index(blit.area.left, blit.area.top);
    let (stride, encoding) = (band.stride(), band.encoding);
    let table = band.palettes.table(blit.table_for(image, bits as usize), encoding);
    let (words, alphas) = image.words.split_at((pitch * image.stored().height) as usize);
    // Indices past the end of these are opaque.
    let alphas: &[u8] = if image.layout.transparency == Transparency::Cutout {
        &[0]
    } else {
        must_cast_slice(alphas)
    };
    let pixels = &mut must_cast_slice_mut(band.words)[start..];
    let mask = (1 << bits) - 1;
    let opacity = blit.opacity;
    let clear = if alphas.first() == Some(&0) { 0 } else { usize::MAX };
    let read = |bit: i32| {
        let index = (words[bit as usize / 32] >> (bit & 31)) as usize & mask;
        (index != clear).then_some(index)
    };
    // Shadows mostly fall on a few flat colours, so the last result is kept, and recent blends. A
    // key is an index and the pixel under it. No index is as large as these.
    let (mut last, mut recent) = ((u32::MAX, 0), [(u32::MAX, 0); RECENT]);
    let lay = |index: usize, pixel: &mut u16| {
        let key = (index as u32) << 16 | u32::from(*pixel);
        if key != last.0 {
            let alpha = alphas.get(index).copied().unwrap_or(255);
            last = (key, table[index]);
            if alpha & opacity != 255 {
                let slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - RECENT.ilog2())) as usize;
                if recent[slot].0 != key {
                    recent[slot] = (key, blend(encoding, *pixel, last.1, alpha, opacity));
                }
                last.1 = recent[slot].1;
            }
        }
        *pixel = last.1;
    };
    each_pixel(image, blit, Point::new(bits, 32 * pitch), pixels, stride, read, lay);
}

/// For 16 bits a pixel.
pub(super) fn paint_direct(image: &Image, blit: &Blit, band: &mut Band) {
    let start = band.index(blit.area.left, blit.area.top);
    let (stride, encoding, tint) = (band.stride(), band.encoding, blit.tint);
    let pixels = &mut band.pixels()[start..];
    let read = |place: i32| {
        let (x, y) = (place as usize & 0xFFFF, place as usize >> 16);
        let alpha = image.alpha(16, image.layout.transparency, 0, x, y);
        let color = || tint.apply(Color::from_rgb565(image.value(16, x, y) as u16));
        (alpha != 0).then(|| (encoding.encode(color()), alpha))
    };
    let opacity = blit.opacity;
    let lay = |(over, alpha), pixel: &mut u16| lay(encoding, pixel, over, alpha, opacity);
    each_pixel(image, blit, Point::new(1, 1 << 16), pixels, stride, read, lay);
}

/// Paints `over` on a pixel.
#[inline]
pub(super) fn lay(encoding: Encoding, pixel: &mut u16, over: u16, alpha: u8, opacity: u8) {
    let is_opaque = alpha & opacity == 255;
    *pixel = if is_opaque { over } else { blend(encoding, *pixel, over, alpha, opacity) };
}

/// Calling this cold leaves the loops all the registers.
#[cold]
fn blend(encoding: Encoding, under: u16, over: u16, alpha: u8, opacity: u8) -> u16 {
    encoding.blend(under, over, ((u32::from(alpha) * u32::from(opacity) + 127) / 255) as u8)
}

/// Has `lay` paint what `read` finds at each place in the image. `pixels` start with the blit's.
fn each_pixel<T: Copy>(
    image: &Image,
    blit: &Blit,
    pitch: Point,
    pixels: &mut [u16],
    stride: usize,
    read: impl Fn(i32) -> Option<T>,
    mut lay: impl FnMut(T, &mut u16),
) {
    let zoom = i32::from(blit.zoom.max(1));
    let skip = Point::new(blit.skip.x / zoom, blit.skip.y / zoom);
    let Walk { mut first, across, down } =
        Walk::new(image.stored().size(), pitch, blit.orientation, skip);
    let (width, height) = (blit.area.width() as usize, blit.area.height() as usize);
    let mut rest = &mut pixels[..(height - 1) * stride + width];
    if zoom == 1 {
        while let Some(row) = rest.get_mut(..width) {
            let mut place = first;
            for pixel in row {
                read(place).into_iter().for_each(|found| lay(found, pixel));
                place = place.wrapping_add(across);
            }
            let Some(later) = rest.get_mut(stride..) else { return };
            (rest, first) = (later, first.wrapping_add(down));
        }
        return;
    }

    // Each pixel of the image is read once for its whole block. The first may be cut short.
    let mut rows = (zoom - blit.skip.y % zoom) as usize;
    while !rest.is_empty() {
        let blocks;
        (blocks, rest) = rest.split_at_mut(rest.len().min(rows * stride));
        let (mut place, mut left, mut right) = (first, 0, (zoom - blit.skip.x % zoom) as usize);
        while left < width {
            if let Some(found) = read(place) {
                let (mut start, length) = (left, right.min(width) - left);
                while let Some(run) = blocks.get_mut(start..start + length) {
                    run.iter_mut().for_each(|pixel| lay(found, pixel));
                    start += stride;
                }
            }
            (place, left, right) = (place.wrapping_add(across), right, right + zoom as usize);
        }
        (first, rows) = (first.wrapping_add(down), zoom as usize);
    }
}

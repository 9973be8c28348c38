//! Packs a band into RGB444: two pixels in three bytes.

use core::cell::Cell;
use core::hint::black_box;

use super::Format;

/// How many bytes this many pixels take in a colour format.
pub(super) fn bytes(format: Format, pixels: usize) -> usize {
    if format == Format::Rgb444 { (3 * pixels).div_ceil(2) } else { 2 * pixels }
}

/// Makes the first `pixels` of a band ready to send in a colour format, and returns their bytes.
pub(super) fn finish(format: Format, band: &mut [u32], pixels: usize) -> usize {
    if format == Format::Rgb444 {
        rgb444(band, pixels);
    }
    bytes(format, pixels)
}

/// Packs pixels in [`Encoding::Nibbles`](crate::graphics::paint::Encoding::Nibbles), in place.
fn rgb444(band: &mut [u32], pixels: usize) {
    if pixels % 2 == 1 {
        // Half of this pixel is sent as filler.
        band[pixels / 2] &= 0xFFFF;
    }
    // One multiplication moves all three nibbles of a pair's second pixel. Left in plain sight, it
    // would be turned into shifts and additions, which are more instructions.
    let spread = black_box(0x10_0010u32);
    let words = Cell::from_mut(band).as_slice_of_cells();
    let blocks = words.as_chunks::<16>().0.iter().zip(words.as_chunks::<12>().0);
    for (from, to) in blocks.take(pixels.div_ceil(32)) {
        for (from, to) in from.as_chunks::<4>().0.iter().zip(to.as_chunks::<3>().0) {
            let [a, b, c, d] = core::array::from_fn(|i| {
                let pair = from[i].get();
                pair & 0xF0FF | (pair >> 16).wrapping_mul(spread) & 0xFF_0F00
            });
            to[0].set(a | b << 24);
            to[1].set(b >> 8 | c << 16);
            to[2].set(c >> 16 | d << 8);
        }
    }
}

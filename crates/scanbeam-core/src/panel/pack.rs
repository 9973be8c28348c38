//! Packs a band into RGB444: two pixels in three bytes.

use core::cell::Cell;
use core::hint::black_box;

use super::Format;
use crate::graphics::paint::unrolled;

/// How many bytes this many pixels take in a colour format.
pub(super) fn bytes(format: Format, pixels: usize) -> usize {
    if format == Format::Rgb444 { (3 * pixels).div_ceil(2) } else { 2 * pixels }
}

/// Makes the first `pixels` of a band ready to send in a colour format, and returns their bytes.
/// If `REPEATS`, it is worth looking for pixels that repeat 16 further on, as tiles do unless scaled.
pub(super) fn finish<const REPEATS: bool>(
    format: Format,
    band: &mut [u32],
    pixels: usize,
) -> usize {
    if format == Format::Rgb444 {
        rgb444::<REPEATS>(band, pixels);
    }
    bytes(format, pixels)
}

/// Packs pixels in [`Encoding::Nibbles`](crate::graphics::paint::Encoding::Nibbles), in place.
#[inline(never)]
fn rgb444<const REPEATS: bool>(band: &mut [u32], pixels: usize) {
    if pixels % 2 == 1 {
        // Half of this pixel is sent as filler.
        band[pixels / 2] &= 0xFFFF;
    }
    // Left in plain sight, a multiplication by this would be turned into more instructions.
    let spread = black_box(0x10_0010u32);
    // Flat colour and repeated tiles make many groups the same as the one 16 pixels before. So the
    // last two groups are kept, as they were painted and as they were packed.
    let mut earlier = [([0; 4], [0; 3]); 2];
    let words = Cell::from_mut(band).as_slice_of_cells();
    let blocks = words.as_chunks::<16>().0.iter().zip(words.as_chunks::<12>().0);
    for (from, to) in blocks.take(pixels.div_ceil(32)) {
        unrolled!(group in 4 => {
            let pairs: [u32; 4] = core::array::from_fn(|n| from[4 * group + n].get());
            let (painted, packed) = &mut earlier[group % 2];
            if !REPEATS || (0..4).any(|n| pairs[n] != painted[n]) {
                *packed = pack_group(pairs, spread);
            }
            *painted = pairs;
            (0..3).for_each(|n| to[3 * group + n].set(packed[n]));
        });
    }
}

/// Packs eight pixels. One multiplication by `spread` moves all three nibbles of a pair's second.
fn pack_group(pairs: [u32; 4], spread: u32) -> [u32; 3] {
    let [a, b, c, d] =
        pairs.map(|pair| pair & 0xF0FF | (pair >> 16).wrapping_mul(spread) & 0xFF_0F00);
    [a | b << 24, b >> 8 | c << 16, c >> 16 | d << 8]
}

//! Packs a band into RGB444: two pixels in three bytes.

use bytemuck::must_cast_slice_mut;

use super::Format;
use crate::graphics::paint::storage::{Packed, Storage};
use crate::graphics::paint::unrolled;

/// How many bytes this many pixels take in a colour format.
pub(super) fn bytes(format: Format, pixels: usize) -> usize {
    if format == Format::Rgb444 { Packed::length(pixels) } else { 2 * pixels }
}

/// Makes the first `pixels` of a band of 16-bit pixels ready to send in a colour format, in place.
pub(super) fn finish(format: Format, band: &mut [u32], pixels: usize) {
    if format != Format::Rgb444 {
        return;
    }
    if pixels % 2 == 1 {
        // Half of this pixel is sent as filler.
        band[pixels / 2] &= 0xFFFF;
    }
    for block in 0..pixels.div_ceil(16) {
        let pairs: [u32; 8] = band.as_chunks().0[block];
        // Flat colour and repeated tiles make many blocks the same as the one before. From the fifth
        // on, packing has not yet overwritten that.
        if block >= 4 && are_equal(&band.as_chunks().0[block - 1], &pairs) {
            let both = &mut band[6 * block - 6..][..12];
            unrolled!(n in 6 => both[6 + n] = both[n]);
            continue;
        }
        let bytes: &mut [u8; 24] = &mut must_cast_slice_mut(band).as_chunks_mut().0[block];
        unrolled!(n in 8 => {
            Packed::put(bytes, 2 * n, pairs[n] as u16);
            Packed::put(bytes, 2 * n + 1, (pairs[n] >> 16) as u16);
        });
    }
}

/// `==` would call a function that compares bytes.
fn are_equal(a: &[u32; 8], b: &[u32; 8]) -> bool {
    unrolled!(n in 8 => if a[n] != b[n] {
        return false;
    });
    true
}

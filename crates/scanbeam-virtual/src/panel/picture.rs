use alloc::vec;
use alloc::vec::Vec;

use scanbeam_core::math::Size;

/// What a panel shows, upright as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    pub(super) pixels: Vec<u16>,
}

impl Picture {
    pub(super) fn black(size: Size) -> Self {
        Self { size, pixels: vec![0; (size.width * size.height) as usize] }
    }

    /// The size in panel pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels as RGB565, row by row. An OLED's are `0` or `0xFFFF`, and RGB444 is widened by
    /// repeating each channel's top bits.
    pub fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    /// The pixels as red, green and blue bytes, row by row.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> {
        self.pixels.iter().map(|&pixel| {
            let [red, green, blue] = [pixel >> 11, pixel >> 5 & 63, pixel & 31].map(|c| c as u8);
            [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
        })
    }

    /// The CRC-32 of the pixels as big-endian RGB565.
    pub fn crc32(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        let mut bytes = [[0; 2]; 1024];
        for pixels in self.pixels.chunks(bytes.len()) {
            for (pair, pixel) in bytes.iter_mut().zip(pixels) {
                *pair = pixel.to_be_bytes();
            }
            hasher.update(bytes[..pixels.len()].as_flattened());
        }
        hasher.finalize()
    }
}

use alloc::vec;
use alloc::vec::Vec;

use scanbeam_core::math::Size;

/// The colour of the case around round glass.
const BEZEL: [u8; 3] = [32; 3];

/// What a panel shows, upright as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    is_round: bool,
    pub(super) pixels: Vec<u16>,
}

impl Picture {
    pub(super) fn black(size: Size, is_round: bool) -> Self {
        Self { size, is_round, pixels: vec![0; (size.width * size.height) as usize] }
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

    /// The pixels as red, green and blue bytes, row by row. Round glass hides its corners.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> {
        self.pixels.iter().enumerate().map(|(index, &pixel)| {
            if self.is_round && self.is_in_corner(index as i32) {
                return BEZEL;
            }
            let [red, green, blue] = [pixel >> 11, pixel >> 5 & 63, pixel & 31].map(|c| c as u8);
            [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
        })
    }

    /// With each pixel as a square of `zoom` pixels.
    #[must_use]
    pub fn enlarged(&self, zoom: i32) -> Self {
        let size = Size::new(self.size.width * zoom, self.size.height * zoom);
        let rows = self.pixels.chunks(self.size.width as usize).map(|row| {
            let wide = row.iter().flat_map(|&pixel| core::iter::repeat_n(pixel, zoom as usize));
            Vec::from_iter(wide).repeat(zoom as usize)
        });
        Self { size, is_round: self.is_round, pixels: Vec::from_iter(rows).concat() }
    }

    fn is_in_corner(&self, index: i32) -> bool {
        let Size { width, height } = self.size;
        // In half pixels from the middle.
        let (x, y) = (2 * (index % width) + 1 - width, 2 * (index / width) + 1 - height);
        x * x + y * y > width * width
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

//! How a band stores colours, and arithmetic on two of them at a time.
//!
//! A "pair" is a word with a pixel in each half.

use crate::graphics::color::weight;
use crate::graphics::{Color, Ink, Tint};

/// The arrangement of a colour's 16 bits in a band. Neither loses any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// High byte first, as an RGB565 panel takes it.
    BigEndian,
    /// From the top: the high nibbles of red, green and blue, which an RGB444 panel takes, and then
    /// the four bits left over.
    Nibbles,
}

#[inline]
const fn both(half: u32) -> u32 {
    half | half << 16
}

impl Encoding {
    #[inline]
    pub const fn encode_pair(self, pair: u32) -> u32 {
        match self {
            Self::BigEndian => pair >> 8 & both(0x00FF) | pair << 8 & both(0xFF00),
            Self::Nibbles => {
                (pair & both(0xF000) | pair << 1 & both(0x0F00) | pair << 3 & both(0x00F8))
                    | (pair >> 4 & both(0x0006) | pair >> 11 & both(0x0001))
            }
        }
    }

    #[inline]
    pub const fn decode_pair(self, pair: u32) -> u32 {
        match self {
            Self::BigEndian => self.encode_pair(pair),
            Self::Nibbles => {
                (pair & both(0xF000) | pair >> 1 & both(0x0780) | pair >> 3 & both(0x001F))
                    | (pair << 4 & both(0x0060) | pair << 11 & both(0x0800))
            }
        }
    }

    #[inline]
    pub const fn encode(self, color: Color) -> u16 {
        self.encode_pair(color.to_rgb565() as u32) as u16
    }

    #[inline]
    pub const fn decode(self, pixel: u16) -> Color {
        Color::from_rgb565(self.decode_pair(pixel as u32) as u16)
    }

    /// One encoded pixel seen through another.
    pub fn blend(self, under: u16, over: u16, opacity: u8) -> u16 {
        // Both go through the arithmetic as one pair.
        let mix = |encoding: Self| {
            let pair = encoding.decode_pair(u32::from(under) | u32::from(over) << 16);
            let weights = (256 - weight(opacity)) << 16 | weight(opacity);
            let channel = |lanes: u32| (lanes.wrapping_mul(weights) + (128 << 16)) >> 24;
            encoding.encode(Color::from_channels(split(pair).map(channel)))
        };
        match self {
            Self::BigEndian => mix(Self::BigEndian),
            Self::Nibbles => mix(Self::Nibbles),
        }
    }

    /// Multiplies the channels of an encoded pair by so many 256ths, at most 256, rounding down.
    #[inline]
    pub fn dim(self, pair: u32, factors: [u16; 3]) -> u32 {
        let [red, green, blue] = factors.map(u32::from);
        match self {
            Self::BigEndian => {
                let [r, g, b] = split(self.decode_pair(pair));
                let (r, g, b) = ((r * red) << 3, (g * green) >> 3, (b * blue) >> 8);
                self.encode_pair(r & both(0xF800) | g & both(0x07E0) | b & both(0x001F))
            }
            // Going by way of RGB565 would take a third longer.
            Self::Nibbles => {
                let r = (pair >> 11 & both(0x1E) | pair & both(1)) * (red << 3);
                let g = (pair >> 6 & both(0x3C) | pair >> 1 & both(3)) * green;
                let b = (pair & both(0xF8)) * blue;
                (r & both(0xF000) | g >> 2 & both(0x0F00) | b >> 8 & both(0x00F8))
                    | (g >> 7 & both(0x0006) | r >> 11 & both(0x0001))
            }
        }
    }

    /// Tints and encodes a palette's plain RGB565 pairs.
    pub fn import(self, pairs: &mut [u32], tint: Tint) {
        if tint != Tint::NONE {
            let tint = Affine::tint(tint);
            pairs.iter_mut().for_each(|pair| *pair = tint.apply(*pair));
        }
        pairs.iter_mut().for_each(|pair| *pair = self.encode_pair(*pair));
    }
}

fn split(pair: u32) -> [u32; 3] {
    [pair >> 11 & both(31), pair >> 5 & both(63), pair & both(31)]
}

/// Multiplies each channel and adds to it, in 256ths.
pub(super) struct Affine {
    scale: [u32; 3],
    bias: [u32; 3],
}

impl Affine {
    pub fn tint(tint: Tint) -> Self {
        Self { scale: tint.scale(), bias: tint.floor().channels().map(|c| both(c * 256 + 128)) }
    }

    pub fn blend(Ink { color, opacity }: Ink) -> Self {
        let bias = color.channels().map(|c| both(c * weight(opacity) + 128));
        Self { scale: [256 - weight(opacity); 3], bias }
    }

    pub fn apply(&self, pair: u32) -> u32 {
        let channels = split(pair);
        let [r, g, b] = [0, 1, 2].map(|i| channels[i] * self.scale[i] + self.bias[i]);
        r << 3 & both(0xF800) | g >> 3 & both(0x07E0) | b >> 8 & both(0x001F)
    }
}

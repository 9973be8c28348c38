/// A colour, in RGB565. Every value is a real colour: none means "transparent".
///
/// ```
/// # use scanbeam_core::prelude::*;
/// const SKY: Color = Color::hex(0x4A90F8);
/// assert_eq!(SKY, Color::rgb(74, 144, 248));
/// assert_eq!(Color::WHITE.to_rgb(), [255, 255, 255]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u16);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// A middle grey.
    pub const GRAY: Self = Self::hex(0x808080);
    /// White.
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    /// Full red.
    pub const RED: Self = Self::hex(0xFF0000);
    /// Orange.
    pub const ORANGE: Self = Self::hex(0xFF8000);
    /// Full yellow.
    pub const YELLOW: Self = Self::hex(0xFFFF00);
    /// Full green.
    pub const GREEN: Self = Self::hex(0x00FF00);
    /// Full cyan.
    pub const CYAN: Self = Self::hex(0x00FFFF);
    /// Full blue.
    pub const BLUE: Self = Self::hex(0x0000FF);
    /// Full magenta.
    pub const MAGENTA: Self = Self::hex(0xFF00FF);

    /// A colour from 8-bit channels, whose low bits are dropped.
    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::from_channels([red as u32 >> 3, green as u32 >> 2, blue as u32 >> 3])
    }

    /// A colour as paint programs write it: `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// A colour from its 16 bits.
    #[inline]
    pub const fn from_rgb565(bits: u16) -> Self {
        Self(bits)
    }

    /// The colour's 16 bits.
    #[inline]
    pub const fn to_rgb565(self) -> u16 {
        self.0
    }

    /// Red, green and blue from 0 to 255.
    #[inline]
    pub const fn to_rgb(self) -> [u8; 3] {
        let [r, g, b] = self.channels();
        [(r << 3 | r >> 2) as u8, (g << 2 | g >> 4) as u8, (b << 3 | b >> 2) as u8]
    }

    /// This colour as a translucent ink: 0 is invisible and 255 is opaque.
    #[inline]
    pub const fn alpha(self, opacity: u8) -> Ink {
        Ink { color: self, opacity }
    }

    /// The colour `amount` of the way to `other`: this one at 0, and `other` at 255.
    #[inline]
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        const fn channel(from: u32, to: u32, weight: u32) -> u32 {
            (from * (256 - weight) + to * weight + 128) >> 8
        }
        let ([r, g, b], to, weight) = (self.channels(), other.channels(), weight(amount));
        Self::from_channels([
            channel(r, to[0], weight),
            channel(g, to[1], weight),
            channel(b, to[2], weight),
        ])
    }

    /// Red, green and blue, up to 31, 63 and 31.
    #[inline]
    pub(crate) const fn channels(self) -> [u32; 3] {
        [self.0 as u32 >> 11, self.0 as u32 >> 5 & 63, self.0 as u32 & 31]
    }

    #[inline]
    pub(crate) const fn from_channels([r, g, b]: [u32; 3]) -> Self {
        Self((r << 11 | g << 5 | b) as u16)
    }
}

/// An opacity in 256ths, so that blending needs no division.
#[inline]
pub(crate) const fn weight(opacity: u8) -> u32 {
    opacity as u32 + (opacity as u32 >> 7)
}

impl core::fmt::Debug for Color {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        let [r, g, b] = self.to_rgb();
        write!(f, "#{r:02X}{g:02X}{b:02X}")
    }
}

/// What shapes and text are drawn with: a [`Color`], or a translucent one from [`Color::alpha`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// The colour.
    pub color: Color,
    /// From 0, invisible, to 255, opaque.
    pub opacity: u8,
}

impl From<Color> for Ink {
    #[inline]
    fn from(color: Color) -> Self {
        color.alpha(255)
    }
}

/// The list of colours that an image's pixels choose from, by index. An index past its end is black.
///
/// ```
/// # use scanbeam_core::{builtin::doctest::*, prelude::*};
/// // The flag's pole has index 1, and its cloth index 2.
/// static GOLDEN: Palette = Palette::new(&[Color::BLACK, Color::RED, Color::YELLOW]);
/// assert_draws(|canvas| canvas.sprite(FLAG.palette(&GOLDEN), (0, 0)), "
///     RYY
///     RYY
///     R..
/// ");
/// ```
#[derive(Debug)]
pub struct Palette(&'static [Color]);

impl Palette {
    /// The palette of an image that needs none.
    pub const EMPTY: Self = Self(&[]);

    /// A palette of these colours.
    pub const fn new(colors: &'static [Color]) -> Self {
        Self(colors)
    }

    /// The colours, by index.
    pub const fn colors(&self) -> &'static [Color] {
        self.0
    }
}

/// `colors` with each `(old, new)` pair replaced, for a recoloured [`Palette`].
///
/// ```
/// # use scanbeam_core::{graphics::recolor, prelude::*};
/// const SHIRT: [Color; 3] = [Color::BLACK, Color::RED, Color::WHITE];
/// static BLUE_SHIRT: Palette = Palette::new(&recolor(SHIRT, &[(Color::RED, Color::BLUE)]));
/// assert_eq!(BLUE_SHIRT.colors()[1], Color::BLUE);
/// ```
///
/// # Panics
/// If an old colour is not among `colors`. In a constant, that fails the build.
pub const fn recolor<const N: usize>(colors: [Color; N], swaps: &[(Color, Color)]) -> [Color; N] {
    let (mut result, mut swap) = (colors, 0);
    while swap < swaps.len() {
        let (old, new) = swaps[swap];
        let (mut found, mut index) = (false, 0);
        while index < N {
            if colors[index].0 == old.0 {
                (result[index], found) = (new, true);
            }
            index += 1;
        }
        assert!(found, "recolor: one of the colours to replace is not in the palette");
        swap += 1;
    }
    result
}

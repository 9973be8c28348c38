use super::Color;

/// A change to every colour: nightfall, a fade or a flash.
///
/// It is applied to palettes, so it costs nothing per pixel except in 16-bit images.
///
/// ```
/// # use scanbeam_core::prelude::*;
/// let dusk = Tint::multiply(Color::hex(0xFF8060));
/// assert_eq!(dusk.apply(Color::WHITE), Color::hex(0xFF8060));
/// assert_eq!(Tint::fade(Color::RED, 255).apply(Color::BLUE), Color::RED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tint(u32);

impl Tint {
    /// Leaves colours as they are.
    pub const NONE: Self = Self::multiply(Color::WHITE);

    /// The look of things under `light`. White changes nothing.
    pub const fn multiply(light: Color) -> Self {
        Self::from_parts(light, Color::BLACK)
    }

    /// Moves colours towards `color`: not at all at 0, and all the way at 255.
    pub const fn fade(color: Color, amount: u8) -> Self {
        Self::from_ends(Color::BLACK.mix(color, amount), Color::WHITE.mix(color, amount))
    }

    /// This tint followed by `next`.
    pub const fn then(self, next: Self) -> Self {
        if next.0 == Self::NONE.0 {
            return self;
        }
        let (black, white) = (self.apply(Color::BLACK), self.apply(Color::WHITE));
        Self::from_ends(next.apply(black), next.apply(white))
    }

    /// What `color` looks like under the tint.
    #[inline]
    pub const fn apply(self, color: Color) -> Color {
        if self.0 == Self::NONE.0 {
            return color;
        }
        let ([r, g, b], scale) = (color.channels(), self.scale());
        let scaled = Color::from_channels([
            (r * scale[0] + 128) >> 8,
            (g * scale[1] + 128) >> 8,
            (b * scale[2] + 128) >> 8,
        ]);
        Color::from_rgb565(scaled.to_rgb565() + self.floor().to_rgb565())
    }

    /// What each channel is multiplied by, in 256ths.
    #[inline]
    pub(crate) const fn scale(self) -> [u32; 3] {
        let [r, g, b] = Color::from_rgb565(self.0 as u16).channels();
        [(r * 256 + 15) / 31, (g * 256 + 31) / 63, (b * 256 + 15) / 31]
    }

    /// What black becomes. Adding it to a scaled colour never overflows a channel.
    #[inline]
    pub(crate) const fn floor(self) -> Color {
        Color::from_rgb565((self.0 >> 16) as u16)
    }

    #[inline]
    pub(crate) const fn to_bits(self) -> u32 {
        self.0
    }

    const fn from_ends(black: Color, white: Color) -> Self {
        Self::from_parts(Color::from_rgb565(white.to_rgb565() - black.to_rgb565()), black)
    }

    const fn from_parts(range: Color, floor: Color) -> Self {
        Self(range.to_rgb565() as u32 | (floor.to_rgb565() as u32) << 16)
    }
}

impl Default for Tint {
    fn default() -> Self {
        Self::NONE
    }
}

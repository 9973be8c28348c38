//! Chooses an image's painter.

use super::{Band, ColorSource, Table, blended, direct, indexed};
use crate::graphics::{Depth, Image, Orientation, Tint, Transparency};
use crate::math::{Area, Point};

/// One image, or the part of it that lies in a band.
pub(crate) struct Blit<'a> {
    /// What to paint: not empty, and inside both the band and the image's stored part.
    pub area: Area,
    /// From the top left of the stored part, as turned and zoomed, to that of `area`.
    pub skip: Point,
    pub colors: ColorSource<'a>,
    pub tint: Tint,
    pub orientation: Orientation,
    pub zoom: u8,
    pub opacity: u8,
}

impl<'a> Blit<'a> {
    pub fn table_for(&self, image: &'a Image, bits: usize) -> Table<'a> {
        Table { image, bits, colors: self.colors, tint: self.tint }
    }

    /// Whether each stored pixel simply replaces one of the band's.
    pub fn is_one_to_one(&self) -> bool {
        self.zoom == 1 && self.opacity == 255
    }
}

pub(crate) type ImagePainter = fn(&Image, &Blit, &mut Band);

/// A generic painter would be compiled with the game that names it, which is built for size.
macro_rules! compiled_here {
    ($painter:expr) => {{
        #[inline(never)]
        fn paint(image: &Image, blit: &Blit, band: &mut Band) {
            $painter(image, blit, band)
        }
        paint
    }};
}

pub(crate) const fn image_painter(depth: Depth, transparency: Transparency) -> ImagePainter {
    macro_rules! of_depth {
        ($bits:literal) => {
            match transparency {
                Transparency::Opaque => compiled_here!(indexed::paint::<$bits, false>),
                Transparency::Cutout => compiled_here!(indexed::paint::<$bits, true>),
                Transparency::Blended => blended::paint_indexed,
            }
        };
    }
    match depth {
        Depth::One => of_depth!(1),
        Depth::Two => of_depth!(2),
        Depth::Four => of_depth!(4),
        Depth::Eight => of_depth!(8),
        Depth::Sixteen => direct::paint,
    }
}

impl Image {
    /// Whether its painter can paint it in a packed band, if it is neither zoomed nor translucent.
    pub(crate) const fn can_pack(&self) -> bool {
        let format = &self.layout.format;
        format.depth as usize <= 4 && !matches!(format.transparency, Transparency::Blended)
    }
}

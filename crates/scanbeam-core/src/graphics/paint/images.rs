//! Chooses an image's painter, and paints the cases that have no faster one.

use bytemuck::{must_cast_slice, must_cast_slice_mut};

use super::{Band, ColorSource, blended, indexed};
use crate::graphics::{Color, Depth, Image, Orientation, Tint, Transparency};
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

impl Blit<'_> {
    /// Whether each stored pixel simply replaces one of the band's.
    #[inline(always)]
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
                Transparency::Blended => compiled_here!(blended::paint::<$bits>),
            }
        };
    }
    match depth {
        Depth::One => of_depth!(1),
        Depth::Two => of_depth!(2),
        Depth::Four => of_depth!(4),
        Depth::Eight => of_depth!(8),
        Depth::Sixteen => paint_direct,
    }
}

#[inline(never)]
pub(super) fn sample_indexed<const BITS: usize>(image: &Image, blit: &Blit, band: &mut Band) {
    let target = Target::new(blit, band);
    let colors = image.palette.colors().len();
    let table = band.palettes.table::<BITS>(blit.colors, colors, blit.tint, band.encoding);
    target.sample::<BITS>(image, blit, must_cast_slice_mut(band.words), |index| table[index]);
}

fn paint_direct(image: &Image, blit: &Blit, band: &mut Band) {
    let (target, encoding, tint) = (Target::new(blit, band), band.encoding, blit.tint);
    if !(image.is_opaque() && blit.is_one_to_one() && blit.orientation == Orientation::UPRIGHT) {
        let encode = |value| encoding.encode(tint.apply(Color::from_rgb565(value as u16)));
        return target.sample::<16>(image, blit, band.pixels(), encode);
    }
    let source: &[u16] = must_cast_slice(image.words);
    import_rows(image, blit, band, |from, row| {
        row.copy_from_slice(&source[2 * from + blit.skip.x as usize..][..row.len()])
    });
}

/// Paints an upright, opaque 8-bit image straight from its palette. With many large palettes on the
/// screen, that is cheaper than making their tables again and again.
#[inline(never)]
pub(super) fn paint_uncached(image: &Image, blit: &Blit, band: &mut Band) {
    let source: &[u8] = must_cast_slice(image.words);
    import_rows(image, blit, band, |from, row| {
        let indices = &source[4 * from + blit.skip.x as usize..];
        row.iter_mut()
            .zip(indices)
            .for_each(|(pixel, &index)| *pixel = blit.colors.color(index.into()));
    });
}

/// Has `fill` write each row in RGB565, given the word that its source starts at, and converts it.
#[inline(always)]
fn import_rows(image: &Image, blit: &Blit, band: &mut Band, fill: impl Fn(usize, &mut [u16])) {
    let (target, width) = (Target::new(blit, band), blit.area.width() as usize);
    for row in 0..blit.area.height() as usize {
        let to = target.start + row * target.stride;
        fill(
            (blit.skip.y as usize + row) * usize::from(image.layout.words_per_row),
            &mut band.pixels()[to..][..width],
        );
        band.change(to, width, |pairs| target.encoding.import(pairs, blit.tint));
    }
}

/// Where in a band a blit goes.
struct Target {
    start: usize,
    stride: usize,
    encoding: super::Encoding,
}

impl Target {
    #[inline(always)]
    fn new(blit: &Blit, band: &Band) -> Self {
        let start = band.index(blit.area.left, blit.area.top);
        Self { start, stride: band.stride(), encoding: band.encoding }
    }

    /// Paints a pixel at a time, in any orientation, zoom and opacity.
    #[inline(always)]
    fn sample<const BITS: usize>(
        &self,
        image: &Image,
        blit: &Blit,
        pixels: &mut [u16],
        encode: impl Fn(usize) -> u16,
    ) {
        // A copy, which the compiler knows that painting cannot change.
        let image = &{ *image };
        let (turn, zoom) = (blit.orientation, i32::from(blit.zoom.max(1)));
        let size = turn.size(image.stored().size());
        let unflip = |flipped, at: i32, length: i32| if flipped { length - 1 - at } else { at };
        let unturn = |x: i32, y: i32| if turn.transposes() { (y, x) } else { (x, y) };
        let (step_x, step_y) = unturn(if turn.flips_x() { -1 } else { 1 }, 0);
        for row in 0..blit.area.height() {
            let (mut x, mut y) = unturn(
                unflip(turn.flips_x(), blit.skip.x / zoom, size.width),
                unflip(turn.flips_y(), (blit.skip.y + row) / zoom, size.height),
            );
            let start = self.start + row as usize * self.stride;
            let mut rest = &mut pixels[start..][..blit.area.width() as usize];
            if zoom == 1 {
                for pixel in rest {
                    self.lay::<BITS>(
                        core::slice::from_mut(pixel),
                        image,
                        (x, y),
                        blit.opacity,
                        &encode,
                    );
                    (x, y) = (x + step_x, y + step_y);
                }
                continue;
            }
            let mut copies = (zoom - blit.skip.x % zoom) as usize;
            while !rest.is_empty() {
                let run;
                (run, rest) = rest.split_at_mut(copies.min(rest.len()));
                self.lay::<BITS>(run, image, (x, y), blit.opacity, &encode);
                (x, y, copies) = (x + step_x, y + step_y, zoom as usize);
            }
        }
    }

    /// Lays one pixel of an image over a run of the band's.
    #[inline(always)]
    fn lay<const BITS: usize>(
        &self,
        run: &mut [u16],
        image: &Image,
        (x, y): (i32, i32),
        opacity: u8,
        encode: impl Fn(usize) -> u16,
    ) {
        let value = image.value(BITS, x as usize, y as usize);
        let alpha = image.alpha(BITS, image.layout.transparency, value, x as usize, y as usize);
        if alpha & opacity == 255 {
            run.fill(encode(value));
        } else if alpha != 0 {
            let (over, opacity) =
                (encode(value), ((u32::from(alpha) * u32::from(opacity) + 127) / 255) as u8);
            run.iter_mut().for_each(|under| *under = self.encoding.blend(*under, over, opacity));
        }
    }
}

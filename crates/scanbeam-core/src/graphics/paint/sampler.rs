//! Paints a texture along rays: sprites at any angle, transformed planes and the ground.

use bytemuck::must_cast_slice_mut;

use super::brush::{Brush, Grid, Patch};
use super::{Band, ColorSource};
use crate::graphics::rays::{REACH, Rays};
use crate::graphics::surface::Texture;
use crate::graphics::{Orientation, Tint};
use crate::math::{Area, Point};

/// A texture, and how it is shown.
#[derive(Clone, Copy)]
pub(crate) struct Sampler<'a> {
    pub texture: Texture<'a>,
    /// Those of an image.
    pub colors: ColorSource<'a>,
    /// The texels that show or repeat: not empty, and within [`REACH`].
    pub bounds: Area,
    pub repeats: bool,
    pub tint: Tint,
    pub opacity: u8,
}

impl Sampler<'_> {
    /// Paints `area`, which lies inside the band.
    pub fn paint(&self, rays: &Rays, area: Area, band: &mut Band) {
        match self.texture {
            Texture::Image(image) if self.paint_scaled(image, rays, area, band) => {}
            Texture::Image(image) => self.paint_rows(rays, area, band, |brush, copy, shift| {
                let covers = Area::of(image.stored()).moved(shift);
                let orientation = Orientation::UPRIGHT;
                brush.cross(copy, &Patch { image, colors: self.colors, orientation, covers })
            }),
            Texture::Bitmap(pixels) => self.paint_rows(rays, area, band, |brush, copy, shift| {
                brush.paint_bitmap(copy, &pixels, shift)
            }),
            Texture::Layer(cells) => {
                let layer = cells.outline();
                let grid = Grid::new(&layer);
                self.paint_rows(rays, area, band, |brush, copy, shift| {
                    let origin = layer.projection().origin();
                    let origin = Point::new(origin.x + shift.x, origin.y + shift.y);
                    match layer.footprint.regular {
                        true => brush.cross_cells(copy, &cells, origin, grid),
                        false => brush.cross_texel(&cells, &layer, origin),
                    }
                })
            }
        }
    }

    /// `cross` paints one patch, and returns its length, which is not zero. It is given the copy of
    /// the bounds that the ray is in, and how far that is moved from the original.
    fn paint_rows(
        &self,
        rays: &Rays,
        area: Area,
        band: &mut Band,
        cross: impl Fn(&mut Brush, Area, Point) -> usize,
    ) {
        let (width, stride) = (area.width() as usize, band.stride());
        let mut start = band.index(area.left, area.top);
        let (Band { encoding, time, .. }, Self { tint, opacity, bounds, .. }) = (&*band, *self);
        let (encoding, time) = (*encoding, *time);
        let pixels: &mut [u16] = must_cast_slice_mut(band.words);
        // The ray of the row above, if nothing shows through that.
        let mut above = None;
        for y in area.top..area.bottom {
            let ray = rays.at(area.left, y);
            // An upright picture that is enlarged shows each of its rows several times.
            let texel_row = (ray.step[1] == 0).then(|| (ray.at[0], ray.step[0], ray.texel().y));
            if texel_row.is_some() && texel_row == above {
                pixels.copy_within(start - stride..start - stride + width, start);
                start += stride;
                continue;
            }
            let (pixels, palettes) = (&mut pixels[start..start + width], &mut *band.palettes);
            let has_holes = opacity != 255;
            let mut brush =
                Brush { pixels, ray, has_holes, palettes, encoding, time, tint, opacity };
            let (mut copy, mut shift) = (bounds, Point::ZERO);
            while !brush.pixels.is_empty() {
                let texel = brush.ray.texel();
                if self.repeats && !copy.holds(texel) {
                    shift = self.shift_to(texel);
                    copy = bounds.moved(shift).intersection(ALL_TEXELS);
                }
                let count = match copy.holds(texel) {
                    true => cross(&mut brush, copy, shift),
                    false => brush.skip_to(copy),
                };
                brush.pixels = &mut brush.pixels[count..];
                brush.ray = brush.ray.after(count as i32);
            }
            (above, start) = (texel_row.filter(|_| !brush.has_holes), start + stride);
        }
    }

    /// How far the copy of the bounds that holds `texel` is from the original.
    fn shift_to(&self, texel: Point) -> Point {
        let whole = |from_edge: i32, side: i32| from_edge - from_edge.rem_euclid(side);
        Point::new(
            whole(texel.x - self.bounds.left, self.bounds.width()),
            whole(texel.y - self.bounds.top, self.bounds.height()),
        )
    }
}

/// Every texel that a ray can be at.
const ALL_TEXELS: Area =
    Area::new(REACH.left - 1, REACH.top - 1, REACH.right + 1, REACH.bottom + 1);

//! The usual ground, quickly: opaque tiles of 16x16 pixels and 16 colours, in a layer in flash.
//!
//! In perspective a ray crosses a tile every dozen pixels, so finding one must cost little. The ray
//! is turned and flipped in place of the tile, and its pixels in the cell are counted beforehand,
//! which leaves one simple loop.

use bytemuck::must_cast_ref;

use super::brush::Brush;
use super::{ColorSource, Table};
use crate::graphics::{Depth, Image, Orientation, TileLayer};
use crate::math::{Point, Size};

/// The size of the cells that are painted here.
pub(super) const CELL: Size = Size::new(16, 16);
/// The bits of a ray's point that say where in its cell it is.
const CELL_BITS: u32 = 20;

/// A ray's way along one axis of the layer.
#[derive(Clone, Copy)]
struct Axis {
    at: u32,
    step: i32,
    /// With 16 fraction bits, rounded down.
    pixels_a_texel: u32,
}

impl Axis {
    fn new(at: i32, step: i32, edge: i32) -> Self {
        let pixels_a_texel = u32::MAX / step.unsigned_abs().max(1);
        Self { at: at.wrapping_sub(edge << 16).cast_unsigned(), step, pixels_a_texel }
    }

    fn cell(self) -> i32 {
        (self.at >> CELL_BITS) as i32
    }

    /// At least one, and never more than the pixels before the ray leaves its cell.
    fn pixels_in_cell(self) -> usize {
        let to_edge = (!self.at ^ (self.step >> 31).cast_unsigned()) % (1 << CELL_BITS);
        ((u64::from(to_edge) * u64::from(self.pixels_a_texel)) >> 32) as usize + 1
    }

    fn advance(&mut self, pixels: usize) {
        self.at = self.at.wrapping_add_signed(self.step.wrapping_mul(pixels as i32));
    }

    /// The point and the step in a tile, with the texel in the top four bits.
    fn in_tile(self, flips: bool) -> (u32, u32) {
        let (flip, shift) = (u32::from(flips).wrapping_neg(), 32 - CELL_BITS);
        (
            (self.at << shift) ^ flip,
            ((self.step.cast_unsigned() << shift) ^ flip).wrapping_sub(flip),
        )
    }
}

impl Brush<'_> {
    /// Crosses cells for as long as their tiles are the usual ones. The layer's top left is at
    /// `origin`, and the brush is opaque.
    #[inline(never)]
    pub fn cross_usual_tiles(&mut self, layer: &TileLayer, origin: Point) -> usize {
        let (tileset, length, ray) = (layer.data.tileset, self.pixels.len(), self.ray);
        let mut across = Axis::new(ray.at[0], ray.step[0], origin.x);
        let mut down = Axis::new(ray.at[1], ray.step[1], origin.y);
        let mut rest = &mut *self.pixels;
        // Those of the last tile, which the next mostly shares.
        let (mut layout, mut palette, mut table) = (core::ptr::null(), core::ptr::null(), &[0; 16]);
        while !rest.is_empty() {
            let cell = layer.const_cell(Point::new(across.cell(), down.cell()));
            let Some(image) = tileset.tile(cell).image_at(self.time) else { break };
            if !core::ptr::eq(image.layout, layout) {
                if !is_usual(image) {
                    break;
                }
                layout = image.layout;
            }
            let own = tileset.palette(cell, image);
            if !core::ptr::eq(own, palette) {
                let wanted =
                    Table { image, bits: 4, colors: ColorSource(own.colors()), tint: self.tint };
                let found = self.palettes.table(wanted, self.encoding).first_chunk();
                (palette, table) = (own, found.expect("four bits have 16 colours"));
            }
            let Some(words) = image.words.first_chunk() else { break };
            let count = across.pixels_in_cell().min(down.pixels_in_cell()).min(rest.len());
            let run;
            (run, rest) = rest.split_at_mut(count);
            paint_tile(words, table, cell.orientation(), [across, down], run);
            across.advance(count);
            down.advance(count);
        }
        length - rest.len()
    }
}

fn is_usual(image: &Image) -> bool {
    image.layout.depth == Depth::Four && image.is_opaque() && image.stored().size() == CELL
}

/// Paints pixels that all lie in one cell.
#[inline(always)]
fn paint_tile(
    words: &[u32; 32],
    table: &[u16; 16],
    turn: Orientation,
    [across, down]: [Axis; 2],
    run: &mut [u16],
) {
    let bytes: &[u8; 128] = must_cast_ref(words);
    let (across, down) = (across.in_tile(turn.flips_x()), down.in_tile(turn.flips_y()));
    let ((mut x, step_x), (mut y, step_y)) =
        if turn.transposes() { (down, across) } else { (across, down) };
    for pixel in run {
        let pair = u32::from(bytes[((y >> 28 << 3) | (x >> 29)) as usize]);
        *pixel = table[(pair >> ((x >> 26) & 4)) as usize % 16];
        (x, y) = (x.wrapping_add(step_x), y.wrapping_add(step_y));
    }
}

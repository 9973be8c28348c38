//! The kinds of command in a display list, and how each reaches its painter.

use super::list::{Command, Copies, Span};
use crate::graphics::footprint::Footprint;
use crate::graphics::paint::glyphs::GlyphRow;
use crate::graphics::paint::light::Blender;
use crate::graphics::paint::shapes::{Coordinates, ShapePainter};
use crate::graphics::paint::tiles::PlacedLayer;
use crate::graphics::paint::{Band, Blit, ColorSource};
use crate::graphics::rays::Rays;
use crate::graphics::{Color, Image, Ink, Light, Orientation, Palette, TileLayer, Tint};
use crate::math::{Area, Point};

/// Each kind that needs much code holds a pointer to it, so that a game links only the painters that
/// it uses.
#[derive(Clone, Copy)]
pub(super) enum Op {
    Nothing,
    Fill(Ink),
    Sprite(SpriteOp),
    Shape(ShapePainter, Coordinates, Ink),
    Text(GlyphRow),
    Layer(Painter<LayerOp>, LayerOp),
    Row(Painter<RowOp>, RowOp),
    Texture(Painter<TextureOp>, TextureOp),
    /// With the ambient light.
    Darkness(Painter<Color>, Color),
    /// Blends the next command, whose bounds it has taken.
    Blend(Painter<Blender>, Blender),

    // These have no bounds, and belong to the command before them.
    /// Of a layer that has any.
    Edits(Span, Footprint),
    /// Of a texture.
    Rays(Rays),
    /// Of darkness, which may have many.
    Light(Light),
}

/// Paints a command, given those after it, where it keeps what does not fit in one.
pub(super) type Painter<T> = fn(&T, &[Command], &Copies, Area, &mut Band);

#[derive(Clone, Copy)]
pub(super) struct SpriteOp {
    pub image: &'static Image,
    pub colors: ListedColors,
    /// The top left of the stored part on the screen, as turned and zoomed.
    pub corner: Point,
    pub tint: Tint,
    pub orientation: Orientation,
    pub zoom: u8,
    pub opacity: u8,
}

#[derive(Clone, Copy)]
pub(super) enum ListedColors {
    Flash(&'static Palette),
    Copied(Span),
}

impl ListedColors {
    pub fn source(self, copies: &Copies) -> ColorSource<'_> {
        ColorSource(match self {
            Self::Flash(palette) => palette.colors(),
            Self::Copied(span) => &copies.colors[span.range()],
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct LayerOp {
    pub layer: &'static TileLayer,
    pub origin: Point,
    pub tint: Tint,
    pub opacity: u8,
    /// With its edits.
    pub can_pack: bool,
}

impl LayerOp {
    pub fn of(placed: &PlacedLayer) -> Self {
        let PlacedLayer { origin, tint, opacity, .. } = *placed;
        Self { layer: placed.cells.layer, origin, tint, opacity, can_pack: placed.can_pack() }
    }
}

/// The tiles that stand on one row of a layer.
#[derive(Clone, Copy)]
pub(super) struct RowOp {
    pub layer: LayerOp,
    pub y: i32,
    pub tops: u32,
}

#[derive(Clone, Copy)]
pub(super) struct TextureOp {
    pub texture: ListedTexture,
    /// The left, top, right and bottom of the texels that show or repeat.
    pub bounds: [i16; 4],
    pub repeats: bool,
    pub tint: Tint,
    pub opacity: u8,
}

#[derive(Clone, Copy)]
pub(super) enum ListedTexture {
    Image(&'static Image, ListedColors),
    Layer(&'static TileLayer),
}

impl Op {
    /// Whether it can be painted in a packed band. Whatever blends needs all 16 bits of the pixels under
    /// it, and the rarer painters write no others.
    pub fn can_pack(&self) -> bool {
        match self {
            Self::Fill(ink) | Self::Shape(_, _, ink) => ink.opacity == 255,
            Self::Text(row) => row.opacity == 255,
            Self::Sprite(op) => (op.zoom, op.opacity) == (1, 255) && op.image.can_pack(),
            Self::Layer(_, op) | Self::Row(_, RowOp { layer: op, .. }) => op.can_pack,
            _ => false,
        }
    }

    /// Paints the part in `area`, which lies inside the command's bounds and the band.
    #[inline]
    pub fn paint(&self, later: &[Command], copies: &Copies, area: Area, band: &mut Band) {
        match self {
            Self::Fill(ink) => band.fill(&area, *ink),
            Self::Sprite(sprite) => sprite.paint(copies, area, band),
            Self::Shape(paint, coordinates, ink) => paint(coordinates, *ink, area, band),
            Self::Text(row) => (row.painter)(row, area, band),
            Self::Layer(paint, layer) => paint(layer, later, copies, area, band),
            Self::Row(paint, row) => paint(row, later, copies, area, band),
            Self::Texture(paint, texture) => paint(texture, later, copies, area, band),
            Self::Darkness(paint, ambient) => paint(ambient, later, copies, area, band),
            Self::Blend(paint, blender) => paint(blender, later, copies, area, band),
            Self::Nothing | Self::Edits(..) | Self::Rays(_) | Self::Light(_) => {}
        }
    }
}

impl SpriteOp {
    pub fn paint(&self, copies: &Copies, area: Area, band: &mut Band) {
        let Self { image, colors, corner, tint, orientation, zoom, opacity } = *self;
        let (skip, colors) =
            (Point::new(area.left - corner.x, area.top - corner.y), colors.source(copies));
        let blit = Blit { area, skip, colors, tint, orientation, zoom, opacity };
        (image.layout.painter)(image, &blit, band);
    }
}

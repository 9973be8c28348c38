use super::{Canvas, Pass};
use crate::graphics::{AffineSprite, Bitmap, Colors, Depth, Image, Look, Sprite};
use crate::math::{Area, Point};
use crate::render::hashes::Hash;
use crate::render::list::{Room, Span};
use crate::render::ops::{ListedColors, Op, SpriteOp};

/// What [`Canvas::sprite`] takes: an image, a [`Sprite`], an [`AffineSprite`] or a [`Bitmap`].
pub trait Drawable<'a> {
    #[doc(hidden)]
    fn draw_on(self, canvas: &mut Canvas, at: Point);
}

impl<'a, T: Into<Sprite<'a>>> Drawable<'a> for T {
    #[inline]
    fn draw_on(self, canvas: &mut Canvas, at: Point) {
        canvas.sprite_at(&self.into(), at);
    }
}

impl<'a> Drawable<'a> for AffineSprite<'a> {
    fn draw_on(self, canvas: &mut Canvas, at: Point) {
        canvas.affine_sprite(&self, at);
    }
}

impl<'a, const W: usize, const H: usize> Drawable<'a> for &'a Bitmap<W, H> {
    fn draw_on(self, canvas: &mut Canvas, at: Point) {
        canvas.affine_sprite(&self.into(), at);
    }
}

impl Canvas<'_> {
    /// An image, with its anchor at `at`, or its top left if it has none.
    /// [`SpriteStyle`](crate::graphics::SpriteStyle) flips, turns, scales and recolours it.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.clear(Color::BLUE);
    ///     canvas.sprite(FLAG, (1, 1));
    /// }, "
    ///     BBBBB
    ///     BWRRB
    ///     BWRRB
    ///     BWBBB
    /// ");
    /// ```
    #[inline]
    pub fn sprite<'s>(&mut self, sprite: impl Drawable<'s>, at: impl Into<Point>) {
        sprite.draw_on(self, at.into());
    }

    fn sprite_at(&mut self, sprite: &Sprite, at: Point) {
        let at = at + self.state.shift;
        // No sprite reaches the screen from further away, and nearer nothing can overflow.
        if (at.x.wrapping_add(1 << 24) | at.y.wrapping_add(1 << 24)) >> 25 == 0 {
            let placed = sprite.extent().moved(at);
            if placed.overlaps(self.state.clip) {
                self.place(sprite, placed);
            }
        }
    }

    /// Records a sprite whose stored part covers `placed` on the screen.
    fn place(&mut self, sprite: &Sprite, placed: Area) {
        let Sprite { image, look: Look { colors, tint, orientation, zoom, opacity } } = *sprite;
        let (area, tint) = (placed.intersection(self.state.clip), self.own_tint(tint));
        if area.is_empty() || opacity == 0 {
            return;
        }
        let opaque = image.is_opaque() && self.hides(opacity);
        let hiding = opaque && area.contains(self.region);
        let (colors, hash) = self.reserve_with_colors(Room::ONE, hiding, image, colors);
        let corner = Point::new(placed.left, placed.top);
        let op = SpriteOp { image, colors, corner, tint, orientation, zoom, opacity };
        self.push(area, Op::Sprite(op));
        if let Pass::Compare(hashes) = &mut self.pass {
            let style = u32::from_le_bytes([orientation.to_bits(), zoom, opacity, 0]);
            let hash = hash.art(image).word(style).word(tint.to_bits());
            let hash = hash.word((placed.top << 16).wrapping_add(placed.left) as u32);
            if opaque { hashes.cover(area, hash, true) } else { hashes.add(area, hash.area(area)) }
        }
    }

    /// Makes room for a call, and lists and hashes the colours that it shows `image` in.
    #[inline]
    pub(super) fn reserve_with_colors(
        &mut self,
        room: Room,
        hiding: bool,
        image: &Image,
        colors: Colors,
    ) -> (ListedColors, Hash) {
        match colors {
            Colors::Palette(palette) => {
                self.reserve(room, hiding);
                (ListedColors::Flash(palette), self.hash(3).art(palette))
            }
            Colors::Borrowed(colors) => {
                let depth = image.layout.depth;
                let indices = if depth == Depth::Sixteen { 0 } else { 1 << depth as usize };
                let colors = &colors[..colors.len().min(indices)];
                self.reserve(Room { colors: colors.len(), ..room }, hiding);
                let span = Span::of(colors.iter().copied(), &mut self.list.state.copies.colors);
                let words = colors.iter().map(|color| color.to_rgb565().into());
                (ListedColors::Copied(span), words.fold(self.hash(4), Hash::word))
            }
        }
    }
}

use super::{Canvas, Pass};
use crate::graphics::{Colors, Depth, Image, Sprite};
use crate::math::{Area, Point};
use crate::render::hashes::Hash;
use crate::render::list::{Room, Span};
use crate::render::ops::{ListedColors, Op, SpriteOp};

impl Canvas<'_> {
    /// An image, with its anchor at `at`, or its top left if it has none.
    /// [`SpriteStyle`](crate::graphics::SpriteStyle) flips, turns, zooms and recolours it.
    #[inline]
    pub fn sprite<'s>(&mut self, sprite: impl Into<Sprite<'s>>, at: impl Into<Point>) {
        self.sprite_at(&sprite.into(), at.into());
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
        let Sprite { image, colors, orientation, zoom, opacity } = *sprite;
        let (area, tint) = (placed.intersection(self.state.clip), self.state.tint);
        if area.is_empty() || opacity == 0 {
            return;
        }
        let opaque = image.is_opaque() && opacity == 255;
        let hiding = opaque && area.contains(self.region);
        let (colors, hash) = self.reserve_with_colors(1, hiding, image, colors);
        let corner = Point::new(placed.left, placed.top);
        let op = SpriteOp { image, colors, corner, tint, orientation, zoom, opacity };
        self.list.push(area, Op::Sprite(op));
        if let Pass::Compare(hashes) = &mut self.pass {
            let style = u32::from_le_bytes([orientation.to_bits(), zoom, opacity, 0]);
            let hash = hash.art(image).word(style).word(tint.to_bits());
            let hash = hash.word((placed.top << 16).wrapping_add(placed.left) as u32);
            if opaque { hashes.cover(area, hash, true) } else { hashes.add(area, hash.area(area)) }
        }
    }

    /// Makes room for so many commands, and lists and hashes the colours that they show `image` in.
    #[inline]
    pub(super) fn reserve_with_colors(
        &mut self,
        commands: usize,
        hiding: bool,
        image: &Image,
        colors: Colors,
    ) -> (ListedColors, Hash) {
        let room = Room { commands, ..Room::ONE };
        match colors {
            Colors::Palette(palette) => {
                self.reserve(room, hiding);
                (ListedColors::Flash(palette), Hash::new(3).art(palette))
            }
            Colors::Borrowed(colors) => {
                let depth = image.layout.depth;
                let indices = if depth == Depth::Sixteen { 0 } else { 1 << depth as usize };
                let colors = &colors[..colors.len().min(indices)];
                self.reserve(Room { colors: colors.len(), ..room }, hiding);
                let span = Span::of(colors.iter().copied(), &mut self.list.state.copies.colors);
                let words = colors.iter().map(|color| color.to_rgb565().into());
                (ListedColors::Copied(span), words.fold(Hash::new(4), Hash::word))
            }
        }
    }
}

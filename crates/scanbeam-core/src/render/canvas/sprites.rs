use super::{Canvas, Pass};
use crate::graphics::{Color, Colors, Depth, Sprite};
use crate::math::{Area, Point};
use crate::render::hashes::Hash;
use crate::render::list::{Op, SpriteOp};

impl Canvas<'_> {
    /// An image, with its anchor at `at`, or its top left if it has none.
    /// [`SpriteStyle`](crate::graphics::SpriteStyle) flips, turns, zooms and recolours it.
    #[inline]
    pub fn sprite<'s>(&mut self, sprite: impl Into<Sprite<'s>>, at: impl Into<Point>) {
        self.sprite_at(&sprite.into(), at.into());
    }

    #[inline(never)]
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
    #[inline(always)]
    fn place(&mut self, sprite: &Sprite, placed: Area) {
        let Sprite { image, colors, orientation, zoom, opacity } = *sprite;
        let (area, tint) = (placed.intersection(self.state.clip), self.state.tint);
        if area.is_empty() || opacity == 0 {
            return;
        }
        let skip = [(area.left - placed.left) as u16, (area.top - placed.top) as u16];
        let op = SpriteOp { image, skip };
        let opaque = image.is_opaque() && opacity == 255;
        let hiding = opaque && area.contains(self.region);
        let hash = match colors {
            Colors::Palette(palette) => {
                self.reserve(0, hiding);
                let look = self.list.look(orientation, zoom, opacity, tint);
                self.list.push(area, Op::Sprite(op, look, palette));
                Hash::new(3).art(palette)
            }
            Colors::Borrowed(colors) => {
                let indices = if image.layout.depth == Depth::Sixteen {
                    0
                } else {
                    1 << image.layout.depth as usize
                };
                // An empty copy would share its address, which is its name, with the next.
                let words = colors.len().min(indices).div_ceil(2).max(1);
                let color = |index| {
                    colors.get(index).map_or(0, |color: &Color| u32::from(color.to_rgb565()))
                };
                self.reserve(words, hiding);
                let data =
                    self.list.store((0..words).map(|i| color(2 * i) | color(2 * i + 1) << 16));
                let look = self.list.look(orientation, zoom, opacity, tint);
                self.list.push(area, Op::RecoloredSprite(op, look, data));
                Hash::new(4).words(self.list.data(data))
            }
        };
        if let Pass::Compare(hashes) = &mut self.pass {
            let style = u32::from_le_bytes([orientation.to_bits(), zoom, opacity, 0]);
            let hash = hash.art(image).word(style).word(tint.to_bits());
            let hash = hash.word((placed.top << 16).wrapping_add(placed.left) as u32);
            if opaque { hashes.cover(area, hash, true) } else { hashes.add(area, hash.area(area)) }
        }
    }
}

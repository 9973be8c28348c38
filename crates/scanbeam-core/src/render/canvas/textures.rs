//! The calls that sample a texture: sprites at any angle, planes and the ground.

use super::{Canvas, Pass};
use crate::graphics::affine_sprite::Anchor;
use crate::graphics::paint::sampler::Sampler;
use crate::graphics::paint::{Band, ColorSource};
use crate::graphics::rays::{Placement, REACH, Rays};
use crate::graphics::surface::Texture;
use crate::graphics::{
    AffineSprite, LayerStyle, Look, Orientation, Palette, Perspective, SpriteStyle, Surface,
    Transform,
};
use crate::math::{Area, Fixed, Point, Rect, Vec2};
use crate::render::list::{Command, Copies, Room};
use crate::render::ops::{ListedTexture, Op, TextureOp};
use crate::render::texture_hash::{hash_bitmap, hash_cells};

impl Canvas<'_> {
    /// A sprite, stretched or squeezed to fill `rect`. Its anchor, scale and rotation play no part.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| canvas.stretch(FLAG, (0, 0, 9, 3)), "
    ///     WWWRRRRRR
    ///     WWWRRRRRR
    ///     WWW......
    /// ");
    /// ```
    pub fn stretch<'s>(&mut self, sprite: impl Into<AffineSprite<'s>>, rect: impl Into<Rect>) {
        self.stretched(sprite.into(), rect.into());
    }

    /// A frame of any size from one picture: a panel, a button or a speech bubble. `center`, in the
    /// picture's own pixels, is stretched both ways, and the edges one way. The corners keep their
    /// size, times the sprite's zoom, unless `rect` is too small for them.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// assert_draws(|canvas| {
    ///     canvas.sprite(FRAME, (0, 0));
    ///     canvas.nine_slice(FRAME, (1, 1, 1, 1), (4, 0, 7, 4));
    /// }, "
    ///     YWY.YWWWWWY
    ///     WBW.WBBBBBW
    ///     YWY.WBBBBBW
    ///     ....YWWWWWY
    /// ");
    /// ```
    pub fn nine_slice<'s>(
        &mut self,
        sprite: impl Into<AffineSprite<'s>>,
        center: impl Into<Rect>,
        rect: impl Into<Rect>,
    ) {
        self.nine_parts(sprite.into(), center.into(), rect.into());
    }

    /// A layer or a picture that is moved, turned, scaled or sheared. `transform` takes its pixels to
    /// the coordinates now in use. A layer keeps its tint and opacity, but has no parallax.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// // Turn the layer about its point (3, 2), and show that point in the middle of the screen.
    /// let turned = Transform::IDENTITY.moved((-3, -2)).rotated(Angle::degrees(90));
    /// assert_draws(|canvas| canvas.plane(&GROUND, turned.moved(canvas.size().center())), "
    ///     GGGG
    ///     GGGG
    ///     BBGG
    ///     BBGG
    ///     BBBB
    ///     BBBB
    /// ");
    /// ```
    pub fn plane<'s>(&mut self, surface: impl Into<Surface<'s>>, transform: Transform) {
        self.affine_surface(surface.into(), transform);
    }

    /// A layer or a picture as flat ground in perspective, from the row [`Perspective::top`] down.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let view = Perspective {
    ///     eye: Vec2::pixels(0, 2),
    ///     heading: Angle::ZERO,
    ///     height: fx!(2),
    ///     horizon: Point::new(8, 1),
    ///     focal_length: 4,
    ///     far: fx!(6),
    /// };
    /// assert_draws(|canvas| {
    ///     canvas.clear(Color::CYAN); // The sky.
    ///     canvas.ground(&GROUND, &view);
    /// }, "
    ///     CCCCCCCCCCCCCCCC
    ///     CCCCCCCCCCCCCCCC
    ///     CCCCCCBBBBCCCCCC
    ///     CCCCCGGGBBBCCCCC
    ///     CCCCGGGGBBBBCCCC
    ///     CCCGGGGGGGGGGCCC
    ///     CCGGGGGGGGGGGGCC
    /// ");
    /// ```
    pub fn ground<'s>(&mut self, surface: impl Into<Surface<'s>>, view: &Perspective) {
        let view = Perspective { horizon: view.horizon + self.state.shift, ..*view };
        let area = Area { top: view.top().max(self.state.clip.top), ..self.state.clip };
        if !area.is_empty() {
            self.surface(surface.into(), |_| Some((area, view.rays())));
        }
    }

    /// A sprite that stands on a point of the [`ground`](Self::ground), and is smaller the further away
    /// that is. It stands on its anchor, or else on the middle of its bottom edge. Unless it has a scale
    /// of its own, its pixels are as large as the ground's there. Draw the
    /// [furthest](crate::graphics::Projected::depth) first.
    ///
    /// ```
    /// # use scanbeam_core::{builtin::doctest::*, prelude::*};
    /// let view = Perspective {
    ///     eye: Vec2::ZERO,
    ///     heading: Angle::ZERO,
    ///     height: fx!(3),
    ///     horizon: Point::new(6, 0),
    ///     focal_length: 20,
    ///     far: fx!(100),
    /// };
    /// assert_draws(|canvas| {
    ///     canvas.sprite_on_ground(FLAG, (20, -4), &view);
    ///     canvas.sprite_on_ground(FLAG, (10, 1), &view); // Half as far, so twice as large.
    /// }, "
    ///     WRR..WWRRRR
    ///     WRR..WWRRRR
    ///     W....WWRRRR
    ///     .....WWRRRR
    ///     .....WW....
    ///     .....WW....
    /// ");
    /// ```
    pub fn sprite_on_ground<'s>(
        &mut self,
        sprite: impl Into<AffineSprite<'s>>,
        at: impl Into<Vec2>,
        view: &Perspective,
    ) {
        let Some(seen) = view.project(at) else { return };
        let mut sprite = sprite.into().scale(seen.scale);
        if let Anchor::None = sprite.anchor {
            sprite.anchor = Anchor::BottomCenter;
        }
        self.affine_sprite(&sprite, seen.at);
    }

    pub(super) fn affine_sprite(&mut self, sprite: &AffineSprite, at: Point) {
        let (placement, bounds) = (sprite.placement(at + self.state.shift), sprite.stored());
        if let Some((area, rays)) = self.affine_rays(&placement, placement.covers(bounds)) {
            let surface = Surface { texture: sprite.texture, repeats: false };
            self.sample(surface, bounds, &sprite.look, area, &rays);
        }
    }

    fn stretched(&mut self, mut sprite: AffineSprite, rect: Rect) {
        let size = sprite.look.orientation.size(sprite.part.rect().size());
        if !rect.is_empty() && self.shows_rows(rect.y, rect.height) {
            let ratio = Fixed::saturating_ratio;
            sprite.scale =
                Vec2::new(ratio(rect.width, size.width), ratio(rect.height, size.height));
            (sprite.anchor, sprite.transform, sprite.look.zoom) =
                (Anchor::None, Transform::IDENTITY, 1);
            self.affine_sprite(&sprite, rect.top_left());
        }
    }

    fn nine_parts(&mut self, mut sprite: AffineSprite, center: Rect, rect: Rect) {
        let (whole, center, zoom) =
            (sprite.part, Area::saturating(center), sprite.look.zoom.into());
        let columns =
            thirds([whole.left, center.left, center.right, whole.right], zoom, rect.x, rect.width);
        let rows =
            thirds([whole.top, center.top, center.bottom, whole.bottom], zoom, rect.y, rect.height);
        sprite.look.orientation = Orientation::UPRIGHT;
        for ([top, bottom], [y, height]) in rows {
            for ([left, right], [x, width]) in columns {
                sprite.part = Area::new(left, top, right, bottom);
                self.stretched(sprite, Rect::new(x, y, width, height));
            }
        }
    }

    fn affine_surface(&mut self, surface: Surface, transform: Transform) {
        let placement = Placement::new(transform, Point::ZERO, self.state.shift);
        let Some((area, rays)) = self.affine_rays(&placement, self.state.clip) else { return };
        self.surface(surface, |bounds| {
            let covered =
                if surface.repeats { area } else { placement.covers(bounds).intersection(area) };
            (!covered.is_empty()).then_some((covered, rays))
        });
    }

    /// The part of `area` that shows, and the rays for it.
    fn affine_rays(&self, placement: &Placement, area: Area) -> Option<(Area, Rays)> {
        let area = area.intersection(self.state.clip);
        if area.is_empty() { None } else { Some((area, placement.rays()?)) }
    }

    /// `place` is given the texels that may show.
    fn surface(&mut self, surface: Surface, place: impl FnOnce(Area) -> Option<(Area, Rays)>) {
        let (mut bounds, mut look) = (surface.texture.bounds(), Look::plain(&Palette::EMPTY));
        if bounds.is_empty() {
            return;
        }
        match surface.texture {
            Texture::Image(image) => look = Look::plain(image.palette),
            Texture::Bitmap(_) => {}
            Texture::Layer(cells) => {
                LayerStyle { tint: look.tint, opacity: look.opacity, .. } = cells.layer.data.style;
                if !surface.repeats {
                    // Tall tiles reach past the cells.
                    let layer = cells.outline();
                    let reached = layer.corners.sweep(layer.footprint.reach);
                    bounds = reached.moved(layer.projection().origin()).intersection(REACH);
                }
            }
        }
        if let Some((area, rays)) = place(bounds) {
            self.sample(surface, bounds, &look, area, &rays);
        }
    }

    /// Shows the texels in `bounds`, or their copies, in `area`.
    fn sample(&mut self, surface: Surface, bounds: Area, look: &Look, area: Area, rays: &Rays) {
        let (Surface { texture, repeats }, opacity) = (surface, look.opacity);
        if opacity == 0 {
            return;
        }
        let (tint, room) = (self.own_tint(look.tint), Room { commands: 2, ..Room::ONE });
        let (listed, hash) = match texture {
            Texture::Image(image) => {
                let (colors, hash) = self.reserve_with_colors(room, false, image, look.colors);
                (Some(ListedTexture::Image(image, colors)), hash.art(image))
            }
            Texture::Layer(cells) if cells.is_unchanged() => {
                self.reserve(room, false);
                (Some(ListedTexture::Layer(cells.layer)), self.hash(7))
            }
            _ => (None, self.hash(8)),
        };
        if let Some(texture) = listed {
            let bounds =
                [bounds.left, bounds.top, bounds.right, bounds.bottom].map(|edge| edge as i16);
            self.push(
                area,
                Op::Texture(paint, TextureOp { texture, bounds, repeats, tint, opacity }),
            );
            self.list.push(Area::EMPTY, Op::Rays(*rays));
        } else {
            let sampler =
                Sampler { texture, colors: ColorSource(&[]), bounds, repeats, tint, opacity };
            self.paint_unlisted(area, &|area, band| sampler.paint(rays, area, band));
        }
        let Pass::Compare(hashes) = &mut self.pass else { return };
        let style = u32::from(opacity) << 1 | u32::from(repeats);
        let hash = hash.word(style).word(tint.to_bits()).numbers(&rays.words()).area(area);
        let hash = hash.numbers(&[bounds.left, bounds.top, bounds.right, bounds.bottom]);
        match texture {
            Texture::Image(_) => hashes.add(area, hash),
            Texture::Layer(cells) => hashes.add(area, hash_cells(hash, &cells, self.time)),
            Texture::Bitmap(pixels) => {
                hash_bitmap(hash, &pixels, bounds, (!repeats).then_some(rays), area, hashes);
            }
        }
    }
}

/// Cuts one axis of a nine-slice in three: the edges in the picture, and the start and length as drawn.
fn thirds(edges: [i32; 4], zoom: i32, start: i32, length: i32) -> [([i32; 2], [i32; 2]); 3] {
    let ([first, low, high, last], length) = (edges, length.max(0));
    let low = low.clamp(first, last);
    let high = high.clamp(low, last);
    let (mut before, mut after) = ((low - first) * zoom, (last - high) * zoom);
    if before + after > length {
        before = (i64::from(length) * i64::from(before) / i64::from(before + after)) as i32;
        after = length - before;
    }
    [
        ([first, low], [start, before]),
        ([low, high], [start.saturating_add(before), length - before - after]),
        ([high, last], [start.saturating_add(length - after), after]),
    ]
}

fn paint(op: &TextureOp, later: &[Command], copies: &Copies, area: Area, band: &mut Band) {
    let [Command { op: Op::Rays(rays), .. }, ..] = later else { return };
    let TextureOp { texture, bounds, repeats, tint, opacity } = *op;
    let (texture, colors) = match texture {
        ListedTexture::Image(image, colors) => (Texture::Image(image), colors.source(copies)),
        ListedTexture::Layer(layer) => (Texture::Layer(layer.into()), ColorSource(&[])),
    };
    let [left, top, right, bottom] = bounds.map(i32::from);
    let bounds = Area::new(left, top, right, bottom);
    Sampler { texture, colors, bounds, repeats, tint, opacity }.paint(rays, area, band);
}

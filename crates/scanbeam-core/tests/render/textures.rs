//! The calls that sample a texture, as data: how to make them, draw them and paint them naively.

use std::collections::HashMap;

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art::{self, Level, Picture, one_of};
use crate::naive::Naive;
use crate::steps::Author;

pub type Sketch = Bitmap<37, 26>;
pub type Cave = TileMap<21, 30, 256>;

#[derive(Clone, Debug)]
pub enum Texture {
    Picture(&'static Picture),
    /// With its transparent colour.
    Bitmap(Box<Sketch>, Option<Color>),
    Layer(&'static Level, Vec<(Point, Cell)>),
    Cave(&'static Level, Box<Cave>),
}

#[derive(Clone, Debug)]
pub struct TextureStep {
    texture: Texture,
    call: Call,
    /// The rest is for sprites.
    part: Option<Rect>,
    orientation: Orientation,
    opacity: u8,
    tint: Tint,
}

#[derive(Clone, Copy, Debug)]
enum Call {
    Sprite { at: Point, anchor: Option<Point>, scale: Vec2, angle: Angle, shear: Fixed },
    Stretch(Rect),
    NineSlice { center: Rect, rect: Rect },
    OnGround(Vec2, Perspective),
    Plane(Transform, bool),
    Ground(Perspective, bool),
}

impl Author {
    pub fn texture_step(&mut self) -> TextureStep {
        let near = |author: &mut Self| {
            let Size { width, height } = author.screen;
            Point::new(author.rng.range(-20..width), author.rng.range(-20..height))
        };
        let (at, horizon) = (near(self), near(self));
        let rng = &mut self.rng;
        let mut factor = || {
            let any = rng.between(fx!(0.3), fx!(4));
            one_of(rng, &[fx!(1), fx!(2), fx!(-1.5), any, any, any])
        };
        let scale = Vec2::new(factor(), factor());
        let angle =
            if rng.chance(1, 3) { Angle::degrees(90) * rng.range(0..4) } else { rng.angle() };
        let (shear, repeats) = (one_of(rng, &[fx!(0), fx!(0), fx!(0.4)]), rng.chance(1, 2));
        let mut small = |limit| Point::new(rng.range(-4..limit), rng.range(-4..limit));
        let (size, [corner, anchor, sides]) = (small(120), [12, 30, 30].map(&mut small));
        let (rect, inner) = (Rect::at(at, (size.x, size.y)), Rect::at(corner, (sides.x, sides.y)));
        let view = Perspective {
            eye: Vec2::from(small(150)),
            heading: angle,
            height: rng.between(fx!(2), fx!(50)),
            horizon,
            focal_length: rng.range(30..200),
            far: rng.between(fx!(60), fx!(900)),
        };
        let call = match rng.range(0..10) {
            0..3 => {
                let anchor = rng.chance(1, 4).then_some(anchor);
                Call::Sprite { at, anchor, scale, angle, shear }
            }
            3 => Call::Stretch(rect),
            4 => Call::NineSlice { center: inner, rect },
            5 => Call::OnGround(
                view.eye + angle.direction() * rng.range(-20..200) + corner.into(),
                view,
            ),
            6 | 7 => {
                let turned = sheared(shear).scaled_xy(scale.x, scale.y).rotated(angle);
                Call::Plane(turned.moved(at), repeats)
            }
            _ => Call::Ground(view, repeats),
        };
        let kinds = if matches!(call, Call::Plane(..) | Call::Ground(..)) { 6 } else { 3 };
        let texture = match self.rng.range(0..kinds) {
            0 | 1 => Texture::Picture(one_of(&mut self.rng, &self.pictures)),
            2 => self.bitmap(),
            3 => {
                let (level, cave) = self.cave();
                Texture::Cave(level, cave)
            }
            _ => {
                let level = one_of(&mut self.rng, &self.levels);
                let count = one_of(&mut self.rng, &[0, 0, 30]);
                Texture::Layer(level, (0..count).map(|_| self.edit(level)).collect())
            }
        };
        let rng = &mut self.rng;
        let part =
            Rect::new(rng.range(-2..9), rng.range(-2..9), rng.range(0..40), rng.range(0..30));
        let (part, orientation) = (rng.chance(1, 3).then_some(part), art::orientation(rng));
        TextureStep {
            texture,
            call,
            part,
            orientation,
            opacity: art::opacity(rng),
            tint: art::tint(rng),
        }
    }

    fn bitmap(&mut self) -> Texture {
        let (rng, mut bitmap) = (&mut self.rng, Sketch::default());
        let colors = art::colors(rng, 4);
        Rect::from(Sketch::SIZE).points().for_each(|at| bitmap.set(at, one_of(rng, colors)));
        let clear = rng.chance(1, 2).then_some(colors[0]);
        Texture::Bitmap(Box::new(clear.into_iter().fold(bitmap, Sketch::transparent)), clear)
    }

    pub fn cave(&mut self) -> (&'static Level, Box<Cave>) {
        let (rng, mut cave) = (&mut self.rng, Box::new(Cave::new()));
        let kinds = [Cell::EMPTY, Level::cell(rng), Level::cell(rng), Level::cell(rng)];
        Rect::from(Cave::SIZE).points().for_each(|at| cave.set(at, one_of(rng, &kinds)).unwrap());
        (one_of(rng, &self.levels), cave)
    }

    pub fn dig(&mut self, cave: &mut Cave) {
        let at = (self.rng.range(0..21) >> 1, self.rng.range(0..30) >> 2);
        cave.set(at, Level::cell(&mut self.rng)).unwrap();
    }

    pub fn nudge_texture(&mut self, step: &mut TextureStep) {
        match (&mut step.texture, &mut step.call, self.rng.range(0..4)) {
            (Texture::Bitmap(bitmap, _), _, 1..) => {
                let at = (self.rng.range(0..37), self.rng.range(0..26));
                bitmap.set(at, art::color(&mut self.rng));
            }
            (Texture::Cave(_, cave), _, 1..) => self.dig(cave),
            (Texture::Layer(level, edits), _, 1) => edits.push(self.edit(level)),
            (_, Call::Sprite { angle, .. }, 1..) => *angle += Angle::degrees(1),
            (_, Call::Plane(transform, _), 1..) => transform.offset.x += fx!(0.25),
            (_, Call::Ground(view, _) | Call::OnGround(_, view), 1..) => view.height += fx!(0.5),
            (_, Call::Plane(_, repeats) | Call::Ground(_, repeats), _) => *repeats ^= true,
            _ => step.opacity ^= 64,
        }
    }
}

fn sheared(by: Fixed) -> Transform {
    Transform::axes(Vec2::pixels(1, 0), Vec2::new(by, Fixed::ONE))
}

impl TextureStep {
    pub fn draw(&self, canvas: &mut Canvas) {
        let mut edits = TileEdits::<400>::new();
        let (surface, sprite) = match &self.texture {
            Texture::Picture(picture) => (Surface::from(picture.image), Some(picture.image.into())),
            Texture::Bitmap(bitmap, _) => ((&**bitmap).into(), Some(AffineSprite::from(&**bitmap))),
            Texture::Layer(level, changes) => {
                changes.iter().for_each(|&(at, cell)| edits.set(level.layer, at, cell).unwrap());
                (level.layer.edited(&edits).into(), None)
            }
            Texture::Cave(level, cave) => (level.layer.with_cells(cave).into(), None),
        };
        let surface = |repeats| if repeats { surface.repeated() } else { surface };
        let sprite = || {
            let sprite =
                sprite.unwrap().orient(self.orientation).opacity(self.opacity).tint(self.tint);
            self.part.map_or(sprite, |part| sprite.part(part))
        };
        match self.call {
            Call::Sprite { at, anchor, scale, angle, shear } => {
                let sprite =
                    sprite().transform(sheared(shear)).rotate(angle).scale_xy(scale.x, scale.y);
                canvas.sprite(anchor.map_or(sprite, |anchor| sprite.anchored(anchor)), at);
            }
            Call::Stretch(rect) => canvas.stretch(sprite(), rect),
            Call::NineSlice { center, rect } => canvas.nine_slice(sprite(), center, rect),
            Call::OnGround(at, view) => canvas.sprite_on_ground(sprite(), at, &view),
            Call::Plane(transform, repeats) => canvas.plane(surface(repeats), transform),
            Call::Ground(view, repeats) => canvas.ground(surface(repeats), &view),
        }
    }
}

type Pair = (f64, f64);

fn real(value: Fixed) -> f64 {
    f64::from(value.to_bits()) / 65536.0
}

fn pair(point: Point) -> Pair {
    (point.x.into(), point.y.into())
}

/// What a texture paints at a texel, from back to front.
type Texels<'a> = Box<dyn Fn(Point) -> Vec<Ink> + 'a>;

impl Naive {
    pub fn texture(&mut self, step: &TextureStep) {
        let is_sprite = !matches!(step.call, Call::Plane(..) | Call::Ground(..));
        let (opacity, tint) = if is_sprite { (step.opacity, step.tint) } else { (255, Tint::NONE) };
        let (texels, bounds, tint, anchor): (Texels, _, _, _) = match &step.texture {
            Texture::Picture(picture) => {
                let bounds = Rect::from(picture.image.size());
                let texel = move |at: Point| {
                    let pixel =
                        bounds.contains(at).then(|| picture.rows[at.y as usize][at.x as usize]);
                    Vec::from_iter(pixel.map(|pixel| Self::ink(picture, pixel, None, opacity)))
                };
                (Box::new(texel), bounds, tint, picture.image.anchor())
            }
            Texture::Bitmap(bitmap, clear) => {
                let shown = move |at| bitmap.get(at).filter(|&color| Some(color) != *clear);
                let texel = move |at| Vec::from_iter(shown(at).map(|color| color.alpha(opacity)));
                (Box::new(texel), Sketch::SIZE.into(), tint, None)
            }
            Texture::Layer(level, edits) => {
                let texels = self.layer_texels(level, level.cells_after(edits));
                (texels, level.layer.bounds(), level.layer.data().style.tint, None)
            }
            Texture::Cave(level, cave) => {
                let texels = self.layer_texels(level, cells_of(cave));
                (texels, level.layer.with_cells(cave).bounds(), level.layer.data().style.tint, None)
            }
        };
        let tint = tint.then(self.tint());
        let part = step.part.map_or(bounds, |part| part.intersection(bounds));
        let surface = |at: Point, repeats| {
            let x = bounds.x + (at.x - bounds.x).rem_euclid(bounds.width);
            let y = bounds.y + (at.y - bounds.y).rem_euclid(bounds.height);
            texels(if repeats { Point::new(x, y) } else { at })
        };
        let sprite = Placed { texels: &texels, part, orientation: step.orientation, tint };
        let imported = anchor.filter(|_| step.part.is_none());
        match step.call {
            Call::Sprite { at, anchor, scale, angle, shear } => {
                let (scale, anchor) =
                    ((real(scale.x), real(scale.y)), anchor.or(imported).map(pair));
                self.affine_sprite(sprite, at, anchor, scale, (angle, real(shear)));
            }
            Call::Stretch(rect) => self.stretch(sprite, rect),
            Call::NineSlice { center, rect } if !part.is_empty() => {
                let columns =
                    thirds([part.x, center.x, center.right(), part.right()], rect.x, rect.width);
                let rows =
                    thirds([part.y, center.y, center.bottom(), part.bottom()], rect.y, rect.height);
                for Point { x, y } in Rect::new(0, 0, 3, 3).points() {
                    let [part, rect] = [0, 1].map(|side| {
                        let (xs, ys) = (&columns[side][x as usize..], &rows[side][y as usize..]);
                        Rect::from_edges(xs[0], ys[0], xs[1], ys[1])
                    });
                    self.stretch(
                        Placed { part, orientation: Orientation::UPRIGHT, ..sprite },
                        rect,
                    );
                }
            }
            Call::NineSlice { .. } => {}
            Call::OnGround(at, view) => {
                let Some(seen) = view.project(at) else { return };
                let foot = (f64::from(part.x + part.right()) / 2.0, part.bottom().into());
                let (anchor, scale) = (imported.map_or(foot, pair), real(seen.scale));
                self.affine_sprite(
                    sprite,
                    seen.at,
                    Some(anchor),
                    (scale, scale),
                    (Angle::ZERO, 0.0),
                );
            }
            Call::Plane(Transform { x_axis, y_axis, offset }, repeats) => {
                let [a, b, c, d] = [x_axis.x, y_axis.x, x_axis.y, y_axis.y].map(real);
                let source = |(x, y): Pair| {
                    let (x, y) = (x + SAMPLE - real(offset.x), y + SAMPLE - real(offset.y));
                    Some(((d * x - b * y) / (a * d - b * c), (a * y - c * x) / (a * d - b * c)))
                };
                self.sample(source, |at| surface(at, repeats), tint);
            }
            Call::Ground(view, repeats) => {
                let source = |(x, y): Pair| {
                    let (x, y) =
                        (x + 0.5 - f64::from(view.horizon.x), y + 0.5 - f64::from(view.horizon.y));
                    let (aside, depth) = (
                        real(view.height) * x / y,
                        real(view.height) * f64::from(view.focal_length) / y,
                    );
                    let (cos, sin) = (real(view.heading.cos()), real(view.heading.sin()));
                    let u = real(view.eye.x) + depth * cos - aside * sin;
                    (y > 0.0 && depth <= real(view.far))
                        .then(|| (u, real(view.eye.y) + depth * sin + aside * cos))
                };
                self.sample(source, |at| surface(at, repeats), tint);
            }
        }
    }

    fn layer_texels(&self, level: &Level, cells: Vec<(Point, Cell)>) -> Texels<'static> {
        let (tiles, mut near) = (self.tiles(level, cells, |_| true), HashMap::<_, Vec<_>>::new());
        for (index, (corner, rows)) in tiles.iter().enumerate() {
            for block in Rect::at(
                (corner.x >> 4, corner.y >> 4),
                (2 + rows[0].len() as i32 / 16, 2 + rows.len() as i32 / 16),
            )
            .points()
            {
                near.entry(block).or_default().push(index);
            }
        }
        Box::new(move |at| {
            let near = near.get(&Point::new(at.x >> 4, at.y >> 4)).into_iter().flatten();
            let inks = near.map(|&index| &tiles[index]).filter_map(|(corner, rows)| {
                rows.get((at.y - corner.y) as usize)?.get((at.x - corner.x) as usize).copied()
            });
            inks.collect()
        })
    }

    fn stretch(&mut self, sprite: Placed, rect: Rect) {
        let size = sprite.orientation.size(sprite.part.size());
        if !rect.is_empty() {
            let ratio = |to: i32, from: i32| f64::from(to) / f64::from(from);
            let scale = (ratio(rect.width, size.width), ratio(rect.height, size.height));
            self.affine_sprite(sprite, rect.top_left(), None, scale, (Angle::ZERO, 0.0));
        }
    }

    fn affine_sprite(
        &mut self,
        sprite: Placed,
        at: Point,
        anchor: Option<Pair>,
        scale: Pair,
        (angle, shear): (Angle, f64),
    ) {
        let Placed { texels, part, orientation, tint } = sprite;
        if part.is_empty() {
            return;
        }
        let (size, mut at) = (orientation.size(part.size()), pair(at));
        let pivot = anchor.unwrap_or_else(|| {
            at.0 += scale.0.abs() * f64::from(size.width) / 2.0;
            at.1 += scale.1.abs() * f64::from(size.height) / 2.0;
            (f64::from(part.x + part.right()) / 2.0, f64::from(part.y + part.bottom()) / 2.0)
        });
        // Each step is undone, last first.
        let source = |(x, y): Pair| {
            let (x, y, cos, sin) =
                (x + SAMPLE - at.0, y + SAMPLE - at.1, real(angle.cos()), real(angle.sin()));
            let [x, y] =
                [x * cos + y * sin, y * cos - x * sin].map(|part| part / (cos * cos + sin * sin));
            let (x, y) = ((x - shear * y) / scale.0, y / scale.1);
            let (x, y) = (
                if orientation.flips_x() { -x } else { x },
                if orientation.flips_y() { -y } else { y },
            );
            let (x, y) = if orientation.transposes() { (y, x) } else { (x, y) };
            Some((pivot.0 + x, pivot.1 + y))
        };
        self.sample(source, |at| if part.contains(at) { texels(at) } else { Vec::new() }, tint);
    }

    /// `source` gives the point of the texture for the top left of a pixel. Where rounding could choose
    /// another texel, the pixel is not judged.
    fn sample(
        &mut self,
        source: impl Fn(Pair) -> Option<Pair>,
        texels: impl Fn(Point) -> Vec<Ink>,
        tint: Tint,
    ) {
        for at in self.visible().points() {
            let Some((u, v)) = source(pair(at)) else { continue };
            let slack = 0.02 + (u.abs() + v.abs()) / 20_000.0;
            let [first, last] = [-slack, slack]
                .map(|by| Point::new((u + by).floor() as i32, (v + by).floor() as i32));
            let inks = texels(first);
            let others = [last, Point::new(first.x, last.y), Point::new(last.x, first.y)];
            if slack > 0.5 || (first != last && others.iter().any(|&other| texels(other) != inks)) {
                self.doubt(at);
            }
            inks.into_iter().for_each(|ink| self.plot(at, ink, tint));
        }
    }
}

/// Where in a pixel an affine transform is sampled.
const SAMPLE: f64 = 0.5 + 1.0 / 128.0;

#[derive(Clone, Copy)]
struct Placed<'a> {
    texels: &'a Texels<'a>,
    part: Rect,
    orientation: Orientation,
    tint: Tint,
}

pub fn cells_of(cave: &Cave) -> Vec<(Point, Cell)> {
    Rect::from(Cave::SIZE).points().map(|at| (at, cave.get(at))).collect()
}

/// The four edges along one axis of a nine-slice: in the picture, and as drawn.
fn thirds([first, low, high, last]: [i32; 4], start: i32, length: i32) -> [[i32; 4]; 2] {
    let (low, length) = (low.clamp(first, last), length.max(0));
    let high = high.clamp(low, last);
    let (before, after) = (low - first, last - high);
    let inner = if before + after > length {
        [length * before / (before + after); 2]
    } else {
        [before, length - after]
    };
    [[first, low, high, last], [0, inner[0], inner[1], length].map(|edge| start + edge)]
}

//! The oracle: a framebuffer, painted a pixel at a time from each call's definition.

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art::{FRAME_TICKS, Level, Picture};
use crate::steps::{SpriteStep, Step, TextStep};

type Grid = Vec<Vec<(u16, u8)>>;

pub struct Naive {
    pub pixels: Vec<Color>,
    size: Size,
    time: u32,
    state: State,
}

#[derive(Clone, Copy)]
struct State {
    clip: Rect,
    camera: Point,
    scopes_shift: Point,
    tint: Tint,
    scopes_tint: Tint,
}

impl Naive {
    pub fn paint(steps: &[Step], size: Size, time: u32) -> Self {
        let (origin, tint) = (Point::ZERO, Tint::NONE);
        let state = State {
            clip: size.into(),
            camera: origin,
            scopes_shift: origin,
            tint,
            scopes_tint: tint,
        };
        let mut naive = Self {
            pixels: vec![Color::BLACK; (size.width * size.height) as usize],
            size,
            time,
            state,
        };
        steps.iter().for_each(|step| naive.step(step));
        naive
    }

    fn step(&mut self, step: &Step) {
        let mut inner = self.state;
        let steps = match *step {
            Step::Clipped(rect, ref steps) => {
                inner.clip = inner.clip.intersection(rect.moved(self.shift()));
                steps
            }
            Step::Tinted(tint, ref steps) => {
                (inner.tint, inner.scopes_tint) =
                    (inner.tint.then(tint), tint.then(inner.scopes_tint));
                steps
            }
            Step::Shifted(by, ref steps) => {
                inner.scopes_shift += by;
                steps
            }
            _ => return self.simple_step(step),
        };
        let outer = std::mem::replace(&mut self.state, inner);
        steps.iter().for_each(|step| self.step(step));
        self.state = outer;
    }

    fn simple_step(&mut self, step: &Step) {
        let circle = |center: Point, radius: i32| {
            Rect::at(center - Point::new(radius, radius), (2 * radius + 1, 2 * radius + 1))
        };
        match *step {
            Step::Clear(ink) => self.shape(true, ink, |_| true),
            Step::Pixel(at, ink) => self.shape(true, ink, |pixel| pixel == at),
            Step::Rect { rect, filled, ink } => {
                self.shape(filled, ink, |pixel| rect.contains(pixel))
            }
            Step::Ellipse { rect, filled, ink } => {
                self.shape(filled, ink, |pixel| in_ellipse(rect, pixel))
            }
            Step::Circle { center, radius, filled, ink } => {
                self.shape(filled, ink, |pixel| in_ellipse(circle(center, radius), pixel));
            }
            Step::Outside { center, radius, ink } => {
                self.shape(true, ink, |pixel| !in_ellipse(circle(center, radius), pixel));
            }
            Step::Line(from, to, ink) => self.shape(true, ink, |pixel| on_line(from, to, pixel)),
            Step::Sprite(ref sprite) => self.sprite(sprite),
            Step::Text(ref text) => self.text(text),
            Step::Layer(level, ref edits) => self.layer(level, edits),
            Step::Backdrop(picture, ref layer) => self.backdrop(picture, layer),
            Step::LookAt(center) => self.state.camera = center - self.size.center(),
            Step::Tint(tint) => self.state.tint = tint.then(self.state.scopes_tint),
            Step::Hud => {
                (self.state.camera, self.state.tint) = (Point::ZERO, self.state.scopes_tint)
            }
            Step::Clipped(..) | Step::Tinted(..) | Step::Shifted(..) => unreachable!(),
        }
    }

    fn shift(&self) -> Point {
        self.state.scopes_shift - self.state.camera
    }

    fn plot(&mut self, world: Point, ink: Ink, tint: Tint) {
        let at = world + self.shift();
        if self.state.clip.contains(at) {
            let pixel = &mut self.pixels[(at.y * self.size.width + at.x) as usize];
            *pixel = pixel.mix(tint.apply(ink.color), ink.opacity);
        }
    }

    fn shape(&mut self, filled: bool, ink: Ink, inside: impl Fn(Point) -> bool) {
        for at in self.state.clip.moved(-self.shift()).points() {
            let on_edge =
                || [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&step| !inside(at + step.into()));
            if inside(at) && (filled || on_edge()) {
                self.plot(at, ink, self.state.tint);
            }
        }
    }

    fn ink(
        picture: &Picture,
        (value, alpha): (u16, u8),
        palette: Option<&Palette>,
        opacity: u8,
    ) -> Ink {
        let data = picture.image.data();
        let color = match data.depth {
            Depth::Sixteen => Color::from_rgb565(value),
            _ => *palette
                .unwrap_or(data.palette)
                .colors()
                .get(usize::from(value))
                .unwrap_or(&Color::BLACK),
        };
        color.alpha((f32::from(alpha) * f32::from(opacity) / 255.0).round() as u8)
    }

    fn sprite(&mut self, step: &SpriteStep) {
        let mut turned =
            Turned { rows: step.picture.rows.clone(), anchor: step.picture.image.anchor() };
        turned.flip_x(step.flip_x);
        for _ in 0..step.turns.rem_euclid(4) {
            turned.transpose(true);
            turned.flip_x(true);
        }
        turned.flip_y(step.flip_y);
        let corner = step.at - turned.anchor.unwrap_or_default() * step.zoom;
        for (at, pixel) in turned.pixels() {
            let ink =
                Self::ink(step.picture, pixel, step.palette.map(|palette| palette.0), step.opacity);
            for dot in Rect::at(corner + at * step.zoom, (step.zoom, step.zoom)).points() {
                self.plot(dot, ink, self.state.tint);
            }
        }
    }

    fn text(&mut self, step: &TextStep) {
        let font = Font::BUILTIN;
        for (row, line) in (0..).zip(step.text.split('\n')) {
            let width =
                step.zoom * line.chars().map(|c| i32::from(font.glyph(c).advance)).sum::<i32>();
            let indent = [0, width / 2, width][step.align as usize];
            let start = step.at + Point::new(-indent, row * font.line_height() * step.zoom);
            for (color, drop) in
                step.shadow.map(|color| (color, 1)).into_iter().chain([(step.ink.color, 0)])
            {
                let mut pen = drop;
                for glyph in line.chars().map(|c| font.glyph(c)) {
                    let corner =
                        Point::new(pen + i32::from(glyph.left), drop + i32::from(glyph.top));
                    for dot in Rect::new(0, 0, 8 * step.zoom, 11 * step.zoom).points() {
                        if font.is_inked(
                            glyph,
                            (dot.x / step.zoom) as u8,
                            (dot.y / step.zoom) as u8,
                        ) {
                            self.plot(
                                start + corner * step.zoom + dot,
                                color.alpha(step.ink.opacity),
                                self.state.tint,
                            );
                        }
                    }
                    pen += i32::from(glyph.advance);
                }
            }
        }
    }

    fn parallax(&self, style: &LayerStyle) -> Point {
        let away = self.state.camera + self.size.center() - style.parallax_origin;
        let scrolled = |pixels, factor: Fixed| {
            (f64::from(pixels) * f64::from(factor.to_bits()) / 65536.0 + 0.5).floor()
        };
        away - Point::new(
            scrolled(away.x, style.parallax.x) as i32,
            scrolled(away.y, style.parallax.y) as i32,
        )
    }

    fn layer(&mut self, level: &Level, edits: &[(Point, Cell)]) {
        let data = level.layer.data();
        let mut cells: Vec<_> =
            Rect::from(data.size).points().zip(level.cells.iter().copied()).collect();
        edits
            .iter()
            .for_each(|&(at, cell)| cells[(at.y * data.size.width + at.x) as usize].1 = cell);
        cells.sort_by_key(|&(at, _)| {
            let Point { x, y } = data.projection.corner(at);
            (if data.order.upwards { -y } else { y }, if data.order.leftwards { -x } else { x })
        });
        let (shift, tint) = (self.parallax(&data.style), data.style.tint.then(self.state.tint));
        for (at, cell) in cells {
            let (Some(tile), cell_box) =
                (cell.tile().map(usize::from), data.projection.bounds(at).moved(shift))
            else {
                continue;
            };
            let frames = &level.tiles[tile];
            if frames.is_empty()
                || !cell_box.moved(self.shift()).grown(50).overlaps(self.state.clip)
            {
                continue;
            }
            let picture = frames[(self.time / FRAME_TICKS) as usize % frames.len()];
            let mut turned = Turned { rows: picture.rows.clone(), anchor: None };
            turned.transpose(cell.orientation().transposes());
            turned.flip_x(cell.orientation().flips_x());
            turned.flip_y(cell.orientation().flips_y());
            let [right, down] = data.tileset.tiles[tile].kind.offset.map(i32::from);
            let corner =
                Point::new(cell_box.x + right, cell_box.bottom() + down - turned.rows.len() as i32);
            let palette = cell.palette().map(|number| data.tileset.palettes[usize::from(number)]);
            for (at, pixel) in turned.pixels() {
                self.plot(
                    corner + at,
                    Self::ink(picture, pixel, palette, data.style.opacity),
                    tint,
                );
            }
        }
    }

    fn backdrop(&mut self, picture: &Picture, layer: &ImageLayer) {
        let (corner, size) = (layer.at + self.parallax(&layer.style), picture.image.size());
        let tint = layer.style.tint.then(self.state.tint);
        for at in self.state.clip.moved(-self.shift()).points() {
            let Point { x, y } = at - corner;
            let x = if layer.repeat_x { x.rem_euclid(size.width) } else { x };
            let y = if layer.repeat_y { y.rem_euclid(size.height) } else { y };
            if Rect::from(size).contains((x, y)) {
                self.plot(
                    at,
                    Self::ink(
                        picture,
                        picture.rows[y as usize][x as usize],
                        None,
                        layer.style.opacity,
                    ),
                    tint,
                );
            }
        }
    }
}

struct Turned {
    rows: Grid,
    anchor: Option<Point>,
}

impl Turned {
    fn flip_x(&mut self, flip: bool) {
        if flip {
            self.rows.iter_mut().for_each(|row| row.reverse());
            self.anchor = self.anchor.map(|at| Point::new(self.rows[0].len() as i32 - at.x, at.y));
        }
    }

    fn flip_y(&mut self, flip: bool) {
        self.transpose(flip);
        self.flip_x(flip);
        self.transpose(flip);
    }

    fn transpose(&mut self, transpose: bool) {
        if transpose {
            self.rows = (0..self.rows[0].len())
                .map(|x| self.rows.iter().map(|row| row[x]).collect())
                .collect();
            self.anchor = self.anchor.map(|at| Point::new(at.y, at.x));
        }
    }

    fn pixels(&self) -> impl Iterator<Item = (Point, (u16, u8))> {
        (0..)
            .zip(&self.rows)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, &pixel)| (Point::new(x, y), pixel)))
    }
}

fn in_ellipse(rect: Rect, pixel: Point) -> bool {
    let (w, h) = (i128::from(rect.width), i128::from(rect.height));
    let x = 2 * (i128::from(pixel.x) - i128::from(rect.x)) + 1 - w;
    let y = 2 * (i128::from(pixel.y) - i128::from(rect.y)) + 1 - h;
    !rect.is_empty() && (x * h).pow(2) + (y * w).pow(2) <= (w * h).pow(2)
}

/// Along its longer axis, a line has the nearest pixel. A tie goes away from the upper end.
fn on_line(from: Point, to: Point, pixel: Point) -> bool {
    let (from, to) = if from.y <= to.y { (from, to) } else { (to, from) };
    let mirror = if to.x < from.x { -1 } else { 1 };
    let [(across, down), (x, y)] =
        [to, pixel].map(|at| (mirror * i64::from(at.x - from.x), i64::from(at.y - from.y)));
    let (long, short, along, off) =
        if down > across { (down, across, y, x) } else { (across, down, x, y) };
    (0..=long).contains(&along) && off == (2 * along * short + long) / (2 * long).max(1)
}

//! The oracle: a framebuffer, painted a pixel at a time from each call's definition.

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art::{FRAME_TICKS, Level, Picture};
use crate::steps::{SpriteStep, Step, TextStep, pattern, wave};
use crate::textures::cells_of;

type Grid = Vec<Vec<(u16, u8)>>;

pub struct Naive {
    pub pixels: Vec<Color>,
    /// The pixels that rounding decides, which are not judged.
    pub doubts: Vec<bool>,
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
    blend: Option<BlendMode>,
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
            blend: None,
        };
        let mut naive = Self {
            pixels: vec![Color::BLACK; (size.width * size.height) as usize],
            doubts: vec![false; (size.width * size.height) as usize],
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
            Step::Blended(blend, ref steps) => {
                inner.blend = Some(blend);
                steps
            }
            Step::Waves(length, ref steps) => {
                let outer = self.state;
                for y in outer.clip.y..outer.clip.bottom() {
                    self.state.clip = Rect { y, height: 1, ..outer.clip };
                    self.step(&Step::Shifted(wave(y, length), steps.clone()));
                }
                return self.state = outer;
            }
            Step::Lights(ambient, ref lights) => return self.lights(ambient, lights),
            _ => return self.blended_step(step),
        };
        let outer = std::mem::replace(&mut self.state, inner);
        steps.iter().for_each(|step| self.step(step));
        self.state = outer;
    }

    fn blended_step(&mut self, step: &Step) {
        let Some(blend) = self.state.blend else { return self.simple_step(step) };
        let neutral = vec![
            if blend == BlendMode::Add { Color::BLACK } else { Color::WHITE };
            self.pixels.len()
        ];
        let under = std::mem::replace(&mut self.pixels, neutral);
        self.simple_step(step);
        for (pixel, under) in self.pixels.iter_mut().zip(under) {
            let sum = [0, 1, 2].map(|n| (channels(under)[n] + channels(*pixel)[n]).min(FULL[n]));
            *pixel = if blend == BlendMode::Add {
                from_channels(sum)
            } else {
                Tint::multiply(*pixel).apply(under)
            };
        }
    }

    fn lights(&mut self, ambient: Color, lights: &[(Point, i32, Color, bool)]) {
        let in_256ths =
            |color| [0, 1, 2].map(|n| (channels(color)[n] * 256 + FULL[n] / 2) / FULL[n]);
        for at in self.state.clip.points() {
            let mut level = in_256ths(ambient);
            for &(center, radius, color, is_soft) in lights {
                // Each block of 2x2 pixels has the light of its middle.
                let Point { x, y } = Point::new(at.x | 1, at.y | 1) - (center + self.shift());
                let square = i64::from(radius.clamp(0, Light::MAX_RADIUS)).pow(2);
                let inside = square - i64::from(x).pow(2) - i64::from(y).pow(2);
                if inside > 0 {
                    let nearness = ((inside * ((1 << 31) / square)) >> 23) as u32;
                    let strength = if is_soft { nearness.pow(2) / 256 } else { 256 };
                    level = [0, 1, 2].map(|n| level[n] + in_256ths(color)[n] * strength / 256);
                }
            }
            let pixel = &mut self.pixels[(at.y * self.size.width + at.x) as usize];
            *pixel =
                from_channels([0, 1, 2].map(|n| channels(*pixel)[n] * level[n].min(256) / 256));
        }
    }

    fn thick_line(&mut self, from: Point, to: Point, width: i32, ink: Ink) {
        let (x, y) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
        let (length, (sin, cos)) = (x.hypot(y), y.atan2(x).sin_cos());
        // How far inside the bar a pixel's middle is.
        let depth = |at: Point| {
            let (x, y) = (f64::from(at.x) - f64::from(from.x), f64::from(at.y) - f64::from(from.y));
            let (along, across) = (x * cos + y * sin, y * cos - x * sin);
            (0.5 + along.min(length - along)).min(f64::from(width) / 2.0 - across.abs())
        };
        self.shape(true, ink, |at| depth(at) > 0.0);
        self.visible().points().filter(|&at| depth(at).abs() < 0.1).for_each(|at| self.doubt(at));
    }

    pub fn tint(&self) -> Tint {
        self.state.tint
    }

    /// The clip, in the coordinates now in use.
    pub fn visible(&self) -> Rect {
        self.state.clip.moved(-self.shift())
    }

    pub fn doubt(&mut self, world: Point) {
        let at = world + self.shift();
        self.doubts[(at.y * self.size.width + at.x) as usize] = true;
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
            Step::Layer(level, ref edits) => self.layer(level, level.cells_after(edits)),
            Step::Cave(level, ref cave) => self.layer(level, cells_of(cave)),
            Step::Texture(ref step) => self.texture(step),
            Step::Rounded { rect, radius, filled, ink } => {
                self.shape(filled, ink, |pixel| in_rounded(rect, radius, pixel))
            }
            Step::Polygon(ref corners, ink) => {
                self.shape(true, ink, |pixel| in_polygon(corners, pixel))
            }
            Step::ThickLine(from, to, width, ink) => self.thick_line(from, to, width, ink),
            Step::Paint(rect, seed, odd_row) => {
                for at in self.visible().intersection(rect).points() {
                    self.plot(
                        at,
                        pattern(at - rect.top_left(), seed, odd_row).into(),
                        self.state.tint,
                    );
                }
            }
            Step::Backdrop(picture, ref layer) => self.backdrop(picture, layer),
            Step::LookAt(center) => self.state.camera = center - self.size.center(),
            Step::Tint(tint) => self.state.tint = tint.then(self.state.scopes_tint),
            Step::Hud => {
                (self.state.camera, self.state.tint) = (Point::ZERO, self.state.scopes_tint)
            }
            _ => unreachable!("scopes and lights are followed by `step`"),
        }
    }

    fn shift(&self) -> Point {
        self.state.scopes_shift - self.state.camera
    }

    pub fn plot(&mut self, world: Point, ink: Ink, tint: Tint) {
        let at = world + self.shift();
        if self.state.clip.contains(at) {
            let pixel = &mut self.pixels[(at.y * self.size.width + at.x) as usize];
            *pixel = pixel.mix(tint.apply(ink.color), ink.opacity);
        }
    }

    fn shape(&mut self, filled: bool, ink: Ink, inside: impl Fn(Point) -> bool) {
        for at in self.visible().points() {
            let on_edge =
                || [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&step| !inside(at + step.into()));
            if inside(at) && (filled || on_edge()) {
                self.plot(at, ink, self.state.tint);
            }
        }
    }

    pub fn ink(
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

    fn layer(&mut self, level: &Level, cells: Vec<(Point, Cell)>) {
        let style = level.layer.data().style;
        let (shift, tint) = (self.parallax(&style), style.tint.then(self.state.tint));
        let is_near =
            |cell: Rect| cell.moved(shift).moved(self.shift()).grown(50).overlaps(self.state.clip);
        for (corner, rows) in self.tiles(level, cells, is_near) {
            for (y, row) in (0..).zip(rows) {
                (0..)
                    .zip(row)
                    .for_each(|(x, ink)| self.plot(corner + shift + Point::new(x, y), ink, tint));
            }
        }
    }

    /// The top left and the pixels of each tile whose cell is wanted, in the order of painting.
    pub fn tiles(
        &self,
        level: &Level,
        mut cells: Vec<(Point, Cell)>,
        is_wanted: impl Fn(Rect) -> bool,
    ) -> Vec<(Point, Vec<Vec<Ink>>)> {
        let data = level.layer.data();
        cells.sort_by_key(|&(at, _)| {
            let Point { x, y } = data.projection.corner(at);
            (if data.order.upwards { -y } else { y }, if data.order.leftwards { -x } else { x })
        });
        let placed = cells.into_iter().filter_map(|(at, cell)| {
            let (tile, cell_box) = (usize::from(cell.tile()?), data.projection.bounds(at));
            let frames = Some(&level.tiles[tile])
                .filter(|frames| !frames.is_empty() && is_wanted(cell_box))?;
            let picture = frames[(self.time / FRAME_TICKS) as usize % frames.len()];
            let mut turned = Turned { rows: picture.rows.clone(), anchor: None };
            turned.transpose(cell.orientation().transposes());
            turned.flip_x(cell.orientation().flips_x());
            turned.flip_y(cell.orientation().flips_y());
            let [right, down] = data.tileset.tiles[tile].kind.offset.map(i32::from);
            let corner =
                Point::new(cell_box.x + right, cell_box.bottom() + down - turned.rows.len() as i32);
            let palette = cell.palette().map(|number| data.tileset.palettes[usize::from(number)]);
            let ink = |&pixel| Self::ink(picture, pixel, palette, data.style.opacity);
            Some((corner, turned.rows.iter().map(|row| row.iter().map(ink).collect()).collect()))
        });
        placed.collect()
    }

    fn backdrop(&mut self, picture: &Picture, layer: &ImageLayer) {
        let (corner, size) = (layer.at + self.parallax(&layer.style), picture.image.size());
        let tint = layer.style.tint.then(self.state.tint);
        for at in self.visible().points() {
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

const FULL: [u32; 3] = [31, 63, 31];

fn channels(color: Color) -> [u32; 3] {
    let bits = u32::from(color.to_rgb565());
    [bits >> 11, bits >> 5 & 63, bits & 31]
}

fn from_channels([red, green, blue]: [u32; 3]) -> Color {
    Color::from_rgb565((red << 11 | green << 5 | blue) as u16)
}

fn in_rounded(rect: Rect, radius: i32, pixel: Point) -> bool {
    let radius = radius.min(rect.width / 2).min(rect.height / 2).max(0);
    let from_corner = Point::new(
        (pixel.x - rect.x).min(rect.right() - 1 - pixel.x),
        (pixel.y - rect.y).min(rect.bottom() - 1 - pixel.y),
    );
    let is_beside_corners = from_corner.x >= radius || from_corner.y >= radius;
    rect.contains(pixel)
        && (is_beside_corners || in_ellipse(Rect::new(0, 0, 2 * radius, 2 * radius), from_corner))
}

/// By the number of sides that cross the pixel's row at or before its middle.
fn in_polygon(corners: &[Point], pixel: Point) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossings = sides.filter(|(a, b)| (a.y <= pixel.y) != (b.y <= pixel.y)).filter(|(a, b)| {
        let (upper, lower) = if a.y < b.y { (a, b) } else { (b, a) };
        let [x, y] = [pixel.x - upper.x, pixel.y - upper.y].map(|part| 2 * i64::from(part) + 1);
        y * i64::from(lower.x - upper.x) <= x * i64::from(lower.y - upper.y)
    });
    crossings.count() % 2 == 1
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

//! Draw calls as data, so that both the engine and the naive painter can follow them.

use scanbeam_core::graphics::*;
use scanbeam_core::prelude::*;

use crate::art::{self, Artist, Level, Picture, leak, one_of};
use crate::textures::{Cave, TextureStep};

#[derive(Clone, Debug)]
pub enum Step {
    Clear(Ink),
    Pixel(Point, Ink),
    Rect {
        rect: Rect,
        filled: bool,
        ink: Ink,
    },
    Ellipse {
        rect: Rect,
        filled: bool,
        ink: Ink,
    },
    Circle {
        center: Point,
        radius: i32,
        filled: bool,
        ink: Ink,
    },
    Outside {
        center: Point,
        radius: i32,
        ink: Ink,
    },
    Line(Point, Point, Ink),
    Sprite(SpriteStep),
    Text(TextStep),
    Layer(&'static Level, Vec<(Point, Cell)>),
    Backdrop(&'static Picture, ImageLayer),
    Texture(TextureStep),
    Cave(&'static Level, Box<Cave>),
    Rounded {
        rect: Rect,
        radius: i32,
        filled: bool,
        ink: Ink,
    },
    Polygon(Vec<Point>, Ink),
    ThickLine(Point, Point, i32, Ink),
    /// A [`pattern`], with one row of its own.
    Paint(Rect, u32, i32),
    /// The centre, radius, colour and softness of each.
    Lights(Color, Vec<(Point, i32, Color, bool)>),
    LookAt(Point),
    Tint(Tint),
    Hud,
    Clipped(Rect, Vec<Step>),
    Tinted(Tint, Vec<Step>),
    Shifted(Point, Vec<Step>),
    Blended(BlendMode, Vec<Step>),
    /// A [`wave`] of this length.
    Waves(i32, Vec<Step>),
}

pub fn pattern(at: Point, seed: u32, odd_row: i32) -> Color {
    let mixed = ((at.x as u32 / 3) ^ ((at.y as u32) << 5)).wrapping_mul(seed);
    if at.y == odd_row { Color::RED } else { Color::from_rgb565((mixed >> 7) as u16) }
}

pub fn wave(y: i32, length: i32) -> Point {
    Point::new(y / length % 5 - 2, y / length % 2)
}

#[derive(Clone, Debug)]
pub struct SpriteStep {
    pub picture: &'static Picture,
    pub at: Point,
    /// Applied in this order.
    pub flip_x: bool,
    pub turns: i32,
    pub flip_y: bool,
    pub zoom: i32,
    pub opacity: u8,
    /// Other colours, and whether they are passed as a slice.
    pub palette: Option<(&'static Palette, bool)>,
}

#[derive(Clone, Debug)]
pub struct TextStep {
    pub text: String,
    pub at: Point,
    pub ink: Ink,
    pub align: Align,
    pub zoom: i32,
    pub shadow: Option<Color>,
}

pub fn draw(steps: &[Step], canvas: &mut Canvas) {
    for step in steps {
        match *step {
            Step::Clear(ink) => canvas.clear(ink),
            Step::Pixel(at, ink) => canvas.pixel(at, ink),
            Step::Rect { rect, filled: true, ink } => canvas.fill_rect(rect, ink),
            Step::Rect { rect, ink, .. } => canvas.rect(rect, ink),
            Step::Ellipse { rect, filled: true, ink } => canvas.fill_ellipse(rect, ink),
            Step::Ellipse { rect, ink, .. } => canvas.ellipse(rect, ink),
            Step::Circle { center, radius, filled: true, ink } => {
                canvas.fill_circle(center, radius, ink)
            }
            Step::Circle { center, radius, ink, .. } => canvas.circle(center, radius, ink),
            Step::Outside { center, radius, ink } => {
                canvas.fill_outside_circle(center, radius, ink)
            }
            Step::Line(from, to, ink) => canvas.line(from, to, ink),
            Step::Sprite(ref step) => {
                let sprite =
                    step.picture.image.flip_x(step.flip_x).turn(step.turns).flip_y(step.flip_y);
                let sprite = sprite.zoom(step.zoom).opacity(step.opacity);
                // A copy that is gone before anything is painted.
                let colors =
                    step.palette.map(|(palette, _)| palette.colors().to_vec()).unwrap_or_default();
                match step.palette {
                    None => canvas.sprite(sprite, step.at),
                    Some((_, true)) => canvas.sprite(sprite.colors(&colors), step.at),
                    Some((palette, false)) => canvas.sprite(sprite.palette(palette), step.at),
                }
            }
            Step::Text(ref step) => {
                let style = TextStyle::new(step.ink.color)
                    .opacity(step.ink.opacity)
                    .align(step.align)
                    .zoom(step.zoom);
                let style = step.shadow.map_or(style, |color| style.shadow(color));
                let (head, tail) =
                    step.text.split_at(step.text.floor_char_boundary(step.text.len() / 2));
                canvas.text(format_args!("{head}{tail}"), step.at, style);
            }
            Step::Layer(level, ref changes) => {
                let mut edits = TileEdits::<400>::new();
                changes.iter().for_each(|&(at, cell)| edits.set(level.layer, at, cell).unwrap());
                canvas.layer(level.layer.edited(&edits));
            }
            Step::Backdrop(_, ref layer) => canvas.image_layer(layer),
            Step::Texture(ref step) => step.draw(canvas),
            Step::Cave(level, ref cave) => canvas.layer(level.layer.with_cells(cave)),
            Step::Rounded { rect, radius, filled: true, ink } => {
                canvas.fill_rounded_rect(rect, radius, ink)
            }
            Step::Rounded { rect, radius, ink, .. } => canvas.rounded_rect(rect, radius, ink),
            Step::Polygon(ref corners, ink) => match corners[..] {
                [a, b, c] => canvas.fill_triangle(a, b, c, ink),
                _ => canvas.fill_polygon(corners.iter().copied(), ink),
            },
            Step::ThickLine(from, to, width, ink) => canvas.thick_line(from, to, width, ink),
            Step::Paint(rect, seed, odd_row) => canvas.paint(rect, |first, row| {
                for (x, pixel) in (0..).zip(row) {
                    *pixel = pattern(first + Point::new(x, 0), seed, odd_row);
                }
            }),
            Step::Lights(ambient, ref lights) => {
                let light = |&(at, radius, color, is_soft): &(Point, _, _, _)| {
                    if is_soft {
                        Light::soft(at, radius, color)
                    } else {
                        Light::hard(at, radius, color)
                    }
                };
                canvas.lights(ambient, lights.iter().map(light));
            }
            Step::Blended(blend, ref inner) => canvas.blended(blend, |canvas| draw(inner, canvas)),
            Step::Waves(length, ref inner) => {
                canvas.offset_rows(|y| wave(y, length), |canvas| draw(inner, canvas))
            }
            Step::LookAt(center) => canvas.look_at(center),
            Step::Tint(tint) => canvas.tint(tint),
            Step::Hud => canvas.hud(),
            Step::Clipped(rect, ref inner) => canvas.clipped(rect, |canvas| draw(inner, canvas)),
            Step::Tinted(tint, ref inner) => canvas.tinted(tint, |canvas| draw(inner, canvas)),
            Step::Shifted(by, ref inner) => canvas.shifted(by, |canvas| draw(inner, canvas)),
        }
    }
}

/// Makes random steps from a small stock of art.
pub struct Author {
    pub rng: Rng,
    pub screen: Size,
    /// How far off the screen a coordinate may be.
    pub far: i32,
    pub pictures: Vec<&'static Picture>,
    pub levels: Vec<&'static Level>,
}

impl Author {
    pub fn new(rng: Rng, screen: Size) -> Self {
        Self::with_artist(Picture::random, rng, screen)
    }

    pub fn with_artist(artist: Artist, mut rng: Rng, screen: Size) -> Self {
        let mut picture = |_| {
            let size = Size::new(rng.range(1..50), rng.range(1..30));
            artist(&mut rng, size, false)
        };
        let pictures = (0..8).map(&mut picture).collect();
        let levels = (0..3).map(|_| Level::by(artist, &mut rng)).collect();
        Self { rng, screen, far: 100_000_000, pictures, levels }
    }

    fn number(&mut self, usual: std::ops::Range<i32>) -> i32 {
        match self.rng.range(0..40) {
            0 => one_of(&mut self.rng, &[self.far, !self.far]),
            1 => self.rng.range(-self.far..self.far) >> self.rng.range(0..24),
            _ => self.rng.range(usual),
        }
    }

    pub fn point(&mut self) -> Point {
        Point::new(
            self.number(-30..self.screen.width + 10),
            self.number(-30..self.screen.height + 10),
        )
    }

    fn rect(&mut self) -> Rect {
        let longest = one_of(&mut self.rng, &[6, 40, 40, 300]);
        Rect::at(self.point(), (self.number(-1..longest), self.number(-1..longest)))
    }

    fn ink(&mut self) -> Ink {
        art::color(&mut self.rng).alpha(art::opacity(&mut self.rng))
    }

    pub fn steps(&mut self, count: i32) -> Vec<Step> {
        (0..count).map(|_| self.step()).collect()
    }

    /// A step that is one command, and seldom large.
    pub fn small_step(&mut self) -> Step {
        let at = Point::new(
            self.rng.range(0..self.screen.width),
            self.rng.range(0..self.screen.height) >> self.rng.range(0..4),
        );
        match self.rng.range(0..8) {
            0 => self.sprite(at),
            1 => Step::Circle { center: at, radius: 2, filled: true, ink: self.ink() },
            2 => Step::Pixel(at, self.ink()),
            _ => Step::Rect { rect: Rect::at(at, (3, 3)), filled: true, ink: self.ink() },
        }
    }

    /// A step that samples, lights, blends or reads RAM, or a shape of several corners.
    pub fn rich_step(&mut self) -> Step {
        let (at, ink, filled) = (self.point(), self.ink(), self.rng.chance(1, 2));
        let near = |rng: &mut Rng| Point::new(rng.range(-40..200), rng.range(-40..200));
        match self.rng.range(0..18) {
            0 => Step::Rounded { rect: self.rect(), radius: self.number(-1..30), filled, ink },
            1 => Step::Polygon([(); 3].map(|()| near(&mut self.rng)).into(), ink),
            2 => {
                let (rng, step) = (&mut self.rng, Angle::degrees(if filled { 51 } else { -51 }));
                let (center, first, radius) = (near(rng), rng.angle(), rng.range(15..90));
                let corner = |n| center + ((first + step * n).direction() * radius).round();
                Step::Polygon((0..rng.range(0..8)).map(corner).collect(), ink)
            }
            3 => Step::ThickLine(
                near(&mut self.rng),
                near(&mut self.rng),
                self.rng.range(0..12),
                ink,
            ),
            4 | 5 => Step::Paint(self.rect(), self.rng.bits(), 0),
            6 | 7 => {
                let count = one_of(&mut self.rng, &[0, 1, 6, 6, 60]);
                let lights = (0..count).map(|_| self.light()).collect();
                Step::Lights(if filled { Color::BLACK } else { ink.color }, lights)
            }
            8 | 9 => {
                let mut steps = self.steps(3);
                // Long text is several commands, whose edges may overlap.
                steps.retain(|step| {
                    !matches!(
                        step,
                        Step::Text(_)
                            | Step::Clipped(..)
                            | Step::Tinted(..)
                            | Step::Shifted(..)
                            | Step::Waves(..)
                    )
                });
                let text = TextStep {
                    text: "Glow".into(),
                    at,
                    ink,
                    align: Align::Left,
                    zoom: 2,
                    shadow: None,
                };
                steps.push(Step::Text(text));
                Step::Blended(if filled { BlendMode::Add } else { BlendMode::Multiply }, steps)
            }
            10 => {
                let inner = vec![self.layer(), self.small_step()];
                Step::Waves(one_of(&mut self.rng, &[3, 7, 20]), inner)
            }
            11 | 12 => {
                let (level, cave) = self.cave();
                Step::Cave(level, cave)
            }
            _ => Step::Texture(self.texture_step()),
        }
    }

    fn light(&mut self) -> (Point, i32, Color, bool) {
        (self.point(), self.number(-1..70), art::color(&mut self.rng), self.rng.chance(2, 3))
    }

    pub fn step(&mut self) -> Step {
        if self.rng.chance(1, 8) {
            return self.rich_step();
        }
        let (at, ink, filled) = (self.point(), self.ink(), self.rng.chance(1, 2));
        match self.rng.range(0..30) {
            0 => Step::Clear(ink),
            1 => Step::Pixel(at, ink),
            2..5 => Step::Rect { rect: self.rect(), filled, ink },
            5 => Step::Ellipse { rect: self.rect(), filled, ink },
            6 => Step::Circle { center: at, radius: self.number(-1..50), filled, ink },
            7 => Step::Outside { center: at, radius: self.number(-1..300), ink },
            8 | 9 => Step::Line(at, self.point(), ink),
            10..16 => self.sprite(at),
            16 | 17 => self.text(at, ink),
            18..22 => self.layer(),
            22 => {
                let picture = one_of(&mut self.rng, &self.pictures);
                let (repeat_y, style) = (self.rng.chance(1, 3), art::style(&mut self.rng));
                Step::Backdrop(
                    picture,
                    ImageLayer { image: picture.image, at, repeat_x: filled, repeat_y, style },
                )
            }
            23 | 24 => Step::LookAt(at),
            25 => Step::Tint(art::tint(&mut self.rng)),
            26 => Step::Hud,
            27 => Step::Clipped(self.rect(), self.steps(3)),
            28 => Step::Tinted(art::tint(&mut self.rng), self.steps(3)),
            _ => Step::Shifted(Point::new(self.number(-9..9), self.number(-9..9)), self.steps(3)),
        }
    }

    fn sprite(&mut self, at: Point) -> Step {
        let rng = &mut self.rng;
        let count = one_of(rng, &[0, 3, 16, 300]);
        Step::Sprite(SpriteStep {
            picture: one_of(rng, &self.pictures),
            at,
            flip_x: rng.chance(1, 2),
            turns: one_of(rng, &[0, 0, 0, 1, 2, -1]),
            flip_y: rng.chance(1, 4),
            zoom: one_of(rng, &[1, 1, 1, 1, 1, 1, 2, 3]),
            opacity: art::opacity(rng),
            palette: rng
                .chance(1, 3)
                .then(|| (leak(Palette::new(art::colors(rng, count))), rng.chance(1, 2))),
        })
    }

    fn text(&mut self, at: Point, ink: Ink) -> Step {
        let rng = &mut self.rng;
        let letters: Vec<char> = "Wij gÅç7.,€漢  \n".chars().collect();
        let text = (0..one_of(rng, &[0, 5, 30, 200])).map(|_| one_of(rng, &letters)).collect();
        let align = one_of(rng, &[Align::Left, Align::Center, Align::Right]);
        let shadow = rng.chance(1, 2).then(|| art::color(rng));
        Step::Text(TextStep { text, at, ink, align, zoom: one_of(rng, &[1, 1, 1, 3]), shadow })
    }

    pub fn layer(&mut self) -> Step {
        let level = one_of(&mut self.rng, &self.levels);
        let count = one_of(&mut self.rng, &[0, 0, 1, 10, 300]);
        Step::Layer(level, (0..count).map(|_| self.edit(level)).collect())
    }

    pub fn edit(&mut self, level: &Level) -> (Point, Cell) {
        let (rng, size) = (&mut self.rng, level.layer.size());
        let at = Point::new(rng.range(0..size.width), rng.range(0..size.height));
        (at, if rng.chance(1, 3) { Cell::EMPTY } else { Level::cell(rng) })
    }

    /// Changes one thing about a step, which is the hardest case for damage tracking.
    pub fn nudge(&mut self, step: &mut Step) {
        let by = one_of(&mut self.rng, &[(1, 0), (0, 1), (-16, 0), (0, 16), (0, 0), (0, 0)]).into();
        let moves = by != Point::ZERO;
        match step {
            Step::Rect { rect, .. } | Step::Ellipse { rect, .. } | Step::Clipped(rect, _)
                if moves =>
            {
                *rect = if self.rng.chance(1, 2) { rect.moved(by) } else { rect.grown(1) };
            }
            Step::LookAt(at) | Step::Shifted(at, _) | Step::Line(at, ..) if moves => *at += by,
            Step::Sprite(SpriteStep { at, .. }) | Step::Text(TextStep { at, .. }) if moves => {
                *at += by
            }
            Step::Rect { filled, .. }
            | Step::Ellipse { filled, .. }
            | Step::Circle { filled, .. } => *filled ^= true,
            Step::Clear(ink) | Step::Line(_, _, ink) | Step::Pixel(_, ink) => ink.opacity ^= 64,
            Step::Sprite(sprite) => match self.rng.range(0..4) {
                0 => sprite.flip_x ^= true,
                1 => sprite.opacity ^= 64,
                2 => sprite.turns += 1,
                _ => {
                    sprite.palette =
                        Some((leak(Palette::new(art::colors(&mut self.rng, 16))), true))
                }
            },
            Step::Text(step) if step.shadow.is_some() => {
                step.shadow = Some(art::color(&mut self.rng))
            }
            Step::Text(step) => step.text = step.text.replacen('7', "W", 1),
            Step::Layer(level, edits) if moves || edits.is_empty() => edits.push(self.edit(level)),
            Step::Layer(_, edits) => drop(edits.pop()),
            Step::Texture(step) => self.nudge_texture(step),
            Step::Cave(_, cave) => self.dig(cave),
            Step::Paint(_, _, odd_row) => *odd_row += self.rng.range(1..9),
            Step::Rounded { radius, .. } => *radius /= 2,
            Step::Lights(_, lights) if moves && !lights.is_empty() => lights[0].0 += by,
            Step::Lights(_, lights) => lights.push(self.light()),
            Step::Blended(blend @ BlendMode::Add, _) => *blend = BlendMode::Multiply,
            Step::Blended(_, inner) => *step = Step::Shifted(Point::ZERO, std::mem::take(inner)),
            Step::Tinted(tint, _) => *tint = art::tint(&mut self.rng),
            _ => *step = self.step(),
        }
    }
}

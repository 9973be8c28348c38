//! One small [`Game`] for each drawing feature, on random art. Each moves on every tick, with no
//! input. `cargo xtask bench features` counts them, and each can be built as a flash image too.

#![no_std]

mod art;
mod state;

use art::*;
use scanbeam_core::gameplay::YSort;
use scanbeam_core::panel::{Format, Panel, Rotation, Screen};
use scanbeam_core::prelude::*;
use state::{Cave, Question, Sand, Sparks, State};

/// What a tool needs to build a scene.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// Its row in `bench features`.
    pub name: &'static str,
    /// The path of its [`Game`], with the crate's name.
    pub game: &'static str,
    /// The screen that it is counted on. Scenes that differ only in this draw the same on a board.
    pub screen: Screen,
}

/// Something to do with a scene that is chosen by name.
pub trait Visitor {
    /// Does it.
    fn visit<G: Game + Default>(self, screen: Screen);
}

macro_rules! scenes {
    ($($name:literal: $game:ident $(($state:ty))? on $screen:expr => $draw:expr;)*) => {
        /// Every scene.
        pub const SCENES: &[Scene] = &[$(
            Scene { name: $name, game: concat!("scanbeam_scenes::", stringify!($game)), screen: $screen }
        ),*];

        /// Hands the scene of this name to `visitor`, if there is one.
        pub fn visit(name: &str, visitor: impl Visitor) -> Option<()> {
            match name {
                $($name => visitor.visit::<$game>($screen),)*
                _ => return None,
            }
            Some(())
        }

        $(
            #[doc = concat!("The scene `", $name, "`.")]
            #[derive(Default)]
            pub struct $game(scenes!(@state $($state)?));

            impl Game for $game {
                const TITLE: &'static str = $name;

                fn start(&mut self, ctx: &mut Context) {
                    self.0.start(ctx);
                }

                fn update(&mut self, ctx: &mut Context) {
                    self.0.update(ctx.time);
                }

                fn draw(&self, canvas: &mut Canvas) {
                    let draw: fn(&mut Canvas, &scenes!(@state $($state)?)) = $draw;
                    draw(canvas, &self.0);
                }
            }
        )*
    };
    (@state) => { () };
    (@state $state:ty) => { $state };
}

const SQUARE: Screen = Screen::new(Panel::ST7789_240X240);
const PACKED: Screen = SQUARE.with_format(Format::Rgb444);
const OLED: Screen = Screen::new(Panel::named("ssd1306-128x64").expect("a panel"));
const WIDE: Screen =
    Screen::new(Panel::named("ili9341-240x320").expect("a panel")).with_rotation(Rotation::Deg90);

scenes! {
    "tiles": Tiles on SQUARE => |canvas, _| scroll(canvas, &TOWN);
    "tiles_rgb444": TilesRgb444 on PACKED => |canvas, _| scroll(canvas, &TOWN);
    "tiles_320x240": TilesWide on WIDE => |canvas, _| scroll(canvas, &TOWN);
    "tiles_oled": TilesOled on OLED => |canvas, _| scroll(canvas, &TOWN);
    "tiles_shrunk_to_oled": TilesShrunk on OLED.at_least(Size::new(160, 128)) =>
        |canvas, _| scroll(canvas, &TOWN);
    "tiles_scaled_200": TilesScaled on SQUARE.with_logical(Size::new(200, 200)) =>
        |canvas, _| scroll(canvas, &TOWN);
    "tiles_8x8": Tiles8x8 on SQUARE => |canvas, _| scroll(canvas, &TOWN_8X8);
    "tiles_13x11": Tiles13x11 on SQUARE => |canvas, _| scroll(canvas, &TOWN_13X11);
    "tiles_shared": TilesShared on SQUARE => |canvas, _| scroll(canvas, &TOWN_SHARED);
    "unique_1_bit": Unique1Bit on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_1);
    "unique_2_bits": Unique2Bits on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_2);
    "unique_4_bits": Unique4Bits on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_4);
    "unique_8_bits": Unique8Bits on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_8);
    "unique_16_bits": Unique16Bits on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_16);
    "unique_8x8": Unique8x8 on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_8X8);
    "unique_turned": UniqueTurned on SQUARE => |canvas, _| scroll(canvas, &UNIQUE_TURNED);
    "parallax": Parallax on SQUARE =>
        |canvas, _| [&TOWN, &NEAR, &NEARER].into_iter().for_each(|layer| scroll(canvas, layer));
    "isometric": Isometric on SQUARE =>
        |canvas, _| [&FLOOR, &WALLS].into_iter().for_each(|layer| scroll(canvas, layer));
    "fade": Fade on PACKED => |canvas, _| {
        let fade = Tint::fade(Color::BLACK, 40 * (canvas.time() % 6) as u8);
        canvas.tinted(fade, |canvas| canvas.layer(&TOWN));
    };
    "photo_tinted": PhotoTinted on PACKED => |canvas, _| {
        canvas.tint(Tint::multiply(Color::hex(0x6070C0)));
        canvas.sprite(&PHOTO, (-(canvas.time() as i32 % 16), 0));
    };
    "translucent_screen": TranslucentScreen on SQUARE => |canvas, _| glaze(canvas);
    "translucent_screen_rgb444": TranslucentScreenRgb444 on PACKED => |canvas, _| glaze(canvas);
    "text_page": TextPage on SQUARE => |canvas, _| {
        canvas.text(PAGE, (0, -step(canvas)), TextStyle::new(Color::WHITE).wrap(240));
    };

    "sprites_200": Sprites200 on SQUARE =>
        |canvas, _| scatter(canvas, 200, |canvas, at, n| canvas.sprite(CUTOUT.flip_x(n % 2 == 0), at));
    "sprites_turned_60": SpritesTurned on SQUARE =>
        |canvas, _| scatter(canvas, 60, |canvas, at, n| canvas.sprite(CUTOUT.turn(n | 1), at));
    "sprites_zoomed_30": SpritesZoomed on SQUARE =>
        |canvas, _| scatter(canvas, 30, |canvas, at, _| canvas.sprite(CUTOUT.zoom(3), at));
    "sprites_16_bits_60": Sprites16Bits on SQUARE =>
        |canvas, _| scatter(canvas, 60, |canvas, at, _| canvas.sprite(&RICH, at));
    "sprites_soft_60": SpritesSoft on SQUARE =>
        |canvas, _| scatter(canvas, 60, |canvas, at, _| canvas.sprite(&SOFT, at));
    "sprites_translucent_60": SpritesTranslucent on SQUARE =>
        |canvas, _| scatter(canvas, 60, |canvas, at, _| canvas.sprite(CUTOUT.opacity(128), at));
    "shadows_30": Shadows on SQUARE => |canvas, _| scatter(canvas, 30, |canvas, at, _| {
        canvas.fill_ellipse(Rect::at(at, (24, 12)), Color::BLACK.alpha(80));
    });
    "circles_30": Circles on SQUARE =>
        |canvas, _| scatter(canvas, 30, |canvas, at, _| canvas.circle(at, 20, Color::WHITE));
    "lines_30": Lines on SQUARE =>
        |canvas, _| scatter(canvas, 30, |canvas, at, _| canvas.line((120, 120), at, Color::WHITE));
    "rects_500": Rects on SQUARE => |canvas, _| scatter(canvas, 500, |canvas, at, _| {
        canvas.fill_rect(Rect::at(at, (2, 2)), Color::YELLOW);
    });
    "particles_500": Particles500(Sparks<500, 240>) on SQUARE => sparks;
    "particles_500_in_a_heap": ParticlesInAHeap(Sparks<500, 40>) on SQUARE => sparks;
    "particles_1000": Particles1000(Sparks<1000, 240>) on SQUARE => sparks;

    "sprites_rotated_32": SpritesRotated on PACKED => |canvas, _| {
        for n in 0..32 {
            let scale = Fixed::ratio(8 + n as i32 % 16, 16);
            canvas.sprite(ROCK.centered().rotate(spin(canvas, n)).scale(scale), place(n, 240));
        }
    };
    "sprites_stretched_12": SpritesStretched on PACKED => |canvas, _| scatter(canvas, 12, |canvas, at, _| {
        canvas.stretch(ROCK.part((8, 0, 24, 32)).flash(Color::WHITE), Rect::at(at, (50, 35)));
    });
    "nine_slice": NineSlice on PACKED => |canvas, _| {
        scroll(canvas, &TOWN);
        canvas.hud();
        canvas.nine_slice(&ROCK, (12, 12, 8, 8), (10, 150, 220, 80));
    };
    "plane": Plane on PACKED => |canvas, _| {
        let view = Transform::IDENTITY.moved((-384, -384)).rotated(spin(canvas, 3));
        canvas.plane(&TOWN, view.scaled(fx!(1.5)).moved((120, 120)));
    };
    "ground": Ground on PACKED => |canvas, _| ground(canvas, &TOWN);
    "ground_8x8": Ground8x8 on PACKED => |canvas, _| ground(canvas, &TOWN_8X8);
    "waves": Waves on PACKED => |canvas, _| {
        let time = canvas.time();
        let wave = |y| ((Angle::cycle(time + y as u32, 64).sin() * 4).round(), 0);
        canvas.offset_rows(wave, |canvas| scroll(canvas, &TOWN));
    };
    "bitmap_doubled": BitmapDoubled(Sand) on PACKED =>
        |canvas, sand| canvas.sprite(sand.0.zoom(2), (0, 0));
    "tile_map": MapInRam(Cave) on PACKED => |canvas, cave| scroll(canvas, TOWN.with_cells(&cave.0));
    "tile_map_lights_6": Lights(Cave) on PACKED => |canvas, cave| {
        scroll(canvas, TOWN.with_cells(&cave.0));
        canvas.lights(Color::hex(0x182040), (0..6).map(|n| Light::soft(place(n, 240), 48, Color::ORANGE)));
    };
    "painter": Painter on PACKED => |canvas, _| {
        let time = canvas.time() as i32;
        canvas.paint(canvas.size(), |at, row| {
            (at.x..).zip(row).for_each(|(x, pixel)| *pixel = Color::from_rgb565((x * at.y + time) as u16));
        });
    };
    "sprites_added_30": SpritesAdded on PACKED => |canvas, _| scatter(canvas, 30, |canvas, at, _| {
        canvas.blended(BlendMode::Add, |canvas| canvas.sprite(&CUTOUT, at));
    });
    "circles_multiplied_30": CirclesMultiplied on PACKED => |canvas, _| scatter(canvas, 30, |canvas, at, _| {
        canvas.blended(BlendMode::Multiply, |canvas| canvas.fill_circle(at, 8, Color::ORANGE));
    });
    "polygons_15": Polygons on PACKED => |canvas, _| scatter(canvas, 15, |canvas, at, _| {
        canvas.fill_polygon([(0, 0), (30, 8), (40, 30), (20, 44), (-6, 26)].map(|corner| at + corner.into()), Color::RED);
    });
    "thick_lines_30": ThickLines on PACKED =>
        |canvas, _| scatter(canvas, 30, |canvas, at, _| canvas.thick_line((120, 120), at, 4, Color::WHITE));
    "rounded_rects_30": RoundedRects on PACKED => |canvas, _| scatter(canvas, 30, |canvas, at, _| {
        canvas.fill_rounded_rect(Rect::at(at, (48, 24)), 6, Color::BLUE);
    });
    "y_sorted_10": YSorted10 on PACKED => |canvas, _| crowd(canvas, 10, |scene, at| scene.sprite(&CUTOUT, at));
    "y_sorted_100": YSorted100 on PACKED => |canvas, _| crowd(canvas, 100, |scene, at| scene.sprite(&CUTOUT, at));
    "y_sorted_drawings_40": YSortedDrawings on PACKED => |canvas, _| crowd(canvas, 40, |scene, at| {
        scene.draw(at.y + 16, |canvas| canvas.sprite(&CUTOUT, at));
    });
    "dialogue": Talk(Question) on PACKED => |canvas, question| {
        scroll(canvas, &TOWN);
        question.0.draw(canvas);
    };
}

macro_rules! times_20 {
    ($text:literal) => {
        concat!(times_20!(5, $text), times_20!(5, $text), times_20!(5, $text), times_20!(5, $text))
    };
    (5, $text:literal) => {
        concat!($text, $text, $text, $text, $text)
    };
}

const PAGE: &str = times_20!("Pack my box with five dozen jugs of fine liquor, Zoë. ");

/// A count of ticks that starts again before any map has scrolled to its end.
fn step(canvas: &Canvas) -> i32 {
    (canvas.time() % 40) as i32
}

/// Scrolls a layer, so that every pixel is painted on every frame.
fn scroll<'a>(canvas: &mut Canvas, layer: impl Into<scanbeam_core::graphics::EditedLayer<'a>>) {
    canvas.scroll_to(Point::new(3, 2) * step(canvas));
    canvas.layer(layer);
}

/// A random place in a square.
fn place(n: usize, side: u32) -> Point {
    let bits = random(21, n);
    Point::new((((bits & 0xFFFF) * side) >> 16) as i32, (((bits >> 16) * side) >> 16) as i32)
}

/// Draws many things over the scrolling town.
fn scatter(canvas: &mut Canvas, count: usize, draw: impl Fn(&mut Canvas, Point, i32)) {
    scroll(canvas, &TOWN);
    canvas.hud();
    (0..count).for_each(|n| draw(canvas, place(n, 240), n as i32));
}

/// Sorts many things between the rows of a sparse layer, over the scrolling town.
fn crowd(canvas: &mut Canvas, count: usize, add: impl Fn(&mut YSort, Point)) {
    scroll(canvas, &TOWN);
    let corner = canvas.view().top_left();
    canvas.y_sorted(|scene| {
        scene.layer(&PROPS);
        (0..count).for_each(|n| add(scene, corner + place(n, 240)));
    });
}

fn sparks<const COUNT: usize, const SIDE: u32>(canvas: &mut Canvas, sparks: &Sparks<COUNT, SIDE>) {
    scroll(canvas, &TOWN);
    canvas.hud();
    sparks.0.draw(canvas);
}

fn glaze(canvas: &mut Canvas) {
    scroll(canvas, &TOWN);
    canvas.clear(Color::BLUE.alpha(100));
}

fn spin(canvas: &Canvas, n: usize) -> Angle {
    Angle::cycle(canvas.time() + 9 * n as u32, 200)
}

/// Two thirds of the screen, with five karts on it.
fn ground(canvas: &mut Canvas, layer: &'static TileLayer) {
    let view = Perspective {
        eye: Vec2::pixels(200, 200),
        heading: spin(canvas, 2),
        height: fx!(24),
        horizon: Point::new(120, 80),
        focal_length: 160,
        far: fx!(800),
    };
    canvas.clear(Color::CYAN);
    canvas.ground(Surface::from(layer).repeated(), &view);
    for n in (1..=5).rev() {
        let at = view.eye + (view.heading + Angle::degrees(9 * n - 27)).direction() * (40 * n);
        canvas.sprite_on_ground(ROCK.scale(fx!(0.5)), at, &view);
    }
}

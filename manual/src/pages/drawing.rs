use scanbeam::graphics::{EditError, recolor};
use scanbeam::prelude::*;

use crate::album::Album;

scanbeam::sprites!(pub mod fox, "../games/platformer/assets/fox.png",
    cell = (24, 24), anchor = (12, 23), animations = [run(5..11, 80)]);
scanbeam::map!(pub mod level, "../games/platformer/assets/level.tmx");
scanbeam::sprites!(pub mod coin, "../examples/assets/coin.png", cell = (16, 16), anchor = (8, 8));
scanbeam::sprites!(mod miner, "../examples/assets/miner.png", cell = (20, 24), anchor = (10, 19));
scanbeam::sprites!(mod rocks, "../examples/assets/rocks.png", cell = (32, 32));
scanbeam::sprites!(mod ui, "files/drawing/frame.art");
scanbeam::map!(mod grove, "../examples/assets/grove.tmx");
scanbeam::font!(mod pebble, "../examples/assets/pebble.bdf");

pub static FOX: &Image = fox::FRAMES[0];
pub const BACKDROP: Color = Color::hex(0x202840);
pub const CAPTION: Color = Color::hex(0xB8C0D8);
pub const LABEL: TextStyle = TextStyle::new(CAPTION).center();

pub fn pictures(album: &mut Album) {
    let on_backdrop = |draw: fn(&mut Canvas)| {
        move |canvas: &mut Canvas| {
            canvas.clear(BACKDROP);
            draw(canvas);
        }
    };
    let scene = Scene { at: Vec2::pixels(112, 288), score: 120 };
    album.still("scene", (240, 160), |canvas| scene.draw(canvas));
    album.still("colours", (240, 64), on_backdrop(colors));
    album.still("tints", (320, 112), tints);
    album.still("house", (160, 96), house);
    album.still("shapes", (320, 156), on_backdrop(shapes));
    album.still("anchor", (160, 56), anchors);
    album.animation("animation", (240, 84), 60, on_backdrop(animation));
    album.still("styles", (320, 144), on_backdrop(styles));
    album.still("palettes", (160, 60), on_backdrop(palettes));
    album.animation("rotation", (160, 64), 90, on_backdrop(rotation));
    album.still("frames", (240, 72), on_backdrop(frames));
    album.still("layers", (320, 112), layers);
    let mut cleared = Grove::default();
    cleared.clear_ground().unwrap();
    album.still("edits", (240, 112), |canvas| {
        canvas.clear(BACKDROP);
        for (index, (name, grove)) in
            (0..).zip([("before", &Grove::default()), ("after", &cleared)])
        {
            panel(canvas, Rect::new(4 + 118 * index, 4, 114, 92), name, |canvas| {
                canvas.scroll_to((20, 12));
                grove.draw(canvas);
            });
        }
    });
    album.still("text", (240, 112), on_backdrop(text));
    album.still("camera", (320, 168), camera_diagram);
    album.still("clip", (240, 120), clip);
}

/// Shows what `draw` draws inside `rect`, over a caption.
pub fn panel(canvas: &mut Canvas, rect: Rect, caption: &str, draw: impl FnOnce(&mut Canvas)) {
    canvas.clipped(rect, |canvas| canvas.shifted(rect.top_left(), draw));
    canvas.text(caption, (rect.center().x, rect.bottom() + 2), LABEL);
}

/// The fox on the level's first island.
fn island(canvas: &mut Canvas) {
    canvas.scroll_to((48, 212));
    canvas.map(&level::MAP);
    canvas.sprite(FOX, (72, 288));
}

struct Scene {
    at: Vec2,
    score: u32,
}

impl Scene {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at(self.at + Vec2::pixels(40, -32)); // From here on, positions are in the level.
        canvas.map(&level::MAP);
        canvas.sprite(fox::RUN.frame_at(canvas.time()), self.at);

        canvas.hud(); // From here on, positions are on the screen.
        canvas.text(format_args!("Score {}", self.score), (4, 2), Color::WHITE);
    }
}

fn colors(canvas: &mut Canvas) {
    let (rose, sun) = (Color::hex(0xE83880), Color::rgb(248, 200, 72));
    canvas.fill_circle((32, 32), 22, rose);
    canvas.fill_circle((84, 32), 22, rose.mix(sun, 128)); // Half of each.
    canvas.fill_circle((136, 32), 22, sun);
    canvas.fill_rect((16, 36, 208, 22), Color::WHITE.alpha(100)); // Translucent.
    canvas.fill_circle((196, 32), 22, Color::CYAN.alpha(128));
}

fn tints(canvas: &mut Canvas) {
    let night = Tint::multiply(Color::hex(0x6070D0));
    let fading = Tint::fade(Color::WHITE, 140);
    canvas.clear(BACKDROP);
    for (index, (name, tint)) in
        (0..).zip([("no tint", Tint::NONE), ("night", night), ("fading", fading)])
    {
        panel(canvas, Rect::new(4 + 105 * index, 4, 102, 92), name, |canvas| {
            canvas.tint(tint);
            island(canvas);
        });
    }
}

fn at_night(canvas: &mut Canvas, night: Tint) {
    canvas.tint(night);
    canvas.map(&level::MAP);
}

fn house(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x88C8F8));
    canvas.fill_circle((132, 22), 12, Color::hex(0xFFE060));
    canvas.fill_ellipse((-40, 66, 240, 80), Color::hex(0x58B050));
    canvas.fill_rect((48, 44, 48, 32), Color::hex(0xF8E8C8));
    canvas.fill_triangle((40, 44), (72, 18), (104, 44), Color::hex(0xD04838));
    canvas.fill_rounded_rect((56, 54, 12, 22), 3, Color::hex(0x805030));
    canvas.circle((82, 57), 6, Color::hex(0x805030));
}

fn shapes(canvas: &mut Canvas) {
    const BOX: Rect = Rect::new(18, 4, 44, 30);
    const GOLD: Color = Color::hex(0xF8C848);
    const TEAL: Color = Color::hex(0x60D8C0);
    const PINK: Color = Color::hex(0xF878A8);
    type Draw = fn(&mut Canvas);
    let shapes: [(&str, Draw); 12] = [
        ("fill_rect", |canvas| canvas.fill_rect(BOX, GOLD)),
        ("fill_rounded_rect", |canvas| canvas.fill_rounded_rect(BOX, 8, GOLD)),
        ("fill_circle", |canvas| canvas.fill_circle(BOX.center(), 15, GOLD)),
        ("fill_ellipse", |canvas| canvas.fill_ellipse(BOX, GOLD)),
        ("rect", |canvas| canvas.rect(BOX, TEAL)),
        ("rounded_rect", |canvas| canvas.rounded_rect(BOX, 8, TEAL)),
        ("circle", |canvas| canvas.circle(BOX.center(), 15, TEAL)),
        ("ellipse", |canvas| canvas.ellipse(BOX, TEAL)),
        ("line", |canvas| canvas.line((20, 32), (60, 6), PINK)),
        ("thick_line", |canvas| canvas.thick_line((20, 31), (60, 7), 5, PINK)),
        ("fill_triangle", |canvas| canvas.fill_triangle((20, 34), (40, 4), (60, 34), PINK)),
        ("fill_polygon", |canvas| {
            canvas.fill_polygon([(40, 2), (58, 15), (51, 34), (29, 34), (22, 15)], PINK);
        }),
    ];
    for (index, (name, draw)) in (0..).zip(shapes) {
        panel(canvas, Rect::new(4 + index % 4 * 79, 3 + index / 4 * 51, 79, 35), name, draw);
    }
}

fn anchors(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0xB8D0E8));
    canvas.sprite(miner::FRAMES[0], (40, 36));
    canvas.sprite(miner::FRAMES[1], (80, 36));
    canvas.sprite(miner::FRAMES[2], (120, 36));
    for x in [40, 80, 120] {
        canvas.line((x - 12, 36), (x + 12, 36), Color::RED);
        canvas.line((x, 30), (x, 46), Color::RED);
    }
}

fn animation(canvas: &mut Canvas) {
    canvas.sprite(fox::RUN.frame_at(canvas.time()).zoom(2), (120, 48));
    for (frame, x) in fox::RUN.frames().iter().zip((45..).step_by(30)) {
        canvas.sprite(frame.image, (x, 78));
        if std::ptr::eq(frame.image, fox::RUN.frame_at(canvas.time())) {
            canvas.rect((x - 14, 53, 28, 28), Color::hex(0xF8C848));
        }
    }
}

fn hurt_fox(canvas: &mut Canvas, at: Vec2, faces_left: bool, is_hit: bool) {
    let sprite = FOX.flip_x(faces_left).zoom(2).flash(is_hit.then_some(Color::WHITE));
    canvas.sprite(sprite, at);
}

fn styles(canvas: &mut Canvas) {
    let styles = [
        ("as imported", FOX.into()),
        ("flip_x(true)", FOX.flip_x(true)),
        ("flip_y(true)", FOX.flip_y(true)),
        ("turn(1)", FOX.turn(1)),
        ("zoom(2)", FOX.zoom(2)),
        ("opacity(100)", FOX.opacity(100)),
        ("tint(..)", FOX.tint(Tint::multiply(Color::hex(0x80A0FF)))),
        ("flash(..)", FOX.flash(Color::WHITE)),
    ];
    for (index, (name, sprite)) in (0..).zip(styles) {
        let rect = Rect::new(4 + index % 4 * 79, 4 + index / 4 * 70, 75, 52);
        panel(canvas, rect, name, |canvas| {
            canvas.clear(Color::hex(0x506890));
            canvas.sprite(sprite, rect.size().center() - sprite.bounds((0, 0)).center());
        });
    }
}

static ARCTIC: Palette = Palette::new(&recolor(
    fox::COLORS,
    &[(Color::hex(0xFF8833), Color::hex(0xA8D0F8)), (Color::hex(0xCC4433), Color::hex(0x6080C8))],
));

fn palettes(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x506890));
    canvas.sprite(FOX.zoom(2), (30, 52));
    canvas.sprite(FOX.zoom(2).palette(&ARCTIC), (80, 52));

    let poisoned = fox::COLORS.map(|color| color.mix(Color::GREEN, 90));
    canvas.sprite(FOX.zoom(2).colors(&poisoned), (130, 52));
}

fn rotation(canvas: &mut Canvas) {
    let spin = Angle::cycle(canvas.time(), 90);
    canvas.sprite(rocks::FRAMES[1].centered().rotate(spin), (44, 32));
    canvas.sprite(rocks::FRAMES[2].centered().scale(fx!(1.1) + spin.sin() / 2), (112, 32));
}

fn frames(canvas: &mut Canvas) {
    canvas.sprite(&ui::FRAME, (12, 28)); // The picture is 16x16.
    canvas.stretch(&ui::FRAME, (44, 12, 84, 48));
    canvas.nine_slice(&ui::FRAME, (6, 6, 4, 4), (144, 12, 84, 48));
}

fn layers(canvas: &mut Canvas) {
    canvas.clear(BACKDROP);
    for (step, name) in (0..).zip(["image layers", "+ tile layers", "+ a sprite"]) {
        panel(canvas, Rect::new(4 + 105 * step, 4, 102, 92), name, |canvas| {
            canvas.scroll_to((48, 212));
            canvas.image_layer(&level::SKY);
            canvas.image_layer(&level::MOUNTAINS);
            if step >= 1 {
                canvas.layer(&level::BACKGROUND);
                canvas.layer(&level::PLATFORMS);
            }
            if step >= 2 {
                canvas.sprite(FOX, (72, 288));
            }
        });
    }
}

fn by_layer(canvas: &mut Canvas) {
    canvas.image_layer(&level::SKY);
    canvas.image_layer(&level::MOUNTAINS);
    canvas.layer(&level::BACKGROUND);
    canvas.layer(&level::PLATFORMS);
    canvas.sprite(FOX, (72, 288));
}

#[derive(Default)]
struct Grove {
    // In the game's state:
    felled: TileEdits<8>,
}

impl Grove {
    fn clear_ground(&mut self) -> Result<(), EditError> {
        // In `update`. The tree covers two columns and two rows.
        for cell in Rect::new(4, 3, 2, 2).points() {
            self.felled.set(&grove::PROPS, cell, Cell::EMPTY)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        // In `draw`:
        canvas.layer(&grove::GROUND);
        canvas.layer(grove::PROPS.edited(&self.felled));
    }
}

fn text(canvas: &mut Canvas) {
    const TITLE: TextStyle = TextStyle::new(Color::YELLOW).center().zoom(2).shadow(Color::RED);
    canvas.text("The Old Mill", (120, 4), TITLE);

    let story = "The miller has lost her key. Look for it by the river, and mind the geese!";
    let body = TextStyle::new(Color::WHITE).wrap(170);
    canvas.fill_rect(Rect::at((38, 40), body.measure(story)).grown(5), Color::hex(0x384878));
    canvas.text(story, (38, 40), body);

    let small = TextStyle::new(Color::CYAN).font(&pebble::FONT);
    canvas.text("ANOTHER FONT", (8, 96), small);
    canvas.text(format_args!("♥ {}  {}", 3, Clock(4100)), (232, 94), body.right());
}

struct Walker {
    at: Vec2,
    camera: Camera,
}

impl Walker {
    fn start(&mut self) {
        // In `start`:
        self.camera = Camera::new().with_dead_zone((32, 24)).with_bounds(grove::MAP.bounds);
        self.camera.jump_to(self.at);
    }

    fn update(&mut self) {
        // In `update`, after the hero has moved:
        self.camera.follow(self.at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        // In `draw`:
        canvas.camera(&self.camera);
        canvas.map(&grove::MAP);
    }
}

/// The world with the camera's boxes on it, beside what the screen shows.
fn camera_diagram(canvas: &mut Canvas) {
    let mut walker = Walker { at: Vec2::pixels(60, 112), camera: Camera::new() };
    walker.start();
    walker.at = Vec2::pixels(124, 112);
    walker.update();
    let view = walker.camera.view(Size::new(112, 84));
    let world = |canvas: &mut Canvas, top_left: Point| {
        canvas.scroll_to(top_left);
        canvas.map(&grove::MAP);
        canvas.sprite(miner::FRAMES[0], walker.at);
    };
    canvas.clear(BACKDROP);
    panel(canvas, Rect::new(4, 4, 196, 148), "the world", |canvas| {
        world(canvas, Point::new(8, 24));
        canvas.rect(view, Color::WHITE);
        canvas.rect(view.grown(1), Color::BLACK);
        canvas.rect(Rect::centered(view.center(), (33, 25)), Color::YELLOW);
    });
    panel(canvas, Rect::at((204, 50), view.size()), "the screen", |canvas| {
        world(canvas, view.top_left());
    });
}

fn clip(canvas: &mut Canvas) {
    canvas.scroll_to((32, 192));
    canvas.map(&level::MAP);
    canvas.hud();

    // A window in the corner shows another part of the level.
    let window = Rect::new(148, 8, 84, 56);
    canvas.clipped(window, |canvas| {
        canvas.scroll_to(Point::new(660, 64) - window.top_left());
        canvas.map(&level::MAP);
    });
    canvas.rect(window.grown(1), Color::WHITE);
}

use scanbeam::prelude::*;

use super::drawing::{BACKDROP, FOX, level, panel};
use crate::album::Album;

scanbeam::sprites!(mod kart, "../games/racer/assets/karts/fox.png", cell = (64, 64), anchor = (32, 52));
scanbeam::sprites!(mod palm, "../games/racer/assets/scenery/palm.png");
scanbeam::sprites!(mod hills, "../games/racer/assets/horizons/cove-far.png");
scanbeam::sprites!(mod ship, "../examples/assets/ship.png", cell = (32, 20), anchor = (20, 10));
scanbeam::sprites!(mod mountains, "../games/platformer/assets/mountains.png");
scanbeam::sprites!(mod flame, "../games/platformer/assets/flame.png", cell = (32, 40), anchor = (16, 38));

mod track {
    pub static GROUND: scanbeam::graphics::TileLayer = *racer::TRACKS[0].ground;
}

pub fn pictures(album: &mut Album) {
    album.still("plane", (240, 160), plane);
    album.still("ground", (240, 160), ground);
    album.animation("waves", (160, 88), 32, waves);
    album.still("lights", (240, 128), lights);
    album.still("blends", (320, 112), blends);
}

fn plane(canvas: &mut Canvas) {
    let (at, heading) = (Vec2::pixels(1380, 290), Angle::degrees(35));
    let view = Transform::IDENTITY
        .moved(-at) // Bring the ship's place to the origin,
        .rotated(-heading) // turn the map round it,
        .scaled(fx!(0.6)) // shrink it,
        .moved(canvas.size().center()); // and put that place in the middle of the screen.
    canvas.plane(&track::GROUND, view);
    canvas.sprite(ship::FRAMES[1], canvas.size().center());
}

fn ground(canvas: &mut Canvas) {
    let (at, heading) = (Vec2::pixels(1260, 256), Angle::degrees(12));
    let view = Perspective {
        eye: at - heading.direction() * 48, // A little behind the kart.
        heading,
        height: fx!(28),              // How far the eye is above the ground.
        horizon: Point::new(120, 52), // The point of the screen that is straight ahead.
        focal_length: 160,            // A lower number gives a wider view.
        far: fx!(640),                // Where the ground ends.
    };
    canvas.clear(Color::hex(0x88D0F8));
    canvas.sprite(&hills::IMAGE, (0, view.top() - hills::IMAGE.size().height));
    canvas.ground(&track::GROUND, &view);
    for tree in [(1540, 290), (1470, 220), (1400, 390)] {
        canvas.sprite_on_ground(palm::IMAGE.scale(fx!(0.7)), tree, &view);
    }
    canvas.sprite_on_ground(kart::FRAMES[0].scale(fx!(0.3)), at, &view);
}

fn waves(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0xF8B098));
    canvas.sprite(&mountains::IMAGE, (-48, 0));

    // The lake shows the same picture upside down, with each row moved sideways.
    let (lake, time) = (Rect::new(0, 52, 160, 36), canvas.time());
    let wave = |y: i32| (Angle::cycle(time + 3 * y as u32, 32).sin() * 2).round();
    canvas.clipped(lake, |canvas| {
        canvas.offset_rows(
            |y| (wave(y), 0),
            |canvas| canvas.sprite(mountains::IMAGE.flip_y(true), (-48, 8)),
        );
    });
    canvas.fill_rect(lake, Color::hex(0x3060C0).alpha(110));
}

fn lights(canvas: &mut Canvas) {
    let (hero, torches) = (Point::new(346, 288), [(376, 246), (408, 246), (468, 240)]);
    canvas.scroll_to((296, 180));
    canvas.map(&level::MAP);
    canvas.sprite(FOX, hero);

    let flames = torches.map(|at| Light::soft(at, 48, Color::hex(0xFFB060)));
    let lantern = Light::hard(hero - Point::new(0, 10), 24, Color::WHITE);
    canvas.lights(Color::hex(0x303058), flames.into_iter().chain([lantern]));
}

fn blends(canvas: &mut Canvas) {
    canvas.clear(BACKDROP);
    type Draw = fn(&mut Canvas);
    let ways: [(&str, Draw); 3] =
        [("not blended", discs), ("Add", added), ("Multiply", multiplied)];
    for (index, (name, draw)) in (0..).zip(ways) {
        panel(canvas, Rect::new(4 + 105 * index, 4, 102, 92), name, |canvas| {
            canvas.scoped(|canvas| {
                canvas.scroll_to((48, 212));
                canvas.map(&level::MAP);
            });
            draw(canvas);
        });
    }
}

fn discs(canvas: &mut Canvas) {
    canvas.fill_circle((36, 36), 22, Color::hex(0xF08020));
    canvas.fill_circle((62, 44), 22, Color::hex(0x30A0F0));
    canvas.sprite(flame::FRAMES[0], (80, 78));
}

fn added(canvas: &mut Canvas) {
    canvas.blended(BlendMode::Add, |canvas| {
        canvas.fill_circle((36, 36), 22, Color::hex(0xF08020));
        canvas.fill_circle((62, 44), 22, Color::hex(0x30A0F0));
        canvas.sprite(flame::FRAMES[0], (80, 78));
    });
}

fn multiplied(canvas: &mut Canvas) {
    canvas.blended(BlendMode::Multiply, discs);
}

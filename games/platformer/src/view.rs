//! Drawing the level.

use scanbeam::prelude::*;

use crate::assets::{flame, fox, items, map, platform};
use crate::hero::{self, Move};
use crate::hud;
use crate::level::{Level, Phase, beacon_top};
use crate::things::{ORBS, tag};

const GLOW: Color = Color::hex(0xff9944);

pub fn draw(level: &Level, canvas: &mut Canvas) {
    canvas.camera(&level.camera);

    canvas.map(&map::MAP);
    if level.phase.state() == Phase::Won {
        draw_beacon(level.phase.ticks(), canvas);
    }
    for (_, body) in level.world.iter() {
        draw_thing(level, body, canvas);
    }
}

fn draw_thing(level: &Level, body: &Body, canvas: &mut Canvas) {
    let (at, time) = (body.position, canvas.time());
    match body.tag {
        tag::FOX => canvas.sprite(pose(level).flip_x(level.hero.faces_left), hero::feet(body)),
        tag::ORB => canvas.sprite(items::ORB.frame_at(time), at),
        tag::FEATHER => canvas.sprite(items::FEATHER.frame_at(time), at),
        tag::PLATFORM => {
            canvas.sprite(&platform::IMAGE, body.bounds().top_left() - Point::new(0, 1))
        }
        tag::LANTERN => {
            let lantern =
                if at == level.checkpoint { &items::LIT_LANTERN } else { &items::DARK_LANTERN };
            canvas.sprite(lantern.frame_at(time), at - Vec2::pixels(0, 12));
        }
        _ => {}
    }
}

fn pose(level: &Level) -> &'static Image {
    let (body, ticks) = (level.fox(), level.hero.moves.ticks());
    match level.hero.moves.state() {
        _ if level.phase.state() == Phase::Dead => fox::HURT.frame_at(0),
        Move::Idle => fox::IDLE.frame_at(ticks),
        Move::Run => fox::RUN.frame_at(ticks),
        Move::Jump if body.velocity.y < fx!(0) => fox::RISE.frame_at(ticks),
        Move::Jump => fox::FALL.frame_at(ticks),
        // Its height stands in for time, so its paws move only while it does.
        Move::Climb => fox::CLIMB.frame_at(body.position.y.round().unsigned_abs()),
    }
}

/// The orbs fill the tower's sockets one by one from the bottom, under the flame.
fn draw_beacon(ticks: u32, canvas: &mut Canvas) {
    let spread = Ease::Out.after(ticks, 40);
    for radius in [26, 40] {
        canvas.fill_circle(
            beacon_top() - Point::new(0, 14),
            (spread * radius).round(),
            GLOW.alpha(56),
        );
    }
    canvas.sprite(flame::BURN.frame_at(ticks), beacon_top());
    for socket in 0..ORBS.min(ticks as usize / 12 + 1) as i32 {
        canvas.sprite(hud::ORB, beacon_top() + Point::new(0, 47 - 11 * socket));
    }
}

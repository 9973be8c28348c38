//! A kart from any side, with its shadow, smoke, sparks and flames.

use scanbeam::prelude::*;

use super::INK;
use crate::assets::{cat, duck, effects, fox, frog, panda, rabbit};
use crate::rules::{Charge, DEGREE, ENTRANTS, Ground, Kart, Race, turn, turned};

/// The pixels of ground to one of a kart's picture.
pub const KART_SCALE: Fixed = fx!(0.4);
/// The degrees that a kart has turned to the right in each frame. Mirrored, they turn left.
const YAWS: [i32; 12] = [0, 8, 16, 26, 38, 52, 70, 90, 112, 135, 158, 180];
/// Parts of a kart's right side, in pixels of its picture: rightwards, upwards and forwards.
const REAR_WHEEL: [i32; 3] = [19, 3, -19];
const EXHAUST: [i32; 3] = [6, 8, -26];

/// Who drives each entrant.
pub struct Animal {
    pub name: &'static str,
    pub color: Color,
    frames: &'static [&'static Image; YAWS.len()],
}

pub static ANIMALS: [Animal; ENTRANTS] = [
    Animal { name: "You", color: Color::hex(0xe83040), frames: &fox::FRAMES },
    Animal { name: "Puddle", color: Color::hex(0x9048e0), frames: &frog::FRAMES },
    Animal { name: "Clover", color: Color::hex(0xf858a8), frames: &rabbit::FRAMES },
    Animal { name: "Dumpling", color: Color::hex(0x20b868), frames: &panda::FRAMES },
    Animal { name: "Smudge", color: Color::hex(0xf8b020), frames: &cat::FRAMES },
    Animal { name: "Skipper", color: Color::hex(0x2880f0), frames: &duck::FRAMES },
];

/// How a kart lies on the screen.
struct Pose {
    at: Point,
    scale: Fixed,
    /// How far to the right it points, as it is seen.
    yaw: Angle,
}

impl Pose {
    fn put(&self, sprite: Sprite, at: Point, canvas: &mut Canvas) {
        // The player's kart is at this scale but for rounding, which would make its pixels crawl.
        if (self.scale - Fixed::ONE).abs() < fx!(0.02) {
            canvas.sprite(sprite, at);
        } else {
            canvas.sprite(sprite.scale(self.scale), at);
        }
    }

    /// Puts an effect on a part, and on its like on the left.
    fn put_pair(&self, effect: &Animation, [right, up, forward]: [i32; 3], canvas: &mut Canvas) {
        for side in [-1, 1] {
            let seen = Vec2::pixels(right * side, -forward).rotated(self.yaw);
            // The pictures look down on the kart, which shortens it to a third.
            let offset = Vec2::new(seen.x, seen.y / 3 - Fixed::new(up)) * self.scale;
            let image = effect.frame_at(canvas.time().wrapping_add_signed(2 * side));
            self.put(image.flip_x(side < 0), self.at + offset.round(), canvas);
        }
    }

    fn put_effects(&self, kart: &Kart, canvas: &mut Canvas) {
        let from_wheels = match kart.drift.map(|drift| drift.charge()) {
            _ if kart.is_flying() => None,
            Some(Charge::Gold) => Some(&effects::GOLD_SPARKS),
            Some(Charge::Blue) => Some(&effects::BLUE_SPARKS),
            Some(Charge::Smoke) => Some(&effects::SMOKE),
            None => (kart.ground == Ground::Rough && kart.speed > 1).then_some(&effects::SMOKE),
        };
        if let Some(effect) = from_wheels {
            self.put_pair(effect, REAR_WHEEL, canvas);
        }
        if kart.boost > 0 {
            self.put_pair(&effects::FLAME, EXHAUST, canvas);
        }
    }
}

pub fn draw(race: &Race, number: usize, eye: &Perspective, canvas: &mut Canvas) {
    let kart = &race.entrants[number].kart;
    let Some(seen) = eye.project(kart.at) else { return };
    let scale = seen.scale * KART_SCALE;
    let shadow = (Vec2::pixels(54, 14) * scale).round();
    canvas.fill_ellipse(Rect::centered(seen.at, (shadow.x, shadow.y)), INK.alpha(90));

    // It looks more turned than it is, so that steering and drifting show.
    let flourish = kart.drift.map_or(0, |drift| drift.side * 33) + (kart.wheel * 9).round();
    let degrees =
        turn((kart.at - eye.eye).angle(), turned(kart.heading, flourish * DEGREE)) / DEGREE;
    let frame = YAWS.windows(2).take_while(|pair| pair[0] + pair[1] < 2 * degrees.abs()).count();
    let rattle = if kart.ground == Ground::Rough { 2 } else { 8 };
    let bounce = Fixed::new(((canvas.time() / rattle) as usize % 2 == number % 2).into()) * scale;
    let at = seen.at - Point::new(0, (kart.height * seen.scale + bounce).round());
    let pose = Pose { at, scale, yaw: Angle::degrees(YAWS[frame] * degrees.signum()) };

    let shows_back = degrees.abs() < 90;
    if !shows_back {
        pose.put_effects(kart, canvas);
    }
    pose.put(ANIMALS[number].frames[frame].flip_x(degrees < 0 && frame > 0), at, canvas);
    if shows_back {
        pose.put_effects(kart, canvas);
    }
}

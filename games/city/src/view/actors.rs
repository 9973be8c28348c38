//! People, cars and bullets.

use scanbeam::prelude::*;

use super::{BLUE, GOLD, INK, RED, blink, wardrobe};
use crate::assets::{Picture, beam, glow, people};
use crate::world::{Car, Driver, Mood, Person, World};

/// With empty hands, and with a gun.
static POSES: Poses<[&[Image; 3]; 2]> = Poses::new(&[
    (Facing::Down, [&people::SOUTH, &people::ARMED_SOUTH]),
    (Facing::Up, [&people::NORTH, &people::ARMED_NORTH]),
    (Facing::Right, [&people::EAST, &people::ARMED_EAST]),
]);

/// Bodies, then cars, then people, then the player.
pub fn draw(canvas: &mut Canvas, world: &World, view: Rect) {
    let (near, sunlit) = (view.grown(16), !world.day.is_dark());
    let people = || world.people().filter(|person| near.contains(person.at));
    people().filter(|body| !body.is_up()).for_each(|body| person(canvas, world, body));
    for (_, each) in world.cars().filter(|(_, car)| near.contains(car.at)) {
        car(canvas, each, sunlit);
    }
    people().filter(|each| each.is_up()).for_each(|each| person(canvas, world, each));

    let player = &world.player;
    if player.car.is_none() {
        let step = (player.paced > 0).then_some(u32::from(player.paced) / (8 * 256));
        let sprite = match player.fall {
            None => pose(player.facing, step, world.player.kit.gun.is_some()),
            Some(_) => Sprite::from(&people::DOWN),
        };
        let palette = if player.flash.is_running() { &wardrobe::FLASH } else { &people::PALETTE };
        canvas.sprite(sprite.palette(palette), player.at);
    }
}

/// Someone standing, or at this step of a walk.
fn pose(facing: Point, step: Option<u32>, armed: bool) -> Sprite<'static> {
    let (frames, is_mirrored) = POSES.get(Facing::toward(facing).unwrap_or_default());
    let frame = step.map_or(0, |step| [1, 0, 2, 0][step as usize % 4]);
    frames[usize::from(armed)][frame].flip_x(is_mirrored)
}

fn person(canvas: &mut Canvas, world: &World, person: &Person) {
    let step = world.time / if person.mood == Mood::Calm { 10 } else { 5 };
    let sprite = match person.mood {
        Mood::Down => people::DOWN.flip_x(person.facing.x < 0),
        mood => pose(person.facing, person.moving.then_some(step), matches!(mood, Mood::Alert(_))),
    };
    let palette =
        if person.flash.is_running() { &wardrobe::FLASH } else { wardrobe::clothes(person.role) };
    canvas.sprite(sprite.palette(palette), person.at);
}

fn car(canvas: &mut Canvas, car: &Car, sunlit: bool) {
    let ([straight, diagonal], paint) = wardrobe::model(car.paint);
    let (heading, (before, swinging)) = (car.motion.heading, car.swing);
    let sprite = match swinging {
        0 => straight.turn(heading as i32),
        _ => diagonal.turn(if before.right() == heading { before } else { heading } as i32),
    };
    let at = car.at.round();
    if sunlit && swinging == 0 {
        canvas.fill_rect(car.body().moved((2, 2)), INK.alpha(80));
    }
    canvas.sprite(sprite.palette(paint), at);
}

/// Whatever shines: headlights, beacons, bullets and flashes.
pub fn lights(canvas: &mut Canvas, world: &World, view: Rect, night: bool) {
    let near = view.grown(56);
    let driven = |car: &Car| car.is_in_traffic() || car.driver == Driver::Player;
    for (_, car) in world.cars().filter(|(_, car)| driven(car) && near.contains(car.at)) {
        let (at, heading) = (car.at.round(), car.motion.heading);
        if night && car.swing.1 == 0 {
            canvas.sprite(beam::IMAGE.turn(heading as i32), at + heading.step() * 10);
        }
        if car.driver == Driver::Patrol {
            let (color, side) = if blink(world, 8) { (RED, -3) } else { (BLUE, 3) };
            canvas.tint(Tint::multiply(color));
            canvas.sprite(&glow::IMAGE, at + heading.right().step() * side);
            canvas.tint(Tint::NONE);
        }
    }
    // Bullets are drawn at the height of a hand.
    let lift = Point::new(0, -3);
    for shot in world.gunfire.shots.values() {
        let (head, tail) = (shot.bullet.at, shot.bullet.at - shot.bullet.velocity);
        let color = if shot.by_police { Color::WHITE } else { GOLD };
        canvas.line(tail.round() + lift, head.round() + lift, color);
    }
    for spark in world.gunfire.sparks.values() {
        let picture = if spark.life.left() > 4 { Picture::Flash } else { Picture::FadingFlash };
        canvas.sprite(picture.image(), spark.at + lift);
    }
}

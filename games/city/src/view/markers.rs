//! Rings, pickups and arrows that show where to go.

use city_rules::space::{compass, within};
use city_rules::story::Goal;
use scanbeam::prelude::*;

use super::{CYAN, GOLD, GREEN, PINK};
use crate::assets::{Picture, ring};
use crate::world::{Mood, Site, Space, World};

/// The colour of [`World::objective`]: pink for a job, cyan for a phone and gold for a parcel.
pub fn objective_color(world: &World) -> Color {
    match world.story.job {
        Some(_) => PINK,
        None if world.courier.clock.is_none() && world.ringing_phone().is_some() => CYAN,
        None => GOLD,
    }
}

pub fn on_the_ground(canvas: &mut Canvas, world: &World) {
    let mut ring = |at: Option<Point>, color| {
        if let Some(at) = at {
            canvas.tint(Tint::multiply(color));
            canvas.sprite(&ring::IMAGE, at);
        }
    };
    match world.space {
        Space::Island => {
            ring(world.ringing_phone().map(Site::pixel), CYAN);
            ring(world.drop(), GOLD);
            ring(
                (world.story.goal() == Some(Goal::DeliverCar)).then(|| Site::Garage.pixel()),
                PINK,
            );
            ring(world.pistol_lies.then(|| Site::FreePistol.pixel()), Color::WHITE);
        }
        Space::Shop => ring(Some(Site::Till.pixel()), GREEN),
        Space::Station => {}
    }
}

pub fn overhead(canvas: &mut Canvas, world: &World, view: Rect) {
    let hover = Point::new(0, (Angle::cycle(world.time, 48).sin() * 2).round() - 6);
    if world.space == Space::Island {
        if let Some(drop) = world.drop() {
            canvas.sprite(Picture::Parcel.image(), drop + hover);
        }
        if world.pistol_lies {
            canvas.sprite(Picture::Pistol.image(), Site::FreePistol.pixel() + hover);
        }
    }
    canvas.tint(Tint::multiply(GOLD));
    for person in world.people().filter(|person| matches!(person.mood, Mood::Panic(_))) {
        canvas.sprite(Picture::Alarm.image(), person.at.round() + Point::new(0, -18));
    }

    let Some(goal) = world.objective().filter(|_| world.player.down == 0) else { return };
    let player = world.player.at.round();
    canvas.tint(Tint::multiply(objective_color(world)));
    if !view.grown(-8).contains(goal) {
        // The arrow goes round an octagon, which needs no square root.
        let way = goal - player;
        let (across, down) = (way.x.abs(), way.y.abs());
        let distance = (across.max(down) + across.min(down) * 2 / 5).max(1);
        let pointer = Point::new(way.x * 26 / distance, way.y * 26 / distance - 3);
        canvas.sprite(arrow(compass(way)), player + pointer);
    } else if !within(16, player, goal) {
        // A phone is taller than anything else that is marked.
        let height = if objective_color(world) == CYAN { 26 } else { 14 };
        canvas.sprite(arrow(Point::new(0, 1)), goal + hover - Point::new(0, height));
    }
}

fn arrow(Point { x, y }: Point) -> Sprite<'static> {
    match (x, y) {
        (0, _) => Picture::ArrowEast.image().turn(y),
        (_, 0) => Picture::ArrowEast.image().flip_x(x < 0),
        _ => Picture::ArrowSouthEast.image().flip_x(x < 0).flip_y(y < 0),
    }
}

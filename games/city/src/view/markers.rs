//! Rings, pickups and arrows that show where to go.

use city_rules::space::{compass, within};
use city_rules::story::Goal;
use scanbeam::prelude::*;

use super::{CYAN, GOLD, GREEN, INK, PINK, TEXT, blink};
use crate::assets::{Picture, ring};
use crate::world::{Mood, Role, Site, Space, World};

/// The pixel of the player's own space that matters most: that of the job, of the parcel being
/// carried, of the ringing phone, or of the next parcel.
fn objective(world: &World) -> Option<Point> {
    let jobs = &world.jobs;
    match world.player.space {
        Space::Island if jobs.story.job.is_some() => jobs.site(&world.player, &world.traffic),
        Space::Island if jobs.courier.clock.is_some() => jobs.parcel(),
        Space::Island => jobs.ringing_phone().map(Site::pixel).or(jobs.parcel()),
        _ if jobs.story.goal() == Some(Goal::Captain) => {
            world.people().find(|person| person.role == Role::Captain).map(|it| it.at.round())
        }
        _ => None,
    }
}

/// The colour of the [`objective`]: pink for a job, cyan for a phone and gold for a parcel.
pub fn objective_color(world: &World) -> Color {
    match world.jobs.story.job {
        Some(_) => PINK,
        None if world.jobs.courier.clock.is_none() && world.jobs.ringing_phone().is_some() => CYAN,
        None => GOLD,
    }
}

pub fn on_the_ground(canvas: &mut Canvas, world: &World, view: Rect) {
    let near = view.grown(16);
    let mut ring = |at: Option<Point>, color| {
        if let Some(at) = at.filter(|&at| near.contains(at)) {
            canvas.tint(Tint::multiply(color));
            canvas.sprite(&ring::IMAGE, at);
        }
    };
    match world.player.space {
        Space::Island => {
            ring(world.jobs.ringing_phone().map(Site::pixel), CYAN);
            ring(world.jobs.parcel(), GOLD);
            ring(
                (world.jobs.story.goal() == Some(Goal::DeliverCar)).then(|| Site::Garage.pixel()),
                PINK,
            );
            ring(world.jobs.pistol_lies.then(|| Site::FreePistol.pixel()), Color::WHITE);
        }
        Space::Shop => ring(Some(Site::Till.pixel()), GREEN),
        Space::Station => {}
    }
}

pub fn overhead(canvas: &mut Canvas, world: &World, view: Rect) {
    let hover = Point::new(0, (Angle::cycle(world.time, 48).sin() * 2).round() - 6);
    let near = view.grown(16);
    if world.player.space == Space::Island {
        if let Some(drop) = world.jobs.parcel().filter(|&at| near.contains(at)) {
            canvas.sprite(Picture::Parcel.image(), drop + hover);
        }
        if world.jobs.pistol_lies && near.contains(Site::FreePistol.pixel()) {
            canvas.sprite(Picture::Pistol.image(), Site::FreePistol.pixel() + hover);
        }
    }
    for person in world.people().filter(|person| matches!(person.mood, Mood::Panic(_))) {
        canvas.tint(Tint::multiply(GOLD));
        canvas.sprite(Picture::Alarm.image(), person.at.round() + Point::new(0, -18));
    }

    let Some(goal) = objective(world).filter(|_| world.player.is_up()) else { return };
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

/// Picks the player out of the crowd.
pub fn player(canvas: &mut Canvas, world: &World) {
    // It is below, where no banner reaches.
    let below = world.player.at.round() + Point::new(0, 10 + i32::from(blink(world, 20)));
    let tag = Rect::centered(below + Point::new(0, 9), (23, 12));
    canvas.sprite(arrow(Point::new(0, -1)), below);
    canvas.fill_rect(tag, Color::WHITE);
    canvas.text("YOU", (tag.center().x + 1, tag.y + 1), TEXT.color(INK).center());
}

fn arrow(Point { x, y }: Point) -> Sprite<'static> {
    match (x, y) {
        (0, _) => Picture::ArrowEast.image().turn(y),
        (_, 0) => Picture::ArrowEast.image().flip_x(x < 0),
        _ => Picture::ArrowSouthEast.image().flip_x(x < 0).flip_y(y < 0),
    }
}

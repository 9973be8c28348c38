//! The objects of the Tiled map, as bodies.

use scanbeam::prelude::*;

use crate::assets::map::{Platform, named, objects};
use crate::hero;

/// How many orbs the beacon needs: all that the map has.
pub const ORBS: usize = objects::ORB.len();

/// The world grows with the map. The last two are the beacon and the fox.
const BODIES: usize =
    ORBS + objects::FEATHER.len() + objects::LANTERN.len() + objects::PLATFORM.len() + 2;

/// A world with room for everything in the map.
pub type Things = World<BODIES, 8, 4>;

/// What a body is, kept in its tag.
pub mod tag {
    pub const FOX: u16 = 0;
    pub const ORB: u16 = 1;
    pub const FEATHER: u16 = 2;
    pub const LANTERN: u16 = 3;
    pub const BEACON: u16 = 4;
    pub const PLATFORM: u16 = 5;
}

/// The handles of the bodies that the game moves.
pub struct Movers {
    pub fox: BodyId,
    platforms: [BodyId; objects::PLATFORM.len()],
}

impl Movers {
    /// Steers each platform to where it should be at `time`. The step then carries its rider.
    pub fn steer_platforms(&self, world: &mut Things, time: u32) {
        for (&id, platform) in self.platforms.iter().zip(objects::PLATFORM) {
            if let Some(body) = world.get_mut(id) {
                body.velocity = Vec2::from(place_at(platform, time)) - body.position;
            }
        }
    }
}

/// Fills an empty world from the map.
pub fn spawn(world: &mut Things) -> Movers {
    let mut add = |body: Body, tag| world.add(body.with_tag(tag)).expect("BODIES counts them all");
    for orb in objects::ORB {
        add(Body::sensor(Shape::circle(orb.at, 7)), tag::ORB);
    }
    for feather in objects::FEATHER {
        add(Body::sensor(Shape::circle(feather.at, 8)), tag::FEATHER);
    }
    for lantern in objects::LANTERN {
        // Tall, so that a jump does not miss it.
        add(Body::sensor(Shape::rect(lantern.at, (12, 96))), tag::LANTERN);
    }
    add(Body::sensor(named::BEACON.area), tag::BEACON);
    let platform = |index: usize| Body::kinematic(objects::PLATFORM[index].area).one_way();
    Movers {
        platforms: core::array::from_fn(|index| add(platform(index), tag::PLATFORM)),
        fox: add(Body::character(Shape::rect(named::SPAWN.at, hero::SIZE)), tag::FOX),
    }
}

/// A platform eases out to the end of its travel and back, once in its `ticks`. It keeps to whole
/// pixels, so its rider does not jitter.
fn place_at(platform: &Platform, time: u32) -> Point {
    let period = platform.ticks.max(1);
    let turn = Fixed::ratio((time % period as u32) as i32, period) * 2;
    let amount = Ease::InOut.at(turn.min(fx!(2) - turn));
    platform.area.center() + (Vec2::pixels(platform.travel_x, platform.travel_y) * amount).round()
}

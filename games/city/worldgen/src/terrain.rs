//! Sea, beach and the park's lawns, paths and pond.
//!
//! Each corner of a tile has a level. A tile between two levels comes from a stamp of sixteen,
//! numbered by which of its corners are the higher.

use city_rules::streets::WIDTH;
use scanbeam_core::math::{Angle, Point, Rect};

use crate::builder::Builder;
use crate::plan::lots;

const SEA: usize = 0;
const SHALLOWS: usize = 1;
const SAND: usize = 2;
const GRASS: usize = 3;

pub fn lay(city: &mut Builder) {
    let waves = [city.rng.angle(), city.rng.angle(), city.rng.angle()];
    let (town, park) = (lots(city.plan.blocks).grown(WIDTH), lots(city.plan.park));
    let channel = Rect { height: 99, ..lots(city.plan.harbor).grown(-2) };
    let level = |corner: Point| {
        if park.grown(2).contains(corner) {
            return park_level(park, corner);
        }
        let coast = coast_level(town, waves, corner);
        let in_channel = (channel.x..=channel.right()).contains(&corner.x) && corner.y > channel.y;
        if in_channel { coast.min(SHALLOWS) } else { coast }
    };
    for at in city.map.bounds().points() {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|offset| level(at + offset.into()));
        let low = corners.into_iter().min().unwrap_or(SEA);
        let higher: i32 = (0..4).map(|i| i32::from(corners[i] > low) << i).sum();
        if higher == 0 {
            let variants: [&[i32]; 4] = [
                &[0],
                &[0],
                &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2],
                &[0, 0, 0, 1, 1, 1, 2, 3],
            ];
            let variant = city.pick(variants[low]);
            city.map.ground.put(at, ["sea", "shallows", "sand", "grass"][low], (variant, 0));
        } else {
            city.map.ground.put(at, ["shelf", "shore", "verge"][low], (higher % 4, higher / 4));
        }
    }
}

fn coast_level(town: Rect, waves: [Angle; 3], corner: Point) -> usize {
    let across = (town.x - corner.x).max(corner.x - town.right()).max(0);
    let down = (town.y - corner.y).max(corner.y - town.bottom()).max(0);
    let wave = |phase: Angle, degrees: i32| (phase + Angle::degrees(degrees)).sin();
    let wobble = wave(waves[0], corner.x * 11) + wave(waves[1], corner.y * 9);
    let wobble = wobble * 9 + wave(waves[2], (corner.x + corner.y) * 17) * 4;
    // In tenths of a tile.
    match (100 * (across * across + down * down)).isqrt() + wobble.round() {
        ..64 => SAND,
        64..98 => SHALLOWS,
        _ => SEA,
    }
}

/// The middle of the park's pond, and of its fountain.
pub fn park_features(park: Rect) -> (Point, Point) {
    let x = park.center().x;
    (Point::new(x, park.y + park.height * 2 / 3), Point::new(x, park.y + park.height / 4))
}

/// Lawn, with a pond, a path round that, and paths from the gates to the fountain.
fn park_level(park: Rect, corner: Point) -> usize {
    let (pond, fountain) = park_features(park);
    let (radius_x, radius_y) = (park.width / 4, park.height / 8);
    let off = corner - pond;
    let bend = (Angle::degrees(off.x * 30).sin() * 7).round();
    let inside = |margin: i32| {
        let (x, y) =
            (off.x * 100 / (radius_x + margin), (off.y * 10 + bend) * 10 / (radius_y + margin));
        x * x + y * y <= 100 * 100
    };
    let sway = |along: i32| (Angle::degrees(along * 18).sin() * 3 / 2).round();
    let path = |offset: i32| (0..2).contains(&offset);
    let (x, y) = (corner.x - fountain.x, corner.y - fountain.y);
    let on_path = path(x - sway(y)) || path(y - sway(x)) || path(off.y - sway(off.x));
    if inside(0) {
        SHALLOWS
    } else if inside(2) || on_path {
        SAND
    } else {
        GRASS
    }
}

//! All that stands on the ground: karts, coins and scenery, from the furthest to the nearest.

use scanbeam::prelude::*;

use super::karts;
use crate::assets::{coin, maps};
use crate::rules::{ENTRANTS, Race};
use crate::tracks::{MOST_COINS, MOST_PROPS};

/// Nearer things are below the screen, or would fill it.
const NEAREST: i32 = 30;
/// Scenery is seen from this much further for each pixel of its height, and grows in the last quarter.
const SIGHT: i32 = 10;
const FURTHEST: i32 = 640;
const COIN_SCALE: Fixed = fx!(0.5);

#[derive(Clone, Copy)]
enum Thing {
    Kart(u8),
    Coin(u8),
    Prop(u8),
}

/// Those in view, each with its depth. They are sorted once a tick, since `draw` may run many times.
pub struct Things {
    seen: [(i16, Thing); ENTRANTS + MOST_COINS + MOST_PROPS],
    count: usize,
}

impl Default for Things {
    fn default() -> Self {
        Self { seen: [(0, Thing::Kart(0)); _], count: 0 }
    }
}

fn sight(prop: &maps::Prop) -> i32 {
    (prop.area.height * SIGHT + 150).min(FURTHEST)
}

impl Things {
    pub fn find(&mut self, race: &Race, eye: &Perspective) {
        self.count = 0;
        // Whole numbers are close enough to rule things out, and much quicker than `project`.
        let (from, ahead) = (eye.eye.round(), (eye.heading.direction() * 1024).round());
        let mut look = |thing, at: Point, half_width: i32, sight: i32| {
            let (x, y) = (at.x - from.x, at.y - from.y);
            let (depth, aside) =
                ((x * ahead.x + y * ahead.y) >> 10, (y * ahead.x - x * ahead.y) >> 10);
            if (NEAREST..sight).contains(&depth)
                && (aside.abs() - half_width) * eye.focal_length < depth * eye.horizon.x
            {
                self.insert(depth as i16, thing);
            }
        };
        for (number, prop) in (0..).zip(race.track.props) {
            look(Thing::Prop(number), prop.at, prop.area.width / 2, sight(prop));
        }
        for (number, (coin, _)) in
            (0..).zip(race.track.coins.iter().zip(race.taken)).filter(|(_, (_, taken))| !taken)
        {
            look(Thing::Coin(number), coin.at, 8, 450);
        }
        for (number, entrant) in (0..).zip(&race.entrants) {
            look(Thing::Kart(number), entrant.kart.at.round(), 16, FURTHEST);
        }
    }

    fn insert(&mut self, depth: i16, thing: Thing) {
        let place = self.seen[..self.count].partition_point(|&(other, _)| other >= depth);
        self.seen.copy_within(place..self.count, place + 1);
        (self.seen[place], self.count) = ((depth, thing), self.count + 1);
    }

    pub fn draw(&self, race: &Race, eye: &Perspective, canvas: &mut Canvas) {
        for &(depth, thing) in &self.seen[..self.count] {
            match thing {
                Thing::Kart(number) => karts::draw(race, number.into(), eye, canvas),
                Thing::Coin(number) => {
                    let image =
                        coin::SPIN.frame_at(canvas.time().wrapping_add(5 * u32::from(number)));
                    let at = race.track.coins[usize::from(number)].at;
                    canvas.sprite_on_ground(image.scale(COIN_SCALE), at, eye);
                }
                Thing::Prop(number) => {
                    draw_prop(&race.track.props[usize::from(number)], depth.into(), eye, canvas)
                }
            }
        }
    }
}

/// It is as large as it is in Tiled.
fn draw_prop(prop: &maps::Prop, depth: i32, eye: &Perspective, canvas: &mut Canvas) {
    let Some(image) = maps::TILESET.tile(prop.tile).image else { return };
    let grown = Fixed::ratio((sight(prop) - depth) * 4, sight(prop)).min(Fixed::ONE);
    let scale = grown * prop.area.height / image.size().height;
    let sprite = image.flip_x(prop.tile.orientation().flips_x()).scale(scale);
    canvas.sprite_on_ground(sprite, prop.at, eye);
}

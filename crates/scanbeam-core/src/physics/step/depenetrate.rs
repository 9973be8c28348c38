//! Moving a body out of what it is inside, as after it was placed there or has grown.
//!
//! The way out of one tile is often into the next, so the search looks at all of them together.

use heapless::Vec;

use super::Step;
use super::cast::sweep_against;
use super::push::Pusher;
use crate::math::Vec2;
use crate::physics::geometry::{Gap, Hull, ONE, SLOP, Vector, sweep};
use crate::physics::tiles::SolidSide;
use crate::physics::{Collider, Kind, MAX_SIZE, MAX_SPEED};

/// The search looks this far, round by round, so a short way out is found cheaply.
const NEAR_RANGES: [i32; 3] = [2 * ONE, 16 * ONE, 128 * ONE];

/// Then it looks this far, in straight lines only.
const FAR_RANGES: [i32; 2] = [1024 * ONE, MAX_DISTANCE];
const MAX_DISTANCE: i32 = MAX_SIZE * ONE;

/// How many obstacles in a row a way out may pass.
const MAX_OBSTACLES: u32 = 256;

/// After how many of the first obstacles in a row it may turn a corner.
const MAX_CORNERS: u32 = 4;

impl Step<'_> {
    /// Moves a body out of any tiles and fixed bodies by the shortest way. Returns whether it did.
    pub(super) fn depenetrate_walls(&mut self, index: usize) -> bool {
        let way_out =
            Depenetration { step: self, index, only_walls: true, range: 0, best: None }.run();
        way_out.map(|offset| self.translate(index, offset)).is_some()
    }

    /// Moves a body out of bodies that are not walls, without passing through one that is.
    pub(super) fn depenetrate_bodies(&mut self, index: usize) {
        let Some((gap, _)) = self.deepest_overlap(index) else { return };
        let depth = (-gap.distance).min(MAX_SPEED.to_bits());
        self.displace(index, gap.normal.times(depth), Pusher::Overlap);
        // If something is in the way there, it takes the shortest way that is open.
        if let Some((gap, false)) = self.deepest_overlap(index)
            && gap.distance < -ONE / 4
            && let Some(offset) =
                (Depenetration { step: self, index, only_walls: false, range: 0, best: None }).run()
        {
            self.translate(index, offset);
        }
    }

    /// The gap to what a body is deepest inside, and whether it is inside a moving lift.
    fn deepest_overlap(&self, index: usize) -> Option<(Gap, bool)> {
        let (mut deepest, mut is_squeezed) = (None::<Gap>, false);
        self.visit_touching(index, &mut |other, gap| {
            let other = self.body_of(other);
            if gap.distance < -SLOP {
                is_squeezed |= other.kind == Kind::Kinematic && other.velocity != Vec2::ZERO;
                deepest = deepest.filter(|known| known.distance <= gap.distance).or(Some(*gap));
            }
        });
        Some((deepest?, is_squeezed))
    }

    fn is_wall(&self, collider: Collider) -> bool {
        self.body_of(collider).kind == Kind::Fixed
    }
}

/// A search for the nearest place where a body fits.
struct Depenetration<'s, 'a> {
    step: &'s Step<'a>,
    index: usize,
    /// Whether the body is to leave the walls, or else everything, with the walls barring its way.
    only_walls: bool,
    /// A better way out is shorter than this.
    range: i32,
    best: Option<Vector>,
}

impl Depenetration<'_, '_> {
    fn run(mut self) -> Option<Vector> {
        let (up, right) = (Vector::UP, Vector::UP.tangent());
        // Of two ways that are equally short, the earlier counts.
        let mut directions = Vec::<Vector, 8>::from_array([up, -right, right, -up]);
        let mut is_inside = false;
        self.visit_overlaps(Vector::ZERO, &mut |_, _, gap| {
            is_inside = true;
            if !directions.contains(&gap.normal) {
                // The axes always lead out, so any more than fit can be left untried.
                directions.push(gap.normal).ok();
            }
        });
        if !is_inside {
            return None;
        }
        let far_ranges = if self.only_walls { &FAR_RANGES[..] } else { &[] };
        NEAR_RANGES.iter().chain(far_ranges).find_map(|&range| {
            self.range = range;
            directions.iter().for_each(|&direction| self.try_straight(Vector::ZERO, direction));
            if self.only_walls && NEAR_RANGES.contains(&range) {
                directions.iter().for_each(|&direction| self.try_corners(direction));
            }
            self.best
        })
    }

    /// Goes on from `offset` until the body fits.
    fn try_straight(&mut self, mut offset: Vector, direction: Vector) {
        for _ in 0..MAX_OBSTACLES {
            let length = offset.direction_and_length().1;
            if length >= self.range {
                return;
            }
            let Some((_, farthest)) = self.exits(offset, direction) else {
                if self.only_walls || !self.hits_wall(offset) {
                    (self.best, self.range) = (Some(offset), length - SLOP);
                }
                return;
            };
            offset = offset + direction.times(farthest);
        }
    }

    /// Tries the ways that leave some obstacles along `direction` and the rest across it, as from
    /// the corner between a floor and a wall.
    fn try_corners(&mut self, direction: Vector) {
        let mut distance = 0;
        for _ in 0..MAX_CORNERS {
            let Some((nearest, _)) = self.exits(direction.times(distance), direction) else {
                return;
            };
            distance += nearest;
            if distance >= self.range {
                return;
            }
            for across in [direction.tangent(), -direction.tangent()] {
                self.try_straight(direction.times(distance), across);
            }
        }
    }

    /// How far on from `offset` the body leaves the first and the last of the things that it is
    /// inside there, if there are any.
    fn exits(&self, offset: Vector, direction: Vector) -> Option<(i32, i32)> {
        let mut exits = None;
        self.visit_overlaps(offset, &mut |mover, obstacle, _| {
            let distance = distance_out(mover, obstacle, direction);
            let (nearest, farthest) = exits.unwrap_or((distance, distance));
            exits = Some((nearest.min(distance), farthest.max(distance)));
        });
        exits
    }

    /// Visits what the body would have to leave if it were moved by `offset`.
    fn visit_overlaps(&self, offset: Vector, visit: &mut dyn FnMut(&Hull, &Hull, &Gap)) {
        let mut mover = self.step.slots[self.index].body.hull();
        mover.aabb.center = mover.aabb.center + offset;
        let area = mover.aabb.inside();
        self.step.visit_obstacles(self.index, self.index, &area, |collider, obstacle, side| {
            if side == SolidSide::All && (!self.only_walls || self.step.is_wall(collider)) {
                let gap = mover.gap_to(obstacle, Vector::ZERO);
                if gap.distance < -SLOP {
                    visit(&mover, obstacle, &gap);
                }
            }
        });
    }

    fn hits_wall(&self, travel: Vector) -> bool {
        let (mover, mut meets) = (self.step.slots[self.index].body.hull(), false);
        let path = mover.aabb.swept(travel).inside();
        self.step.visit_obstacles(self.index, self.index, &path, |collider, obstacle, side| {
            meets |= self.step.is_wall(collider)
                && sweep_against(&mover, travel, obstacle, side).1.is_some();
        });
        meets
    }
}

/// How far `mover` has to go to leave `obstacle`. It is found by coming back from beyond.
fn distance_out(mover: &Hull, obstacle: &Hull, direction: Vector) -> i32 {
    let apart = mover.aabb.center - obstacle.aabb.center;
    let reach = mover.aabb.half + obstacle.aabb.half;
    let (reach, apart, component) = match direction.x.abs() > direction.y.abs() {
        true => (reach.x, apart.x, direction.x),
        false => (reach.y, apart.y, direction.y),
    };
    let past_bounds =
        reach.saturating_sub(apart.wrapping_mul(component.signum())).saturating_add(ONE);
    // Along its longer axis, a diagonal gains at least two thirds of its length.
    let detour = if component.abs() == ONE { 0 } else { past_bounds / 2 };
    let beyond = past_bounds.saturating_add(detour);
    if beyond >= MAX_DISTANCE {
        return MAX_DISTANCE;
    }
    let mut outside = *mover;
    outside.aabb.center = mover.aabb.center + direction.times(beyond);
    let back = sweep(&outside, direction.times(-beyond), obstacle).1;
    back.map_or(beyond, |impact| beyond + impact.offset.dot(direction))
        .clamp(SLOP, beyond.max(SLOP))
}

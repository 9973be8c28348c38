//! The short way to move a rigid body: through open space, along its ground, or against its
//! neighbours in a heap. Nearly every tick of a body is one of these, and needs no sweep.

use super::probe::blocks;
use super::{NONE, Step};
use crate::math::Fixed;
use crate::physics::geometry::{Form, Gap, NOISE, ONE, SLOP, Vector, gap};
use crate::physics::tiles::visit_tiles;
use crate::physics::{Collider, Kind};

/// A body with more neighbours than this is swept instead.
const MAX_NEIGHBORS: usize = 8;

/// A body that is deeper than this inside a neighbour is swept, and so set free.
const MAX_SINKING: i32 = 4 * SLOP;

/// What came of trying to move a body.
pub enum Outcome {
    Moved,
    /// The body in this slot has to move first.
    WaitsFor(usize),
    NeedsSweep,
}

impl Step<'_> {
    /// Whether a body still lies on the level top of `ground`, which then bears its weight.
    #[inline(always)]
    pub(super) fn lies_on(&mut self, index: usize, at: usize) -> bool {
        let (body, ground) = (&self.bodies[index], &self.bodies[at]);
        let (own, under) = (body.hull().area, ground.hull().area);
        let apart = own.center - under.center;
        let depth = apart.y.wrapping_add(own.half.y + under.half.y);
        if !(0..=4 * NOISE).contains(&depth) || ground.form != Form::Box {
            return false;
        }
        let overhang = if body.form == Form::Box { own.half.x - SLOP } else { 0 };
        let friction = body.friction.max(ground.friction);
        let is_still = ground.kind == Kind::Static
            || (ground.velocity.y == Fixed::ZERO && friction == 0 && self.progress[at].is_level());
        let fall = body.velocity.y;
        let lies = is_still
            && apart.x.wrapping_abs() as u32 <= (under.half.x + overhang).max(0) as u32
            && (0..=body.weight(self.settings.gravity).y * 2).contains(&fall.to_bits())
            && blocks(ground, body);
        if lies {
            let velocity = &mut self.bodies[index].velocity;
            if friction != 0 {
                let grip = fall * Fixed::from_bits(i32::from(friction) << 9);
                velocity.x = velocity.x.approach(Fixed::ZERO, grip);
            }
            velocity.y = Fixed::ZERO;
            self.progress[index].rest_on(Vector::UP);
        }
        lies
    }

    /// Moves a body that lies on `ground`, or on nothing.
    #[inline(always)]
    pub(super) fn coast(&mut self, index: usize, ground: usize, is_on_heap: bool) -> Outcome {
        let travel = self.travel(index, self.slice);
        let reach = travel.x.abs() + travel.y.abs();
        let own = self.lineup.edges(index).grown(-4 * NOISE);
        let path = own.swept(travel);
        // Leaning on a neighbour may turn a slow movement in any direction.
        let around = if reach > ONE { path } else { own.grown(reach) };

        let (mut neighbors, mut count) = ([0; MAX_NEIGHBORS], 0);
        let mut wall = NONE;
        self.lineup.visit(
            index,
            &around,
            #[inline(always)]
            |place| {
                if !place.is_loose {
                    if usize::from(place.index) != ground {
                        // Two walls may have a seam between them, which takes a sweep.
                        count += if wall == NONE { 0 } else { MAX_NEIGHBORS + 1 };
                        wall = place.index;
                    }
                } else if place.edges.overlap(&path) {
                    neighbors[count % MAX_NEIGHBORS] = place.index;
                    count += 1;
                }
            },
        );
        if count > MAX_NEIGHBORS
            || (self.settings.tiles.is_some() && self.is_near_tiles(index, reach))
        {
            return Outcome::NeedsSweep;
        }
        if count == 0 && wall == NONE {
            if ground == usize::from(NONE) {
                self.grounds[index] = NONE;
            }

            if !is_on_heap {
                self.bodies[index].crowded_ticks = 0;
            }
            self.shift(index, travel);
            return Outcome::Moved;
        }
        self.jostle(index, travel, &neighbors[..count], wall, ground != usize::from(NONE))
    }

    /// Moves a body that at most leans on its rigid neighbours. Each counts as a straight wall,
    /// which is true enough for a movement of less than a pixel.
    #[inline(always)]
    fn jostle(
        &mut self,
        index: usize,
        mut travel: Vector,
        neighbors: &[u16],
        wall: u16,
        is_lying: bool,
    ) -> Outcome {
        let is_slow = travel.x.abs() + travel.y.abs() <= ONE;
        let mut previous = None;
        for at in neighbors.iter().map(|&at| usize::from(at)) {
            let (body, other) = (&self.bodies[index], &self.bodies[at]);
            let (own, hull) = (body.hull(), other.hull());
            let Gap { normal, distance, .. } =
                gap(&own, &hull, own.area.center - hull.area.center, travel);
            let excess = -travel.dot(normal) - distance.max(0);
            if (excess <= NOISE && distance >= -MAX_SINKING) || !body.meets(other) {
                continue;
            }
            if normal.y < -ONE / 2 {
                self.grounds[index] = at as u16;
                if !self.progress[at].has_started {
                    return Outcome::WaitsFor(at);
                }
            }
            if !is_slow || distance < -MAX_SINKING || !self.lean(index, at, normal) {
                return Outcome::NeedsSweep;
            }
            travel = travel + normal.times(excess);
            let is_wedged = |(normal, room): (Vector, i32)| travel.dot(normal) < -room;
            if (is_lying && travel.y > 0)
                || previous.replace((normal, distance.max(0) + NOISE)).is_some_and(is_wedged)
            {
                previous = Some((normal, 0));
                travel = Vector::ZERO;
                break;
            }
        }
        if wall != NONE {
            let Some(along) = self.slide_along(index, wall.into(), travel) else {
                return Outcome::NeedsSweep;
            };
            let is_wedged = (is_lying && along.y > 0)
                || previous.is_some_and(|(normal, room)| along.dot(normal) < -room);
            travel = if is_wedged { Vector::ZERO } else { along };
        }
        let travel = self.settle(index, previous.is_some(), travel);
        if travel != Vector::ZERO || self.has(Kind::Sensor) {
            self.shift(index, travel);
        }
        Outcome::Moved
    }

    /// What is left of `travel` beside a body that does not give way, unless it takes a sweep to tell.
    #[inline(never)]
    fn slide_along(&mut self, index: usize, wall: usize, travel: Vector) -> Option<Vector> {
        let (body, other) = (&self.bodies[index], &self.bodies[wall]);
        if !blocks(other, body) {
            return Some(travel);
        }
        let (own, hull) = (body.hull(), other.hull());
        let gap = gap(&own, &hull, own.area.center - hull.area.center, travel);
        if gap.distance >= -SLOP && -travel.dot(gap.normal) <= gap.distance.max(NOISE) {
            return Some(travel);
        }
        if gap.distance.abs() > 4 * NOISE
            || gap.at_corner
            || other.one_way
            || other.kind == Kind::Rigid
        {
            return None;
        }
        let contact = self.contact(index, Collider::Body(self.id(wall)), gap.normal);
        if contact.is_impact {
            return None;
        }
        if contact.speed > 0 {
            self.resolve(&contact, 0);
        }
        Some(travel.along_surface(gap.normal))
    }

    #[inline(never)]
    fn is_near_tiles(&self, index: usize, reach: i32) -> bool {
        let mut is_near = false;
        if let Some(tiles) = self.settings.tiles {
            let area = self.bodies[index].hull().area.grown(reach);
            visit_tiles(tiles, &area, &mut |_, _, _| is_near = true);
        }
        is_near
    }
}

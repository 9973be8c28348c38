//! Move-and-slide.

use super::probe::is_floor;
use super::push::MAX_CHAIN;
use super::{MAX_LEGS, Step};
use crate::math::Fixed;
use crate::physics::geometry::{NOISE, ONE, SLOP, Vector};
use crate::physics::{Collider, Kind, Touching};

impl Step<'_> {
    pub(super) fn move_character(&mut self, index: usize) {
        let before = self.bodies[index].touching;
        // Seen from above, with no gravity, a floor is one more wall to slide along.
        let walks = self.bodies[index].weight(self.settings.gravity).y > 0;
        let mut travel = self.travel(index, self.slice);
        let stride = travel.x.abs();
        let (mut sides, mut pushed, mut is_stuck) = (0, None, false);

        for _ in 0..MAX_LEGS {
            let blocker = self.move_unless_blocked(index, travel, &mut is_stuck);
            let Some((other, impact, _)) = blocker else { break };
            self.shift(index, impact.offset);
            travel = travel.times(ONE - impact.time);
            let (normal, side) = (impact.normal, side_of(impact.normal));
            let stands = walks && side == Touching::FLOOR;

            if let Collider::Body(id) = other
                && self.body_of(other).kind == Kind::Rigid
                && !stands
                && pushed.replace(id) != Some(id)
            {
                self.push(id.index.into(), index, -normal, travel, &mut { MAX_CHAIN });
                continue;
            }
            let velocity = Vector::from(self.bodies[index].velocity);
            let speed = -velocity.dot(normal);
            let was_pushed = pushed.is_some_and(|id| other == Collider::Body(id));
            let is_impact = (before.0 | sides) & side == 0 && speed > 0 && !was_pushed;
            if is_impact && !self.report_hit(index, other, normal, speed) {
                break;
            }
            sides |= side;
            let velocity = if stands {
                travel = follow_floor(travel, normal);
                Vector::new(velocity.x, velocity.y.min(0))
            } else {
                travel = slide(travel, normal, walks);
                slide(velocity, normal, walks)
            };
            self.bodies[index].velocity = velocity.into();
            if travel.reach() <= NOISE {
                break;
            }
        }

        if is_stuck {
            self.free(index);
        }
        if walks && (before.0 | sides) & Touching::FLOOR != 0 {
            sides &= !Touching::FLOOR;
            if self.bodies[index].velocity.y >= Fixed::ZERO && self.keep_to_floor(index, stride) {
                sides |= Touching::FLOOR;
            }
        }
        // Later slices of a tick add to the walls and ceiling of the first.
        let is_first_slice = self.later + self.slice == ONE;
        let earlier = if is_first_slice { 0 } else { before.0 & !Touching::FLOOR };
        self.bodies[index].touching = Touching(sides | earlier);
    }

    /// Keeps a character's feet on ground that falls away, unless it has walked off an edge.
    fn keep_to_floor(&mut self, index: usize, stride: i32) -> bool {
        let drop = Vector::new(0, stride * 2 + 2 * SLOP);
        match self.probe(index, drop, index).first {
            Some((_, impact)) if is_floor(impact.normal) => {
                self.shift(index, impact.offset);
                self.bodies[index].velocity.y = Fixed::ZERO;
                true
            }
            _ => false,
        }
    }
}

fn side_of(normal: Vector) -> u8 {
    match normal {
        _ if is_floor(normal) => Touching::FLOOR,
        _ if is_floor(-normal) => Touching::CEILING,
        _ if normal.x > 0 => Touching::LEFT,
        _ => Touching::RIGHT,
    }
}

/// Walking keeps its pace across a slope, and standing does not slip down it.
fn follow_floor(travel: Vector, normal: Vector) -> Vector {
    let rise = if normal.x == 0 {
        0
    } else {
        i64::from(travel.x) * i64::from(normal.x) / i64::from(-normal.y)
    };
    Vector::new(travel.x, rise as i32)
}

/// What a wall or a ceiling leaves of a movement. One who walks cannot climb a steep slope.
fn slide(movement: Vector, normal: Vector, walks: bool) -> Vector {
    if movement.dot(normal) >= 0 {
        return movement;
    }
    let along = movement.along_surface(normal);
    if walks && along.y < movement.y.min(0) { Vector::new(0, movement.y) } else { along }
}

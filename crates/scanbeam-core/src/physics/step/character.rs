//! Move-and-slide.

use super::cast::is_floor;
use super::push::Pusher;
use super::{MAX_SLIDES, Step};
use crate::math::{Fixed, Vec2};
use crate::physics::geometry::{NOISE, ONE, SLOP, Vector, mul};
use crate::physics::{Collider, Kind, Touching};

impl Step<'_> {
    pub(super) fn move_character(&mut self, index: usize) {
        let before = self.slots[index].body.touching;
        // Seen from above, with no gravity, a floor is one more wall to slide along.
        let walks = self.slots[index].body.weight(self.settings.gravity).y > 0;
        let mut travel = self.travel(index, self.substep);
        let stride = travel.x.abs();
        let (mut sides, mut pushed, mut is_stuck) = (0, None, false);
        let (mut is_held_up, mut is_wedged, mut last_normal) = (false, false, Vector::ZERO);

        for _ in 0..MAX_SLIDES {
            let blocker = self.move_unless_blocked(index, travel, &mut is_stuck);
            let Some((other, impact, _)) = blocker else { break };
            self.translate(index, impact.offset);
            travel = travel.times(ONE - impact.time);
            let (normal, side) = (impact.normal, side_of(impact.normal));
            let stands = walks && side == Touching::FLOOR;

            if let Collider::Body(id) = other
                && self.body_of(other).kind == Kind::Rigid
                && !stands
                && pushed.replace(id) != Some(id)
            {
                self.push(id.index(), index, -normal, travel, Pusher::Character);
                continue;
            }
            let velocity = Vector::from(self.slots[index].body.velocity);
            let speed = -velocity.dot(normal);
            let was_pushed = pushed.is_some_and(|id| other == Collider::Body(id));
            let is_impact = (before.0 | sides) & side == 0 && speed > 0 && !was_pushed;
            if is_impact && !self.report_hit(index, other, normal, speed) {
                break;
            }
            sides |= side;
            is_held_up |= normal.y < 0;
            let velocity = if stands {
                travel = follow_floor(travel, normal);
                Vector::new(velocity.x, velocity.y.min(0))
            } else {
                travel = slide(travel, normal, walks);
                slide(velocity, normal, walks)
            };
            // In a wedge, each surface turns it into the other.
            is_wedged = impact.offset.max_norm() <= SLOP
                && normal.dot(last_normal) < 0
                && travel.dot(last_normal) < -NOISE;
            last_normal = normal;
            self.slots[index].body.velocity = if is_wedged { Vec2::ZERO } else { velocity.into() };
            if is_wedged || travel.max_norm() <= NOISE {
                break;
            }
        }

        if is_stuck {
            self.depenetrate_bodies(index);
        }
        let had_floor = (before.0 | sides) & Touching::FLOOR != 0;
        if walks {
            sides &= !Touching::FLOOR;
        }
        if walks && self.slots[index].body.velocity.y >= Fixed::ZERO {
            if (had_floor && self.snap_to_floor(index, stride)) || (is_wedged && is_held_up) {
                sides |= Touching::FLOOR;
            } else if had_floor || is_held_up {
                sides |= self.support(index);
            }
            if sides & Touching::FLOOR != 0 {
                self.slots[index].body.velocity.y = Fixed::ZERO;
            }
        }
        // Later substeps of a tick add to the walls and ceiling of the first.
        let is_first = self.later + self.substep == ONE;
        let earlier = if is_first { 0 } else { before.0 & !Touching::FLOOR };
        self.slots[index].body.touching = Touching(sides | earlier);
    }

    /// Keeps a character's feet on ground that falls away, unless it has walked off an edge.
    fn snap_to_floor(&mut self, index: usize, stride: i32) -> bool {
        let drop = Vector::new(0, stride * 2 + 2 * SLOP);
        match self.cast(index, drop, index).first {
            Some((_, impact)) if is_floor(impact.normal) => {
                self.translate(index, impact.offset);
                true
            }
            _ => false,
        }
    }

    /// The sides that bear a character's weight where it is: a floor, or two steep surfaces that it
    /// is wedged between, which are as good as one.
    fn support(&self, index: usize) -> u8 {
        // The normals nearest to upright on each side.
        let (mut left, mut right) = (-Vector::UP, -Vector::UP);
        self.visit_touching(index, &mut |_, gap| {
            let side = if gap.normal.x > 0 { &mut left } else { &mut right };
            if gap.normal.y < side.y {
                *side = gap.normal;
            }
        });
        if is_floor(left) || is_floor(right) {
            return Touching::FLOOR;
        }
        // Where their sideways parts cancel, what is left must point up.
        let lift = mul(left.y, -right.x) + mul(right.y, left.x);
        let is_wedged = left.x > 0 && right.x < 0 && lift < -NOISE;
        if is_wedged { Touching::FLOOR | Touching::LEFT | Touching::RIGHT } else { 0 }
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

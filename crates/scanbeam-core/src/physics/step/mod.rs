//! One tick of a world.
//!
//! Bodies move one at a time, each swept along its path against everything else. So none ever
//! passes through or sinks into another, and there is no list of contacts to fill up.
//!
//! Each order to inline, here and in the geometry and the broad phase, is worth 2% or more of a
//! figure of `cargo xtask bench physics`.

mod cast;
mod character;
mod depenetrate;
mod fast_path;
mod impulse;
mod kinematic;
mod push;
mod rigid;
mod sensors;

use heapless::vec::VecView;

pub use self::kinematic::Rider;
pub use self::push::Push;
pub use self::sensors::Overlap;
use super::broad_phase::SweepAndPrune;
use super::geometry::{ONE, Vector};
use super::slot::{NONE, Slot, SubstepState};
use super::{BodyId, Collider, Event, Hit, Kind, MAX_SPEED, TileGrid};
use crate::arena::Key;
use crate::math::{Fixed, Vec2};

/// How often a body may change course in a tick. After that it waits where it is.
const MAX_SLIDES: u32 = 6;

/// The most substeps that a tick is cut into.
const MAX_SUBSTEPS: u32 = 32;

/// The world's rules, within their limits.
pub struct Settings<'a> {
    gravity: Vector,
    speed_limit: Fixed,
    tiles: Option<&'a TileGrid<'a>>,
    tile_layer: u8,
}

impl<'a> Settings<'a> {
    pub fn new(
        gravity: Vec2,
        limit: Fixed,
        tiles: Option<&'a TileGrid<'a>>,
        tile_layer: u8,
    ) -> Self {
        let bounded = |part: Fixed| part.clamp(-MAX_SPEED, MAX_SPEED);
        let gravity = Vector::of(Vec2::new(bounded(gravity.x), bounded(gravity.y)));
        Self { gravity, speed_limit: limit.clamp(Fixed::ZERO, MAX_SPEED), tiles, tile_layer }
    }

    fn limited(&self, velocity: Vec2) -> Vec2 {
        let size = |part: Fixed| part.to_bits().unsigned_abs() >> 1;
        if size(velocity.x) + size(velocity.y) < self.speed_limit.to_bits() as u32 >> 1 {
            return velocity;
        }
        self.limited_exactly(velocity)
    }

    fn limited_exactly(&self, velocity: Vec2) -> Vec2 {
        let is_allowed = velocity.is_within(self.speed_limit, Vec2::ZERO);
        if is_allowed { velocity } else { velocity.with_length(self.speed_limit) }
    }
}

/// A step in progress. It works on slices, so worlds of all sizes share its code.
pub struct Step<'a> {
    pub settings: Settings<'a>,
    pub slots: &'a mut [Slot],
    pub generations: &'a [u32],
    pub broad_phase: SweepAndPrune<'a>,
    pub overlaps: &'a mut VecView<Overlap>,
    pub events: &'a mut VecView<Event>,
    /// Neither of these lists holds a body twice.
    pub pushes: &'a mut VecView<Push>,
    pub riders: &'a mut VecView<Rider>,
    /// One bit for each [`Kind`] in the world.
    pub kinds: u8,
    /// The length of this substep, and the part of the tick that comes after it.
    pub substep: i32,
    pub later: i32,
    pub overflowed: bool,
}

impl Step<'_> {
    /// Runs the tick, and returns whether a capacity was too small for it.
    pub fn run(&mut self) -> bool {
        // What had to wait goes first, or a busy world would keep it waiting for ever.
        self.report_overlaps();
        let substeps = self.accelerate();
        self.substep = ONE / substeps as i32;
        for remaining in (0..substeps as i32).rev() {
            self.later = self.substep * remaining;
            self.for_each(Kind::Kinematic, Self::move_kinematic);
            self.for_each(Kind::Character, Self::move_character);
            if self.has(Kind::Rigid) {
                self.move_rigid_bodies();
            }
            self.for_each(Kind::Sensor, Self::move_sensor);
            if remaining > 0 {
                self.slots.iter_mut().for_each(|slot| slot.state = SubstepState::START);
            }
        }
        self.end_overlaps();
        self.report_overlaps();
        if self.overflowed {
            log::warn!("physics: raise EVENTS or OVERLAPS in the world's type");
        }
        self.overflowed
    }

    /// Applies gravity, damping and the speed limit, and returns how many substeps the tick needs.
    ///
    /// One fast body is safe, being swept. Two could cross each other's paths unseen, so the tick
    /// is cut until the second fastest moves little more than its own size at a time.
    fn accelerate(&mut self) -> u32 {
        let weigh = |scale| {
            let weight = self.settings.gravity.times(scale);
            (weight, weight.max_norm())
        };
        // A velocity whose parts are both below this is within the limit.
        let limit = self.settings.speed_limit.to_bits() as u32 / 3 * 2;
        let usual = weigh(ONE);
        let (mut kinds, mut most, mut second) = (0, 1, 1);
        for Slot { body, state, fall, .. } in self.slots.iter_mut() {
            kinds |= 1 << body.kind as u8;
            let scale = match body.kind {
                Kind::Fixed => continue,
                Kind::Character | Kind::Rigid => body.gravity_scale.to_bits(),
                Kind::Kinematic | Kind::Sensor => 0,
            };
            let (weight, longer_part) = if scale == ONE { usual } else { weigh(scale) };
            (*state, *fall) = (SubstepState::START, longer_part);
            let (velocity, size) =
                (Vector::from(body.velocity) + weight, body.width.min(body.height));
            let slow = (u32::from(size) << 16).min(limit);
            let is_slow = |part: i32| (part as u32).wrapping_add(slow) < 2 * slow;
            if body.damping == 0 && is_slow(velocity.x) && is_slow(velocity.y) {
                body.velocity = velocity.into();
                continue;
            }
            let kept = Fixed::from_bits(ONE - i32::from(body.damping));
            body.velocity =
                self.settings.limited(body.velocity.saturating_add(weight.into()) * kept);
            let stride = u32::from(size.max(1)) * (3 << 15);
            let substeps = Vector::from(body.velocity).max_norm() as u32 / stride + 1;
            (most, second) = (most.max(substeps), second.max(most.min(substeps)));
        }
        self.kinds = kinds;
        second.next_power_of_two().min(MAX_SUBSTEPS)
    }

    fn has(&self, kind: Kind) -> bool {
        self.kinds & (1 << kind as u8) != 0
    }

    fn for_each(&mut self, kind: Kind, mut advance: impl FnMut(&mut Self, usize)) {
        if self.has(kind) {
            for index in 0..self.slots.len() {
                if self.slots[index].body.kind == kind {
                    advance(self, index);
                }
            }
        }
    }

    /// How far a body's velocity takes it in `time`.
    fn travel(&self, index: usize, time: i32) -> Vector {
        let velocity = Vector::from(self.slots[index].body.velocity);
        if time == ONE { velocity } else { velocity.times(time) }
    }

    /// Moves a body along a stretch that is known to be clear.
    #[inline(always)]
    fn translate(&mut self, index: usize, offset: Vector) {
        if self.has(Kind::Sensor) {
            self.detect_overlaps(index, offset);
        }
        let slots = &mut *self.slots;
        let body = &mut slots[index].body;
        body.position = body.position.saturating_add(offset.into());
        self.broad_phase.moved(slots, index);
    }

    fn id(&self, index: usize) -> BodyId {
        BodyId(Key::at(index, self.generations))
    }

    /// Returns whether there was room. A hit that finds none must wait for the next step.
    fn report_hit(&mut self, index: usize, other: Collider, normal: Vector, speed: i32) -> bool {
        let (body, speed) = (self.id(index), Fixed::from_bits(speed));
        let hit = Hit { body, other, normal: normal.into(), speed };
        let fits = self.events.push(Event::Hit(hit)).is_ok();
        self.overflowed |= !fits;
        fits
    }
}

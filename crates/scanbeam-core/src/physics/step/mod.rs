//! One tick of a world.
//!
//! Bodies move one at a time, each swept along its path against everything else. So none ever
//! passes through or sinks into another, and there is no list of contacts to fill up.

mod character;
mod coast;
mod impulse;
mod lineup;
mod probe;
mod push;
mod rigid;
mod sense;

use heapless::vec::VecView;

use self::lineup::{Line, Lineup};

pub use self::rigid::Progress;
pub use self::sense::Overlap;
use super::geometry::{ONE, Vector};
use super::{Body, BodyId, Collider, Event, Hit, Kind, MAX_SPEED, Tiles};
use crate::math::{Fixed, Vec2};

/// In place of a body's slot.
const NONE: u16 = u16::MAX;

/// How often a body may change course in a tick. After that it waits where it is.
const MAX_LEGS: u32 = 6;

/// The most slices that a tick is cut into.
const MAX_SLICES: u32 = 32;

/// The world's rules, within their limits.
pub struct Settings<'a> {
    gravity: Vector,
    speed_limit: Fixed,
    tiles: Option<&'a dyn Tiles>,
    tile_layer: u8,
}

impl<'a> Settings<'a> {
    pub fn new(gravity: Vec2, limit: Fixed, tiles: Option<&'a dyn Tiles>, tile_layer: u8) -> Self {
        let bounded = |part: Fixed| part.clamp(-MAX_SPEED, MAX_SPEED);
        let gravity = Vec2::new(bounded(gravity.x), bounded(gravity.y)).into();
        Self { gravity, speed_limit: limit.clamp(Fixed::ZERO, MAX_SPEED), tiles, tile_layer }
    }

    #[inline(always)]
    fn limited(&self, velocity: Vec2) -> Vec2 {
        let size = |part: Fixed| part.to_bits().unsigned_abs() >> 1;
        if size(velocity.x) + size(velocity.y) < self.speed_limit.to_bits() as u32 >> 1 {
            return velocity;
        }
        self.limited_exactly(velocity)
    }

    #[cold]
    fn limited_exactly(&self, velocity: Vec2) -> Vec2 {
        let is_allowed = velocity.is_within(self.speed_limit, Vec2::ZERO);
        if is_allowed { velocity } else { velocity.with_length(self.speed_limit) }
    }
}

/// What one step leaves for the next, to save it time.
#[derive(Clone, Debug)]
pub struct Memory<const BODIES: usize> {
    pub line: Line<BODIES>,
    /// For each rigid body, the one that it last rested on. It is checked before it is trusted.
    grounds: [u16; BODIES],
}

impl<const BODIES: usize> Memory<BODIES> {
    pub const fn new() -> Self {
        Self { line: Line::new(), grounds: [NONE; BODIES] }
    }
}

/// A step in progress. It works on slices, so worlds of all sizes share its code.
pub struct Step<'a> {
    settings: Settings<'a>,
    bodies: &'a mut [Body],
    generations: &'a [u32],
    overlaps: &'a mut VecView<Overlap>,
    events: &'a mut VecView<Event>,
    lineup: Lineup<'a>,
    grounds: &'a mut [u16],
    progress: &'a mut [Progress],
    /// One bit for each [`Kind`] in the world.
    kinds: u8,
    /// The length of this slice of the tick, and the part of the tick that comes after it.
    slice: i32,
    later: i32,
    overflowed: bool,
}

impl<'a> Step<'a> {
    #[inline(always)]
    pub fn new<const BODIES: usize>(
        settings: Settings<'a>,
        bodies: &'a mut [Body],
        generations: &'a [u32],
        overlaps: &'a mut VecView<Overlap>,
        events: &'a mut VecView<Event>,
        memory: &'a mut Memory<BODIES>,
        progress: &'a mut [Progress],
    ) -> Self {
        Self {
            lineup: memory.line.lineup(bodies),
            grounds: &mut memory.grounds,
            progress,
            settings,
            bodies,
            generations,
            overlaps,
            events,
            kinds: 0,
            slice: ONE,
            later: 0,
            overflowed: false,
        }
    }

    /// Runs the tick, and returns whether a capacity was too small for it.
    pub fn run(&mut self) -> bool {
        // What had to wait goes first, or a busy world would keep it waiting for ever.
        self.report_overlaps();
        let slices = self.accelerate();
        self.slice = ONE / slices as i32;
        for remaining in (0..slices as i32).rev() {
            self.later = self.slice * remaining;
            self.for_each(Kind::Kinematic, Self::move_kinematic);
            self.for_each(Kind::Character, Self::move_character);
            self.move_rigid_bodies();
            self.for_each(Kind::Sensor, Self::move_sensor);
            if remaining > 0 {
                self.progress.fill(Progress::START);
            }
        }
        self.end_overlaps();
        self.report_overlaps();
        if self.overflowed {
            log::warn!("physics: raise EVENTS or OVERLAPS in the world's type");
        }
        self.overflowed
    }

    /// Applies gravity, damping and the speed limit, and returns how many slices the tick needs.
    ///
    /// One fast body is safe, being swept. Two could cross each other's paths unseen, so the tick
    /// is cut until the second fastest moves little more than its own size at a time.
    #[inline(never)]
    fn accelerate(&mut self) -> u32 {
        let (gravity, limit) = (self.settings.gravity, self.settings.speed_limit.floor() as u32);
        let (mut kinds, mut most, mut second) = (0, 1, 1);
        for body in self.bodies.iter_mut() {
            kinds |= 1 << body.kind as u8;
            let weight = match body.kind {
                Kind::Static => continue,
                Kind::Character | Kind::Rigid => body.weight(gravity),
                Kind::Kinematic | Kind::Sensor => Vector::ZERO,
            };
            let (velocity, size) =
                (Vector::from(body.velocity) + weight, body.width.min(body.height));
            let pace = (velocity.x.unsigned_abs() >> 16) + (velocity.y.unsigned_abs() >> 16) + 2;
            if body.damping == 0 && pace <= limit && pace <= size.into() {
                body.velocity = velocity.into();
                continue;
            }
            let kept = Fixed::from_bits(ONE - i32::from(body.damping));
            body.velocity =
                self.settings.limited(body.velocity.saturating_add(weight.into()) * kept);
            let stride = u32::from(size.max(1)) * (3 << 15);
            let slices = Vector::from(body.velocity).reach() as u32 / stride + 1;
            (most, second) = (most.max(slices), second.max(most.min(slices)));
        }
        self.kinds = kinds;
        second.next_power_of_two().min(MAX_SLICES)
    }

    #[inline(always)]
    fn has(&self, kind: Kind) -> bool {
        self.kinds & (1 << kind as u8) != 0
    }

    #[inline(always)]
    fn for_each(&mut self, kind: Kind, mut advance: impl FnMut(&mut Self, usize)) {
        if self.has(kind) {
            for index in 0..self.bodies.len() {
                if self.bodies[index].kind == kind {
                    advance(self, index);
                }
            }
        }
    }

    /// How far a body's velocity takes it in `time`.
    #[inline(always)]
    fn travel(&self, index: usize, time: i32) -> Vector {
        let velocity = Vector::from(self.bodies[index].velocity);
        if time == ONE { velocity } else { velocity.times(time) }
    }

    /// Moves a body along a stretch that is known to be clear.
    #[inline(always)]
    fn shift(&mut self, index: usize, offset: Vector) {
        if self.has(Kind::Sensor) {
            self.sense(index, offset);
        }
        let body = &mut self.bodies[index];
        body.position = body.position.saturating_add(offset.into());
        self.lineup.moved(index, body);
    }

    fn id(&self, index: usize) -> BodyId {
        BodyId::at(index, self.generations)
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

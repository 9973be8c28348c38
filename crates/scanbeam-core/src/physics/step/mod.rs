//! One tick of a world.
//!
//! Bodies move one at a time, each swept along its path against everything else. So none ever
//! passes through or sinks into another, and there is no list of contacts to fill up.

mod character;
mod grid;
mod impulse;
mod probe;
mod push;
mod rigid;
mod sense;

use heapless::vec::VecView;

use self::grid::{Grid, NONE};
use self::rigid::Progress;
pub use self::sense::Overlap;
use super::geometry::{ONE, Vector};
use super::{Body, BodyId, Collider, Event, Hit, Kind, MAX_SPEED, Tiles};
use crate::math::{Fixed, Vec2};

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

/// What a step needs for each body while it runs. It lives on the stack.
pub struct Scratch<const BODIES: usize> {
    heads: [u16; BODIES],
    next: [u16; BODIES],
    progress: [Progress; BODIES],
}

impl<const BODIES: usize> Scratch<BODIES> {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { heads: [NONE; BODIES], next: [NONE; BODIES], progress: [Progress::START; BODIES] }
    }
}

/// A step in progress. It works on slices, so worlds of all sizes share its code.
pub struct Step<'a> {
    settings: Settings<'a>,
    bodies: &'a mut [Body],
    generations: &'a [u16],
    overlaps: &'a mut VecView<Overlap>,
    events: &'a mut VecView<Event>,
    grid: Grid<'a>,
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
        generations: &'a [u16],
        overlaps: &'a mut VecView<Overlap>,
        events: &'a mut VecView<Event>,
        scratch: &'a mut Scratch<BODIES>,
    ) -> Self {
        Self {
            grid: Grid::new(bodies, &mut scratch.heads, &mut scratch.next),
            progress: &mut scratch.progress,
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
    pub fn run(mut self) -> bool {
        // What had to wait goes first, or a busy world would keep it waiting for ever.
        self.report_overlaps();
        let slices = self.accelerate();
        self.slice = ONE / slices as i32;
        for remaining in (0..slices as i32).rev() {
            self.later = self.slice * remaining;
            self.for_each(Kind::Kinematic, Self::move_kinematic);
            self.for_each(Kind::Character, Self::move_character);
            self.for_each(Kind::Rigid, Self::move_rigid);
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
    fn accelerate(&mut self) -> u32 {
        let (mut most, mut second) = (1, 1);
        for body in self.bodies.iter_mut() {
            self.kinds |= 1 << body.kind as u8;
            match body.kind {
                Kind::Static => continue,
                Kind::Character | Kind::Rigid => {
                    body.velocity += body.weight(self.settings.gravity).into()
                }
                Kind::Kinematic | Kind::Sensor => {}
            }
            if body.damping != 0 {
                body.velocity *= Fixed::from_bits(ONE - i32::from(body.damping));
            }
            body.velocity = self.settings.limited(body.velocity);

            let stride = u32::from(body.width.min(body.height).max(1)) * (3 << 15);
            let slices = Vector::from(body.velocity).reach() as u32 / stride + 1;
            if slices > second {
                (most, second) = (most.max(slices), most.min(slices));
            }
        }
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
    #[inline]
    fn shift(&mut self, index: usize, offset: Vector) {
        if self.has(Kind::Sensor) {
            self.sense(index, offset);
        }
        let body = &mut self.bodies[index];
        let from = body.position;
        body.position += offset.into();
        self.grid.moved(index, body, from.into());
    }

    fn id(&self, index: usize) -> BodyId {
        BodyId::at(index, self.generations)
    }

    fn report_hit(&mut self, index: usize, other: Collider, normal: Vector, speed: i32) {
        let (body, speed) = (self.id(index), Fixed::from_bits(speed));
        let hit = Hit { body, other, normal: normal.into(), speed };
        self.overflowed |= self.events.push(Event::Hit(hit)).is_err();
    }
}

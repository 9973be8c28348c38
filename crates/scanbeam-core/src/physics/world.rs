use core::fmt;

use heapless::Vec;
use heapless::vec::VecView;

use super::broad_phase::BroadPhase;
use super::shape::TOO_LARGE;
use super::slot::{NONE, Slot};
use super::step::{Overlap, Settings, Step};
use super::{Body, BodyId, Event, Events, Kind, MAX_SPEED, TileGrid, Tiles};
use crate::math::{Fixed, Vec2};

/// Why a world refused a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddError {
    /// The world already holds as many as it can.
    Full,
    /// The body's shape is over [`MAX_SIZE`](super::MAX_SIZE) pixels across.
    TooLarge,
}

impl fmt::Display for AddError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "the physics world is full: raise the first number in its type",
            Self::TooLarge => TOO_LARGE,
        })
    }
}

impl core::error::Error for AddError {}

/// The body that the game last had to change, and where it was before. Mostly the game only sets
/// its velocity, which the broad phase need not hear of.
#[derive(Clone, Copy, Debug)]
struct Loan {
    index: usize,
    position: Vec2,
    size: (u16, u16),
    kind: Kind,
}

impl Loan {
    const NONE: Self =
        Self { index: NONE as usize, position: Vec2::ZERO, size: (0, 0), kind: Kind::Fixed };
}

/// Up to `BODIES` bodies, and the rules they move by.
///
/// A step reports up to `EVENTS` events, and up to `OVERLAPS` bodies can be inside sensors at
/// once. Past either, it reports [`Event::Overflow`].
///
/// ```
/// # use scanbeam_core::{physics::{Body, World}, prelude::*};
/// let mut world = World::<4>::new().with_gravity(Vec2::new(fx!(0), fx!(0.25)));
/// world.add(Body::fixed(Rect::new(0, 100, 240, 16)))?;
/// let hero = world.add(Body::character(Rect::new(20, 0, 10, 14)))?;
/// for _ in 0..60 {
///     world.step();
/// }
/// let hero = world.get(hero).unwrap();
/// assert!(hero.touching().floor() && hero.bounds().bottom() == 100);
/// # Ok::<(), scanbeam_core::physics::AddError>(())
/// ```
#[derive(Clone, Debug)]
pub struct World<const BODIES: usize, const EVENTS: usize = 16, const OVERLAPS: usize = BODIES> {
    /// Added to the velocity of characters and rigid bodies on each tick. It starts as zero.
    pub gravity: Vec2,
    /// No body moves faster than this, or than [`MAX_SPEED`], which it starts as.
    pub speed_limit: Fixed,
    /// The layers that tiles are on. They start on the first.
    pub tile_layer: u8,
    slots: [Slot; BODIES],
    overlaps: Vec<Overlap, OVERLAPS>,
    broad_phase: BroadPhase<BODIES>,
    loan: Loan,
}

impl<const BODIES: usize, const EVENTS: usize, const OVERLAPS: usize>
    World<BODIES, EVENTS, OVERLAPS>
{
    /// An empty world.
    pub const fn new() -> Self {
        const { assert!(BODIES > 0 && BODIES < 0xFFFF, "a world holds 1 to 65,534 bodies") };
        const { assert!(EVENTS > 0, "a world needs room for an event") };
        Self {
            gravity: Vec2::ZERO,
            speed_limit: MAX_SPEED,
            tile_layer: 1,
            slots: [Slot::VACANT; BODIES],
            overlaps: Vec::new(),
            broad_phase: BroadPhase::new(),
            loan: Loan::NONE,
        }
    }

    /// The world with [`gravity`](Self::gravity).
    #[must_use]
    pub const fn with_gravity(mut self, gravity: Vec2) -> Self {
        self.gravity = gravity;
        self
    }

    /// Adds a body, unless the world is full or the body is too large.
    pub fn add(&mut self, body: Body) -> Result<BodyId, AddError> {
        if body.shape().is_too_large() {
            return Err(AddError::TooLarge);
        }
        let index = self.slots.iter().position(|slot| !slot.is_used()).ok_or(AddError::Full)?;
        self.replace(index, body);
        Ok(BodyId::at(index, &self.slots))
    }

    /// Takes a body out. The next step reports its exit from any sensor that it was in.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        Some(self.replace(id.find(&self.slots)?, Body::VACANT))
    }

    /// Fills a vacant slot, or vacates a used one.
    fn replace(&mut self, index: usize, body: Body) -> Body {
        self.broad_phase.invalidate();
        let slot = &mut self.slots[index];
        (slot.generation, slot.load) = (slot.generation.wrapping_add(1), 0);
        core::mem::replace(&mut slot.body, body)
    }

    /// Removes every body for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&Body) -> bool) {
        for index in 0..BODIES {
            if self.slots[index].is_used() && !keep(&self.slots[index].body) {
                self.replace(index, Body::VACANT);
            }
        }
    }

    /// The body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        Some(&self.slots[id.find(&self.slots)?].body)
    }

    /// The body to change, unless it has been removed.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        let index = id.find(&self.slots)?;
        self.check_loan();
        let body = &mut self.slots[index].body;
        self.loan = Loan {
            index,
            position: body.position,
            size: (body.width, body.height),
            kind: body.kind,
        };
        Some(body)
    }

    /// Tells the broad phase if the game has moved or changed the body that it last had.
    #[inline(always)]
    fn check_loan(&mut self) {
        let Some(Slot { body, .. }) = self.slots.get(self.loan.index) else { return };
        if (body.width, body.height) != self.loan.size || body.kind != self.loan.kind {
            self.broad_phase.invalidate();
        } else if body.position != self.loan.position {
            self.broad_phase.moved(&mut self.slots, self.loan.index);
        }
    }

    /// Every body.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        let used = self.slots.iter().enumerate().filter(|(_, slot)| slot.is_used());
        used.map(|(index, slot)| (BodyId::at(index, &self.slots), &slot.body))
    }

    /// Moves everything on by one tick, and returns what happened.
    pub fn step(&mut self) -> Events<EVENTS> {
        self.advance(None)
    }

    /// Like [`step`](Self::step), in a level made of tiles.
    pub fn step_in(&mut self, tiles: &impl Tiles) -> Events<EVENTS> {
        self.advance(Some(&TileGrid::new(tiles)))
    }

    fn advance(&mut self, tiles: Option<&TileGrid>) -> Events<EVENTS> {
        let mut events = Vec::<_, EVENTS>::new();
        let overflowed = self.run_step(tiles, &mut events);
        #[cfg(any(unix, windows))]
        {
            tiles.inspect(|tiles| crate::outlines::note_tiles(tiles));
            crate::outlines::note_bodies(self.iter().map(|(_, body)| body));
        }
        Events::new(&events, overflowed)
    }

    /// Returns whether a capacity was too small.
    fn run_step(&mut self, tiles: Option<&TileGrid>, events: &mut VecView<Event>) -> bool {
        self.check_loan();
        self.loan = Loan::NONE;
        let broad_phase = self.broad_phase.prepare(&mut self.slots);
        let mut pushes = Vec::<_, BODIES>::new();
        let mut riders = Vec::<_, BODIES>::new();
        Step::new(
            Settings::new(self.gravity, self.speed_limit, tiles, self.tile_layer),
            &mut self.slots,
            broad_phase,
            &mut self.overlaps,
            events,
            &mut pushes,
            &mut riders,
        )
        .run()
    }
}

impl<const BODIES: usize, const EVENTS: usize, const OVERLAPS: usize> Default
    for World<BODIES, EVENTS, OVERLAPS>
{
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
#[test]
fn a_slot_serves_on_where_its_generation_wraps() {
    let mut world = World::<1>::new();
    world.slots[0].generation = u32::MAX - 1;
    let body = Body::fixed(crate::math::Rect::new(0, 0, 1, 1));
    let old = world.add(body).unwrap();
    world.remove(old);
    let new = world.add(body).unwrap();
    assert!(world.get(old).is_none() && world.get(new).is_some());
}

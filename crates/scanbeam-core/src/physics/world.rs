use core::fmt;

use heapless::Vec;
use heapless::vec::VecView;

use super::broad_phase::BroadPhase;
use super::shape::TOO_LARGE;
use super::slot::{NONE, Slot};
use super::step::{Overlap, Settings, Step};
use super::{Body, BodyId, Event, Events, Kind, MAX_SPEED, TileGrid, Tiles};
use crate::arena::{Arena, Key};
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
struct Borrowed {
    index: usize,
    position: Vec2,
    size: (u16, u16),
    kind: Kind,
}

impl Borrowed {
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
    arena: Arena<BODIES>,
    /// Each world counts its own bodies, so that a replay gets the same handles.
    added: u32,
    overlaps: Vec<Overlap, OVERLAPS>,
    broad_phase: BroadPhase<BODIES>,
    borrowed: Borrowed,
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
            arena: Arena::new(),
            added: 0,
            overlaps: Vec::new(),
            broad_phase: BroadPhase::new(),
            borrowed: Borrowed::NONE,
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
        let key = self.arena.allocate(self.added).ok_or(AddError::Full)?;
        self.added = self.added.wrapping_add(1);
        self.replace(key.index(), body);
        Ok(BodyId(key))
    }

    /// Takes a body out. The next step reports its exit from any sensor that it was in.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        Some(self.take(self.arena.find(id.0)?))
    }

    fn take(&mut self, index: usize) -> Body {
        self.arena.free(index);
        self.replace(index, Body::VACANT)
    }

    fn replace(&mut self, index: usize, body: Body) -> Body {
        self.broad_phase.invalidate();
        self.slots[index].load = 0;
        core::mem::replace(&mut self.slots[index].body, body)
    }

    /// Removes every body for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&Body) -> bool) {
        for index in 0..BODIES {
            if self.arena.is_taken(index) && !keep(&self.slots[index].body) {
                self.take(index);
            }
        }
    }

    /// The body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        Some(&self.slots[self.arena.find(id.0)?].body)
    }

    /// The body to change, unless it has been removed.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        let index = self.arena.find(id.0)?;
        self.check_borrowed();
        let body = &mut self.slots[index].body;
        self.borrowed = Borrowed {
            index,
            position: body.position,
            size: (body.width, body.height),
            kind: body.kind,
        };
        Some(body)
    }

    /// Tells the broad phase if the game has moved or changed the body that it last had.
    #[inline]
    fn check_borrowed(&mut self) {
        let Some(Slot { body, .. }) = self.slots.get(self.borrowed.index) else { return };
        if (body.width, body.height) != self.borrowed.size || body.kind != self.borrowed.kind {
            self.broad_phase.invalidate();
        } else if body.position != self.borrowed.position {
            self.broad_phase.moved(&mut self.slots, self.borrowed.index);
        }
    }

    /// Every body.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.arena.zip(&self.slots).map(|(key, slot)| (BodyId(key), &slot.body))
    }

    /// The bodies on the layers in `mask` that pass a `test`.
    pub(super) fn ids_on(
        &self,
        mask: u8,
        test: impl Fn(&Body) -> bool,
    ) -> impl Iterator<Item = BodyId> {
        // A vacant slot's body is on no layer.
        let passes = move |(_, slot): &(_, &Slot)| slot.body.layer & mask != 0 && test(&slot.body);
        let id = |(index, _)| BodyId(Key::at(index, self.arena.generations()));
        self.slots.iter().enumerate().filter(passes).map(id)
    }

    /// Moves everything on by one tick, and returns what happened.
    pub fn step(&mut self) -> Events<EVENTS> {
        self.step_with(None)
    }

    /// Like [`step`](Self::step), in a level made of tiles.
    pub fn step_in(&mut self, tiles: &impl Tiles) -> Events<EVENTS> {
        self.step_with(Some(&TileGrid::new(tiles)))
    }

    fn step_with(&mut self, tiles: Option<&TileGrid>) -> Events<EVENTS> {
        let mut events = Vec::<_, EVENTS>::new();
        let overflowed = self.run_step(tiles, &mut events);
        #[cfg(any(unix, windows))]
        super::outlines::note_step(tiles, self.iter().map(|(_, body)| body));
        Events::new(&events, overflowed)
    }

    /// Returns whether a capacity was too small.
    fn run_step(&mut self, tiles: Option<&TileGrid>, events: &mut VecView<Event>) -> bool {
        self.check_borrowed();
        self.borrowed = Borrowed::NONE;
        let broad_phase = self.broad_phase.prepare(&mut self.slots, self.arena.generations());
        let (mut pushes, mut riders) = (Vec::<_, BODIES>::new(), Vec::<_, BODIES>::new());
        Step {
            settings: Settings::new(self.gravity, self.speed_limit, tiles, self.tile_layer),
            slots: &mut self.slots,
            generations: self.arena.generations(),
            broad_phase,
            overlaps: &mut self.overlaps,
            events,
            pushes: &mut pushes,
            riders: &mut riders,
            kinds: 0,
            substep: 0,
            later: 0,
            overflowed: false,
        }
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

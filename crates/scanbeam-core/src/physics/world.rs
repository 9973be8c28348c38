use core::fmt;

use heapless::Vec;

use super::step::{Memory, Overlap, Progress, Settings, Step};
use super::{Body, Events, MAX_SIZE, MAX_SPEED, Tiles};
use crate::math::{Fixed, Vec2};

/// A handle to a body. Once the body is removed it finds nothing, even if the slot is used again.
///
/// The default handle never finds a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(2))]
pub struct BodyId {
    pub(super) index: u16,
    /// Counts up on adding and on removing, so it is odd while the slot is in use.
    pub(super) generation: u32,
}

impl BodyId {
    /// The handle of whatever is in a slot now.
    #[inline]
    pub(super) fn at(index: usize, generations: &[u32]) -> Self {
        Self { index: index as u16, generation: generations[index] }
    }

    /// The slot, unless the body has been removed.
    pub(super) fn slot(self, generations: &[u32]) -> Option<usize> {
        let index = usize::from(self.index);
        (self.generation % 2 == 1 && generations.get(index).copied() == Some(self.generation))
            .then_some(index)
    }
}

/// A body was refused because the world already holds as many as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldFull;

impl fmt::Display for WorldFull {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the physics world is full: raise the first number in its type")
    }
}

impl core::error::Error for WorldFull {}

/// Up to `BODIES` bodies, and the rules they move by.
///
/// A step reports up to `EVENTS` events, and up to `OVERLAPS` bodies can be inside sensors at
/// once. Past either, it reports [`Event::Overflow`](super::Event::Overflow).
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
/// # Ok::<(), scanbeam_core::physics::WorldFull>(())
/// ```
#[derive(Clone, Debug)]
pub struct World<const BODIES: usize, const EVENTS: usize = 16, const OVERLAPS: usize = BODIES> {
    /// Added to the velocity of characters and rigid bodies on each tick. It starts as zero.
    pub gravity: Vec2,
    /// No body moves faster than this, or than [`MAX_SPEED`], which it starts as.
    pub speed_limit: Fixed,
    /// The layers that tiles are on. They start on the first.
    pub tile_layer: u8,
    bodies: [Body; BODIES],
    generations: [u32; BODIES],
    overlaps: Vec<Overlap, OVERLAPS>,
    memory: Memory<BODIES>,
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
            bodies: [Body::VACANT; BODIES],
            generations: [0; BODIES],
            overlaps: Vec::new(),
            memory: Memory::new(),
        }
    }

    /// The world with [`gravity`](Self::gravity).
    #[must_use]
    pub const fn with_gravity(mut self, gravity: Vec2) -> Self {
        self.gravity = gravity;
        self
    }

    /// Adds a body, unless the world is full.
    pub fn add(&mut self, body: Body) -> Result<BodyId, WorldFull> {
        let index = self.generations.iter().position(|count| count % 2 == 0).ok_or(WorldFull)?;
        if i32::from(body.width.max(body.height)) == MAX_SIZE {
            log::warn!("physics: a shape is cut to 16000 pixels across; use several");
        }
        self.memory.line.forget();
        self.bodies[index] = body;
        self.generations[index] += 1;
        Ok(BodyId::at(index, &self.generations))
    }

    /// Takes a body out. The next step reports its exit from any sensor that it was in.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        let index = id.slot(&self.generations)?;
        self.memory.line.forget();
        self.generations[index] = id.generation.wrapping_add(1);
        Some(core::mem::replace(&mut self.bodies[index], Body::VACANT))
    }

    /// Removes every body for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&Body) -> bool) {
        for index in 0..BODIES {
            let id = BodyId::at(index, &self.generations);
            if self.get(id).is_some_and(|body| !keep(body)) {
                self.remove(id);
            }
        }
    }

    /// The body, unless it has been removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.bodies.get(id.slot(&self.generations)?)
    }

    /// The body to change, unless it has been removed.
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.memory.line.forget();
        self.bodies.get_mut(id.slot(&self.generations)?)
    }

    /// Every body.
    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        let ids = (0..BODIES).map(|index| BodyId::at(index, &self.generations));
        ids.zip(&self.bodies).filter(|(id, _)| id.generation % 2 == 1)
    }

    /// Moves everything on by one tick, and returns what happened.
    pub fn step(&mut self) -> Events<EVENTS> {
        self.advance(None)
    }

    /// Like [`step`](Self::step), in a level made of tiles.
    pub fn step_in(&mut self, tiles: &impl Tiles) -> Events<EVENTS> {
        self.advance(Some(tiles))
    }

    fn advance(&mut self, tiles: Option<&dyn Tiles>) -> Events<EVENTS> {
        let mut events = Vec::<_, EVENTS>::new();
        let mut progress = [Progress::START; BODIES];
        let settings = Settings::new(self.gravity, self.speed_limit, tiles, self.tile_layer);
        let mut step = Step::new(
            settings,
            &mut self.bodies,
            &self.generations,
            &mut self.overlaps,
            &mut events,
            &mut self.memory,
            &mut progress,
        );
        let overflowed = step.run();
        Events::new(events, overflowed)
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
    let mut world = World::<1> { generations: [u32::MAX - 1], ..World::new() };
    let body = Body::fixed(crate::math::Rect::new(0, 0, 1, 1));
    let old = world.add(body).unwrap();
    world.remove(old);
    let new = world.add(body).unwrap();
    assert!(world.get(old).is_none() && world.get(new).is_some());
}

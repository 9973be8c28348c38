use scanbeam::prelude::*;

/// Something that happened on this tick. A place is in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The fox jumped from the ground or a ladder.
    Jumped,
    /// It jumped again in the air.
    Fluttered(Vec2),
    /// It came down hard.
    Landed(Vec2),
    /// It picked up an orb.
    FoundOrb(Vec2),
    /// It picked up the feather.
    FoundFeather(Vec2),
    /// It lit a lantern, and will respawn there.
    LitLantern(Vec2),
    /// It touched spikes, or fell into the void.
    Died(Vec2),
    /// It is back at its lantern.
    Respawned,
    /// It came to the beacon without all the orbs.
    CameTooSoon,
    /// It lit the beacon.
    Won(Vec2),
}

/// The events of one tick.
pub type Events = EventQueue<Event, 8>;

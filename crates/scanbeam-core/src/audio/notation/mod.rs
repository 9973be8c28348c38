//! What [`song!`](crate::song) expands to. It runs at build time, where a panic is a build error.

mod message;
mod parser;

pub(super) use message::Message;
use parser::Parser;

pub use super::song::{Event, Player, Track};

/// A track as it was written.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// How the player was spelt, to name the track in a message.
    pub name: &'a str,
    /// What plays it.
    pub player: Player,
    /// Beats in a bar.
    pub bar_beats: u8,
    /// The notes.
    pub text: &'a str,
}

impl Source<'_> {
    /// How many events it has.
    pub const fn count(&self) -> usize {
        Parser::new(self, &mut []).run()
    }

    /// Its events, of which there are `COUNT`.
    pub const fn events<const COUNT: usize>(&self) -> [Event; COUNT] {
        let mut events = [Event { key: Event::REST, volume: 0, pulses: 0 }; COUNT];
        Parser::new(self, &mut events).run();
        events
    }

    /// The track, given its events.
    pub const fn track(&self, events: &'static [Event]) -> Track {
        let (mut pulses, mut i) = (0, 0);
        while i < events.len() {
            pulses += events[i].pulses;
            i += 1;
        }
        Track { player: self.player, events, pulses }
    }
}

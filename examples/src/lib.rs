//! Small games with one topic each. `cargo run --release -- TOPIC` runs one.
#![no_std]

use scanbeam::audio::Speaker;
use scanbeam::game::Game;

pub mod dot;
pub mod effects;
pub mod music;

/// Adds every example to `list`.
pub fn add_to(list: &mut impl List) {
    list.add("dot", dot::Dot::default);
    list.add("effects", effects::Effects::default);
    list.add("music", music::Music::default);
}

/// Something that takes games of any type, such as the launcher.
pub trait List {
    /// Takes the game that `create` makes.
    fn add<G: Game<S> + 'static, S: Speaker + 'static>(
        &mut self,
        name: &'static str,
        create: fn() -> G,
    );
}

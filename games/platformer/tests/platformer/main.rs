//! Beacon, played by its buttons.

mod moves;
mod playthrough;
mod rules;

use platformer::{Event, Move, Platformer};
use scanbeam::prelude::*;
use scanbeam_sim::Playtest;

scanbeam::map!(mod map, "assets/level.tmx");

/// A game with the fox set down somewhere.
struct Fox(Playtest<Platformer, Sound>);

impl Fox {
    fn at(feet: impl Into<Vec2>) -> Self {
        let mut test = Playtest::new(Platformer::default());
        test.game_mut().level.put_fox(feet.into());
        Self(test)
    }

    fn standing_at(feet: (i32, i32)) -> Self {
        let mut fox = Self::at(feet);
        fox.hold(2, &[]);
        fox
    }

    /// Holds buttons for some ticks, and returns what happened.
    fn hold(&mut self, ticks: u32, buttons: &[Button]) -> Vec<Event> {
        let held: scanbeam::input::Buttons = buttons.iter().copied().collect();
        (0..ticks)
            .flat_map(|_| self.0.tick(held).game().events.iter().copied().collect::<Vec<_>>())
            .collect()
    }

    fn body(&self) -> &Body {
        self.0.game().level.fox()
    }

    fn feet(&self) -> i32 {
        self.body().bounds().bottom()
    }

    fn doing(&self) -> Move {
        self.0.game().level.hero.moves.state()
    }
}

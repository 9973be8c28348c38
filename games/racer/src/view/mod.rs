//! The picture, from the sky to the HUD.

mod camera;
mod hud;
mod karts;
mod landscape;
mod results;
mod things;

use scanbeam::prelude::*;

use self::camera::Chase;
use self::things::Things;
use crate::Racer;
use crate::rules::{Event, Events, Race};

const INK: Color = Color::hex(0x1c1430);

pub const THEME: Theme = Theme {
    text: Color::WHITE,
    panel: INK,
    button: Color::hex(0x383060),
    border: Color::hex(0x7878b0),
    accent: Color::hex(0xffd040),
    ..Theme::DEFAULT
};

/// What the picture needs beyond the race.
#[derive(Default)]
pub struct View {
    chase: Chase,
    things: Things,
    shake: Shake,
}

impl View {
    pub fn begin(&mut self, race: &Race, screen: Size) {
        self.chase = Chase::behind(&race.player().kart);
        self.update(race, &Events::new(), screen);
    }

    pub fn update(&mut self, race: &Race, events: &Events, screen: Size) {
        self.shake.update();
        if events.iter().any(|event| matches!(event, Event::Bumped | Event::Landed)) {
            self.shake = Shake::new(2, 10);
        }
        self.chase.follow(race);
        self.things.find(race, &self.chase.perspective(screen));
    }
}

pub fn draw(game: &Racer, canvas: &mut Canvas) {
    let (race, view) = (&game.race, &game.view);
    let mut eye = view.chase.perspective(canvas.size());
    eye.horizon.y += view.shake.offset().y;
    landscape::draw(race.track, &eye, canvas);
    view.things.draw(race, &eye, canvas);
    if game.shows_results() {
        results::draw(game, canvas);
    } else {
        hud::draw(game, canvas);
    }
}

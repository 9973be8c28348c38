//! A whole BDF font, and a TrueType font cut down to the characters of a clock.

use scanbeam::prelude::*;

scanbeam::font!(mod small, "assets/pebble.bdf");
scanbeam::font!(mod clock, "assets/pebble.ttf", size = 48, chars = ['0'..='9', ":"]);

const CAPTION: TextStyle = TextStyle::new(Color::WHITE).font(&small::FONT).center();
const CLOCK: TextStyle = TextStyle::new(Color::ORANGE).font(&clock::FONT).center();

/// It has no state: the clock shows the time since the start.
#[derive(Default)]
pub struct Fonts;

impl Game for Fonts {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.look_at((0, 0));
        canvas.text(Clock(canvas.time()), (0, -30), CLOCK);
        canvas.text("PROPORTIONAL AND UNICODE: Ж", (0, 16), CAPTION);
    }
}

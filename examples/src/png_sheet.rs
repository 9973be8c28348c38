//! A PNG sheet cut into frames, animated and recoloured.

use scanbeam::graphics::recolor;
use scanbeam::prelude::*;

scanbeam::sprites!(mod coin, "assets/coin.png",
    cell = (16, 16), anchor = (8, 8), animations = [spin(0..6, 90)]);

/// The sheet's own colours, with two of them replaced.
static SILVER: Palette = Palette::new(&recolor(
    coin::COLORS,
    &[(Color::hex(0xF8C820), Color::hex(0xB8C8E0)), (Color::hex(0x905010), Color::hex(0x506080))],
));

/// It has no state: the animation follows the time.
#[derive(Default)]
pub struct PngSheet;

impl Game for PngSheet {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x282848));
        canvas.look_at((0, 0));
        for (frame, x) in coin::FRAMES.iter().zip((-50..).step_by(20)) {
            canvas.sprite(frame, (x, -40));
        }
        let frame = coin::SPIN.frame_at(canvas.time());
        canvas.sprite(frame.zoom(3), (-30, 16));
        canvas.sprite(frame.zoom(3).palette(&SILVER), (30, 16));
    }
}

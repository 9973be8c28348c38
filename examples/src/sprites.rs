//! One image flipped, turned, zoomed, faded and recoloured.

use scanbeam::prelude::*;

scanbeam::sprites!(mod art, "assets/rocket.art");

/// A parade of rockets.
#[derive(Default)]
pub struct Sprites;

impl Game for Sprites {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x304070));
        canvas.look_at((0, 0));
        let rocket = art::ROCKET.zoom(2);
        canvas.sprite(rocket, (-48, -16));
        canvas.sprite(rocket.flip_y(true), (0, -44));
        canvas.sprite(rocket.turn((canvas.time() / 40) as i32), (48, -16));

        let pulse = (Angle::cycle(canvas.time(), 120).sin() * 127).round() + 128;
        canvas.sprite(rocket.opacity(pulse as u8), (-48, 48));
        canvas.sprite(rocket.colors(&art::COLORS.map(|c| c.mix(Color::RED, pulse as u8))), (0, 48));
        canvas.sprite(art::ROCKET.zoom(3), (48, 48));
    }
}

//! A tint on the world that leaves the HUD alone, and edits over a map in flash. A pulls up a plant.

use scanbeam::prelude::*;

scanbeam::map!(mod garden, "assets/garden.tmx");

const MOONLIGHT: Color = Color::hex(0x4858A8);

/// A garden, and what has been pulled up in it.
#[derive(Default)]
pub struct Nightfall {
    pulled: TileEdits<8>,
    is_tired: bool,
}

impl Game for Nightfall {
    fn update(&mut self, ctx: &mut Context) {
        let plants = garden::PLANTS.edited(&self.pulled);
        if ctx.input.pressed(Button::A)
            && let Some(at) =
                Rect::new(0, 0, 15, 15).points().find(|&at| plants.cell(at) != Cell::EMPTY)
        {
            self.is_tired = self.pulled.set(&garden::PLANTS, at, Cell::EMPTY).is_err();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let darkness = 128 - (Angle::cycle(canvas.time(), 600).cos() * 127).round();
        canvas.tint(Tint::multiply(Color::WHITE.mix(MOONLIGHT, darkness as u8)));
        canvas.layer(&garden::GROUND);
        canvas.layer(garden::PLANTS.edited(&self.pulled));

        canvas.hud();
        let hint = if self.is_tired { "Eight is enough" } else { "A pulls up a plant" };
        canvas.text(hint, (4, 2), TextStyle::new(Color::WHITE).shadow(Color::BLACK));
    }
}
